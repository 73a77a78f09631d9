patterns:
  - id: cni-not-installed
    title: No network plugin (CNI) is set up on the node
    zh_title: 节点上没有配置网络插件（CNI）
    category: network
    confidence: likely
    fallback: true
    match:
      - 'cni plugin not initialized|cni config uninitialized|no networks? (?:config )?found in /\S*cni|No CNI configuration file in|NetworkPluginNotReady|network plugin is not ready'
    unless:
      - 'wait-control-plane|\[kubelet-check\]|couldn.t initialize a Kubernetes cluster|waiting for the control plane to become ready|node "[^"]+" not found|Unable to register node|:(?:6443|8443): (?:connect|getsockopt): connection refused|connection to the server \S+ was refused|failed to run Kubelet'
    explains: [node-not-ready, scheduling-nodes-not-ready, scheduling-untolerated-taint, pod-pending, pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      The runtime finds no CNI configuration in `/etc/cni/net.d`, so the node stays NotReady and CoreDNS stays
      Pending. kubeadm installs no pod network. If you applied one, its pod is not running on this node.
    zh: 节点上没有 CNI 配置，所以 NotReady。请安装网络插件（如 Calico、Flannel、Cilium）；若已安装，请检查它在该节点上的 Pod。
    fix:
      - text: Check for a network plugin's pod on that node, and for its files.
        zh: 查看该节点上是否有网络插件的 Pod 及其文件。
        command: |
          {{kubectl_host}} get pods -A -o wide | grep -E 'calico|flannel|cilium|weave|antrea|kindnet|aws-node'
          ls /etc/cni/net.d /opt/cni/bin
        where: failing-node
        risk: none
        outcomes:
          - when: [{signal: pod, where: {healthy: 'false'}}]
            means: A network plugin is installed, and its pod {{pod}} is not ready. Do not install a second one.
            zh: 网络插件已安装，但它的 Pod {{pod}} 没有就绪。不要再安装第二个。
            ask: [describe, logs]
          - when: ['\d\d-[\w-]+\.conf(?:list)?\b']
            means: The configuration is there, so the runtime has not loaded it.
            zh: 配置文件已存在，说明运行时没有加载它。
          - result: empty
            means: No network plugin is installed.
            zh: 没有安装任何网络插件。
      - text: >-
          If there is none, install one pod network add-on, such as Calico, Flannel or Cilium, with the cluster's pod
          CIDR. If its pod fails, read its events and log.
        zh: 如果没有，请安装一个 Pod 网络插件（如 Calico、Flannel 或 Cilium），并使用集群的 Pod 网段。如果它的 Pod 失败，请查看其事件和日志。
        where: cluster
        risk: change
        confirm: '`ls /etc/cni/net.d` shows its file on every node.'
        zh_confirm: 每个节点上 `ls /etc/cni/net.d` 都能看到它的文件。
      - text: If the files are there, restart containerd and the kubelet, and check the runtime's CNI `conf_dir`.
        zh: 如果文件已存在，请重启 containerd 和 kubelet，并检查运行时的 CNI `conf_dir`。
        where: failing-node
        risk: change
        confirm: '`sudo crictl info` shows `NetworkReady` as true.'
        zh_confirm: '`sudo crictl info` 中 `NetworkReady` 为 true。'
    verify:
      text: The node should become Ready.
      zh: 节点应当变为 Ready。
      command: '{{kubectl_host}} get nodes'
      risk: none
    ask: [pods, cni-config, runtime-logs]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
      - https://github.com/containerd/containerd/blob/main/vendor/github.com/containerd/go-cni/errors.go
    examples:
      fires:
        - source: https://github.com/containerd/containerd/blob/main/vendor/github.com/containerd/go-cni/errors.go
          text: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      misses:
        - text: |
            cni plugin not initialized
            error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster

  - id: coredns-waits-for-cni
    title: CoreDNS is Pending because no network plugin is installed
    zh_title: 没有安装网络插件，CoreDNS 因此处于 Pending
    category: network
    confidence: likely
    fallback: true
    match:
      - {signal: pod, where: {pod: '^(?:coredns|kube-dns)-', status: 'Pending'}}
    needs:
      - {signal: pod, where: {pod: '^kube-(?:proxy|apiserver)-', status: 'Running'}}
    unless:
      - {fact: {cni: '.'}}
      - 'kindnet|kube-router|kube-ovn|aws-node|canal|Insufficient|-pressure'
    explains: [pod-pending, scheduling-nodes-not-ready, scheduling-untolerated-taint]
    cause: >-
      The pod list shows no network plugin. Until a CNI add-on is installed, the nodes are NotReady and CoreDNS stays
      Pending, by design.
    zh: 还没有安装网络插件，此时节点 NotReady、CoreDNS Pending 是正常的。请安装一个 CNI 插件。
    fix:
      - text: >-
          Install one pod network add-on, such as Calico, Flannel or Cilium, with the pod CIDR that you gave to
          `kubeadm init`.
        zh: 安装一个 Pod 网络插件（如 Calico、Flannel 或 Cilium），并使用 `kubeadm init` 时指定的 Pod 网段。
        where: cluster
        risk: change
        confirm: '`kubectl get pods -A` shows the pods Running and ready.'
        zh_confirm: '`kubectl get pods -A` 显示 Pod 都是 Running 且已就绪。'
    ask: [cni-config, node-describe]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: |
            kube-system   coredns-7db6d8ff4d-6w776   0/1   Pending   0   5m
            kube-system   kube-proxy-hbt5b   1/1   Running   0   5m
      misses:
        - text: |
            kube-system   coredns-7db6d8ff4d-6w776   1/1   Running   0   5m
            kube-system   kube-proxy-hbt5b   1/1   Running   0   5m

  - id: cni-binary-missing
    title: A CNI plugin binary is missing from the node
    zh_title: 节点上缺少某个 CNI 插件的二进制文件
    category: network
    confidence: likely
    match:
      - 'failed to find plugin "?(?P<plugin>[\w-]+)"? in path'
    explains: [cni-not-installed, pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      The CNI configuration calls {{plugin}}, which is not in the runtime's plugin directory. The standard CNI plugins
      are not installed, they are in another directory than the runtime searches, or the configuration is left from a
      removed add-on.
    zh: 节点上缺少 CNI 插件二进制 {{plugin}}。请把 CNI plugins 安装到 `/opt/cni/bin`，或修正运行时的 `bin_dir`。
    fix:
      - text: >-
          Install the reference plugins (the `containernetworking/plugins` release, or the `kubernetes-cni` package)
          into `/opt/cni/bin` on every node. `flannel` and `calico` come from their add-on's current manifest.
        zh: 在每个节点的 `/opt/cni/bin` 中安装参考插件（`containernetworking/plugins` 的发行包或 `kubernetes-cni` 软件包）。`flannel` 和 `calico` 来自各自插件的最新 manifest。
        where: every-node
        risk: change
        confirm: '`ls /opt/cni/bin` lists the one that the error names.'
        zh_confirm: '`ls /opt/cni/bin` 能列出报错中提到的那个文件。'
      - text: >-
          Make the runtime's `bin_dir` the directory that holds them. Debian's containerd looks in `/usr/lib/cni`, and
          k3s has its own. Move stale files out of `/etc/cni/net.d`.
        zh: 把运行时的 `bin_dir` 设为存放它们的目录。Debian 的 containerd 使用 `/usr/lib/cni`，k3s 有自己的目录。把过时的文件移出 `/etc/cni/net.d`。
        where: every-node
        risk: change
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    ask: [cni-config]
    references:
      - https://github.com/containerd/containerd/blob/main/vendor/github.com/containernetworking/cni/pkg/invoke/find.go
    examples:
      fires:
        - source: https://github.com/containerd/containerd/blob/main/vendor/github.com/containernetworking/cni/pkg/invoke/find.go
          text: failed to find plugin "loopback" in path [/opt/cni/bin]
      misses:
        - 'Installed /opt/cni/bin/loopback'

  - id: cni-version-incompatible
    title: The CNI plugins do not support the configuration's version
    category: version
    confidence: likely
    match:
      - 'incompatible CNI versions|plugin \S+ does not support config version|unsupported CNI result version'
    explains: [cni-not-installed, pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      The `cniVersion` in the network's configuration is missing, or is one that the installed plugin binaries do not
      support.
    zh: CNI 配置里的 `cniVersion` 缺失或与插件版本不兼容。请升级 CNI 插件，或改成受支持的版本。
    fix:
      - text: >-
          Upgrade the plugins in `/opt/cni/bin` and the network add-on, or set `cniVersion` in `/etc/cni/net.d` to a
          supported version. Then restart the runtime.
    references:
      - https://github.com/containerd/containerd/blob/main/vendor/github.com/containernetworking/cni/pkg/version/reconcile.go
    examples:
      fires:
        - source: https://github.com/containerd/containerd/blob/main/vendor/github.com/containernetworking/cni/pkg/version/reconcile.go
          text: 'incompatible CNI versions: config is "1.0.0", plugin supports ["0.1.0" "0.2.0" "0.3.0" "0.3.1" "0.4.0"]'
      misses:
        - '"cniVersion": "1.0.0",'

  - id: cni-bridge-left-over
    title: The cni0 bridge still has the address of an earlier set-up
    zh_title: cni0 网桥还是之前配置的地址
    category: network
    confidence: certain
    match:
      - 'already has an IP address different from'
    explains: [pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      The node now has another pod subnet than its bridge. `kubeadm reset` and a change of network plugin leave the
      old `cni0` interface behind.
    zh: '`cni0` 网桥还保留着旧网段的地址（reset 或更换插件的残留）。请删除该网桥让它重建。'
    fix:
      - text: >-
          Delete the bridge on that node. It is created again with the right address. Also remove other plugins' files
          from `/etc/cni/net.d`.
        zh: 删除该节点上的网桥，它会以正确的地址重新创建。同时删除 `/etc/cni/net.d` 中其他插件的文件。
        command: sudo ip link delete cni0
        where: failing-node
        risk: outage
        warning: Pods on the node lose their network until they are recreated.
        zh_warning: 节点上的 Pod 在重建之前会失去网络。
        confirm: '`ip addr show cni0` shows an address of the node''s pod CIDR once a pod starts.'
        zh_confirm: 有 Pod 启动后，`ip addr show cni0` 显示该节点 Pod 网段的地址。
    references:
      - https://github.com/containernetworking/plugins/blob/main/plugins/main/bridge/bridge.go
    examples:
      fires:
        - source: https://github.com/containernetworking/plugins/blob/main/plugins/main/bridge/bridge.go
          text: 'failed to set bridge addr: "cni0" already has an IP address different from 10.244.1.1/24'
      misses:
        - 'cni0: port 1(veth1) entered forwarding state'

  - id: cni-addresses-exhausted
    title: The pod address range is used up
    zh_title: Pod 的地址已用完
    category: network
    confidence: likely
    match:
      - 'no IP addresses available in (?:range set|network)|No IPs available in pools|failed to request \d+ IPv4 addresses|all CIDR ranges are exhausted|range is full'
    unless:
      - 'serviceIP|nodePort'
    explains: [pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      IPAM has no free address for the pod. The node's range or the pool is too small, or addresses leaked when pods
      ended without being released.
    zh: Pod 地址池已耗尽：网段太小，或有地址泄漏。请清理残留的分配记录或扩大网段。
    fix:
      - text: Compare the reserved addresses with the pods on the node. With Calico, use `calicoctl ipam check`.
        zh: 对比已占用的地址和节点上的 Pod。Calico 请使用 `calicoctl ipam check`。
        command: sudo ls /var/lib/cni/networks/*/
        where: failing-node
        risk: none
      - text: >-
          Drain the node, delete the reservations that belong to no pod, and restart the runtime. If the range is
          really full, enlarge the pod CIDR or add a pool.
        zh: drain 节点，删除不属于任何 Pod 的地址记录，并重启运行时。如果网段确实已满，请扩大 Pod 网段或增加地址池。
        where: failing-node
        risk: outage
        warning: Releasing an address that is in use gives two pods the same IP.
        zh_warning: 释放仍在使用的地址会让两个 Pod 得到相同的 IP。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/containernetworking/plugins/blob/main/plugins/ipam/host-local/backend/allocator/allocator.go
    examples:
      fires:
        - source: https://github.com/containernetworking/plugins/blob/main/plugins/ipam/host-local/backend/allocator/allocator.go
          text: 'failed to allocate for range 0: no IP addresses available in range set: 10.244.1.1-10.244.1.254'
      misses:
        - 'podCIDR: 10.244.1.0/24'

  - id: cni-aws-no-address
    title: The AWS VPC CNI has no free IP address for the pod
    category: network
    confidence: likely
    match:
      - 'failed to assign an IP address to container|InsufficientFreeAddressesInSubnet|InsufficientCidrBlocks'
    explains: [pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      Pods take addresses from the node's subnet through its ENIs. The subnet is exhausted, the instance type's ENI
      and IP limit is below the kubelet's `maxPods`, or `aws-node` lacks the IAM permissions to attach more.
    zh: 子网的可用 IP 或实例的 ENI 配额用完了。请扩充子网、启用前缀委派或换更大的机型。
    fix:
      - text: Check the subnet's free addresses, and `/var/log/aws-routed-eni/ipamd.log` on the node.
      - text: Add subnets or a secondary CIDR, enable prefix delegation, or match `maxPods` to the instance type.
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/issues/668
      - https://github.com/aws/karpenter-provider-aws/issues/3989
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/master/docs/iam-policy.md
    examples:
      fires:
        - source: https://github.com/aws/karpenter-provider-aws/issues/3989
          text: 'plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
      misses:
        - 'aws-node-2fncd   1/1   Running   0   9m'

  - id: cilium-agent-not-running
    title: The node's CNI configuration calls Cilium, whose agent is not running
    category: network
    confidence: likely
    match:
      - 'unable to connect to Cilium (?:daemon|agent)|cilium\.sock: connect: (?:no such file|connection refused)'
    needs:
      - 'sandbox|set up pod|failed \(add\)'
    explains: [pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      The Cilium plugin cannot reach its agent's socket. The agent is crashing on this node, or Cilium was uninstalled
      and left its file in `/etc/cni/net.d`.
    zh: CNI 配置指向 Cilium，但该节点的 agent 没有运行：要么在崩溃，要么卸载后留下了配置文件。
    fix:
      - text: If you use Cilium, read the agent's log.
        command: '{{kubectl_host}} logs -n kube-system -l k8s-app=cilium --tail=50'
      - text: >-
          If you removed it, move the leftover `05-cilium.conflist` (or `.conf`) out of `/etc/cni/net.d` on every
          node, and restart the runtime.
    references:
      - https://github.com/cilium/cilium/issues/8872
      - https://github.com/cilium/cilium/issues/27715
      - https://github.com/cilium/cilium/issues/40345
    examples:
      fires:
        - source: https://github.com/cilium/cilium/issues/40345
          text: 'plugin type="cilium-cni" failed (add): unable to connect to Cilium agent: failed to create cilium agent client after 30.000000 seconds timeout'
      misses:
        - 'cilium-hnswx   1/1   Running   0   5m'

  - id: weave-not-running
    title: The node's CNI configuration calls Weave Net, which is not running
    category: network
    confidence: likely
    match:
      - '127\.0\.0\.1:6784.*connection refused'
    needs:
      - 'sandbox|set up pod|allocate IP'
    explains: [pod-container-creating, pod-sandbox-network-failing]
    cause: >-
      The plugin cannot reach the Weave router on port 6784. The `weave-net` pod is failing, or Weave was removed and
      left `10-weave.conflist` behind.
    zh: CNI 配置指向 Weave，但它没有运行：Pod 异常，或卸载后留下了配置文件。
    fix:
      - text: Read the router's log.
        command: '{{kubectl_host}} logs -n kube-system -l name=weave-net -c weave --tail=50'
      - text: >-
          If you no longer use it, move its file out of `/etc/cni/net.d` on every node. Weave Net is not maintained
          any more.
    references:
      - https://github.com/weaveworks/weave/blob/master/site/kubernetes/kube-addon.md
    examples:
      fires:
        - source: https://github.com/weaveworks/weave/blob/master/site/kubernetes/kube-addon.md
          text: 'plugin type="weave-net" name="weave" failed (add): unable to allocate IP address: Post "http://127.0.0.1:6784/ip/09a23f79": dial tcp 127.0.0.1:6784: connect: connection refused'
      misses:
        - 'weave-net-5xk2p   2/2   Running   0   5m'

  - id: weave-range-overlaps
    title: Weave Net's address range overlaps a route of the host
    category: network
    confidence: certain
    match:
      - 'Network (?P<range>\S+) overlaps with existing route (?P<route>\S+)'
    explains: [weave-not-running, pod-crash-loop]
    cause: Weave refuses to start because its pod range {{range}} overlaps the host's route {{route}}.
    zh: Weave 的网段与宿主机路由冲突。请用 `IPALLOC_RANGE` 换一个网段。
    fix:
      - text: Set `IPALLOC_RANGE` on the `weave` container to a CIDR that no host, VPN or Service network uses.
    references:
      - https://github.com/weaveworks/weave/blob/master/site/tasks/ipam/configuring-weave.md
    examples:
      fires:
        - source: https://github.com/weaveworks/weave/blob/master/site/tasks/ipam/configuring-weave.md
          text: Network 10.32.0.0/12 overlaps with existing route 10.0.0.0/8 on host.
      misses:
        - '10.32.0.0/12 dev weave proto kernel scope link'

  - id: pod-sandbox-network-failing
    kind: symptom
    title: The network plugin fails to set up a pod
    zh_title: 网络插件无法为 Pod 配置网络
    category: network
    match:
      - 'failed to set ?up network for sandbox|NetworkPlugin \w+ failed to set up pod|failed to create pod network sandbox|netplugin failed|Failed to setup network for pod'
    explains: [pod-container-creating]
    cause: The CNI plugin returned an error. Its own pod on that node, and the kubelet's log, usually show why.
    zh: CNI 插件配置 Pod 网络失败，原因通常在该节点的插件 Pod 和 kubelet 日志里。
    ask: [pods, cni-config, 'logs:kubelet']
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
      - https://github.com/kubernetes/kubernetes/issues/92903
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/92903
          text: 'networkPlugin cni failed to set up pod "kafka-0_default" network: netplugin failed with no error message'
      misses:
        - 'Normal AddedInterface 2m32s multus Add eth0 [10.131.0.86/23]'

  - id: pod-sandbox-retried
    kind: noise
    title: The pod's sandbox was created on a later try
    category: network
    match:
      - '\bWarning FailedCreatePodSandBox\b'
    needs:
      - passage: 'Warning FailedCreatePodSandBox .*Normal (?:Pulling|Pulled|Started) '
    unless:
      - passage: 'Normal (?:Pulling|Pulled|Started) .*Warning FailedCreatePodSandBox'
      - {pattern: pod-container-creating}
      - says: 'sandbox|\bCNI\b'
    cause: The network plugin was not ready at first, and the pod went on to start.
    zh: 网络插件起初没有就绪，之后 Pod 已继续启动，这条警告可以忽略。
    references:
      - https://github.com/aws/amazon-vpc-cni-k8s/issues/3494
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: |
            Warning FailedCreatePodSandBox 6m40s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox
            Normal Started 6m20s kubelet Started container shop
      misses:
        - 'Warning FailedCreatePodSandBox 6m40s kubelet Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox'
