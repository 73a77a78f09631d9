patterns:
  - id: coredns-forwarding-loop
    title: CoreDNS forwards queries to itself
    zh_title: CoreDNS 把查询转发给了自己
    category: dns
    confidence: certain
    match:
      - 'plugin/loop: .*(?:loop|detected)|Loop \(.*\) detected for zone|Forwarding loop detected'
    explains: [pod-crash-loop, cluster-dns-failing, coredns-upstream-unreachable]
    cause: >-
      CoreDNS forwards to the nameservers in the node's `resolv.conf`. That names a loopback address, such as
      systemd-resolved's stub 127.0.0.53, which inside the pod is CoreDNS itself. It detects the loop and exits.
    zh: 节点的 `resolv.conf` 指向本地地址（如 systemd-resolved 的 127.0.0.53），CoreDNS 因此转发给自己形成环路。请让 kubelet 使用真实的上游配置。
    fix:
      - text: >-
          Set `resolvConf: /run/systemd/resolve/resolv.conf` in the kubelet's configuration (the `--resolv-conf`
          flag), or another file with the real upstream servers. Restart the kubelet, then CoreDNS.
        zh: '在 kubelet 的配置中设置 `resolvConf: /run/systemd/resolve/resolv.conf`（即 `--resolv-conf` 参数），或指向其他含有真实上游服务器的文件。先重启 kubelet，再重启 CoreDNS。'
        command: '{{kubectl_host}} rollout restart deployment coredns -n kube-system'
        where: every-node
        risk: change
        confirm: '`{{logs:coredns}}` shows no loop.'
        zh_confirm: '`{{logs:coredns}}` 中不再有 loop 报错。'
      - text: >-
          Or name the upstream in the Corefile, as in `forward . 8.8.8.8`. Removing the `loop` plugin only hides the
          fault.
        zh: 或者在 Corefile 中直接指定上游，例如 `forward . 8.8.8.8`。去掉 `loop` 插件只会掩盖问题。
        where: cluster
        risk: change
        confirm: '`{{logs:coredns}}` shows no loop.'
        zh_confirm: '`{{logs:coredns}}` 中不再有 loop 报错。'
      - text: With Kubespray, set `upstream_dns_servers` in the inventory. That also serves nodelocaldns.
        zh: 使用 Kubespray 时，请在 inventory 中设置 `upstream_dns_servers`。它对 nodelocaldns 同样有效。
        when:
          - any: ['nodelocaldns|kubespray', {says: 'nodelocaldns|kubespray'}]
        where: workstation
        risk: change
    verify:
      text: The CoreDNS pods should stay ready.
      zh: CoreDNS 的 Pod 应当保持就绪。
      command: '{{kubectl_host}} get pods -n kube-system -l k8s-app=kube-dns'
      risk: none
    ask: ['logs:coredns', kubelet-flags]
    references:
      - https://github.com/coredns/coredns/blob/master/plugin/loop/README.md
      - https://github.com/coredns/coredns/issues/2087
      - https://github.com/kubernetes-sigs/kubespray/issues/9948
    examples:
      fires:
        - source: https://github.com/coredns/coredns/issues/2087
          text: '[FATAL] plugin/loop: Seen "HINFO IN 2050421060481615995.5620656063561519376." more than twice, loop detected'
      misses:
        - '[INFO] plugin/reload: Running configuration MD5 = 86e5222d14b17c8b907970f002198e96'

  - id: coredns-upstream-unreachable
    title: CoreDNS cannot reach its upstream DNS server
    zh_title: CoreDNS 无法访问上游 DNS 服务器
    category: dns
    confidence: likely
    fallback: true
    match:
      - '(?:plugin/errors|unreachable backend|\[ERROR\] \d \S+ [A-Z]+:).*(?:->|dial (?:udp|tcp) )(?P<upstream>\S+):53: .*(?:timeout|no route to host|refused|unreachable)'
    explains: [pod-traffic-failing, connection-times-out, no-route-to-host, dns-service-unreachable, resolver-does-not-answer, cluster-dns-failing]
    cause: >-
      CoreDNS forwards outside names to {{upstream}}, from the node's `resolv.conf`, and gets no answer. Either that
      server is wrong, or pods cannot reach it: a firewall, missing masquerading, or a pod CIDR that overlaps its
      network.
    zh: CoreDNS 访问不到上游 DNS {{upstream}}。请检查该地址是否可用，以及防火墙、SNAT 和 Pod 网段是否冲突。
    fix:
      - text: Query that server from the node.
        zh: 在节点上直接查询该服务器。
        command: nslookup kubernetes.io {{upstream}}
        where: failing-node
        risk: none
        outcomes:
          - when: ['no servers could be reached']
            means: The node cannot reach that server either, so the upstream is wrong or down.
            zh: 节点也访问不到该服务器，说明上游地址不对或已宕机。
          - when: ['^Name: kubernetes\.io']
            means: The node reaches that server, so the pod network's way out is at fault.
            zh: 节点能访问该服务器，说明问题在 Pod 网络的出口。
      - text: >-
          If that fails too, correct the node's `/etc/resolv.conf`, or the `forward` line of the Corefile, and restart
          CoreDNS.
        zh: 如果同样失败，请修正节点的 `/etc/resolv.conf` 或 Corefile 的 `forward` 行，并重启 CoreDNS。
        where: every-node
        risk: change
        confirm: '`{{logs:coredns}}` shows no new timeout.'
        zh_confirm: '`{{logs:coredns}}` 中不再出现新的超时。'
      - text: >-
          If it works, the pod network is at fault. Allow forwarding, masquerading and port 53 for the pod CIDR in the
          firewall (firewalld, ufw, iptables), and check the CNI.
        zh: 如果查询成功，问题就在 Pod 网络。请在防火墙（firewalld、ufw、iptables）中为 Pod 网段放行转发、masquerade 和 53 端口，并检查 CNI。
        where: every-node
        risk: change
        confirm: '`{{logs:coredns}}` shows no new timeout.'
        zh_confirm: '`{{logs:coredns}}` 中不再出现新的超时。'
    verify:
      text: An outside name should resolve in a pod.
      zh: Pod 里应当能解析外部域名。
      command: '{{kubectl_host}} run dns-test --rm -i --restart=Never --image=busybox:1.28 -- nslookup kubernetes.io'
      risk: none
    ask: [node-routes-and-firewall, cni-config]
    references:
      - https://github.com/coredns/coredns/issues/2693
      - https://github.com/coredns/coredns/issues/3839
    examples:
      fires:
        - source: https://github.com/coredns/coredns/issues/3839
          text: '[ERROR] plugin/errors: 2 2674456483041895212.8492642892499111001. HINFO: read udp 10.0.2.100:35424->10.0.0.1:53: i/o timeout'
      misses:
        - '[INFO] 10.244.0.5:40000 - 1 "A IN example.com. udp 29 false 512" NOERROR'

  - id: coredns-no-nameservers
    title: The node's resolv.conf has no nameserver for CoreDNS
    category: dns
    confidence: certain
    match:
      - 'plugin/(?:forward|proxy): (?:no nameservers found|not an IP address or file)'
    explains: [pod-crash-loop, cluster-dns-failing]
    cause: >-
      The Corefile forwards to `/etc/resolv.conf`, which the pod inherits from the node, and it lists no nameserver.
    zh: 节点的 `resolv.conf` 里没有 nameserver，CoreDNS 无法启动。请补上，或在 Corefile 里直接指定上游。
    fix:
      - text: >-
          Add a `nameserver` line to the file that the kubelet's `resolvConf` names, or give `forward` an address in
          the Corefile. Then restart CoreDNS.
    references:
      - https://github.com/coredns/coredns/blob/master/plugin/pkg/parse/host.go
    examples:
      fires:
        - source: https://github.com/coredns/coredns/blob/master/plugin/pkg/parse/host.go
          text: 'plugin/forward: no nameservers found'
      misses:
        - 'forward . /etc/resolv.conf'

  - id: coredns-corefile-invalid
    title: The Corefile does not fit this CoreDNS version
    category: dns
    confidence: likely
    match:
      - 'Corefile:\d+ - (?:Error during parsing|Syntax error|Parse error)|Error during parsing: Unknown directive'
    explains: [pod-crash-loop, cluster-dns-failing]
    cause: >-
      CoreDNS cannot parse its configuration. After an upgrade it often still has `proxy` or `upstream`, which were
      removed, and a plugin that is not compiled in is an unknown directive too.
    zh: Corefile 有语法错误，或含有当前版本不支持的指令（如 `proxy`）。请修改 coredns ConfigMap。
    fix:
      - text: >-
          Correct the line that the message names: replace `proxy` with `forward`, and drop `upstream`. An external
          plugin needs a build that includes it.
        command: '{{kubectl_host}} edit configmap coredns -n kube-system'
    references:
      - https://github.com/coredns/coredns/issues/3368
    examples:
      fires:
        - source: https://github.com/coredns/coredns/issues/3368
          text: '/root/Corefile:5 - Error during parsing: Unknown directive ''proxy'''
      misses:
        - '[INFO] Reloading complete'

  - id: coredns-corefile-not-mounted
    title: CoreDNS finds no Corefile
    category: config
    match:
      - 'loading Caddyfile via flag: open (?P<path>\S+): no such file or directory'
    explains: [pod-crash-loop, cluster-dns-failing]
    cause: >-
      `-conf` names {{path}}, but nothing is mounted there. The pod needs the `coredns` ConfigMap as a volume, with its
      `Corefile` key at that path.
    fix:
      - text: Compare `args`, `volumeMounts` and `volumes` with the ConfigMap's keys.
        command: '{{kubectl_host}} get deployment/coredns configmap/coredns -n kube-system -o yaml'
    references:
      - https://github.com/coredns/coredns/issues/4312
    examples:
      fires:
        - source: https://github.com/coredns/coredns/issues/4312
          text: 'loading Caddyfile via flag: open /etc/coredns/Corefile: no such file or directory'
      misses:
        - 'image :coredns/coredns:1.6.9'

  - id: coredns-waiting-for-api
    kind: symptom
    title: CoreDNS cannot sync with the API server
    zh_title: CoreDNS 无法与 API server 同步
    category: dns
    match:
      - 'Still waiting on: "kubernetes"|Plugins not ready: "kubernetes"|starting server with unsynced Kubernetes API|waiting for Kubernetes API before starting server'
    cause: >-
      CoreDNS is not ready until it has listed Services through the API Service's IP. kube-proxy, the network plugin
      or its RBAC role may be at fault.
    zh: CoreDNS 连不上 API server，可能是 kube-proxy、网络插件或 RBAC 的问题。
    ask: ['logs:kube-proxy', pods, node-routes-and-firewall]
    references:
      - https://github.com/coredns/coredns/blob/master/plugin/ready/ready.go
    examples:
      fires:
        - source: https://github.com/coredns/coredns/blob/master/plugin/ready/ready.go
          text: '[INFO] plugin/ready: Plugins not ready: "kubernetes"'
      misses:
        - 'CoreDNS-1.11.1'

  - id: coredns-optional-imports
    kind: noise
    title: CoreDNS has no custom configuration to import
    category: dns
    match:
      - 'No files matching import glob pattern'
    cause: The Corefile imports optional files, and there are none.
    zh: Corefile 引入的可选文件不存在，可以忽略。
    references:
      - https://github.com/k3s-io/k3s/issues/11690
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/11690
          text: '[WARNING] No files matching import glob pattern: /etc/coredns/custom/*.override'
      misses:
        - 'plugin/forward: no nameservers found'

  - id: dns-too-many-nameservers
    title: The node's resolv.conf has more than three nameservers
    category: dns
    confidence: possible
    fallback: true
    match:
      - 'Nameserver limits (?:were )?exceeded'
    settled_by:
      - says: 'Nameserver limits|DNSConfigForming'
    cause: >-
      A pod's `resolv.conf` takes three nameservers at most, so the kubelet drops the rest and warns. That is harmless
      if the first three work.
    zh: 节点的 nameserver 超过 3 个，多余的被忽略。一般无害，可精简 `resolv.conf` 消除警告。
    fix:
      - text: Keep three at most in the node's `resolv.conf`, or point the kubelet's `resolvConf` at a shorter file.
    ask: [pods]
    references:
      - https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: 10.0.0.2 10.0.0.3 10.0.0.4'
      misses:
        - 'nameserver 10.0.0.2'

  - id: dns-kubelet-has-no-cluster-dns
    title: The kubelet has no cluster DNS address
    category: dns
    confidence: likely
    match:
      - 'kubelet does not have ClusterDNS IP configured'
    explains: [cluster-dns-failing]
    cause: Without `clusterDNS`, pods get the node's resolver and cannot resolve Service names.
    zh: kubelet 没有配置 `clusterDNS`，Pod 无法解析 Service 名。请配置后重启；MicroK8s 执行 `microk8s enable dns`。
    fix:
      - text: >-
          Set `clusterDNS` to the `kube-dns` Service's IP, and `clusterDomain`, in the kubelet's configuration.
          Restart it and recreate the pods. On MicroK8s, run `microk8s enable dns`.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-custom-nameservers/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy. Falling back to "Default" policy.
      misses:
        - 'dnsPolicy: ClusterFirst'

  - id: dns-busybox-nslookup
    title: BusyBox's nslookup ignores the search domains
    category: dns
    confidence: likely
    match:
      - 'Can.t find kubernetes(?:\.default)?: No answer|server can.t find kubernetes(?:\.default)?: NXDOMAIN'
    needs:
      - 'busybox|No answer'
    explains: [cluster-dns-failing]
    cause: >-
      The DNS server answers. `nslookup` in BusyBox after 1.28 does not apply the search list properly, so short names
      fail although cluster DNS works.
    zh: 1.28 之后的 BusyBox 的 `nslookup` 有缺陷，集群 DNS 多半是好的。请用 `busybox:1.28` 或完整域名测试。
    fix:
      - text: Test with the `busybox:1.28` image, or with the full name `kubernetes.default.svc.cluster.local`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/66924
      - https://github.com/docker-library/busybox/issues/75
    examples:
      fires:
        - source: https://github.com/docker-library/busybox/issues/75
          text: |
            ** server can't find kubernetes.default: NXDOMAIN
            *** Can't find kubernetes.default: No answer
      misses:
        - 'Name: kubernetes.default.svc.cluster.local'

  - id: dns-host-network-policy
    title: A hostNetwork pod uses the node's resolver
    category: dns
    confidence: likely
    match:
      - {all: ['lookup \S+\.svc\S* .*no such host|(?:resolve|unknown host).{0,30}\.svc\b', 'hostNetwork"?: true']}
    unless:
      - 'ClusterFirstWithHostNet|kube-apiserver|webhook'
    explains: [cluster-dns-failing]
    cause: >-
      With `hostNetwork: true` the default DNS policy falls back to the node's `resolv.conf`, which knows no Service
      names.
    zh: '`hostNetwork` 的 Pod 默认使用节点的 DNS。请设置 `dnsPolicy: ClusterFirstWithHostNet`。'
    fix:
      - text: 'Set `dnsPolicy: ClusterFirstWithHostNet` in the pod''s spec.'
    references:
      - https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
    examples:
      fires:
        - text: 'With hostNetwork: true the pod cannot resolve db.shop.svc.'
      misses:
        - 'With hostNetwork: true and dnsPolicy: ClusterFirstWithHostNet the pod cannot resolve db.shop.svc.'

  - id: dns-service-unreachable
    title: Pods cannot reach the cluster's DNS Service
    zh_title: Pod 无法访问集群的 DNS Service
    category: dns
    confidence: likely
    fallback: true
    match:
      - 'lookup \S+ on (?P<resolver>10\.(?:96\.0\.10|43\.0\.10|233\.0\.3|152\.183\.10|32\.0\.10|100\.0\.10)|172\.20\.0\.10|169\.254\.2[05]\.10):53: .*(?:i/o timeout|connection refused|no route to host)'
    explains: [resolver-does-not-answer, cluster-dns-failing]
    cause: 'Queries to the cluster DNS at {{resolver|its Service address}} get no answer. A refusal means that no CoreDNS pod is ready. A timeout means that the pod network drops them: the CNI between nodes, a firewall, kube-proxy or a NetworkPolicy.'
    zh: Pod 访问不到集群 DNS {{resolver}}。请检查 CoreDNS 是否就绪，以及 CNI、防火墙、kube-proxy 和 NetworkPolicy。
    fix:
      - text: Check that CoreDNS is ready, and on which nodes.
        zh: 确认 CoreDNS 是否就绪，以及在哪些节点上。
        command: '{{kubectl_host}} get pods -n kube-system -l k8s-app=kube-dns -o wide'
        risk: none
        outcomes:
          - result: empty
            means: The cluster has no DNS pod.
            zh: 集群里没有 DNS Pod。
            cause: cluster-dns-not-deployed
          - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns)-', healthy: 'false'}}]
            means: '{{pod}} is not ready.'
            zh: '{{pod}} 没有就绪。'
            ask: ['logs:coredns']
          - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns)-', healthy: 'true'}}]
            means: CoreDNS is running, so the queries are lost on the way, in kube-proxy's rules or the network plugin (CNI).
            zh: CoreDNS 在正常运行，所以查询是在途中丢失的，问题在 kube-proxy 的规则或网络插件（CNI）。
            ask: [coredns-direct-lookup, 'logs:kube-proxy']
      - text: >-
          If only pods on other nodes fail, open the overlay's port between the nodes (UDP 8472 or 4789), and check
          the CNI's and kube-proxy's pods there. Allow port 53 in any egress NetworkPolicy.
        zh: 如果只有其他节点上的 Pod 失败，请在节点之间放行 overlay 的端口（UDP 8472 或 4789），并检查那些节点上 CNI 和 kube-proxy 的 Pod。egress NetworkPolicy 中要放行 53 端口。
        where: every-node
        risk: change
        confirm: '`nslookup kubernetes.default` answers in a pod on such a node.'
        zh_confirm: 在这些节点的 Pod 里 `nslookup kubernetes.default` 有响应。
      - text: If only pods on CoreDNS's own node fail, load `br_netfilter` there, and list it in `/etc/modules-load.d` to keep it.
        zh: 如果只有与 CoreDNS 同节点的 Pod 失败，请在该节点加载 `br_netfilter`，并写入 `/etc/modules-load.d` 以便重启后依然有效。
        where: failing-node
        risk: change
        confirm: '`sysctl net.bridge.bridge-nf-call-iptables` prints 1.'
        zh_confirm: '`sysctl net.bridge.bridge-nf-call-iptables` 输出 1。'
    verify:
      text: The cluster's own name should resolve in a pod.
      zh: Pod 里应当能解析集群内部的域名。
      command: '{{kubectl_host}} run dns-test --rm -i --restart=Never --image=busybox:1.28 -- nslookup kubernetes.default'
      risk: none
    ask: [coredns-direct-lookup, 'logs:kube-proxy', node-routes-and-firewall]
    references:
      - https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/254
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'lookup db.shop.svc on 10.96.0.10:53: read udp 10.244.1.4:40000->10.96.0.10:53: i/o timeout'
      misses:
        - 'lookup db.shop.svc on 10.96.0.10:53: no such host'

  - id: cluster-dns-failing
    kind: symptom
    title: Names do not resolve in pods
    zh_title: Pod 里无法解析域名
    category: dns
    match:
      - 'connection timed out; no servers could be reached|nslookup: can.t resolve|(?:wget|ping): bad address'
      - says: '(?:\bDNS|name resolution)\b.{0,30}(?:not work|n.t work|fail|broken|time[sd]? ?out)|(?:pods?|containers?).{0,30}(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) resolve|(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) resolve .{0,30}(?:service|\.svc|pod)|(?:域名|DNS ?)解析(?:失败|不了|超时)|无法解析.{0,12}(?:域名|service|svc)'
      - 'getaddrinfo (?:EAI_AGAIN|ENOTFOUND)|UnknownHostException|curl: \(6\) Could not resolve host|wget: unable to resolve host|Temporary failure resolving'
    needs:
      - 'kubectl|\bpods?\b|\bhelm\b|kubernetes|\bk[83]s\b|kubelet|\bchart\b|minikube|CrashLoop|\bPVC\b|statefulset|openshift|coredns|kube-dns'
    cause: The lookup may fail in CoreDNS, in its upstream, or on the network between the pod and CoreDNS.
    zh: 解析失败可能出在 CoreDNS、它的上游，或 Pod 到 CoreDNS 的网络上。
    ask: ['logs:coredns', pod-dns-lookup, pods, cni-config]
    references:
      - https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
      - https://github.com/kubernetes/kubernetes/issues/18934
      - https://github.com/k3s-io/k3s/issues/9476
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/18934
          text: |
            kubectl exec -ti busybox -- nslookup kubernetes
            nslookup: can't resolve 'kubernetes'
        - source: https://github.com/k3s-io/k3s/issues/9476
          text: 'When we exec into the pod: curl: (6) Could not resolve host: google.com'
      misses:
        - 'DNS works in every pod.'
