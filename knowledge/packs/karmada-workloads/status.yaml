patterns:
  - id: karmada-status-frozen-while-member-down
    title: The status stays as it was while the member is not ready
    zh_title: 成员集群未就绪期间，状态会保持不变
    category: propagation
    match:
      - all:
          - says: 'cluster (?:is |was |goes |went |becomes |status is )?(?:false|not ?ready|down|offline|unreachable)|(?:killed|shut ?down|stopped) (?:the |a )?(?:member|cluster)|集群.{0,4}(?:宕机|故障|失联|关机|断网)'
          - says: '(?:deployment|workload|resource|its).{0,20}(?:status is (?:still ready|ready still)|still (?:shows?|reports?|displays?) (?:as )?(?:ready|running|\d+/\d+))|(?:deployment|负载|应用|副本).{0,12}(?:仍|依然|还是)(?:显示|是|为)?.{0,4}(?:ready|正常|running)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      A template's status is the last one collected from each member. While a member is not ready nothing can be
      collected, and Karmada keeps the old value because the pods may well be running. Only failover takes the cluster
      out of the binding.
    zh: 成员集群失联时无法收集状态，Karmada 会保留最后一次的值。只有开启故障迁移（Failover）后才会把该集群移出调度结果。
    fix:
      - text: Judge the status together with the Cluster's Ready condition.
        zh: 请结合 Cluster 的 Ready 条件来判断状态。
        command: '{{kubectl_karmada}} get clusters'
        risk: none
      - text: >-
          To have the replicas evicted and rescheduled, enable the `Failover` feature gate. From v1.14 that also takes `--enable-no-execute-taint-eviction=true` on karmada-controller-manager, `--allow-no-execute-taint-policy=true` on karmada-webhook, and a
          ClusterTaintPolicy. Allow for the toleration time.
        zh: 若要驱逐并重新调度这些副本，请开启 `Failover` 特性。v1.14 起还需要 `--enable-no-execute-taint-eviction=true`、karmada-webhook 的 `--allow-no-execute-taint-policy=true`，以及一个 ClusterTaintPolicy。还要留出容忍时间。
        warning: A member that merely loses its link to the control plane will be evicted too.
        zh_warning: 即使成员集群只是与控制面断连，其上的负载也会被驱逐。
        where: host
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
    ask:
      - karmada-binding
      - karmada-controller-flags
    references:
      - https://github.com/karmada-io/karmada/issues/2989
      - https://karmada.io/docs/userguide/failover/cluster-failover
    examples:
      fires:
        - text: The member cluster is down, but the Deployment still shows 2/2 on the control plane.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The member cluster is down, and the Deployment shows 0/2.
          repo: karmada-io/karmada

  - id: karmada-sync-stops-after-outage
    title: Karmada stops watching a member after an outage
    zh_title: 故障之后 Karmada 不再监听该成员集群
    category: bug
    bug: {fixed: [v1.2.5, v1.3.3, v1.4.1, v1.5.0]}
    match:
      - says: '(?:recover\w*|ready again|restored|恢复).{0,140}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:sync|collect|perceiv)|(?:不|没|未|无法).{0,4}(?:同步|收集))'
    needs:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      In this release, the member's informer was shut down when the cluster became not ready and did not resume. It is a
      known bug: status and changes in the member go unnoticed after it recovers.
    zh: 已知缺陷：集群未就绪时 informer 被关闭且不再恢复，之后成员集群的状态和变更都不会被感知。
    fix:
      - text: Restart the controller, or karmada-agent in pull mode.
        zh: 重启控制器；Pull 模式下请重启 karmada-agent。
        command: '{{kubectl_host}} rollout restart {{workload:karmada-controller-manager}} -n {{karmada_namespace}}'
        risk: change
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` reports a
          successful rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-controller-manager}} -n {{karmada_namespace}}` 显示滚动更新成功。'
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
    ask:
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/2863
      - https://github.com/karmada-io/karmada/pull/2930
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
    examples:
      fires:
        - text: |
            Karmada version: v1.3.0
            After the member recovers, its status is not synced any more.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |
            Karmada version: v1.10.0
            After the member recovers, its status is not synced any more.
          repo: karmada-io/karmada

  - id: karmada-builtin-status-not-aggregated
    title: This release does not aggregate the status of that kind
    zh_title: 该版本不聚合这种类型的状态
    category: version
    match:
      - all:
          - says: '(?:statefulset|daemonset).{0,50}(?:(?:is |are |was |were |always |still )not ready|status.{0,30}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) |empty|wrong)|状态.{0,8}(?:(?:不|没|未|无法)|为空))'
          - {version: {karmada: '<1.2'}}
      - all:
          - says: 'cronjob.{0,50}(?:(?:is |are |always |still )not ready|status.{0,30}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) |empty|wrong)|状态.{0,8}(?:(?:不|没|未|无法)|为空))'
          - {version: {karmada: '<1.5'}}
      - all:
          - says: '(?:\bhpa\b|HorizontalPodAutoscaler).{0,30}status.{0,30}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) |empty)'
          - {version: {karmada: '<1.8'}}
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '\betcd\b'
    cause: >-
      The status of a template is filled in only for kinds with a built-in AggregateStatus interpreter, so it can look
      not ready while the member's copy is healthy. StatefulSet and DaemonSet are supported from v1.2, Pod and volumes
      from v1.3, CronJob from v1.5 and HPA from v1.8.
    zh: 该版本尚不支持聚合此类资源的状态，成员集群中的资源不受影响。请查看 ResourceBinding 的 aggregatedStatus，或升级 Karmada。
    fix:
      - text: Read each member's status under `aggregatedStatus`.
        zh: 在 `aggregatedStatus` 中查看各成员集群的状态。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: Upgrade Karmada.
        zh: 升级 Karmada。
        where: host
        risk: change
    ask:
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/1193
      - https://github.com/karmada-io/karmada/issues/1988
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/aggregatestatus.go
      - https://github.com/karmada-io/karmada/issues/1544
    examples:
      fires:
        - text: |
            Karmada version: v1.0.0
            The StatefulSet is not ready on the control plane, though it runs in the member.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: |-
            why statefulset and daemonset were not ready status？The deployment was all right.
            - Karmada version: v1.1.1
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/1544
      misses:
        - text: |
            Karmada version: v1.10.0
            The StatefulSet is not ready on the control plane.
          repo: karmada-io/karmada

  - id: karmada-claim-status-on-control-plane
    title: A claim on the control plane does not show the member's volume
    zh_title: 控制面上的 PVC 不显示成员集群中的存储卷
    category: propagation
    match:
      - says: '(?:\bpvc|PersistentVolumeClaim).{0,40}(?:out of sync|pending"? (?:in|on) (?:the )?(?:karmada|control plane)|status (?:in|on) (?:the )?(?:karmada|control plane).{0,30}pending)|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:get|see|show\w*) .{0,12}pvc.{0,20}(?:volume|capacity)|pvc (?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) show\w*.{0,20}(?:volume|capacity)|控制面.{0,12}pvc.{0,12}pending'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '\betcd\b'
    cause: >-
      The PersistentVolumeClaim on karmada-apiserver is only a template and is never bound there. From v1.3 its phase
      is aggregated from the members; before that it stays Pending. The volume name and capacity differ by member and
      are not copied back.
    zh: 控制面上的 PVC 只是模板，不会绑定。v1.3 起只聚合 phase，卷名和容量不会回写，请到成员集群查看。
    fix:
      - text: Look at the claims in the members. Before v1.11, leave out `--operation-scope`.
        zh: 查看成员集群中的 PVC。v1.11 之前请去掉 `--operation-scope`。
        command: '{{karmadactl}} get pvc -n {{namespace}} --operation-scope=members --kubeconfig {{karmada_kubeconfig}}'
        risk: none
      - text: For more fields than the phase, write a `statusAggregation` script (`AggregateStatus`).
        zh: 如果需要 phase 之外的字段，请编写 `statusAggregation` 脚本（`AggregateStatus`）。
        where: karmada
        risk: change
      - text: For the phase, upgrade to v1.3 or later.
        zh: 如需聚合 phase，请升级到 v1.3 或更高版本。
        where: host
        risk: change
        when:
          - {version: {karmada: '<1.3'}}
    ask:
      - karmada-binding
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/2065
      - https://github.com/karmada-io/karmada/issues/2396
      - https://github.com/karmada-io/karmada/issues/2587
      - https://github.com/karmada-io/karmada/issues/2642
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/aggregatestatus.go
    examples:
      fires:
        - text: The PVC stays Pending on the control plane, although it is Bound in the member.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The PVC of etcd is Pending on the host cluster.
          repo: karmada-io/karmada

  - id: karmada-workload-controllers-on-control-plane
    title: A Deployment controller may be running against the Karmada API server
    zh_title: 可能有 Deployment 控制器在操作 Karmada API server
    category: config
    confidence: possible
    match:
      - all:
          - says: 'status.{0,40}(?:chang\w+ (?:all the time|constantly)|keeps? (?:chang|flipp|switch)|constantly chang|back and forth|flap)|状态.{0,10}(?:来回|反复|不停|一直在?)(?:变|跳|切)'
          - {signal: row, where: {ready: '^0/[1-9]', up-to-date: '^[1-9]'}}
          - {signal: row, where: {ready: '^[1-9]', up-to-date: '^[1-9]'}}
    needs:
      - {fact: {product: karmada}}
    unless:
      - {signal: pod, where: {healthy: 'false'}}
    cause: >-
      Pods that keep crashing in a member make the status flip like this. If they are steady, two controllers write
      the template's status: Karmada, with the members' sum, and the Deployment controller of a
      kube-controller-manager. That happens when an ordinary cluster's API server is reused for Karmada, or its
      kube-controller-manager runs all controllers.
    zh: 成员集群中的 Pod 反复崩溃也会让状态这样跳变。如果 Pod 是稳定的，则可能是控制面的 kube-controller-manager 启用了 Deployment 控制器，在与 Karmada 争写状态。
    fix:
      - text: Check for ReplicaSets on the control plane. There should be none.
        zh: 检查控制面上是否有 ReplicaSet，正常情况下不应该有。
        command: '{{kubectl_karmada}} get replicasets -A'
        risk: none
        outcomes:
          - result: empty
            means: >-
              No Deployment controller runs on the control plane, so the changes come from the members. Look at their
              pods.
            zh: 控制面上没有运行 Deployment 控制器，状态变化来自成员集群，请检查那里的 Pod。
            rules_out: [karmada-workload-controllers-on-control-plane]
            ask: [karmada-template-yaml, karmada-binding]
          - when: [{signal: row, where: {columns: 'desired current ready'}}]
            means: >-
              There are ReplicaSets on the control plane. Unless you created them, a Deployment controller runs there.
            zh: 控制面上存在 ReplicaSet。如果不是你手动创建的，说明那里运行着 Deployment 控制器。
            cause: karmada-workload-controllers-on-control-plane
      - text: >-
          If there are some, give Karmada its own API server, and limit its kube-controller-manager with
          `--controllers`, as in Karmada's manifests: `namespace`, `garbagecollector`, `serviceaccount-token` and a
          few more, without `deployment` and `replicaset`.
        zh: 如果有，请为 Karmada 使用独立的 API server，并参照 Karmada 的清单用 `--controllers` 限定其 kube-controller-manager：只保留 `namespace`、`garbagecollector`、`serviceaccount-token` 等，不包含 `deployment` 和 `replicaset`。
        warning: 'Do not turn these controllers off in a cluster that runs pods of its own: its Deployments stop working.'
        zh_warning: 不要在自身运行 Pod 的集群中关闭这些控制器，否则它的 Deployment 将无法工作。
        where: host
        risk: outage
        confirm: '`{{kubectl_karmada}} get replicasets -A` lists none for a new Deployment.'
        zh_confirm: 新建 Deployment 后，`{{kubectl_karmada}} get replicasets -A` 中没有它的 ReplicaSet。
    ask:
      - karmada-install
      - karmada-template-yaml
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/issues/397
      - https://github.com/karmada-io/website/blob/main/docs/faq/faq.md
      - https://karmada.io/docs/administrator/configuration/configure-controllers
    examples:
      fires:
        - text: |
            The status keeps changing.
            ```
            NAME    READY   UP-TO-DATE   AVAILABLE   AGE
            nginx   0/1     1            0           22s
            nginx   1/1     1            1           23s
            nginx   0/1     1            0           23s
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |
            ```
            NAME    READY   UP-TO-DATE   AVAILABLE   AGE
            nginx   0/1     1            0           22s
            nginx   1/1     1            1           23s
            ```
          repo: karmada-io/karmada

  - id: karmada-allocated-counts-requests
    title: A cluster's `allocated` resources count only requests
    zh_title: 集群的 `allocated` 只统计 requests
    category: config
    match:
      - says: '\ballocated"?\b.{0,60}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:chang|updat|increas)|allocated.{0,12}(?:不|没|未|无法).{0,3}(?:变|更新)'
    needs:
      - {fact: {product: karmada}}
      - says: 'cpu|memory|resource|资源'
    cause: >-
      `resourceSummary.allocated` is the sum of the resource requests of the member's pods, not their real usage. Pods
      without CPU or memory requests change only the pod count, and dynamic weights do not see them either.
    zh: '`allocated` 是 Pod 资源 requests 之和而不是实际用量，没有设置 requests 的 Pod 不会改变它。'
    fix:
      - text: Set `resources.requests` on the containers, and read the summary again.
        zh: 为容器设置 `resources.requests`，然后重新查看资源概要。
        command: '{{kubectl_karmada}} describe cluster {{member}}'
        risk: change
    ask:
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4690
      - https://karmada.io/docs/userguide/scheduling/cluster-resources
    examples:
      fires:
        - text: The Allocated CPU of the cluster does not change when I deploy more pods.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The Allocated CPU of the cluster grows as I deploy more pods.
          repo: karmada-io/karmada

  - id: karmada-service-on-control-plane-is-template
    title: A Service on the control plane has no endpoints or usable IP
    zh_title: 控制面上的 Service 没有 endpoints，IP 也不可用
    category: propagation
    match:
      - says: '(?:service|svc)\b[^.]{0,20}(?:on|in) (?:the )?karmada[ -](?:api[ -]?server|control[ -]plane)[^.]{0,30}(?:no endpoints|endpoints? (?:is |are )?empty)|cluster ?IP[^.]{0,40}(?:differ\w*|not the same)[^.]{0,30}member|(?:控制面|karmada).{0,16}cluster ?IP.{0,20}(?:不一致|不一样|不同)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'derived-|ServiceImport|MultiClusterService|webhook|APIService'
    cause: >-
      The Service on karmada-apiserver is only a template: there are no pods or endpoints there. Karmada removes its
      `clusterIP` when propagating, and each member allocates its own.
    zh: 控制面上的 Service 只是模板，没有 endpoints；`clusterIP` 不会下发，由各成员集群自行分配。
    fix:
      - text: Use the member's own Service, by its DNS name. Before v1.11, leave out `--operation-scope`.
        zh: 通过 DNS 名称使用成员集群自己的 Service。v1.11 之前请去掉 `--operation-scope`。
        command: '{{karmadactl}} get services -n {{namespace}} --operation-scope=members --kubeconfig {{karmada_kubeconfig}}'
        risk: none
      - text: To reach it from another member, use a MultiClusterService, or ServiceExport and ServiceImport.
        zh: 若要从其他成员集群访问它，请使用 MultiClusterService，或 ServiceExport 和 ServiceImport。
        where: karmada
        risk: change
    ask:
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/prune/prune.go
      - https://github.com/karmada-io/karmada/blob/master/artifacts/deploy/kube-controller-manager.yaml
    examples:
      fires:
        - text: The Service on the Karmada control plane has no endpoints.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The Service in member1 has no endpoints.
          repo: karmada-io/karmada

  - id: karmada-load-balancer-hostname-is-cluster
    title: The aggregated load balancer status has the member's name as `hostname`
    zh_title: 聚合后的负载均衡状态把成员集群名写入了 `hostname`
    category: bug
    bug: {fixed: [v1.14.0]}
    match:
      - says: '(?:name of the member cluster|(?:member|cluster) ?name)[^.]{0,30}\b(?:in|as|to) (?:the )?`?Hostname|(?:hostname|external-ip|address)`?[^.]{0,24}(?:is|shows|contains) (?:the )?(?:member(?: cluster)?|cluster)(?:''s)? name'
    needs:
      - {fact: {product: karmada}}
      - 'load ?balancer|ingress|\blb\b'
    cause: >-
      Before v1.14, status aggregation filled an empty `status.loadBalancer.ingress[].hostname` of a Service or
      Ingress with the member's name, which is not a DNS name.
    zh: 'v1.14 之前，聚合 Service、Ingress 状态时会把集群名写入 `hostname`。请升级，或读取 `ip` 字段。'
    fix:
      - text: Upgrade to {{fixed_release}} or later. Until then read `ip`, or write your own `statusAggregation` script.
        zh: 升级到 {{fixed_release}} 或更高版本。在此之前请读取 `ip`，或自行编写 `statusAggregation` 脚本。
        where: host
        risk: change
    ask:
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/6248
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.14.md
      - https://github.com/karmada-io/karmada/pull/6249
    examples:
      fires:
        - text: 'For a LoadBalancer Service, Karmada writes the name of the member cluster in the Hostname field.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The LoadBalancer Service has a hostname.'
          repo: karmada-io/karmada

  - id: karmada-status-stale-after-unjoin
    title: The status still counts a member that has been removed
    zh_title: 状态中仍计入了已移除的成员集群
    category: bug
    confidence: possible
    bug: {fixed: [v1.3.0]}
    match:
      - says: 'status (?:is |does )?(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:updat|chang)\w* after unjoin|cluster is (?:removed|unjoined),? the \w+ status (?:is |does )?(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:chang|updat)'
    needs:
      - {fact: {product: karmada}}
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      Before v1.3, the template's status was not aggregated again when its last member was unjoined, so it kept the
      old counts. It is a known bug.
    zh: '已知缺陷：v1.3 之前成员集群被移除后模板状态不会更新。请升级。'
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/issues/768
      - https://github.com/karmada-io/karmada/issues/2239
      - https://github.com/karmada-io/karmada/pull/2249
    examples:
      fires:
        - text: 'When the member cluster is removed, the deployment status does not change'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'When the member cluster is removed, the deployment status shows 0/2.'
          repo: karmada-io/karmada
