products:
  - id: istio
    title: Istio
    names: '\bistio(?:ctl|d)?\b|ztunnel'
    repos: '/istio$|^istio/ztunnel$'
    version_command: istioctl version
    versions:
      - 'control plane version: {{version}}'
      - 'istioctl version.{0,80}?client version: {{version}}'
      - 'istio[\w-]*/(?:pilot|proxyv2):{{version}}'
    namespace: istio-system
    installs:
      - {id: istioctl, names: 'istioctl (?:install|manifest)'}
      - {id: helm, names: 'helm (?:install|upgrade) .{0,60}istio'}
    ask: [product-version, istio-analyze, istio-proxy-status]

components:
  - id: istiod
    runs: istio
    names: '\bistiod\b|\bpilot\b'
    pods: '^istiod-'
    start_order: 10
  - id: istio-proxy
    runs: istio
    names: 'istio-proxy|sidecar|\benvoy\b'
    prints: '\benvoy \w+ external/envoy/|Envoy proxy is (?:NOT )?ready'
    sidecar: istio-proxy
  - id: istio-ingressgateway
    runs: istio
    names: '(?:istio-)?ingress[ -]?gateway'
    pods: '^istio-ingress(?:gateway)?-'
    namespace: istio-system
  - id: ztunnel
    runs: istio
    names: 'ztunnel'
    pods: '^ztunnel-'
    workload: daemonset/ztunnel
  - id: istio-cni-node
    runs: istio
    names: 'istio[ -]cni(?:-node)?'
    pods: '^istio-cni-node-'
    workload: daemonset/istio-cni-node

requests:
  - id: istio-analyze
    text: Run Istio's analysis of your configuration.
    why: It finds broken references, conflicts and pods without a proxy.
    command: istioctl analyze --all-namespaces
    where: workstation
    when: [fact: {product: ^istio$}]
    have: ['\[IST\d{4}\]|No validation issues found']
    about: 'analyze'
    zh: 请运行 Istio 的配置分析。
    zh_why: 它能发现无效的引用、配置冲突和没有代理的 Pod。
    outcomes:
      - when: ['No validation issues found']
        means: The configuration is consistent, so the next question is whether the proxies have received it.
        zh: 配置本身没有问题，接下来需要确认代理是否收到了配置。
        rules_out: [istio-reference-missing]
        ask: [istio-proxy-status, 'logs:istio-proxy']

  - id: istio-proxy-status
    text: Show whether the proxies have istiod's configuration.
    why: A proxy that is missing or stale there routes by old rules.
    command: istioctl proxy-status
    where: workstation
    when: [fact: {product: ^istio$}]
    have: ['^NAME .*\bISTIOD VERSION\b']
    about: 'proxy-status'
    zh: 请贴出各代理与 istiod 的同步状态。
    zh_why: 缺失或过期的代理会按旧规则转发流量。
    outcomes:
      - when: ['\bSTALE\b']
        means: A proxy has not acknowledged its configuration.
        zh: 有代理没有确认收到配置。
        ask: ['logs:istiod']
      - result: empty
        means: No proxy is connected to istiod.
        zh: 没有任何代理连接到 istiod。
        ask: ['logs:istiod', 'logs:istio-proxy']

