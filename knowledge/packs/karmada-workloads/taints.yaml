patterns:
  - id: karmada-no-execute-taint-policy-refused
    title: NoExecute taints are not allowed in a ClusterTaintPolicy by default
    zh_title: ClusterTaintPolicy 默认不允许使用 NoExecute 污点
    category: config
    confidence: certain
    match:
      - 'Configuring taint with NoExecute effect is not allowed'
    explains:
      - karmada-failover-not-enabled
    cause: A `NoExecute` taint evicts workloads, so karmada-webhook refuses it until an administrator allows it.
    zh: 需要为 karmada-webhook 设置 `--allow-no-execute-taint-policy=true` 才能配置 NoExecute 污点。
    fix:
      - text: Add `--allow-no-execute-taint-policy=true` to karmada-webhook.
        zh: 为 karmada-webhook 添加 `--allow-no-execute-taint-policy=true`。
        command: '{{kubectl_host}} edit {{workload:karmada-webhook}} -n {{karmada_namespace}}'
        risk: change
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-webhook}} -n {{karmada_namespace}}` reports a successful
          rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-webhook}} -n {{karmada_namespace}}` 显示滚动更新成功。'
      - text: >-
          For the taint to evict, karmada-controller-manager needs `--feature-gates=Failover=true` and `--enable-no-execute-taint-eviction=true`.
        zh: 要让该污点触发驱逐，karmada-controller-manager 还需要 `--feature-gates=Failover=true` 和 `--enable-no-execute-taint-eviction=true`。
        warning: Every workload that does not tolerate the taint then leaves the cluster.
        zh_warning: 之后所有不容忍该污点的负载都会被迁出该集群。
        where: host
        risk: outage
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` reports a
          successful rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` 显示滚动更新成功。'
    references:
      - https://karmada.io/docs/userguide/failover/cluster-taint-management
    examples:
      fires:
        - text: Configuring taint with NoExecute effect is not allowed, this capability must be explicitly enabled by administrators through command-line flags
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/webhook/clustertaintpolicy/validating.go
      misses:
        - text: 'effect: NoExecute'
          repo: karmada-io/karmada

  - id: karmada-no-schedule-does-not-evict
    title: Cordoning or a `NoSchedule` taint does not evict workloads
    zh_title: cordon 或 `NoSchedule` 污点不会驱逐负载
    category: propagation
    match:
      - says: '(?:\bcordon|NoSchedule).{0,100}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get |being )?(?:evict|migrat|moved|removed|drain)|(?:deployment|workload|pod|replica)s? (?:is |are )?still (?:running|there)|(?:不|没|未|无法)有?被?(?:驱逐|迁移))'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'NoExecute'
      - says: '\bnodes?\b|节点|not-?\s?ready|unreachable|\bdown\b|fail[ -]?over|故障|宕机'
    cause: >-
      `karmadactl cordon` and a `NoSchedule` taint only keep new workloads off a cluster. The scheduler skips the taint
      check for a cluster that is already in a binding, and only `NoExecute` evicts.
    zh: cordon 和 `NoSchedule` 污点只阻止新的调度，不会驱逐已有负载。请把该集群移出 placement，或开启故障迁移并使用 `NoExecute` 污点。
    fix:
      - text: Take the cluster out of the policy's placement, for example with `clusterAffinity.exclude`.
        zh: 把该集群移出策略的 placement，例如使用 `clusterAffinity.exclude`。
        warning: The workload is deleted from that cluster.
        zh_warning: 该集群上的负载会被删除。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: >-
          Or add a `NoExecute` taint. karmada-controller-manager then needs `--feature-gates=Failover=true` and, from
          v1.14, `--enable-no-execute-taint-eviction=true`.
        zh: 也可以添加 `NoExecute` 污点。此时 karmada-controller-manager 需要 `--feature-gates=Failover=true`，v1.14 起还需要 `--enable-no-execute-taint-eviction=true`。
        warning: Every workload that does not tolerate the taint then leaves the cluster.
        zh_warning: 之后所有不容忍该污点的负载都会被迁出该集群。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
    ask:
      - karmada-placement-clusters
      - karmada-policy-yaml
    references:
      - https://karmada.io/docs/userguide/failover/cluster-taint-management
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
    examples:
      fires:
        - text: I ran karmadactl cordon member1, but the Deployment is not evicted.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I ran karmadactl cordon member1, and new Deployments avoid it.
          repo: karmada-io/karmada

  - id: karmada-taint-is-tolerated
    title: The policy tolerates the cluster's taint
    zh_title: 策略容忍了该集群的污点
    category: propagation
    match:
      - all:
          - '^clusterTolerations:'
          - any:
              - passage: 'clusterTolerations: (?:(?:- )?(?:key|operator|value|tolerationSeconds): \S+ )*(?:- )?effect: "?NoSchedule'
              - {signal: object, where: {spec.placement.clusterTolerations.effect: NoSchedule}}
              - {signal: object, where: {spec.placement.clusterTolerations: '.', spec.placement.clusterTolerations.tolerationSeconds: '^$'}}
      - all:
          - '^(?:- )?effect: "?NoSchedule'
          - '^tolerationSeconds: 0'
          - 'clusterTolerations'
    needs:
      - says: '(?:taint|NoSchedule|tolerationSeconds).{0,60}(?:no effect|ignored|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:work|effect|evict))|taint.{0,120}(?:still|yet|but)\b.{0,50}(?:scheduled|propagated|received?|gets?|got)\b|(?:污点|taint).{0,30}(?:(?:不|没|未|无法)有?(?:生效|起作用|驱逐)|(?:还是|仍然?).{0,6}(?:调度|分发))'
    unless:
      - 'untolerated taint'
    explains:
      - karmada-no-schedule-does-not-evict
    cause: >-
      An entry in `clusterTolerations` lets the workload onto a cluster with that taint, and does not keep it away.
      `tolerationSeconds` counts only for `NoExecute`: with `NoSchedule` it is ignored, even if 0, and a toleration
      without it holds for ever.
    zh: '`clusterTolerations` 表示容忍该污点，负载仍会被调度过去。`tolerationSeconds` 只对 NoExecute 有效，不设置则永久容忍。要避开该集群请删除这条容忍。'
    fix:
      - text: >-
          Remove the toleration that matches the taint. For eviction after a delay, use `effect: NoExecute` in both,
          with `tolerationSeconds`.
        zh: '删除与该污点匹配的容忍。若要延迟驱逐，请在污点和容忍中都使用 `effect: NoExecute`，并设置 `tolerationSeconds`。'
        warning: If the taint is `NoExecute` and eviction is on, the workload leaves that cluster.
        zh_warning: 如果污点是 `NoExecute` 且已开启驱逐，负载会被迁出该集群。
        where: karmada
        risk: outage
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` no longer shows the old toleration.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 中不再有原来的容忍。'
      - text: >-
          Replicas that are already there stay under `NoSchedule`. Move them by taking the cluster out of the
          placement.
        zh: '`NoSchedule` 不会影响已有的副本。要迁走它们，请把该集群移出 placement。'
        warning: The workload is deleted from that cluster.
        zh_warning: 该集群上的负载会被删除。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
    verify:
      text: '`spec.clusters` of the binding should list the clusters and replicas that you want.'
      zh: binding 的 `spec.clusters` 中应是预期的集群和副本数。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
      risk: none
    ask:
      - karmada-placement-clusters
      - karmada-controller-flags
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/issues/4952
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
      - https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/api/core/v1/types.go
    examples:
      fires:
        - text: |-
            The taint on member1 has no effect.
            ```
            clusterTolerations:
            - effect: NoSchedule
              key: drain
              operator: Exists
              tolerationSeconds: 0
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            The taint on member1 has no effect.
            ```
            clusterTolerations:
            - effect: NoExecute
              key: drain
              tolerationSeconds: 30
            ```
          repo: karmada-io/karmada

  - id: karmada-scale-up-reaches-failed-cluster
    title: New replicas still go to a tainted cluster that already has some
    zh_title: 新副本仍会分配给已有副本的带污点集群
    category: scheduling
    match:
      - says: '(?:new(?:ly added)?|additional|extra) (?:replicas|pods) [^.]{0,40}(?:to|on|in) (?:the |an? )?(?:unhealthy|not[ -]?ready|unreachable|failed|tainted|cordoned) (?:member )?cluster|扩容.{0,24}(?:调度|分配|分发)到了?.{0,4}(?:故障|不健康|异常|not ?ready|cordon)的?.{0,2}集群'
    needs:
      - {fact: {product: karmada}}
      - says: 'scal(?:e|ed|ing)[ -]?(?:up|out)|increas|扩容'
    unless:
      - says: '(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,3}(?:new|additional|extra) (?:replicas|pods)|(?:replicas|pods) (?:are |were |do |can)?(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to)'
    explains:
      - karmada-member-not-ready
    cause: >-
      From v1.3 the scheduler does not check taints on a cluster that is already in the binding, so that a short
      outage removes nothing. A cluster that is not ready, or cordoned, therefore still gets its share of a scale-up
      until the workload is evicted from it.
    zh: '已在调度结果中的集群不再检查污点，所以故障或被 cordon 的集群在扩容时仍会分到副本。请把它移出 placement，或通过故障迁移驱逐。'
    fix:
      - text: Take the cluster out of the placement.
        zh: 把该集群移出 placement。
        warning: The replicas in that cluster are deleted once it is reachable.
        zh_warning: 该集群恢复连接后，其中的副本会被删除。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: >-
          Or evict from it with a `NoExecute` taint. karmada-controller-manager then needs
          `--feature-gates=Failover=true` and, from v1.14, `--enable-no-execute-taint-eviction=true`.
        zh: 或者用 `NoExecute` 污点驱逐。此时 karmada-controller-manager 需要 `--feature-gates=Failover=true`，v1.14 起还需要 `--enable-no-execute-taint-eviction=true`。
        warning: Every workload that does not tolerate the taint then leaves the cluster.
        zh_warning: 之后所有不容忍该污点的负载都会被迁出该集群。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
    ask:
      - karmada-binding
      - karmada-placement-clusters
    references:
      - https://github.com/karmada-io/karmada/issues/6861
      - https://github.com/karmada-io/karmada/issues/1640
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
    examples:
      fires:
        - text: 'When scale up workload replicas, karmada-scheduler will distribute new replicas to unhealthy member clusters'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/6861
      misses:
        - text: 'After I scale up, the new replicas are not scheduled to the tainted cluster.'
          repo: karmada-io/karmada
