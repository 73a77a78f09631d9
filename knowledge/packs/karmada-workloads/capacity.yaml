patterns:
  - id: karmada-strategy-ignores-capacity
    title: This replica strategy does not look at free resources
    zh_title: 这种副本调度策略不考虑剩余资源
    category: scheduling
    match:
      - says: '(?:schedul|dispatch|propagat|land|assign)\w*[^.]{0,80}(?:(?:even|although|though)[^.]{0,40}(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) have (?:enough|sufficient)|insufficient|not enough|no (?:free )?resources|is full)|clusters? (?:with|that lacks?) (?:insufficient|sufficient resources))|resources? (?:is |are )?not (?:taken into|considered)|resource[ -]models?\b.{0,40}(?:no effect|ignored|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|take))|资源不[足够]的集群'
      - all:
          - says: 'resource[ -]models?\b|资源模型'
          - '^staticWeightList:'
          - {pattern: karmada-placement-unexpected}
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'dynamicWeight|Aggregated|estimator|multi-?component|clusters are available|are not enough to schedule|nodes are available'
      - {pattern: karmada-backup-group-not-used}
      - {pattern: karmada-pending-replicas-not-moved}
    cause: >-
      Free resources, and the cluster resource models, count only when replicas are `Divided` by `dynamicWeight:
      AvailableReplicas` or `Aggregated`. `Duplicated`, which is the default, and static weights place replicas
      whether or not they fit.
    zh: '只有 `Divided` 配合动态权重或 `Aggregated` 才会考虑剩余资源和资源模型；默认的 `Duplicated` 和静态权重不会。'
    fix:
      - text: >-
          Set `replicaSchedulingType: Divided`, `replicaDivisionPreference: Weighted` and
          `weightPreference.dynamicWeight: AvailableReplicas`, and give the containers resource requests.
        zh: '设置 `replicaSchedulingType: Divided`、`replicaDivisionPreference: Weighted` 和 `weightPreference.dynamicWeight: AvailableReplicas`，并为容器设置资源 requests。'
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: >-
          For a custom resource, its `replicaResource` script must return the requests too. To account for single
          nodes, deploy karmada-scheduler-estimator.
        zh: 自定义资源的 `replicaResource` 脚本还必须返回 requests。如需精确到单个节点，请部署 karmada-scheduler-estimator。
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - logs:karmada-scheduler
    references:
      - https://github.com/karmada-io/karmada/issues/4694
      - https://github.com/karmada-io/karmada/issues/4700
      - https://karmada.io/docs/userguide/scheduling/cluster-resources
    examples:
      fires:
        - text: 'The pod is scheduled on member3 even though it doesn''t have enough resources.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The pod is scheduled on member3, which has enough resources.'
          repo: karmada-io/karmada

  - id: karmada-estimator-ignores-quota
    title: The estimate ignores the member's ResourceQuota
    zh_title: 估算时没有考虑成员集群的 ResourceQuota
    category: scheduling
    match:
      - all:
          - says: 'resource ?quota'
          - says: 'estimator|ResourceQuotaEstimate'
          - says: 'still (?:\w+ )?schedul|ignor|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:consider|respect|account|work)|(?:不|没|未|无法).{0,2}(?:考虑|生效)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: 'Federated ?Resource ?Quota'
    explains:
      - karmada-strategy-ignores-capacity
    cause: >-
      Only karmada-scheduler-estimator reads a member's ResourceQuotas, and only with the `ResourceQuotaEstimate`
      feature gate. Two known bugs also made it pass a cluster whose quota is used up.
    zh: '只有开启 `ResourceQuotaEstimate` 的 estimator 才会考虑成员集群的 ResourceQuota；相关缺陷在 v1.10.1 和 v1.14.10、v1.15.6、v1.16.3 修复。'
    fix:
      - text: >-
          Give each estimator `--feature-gates=ResourceQuotaEstimate=true`, and divide by dynamic weight or
          `Aggregated`.
        zh: 为每个 estimator 设置 `--feature-gates=ResourceQuotaEstimate=true`，并使用动态权重或 `Aggregated` 拆分副本。
        where: host
        risk: change
      - text: >-
          Upgrade. An exhausted quota was treated as an error before v1.9.3 and v1.10.1, and a missing namespace in
          the request is fixed in v1.14.10, v1.15.6 and v1.16.3.
        zh: 升级 Karmada。v1.9.3、v1.10.1 之前，配额耗尽会被当作错误处理；请求中缺少命名空间的问题已在 v1.14.10、v1.15.6、v1.16.3 修复。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.14.10 <1.15'}}, {version: {karmada: '>=1.15.6 <1.16'}}, {version: {karmada: '>=1.16.3'}}]
    ask:
      - karmada-version
      - karmada-policy-yaml
      - logs:karmada-scheduler
    references:
      - https://github.com/karmada-io/karmada/issues/5011
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.10.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.16.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/features/features.go
    examples:
      fires:
        - text: 'With the estimator and its resourcequota plugin, Karmada would still schedule applications to a full namespace.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The estimator reads the ResourceQuota.'
          repo: karmada-io/karmada

  - id: karmada-multi-component-scheduling-bugs
    title: Scheduling of multi-component workloads has known bugs in this release
    zh_title: 该版本的多组件负载调度存在已知缺陷
    category: bug
    confidence: possible
    bug: {introduced: v1.15.0, fixed: [v1.16.6, v1.17.3, v1.18.0]}
    match:
      - all:
          - 'multi-?components?\b|MultiplePodTemplatesScheduling'
          - says: '(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:re-?schedul|fail(?:ed)?[ -]?over|migrat)|insufficient resources|lack sufficient'
    needs:
      - {fact: {product: karmada}}
    unless:
      - all:
          - {version: {karmada: '>=1.16.2'}}
          - none: [{says: 'insufficient resources|lack sufficient'}]
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    explains:
      - karmada-failover-not-enabled
      - karmada-strategy-ignores-capacity
    cause: >-
      A workload with several pod templates, such as a FlinkDeployment, has `spec.components` and no `spec.replicas`
      in its binding. The scheduler therefore did not reschedule it after a cluster failover, and did not check that
      the chosen cluster had room.
    zh: '多组件负载的 binding 没有 `spec.replicas`，导致故障迁移后不重新调度（v1.16.2 修复）以及不检查资源是否充足（v1.16.6、v1.17.3 修复）。'
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-binding
      - logs:karmada-scheduler
    references:
      - https://github.com/karmada-io/karmada/issues/7550
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.16.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.17.md
    examples:
      fires:
        - text: 'With MultiplePodTemplatesScheduling, my FlinkDeployment is not rescheduled after the cluster fails.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'With MultiplePodTemplatesScheduling, my FlinkDeployment is rescheduled.'
          repo: karmada-io/karmada

  - id: karmada-resource-model-invalid
    title: The cluster's `resourceModels` are invalid
    zh_title: 集群的 `resourceModels` 不合法
    category: config
    match:
      - 'Unsupported value: "[^"]+": supported values: "cpu", "ephemeral-storage", "memory", "storage"'
      - 'spec\.resourceModels\S*: (?:Invalid|Unsupported) value'
      - 'Model intervals for resources must be contiguous|value of each resource in the (?:first|last) model should be'
    needs:
      - {fact: {product: karmada}}
    explains:
      - manifest-invalid
    cause: >-
      Before v1.8 a resource model takes only `cpu`, `memory`, `storage` and `ephemeral-storage`, so no GPU. In any
      release, every grade must list the same resources, in ranges that join up from 0 to the largest int64.
    zh: 'v1.8 之前资源模型不支持 GPU 等扩展资源；各等级必须包含相同的资源，区间要从 0 连续到 int64 最大值。精确调度 GPU 请使用 estimator。'
    fix:
      - text: Make each `min` the `max` of the grade before, begin at 0, and end at `9223372036854775807`.
        zh: 每个等级的 `min` 必须等于上一等级的 `max`，从 0 开始，到 `9223372036854775807` 结束。
        where: karmada
        risk: change
      - text: >-
          For GPUs, upgrade to v1.8 or later. A model is a rough estimate, so karmada-scheduler-estimator suits them
          better.
        zh: 如需支持 GPU，请升级到 v1.8 或更高版本。资源模型只是粗略估算，GPU 更适合使用 karmada-scheduler-estimator。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.8'}}]
    references:
      - https://github.com/karmada-io/karmada/issues/4050
      - https://github.com/karmada-io/karmada/blob/master/pkg/apis/cluster/validation/validation.go
    examples:
      fires:
        - text: 'Unsupported value: "nvidia.com/gpu": supported values: "cpu", "ephemeral-storage", "memory", "storage"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/4050
      misses:
        - text: 'name: nvidia.com/gpu'
          repo: karmada-io/karmada
