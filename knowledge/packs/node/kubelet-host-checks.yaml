patterns:
  - id: kubelet-cannot-parse-mounts
    title: A mount with a space in its options stops the kubelet
    category: host
    match:
      - system validation failed - wrong number of fields
    explains:
      - kubelet-exits
      - k3s-fails
      - kubeadm-kubelet-not-healthy
    cause: 'The kubelet cannot parse `/proc/mounts`, because one line has an unescaped space. On WSL 2 it is Docker Desktop''s `/Docker/host` mount of `C:\Program Files`.'
    zh: /proc/mounts 中有含空格的挂载项（WSL2 上为 Docker Desktop 的 /Docker/host）。卸载它或关闭 WSL 集成。
    fix:
      - text: Find the line.
        command: awk 'NF != 6' /proc/mounts
      - text: >-
          Unmount it, or turn off Docker Desktop's WSL integration for this distribution, then restart the kubelet.
    references:
      - https://github.com/kubernetes/kubernetes/issues/135554
      - https://github.com/kubernetes/kubernetes/pull/135555
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/pull/135555
          text: 'Failed to start ContainerManager: system validation failed - wrong number of fields (expected 6, got 7)'
      misses:
        - Starting Kubelet Volume Manager

  - id: kubelet-cannot-read-cgroup-statistics
    title: The kubelet cannot read this kernel's cgroup statistics
    category: host
    match:
      - 'cpuacct\.stat is expected to have \d+ fields'
      - all:
          - 'Failed to start ContainerManager.*failed to get rootfs info: unable to find data'
          - Failed to update stats for container
    explains:
      - kubelet-exits
      - node-not-ready
    cause: >-
      cAdvisor, inside the kubelet, cannot parse a cgroup file, typically `cpuacct.stat` on a vendor-patched kernel.
      With no statistics for the root cgroup, the kubelet cannot start its container manager.
    zh: 定制内核的 cgroup 文件（如 cpuacct.stat）格式无法被 kubelet 解析。请换用标准内核或升级 kubelet。
    fix:
      - text: >-
          Look at the file that `Failed to update stats` names. A stock kernel has only `user` and `system` in
          this one.
        command: uname -r; cat /sys/fs/cgroup/cpuacct/cpuacct.stat
      - text: Boot the distribution's stock kernel, or upgrade the kubelet.
    references:
      - https://github.com/kubernetes/kubernetes/issues/71704
      - https://github.com/kubernetes/kubernetes/issues/26000
      - https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/620
    examples:
      fires:
        - source: https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/620
          text: 'Failed to update stats for container "/system.slice/docker.service": failure - /sys/fs/cgroup/cpuacct/system.slice/docker.service/cpuacct.stat is expected to have 4 fields, continuing to push stats'
      misses:
        - 'Image garbage collection failed: unable to find data for container /'

  - id: kubelet-system-cgroup-statistics
    title: The kubelet finds no statistics for its own or the runtime's cgroup
    category: host
    confidence: possible
    fallback: true
    match:
      - 'Failed to get system container stats for "/(?:(?:systemd/)?system\.slice|kubelet"|docker")'
    settled_by:
      - says: 'system container stats|failed to get (?:cgroup stats|container info)'
    cause: >-
      systemd keeps no CPU and memory accounting for the service, so its cgroup is unknown to the kubelet. Only
      those statistics are lost, and pods are not affected.
    zh: systemd 未对 kubelet/docker 服务开启 CPU 和内存统计，仅影响统计数据。可在 unit 中开启 CPUAccounting 和 MemoryAccounting。
    fix:
      - text: >-
          Set `CPUAccounting=true` and `MemoryAccounting=true` under `[Service]` for the kubelet and the runtime,
          reload systemd and restart them. Check that `--kubelet-cgroups` and `--runtime-cgroups`, if set, name
          cgroups that exist.
    ask:
      - logs:kubelet
      - kubelet-flags
    references:
      - https://github.com/kubernetes/kubernetes/issues/56850
      - https://github.com/redhat-nfvpe/kube-ansible/issues/195
      - https://github.com/linuxkit/kubernetes/issues/11
    examples:
      fires:
        - source: https://github.com/redhat-nfvpe/kube-ansible/issues/195
          text: 'E0313 16:12:33.402114   14501 summary.go:92] Failed to get system container stats for "/system.slice/kubelet.service": failed to get cgroup stats for "/system.slice/kubelet.service"'
      misses:
        - 'cAdvisor running in container: "/sys/fs/cgroup/cpu,cpuacct/system.slice/kubelet.service"'

  - id: kubelet-image-capacity-zero
    kind: symptom
    title: The kubelet has just started and has no disk statistics yet
    zh_title: kubelet 刚启动，还没有磁盘统计数据
    category: host
    fallback: true
    match:
      - invalid capacity 0 on image filesystem
    cause: >-
      This event is harmless, and is raised once at each start of the kubelet. If it repeats, the kubelet keeps
      restarting, and its log says why.
    zh: 该事件在 kubelet 每次启动时出现一次，本身无害；反复出现说明 kubelet 在不断重启，请查看其日志。
    ask:
      - logs:kubelet
      - node-describe
      - host-os
    references:
      - https://github.com/k3s-io/k3s/issues/9962
      - https://github.com/k3s-io/k3s/issues/6997
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/6997
          text: 17s         Warning   InvalidDiskCapacity       node/node-2      invalid capacity 0 on image filesystem
      misses:
        - Normal   Starting   3m57s  kubelet  Starting kubelet.
