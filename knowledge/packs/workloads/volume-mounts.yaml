patterns:
  - id: pod-secret-or-configmap-missing
    title: A Secret or ConfigMap that the pod needs does not exist
    zh_title: Pod 需要的 Secret 或 ConfigMap 不存在
    category: config
    confidence: likely
    match:
      - '(?:MountVolume\.SetUp failed|Failed .{0,60}Error:|CreateContainerConfigError|^Error:).*\b(?P<type>secret|configmap)s? "(?P<name>[^"]+)" not found'
    unless:
      - passage: '" not found .{0,400}Normal Started'
      - {pattern: karmada-helm-component-secret}
      - {pattern: karmada-pod-mounts-control-plane-token}
    explains: [pod-container-creating, container-config-error, pod-stuck-in-init, volume-mount-failing]
    cause: >-
      The pod refers to the {{type}} {{name}}, which is missing from its namespace, so it cannot start. Either you
      must create it, or the chart, Job or cert-manager Certificate that should create it did not.
    zh: Pod 引用的 {{type}} {{name}} 在它的命名空间里不存在。请创建它、修正名称，或检查本应生成它的 Job、cert-manager 或 chart 配置。
    fix:
      - text: Look for it under another name or namespace.
        zh: 查找它是否使用了别的名称或在别的命名空间。
        command: '{{kubectl_host}} get {{type}} -A | grep {{name}}'
        risk: none
        outcomes:
          - result: empty
            means: No namespace has it, so it was never created.
            zh: 所有命名空间里都没有它，说明它从未被创建。
      - text: >-
          Create it in the pod's namespace, or correct the name in the manifest or chart values. The pod then starts
          by itself.
        zh: 在 Pod 所在的命名空间里创建它，或者修正 manifest 或 chart values 中的名称。之后 Pod 会自行启动。
        where: cluster
        risk: change
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: >-
          If it should be generated, as a webhook's certificate is, check that cert-manager is installed and that the
          generating Job succeeded.
        zh: 如果它本应自动生成（例如 webhook 的证书），请确认已安装 cert-manager，且负责生成的 Job 已成功。
        where: cluster
        risk: none
    references:
      - https://kubernetes.io/docs/concepts/configuration/secret/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Warning FailedMount 8s (x6 over 24s) kubelet MountVolume.SetUp failed for volume "cert" : secret "webhook-server-cert" not found'
      misses:
        - 'secret/webhook-server-cert created'

  - id: pod-secret-key-missing
    title: The Secret or ConfigMap lacks a key that the pod needs
    category: config
    confidence: certain
    match:
      - 'couldn.t find key (?P<key>\S+) in (?:Secret|ConfigMap) |references non-existent (?:secret|config) key:? ?(?P<key__2>[\w.-]*)'
    explains: [pod-container-creating, container-config-error, volume-mount-failing]
    cause: >-
      The object exists, but has no key {{key|of that name}}. With a chart's `existingSecret`, the keys must have the
      names that this chart version expects.
    zh: Secret 或 ConfigMap 里没有 Pod 引用的 key。请补上该 key，或修正引用。
    fix:
      - text: List the keys, then add the missing one or correct the reference.
        command: '{{kubectl_host}} describe secret <name> -n {{namespace}}'
    references:
      - https://kubernetes.io/docs/concepts/configuration/secret/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Error: couldn''t find key db-user in Secret default/shop'
      misses:
        - 'Optional: false'

  - id: volume-cache-sync-retried
    kind: noise
    title: A mount was retried while the kubelet's cache filled
    category: storage
    match:
      - 'MountVolume\.SetUp failed.*(?:failed to sync (?:secret|configmap) cache|couldn.t propagate object cache)'
    cause: The kubelet waits only briefly for a Secret or ConfigMap at a pod's start, and then tries again.
    zh: kubelet 首次同步 Secret/ConfigMap 缓存超时后会自动重试，一般无害。
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap cache: timed out waiting for the condition'
      misses:
        - 'MountVolume.SetUp failed for volume "config" : configmap "shop" not found'

  - id: volume-multi-attach
    title: A ReadWriteOnce volume is still attached to another node
    zh_title: ReadWriteOnce 的卷仍挂在另一个节点上
    category: storage
    confidence: likely
    match:
      - 'Multi-Attach error|already exclusively attached to one node'
      - '(?:AttachVolume|FailedAttachVolume|Failed to attach volume|Error attaching).*(?:already attached to|VolumeInUse|already being used by|currently attached to)|status must be ''available''\. Currently in ''in-use'''
    explains: [pod-container-creating, volume-mount-failing, pod-stuck-in-init]
    cause: >-
      A `ReadWriteOnce` volume attaches to one node at a time. Another pod still uses it: the old replica during a
      rolling update, a second replica, or a pod on a node that died.
    zh: '`ReadWriteOnce` 卷仍挂在另一个节点上。请改用 `Recreate` 更新策略或 RWX 存储；节点宕机时需先释放旧的挂载。'
    fix:
      - text: See which node holds it.
        zh: 查看它挂在哪个节点上。
        command: '{{kubectl_host}} get volumeattachments'
        risk: none
      - text: >-
          Give the Deployment `strategy.type: Recreate` and one replica, or use a StatefulSet or `ReadWriteMany`
          storage.
        zh: '给 Deployment 设置 `strategy.type: Recreate` 并只运行一个副本，或者使用 StatefulSet 或 `ReadWriteMany` 存储。'
        where: cluster
        risk: change
      - text: >-
          If the old node is dead, taint it `node.kubernetes.io/out-of-service=nodeshutdown:NoExecute` to detach the
          volume.
        zh: 如果旧节点已宕机，请给它打上 `node.kubernetes.io/out-of-service=nodeshutdown:NoExecute` 污点以分离卷。
        where: cluster
        risk: loss
        warning: Only when that node is powered off. Two writers corrupt the data.
        zh_warning: 只能在该节点已关机时使用。两个写入方会损坏数据。
        confirm: '`kubectl get volumeattachments` shows the new node.'
        zh_confirm: '`kubectl get volumeattachments` 显示新的节点。'
      - text: >-
          If no other pod uses it, look for a VolumeAttachment to the old node, and compare with what the storage
          provider shows.
        zh: 如果没有其他 Pod 使用它，请查找指向旧节点的 VolumeAttachment，并与存储厂商显示的状态对比。
        command: kubectl get volumeattachments
        where: cluster
        risk: none
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node and can't be attached to another
        - source: https://github.com/hetznercloud/csi-driver/issues/41
          text: 'AttachVolume.Attach failed for volume "pvc-7ff22820" : rpc error: code = Internal desc = failed to publish volume: volume is already attached to a server, please detach it first (service_error)'
      misses:
        - 'AttachVolume.Attach succeeded for volume "pvc-1"'

  - id: volume-mount-helper-missing
    title: The node lacks the NFS, CIFS or iSCSI client
    category: storage
    confidence: likely
    match:
      - 'you might need a /sbin/mount\.|need a /sbin/mount\.\S* ?helper|wrong fs type, bad option, bad superblock on (?:[\w.-]+:/|//)|rpc\.statd is not running but is required|failed to create rbd image: executable file not found|unknown filesystem type ''(?:nfs4?|cifs|glusterfs|ceph)''|iscsiadm\S* (?:No such file|executable file not found|command not found)'
    explains: [pod-container-creating, volume-mount-failing]
    cause: The kubelet mounts volumes with the node's own tools, and the mount helper for this type is not installed.
    zh: 节点上没有安装 NFS 等存储客户端。请在每个节点安装 `nfs-common`/`nfs-utils`（或 `cifs-utils`、`open-iscsi`）。
    fix:
      - text: >-
          Install it on every node: `nfs-common` on Debian and Ubuntu, `nfs-utils` on RHEL, `cifs-utils` for SMB, or
          `open-iscsi`. NFSv3 also needs `rpc-statd` running, or the mount option `nolock`.
      - text: >-
          The built-in RBD provisioner runs `rbd` (from `ceph-common`) inside kube-controller-manager, whose image lacks
          it. Use ceph-csi instead.
        when: ['rbd']
    references:
      - https://github.com/nacos-group/nacos-k8s/issues/30
      - https://github.com/burmilla/os/issues/125
    examples:
      fires:
        - source: https://github.com/burmilla/os/issues/125
          text: 'mount: /mnt/media: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.'
      misses:
        - 'mount.nfs: Connection timed out'

  - id: volume-nfs-server-refuses
    title: The NFS server refuses the mount or cannot be reached
    category: storage
    confidence: likely
    match:
      - 'mount\.nfs4?: (?:access denied by server|Connection (?:timed out|refused)|No route to host|Network is unreachable|Failed to resolve server|mounting \S+ failed|Protocol not supported|requested NFS version|Operation not permitted)'
    explains: [pod-container-creating, volume-mount-failing]
    cause: >-
      The node mounts the share itself. The path must exist and be exported to the node's address, port 2049 must be
      open, and both must agree on the NFS version. A Service name does not resolve on a node.
    zh: 节点无法挂载 NFS。请检查导出路径、`/etc/exports` 允许的地址、2049 端口和 NFS 版本。
    fix:
      - text: List the exports from the node.
        command: showmount -e <server>
      - text: >-
          Correct the server and path, allow the nodes' addresses in `/etc/exports` and the firewall, and set
          `nfsvers` in the volume's `mountOptions`.
    references:
      - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/188
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/188
          text: 'Output: mount.nfs: access denied by server while mounting 10.0.0.9:/exports'
      misses:
        - 'Mounting command: mount'

  - id: volume-host-path-missing
    title: A hostPath or local volume's path is not on the node
    category: storage
    confidence: likely
    match:
      - 'hostPath type check failed: (?P<path>\S+) is not a|MountVolume\.NewMounter initialization failed.*path "(?P<path__2>[^"]+)" does not exist'
    explains: [pod-container-creating, volume-mount-failing, pod-stuck-in-init]
    cause: >-
      {{path}} does not exist on the node, or is not of the declared type. With kind, minikube or Docker Desktop, the
      node is not your machine. Distributions such as k3s and MicroK8s keep the kubelet's and runtime's files
      elsewhere, and containerd nodes have no Docker socket.
    zh: 节点上不存在 {{path}}，或类型不符。请在节点上创建它，或把 hostPath 改成该发行版的实际路径。
    fix:
      - text: >-
          Create the path on the node, use `type: DirectoryOrCreate`, or set the volume to the path that your
          distribution uses. For kind, pass a host folder in with `extraMounts`.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed: /srv/data is not a directory'
      misses:
        - 'HostPathType: DirectoryOrCreate'

  - id: volume-csi-driver-not-registered
    title: The CSI driver is not registered on the node
    category: storage
    confidence: likely
    match:
      - 'driver name (?P<driver>\S+) not found in the list of registered CSI drivers|CSINode \S+ does not contain driver (?P<driver__2>[\w.-]+)'
      - 'error generating accessibility requirements: no (?:available topology|topology key) found'
      - 'has no NodeID annotation'
    explains: [pod-container-creating, volume-mount-failing, pvc-pending, pvc-unbound, pvc-provisioner-silent, pod-pending]
    cause: >-
      The node plugin of {{driver|the CSI driver}} is not installed or not running on this node, or registers under another kubelet
      directory than the real one, as on MicroK8s and k0s.
    zh: CSI 驱动 {{driver}} 没有在该节点注册。请检查其 node 插件是否运行，以及 kubelet 目录配置是否正确。
    fix:
      - text: Check the registrations, and the driver's DaemonSet pod on that node.
        command: '{{kubectl_host}} get csinodes -o custom-columns=''NODE:.metadata.name,DRIVERS:.spec.drivers[*].name'''
      - text: >-
          Install the driver, give its DaemonSet tolerations for the node's taints, and set its kubelet directory to
          the kubelet's `--root-dir`.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/
      - https://github.com/kubernetes-csi/external-attacher/issues/126
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: driver name nfs.csi.k8s.io not found in the list of registered CSI drivers
        - source: https://github.com/apecloud/kubeblocks/issues/4923
          text: 'failed to provision volume with StorageClass "csi-hostpath-sc": error generating accessibility requirements: no topology key found on CSINode k8s-node01'
      misses:
        - 'csidriver.storage.k8s.io/nfs.csi.k8s.io created'

  - id: volume-file-directory-mismatch
    title: A volume mounts a directory onto a file, or the reverse
    category: config
    confidence: likely
    match:
      - 'trying to mount a directory onto a file|mounting .*(?:volume-subpaths|kubernetes\.io~).*to rootfs.*(?:not a directory|no such file or directory)'
    explains: [pod-crash-loop, container-config-error]
    cause: >-
      The mount's source and target differ in type. A `subPath` that is no key of the ConfigMap or Secret, or a
      missing host file, is created as a directory. A file also cannot be mounted inside another ConfigMap mount.
    zh: 挂载源和目标一个是文件、一个是目录，常见于 `subPath` 与 ConfigMap 的 key 不一致，或宿主机文件不存在。
    fix:
      - text: >-
          To mount one file, give its full path as `mountPath`, and the exact key as `subPath`. For a hostPath, check
          that the file exists on the node.
      - text: To combine several sources in one directory, use a `projected` volume.
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/
      - https://github.com/kubernetes/kubernetes/issues/61545
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/61545
          text: 'rootfs_linux.go:54: mounting "/var/lib/kubelet/pods/ee4f5c4b/volume-subpaths/config/filebeat/0" to rootfs "/var/lib/docker/overlay2/4577/merged" at "/var/lib/docker/overlay2/4577/merged/etc/filebeat.yml" caused "no such file or directory"'
      misses:
        - 'subPath: filebeat.yml'

  - id: volume-mount-not-shared
    title: The host's mount is not shared, as mount propagation needs
    category: host
    confidence: likely
    match:
      - 'is mounted on \S+ but it is not a shared (?:or slave )?mount'
    explains: [pod-crash-loop, container-config-error]
    cause: >-
      The pod asks for mount propagation, and the host's file system is mounted private. That is so on Docker Desktop,
      WSL and systems without systemd.
    zh: Pod 需要挂载传播，但宿主机的挂载点不是 shared。请执行 `mount --make-rshared /`，或关闭该挂载。
    fix:
      - text: Make the mount shared on the node, also at boot.
        command: sudo mount --make-rshared /
      - text: Or drop the `mountPropagation`. For the node-exporter chart, set `hostRootFsMount.enabled=false`.
    references:
      - https://github.com/prometheus-community/helm-charts/issues/467
      - https://github.com/cilium/cilium/issues/32357
      - https://github.com/prometheus/node_exporter/issues/2742
    examples:
      fires:
        - source: https://github.com/prometheus/node_exporter/issues/2742
          text: 'Error response from daemon: path / is mounted on / but it is not a shared or slave mount'
      misses:
        - 'mountPropagation: HostToContainer'

  - id: volume-mount-failing
    kind: symptom
    title: A volume cannot be attached or mounted
    zh_title: 卷无法挂接或挂载
    category: storage
    match:
      - 'Unable to (?:attach or )?mount volumes|\bFailedAttachVolume\b|MountVolume\.\w+ failed|timeout expired waiting for volumes to attach'
    cause: >-
      The kubelet gave up waiting for a volume. The reason is in an earlier event, or in the log of the kubelet or the
      CSI driver.
    zh: 卷挂载超时或失败，具体原因在更早的事件、kubelet 或 CSI 驱动的日志里。
    ask: [describe, 'logs:kubelet', describe-pvc]
    references:
      - https://kubernetes.io/docs/concepts/storage/volumes/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[], failed to process volumes=[]: timed out waiting for the condition'
      misses:
        - 'AttachVolume.Attach succeeded for volume "pvc-1"'
