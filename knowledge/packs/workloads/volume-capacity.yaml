patterns:
  - id: pvc-resize-waits-for-pod
    title: The volume has grown, and its file system waits for a pod
    category: storage
    fallback: true
    match:
      - 'FileSystemResizePending|Waiting for user to \(re-\)start a pod to finish file system resize'
    explains: [pvc-resize-not-handled]
    cause: >-
      The kubelet grows the file system on the node that mounts the volume. Until then the claim shows its old size,
      and some drivers do it only at a fresh mount.
    zh: 卷已扩容，文件系统要等 Pod（重新）挂载后才会扩展。请重启使用它的 Pod。
    fix:
      - text: >-
          Start or recreate a pod that uses the claim. If the condition stays, read the pod's events and the log of
          the driver's node plugin.
    references:
      - https://github.com/kubernetes/kubernetes/issues/84030
      - https://github.com/digitalocean/csi-digitalocean/issues/288
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/84030
          text: 'type: FileSystemResizePending'
      misses:
        - 'Normal FileSystemResizeSuccessful'

  - id: pvc-resize-not-handled
    title: No controller expands this volume
    category: storage
    fallback: true
    match:
      - 'didn.t find a plugin capable of expanding the volume'
    unless:
      - 'External resizer is resizing|FileSystemResize|VolumeResizeFailed'
    cause: >-
      Kubernetes leaves the expansion to the storage's own resizer, and says so for each CSI volume. If nothing
      follows, the driver has no `csi-resizer` running, or the provisioner cannot expand, as with local-path, which
      ignores sizes.
    zh: 扩容交给了外部控制器，但没有控制器处理：驱动缺少 csi-resizer，或该存储不支持扩容。
    fix:
      - text: >-
          Check that the driver supports expansion, and read the log of its `csi-resizer` container.
          `allowVolumeExpansion` alone adds no such ability.
      - text: Otherwise copy the data to a new, larger claim.
    references:
      - https://github.com/rancher/local-path-provisioner/issues/470
      - https://github.com/rancher/local-path-provisioner/blob/master/README.md
    examples:
      fires:
        - source: https://github.com/rancher/local-path-provisioner/issues/470
          text: 'Ignoring the PVC: didn''t find a plugin capable of expanding the volume; waiting for an external controller to process this PVC.'
      misses:
        - 'External resizer is resizing volume pvc-1'

  - id: volume-full
    title: The application's volume is full
    category: storage
    fallback: true
    match:
      - '(?:write|writ\w+ to file|open|mkdir|extend file|create \w+) "?(?:/?data|/prometheus|/bitnami|/var/lib/(?:postgresql|mysql|grafana|kafka)|/usr/share/elasticsearch|pg_wal|base)/.{0,120}no space left on device|panic: preallocate: no space left on device'
    needs:
      - 'kubectl|\bpods?\b|\bhelm\b|kubernetes|\bk[83]s\b|kubelet|\bchart\b|minikube|CrashLoop|\bPVCs?\b|statefulset|openshift|kubernetes'
    unless:
      - pattern: etcd-disk-has-no-space
      - pattern: node-disk-full
    explains: [pod-crash-loop]
    cause: >-
      The volume that holds the application's data has no space or inodes left. That is its PersistentVolume, or the
      node's disk for `emptyDir`, `hostPath` and local-path.
    zh: 应用的数据卷已写满。请扩容 PVC，或缩短数据保留时间。
    fix:
      - text: >-
          Raise the PVC's own request, if its StorageClass allows expansion. A StatefulSet's template does not resize
          existing claims.
        command: kubectl edit pvc <name> -n {{namespace}}
      - text: Limit how much data the application keeps.
    references:
      - https://github.com/vmware-archive/kube-prod-runtime/issues/841
      - https://github.com/zacheryph/k8s-gitops/pull/3409
    examples:
      fires:
        - source: https://github.com/vmware-archive/kube-prod-runtime/issues/841
          text: 'component="scrape manager" scrape_pool=kubernetes-pods msg="append failed" err="write to WAL: log samples: write data/wal/00000690: no space left on device"'
      misses:
        - 'pod: write /var/lib/containerd/tmp/x: no space left on device'

  - id: container-shared-memory-full
    title: The container's /dev/shm is too small
    category: resources
    match:
      - 'could not resize shared memory segment.*No space left on device|/dev/shm\S* No space left on device'
    explains: [pod-crash-loop, volume-full]
    cause: A container gets 64 MiB of shared memory, however much disk and memory is free.
    zh: 容器的 /dev/shm 默认只有 64 MiB。请挂载 medium 为 Memory 的 emptyDir。
    fix:
      - text: >-
          Mount an `emptyDir` with `medium: Memory` at `/dev/shm`. What it holds counts against the memory limit.
    references:
      - https://github.com/timescale/helm-charts/pull/131
      - https://github.com/apecloud/kubeblocks/issues/6014
    examples:
      fires:
        - source: https://github.com/timescale/helm-charts/pull/131
          text: 'ERROR:  could not resize shared memory segment "/PostgreSQL.12345" to 4194304 bytes: No space left on device'
      misses:
        - 'shm 64M 0 64M 0% /dev/shm'

  - id: volume-longhorn-replicas-unscheduled
    title: Longhorn has no place for the volume's replicas
    category: storage
    match:
      - 'unable to attach volume .*volume \S+ not scheduled|Replica ?Scheduling ?Failure|There.s no available disk for replica'
      - says: 'Replica Scheduling Failure'
      - 'volume \S+ (?:in state \w+ )?is not ready for workloads'
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, pvc-unbound]
    cause: >-
      Longhorn does not attach a volume whose replicas are unscheduled or faulted. By default each replica needs a
      node of its own, with a disk that has room for the volume's full size and keeps 25% free.
    zh: Longhorn 无法调度副本：节点数少于副本数，或磁盘空间不足。请减少副本数或增加磁盘。
    fix:
      - text: Read the volume's conditions.
        command: kubectl -n longhorn-system describe volumes.longhorn.io <pv-name>
      - text: Lower `numberOfReplicas` to the number of storage nodes, ask for a smaller volume, or add disk space.
    ask: [describe-pvc, describe]
    references:
      - https://github.com/longhorn/longhorn/issues/2886
      - https://github.com/longhorn/longhorn/issues/1632
      - https://github.com/longhorn/longhorn/issues/8806
    examples:
      fires:
        - source: https://github.com/longhorn/longhorn/issues/2886
          text: 'AttachVolume.Attach failed for volume "pvc-65c838c5" : rpc error: code = Aborted desc = volume pvc-65c838c5 in state detached is not ready for workloads'
      misses:
        - 'AttachVolume.Attach succeeded for volume "pvc-1"'
