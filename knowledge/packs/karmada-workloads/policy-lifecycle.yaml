patterns:
  - id: karmada-policy-lazy-activation
    title: A Lazy policy waits for the next change of the resource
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
      - text: >-
          If the binding stays suspended after the field was removed, upgrade: that bug is fixed in v1.13.7, v1.14.4 and
          v1.15.0.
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
    category: propagation
    match:
      - 'waiting for dependent overrides'
    cause: >-
      `dependentOverrides` holds propagation back until each OverridePolicy that it names exists, and one does not.
    zh: '`dependentOverrides` 中列出的 OverridePolicy 不存在，分发会一直等待。'
    fix:
      - text: Create the missing policy in the same namespace, or correct the name in `dependentOverrides`.
        command: '{{kubectl_karmada}} get overridepolicies,clusteroverridepolicies -A'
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
      - text: To take the workload off some clusters, keep a policy and remove those clusters from its placement.
      - text: To remove it everywhere, delete the resource template on the control plane.
        command: '{{kubectl_karmada}} delete <kind> <name> -n {{namespace}}'
        warning: This deletes it from every member, unless `preserveResourcesOnDeletion` is set.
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
    category: bug
    match:
      - 'Failed to handle policy deletion for (?:Cluster)?PropagationPolicy'
      - says: '(?:propagation ?polic\w+|\bc?pp\b).{0,40}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?deleted|stuck (?:in )?(?:terminating|deleting))|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) delete (?:the |a |my )?(?:(?:cluster)?propagation ?policy|c?pp\b)|(?:PropagationPolicy|分发策略).{0,10}(?:删除?不[了掉]|无法删除)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {version: {karmada: '>=1.17'}}
      - {pattern: karmada-policy-deletion-keeps-workload}
    cause: >-
      The policy's finalizer is removed only after its claim is cleaned off the selected resources. A known bug made that
      fail for ever when a selector named an API or a resource that does not exist on the control plane.
    zh: 已知缺陷：选择器指向控制面上不存在的 API 或资源时，策略的 finalizer 无法移除。v1.14.9、v1.15.5、v1.16.2 已修复。
    fix:
      - text: Confirm that karmada-controller-manager runs, and look for the cleanup error.
        command: '{{logs:karmada-controller-manager}}'
      - text: >-
          Upgrade to v1.14.9, v1.15.5, v1.16.2 or later. Until then, correct the `apiVersion` and `kind` in `resourceSelectors`,
          or remove the finalizer.
        command: '{{kubectl_karmada}} patch propagationpolicy <name> -n {{namespace}} --type=merge -p ''{"metadata":{"finalizers":null}}'''
        warning: The policy's labels may be left on resources that it claimed.
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.16.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
    examples:
      fires:
        - text: The PropagationPolicy cannot be deleted.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The PropagationPolicy was deleted.
          repo: karmada-io/karmada

  - id: karmada-namespace-goes-everywhere
    title: Namespaces are propagated to every member automatically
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
      - text: To turn this off for all namespaces, start karmada-controller-manager with `--controllers=*,-namespace`.
      - text: If the controller is off and a namespace still arrives, a ClusterPropagationPolicy selects it.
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
    category: config
    confidence: certain
    match:
      - 'This resource is protected, please make sure to remove the label'
    cause: >-
      The label `resourcetemplate.karmada.io/deletion-protected: Always` makes karmada-webhook refuse the deletion, and
      that of its namespace too.
    zh: 资源带有删除保护标签 `resourcetemplate.karmada.io/deletion-protected`，需要先去掉该标签。
    fix:
      - text: Remove the label, then delete again.
        command: '{{kubectl_karmada}} label <kind> <name> -n {{namespace}} resourcetemplate.karmada.io/deletion-protected-'
        warning: The deletion then reaches every member.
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
    category: version
    match:
      - 'no matches for kind "?ReplicaSchedulingPolicy|resource type "replicaschedulingpolic'
    cause: The ReplicaSchedulingPolicy API of early releases was removed. Its job is done by the PropagationPolicy.
    zh: ReplicaSchedulingPolicy 已被移除，请改用 PropagationPolicy 的 `placement.replicaScheduling`。
    fix:
      - text: >-
          Move the weights to `spec.placement.replicaScheduling` of the PropagationPolicy, with `replicaSchedulingType:
          Divided` and `replicaDivisionPreference: Weighted`.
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
      - text: To take it off some clusters, keep it selected and change the placement.
      - text: To remove it from all of them, delete its binding once no policy selects it.
        command: '{{kubectl_karmada}} delete resourcebinding <name> -n {{namespace}}'
        warning: The copies are deleted in all members.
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
      - text: Delete the leftover copies in each member. For later deletions, set the field to false first.
        warning: This stops the workload there.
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
