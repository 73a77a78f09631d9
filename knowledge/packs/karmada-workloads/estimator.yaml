patterns:
  - id: karmada-estimator-certificate
    title: The scheduler and the estimator do not trust each other
    zh_title: 调度器与 estimator 互不信任
    category: certificate
    match:
      - '(?:estimator|:10352).*(?:authentication handshake failed|x509: |tls: (?:bad certificate|first record|certificate required))'
    needs:
      - {fact: {product: karmada}}
      - 'grpc|rpc error|transport:|Failed to dial'
    explains:
      - karmada-estimator-unreachable
    cause: >-
      The gRPC connection to karmada-scheduler-estimator uses mutual TLS. The two sides have certificates from different
      CAs, or only one has TLS configured.
    zh: 调度器与 estimator 之间的 gRPC 使用双向 TLS，两端的证书或 CA 不一致。
    fix:
      - text: >-
          Compare `--scheduler-estimator-ca-file`, `-cert-file` and `-key-file` on the scheduler and descheduler with the
          estimator's `--grpc-auth-cert-file` and `--grpc-client-ca-file`.
        zh: 对比调度器和 descheduler 的 `--scheduler-estimator-ca-file`、`-cert-file`、`-key-file` 与 estimator 的 `--grpc-auth-cert-file`、`--grpc-client-ca-file`。
        where: host
        risk: none
      - text: >-
          Issue both sides' certificates from the Karmada CA, with the estimator's Service name in the SANs, and run the
          same release on both.
        zh: 用 Karmada 的 CA 为两端签发证书，SAN 中包含 estimator 的 Service 名，并让两端使用相同的版本。
        where: host
        risk: change
    ask:
      - logs:karmada-scheduler
      - karmada-images
    references:
      - https://github.com/karmada-io/karmada/blob/master/cmd/scheduler/app/options/options.go
      - https://github.com/karmada-io/karmada/blob/master/cmd/scheduler-estimator/app/options/options.go
    examples:
      fires:
        - text: 'gRPC request cluster(member1) estimator error when calling MaxAvailableReplicas: rpc error: code = Unavailable desc = connection error: desc = "transport: authentication handshake failed: x509: certificate signed by unknown authority"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/estimator/client/accurate.go
      misses:
        - text: cluster member1 does not exist in estimator cache
          repo: karmada-io/karmada

  - id: karmada-estimator-unreachable
    title: No karmada-scheduler-estimator answers for the member
    zh_title: 该成员集群没有可用的 karmada-scheduler-estimator
    category: config
    match:
      - 'cluster (?P<member>\S+) does not exist in estimator cache|Failed to dial cluster\((?P<member__2>[^)]+)\)|lookup karmada-scheduler-estimator-\S+ .*no such host'
      - all:
          - says: '(?:connect|dial)\w* (?:to )?(?:the )?(?:karmada-)?scheduler-estimator'
          - says: 'always|continuous|keeps?|fail|error|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) '
      - 'createTransport failed to connect to \{(?:Addr: ")?karmada-scheduler-estimator'
    explains:
      - name-does-not-resolve
    cause: >-
      With `--enable-scheduler-estimator`, karmada-scheduler, like the descheduler, dials a Service `karmada-scheduler-estimator-<member>`
      on port 10352 for each member. One estimator must be deployed per cluster, and this one is missing or unreachable.
      The scheduler falls back to its rough estimate; the descheduler cannot work.
    zh: 每个成员集群都需要单独部署 karmada-scheduler-estimator。请部署它，或关闭调度器的 `--enable-scheduler-estimator`。
    fix:
      - text: Look for the estimator's Service and pod in the host cluster.
        zh: 在 host 集群中查找 estimator 的 Service 和 Pod。
        command: '{{kubectl_host}} get services,pods -n {{karmada_namespace}}'
        risk: none
        outcomes:
          - when: [{signal: pod, where: {pod: estimator, ready: '^0/'}}]
            means: The estimator is deployed, but its pod is not ready.
            zh: estimator 已部署，但它的 Pod 没有就绪。
            ask: [logs:karmada-scheduler-estimator]
          - when: [{signal: pod, where: {pod: karmada-scheduler}}, {none: [{signal: pod, where: {pod: estimator}}]}]
            means: >-
              No estimator is deployed in this namespace. Deploy one for each member, or turn them off in the
              scheduler.
            zh: 该命名空间中没有部署 estimator。请为每个成员集群部署一个，或在调度器中关闭它。
      - text: >-
          Deploy it the way Karmada was installed, such as `karmadactl addons enable karmada-scheduler-estimator` or `hack/deploy-scheduler-estimator.sh`.
          If its name or namespace differs, set `--scheduler-estimator-service-prefix` and `--scheduler-estimator-service-namespace`.
        zh: 按 Karmada 的安装方式部署它，例如 `karmadactl addons enable karmada-scheduler-estimator` 或 `hack/deploy-scheduler-estimator.sh`。如果名称或命名空间不同，请设置 `--scheduler-estimator-service-prefix` 和 `--scheduler-estimator-service-namespace`。
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows a ready estimator for each member.'
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示每个成员集群都有就绪的 estimator。'
      - text: If you do not need estimators, set `--enable-scheduler-estimator=false` on karmada-scheduler.
        zh: 如果不需要 estimator，请为 karmada-scheduler 设置 `--enable-scheduler-estimator=false`。
        where: host
        risk: change
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-scheduler}} -n {{karmada_namespace}}` reports a
          successful rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-scheduler}} -n {{karmada_namespace}}` 显示滚动更新成功。'
      - text: >-
          An estimator must reach its member's API server. For pull members that it cannot reach, set
          `--disable-scheduler-estimator-in-pull-mode=true` on karmada-scheduler.
        zh: estimator 必须能访问其成员集群的 API server。对于无法访问的 Pull 模式集群，请为 karmada-scheduler 设置 `--disable-scheduler-estimator-in-pull-mode=true`。
        where: host
        risk: change
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-scheduler}} -n {{karmada_namespace}}` reports a
          successful rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-scheduler}} -n {{karmada_namespace}}` 显示滚动更新成功。'
    verify:
      text: The scheduler's log should have no new estimator errors.
      zh: 调度器日志中不应再有新的 estimator 错误。
      command: '{{logs:karmada-scheduler}}'
      risk: none
    ask:
      - logs:karmada-scheduler
      - logs:karmada-scheduler-estimator
      - karmada-install
    references:
      - https://karmada.io/docs/userguide/scheduling/scheduler-estimator
      - https://github.com/karmada-io/karmada/issues/1812
      - https://github.com/karmada-io/karmada/pull/2855
      - https://github.com/karmada-io/karmada/pull/2064
      - https://github.com/karmada-io/karmada/issues/5187
    examples:
      fires:
        - text: 'Max cluster available replicas error: cluster member1 does not exist in estimator cache'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/estimator/client/cache.go
      misses:
        - text: Start dialing estimator server(karmada-scheduler-estimator-member1:10352) of cluster(member1).
          repo: karmada-io/karmada

  - id: karmada-pending-replicas-not-moved
    title: Replicas that are Pending in a member are not moved
    zh_title: 成员集群中 Pending 的副本不会被迁移
    category: scheduling
    match:
      - says: '\bpending\b.{0,100}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:re-?schedul|de-?schedul|mov|migrat)|descheduler.{0,40}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:work|evict|re-?schedul|mov)|no effect|(?:不|没|未|无法)有?(?:生效|起作用))|pending.{0,40}(?:不|没|未|无法).{0,6}(?:重新?调度|迁移|二次调度)'
      - says: '(?:scheduled|dispatched|propagated) to (?:a |the )?(?:member )?cluster (?:with|that has) (?:insufficient|no|not enough) resources'
      - all:
          - says: '(?:pods?|replicas?) (?:\w+ ){0,2}pending'
          - says: '(?:member\d|other (?:member )?clusters?|another cluster) (?:is idle|are idle|(?:still )?ha(?:s|ve) (?:enough|free|plenty|spare|sufficient))'
      - says: '资源不[足够].{0,20}(?:还是|仍然?|依然|依旧).{0,8}(?:调度|分发|分配)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'estimator cache|Failed to dial cluster'
    cause: >-
      `Duplicated` and static weights take no account of free resources, and the scheduler does not revisit a result. Only
      karmada-descheduler moves unschedulable replicas, for Deployments that are divided dynamically, and it needs an estimator
      for each member.
    zh: '`Duplicated` 和静态权重不考虑剩余资源。要迁移 Pending 副本，需使用动态拆分，并部署 karmada-descheduler 和各集群的 estimator。'
    fix:
      - text: >-
          Use `Divided` with `dynamicWeight: AvailableReplicas` or `Aggregated`, and give the containers resource requests.
        zh: '使用 `Divided` 配合 `dynamicWeight: AvailableReplicas` 或 `Aggregated`，并为容器设置资源 requests。'
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: >-
          Check that karmada-descheduler runs, with a karmada-scheduler-estimator for each member, and deploy what is
          missing. Replicas move after 5 minutes unschedulable (`--unschedulable-threshold`).
        zh: 确认 karmada-descheduler 在运行，且每个成员集群都有 karmada-scheduler-estimator，缺少的请补上。副本持续 5 分钟无法调度（`--unschedulable-threshold`）后才会迁移。
        command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
        risk: none
      - text: For other workloads, use `failover.application` in the policy.
        zh: 其他类型的负载请在策略中使用 `failover.application`。
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - logs:karmada-descheduler
    references:
      - https://karmada.io/docs/userguide/scheduling/descheduler
      - https://github.com/karmada-io/karmada/issues/1685
      - https://github.com/karmada-io/karmada/issues/2843
    examples:
      fires:
        - text: Two pods are Pending in member1 and are never rescheduled.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: Two pods were Pending in member1 and have been rescheduled.
          repo: karmada-io/karmada

  - id: karmada-estimator-dial-warning
    kind: noise
    title: The scheduler keeps dialling an estimator that is not deployed
    zh_title: 调度器不断连接未部署的 estimator
    category: config
    match:
      - 'createTransport failed to connect to \{(?:Addr: ")?karmada-scheduler-estimator|lookup karmada-scheduler-estimator-\S+ .*no such host'
    needs:
      - says: 'propagat|\bdeployments?\b|\bnamespaces?\b.{0,40}creat|\bpolicy\b|分发|下发'
    unless:
      - says: 'estimator\b(?:[^-:]|$)|descheduler'
    cause: >-
      Without an estimator the scheduler uses its rough estimate, so these warnings do not stop a resource from being
      propagated.
    zh: 没有部署 estimator 时调度器会使用粗略估算，这些告警不会影响资源分发。
    references:
      - https://github.com/karmada-io/karmada/issues/2195
      - https://github.com/karmada-io/karmada/issues/1812
    examples:
      fires:
        - text: |
            My Deployment is not propagated.
            ```
            W0714 16:12:09.963725       1 clientconn.go:1322] [core] grpc: addrConn.createTransport failed to connect to {karmada-scheduler-estimator-member1:10352 karmada-scheduler-estimator-member1:10352 <nil> <nil> 0 <nil>}. Err: connection error: desc = "transport: Error while dialing dial tcp: lookup karmada-scheduler-estimator-member1 on 10.96.0.10:53: no such host"
            ```
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/2195
      misses:
        - text: cluster member1 does not exist in estimator cache
          repo: karmada-io/karmada
