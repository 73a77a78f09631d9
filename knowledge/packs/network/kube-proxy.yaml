patterns:
  - id: api-service-ip-unreachable
    title: Pods cannot reach the API server through its Service IP
    zh_title: Pod 无法通过 Service IP 访问 API server
    category: network
    confidence: likely
    match:
      - 'dial tcp (?P<endpoint>(?:10\.96\.0\.1|10\.43\.0\.1|10\.233\.0\.1|10\.152\.183\.1|10\.32\.0\.1|10\.254\.0\.1|10\.100\.0\.1|172\.20\.0\.1|172\.30\.0\.1|10\.0\.0\.1|10\.68\.0\.1|10\.3\.0\.1|100\.64\.0\.1):443): (?:i/o timeout|(?:connect|getsockopt): (?:no route to host|connection timed out|network is unreachable))'
      - 'https://\[?(?P<endpoint>(?:10\.96\.0\.1|10\.43\.0\.1|10\.233\.0\.1|10\.152\.183\.1|10\.32\.0\.1|10\.254\.0\.1|10\.100\.0\.1|172\.20\.0\.1|172\.30\.0\.1|10\.0\.0\.1|10\.68\.0\.1|10\.3\.0\.1|100\.64\.0\.1):443)/.*(?:request canceled while waiting for connection|": context deadline exceeded|dial tcp \S+ i/o timeout)'
      - 'https://(?P<endpoint>(?:10|172|192)\.\d+\.\d+\.1:443)/(?:apis?|version)\b.*dial tcp \S+ (?:i/o timeout|(?:connect|getsockopt): (?:no route|connection timed out))'
    explains: [coredns-upstream-unreachable, pod-crash-loop, probe-failing, coredns-waiting-for-api, pod-sandbox-network-failing, flannel-subnet-file-missing, cluster-dns-failing, pod-traffic-failing]
    cause: >-
      {{endpoint}} is the `kubernetes` Service, which kube-proxy's iptables rules translate to the API server's
      address. The fault is in the node's network, not in this pod: kube-proxy or the CNI is not working there, a
      firewall drops the traffic, or the API server advertises an address that pods cannot reach.
    zh: Pod 通过 Service IP 访问不到 API server。请检查该节点的 kube-proxy、CNI、防火墙，以及网段是否冲突、API server 的通告地址是否可达。
    fix:
      - text: Check kube-proxy and the network plugin on that node, and that the endpoint is reachable from it.
        zh: 检查该节点上的 kube-proxy 和网络插件，并确认从该节点能访问到 endpoint。
        command: |
          {{kubectl_host}} get pods -A -o wide | grep -E 'kube-proxy|calico|flannel|cilium|weave'
          {{kubectl_host}} get endpoints kubernetes -n default
        risk: none
        outcomes:
          - when: [{signal: pod, where: {healthy: 'false'}}]
            means: '{{pod}} is not ready, and pods on its node depend on it.'
            zh: '{{pod}} 没有就绪，同一节点上的 Pod 都依赖它。'
            ask: [logs]
          - when: ['^kubernetes 10\.0\.2\.15:']
            means: The API server advertises VirtualBox's NAT address.
            zh: API server 通告的是 VirtualBox 的 NAT 地址。
            cause: vagrant-nat-address
          - result: healthy
            means: kube-proxy and the network plugin are running, which leaves a firewall or the address ranges.
            zh: kube-proxy 和网络插件都在运行，剩下的可能是防火墙或网段配置。
      - text: >-
          Allow the pod and Service CIDRs, forwarding and port 6443 in firewalld or ufw, and in any NetworkPolicy. "No
          route to host" is usually a firewall's reject rule. ufw also needs `ufw default allow routed`.
        zh: 在 firewalld 或 ufw 以及 NetworkPolicy 中放行 Pod 和 Service 网段、转发流量和 6443 端口。“No route to host” 通常来自防火墙的 reject 规则。ufw 还需要 `ufw default allow routed`。
        where: every-node
        risk: change
        confirm: '`curl -k https://{{endpoint}}/version` answers from a pod on that node.'
        zh_confirm: 在该节点的 Pod 里 `curl -k https://{{endpoint}}/version` 有响应。
      - text: >-
          Check that the pod CIDR matches the CNI's and does not overlap the hosts' network. With several interfaces,
          set `--apiserver-advertise-address`. Without kube-proxy, Cilium needs `k8sServiceHost`.
        zh: 确认 Pod 网段与 CNI 的配置一致，且不与主机网络重叠。有多块网卡时请设置 `--apiserver-advertise-address`。不使用 kube-proxy 时，Cilium 需要 `k8sServiceHost`。
        where: cluster
        risk: none
    verify:
      text: The failing pod should become ready after its next restart.
      zh: 出错的 Pod 重启后应当就绪。
      command: '{{kubectl_host}} get pods -A -o wide'
      risk: none
    ask: ['logs:kube-proxy', node-routes-and-firewall, cni-config]
    references:
      - https://github.com/kubernetes/minikube/issues/4350
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/698
      - https://github.com/coredns/coredns/issues/5072
      - https://github.com/canonical/microk8s/issues/1712
      - https://github.com/canonical/microk8s/issues/68
      - https://github.com/cilium/cilium/issues/28823
    examples:
      fires:
        - source: https://github.com/coredns/coredns/issues/5072
          text: 'Failed to list *v1.Namespace: Get https://10.233.0.1:443/api/v1/namespaces?limit=500&resourceVersion=0: dial tcp 10.233.0.1:443: i/o timeout'
      misses:
        - 'dial tcp 10.96.0.15:443: i/o timeout'

  - id: api-service-ip-refused
    kind: symptom
    title: The API server's Service IP refuses connections
    zh_title: API server 的 Service IP 拒绝连接
    category: network
    match:
      - 'dial tcp (?:10\.96\.0\.1|10\.43\.0\.1|10\.233\.0\.1|10\.152\.183\.1|10\.32\.0\.1|10\.254\.0\.1|10\.100\.0\.1|172\.20\.0\.1|172\.30\.0\.1|10\.0\.0\.1|10\.68\.0\.1|10\.3\.0\.1|100\.64\.0\.1):443: (?:connect|getsockopt): connection refused'
    cause: >-
      Either the API server was down at that moment, or kube-proxy has no rule for the `kubernetes` Service on this
      node.
    zh: 要么当时 API server 不可用，要么该节点的 kube-proxy 没有生成转发规则。
    ask: [pods, 'logs:kube-proxy', 'logs:kube-apiserver']
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
      - https://github.com/kubernetes/kubernetes/issues/63754
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/63754
          text: 'Failed to list *v1.Service: Get https://10.96.0.1:443/api/v1/services?resourceVersion=0: dial tcp 10.96.0.1:443: getsockopt: connection refused'
      misses:
        - 'dial tcp 10.96.0.15:443: connect: connection refused'

  - id: kube-proxy-conntrack-read-only
    title: kube-proxy may not set the conntrack limits
    zh_title: kube-proxy 无权设置 conntrack 的上限
    category: host
    confidence: likely
    match:
      - 'nf_conntrack_max: (?:permission denied|read-only file system|no such file)|nf_conntrack/parameters/hashsize: (?:operation not supported|read-only|permission denied)'
    explains: [pod-crash-loop, api-service-ip-unreachable, api-service-ip-refused]
    cause: >-
      The node is itself a container (kind, minikube, k3d, LXC), and since Linux 5.12.2 `nf_conntrack_max` is
      read-only (on older kernels, absent) outside the host's network namespace. kube-proxy exits when it cannot set it.
    zh: '节点本身是容器，新内核不允许在其中修改 `nf_conntrack_max`，kube-proxy 因此退出。请升级 kind/minikube，或设置 `maxPerCore: 0`。'
    fix:
      - text: See what runs in the cluster, since creating it again loses that.
        zh: 先查看集群里运行着什么，重建后这些都会丢失。
        command: kubectl get pods,pvc -A
        where: cluster
        risk: none
      - text: Upgrade kind (0.11 or later), minikube or k3d, and create the cluster again.
        zh: 升级 kind（0.11 及以上）、minikube 或 k3d，并重建集群。
        where: workstation
        risk: loss
        warning: Everything in the old cluster is lost.
        zh_warning: 旧集群里的所有内容都会丢失。
        confirm: '`kubectl get pods -A` shows the pods Running and ready.'
        zh_confirm: '`kubectl get pods -A` 显示 Pod 都是 Running 且已就绪。'
      - text: 'Or set `conntrack.maxPerCore: 0` in kube-proxy''s ConfigMap, and restart its pods.'
        zh: '或者在 kube-proxy 的 ConfigMap 中设置 `conntrack.maxPerCore: 0`，并重启它的 Pod。'
        where: cluster
        risk: change
    references:
      - https://github.com/bsycorp/kind/issues/31
      - https://github.com/kubernetes/minikube/issues/11418
      - https://github.com/corneliusweig/kubernetes-lxd/issues/13
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/11418
          text: 'F0513 15:57:17.447425 1 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'
        - source: https://github.com/corneliusweig/kubernetes-lxd/issues/13
          text: '5286 server.go:489] open /proc/sys/net/netfilter/nf_conntrack_max: no such file or directory'
      misses:
        - 'Set sysctl ''net/netfilter/nf_conntrack_max'' to 524288'

  - id: conntrack-table-full
    title: The node's connection tracking table is full
    category: host
    confidence: certain
    match:
      - 'nf_conntrack: table full, dropping packet'
    explains: [probe-failing, pod-traffic-failing, cluster-dns-failing]
    cause: The kernel drops new connections once it tracks `nf_conntrack_max` of them, which shows as random timeouts.
    zh: 节点的 conntrack 表已满，新连接被丢弃。请调大 kube-proxy 的 `conntrack.maxPerCore`。
    fix:
      - text: Compare the count with the limit.
        command: sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max
      - text: >-
          Raise `conntrack.maxPerCore` or `conntrack.min` in kube-proxy's configuration, which sets that sysctl, and
          look for a client that leaks connections.
    references:
      - https://github.com/kubernetes/kubernetes/issues/71261
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/71261
          text: '[Tue Nov 20 22:30:22 2018] nf_conntrack: table full, dropping packet'
      misses:
        - 'Setting nf_conntrack_max to 786432'

  - id: iptables-modules-missing
    title: The kernel lacks the netfilter modules that iptables needs
    zh_title: 内核缺少 iptables 所需的 netfilter 模块
    category: host
    confidence: likely
    match:
      - 'can.t initialize iptables table .(?:nat|filter|mangle|raw).: Table does not exist|Couldn.t load (?:match|target) .\w+.:|Extension \w+ revision \d+ not supported, missing kernel module|Could not fetch rule set generation id|Failed to initialize nft: Protocol not supported|iptables is not available on this host'
    explains: [pod-crash-loop, api-service-ip-unreachable, kube-proxy-rules-failing, pod-sandbox-network-failing]
    cause: >-
      iptables cannot use a table or extension. The kernel module is not loaded or not built, the kernel was upgraded
      without a reboot, or the program uses the legacy backend on a host that has only nftables, or the reverse.
    zh: 内核缺少 iptables 所需的模块，或 legacy 与 nftables 后端不匹配。请加载模块；升级过内核的话先重启。
    fix:
      - text: >-
          Load the modules on the host. If they are not found, reboot into the installed kernel, or install its extra
          modules.
        zh: 在主机上加载这些模块。如果找不到，请重启进入已安装的内核，或者安装它的额外模块。
        command: sudo modprobe -a ip_tables iptable_nat iptable_filter nf_tables xt_conntrack xt_comment
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`sudo iptables -t nat -L` gives no error.'
        zh_confirm: '`sudo iptables -t nat -L` 不再报错。'
      - text: >-
          Use the same backend everywhere: `iptables --version` shows `legacy` or `nf_tables`. Upgrade images that
          know only the legacy one.
        zh: 所有地方都使用同一种后端：`iptables --version` 会显示 `legacy` 或 `nf_tables`。请升级只支持 legacy 的镜像。
        where: failing-node
        risk: change
    references:
      - https://github.com/kubernetes-sigs/kubespray/issues/1088
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/1088
          text: 'iptables v1.4.21: can''t initialize iptables table `nat'': Table does not exist (do you need to insmod?)'
      misses:
        - 'Using iptables Proxier'

  - id: iptables-version-mismatch
    title: The host's iptables does not fit the rules or the kernel
    zh_title: 主机的 iptables 与规则或内核不匹配
    category: host
    confidence: likely
    match:
      - 'ip6?tables\S* v[\d.]+.*unknown option "--(?:xor-mark|set-mark|random-fully)|table .\w+. is incompatible, use ''nft'' tool|chain .\S+. in table .\w+. is incompatible|Kernel and userspace incompatible'
    explains: [kube-proxy-rules-failing, api-service-ip-unreachable]
    cause: >-
      The iptables or ipset tools in use cannot read or write the rules. Host and containers use different versions or
      backends (legacy and nftables), or the kernel has a netfilter regression.
    zh: iptables/ipset 工具与内核或其他组件的版本、后端不兼容。请升级内核和相关组件，并统一后端。
    fix:
      - text: Update the kernel and the iptables package, then kube-proxy and the network plugin, and reboot.
        zh: 更新内核和 iptables 软件包，再更新 kube-proxy 和网络插件，然后重启机器。
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`sudo iptables-save` gives no error.'
        zh_confirm: '`sudo iptables-save` 不再报错。'
      - text: Keep one backend on the node. On Debian and Ubuntu, `update-alternatives --config iptables` chooses it.
        zh: 节点上只保留一种后端。Debian 和 Ubuntu 可用 `update-alternatives --config iptables` 选择。
        where: failing-node
        risk: change
    references:
      - https://github.com/kubernetes/kube-proxy/issues/25
    examples:
      fires:
        - source: https://github.com/kubernetes/kube-proxy/issues/25
          text: 'exit status 2: ip6tables-restore v1.8.7 (nf_tables): unknown option "--xor-mark"'
      misses:
        - 'iptables v1.8.7 (nf_tables)'

  - id: ipvs-modules-missing
    title: kube-proxy cannot use IPVS without its kernel modules
    category: host
    confidence: likely
    match:
      - 'can.t use (?:the )?ipvs proxier|IPVS proxier will not be used because'
    unless:
      - 'RequiredIPVSKernelModulesAvailable'
    explains: [pod-crash-loop, kube-proxy-rules-failing]
    cause: >-
      IPVS mode needs the `ip_vs` modules, `nf_conntrack` and `ipset`. Old kube-proxy versions look for
      `nf_conntrack_ipv4`, which Linux 4.19 merged into `nf_conntrack`.
    zh: IPVS 模式缺少内核模块。请在每个节点加载 `ip_vs` 等模块，或改用 iptables 模式。
    fix:
      - text: >-
          Load them on every node, list them in `/etc/modules-load.d`, and restart kube-proxy. Or use the `iptables`
          mode.
        command: sudo modprobe -a ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh nf_conntrack
    references:
      - https://kubernetes.io/docs/reference/networking/virtual-ips/
    examples:
      fires:
        - source: the kube-proxy 1.34 binary
          text: 'can''t use the IPVS proxier: Ipvs not supported'
      misses:
        - 'Using ipvs Proxier'

  - id: kube-proxy-rules-failing
    kind: symptom
    title: kube-proxy cannot write its rules
    zh_title: kube-proxy 无法写入规则
    category: network
    match:
      - 'Failed to execute iptables-restore|nftables sync failed'
    cause: >-
      Services do not work on this node while the rules fail to load. The cause depends on the kernel and the iptables
      version.
    zh: kube-proxy 写入规则失败，该节点上的 Service 会不可用，原因与内核和 iptables 版本有关。
    ask: [host-os, 'logs:kube-proxy', kubernetes-version]
    references:
      - https://github.com/kubernetes/kubernetes/issues/66454
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/66454
          text: 'Failed to execute iptables-restore: exit status 2'
      misses:
        - 'Using iptables Proxier'
