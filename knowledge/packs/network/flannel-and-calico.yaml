patterns:
  - id: flannel-subnet-file-missing
    title: flannel is not running on the node
    zh_title: 节点上的 flannel 没有运行
    category: network
    confidence: likely
    match:
      - '/run/flannel/subnet\.env:? no such file'
    explains: [pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      flannel's pod writes `/run/flannel/subnet.env` when it starts, and has not. Most often it crashes because the
      cluster has no pod CIDR (`--pod-network-cidr=10.244.0.0/16`) or `br_netfilter` is not loaded. Or flannel was
      removed and left its CNI configuration.
    zh: flannel 没有在该节点正常运行，所以没有生成 `subnet.env`。常见原因是 init 时没指定 `--pod-network-cidr`，或没加载 `br_netfilter`。
    fix:
      - text: Read flannel's log, and check that the nodes have a `podCIDR` inside its `Network`.
        zh: 查看 flannel 的日志，并确认各节点的 `podCIDR` 在它的 `Network` 之内。
        command: |
          {{kubectl_host}} logs -n kube-flannel -l app=flannel --tail=30
          {{kubectl_host}} get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR
        risk: none
        outcomes:
          - when: ['No resources found in kube-flannel']
            means: flannel is not installed in that namespace. Older manifests put it in `kube-system`.
            zh: 该命名空间里没有安装 flannel。较旧的 manifest 会把它放在 `kube-system`。
          - when: [{signal: row, where: {name: '.', cidr: '<none>'}}]
            means: The node {{name}} has no pod CIDR.
            zh: 节点 {{name}} 没有 Pod 网段。
            cause: node-has-no-pod-cidr
      - text: >-
          Mend that, or apply the current `kube-flannel.yml` if it is not installed. A hand-written file is lost at
          the next boot.
        zh: 解决其中的问题；如果还没有安装，请应用最新的 `kube-flannel.yml`。手写的文件在下次开机时会丢失。
        where: cluster
        risk: change
        confirm: '`ls /run/flannel/subnet.env` finds the file on the node.'
        zh_confirm: 节点上 `ls /run/flannel/subnet.env` 能找到该文件。
      - text: If you use another plugin, move `10-flannel.conflist` out of `/etc/cni/net.d`.
        zh: 如果你用的是其他插件，请把 `10-flannel.conflist` 移出 `/etc/cni/net.d`。
        where: failing-node
        risk: change
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    ask: [cni-config, pods]
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
      - https://github.com/k3d-io/k3d/issues/1258
    examples:
      fires:
        - source: https://github.com/k3d-io/k3d/issues/1258
          text: 'plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or directory'
      misses:
        - 'Wrote subnet file to /run/flannel/subnet.env'

  - id: node-has-no-pod-cidr
    title: The node has no pod CIDR
    zh_title: 节点没有 Pod 网段
    category: network
    confidence: likely
    match:
      - 'pod cidr not assigned|required IPv4 PodCIDR not available|node\.Spec\.PodCIDR not set'
    explains: [flannel-subnet-file-missing, pod-crash-loop, cni-not-installed]
    cause: >-
      The network plugin takes each node's subnet from `spec.podCIDR`, which is empty. The cluster was created without
      `--pod-network-cidr`, so kube-controller-manager allocates none, or that range has run out.
    zh: 节点没有分配 podCIDR，通常是 `kubeadm init` 时没加 `--pod-network-cidr`。请给 controller-manager 加上相应参数，或重新初始化。
    fix:
      - text: See which nodes have a pod CIDR.
        zh: 先查看各节点的 Pod 网段。
        command: kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR
        where: cluster
        risk: none
      - text: >-
          Add `--allocate-node-cidrs=true` and `--cluster-cidr=10.244.0.0/16` to
          `/etc/kubernetes/manifests/kube-controller-manager.yaml`, and set the same `podSubnet` in the
          `kubeadm-config` ConfigMap. Then restart the plugin's pods.
        zh: 在 `/etc/kubernetes/manifests/kube-controller-manager.yaml` 中加上 `--allocate-node-cidrs=true` 和 `--cluster-cidr=10.244.0.0/16`，并在 `kubeadm-config` ConfigMap 中设置相同的 `podSubnet`。然后重启插件的 Pod。
        where: control-plane-node
        risk: change
      - text: Or, on a new cluster, reset and run `kubeadm init --pod-network-cidr=10.244.0.0/16`.
        zh: 如果是新集群，也可以 reset 后执行 `kubeadm init --pod-network-cidr=10.244.0.0/16`。
        where: control-plane-node
        risk: loss
        warning: A reset destroys the cluster.
        zh_warning: reset 会销毁集群。
        confirm: '`kubectl describe nodes` shows a `PodCIDR`.'
        zh_confirm: '`kubectl describe nodes` 中有 `PodCIDR`。'
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
      - https://github.com/flannel-io/flannel/blob/master/pkg/subnet/kube/kube.go
    examples:
      fires:
        - source: https://github.com/flannel-io/flannel/blob/master/pkg/subnet/kube/kube.go
          text: 'Error registering network: failed to acquire lease: node "worker1" pod cidr not assigned'
      misses:
        - 'PodCIDR: 10.244.1.0/24'

  - id: pod-cidr-differs-from-plugin
    title: The network plugin's range is not the cluster's pod CIDR
    category: network
    confidence: certain
    match:
      - 'specified in the flannel net config doesn.t contain|IPPool \S+ is not within the platform.s configured pod network CIDR'
    explains: [flannel-subnet-file-missing, pod-crash-loop, cni-not-installed]
    cause: >-
      The plugin's manifest has its default range (10.244.0.0/16 for flannel, 192.168.0.0/16 for Calico), and the
      cluster was created with another `--pod-network-cidr`.
    zh: 网络插件配置的网段与集群的 pod CIDR 不一致。请把 `net-conf.json` 的 `Network`（或 Calico 的 IP 池）改成一致。
    fix:
      - text: >-
          Set `Network` in `net-conf.json` of the `kube-flannel-cfg` ConfigMap, or the pool's `cidr` in Calico's
          Installation, to the cluster's pod CIDR. Then restart the plugin's pods.
    references:
      - https://github.com/flannel-io/flannel/blob/master/pkg/subnet/kube/kube.go
    examples:
      fires:
        - source: https://github.com/flannel-io/flannel/blob/master/pkg/subnet/kube/kube.go
          text: subnet "10.244.0.0/16" specified in the flannel net config doesn't contain "192.168.0.0/24" PodCIDR of the "cp1" node
      misses:
        - '"Network": "10.244.0.0/16",'

  - id: vxlan-module-missing
    title: The kernel has no VXLAN support
    zh_title: 内核不支持 VXLAN
    category: host
    confidence: likely
    match:
      - '(?:Error registering network|flannel exited|VXLAN init|vxlan (?:device|interface)).{0,60}operation not supported|Module vxlan not found'
    explains: [flannel-subnet-file-missing, pod-crash-loop]
    cause: >-
      The overlay's interface cannot be created because the `vxlan` kernel module is missing. Ubuntu 21.10 to 23.10 on
      a Raspberry Pi ships it in a separate package.
    zh: 内核缺少 `vxlan` 模块。树莓派上的 Ubuntu 请安装 `linux-modules-extra-raspi` 并重启。
    fix:
      - text: >-
          Load the module. If it is not found, install it (`linux-modules-extra-raspi` on a Pi) and reboot, or use the
          `host-gw` backend.
        zh: 加载该模块。如果找不到，请安装它（树莓派上是 `linux-modules-extra-raspi`）并重启，或者改用 `host-gw` 后端。
        command: sudo modprobe vxlan
        where: failing-node
        risk: change
        confirm: '`lsmod | grep vxlan` lists it.'
        zh_confirm: '`lsmod | grep vxlan` 能列出它。'
        outcomes:
          - when: ['Module vxlan not found']
            means: This kernel has no such module, so its package has to be installed.
            zh: 当前内核没有该模块，需要安装对应的软件包。
    verify:
      text: Once the network plugin's pod has restarted, a VXLAN interface should exist.
      zh: 网络插件的 Pod 重启后，应当出现 VXLAN 网卡。
      command: ip -d link show type vxlan
      where: failing-node
      risk: none
    ask: [host-os, logs]
    references:
      - https://github.com/flannel-io/flannel/issues/1747
      - https://github.com/flannel-io/flannel/issues/1502
      - https://github.com/flannel-io/flannel/issues/1406
    examples:
      fires:
        - source: https://github.com/flannel-io/flannel/issues/1406
          text: 'E0816 09:27:54.402647 1 main.go:330] Error registering network: operation not supported'
      misses:
        - 'VXLAN config: VNI=1 Port=0 GBP=false Learning=false DirectRouting=false'

  - id: cni-wrong-interface
    title: The network plugin picked the wrong interface, or found none
    zh_title: 网络插件选错了网卡，或没有找到网卡
    category: network
    confidence: likely
    match:
      - 'Using interface with name \S+ and address 10\.0\.2\.15|Failed to find any valid interface to use|Calico node ''\S+'' is already using the IPv4 address|Unable to auto-?detect an IPv4 address'
      - 'Failed to find interface to use that matches'
    explains: [calico-bgp-not-established, flannel-subnet-file-missing, pod-crash-loop, pod-traffic-failing]
    cause: >-
      The plugin uses the default route's interface, or the first that it finds. On VirtualBox and Vagrant that is the
      NAT interface, with 10.0.2.15 on every node. On other hosts it may be a Docker bridge, or there is no default
      route.
    zh: 网络插件选错了网卡（如 Vagrant 的 NAT 网卡 10.0.2.15）或没有找到。请显式指定节点间通信的网卡。
    fix:
      - text: Find the interface that joins the nodes.
        zh: 先找出连接各节点的网卡。
        command: ip -br addr
        where: failing-node
        risk: none
      - text: 'Name the interface that joins the nodes: `--iface=eth1` for flannel, or `IP_AUTODETECTION_METHOD=interface=eth1` for Calico. Set the kubelet''s `--node-ip` to the same network.'
        zh: 指定连接各节点的网卡：flannel 用 `--iface=eth1`，Calico 用 `IP_AUTODETECTION_METHOD=interface=eth1`。kubelet 的 `--node-ip` 也要设在同一网络。
        where: cluster
        risk: change
      - text: If a node was renamed or replaced, delete the old Node that still holds the address.
        zh: 如果节点被改名或替换过，请删除仍占用该地址的旧 Node。
        where: cluster
        risk: loss
        warning: Deleting a Node removes its pods.
        zh_warning: 删除 Node 会删除其上的 Pod。
        confirm: '`kubectl get pods -A` shows the pods Running and ready.'
        zh_confirm: '`kubectl get pods -A` 显示 Pod 都是 Running 且已就绪。'
    references:
      - https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
      - https://github.com/projectcalico/calico/blob/master/node/pkg/lifecycle/startup/startup.go
    examples:
      fires:
        - source: https://github.com/projectcalico/calico/blob/master/node/pkg/lifecycle/startup/startup.go
          text: Calico node 'cp1' is already using the IPv4 address 172.18.0.1.
      misses:
        - 'Using interface with name eth1 and address 192.168.56.11'

  - id: calico-node-not-running
    title: The node's CNI configuration calls Calico, which is not running there
    category: network
    confidence: likely
    match:
      - '/var/lib/calico/nodename: no such file|check that the calico/node container is running'
    explains: [pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      calico-node writes `/var/lib/calico/nodename` when it starts. It is failing on this node, or Calico was removed
      and left its files in `/etc/cni/net.d`.
    zh: calico-node 没有在该节点运行：Pod 异常，或卸载后留下了 CNI 配置。
    fix:
      - text: If you use Calico, find its pod on that node, and read its events and log.
        command: '{{kubectl_host}} get pods -A -l k8s-app=calico-node -o wide'
      - text: >-
          If not, move the leftover `10-calico.conflist` and `calico-kubeconfig` out of `/etc/cni/net.d` on every
          node, and restart the runtime.
    references:
      - https://github.com/kubernetes/kubernetes/issues/62451
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/62451
          text: 'stat /var/lib/calico/nodename: no such file or directory: check that the calico/node container is running and has mounted /var/lib/calico/'
      misses:
        - 'Calico node started successfully'

  - id: calico-cni-credentials-stale
    title: Calico's CNI plugin has stale credentials
    category: network
    confidence: likely
    match:
      - 'error getting ClusterInformation: (?:connection is unauthorized|.*x509: |resource does not exist)'
    explains: [pod-container-creating, pod-sandbox-network-failing, object-stuck-terminating]
    cause: >-
      The plugin calls the API server with the token in `/etc/cni/net.d/calico-kubeconfig`. That token has expired
      because calico-node did not refresh it, or the file is left from a removed Calico or an earlier cluster.
    zh: Calico CNI 使用的 token 已过期，或配置是旧安装的残留。请重启 calico-node 并升级；若已不用 Calico，请删除残留文件。
    fix:
      - text: >-
          Restart calico-node, which writes a new token. Check the nodes' clocks, and upgrade Calico if it recurs. The
          operator's install is in `calico-system`.
        command: '{{kubectl_host}} rollout restart daemonset calico-node -n kube-system'
      - text: If Calico is no longer installed, move its leftover files out of `/etc/cni/net.d` on every node.
    references:
      - https://github.com/projectcalico/calico/issues/5712
      - https://github.com/projectcalico/calico/issues/8777
      - https://github.com/projectcalico/calico/issues/8379
    examples:
      fires:
        - source: https://github.com/projectcalico/calico/issues/8379
          text: 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
      misses:
        - 'clusterinformations.crd.projectcalico.org created'

  - id: calico-bgp-not-established
    title: Calico's nodes cannot peer over BGP
    category: network
    confidence: likely
    match:
      - 'BGP not established with'
    explains: [probe-failing, calico-bird-not-ready, pod-traffic-failing]
    cause: >-
      calico-node is not ready while it has no BGP session with its peers. A firewall blocks TCP 179, or IP
      autodetection chose an interface on which the nodes cannot reach each other.
    zh: Calico 节点之间建立不了 BGP 连接：TCP 179 被拦截，或自动探测选错了网卡。
    fix:
      - text: >-
          Compare the addresses in the message with the nodes' real ones. If they differ, set
          `IP_AUTODETECTION_METHOD`, or the operator's `nodeAddressAutodetectionV4`, to the right interface.
      - text: If only one peer is named, check that this node is up and runs calico-node.
      - text: Allow TCP port 179 and IP-in-IP (protocol 4) between all nodes, in host firewalls and security groups.
    references:
      - https://github.com/projectcalico/calico/issues/2905
      - https://github.com/projectcalico/calico/blob/master/node/pkg/health/health.go
    examples:
      fires:
        - source: https://github.com/projectcalico/calico/blob/master/node/pkg/health/health.go
          text: 'Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.12'
      misses:
        - 'Number of node(s) with BGP peering established = 2'

  - id: calico-bird-not-ready
    kind: symptom
    title: calico-node is not ready
    zh_title: calico-node 没有就绪
    category: network
    match:
      - 'unable to connect to BIRDv4 socket|felix is not (?:ready|live)'
    explains: [probe-failing]
    cause: >-
      BIRD or Felix has not started. That is normal for some seconds, and otherwise calico-node's log has the reason.
    zh: BIRD 或 Felix 还没有启动，持续如此时原因在 calico-node 的日志里。
    ask: ['logs:calico-node', node-routes-and-firewall, pods]
    references:
      - https://github.com/projectcalico/calico/issues/9530
    examples:
      fires:
        - source: https://github.com/projectcalico/calico/issues/9530
          text: 'calico/node is not ready: BIRD is not ready: Error querying BIRD: unable to connect to BIRDv4 socket'
      misses:
        - 'Calico node started successfully'
