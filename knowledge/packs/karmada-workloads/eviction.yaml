patterns:
  - id: karmada-old-copy-runs-after-failover
    title: The old copy runs until its cluster is reachable and its Work is deleted
    zh_title: 旧副本会一直运行，直到其集群恢复且 Work 被删除
    category: propagation
    match:
      - says: '(?:recover\w*|comes? back|came back|reconnect\w*|restored).{0,100}(?:dangling|(?:pods|replicas) (?:is |are )?(?:greater|more) than|(?:old|original|previous) (?:pods?|replicas|deployment|workload)s? (?:\w+ ){0,2}(?:still|remain)|(?:runs?|running) (?:in|on) both|both clusters (?:now )?(?:have|run))'
      - says: '恢复.{0,40}(?:(?:原来|旧)的 ?(?:pod|副本|应用).{0,4}(?:还在|依旧|仍)|两个集群上?都有|(?:pod|副本)(?:数量?|总数).{0,6}(?:多于|超过|变多))'
    needs:
      - {fact: {product: karmada}}
      - says: 'fail[ -]?over|faulty|re-?scheduled|migrat|evict|故障|迁移'
    explains:
      - karmada-no-automatic-rebalance
      - karmada-failover-not-enabled
    cause: >-
      Karmada cannot delete anything in a cluster that it cannot reach, so the old pods run on beside their
      replacements. They go after the cluster is ready again, once the graceful eviction task has ended and the
      deletion of the Work is retried, which can take minutes. The replacements stay where they are.
    zh: '集群失联期间 Karmada 无法删除旧副本。集群恢复后，要等优雅驱逐结束（默认最长 10 分钟）并重试删除 Work，旧副本才会消失；新副本不会迁回。'
    fix:
      - text: >-
          Wait until the new copy is healthy, or for `--graceful-eviction-timeout` (10 minutes), and check that
          `gracefulEvictionTasks` is empty.
        zh: 等待新副本变为健康，或等到 `--graceful-eviction-timeout`（10 分钟）超时，然后确认 `gracefulEvictionTasks` 为空。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: >-
          If the old Work is still there, see whether it has a `deletionTimestamp`. Do not remove its finalizer, or
          the copy is left for good.
        zh: 如果旧的 Work 还在，查看它是否有 `deletionTimestamp`。不要去掉它的 finalizer，否则旧副本会永久残留。
        command: '{{kubectl_karmada}} get works -n karmada-es-{{member}} -o yaml'
        risk: none
    ask:
      - karmada-placement-clusters
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/3167
      - https://github.com/karmada-io/karmada/issues/2769
      - https://github.com/karmada-io/karmada/issues/5071
      - https://github.com/karmada-io/karmada/issues/5752
      - https://karmada.io/docs/userguide/failover/failover-analysis
    examples:
      fires:
        - text: 'After the faulty cluster recovers, the number of scheduled pods is greater than expected'
          repo: karmada-io/karmada
          source: written for this pattern
        - text: '故障迁移后 cluster1 又恢复了，发现原来的pod还在运行'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'After the faulty cluster recovers, the replicas do not move back.'
          repo: karmada-io/karmada

  - id: karmada-old-replicas-linger
    title: The old replicas may be waiting for graceful eviction
    zh_title: 旧副本可能在等待优雅驱逐
    category: propagation
    confidence: possible
    match:
      - all:
          - '^graceful ?Eviction ?Tasks:'
          - says: 'still|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:delet|remov)|还在|仍|(?:不|没|未|无法).{0,3}删'
    cause: >-
      After an eviction the old copy is kept until the new one is healthy, or for `--graceful-eviction-timeout` (10 minutes).
      It cannot be removed while its cluster is unreachable.
    zh: 优雅驱逐会保留旧副本，直到新副本健康或超时（默认 10 分钟）；集群不可达时也无法删除。
    fix:
      - text: >-
          Check `health` under the binding's `aggregatedStatus`. A custom resource needs a `healthInterpretation` script.
        zh: 查看 binding 的 `aggregatedStatus` 中的 `health`。自定义资源需要 `healthInterpretation` 脚本。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
    ask:
      - karmada-binding
      - karmada-policy-yaml
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/failover/failover-analysis
    examples:
      fires:
        - text: |-
            The old pods are still running.
            ```
            gracefulEvictionTasks:
            - fromCluster: member1
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The old pods are still running.
          repo: karmada-io/karmada

  - id: karmada-failover-removed-resources
    title: Failover evicted resources from a cluster that was briefly unreachable
    zh_title: 故障迁移驱逐了短暂失联集群上的资源
    category: propagation
    confidence: possible
    match:
      - says: '(?:not ?ready|unreachable|disconnect\w*|network (?:\w+ )?(?:partition|outage|interrupt\w*|failure)).{0,140}(?:resources?|workloads?|deployments?|configmaps?|secrets?|services?) .{0,40}(?:were|was|are|is|got|get) (?:all |unexpectedly )?(?:deleted|removed|wiped)|(?:失联|断网|网络(?:中断|抖动|异常)|not ?ready).{0,50}(?:资源|负载|应用).{0,12}被(?:删|清)'
      - all:
          - says: '(?:recover\w*|reconnect\w*|goes up|comes? (?:back|up)|back (?:up|online)).{0,120}(?:(?:be|were|was|are|got) (?:all )?(?:deleted|lost|removed)|deletes? all)|(?:deleted|lost|removed) (?:when|after) (?:\w+ ){0,3}(?:recover|reconnect)|恢复.{0,20}(?:资源|负载|应用).{0,8}被(?:删|清)'
          - says: 'disconnect|network|\bdown\b|not ?ready|unreachable|unknown|offline|失联|断网|宕机'
          - none:
              - says: '(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:deleted|removed)|\betcd\b'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {version: {karmada: '>=1.14'}}
      - {pattern: karmada-failover-not-enabled}
    settled_by:
      - {version: {karmada: '>=1.4 <1.9.10'}}
      - {version: {karmada: '>=1.10 <1.10.8'}}
      - {version: {karmada: '>=1.11 <1.11.4'}}
      - 'Failover=true|EvictWorkloadFromCluster|NoExecute'
    explains:
      - karmada-member-not-ready
    cause: >-
      From v1.4 until v1.9.10, v1.10.8 and v1.11.4, `Failover` is on by default. A cluster that stays not ready gets a
      `NoExecute` taint and is dropped from the bindings, even when no other cluster fits, so its resources are
      deleted once it is reachable again.
    zh: v1.4 至 v1.11 默认开启 `Failover`，集群失联较久会被驱逐，恢复后其上的资源会被删除。可关闭该特性或延长容忍时间。
    fix:
      - text: Look for eviction events on the bindings.
        zh: 查看 binding 上是否有驱逐事件。
        command: '{{kubectl_karmada}} describe resourcebindings -n {{namespace}}'
        risk: none
      - text: >-
          Set `--feature-gates=Failover=false` on karmada-controller-manager, which is the default from v1.12, or tolerate
          the `not-ready` and `unreachable` taints without `tolerationSeconds`.
        zh: 为 karmada-controller-manager 设置 `--feature-gates=Failover=false`（v1.12 起的默认值），或者容忍 `not-ready` 和 `unreachable` 污点且不设置 `tolerationSeconds`。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-controller-flags
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/5150
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.12.md
      - https://github.com/karmada-io/karmada/issues/5375
      - https://github.com/karmada-io/karmada/issues/5803
      - https://github.com/karmada-io/karmada/issues/5406
      - https://github.com/karmada-io/karmada/issues/2364
    examples:
      fires:
        - text: The cluster was unreachable for an hour, and afterwards our ConfigMaps on it were deleted.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 'In pull mode, after a member cluster''s karmada-agent goes down and goes up, the resources be deleted.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The cluster was unreachable for an hour and nothing changed.
          repo: karmada-io/karmada

  - id: karmada-application-failover-same-cluster
    title: Application failover can pick the cluster that it has just left
    zh_title: 应用故障迁移可能再次选中刚离开的集群
    category: bug
    match:
      - all:
          - says: 'application[ -](?:level )?fail[ -]?over|purgeMode|应用级?别?故障'
          - says: '(?:re-?)?schedul\w* (?:\w+ ){0,3}(?:in|to|on) the same (?:\w+ )?cluster|back (?:to|in|on) the (?:same|original|unhealthy|failed) (?:cluster|member)|(?:又|还是|仍然?)被?调度[回到]了?(?:原来?|同一)'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-application-failover-idle
    cause: >-
      The scheduler avoids a cluster only while it is in the binding's `gracefulEvictionTasks`. Before v1.12,
      `purgeMode: Immediately` made no such task, and a very short `gracePeriodSeconds` can end one before the
      scheduler has run. The failed cluster is then chosen again.
    zh: '调度器只会避开 `gracefulEvictionTasks` 中的集群。v1.12 之前 `purgeMode: Immediately` 不会生成该任务，应用可能被调度回原集群。请升级或改用优雅驱逐。'
    fix:
      - text: 'Use `purgeMode: Graciously` (`Gracefully` from v1.15) with a longer `gracePeriodSeconds`.'
        zh: '使用 `purgeMode: Graciously`（v1.15 起为 `Gracefully`），并调大 `gracePeriodSeconds`。'
        where: karmada
        risk: change
      - text: 'To keep `purgeMode: Immediately`, upgrade to v1.12 or later.'
        zh: '若要继续使用 `purgeMode: Immediately`，请升级到 v1.12 或更高版本。'
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.12'}}]
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/4208
      - https://github.com/karmada-io/karmada/pull/4215
      - https://github.com/karmada-io/karmada/pull/5881
    examples:
      fires:
        - text: 'With application failover, Karmada tries to re-schedule the pods in the same cluster.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'With application failover, Karmada schedules the pods to the other cluster.'
          repo: karmada-io/karmada

  - id: karmada-failover-takes-minutes
    title: Failover waits out several delays in turn
    zh_title: 故障迁移要依次经过多段等待
    category: config
    match:
      - says: 'fail[ -]?over[^.]{0,30}(?:takes?|took|needs?) [^.]{0,20}(?:too long|so long|\d+ ?min)|fail[ -]?over (?:is )?(?:too |very |so )?slow|(?:shorten|reduce|speed up) (?:the )?fail[ -]?over|故障(?:迁移|转移).{0,12}(?:太慢|很慢|太长|太久|\d+ ?分钟)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: 'application[ -](?:level )?fail|应用级'
      - {pattern: karmada-no-automatic-rebalance}
    explains:
      - karmada-failover-not-enabled
    cause: >-
      The cluster must first be judged not ready. Before v1.14 it gets its `NoExecute` taint only after karmada-controller-manager's `--failover-eviction-timeout`, 5 minutes. Then the policy's toleration runs, for which karmada-webhook fills in
      300 seconds up to v1.14. Policies that were created then keep that value.
    zh: '故障迁移要依次等待集群判定失败、`--failover-eviction-timeout`（v1.14 之前，默认 5 分钟）和 `tolerationSeconds`（默认 300 秒）。可调小这些值。'
    fix:
      - text: >-
          Give the policy `clusterTolerations` with `effect: NoExecute` and a short `tolerationSeconds`, for
          `cluster.karmada.io/not-ready` and `cluster.karmada.io/unreachable`, or for the taint that your
          ClusterTaintPolicy adds.
        zh: '在策略的 `clusterTolerations` 中，为 `cluster.karmada.io/not-ready` 和 `cluster.karmada.io/unreachable`（或 ClusterTaintPolicy 添加的污点）设置 `effect: NoExecute` 和较短的 `tolerationSeconds`。'
        warning: A brief network fault then moves workloads too.
        zh_warning: 之后短暂的网络故障也会触发负载迁移。
        where: karmada
        risk: outage
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the new `tolerationSeconds`.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 中是新的 `tolerationSeconds`。'
      - text: Before v1.14, lower `--failover-eviction-timeout` as well.
        zh: v1.14 之前，还要调小 `--failover-eviction-timeout`。
        command: '{{kubectl_host}} edit {{workload:karmada-controller-manager}} -n {{karmada_namespace}}'
        risk: change
        when:
          - none: [{version: {karmada: '>=1.14'}}]
    ask:
      - karmada-policy-yaml
      - karmada-controller-flags
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/5206
      - https://github.com/karmada-io/karmada/issues/6951
      - https://github.com/karmada-io/karmada/blob/v1.13.0/cmd/webhook/app/options/options.go
    examples:
      fires:
        - text: 'Failover takes about 10 minutes after the member is shut down.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'Failover took a few seconds.'
          repo: karmada-io/karmada

  - id: karmada-eviction-task-never-ends
    title: A graceful eviction task is never removed from the binding
    zh_title: 优雅驱逐任务一直没有从 binding 中移除
    category: bug
    match:
      - says: 'graceful[ -]?Eviction[ -]?Tasks?.{0,70}(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:remov|clear|clean|delet|execut)|stuck|for ?ever|(?:不|没|未|无法).{0,4}(?:清理|清除|删除|移除))'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-old-replicas-linger
    cause: >-
      A task ends when the new copies are healthy, or after `--graceful-eviction-timeout` (10 minutes), counted from
      its `creationTimestamp`. Known bugs left tasks for ever, which also keeps the cluster from being chosen again. A
      task with `suppressDeletion: true` stays by design.
    zh: '驱逐任务在新副本健康或超时（默认 10 分钟）后才会移除。旧版本有任务永不清理的缺陷，请升级到 v1.11.8、v1.12.5、v1.13.1 或更高版本。'
    fix:
      - text: Read the task, and the binding's `Scheduled` condition.
        zh: 查看该任务以及 binding 的 `Scheduled` 条件。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: >-
          Upgrade. Tasks left after a restart of karmada-controller-manager are fixed in v1.5.1, those of resources
          without a status in v1.9, and those of bindings that fail to schedule in v1.11.8, v1.12.5 and v1.13.1.
        zh: 升级 Karmada。karmada-controller-manager 重启后任务残留的问题在 v1.5.1 修复，没有状态的资源在 v1.9 修复，调度失败的 binding 在 v1.11.8、v1.12.5、v1.13.1 修复。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.11.8 <1.12'}}, {version: {karmada: '>=1.12.5 <1.13'}}, {version: {karmada: '>=1.13.1'}}]
      - text: >-
          With `purgeMode: Never`, end the task by setting its `suppressDeletion` to false.
        zh: '使用 `purgeMode: Never` 时，把任务的 `suppressDeletion` 设为 false 即可结束它。'
        warning: The copy in the old cluster is deleted.
        zh_warning: 原集群中的副本会被删除。
        where: karmada
        risk: loss
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` no longer shows the task under
          `gracefulEvictionTasks`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `gracefulEvictionTasks` 中不再有该任务。'
    ask:
      - karmada-version
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/5782
      - https://github.com/karmada-io/karmada/issues/4951
      - https://github.com/karmada-io/karmada/issues/3747
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.9.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.13.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/gracefuleviction/evictiontask.go
    examples:
      fires:
        - text: 'gracefulEvictionTasks is added to rb, but is never automatically removed, even if the cluster is ready'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/5782
        - text: 'graceful eviction tasks in resource binding never cleaned'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/3747
      misses:
        - text: 'The gracefulEvictionTasks entry was removed after ten minutes.'
          repo: karmada-io/karmada
