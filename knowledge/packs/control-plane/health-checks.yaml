patterns:
  - id: apiserver-probes-need-anonymous-access
    title: The API server's probes fail with anonymous access off
    category: config
    match:
      - {all: ['anonymous[-_]auth\W{1,3}false', {any: ['probe.*statuscode: 401', {says: '(?:liveness|readiness|startup|health) ?(?:probes?|checks?).{0,50}(?:fail|401)'}]}, {any: ['kube-apiserver', {says: 'api-?server'}]}]}
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, probe-wrong-path, probe-failing, apiserver-killed-by-liveness-probe]
    cause: >-
      The kubelet's probes send no credentials. With `--anonymous-auth=false` they get 401, so the kubelet keeps
      restarting a healthy API server. Token discovery in `kubeadm join` needs anonymous access too.
    zh: 关闭匿名访问后，kubelet 的探针会得到 401，API server 因此被反复重启。请去掉该参数，或只对健康检查路径开放匿名访问。
    fix:
      - text: Remove the flag. With RBAC, anonymous users can read little more than the health and version paths.
      - text: >-
          From 1.32 you can instead allow it only for `/livez`, `/readyz` and `/healthz`, under `anonymous.conditions`
          in the file of `--authentication-config`.
    ask: [control-plane-flags]
    references:
      - https://github.com/kubernetes/kubeadm/issues/798
      - https://github.com/kubernetes/kubernetes/issues/51076
      - https://github.com/kubernetes/kubernetes/issues/43784
      - https://github.com/kubernetes/kubernetes/issues/100581
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/100581
          text: |
            I've added `--anonymous-auth=false` to my kube-apiserver manifest
            Startup probe failed: HTTP probe failed with statuscode: 401
      misses:
        - 'Startup probe failed: HTTP probe failed with statuscode: 401'

  - id: handshake-errors-from-health-checks
    title: TCP health checks fill the log with TLS handshake errors
    category: network
    fallback: true
    match:
      - {all: ['TLS handshake error from \S+ (?:EOF|tls: client offered (?:an|only) unsupported|.*connection reset by peer)', {says: '(?:log\w*|flood\w*|spam\w*|lots? of|many|constant\w*|always|大量).{0,50}TLS handshake error|TLS handshake error.{0,40}(?:\blogs?\b|flood|spam|every \d|in pod kube-apiserver)'}]}
    unless:
      - 'bad certificate|x509: '
      - {fact: {product: 'karmada'}}
    cause: >-
      Something opens the TLS port and closes it without a handshake. That is usually a load balancer's TCP health
      check, a TCP probe or HAProxy's `ssl-hello-chk`, and it is harmless.
    zh: 这通常是负载均衡的 TCP 健康检查造成的，没有危害。改用 HTTPS 健康检查即可消除。
    fix:
      - text: >-
          See whose address is in the lines. Make that check an HTTPS request to `/healthz`: in HAProxy, `option httpchk
          GET /healthz` with `check-ssl`.
    ask: [control-plane-flags]
    references:
      - https://github.com/coreos/tectonic-installer/issues/893
      - https://github.com/kubernetes/kubernetes/issues/70411
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/70411
          title: 'kube-apiserver log always has TLS handshake error'
          text: 'I0807 23:19:15.894341       1 log.go:172] http: TLS handshake error from 172.16.137.160:50864: EOF'
      misses:
        - 'http: TLS handshake error from 172.16.137.160:50864: EOF'

  - id: kubectl-handshake-times-out
    title: The TLS handshake with the API server does not finish
    category: network
    confidence: possible
    match:
      - '(?:Unable to connect to the server|couldn''t get current server API group list).*TLS handshake timeout'
    unless:
      - {fact: {product: 'karmada'}}
    explains: [kubectl-cannot-connect]
    cause: >-
      The port accepts the connection, but no handshake follows. The usual reasons are an `HTTPS_PROXY` that the request
      should not use, a control plane that is out of memory or waiting for etcd, and a VPN or link with too large an
      MTU.
    zh: TCP 已连通但 TLS 握手超时。常见原因是代理、控制面内存不足或 etcd 异常，以及 MTU 过大。
    fix:
      - text: Add the server's address to `NO_PROXY`, or unset the proxy variables.
      - text: Check free memory and load on the control plane node. If it works there but not from afar, lower the MTU.
    ask: [proxy-environment, node-usage, 'logs:kube-apiserver']
    references:
      - https://github.com/kubernetes/kubernetes/issues/13382
      - https://github.com/kubernetes/minikube/issues/5933
      - https://github.com/flannel-io/flannel/issues/1999
      - https://github.com/kubernetes/kubectl/issues/720
    examples:
      fires:
        - source: https://github.com/kubernetes/kubectl/issues/720
          text: 'Unable to connect to the server: net/http: TLS handshake timeout'
      misses:
        - 'Get "https://registry.example.com/v2/": net/http: TLS handshake timeout'

  - id: control-plane-metrics-on-loopback
    title: The control plane serves its metrics on localhost only
    zh_title: 控制面只在 localhost 上提供指标
    category: config
    match:
      - '//(?:10|172|192)\.[\d.]+:(?:1025[1279]|2381)/metrics.*connection refused'
      - {says: '(?:can.?t|can ?not|unable to|not able to) scrape.{0,40}(?:scheduler|controller.?manager)|Kube(?:Scheduler|ControllerManager)Down'}
    unless:
      - {fact: {product: 'karmada'}}
      - {fact: {distro: 'eks|gke|aks'}}
    explains: [connection-refused, controller-manager-or-scheduler-down]
    cause: >-
      kubeadm starts the controller manager (10257), the scheduler (10259) and etcd's metrics listener (2381) on
      127.0.0.1, so Prometheus cannot reach them at the node's address. The old plain ports 10251 and 10252 are off.
    zh: kubeadm 让 controller-manager、scheduler 和 etcd 的指标端口只监听 127.0.0.1。请修改 --bind-address 和 --listen-metrics-urls。
    fix:
      - text: >-
          Set `--bind-address=0.0.0.0` on the first two and add the node's address to etcd's `--listen-metrics-urls`, in
          the manifests and in kubeadm's `extraArgs`. Scrape 10257 and 10259 over HTTPS.
        zh: 在 manifest 和 kubeadm 的 `extraArgs` 中，给前两个组件设置 `--bind-address=0.0.0.0`，并把节点地址加入 etcd 的 `--listen-metrics-urls`。通过 HTTPS 抓取 10257 和 10259。
        where: control-plane-node
        risk: outage
        warning: The components restart. The ports are then open on the network, and etcd's has no authentication, so limit them with a firewall.
        zh_warning: 组件会重启，之后这些端口会暴露在网络上，而 etcd 的端口没有认证。请用防火墙加以限制。
        confirm: '`sudo ss -ltn` shows those ports on more than 127.0.0.1.'
        zh_confirm: '`sudo ss -ltn` 显示这些端口不再只监听 127.0.0.1。'
    ask: [control-plane-flags]
    references:
      - https://github.com/prometheus-community/helm-charts/issues/1966
      - https://github.com/prometheus-operator/kube-prometheus/issues/718
      - https://github.com/kubernetes/kubeadm/issues/2244
      - https://github.com/prometheus-community/helm-charts/issues/1236
    examples:
      fires:
        - source: https://github.com/prometheus-community/helm-charts/issues/1236
          text: 'Get "https://192.168.3.82:10257/metrics": dial tcp 192.168.3.82:10257: connect: connection refused'
      misses:
        - 'Get "http://192.168.3.82:9100/metrics": dial tcp 192.168.3.82:9100: connect: connection refused'

  - id: apiserver-connection-closed-early
    title: Something accepts the connection and closes it
    category: network
    confidence: possible
    match:
      - 'Unable to connect to the server: ?(?:unexpected )?EOF|couldn''t get current server API group list: Get \S+ EOF'
    unless:
      - {fact: {product: 'karmada'}}
    explains: [kubectl-cannot-connect]
    cause: >-
      The address belongs to a load balancer, a Docker port mapping or a proxy that has no working API server behind it.
      The API server is down, or the balancer's backends are wrong.
    zh: 该地址上的负载均衡、端口映射或代理后面没有可用的 API server。请检查 API server 和后端配置。
    fix:
      - text: >-
          On a control plane node, ask the API server directly. If it answers, correct the balancer's backend addresses.
        command: curl -k https://127.0.0.1:6443/healthz
    ask: ['logs:kube-apiserver', kubectl-target, control-plane-containers]
    references:
      - https://github.com/kubernetes/kubernetes/issues/103969
      - https://github.com/coreos/terraform-aws-kubernetes/issues/18
      - https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/562
    examples:
      fires:
        - source: https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/562
          text: 'Unable to connect to the server: EOF'
      misses:
        - 'error: unexpected EOF'
