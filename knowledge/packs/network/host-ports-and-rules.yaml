patterns:
  - id: host-port-not-mapped
    title: The network plugin does not map hostPort
    category: network
    fallback: true
    match:
      - says: 'host ?ports?\b.{0,50}(?:not (?:work|expos|open|map|listen|accessib|reachab|bound)|n.t work|no effect|ignored|不生效|无法访问|不通)|(?:can ?not|can.?t|unable to) (?:access|reach|connect to) .{0,30}\bhostPort|portmap (?:plugin )?(?:is |does )?not work'
    unless:
      - 'free ports|address already in use|extraPortMappings|PodSecurity'
      - fact: {distro: '^(?:kind|minikube|docker-desktop)$'}
    explains: [service-unreachable, pod-traffic-failing]
    cause: >-
      With CNI, `hostPort` is silently ignored unless the network's configuration chains the `portmap` plugin, or the
      plugin implements it itself. It is a NAT rule, so `netstat` shows no listener even when it works.
    zh: CNI 下 hostPort 依赖 portmap 插件，未配置时会被忽略；它是 NAT 规则，netstat 看不到监听。
    fix:
      - text: On the pod's node, look for the plugin and its rule. Test with the node's IP address from another machine.
        command: grep -r portmap /etc/cni/net.d; ls /opt/cni/bin/portmap; sudo iptables -t nat -S CNI-HOSTPORT-DNAT
      - text: >-
          Add `{"type": "portmap", "capabilities": {"portMappings": true}}` to `plugins` in the `.conflist`, install the
          binary, and recreate the pod.
      - text: 'Or use a NodePort Service, or `hostNetwork: true`.'
    ask: [node-routes-and-firewall, cni-config]
    references:
      - https://github.com/kubernetes/kubernetes/issues/23920
      - https://github.com/projectcalico/kube-controllers/issues/109
      - https://github.com/containernetworking/plugins/tree/main/plugins/meta/portmap
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/23920
          text: HostPort seemingly not working
      misses:
        - The hostPort works on every node.

  - id: conntrack-program-missing
    title: The conntrack program is not installed where kube-proxy runs
    category: host
    fallback: true
    match:
      - 'error looking for path of conntrack|"conntrack": executable file not found|binary conntrack is not installed'
    unless:
      - pattern: kube-proxy-rules-failing
    cause: >-
      kube-proxy runs `conntrack` to clear stale connections. Without it, UDP traffic such as DNS keeps going to pods
      that are gone.
    zh: 缺少 conntrack 命令，kube-proxy 无法清理旧连接。请安装 conntrack（yum 为 conntrack-tools）后重启 kube-proxy。
    fix:
      - text: >-
          Install `conntrack` (apt) or `conntrack-tools` (yum, zypper) on each node, and restart kube-proxy. If it runs
          as a pod, the program must be in its image.
    references:
      - https://github.com/kubernetes-retired/contrib/issues/1816
      - https://github.com/rootsongjc/kubernetes-handbook/issues/19
      - https://github.com/deckhouse/deckhouse/issues/8081
    examples:
      fires:
        - source: https://github.com/rootsongjc/kubernetes-handbook/issues/19
          text: 'conntrack.go:42] conntrack returned error: error looking for path of conntrack: exec: "conntrack": executable file not found in $PATH'
      misses:
        - Setting nf_conntrack_max to 786432

  - id: iptables-lock-contended
    title: Programs on the node compete for the iptables lock
    category: host
    match:
      - 'Another app is currently holding the xtables lock|failed to acquire (?:new|old) iptables lock'
    explains: [kube-proxy-rules-failing, cni-plugin-reports-error, pod-sandbox-network-failing, pod-container-creating]
    cause: >-
      Legacy iptables lets one program write at a time. kube-proxy, the network plugin, Docker or a firewall holds the
      lock for long, because there are many rules or it hangs. An occasional message is harmless, since they retry.
    zh: 多个程序争用 iptables 锁（规则过多或某进程卡住）。请找出持锁进程；偶发时可忽略。
    fix:
      - text: See who holds the lock, and how many rules there are.
        command: sudo lslocks | grep xtables; sudo iptables-save | wc -l
      - text: >-
          Restart a holder that hangs, call `iptables -w` in your own scripts, and update an old kernel. With thousands
          of Services, use kube-proxy's `nftables` or `ipvs` mode.
    references:
      - https://github.com/kubernetes/kubernetes/issues/48107
      - https://github.com/easzlab/kubeasz/issues/704
    examples:
      fires:
        - source: https://github.com/easzlab/kubeasz/issues/704
          text: 'proxier.go:1285] Failed to execute iptables-restore: exit status 4 (Another app is currently holding the xtables lock. Perhaps you want to use the -w option?'
      misses:
        - 'Path: /run/xtables.lock'

  - id: neighbour-table-full
    title: The node's ARP table is full
    zh_title: 节点的 ARP 表已满
    category: host
    confidence: certain
    match:
      - 'neighbou?r table overflow'
    explains: [probe-failing, pod-traffic-failing, cluster-dns-failing, node-not-ready]
    cause: The kernel keeps 1024 neighbours by default, for the host and all pods together. Beyond that it drops packets to new ones.
    zh: 节点的 ARP 表已满（默认 1024，所有 Pod 共用）。请调大 net.ipv4.neigh.default.gc_thresh2/3。
    fix:
      - text: Raise the limits on each node, and keep them in `/etc/sysctl.d`. For `ndisc_cache`, do the same under `net.ipv6`.
        zh: 在每个节点上调高这些上限，并写入 `/etc/sysctl.d` 保存。如果是 `ndisc_cache`，请对 `net.ipv6` 做同样的设置。
        command: sudo sysctl net.ipv4.neigh.default.gc_thresh2=8192 net.ipv4.neigh.default.gc_thresh3=16384
        where: every-node
        risk: change
        minimums: {net.ipv4.neigh.default.gc_thresh2: 8192, net.ipv4.neigh.default.gc_thresh3: 16384}
        confirm: '`sysctl net.ipv4.neigh.default.gc_thresh3` shows the new value.'
        zh_confirm: '`sysctl net.ipv4.neigh.default.gc_thresh3` 显示新的值。'
    references:
      - https://github.com/kubernetes/kops/issues/4533
      - https://github.com/e2b-dev/infra/pull/3508
    examples:
      fires:
        - source: https://github.com/kubernetes/kops/issues/4533
          text: 'arp_cache: neighbor table overflow!'
      misses:
        - net.ipv4.neigh.default.gc_thresh3 = 1024

  - id: host-firewall-blocks-pods
    title: The host's firewall drops the pods' traffic
    category: network
    match:
      - says: '(?:works?|fine|ok|goes away|solved?|fixe[sd]).{0,30}(?:when|after|if|once|with|by) .{0,15}(?:(?:disabl|stopp?|turn\w* off|shut\w* ?down)\w* (?:the )?(?:firewalld|ufw)|(?:firewalld|ufw) (?:is )?(?:disabled|stopped|off))|(?:disabling|stopping|turning off) (?:the )?(?:firewalld|ufw) (?:\w+ ){0,2}(?:work|fix|solve|help)|关闭 ?(?:防火墙|firewalld).{0,4}(?:后|就).{0,6}(?:正常|可以|好了)'
    needs:
      - says: '\bpods?\b|\bDNS\b|coredns|flannel|calico|\bcni|\bkind\b|node ?port'
    explains: [pod-traffic-failing, cluster-dns-failing, service-unreachable, overlay-blocked-between-nodes, api-service-ip-unreachable, coredns-upstream-unreachable, dns-service-unreachable, no-route-to-host]
    cause: >-
      firewalld and ufw also filter forwarded traffic, whatever rules Kubernetes adds. Opening the documented ports is
      not enough: the pod and Service ranges and the overlay's port must be allowed too.
    zh: firewalld/ufw 会拦截转发的 Pod 流量。请信任 Pod 和 Service 网段，并放行 overlay 端口。
    fix:
      - text: >-
          On every node, trust the pod and Service CIDRs (`ufw allow from CIDR` with ufw), and open the CNI's port between
          nodes, such as UDP 8472 for flannel.
        command: sudo firewall-cmd --permanent --zone=trusted --add-source=<pod-cidr> --add-source=<service-cidr> && sudo firewall-cmd --reload
      - text: For kind with an older Docker, set `FirewallBackend=iptables` in `/etc/firewalld/firewalld.conf`.
        when: [{fact: {distro: kind}}]
    ask: [node-routes-and-firewall, cni-config]
    references:
      - https://github.com/portainer/kubesolo/issues/146
      - https://github.com/kubernetes-sigs/kind/issues/1547
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
    examples:
      fires:
        - Pods cannot reach each other, but it works when I stop firewalld.
      misses:
        - I disabled ufw on all nodes, and pods still cannot reach the internet.
