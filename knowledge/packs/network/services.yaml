patterns:
  - id: service-without-endpoints
    title: The Service has no ready pod behind it
    zh_title: Service 后面没有就绪的 Pod
    category: network
    confidence: possible
    fallback: true
    match:
      - 'no endpoints available for service|does not have any active Endpoint|^Endpoints: <none>|no running pod for service'
      - {signal: row, where: {endpoints: '<none>'}}
    unless:
      - 'calling webhook|failed to call webhook'
    cause: >-
      No ready pod matches the Service's selector. Either the pods are not ready, or their labels or namespace differ
      from it.
    zh: Service 没有就绪的后端：Pod 未就绪，或标签与 selector 不一致。
    fix:
      - text: Compare the selector with the pods' labels and readiness, and `targetPort` with the container's port.
        zh: 对比 selector 与 Pod 的标签和就绪状态，以及 `targetPort` 与容器的端口。
        command: '{{kubectl_host}} get service,pods -n {{namespace}} -o wide --show-labels'
        risk: none
        outcomes:
          - when: [{signal: pod, where: {healthy: 'false'}}]
            means: '{{pod}} is not ready, and a Service sends nothing to such a pod.'
            zh: '{{pod}} 没有就绪，Service 不会把流量发给这样的 Pod。'
            ask: [describe, logs]
          - when: [{signal: pod, where: {healthy: 'true'}}]
            means: The pods are ready, so the selector does not match them. A pod must have every label in it.
            zh: Pod 都已就绪，说明 selector 没有匹配到它们。Pod 必须带有其中的每一个标签。
    verify:
      text: The Service should list pod addresses.
      zh: Service 应当列出 Pod 的地址。
      command: '{{kubectl_host}} get endpoints -n {{namespace}}'
      risk: none
    ask: [pods, describe, service-and-endpoints]
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/
      - https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/controller/controller.go
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/controller/controller.go
          text: Service "default/shop" does not have any active Endpoint.
      misses:
        - 'Endpoints: 10.244.1.4:8080'

  - id: service-ip-does-not-answer-ping
    title: A cluster IP does not answer ping
    category: network
    confidence: likely
    fallback: true
    match:
      - says: '(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) ping .{0,20}(?:cluster ?-?ip|service(?:.s)? ip|svc ip)|(?:cluster ?-?ip|service ip).{0,20}(?:not pingable|ping ?不通)|ping ?不通.{0,8}(?:cluster ?-?ip|service|svc)'
    unless:
      - 'curl|wget|telnet|nslookup'
    explains: [service-unreachable, pod-traffic-failing]
    cause: >-
      A cluster IP is virtual. In iptables and nftables mode only the Service's TCP and UDP ports are forwarded, so
      ICMP gets no reply even when it works.
    zh: ClusterIP 是虚拟地址，只转发 Service 的端口，ping 不通是正常的。请用 curl 测试端口。
    fix:
      - text: Test the Service's port from a pod with `curl` or `nc` instead.
    ask: [service-and-endpoints]
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    examples:
      fires:
        - text: I cannot ping the cluster IP of my Service.
      misses:
        - 'I cannot ping the other node.'

  - id: node-port-inside-docker
    title: The node's address is inside Docker, and not reachable from the host
    category: network
    confidence: likely
    fallback: true
    match:
      - says: '(?:(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) (?:access|reach|connect|curl|open)|not (?:accessible|reachable)|无法访问|访问不).{0,60}(?:node ?port|minikube ip)|(?:node ?port|minikube ip).{0,60}(?:not (?:accessible|reachable|work)|n.t work|unreachable|times? out|refused|无法访问|访问不)'
    needs:
      - {fact: {distro: '^(?:kind|minikube)$'}}
    unless:
      - 'extraPortMappings'
    explains: [service-unreachable]
    cause: >-
      With kind, and minikube's Docker driver, the node is a container. Its NodePorts are not published on
      `localhost`, and on macOS and Windows its IP is not routable from the host.
    zh: kind 或 minikube（Docker 驱动）的节点是容器，NodePort 没有映射到宿主机。请使用 `extraPortMappings`、`minikube service` 或端口转发。
    fix:
      - text: >-
          For kind, create the cluster with `extraPortMappings` for the NodePort. For minikube, keep `minikube service
          NAME --url` or `minikube tunnel` running.
      - text: Or forward a port.
        command: kubectl port-forward service/<name> 8080:<port> -n {{namespace}}
    ask: [service-and-endpoints]
    references:
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/configuration.md
      - https://github.com/kubernetes/minikube/blob/master/site/content/en/docs/handbook/accessing.md
    examples:
      fires:
        - text: After minikube start on my Mac, I cannot access the NodePort.
      misses:
        - 'After kubeadm init, I cannot access the NodePort.'

  - id: overlay-mtu-too-large
    title: The pod network's MTU is too large for the path
    category: network
    confidence: likely
    match:
      - says: '(?:large|big|bigger|larger) (?:packets?|responses?|payloads?|requests?|transfers?).{0,50}(?:hang|drop|time|stall|fail|lost)|small (?:packets?|requests?|responses?).{0,30}(?:work|fine|ok)|大包.{0,10}(?:不通|丢)'
      - 'Frag(?:mentation)? needed and DF set|message too long, mtu='
      - says: '(?:TLS|SSL|https) (?:handshakes?|connections?|requests?).{0,30}(?:hang|stall|stuck).{0,60}\b(?:http|ping) (?:is |works? )?(?:works?|fine|ok)|(?:hangs?|stuck|stalls?) (?:at|after|on) .{0,25}Client ?Hello'
    needs:
      - 'calico|flannel|cilium|weave|vxlan|ipip|wireguard|\bcni\b|overlay|\bmtu\b'
    explains: [pod-traffic-failing, service-unreachable]
    cause: >-
      Small packets pass and large ones vanish, so connections open and then hang. The overlay's header makes packets
      bigger than the underlying network, often a VPN or cloud network, can carry.
    zh: 小包能通、大包不通，是 Pod 网络的 MTU 大于底层网络所致。请调小 CNI 的 MTU 并重建 Pod。
    fix:
      - text: Find the largest packet that passes between two nodes.
        command: ping -M do -s 1472 <other-node>
      - text: >-
          Set the CNI's MTU to the path's MTU less the overhead (50 bytes for VXLAN, 20 for IP-in-IP, 80 for
          WireGuard), and recreate the pods. Docker's own networks have an `mtu` setting too.
    ask: [node-routes-and-firewall, cni-config]
    references:
      - https://github.com/flannel-io/flannel/issues/1614
      - https://github.com/cozystack/cozystack/pull/2147
      - https://github.com/flannel-io/flannel/issues/1999
      - https://github.com/moby/moby/issues/20178
    examples:
      fires:
        - text: With Calico, large responses hang between nodes.
      misses:
        - 'With Calico, every request is refused.'

  - id: overlay-blocked-between-nodes
    title: The overlay's traffic is dropped between nodes
    zh_title: overlay 的流量在节点之间被丢弃
    category: network
    confidence: possible
    match:
      - says: '(?:pods?|containers?).{0,40}(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) (?:ping|reach|communicate|talk|connect|access).{0,50}(?:other|another|different|across|between) (?:worker )?(?:nodes?|hosts?)|pods? (?:on|in|across) (?:different|other|separate) (?:nodes|hosts).{0,30}(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to)|(?:cross|inter)[- ]node.{0,40}(?:fail|not work|broken|time)|跨(?:节点|主机).{0,20}(?:不通|无法|不能|失败)'
      - says: '(?:communication|connectivity|traffic|network\w*) between pods (?:in|on) different (?:nodes|hosts).{0,15}(?:not work|fail|broken)|(?:dns|resolv\w+).{0,30}only works? on .{0,40}not on (?:the )?other nodes'
    settled_by:
      - says: 'same (?:node|host).{0,40}(?:works?|fine|ok)|(?:works?|fine|only).{0,40}same (?:node|host)|同(?:一个?)?节点.{0,15}(?:正常|可以)'
    explains: [pod-traffic-failing, service-unreachable]
    cause: >-
      Traffic fails only when it leaves the node, so the overlay is broken between nodes. A firewall or security group
      blocks its port, the CNI uses the wrong interface, or VXLAN checksum offload corrupts it.
    zh: 跨节点的 Pod 流量不通，多为防火墙拦截了 overlay 端口、CNI 选错网卡或校验和卸载问题。
    fix:
      - text: >-
          Allow the CNI's traffic between all nodes: UDP 8472 for flannel and Cilium, UDP 4789 or IP-in-IP with TCP
          179 for Calico. The iptables `FORWARD` chain must accept it.
        zh: 在所有节点之间放行 CNI 的流量：flannel 和 Cilium 是 UDP 8472，Calico 是 UDP 4789，或 IP-in-IP 加 TCP 179。iptables 的 `FORWARD` 链也必须放行。
        where: every-node
        risk: change
        confirm: '`ping <pod-ip>` answers from a pod on another node.'
        zh_confirm: 在另一个节点的 Pod 里 `ping <pod-ip>` 有响应。
      - text: Check that the CNI uses the interface that joins the nodes (`--iface` for flannel).
        zh: 确认 CNI 使用的是连接各节点的那块网卡（flannel 用 `--iface`）。
        where: cluster
        risk: none
      - text: >-
          Without encapsulation, each node needs routes to the others' pod CIDRs, and a cloud's source/destination check
          must be off. Azure drops IP-in-IP, so use VXLAN there.
        zh: 不使用封装时，每个节点都需要到其他节点 Pod 网段的路由，云平台的源/目的检查也必须关闭。Azure 会丢弃 IP-in-IP，请改用 VXLAN。
        where: every-node
        risk: change
        confirm: '`ip route` lists the other nodes'' pod CIDRs.'
        zh_confirm: '`ip route` 中能看到其他节点的 Pod 网段。'
      - text: Where the nodes meet over public addresses behind NAT, set each Node's `flannel.alpha.coreos.com/public-ip-overwrite` annotation.
        zh: 如果节点之间通过 NAT 后的公网地址互联，请给每个 Node 设置 `flannel.alpha.coreos.com/public-ip-overwrite` 注解。
        when: [{says: 'public ip|floating ip|公网'}]
        where: cluster
        risk: change
      - text: On VMware, try turning off checksum offload on the VXLAN interface. This lasts until the next reboot.
        zh: 在 VMware 上，可尝试关闭 VXLAN 网卡的校验和卸载。这只在下次重启机器之前有效。
        command: sudo ethtool -K flannel.1 tx-checksum-ip-generic off
        where: every-node
        risk: change
        confirm: '`ethtool -k flannel.1` shows it as `off`.'
        zh_confirm: '`ethtool -k flannel.1` 显示它为 `off`。'
    verify:
      text: A pod should reach a pod on another node.
      zh: Pod 应当能访问另一个节点上的 Pod。
      where: cluster
      risk: none
    ask: [node-routes-and-firewall, cni-config, pods]
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
      - https://github.com/projectcalico/calico/blob/v3.24.0/calico/reference/public-cloud/azure.md
      - https://github.com/k3s-io/k3s/issues/2049
      - https://github.com/flannel-io/flannel/blob/master/Documentation/kubernetes.md
    examples:
      fires:
        - text: Pods cannot reach pods on another node. On the same node it works.
        - source: https://github.com/k3s-io/k3s/issues/2049
          text: 'Communication between pods in different nodes not working'
      misses:
        - 'Pods on different nodes can reach each other.'

  - id: network-policy-not-enforced
    title: The network plugin does not enforce NetworkPolicy
    category: network
    confidence: likely
    match:
      - says: 'network ?polic(?:y|ies).{0,50}(?:not (?:work|enforc|appl|block)|n.t (?:work|block)|no effect|ignored|不生效)'
    needs:
      - {any: [{fact: {cni: 'flannel'}}, {fact: {distro: 'minikube|docker-desktop'}}]}
    unless:
      - 'calico|cilium|antrea|canal|\bk3s\b'
    cause: >-
      The API server accepts any NetworkPolicy, but only the network plugin enforces it. flannel and the default
      networks of minikube and Docker Desktop do not.
    zh: NetworkPolicy 需要网络插件支持，flannel 和 minikube 的默认网络不支持。请改用 Calico 或 Cilium。
    fix:
      - text: >-
          Use a plugin that supports policies, such as Calico or Cilium. For minikube, create the cluster with
          `--cni=calico`.
    ask: [cni-config]
    references:
      - https://kubernetes.io/docs/concepts/services-networking/network-policies/
    examples:
      fires:
        - text: With flannel, my NetworkPolicy has no effect.
      misses:
        - 'With Calico, my NetworkPolicy has no effect.'

  - id: service-unreachable
    kind: symptom
    title: A Service cannot be reached
    zh_title: Service 无法访问
    category: network
    match:
      - says: '(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) (?:access|reach|connect to|curl) .{0,30}(?:\bservice\b|\bsvc\b|node ?port|cluster ?ip)|(?:node ?port|cluster ?ip|\bsvc\b).{0,40}(?:not (?:accessible|reachable|work)|n.t work|unreachable|不通|无法访问|访问不)|无法访问.{0,10}(?:service|svc|nodeport)'
      - says: 'service.{0,12}(?:can ?not|can.?t) (?:be )?reach|(?:service|svc).{0,6}不通|(?:cluster ?ip|service).{0,25}very slow'
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      The Service may have no ready endpoints or a wrong `targetPort`, or kube-proxy or the pod network may drop its
      traffic.
    zh: 可能是 Service 没有就绪的后端、`targetPort` 不对，或 kube-proxy、Pod 网络有问题。
    ask: [service-and-endpoints, pods, 'logs:kube-proxy', cni-config]
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/
    examples:
      fires:
        - text: I cannot reach my service from another pod.
      misses:
        - 'I can reach my service from another pod.'

  - id: pod-traffic-failing
    kind: symptom
    title: Pod networking does not work
    zh_title: Pod 网络不通
    category: network
    match:
      - says: 'pods?.{0,30}(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) (?:ping|reach|communicate|talk|access|connect to) .{0,20}(?:internet|each other|other pods?|outside|external)|pod network(?:ing)?.{0,30}(?:stopped|broke|not work|n.t work)|no internet .{0,20}pods?|pod.{0,10}(?:网络不通|无法访问外网|ping ?不通)'
      - says: 'internet.{0,20}not (?:work|accessib|reachab).{0,20}\bpods?\b|(?:can ?not|can.?t|unable to) (?:reach|access) (?:the )?internet from .{0,12}(?:pod|container)|pod[ -]to[ -]pod.{0,30}(?:broken|not work|fail)'
      - says: '无法 ?ping ?通.{0,30}pod|(?:flannel|calico|容器).{0,8}网络不通|(?:containers?|pods?) (?:from|on) different hosts? can ?not ping'
      - 'failed to add vxlanRoute'
    cause: The fault may be in the network plugin, the nodes' routes or firewall, or overlapping address ranges.
    zh: 问题可能出在网络插件、节点路由、防火墙或网段冲突上。
    ask: [cni-config, kubernetes-version, node-routes-and-firewall, pods]
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
      - https://github.com/k3s-io/k3s/issues/10952
      - https://github.com/flannel-io/flannel/issues/844
    examples:
      fires:
        - text: After the upgrade, pod networking stopped working.
        - source: https://github.com/k3s-io/k3s/issues/10952
          text: 'Internet Not working in pods'
      misses:
        - 'Pod networking works.'
