patterns:
  - id: node-disk-pressure
    title: The node is short of disk space, so the kubelet evicts pods
    zh_title: 节点磁盘空间不足，kubelet 因此驱逐 Pod
    category: resources
    confidence: likely
    match:
      - 'low on resource: \[?(?:ephemeral-storage|nodefs|imagefs|inodes|DiskPressure)|node had condition: \[DiskPressure'
      - '(?:Attempting|must evict pod\(s\)) to reclaim"? (?:resourceName=")?(?:ephemeral-storage|nodefs|imagefs)|KubeletHasDiskPressure|NodeHasDiskPressure|^DiskPressure True'
      - 'failed to garbage collect required amount of images'
    explains: [node-disk-full, pods-evicted]
    cause: Free space or inodes on the node's root or image filesystem fell below the eviction threshold (10% and 15% by default). The kubelet reports DiskPressure, deletes unused images, evicts pods and taints the node until there is room.
    zh: 节点磁盘空间低于驱逐阈值，kubelet 因 DiskPressure 驱逐 Pod。请清理镜像和日志或扩容磁盘。
    fix:
      - text: See what is full on the node.
        zh: 查看节点上哪里满了。
        command: df -h / /var/lib/kubelet; df -i /; sudo du -xh -d2 /var | sort -h | tail
        where: failing-node
        risk: none
      - text: Free space or enlarge the disk. Start with old logs and unused images.
        zh: 清理空间或扩容磁盘。先从旧日志和未使用的镜像开始。
        command: sudo crictl rmi --prune
        where: failing-node
        risk: loss
        warning: Images that cannot be pulled again are lost.
        zh_warning: 无法再次拉取的镜像会丢失。
        confirm: '`kubectl describe node <node>` shows `DiskPressure` as `False` after about five minutes.'
        zh_confirm: 约五分钟后 `kubectl describe node <node>` 显示 `DiskPressure` 为 `False`。
      - text: Give pods that write much an `ephemeral-storage` request and limit, or a volume. On a large disk, lower the kubelet's `evictionHard` thresholds.
        zh: 给写入量大的 Pod 设置 `ephemeral-storage` 的 request 和 limit，或者使用卷。磁盘较大时可调低 kubelet 的 `evictionHard` 阈值。
        where: cluster
        risk: change
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
      - https://github.com/kubernetes/kubernetes/issues/71869
      - https://github.com/k3s-io/k3s/issues/6290
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/6290
          text: Warning  EvictionThresholdMet     9m18s (x15 over 12m)   kubelet     Attempting to reclaim ephemeral-storage
      misses:
        - 'Normal   NodeHasNoDiskPressure    3m46s (x7 over 3m52s)  kubelet     Node node1 status is now: NodeHasNoDiskPressure'

  - id: node-disk-full
    title: The node's disk is full
    zh_title: 节点的磁盘已满
    category: resources
    confidence: likely
    fallback: true
    match:
      - '/var/(?:lib/(?:docker|containerd|containers|kubelet|rancher)|log/pods)\S*:? .{0,60}no space left on device'
      - '(?:failed to (?:register|extract) layer|failed to (?:pull|unpack) .*image|Error processing tar file).*no space left on device'
    cause: The filesystem with the runtime's or the kubelet's data has no space or inodes left. With Docker Desktop, kind or minikube, that is the VM's disk.
    zh: 运行时或 kubelet 数据目录所在的磁盘已满。请清理或扩容。
    fix:
      - text: Check space and inodes.
        zh: 检查空间和 inode。
        command: df -h /var/lib; df -i /var/lib
        where: failing-node
        risk: none
      - text: Enlarge the disk, or remove old logs and unused images (`crictl rmi --prune` or `docker system prune`).
        zh: 扩容磁盘，或者删除旧日志和未使用的镜像（`crictl rmi --prune` 或 `docker system prune`）。
        where: failing-node
        risk: loss
        warning: Images that cannot be pulled again are lost.
        zh_warning: 无法再次拉取的镜像会丢失。
        confirm: '`df -h /var/lib` shows under 85% in use.'
        zh_confirm: '`df -h /var/lib` 显示使用率低于 85%。'
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
      - https://kind.sigs.k8s.io/docs/user/known-issues/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'mkdir /var/lib/kubelet/pods/0008e5b2: no space left on device'
      misses:
        - 'write /data/out.csv: no space left on device'

  - id: node-memory-pressure
    title: The node has run out of memory
    zh_title: 节点内存耗尽
    category: resources
    confidence: likely
    match:
      - 'low on resource: \[?(?:memory|MemoryPressure)|node had condition: \[MemoryPressure|KubeletHasInsufficientMemory|NodeHasInsufficientMemory|^MemoryPressure True|System OOM encountered|Attempting to reclaim memory'
    explains: [pods-evicted]
    cause: Pods and system services together use more memory than the node has. The kubelet evicts the pods that exceed their requests most, or the kernel's OOM killer acts first.
    zh: 节点内存不足，kubelet 驱逐 Pod 或触发系统 OOM。请为 Pod 设置合理的 requests/limits，或增加内存。
    fix:
      - text: Find what uses it.
        zh: 找出是谁在占用内存。
        command: kubectl top pods -A --sort-by=memory
        where: cluster
        risk: none
      - text: Set memory requests and limits near real use, or add memory or nodes. Keep some for the system with the kubelet's `systemReserved` and `kubeReserved`.
        zh: 把内存的 requests 和 limits 设得接近实际用量，或者增加内存、增加节点。用 kubelet 的 `systemReserved` 和 `kubeReserved` 给系统留出一部分。
        where: cluster
        risk: change
        confirm: '`kubectl describe node <node>` shows `MemoryPressure` as `False`.'
        zh_confirm: '`kubectl describe node <node>` 显示 `MemoryPressure` 为 `False`。'
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'The node was low on resource: memory.'
      misses:
        - MemoryPressure   False   KubeletHasSufficientMemory   kubelet has sufficient memory available

  - id: node-out-of-pids
    title: The node or pod has run out of process IDs
    category: resources
    confidence: likely
    match:
      - 'low on resource: \[?pids|KubeletHasInsufficientPID|^PIDPressure True|failed to create new OS thread|fork/exec \S+: resource temporarily unavailable|fork rejected by pids controller'
    explains: [pods-evicted]
    cause: No new process or thread can start, because `kernel.pid_max`, the pod's PID limit or the service's `TasksMax` is reached. Usually one workload leaks threads or zombie processes.
    zh: 进程/线程数达到上限，通常是某个应用泄漏线程。请找出该应用，必要时调大 pid_max 或 podPidsLimit。
    fix:
      - text: Find the processes with the most threads.
        command: ps -eo nlwp,pid,comm --sort=-nlwp | head; sysctl kernel.pid_max
      - text: Fix or restart that workload. Raise `kernel.pid_max`, the kubelet's `podPidsLimit` or `TasksMax` if the use is legitimate.
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'runtime: failed to create new OS thread (have 12 already; errno=11)'
      misses:
        - PIDPressure   False   KubeletHasSufficientPID   kubelet has sufficient PID available

  - id: kubelet-orphaned-pod-volumes
    title: Directories of deleted pods are left on the node
    zh_title: 已删除的 Pod 的目录残留在节点上
    category: storage
    confidence: likely
    fallback: true
    match:
      - 'orphaned pod "?(?P<uid>[0-9a-f-]{36})"? found, but (?:volume (?:sub)?paths are still present|error|failed to rmdir)'
    needs:
      - says: orphan|spam|flood|孤儿|刷
    cause: After an unclean reboot or a failed unmount, a deleted pod's volume directory is not empty. The kubelet will not delete what might be data, and logs this every two seconds.
    zh: 已删除 Pod 的卷目录残留在节点上。确认没有挂载和数据后删除该目录即可。
    fix:
      - text: Check that nothing is still mounted there.
        zh: 确认那里已没有任何挂载。
        command: grep {{uid}} /proc/mounts; sudo ls -R /var/lib/kubelet/pods/{{uid}}/volumes
        where: failing-node
        risk: none
      - text: Then remove that pod's directory. Newer kubelets clean up most of these themselves.
        zh: 然后删除该 Pod 的目录。较新的 kubelet 大多会自行清理。
        where: failing-node
        risk: loss
        warning: Removing a directory that is still mounted deletes the volume's data.
        zh_warning: 删除仍处于挂载状态的目录会删除卷中的数据。
        confirm: '`{{logs:kubelet}}` no longer names that pod.'
        zh_confirm: '`{{logs:kubelet}}` 中不再提到该 Pod。'
    ask: ['logs:kubelet']
    references:
      - https://github.com/kubernetes/kubernetes/issues/60987
      - https://github.com/kubernetes/kubernetes/issues/134075
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/134075
          text: |-
            My log is full of orphaned pods.
            kubelet_volumes.go:154] Orphaned pod "0008e5b2-6008-45b9-89cd-1aa60f896e24" found, but volume paths are still present on disk
      misses:
        - Cleaned up orphaned pod volumes dir

  - id: pods-evicted
    kind: symptom
    title: Pods are being evicted
    zh_title: Pod 正在被驱逐
    category: resources
    match:
      - signal: pod
        where:
          status: ^Evicted
      - '^Reason: Evicted'
      - says: 'pods? (?:\w+ ){0,3}evicted'
    unless:
      - fact:
          product: karmada
    cause: The kubelet evicts pods when the node is short of disk, memory or PIDs. The pod's message and the node's conditions say which.
    zh: 节点磁盘、内存或 PID 不足时 kubelet 会驱逐 Pod，Pod 的消息和节点状态会说明是哪一种。
    ask: [describe, node-describe, node-usage]
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
      - https://github.com/kubernetes/kubernetes/issues/45558
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/45558
          text: "Reason:\t\tEvicted"
      misses:
        - 'Reason: Completed'
