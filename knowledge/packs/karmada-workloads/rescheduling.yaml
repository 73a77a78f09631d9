patterns:
  - id: karmada-backup-group-not-used
    title: The next group of `clusterAffinities` is tried only when scheduling fails
    zh_title: 只有调度失败时才会尝试 `clusterAffinities` 的下一个分组
    category: scheduling
    match:
      - all:
          - 'clusterAffinities|affinity groups?'
          - says: '(?:insufficient|not enough|no (?:more )?resources|out of resources|\bfull\b|pending).{0,100}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,3}(?:second|next|backup|other)|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,4}(?:second|next|backup) (?:\w+ )?(?:cluster|group).{0,80}(?:insufficient|not enough|pending)|资源不足.{0,20}(?:不|没|未|无法).{0,6}(?:调度|切换)'
      - all:
          - says: 'cluster ?Affinities|affinity groups?'
          - says: '(?:only|always|still) (?:\w+ ){0,2}(?:on|in|to) the (?:first|primary)|前面.{0,4}集群|只.{0,4}第一[个组]'
          - says: '(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) have enough|insufficient|not enough|runs? out of|no resources|\bpending\b|资源不[足够]'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-pending-replicas-not-moved
    cause: >-
      The scheduler moves to the next affinity group only if the current one cannot be scheduled. With `Duplicated`,
      which is the default, or static weights it does not check free resources, so the first group always fits and the
      pods stay Pending there.
    zh: 只有当前分组调度失败才会尝试下一组。Duplicated（默认）和静态权重不检查剩余资源，请改用 Divided 加动态权重或 Aggregated，并部署 estimator。
    fix:
      - text: >-
          Set `replicaSchedulingType: Divided` with `dynamicWeight: AvailableReplicas` or `Aggregated`, and give the
          containers resource requests.
        zh: '设置 `replicaSchedulingType: Divided` 并配合 `dynamicWeight: AvailableReplicas` 或 `Aggregated`，同时为容器设置资源 requests。'
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: >-
          Deploy karmada-scheduler-estimator, which looks at single nodes, so that cordoned or fragmented nodes do not
          count as free.
        zh: 部署按单个节点估算的 karmada-scheduler-estimator，这样被 cordon 或资源碎片化的节点就不会被算作空闲。
        where: host
        risk: change
      - text: To fill one group and spill only the rest into the next, use `overflowAffinities` (v1.18 or later).
        zh: 若想先填满一个分组、只把剩余副本放到下一组，请使用 `overflowAffinities`（v1.18 及以上）。
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/issues/4569
      - https://github.com/karmada-io/karmada/issues/5997
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/issues/4694
    examples:
      fires:
        - text: With clusterAffinities, the first group has insufficient resources, but the workload does not go to the backup group.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 'Pods are only scheduled on the first cluster in clusterAffinities even when the cluster doesn''t have enough resources.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: With clusterAffinities, the workload goes to the backup group.
          repo: karmada-io/karmada

  - id: karmada-scheduler-overcommits
    title: Workloads that arrive together are given the same free resources
    zh_title: 同时到达的负载被分配了同一份空闲资源
    category: scheduling
    match:
      - all:
          - says: 'concurren|simultaneous|at the same time|in a burst|并发|同时'
          - 'AvailableReplicas|Aggregated'
          - '\bpending\b|over-?commit|overload|超卖|超分'
          - says: 'schedul|调度'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The scheduler reads free resources from each cluster's last status or its estimator, and does not reserve what
      it has just assigned. Workloads that are created concurrently all see the same room, and the surplus pods stay
      Pending.
    zh: 调度器不会预留刚分配的资源，并发创建的负载会看到同一份空闲资源。可部署 descheduler，或在新版本开启 SchedulingOvercommitProtection。
    fix:
      - text: >-
          Run karmada-descheduler with estimators, which moves the replicas that stay unschedulable, or submit in
          smaller batches.
        zh: 部署 karmada-descheduler 和 estimator 来迁移一直无法调度的副本，或者分小批提交。
        where: host
        risk: change
      - text: >-
          From v1.18, enable the alpha feature gate `SchedulingOvercommitProtection` on karmada-scheduler and each
          estimator.
        zh: v1.18 起，可为 karmada-scheduler 和每个 estimator 开启 alpha 特性 `SchedulingOvercommitProtection`。
        where: host
        risk: change
    ask:
      - karmada-version
      - logs:karmada-scheduler
    references:
      - https://github.com/karmada-io/karmada/issues/1385
      - https://karmada.io/docs/userguide/scheduling/scheduling-overcommit-protection
    examples:
      fires:
        - text: 'I create 20 Deployments concurrently with dynamicWeight: AvailableReplicas. Too many are scheduled to one member and stay Pending.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I create 20 Deployments concurrently and all are scheduled.
          repo: karmada-io/karmada
