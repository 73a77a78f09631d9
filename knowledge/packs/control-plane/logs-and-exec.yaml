patterns:
  - id: apiserver-cannot-resolve-node
    title: The API server cannot resolve the node's name
    zh_title: API server 无法解析节点的名称
    category: dns
    match:
      - '(?:error dialing backend|:10250/(?:containerLogs|exec|attach|portForward)|Error from server): ?.*lookup (?P<node>[\w.-]+)(?: on \S+)?: (?:no such host|server misbehaving)|:10250/containerLogs.*lookup (?P<node__2>[\w.-]+)(?: on \S+)?: '
    unless:
      - 'webhook|lookup \S+\.svc'
    explains: [logs-and-exec-fail]
    cause: >-
      For logs, exec and port-forward, the API server connects to the kubelet, by default by the node's host name. Its
      DNS resolver does not know {{node}}.
    zh: API server 通过主机名访问 kubelet，但无法解析 {{node}}。请优先使用 InternalIP，或添加 DNS/hosts 记录。
    fix:
      - text: Set `--kubelet-preferred-address-types=InternalIP,Hostname,ExternalIP` on kube-apiserver, and restart it.
        zh: 给 kube-apiserver 设置 `--kubelet-preferred-address-types=InternalIP,Hostname,ExternalIP` 并重启。
        where: control-plane-node
        risk: outage
        warning: The API is down on that node while it restarts.
        zh_warning: 重启期间该节点上的 API 不可用。
        confirm: '`ps -o args= -C kube-apiserver` shows the flag.'
        zh_confirm: '`ps -o args= -C kube-apiserver` 中能看到该参数。'
      - text: Or add the node names to DNS, or to `/etc/hosts` on every control plane node.
        zh: 或者把节点名称加入 DNS，或加入每个控制面节点的 `/etc/hosts`。
        where: control-plane-node
        risk: change
        confirm: '`getent hosts {{node}}` prints its address.'
        zh_confirm: '`getent hosts {{node}}` 能输出它的地址。'
    verify:
      text: '`kubectl logs` should work for a pod on that node.'
      zh: 应当能读取该节点上 Pod 的日志。
      where: cluster
      risk: none
    ask: [nodes, control-plane-flags]
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
      - https://github.com/kubernetes/kubernetes/issues/23618
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/23618
          text: 'Error from server: Get https://nodeb:10250/containerLogs/default/web/web: dial tcp: lookup nodeb on 10.255.255.1:53: no such host'
      misses:
        - 'dial tcp: lookup registry.example.com on 10.0.0.2:53: no such host'

  - id: apiserver-cannot-reach-kubelet
    title: The API server cannot reach the kubelet on port 10250
    category: network
    match:
      - '(?:error dialing backend|:10250/(?:containerLogs|exec|attach|portForward)|Error from server).*dial tcp (?P<kubelet>\S+:10250): .*(?:timeout|timed out|no route|refused|unreachable)'
    explains: [logs-and-exec-fail]
    cause: >-
      Logs, exec and port-forward go from the API server to the kubelet at {{kubelet}}, and that connection fails. A
      firewall or security group blocks port 10250, the node registered an IP that the control plane cannot reach, or
      its kubelet is down.
    zh: API server 连不上 kubelet（{{kubelet}}）。请放通 10250 端口，并确认节点 IP 正确、kubelet 在运行。
    fix:
      - text: Check that the node is Ready and its INTERNAL-IP is the right one.
        command: kubectl get nodes -o wide
      - text: Allow TCP 10250 from the control plane in the node's firewall (firewalld, ufw) and security groups.
      - text: If the address belongs to the wrong interface, set the kubelet's `--node-ip` and restart it.
    references:
      - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
      - https://github.com/kubernetes/kubernetes/issues/62511
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/62511
          text: 'Error from server: error dialing backend: dial tcp 192.168.1.14:10250: getsockopt: no route to host'
      misses:
        - 'dial tcp 192.168.1.14:6443: connect: no route to host'

  - id: apiserver-not-authorized-on-kubelet
    title: The kubelet refuses the API server
    zh_title: kubelet 拒绝了 API server 的请求
    category: auth
    match:
      - 'Forbidden \(user=(?P<user>[^,]+), verb=\w+, resource=nodes, ?subresource(?:\(s\))?=\[?proxy|unable to upgrade connection: Unauthorized|provide credentials \( ?pods/log '
    unless:
      - 'Forbidden \(user=system:serviceaccount:'
    explains: [logs-and-exec-fail, api-credentials-rejected]
    cause: >-
      For logs and exec the API server calls the kubelet with its own client certificate, not yours. That identity,
      {{user|from --kubelet-client-certificate}}, is missing, not trusted by the kubelet, or has no RBAC permission on
      `nodes/proxy`.
    zh: API server 访问 kubelet 所用的身份未通过认证，或没有 `nodes/proxy` 权限。请配置 kubelet 客户端证书并绑定 `system:kubelet-api-admin`。
    fix:
      - text: >-
          Check that kube-apiserver has `--kubelet-client-certificate` and `--kubelet-client-key`, unexpired and signed
          by the kubelet's `clientCAFile`. Without them it is `system:anonymous`.
        zh: 确认 kube-apiserver 配置了 `--kubelet-client-certificate` 和 `--kubelet-client-key`，证书未过期且由 kubelet 的 `clientCAFile` 签发。没有它们时，它的身份是 `system:anonymous`。
        where: control-plane-node
        risk: none
      - text: Bind the kubelet API role to that certificate's CN.
        zh: 把 kubelet API 的角色绑定到该证书的 CN。
        command: kubectl create clusterrolebinding apiserver-kubelet --clusterrole=system:kubelet-api-admin --user=<certificate-CN>
        where: cluster
        risk: change
        warning: This grants exec in every pod. Never give it to system:anonymous.
        zh_warning: 这会授予在所有 Pod 中 exec 的权限。绝不能授予 system:anonymous。
        confirm: '`kubectl auth can-i get nodes --subresource=proxy --as=<certificate-CN>` prints `yes`.'
        zh_confirm: '`kubectl auth can-i get nodes --subresource=proxy --as=<certificate-CN>` 输出 `yes`。'
    verify:
      text: '`kubectl logs` and `kubectl exec` should work.'
      zh: '`kubectl logs` 和 `kubectl exec` 应当恢复可用。'
      where: cluster
      risk: none
    ask: [control-plane-flags, kubelet-flags]
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-authn-authz/
      - https://github.com/kubernetes/kubernetes/issues/55872
      - https://github.com/kubernetes/kubernetes/issues/56277
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/56277
          text: 'Error from server (Forbidden): Forbidden (user=kube-apiserver-kubelet-client, verb=get, resource=nodes, subresource=proxy) ( pods/log kube-controller-manager-cp1)'
      misses:
        - 'Error from server (Forbidden): pods "web" is forbidden: User "jane" cannot get resource "pods/log" in API group "" in the namespace "default"'

  - id: kubelet-serving-certificate-pending
    title: The kubelet has no serving certificate
    category: certificate
    match:
      - '(?::10250|error dialing backend).*remote error: tls: internal error|no serving certificate available for the kubelet'
    explains: [logs-and-exec-fail, metrics-api-unavailable, kubelet-csr-not-approved]
    cause: >-
      With `serverTLSBootstrap` or `--rotate-server-certificates`, the kubelet serves TLS only after its certificate
      signing request (CSR) is approved, and Kubernetes does not approve those by itself.
    zh: kubelet 的 serving 证书 CSR 尚未批准，因此无法提供 TLS。请批准对应的 CSR。
    fix:
      - text: Look for pending requests.
        command: kubectl get csr --field-selector spec.signerName=kubernetes.io/kubelet-serving
      - text: Approve those that are really from your nodes with `kubectl certificate approve NAME`, and run an approver for renewals.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'no serving certificate available for the kubelet'
      misses:
        - 'remote error: tls: bad certificate'

  - id: apiserver-distrusts-kubelet-certificate
    title: The API server cannot verify the kubelet's certificate
    category: certificate
    match:
      - '(?:error dialing backend|:10250/(?:containerLogs|exec|attach|portForward)).*x509: '
    explains: [logs-and-exec-fail, apiserver-certificate-lacks-address]
    cause: >-
      The API server checks kubelets against `--kubelet-certificate-authority`. This kubelet's serving certificate is
      self-signed or expired, or lacks the host name or IP by which it is dialled among its SANs.
    zh: kubelet 的 serving 证书不是受信 CA 签发、已过期，或 SAN 缺少节点名/IP。请重新签发。
    fix:
      - text: >-
          Reissue it from the cluster CA with the node's name and IP as SANs, or set `serverTLSBootstrap: true` and
          approve the CSR. Then restart the kubelet.
      - text: If it lists only one of the two, put that type first in `--kubelet-preferred-address-types`.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-authn-authz/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/146
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/146
          text: 'Error from server: error dialing backend: x509: certificate is valid for system:node:worker1, not worker1'
      misses:
        - 'Unable to connect to the server: x509: certificate signed by unknown authority'

  - id: apiserver-calls-go-through-proxy
    title: The API server sends cluster traffic to an HTTP proxy
    category: proxy
    match:
      - '(?::10250/containerLogs/\S+|failing or missing response from .*https://\S+): (?:Forbidden|Service Unavailable|Bad Gateway|proxyconnect)|error dialing backend: proxy(?:connect| error from [^l1])'
    explains: [logs-and-exec-fail, metrics-api-unavailable, aggregated-api-unreachable, aggregated-api-breaks-discovery]
    cause: >-
      kube-apiserver has `HTTP_PROXY` or `HTTPS_PROXY` in its environment, which kubeadm copies from the shell. Its
      calls to kubelets and aggregated APIs go to that proxy, which refuses them.
    zh: kube-apiserver 带有代理环境变量，访问节点和 Service 的请求被发给了代理。请把节点、Pod 和 Service 网段加入 `NO_PROXY`。
    fix:
      - text: Look at its environment.
        command: sudo grep -i -A1 _proxy /etc/kubernetes/manifests/kube-apiserver.yaml
      - text: >-
          Add the node addresses, the pod and Service CIDRs and `.svc` to `NO_PROXY` there (or in the k3s service's
          environment), or remove the proxy variables.
    references:
      - https://github.com/kubernetes-sigs/metrics-server/issues/543
      - https://github.com/k3s-io/k3s/issues/6123
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/6123
          text: 'Error from server: Get "https://172.25.169.251:10250/containerLogs/test/test-5db84856b-p84l2/nginx": Forbidden'
      misses:
        - 'Error from server (Forbidden): pods is forbidden'

  - id: exec-upgrade-dropped-by-proxy
    title: A proxy drops the connection upgrade that exec needs
    category: proxy
    match:
      - 'Upgrade request required|missing upgrade headers in request'
    explains: [logs-and-exec-fail]
    cause: >-
      exec, attach and port-forward upgrade the connection to SPDY or WebSocket. A reverse proxy or layer 7 load
      balancer in front of the API server does not pass the upgrade on.
    zh: API server 前面的反向代理或七层负载均衡没有转发 Upgrade 请求。请改用四层转发。
    fix:
      - text: >-
          Try the API server directly. If that works, balance at layer 4 (TCP), or forward the `Upgrade` and
          `Connection` headers over HTTP/1.1.
    references:
      - https://github.com/kubernetes/kubernetes/issues/67329
      - https://github.com/rancher/rancher/issues/27871
    examples:
      fires:
        - source: https://github.com/rancher/rancher/issues/27871
          text: 'Error from server (BadRequest): Upgrade request required'
      misses:
        - 'Error: UPGRADE FAILED: timed out waiting for the condition'

  - id: logs-and-exec-fail
    kind: symptom
    title: Logs and exec do not work
    zh_title: logs 和 exec 无法使用
    category: network
    match:
      - 'error dialing backend|unable to upgrade connection: [^c]'
      - says: 'kubectl (?:logs|exec).{0,30}(?:not work|n.t work|fails?\b|hangs?|times? out|失败|超时)'
    unless:
      - {fact: {product: karmada}}
    cause: These calls go from the API server to the node's kubelet, so they can fail while everything else works.
    zh: logs 和 exec 需要 API server 访问 kubelet，这条链路出了问题。
    ask: [nodes, 'logs:kubelet', 'logs:kube-apiserver']
    references:
      - https://kubernetes.io/docs/concepts/architecture/control-plane-node-communication/
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/96333
          text: 'error: unable to upgrade connection: unexpected EOF'
      misses:
        - 'kubectl logs shows a stack trace.'

  - id: apiserver-cannot-reach-pod
    title: The API server cannot reach the pod network
    category: network
    match:
      - 'error trying to reach service: dial tcp \S+:(?:8443|9090|80|8080|3000): (?:i/o timeout|connect: (?:no route to host|connection timed out))'
    unless:
      - {fact: {product: 'karmada'}}
    explains: [connection-times-out]
    cause: >-
      For a `/proxy/` URL the API server itself connects to the pod's address. The control plane node has no working
      route to that pod: it does not run the network plugin, or a firewall blocks the traffic between nodes.
    zh: 访问 `/proxy/` 地址时由 API server 直接连接 Pod IP。请检查控制面节点到 Pod 网络的路由、网络插件和防火墙。
    fix:
      - text: >-
          From the control plane node, try the address in the message. Check the network plugin's pod there, and open
          its ports between the nodes.
      - text: '`kubectl port-forward` goes through the kubelet and does not need this route.'
    references:
      - https://github.com/kubernetes-retired/dashboard/issues/5542
      - https://github.com/kubernetes/website/issues/24254
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/24254
          text: 'error trying to reach service: dial tcp 10.244.1.49:8443: i/o timeout'
      misses:
        - 'error: unable to upgrade connection: Unauthorized'
