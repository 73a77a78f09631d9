patterns:
  - id: dns-five-second-delays
    title: Some DNS queries are dropped, and retried after five seconds
    category: dns
    match:
      - says: (?:\bDNS|lookups?|name resolution|resolv\w+)\b.{0,60}(?:takes?|taking|delay\w*|latency|slow|hangs?).{0,25}\b(?:5|five) ?(?:s|secs?|seconds?)\b|\b(?:5|five)[ -]?(?:s|secs?|seconds?) (?:DNS (?:delay|latenc|lookup)|(?:delay|latenc)\w* .{0,20}DNS)|(?:DNS|解析).{0,15}(?:5 ?(?:秒|s).{0,4}延[迟时]|延[迟时].{0,4}5 ?(?:秒|s))
    needs:
      - any:
          - kubectl|\bpods?\b|\bhelm\b|kubernetes|\bk[83]s\b|kubelet|\bchart\b|minikube|CrashLoop|\bPVC\b|statefulset|openshift|coredns|kube-dns
          - says: \bpods?\b|kubernetes|k8s|coredns|kube-dns
    explains: [cluster-dns-failing]
    cause: >-
      Five seconds is the resolver's timeout for one lost packet. It sends the A and AAAA queries together, and a race
      in the kernel's conntrack drops one on its way to the DNS Service. If every lookup is slow, one nameserver or
      CoreDNS pod is unreachable instead.
    zh: 并发的 A/AAAA 查询触发 conntrack 竞争而丢包，5 秒后才重试。请部署 NodeLocal DNSCache 或设置 single-request-reopen。
    fix:
      - text: Look for a rising `insert_failed` on the node, and query each CoreDNS pod by its own address.
        command: sudo conntrack -S
      - text: >-
          Run NodeLocal DNSCache, and a kernel of 5.0 or later. For glibc images, the option `single-request-reopen`
          in the pod's `dnsConfig` helps. Alpine's musl ignores it.
    ask: [pod-dns-lookup]
    references:
      - https://github.com/kubernetes/kubernetes/issues/56903
    examples:
      fires:
        - DNS lookups in my pods sometimes take 5 seconds.
      misses:
        - DNS lookups in my pods take 5 milliseconds.

  - id: vxlan-checksum-offload
    title: Checksum offload corrupts VXLAN packets
    category: network
    fallback: true
    match:
      - says: \b63[ -]?(?:s|secs?|seconds?)\b|63 ?秒|bad udp cksum
      - bad udp cksum
    needs:
      - says: vxlan|flannel
      - says: cluster ?ip|service|node ?port|svc
    explains: [service-unreachable, pod-traffic-failing, overlay-blocked-between-nodes]
    cause: >-
      Packets that pass NAT and then the VXLAN interface leave with a wrong UDP checksum on some kernels and virtual
      NICs, and the other node drops them. Connections to a Service then hang, typically for 63 seconds.
    zh: VXLAN 校验和卸载导致丢包，访问 Service 常延迟 63 秒。请关闭该网卡的 tx 校验和卸载。
    fix:
      - text: Turn the offload off on every node (`vxlan.calico` for Calico), and keep it so with a udev rule.
        command: sudo ethtool -K flannel.1 tx-checksum-ip-generic off
      - text: Upgrade the kernel and the network plugin.
    ask: [service-and-endpoints, cni-config]
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
      - https://github.com/projectcalico/calico/issues/3145
      - https://github.com/kubernetes/kubernetes/issues/88986
    examples:
      fires:
        - With flannel, a request to a cluster IP takes 63 seconds.
      misses:
        - With flannel, the node took 20 seconds to be ready.

  - id: node-port-only-on-pods-node
    title: A NodePort answers only on the node that runs the pod
    category: network
    match:
      - says: node ?port.{0,60}(?:\bonly (?:be )?(?:work|respond|answer|access|reach|availab)|(?:work|respond|answer|accessib|reachab|availab)\w* only\b).{0,50}(?:node|host|worker) (?:where|that|which|on which|running|hosting).{0,25}\bpods?\b|node ?port.{0,30}只[能有].{0,12}pod.{0,3}所在
      - says: '只能通过.{0,12}(?:运行|所在).{0,8}节点.{0,20}(?:打开|访问)'
    explains: [service-unreachable, pod-traffic-failing, overlay-blocked-between-nodes]
    cause: >-
      Other nodes must forward the request to the pod. With `externalTrafficPolicy: Local` they do not, by design.
      Otherwise the iptables `FORWARD` policy is `DROP`, as Docker 1.13 and later set it, or the overlay is blocked
      between the nodes.
    zh: 其他节点没有转发请求：externalTrafficPolicy 为 Local、FORWARD 链被 DROP，或跨节点网络不通。
    fix:
      - text: Check the Service's policy, and the chain on each node.
        command: '{{kubectl_host}} get service -n {{namespace}} -o yaml | grep externalTrafficPolicy; sudo iptables -S FORWARD'
      - text: >-
          Use `externalTrafficPolicy: Cluster`, accept forwarding for the pod CIDR, and give kube-proxy its
          `clusterCIDR`.
      - text: >-
          If pods on different nodes cannot reach each other either, open the CNI's port in the firewall (UDP 8472 or
          4789), and check that it uses the right interface. With Calico, each node also needs its own hostname.
    ask: [service-and-endpoints, cni-config]
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
      - https://github.com/easzlab/kubeasz/issues/1153
    examples:
      fires:
        - My NodePort works only on the node where the pod runs.
      misses:
        - My NodePort works on every node.

  - id: network-policy-blocks-dns
    title: An egress NetworkPolicy also blocks DNS
    category: network
    match:
      - says: (?:after|when|once|with).{0,40}(?:egress|deny).{0,20}polic(?:y|ies).{0,50}(?:\bDNS|resolution) (?:\w+ ){0,2}(?:stop|fail|break|broke|not work|times? out)|network ?polic(?:y|ies) (?:is )?(?:blocks?|blocking|breaks?) DNS
    explains: [cluster-dns-failing, dns-service-unreachable]
    cause: >-
      Once an egress policy selects a pod, all that it does not allow is dropped, including queries to the cluster
      DNS.
    zh: egress 策略会同时拦截 DNS。请放行到集群 DNS 的 UDP/TCP 53 端口。
    fix:
      - text: >-
          Allow egress on UDP and TCP port 53 to the `k8s-app: kube-dns` pods in `kube-system`. With NodeLocal
          DNSCache, allow its address by an `ipBlock`.
    ask: [pod-dns-lookup]
    references:
      - https://github.com/ahmetb/kubernetes-network-policy-recipes/blob/master/11-deny-egress-traffic-from-an-application.md
    examples:
      fires:
        - After I added a default deny NetworkPolicy, DNS stopped working.
      misses:
        - My NetworkPolicy allows DNS.

  - id: kube-proxy-metrics-on-loopback
    title: kube-proxy serves its metrics only on localhost
    zh_title: kube-proxy 只在 localhost 上提供指标
    category: config
    match:
      - http://(?:10|172|192)\.[\d.]+:10249/metrics.*connection refused
    explains: [connection-refused]
    cause: kube-proxy's `metricsBindAddress` defaults to `127.0.0.1:10249`, which Prometheus cannot reach.
    zh: kube-proxy 的指标默认只监听 127.0.0.1。请修改 metricsBindAddress 后重启。
    fix:
      - text: 'Set `metricsBindAddress: 0.0.0.0:10249`, and restart its pods.'
        zh: '设置 `metricsBindAddress: 0.0.0.0:10249`，并重启它的 Pod。'
        command: '{{kubectl_host}} edit configmap kube-proxy -n kube-system'
        risk: change
        warning: The metrics are then open to the nodes' network without authentication.
        zh_warning: 之后指标会在没有认证的情况下暴露给节点网络。
        confirm: '`curl http://<node-ip>:10249/metrics` answers.'
        zh_confirm: '`curl http://<node-ip>:10249/metrics` 有响应。'
    references:
      - https://github.com/prometheus-community/helm-charts/blob/main/charts/kube-prometheus-stack/README.md
    examples:
      fires:
        - Prometheus says that http://10.0.0.4:10249/metrics gives connection refused.
      misses:
        - Prometheus scrapes http://10.0.0.4:10249/metrics.

  - id: flannel-vxlan-port-taken
    title: Another overlay's interface holds flannel's VXLAN port
    zh_title: 另一个 overlay 的网卡占用了 flannel 的 VXLAN 端口
    category: network
    match:
      - 'failed to set interface flannel\S+ to UP state: address already in use'
    explains: [flannel-subnet-file-missing, pod-crash-loop, port-already-taken]
    cause: Another VXLAN device uses UDP 8472, usually `cilium_vxlan` left from an earlier network plugin.
    zh: UDP 8472 被其他 VXLAN 网卡（多为 Cilium 残留）占用。请删除它或重启节点。
    fix:
      - text: >-
          Find the device. If its plugin is uninstalled, delete it with `ip link delete` or reboot, and restart
          flannel.
        zh: 找到该设备。如果对应的插件已卸载，请用 `ip link delete` 删除它或重启机器，然后重启 flannel。
        command: ip -d link show type vxlan
        where: failing-node
        risk: outage
        warning: Pods that still use that device lose their network.
        zh_warning: 仍在使用该设备的 Pod 会失去网络。
        confirm: '`ip link show flannel.1` shows it as `UP`.'
        zh_confirm: '`ip link show flannel.1` 显示它为 `UP`。'
    references:
      - https://github.com/flannel-io/flannel/blob/master/pkg/backend/vxlan/device.go
    examples:
      fires:
        - source: https://github.com/flannel-io/flannel/blob/master/pkg/backend/vxlan/device.go
          text: 'failed to configure interface flannel.1: failed to set interface flannel.1 to UP state: address already in use'
      misses:
        - 'flannel.1: link becomes ready'
