patterns:
  - id: karmada-cluster-api-unavailable
    title: karmada-apiserver cannot reach karmada-aggregated-apiserver
    zh_title: karmada-apiserver 连不上 karmada-aggregated-apiserver
    category: network
    confidence: likely
    fallback: true
    match:
      - 'unable to handle the request \(\w+ clusters\.cluster\.karmada\.io'
      - 'cluster\.karmada\.io/v1alpha1: (?:the server is currently unable to handle|stale GroupVersion|received empty response)'
      - 'v1alpha1\.cluster\.karmada\.io\s.*False \((?:FailedDiscoveryCheck|MissingEndpoints)\)'
      - 'v1alpha1\.cluster\.karmada\.io failed with: failing or missing response.*(?:no such host|misbehaving|timeout|deadline exceeded|x509|no route|bad status)'
      - all:
          - 'Waiting for APIService\(v1alpha1\.cluster\.karmada\.io\)'
          - '^(?:F\d{4} .*\]|error:) (?:timed out waiting for the condition|context deadline exceeded)'
    explains: [pod-crash-loop, karmada-wrong-api-server, karmada-cluster-kind-not-served, name-does-not-resolve, resolver-does-not-answer, connection-times-out, namespace-held-by-api-service]
    cause: >-
      Cluster is not a CRD: karmada-aggregated-apiserver serves it through the APIService `v1alpha1.cluster.karmada.io`,
      which is unavailable. That pod is not ready, or karmada-apiserver cannot resolve or reach its Service. Until it
      can, `get clusters` and `join` fail and the controller manager restarts.
    zh: Cluster API 由 karmada-aggregated-apiserver 通过 APIService 提供，目前不可用。请检查该 Pod、Karmada 中的 ExternalName Service，以及 host 集群的 DNS 和网络。
    fix:
      - text: >-
          Read the APIService's condition, which has the exact error. Do not delete this APIService: Karmada has no
          Cluster API without it.
        command: '{{kubectl_karmada}} describe apiservice v1alpha1.cluster.karmada.io'
        where: karmada
        risk: none
        zh: 查看 APIService 的 condition，其中有具体错误。不要删除这个 APIService：没有它，Karmada 就没有 Cluster API。
        outcomes:
          - result: not-found
            means: The APIService is not registered on this API server.
            zh: 这个 API server 上没有注册该 APIService。
            cause: karmada-cluster-kind-not-served
          - when:
              - 'Reason: ServiceNotFound'
            means: The Service that it names does not exist inside Karmada.
            zh: 它引用的 Service 在 Karmada 中不存在。
            cause: karmada-apiservice-service-missing
          - when:
              - all checks passed
            means: The APIService is available now, so the error was passing or comes from another API server.
            zh: 该 APIService 现在可用，说明之前的错误是暂时的，或者来自另一个 API server。
            rules_out: [karmada-cluster-api-unavailable]
            ask: [what-happened]
      - text: Check that karmada-aggregated-apiserver is running, and read its log.
        command: '{{logs:karmada-aggregated-apiserver}}'
        where: host
        risk: none
        zh: 确认 karmada-aggregated-apiserver 正在运行，并查看其日志。
        outcomes:
          - result: healthy
            means: karmada-aggregated-apiserver logs no error, so the fault is on the way to it.
            zh: karmada-aggregated-apiserver 没有报错，问题出在通往它的链路上。
      - text: >-
          Check that the ExternalName Service inside Karmada exists and names the real Service, in the right namespace
          and cluster domain. If so, the host cluster's DNS, pod network or a proxy variable is in the way.
        command: '{{kubectl_karmada}} get svc -A'
        where: karmada
        risk: none
        zh: 确认 Karmada 中存在该 ExternalName Service，且指向真实的 Service，命名空间和集群域名都正确。如果都没问题，就是 host 集群的 DNS、Pod 网络或代理环境变量在作怪。
        outcomes:
          - when:
              - signal: row
                where: {name: '^kubernetes$'}
              - none:
                  - aggregated-apiserver
            means: Karmada has no Service for the aggregated API server.
            zh: Karmada 中没有聚合 API server 的 Service。
            cause: karmada-apiservice-service-missing
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: [karmada-pods, 'logs:karmada-apiserver', karmada-install]
    references:
      - https://github.com/karmada-io/karmada/issues/3217
      - https://github.com/karmada-io/karmada/issues/3961
      - https://github.com/karmada-io/karmada/issues/4322
      - https://github.com/karmada-io/karmada/issues/1422
      - https://github.com/karmada-io/website/blob/main/docs/faq/faq.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3961
          text: 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get clusters.cluster.karmada.io)'
        - source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/namespace/deletion/status_condition_utils.go
          repo: karmada-io/karmada
          text: >-
            Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs:
            cluster.karmada.io/v1alpha1: stale GroupVersion discovery: cluster.karmada.io/v1alpha1
      misses:
        - 'v1alpha1.cluster.karmada.io karmada-system/karmada-aggregated-apiserver True 10d'

  - id: karmada-cluster-kind-not-served
    title: Karmada's Cluster API is not registered
    zh_title: Karmada 的 Cluster API 没有注册
    category: config
    confidence: likely
    fallback: true
    match:
      - '(?:Error monitoring cluster health|kind\.go:\d+\]|source\.go:\d+\]|controllermanager\.go:\d+\]|if kind is a CRD).*no matches for kind "Cluster"'
      - 'failed to wait for \S+ caches to sync.*v1alpha1\.Cluster\b'
      - 'failed to wait for cluster(?:-status-controller)? caches to sync'
      - says: 'Error monitoring cluster health: no matches for kind "Cluster"'
    needs:
      - fact: {product: karmada}
    unless:
      - {fact: {component: '^karmada-agent'}}
    explains: [pod-crash-loop]
    cause: >-
      The controller manager exits because it cannot list Clusters. They are not a CRD, but come from
      karmada-aggregated-apiserver through the APIService `v1alpha1.cluster.karmada.io`, which is missing or
      unavailable. With Helm, the post-install job has failed, or the release is not in the namespace `karmada-system`.
    zh: 控制器获取不到 Cluster API：APIService `v1alpha1.cluster.karmada.io` 缺失或不可用。Helm 安装时多因 post-install Job 失败或未装在 karmada-system 命名空间。
    fix:
      - text: Check the APIService, and the aggregated API server's pod.
        command: |
          {{kubectl_karmada}} describe apiservice v1alpha1.cluster.karmada.io
          {{kubectl_host}} get pods,jobs -n {{karmada_namespace}}
        where: karmada
        risk: none
        zh: 检查 APIService 和聚合 API server 的 Pod。
      - text: >-
          If it is missing, rerun the install step that creates it and its ExternalName Service. With Helm, install into
          `karmada-system`, or use a chart from v1.16.7, v1.17.4 or v1.18.1 on.
        where: host
        risk: change
        zh: 如果 APIService 不存在，请重新执行创建它及其 ExternalName Service 的安装步骤。使用 Helm 时，安装到 `karmada-system`，或使用 v1.16.7、v1.17.4、v1.18.1 及以上的 chart。
      - text: If it is unavailable, its message says whether DNS, the network or the certificate is at fault.
        where: karmada
        risk: none
        zh: 如果它不可用，其 message 会说明是 DNS、网络还是证书的问题。
    ask: [karmada-pods, karmada-install]
    references:
      - https://github.com/karmada-io/karmada/issues/4942
      - https://github.com/karmada-io/karmada/issues/3961
      - https://github.com/karmada-io/karmada/pull/6135
      - https://github.com/karmada-io/karmada/issues/2255
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3961
          title: karmada-controller-manager restarts
          text: 'controllermanager.go:166] controller manager exits unexpectedly: failed to wait for cluster caches to sync: timed out waiting for cache to be synced'
      misses:
        - title: karmada
          text: 'failed to wait for workload-rebalancer caches to sync: timed out waiting for cache to be synced for Kind *v1alpha1.WorkloadRebalancer'

  - id: karmada-apiservice-service-missing
    title: The APIService's Service does not exist inside Karmada
    zh_title: APIService 引用的 Service 在 Karmada 中不存在
    category: config
    confidence: likely
    match:
      - '\.karmada\.io\s.*False \(ServiceNotFound\)'
      - 'service/[\w-]*(?:aggregated-apiserver|karmada-search|metrics-adapter) in "[^"]+" is not present'
    needs:
      - fact: {product: karmada}
    explains: [karmada-wrong-api-server, karmada-cluster-api-unavailable, karmada-cluster-kind-not-served, karmada-adapter-apiservice-unavailable, pod-crash-loop, namespace-held-by-api-service]
    cause: >-
      karmada-apiserver looks the APIService's Service up in its own storage, not in the host cluster. It needs an
      ExternalName Service there that points to the real one, and the install did not create it.
    zh: APIService 引用的 Service 必须存在于 Karmada 控制面中（ExternalName 类型），而不只是 host 集群。请补建。
    fix:
      - text: See which Service each APIService wants.
        command: '{{kubectl_karmada}} get apiservices | grep -v Local'
        where: karmada
        risk: none
        zh: 查看每个 APIService 需要哪个 Service。
      - text: Create it in Karmada under that name and namespace, here for the aggregated API server.
        command: '{{kubectl_karmada}} create service externalname karmada-aggregated-apiserver -n karmada-system --external-name karmada-aggregated-apiserver.{{karmada_namespace}}.svc.cluster.local'
        where: karmada
        risk: change
        zh: 按该名称和命名空间在 Karmada 中创建它，下面以聚合 API server 为例。
    references:
      - https://github.com/karmada-io/karmada/issues/3217
      - https://github.com/karmada-io/karmada/issues/3969
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/_karmada_apiservice.tpl
    examples:
      fires:
        - source: the kube-apiserver binary
          text: 'message: service/karmada-aggregated-apiserver in "karmada-system" is not present'
        - source: https://github.com/kubernetes/kube-aggregator/tree/master/pkg/controllers/status
          repo: karmada-io/karmada
          text: |
            NAME                          SERVICE                                       AVAILABLE                 AGE
            v1alpha1.cluster.karmada.io   karmada-system/karmada-aggregated-apiserver   False (ServiceNotFound)   5m
      misses:
        - 'message: service/metrics-server in "kube-system" is not present'

  - id: karmada-aggregator-routing-refuses-externalname
    title: Aggregator routing cannot use Karmada's ExternalName Service
    zh_title: aggregator routing 无法使用 Karmada 的 ExternalName Service
    category: config
    confidence: likely
    match:
      - 'unsupported service type "ExternalName"'
    needs:
      - fact: {product: karmada}
    explains:
      - karmada-wrong-api-server
      - karmada-cluster-api-unavailable
      - karmada-cluster-kind-not-served
      - karmada-adapter-apiservice-unavailable
    cause: >-
      With `--enable-aggregator-routing=true`, karmada-apiserver sends APIService traffic to a Service's endpoints, and
      an ExternalName Service has none.
    zh: karmada-apiserver 开启 `--enable-aggregator-routing` 后不支持 ExternalName Service。请去掉该参数，或改用带 Endpoints 的普通 Service。
    fix:
      - text: Remove `--enable-aggregator-routing` from karmada-apiserver's command.
        command: '{{kubectl_host}} edit -n {{karmada_namespace}} {{workload:karmada-apiserver}}'
        warning: >-
          karmada-apiserver restarts, and with one replica Karmada's API is down until it is back. Workloads in the
          members keep running.
        where: host
        risk: outage
        confirm: '`{{kubectl_karmada}} get apiservices` shows True for each one.'
        zh: 从 karmada-apiserver 的启动命令中去掉 `--enable-aggregator-routing`。
        zh_warning: karmada-apiserver 会重启；只有一个副本时，Karmada API 在此期间不可用。成员集群中的工作负载不受影响。
        zh_confirm: '`{{kubectl_karmada}} get apiservices` 显示每一项都是 True。'
      - text: >-
          Or replace the Service inside Karmada with a ClusterIP Service without a selector, and Endpoints that hold the
          aggregated API server's address.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get apiservices` shows True for each one.'
        zh: 或者把 Karmada 中的该 Service 换成不带 selector 的 ClusterIP Service，并创建指向聚合 API server 地址的 Endpoints。
        zh_confirm: '`{{kubectl_karmada}} get apiservices` 显示每一项都是 True。'
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: [karmada-apiservices, 'logs:karmada-apiserver']
    references:
      - https://github.com/karmada-io/karmada/issues/1214
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1214
          title: karmada-aggregated-apiserver is not available
          text: 'message: unsupported service type "ExternalName"'
      misses:
        - title: karmada
          text: 'type: ExternalName'

  - id: karmada-metrics-adapter-self-signed
    title: karmada-metrics-adapter serves a self-signed certificate
    zh_title: karmada-metrics-adapter 使用了自签名证书
    category: certificate
    confidence: likely
    bug: {fixed: [v1.9.10, v1.10.8, v1.11.4, v1.12.0]}
    match:
      - 'certificate is valid for localhost, not \S*metrics-adapter'
    explains: [karmada-adapter-apiservice-unavailable]
    cause: >-
      karmadactl deployed the adapter without `--tls-cert-file`, so it made itself a certificate for `localhost`, which
      karmada-apiserver rejects. This bug is fixed in v1.9.10, v1.10.8, v1.11.4 and v1.12.0.
    zh: karmadactl 部署的 metrics-adapter 缺少证书参数而使用了自签证书。请升级 karmadactl，或补上 `--tls-cert-file` 和 `--tls-private-key-file`。
    fix:
      - text: >-
          Upgrade karmadactl to {{fixed_release}} or later and enable the addon again, or add
          `--tls-cert-file=/etc/karmada/pki/karmada.crt` and `--tls-private-key-file=/etc/karmada/pki/karmada.key` to
          the adapter's command.
        command: '{{kubectl_host}} edit deployment karmada-metrics-adapter -n {{karmada_namespace}}'
        where: host
        risk: change
        zh: 把 karmadactl 升级到 {{fixed_release}} 及以上并重新启用插件，或在 adapter 的启动命令中加上 `--tls-cert-file=/etc/karmada/pki/karmada.crt` 和 `--tls-private-key-file=/etc/karmada/pki/karmada.key`。
    references:
      - https://github.com/karmada-io/karmada/issues/5805
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.12.md
      - https://github.com/karmada-io/karmada/pull/5860
    examples:
      fires:
        - source: Go's x509 error, with the names from issue 5805
          text: 'x509: certificate is valid for localhost, not karmada-metrics-adapter.karmada-system.svc'
      misses:
        - 'x509: certificate is valid for localhost, not metrics-server.kube-system.svc'

  - id: karmada-adapter-apiservice-unavailable
    title: The metrics APIServices are registered, but karmada-metrics-adapter does not answer
    zh_title: 指标 APIService 已注册，但 karmada-metrics-adapter 没有响应
    category: config
    confidence: likely
    fallback: true
    match:
      - 'metrics\.k8s\.io\s+\S*karmada\S*-metrics-adapter\s+False'
      - 'failing or missing response from https://\S*karmada\S*-metrics-adapter\.'
      - all:
          - 'custom\.metrics\.k8s\.io/v1beta2: (?:stale GroupVersion|the server is currently unable).* metrics\.k8s\.io/v1beta1: '
          - fact: {product: karmada}
          - none: [{line: 'custom\.metrics', from: '^karmada-agent'}, 'cluster_status_controller\.go', {says: 'member|成员'}]
    unless:
      - 'cluster\.karmada\.io(?:/v1alpha1: | failed with)'
    explains: [name-does-not-resolve, connection-times-out, namespace-held-by-api-service]
    cause: >-
      Karmada has APIServices for karmada-metrics-adapter, but that component is not deployed, not ready or not
      reachable from karmada-apiserver. While they are unavailable, discovery prints errors and namespaces cannot finish
      deleting. Charts before v1.11 register them even without `metricsAdapter` in `components`.
    zh: metrics 的 APIService 已注册，但 karmada-metrics-adapter 没有部署或不可达。请部署或修复该组件，不需要时删除对应的 APIService。
    fix:
      - text: Compare the APIServices with what runs on the host cluster.
        command: |
          {{kubectl_karmada}} get apiservices | grep -v Local
          {{kubectl_host}} get pods,svc -n {{karmada_namespace}}
        where: karmada
        risk: none
        zh: 对比 APIService 与 host 集群上实际运行的组件。
      - text: >-
          Install the adapter (`addons enable karmada-metrics-adapter`, or `metricsAdapter` in the chart's
          `components`), or read its log if it is crashing.
        where: host
        risk: change
        zh: 安装 adapter（`addons enable karmada-metrics-adapter`，或在 chart 的 `components` 中加入 `metricsAdapter`）；如果它在崩溃，请查看其日志。
      - text: If you do not use it, delete its APIServices from Karmada.
        command: '{{kubectl_karmada}} delete apiservice v1beta1.metrics.k8s.io v1beta1.custom.metrics.k8s.io v1beta2.custom.metrics.k8s.io'
        warning: FederatedHPA cannot work without them.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get apiservices` shows True for each one.'
        zh: 如果用不到它，就从 Karmada 中删除它的 APIService。
        zh_warning: 删除后 FederatedHPA 将无法工作。
        zh_confirm: '`{{kubectl_karmada}} get apiservices` 显示每一项都是 True。'
    references:
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/_karmada_apiservice.tpl
      - https://github.com/karmada-io/karmada/issues/3207
      - https://github.com/karmada-io/karmada/issues/4610
      - https://github.com/karmada-io/karmada/pull/5378
    examples:
      fires:
        - source: a row of get apiservices, with the chart's names
          text: 'v1beta1.metrics.k8s.io karmada-system/karmada-metrics-adapter False (FailedDiscoveryCheck) 10d'
      misses:
        - 'v1beta1.metrics.k8s.io karmada-system/karmada-metrics-adapter True 10d'
