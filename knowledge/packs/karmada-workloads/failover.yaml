patterns:
  - id: karmada-failover-not-enabled
    title: Cluster failover is not switched on, or has not begun yet
    zh_title: 集群故障迁移没有开启，或者还没有开始
    category: config
    match:
      - says: '(?:fail[ -]?over).{0,40}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:work|happen|trigger|occur|start|effect)|no effect)|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:perform|trigger|do) (?:a |the |cluster )?fail[ -]?over|(?:故障(?:迁移|转移)|failover).{0,10}(?:(?:不|没|未|无法)有?(?:生效|触发|发生|起作用))'
      - says: '(?:not ?ready|ready ?[=:] ?false|(?:cluster|member\w*|server|it)s? (?:\w+ ){0,2}down\b|offline|unreachable|disconnect|shut ?down|stopped|unhealthy|cut the network).{0,160}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:mov|migrat|evict|re-?schedul|re-?deploy|transfer|fail(?:ed)?[ -]?over)|(?:宕机|故障|失联|关机|断网|不可用|not ?ready).{0,50}(?:不|没|未|无法).{0,6}(?:迁移|转移|驱逐|重新?调度)'
      - says: 'NoExecute`? taint.{0,20}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get |being )?(?:added|applied|set)|no `?NoExecute`? taint|(?:不|没|未|无法).{0,8}NoExecute'
      - says: '(?:cluster|member\d*)\b[^.]{0,30}(?:not ?ready|\bdown\b|offline|unreachable)[^.]{0,60}(?:deployment|replicas|workloads?|binding) (?:is |are )?(?:still (?:scheduled|assigned|bound)|stays?|remains?) (?:to|on|in)\b|(?:集群|member\d?) ?(?:挂了|挂掉|停掉|停机|离线|下线).{0,40}(?:不|没|未|无法).{0,6}(?:迁移|转移|驱逐|重新?调度)'
      - says: 'NoExecute.{0,100}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get |being )?(?:evict|migrat|mov)|(?:不|没|未|无法).{0,4}(?:驱逐|迁移))'
      - says: '(?:cluster|member\w*)\b[^.]{0,20}\bunknown?\b[^.]{0,50}(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:to )?(?:trigger|re-?schedul|migrat|evict)'
    needs:
      - {fact: {product: karmada}}
      - any:
          - {signal: row, where: {mode: 'Push|Pull', ready: 'False|Unknown'}}
          - says: 'cluster|member|集群'
    unless:
      - {pattern: karmada-no-automatic-rebalance}
      - says: 'application[ -](?:level )?fail|应用级?故障|MultiplePodTemplate'
      - {pattern: karmada-application-failover-idle}
      - {pattern: karmada-no-schedule-does-not-evict}
      - 'insufficient available cluster'
    cause: >-
      Workloads leave a failed cluster only when it has a `NoExecute` taint and eviction is enabled. The `Failover` feature
      gate is off by default (it was on from v1.4 until v1.9.10, v1.10.8 and v1.11.4). Since v1.14 that taint is no longer added automatically, and
      eviction has its own flag.
    zh: 只有集群带有 `NoExecute` 污点且开启了驱逐，负载才会迁出故障集群。`Failover` 特性默认关闭；v1.14 起该污点不再自动添加，驱逐也有单独的开关。
    fix:
      - text: Give karmada-controller-manager `--feature-gates=Failover=true`.
        zh: 为 karmada-controller-manager 设置 `--feature-gates=Failover=true`。
        command: '{{kubectl_host}} edit {{workload:karmada-controller-manager}} -n {{karmada_namespace}}'
        warning: A member that merely loses its link to the control plane will be evicted too.
        zh_warning: 即使成员集群只是与控制面断连，其上的负载也会被驱逐。
        risk: outage
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` reports a
          successful rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` 显示滚动更新成功。'
        tried: Failover=true|(?:(?:\bI|\bwe|already|have) (?:enabled|turned on)|已经?(?:开启|启用)了?) ?(?:the )?`?Failover
      - text: >-
          From v1.14 the gate alone is not enough: karmada-controller-manager also needs
          `--enable-no-execute-taint-eviction=true`.
        zh: v1.14 起只开启特性开关还不够，karmada-controller-manager 还需要 `--enable-no-execute-taint-eviction=true`。
        warning: Workloads leave every cluster that has a `NoExecute` taint which they do not tolerate.
        zh_warning: 凡是带有 `NoExecute` 污点的集群，其上不容忍该污点的负载都会被迁出。
        where: host
        risk: outage
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` reports a
          successful rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` 显示滚动更新成功。'
        when:
          - none: [{version: {karmada: '<1.14'}}]
        tried: enable-no-execute-taint-eviction=true
      - text: From v1.14, start karmada-webhook with `--allow-no-execute-taint-policy=true`.
        zh: v1.14 起，为 karmada-webhook 设置 `--allow-no-execute-taint-policy=true`。
        command: '{{kubectl_host}} edit {{workload:karmada-webhook}} -n {{karmada_namespace}}'
        risk: change
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-webhook}} -n {{karmada_namespace}}` reports a successful
          rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-webhook}} -n {{karmada_namespace}}` 显示滚动更新成功。'
        when:
          - none: [{version: {karmada: '<1.14'}}]
        tried: allow-no-execute-taint-policy=true
      - text: From v1.14, create a ClusterTaintPolicy that adds a `NoExecute` taint while Ready is False or Unknown.
        zh: v1.14 起，创建 ClusterTaintPolicy，在 Ready 为 False 或 Unknown 时添加 `NoExecute` 污点。
        warning: A member that is not ready now is evicted at once, unless the workload tolerates the taint.
        zh_warning: 当前未就绪的成员集群会立即被驱逐，除非负载容忍该污点。
        where: karmada
        risk: outage
        confirm: '`{{kubectl_karmada}} describe cluster {{member}}` shows the taint on the failed member.'
        zh_confirm: '`{{kubectl_karmada}} describe cluster {{member}}` 显示故障集群带有该污点。'
        when:
          - none: [{version: {karmada: '<1.14'}}]
      - text: >-
          Allow for the delays: `tolerationSeconds` in `clusterTolerations`, 5 minutes by default up to v1.14, and
          before v1.14 another 5 for `--failover-eviction-timeout`. The placement must also allow another healthy
          cluster.
        zh: 留出等待时间：`clusterTolerations` 中的 `tolerationSeconds`（v1.14 及之前默认 5 分钟），v1.14 之前还有 `--failover-eviction-timeout` 的 5 分钟。placement 中还必须有其他健康的集群。
        where: karmada
        risk: none
    verify:
      text: The failed member should be gone from `spec.clusters` of the binding.
      zh: binding 的 `spec.clusters` 中不应再有故障集群。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
      risk: none
    ask:
      - karmada-controller-flags
      - karmada-placement-clusters
      - karmada-policy-yaml
      - karmada-binding
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/failover/cluster-failover
      - https://karmada.io/docs/userguide/failover/cluster-taint-management
      - https://github.com/karmada-io/karmada/issues/6925
      - https://github.com/karmada-io/karmada/issues/6951
      - https://github.com/karmada-io/karmada/issues/744
      - https://github.com/karmada-io/karmada/issues/2096
    examples:
      fires:
        - text: The member cluster is NotReady, but its pods are never migrated.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: The NoExecute taint is not added to my unreachable cluster.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: I added a NoExecute taint to the cluster, but the workload is not evicted.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The member cluster was NotReady and its pods were migrated.
          repo: karmada-io/karmada

  - id: karmada-application-failover-idle
    title: A condition for application failover is not met
    zh_title: 应用故障迁移的某个条件没有满足
    category: config
    match:
      - says: 'application[ -](?:level )?fail[ -]?over.{0,80}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:work|trigger|happen|migrat|evict|re-?schedul)|no effect|nothing (?:is |was )?(?:migrat|happen|mov))|应用级?别?的?故障(?:迁移|转移).{0,30}(?:不|没|未|无法)有?.{0,2}(?:生效|触发|迁移)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-binding-not-scheduled}
      - 'gracefulEvictionTasks'
      - says: 'second time|again|\bback\b|再次|第二次'
    cause: >-
      An application is moved only if its policy has `propagateDeps: true`, its kind has an `InterpretHealth` rule, and
      the binding reports it `Unhealthy` (not `Unknown`) for all of `tolerationSeconds`, 300 by default. Another cluster
      must also fit the placement.
    zh: '应用故障迁移要求：`propagateDeps: true`、该类型有健康解释规则、持续 Unhealthy 超过 `tolerationSeconds`（默认 300 秒），且有其他可用集群。'
    fix:
      - text: >-
          Read `health` under the binding's `aggregatedStatus`. A custom kind without a `healthInterpretation` script is
          never seen as unhealthy.
        zh: 查看 binding 的 `aggregatedStatus` 中的 `health`。没有 `healthInterpretation` 脚本的自定义类型永远不会被判定为不健康。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: >-
          Set `propagateDeps: true`, lower `decisionConditions.tolerationSeconds`, and leave a spare cluster in the
          placement.
        zh: '设置 `propagateDeps: true`，调小 `decisionConditions.tolerationSeconds`，并在 placement 中留出备用集群。'
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/failover/application-failover
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/applicationfailover/rb_application_failover_controller.go
    examples:
      fires:
        - text: Application failover is not triggered, although the pods are unhealthy.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: Application failover moved the unhealthy pods.
          repo: karmada-io/karmada

  - id: karmada-failover-needs-spare-clusters
    title: Early releases fail over only to as many spare clusters as have failed
    zh_title: 早期版本要求备用集群数不少于故障集群数
    category: propagation
    match:
      - 'ignore reschedule binding(?:\(\S+\))? as insufficient available cluster'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The scheduler of early releases replaces each failed cluster with a ready one that is not yet in the binding. With
      too few spare clusters it does nothing.
    zh: 早期版本要求每个故障集群都有一个未被使用的备用集群，否则不迁移。请增加备用集群或升级。
    fix:
      - text: >-
          Leave a spare cluster in the placement, for example with `maxGroups` in `spreadConstraints`, or upgrade
          Karmada.
        zh: 在 placement 中留出备用集群，例如使用 `spreadConstraints` 的 `maxGroups`；或者升级 Karmada。
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/v0.7.0/pkg/scheduler/scheduler.go
    examples:
      fires:
        - text: ignore reschedule binding(default/web-deployment) as insufficient available cluster
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/v0.7.0/pkg/scheduler/scheduler.go
      misses:
        - text: binding(default/web-deployment) has 1 failure clusters, and got 1 candidates
          repo: karmada-io/karmada
