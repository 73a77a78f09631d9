patterns:
  - id: cni-cannot-tear-pod-down
    title: The network plugin fails to release the pod, so it stays Terminating
    category: network
    fallback: true
    match:
      - '(?:KillPodSandboxError|StopPodSandbox|stopping the pod sandbox).*(?:failed to destroy network|failed to teardown pod)'
    unless:
      - 'failed \(add\)|failed to set ?up (?:network|pod)'
      - pattern: calico-cni-credentials-stale
    explains: [object-stuck-terminating, connection-refused, api-service-ip-refused, cni-not-installed]
    cause: >-
      A pod is removed only after the CNI plugin has released its network. The plugin fails, because its agent is down
      on that node or cannot reach the API server, or it was uninstalled or replaced before its pods were.
    zh: CNI 插件释放网络失败，Pod 一直 Terminating：插件的 agent 异常，或插件已卸载而配置残留。
    fix:
      - text: Check the pod of the plugin that the message names on that node, and restart it.
        command: '{{kubectl_host}} get pods -A -o wide'
      - text: If you removed that plugin, move its file out of `/etc/cni/net.d`, install the one that you want, and restart the runtime.
    references:
      - https://github.com/projectcalico/calico/issues/7272
      - https://github.com/cri-o/cri-o/issues/595
      - https://github.com/k8snetworkplumbingwg/multus-cni/issues/669
    examples:
      fires:
        - source: https://github.com/projectcalico/calico/issues/7272
          text: 'error killing pod: failed to "KillPodSandbox" for "11d141ef" with KillPodSandboxError: "rpc error: code = Unknown desc = networkPlugin cni failed to teardown pod \"coredns-67b75cb4db-rvnxb_kube-system\" network: could not remove grpc wire'
      misses:
        - 'TearDown network for sandbox "cae5" successfully'

  - id: aws-cni-agent-not-ready
    title: The AWS VPC CNI's address daemon does not come up
    category: network
    match:
      - 'Retrying waiting for IPAM-D|Timed out waiting for IPAM daemon|AddNetwork gRPC call.*(?:Unavailable|refused)|Unauthorized operation: failed to call ec2:'
      - all:
          - 'failed to connect service .{0,3}:50051'
          - any: ['aws-node|amazon-k8s-cni|vpc[ -]cni', {fact: {project: amazon-vpc-cni}}]
    explains: [probe-failing, pod-crash-loop, cni-not-installed, cni-plugin-reports-error, pod-sandbox-network-failing, pod-container-creating, node-not-ready, connection-refused]
    cause: >-
      ipamd, in the `aws-node` pod, serves port 50051 only once it has reached the API server and EC2. Usually its IAM
      role lacks `AmazonEKS_CNI_Policy`, or kube-proxy is not working on the node. On a busy node the probe is too short.
    zh: aws-node 中的 ipamd 未就绪，多为 IAM 角色缺少 AmazonEKS_CNI_Policy 或 kube-proxy 异常。请查看 ipamd.log。
    fix:
      - text: Read its log on the node, since `kubectl logs` does not show it.
        command: sudo tail -50 /var/log/aws-routed-eni/ipamd.log
      - text: Attach the policy to the node's or the service account's role, and bring kube-proxy and the add-on to the versions for your cluster.
      - text: If it fails only under load, raise the probes' `timeoutSeconds` and the CPU request.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/iam-policy.md
      - https://github.com/aws/amazon-vpc-cni-k8s/issues/3224
    examples:
      fires:
        - source: https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/troubleshooting.md
          text: '{"level":"info","ts":"2022-02-04T22:24:57.022Z","caller":"entrypoint.sh","msg":"Retrying waiting for IPAM-D"}'
      misses:
        - 'Readiness probe failed: timeout: failed to connect service ":50051" within 1s'

  - id: calico-rejects-loose-rp-filter
    title: An old Calico refuses the kernel's loose reverse-path filter
    zh_title: 旧版 Calico 不接受内核的宽松反向路径过滤
    category: host
    confidence: certain
    match:
      - 'Kernel.s RPF check is set to .loose.\. This would'
    explains: [calico-bird-not-ready, probe-failing, pod-crash-loop, calico-bgp-not-established]
    cause: Felix in older Calico releases exits when `net.ipv4.conf.all.rp_filter` is 2, since pods could then forge their address.
    zh: 旧版 Calico 要求 rp_filter 为 0 或 1。请修改 sysctl 或升级 Calico。
    fix:
      - text: Upgrade Calico, or set this on every node and keep it in `/etc/sysctl.d`.
        zh: 升级 Calico，或者在每个节点上设置此项，并写入 `/etc/sysctl.d` 保存。
        command: sudo sysctl net.ipv4.conf.all.rp_filter=1
        where: every-node
        risk: change
      - text: Or set `FELIX_IGNORELOOSERPF=true` on calico-node.
        zh: 或者给 calico-node 设置 `FELIX_IGNORELOOSERPF=true`。
        where: cluster
        risk: change
        warning: That gives up the protection against forged addresses.
        zh_warning: 这会放弃对伪造地址的防护。
        confirm: '`kubectl get pods -A` shows the pods Running and ready.'
        zh_confirm: '`kubectl get pods -A` 显示 Pod 都是 Running 且已就绪。'
    references:
      - https://github.com/projectcalico/calico/blob/v3.10.0-felix/dataplane/linux/int_dataplane.go
    examples:
      fires:
        - source: https://github.com/projectcalico/calico/blob/v3.10.0-felix/dataplane/linux/int_dataplane.go
          text: Kernel's RPF check is set to 'loose'.  This would allow endpoints to spoof their IP address.
      misses:
        - Kernel's RPF check is set to 'loose' and IgnoreLooseRPF set to true.

  - id: calico-cannot-reach-typha
    title: calico-node cannot reach Typha
    category: network
    match:
      - 'Didn.t find any ready Typha|Typha discovery enabled but discovery failed|Failed to connect to Typha'
    explains: [calico-bird-not-ready, probe-failing, pod-crash-loop, connection-times-out, no-route-to-host, connection-refused]
    cause: calico-node gets its data through Typha. No Typha pod is ready, or a firewall blocks TCP 5473 between the nodes.
    zh: calico-node 连不上 Typha：没有就绪的 Typha Pod，或节点间 TCP 5473 被拦截。
    fix:
      - text: Check that a Typha pod is scheduled and ready.
        command: '{{kubectl_host}} get pods -A -l k8s-app=calico-typha -o wide'
      - text: Allow TCP port 5473 from all nodes to those nodes, in host firewalls and security groups.
    references:
      - https://github.com/projectcalico/calico/blob/master/typha/pkg/discovery/discovery.go
      - https://github.com/projectcalico/calico/blob/v3.24.0/calico/_includes/content/reqs-sys.md
    examples:
      fires:
        - source: https://github.com/projectcalico/calico/blob/master/typha/pkg/discovery/discovery.go
          text: Didn't find any ready Typha instances.
      misses:
        - Found ready Typha addresses.

  - id: flannel-not-authorized
    title: flannel has no RBAC permissions
    category: auth
    match:
      - 'Failed to create SubnetManager: error retrieving pod spec.*(?:does not allow access|is forbidden)'
    explains: [pod-crash-loop, flannel-subnet-file-missing, rbac-service-account-forbidden]
    cause: flannel may not read its own pod. Its ClusterRole is not applied, or is bound to a service account in another namespace.
    zh: flannel 缺少 RBAC 权限。请完整应用当前的 kube-flannel.yml，并确认绑定的命名空间一致。
    fix:
      - text: Apply the whole current `kube-flannel.yml`, and remove an older copy in `kube-system`. Check the binding's subject.
        command: '{{kubectl_host}} describe clusterrolebinding flannel'
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
      - https://github.com/flannel-io/flannel/issues/671
    examples:
      fires:
        - source: https://github.com/flannel-io/flannel/issues/671
          text: 'Failed to create SubnetManager: error retrieving pod spec for ''kube-system/kube-flannel-ds-sb3k4'': the server does not allow access to the requested resource'
      misses:
        - 'Created subnet manager: Kubernetes Subnet Manager'

  - id: flannel-host-gw-across-subnets
    title: flannel's host-gw backend cannot route to a node in another subnet
    category: network
    match:
      - 'Error adding route to .*network is unreachable'
      - all: [{says: host-gw}, {says: '(?:pods?|containers?).{0,40}(?:can ?not|can.?t|unable to) (?:ping|reach|communicate)|跨(?:主机|节点).{0,8}不通'}]
    explains: [overlay-blocked-between-nodes, pod-traffic-failing]
    cause: '`host-gw` uses each node as a gateway, which works only when all nodes share a layer 2 network. Most cloud networks are not one.'
    zh: host-gw 要求所有节点二层互通。跨网段时请改用 vxlan。
    fix:
      - text: Use the `vxlan` backend in `net-conf.json` and restart flannel, or choose an interface that all nodes share with `--iface`.
    ask: [node-routes-and-firewall, cni-config]
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/backends.md
      - https://github.com/flannel-io/flannel/blob/master/pkg/backend/route_network.go
      - https://github.com/rootsongjc/kubernetes-handbook/issues/87
    examples:
      fires:
        - source: https://github.com/rootsongjc/kubernetes-handbook/issues/87
          text: 将flannel的网络模式由vxlan改为host-gw,容器跨主机ping不通了
      misses:
        - 'Subnet added: 10.244.1.0/24 via 192.168.1.11'

  - id: multus-attachment-unusable
    title: The pod's extra network is not defined, or names an interface that the node lacks
    category: config
    match:
      - 'cannot find a network-attachment-definition|failed to lookup master "[^"]*": Link not found'
    explains: [cni-plugin-reports-error, pod-sandbox-network-failing, pod-container-creating]
    cause: >-
      Multus looks for the NetworkAttachmentDefinition in the pod's own namespace. Its `master` must be the name of an
      interface on the node that runs the pod.
    zh: NetworkAttachmentDefinition 不在 Pod 的命名空间，或其 master 网卡在节点上不存在。
    fix:
      - text: Create it in the pod's namespace, or write `NAMESPACE/NAME` in the `k8s.v1.cni.cncf.io/networks` annotation.
        command: '{{kubectl_host}} get network-attachment-definitions -A'
      - text: For `Link not found`, set `master` to a name from `ip link` on the nodes.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/pkg/k8sclient/k8sclient.go
      - https://github.com/containernetworking/plugins/blob/main/plugins/main/macvlan/macvlan.go
    examples:
      fires:
        - source: https://github.com/containernetworking/plugins/blob/main/plugins/main/macvlan/macvlan.go
          text: 'failed to lookup master "eth0": Link not found'
      misses:
        - networkattachmentdefinition.k8s.cni.cncf.io/macvlan-conf created

  - id: calico-pod-address-has-route
    title: Calico gave the pod an address that still has a route on the node
    zh_title: Calico 分配给 Pod 的地址在节点上还留有路由
    category: network
    match:
      - 'error adding host side routes for interface.*(?:already exists for an interface other than|file exists)'
    explains: [cni-plugin-reports-error, pod-sandbox-network-failing, pod-sandbox-not-created, pod-container-creating]
    cause: >-
      Calico's address records and the node disagree. The address counts as free, but another pod's interface, or one
      that was never torn down, still has its route.
    zh: Calico 分配的地址在节点上已有指向其他网卡的路由。请删除占用它的 Pod，或排空并重启节点。
    fix:
      - text: Look for the pod that has the address in the error, and recreate it.
        zh: 找到使用报错中那个地址的 Pod，并重建它。
        command: '{{kubectl_host}} get pods -A -o wide | grep <address>'
        risk: change
      - text: If there is none, or there are many, drain and reboot the node.
        zh: 如果没有这样的 Pod，或者数量很多，请 drain 并重启节点。
        where: failing-node
        risk: outage
        warning: The pods of that node are stopped, and need room on other nodes.
        zh_warning: 该节点上的 Pod 会被停止，其他节点需要有足够的空间接收它们。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/projectcalico/calico/issues/8180
      - https://github.com/projectcalico/calico/issues/1406
      - https://github.com/projectcalico/calico/blob/master/cni-plugin/pkg/dataplane/linux/dataplane_linux.go
    examples:
      fires:
        - source: https://github.com/projectcalico/calico/blob/master/cni-plugin/pkg/dataplane/linux/dataplane_linux.go
          text: 'error adding host side routes for interface: calid29a1cadef5, error: route (...) already exists for an interface other than'
      misses:
        - Setting the host side veth name to calid29a1cadef5

  - id: weave-peer-names-collide
    title: Two Weave nodes have the same identity
    zh_title: 两个 Weave 节点的标识相同
    category: host
    match:
      - 'peer names collision'
    explains: [pod-traffic-failing, service-unreachable, cluster-dns-failing, api-service-ip-unreachable]
    cause: Weave derives a peer's name from the machine's IDs. Cloned machines share them, so the peers refuse each other.
    zh: 克隆的机器 machine-id 相同，Weave 的 peer 名冲突。请为每台机器生成唯一的 ID。
    fix:
      - text: Compare these on the nodes, give each clone IDs of its own, and reboot it.
        zh: 在各节点上对比这些值，给每台克隆的机器生成各自的 ID，然后重启。
        command: sudo cat /etc/machine-id /sys/class/dmi/id/product_uuid
        where: every-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`kubectl get pods -A` shows the pods Running and ready.'
        zh_confirm: '`kubectl get pods -A` 显示 Pod 都是 Running 且已就绪。'
    references:
      - https://github.com/weaveworks/weave/issues/3438
      - https://github.com/weaveworks/weave/blob/master/site/faq.md
    examples:
      fires:
        - source: https://github.com/weaveworks/weave/blob/master/site/faq.md
          text: peer names collision
      misses:
        - 'connection added (new peer)'

  - id: weave-seeded-by-different-peers
    title: Weave's nodes hold address data of different clusters
    zh_title: Weave 各节点持有不同集群的地址数据
    category: network
    match:
      - 'IP allocation was seeded by different peers'
    explains: [pod-traffic-failing, service-unreachable, cluster-dns-failing, api-service-ip-unreachable]
    cause: Some nodes divided the address range without the others, or keep data of an earlier cluster. Weave does not connect the two groups.
    zh: 部分节点保存着另一个集群的 Weave IPAM 数据。请删除这些节点 /var/lib/weave 下的数据文件并重启。
    fix:
      - text: Drain the nodes of the smaller group, delete the data file in `/var/lib/weave` on them, and reboot them.
        zh: drain 数量较少的那组节点，删除它们 `/var/lib/weave` 中的数据文件，然后重启。
        where: failing-node
        risk: outage
        warning: Pods on those nodes lose their addresses.
        zh_warning: 这些节点上的 Pod 会失去地址。
        confirm: '`kubectl get pods -A` shows the pods Running and ready.'
        zh_confirm: '`kubectl get pods -A` 显示 Pod 都是 Running 且已就绪。'
    references:
      - https://github.com/weaveworks/weave/blob/master/site/tasks/ipam/troubleshooting-ipam.md
    examples:
      fires:
        - source: https://github.com/weaveworks/weave/blob/master/site/tasks/ipam/troubleshooting-ipam.md
          text: IP allocation was seeded by different peers
      misses:
        - 'Status: ready'

  - id: network-manager-removes-pod-routes
    title: The host's network manager removes the plugin's routes
    category: host
    match:
      - all:
          - says: '(?:restart\w*|upgrad\w*|updat\w*|reload\w*) (?:of |the )?(?:systemd-networkd|NetworkManager)|(?:systemd-networkd|NetworkManager)(?:\.service)? (?:is |was |gets )?(?:restart|upgrad|updat|reload)|netplan apply|重启 ?(?:NetworkManager|systemd-networkd|network\b)'
          - says: '(?:routes?|ip rules?).{0,30}(?:gone|lost|remov|delet|disappear|flush|missing|drop)|(?:los[et]s?|removes?|deletes?|drops?|flushes) .{0,20}(?:routes?|connectivity|ip rules)|pods?.{0,20}(?:unreachable|no network)|路由.{0,6}(?:丢|消失|没了)|网络不通'
          - says: 'calico|flannel|cilium|\bcni\b|\bpods?\b'
    explains: [pod-traffic-failing, service-unreachable, cluster-dns-failing]
    cause: >-
      systemd-networkd and NetworkManager clear routes and rules that they did not make when they restart or apply
      their settings. Those of the network plugin go too.
    zh: systemd-networkd 或 NetworkManager 重启时清掉了网络插件的路由。请重启插件的 Pod，并让它们不再管理这些路由和网卡。
    fix:
      - text: Restart the network plugin's pod on that node to bring the routes back.
      - text: >-
          Set `ManageForeignRoutes=no` and `ManageForeignRoutingPolicyRules=no` in `networkd.conf`. For NetworkManager,
          list the plugin's interfaces in `unmanaged-devices`, and disable `nm-cloud-setup`.
    ask: [node-routes-and-firewall, cni-config]
    references:
      - https://github.com/projectcalico/calico/issues/4779
      - https://github.com/projectcalico/calico/issues/4662
      - https://github.com/flatcar/Flatcar/issues/620
      - https://github.com/projectcalico/calico/blob/v3.24.0/calico/maintenance/troubleshoot/troubleshooting.md
    examples:
      fires:
        - After netplan apply the routes to my pods are gone.
      misses:
        - I restarted NetworkManager, but the pod is still Pending.
