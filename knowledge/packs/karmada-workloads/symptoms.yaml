patterns:
  - id: karmada-not-propagated
    kind: symptom
    title: A resource does not reach the member clusters
    zh_title: 资源没有到达成员集群
    category: propagation
    match:
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,3}(?:propagat|distribut|dispatch|deliver)|(?:propagat|distribut|dispatch)\w* (?:\w+ ){0,3}(?:fail|(?:does |is |did )?(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|happen|succe))'
      - all:
          - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,3}(?:creat|deploy|sync|appear|show|reach|sent|appl|see|find|found|run|updat|get)\w* .{0,50}\b(?:member|worker|sub|child|target)[ -]?(?:cluster|s\b|\d)|\b(?:nothing|no \w+) (?:\w+ ){0,4}(?:in|on|to) (?:the |my |any )?member'
          - says: 'deploy|workload|polic|\bc?pp\b|resource|namespace|config ?map|secret|\bcrd?s?\b|\bjob|statefulset|daemonset|nginx|application'
          - none:
              - says: '\bjoin\b|\bregister\b|karmada-(?:search|agent)|\bproxy\b|ResourceRegistry|metrics|ServiceImport|derived'
      - says: '(?:policy|policies|\bc?pp\b) .{0,40}(?:no effect|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:work|effect|match|appl))|nothing happen|\bno (?:resource ?binding|rb)\b|(?:resource ?binding|\brb)s? .{0,20}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:creat|generat)|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:creat|generat)\w* .{0,10}(?:resource ?binding|rb\b)'
      - says: '(?:不|没|未|无法).{0,8}(?:分发|下发|传播|同步到|部署到|调度到)|(?:分发|下发|传播).{0,10}(?:失败|不了|不成功|不下去|不过去|没成功|无效|不生效)|(?:成员|子|member\d?) ?集群[^控]{0,15}(?:没有|看不到|查不到|未创建)|(?:策略|policy|pp).{0,16}(?:(?:不|没|未|无法)有?(?:生效|成功|反应|效果))'
      - signal: row
        where:
          cluster: '^Karmada$'
          ready: '^0/[1-9]'
          up-to-date: '^0$'
      - all:
          - signal: row
            where:
              up-to-date: '^0$'
              ready: '^0/[1-9]'
          - 'PropagationPolic|\bget c?pp\b'
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) reconcil\w* (?:the )?resource ?binding|only (?:shows? up|appears?|see\w* .{0,30}|deployed|created) (?:on|in) one (?:of|member|cluster)'
      - says: '(?:不|没|未|无法)有?(?:生成|创建|产生).{0,4}(?:rb|resource ?binding|work)|(?:neither|none of the) (?:member|cluster)s? (?:\w+ )?(?:got|gets|has|received)'
      - says: '(?:member|sub|child|worker|target)[ -]?(?:clusters?|s\b|\d+)? already has .{0,60}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:overwrit|updat|replac|take)'
      - 'No policy match for resource'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      A resource reaches a member in three steps: a policy selects it and a ResourceBinding is made, the scheduler picks
      clusters, and a Work is applied in each. It is not yet clear which step stops.
    zh: 资源分发分三步：策略选中资源并生成 ResourceBinding、调度器选择集群、Work 下发到成员集群。目前还不清楚卡在哪一步。
    ask:
      - karmada-binding
      - karmada-policy-yaml
      - logs:karmada-controller-manager
      - karmada-work
      - karmada-placement-clusters
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/issues/5031
      - https://github.com/karmada-io/karmada/issues/2381
      - https://github.com/karmada-io/karmada/issues/4325
    examples:
      fires:
        - text: I applied the policy, but my Deployment is not propagated.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 创建了策略，但是资源没有下发到成员集群
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: How is a Deployment propagated to the member clusters?
          repo: karmada-io/karmada

  - id: karmada-binding-not-scheduled
    kind: symptom
    title: The scheduler finds no cluster for a binding
    zh_title: 调度器没有为 binding 找到集群
    category: propagation
    match:
      - '\bno clusters? (?:fit|available to schedule)|\b0/\d+ clusters are available|NoClusterFit|ScheduleBindingFailed|BindingFailedScheduling|Failed scheduling (?:cluster)?ResourceBinding|Failed to schedule (?:Cluster)?ResourceBinding'
      - signal: row
        where:
          scheduled: '^False$'
          columns: 'fullyapplied'
      - all:
          - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get |being )?(?:re-?)?schedul|schedul\w+ (?:fail|error)|调度.{0,4}(?:失败|不了|不成功)|无法.{0,2}调度'
          - {fact: {product: karmada}}
          - none:
              - says: '\betcd\b|\binit\b|helm install|local-up'
          - none:
              - 'nodes are available'
    cause: >-
      karmada-scheduler did not place the binding. Its Scheduled condition names the filter that turned each cluster down.
    zh: karmada-scheduler 没有为该 binding 选出集群，Scheduled 条件里写有各集群被过滤的原因。
    ask:
      - karmada-binding
      - karmada-policy-yaml
      - karmada-placement-clusters
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/generic_scheduler.go
    examples:
      fires:
        - text: 'failed scheduling ResourceBinding default/web-deployment: no clusters fit'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/v0.7.0/pkg/scheduler/core/generic_scheduler.go
      misses:
        - text: Normal ScheduleBindingSucceed Binding has been scheduled successfully.
          repo: karmada-io/karmada

  - id: karmada-placement-unexpected
    kind: symptom
    title: Replicas are not placed as expected
    zh_title: 副本的分布不符合预期
    category: propagation
    match:
      - says: '\b(?:replicas?|pods?|workloads?|deployments?)\b.{0,60}(?:only (?:\w+ ){0,3}(?:one|first|single) (?:member|cluster)|(?:same|wrong) (?:member|cluster)|uneven|unbalanced|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:divided|split|spread|balanced|evenly))|(?:schedul\w+|weights?|spread ?constraints?|affinit\w+|aggregated)\b.{0,40}(?:unexpected|incorrect|ignored|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|as expected|take effect|respected|match))'
      - says: '(?:schedul|dispatch)\w* .{0,40}(?:overloaded|under-resourced|wrong|unexpected|same) (?:member )?cluster|(?:replicas?|distribution|scheduling result).{0,40}(?:(?:automatically|unexpectedly|suddenly) (?:chang|scal|mov)|chang\w+ (?:by itself|unexpectedly))'
      - says: '(?:副本|权重|调度结果|调度策略).{0,20}(?:不均|不对|不符|不一致|不生效|不正确|有问题)|(?:只|都|全部?)(?:被)?(?:调度|分发|部署)到了?.{0,6}集群'
      - says: '调度(?:不正确|不对|不符合预期|错误|异常)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The result follows from the policy's `replicaScheduling`, the free capacity of each cluster, and where the replicas
      were before.
    zh: 调度结果取决于策略的 `replicaScheduling`、各集群的剩余容量以及副本之前的分布。
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - logs:karmada-scheduler
      - karmada-placement-clusters
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/issues/4708
      - https://github.com/karmada-io/karmada/issues/3195
    examples:
      fires:
        - text: All replicas land on the same cluster although I listed two.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The replicas are divided between both clusters.
          repo: karmada-io/karmada

  - id: karmada-work-not-applied
    kind: symptom
    title: A member cluster did not accept a Work
    zh_title: 成员集群没有接受 Work
    category: propagation
    match:
      - 'Failed to apply all (?:manifests|works)|\b(?:Applied|ReCreate)Failed\b|FullyAppliedFailed|Failed to sync work\b|Failed to (?:create|update) (?:or update )?resource.{0,80} in (?:the given member )?cluster'
      - signal: row
        where:
          applied: '^False$'
      - signal: row
        where:
          fullyapplied: '^False$'
          scheduled: '^True$'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The resource was scheduled, and applying it in the member failed. The Work's Applied condition has the reason.
    zh: 资源已完成调度，但在成员集群中应用失败，原因在 Work 的 Applied 条件里。
    ask:
      - karmada-work
      - karmada-template-yaml
      - logs:karmada-controller-manager
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
    examples:
      fires:
        - text: 'message: Failed to apply all works, see status.aggregatedStatus for details'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/pull/2975
      misses:
        - text: 'message: All works have been successfully applied'
          repo: karmada-io/karmada

  - id: karmada-override-no-effect
    kind: symptom
    title: An OverridePolicy does not have the expected effect
    zh_title: OverridePolicy 没有达到预期效果
    category: propagation
    match:
      - says: 'overrid\w+.{0,60}(?:no effect|ignored|nothing|fail|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:work|effect|appl|chang))|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}overrid|(?:overrid\w+|差异化|覆盖策略).{0,20}(?:(?:不|没|未|无法)有?(?:生效|起作用|效果)|失败|无效)'
      - 'Failed to apply (?:cluster )?overrides|ApplyOverridePolicyFailed'
      - says: 'override ?polic.{0,80}still (?:uses?|has|shows?|runs?) the (?:old|original|same)'
      - says: '(?:not|n''t) (?:been )?(?:updated|changed|restored|reverted)[^.]{0,20}(?:after|when) [^.]{0,20}override ?polic'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      An override applies only if its selector matches the resource exactly (API version, kind, name, namespace) and its
      `targetCluster` matches the member. It shows in the member, never on the template.
    zh: 只有选择器与资源完全匹配且 `targetCluster` 命中成员集群时，覆盖才会生效；结果只体现在成员集群中。
    ask:
      - karmada-override-yaml
      - karmada-template-yaml
      - logs:karmada-controller-manager
      - karmada-work
    references:
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/issues/507
      - https://github.com/karmada-io/karmada/issues/4861
    examples:
      fires:
        - text: My OverridePolicy does not work, the image stays the same.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The OverridePolicy changed the image as expected.
          repo: karmada-io/karmada

  - id: karmada-status-stale
    kind: symptom
    title: The status on the control plane differs from the member's
    zh_title: 控制面上的状态与成员集群不一致
    category: propagation
    match:
      - says: '\bstatus\b.{0,60}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:updat|sync|aggregat|collect|reflect|correct|chang|match)|stale|incorrect|inconsistent|wrong|empty)|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:updat|sync|aggregat|collect|reflect)\w* .{0,30}status|not ready.{0,60}(?:ready|running) in (?:the )?member|(?:ready|running) (?:in|on) (?:the )?member.{0,60}(?:not ready|\b0/\d)'
      - says: '状态.{0,12}(?:(?:不|没|未|无法)有?(?:更新|同步|聚合|收集|一致)|不对|为空)|(?:不|没|未|无法).{0,4}(?:聚合|收集|同步).{0,8}状态'
      - 'Failed to aggregate (?:work)?status|AggregateStatusFailed|ReflectStatusFailed'
      - says: 'status.{0,20}out of sync'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '\b(?:cluster|pod|apiservice)(?:''s)? status is\b|\bcluster(?:''s)? status\b|集群的?状态'
    cause: >-
      Status travels from the member to the Work, then to the ResourceBinding, and an interpreter merges it into the template.
      It is not yet clear where it stops.
    zh: 状态依次从成员集群同步到 Work、ResourceBinding，再由解释器聚合到资源模板。目前还不清楚卡在哪一步。
    ask:
      - karmada-binding
      - karmada-template-yaml
      - logs:karmada-controller-manager
      - karmada-work
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/issues/4032
      - https://github.com/karmada-io/karmada/issues/7096
    examples:
      fires:
        - text: The status of the Deployment is never updated on the control plane.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The status of the Deployment is updated within seconds.
          repo: karmada-io/karmada

  - id: karmada-interpreter-no-effect
    kind: symptom
    title: A resource interpreter does not behave as expected
    zh_title: 资源解释器的行为不符合预期
    category: config
    match:
      - says: 'ResourceInterpreter\w+|interpreter (?:webhook|customi[sz]ation)|\blua\b|解释器'
    needs:
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) |wrong|incorrect|error|fail|(?:不|没|未|无法)|失败|报错'
      - {fact: {product: karmada}}
    cause: >-
      A customization replaces the built-in handling for exactly its `target` API version and kind, and runs only when the
      resource is next reconciled.
    zh: 自定义解释器只对 `target` 指定的 API 版本和类型生效，会取代内置逻辑，且要等资源下次调谐时才执行。
    ask:
      - karmada-interpreter-yaml
      - logs:karmada-controller-manager
      - karmada-binding
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/issues/5238
      - https://github.com/karmada-io/karmada/issues/4032
    examples:
      fires:
        - text: My ResourceInterpreterCustomization does not work.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: Thanks, the ResourceInterpreterCustomization works.
          repo: karmada-io/karmada

  - id: karmada-failover-unexpected
    kind: symptom
    title: Failover does not behave as expected
    zh_title: 故障迁移的行为不符合预期
    category: propagation
    match:
      - says: 'fail[ -]?over.{0,80}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) |fail|unexpected|still|stuck)|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,3}(?:fail[ -]?over|migrat|evict)|(?:故障(?:迁移|转移)|failover|驱逐).{0,30}(?:(?:不|没|未|无法)|失败)|(?:不|没|未|无法).{0,6}(?:迁移|转移|驱逐)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      Failover depends on the release, the `Failover` feature gate, the cluster's taints, the policy's tolerations, and
      another cluster that fits.
    zh: 故障迁移取决于版本、`Failover` 特性开关、集群污点、策略的容忍配置，以及是否还有合适的集群。
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - karmada-controller-flags
      - karmada-placement-clusters
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/userguide/failover/cluster-failover
    examples:
      fires:
        - text: Failover behaves in an unexpected way in my test.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: Where is failover documented?
          repo: karmada-io/karmada
