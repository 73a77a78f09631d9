requests:
  - id: cni-config
    text: Say which network plugin (CNI) you installed, and list its files on the affected node.
    why: The first configuration file is the one in use, and leftovers of another plugin show here.
    command: ls -l /etc/cni/net.d /opt/cni/bin
    where: failing-node
    have:
      - '\d\d-[\w-]+\.conf(?:list)?\b'
      - {passage: '/etc/cni/net\.d/?: total 0\b'}
      - 'cannot access .?/etc/cni/net\.d'
    about: '/etc/cni|(?:which|what) (?:cni|network plugin)|网络插件'
    zh: 请说明安装的网络插件（CNI），并列出出问题节点上的相关文件。
    zh_why: 生效的是第一个配置文件，其他插件的残留也能由此看出。
    outcomes:
      - when: [{any: [{passage: '/etc/cni/net\.d/?: total 0\b'}, 'cannot access .?/etc/cni/net\.d.?: No such file']}]
        means: The node has no CNI configuration, so no network plugin has set it up.
        zh: 节点上没有 CNI 配置，说明还没有网络插件完成初始化。
        cause: cni-not-installed
      - when: [{passage: '\b(?P<first>\d\d-[\w-]+\.conf(?:list)?) .*\b\d\d-[\w-]+\.conf(?:list)?\b'}]
        means: There is more than one configuration, and the runtime uses the first by name, {{first}}. Check that it belongs to the plugin that you run.
        zh: 存在多个配置文件，运行时按名称顺序使用第一个，即 {{first}}。请确认它属于你正在使用的插件。
      - when: ['\d\d-[\w-]+\.conf(?:list)?\b']
        means: The node has a CNI configuration.
        zh: 节点上已有 CNI 配置。
        rules_out: [cni-not-installed]
        ask: [pods]

  - id: service-and-endpoints
    text: Show the Service and its endpoints.
    why: This shows whether it selects any ready pod, and on which port.
    command: '{{kubectl_host}} get service,endpoints -n {{namespace}} -o wide'
    have:
      - {signal: row, where: {columns: endpoints}}
      - '^Endpoints:'
    about: '(?:get|describe) (?:svc|service|endpoints|ep)\b'
    zh: 请贴出 Service 及其 endpoints。
    zh_why: 可以看出它是否选中了就绪的 Pod，以及端口是否正确。
    outcomes:
      - result: empty
        means: That namespace has no Service. A short Service name works only inside the Service's own namespace.
        zh: 该命名空间里没有 Service。Service 的短名称只在它所在的命名空间内有效。
      - when: [{signal: row, where: {name: '.', endpoints: '<none>'}}]
        means: '{{name}} has no endpoints.'
        zh: '{{name}} 没有 endpoints。'
        cause: service-without-endpoints
      - when: [{signal: row, where: {endpoints: ':\d'}}]
        means: There are ready pods behind the Service. Check that the endpoints' port is the one on which the program listens.
        zh: Service 后面有就绪的 Pod。请确认 endpoints 的端口就是程序监听的端口。
        rules_out: [service-without-endpoints]
        ask: ['logs:kube-proxy']

  - id: pod-dns-lookup
    text: Run a DNS lookup from a pod, and paste the result.
    why: A timeout points at the pod network, and an error answer at CoreDNS.
    command: '{{kubectl_host}} run dns-test --rm -i --restart=Never --image=busybox:1.28 -- sh -c "cat /etc/resolv.conf; nslookup kubernetes.default"'
    have:
      - 'nslookup: can.t resolve|server can.t find|no servers could be reached|<<>> DiG|^Name: kubernetes\.default'
    about: 'nslookup|\bdig\b|resolv\.conf'
    zh: 请在 Pod 里做一次 DNS 查询并贴出结果。
    zh_why: 超时说明是 Pod 网络问题，返回错误则多半是 CoreDNS 的问题。
    outcomes:
      - when: ['^Name: kubernetes\.default']
        means: Cluster DNS answers this pod. So the fault is in one name, in the upstream server, or on another node.
        zh: 集群 DNS 能响应这个 Pod。所以问题出在某个具体域名、上游 DNS 或其他节点上。
        rules_out: [dns-service-unreachable]
      - when: ['no servers could be reached|nslookup: can.t resolve', {fact: {install: local-up}}]
        means: DNS does not work in the host cluster. With kind, that is most often kube-proxy running out of inotify instances.
        zh: host 集群的 DNS 不可用。在 kind 上，最常见的原因是 kube-proxy 耗尽了 inotify 实例。
        cause: karmada-local-up-inotify
      - when: ['no servers could be reached|nslookup: can.t resolve']
        means: Even the cluster's own name does not resolve, so CoreDNS is down, or kube-proxy or the network plugin (CNI) loses the query.
        zh: 连集群内部的域名都无法解析，说明 CoreDNS 没有运行，或者查询被 kube-proxy 或网络插件（CNI）丢弃了。
        ask: [coredns-pods, coredns-direct-lookup]
      - when: ['server can.t find kubernetes\.default']
        means: A DNS server answers, but not with the cluster's own name, so the network is not the problem.
        zh: DNS 服务器有响应，但没有给出集群内部域名的记录，所以问题不在网络。
        ask: ['logs:coredns']

  - id: node-routes-and-firewall
    text: Show the addresses, routes and firewall state of the affected nodes.
    why: Overlapping ranges, a wrong interface or MTU, and closed ports show here.
    command: ip addr; ip route; sudo iptables -S FORWARD; systemctl is-active firewalld ufw
    where: failing-node
    have:
      - 'default via \d|^-P FORWARD (?:ACCEPT|DROP)'
    about: '\bip (?:a|addr|r|route)\b|firewall|防火墙|路由'
    zh: 请贴出相关节点的地址、路由和防火墙状态。
    zh_why: 网段冲突、网卡或 MTU 不对、端口未放行都能由此看出。
    outcomes:
      - when: ['^active$']
        means: A host firewall service is active. It has to allow the network plugin's ports and forwarded pod traffic.
        zh: 主机防火墙服务处于开启状态，需要放行网络插件的端口和 Pod 的转发流量。
      - when: ['^-P FORWARD DROP']
        means: The node drops forwarded packets by default, so pod traffic passes only where a rule accepts it.
        zh: 节点默认丢弃转发的数据包，只有被规则放行的 Pod 流量才能通过。
      - when: ['^-P FORWARD ACCEPT', '^inactive$']
        means: The node's own firewall is off. One between the nodes, such as a security group, would not show here.
        zh: 节点自身的防火墙没有开启。节点之间的防火墙（如安全组）不会在这里显示。
        rules_out: [host-firewall-blocks-pods]

  - id: coredns-pods
    text: List the CoreDNS pods, with their addresses and nodes.
    why: This tells a DNS server that is down from one that pods cannot reach.
    command: '{{kubectl_host}} get pods -n kube-system -l k8s-app=kube-dns -o wide'
    have:
      - {signal: pod, where: {pod: '^(?:coredns|kube-dns)-'}}
    zh: 请列出 CoreDNS 的 Pod 及其地址和所在节点。
    zh_why: 这样可以区分是 DNS 服务没有运行，还是 Pod 访问不到它。
    outcomes:
      - result: empty
        means: The cluster has no DNS pod.
        zh: 集群里没有 DNS Pod。
        cause: cluster-dns-not-deployed
      - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns)-', status: 'Pending|ContainerCreating'}}]
        means: CoreDNS has not started, which usually means that the network plugin is not ready.
        zh: CoreDNS 还没有启动，通常是因为网络插件没有就绪。
        ask: ['describe:coredns']
      - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns)-', healthy: 'false'}}]
        means: '{{pod}} is not ready.'
        zh: '{{pod}} 没有就绪。'
        ask: ['logs:coredns']
      - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns)-', healthy: 'true'}}, 'no servers could be reached|nslookup: can.t resolve']
        means: CoreDNS is running, so the queries are lost on the way, in kube-proxy's rules or the network plugin (CNI).
        zh: CoreDNS 在正常运行，所以查询是在途中丢失的，问题在 kube-proxy 的规则或网络插件（CNI）。
        ask: [coredns-direct-lookup]
      - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns)-', healthy: 'true'}}]
        means: CoreDNS is running.
        zh: CoreDNS 在正常运行。
        ask: [pod-dns-lookup]

  - id: coredns-direct-lookup
    text: Ask a CoreDNS pod directly, at the IP that `get pods -o wide` shows for it.
    why: This bypasses the Service, and so tells kube-proxy from the network plugin (CNI).
    command: "{{kubectl_host}} run dns-direct --rm -i --restart=Never --image=busybox:1.28 -- sh -c 'nslookup kubernetes.default <coredns-pod-ip>; echo direct-lookup-status=$?'"
    have:
      - 'direct-lookup-status=\d'
    zh: 请用 `get pods -o wide` 显示的 IP 直接查询某个 CoreDNS Pod。
    zh_why: 这样绕过了 Service，可以区分是 kube-proxy 还是网络插件（CNI）的问题。
    outcomes:
      - when: ['direct-lookup-status=0']
        means: CoreDNS answers at its pod's address, so the pod network works and the Service's address does not. That is kube-proxy's part.
        zh: 通过 Pod 地址能查询到 CoreDNS，说明 Pod 网络正常而 Service 地址不通，这由 kube-proxy 负责。
        rules_out: [overlay-blocked-between-nodes]
        ask: ['logs:kube-proxy']
      - when: ['direct-lookup-status=[1-9]']
        means: CoreDNS does not answer at its pod's address either, so the fault is in the pod network (CNI) rather than in kube-proxy.
        zh: 通过 Pod 地址也查询不到 CoreDNS，所以问题在 Pod 网络（CNI），而不是 kube-proxy。
        cause: overlay-blocked-between-nodes
