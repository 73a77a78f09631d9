patterns:
  - id: karmada-claimed-by-earlier-policy
    title: The resource stays with the policy that claimed it first
    zh_title: 资源仍归属于最先认领它的策略
    category: propagation
    match:
      - 'Cannot handle the preemption process because feature gate'
      - all:
          - says: '(?:higher|high|larger)[ -]priority.{0,60}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:work|effect|preempt|take|appl|match)|no effect|ignored)|preempt\w*.{0,30}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:work|effect|happen)|(?:second|another) (?:propagation ?policy|policy|pp)\b.{0,50}(?:no effect|ignored|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|take))|(?:高优先级|抢占|第二个).{0,24}(?:不|没|未|无法)有?(?:生效|起作用)'
          - says: 'PropagationPolic|\bc?pp\b|策略|policy'
          - {fact: {product: karmada}}
      - all:
          - says: '(?:new|second|another) (?:(?:cluster ?)?propagation ?polic\w+|\bc?pp\b|\bpolicy).{0,80}still (?:uses?|matche[sd]|bound|follows?|claimed|managed)\w* (?:\w+ )?(?:the )?(?:old|first|previous|original)|(?:新建|新的|优先级更高).{0,30}(?:还是|仍然?|依然).{0,6}(?:旧|原来|之前|老)的? ?(?:策略|pp|policy)'
          - {fact: {product: karmada}}
          - none:
              - says: 'overrid'
      - all:
          - says: 'priority`? (?:is |does |has |field )*(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|take|respect|honou?r)|no effect|ignored)|instead of the higher[ -]priority|(?:优先级|priority).{0,8}(?:不|没|未|无法)有?(?:生效|起作用)'
          - says: 'PropagationPolic|\bc?pp\b|分发策略'
          - none:
              - 'schedulePriority|PriorityClass'
    unless:
      - {signal: object, where: {spec.activationPreference: Lazy}}
    cause: >-
      A resource is bound to one policy. `priority` counts only when it is first matched, and a later policy takes it over
      only with `preemption: Always` and the `PropagationPolicyPreemption` feature gate, which is off by default.
    zh: '一个资源只绑定一个策略，`priority` 只在首次匹配时起作用。要抢占需开启 `PropagationPolicyPreemption` 特性，并设置 `preemption: Always`。'
    fix:
      - text: See which policy holds it, in the `propagationpolicy.karmada.io/name` annotation or label.
        zh: 通过 `propagationpolicy.karmada.io/name` 注解或标签，查看它归属于哪个策略。
        command: '{{kubectl_karmada}} describe <kind> <name> -n {{namespace}}'
        risk: none
      - text: Edit that policy, or delete it so that the resource is matched afresh.
        zh: 修改该策略，或删除它让资源重新匹配。
        warning: The workload is deleted from each cluster that the placement no longer admits.
        zh_warning: 不再符合 placement 的集群上，该负载会被删除。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: >-
          Or add `--feature-gates=PropagationPolicyPreemption=true` to karmada-controller-manager, and give the new policy a higher
          `priority`, `preemption: Always` and a selector by name.
        zh: '也可以为 karmada-controller-manager 添加 `--feature-gates=PropagationPolicyPreemption=true`，并给新策略设置更高的 `priority`、`preemption: Always` 和按名称匹配的选择器。'
        where: host
        risk: change
    ask:
      - karmada-policy-yaml
      - karmada-controller-flags
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/detector/preemption.go
      - https://github.com/karmada-io/karmada/issues/4697
    examples:
      fires:
        - text: Cannot handle the preemption process because feature gate "PropagationPolicyPreemption" is not enabled.
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/detector/preemption.go
        - text: I added a policy with higher priority and it has no effect.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: I made a new PropagationPolicy, but the Deployment still uses the old one.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 'Configure PropagationPolicy/ClusterPropagationPolicy priority is not work'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The policy with higher priority won.
          repo: karmada-io/karmada

  - id: karmada-one-policy-per-resource
    title: A resource follows one PropagationPolicy, not the sum of several
    zh_title: 一个资源只遵循一个 PropagationPolicy，多个策略不会叠加
    category: propagation
    match:
      - all:
          - says: '(?:two|2|multiple|several|both|two or more) (?:different )?(?:(?:cluster)?propagation ?polic\w+|c?pps?\b|policies)|(?:两个|多个) ?(?:PropagationPolicy|pp|分发策略)'
          - says: '(?:same|one|single|shared) (?:resource|service|deployment|config ?map|secret|template|workload)|同一个'
          - says: 'only (?:\w+ ){0,3}(?:one|the (?:first|last))\b|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|propagat|reach)|只有?.{0,6}一个|(?:不|没|未|无法)有?生效'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: 'overrid|priority|preempt|优先级'
    cause: >-
      A resource template has one ResourceBinding, and belongs to one policy. If several select it, the others are
      ignored for it without an error: their clusters are not added.
    zh: '一个资源只会绑定一个分发策略，多个策略的目标集群不会合并。请用一个策略列出全部集群。'
    fix:
      - text: >-
          Select the shared resource in a single policy that lists all its clusters, and take it out of the others.
        zh: 用一个列出全部目标集群的策略选中该共享资源，并把它从其他策略中去掉。
        where: karmada
        risk: change
      - text: >-
          For a ConfigMap or Secret that several workloads use, set `propagateDeps: true` in their policies, and it
          follows each of them.
        zh: '对于多个负载共用的 ConfigMap 或 Secret，在这些负载的策略中设置 `propagateDeps: true`，它就会跟随每个负载。'
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/2173
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: 'Two PropagationPolicies select the same Service, and it is only in one cluster.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'Two PropagationPolicies select different Services.'
          repo: karmada-io/karmada

  - id: karmada-selector-name-beats-labels
    title: A selector with a `name` ignores its `labelSelector`
    zh_title: 选择器写了 `name` 时会忽略 `labelSelector`
    category: propagation
    match:
      - all:
          - signal: object
            where:
              kind: '(?:Propagation|Override)Policy$'
              spec.resourceSelectors.kind: '^\w+$'
              spec.resourceSelectors.name: '.'
              spec.resourceSelectors.labelSelector: '.'
          - says: 'label ?Selector.{0,40}(?:ignored|no effect|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|match|select|take)|(?:不|没|未|无法)有?生效)'
    unless:
      - 'clusterAffinity: labelSelector'
      - {signal: object, where: {spec.placement.clusterAffinity.labelSelector: '.'}}
    cause: >-
      When an entry of `resourceSelectors` has both, only `name` is compared. The labels neither widen nor narrow it.
    zh: '`resourceSelectors` 同时写了 `name` 和 `labelSelector` 时只按名称匹配。请去掉其中一个。'
    fix:
      - text: Remove `name` to select by label, or write two entries.
        zh: 要按标签选择请去掉 `name`，或者写成两个条目。
        where: karmada
        risk: change
    ask:
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/selector.go
    examples:
      fires:
        - text: |-
            The labelSelector is ignored.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
                labelSelector:
                  matchLabels:
                    team: a
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The labelSelector is ignored.'
          repo: karmada-io/karmada

  - id: karmada-dependency-policy-conflict
    title: Policies disagree about a shared dependency
    zh_title: 多个策略对共享依赖的配置不一致
    category: config
    match:
      - 'DependencyPolicyConflict'
    cause: >-
      Several workloads use the same ConfigMap or Secret, and their policies differ in `conflictResolution` or
      `preserveResourcesOnDeletion`. Karmada warns, and applies `Overwrite` or `true` if any of them asks for it.
    zh: '多个负载共用同一个依赖，而各自策略的 `conflictResolution` 或 `preserveResourcesOnDeletion` 不一致。请统一这两个字段。'
    fix:
      - text: >-
          Find the workloads under `requiredBy` in the dependency's binding, and give their policies the same values.
        zh: 在依赖资源 binding 的 `requiredBy` 中找到这些负载，并让它们的策略使用相同的取值。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: change
    ask:
      - karmada-policy-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/propagate-dependencies
      - https://github.com/karmada-io/karmada/issues/6803
    examples:
      fires:
        - text: 'reason: DependencyPolicyConflict'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/events/events.go
      misses:
        - text: 'reason: GetDependenciesSucceed'
          repo: karmada-io/karmada

  - id: karmada-selectors-were-immutable
    title: Before v1.4, a policy's `resourceSelectors` cannot be changed
    zh_title: v1.4 之前不能修改策略的 `resourceSelectors`
    category: version
    confidence: certain
    bug: {fixed: [v1.4.0]}
    match:
      - 'modify ResourceSelectors is forbidden'
    explains:
      - karmada-policy-denied
    cause: >-
      karmada-webhook refuses any change to the selectors in these releases. That also hits a policy that was created
      through the API without a namespace, because the next edit fills one into its selectors.
    zh: 'v1.4 之前不允许修改 `resourceSelectors`。请新建策略，或升级 Karmada。'
    fix:
      - text: Upgrade to {{fixed_release}} or later. Until then, create another policy for the other resources.
        zh: 升级到 {{fixed_release}} 或更高版本。在此之前，请为其他资源另建一个策略。
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/pull/201
      - https://github.com/karmada-io/karmada/issues/2597
      - https://github.com/karmada-io/karmada/issues/505
      - https://github.com/karmada-io/karmada/blob/v1.3.0/pkg/util/helper/policy.go
    examples:
      fires:
        - text: 'admission webhook "clusterpropagationpolicy.karmada.io" denied the request: modify ResourceSelectors is forbidden'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/pull/201
      misses:
        - text: 'resourceSelectors: []'
          repo: karmada-io/karmada

  - id: karmada-binding-name-collision
    title: Two kinds of the same name share one binding
    zh_title: 同名的两种类型共用了一个 binding
    category: bug
    match:
      - says: 'same (?:name and (?:the same )?kind|kind and (?:the same )?name)[^.]{0,30}different (?:api ?)?(?:group|version)|kind is the same, but (?:the )?(?:api ?)?group|(?:\brb|binding|work) name (?:collision|conflict)|同名.{0,12}kind.{0,16}(?:group|apiVersion).{0,4}不同'
    needs:
      - {fact: {product: karmada}}
      - says: '\bc?rb\b|binding|propagat|分发'
    explains:
      - karmada-binding-awaits-garbage-collection
    cause: >-
      A binding is named `<name>-<kind>`, without the API group. Two resources of one name and kind from different
      groups, such as a Kubernetes and an OpenKruise StatefulSet, need the same binding, and only one gets it. This is
      a known limit.
    zh: 'binding 的名字是 `<name>-<kind>`，不含 API group；不同 group 下同名同 kind 的资源会冲突。这是已知限制，请给其中一个改名。'
    fix:
      - text: Check which resource `spec.resource` of the binding names.
        zh: 查看 binding 的 `spec.resource` 指向哪个资源。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: Give one of the two resources another name or namespace.
        zh: 给其中一个资源换个名称或命名空间。
        where: karmada
        risk: change
    ask:
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/2099
      - https://github.com/karmada-io/karmada/issues/3627
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/names/names.go
    examples:
      fires:
        - text: 'if there are two resources with same name and kind but different group version info in same namespace, the rb''s name will be same too'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/2099
      misses:
        - text: 'Two resources with the same name in different namespaces are propagated.'
          repo: karmada-io/karmada

  - id: karmada-claim-outlives-policy
    title: A deleted policy still claims the resource
    zh_title: 已删除的策略仍然认领着该资源
    category: bug
    confidence: possible
    bug: {fixed: [v1.6.2, v1.7.0]}
    match:
      - all:
          - says: '(?:\bc?pp|policy) (?:is |was |has been )?deleted|delet\w+ (?:the |a |my )?(?:c?pp\b|(?:cluster)?(?:propagation ?)?policy)|删除.{0,4}(?:pp|策略|PropagationPolicy)'
          - 'propagationpolicy\.karmada\.io/name'
          - says: 'labels?\b[^.]{0,50}(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |been |get )?(?:remov|delet|clean)|still (?:there|exists?|present)|remains?\b)|(?:标签|label).{0,10}(?:还在|残留|(?:不|没|未|无法).{0,3}(?:删除|清理))'
    needs:
      - {fact: {product: karmada}}
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      If a policy was deleted while karmada-controller-manager was restarting, its `propagationpolicy.karmada.io/name`
      label could stay on the resources that it had claimed. It is a known bug.
    zh: 已知缺陷：若在 karmada-controller-manager 重启期间删除策略，资源上的 `propagationpolicy.karmada.io/name` 标签可能残留。
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
      - text: Or remove the labels, so that another policy can match.
        zh: 或者手动去掉这些标签，让其他策略可以匹配。
        command: '{{kubectl_karmada}} label <kind> <name> -n {{namespace}} propagationpolicy.karmada.io/name- propagationpolicy.karmada.io/namespace-'
        risk: change
    ask:
      - karmada-version
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/3847
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.7.md
      - https://github.com/karmada-io/karmada/pull/3848
    examples:
      fires:
        - text: 'When the PP is deleted, the `propagationpolicy.karmada.io/name` label in the resource template''s labels is not removed.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/3847
      misses:
        - text: 'After I deleted the policy, the propagationpolicy.karmada.io/name label was removed.'
          repo: karmada-io/karmada
