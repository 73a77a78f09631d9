patterns:
  - id: kernel-lacks-cpu-bandwidth-control
    title: The kernel cannot enforce CPU limits
    category: host
    match:
      - '(?:cpu\.max|cpu\.cfs_(?:quota|period)_us)\**: no such file'
      - all:
          - 'CONFIG_CFS_BANDWIDTH: missing'
          - 'StartError|RunContainerError|OCI runtime'
    needs:
      - 'procHooks|OCI runtime|StartError|RunContainerError'
    explains:
      - container-config-error
      - pod-crash-loop
      - pod-container-creating
      - oci-runtime-refuses-container
      - file-not-there
      - kind-create-fails
      - minikube-start-fails
    cause: >-
      A CPU limit is written to the cgroup file `cpu.max` (`cpu.cfs_quota_us` on cgroup v1). The file is missing
      because the kernel was built without `CONFIG_CFS_BANDWIDTH`, as on some boards and NAS systems, or the `cpu`
      controller is not delegated.
    zh: 内核未启用 CONFIG_CFS_BANDWIDTH（或未委派 cpu 控制器），无法设置 CPU limit。请更换内核或去掉 CPU limit。
    fix:
      - text: Check the kernel and the controllers.
        command: zgrep CFS_BANDWIDTH /proc/config.gz /boot/config-$(uname -r); cat /sys/fs/cgroup/cgroup.controllers
      - text: >-
          Use a kernel with `CONFIG_CFS_BANDWIDTH=y`. Until then, remove the CPU limits or set `cpuCFSQuota: false`
          for the kubelet.
    references:
      - https://github.com/sipeed/LonganPi-3H-SDK/issues/81
    examples:
      fires:
        - source: https://github.com/sipeed/LonganPi-3H-SDK/issues/81
          text: 'error setting cgroup config for procHooks process: openat2 /sys/fs/cgroup/kubepods.slice/cri-containerd-2ac8c875.scope/cpu.max: no such file or'
      misses:
        - '- CONFIG_CFS_BANDWIDTH: enabled'

  - id: container-cpu-quota-refused
    title: The kernel refuses the container's CPU quota
    category: resources
    match:
      - 'cpu\.cfs_(?:quota|period)_us: invalid argument'
    explains:
      - container-config-error
      - pod-crash-loop
      - pod-container-creating
      - oci-runtime-refuses-container
      - file-not-there
      - kind-create-fails
      - minikube-start-fails
    cause: >-
      The CPU limit becomes a cgroup quota, and the kernel refuses one that is out of range or, on cgroup v1,
      above that of the parent cgroup. The limit has a wrong unit, or exceeds what the pod or the node's own container
      may use.
    zh: CPU limit 对应的 cgroup 配额超出范围或大于父 cgroup。请检查单位及上层限制。
    fix:
      - text: 'Check `resources.limits.cpu`: write `500m` or `2`, never a memory unit such as `Mi`.'
      - text: >-
          If the node is itself a container, as with minikube or kind, keep the limit within its CPUs or give
          it more.
    references:
      - https://github.com/opencontainers/runc/issues/1794
      - https://github.com/opencontainers/runc/issues/2142
      - https://github.com/kubernetes/kubernetes/issues/23113
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/23113
          text: >-
            System error: write /sys/fs/cgroup/cpu,cpuacct/docker/4d45ab918f1e/cpu.cfs_quota_us: invalid argument.
      misses:
        - cat /sys/fs/cgroup/cpu/cpu.cfs_quota_us

  - id: runc-blocked-by-lxc-apparmor
    title: The AppArmor profile of the LXC container blocks a newer runc
    zh_title: LXC 容器的 AppArmor 配置阻止了较新的 runc
    category: host
    match:
      - 'open sysctl \S+ file: reopen fd \d+: permission denied'
    explains:
      - container-config-error
      - pod-crash-loop
      - pod-container-creating
      - oci-runtime-refuses-container
      - file-not-there
      - kind-create-fails
      - minikube-start-fails
      - container-permission-denied
    cause: >-
      Since its fix for CVE-2025-52881, runc writes sysctls through a detached `/proc` mount. The AppArmor profile
      that LXC, Incus or Proxmox puts on the outer container takes that for `/sys` and denies it.
    zh: runc 修复 CVE-2025-52881 后，被外层 LXC/Proxmox 的 AppArmor 配置误拦。请升级宿主机的 LXC/Incus 或改用虚拟机。
    fix:
      - text: Update LXC, Incus or Proxmox on the outer host and restart the container, or run the node in a VM.
        zh: 更新外层主机上的 LXC、Incus 或 Proxmox 并重启容器，或者在虚拟机中运行节点。
        where: failing-node
        risk: change
      - text: 'As a stopgap, set `lxc.apparmor.profile: unconfined` for that container.'
        zh: '临时办法是给该容器设置 `lxc.apparmor.profile: unconfined`。'
        where: failing-node
        risk: change
        warning: That weakens its isolation from the host.
        zh_warning: 这会削弱它与主机之间的隔离。
        confirm: '`kubectl get pods -A` shows the pods Running and ready.'
        zh_confirm: '`kubectl get pods -A` 显示 Pod 都是 Running 且已就绪。'
    references:
      - https://github.com/containerd/containerd/issues/12484
      - https://github.com/opencontainers/runc/issues/4972
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/issues/4972
          text: 'error during container init: open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied: unknown'
      misses:
        - 'sysctl: permission denied on key "net.ipv4.ip_unprivileged_port_start"'

  - id: container-init-dies-at-once
    title: runc's init process dies before the container starts
    zh_title: 容器启动之前 runc 的 init 进程就退出了
    category: resources
    fallback: true
    match:
      - 'getting the final child''s pid from pipe caused|can''t get final child''s PID from pipe'
      - 'copy(?:ing)? bootstrap data to pipe.*broken pipe|read init-p: connection reset by peer'
    unless:
      - pattern: kind-create-fails
      - pattern: minikube-start-fails
    explains:
      - container-config-error
      - pod-crash-loop
      - pod-container-creating
      - oci-runtime-refuses-container
    cause: >-
      The process that sets the container up was killed or could not get memory or namespaces. Usually the memory
      limit is far too low (`128m` is a fraction of a byte, where `128Mi` was meant). Otherwise the node is out
      of memory or PIDs, or its kernel is too old for this Docker or runc.
    zh: runc init 进程被杀：多为内存 limit 过低（m 误作 Mi），或节点内存、PID 耗尽、内核过旧。
    fix:
      - text: Check the unit and size of `resources.limits.memory`.
        zh: 检查 `resources.limits.memory` 的单位和大小。
        where: cluster
        risk: none
      - text: >-
          On the node, look for OOM kills and failed allocations. If there are any, free memory or reboot, and
          update an old kernel.
        zh: 在节点上查找 OOM 和内存分配失败的记录。如果有，请释放内存或重启机器，并更新过旧的内核。
        command: 'sudo dmesg -T | grep -iE ''oom|allocation failure|fork rejected'''
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/kubermatic/kubermatic/issues/6847
      - https://github.com/kubernetes/kubernetes/issues/87735
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/87735
          text: 'OCI runtime create failed: container_linux.go:345: starting container process caused "process_linux.go:303: getting the final child''s pid from pipe caused \"EOF\"": unknown'
      misses:
        - Created container web

  - id: runtime-name-still-reserved
    title: The runtime is still busy with an earlier attempt to create the container
    category: runtime
    match:
      - 'failed to reserve (?:container|sandbox) name|error reserving (?:ctr|pod) name'
    explains:
      - container-config-error
      - pod-crash-loop
      - pod-container-creating
      - server-too-slow
    cause: >-
      An earlier create request ran past the kubelet's timeout and still holds the name, so each retry is refused.
      The runtime is slow or stuck, most often on saturated disk I/O, a very large image or a hung mount.
    zh: 上一次创建请求超时且仍占用名称，通常因磁盘 I/O 饱和、镜像过大或挂载卡住。
    fix:
      - text: >-
          Check the node's disk latency, and the runtime's log just before the first `context deadline exceeded`.
        command: iostat -x 5 3
      - text: >-
          Use a faster disk or start fewer pods at once. If it does not clear, delete the pod, restart containerd,
          and upgrade it to the latest patch release.
    references:
      - https://github.com/containerd/containerd/issues/4604
      - https://github.com/containerd/containerd/issues/9222
      - https://github.com/cri-o/cri-o/issues/7010
      - https://github.com/k3s-io/k3s/issues/7690
      - https://github.com/cri-o/cri-o/blob/main/internal/lib/container_server.go
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/7690
          text: 'Error: failed to reserve container name "web_web-0_default_bc1cc92e_0": name "web_web-0_default_bc1cc92e_0" is reserved for "6a37ff9b9165"'
      misses:
        - Successfully pulled image "redis:4.0-alpine"

  - id: oci-runtime-refuses-container
    title: The OCI runtime cannot set the container up
    category: runtime
    fallback: true
    match:
      - '(?:error during container init|container init caused):? "?(?P<reason>[^"]{12,200})'
    unless:
      - pattern: container-command-not-found
      - pattern: container-entrypoint-not-executable
      - pattern: volume-file-directory-mismatch
      - pattern: container-oom-killed
      - pattern: container-permission-denied
      - pattern: container-read-only-path
      - pattern: runc-seccomp-jit-limit
      - pattern: apparmor-not-available
      - pattern: selinux-denies-container
      - pattern: kernel-memory-cgroup-leak
      - pattern: node-disk-full
      - pattern: runc-libseccomp-too-old
      - pattern: runtime-cgroup-driver-mismatch
      - pattern: cgroup-controller-missing
      - pattern: kind-host-cgroups-unsuitable
    explains:
      - container-config-error
      - pod-crash-loop
    cause: >-
      runc stopped while it prepared the container, before the program ran: {{reason}}. Either the pod asks for
      something that this node cannot give, or runc does not fit the node's kernel.
    zh: runc 在容器初始化阶段失败。请检查错误所指的挂载、sysctl 或安全设置，并核对 runc、containerd 与内核版本。
    fix:
      - text: If the message names a mount, device, user, sysctl or security setting, correct that in the pod.
      - text: >-
          If every pod on the node fails, compare these versions with a working node, and upgrade runc and containerd.
        command: runc --version; containerd --version; uname -r
    ask: [describe, runtime-logs]
    references:
      - https://github.com/kubernetes/minikube/issues/12158
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/12158
          text: 'OCI runtime create failed: container_linux.go:380: starting container process caused: process_linux.go:545: container init caused: Running hook #0:: error running hook: signal: segmentation fault (core dumped)'
      misses:
        - 'Warning  Failed  kubelet  Error: RunContainerError'

  - id: runc-does-not-know-capability
    title: runc is too old for a capability that the runtime grants
    category: version
    match:
      - 'unknown capability \\*"(?P<capability>CAP_(?:PERFMON|BPF|CHECKPOINT_RESTORE))'
    explains: [oci-runtime-refuses-container, container-config-error, pod-crash-loop, pod-sandbox-not-created]
    cause: >-
      Linux 5.8 and 5.9 added capabilities such as {{capability}}. The runtime asks for them, as it does for every
      privileged container, but the runc that it calls does not know them.
    zh: runc 版本过旧，不认识 {{capability}}。请升级 runc。
    fix:
      - text: Upgrade runc to 1.0.2 or later, and check that the runtime does not call an older copy.
        command: which -a runc; runc --version
    references:
      - https://github.com/cri-o/cri-o/issues/4658
      - https://github.com/moby/moby/issues/41562
    examples:
      fires:
        - source: https://github.com/cri-o/cri-o/issues/4658
          text: 'starting container process caused: unknown capability "CAP_PERFMON": unknown'
      misses:
        - 'unknown capability "CAP_NET_ADMN"'
