patterns:
  - id: cidr-ranges-overlap
    title: The pod, Service and node address ranges overlap
    zh_title: Pod、Service 和节点的网段重叠
    category: network
    confidence: possible
    fallback: true
    match:
      - {signal: cidr-overlap}
    settled_by:
      - {pattern: pod-traffic-failing}
      - {pattern: cluster-dns-failing}
      - {pattern: service-unreachable}
      - {pattern: coredns-waiting-for-api}
      - {pattern: calico-bird-not-ready}
      - {signal: pod, where: {pod: '^(?:coredns|kube-dns|calico)', status: 'CrashLoop|Running', healthy: 'false'}}
    explains: [pod-traffic-failing, cluster-dns-failing]
    cause: >-
      The {{first_use}} {{first}} overlaps the {{second_use}} {{second}}. Traffic for one is then routed to the other,
      so pods lose the API server, DNS or the LAN.
    zh: '{{first}} 与 {{second}} 网段重叠，会导致路由错误。请让 Pod、Service 和节点网段互不重叠。'
    fix:
      - text: >-
          Choose a pod CIDR and a Service CIDR that overlap neither each other nor the hosts' network, and give the
          network plugin the same pod CIDR.
        zh: 选择互不重叠、也不与主机网络重叠的 Pod 网段和 Service 网段，并给网络插件配置相同的 Pod 网段。
        where: workstation
        risk: none
      - text: Create the cluster again with them.
        zh: 用它们重建集群。
        where: every-node
        risk: loss
        warning: A reset destroys the cluster's state.
        zh_warning: reset 会销毁集群的状态。
        confirm: '`kubectl get pods,services -A -o wide` shows addresses of the new ranges.'
        zh_confirm: '`kubectl get pods,services -A -o wide` 显示新网段的地址。'
    ask: [pods, node-routes-and-firewall]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
    examples:
      fires:
        - text: kubeadm init --pod-network-cidr=192.168.0.0/16 --apiserver-advertise-address=192.168.1.10
      misses:
        - 'kubeadm init --pod-network-cidr=10.244.0.0/16 --apiserver-advertise-address=192.168.1.10'

  - id: service-ip-not-available
    title: The Service's fixed cluster IP is outside the range, or taken
    category: config
    confidence: likely
    match:
      - 'provided IP .{0,40}is not in the valid range|provided IP is already allocated|failed to allocate a serviceIP: range is full|provided network does not match the current range'
    explains: [manifest-invalid]
    cause: >-
      A `clusterIP` must be a free address of the API server's `--service-cluster-ip-range`. The manifest was written
      for another range, or the address is in use.
    zh: Service 写死的 `clusterIP` 不在集群的 Service 网段内，或已被占用。请去掉该字段或换一个地址。
    fix:
      - text: >-
          Remove `clusterIP` so that one is assigned, or choose a free address in the range. For the DNS Service, the
          kubelet's `clusterDNS` must be the same address.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'spec.clusterIPs: Invalid value: ["10.96.0.10"]: failed to allocate IP 10.96.0.10: provided IP is already allocated'
      misses:
        - 'clusterIP: 10.96.0.10'

  - id: service-node-port-not-available
    title: The NodePort is taken, or outside the allowed range
    category: config
    confidence: likely
    match:
      - 'provided port is already allocated|provided port is not in the valid range'
    unless:
      - {pattern: karmada-service-port-taken-in-member}
    explains: [manifest-invalid]
    cause: >-
      A `nodePort` is unique in the whole cluster, and must lie in 30000-32767 unless `--service-node-port-range` says
      otherwise.
    zh: '`nodePort` 已被其他 Service 占用，或不在 30000-32767 范围内。请换一个端口或留空。'
    fix:
      - text: >-
          Find the Service that has it, perhaps from an earlier install. Choose another port, or leave `nodePort` out.
        command: '{{kubectl_host}} get services -A | grep -E ''NodePort|LoadBalancer'''
    references:
      - https://kubernetes.io/docs/concepts/services-networking/service/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'The Service "shop" is invalid: spec.ports[0].nodePort: Invalid value: 80: provided port is not in the valid range. The range of valid ports is 30000-32767'
      misses:
        - 'nodePort: 30080'

  - id: ipv6-disabled-on-host
    title: IPv6 is disabled on the node, and something tries to use it
    category: host
    confidence: likely
    match:
      - 'socket\(\) \[::\]:\d+ failed \(97|listen tcp6? \[::1?\]:\d+: socket: address family not supported|/proc/sys/net/ipv6/\S+ no such file or directory'
    unless:
      - 'failed to write value 1 at /proc/sys/net/ipv6'
    explains: [pod-crash-loop, pod-sandbox-network-failing]
    cause: The kernel runs without IPv6 (`ipv6.disable=1`), so listening on `[::]` or configuring IPv6 fails.
    zh: 节点内核禁用了 IPv6，而程序要使用它。请改为只用 IPv4，或启用 IPv6。
    fix:
      - text: >-
          Configure the application or network plugin for IPv4 only, such as by listening on `0.0.0.0`. Or enable IPv6
          in the kernel's command line.
    references:
      - https://kubernetes.io/docs/concepts/services-networking/dual-stack/
      - https://github.com/nginx/docker-nginx-unprivileged/issues/35
    examples:
      fires:
        - source: https://github.com/nginx/docker-nginx-unprivileged/issues/35
          text: 'nginx: [emerg] socket() [::]:8080 failed (97: Address family not supported by protocol)'
      misses:
        - 'Listening on [::]:8080'
