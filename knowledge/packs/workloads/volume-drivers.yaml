patterns:
  - id: volume-operation-still-running
    title: An earlier call of the CSI driver for this volume has not returned
    category: storage
    fallback: true
    match:
      - 'an operation with the given Volume(?: ?ID)? \S+ already exists'
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, pvc-pending, pvc-unbound, pvc-provisioner-silent, server-too-slow]
    cause: >-
      The driver allows one operation for each volume, and the first one hangs, so each retry is refused. Usually the
      driver's pod cannot reach the storage (for Ceph, the monitors and OSDs), or the storage cluster is not healthy.
    zh: CSI 驱动对该卷的上一次操作卡住了，多因连不上存储后端或存储集群不健康。请检查连通性和健康状态后重启 CSI Pod。
    fix:
      - text: >-
          Read the driver's log before the first `DeadlineExceeded`, and check the storage's health (`ceph status`).
      - text: >-
          Test the storage's addresses from the provisioner's and the node plugin's pods: for Ceph, the monitors' ports
          3300 and 6789, and the OSDs. Once they answer, restart the driver's pod to release the lock.
    references:
      - https://github.com/ceph/ceph-csi/blob/devel/internal/util/idlocker.go
      - https://github.com/rook/rook/blob/master/Documentation/Troubleshooting/ceph-csi-common-issues.md
    examples:
      fires:
        - source: https://github.com/ceph/ceph-csi/blob/devel/internal/util/idlocker.go
          text: 'rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1 already exists'
      misses:
        - Successfully provisioned volume pvc-1

  - id: volume-rbd-still-watched
    title: Another node still has the RBD image mapped
    zh_title: 另一个节点仍映射着该 RBD 镜像
    category: storage
    match:
      - rbd image \S+ is still being used
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, volume-operation-still-running]
    cause: >-
      Ceph reports a watcher on the image: a pod on another node uses it, or a node that failed never unmapped it. A
      `ReadWriteOnce` image is not mapped twice.
    zh: RBD 镜像仍被其他节点映射。请找到 watcher，在该节点上卸载并 unmap。
    fix:
      - text: Find the watcher's address.
        zh: 找出 watcher 的地址。
        command: rbd status <pool>/<image>
        where: workstation
        risk: none
      - text: >-
          Stop the pod on that node, then unmount and `rbd unmap` the device, or reboot the node. Give a Deployment
          the `Recreate` strategy.
        zh: 停止该节点上的 Pod，然后卸载设备并执行 `rbd unmap`，或者重启该节点。Deployment 请使用 `Recreate` 策略。
        where: failing-node
        risk: outage
        warning: Two writers corrupt the data, so make sure that the old one has stopped.
        zh_warning: 两个写入方会损坏数据，请确保旧的已经停止。
        confirm: '`rbd status <pool>/<image>` no longer lists that watcher.'
        zh_confirm: '`rbd status <pool>/<image>` 不再列出该 watcher。'
    references:
      - https://github.com/ceph/ceph-csi/blob/devel/internal/rbd/rbd_attach.go
    examples:
      fires:
        - source: https://github.com/ceph/ceph-csi/blob/devel/internal/rbd/rbd_attach.go
          text: rbd image replicapool/csi-vol-1 is still being used
      misses:
        - rbd image replicapool/csi-vol-1 mapped

  - id: volume-access-mode-unsupported
    title: The storage does not support the claim's access mode
    category: storage
    match:
      - Volume capabilities (?:\S+ )?not supported|only AccessModes ?\[[^\]]*\] (?:are )?supported|multi node access modes are only supported on rbd|Only support ReadWriteOnce|NodePath only supports ReadWriteOnce
    explains: [pvc-pending, pvc-unbound, pvc-provisioner-silent, pod-pending]
    cause: >-
      The claim asks for `ReadWriteMany` or `ReadOnlyMany`, and this class provides disks that one node mounts at a
      time.
    zh: 该存储类只支持 ReadWriteOnce。请修改访问模式，或改用 NFS、EFS、CephFS 等共享存储。
    fix:
      - text: >-
          Create the claim again with `ReadWriteOnce`, or with the class of a shared file system such as NFS, EFS or
          CephFS.
    references:
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.10.0/pkg/driver/controller.go
      - https://github.com/rancher/local-path-provisioner/blob/master/provisioner.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.10.0/pkg/driver/controller.go
          text: Volume capabilities MULTI_NODE_MULTI_WRITER not supported. Only AccessModes[ReadWriteOnce] supported.
      misses:
        - 'Access Modes: RWO'

  - id: volume-driver-lacks-cloud-permission
    title: The CSI driver has no permission to manage the cloud's volumes
    category: auth
    match:
      - (?:failed to provision volume|could not (?:create|attach) volume).*(?:UnauthorizedOperation|AccessDenied|NoCredentialProviders|WebIdentityErr|no EC2 IMDS role found)
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, pvc-pending, pvc-unbound, pvc-provisioner-silent, pod-pending]
    cause: >-
      The driver's controller has no AWS credentials, or its IAM role lacks the policy or does not trust the driver's
      ServiceAccount.
    zh: CSI 控制器没有 AWS 凭据或 IAM 权限。请为其 ServiceAccount 绑定带相应策略的角色。
    fix:
      - text: >-
          Give the controller's ServiceAccount (`ebs-csi-controller-sa` for EBS) an IAM role with the driver's managed
          policy, through IRSA or Pod Identity, and restart the controller.
      - text: >-
          For `WebIdentityErr`, check the cluster's OIDC provider and the role's trust policy. An encrypted volume
          also needs access to its KMS key.
    references:
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/master/docs/install.md
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/master/pkg/cloud/cloud.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/master/pkg/cloud/cloud.go
          text: 'could not create volume in EC2: UnauthorizedOperation'
      misses:
        - Successfully provisioned volume pvc-1

  - id: volume-rbd-features-unsupported
    title: The node's kernel lacks features of the RBD image
    category: storage
    match:
      - RBD image feature set mismatch
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, volume-mount-refused]
    cause: >-
      The kernel's RBD client maps the image, and an old kernel does not know features such as `object-map`,
      `fast-diff` and `deep-flatten`.
    zh: 节点内核不支持该 RBD 镜像的特性。请关闭这些特性或升级内核。
    fix:
      - text: >-
          Run the `rbd feature disable` command that the message gives, and set `imageFeatures: layering` in the
          StorageClass for new volumes. Or upgrade the kernel.
    references:
      - https://github.com/ceph/ceph/commit/eec00159e028a29524ed1f3d88636eb64785fafa
    examples:
      fires:
        - source: https://github.com/ceph/ceph/commit/eec00159e028a29524ed1f3d88636eb64785fafa
          text: RBD image feature set mismatch. You can disable features unsupported by the kernel with "rbd feature disable foo/y object-map fast-diff deep-flatten".
      misses:
        - 'imageFeatures: layering'

  - id: volume-efs-unreachable
    title: The node cannot reach the EFS mount target
    category: network
    match:
      - all:
          - 'MountVolume\.SetUp failed.*DeadlineExceeded|mount\.nfs4?: (?:Connection timed out|mount system call failed)|Failed to resolve "?fs-\w+\.efs'
          - any:
              - '\befs\b'
              - says: '\befs\b'
              - {fact: {project: efs}}
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, volume-mount-refused, volume-nfs-server-refuses, server-too-slow]
    cause: >-
      The mount hangs when the mount target's security group does not admit NFS from the nodes, or the file system has
      no mount target in the node's VPC and zone.
    zh: 节点连不上 EFS 挂载目标。请在安全组放行 2049 端口，并确认节点所在可用区有挂载目标。
    fix:
      - text: >-
          Allow TCP 2049 from the nodes in the mount targets' security group, and check that each zone of the
          cluster's VPC has a mount target.
    ask: [describe]
    references:
      - https://github.com/kubernetes-sigs/aws-efs-csi-driver/issues/262
      - https://github.com/kubernetes-sigs/aws-efs-csi-driver/issues/629
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/aws-efs-csi-driver/issues/262
          text: 'MountVolume.SetUp failed for volume "efs-pv" : rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      misses:
        - 'MountVolume.SetUp failed for volume "data" : rpc error: code = DeadlineExceeded desc = context deadline exceeded'

  - id: volume-ceph-module-missing
    title: The node cannot load Ceph's kernel module
    category: host
    match:
      - 'while running modprobe args: \[(?P<module>ceph|rbd)\]'
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, kernel-module-not-found]
    cause: >-
      The CSI plugin mounts through the kernel's {{module}} module. The node's kernel lacks it, or the plugin's
      container cannot load it from the host.
    zh: 节点内核缺少 ceph/rbd 模块，或插件容器无法加载。请在节点上 modprobe。
    fix:
      - text: >-
          Load it on the node, and at each boot. If it is not found, install the kernel's extra modules or use another
          node image.
        command: sudo modprobe {{module}}
    references:
      - https://github.com/rook/rook/issues/8575
    examples:
      fires:
        - source: https://github.com/rook/rook/issues/8575
          text: 'GRPC error: rpc error: code = Internal desc = an error (exit status 1) occurred while running modprobe args: [ceph]'
      misses:
        - 'command succeeded: modprobe [ceph]'

  - id: volume-cephfs-no-session
    title: The node gets no session with CephFS
    category: storage
    match:
      - 'no mds server is up or the cluster is laggy'
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, volume-mount-refused, volume-operation-still-running]
    cause: >-
      The kernel client says this whenever it cannot complete a mount. Either no MDS is active, the node cannot reach
      the monitors or the MDS, or its key is refused (`authentication failed: -13`).
    zh: 内核客户端连不上 CephFS：没有活动的 MDS、网络不通或密钥被拒。请查看 ceph status 和 dmesg。
    fix:
      - text: Check for an active MDS with `ceph status`, and read the `libceph` lines of the node's `dmesg`.
      - text: >-
          For socket errors, open the way from the node itself to the monitors and the MDS. For `-13`, correct the
          user and key in the volume's Secret.
    references:
      - https://github.com/rook/rook/issues/15544
      - https://github.com/rook/rook/issues/4685
    examples:
      fires:
        - source: https://github.com/rook/rook/issues/15544
          text: '[6641769.227465] ceph: No mds server is up or the cluster is laggy'
      misses:
        - 'mds: 1/1 daemons up'

  - id: volume-csi-socket-silent
    kind: symptom
    title: A CSI sidecar cannot reach its driver
    zh_title: CSI sidecar 无法连接它的驱动
    category: storage
    match:
      - 'Still connecting to unix://\S*csi\S*\.sock'
    cause: >-
      The sidecar waits for the socket of the driver container in the same pod. That container has failed or is still
      starting, and its log says why.
    zh: CSI sidecar 连不上同一 Pod 中驱动容器的 socket。请查看驱动容器的日志。
    fix:
      - text: Read the log of the driver's own container, and compare its endpoint with the sidecar's `--csi-address`.
        zh: 查看驱动自身容器的日志，并将它的 endpoint 与 sidecar 的 `--csi-address` 对比。
        command: kubectl logs <pod> -n {{namespace}} --all-containers --prefix
        where: cluster
        risk: none
    ask: [describe, logs]
    references:
      - https://github.com/democratic-csi/democratic-csi/issues/343
    examples:
      fires:
        - source: https://github.com/democratic-csi/democratic-csi/issues/343
          text: 'Still connecting to unix:///csi-data/csi.sock'
      misses:
        - 'Connecting to unix:///csi/csi.sock'
