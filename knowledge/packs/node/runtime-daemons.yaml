patterns:
  - id: crio-conmon-cgroup-invalid
    title: CRI-O's conmon cgroup does not fit its cgroup manager
    category: runtime
    confidence: certain
    match:
      - 'conmon cgroup should be ''pod''|Validating runtime config: cgroupfs manager co'
    explains: [crio-config-invalid, container-runtime-fails, container-runtime-not-running]
    cause: With `cgroup_manager = "cgroupfs"`, conmon's cgroup must be `pod`, but it is still a systemd slice. With `systemd` it must be `pod` or a slice.
    zh: CRI-O 的 cgroup_manager 与 conmon_cgroup 不匹配。使用 cgroupfs 时请设置 conmon_cgroup = "pod"。
    fix:
      - text: >-
          Set `conmon_cgroup = "pod"` (`monitor_cgroup` in a runtime's table) under `/etc/crio`, or use the `systemd`
          manager for both CRI-O and the kubelet. Then restart CRI-O.
    references:
      - https://github.com/cri-o/cri-o/blob/main/pkg/config/config.go
      - https://github.com/oracle/vagrant-projects/issues/405
    examples:
      fires:
        - source: https://github.com/cri-o/cri-o/blob/main/pkg/config/config.go
          text: "validating runtime config: cgroupfs manager conmon cgroup should be 'pod' or empty, but got: 'system.slice'"
      misses:
        - conmon_cgroup = "pod"

  - id: crio-config-invalid
    title: CRI-O rejects its configuration, or lacks a program that it names
    category: runtime
    match:
      - 'validating (?:root|runtime|network|image|api) config: |unable to decode configuration /etc/crio|failed to translate monitor fields|invalid runtime_path for runtime'
    explains: [container-runtime-fails, container-runtime-not-running, file-not-there, runtime-handler-missing]
    cause: >-
      CRI-O checks its settings at start and exits on the first fault. Usually runc, crun or conmon is not installed or
      not at the configured path, or a file is left from another version.
    zh: CRI-O 启动时校验配置失败，多为 runc、crun 或 conmon 未安装或路径不对。请安装或修正 runtime_path、monitor_path。
    fix:
      - text: Compare the configured paths with what is installed.
        command: grep -rE '^\s*(runtime_path|monitor_path|conmon|default_runtime) ' /etc/crio; which runc crun conmon
      - text: Install the missing program, or correct the setting that the message names, and restart CRI-O.
    references:
      - https://github.com/cri-o/cri-o/blob/main/pkg/config/config.go
      - https://github.com/cri-o/cri-o/issues/7612
    examples:
      fires:
        - source: https://github.com/cri-o/cri-o/blob/main/pkg/config/config.go
          text: 'validating runtime config: runtime validation: invalid runtime_path for runtime ''runc'': stat /usr/bin/runc: no such file or directory'
      misses:
        - 'Using conmon executable: /usr/libexec/crio/conmon'

  - id: runtime-needs-newer-glibc
    title: The runtime's binaries need a newer glibc than the host has
    category: version
    match:
      - '\b(?P<program>containerd|ctr|crio|dockerd|cri-dockerd|kubelet): \S+ version .GLIBC_[\d.]+. not found'
    explains: [container-interpreter-missing, container-runtime-fails, container-runtime-not-running]
    cause: '{{program}} is linked dynamically, and was built on a newer distribution than this host''s.'
    zh: 运行时的二进制需要更新的 glibc。请改用发行版的软件包或静态编译版本，或升级系统。
    fix:
      - text: >-
          Install the package that is built for your distribution, or a static build (`containerd-static` on
          containerd's releases page), or upgrade the OS. Do not replace glibc by hand.
    references:
      - https://github.com/containerd/containerd/blob/main/docs/getting-started.md
      - https://github.com/kubesphere/kubekey/issues/3244
      - https://github.com/containerd/containerd/issues/7255
    examples:
      fires:
        - source: https://github.com/kubesphere/kubekey/issues/3244
          text: "containerd[301696]: /usr/local/bin/containerd: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /usr/local/bin/containerd)"
      misses:
        - "/app/server: /lib/libc.so.6: version `GLIBC_2.34' not found"

  - id: runtime-too-many-dead-containers
    title: The node has so many dead containers that the kubelet cannot list them
    zh_title: 节点上已退出的容器太多，kubelet 无法列出它们
    category: runtime
    match:
      - '(?:ListContainers|ListPodSandbox|list pod sandboxes|ContainerGCFailed|GenericPLEG|garbage collection failed|failed to list containers|\bctr:).*message larger than max'
    explains: [node-not-ready, kubelet-pleg-unhealthy, etcd-response-too-large, etcd-request-too-large, containerd-state-corrupt]
    cause: >-
      The list of containers or sandboxes exceeds the gRPC message limit. Garbage collection needs the same list, so the
      node stays NotReady. Frequent Jobs or CI pods leave them behind.
    zh: 节点上已退出的容器过多，列表超过 gRPC 上限，kubelet 无法回收。请手动清理，并及时删除已完成的 Pod。
    fix:
      - text: Count the containers on the node.
        zh: 先统计节点上的容器数量。
        command: sudo crictl ps -a -q | wc -l
        where: failing-node
        risk: none
      - text: >-
          Remove exited containers on the node, with `docker container prune` or with `crictl rm` and `crictl rmp`, and
          restart the kubelet. If listing fails there too, drain the node and clear the runtime's data directory.
        zh: 用 `docker container prune`，或 `crictl rm` 和 `crictl rmp`，删除节点上已退出的容器，然后重启 kubelet。如果在那里也无法列出，请 drain 节点并清空运行时的数据目录。
        where: failing-node
        risk: loss
        warning: Their logs are lost, and with the data directory all images too.
        zh_warning: 它们的日志会丢失；清空数据目录还会丢失所有镜像。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
      - text: Delete finished pods sooner, with `ttlSecondsAfterFinished` and the CronJobs' history limits.
        zh: 用 `ttlSecondsAfterFinished` 和 CronJob 的历史数量限制，更早地删除已结束的 Pod。
        where: cluster
        risk: change
    references:
      - https://github.com/kubernetes/kubernetes/issues/117501
      - https://github.com/kubernetes/kubernetes/issues/134750
      - https://github.com/kubernetes/kubernetes/issues/63858
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/117501
          text: 'Warning  ContainerGCFailed  2m35s (x507 over 9h)  kubelet  rpc error: code = ResourceExhausted desc = grpc: trying to send message larger than max (16777539 vs. 16777216)'
      misses:
        - 'etcdctl get: grpc: received message larger than max (8613408 vs. 4194304)'

  - id: runtime-does-not-answer
    title: The container runtime hangs
    zh_title: 容器运行时卡住了
    category: runtime
    fallback: true
    match:
      - '(?:ListContainers|ListPodSandbox|\bVersion|\bStatus|ListImages)\b.{0,140}from (?:runtime|image) service failed.*(?:DeadlineExceeded|deadline exceeded)'
      - 'KillContainerError.*(?:DeadlineExceeded|deadline exceeded|did not receive an exit event)'
    explains: [node-not-ready, object-stuck-terminating, container-runtime-fails, pod-container-creating]
    cause: >-
      The kubelet's calls to Docker or containerd time out. The runtime is overloaded or deadlocked, or waits for a
      process that cannot be killed, typically one in state `D` on a dead NFS mount or a saturated disk.
    zh: 容器运行时无响应：过载、死锁，或有进程卡在 D 状态（如 NFS 失效）。请排查后重启运行时或节点。
    fix:
      - text: See whether it answers, and whether processes are blocked on I/O.
        zh: 查看它是否有响应，以及是否有进程阻塞在 I/O 上。
        command: sudo timeout 10 crictl ps; ps -eo stat,pid,wchan,comm | grep '^D'
        where: failing-node
        risk: none
      - text: Bring the storage back if it is the cause. Otherwise restart the runtime or reboot, and upgrade the runtime and runc.
        zh: 如果是存储的问题，请恢复存储。否则请重启运行时或机器，并升级运行时和 runc。
        where: failing-node
        risk: outage
        warning: Drain the node first, since its pods may restart.
        zh_warning: 请先 drain 节点，因为其上的 Pod 可能会重启。
        confirm: '`sudo crictl ps` answers at once.'
        zh_confirm: '`sudo crictl ps` 能立即返回。'
    ask: [runtime-logs]
    references:
      - https://github.com/kubernetes/kubernetes/issues/54381
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/54381
          text: 'remote_runtime.go:163] ListPodSandbox with filter "nil" from runtime service failed: rpc error: code = 4 desc = context deadline exceeded'
      misses:
        - 'PullImage "shop" from image service failed: rpc error: code = 4 desc = context deadline exceeded'

  - id: runtime-shim-dies
    kind: symptom
    title: containerd's shim died while it started the container
    zh_title: containerd 的 shim 在启动容器时退出
    category: runtime
    match:
      - '(?:task|shim)\b.*ttrpc: closed|failed to start shim|failed to get sandbox container task: no running task'
    cause: >-
      The shim or the sandbox was gone before it answered. It crashed, was killed for lack of memory, or is of another
      version than containerd.
    zh: containerd 的 shim 在应答前退出：崩溃、被 OOM 杀掉或版本不匹配，原因在运行时和内核日志里。
    ask: [runtime-logs, node-usage, host-os]
    references:
      - https://github.com/k3s-io/k3s/issues/1940
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/1940
          text: 'failed to start sandbox container task "05db483a6ac6": ttrpc: closed: unknown'
      misses:
        - 'level=info msg="shim containerd-shim started"'

  - id: container-log-file-missing
    title: The container's log file is gone from the node
    zh_title: 节点上的容器日志文件不见了
    category: runtime
    match:
      - '(?:failed to try resolving symlinks in path|failed to open log file) "?/var/log/pods/.*no such file'
    explains: [logs-and-exec-fail, file-not-there]
    cause: >-
      The kubelet reads logs under `/var/log/pods`, which with Docker holds links into Docker's data directory. The
      container was already removed or never started, the files were deleted or lost at a reboot, or the links' target
      has moved or is not mounted into a containerised kubelet.
    zh: /var/log/pods 下的日志文件或其链接目标不存在（容器已回收、文件被删，或 Docker 数据目录已迁移）。请重建 Pod。
    fix:
      - text: Look for broken links on the pod's node.
        zh: 在 Pod 所在的节点上查找失效的链接。
        command: sudo find /var/log/pods -xtype l
        where: failing-node
        risk: none
      - text: Delete the pod, so that its log is created anew. If the kubelet runs in a container, mount Docker's data directory into it.
        zh: 删除 Pod，让日志重新生成。如果 kubelet 运行在容器里，请把 Docker 的数据目录挂载进去。
        where: cluster
        risk: outage
        warning: A pod is down until it is replaced, and one without a controller is not replaced.
        zh_warning: Pod 在被重建之前不可用；没有控制器管理的 Pod 不会被重建。
        confirm: '`kubectl logs` works for the new pod.'
        zh_confirm: 对新 Pod 执行 `kubectl logs` 能成功。
    references:
      - https://github.com/coreos/tectonic-forum/issues/183
      - https://github.com/kubernetes/kubernetes/issues/48796
      - https://github.com/kubernetes/kubernetes/issues/107243
    examples:
      fires:
        - source: https://github.com/coreos/tectonic-forum/issues/183
          text: 'failed to open log file "/var/log/pods/e3aa23d9/kube-proxy_0.log": open /var/log/pods/e3aa23d9/kube-proxy_0.log: no such file or directory'
      misses:
        - ls /var/log/pods

  - id: docker-log-driver-unreadable
    title: Docker's logging driver keeps no log that can be read
    zh_title: Docker 的日志驱动没有保留可读取的日志
    category: runtime
    confidence: certain
    match:
      - 'configured logging driver does not support reading'
    explains: [logs-and-exec-fail]
    cause: '`kubectl logs` reads from Docker, and this node''s `log-driver` only sends logs elsewhere.'
    zh: Docker 的 log-driver 不支持读取日志。请改回 json-file 并重建 Pod。
    fix:
      - text: 'Set `"log-driver": "json-file"` in `/etc/docker/daemon.json`, restart Docker and recreate the pods. Ship logs with an agent on the node.'
        zh: '在 `/etc/docker/daemon.json` 中设置 `"log-driver": "json-file"`，重启 Docker 并重建 Pod。日志请用节点上的 agent 收集。'
        where: every-node
        risk: outage
        warning: Restarting Docker restarts its containers.
        zh_warning: 重启 Docker 会重启它的容器。
        confirm: '`kubectl logs` works for a new pod.'
        zh_confirm: 对新 Pod 执行 `kubectl logs` 能成功。
    references:
      - https://github.com/moby/moby/blob/v20.10.0/daemon/logger/logger.go
    examples:
      fires:
        - source: https://github.com/moby/moby/blob/v20.10.0/daemon/logger/logger.go
          text: configured logging driver does not support reading
      misses:
        - 'Logging Driver: json-file'
