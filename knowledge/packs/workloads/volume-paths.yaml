patterns:
  - id: volume-mount-stale
    title: The volume's mount on the node has gone stale
    zh_title: 卷在节点上的挂载已失效
    category: storage
    match:
      - stale (?:NFS )?file handle
      - (?:/kubelet/|MountVolume|mount source path|\b(?:ls|df|stat|cannot access)\b).*transport endpoint is not connected
      - (?:creating mount source path|failed to mkdir "|MountVolume\.\w+ failed).*mkdir \S*/kubelet/(?:pods|plugins)/\S+ file exists
      - says: stale (?:NFS )?file handle
    needs:
      - kubectl|\bpods?\b|\bhelm\b|kubernetes|\bk[83]s\b|kubelet|\bchart\b|minikube|CrashLoop|\bPVC\b|statefulset|openshift|mount\.nfs
    unless:
      - volume-subpaths/\S+ file exists
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, volume-mount-failing, pod-container-creating, wait-timed-out, volume-mount-refused, volume-sub-path-unusable, volume-host-path-unusable]
    cause: >-
      The node still has the volume mounted, but what was behind the mount is gone. With NFS or CephFS the exported
      directory was deleted or recreated, or the server restarted or failed over. With a FUSE mount ("transport
      endpoint is not connected") its process died, usually when the CSI node pod restarted. The runtime cannot read
      such a path, and may report "file exists". A container restart reuses the same mount.
    zh: 节点上的挂载已失效（NFS 导出目录被重建、服务端重启，或 FUSE 进程随 CSI 插件重启而退出）。请删除 Pod 使其重新挂载，必要时在节点上 umount。
    fix:
      - text: >-
          Check that the storage server is up and the exported directory still exists. Give an NFS export a fixed
          `fsid`, so that its handles outlive a restart.
        zh: 确认存储服务器在运行，且导出的目录仍然存在。给 NFS 导出设置固定的 `fsid`，使句柄在重启后依然有效。
        where: failing-node
        risk: none
      - text: >-
          Delete the pods that use the volume on that node, so that it is mounted afresh. If the mount stays, unmount
          it there.
        zh: 删除该节点上使用这个卷的 Pod，让它重新挂载。如果挂载仍然残留，请在节点上卸载。
        command: sudo umount -l <path>
        where: failing-node
        risk: loss
        warning: Writes that have not reached the server are lost. Do not delete the directory while it is mounted.
        zh_warning: 尚未写到服务器的数据会丢失。目录处于挂载状态时不要删除它。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: If it returns, look for restarts or OOM kills of the CSI driver's node pod, and upgrade the driver.
        zh: 如果再次出现，请查看 CSI 驱动的节点 Pod 是否有重启或被 OOM 终止，并升级驱动。
        where: cluster
        risk: change
    ask: [describe, 'logs:kubelet']
    references:
      - https://github.com/kubernetes-retired/external-storage/issues/1128
      - https://sudo-samurai.com/Technology/Containerization/Stale+Mounts
    examples:
      fires:
        - source: https://github.com/kubernetes-retired/external-storage/issues/1128
          text: 'error while creating mount source path ''/var/lib/kubelet/pods/f376aa1c/volumes/kubernetes.io~nfs/pvc-906dd368'': mkdir /var/lib/kubelet/pods/f376aa1c/volumes/kubernetes.io~nfs/pvc-906dd368: file exists'
      misses:
        - 'pod log: mkdir /data/cache: file exists'

  - id: volume-mount-path-invalid
    title: The runtime refuses the path of a volume mount
    category: config
    match:
      - 'invalid volume specification: |destination can.t be ''/''|includes invalid characters for a local volume name|mount path must be absolute|Duplicate mount point:? '
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container]
    cause: >-
      A `mountPath` must be an absolute directory or file other than the root `/`, and be used once in a container. A
      `hostPath` must be absolute too, and Docker takes no colon in either. In a chart, an empty or wrong value often
      produces such a path.
    zh: 挂载路径不合法：`mountPath` 不能是 `/`、不能重复，`hostPath` 必须是绝对路径且不含冒号。请修改清单或 chart 的值。
    fix:
      - text: Find the mount that the message quotes.
        command: '{{kubectl_host}} get pod {{pod}} -n {{namespace}} -o jsonpath=''{.spec.containers[*].volumeMounts} {.spec.volumes}'''
      - text: >-
          Mount the volume at a directory of its own, such as `/config`, or mount one file with its full path and
          `subPath`. If the path is fixed in a chart, use a release that corrects it.
      - text: >-
          On Docker Desktop for Windows, write a drive as a Linux path, such as `/run/desktop/mnt/host/c/data`.
        when:
          - '[''"][a-z]:[\\/]'
    references:
      - https://github.com/moby/moby/blob/master/daemon/volume/mounts/parser.go
      - https://github.com/moby/moby/blob/master/daemon/volume/local/local.go
      - https://github.com/rancher-sandbox/rancher-desktop/issues/7299
    examples:
      fires:
        - source: https://github.com/shift/domain_exporter/issues/63
          text: 'invalid mount config for type "bind": invalid specification: destination can''t be ''/'''
      misses:
        - 'mountPath: /config'

  - id: volume-host-path-read-only
    title: A hostPath lies on a read-only part of the node
    category: storage
    match:
      - '(?:creating mount source path|failed to (?:mkdir|stat) ").*mkdir (?P<path>/[^\s:]*): read-only file system'
      - 'MountVolume\.SetUp failed.*mkdir (?P<path>/[^\s:]*): read-only file system'
      - 'cannot create regular file ''(?P<path>/host(?:bin|/opt/cni)[^'']*)'': Read-only file system'
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, volume-mount-failing, pod-container-creating, wait-timed-out, container-read-only-path]
    cause: >-
      {{path}} cannot be created because that file system is read-only on the
      node. So it is by design on GKE's Container-Optimized OS, Bottlerocket, Flatcar and Talos, and for Docker
      installed as a snap. It is not the container's `readOnlyRootFilesystem`.
    zh: hostPath 位于节点的只读目录（COS、Bottlerocket、Talos 或 snap 版 Docker）。请改用 /var 下的可写路径或 PVC。
    fix:
      - text: >-
          Point the `hostPath`, or the chart's value for it, at a writable place such as under `/var/lib`, or use a
          PersistentVolumeClaim. On GKE, CNI and FlexVolume binaries go under `/home/kubernetes`.
      - text: >-
          Replace a Docker snap with the distribution's or Docker's own package. If the path should be writable, look
          for disk errors in the node's `dmesg`.
    references:
      - https://github.com/containerd/containerd/blob/main/internal/cri/opts/spec_linux_opts.go
      - https://github.com/cilium/cilium/issues/35336
      - https://github.com/rook/rook/blob/v1.0.0/Documentation/flexvolume.md
      - https://github.com/kubernetes-sigs/blob-csi-driver/issues/2105
    examples:
      fires:
        - source: https://github.com/aquasecurity/k8s-node-collector/issues/40
          text: 'failed to generate spec: failed to mkdir "/opt/cni/bin/": mkdir /opt/cni: read-only file system: CreateContainerError'
        - source: https://github.com/cilium/cilium/issues/35336
          text: 'cp: cannot create regular file ''/hostbin/cilium-mount'': Read-only file system'
      misses:
        - 'mkdir /app/cache: read-only file system'

  - id: volume-host-path-unusable
    title: The runtime cannot create or read a volume's directory on the node
    category: storage
    match:
      - '(?:creating mount source path|failed to (?:mkdir|stat) ").*(?:mkdir|stat|chown) (?P<path>/[^\s:]*): (?P<reason>permission denied|operation not permitted|not a directory|file exists|input/output error|host is down|no such device|too many levels of symbolic links)'
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, container-permission-denied]
    cause: >-
      The runtime prepares {{path}} on the node and gets {{reason}}. A denial usually comes from a network share that
      squashes root (`root_squash`), or from a rootless or confined runtime. "File exists" and "not a directory" mean
      that a file, a dangling link or a dead mount is in the way. An I/O error means that the storage behind it has
      failed.
    zh: 运行时无法在节点上创建或读取卷目录：多为 NFS root_squash、路径上有同名文件或失效的挂载。请在节点上检查该路径。
    fix:
      - text: Look at the path and its mount on that node.
        command: sudo namei -l {{path}}; findmnt -T {{path}}
      - text: >-
          Create the directory beforehand with the right owner, on the server for a share, or correct the volume's
          path. For a dead mount, restore the storage and recreate the pod.
    references:
      - https://github.com/moby/moby/blob/master/daemon/volume/mounts/mounts.go
    examples:
      fires:
        - source: https://github.com/moby/moby/blob/master/daemon/volume/mounts/mounts.go
          text: 'error while creating mount source path ''/mnt/share/app'': mkdir /mnt/share/app: permission denied'
      misses:
        - 'mkdir /data/app: permission denied'

  - id: volume-sub-path-unusable
    title: The kubelet cannot prepare a volume's subPath
    category: storage
    match:
      - failed to (?:prepare subPath|create subPath directory) for volumeMount
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container]
    cause: >-
      The kubelet creates the `subPath` inside the volume as root, and binds it. That fails when the volume is
      read-only or an NFS export squashes root, when its mount has gone stale, or when the path is a link out of the
      volume. It also fails for a `hostPath` that a containerised kubelet cannot see, as on RKE.
    zh: kubelet 无法创建或绑定 subPath：卷只读、NFS root_squash、挂载失效，或容器化的 kubelet 看不到该 hostPath。详细原因在 kubelet 日志里。
    fix:
      - text: The event hides the reason. Look for it in the kubelet's log.
        command: sudo journalctl -u kubelet --no-pager | grep -i subpath | tail
      - text: >-
          Create the directory in the volume beforehand and let root enter it, or mount the volume without `subPath`.
          After a storage outage, delete the pod so that it is mounted again.
    references:
      - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
          text: 'Error: failed to create subPath directory for volumeMount "data" of container "app"'
      misses:
        - 'subPath: data'

  - id: volume-path-not-shared-with-docker
    title: Docker Desktop does not share the host directory
    category: config
    match:
      - (?:is|are) not shared from (?:the host|OS X) and (?:is|are) not known to Docker
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container]
    cause: >-
      Docker Desktop runs containers in a VM, which sees only the directories listed under File sharing. This path is
      outside them, or does not exist on your machine.
    zh: 该目录不在 Docker Desktop 的 File sharing 列表中。请添加它，或改用已共享的目录。
    fix:
      - text: >-
          Add the directory under Settings, Resources, File sharing, or use one that is shared. If the pod expects a
          path of a Linux node, turn that mount off.
    references:
      - https://github.com/docker/desktop-linux/issues/177
    examples:
      fires:
        - source: https://github.com/docker/desktop-linux/issues/177
          text: 'The path /data/home/user/app/.data/mysql is not shared from the host and is not known to Docker.'
      misses:
        - The path /opt/jobs is shared.

  - id: volume-ownership-change-slow
    title: The kubelet is changing the owner of every file on the volume
    category: storage
    fallback: true
    match:
      - Setting volume ownership for \S*kubernetes\.io[~/](?:csi|aws-ebs|gce-pd|azure-disk|cinder|rbd|iscsi|local-volume|vsphere-volume)\S* and fsGroup set
      - all:
          - says: 'fs ?group'
          - says: '(?:mount|attach|start|creat)\w*.{0,40}(?:slow|long time|\d+ ?min)|(?:slow|long time).{0,40}(?:mount|attach|start)|stuck (?:on|in) (?:container ?)?creating'
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, volume-operation-still-running]
    unless:
      - says: '\bsupport (?:\w+ ){0,2}fsGroup'
    cause: >-
      With `fsGroup`, the kubelet walks the whole volume at each mount. With many files that takes minutes, and the
      pod waits in ContainerCreating with mount timeouts.
    zh: '设置 fsGroup 后每次挂载都会递归修改属主，文件多时很慢。请设置 `fsGroupChangePolicy: OnRootMismatch`。'
    fix:
      - text: >-
          Set `fsGroupChangePolicy: OnRootMismatch` in the pod's `securityContext`, or drop `fsGroup` once the owner
          is right. Let the present pass finish.
    ask: [describe, 'logs:kubelet']
    references:
      - https://github.com/longhorn/longhorn/issues/1221
      - https://github.com/juliohm1978/kubernetes-cifs-volumedriver/issues/18
      - https://github.com/SigNoz/charts/pull/415
    examples:
      fires:
        - text: 'Since we set fsGroup, the PVC takes a long time to be attached.'
      misses:
        - 'fsGroup: 1000'
