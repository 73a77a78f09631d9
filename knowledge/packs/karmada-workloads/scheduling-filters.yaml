patterns:
  - id: karmada-api-missing-in-member
    title: The member clusters do not serve the resource's API
    zh_title: 成员集群不提供该资源的 API
    category: crd
    match:
      - 'cluster\(s\) did(?: not|n''t) have the API resource|\bno such API resource|not fit as missing API\('
      - all:
          - says: 'only the CRD\W* is (?:present|propagated|created)[^.]{0,60}(?:but )?not the (?:CR\b|custom resource)'
          - {fact: {product: karmada}}
    cause: >-
      The scheduler drops each cluster whose `status.apiEnablements` lacks the resource's API version and kind. Either the
      CRD is not installed in the member, or the member does not serve the version that karmada-apiserver prefers, such
      as `autoscaling/v2`.
    zh: 成员集群没有该资源的 API：CRD 未安装，或不支持 karmada-apiserver 的首选版本。请先用 ClusterPropagationPolicy 分发 CRD，或升级成员集群。
    fix:
      - text: >-
          See which API versions Karmada has collected. An empty list means that the member's status is not being synced.
        zh: 查看 Karmada 收集到了哪些 API 版本。列表为空说明成员集群的状态没有同步。
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath=''{.status.apiEnablements[*].groupVersion}'''
        risk: none
        outcomes:
          - result: empty
            means: >-
              Karmada has collected no APIs from this member, so every resource is turned down. Its status is not
              being synced.
            zh: Karmada 没有从该成员集群收集到任何 API，所以所有资源都会被过滤。它的状态没有在同步。
            ask: [karmada-member-describe, logs:karmada-controller-manager]
          - result: not-found
            means: No member of that name is registered.
            zh: 没有注册该名称的成员集群。
            ask: [karmada-member-list]
      - text: For a custom resource, install the CRD in the members or propagate it with a ClusterPropagationPolicy.
        zh: 对于自定义资源，请在成员集群中安装 CRD，或用 ClusterPropagationPolicy 分发它。
        where: member
        risk: change
        confirm: In the member, `kubectl api-resources` lists the kind.
        zh_confirm: 在成员集群中执行 `kubectl api-resources`，能列出该类型。
      - text: >-
          For a built-in kind, upgrade the member, or run a karmada-apiserver whose preferred version the member supports.
        zh: 对于内置类型，请升级成员集群，或使用首选版本被成员集群支持的 karmada-apiserver。
        where: member
        risk: change
        confirm: In the member, `kubectl api-versions` lists the version that the binding names.
        zh_confirm: 在成员集群中执行 `kubectl api-versions`，能列出 binding 中的版本。
      - text: >-
          If the CRD arrived only after the resource was scheduled, as on a cluster that has just joined, nothing
          schedules it again. Change a label of that Cluster, or the placement.
        zh: 如果 CRD 是在资源调度之后才安装的（例如刚加入的集群），不会自动重新调度。请修改一下该 Cluster 的标签或 placement。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-binding
      - karmada-template-yaml
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/troubleshooting/trouble-shooting
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/apienablement/api_enablement.go
      - https://github.com/karmada-io/karmada/issues/3479
    examples:
      fires:
        - text: '0/2 clusters are available: 2 cluster(s) did not have the API resource.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/apienablement/api_enablement.go
      misses:
        - text: '0/2 clusters are available: 2 cluster(s) did not have region property.'
          repo: karmada-io/karmada

  - id: karmada-affinity-matches-no-cluster
    title: No cluster matches the policy's clusterAffinity
    zh_title: 没有集群匹配策略的 clusterAffinity
    category: propagation
    match:
      - 'clusters are available: \d+ cluster\(s\) did(?: not|n''t) match the placement cluster affinity constraint(?:\.|$|"|'')'
      - all:
          - 'cluster is not matched the placement cluster affinity constraint'
          - 'no clusters fit'
      - all:
          - 'is not fit, reason: cluster\(s\) did(?: not|n''t) match the placement cluster affinity'
          - 'scheduled to clusters \[\]'
    unless:
      - 'did(?: not|n''t) have the API resource|no such API resource|untolerated taint'
    cause: >-
      Every cluster fails the placement's `clusterAffinity`. `clusterNames`, `labelSelector`, `fieldSelector` and `exclude`
      must all hold together, and they are compared with the Cluster objects, not with nodes or kubeconfig contexts.
    zh: 没有集群满足 `clusterAffinity`。请核对 `clusterNames` 是否为已注册的集群名，以及 Cluster 对象上是否有对应标签。
    fix:
      - text: Compare the registered names and labels with the policy.
        zh: 对照策略，检查已注册集群的名称和标签。
        command: '{{kubectl_karmada}} get clusters --show-labels'
        risk: none
        outcomes:
          - result: empty
            means: No member is registered at all.
            zh: 当前没有注册任何成员集群。
            cause: karmada-no-cluster-registered
      - text: Correct the names in the policy, or label the Cluster.
        zh: 修正策略中的集群名，或给 Cluster 打上标签。
        command: '{{kubectl_karmada}} label cluster <name> <key>=<value> --overwrite'
        warning: >-
          If the label had another value, workloads that other policies place by that value can leave the cluster.
        zh_warning: 如果该标签原来有别的值，其他策略按原值调度到该集群的负载可能被迁出。
        risk: outage
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/issues/3586
    examples:
      fires:
        - text: '0/2 clusters are available: 2 cluster(s) did not match the placement cluster affinity constraint.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/clusteraffinity/cluster_affinity.go
      misses:
        - text: 'Cluster "member1" is not fit, reason: cluster(s) did not match the placement cluster affinity constraint'
          repo: karmada-io/karmada

  - id: karmada-cluster-taint-not-tolerated
    title: The target cluster has a taint that the policy does not tolerate
    zh_title: 目标集群带有策略未容忍的污点
    category: propagation
    match:
      - 'cluster\(s\) had untolerated taint(?: \{(?P<taint>[^}]+)\})?|cluster had taint \{(?P<taint__2>[^}]+)\}, that the propagation policy didn''t tolerate'
    cause: >-
      The scheduler skips clusters with the taint {{taint|in the message}}. `cluster.karmada.io/not-ready` and `unreachable`
      are added while a member is not ready, `unschedulable` by `karmadactl cordon`, and others by an administrator.
    zh: 调度器会跳过带有该污点的集群。`cluster.karmada.io/not-ready` 和 `unreachable` 在成员集群未就绪时自动添加，`unschedulable` 来自 `karmadactl cordon`，其他污点由管理员设置。
    fix:
      - text: >-
          Read the Cluster's taints and its Ready condition. That condition says whether Karmada reaches the member's
          API server, so it can be false while all nodes are healthy.
        zh: 查看 Cluster 的污点和 Ready 条件。该条件反映的是 Karmada 能否访问成员集群的 API server，即使节点都正常，它也可能为 False。
        command: '{{kubectl_karmada}} describe cluster {{member}}'
        risk: none
        outcomes:
          - result: not-found
            means: No member of that name is registered.
            zh: 没有注册该名称的成员集群。
            ask: [karmada-member-list]
          - when: ['ClusterStatusUnknown']
            means: Nothing has posted this member's status lately. In Pull mode that is the job of its karmada-agent.
            zh: 最近没有组件上报该成员集群的状态。Pull 模式下由它的 karmada-agent 负责上报。
            ask: [logs:karmada-agent, logs:karmada-controller-manager]
          - when: ['ClusterNotReachable|ClusterNotReady|StatusCollectionFailed']
            means: Karmada's health check of this member fails. The taint goes by itself once that passes.
            zh: Karmada 对该成员集群的健康检查失败。检查通过后，污点会自动消失。
            ask: [logs:karmada-controller-manager, karmada-member-reach]
      - text: >-
          For `not-ready` or `unreachable`, find the failed health check in the controller manager's log, or in
          karmada-agent's for a Pull member. The taint goes once the connection is restored.
        zh: 如果是 `not-ready` 或 `unreachable`，请在 controller manager 的日志中查找失败的健康检查（Pull 模式请看 karmada-agent 的日志）。连接恢复后污点会自动消失。
        command: '{{logs:karmada-controller-manager}}'
        risk: none
        when:
          - 'cluster\.karmada\.io/(?:not-ready|unreachable)'
      - text: >-
          For a taint that was set on purpose, add it to `placement.clusterTolerations`, or lift it with `karmadactl uncordon`
          or `karmadactl taint`.
        zh: 对于特意设置的污点，请把它加入 `placement.clusterTolerations`，或用 `karmadactl uncordon`、`karmadactl taint` 去掉。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
        when:
          - none: ['taint \{cluster\.karmada\.io/(?:not-ready|unreachable)']
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-member-describe
      - logs:karmada-controller-manager
      - logs:karmada-agent
      - karmada-policy-yaml
    references:
      - https://karmada.io/docs/userguide/failover/cluster-taint-management
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: '0/1 clusters are available: 1 cluster(s) had untolerated taint {cluster.karmada.io/not-ready:NoSchedule}.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
      misses:
        - text: '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
          repo: karmada-io/karmada

  - id: karmada-no-cluster-registered
    title: No member cluster is registered
    zh_title: 没有注册任何成员集群
    category: propagation
    match:
      - '\b0/0 clusters are available'
    cause: The scheduler knows no Cluster at all. The host cluster is not a member unless it is joined too.
    zh: 当前没有任何成员集群。请先用 `karmadactl join` 或 `register` 注册集群。
    fix:
      - text: List the members.
        zh: 列出成员集群。
        command: '{{kubectl_karmada}} get clusters'
        risk: none
      - text: Join one with `karmadactl join` (push) or `karmadactl register` (pull).
        zh: 用 `karmadactl join`（Push 模式）或 `karmadactl register`（Pull 模式）注册一个集群。
        where: workstation
        risk: change
    ask:
      - logs:karmada-scheduler
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/types.go
      - https://karmada.io/docs/userguide/clustermanager/cluster-registration
    examples:
      fires:
        - text: '0/0 clusters are available: no cluster exists.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/types.go
      misses:
        - text: '0/10 clusters are available: 10 cluster(s) did not have the API resource.'
          repo: karmada-io/karmada

  - id: karmada-cluster-lacks-topology
    title: The clusters have no region, zone or provider to spread by
    zh_title: 集群没有可用于分散的 region、zone 或 provider
    category: propagation
    match:
      - 'cluster\(s\) did(?: not|n''t) have (?P<field>provider|region|zones?) property|No (?P<field__2>Provider|Region|Zone) Property in the Cluster\.Spec'
    explains:
      - karmada-spread-too-few-groups
    cause: >-
      A spread constraint by {{field}} reads that field in each Cluster's `spec`, and it is empty. Labels do not count.
    zh: 按 {{field}} 分散要求 Cluster 的 `spec` 中设置了该字段，标签不起作用。
    fix:
      - text: Set `spec.region`, `spec.zones` or `spec.provider` on each Cluster, or drop the constraint.
        zh: 为每个 Cluster 设置 `spec.region`、`spec.zones` 或 `spec.provider`，或者去掉该约束。
        command: '{{kubectl_karmada}} edit cluster {{member}}'
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-policy-yaml
      - karmada-member-describe
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: '0/2 clusters are available: 2 cluster(s) did not have region property.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/spreadconstraint/spread_constraint.go
      misses:
        - text: '0/2 clusters are available: 2 cluster(s) did not have the API resource.'
          repo: karmada-io/karmada

  - id: karmada-spread-too-few-groups
    title: Fewer clusters or regions fit than minGroups demands
    zh_title: 符合条件的集群或 region 少于 minGroups 的要求
    category: propagation
    match:
      - 'the number of (?:feasible )?(?:clusters|regions?) is less than (?:the cluster )?spreadConstraint'
    cause: >-
      Spread constraints are hard limits. After affinity, taints and API checks, fewer clusters or regions remain than `minGroups`,
      so nothing is scheduled.
    zh: 经过过滤后剩余的集群或 region 数少于 `minGroups`。请降低 `minGroups` 或增加可用集群。
    fix:
      - text: Count the ready clusters that match the placement, and their regions.
        zh: 统计匹配 placement 且已就绪的集群及其 region 的数量。
        command: '{{kubectl_karmada}} get clusters -o wide'
        risk: none
        outcomes:
          - when: [{signal: row, where: {columns: 'version mode', ready: '^(?:False|Unknown)$'}}]
            means: A member is not ready, so it does not count towards `minGroups`.
            zh: 有成员集群未就绪，它不会计入 `minGroups`。
            ask: [karmada-member-describe]
          - result: empty
            means: No member is registered at all.
            zh: 当前没有注册任何成员集群。
            cause: karmada-no-cluster-registered
      - text: Lower `minGroups`, widen `clusterAffinity`, or bring the missing clusters back.
        zh: 调小 `minGroups`、放宽 `clusterAffinity`，或恢复缺少的集群。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
      - text: >-
          Before v1.5, spreading by region also failed with `Weighted` and no `weightPreference`: set one, or upgrade.
        zh: v1.5 之前，使用 `Weighted` 而没有 `weightPreference` 时按 region 分散也会失败，请设置该字段或升级。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
        when:
          - none: [{version: {karmada: '>=1.5'}}]
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-policy-yaml
      - karmada-placement-clusters
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/pull/2975
      - https://github.com/karmada-io/karmada/issues/3243
    examples:
      fires:
        - text: 'failed to select clusters: the number of feasible clusters is less than spreadConstraint.MinGroups'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/spreadconstraint/select_clusters_by_cluster.go
      misses:
        - text: maxGroups lower than minGroups is not allowed
          repo: karmada-io/karmada

  - id: karmada-spread-max-groups-unset
    title: The spread constraint has no maxGroups
    zh_title: 分散约束没有设置 maxGroups
    category: propagation
    match:
      - 'no enough resource when selecting 0 clusters'
      - all:
          - signal: object
            where:
              spec.placement.spreadConstraints.spreadByField: '^cluster$'
              spec.placement.spreadConstraints.maxGroups: '^$'
          - {pattern: karmada-binding-not-scheduled}
    explains:
      - karmada-not-enough-capacity
    cause: '`maxGroups` defaults to 0, not to unlimited, so the scheduler selects zero clusters.'
    zh: '`maxGroups` 默认是 0 而不是不限，调度器因此选不出集群。请显式设置 `maxGroups`。'
    fix:
      - text: Set `maxGroups` in each entry of `spreadConstraints`, to at least `minGroups`.
        zh: 在 `spreadConstraints` 的每个条目中设置 `maxGroups`，且不小于 `minGroups`。
        where: karmada
        risk: change
    ask:
      - karmada-binding
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/pull/4617
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/spreadconstraint/select_clusters_by_cluster.go
    examples:
      fires:
        - text: 'failed to select clusters: no enough resource when selecting 0 clusters'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/spreadconstraint/select_clusters_by_cluster.go
      misses:
        - text: 'failed to select clusters: no enough resource when selecting 2 clusters'
          repo: karmada-io/karmada

  - id: karmada-spread-kind-unsupported
    title: Only spreading by cluster and region is implemented
    zh_title: 目前只实现了按 cluster 和 region 分散
    category: propagation
    match:
      - 'just support cluster (?:and region )?spread constraint'
      - all:
          - signal: object
            where:
              spec.placement.spreadConstraints.spreadByLabel: '.'
          - {pattern: karmada-placement-unexpected}
      - says: 'spreadByLabel`? ?(?:报错|(?:不|没|未|无法)有?生效|(?:does |is )?(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|support)|has no effect|fails|error)|spreadByField`?:? ?`?(?:zone|provider)`?.{0,20}(?:报错|(?:不|没|未|无法)有?生效|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) work|no effect|fails)'
    cause: >-
      The API accepts `spreadByLabel`, `zone` and `provider`, but the scheduler selects groups only by `cluster` and `region`.
    zh: 调度器目前只实现了按 cluster 和 region 分散，不支持 `spreadByLabel`、zone 和 provider。
    fix:
      - text: >-
          Use `spreadByField: region` together with `cluster`, or express the grouping with `clusterAffinity` and static
          weights.
        zh: '将 `spreadByField: region` 与 `cluster` 配合使用，或用 `clusterAffinity` 和静态权重来表达分组。'
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/spreadconstraint/select_clusters.go
      - https://github.com/karmada-io/karmada/pull/3203
      - https://github.com/karmada-io/karmada/issues/3187
      - https://github.com/karmada-io/karmada/issues/5355
    examples:
      fires:
        - text: 'failed to select clusters: just support cluster and region spread constraint'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/spreadconstraint/select_clusters.go
        - text: 'spreadByLabel报错'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'spreadByField: region'
          repo: karmada-io/karmada

  - id: karmada-cluster-in-eviction
    title: The only fitting cluster is still being evicted from
    zh_title: 唯一合适的集群仍在驱逐过程中
    category: propagation
    match:
      - 'clusters are available:.*cluster\(s\) is in the process of eviction'
    cause: >-
      A cluster listed in the binding's `gracefulEvictionTasks` cannot be chosen again until that task ends, and no other
      cluster fits the placement.
    zh: 仍在 `gracefulEvictionTasks` 中的集群不能被再次选中，而又没有其他合适的集群。
    fix:
      - text: Read the tasks and their reason.
        zh: 查看驱逐任务及其原因。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: Add another cluster to the placement, or wait for the grace period (10 minutes by default).
        zh: 在 placement 中加入其他集群，或等待宽限期（默认 10 分钟）结束。
        where: karmada
        risk: change
      - text: 'With `purgeMode: Never`, end the task by setting its `suppressDeletion` to false.'
        zh: '使用 `purgeMode: Never` 时，把任务的 `suppressDeletion` 设为 false 即可结束它。'
        warning: The copy in the old cluster is deleted.
        zh_warning: 原集群中的副本会被删除。
        where: karmada
        risk: loss
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` no longer shows the task under
          `gracefulEvictionTasks`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `gracefulEvictionTasks` 中不再有该任务。'
      - text: A task that never cleared after failed scheduling is a bug, fixed in v1.11.8, v1.12.5 and v1.13.1.
        zh: 调度失败后任务一直不清除是一个缺陷，已在 v1.11.8、v1.12.5、v1.13.1 修复。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.11.8 <1.12'}}, {version: {karmada: '>=1.12.5 <1.13'}}, {version: {karmada: '>=1.13.1'}}]
    ask:
      - karmada-policy-yaml
      - karmada-version
    references:
      - https://karmada.io/docs/userguide/failover/application-failover
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.13.md
    examples:
      fires:
        - text: '0/1 clusters are available: 1 cluster(s) is in the process of eviction.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/clustereviction/cluster_eviction.go
      misses:
        - text: Evict from cluster member1 succeed.
          repo: karmada-io/karmada

  - id: karmada-workload-affinity-unmet
    title: Workload affinity or anti-affinity rules out every cluster
    zh_title: 负载亲和或反亲和规则排除了所有集群
    category: propagation
    match:
      - 'clusters are available:.*(?:cluster already has workload with the same anti-affinity group|ResourceBinding with the same affinity group does not target this cluster)'
    cause: >-
      `workloadAffinity` is a hard rule: anti-affinity needs a cluster with no other workload of the group, and affinity
      needs one where the group already runs.
    zh: '`workloadAffinity` 是硬性约束，当前没有满足亲和或反亲和要求的集群。'
    fix:
      - text: See where the group's workloads are.
        zh: 查看同组负载所在的集群。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: Widen the placement, or change the workload's group label.
        zh: 放宽 placement，或修改负载的分组标签。
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: '0/2 clusters are available: 2 cluster already has workload with the same anti-affinity group.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/workloadantiaffinity/workload_anti_affinity.go
      misses:
        - text: '0/2 nodes are available: 2 node(s) didn''t match pod anti-affinity rules.'
          repo: karmada-io/karmada