patterns:
  - id: istio-traffic-fails
    kind: symptom
    title: Requests through the mesh fail or go astray
    zh_title: 经过网格的请求失败或路由不对
    category: network
    fallback: true
    match:
      - says: '\b(?:404|50[234])\b|virtual ?service|destination ?rule|\brout(?:e|ing)|\btraffic|路由|流量'
      - 'upstream connect error or disconnect/reset before headers|no healthy upstream'
    needs: [fact: {product: ^istio$}]
    explains: [topic-pods]
    cause: Either the routing rules do not say what was meant, or the proxy cannot reach the destination. Its access log has a flag that says which.
    zh: 可能是路由规则与预期不符，也可能是代理无法连接目标。访问日志中的标志会说明是哪一种。
    ask: [istio-analyze, product-version, 'logs:istio-proxy']
    references:
      - https://istio.io/latest/docs/ops/common-problems/network-issues/
    examples:
      fires:
        - {repo: istio/istio, text: My VirtualService has no effect., source: written for this pattern}
      misses:
        - My VirtualService has no effect.

  - id: istio-gateway-not-injected
    title: The gateway's pod was not injected
    zh_title: 网关 Pod 没有被注入
    category: webhook
    confidence: certain
    match:
      - '(?:Failed to pull|Back-off pulling) image "auto"'
    cause: '`auto` is a placeholder, which istiod replaces when the pod is created. That did not happen: istiod was not installed yet, or injection is off for this namespace or revision.'
    zh: '`auto` 只是占位符，创建 Pod 时由 istiod 替换。这次没有替换：当时 istiod 还没有安装，或者该命名空间或 revision 没有启用注入。'
    fix:
      - text: Check that istiod is ready, and that the gateway's namespace is not labelled `istio-injection=disabled`.
        zh: 确认 istiod 已就绪，且网关所在的命名空间没有 `istio-injection=disabled` 标签。
        command: kubectl get pods -A -l app=istiod; kubectl get namespaces -L istio-injection,istio.io/rev
        where: cluster
        risk: none
      - text: Then have the pod created again.
        zh: 然后重新创建该 Pod。
        command: kubectl rollout restart deployment <gateway> -n {{namespace}}
        where: cluster
        risk: change
    references:
      - https://github.com/istio/istio/blob/master/manifests/charts/gateway/README.md
    examples:
      fires:
        - text: 'Normal BackOff 5s kubelet Back-off pulling image "auto"'
          source: the kubelet's event, for the image in https://github.com/istio/istio/blob/master/manifests/charts/gateway/templates/deployment.yaml
      misses:
        - 'Normal BackOff 5s kubelet Back-off pulling image "autoscaler"'

  - id: istio-authorization-denies
    title: An AuthorizationPolicy denies the request
    zh_title: 请求被 AuthorizationPolicy 拒绝
    category: auth
    match:
      - 'RBAC: access denied|rbac_access_denied_matched_policy\['
    cause: A DENY policy matches the request, or the workload has ALLOW policies and none of them does. Rules on principals or namespaces match only callers that use mutual TLS.
    zh: 请求命中了 DENY 策略，或者该工作负载有 ALLOW 策略但都不匹配。基于 principal 或命名空间的规则只对使用双向 TLS 的调用方生效。
    fix:
      - text: List the policies that apply to the destination's pod. Those in Istio's own namespace apply to the whole mesh.
        zh: 列出作用于目标 Pod 的策略。Istio 所在命名空间中的策略作用于整个网格。
        command: istioctl experimental authz check <pod> -n <namespace>
        where: workstation
        risk: none
      - text: If this caller should have access, add a rule for it. `matched_policy[none]` in the access log means that no ALLOW rule matched.
        zh: 如果该调用方应有权限，请为它添加规则。访问日志中的 `matched_policy[none]` 表示没有任何 ALLOW 规则匹配。
        where: cluster
        risk: change
    ask: ['logs:istio-proxy']
    references:
      - https://istio.io/latest/docs/ops/common-problems/security-issues/
    examples:
      fires:
        - text: "$ curl http://shop:8000/\nRBAC: access denied"
          source: https://github.com/istio/istio/blob/master/tests/integration/security/authz_test.go
      misses:
        - 'Error: RBAC: clusterrole.rbac.authorization.k8s.io "shop" not found'

  - id: istio-reference-missing
    title: Istio's configuration refers to something that does not exist
    zh_title: Istio 配置引用了不存在的对象
    category: config
    match:
      - 'Referenced (?P<what>[\w+: ]+?) not found: "(?P<target>[^"]+)"'
    settled_by: ['\[IST0101\]']
    cause: Istio cannot find the {{what}} {{target}}, so what depends on it does not work. A short name is looked up in the namespace of the resource that uses it.
    zh: Istio 找不到 {{what}} {{target}}，依赖它的配置不会生效。短名称只会在引用方所在的命名空间中查找。
    fix:
      - text: Create it or correct the name. For another namespace, write a gateway as `namespace/name` and a host in full. A subset must be defined in a DestinationRule for that host.
        zh: 创建该对象或更正名称。跨命名空间时，gateway 要写成 `namespace/name`，host 要写完整域名。subset 必须在该 host 的 DestinationRule 中定义。
        where: cluster
        risk: change
    verify:
      text: The analysis no longer reports it.
      zh: 分析结果中不再出现该问题。
      command: istioctl analyze --all-namespaces
      where: workstation
      risk: none
    references:
      - https://istio.io/latest/docs/reference/config/analysis/ist0101/
    examples:
      fires:
        - text: 'Error [IST0101] (VirtualService shop/web) Referenced gateway not found: "public"'
          source: https://github.com/istio/istio/blob/master/pkg/config/analysis/msg/messages.yaml
      misses:
        - 'Info [IST0102] (Namespace shop) The namespace is not enabled for Istio injection.'

  - id: istio-proxy-without-istiod
    title: The proxy gets no configuration from istiod
    zh_title: 代理没有从 istiod 获得配置
    category: network
    fallback: true
    match:
      - 'config not received from (?:XDS server|Pilot) \(is (?:Istiod|Pilot) running\?\)'
    cause: The proxy is not ready until istiod has sent its configuration. istiod is down, or the pod cannot resolve it or reach its port 15012. A few such lines at start are normal.
    zh: 收到 istiod 的配置之前，代理不会就绪。可能是 istiod 没有运行，或者 Pod 无法解析它或访问其 15012 端口。启动时出现几行这样的日志是正常的。
    fix:
      - text: Check that istiod is ready.
        zh: 确认 istiod 已就绪。
        command: kubectl get pods -A -l app=istiod -o wide
        where: cluster
        risk: none
      - text: Check that no NetworkPolicy or firewall keeps the pod from the cluster's DNS or from istiod's port 15012.
        zh: 确认没有 NetworkPolicy 或防火墙阻止该 Pod 访问集群 DNS 或 istiod 的 15012 端口。
        command: kubectl get networkpolicies -A
        where: cluster
        risk: none
    ask: ['logs:istiod']
    references:
      - https://istio.io/latest/docs/ops/deployment/application-requirements/
    examples:
      fires:
        - text: 'warn Envoy proxy is NOT ready: config not received from XDS server (is Istiod running?): cds updates: 0 successful, 0 rejected; lds updates: 0 successful, 0 rejected'
          source: https://github.com/istio/istio/blob/master/pilot/cmd/pilot-agent/status/ready/probe.go
      misses:
        - 'info Envoy proxy is ready'

  - id: istio-cni-not-ready
    title: The pod started before Istio's CNI plugin was ready on its node
    zh_title: Pod 启动时，所在节点的 Istio CNI 插件还没有就绪
    category: network
    confidence: certain
    match:
      - 'iptables validation failed; workload is not ready for Istio'
    explains: [pod-crash-loop]
    cause: The pod's network was set up without Istio's redirect, and `istio-validation` holds the pod back. Restarting a container does not set the network up again.
    zh: Pod 的网络在创建时没有加上 Istio 的流量重定向，因此被 `istio-validation` 拦住。重启容器不会重新配置网络。
    fix:
      - text: Check that `istio-cni-node` is ready on the pod's node.
        zh: 确认该 Pod 所在节点上的 `istio-cni-node` 已就绪。
        command: kubectl get pods -A -l k8s-app=istio-cni-node -o wide
        where: cluster
        risk: none
      - text: Then delete the pod, so that its controller creates a new one.
        zh: 然后删除该 Pod，让控制器重新创建。
        command: kubectl delete pod {{pod}} -n {{namespace}}
        where: cluster
        risk: change
      - text: If new pods fail too, read the plugin's log.
        zh: 如果新的 Pod 仍然失败，请查看该插件的日志。
        command: '{{logs:istio-cni-node}}'
        risk: none
    references:
      - https://istio.io/latest/docs/setup/additional-setup/cni/
    examples:
      fires:
        - text: 'error iptables validation failed; workload is not ready for Istio.'
          source: https://github.com/istio/istio/blob/master/tools/istio-iptables/pkg/cmd/root.go
      misses:
        - 'info Validation passed, iptables rules established'
