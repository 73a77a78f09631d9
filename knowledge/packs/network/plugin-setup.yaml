patterns:
  - id: flannel-config-not-in-etcd
    title: flanneld does not find its network configuration in etcd
    category: etcd
    match:
      - '(?:Couldn''t fetch|failed to retrieve) network config: .*key not found'
    explains:
      - etcdctl-api-version-mixed
    cause: >-
      flanneld reads the key `/coreos.com/network/config`, or `config` under its `-etcd-prefix`. The key was never
      written, or went to the other etcd API: older flannel reads only the v2 store, and current flannel only
      v3.
    zh: flanneld 在 etcd 中找不到 <prefix>/config：未写入、前缀不符，或 v2/v3 API 不一致（旧版 flannel 只读 v2）。
    fix:
      - text: >-
          Write the configuration to that exact key: with `ETCDCTL_API=2 etcdctl set` if the error is `100: Key
          not found`, and otherwise with `etcdctl put`. The v2 API needs `--enable-v2` on etcd 3.4 and 3.5.
      - text: On Kubernetes, run flannel with `--kube-subnet-mgr`, which needs no etcd access.
    references:
      - https://github.com/flannel-io/flannel/issues/1057
      - https://github.com/flannel-io/flannel/issues/755
      - https://github.com/flannel-io/flannel/issues/1584
      - https://github.com/flannel-io/flannel/issues/980
    examples:
      fires:
        - source: https://github.com/flannel-io/flannel/issues/980
          text: 'E0412 09:48:52.211757   30095 main.go:349] Couldn''t fetch network config: 100: Key not found (/coreos.com) [42]'
      misses:
        - 'Found network config - Backend type: vxlan'

  - id: calico-ipset-unsupported
    title: Calico cannot use the kernel's IP sets
    category: host
    match:
      - 'Bad return code from ''ipset list''|Failed to update IP sets after multiple retries|ipset v[\d.]+: (?:Kernel error received|Kernel and userspace incompatible)|Couldn''t load match .set'''
    needs:
      - 'felix|calico'
    explains:
      - calico-bird-not-ready
      - probe-failing
      - pod-crash-loop
      - iptables-modules-missing
    cause: >-
      Felix needs ipset. The kernel lacks the `ip_set` or `xt_set` modules, as on Jetson and some other ARM images,
      or the ipset tool in an older Calico cannot read sets made by a newer one.
    zh: 内核缺少 ip_set/xt_set 模块，或 Calico 自带的 ipset 与内核不兼容。请安装模块或升级 Calico。
    fix:
      - text: >-
          Load the modules on the node. If they are missing, install the kernel's extra modules or a kernel that
          has them.
        command: sudo modprobe -a ip_set xt_set
      - text: If the message says `incompatible`, upgrade Calico.
    references:
      - https://github.com/projectcalico/felix/issues/2083
      - https://github.com/projectcalico/calico/issues/8372
      - https://github.com/projectcalico/calico/issues/7028
      - https://github.com/projectcalico/felix/issues/2607
    examples:
      fires:
        - source: https://github.com/projectcalico/felix/issues/2607
          text: '[ERROR][478] felix/ipsets.go 561: Bad return code from ''ipset list''. error=exit status 1 family="inet" stderr="ipset v6.38: Kernel error received: Invalid argument"'
      misses:
        - '[INFO][478] felix/ipsets.go 306: Resyncing ipsets with dataplane. family="inet"'

  - id: weave-cloud-url-gone
    title: The Weave Cloud address for the manifest no longer exists
    category: network
    match:
      - 'lookup cloud\.weave\.works'
    explains:
      - name-does-not-resolve
      - resolver-does-not-answer
      - kubectl-cannot-connect
    cause: >-
      `cloud.weave.works`, which generated the Weave Net manifest, was shut down, and the project is archived.
      The guide you follow is out of date.
    zh: cloud.weave.works 已关闭，Weave Net 已归档。请使用 GitHub release 中的清单或改用其他 CNI。
    fix:
      - text: Use a maintained network plugin, or apply the manifest of the last release.
        command: kubectl apply -f https://github.com/weaveworks/weave/releases/download/v2.8.1/weave-daemonset-k8s-1.11.yaml
    references:
      - https://github.com/mmumshad/kubernetes-the-hard-way/issues/361
      - https://github.com/play-with-docker/play-with-kubernetes.github.io/issues/71
    examples:
      fires:
        - source: https://github.com/play-with-docker/play-with-kubernetes.github.io/issues/71
          text: 'Unable to connect to the server: dial tcp: lookup cloud.weave.works on 127.0.0.11:53: no such host'
      misses:
        - daemonset.extensions "weave-net" created

  - id: cni-plugin-reports-error
    title: The network plugin refuses to set the pod up
    category: network
    fallback: true
    match:
      - 'plugin type="(?P<plugin>[\w-]+)"(?: name="[^"]*")? failed \(add\): (?P<reason>.{25,220})'
    unless:
      - 'failed \(add\): .*(?:netplugin failed|deadline exceeded|timed out|dial tcp|x509|signal: killed)'
      - pattern: flannel-subnet-file-missing
      - pattern: calico-node-not-running
      - pattern: calico-cni-credentials-stale
      - pattern: cni-binary-missing
      - pattern: cni-bridge-left-over
      - pattern: cni-addresses-exhausted
      - pattern: cni-aws-no-address
      - pattern: cilium-agent-not-running
      - pattern: cni-version-incompatible
      - pattern: weave-not-running
    explains:
      - pod-sandbox-network-failing
      - pod-container-creating
    cause: >-
      The CNI plugin {{plugin}} failed with {{reason}}. That comes from the plugin's configuration or its agent
      on this node, not from the pod's containers.
    zh: CNI 插件在该节点上报错。请检查其 agent pod 的日志及 /etc/cni/net.d 中的配置。
    fix:
      - text: Check that the plugin's pod on that node is ready, and read its log.
        command: '{{kubectl_host}} get pods -A -o wide'
      - text: >-
          Correct what the message names in `/etc/cni/net.d`, where the first file in name order is used. Move
          away any file of a plugin that is no longer installed.
    references:
      - https://github.com/k8snetworkplumbingwg/multus-cni/issues/1072
    examples:
      fires:
        - source: https://github.com/k8snetworkplumbingwg/multus-cni/issues/1072
          text: 'failed to setup network for sandbox "11ce5f00d56f": plugin type="multus-shim" name="multus-cni-network" failed (add): CmdAdd (shim): CNI request failed with status 400'
      misses:
        - 'plugin type="calico" failed (add): netplugin failed with no error message'

  - id: cni-runtime-bridge-in-use
    title: Pods get their addresses from the runtime's own bridge, not from the network plugin
    zh_title: Pod 的地址来自运行时自带的网桥，而不是网络插件
    category: network
    fallback: true
    match:
      - says: '\bpods?\b.{0,60}(?:\bIPs?\b|address).{0,40}\b(?:10\.8[58]\.0|172\.17\.0)\.|\bpods?\b.{0,50}(?:wrong (?:subnets?|IP (?:range|address))|IPs? (?:\w+ ){0,2}(?:diff?erent from|outside(?: of)?|not (?:in|from)) (?:the |my )?(?:pod.?(?:network.)?)?CIDR)'
    needs:
      - says: 'cidr|flannel|calico|weave|cilium|kube-router|\bcni\b|cri-?o'
    unless:
      - says: 'host ?network|host namespace'
    explains: [pod-traffic-failing, overlay-blocked-between-nodes, cluster-dns-failing, api-service-ip-unreachable, coredns-waiting-for-api]
    cause: >-
      The runtime uses the first file in `/etc/cni/net.d`. CRI-O (10.85.0.0/16), Podman and containerd (10.88.0.0/16) may
      bring a bridge of their own, and pods that started on it keep its addresses. 172.17.0.x is Docker without CNI.
      Calico also ignores a node's `podCIDR`, and uses its own pool.
    zh: Pod 用了运行时自带的 bridge 配置（10.85/10.88 网段）或 docker0。请移走多余的 CNI 配置并重建 Pod。
    fix:
      - text: Move the `crio-bridge`, `podman` or `containerd-net` file away on every node, and restart the runtime.
        zh: 在每个节点上移走 `crio-bridge`、`podman` 或 `containerd-net` 文件，并重启运行时。
        command: ls /etc/cni/net.d
        where: every-node
        risk: change
      - text: Delete the pods that have such addresses, CoreDNS among them. With Calico, check the IPPool's `cidr`.
        zh: 删除使用这类地址的 Pod，包括 CoreDNS。使用 Calico 时请检查 IPPool 的 `cidr`。
        where: cluster
        risk: outage
        warning: A pod is down until it is replaced, and one without a controller is not replaced.
        zh_warning: Pod 在被重建之前不可用；没有控制器管理的 Pod 不会被重建。
        confirm: '`kubectl get pods -A -o wide` shows addresses of the pod CIDR.'
        zh_confirm: '`kubectl get pods -A -o wide` 显示 Pod 网段的地址。'
    ask: [cni-config]
    references:
      - https://github.com/cri-o/cri-o/issues/2411
      - https://github.com/cri-o/cri-o/tree/main/contrib/cni
      - https://github.com/containerd/containerd/blob/main/script/setup/install-cni
      - https://github.com/containernetworking/cni/issues/585
    examples:
      fires:
        - source: https://github.com/cri-o/cri-o/issues/2411
          text: cri-o w/ Kubernetes v1.14 connects pods to wrong subnets when using Weave or kube-router or Flannel CNI plugin
      misses:
        - With flannel my pods have IPs such as 10.244.1.4.

  - id: cni-config-file-invalid
    title: A file in /etc/cni/net.d is not a valid network configuration
    category: config
    match:
      - '(?:Error loading|failed to load) CNI config (?:list )?(?:file|from file) \S+ (?:error parsing configuration|.*(?:invalid character|unexpected end of JSON))'
      - '(?:sandbox|set up pod|adding network).*(?:invalid CIDR address|range set \d+ overlaps with \d|no IP ranges specified)'
    explains: [cni-not-installed, coredns-waits-for-cni, cni-plugin-reports-error, pod-sandbox-network-failing, pod-sandbox-not-created, pod-container-creating, node-not-ready]
    cause: >-
      The runtime uses the first file there in name order, and that file is empty, is not JSON, or has a wrong address
      range. Often a variable such as `POD_CIDR` was unset when a script wrote it.
    zh: /etc/cni/net.d 中的配置文件为空、不是合法 JSON 或网段有误。请修正该文件，或移走后让网络插件重新生成。
    fix:
      - text: Read the files on that node. Check the syntax, and that `subnet` or `ranges` holds the node's pod CIDR, once.
        command: sudo sh -c 'tail -n +1 /etc/cni/net.d/*'
      - text: >-
          Correct the file and restart the runtime. If a plugin's DaemonSet writes it, correct that plugin's ConfigMap
          and restart its pod.
    references:
      - https://github.com/kubernetes/website/issues/10323
      - https://github.com/prabhatsharma/kubernetes-the-hard-way-aws/issues/39
      - https://github.com/containerd/containerd/issues/2804
      - https://github.com/containernetworking/plugins/blob/main/plugins/ipam/host-local/backend/allocator/config.go
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/10323
          text: 'Error loading CNI config file /etc/cni/net.d/10-flannel.conf: error parsing configuration: unexpected end of JSON input'
      misses:
        - 'Unable to update cni config: No networks found in /etc/cni/net.d'

  - id: cilium-cni-directory-not-roots
    title: Cilium cannot write to a /opt/cni/bin that root does not own
    category: host
    match:
      - 'cannot create regular file \W?/hostbin/cilium-\w+\W?: Permission denied'
    explains: [container-permission-denied, pod-crash-loop, cilium-agent-not-running, cni-not-installed]
    cause: >-
      Cilium's init containers run as root, but without the capability that overrides file permissions. The node's
      `/opt/cni/bin` belongs to another user, as Kubespray leaves it.
    zh: 节点的 /opt/cni/bin 不属于 root，Cilium 的 init 容器无法写入。请把属主改为 root。
    fix:
      - text: 'Give it to root on every node. With Kubespray, also set `kube_owner: root`.'
        command: sudo chown root:root /opt/cni/bin
    references:
      - https://github.com/cilium/cilium/issues/23838
      - https://github.com/kubernetes-sigs/kubespray/blob/master/docs/CNI/cilium.md
    examples:
      fires:
        - source: https://github.com/cilium/cilium/issues/23838
          text: 'cp: cannot create regular file ''/hostbin/cilium-mount'': Permission denied'
      misses:
        - 'cp: cannot create regular file ''/hostbin/cilium-mount'': Read-only file system'

  - id: wireguard-module-missing
    title: The kernel has no WireGuard support
    category: host
    match:
      - 'could not create wireguard interface: operation not supported'
      - all: ['Module wireguard not found', 'flannel|calico|cilium']
    explains: [vxlan-module-missing, kernel-module-not-found, flannel-subnet-file-missing, pod-crash-loop]
    cause: The network plugin is set to encrypt with WireGuard, but the node's kernel lacks the module. Linux includes it from 5.6.
    zh: 网络插件启用了 WireGuard，但内核没有该模块。请安装模块、升级内核或改用 vxlan。
    fix:
      - text: Load it on every node. If it is not found, install it or a newer kernel, or use the `vxlan` backend, which does not encrypt.
        command: sudo modprobe wireguard
    references:
      - https://github.com/k3s-io/k3s/issues/11166
      - https://github.com/k3s-io/k3s/issues/9251
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/11166
          text: 'flannel exited: failed to register flannel network: could not create wireguard interface: operation not supported'
      misses:
        - 'Backend type: wireguard'

  - id: kernel-lacks-ipset
    title: The kernel has no IP sets
    category: host
    match:
      - 'ipset v[\d.]+: Cannot open session to kernel'
    explains: [pod-crash-loop, kube-proxy-rules-failing, ipv6-disabled-on-host]
    cause: The network policy controller of k3s and kube-router, Calico, Weave and kube-proxy's IPVS mode all need the `ip_set` modules, which this kernel lacks.
    zh: 内核缺少 ip_set 模块。请安装该模块或更换内核。
    fix:
      - text: Load them. If they are not found, install the kernel's extra modules or a kernel that has them.
        command: sudo modprobe -a ip_set xt_set
    references:
      - https://github.com/k3s-io/k3s/issues/959
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/959
          text: 'ipset v7.1: Cannot open session to kernel.'
      misses:
        - 'ipset v7.1, protocol version: 7'
