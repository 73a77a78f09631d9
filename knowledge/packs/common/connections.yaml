# What the root of a Go error chain says, when no pattern knows the message around it.
patterns:
  - id: connection-times-out
    title: Packets to the server get no answer
    zh_title: 发往服务端的数据包没有得到响应
    category: network
    fallback: true
    match:
      - {signal: call, where: {error: dial-timeout, target: 'apiserver|etcd|kubelet|webhook|registry|internet|other'}}
    cause: >-
      The connection to {{endpoint}} times out instead of being refused, so that address is not reachable from
      {{caller|the client}}. A firewall or security group drops the packets, there is no route between the two networks,
      or the address is wrong or only valid elsewhere.
    zh: 连接 {{endpoint}} 超时，说明网络不通：可能被防火墙或安全组拦截、没有路由，或地址本身不对。请从客户端所在的位置测试连通性。
    fix:
      - text: Test connectivity from where the client runs. If that is a pod, test from a pod, since its network is not its node's.
        zh: 从客户端所在的位置测试连通性。如果客户端是 Pod，请在 Pod 里测试，因为它的网络和节点不同。
        command: nc -vz -w 5 {{host}} {{port}}
        where: failing-node
        risk: none
        outcomes:
          - when: ['Connection to .* succeeded|Ncat: Connected to |\) open$']
            means: The port answers from there. So the client runs on another network or uses a proxy, or the fault comes and goes.
            zh: 从那里可以连通该端口。所以客户端可能在别的网络里、使用了代理，或者故障是间歇性的。
            rules_out: [connection-times-out]
            ask: [proxy-environment, logs]
          - when: ['^(?:nc|Ncat): .*refused']
            means: The machine is reached now, and nothing listens on that port.
            zh: 现在能访问到该机器，但该端口上没有程序在监听。
            ask: [logs]
          - when: ['^(?:nc|Ncat): .*(?:timed out|TIMEOUT)']
            means: A plain connection times out too, so the fault is in the network and not in the program.
            zh: 直接连接也会超时，所以问题在网络，而不是程序。
      - text: Check that {{host}} is the server's current address, and one that the client's network can route to.
        zh: 确认 {{host}} 是服务端当前的地址，并且客户端的网络有到它的路由。
        where: failing-node
        risk: none
      - text: With Docker Desktop on macOS or Windows, a container's IP is reachable only inside Docker, and no firewall is at fault. From your machine use the port published on `127.0.0.1`, or run the command in a container on the same Docker network.
        zh: 在 macOS 或 Windows 上使用 Docker Desktop 时，容器的 IP 只能在 Docker 内部访问，本机无法访问，这与防火墙无关。请在本机使用发布到 `127.0.0.1` 的端口，或者在同一 Docker 网络的容器里执行该命令。
        when: [{any: [{fact: {os: 'macos|windows'}}, {fact: {distro: docker-desktop}}]}, 'dial tcp 172\.(?:1[7-9]|2\d)\.0\.\d+:']
        where: workstation
        risk: change
      - text: Open port {{port}} in each firewall and security group between them. If the way out is through an HTTP proxy, set `HTTPS_PROXY` for the client.
        zh: 在两者之间的每个防火墙和安全组中放行端口 {{port}}。如果需要通过 HTTP 代理出网，请为客户端设置 `HTTPS_PROXY`。
        when: [{none: [{all: [{any: [{fact: {os: 'macos|windows'}}, {fact: {distro: docker-desktop}}]}, 'dial tcp 172\.(?:1[7-9]|2\d)\.0\.\d+:']}]}]
        where: failing-node
        risk: change
        confirm: '`nc -vz -w 5 {{host}} {{port}}` connects.'
        zh_confirm: '`nc -vz -w 5 {{host}} {{port}}` 能连通。'
    verify:
      text: Repeat what failed. It should no longer time out.
      zh: 重做失败的操作，应当不再超时。
      where: failing-node
      risk: none
    ask: [node-routes-and-firewall, proxy-environment]
    references:
      - https://github.com/karmada-io/karmada/issues/620
      - https://github.com/karmada-io/karmada/issues/3280
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/620
          text: 'Unable to connect to the server: dial tcp 10.107.140.104:5443: i/o timeout'
      misses:
        - 'Readiness probe failed: Get "https://10.0.32.135:5443/readyz": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'

  - id: no-route-to-host
    title: A firewall rejects the connection, or there is no route
    zh_title: 连接被防火墙拒绝，或者没有路由
    category: network
    fallback: true
    match:
      - {signal: call, where: {error: 'no-route|unreachable', target: 'apiserver|etcd|kubelet|webhook|registry|internet|other'}}
    cause: >-
      {{endpoint}} is not reachable from {{caller|the client}}. Either a firewall rejects the connection, as firewalld
      does by default, or no running machine has that address any more, or the client has no route to its network.
    zh: 无法到达 {{endpoint}}：可能被防火墙（如 firewalld）拒绝、对端已关机或换了地址，或本机没有到该网段的路由。
    fix:
      - text: Check that there is a route, and that the machine is up at that address.
        zh: 确认有路由，且该地址上的机器在运行。
        command: ip route get {{host}}; ping -c 2 {{host}}
        where: failing-node
        risk: none
        outcomes:
          - when: [' 0% packet loss']
            means: The machine answers the ping, so its firewall rejects that port.
            zh: 机器能响应 ping，说明是它的防火墙拒绝了该端口。
          - when: ['Destination Host Unreachable']
            means: No machine answers at that address, so it is down or its address has changed.
            zh: 该地址上没有机器响应，说明它已宕机或地址变了。
      - text: If it answers the ping, open the port in its firewall.
        zh: 如果它能响应 ping，请在它的防火墙中放行该端口。
        command: sudo firewall-cmd --permanent --add-port={{port}}/tcp && sudo firewall-cmd --reload
        risk: change
        confirm: '`nc -vz -w 5 {{host}} {{port}}` connects from the client.'
        zh_confirm: 在客户端上 `nc -vz -w 5 {{host}} {{port}}` 能连通。
      - text: If its IP address has changed, give it the old one back or correct the client's configuration.
        zh: 如果它的 IP 地址变了，请恢复原来的地址，或者修正客户端的配置。
        where: failing-node
        risk: change
    ask: [node-routes-and-firewall]
    references:
      - https://github.com/etcd-io/etcd/issues/12213
      - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/12213
          text: 'health check for peer 23dcfdd58cfcc00d could not connect: dial tcp 10.47.225.241:2380: connect: no route to host'
      misses:
        - 'health check for peer 1c179a815d48c7d1 could not connect: dial tcp 10.47.226.209:2380: connect: connection refused'

  - id: name-does-not-resolve
    title: DNS does not know the server's name
    zh_title: DNS 无法解析服务端的域名
    category: dns
    fallback: true
    match:
      - {signal: call, where: {error: dns-not-found}}
    cause: >-
      The resolver of {{caller|the client}} cannot resolve {{host}}. The name is misspelt, or it exists only elsewhere:
      in another machine's `/etc/hosts`, in a private zone, or as a Service inside another cluster.
    zh: DNS 无法解析 {{host}}：名字写错了，或者它只在别处（其他机器的 hosts、内网 DNS、另一个集群）有效。
    fix:
      - text: Look the name up from where the client runs.
        zh: 在客户端所在的位置解析该域名。
        command: nslookup {{host}}
        where: failing-node
        risk: none
        outcomes:
          - when: ['NXDOMAIN']
            means: The DNS server answers, and does not know that name.
            zh: DNS 服务器有响应，但不认识该域名。
      - text: A Service name resolves only in pods of its own cluster, and only if the Service exists in that namespace. From anywhere else, use an address that is exposed.
        zh: Service 名称只能在同一集群的 Pod 里解析，而且该命名空间里必须存在这个 Service。在其他地方请使用对外暴露的地址。
        when: [{signal: call, where: {error: dns-not-found, address: service-name}}]
        where: failing-node
        risk: none
      - text: Use a name or IP address that resolves there, or add the name to DNS or `/etc/hosts`. Pods do not read their node's `/etc/hosts`; they need `hostAliases` or an entry in CoreDNS.
        zh: 使用在那里能解析的域名或 IP 地址，或者把域名加入 DNS 或 `/etc/hosts`。Pod 不会读取节点的 `/etc/hosts`，需要 `hostAliases` 或 CoreDNS 中的记录。
        where: failing-node
        risk: change
        confirm: '`getent hosts {{host}}` prints an address there.'
        zh_confirm: 在那里 `getent hosts {{host}}` 能输出地址。
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubernetes/issues/23618
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/23618
          text: 'Error from server: dial tcp: lookup nodeb on 10.255.255.1:53: no such host'
      misses:
        - 'dial tcp: lookup registry-1.docker.io: Temporary failure in name resolution'

  - id: resolver-does-not-answer
    title: The DNS server does not answer
    zh_title: DNS 服务器没有响应
    category: dns
    fallback: true
    match:
      - {signal: call, where: {error: dns-failure}}
    cause: >-
      {{host}} cannot be resolved because {{resolver|the nameserver}} gives no usable answer. In a pod that is CoreDNS,
      or the pod network on the way to it. On a machine it is the nameserver in `/etc/resolv.conf`.
    zh: 解析 {{host}} 时 DNS 服务器没有正常应答。在 Pod 里请检查 CoreDNS 和容器网络；在主机上请检查 `/etc/resolv.conf`。
    fix:
      - text: From where the client runs, see which nameserver is used and whether it answers.
        zh: 在客户端所在的位置，查看使用的是哪个 DNS 服务器，以及它是否有响应。
        command: cat /etc/resolv.conf; nslookup {{host}}
        where: failing-node
        risk: none
      - text: For a pod, check that CoreDNS, kube-proxy and the CNI plugin are running on every node.
        zh: 对于 Pod，请确认每个节点上的 CoreDNS、kube-proxy 和 CNI 插件都在运行。
        command: '{{kubectl_host}} get pods -n kube-system -o wide'
        risk: none
        outcomes:
          - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns|kube-proxy|calico-node|kube-flannel|cilium)-', healthy: 'false'}}]
            means: '{{pod}} is not ready.'
            zh: '{{pod}} 没有就绪。'
            ask: [logs]
          - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns)-', healthy: 'true'}}]
            means: CoreDNS is running, so the queries are lost on the way, in kube-proxy's rules or the network plugin (CNI).
            zh: CoreDNS 在正常运行，所以查询是在途中丢失的，问题在 kube-proxy 的规则或网络插件（CNI）。
            ask: [coredns-direct-lookup]
      - text: For a machine, configure a nameserver that it can reach, and let port 53 through the firewall.
        zh: 对于机器，请配置一个它能访问的 DNS 服务器，并在防火墙中放行 53 端口。
        where: failing-node
        risk: change
        confirm: '`nslookup {{host}}` gives an address.'
        zh_confirm: '`nslookup {{host}}` 能返回地址。'
    ask: [node-routes-and-firewall]
    references:
      - https://github.com/kubernetes-retired/dashboard/issues/7551
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
    examples:
      fires:
        - source: https://github.com/kubernetes-retired/dashboard/issues/7551
          text: 'Head "https://registry-1.docker.io/v2/kubernetesui/dashboard/manifests/v2.7.0": dial tcp: lookup registry-1.docker.io: Temporary failure in name resolution'
      misses:
        - 'dial tcp: lookup nodeb on 10.255.255.1:53: no such host'

  - id: http-proxy-in-the-way
    title: An HTTP proxy does not pass the request on
    zh_title: HTTP 代理没有转发该请求
    category: proxy
    fallback: true
    match:
      - {signal: call, where: {error: '^(?:proxy|forbidden)$'}}
    cause: The request for {{host}} goes to the proxy in `HTTPS_PROXY` or `HTTP_PROXY`, which is unreachable or refuses it.
    zh: 访问 {{host}} 的请求走了 HTTP 代理，而代理不可达或拒绝了请求。内部地址请加入 `NO_PROXY`。
    fix:
      - text: See which proxy the client is given. `sudo`, systemd services and containers each have an environment of their own.
        zh: 查看客户端使用的是哪个代理。`sudo`、systemd 服务和容器各有自己的环境变量。
        command: env | grep -i _proxy
        where: failing-node
        risk: none
        outcomes:
          - result: empty
            means: This shell sets no proxy, so it comes from the environment of the service or pod that failed.
            zh: 当前 shell 没有设置代理，所以代理来自出错的服务或 Pod 的环境变量。
      - text: If {{host}} is internal, add it to `NO_PROXY` and `no_proxy`. Otherwise correct the proxy's address; inside a container, `127.0.0.1` is not the host.
        zh: 如果 {{host}} 是内部地址，请把它加入 `NO_PROXY` 和 `no_proxy`。否则请修正代理的地址；在容器里，`127.0.0.1` 不是主机。
        where: failing-node
        risk: change
        confirm: The proxy's error is gone when the client is restarted.
        zh_confirm: 重启客户端后不再出现代理的报错。
    references:
      - https://github.com/kubernetes/kubeadm/issues/2145
    examples:
      fires:
        - source: a run of Helm 4.2
          text: 'Error: Get "https://charts.example/x.tgz": proxyconnect tcp: dial tcp 127.0.0.1:18934: connect: connection refused'
      misses:
        - 'configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get resource "configmaps"'

  - id: connection-refused
    kind: symptom
    title: Nothing is listening at the address
    zh_title: 该地址上没有程序在监听
    category: network
    fallback: true
    match:
      - {signal: call, where: {error: refused, target: 'apiserver|etcd|kubelet|webhook|other'}}
    cause: Nothing is listening at {{endpoint}}. The server is down, or the client has the wrong address.
    zh: '{{endpoint}} 上没有进程在监听：服务端没有运行，或者客户端用错了地址。'
    ask: [karmada-pods, logs, pods]
    references:
      - https://github.com/karmada-io/karmada/issues/1391
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1391
          text: 'Error: unable to load configmap based request-header-client-ca-file: Get "https://karmada-apiserver.karmada-system.svc.cluster.local:5443/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication": dial tcp 172.30.64.253:5443: connect: connection refused'
      misses:
        - 'Unable to connect to the server: dial tcp 10.107.140.104:5443: i/o timeout'

  - id: server-too-slow
    kind: symptom
    title: The server does not answer in time
    zh_title: 服务端没有及时响应
    category: network
    fallback: true
    match:
      - {signal: call, where: {error: '^(?:tls-timeout|timeout|reset|eof)$', target: 'apiserver|etcd|kubelet|webhook|other'}}
    cause: The call to {{endpoint}} was not answered. The server may be restarting or overloaded, or something on the way drops the connection.
    zh: 对 {{endpoint}} 的请求没有得到应答：服务端可能在重启或过载，也可能是中间链路断开了连接。
    ask: [logs, karmada-pods, pods, proxy-environment]
    references:
      - https://github.com/karmada-io/karmada/issues/2088
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2088
          text: 'Get "https://172.18.0.2:5443/api?timeout=32s": net/http: TLS handshake timeout'
      misses:
        - 'Get "https://172.18.0.5:5443/api?timeout=32s": dial tcp 172.18.0.5:5443: connect: connection refused'

requests:
  - id: proxy-environment
    text: Show whether an HTTP proxy is set, with any password removed.
    why: A proxy takes requests for cluster addresses too, unless they are in `NO_PROXY`.
    command: env | grep -i _proxy
    where: failing-node
    have:
      - '\b(?:https?|all|no)_proxy"? ?[=:]'
    zh: 请确认是否设置了 HTTP 代理（请去掉其中的密码）。
    zh_why: 不在 `NO_PROXY` 里的集群地址也会走代理。
    outcomes:
      - result: empty
        means: This shell sets no proxy. A service or a pod can still have one of its own.
        zh: 当前 shell 没有设置代理。不过系统服务或 Pod 仍可能有各自的代理配置。
      - when: ['^https?_proxy=\S', {none: ['^no_proxy=\S']}]
        means: A proxy is set and `NO_PROXY` is not, so requests for cluster addresses go to the proxy.
        zh: 设置了代理但没有设置 `NO_PROXY`，访问集群地址的请求也会走代理。
        cause: proxy-intercepts-cluster-traffic
      - when: ['^https?_proxy=\S']
        means: A proxy is set. Check that `NO_PROXY` covers the address that fails.
        zh: 已设置代理。请确认 `NO_PROXY` 包含了访问失败的地址。
