patterns:
  - id: control-plane-leader-lease-lost
    title: The controller manager or scheduler loses its leader lease
    category: etcd
    match:
      - '(?:failed to renew lease|Failed to renew lease" lock=) ?"?kube-system/(?P<lock>kube-(?:controller-manager|scheduler))'
      - {all: ['leader ?election lost|\] lost master', {any: [{fact: {component: '^(?:karmada-)?kube-(?:apiserver|controller-manager|scheduler)$'}}, 'kube-(?:apiserver|controller-manager|scheduler)(?:\[\d+\])?: ']}]}
    unless:
      - '6443: connect: connection refused|==> etcd'
    explains: [pod-crash-loop, controller-manager-or-scheduler-down, leader-election-lost]
    cause: >-
      The leader exits on purpose when it cannot renew its lease within 10 seconds. Renewals are timing out because the
      API server answers slowly, most often as etcd is on a slow disk or the control plane node is short of CPU or
      memory.
    zh: 续约超时后组件会主动退出。根因通常是 etcd 磁盘慢或控制面节点资源不足导致 API server 响应慢。
    fix:
      - text: Look for `slow fdatasync` and `took too long` at the time of a restart.
        command: '{{logs:etcd}}'
      - text: >-
          Give etcd a fast disk (SSD) without other I/O, and the node enough CPU and memory. Also check any load
          balancer in front of the API server.
      - text: As a stopgap, raise `--leader-elect-lease-duration` and `--leader-elect-renew-deadline`, for example to 60s and 40s.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/
      - https://etcd.io/docs/v3.5/tuning/
      - https://github.com/kubernetes/kubernetes/issues/65966
      - https://github.com/kubernetes/kubernetes/issues/85987
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/65966
          text: 'I1228 17:00:42.008006 1 leaderelection.go:287] failed to renew lease kube-system/kube-scheduler: failed to tryAcquireOrRenew context deadline exceeded'
      misses:
        - 'I1225 05:54:42.552420   20702 leaderelection.go:271] successfully acquired lease kube-system/kube-controller-manager'

  - id: leader-election-lost
    title: A controller exits because it could not renew its leader lease
    zh_title: 控制器因无法续约 leader lease 而退出
    category: resources
    fallback: true
    match:
      - {all: ['leader ?election lost', 'failed to renew lease|(?:error retrieving resource lock|Failed to update lock).*(?:deadline exceeded|Timeout|timed out)']}
    explains: [pod-crash-loop]
    cause: >-
      A controller exits on purpose when it cannot renew its leader election lease in time. The API server was slow or
      unreachable for that long (an overloaded node, a slow etcd disk, a restart), or the controller itself was starved
      of CPU.
    zh: 控制器未能按时续约 leader 租约而主动退出，通常因为 API server 或 etcd 响应慢，或自身 CPU 不足。
    fix:
      - text: Check whether the API server and etcd were slow or restarted at that time, and the load of their node.
        zh: 检查当时 API server 和 etcd 是否变慢或重启过，以及它们所在节点的负载。
        where: cluster
        risk: none
      - text: Raise a tight CPU limit on the controller. If short stalls are unavoidable, lengthen its lease duration and renew deadline.
        zh: 如果控制器的 CPU limit 太紧，请调高。如果短暂的停顿无法避免，请延长它的 lease duration 和 renew deadline。
        where: cluster
        risk: change
        confirm: Its restart count stops rising.
        zh_confirm: 它的重启次数不再增加。
    references:
      - https://kubernetes.io/docs/concepts/architecture/leases/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: |
            failed to renew lease shop/shop-operator: context deadline exceeded
            leaderelection lost
      misses:
        - 'successfully acquired lease shop/shop-operator'

  - id: leader-election-lock-type-removed
    title: The leader election lock type was removed
    category: version
    confidence: certain
    match:
      - '(?:endpoints|configmaps)(?:leases)? lock is removed, migrate to'
    explains: [pod-crash-loop]
    cause: >-
      Current client-go supports only Lease locks. The `endpoints` and `configmaps` lock types, and later their
      `…leases` hybrids, were removed.
    zh: 新版本只支持 Lease 锁，请把 leader election 的 resource lock 改为 `leases`。
    fix:
      - text: >-
          Set `--leader-elect-resource-lock=leases` (or `resourceLock: leases`), and allow the component to get, create
          and update `leases.coordination.k8s.io`.
    references:
      - https://kubernetes.io/docs/concepts/architecture/leases/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: 'endpoints lock is removed, migrate to leases'
      misses:
        - '--leader-elect-resource-lock=leases'

  - id: componentstatus-probes-closed-ports
    title: kubectl get cs probes ports that are switched off
    zh_title: kubectl get cs 探测的是已关闭的端口
    category: config
    match:
      - '(?:scheduler|controller-manager) Unhealthy .*:1025[12].*refused|127\.0\.0\.1:1025[12]/healthz.*refused'
    unless:
      - {fact: {distro: hard-way}}
      - {version: {kubernetes: '<1.16'}}
    explains: [controller-manager-or-scheduler-down]
    cause: >-
      The deprecated ComponentStatus API checks the insecure ports 10251 and 10252, which kubeadm and others turn off
      with `--port=0`. If the scheduler and controller manager are running, "Unhealthy" is harmless.
    zh: '`kubectl get cs` 已废弃，它探测的 10251/10252 非安全端口被 `--port=0` 关闭了。只要两个组件在运行就可以忽略。'
    fix:
      - text: Check them on their secure ports instead, on the control plane node.
        zh: 请改为在控制面节点上通过安全端口检查它们。
        command: curl -k https://127.0.0.1:10259/healthz https://127.0.0.1:10257/healthz
        where: control-plane-node
        risk: none
      - text: If both say `ok`, ignore `kubectl get cs`. Removing `--port=0` from the two manifests also silences it on old versions.
        zh: 如果两者都返回 `ok`，可以忽略 `kubectl get cs`。在旧版本上，从两个 manifest 中去掉 `--port=0` 也能消除该报错。
        where: control-plane-node
        risk: change
        warning: That reopens unauthenticated ports.
        zh_warning: 这会重新打开没有认证的端口。
        confirm: '`kubectl get cs` then shows both as `Healthy`.'
        zh_confirm: 之后 `kubectl get cs` 显示两者都是 `Healthy`。
    references:
      - https://github.com/kubernetes/kubernetes/issues/93472
      - https://github.com/poseidon/typhoon/issues/239
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/93472
          text: 'scheduler            Unhealthy   Get http://127.0.0.1:10251/healthz: dial tcp 127.0.0.1:10251: connect: connection refused'
      misses:
        - 'scheduler            Healthy   ok'

  - id: controller-manager-or-scheduler-down
    kind: symptom
    title: The controller manager or scheduler is not healthy
    zh_title: controller manager 或 scheduler 不健康
    category: config
    match:
      - '(?:server|controllermanager)\.go:\d+\] "?leaderelection lost'
      - '(?:scheduler|controller-manager) Unhealthy |kube-(?:controller-manager|scheduler)\.service: (?:Main process exited|Failed with result)'
      - says: 'kube-(?:controller-manager|scheduler).{0,40}(?:restart|crash|not start|n.t start|fails? to start|unhealthy|重启|启动失败|不健康)'
    unless:
      - {fact: {product: karmada}}
    cause: One of the two is down or restarting. Its log shows whether it fails by itself or loses the API server.
    zh: controller-manager 或 scheduler 没有正常运行，需要看它的日志。
    ask: ['logs:kube-controller-manager', 'logs:kube-scheduler', 'logs:etcd']
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/
    examples:
      fires:
        - source: written for this pattern
          title: kube-scheduler restarts on every master
          text: 'It happens several times a day.'
      misses:
        - 'kube-scheduler is running.'

  - id: scheduler-config-version-removed
    title: The scheduler's configuration uses an API version that it does not know
    category: version
    confidence: certain
    match:
      - 'no kind "KubeSchedulerConfiguration" is registered for version "(?P<wanted>[^"]+)"'
    explains: [controller-manager-or-scheduler-down, pod-crash-loop]
    cause: >-
      The file in kube-scheduler's `--config` has `apiVersion` {{wanted}}, which this version does not serve. The alpha
      and beta versions were removed one after another, and `v1` exists from 1.25.
    zh: kube-scheduler 配置文件的 apiVersion {{wanted}} 与当前版本不符；1.25 及以上请使用 `kubescheduler.config.k8s.io/v1`。
    fix:
      - text: >-
          Set `apiVersion: kubescheduler.config.k8s.io/v1` in `kube-scheduler.yaml` (`v1beta1` for 1.19 to 1.22,
          `v1beta2` for 1.22 to 1.24), and restart the scheduler.
    references:
      - https://kubernetes.io/docs/reference/scheduling/config/
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: 'no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1alpha1" in scheme "pkg/scheduler/apis/config/scheme/scheme.go:30"'
      misses:
        - 'apiVersion: kubescheduler.config.k8s.io/v1'

  - id: node-cidr-outside-cluster-cidr
    title: A node's podCIDR is outside the cluster CIDR
    zh_title: 节点的 podCIDR 不在集群网段内
    category: config
    confidence: certain
    match:
      - 'cidr \S+ is out the range of cluster cidr|failed to mark cidr\S* at idx'
    explains: [controller-manager-or-scheduler-down, pod-crash-loop]
    cause: >-
      kube-controller-manager stops because an existing Node has a `podCIDR` outside `--cluster-cidr`. The pod range was
      changed after nodes joined, and `podCIDR` cannot be edited.
    zh: 已有节点的 podCIDR 不在 `--cluster-cidr` 内。请改回原网段，或删除节点后重新加入。
    fix:
      - text: List the ranges in use.
        zh: 列出正在使用的网段。
        command: kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR
        where: cluster
        risk: none
      - text: Set `--cluster-cidr` to cover them, or drain, delete and rejoin those nodes.
        zh: 把 `--cluster-cidr` 设为能覆盖它们的网段，或者 drain、删除这些节点后重新加入。
        where: control-plane-node
        risk: outage
        warning: Deleting a node evicts its pods.
        zh_warning: 删除节点会驱逐其上的 Pod。
        confirm: '`{{logs:kube-controller-manager}}` no longer shows the error.'
        zh_confirm: '`{{logs:kube-controller-manager}}` 中不再出现该报错。'
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: 'cidr 10.244.1.0/24 is out the range of cluster cidr 10.32.0.0/16'
      misses:
        - '--cluster-cidr=10.244.0.0/16'

  - id: node-cidrs-exhausted
    title: The cluster CIDR is too small for the nodes
    category: config
    match:
      - 'there are no remaining CIDRs left to allocate|CIDRNotAvailable|mask size of cluster CIDR must be less than or equal to --node-cidr-mask-size|the node CIDR size is too big'
      - all:
          - '(?:cluster-cidr|pod-network-cidr)[= ]"?[\d.]+/24\b'
          - says: '(?:join|add)\w* (?:\w+ ){0,3}(?:agent|worker|node)s?\b|\bsecond node'
          - says: 'hang|stuck|does not start|not ?ready|podCIDR'
          - none: ['node-cidr-mask-size', {fact: {cni: 'calico|cilium|weave'}}]
    explains: [controller-manager-or-scheduler-down, pod-crash-loop]
    cause: >-
      kube-controller-manager cuts `--cluster-cidr` into one block of `--node-cidr-mask-size` (/24 by default) for each
      node, and the two do not fit. A /24 pod network, for example, serves only one node.
    zh: '`--cluster-cidr` 与 `--node-cidr-mask-size` 不匹配，节点分不到 podCIDR。请扩大 Pod 网段或调整掩码。'
    fix:
      - text: >-
          Use a larger pod network CIDR, such as a /16, in the controller manager and the CNI plugin, or a longer node
          mask. The two may differ by at most 16 bits.
      - text: If the CNI plugin has its own IPAM, as Calico does, it ignores `podCIDR`, and you can set `--allocate-node-cidrs=false`.
    ask: ['logs:kube-controller-manager', kubeadm-configuration]
    references:
      - https://github.com/k3s-io/k3s/issues/12554
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: 'CIDR allocation failed; there are no remaining CIDRs left to allocate in the accepted range'
      misses:
        - '--node-cidr-mask-size=24'

  - id: cloud-provider-built-in-removed
    title: The built-in cloud providers were removed
    category: version
    match:
      - 'cloud provider "[^"]+" was specified, but built-in cloud providers are disabled|unknown cloud provider "(?:aws|azure|gce|openstack|vsphere)"'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, controller-manager-or-scheduler-down]
    cause: Kubernetes no longer contains the in-tree cloud providers, so `--cloud-provider` accepts only `external`.
    zh: 内置 cloud provider 已被移除。请使用 `--cloud-provider=external` 并部署对应的 cloud-controller-manager。
    fix:
      - text: >-
          Set `--cloud-provider=external` on the kubelet and controller manager, remove the flag from kube-apiserver,
          and install the provider's cloud-controller-manager and CSI driver.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: 'cloud provider "aws" was specified, but built-in cloud providers are disabled. Please set --cloud-provider=external and migrate to an external provider'
      misses:
        - '--cloud-provider=external'
