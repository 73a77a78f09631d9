patterns:
  - id: aggregated-api-unreachable
    title: The API server cannot reach an aggregated API
    zh_title: API server 无法访问某个聚合 API
    category: network
    match:
      - 'failing or missing response from .*(?:Timeout|timed out|deadline exceeded|no route to host|unreachable|request canceled)|no response from https://.*(?:Timeout|timed out|no route)'
    unless:
      - {fact: {product: karmada}}
    explains: [metrics-api-unavailable, aggregated-api-breaks-discovery]
    cause: >-
      The APIService fails its discovery check because kube-apiserver cannot connect to the pod or Service behind it,
      such as metrics-server. The control plane has no route into the pod network, or a firewall or security group
      blocks the pod's port.
    zh: kube-apiserver 访问不到聚合 API 背后的 Pod/Service。请检查控制面到 Pod 网络的连通性和防火墙，或改用 hostNetwork。
    fix:
      - text: From a control plane node, try the address in the message with `curl -k`.
        zh: 在控制面节点上用 `curl -k` 测试报错中的地址。
        where: control-plane-node
        risk: none
      - text: >-
          Allow that port from the control plane to the nodes, and check the CNI plugin between them. Without kube-proxy
          on the control plane, set `--enable-aggregator-routing=true`.
        zh: 放行从控制面到节点的该端口，并检查两者之间的 CNI 插件。控制面上没有 kube-proxy 时，请设置 `--enable-aggregator-routing=true`。
        where: every-node
        risk: change
        confirm: '`kubectl get apiservice | grep False` prints nothing.'
        zh_confirm: '`kubectl get apiservice | grep False` 没有任何输出。'
      - text: >-
          Where the control plane cannot reach pods at all, as on EKS with an overlay network, run the server with
          `hostNetwork: true` on a free port.
        zh: '如果控制面完全无法访问 Pod（例如使用 overlay 网络的 EKS），请用 `hostNetwork: true` 在空闲端口上运行该服务。'
        where: cluster
        risk: change
        confirm: '`kubectl get apiservice | grep False` prints nothing.'
        zh_confirm: '`kubectl get apiservice | grep False` 没有任何输出。'
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/configure-aggregation-layer/
      - https://github.com/kubernetes-sigs/metrics-server/issues/304
      - https://github.com/kubernetes-sigs/metrics-server/issues/167
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/metrics-server/issues/167
          text: 'failing or missing response from https://10.109.108.61:4443/apis/metrics.k8s.io/v1beta1: Get https://10.109.108.61:4443/apis/metrics.k8s.io/v1beta1: net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'
      misses:
        - 'message: all checks passed'

  - id: aggregated-api-has-no-backend
    kind: symptom
    title: An APIService has no ready pod behind it
    zh_title: APIService 后面没有就绪的 Pod
    category: config
    match:
      - 'False \((?:MissingEndpoints|ServiceNotFound|FailedDiscoveryCheck)\)|for service/\S+ in "[^"]+" have no addresses'
    unless:
      - {fact: {product: karmada}}
    cause: The APIService is registered, but its server is not ready or does not answer.
    zh: APIService 已注册，但背后的服务没有就绪或没有响应。
    ask: [logs, aggregated-api-status, pods]
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/configure-aggregation-layer/
      - https://github.com/kubernetes-sigs/metrics-server/issues/543
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/metrics-server/issues/543
          text: 'v1beta1.metrics.k8s.io                 kube-system/metrics-server   False (FailedDiscoveryCheck)   33m'
      misses:
        - 'v1.apps   Local   True   30s'

  - id: aggregated-api-breaks-discovery
    title: An unavailable APIService breaks API discovery
    zh_title: 不可用的 APIService 导致 API 发现失败
    category: config
    fallback: true
    match:
      - '(?:unable to retrieve the complete list of server APIs|couldn''t get resource list for):? (?P<group>[\w.-]+/v\w+): (?:the server is currently unable to handle the request|stale GroupVersion discovery)'
    unless:
      - {fact: {product: karmada}}
      - {fact: {project: metrics-server}}
    cause: >-
      The APIService for {{group}} is registered, but the server behind it is down, unreachable or was uninstalled.
      Whatever lists all APIs then fails, including Helm, garbage collection and namespace deletion.
    zh: '{{group}} 的 APIService 不可用，导致 API 发现失败。请修复其后端服务，或删除残留的 APIService。'
    fix:
      - text: Find it and its Service.
        zh: 找到它和它的 Service。
        command: kubectl get apiservice | grep False
        where: cluster
        risk: none
        outcomes:
          - result: empty
            means: Every APIService is available now, so try again.
            zh: 所有 APIService 现在都可用，请重试。
            rules_out: [aggregated-api-breaks-discovery]
          - when: ['^(?P<api>v\w+\.[\w.]+) (?P<backend>\S+/\S+) False']
            means: '{{api}} is not available. Its Service is {{backend}}.'
            zh: '{{api}} 不可用。它的 Service 是 {{backend}}。'
      - text: Repair that Service's pods. If the add-on is gone, delete the leftover with `kubectl delete apiservice NAME`.
        zh: 修复该 Service 的 Pod。如果插件已被卸载，请用 `kubectl delete apiservice NAME` 删除残留。
        where: cluster
        risk: loss
        warning: That API is gone until the add-on is installed again.
        zh_warning: 在重新安装插件之前，该 API 将不可用。
        confirm: '`kubectl get apiservice | grep False` prints nothing.'
        zh_confirm: '`kubectl get apiservice | grep False` 没有任何输出。'
    verify:
      text: Discovery should give no error.
      zh: API 发现应当不再报错。
      command: kubectl api-resources
      where: cluster
      risk: none
    ask: [aggregated-api-status, pods]
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/configure-aggregation-layer/
      - https://github.com/kubernetes-sigs/metrics-server/issues/543
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/metrics-server/issues/543
          text: 'error: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
      misses:
        - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request'

  - id: aggregation-layer-not-configured
    title: The aggregation layer's front proxy is not set up
    category: config
    match:
      - 'cluster doesn''t provide requestheader-client-ca-file|subject with cn=\S+ is not in the allowed list|User "(?:system:)?(?:aggregator|front-proxy-client)" cannot |failing or missing response from .*bad status from \S+ 40[13]'
      - {all: ['Unable to authenticate the request.*x509: certificate signed by unknown authority', {fact: {component: metrics-server}}]}
    unless:
      - {fact: {product: karmada}}
    explains: [metrics-api-unavailable, aggregated-api-breaks-discovery, pod-crash-loop, rbac-user-forbidden]
    cause: >-
      An aggregated server such as metrics-server trusts kube-apiserver by its front proxy client certificate. Here the
      `--requestheader-*` and `--proxy-client-*` flags are missing, or the certificate does not match their CA or
      allowed names.
    zh: kube-apiserver 的聚合层参数（`--requestheader-*`、`--proxy-client-*`）缺失或与证书不符。
    fix:
      - text: >-
          On kube-apiserver, set `--requestheader-client-ca-file`, `--requestheader-username-headers=X-Remote-User`,
          `--requestheader-group-headers=X-Remote-Group` and `--requestheader-extra-headers-prefix=X-Remote-Extra-`.
      - text: >-
          Set `--proxy-client-cert-file` and `--proxy-client-key-file` to a pair from that CA, list its CN in
          `--requestheader-allowed-names`, and restart both servers.
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/configure-aggregation-layer/
      - https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'subject with cn=aggregator is not in the allowed list'
      misses:
        - '--requestheader-allowed-names=front-proxy-client'

  - id: aggregated-server-cannot-read-auth-config
    title: An extension server may not read the authentication ConfigMap
    category: auth
    match:
      - 'configmaps "extension-apiserver-authentication" is forbidden: User "(?P<user>system:serviceaccount:[^"]+)"'
    explains: [rbac-service-account-forbidden, pod-crash-loop, metrics-api-unavailable]
    cause: >-
      An extension API server reads its client CAs from `extension-apiserver-authentication` in `kube-system`, and
      {{user}} has no RBAC permission to. The RoleBinding must be in `kube-system`, and namespace overrides often move
      it.
    zh: '{{user}} 无权读取 kube-system 中的认证 ConfigMap，请在 kube-system 中绑定 `extension-apiserver-authentication-reader`。'
    fix:
      - text: Bind the built-in Role there.
        command: kubectl create rolebinding <name> -n kube-system --role=extension-apiserver-authentication-reader --user={{user}}
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/configure-aggregation-layer/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'configmaps "extension-apiserver-authentication" is forbidden: User "system:serviceaccount:monitoring:adapter" cannot get resource "configmaps" in API group "" in the namespace "kube-system"'
      misses:
        - 'configmaps "settings" is forbidden: User "jane" cannot get resource "configmaps" in API group "" in the namespace "default"'

  - id: aggregated-api-lists-nothing
    title: A metrics API that lists no resources is logged as an error
    category: version
    fallback: true
    match:
      - 'Got empty response for: (?P<group>(?:external|custom)\.metrics\.k8s\.io)'
    unless:
      - 'the server is currently unable to handle the request'
    cause: >-
      The adapter behind {{group}}, such as KEDA or prometheus-adapter, has no metrics yet and returns an empty list.
      Clients built on early client-go 0.26, such as the first kubectl 1.26 releases, log that as an error. The command
      still works.
    zh: metrics adapter 还没有任何指标，部分版本的客户端把空列表记为错误，不影响使用。升级 kubectl 或 Helm 即可。
    fix:
      - text: Ignore it, or upgrade kubectl (1.26.5, 1.27 or later), Helm or the other client.
      - text: Defining one metric in the adapter also ends it.
    references:
      - https://github.com/kedacore/keda/issues/4008
      - https://github.com/helm/helm/issues/11772
      - https://github.com/kubernetes/client-go/blob/v0.26.5/discovery/cached/memory/memcache.go
      - https://github.com/kubernetes/client-go/issues/1223
    examples:
      fires:
        - source: https://github.com/kubernetes/client-go/issues/1223
          text: 'E0126 14:24:31.061339    6338 memcache.go:255] couldn''t get resource list for external.metrics.k8s.io/v1beta1: Got empty response for: external.metrics.k8s.io/v1beta1'
      misses:
        - 'v1beta1.external.metrics.k8s.io   keda/keda-operator-metrics-apiserver   True   10m'
