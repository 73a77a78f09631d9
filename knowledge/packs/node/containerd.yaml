patterns:
  - id: containerd-config-invalid
    title: containerd rejects its config.toml
    category: runtime
    confidence: likely
    match:
      - 'failed to load TOML|invalid (?:disabled )?plugin (?:key )?URI|invalid (?:plugin|cri image) config: |`mirrors` cannot be set when `config_path`|`systemd_cgroup` only works for runtime|no corresponding runtime configured in'
    explains: [containerd-cri-unavailable, container-runtime-not-running]
    cause: '`/etc/containerd/config.toml` has a syntax error or settings that do not go together, so containerd or its CRI plugin does not load. Common slips are `systemd_cgroup` for `SystemdCgroup`, and `mirrors` together with `config_path`.'
    zh: containerd 的 config.toml 有语法错误或冲突的配置，CRI 插件无法加载。请对照默认配置修改。
    fix:
      - text: Compare the file with the defaults, and correct what the error names.
        command: containerd config default | diff - /etc/containerd/config.toml
      - text: containerd 2.2 can refuse `mirrors` even with an empty `config_path`. Move the mirrors to `hosts.toml` files.
        when:
          - 'mirrors. cannot be set'
      - text: Restart containerd, and check that the plugin is `ok`.
        command: sudo systemctl restart containerd && sudo ctr plugins ls | grep cri
    references:
      - https://github.com/containerd/containerd/blob/main/internal/cri/config/config.go
      - https://github.com/killer-sh/cks-course-environment/issues/93
    examples:
      fires:
        - source: https://github.com/containerd/containerd/blob/main/internal/cri/config/config.go
          text: 'invalid plugin config: `mirrors` cannot be set when `config_path` is provided'
      misses:
        - loading plugin "io.containerd.content.v1.content"...

  - id: containerd-state-corrupt
    title: containerd's saved state is damaged
    zh_title: containerd 保存的状态已损坏
    category: runtime
    confidence: likely
    match:
      - 'failed to recover state: failed to (?:reserve|get metadata|load|list)'
      - line: 'panic: (?:freepages|invalid freelist page|page \d+ already freed)'
        from: containerd
    explains: [container-runtime-not-running]
    cause: After a power loss or a full disk, containerd's metadata holds duplicate or half-written containers, and it exits while loading them.
    zh: 断电或磁盘写满后 containerd 的元数据损坏。请删除冲突的容器，或清空其数据目录。
    fix:
      - text: Check that the disk has room.
        zh: 先确认磁盘还有空间。
        command: df -h /var/lib/containerd
        where: failing-node
        risk: none
      - text: Start containerd with the CRI plugin disabled, remove the container that the log names with `ctr -n k8s.io containers rm ID`, and enable the plugin again.
        zh: 禁用 CRI 插件后启动 containerd，用 `ctr -n k8s.io containers rm ID` 删除日志中提到的容器，再重新启用插件。
        where: failing-node
        risk: change
      - text: Failing that, stop the kubelet and containerd, move `/var/lib/containerd` away, and reboot. Upgrade containerd too.
        zh: 如果不行，请停止 kubelet 和 containerd，移走 `/var/lib/containerd` 并重启机器。同时升级 containerd。
        where: failing-node
        risk: loss
        warning: All images and containers on the node are lost, and are pulled again.
        zh_warning: 节点上的所有镜像和容器都会丢失，需要重新拉取。
        confirm: '`sudo crictl ps` answers at once.'
        zh_confirm: '`sudo crictl ps` 能立即返回。'
    references:
      - https://github.com/containerd/containerd/issues/7247
      - https://github.com/containerd/containerd/issues/6095
      - https://github.com/containerd/containerd/issues/4838
      - https://github.com/containerd/containerd/issues/10848
    examples:
      fires:
        - source: https://github.com/containerd/containerd/issues/10848
          text: 'level=fatal msg="Failed to run CRI service" error="failed to recover state: failed to get metadata for stored sandbox \"4ea7054a2b\": not found"'
      misses:
        - level=info msg="Start recovering state"

  - id: runtime-handler-missing
    title: The node does not have the runtime that the pod asks for
    category: runtime
    confidence: likely
    match:
      - 'no runtime for "(?P<handler>[^"]+)" is configured|failed to find runtime handler (?P<handler__2>\S+) from runtime list|RuntimeHandler "(?P<handler__3>[^"]+)" not supported'
      - 'runtime "(?P<handler>[^"]+)" binary not installed|exec: "(?P<handler__2>runc|crun|docker-runc|nvidia-container-runtime)": executable file not found'
    cause: The RuntimeClass or the runtime's default names {{handler}}, but it is not installed on this node or not declared in the runtime's configuration.
    zh: 节点上没有安装或配置 Pod 所需的运行时（runc、nvidia、runsc 等）。请安装并写入 containerd 配置。
    fix:
      - text: List the configured runtimes.
        command: sudo containerd config dump | grep -E 'runtimes\.|default_runtime_name'
      - text: Install the binary, add it under `runtimes` in `config.toml` with the handler's name, and restart containerd. For NVIDIA, `nvidia-ctk runtime configure --runtime=containerd` does that.
      - text: If only some nodes have it, give the RuntimeClass a `scheduling.nodeSelector`.
    references:
      - https://github.com/containerd/containerd/blob/main/internal/cri/config/config.go
    examples:
      fires:
        - source: https://github.com/containerd/containerd/blob/main/internal/cri/config/config.go
          text: 'failed to get sandbox runtime: no runtime for "nvidia" is configured'
      misses:
        - default_runtime_name = "runc"

  - id: runc-libseccomp-too-old
    title: libseccomp is missing or too old for runc
    category: runtime
    confidence: certain
    match:
      - 'undefined symbol: seccomp_\w+|libseccomp\.so\.2: cannot open'
    cause: runc or containerd was linked against a newer libseccomp than the host has, as on CentOS 7 and 8, so no container can start.
    zh: 主机的 libseccomp 缺失或过旧。请升级到 2.5 以上，或使用静态编译的 runc。
    fix:
      - text: Install libseccomp 2.5 or later, or replace runc with the static build from its releases page. Then check it.
        command: runc --version
    references:
      - https://github.com/containerd/containerd/issues/6576
      - https://github.com/containerd/containerd/issues/4823
      - https://github.com/opencontainers/runc/issues/3413
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/issues/3413
          text: 'runc: symbol lookup error: runc: undefined symbol: seccomp_notify_respond'
      misses:
        - 'libseccomp: 2.5.5'

  - id: runc-seccomp-jit-limit
    title: The kernel's BPF JIT memory is used up
    zh_title: 内核的 BPF JIT 内存已耗尽
    category: host
    confidence: likely
    match:
      - 'error loading seccomp filter.*errno 524|unable to init seccomp: error loading seccomp filter into kernel'
    cause: Each container's seccomp filter takes BPF JIT memory. Some kernels leak it, and at `bpf_jit_limit` new containers fail with errno 524.
    zh: 内核的 BPF JIT 内存耗尽（已知泄漏）。请调大 net.core.bpf_jit_limit 并升级内核。
    fix:
      - text: Raise the limit for now.
        zh: 先临时调高上限。
        command: sudo sysctl net.core.bpf_jit_limit=452534528
        where: failing-node
        risk: change
        minimums: {net.core.bpf_jit_limit: 452534528}
        confirm: '`sudo sysctl net.core.bpf_jit_limit` shows the new value.'
        zh_confirm: '`sudo sysctl net.core.bpf_jit_limit` 显示新的值。'
      - text: Upgrade the kernel and reboot the node.
        zh: 升级内核并重启节点。
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`uname -r` shows the new kernel.'
        zh_confirm: '`uname -r` 显示新的内核。'
    references:
      - https://github.com/leptonai/gpud/pull/213
      - https://github.com/opencontainers/runc/blob/main/libcontainer/seccomp/seccomp_linux.go
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/blob/main/libcontainer/seccomp/seccomp_linux.go
          text: 'unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524'
      misses:
        - 'CONFIG_SECCOMP_FILTER: enabled'

  - id: runtime-overlay-unsupported
    title: overlayfs does not work on the runtime's data directory
    category: runtime
    confidence: likely
    match:
      - '"overlayfs" snapshotter cannot be enabled|not supported as upperdir|does not support d_type|backing xfs filesystem is formatted without d_type|error initializing graphdriver'
      - 'failed to (?:mount rootfs component|create shim.*mount).*overlay.*invalid argument'
    unless:
      - 'skip (?:loading )?plugin.*d_type'
    cause: The runtime keeps images in overlayfs, which does not work on NFS, older ZFS, another overlay, or XFS without `ftype=1`, and needs the `overlay` kernel module.
    zh: 运行时数据目录所在的文件系统（NFS、ZFS、overlay、ftype=0 的 XFS）不支持 overlayfs。请改用 ext4/xfs 或其他 snapshotter。
    fix:
      - text: Check the filesystem and the module.
        command: df -T /var/lib; grep overlay /proc/filesystems
      - text: Put the runtime's directory on local ext4 or XFS, or choose another snapshotter or storage driver (`native`, `fuse-overlayfs`, `zfs`).
    references:
      - https://github.com/containerd/containerd/issues/5464
      - https://github.com/k3s-io/k3s/issues/66
      - https://github.com/k3s-io/k3s/issues/3266
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/3266
          text: 'Failed to retrieve agent config: "overlayfs" snapshotter cannot be enabled for "/var/lib/rancher/k3s/agent/containerd", try using "fuse-overlayfs" or "native": failed to mount overlay: invalid argument'
      misses:
        - 'Storage Driver: overlay2'

  - id: container-runtime-fails
    kind: symptom
    title: The container runtime is failing
    zh_title: 容器运行时出现故障
    category: runtime
    match:
      - 'Job for (?:containerd|docker|crio|cri-docker)\.service failed|(?:containerd|docker|crio)\.service: (?:Main process exited|Failed with result)|Failed to start (?:Docker Application Container Engine|containerd container runtime)'
      - 'KubeletNotReady.*container runtime is down|Container runtime sanity check failed'
      - 'failed to start daemon: |Error starting daemon: |Failed to start (?:Container Runtime Interface|Open Container Initiative)'
      - says: '(?:containerd|cri-?o|dockerd)(?: service| daemon)?(?: is| keeps)? (?:fail\w* to start|not (?:re)?starting|(?:does ?n[o'']t|won''t|cannot) start)'
    cause: The kubelet and systemd only see that the runtime is down. Its own log has the reason.
    zh: kubelet 和 systemd 只知道运行时异常，原因在运行时自己的日志里。
    ask: [runtime-logs, host-os, runtime-cgroup-config]
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
      - https://github.com/kubernetes/website/issues/6928
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/6928
          text: Job for docker.service failed because the control process exited with error code.
      misses:
        - 'systemd[1]: Started containerd container runtime.'
