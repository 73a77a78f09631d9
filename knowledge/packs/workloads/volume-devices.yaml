patterns:
  - id: volume-held-by-multipath
    title: Something else on the node holds the volume's device
    zh_title: 节点上有别的程序占用了卷的设备
    category: storage
    match:
      - '/dev/\S+ (?:is )?(?:already mounted or (?:mount point|\S+) busy|apparently in use by the system)'
    explains:
      - volume-mount-failing
      - pod-container-creating
      - volume-mount-refused
      - wait-timed-out
    cause: >-
      The block device is open elsewhere on the node. With Longhorn and other iSCSI volumes that is usually `multipathd`,
      which claims each new `sd` device. Otherwise an earlier mount was left behind.
    zh: 块设备被占用，Longhorn/iSCSI 场景多为 multipathd。请将其加入 multipath 黑名单。
    fix:
      - text: See what sits on the device.
        zh: 查看设备被什么占用。
        command: lsblk; sudo multipath -ll
        where: failing-node
        risk: none
      - text: >-
          Add the devices to `blacklist` in `/etc/multipath.conf` and restart `multipathd`, or disable it if unused.
        zh: 把这些设备加入 `/etc/multipath.conf` 的 `blacklist` 并重启 `multipathd`；如果没有用到它，也可以禁用。
        where: failing-node
        risk: change
        warning: Do not exclude disks that rely on multipath.
        zh_warning: 不要排除依赖 multipath 的磁盘。
        confirm: '`sudo multipath -ll` no longer lists the device.'
        zh_confirm: '`sudo multipath -ll` 不再列出该设备。'
    references:
      - https://longhorn.io/kb/troubleshooting-volume-with-multipath/
      - https://github.com/longhorn/longhorn/issues/3583
      - https://github.com/longhorn/longhorn/issues/1819
    examples:
      fires:
        - source: https://github.com/longhorn/longhorn/issues/1819
          text: >-
            Output: mount: /var/lib/kubelet/plugins/kubernetes.io/csi/pv/pvc-8ffdf006/globalmount: /dev/longhorn/pvc-8ffdf006
            already mounted or mount point busy.
      misses:
        - AttachVolume.Attach succeeded for volume "pvc-8ffdf006"

  - id: volume-file-system-unreadable
    title: The node cannot mount the file system on the volume
    zh_title: 节点无法挂载卷上的文件系统
    category: storage
    match:
      - wrong fs type, bad option, bad superblock on /dev/|can't read superblock on /dev/|UNEXPECTED INCONSISTENCY; RUN fsck|'fsck' found errors on device
    explains:
      - volume-mount-failing
      - pod-container-creating
      - volume-mount-refused
      - wait-timed-out
    cause: >-
      The device is attached, but its file system is not the `fsType` asked for, does not accept one of the `mountOptions`,
      or is damaged. An XFS clone also fails beside its original unless mounted with `nouuid`.
    zh: 设备已挂接但文件系统类型或挂载选项不符，或已损坏。请查看 dmesg，必要时先做快照再修复。
    fix:
      - text: >-
          Read the kernel's reason on the node, and compare the type with the volume's `fsType` and `mountOptions`.
        zh: 在节点上查看内核给出的原因，并将类型与卷的 `fsType` 和 `mountOptions` 对比。
        command: sudo dmesg -T | tail -30; lsblk -f
        where: failing-node
        risk: none
      - text: If it is damaged, stop the pod and run `fsck` or `xfs_repair` on the device.
        zh: 如果文件系统已损坏，请停止 Pod，并对设备执行 `fsck` 或 `xfs_repair`。
        where: failing-node
        risk: loss
        warning: Take a snapshot first, as a repair can discard data.
        zh_warning: 请先做快照，因为修复可能会丢弃数据。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2808
      - https://github.com/kubernetes/kubernetes/issues/101444
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/101444
          text: >-
            mount: /var/lib/kubelet/plugins/kubernetes.io/aws-ebs/mounts/vol-087b: wrong fs type, bad option,
            bad superblock on /dev/nvme1n1, missing codepage or helper program, or other error.
      misses:
        - 'mount: wrong fs type, bad option, bad superblock on 10.0.0.5:/export,'

  - id: volume-mount-refused
    title: The node's mount command fails
    category: storage
    fallback: true
    match:
      - '\bOutput: (?:Running scope as unit:? \S+ )?(?P<reason>\S*mount\S*:? [^*]{8,200})'
      - '^(?P<reason>mount(?:\.\w+:| error) ?.{8,200})'
      - '(?P<reason>mount error\(\d+\): .{8,40})'
    needs:
      - 'MountVolume|FailedMount|Mounting (?:command|arguments)'
    unless:
      - pattern: volume-mount-helper-missing
      - pattern: volume-nfs-server-refuses
    explains:
      - volume-mount-failing
      - pod-container-creating
    cause: >-
      The kubelet ran `mount` on the node, and it answered {{reason}}. The node's storage client or the server does
      not accept the source, the credentials or one of the mount options, or the server is unreachable.
    zh: 节点上的 mount 命令失败。请在该节点用相同参数手动挂载，检查来源、挂载选项及客户端版本。
    fix:
      - text: Run the command under `Mounting arguments` by hand on that node, and read `dmesg`.
      - text: >-
          Correct the source or `mountOptions` in the volume or its StorageClass. If an option is refused, upgrade
          the storage client on the node.
      - text: >-
          For SMB (CIFS), check the share's name and the Secret's user and password, that the node reaches the server,
          and the `vers=` option.
        when:
          - 'cifs|\bsmb'
    references:
      - https://github.com/kubernetes/kubernetes/issues/51933
      - https://github.com/kubernetes-csi/csi-driver-smb/blob/master/docs/csi-debug.md
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/51933
          text: |-
            MountVolume.SetUp failed for volume "pvc-89998771" : glusterfs: mount failed: mount failed: exit status 1
            Output: /usr/bin/fusermount-glusterfs: mount failed: Invalid argument
      misses:
        - 'MountVolume.SetUp failed for volume "data" : mount failed: exit status 32'

  - id: volume-mounted-inside-read-only-volume
    title: A volume is mounted inside a read-only one
    category: config
    confidence: certain
    match:
      - 'mkdir(?:at)? \S*/run/secrets/kubernetes\.io\S*: read-only file system'
      - 'mounting .*to rootfs.*mkdir(?:at)? \S*/run/secrets: read-only file system'
    explains:
      - container-read-only-path
      - container-config-error
      - oci-runtime-refuses-container
      - pod-crash-loop
    cause: >-
      A Secret or ConfigMap is mounted read-only at `/run/secrets`, or a hostPath at `/var/run`, so the mount point for the service account
      token, `/var/run/secrets/kubernetes.io`, cannot be made inside it.
    zh: /run/secrets 被只读卷占用，无法在其中挂载 service account token。请改用其他 mountPath。
    fix:
      - text: >-
          Use another `mountPath`, such as `/run/secrets/app`, or set `automountServiceAccountToken: false` if
          the pod does not call the API.
    references:
      - https://github.com/kubernetes/kubernetes/issues/65835
      - https://github.com/kubernetes/kubernetes/issues/72261
      - https://github.com/openfaas/faas-netes/issues/188
    examples:
      fires:
        - source: https://github.com/openfaas/faas-netes/issues/188
          text: 'caused "mkdir /var/lib/docker/overlay2/ff8d2b9d/merged/run/secrets/kubernetes.io: read-only file system"'
      misses:
        - 'remove /var/run/secrets/kubernetes.io/serviceaccount/..data: read-only file system'
