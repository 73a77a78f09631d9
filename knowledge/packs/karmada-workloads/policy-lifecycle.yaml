patterns:
  - id: karmada-policy-lazy-activation
    title: A Lazy policy waits for the next change of the resource
    zh_title: Lazy 策略要等资源下次变更时才生效
    category: propagation
    match:
      - signal: object
        where:
          spec.activationPreference: '^Lazy$'
    needs:
      - {pattern: karmada-not-propagated}
    cause: >-
      With `activationPreference: Lazy`, a new or changed policy takes effect only when the resource template itself is
      next changed.
    zh: '设置 `activationPreference: Lazy` 后，策略变更要等资源模板下次被修改时才生效。'
    fix:
      - text: Change the resource template, or remove `activationPreference` to have policy changes apply at once.
        zh: 修改一次资源模板，或去掉 `activationPreference`，让策略变更立即生效。
        where: karmada
        risk: change
    ask:
      - karmada-binding
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: |-
            My change to the policy has no effect.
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
              activationPreference: Lazy
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            My change to the policy has no effect.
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
            ```
          repo: karmada-io/karmada

  - id: karmada-dispatching-suspended
    title: Dispatching to the member is suspended
    zh_title: 向成员集群的下发已被暂停
    category: propagation
    match:
      - 'Work dispatching is in a suspended state|reason: SuspendDispatching'
      - signal: object
        where:
          spec.suspension.dispatching: '^true$'
    needs:
      - {pattern: karmada-not-propagated}
    cause: >-
      `spec.suspension` in the policy pauses dispatching, so changes are recorded in the Work and not sent to the member.
    zh: 策略中的 `spec.suspension` 暂停了下发，变更只记录在 Work 中。请删除 `dispatching` 字段。
    fix:
      - text: Remove `suspension.dispatching` from the policy, or take the cluster out of `dispatchingOnClusters`.
        zh: 从策略中去掉 `suspension.dispatching`，或把该集群移出 `dispatchingOnClusters`。
        warning: Every change that was held back reaches the member at once.
        zh_warning: 之前被暂缓的所有变更会立即下发到成员集群。
        where: karmada
        risk: change
        confirm: In the member, `kubectl get <kind> <name> -n {{namespace}} -o yaml` shows what you want.
        zh_confirm: 在成员集群中执行 `kubectl get <kind> <name> -n {{namespace}} -o yaml`，内容符合预期。
      - text: >-
          If the binding stays suspended after the field was removed, upgrade: that bug is fixed in v1.13.7, v1.14.4 and
          v1.15.0.
        zh: 如果去掉该字段后 binding 仍处于暂停状态，请升级：该缺陷已在 v1.13.7、v1.14.4、v1.15.0 修复。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.13.7 <1.14'}}, {version: {karmada: '>=1.14.4'}}]
    ask:
      - karmada-binding
      - karmada-version
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.15.md
    examples:
      fires:
        - text: |-
            The change is not propagated.
            message: Work dispatching is in a suspended state.
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      misses:
        - text: |-
            The change is not propagated.
            reason: Dispatching
          repo: karmada-io/karmada

  - id: karmada-dependent-override-missing
    title: The policy waits for an OverridePolicy that does not exist
    zh_title: 策略在等待一个不存在的 OverridePolicy
    category: propagation
    match:
      - 'waiting for dependent overrides'
    cause: >-
      `dependentOverrides` holds propagation back until each OverridePolicy that it names exists, and one does not.
    zh: '`dependentOverrides` 中列出的 OverridePolicy 不存在，分发会一直等待。'
    fix:
      - text: Create the missing policy in the same namespace, or correct the name in `dependentOverrides`.
        zh: 在同一命名空间中创建缺少的策略，或修正 `dependentOverrides` 中的名称。
        command: '{{kubectl_karmada}} get overridepolicies,clusteroverridepolicies -A'
        risk: change
    ask:
      - karmada-policy-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
    examples:
      fires:
        - text: err="waiting for dependent overrides"
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
      misses:
        - text: 'dependentOverrides: [web]'
          repo: karmada-io/karmada

  - id: karmada-policy-deletion-keeps-workload
    title: Deleting a policy does not remove the workload from the members
    zh_title: 删除策略不会删除成员集群中的负载
    category: propagation
    match:
      - says: '(?:delet|remov)\w* (?:the |a |my |this )?(?:(?:cluster)?propagation ?polic\w+|c?pp|policy)\b.{0,120}(?:still (?:exist|run|there|in |present|remain)|remains?\b|(?:deployments?|workloads?|resources?|pods?|works?|binding)\b.{0,40}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:delet|remov|clean))|(?:propagation ?polic\w+|\bc?pp) (?:is|was|has been) (?:deleted|removed).{0,100}(?:still (?:exist|run)|remain|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?(?:delet|remov))'
      - says: '删除了?.{0,3}(?:\w*PropagationPolicy|c?pp|分发策略|策略).{0,30}(?:资源|deployment|pod|负载|应用).{0,16}(?:还在|仍然?|依然|依旧|(?:不|没|未|无法).{0,3}删)'
      - says: '(?:delet|remov)\w* (?:the |a |my |this )?(?:(?:cluster ?)?propagation ?polic\w+|\bc?pp\b|\bpolicy)\b[^.]{0,60}(?:resources?|deployments?|workloads?|pods?) (?:\w+ )?(?:stays?|(?:is|are) (?:still|left|kept))|(?:(?:cluster ?)?propagation ?polic\w+|\bc?pp\b|\bpolicy) (?:is|was|has been|gets) (?:deleted|removed)[^.]{0,70}(?:still (?:in|on|there|present)|stays?\b)'
      - says: '(?:deleting|removing|delete|deletion of) (?:the |a |my )?(?:(?:cluster ?)?propagation ?polic\w+|\bc?pp\b|\bpolicy) (?:does|did|will|wo|do) ?(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:also )?(?:delete|remove|clean)|(?:resources?|deployments?|workloads?|pods?|works?|bindings?)\b[^.]{0,40}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:deleted|removed|cleaned(?: up)?) [^.]{0,30}(?:when|after) (?:I |we )?(?:(?:delet|remov)\w* (?:the |a |my )?(?:(?:cluster ?)?propagation ?polic\w+|\bc?pp\b|\bpolicy)|(?:the )?(?:(?:cluster ?)?propagation ?polic\w+|\bc?pp\b|\bpolicy) (?:is|was) (?:deleted|removed))'
      - says: '(?:PropagationPolicy|\bc?pp|分发策略|策略) ?被?删[除掉].{0,30}(?:资源|deployment|pod|负载|应用).{0,16}(?:还在|仍然?|依然|依旧|(?:不|没|未|无法).{0,3}删)'
      - says: 'delete (?:(?:cluster ?)?propagation ?polic\w+|\bc?pp\b|\bpolicy) [^.]{0,60}(?:keeps? running|still (?:running|there|exists?))|删除了? ?(?:\w*PropagationPolicy|c?pp|分发策略) ?[之以]?后.{0,16}(?:work|rb|binding) ?(?:还在|仍|(?:不|没|未|无法).{0,3}删)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '\blabels?\b|annotation|finalizer|标签|注解'
      - says: '(?:created?|appl(?:y|ied)) it again|re-?creat\w+ (?:it|the policy)|override ?polic'
    cause: >-
      This is by design. Deleting a PropagationPolicy only releases the resource: its ResourceBinding and the copies in
      the members stay, so that losing a policy cannot take an application down. They follow the life of the resource template.
    zh: 这是预期行为：删除 PropagationPolicy 不会删除成员集群中的资源。要删除它们，请删除控制面上的资源模板。
    fix:
      - text: The binding that was left shows where the workload runs.
        zh: 保留下来的 binding 中记录着负载运行在哪些集群。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: To take the workload off some clusters, keep a policy and remove those clusters from its placement.
        zh: 若只想从部分集群撤下负载，请保留策略，并把这些集群移出 placement。
        warning: The workload is deleted from each cluster that the placement no longer admits.
        zh_warning: 不再符合 placement 的集群上，该负载会被删除。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: To remove it everywhere, delete the resource template on the control plane.
        zh: 若要从所有集群删除，请在控制面删除资源模板。
        command: '{{kubectl_karmada}} delete <kind> <name> -n {{namespace}}'
        warning: This deletes it from every member, unless `preserveResourcesOnDeletion` is set.
        zh_warning: 除非设置了 `preserveResourcesOnDeletion`，否则所有成员集群中的该资源都会被删除。
        risk: loss
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` no longer lists its binding.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 不再列出它的 binding。'
    ask:
      - steps
    references:
      - https://github.com/karmada-io/karmada/issues/505
      - https://github.com/karmada-io/karmada/issues/3873
    examples:
      fires:
        - text: After deleting the PropagationPolicy, the Deployment still exists in member1.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: I deleted the policy but the resource stays in the members.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: After deleting the Deployment, it still exists in member1.
          repo: karmada-io/karmada
        - text: I deleted the policy and created it again, and the pods are still running.
          repo: karmada-io/karmada

  - id: karmada-policy-deletion-blocked
    title: A policy that selects a missing resource cannot be deleted
    zh_title: 选中了不存在资源的策略无法删除
    category: bug
    confidence: possible
    bug: {introduced: v1.11.0, fixed: [v1.14.9, v1.15.5, v1.16.2, v1.17.0]}
    match:
      - says: '(?:propagation ?polic\w+|\bc?pp\b).{0,40}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?deleted|stuck (?:in )?(?:terminating|deleting))|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) delete (?:the |a |my )?(?:(?:cluster)?propagation ?policy|c?pp\b)|(?:PropagationPolicy|分发策略).{0,10}(?:删除?不[了掉]|无法删除)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-policy-deletion-keeps-workload}
      - 'is forbidden|Failed to handle policy deletion'
      - {signal: row, where: {name: 'karmada-controller-manager', ready: '^0/'}}
    settled_by:
      - all:
          - '^deletion ?Timestamp:'
          - 'karmada\.io/(?:cluster-)?propagation-policy-controller'
    cause: >-
      The policy's finalizer is removed only after karmada-controller-manager has cleaned its claim off the selected
      resources. If that controller runs, a known bug can make this fail for ever: it is set off by a selector that
      names an API which the control plane lacks, or gives a namespace for a cluster-scoped kind.
    zh: 只有 karmada-controller-manager 清理完资源上的认领信息，策略的 finalizer 才会被移除。如果该组件在运行，则可能是已知缺陷：选择器指向控制面上不存在的 API，或为集群级资源写了命名空间。
    fix:
      - text: Check that karmada-controller-manager is running.
        zh: 确认 karmada-controller-manager 正在运行。
        command: '{{kubectl_host}} get {{workload:karmada-controller-manager}} -n {{karmada_namespace}}'
        risk: none
        outcomes:
          - when: [{signal: row, where: {name: 'controller-manager', ready: '^0/'}}]
            means: >-
              karmada-controller-manager has no ready pod, so nothing removes the finalizer. The policy goes once it
              runs again.
            zh: karmada-controller-manager 没有就绪的 Pod，因此没有组件移除 finalizer。它恢复运行后，策略就会被删除。
            rules_out: [karmada-policy-deletion-blocked]
            ask: [describe:karmada-controller-manager, logs:karmada-controller-manager]
      - text: Correct the `apiVersion` and `kind` in the policy's `resourceSelectors`, and the deletion goes on.
        zh: 修正策略 `resourceSelectors` 中的 `apiVersion` 和 `kind`，删除就会继续。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get propagationpolicies,clusterpropagationpolicies -A` no longer lists the policy.'
        zh_confirm: '`{{kubectl_karmada}} get propagationpolicies,clusterpropagationpolicies -A` 不再列出该策略。'
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` shows the new images, all ready.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` 显示新版本的镜像，且全部就绪。'
      - text: As a last resort, remove the finalizer.
        zh: 不得已时，再手动去掉 finalizer。
        command: '{{kubectl_karmada}} patch propagationpolicy <name> -n {{namespace}} --type=merge -p ''{"metadata":{"finalizers":null}}'''
        warning: The policy is deleted at once, and its labels may be left on resources that it claimed.
        zh_warning: 策略会被立即删除，它认领过的资源上可能残留其标签。
        risk: loss
        confirm: '`{{kubectl_karmada}} get propagationpolicies -n {{namespace}}` no longer lists the policy.'
        zh_confirm: '`{{kubectl_karmada}} get propagationpolicies -n {{namespace}}` 不再列出该策略。'
    verify:
      text: The policy should be gone.
      zh: 该策略应已不存在。
      command: '{{kubectl_karmada}} get propagationpolicies,clusterpropagationpolicies -A'
      risk: none
    ask:
      - karmada-policy-yaml
      - karmada-version
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.16.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
      - https://github.com/karmada-io/karmada/pull/7038
    examples:
      fires:
        - text: The PropagationPolicy cannot be deleted.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The PropagationPolicy was deleted.
          repo: karmada-io/karmada
        - text: |-
            The PropagationPolicy cannot be deleted.
            Karmada version: v1.16.3
          repo: karmada-io/karmada
        - text: |-
            I cannot delete the PropagationPolicy.
            Error from server (Forbidden): propagationpolicies.policy.karmada.io "web" is forbidden: User "alice" cannot delete resource "propagationpolicies" in API group "policy.karmada.io" in the namespace "default"
          repo: karmada-io/karmada

  - id: karmada-namespace-goes-everywhere
    title: Namespaces are propagated to every member automatically
    zh_title: 命名空间会被自动分发到所有成员集群
    category: propagation
    match:
      - says: '(?:\bnamespaces?|\bns)\b[^.]{0,60}(?:propagated|created|synced|synchroni[sz]ed|distributed|copied|appear\w*|show\w* up|turn\w* up|ends? up) (?:\w+ )?(?:to|in|on) (?:all|every|each|both)\b.{0,90}(?:only|even|although|though|without|n.t want|not want|unwanted)'
      - says: '(?:\bnamespaces?|\bns)\b (?:\S+ ){0,2}(?:also|still|automatically) (?:gets? |being )?(?:propagated|created|synced|distributed|appears?) (?:to|in|on) (?:the )?(?:other|all|every|member\d)'
      - says: '(?:\bnamespaces?|\bns)\b[^.]{0,30}(?:propagated|created|synced|distributed|appear\w*|show\w* up|turn\w* up|ends? up) (?:to|in|on) [^.]{0,30}(?:(?:wrong|unrelated|unselected|unintended) (?:member )?clusters?|clusters? (?:where|that|which) [^.]{0,20}(?:not|n.t) (?:belong|in the|listed|selected|specified|need))'
      - says: '(?:\bnamespaces?|\bns)\b[^.]{0,30}without (?:any |a )?(?:(?:cluster ?)?propagation ?polic\w+|\bc?pp\b|\bpolicy)[^.]{0,40}(?:every|all) (?:the )?(?:member|cluster)'
      - says: '(?:prevent|disable|stop|avoid|turn off)[^.]{0,30}(?:auto\w* (?:propagat|sync|creat)\w* .{0,12}namespaces?|namespaces? (?:from being |auto\w*[ -])(?:\w+ )?(?:propagat|sync|creat))'
      - says: '(?:namespace|命名空间|\bns).{0,20}(?:同步|分发|下发)到了?(?:所有|全部|每个)|(?:所有|全部|每个|其他)的?(?:成员|子)?集群[上中里]?[都也].{0,3}(?:创建|出现|同步|有)了?.{0,4}(?:namespace|命名空间)'
      - says: 'namespace controller (?:is |was )?(?:turned off|disabled)[^.]{0,40}still'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '(?:but|however|但是?),? ?(?:the |my )?(?:deployment|workload|pod|secret|config ?map)s?.{0,12}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to)|(?:不|没|未|无法))'
      - says: '(?:namespaces?|\bns) (?:is |are |was |were |does |do |can)?(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:creat|propagat|sync|appear)|(?:creat|propagat|sync)\w* [^.]{0,30}as expected|(?:namespace|命名空间) ?(?:不|没|未|无法).{0,4}(?:同步|分发|下发)'
    cause: >-
      The namespace controller of karmada-controller-manager copies every namespace, except the reserved ones, to all members,
      whatever any policy says.
    zh: namespace 控制器默认会把命名空间同步到所有成员集群。可加标签 `namespace.karmada.io/skip-auto-propagation=true`，再用 ClusterPropagationPolicy 分发。
    fix:
      - text: >-
          Create the namespace with the label `namespace.karmada.io/skip-auto-propagation: "true"`, and place it with a
          ClusterPropagationPolicy. Copies that already exist stay.
        zh: '创建命名空间时加上标签 `namespace.karmada.io/skip-auto-propagation: "true"`，再用 ClusterPropagationPolicy 分发它。已经存在的副本会保留。'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get works -A` lists the new namespace''s Work only for the members that you chose.'
        zh_confirm: '`{{kubectl_karmada}} get works -A` 中，新命名空间的 Work 只出现在选定的成员集群下。'
      - text: To turn this off for all namespaces, start karmada-controller-manager with `--controllers=*,-namespace`.
        zh: 若要对所有命名空间关闭该行为，请为 karmada-controller-manager 设置 `--controllers=*,-namespace`。
        where: host
        risk: change
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` reports a
          successful rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` 显示滚动更新成功。'
      - text: If the controller is off and a namespace still arrives, a ClusterPropagationPolicy selects it.
        zh: 如果该控制器已关闭而命名空间仍被分发，说明有 ClusterPropagationPolicy 选中了它。
        command: '{{kubectl_karmada}} get clusterresourcebindings'
        risk: none
        outcomes:
          - result: empty
            means: No policy propagates a namespace, so the namespace controller made these copies, now or earlier.
            zh: 没有策略在分发命名空间，这些副本是 namespace 控制器现在或之前创建的。
            ask: [karmada-controller-flags]
          - when: [{signal: row, where: {name: '-namespace$', columns: scheduled}}]
            means: A ClusterPropagationPolicy selects a namespace, and its placement decides where that goes.
            zh: 有 ClusterPropagationPolicy 选中了命名空间，分发范围由它的 placement 决定。
            ask: [karmada-policy-yaml]
    verify:
      text: A namespace that you create now should not appear in the other members.
      zh: 此后新建的命名空间不应再出现在其他成员集群中。
      command: kubectl --kubeconfig <member-kubeconfig> get namespaces
      where: member
      risk: none
    ask:
      - karmada-controller-flags
      - karmada-policy-yaml
    references:
      - https://karmada.io/docs/userguide/bestpractices/namespace-management
      - https://karmada.io/docs/faq
      - https://github.com/karmada-io/karmada/issues/5032
      - https://github.com/karmada-io/karmada/issues/1981
      - https://github.com/karmada-io/karmada/issues/2512
    examples:
      fires:
        - text: The namespace is created in all clusters even though my policy lists one.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: Namespaces show up on clusters where they do not belong.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 只想分发到 member1，结果所有集群都创建了这个 namespace
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The namespace is not created in member1.
          repo: karmada-io/karmada
        - text: The namespace is created in all clusters, but the Deployment is not propagated.
          repo: karmada-io/karmada
        - text: The namespace is not created in all members, only in member1.
          repo: karmada-io/karmada

  - id: karmada-deletion-protected
    title: The resource is protected from deletion
    zh_title: 该资源受删除保护
    category: config
    confidence: certain
    match:
      - 'This resource is protected, please make sure to remove the label'
    cause: 'The label `resourcetemplate.karmada.io/deletion-protected: Always` makes karmada-webhook refuse the deletion.'
    zh: 资源带有删除保护标签 `resourcetemplate.karmada.io/deletion-protected`，需要先去掉该标签。
    fix:
      - text: Someone protected it on purpose, so check first that it is the object that you mean.
        zh: 保护是有人特意设置的，请先确认这确实是你要删除的对象。
        command: '{{kubectl_karmada}} get <kind> <name> -n {{namespace}} -o yaml'
        risk: none
      - text: Remove the label, then delete again.
        zh: 去掉该标签，然后重新删除。
        command: '{{kubectl_karmada}} label <kind> <name> -n {{namespace}} resourcetemplate.karmada.io/deletion-protected-'
        warning: The deletion then reaches every member.
        zh_warning: 之后的删除会作用于所有成员集群。
        risk: loss
        confirm: '`{{kubectl_karmada}} get <kind> <name> -n {{namespace}}` answers NotFound.'
        zh_confirm: '`{{kubectl_karmada}} get <kind> <name> -n {{namespace}}` 返回 NotFound。'
    references:
      - https://karmada.io/docs/administrator/configuration/resource-deletion-protection
    examples:
      fires:
        - text: 'This resource is protected, please make sure to remove the label: resourcetemplate.karmada.io/deletion-protected'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/webhook/resourcedeletionprotection/validating.go
      misses:
        - text: 'resourcetemplate.karmada.io/deletion-protected: Always'
          repo: karmada-io/karmada

  - id: karmada-replica-scheduling-policy-removed
    title: ReplicaSchedulingPolicy no longer exists
    zh_title: ReplicaSchedulingPolicy 已不存在
    category: version
    match:
      - 'no matches for kind "?ReplicaSchedulingPolicy|resource type "replicaschedulingpolic'
    cause: The ReplicaSchedulingPolicy API of early releases was removed. Its job is done by the PropagationPolicy.
    zh: ReplicaSchedulingPolicy 已被移除，请改用 PropagationPolicy 的 `placement.replicaScheduling`。
    fix:
      - text: >-
          Move the weights to `spec.placement.replicaScheduling` of the PropagationPolicy, with `replicaSchedulingType:
          Divided` and `replicaDivisionPreference: Weighted`.
        zh: '把权重移到 PropagationPolicy 的 `spec.placement.replicaScheduling`，并设置 `replicaSchedulingType: Divided` 和 `replicaDivisionPreference: Weighted`。'
        where: karmada
        risk: change
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: no matches for kind "ReplicaSchedulingPolicy" in version "policy.karmada.io/v1alpha1"
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/meta/errors.go
      misses:
        - text: no matches for kind "PropagationPolicy" in version "policy.karmada.io/v1alpha1"
          repo: karmada-io/karmada

  - id: karmada-unselected-resource-stays
    title: A resource that a policy no longer selects stays in the members
    zh_title: 不再被策略选中的资源仍会留在成员集群中
    category: propagation
    match:
      - says: 'remov\w+ (?:the |a )?(?:resources?|labels?|selectors?) from (?:the |a )?(?:propagation ?policy|policy|c?pp|resourceSelectors).{0,40}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:remov|delet|stop)|remov\w+ (?:the |a )?labels?.{0,30}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) .{0,20}stop\w* propagat|resourceSelectors?.{0,10}(?:删除|去掉|移除).{0,40}(?:还在|仍|(?:不|没|未|无法).{0,3}删)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      This is by design. When a resource stops matching `resourceSelectors`, the policy only releases it. Its
      ResourceBinding, Works and copies stay until the template is deleted or another policy claims it.
    zh: 这是预期行为：资源不再被策略选中后，已分发的副本仍会保留。请修改 placement，或删除资源模板。
    fix:
      - text: The binding that was left shows where the resource is.
        zh: 保留下来的 binding 中记录着资源位于哪些集群。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: To take it off some clusters, keep it selected and change the placement.
        zh: 若只想从部分集群撤下，请保持它被选中，并修改 placement。
        warning: The workload is deleted from each cluster that the placement no longer admits.
        zh_warning: 不再符合 placement 的集群上，该负载会被删除。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: To remove it from all of them, delete its binding once no policy selects it.
        zh: 若要从所有集群撤下，请在没有策略选中它之后删除其 binding。
        command: '{{kubectl_karmada}} delete resourcebinding <name> -n {{namespace}}'
        warning: The copies are deleted in all members.
        zh_warning: 所有成员集群中的副本都会被删除。
        risk: loss
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` no longer lists its binding.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 不再列出它的 binding。'
    ask:
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4633
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: Removing the label from my Deployment does not stop propagating it.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: Adding the label to my Deployment starts propagating it.
          repo: karmada-io/karmada

  - id: karmada-copies-preserved-on-deletion
    title: '`preserveResourcesOnDeletion` keeps the copies in the members'
    zh_title: '`preserveResourcesOnDeletion` 会保留成员集群中的副本'
    category: propagation
    match:
      - all:
          - 'preserveResourcesOnDeletion"?: ?true'
          - says: 'delet\w+[^.]{0,60}(?:still (?:in|on|exist|run|there)|remains?\b|stays?\b)|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:deleted|removed) (?:from|in|on) (?:the )?(?:member|sub|child|worker|target)[ -]?(?:clusters?|s\b|\d+)?|删除.{0,30}(?:还在|仍然|残留)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '\blabels?\b|annotation|finalizer|\bworks\b'
    cause: >-
      With `preserveResourcesOnDeletion: true` in the policy, deleting the template leaves its copies in the members,
      and Karmada stops managing them.
    zh: '策略设置了 `preserveResourcesOnDeletion: true`，删除模板时成员集群中的资源会被保留，需要手动删除。'
    fix:
      - text: Check in each member that the copy is no longer needed.
        zh: 在各成员集群中确认该副本已不再需要。
        command: kubectl --kubeconfig <member-kubeconfig> get <kind> <name> -n {{namespace}}
        where: member
        risk: none
      - text: Delete the leftover copies in each member. For later deletions, set the field to false first.
        zh: 在各成员集群中删除残留的副本。以后删除前，请先把该字段设为 false。
        warning: This stops the workload there.
        zh_warning: 该集群上的负载会停止。
        where: member
        risk: loss
        confirm: In the member, `kubectl get <kind> <name> -n {{namespace}}` answers NotFound.
        zh_confirm: 在成员集群中执行 `kubectl get <kind> <name> -n {{namespace}}`，返回 NotFound。
    ask:
      - karmada-work
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/apis/policy/v1alpha1/propagation_types.go
    examples:
      fires:
        - text: 'I have preserveResourcesOnDeletion: true, and after deleting the Deployment it is still in the member.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'I have preserveResourcesOnDeletion: true, and the member lost the Deployment.'
          repo: karmada-io/karmada
