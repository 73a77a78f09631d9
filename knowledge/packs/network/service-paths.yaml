patterns:
  - id: bridge-traffic-skips-iptables
    title: Replies between pods on one bridge bypass the Service's NAT
    zh_title: 同一网桥上 Pod 之间的响应绕过了 Service 的 NAT
    category: network
    match:
      - 'reply from unexpected source: (?:10|100|172|192)\.[\d.]+#53, expected'
    explains:
      - cluster-dns-failing
      - dns-service-unreachable
      - name-does-not-resolve
      - resolver-does-not-answer
    cause: >-
      The DNS pod answered straight across the node's bridge, so its address was not translated back to the Service
      IP. Bridged traffic passes iptables only with the `br_netfilter` module loaded and `net.bridge.bridge-nf-call-iptables=1`.
    zh: 未加载 br_netfilter，同节点 pod 的回包未经 iptables 反向 NAT。请加载模块并开启 bridge-nf-call-iptables。
    fix:
      - text: Enable `br_netfilter` on every node.
        zh: 在每个节点上启用 `br_netfilter`。
        command: sudo modprobe br_netfilter && sudo sysctl -w net.bridge.bridge-nf-call-iptables=1
        where: every-node
        risk: change
        minimums: {net.bridge.bridge-nf-call-iptables: 1}
        confirm: '`sysctl net.bridge.bridge-nf-call-iptables` prints 1.'
        zh_confirm: '`sysctl net.bridge.bridge-nf-call-iptables` 输出 1。'
      - text: Keep both across reboots, in `/etc/modules-load.d` and `/etc/sysctl.d`.
        lasting: true
        zh: 把两者写入 `/etc/modules-load.d` 和 `/etc/sysctl.d`，使重启后依然有效。
        where: every-node
        risk: change
    references:
      - https://github.com/kubernetes/kubernetes/issues/68367
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/621
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/621
          text: ';; reply from unexpected source: 10.200.1.8#53, expected 10.32.0.10#53'
      misses:
        - ';; reply from unexpected source: 169.254.20.10#53, expected 10.96.3.45#53'

  - id: service-hairpin-off
    title: A pod cannot reach itself through its Service
    category: network
    match:
      - says: '(?:can ?not|can.?t|unable to|fails? to|not able to) (?:\w+ ){1,4}(?:itself|its ?self).{0,30}(?:servic|serivce|svc|cluster.?ip)|(?:can ?not|can.?t|unable to) (?:access|reach|connect to|curl) (?:its|their) own (?:service|svc|cluster.?ip)|(?:无法|不能).{0,8}(?:service|svc).{0,8}访问自[己身]'
    unless:
      - fact:
          product: karmada
    explains:
      - service-unreachable
      - pod-traffic-failing
    cause: >-
      Traffic that the Service sends back to the calling pod must leave the bridge by the port it came in on.
      That hairpin traffic is dropped unless hairpin mode is on.
    zh: pod 经 Service 访问自身需要 hairpin 模式。请在 CNI 配置中开启 hairpinMode，并确认已加载 br_netfilter。
    fix:
      - text: >-
          Set `"hairpinMode": true` for the bridge plugin in `/etc/cni/net.d` (under `delegate` for flannel),
          and recreate the pods. With kubenet, set the kubelet's `--hairpin-mode`.
      - text: Check that `br_netfilter` is loaded, with `net.bridge.bridge-nf-call-iptables=1`.
    ask: [service-and-endpoints]
    references:
      - https://github.com/kubernetes/kubernetes/issues/20475
      - https://github.com/cloudnativelabs/kube-router/issues/1235
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/518
    examples:
      fires:
        - My pod cannot reach itself via its service IP, but other pods can.
      misses:
        - My pod cannot reach the service of another pod.

  - id: service-hides-client-address
    title: The Service replaces the client's address
    category: network
    fallback: true
    match:
      - says: '(?:source|client|real)[ -]?ip\w*(?: address)? (?:is |are |gets )?(?:not preserved|lost|replaced)|(?:can ?not|can.?t|unable to) (?:get|see|obtain) (?:the )?(?:real|original|actual) (?:client |source |user )?ip|(?:获取不到|无法获取).{0,6}真实 ?ip'
    needs:
      - says: 'node ?port|load ?balancer|ingress|service'
    unless:
      - fact:
          product: karmada
      - says: 'externalTrafficPolicy.{0,8}Local'
      - 'externalTrafficPolicy.{0,4}Local'
    cause: >-
      With the default `externalTrafficPolicy: Cluster`, kube-proxy masquerades (SNAT) outside traffic, so the
      pod sees a node's address.
    zh: '默认 externalTrafficPolicy: Cluster 会做 SNAT。改为 Local，或经代理时使用 PROXY 协议 / X-Forwarded-For。'
    fix:
      - text: >-
          Set `externalTrafficPolicy: Local` on the Service, or on that of the ingress controller. Only nodes
          with a ready pod then answer.
      - text: Behind a proxying load balancer, use the PROXY protocol or `X-Forwarded-For`.
    ask: [service-and-endpoints]
    references:
      - https://kubernetes.io/docs/tutorials/services/source-ip/
      - https://github.com/kubernetes/kubernetes/issues/29742
    examples:
      fires:
        - Behind my NodePort service the client IP is not preserved, the pod logs a node address.
      misses:
        - 'With externalTrafficPolicy: Local on my NodePort the source IP is not preserved.'

  - id: kube-proxy-node-name-differs
    title: kube-proxy looks for a node name that is not registered
    category: config
    confidence: possible
    match:
      - 'Failed to retrieve node info.{0,8}nodes? "(?P<node>[^"]+)" not found|Can.t get Node "(?P<node__2>[^"]+)", assuming iptables proxy.*not found'
    settled_by:
      - says: 'kube-proxy.{0,40}(?:node.?name|node.?ip|not found|host.?name)|retrieve node info'
    cause: >-
      kube-proxy takes the host name, {{node}}, for its node's name, but the kubelet registered another or has
      not registered yet. Without its Node it cannot tell its own address or which endpoints are local.
    zh: kube-proxy 使用的主机名与 kubelet 注册的节点名不一致。请用 --hostname-override 指定相同名称。
    fix:
      - text: Give kube-proxy the name that `kubectl get nodes` shows, with `--hostname-override`.
    ask:
      - nodes
      - logs:kube-proxy
    references:
      - https://github.com/sapcc/kubernikus/issues/43
      - https://github.com/kubernetes/kops/issues/2915
    examples:
      fires:
        - source: https://github.com/kubernetes/kops/issues/2915
          text: 'W0612 22:44:56.434212       5 server.go:469] Failed to retrieve node info: nodes "ip-172-20-78-251" not found'
      misses:
        - 'I0525 07:12:49.799825       1 node.go:135] Successfully retrieved node IP: 10.1.1.12'

  - id: node-port-not-on-localhost
    title: NodePorts do not answer on localhost in this proxy mode
    category: network
    match:
      - all:
          - says: 'node ?ports?.{0,50}(?:localhost|127\.0\.0\.1|loopback)|(?:localhost|127\.0\.0\.1|loopback).{0,30}node ?port'
          - says: 'can ?not|can.?t|unable|not (?:work|access|reach)|n.t work|refused|time[sd]? ?out|fail|不通|无法'
          - any: ['mode\W{1,4}(?:ipvs|nftables)|Using (?:ipvs|nftables) Proxier', {says: '\bipvs\b|nftables'}]
    explains: [service-unreachable, connection-refused, connection-times-out]
    unless:
      - says: '(?:works?|fine|only) (?:\w+ )?(?:on|from|with|via) (?:localhost|127\.0\.0\.1)'
    cause: Only kube-proxy's `iptables` mode serves NodePorts on 127.0.0.1. The `ipvs` and `nftables` modes do not.
    zh: ipvs 和 nftables 模式不支持通过 127.0.0.1 访问 NodePort。请改用节点 IP。
    fix:
      - text: Connect to the node's own IP address, or use the `iptables` mode.
    ask: [service-and-endpoints]
    references:
      - https://github.com/kubernetes/kubernetes/issues/67730
      - https://github.com/k0sproject/k0s/issues/5760
    examples:
      fires:
        - With IPVS I cannot reach the NodePort on 127.0.0.1.
      misses:
        - 'With IPVS the NodePort works on localhost, but I cannot reach it from outside.'
        - With IPVS I cannot reach the NodePort from another machine.

  - id: ipvs-drops-idle-connections
    title: IPVS forgets connections that are idle for 15 minutes
    category: network
    match:
      - all:
          - says: '\bipvs\b'
          - says: '\b(?:15 ?min|900 ?s)|15 ?分钟'
          - says: 'idle|reset|time[sd]? ?out|closed|drop|disconnect|断开|超时'
    explains: [service-unreachable, connection-times-out]
    cause: >-
      IPVS drops a TCP connection's entry after 900 idle seconds, and Linux sends the first keepalive only after two
      hours. The next packet on a pooled connection through the Service is then reset.
    zh: IPVS 的 TCP 空闲超时为 900 秒，短于默认的 keepalive 时间。请缩短 keepalive 或调大 IPVS 超时。
    fix:
      - text: Have the client send keepalives more often than that, or raise kube-proxy's `--ipvs-tcp-timeout`.
    ask: [service-and-endpoints]
    references:
      - https://github.com/kubernetes/kubernetes/issues/80298
      - https://github.com/cloudnativelabs/kube-router/issues/521
    examples:
      fires:
        - In IPVS mode, idle database connections are reset after 15 minutes.
      misses:
        - In IPVS mode, new connections time out.

  - id: service-balances-connections-only
    title: A Service balances connections, not requests
    category: network
    match:
      - all:
          - says: '\bgrpc\b|keep-?alive|http/?2|(?:persistent|long-lived) connection|长连接'
          - says: '(?:requests?|traffic|calls?|load).{0,30}(?:go(?:es|ing)?|sent|routed|hits?|lands?|ends? up) (?:only )?(?:to |on )?(?:only )?(?:one|a single|the same) (?:\w+ )?(?:pod|replica)|(?:requests?|traffic|calls?) (?:is |are )?not (?:being )?(?:load.?)?balanced|负载不均|都.{0,4}同?一个 ?pod'
    unless:
      - fact:
          product: karmada
    cause: >-
      kube-proxy picks a pod when a TCP connection opens. gRPC, HTTP/2 and keep-alive clients send every request over
      that one connection, so new replicas get nothing.
    zh: Service 只按连接做负载均衡，长连接上的请求都会到同一个 Pod。请使用客户端负载均衡或七层代理。
    fix:
      - text: >-
          Balance in the client over a headless Service, put an HTTP-aware proxy or mesh in between, or limit how long
          a connection lives.
    ask: [service-and-endpoints]
    references:
      - https://github.com/kubernetes/kubernetes/issues/38456
      - https://github.com/kubernetes/kubernetes/issues/126378
    examples:
      fires:
        - My gRPC requests all go to one pod although the Service has three.
      misses:
        - My gRPC requests fail with a timeout.

  - id: k3s-ipv6-not-masqueraded
    title: k3s does not masquerade the pods' IPv6 traffic
    category: network
    match:
      - all:
          - any: ['\bk3s\b', {says: '\bk3s\b'}]
          - 'cluster-cidr\W.*\bf[cd][0-9a-f]{2}:'
          - says: '(?:can ?not|can.?t|unable to|no) .{0,30}(?:external|outside|internet|outbound|egress).{0,20}ipv6|ipv6.{0,20}(?:egress|internet|outbound).{0,20}(?:not|n.t|fail)|(?:can ?not|can.?t|unable to) .{0,20}ipv6 (?:internet|address|host|site)'
    unless:
      - flannel-ipv6-masq
    explains: [pod-traffic-failing]
    cause: The pods have private IPv6 addresses, which leave the node unchanged, so no answer finds its way back.
    zh: Pod 使用私有 IPv6 地址，而 k3s 默认不做 IPv6 NAT。请加上 `--flannel-ipv6-masq`。
    fix:
      - text: Start the k3s servers with `--flannel-ipv6-masq`.
    ask: [service-and-endpoints]
    references:
      - https://github.com/k3s-io/k3s/issues/5766
    examples:
      fires:
        - |-
          My pods cannot reach the internet over IPv6.
          k3s server --cluster-cidr=10.42.0.0/16,fd00:42::/56
      misses:
        - My k3s pods cannot reach the internet.
