patterns:
  - id: kubelet-checkpoint-mismatch
    title: The CPU or memory manager's saved state no longer fits
    zh_title: CPU 或内存管理器保存的状态已不再适用
    category: config
    confidence: likely
    match:
      - 'could not restore state from checkpoint|drain (?:this )?node and (?:remove policy state file|delete the (?:CPU|memory) manager checkpoint)'
    unless:
      - 'manager_state: permission denied'
    cause: The kubelet saves its CPU and memory assignments in a checkpoint file. The policy, the reserved resources or the hardware has changed since, or the file is corrupt.
    zh: CPU/内存管理器的 checkpoint 与当前策略或硬件不符。请排空节点，删除 cpu_manager_state 后重启 kubelet。
    fix:
      - text: See which state files the kubelet keeps.
        command: sudo ls -l /var/lib/kubelet
        risk: none
        zh: 查看 kubelet 保存了哪些状态文件。
      - text: Drain the node, remove the state file that the log names, and restart the kubelet. It may also be `memory_manager_state` or `pod_status_manager_state`.
        zh: drain 节点，删除日志中提到的状态文件，然后重启 kubelet。该文件也可能是 `memory_manager_state` 或 `pod_status_manager_state`。
        command: sudo rm /var/lib/kubelet/cpu_manager_state && sudo systemctl restart kubelet
        where: failing-node
        risk: outage
        warning: Running containers lose their pinned CPUs unless the node is drained first.
        zh_warning: 如果不先 drain 节点，运行中的容器会失去绑定的 CPU。
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
    references:
      - https://github.com/kubernetes/kubernetes/issues/110478
      - https://github.com/kubernetes/kubernetes/issues/95041
      - https://github.com/kubernetes/kubernetes/issues/135711
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/95041
          text: 'Failed to start ContainerManager start cpu manager error: could not restore state from checkpoint: configured policy "none" differs from state checkpoint policy "static"'
      misses:
        - cpu_manager.go:161] [cpumanager] starting with none policy

  - id: kubelet-protect-kernel-defaults
    title: protectKernelDefaults is on, and the sysctls differ from what the kubelet expects
    category: host
    confidence: certain
    match:
      - 'invalid kernel flag: \S+ expected value'
    cause: 'With `protectKernelDefaults: true` the kubelet does not change kernel settings itself, and exits if they are not already right.'
    zh: 开启 protectKernelDefaults 后 kubelet 不会自行修改内核参数。请在 sysctl.d 中设置所需的值。
    fix:
      - text: Put `vm.overcommit_memory=1`, `kernel.panic=10`, `kernel.panic_on_oops=1` and any other value that the log names in `/etc/sysctl.d/90-kubelet.conf`, and apply it.
        command: sudo sysctl --system && sudo systemctl restart kubelet
    references:
      - https://github.com/kubernetes/kubernetes/issues/66241
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/66241
          text: 'kubelet.go:1335] Failed to start ContainerManager [Invalid kernel flag: kernel/panic_on_oops, expected value: 1, actual value: 0]'
      misses:
        - 'FLAG: --protect-kernel-defaults="false"'

  - id: kubelet-port-in-use
    title: Another kubelet already holds the kubelet's port
    category: host
    confidence: likely
    match:
      - 'listen tcp \S*:(?P<port>102(?:48|50|55)): bind: address already in use'
    unless:
      - 'metrics-server|cert-manager'
    cause: 'Port {{port}} is taken, nearly always by a second kubelet: the systemd service while you start one by hand, or that of MicroK8s or k3s.'
    zh: kubelet 的端口已被占用，通常是已有另一个 kubelet（systemd 服务、MicroK8s 或 k3s）。
    fix:
      - text: See which process it is, and stop or remove the one that you do not want.
        command: sudo ss -ltnp | grep {{port}}
      - text: Run the kubelet through systemd, not by hand, and read its log with `journalctl -u kubelet`.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: '"Failed to listen and serve" err="listen tcp 0.0.0.0:10250: bind: address already in use"'
      misses:
        - server.go:144] Starting to listen on 0.0.0.0:10250

  - id: kubelet-in-unprivileged-container
    title: The node is a container that lacks what the kubelet needs
    zh_title: 节点是一个容器，缺少 kubelet 所需的条件
    category: host
    confidence: likely
    match:
      - 'open /dev/kmsg: (?:no such file|operation not permitted|permission denied)'
      - 'open /proc/sys/(?:vm/overcommit_memory|kernel/panic(?:_on_oops)?): (?:read-only file system|permission denied)'
    unless:
      - 'ignoring|running in UserNS|Kubelet needs to run as uid'
    cause: The kubelet reads `/dev/kmsg` and writes to `/proc/sys`. An LXC, LXD, Proxmox or rootless container does not allow that by default.
    zh: 节点是 LXC 等容器，缺少 /dev/kmsg 或 /proc/sys 不可写。请改用虚拟机，或放开权限、启用 KubeletInUserNamespace。
    fix:
      - text: Use a VM, or turn on the kubelet's `KubeletInUserNamespace` feature gate, which ignores these errors.
        zh: 改用虚拟机，或者开启 kubelet 的 `KubeletInUserNamespace` feature gate，它会忽略这些错误。
        where: failing-node
        risk: change
      - text: Or make the LXC container privileged with nesting, pass `/dev/kmsg` in, and mount `proc:rw sys:rw`.
        zh: 或者把 LXC 容器设为特权并开启 nesting，传入 `/dev/kmsg`，并挂载 `proc:rw sys:rw`。
        where: failing-node
        risk: change
        warning: A privileged container is not isolated from its host.
        zh_warning: 特权容器与主机之间没有隔离。
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
    references:
      - https://kind.sigs.k8s.io/docs/user/known-issues/
      - https://github.com/canonical/lxd/issues/6013
      - https://github.com/kubernetes/kubernetes/issues/80633
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/80633
          text: 'kubelet.go:1405] Failed to start OOM watcher open /dev/kmsg: no such file or directory'
      misses:
        - Started watching for new ooms in manager

  - id: kubelet-cannot-find-root-device
    title: The kubelet cannot find the disk behind /var/lib/kubelet
    category: host
    confidence: likely
    match:
      - 'failed to get rootfs info: failed to get (?:device|mount point)|could not find device with major: \d+, minor: \d+ in cached partitions map'
    cause: The kubelet needs the block device of its directory to track disk use. On btrfs, ZFS or an encrypted volume, and above all inside kind or LXC, that device is not visible.
    zh: kubelet 找不到 /var/lib/kubelet 所在的块设备（常见于 btrfs、ZFS、LUKS 上的 kind/LXC）。请挂入该设备或改用 ext4/xfs。
    fix:
      - text: See which filesystem holds the data.
        command: df -T /var/lib/kubelet /var/lib/docker
      - text: With kind, upgrade it, or add the device from the "stat failed on" line (or `/dev/mapper`) to `extraMounts`. Otherwise put the directory on ext4 or XFS.
    references:
      - https://github.com/kubernetes/kubernetes/issues/80633
      - https://github.com/kubernetes-sigs/kind/issues/2411
      - https://kind.sigs.k8s.io/docs/user/known-issues/
    examples:
      fires:
        - source: https://kind.sigs.k8s.io/docs/user/known-issues/
          text: '"Failed to start ContainerManager" err="failed to get rootfs info: failed to get device for dir \"/var/lib/kubelet\": could not find device with major: 0, minor: 40 in cached partitions map"'
      misses:
        - 'Image garbage collection failed: unable to find data for container /'

  - id: kubelet-resolv-conf-missing
    title: The kubelet's resolvConf file does not exist
    category: dns
    confidence: likely
    match:
      - 'open /run/systemd/resolve/resolv\.conf: no such file'
    cause: The kubelet builds each pod's DNS settings from `resolvConf`, which points to systemd-resolved's file. That service is not running on this node, so no sandbox can be created.
    zh: kubelet 的 resolvConf 指向 systemd-resolved 的文件，但该服务未运行。请启用它，或改为 /etc/resolv.conf。
    fix:
      - text: 'Start systemd-resolved, or set `resolvConf: /etc/resolv.conf` in the kubelet''s config and restart the kubelet.'
        command: sudo systemctl enable --now systemd-resolved
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: '"Could not open resolv conf file." err="open /run/systemd/resolve/resolv.conf: no such file or directory"'
      misses:
        - 'resolvConf: /run/systemd/resolve/resolv.conf'

  - id: kubelet-static-pod-manifest-invalid
    title: The kubelet cannot parse a static pod manifest
    category: config
    confidence: likely
    match:
      - '(?:Could not|Can''t) process (?:manifest|config) file.*(?:couldn''t parse as pod|invalid pod|yaml: )'
    reads:
      - '(?P<file>/etc/kubernetes/manifests/[\w.-]+)'
    cause: '{{file|A file in the manifests directory}} is not a valid Pod, usually after an edit with wrong indentation. The kubelet skips it, so that component disappears without a log of its own.'
    zh: 静态 Pod 清单有语法错误，kubelet 跳过了它，对应组件不会启动。请修正 YAML，备份文件不要放在该目录。
    fix:
      - text: Correct the YAML at the line that the log gives. Keep backups outside the directory, since every file there is read.
        command: sudo journalctl -u kubelet --no-pager | grep 'process manifest' | tail -3
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: '"Could not process manifest file" err="/etc/kubernetes/manifests/kube-apiserver.yaml: couldn''t parse as pod(yaml: line 20: did not find expected key), please check config file"'
      misses:
        - '"Adding static pod path" path="/etc/kubernetes/manifests"'

  - id: kubelet-exits
    kind: symptom
    title: The kubelet does not stay up
    zh_title: kubelet 无法保持运行
    category: host
    match:
      - 'kubelet\.service(?::? (?:main process exited|Failed with result|entered failed state|failed))|Job for kubelet\.service failed|failed to run Kubelet|Failed to start ContainerManager'
      - 'ExecStart=\S*kubelet .*code=exited, status=[1-9]'
      - 'Failed to start (?:Kubernetes Kubelet|kubelet: The Kubernetes)'
      - says: 'kubelet(?: service)?(?: is| has| was| keeps| always)? ?(?:fail|crash|dead|down\b|restarting|not (?:running|start|work)|won''?t start|(?:does|can|could|will) ?n[o'']?t start|unable to start|stopped start)|(?:unable to|cannot|can''?t|fail\w* to) (?:re)?start (?:the )?kubelet|kubelet.{0,6}(?:启动失败|无法启动|起不来|启动不了)'
    cause: systemd only shows that the kubelet exits. The last error in its journal, at full length, says why.
    zh: systemd 只显示 kubelet 已退出，原因在其日志最后的完整报错里。
    ask: ['logs:kubelet', kubelet-flags, kubernetes-version]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/66241
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/66241
          text: 'systemd[1]: kubelet.service: Main process exited, code=exited, status=255/n/a'
      misses:
        - 'systemd[1]: Started kubelet: The Kubernetes Node Agent.'
