patterns:
  - id: metrics-api-unavailable
    kind: symptom
    title: The Metrics API has no data
    zh_title: Metrics API 没有数据
    category: config
    match:
      - 'Metrics API not available|metrics not available (?:yet|for pod)|unable to handle the request \(get \w+\.metrics\.k8s\.io|no metrics to serve|no metrics known for|no metrics returned from resource metrics API'
      - says: 'kubectl top.{0,30}(?:not work|n.t work|fail|error|unknown|报错|失败)|metrics[ -]server.{0,30}(?:not work|n.t work|not ready|never.{0,10}ready|无法|不可用)'
    unless:
      - {fact: {product: karmada}}
    cause: >-
      metrics-server is not installed, cannot scrape the kubelets, or cannot be reached by the API server. Its log and
      its APIService tell these apart.
    zh: metrics-server 未安装、采集不到 kubelet，或 API server 访问不到它。
    ask: ['logs:metrics-server', aggregated-api-status, nodes]
    references:
      - https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'error: Metrics API not available'
      misses:
        - 'v1beta1.metrics.k8s.io   kube-system/metrics-server   True   3d'

  - id: metrics-server-distrusts-kubelet
    title: metrics-server cannot verify the kubelets' certificates
    zh_title: metrics-server 无法校验 kubelet 的证书
    category: certificate
    confidence: certain
    match:
      - '(?:(?:Failed to scrape node|unable to fully (?:scrape|collect) metrics|unable to fetch metrics from (?:Kubelet|node))|:10250/(?:metrics/resource|stats/summary)).*x509: '
    explains: [metrics-api-unavailable, probe-failing, aggregated-api-has-no-backend, aggregated-api-breaks-discovery, aggregated-api-unreachable]
    cause: >-
      By default a kubelet's serving certificate is self-signed and has no IP SANs, so metrics-server rejects it,
      collects nothing and never becomes ready.
    zh: kubelet 的 serving 证书是自签名的且没有 IP SAN。请启用 `serverTLSBootstrap` 并批准 CSR；测试环境可加 `--kubelet-insecure-tls`。
    fix:
      - text: >-
          Set `serverTLSBootstrap: true` in each kubelet's configuration, restart it, and approve its CSR, so that the
          cluster CA signs the certificate.
        zh: '在每个 kubelet 的配置中设置 `serverTLSBootstrap: true`，重启并批准它的 CSR，让集群 CA 签发证书。'
        where: every-node
        risk: change
        confirm: '`kubectl get csr` shows them as `Approved,Issued`.'
        zh_confirm: '`kubectl get csr` 显示它们为 `Approved,Issued`。'
      - text: Or add `--kubelet-insecure-tls` to metrics-server's arguments.
        zh: 或者给 metrics-server 加上 `--kubelet-insecure-tls` 参数。
        where: cluster
        risk: change
        warning: This turns off verification of the kubelets, so keep it to test clusters.
        zh_warning: 这会关闭对 kubelet 的校验，只应用于测试集群。
        confirm: '`{{logs:metrics-server}}` shows no x509 error.'
        zh_confirm: '`{{logs:metrics-server}}` 中不再有 x509 报错。'
    verify:
      text: After about a minute, every node should have figures.
      zh: 约一分钟后应当能看到每个节点的指标。
      command: kubectl top nodes
      where: cluster
      risk: none
    ask: ['logs:metrics-server', aggregated-api-status]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
      - https://github.com/kubernetes-sigs/metrics-server/issues/196
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/metrics-server/issues/196
          text: 'E0511 21:57:06.607078       1 scraper.go:140] "Failed to scrape node" err="Get \"https://192.168.203.181:10250/metrics/resource\": x509: cannot validate certificate for 192.168.203.181 because it doesn''t contain any IP SANs" node="node2"'
      misses:
        - '"Failed probe" probe="metric-storage-ready" err="no metrics to serve"'

  - id: metrics-server-cannot-resolve-nodes
    title: metrics-server cannot resolve the node names
    zh_title: metrics-server 无法解析节点名称
    category: dns
    match:
      - '(?:Failed to scrape node|unable to fully (?:scrape|collect) metrics|unable to fetch metrics from (?:Kubelet|node)).*lookup \S+(?: on \S+)?: '
    explains: [metrics-api-unavailable, probe-failing, aggregated-api-has-no-backend, aggregated-api-breaks-discovery, metrics-server-cannot-reach-kubelet]
    cause: metrics-server dials each kubelet by the node's host name, which cluster DNS cannot resolve.
    zh: metrics-server 无法解析节点主机名，请加上 `--kubelet-preferred-address-types=InternalIP`。
    fix:
      - text: Add `--kubelet-preferred-address-types=InternalIP` to its arguments, or publish the node names in DNS.
        zh: 给它加上 `--kubelet-preferred-address-types=InternalIP` 参数，或者把节点名称加入 DNS。
        where: cluster
        risk: change
      - text: If an x509 error follows, the kubelets need signed serving certificates, or metrics-server `--kubelet-insecure-tls`.
        zh: 如果随后出现 x509 错误，kubelet 需要已签名的服务端证书，或者给 metrics-server 加上 `--kubelet-insecure-tls`。
        where: cluster
        risk: change
        warning: This turns off verification of the kubelets, so keep it to test clusters.
        zh_warning: 这会关闭对 kubelet 的校验，只应用于测试集群。
        confirm: '`kubectl top nodes` shows figures.'
        zh_confirm: '`kubectl top nodes` 能显示指标。'
    references:
      - https://github.com/kubernetes-sigs/metrics-server/issues/131
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/metrics-server/blob/master/pkg/scraper/scraper.go
          text: '"Failed to scrape node" err="Get \"https://node1:10250/metrics/resource\": dial tcp: lookup node1 on 10.96.0.10:53: no such host" node="node1"'
      misses:
        - 'dial tcp: lookup node1 on 10.96.0.10:53: no such host'

  - id: metrics-server-cannot-reach-kubelet
    title: metrics-server cannot reach the kubelets
    category: network
    match:
      - '(?:Failed to scrape node|unable to fully (?:scrape|collect) metrics|unable to fetch metrics from (?:Kubelet|node)).*(?:i/o timeout|timed out|no route to host|connection refused|deadline exceeded|Client\.Timeout)'
    explains: [metrics-api-unavailable, probe-failing, aggregated-api-has-no-backend, aggregated-api-breaks-discovery]
    cause: >-
      The metrics-server pod cannot connect to a kubelet. A firewall, security group or NetworkPolicy blocks port 10250,
      the node's address is the wrong one, or an old version uses the read-only port 10255, which is now off.
    zh: metrics-server 连不上 kubelet。请放通 10250 端口并核对节点地址，不要使用已关闭的 10255 端口。
    fix:
      - text: Check that the address in the message is the node's, and that the node is Ready.
        command: kubectl get nodes -o wide
      - text: Allow TCP 10250 from pods and other nodes, and check that the pod CIDR does not overlap the node network.
      - text: Use a current metrics-server with `--kubelet-preferred-address-types=InternalIP` and the default `--kubelet-port`.
    references:
      - https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
      - https://github.com/kubernetes-sigs/metrics-server/issues/131
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
          text: '"Failed to scrape node" err="Get "https://192.168.65.4:10250/metrics/resource\": context deadline exceeded" node="docker-desktop"'
      misses:
        - 'Get "https://192.168.65.4:6443/api": context deadline exceeded'

  - id: metrics-server-refused-by-kubelet
    title: The kubelet refuses metrics-server
    category: auth
    match:
      - '(?:Failed to scrape node|unable to fully (?:scrape|collect) metrics|unable to fetch metrics from (?:Kubelet|node)).*(?:401 Unauthorized|403 Forbidden)'
    explains: [metrics-api-unavailable, probe-failing, aggregated-api-has-no-backend, aggregated-api-breaks-discovery]
    cause: >-
      With 401, the kubelet does not accept service account tokens, because webhook authentication is off. With 403,
      metrics-server's ClusterRole lacks `nodes/metrics` (from 0.6) or `nodes/stats` (before).
    zh: kubelet 未开启 webhook 认证（401），或 metrics-server 的 RBAC 与镜像版本不符（403）。
    fix:
      - text: >-
          Run the kubelets with `--authentication-token-webhook=true` and `--authorization-mode=Webhook`, or the same in
          their configuration file.
      - text: Apply the whole manifest of the image's release, so that its RBAC matches.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-authn-authz/
      - https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/metrics-server/blob/master/pkg/scraper/scraper.go
          text: '"Failed to scrape node" err="request failed, status: \"403 Forbidden\"" node="node1"'
      misses:
        - 'request failed, status: "403 Forbidden"'

  - id: metrics-server-not-installed
    title: No Metrics API is installed
    zh_title: 没有安装 Metrics API
    category: config
    match:
      - 'could not find the requested resource \(get (?:services https?:heapster:|\w+\.metrics\.k8s\.io)|services "heapster" not found|apiservices\S* "v1beta1\.metrics\.k8s\.io" not found'
    unless:
      - 'federatedhpa'
      - {fact: {product: karmada}}
    explains: [metrics-api-unavailable]
    cause: >-
      `kubectl top` and autoscalers need the `metrics.k8s.io` API, which metrics-server provides and which is not part
      of a plain cluster. Old clients fall back to Heapster, which is retired.
    zh: 集群没有安装 metrics-server，请安装后再使用 `kubectl top` 和 HPA。
    fix:
      - text: Install metrics-server (an add-on in minikube and MicroK8s), use a current kubectl, and wait a minute.
        zh: 安装 metrics-server（在 minikube 和 MicroK8s 中是插件），使用较新的 kubectl，并等待一分钟。
        command: kubectl apply -f https://github.com/kubernetes-sigs/metrics-server/releases/latest/download/components.yaml
        where: cluster
        risk: change
        confirm: '`kubectl top nodes` shows figures.'
        zh_confirm: '`kubectl top nodes` 能显示指标。'
    ask: [aggregated-api-status, 'logs:metrics-server']
    references:
      - https://github.com/kubernetes-sigs/metrics-server
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'Error from server (NotFound): the server could not find the requested resource (get pods.metrics.k8s.io)'
      misses:
        - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get pods.metrics.k8s.io)'
