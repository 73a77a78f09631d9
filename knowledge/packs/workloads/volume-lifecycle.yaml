patterns:
  - id: volume-object-not-registered
    title: The kubelet warns about a volume of a pod that it is not running
    category: bug
    fallback: true
    match:
      - 'object "[^"]*"/"(?P<name>[^"]+)" not registered'
    unless:
      - 'CrashLoopBackOff|Back-off |NetworkNotReady|network is not ready|NodeNotReady|ImagePull|probe failed'
      - {fact: {component: ^kubelet$}}
    explains: [volume-mount-failing]
    cause: >-
      Nothing needs registering, and {{name}} is not missing: the kubelet no longer tracks the pod, and still tried to
      refresh its volume. Kubelets of 1.22 and 1.23 often do so just after a Job's pod has ended, which is harmless.
      If the pod failed or never started, that has another reason.
    zh: 该警告表示 kubelet 已不再跟踪这个 Pod，并非缺少证书；1.22/1.23 上 Job 结束后常见，通常无害。Pod 失败请另查日志。
    fix:
      - text: >-
          See whether the pod completed. If it failed, read its log; if it never started, check that its node is
          Ready.
        command: '{{kubectl_host}} get pods -n {{namespace}} -o wide'
      - text: To be rid of the warning, upgrade the nodes to a current patch release.
    references:
      - https://github.com/kubernetes/kubernetes/issues/111938
      - https://github.com/kubernetes/kubernetes/issues/105204
      - https://github.com/Netcracker/KubeMarine/pull/225
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/111938
          text: 'MountVolume.SetUp failed for volume "kube-api-access-2qx96" : object "app"/"kube-root-ca.crt" not registered'
      misses:
        - 'ConfigMapName: kube-root-ca.crt'

  - id: volume-io-errors
    title: The volume's device failed under its file system
    zh_title: 卷的底层设备出现了故障
    category: storage
    match:
      - 'EXT4-fs \(\w+\): Remounting filesystem read-only|EXT4-fs error \(device \w+\).*aborted journal|\bDetachedUnexpect(?:ed)?ly\b|Engine of volume .{0,50}dead unexpectedly'
      - all:
          - '(?:open|creat|writ|read|access|stat|sync)\w*\b.{0,120}: (?:input/output|I/O) error'
          - '\bPVCs?\b|persistent ?volume|longhorn|iscsi|\brbd\b|openebs'
      - says: '\b(?:pvcs?|pvs?|volumes?|file ?systems?)\b.{0,30}\b(?:go(?:es|ing)?|went|gone|becomes?|became|turns?|turned|switch\w*|remounted)\b.{0,15}read.?only|(?:存储卷|pvc|文件系统).{0,10}变(?:成|为)?只读'
    unless:
      - 'mount error\(5\)'
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, pod-crash-loop, container-read-only-path]
    cause: >-
      The device behind the volume returned I/O errors, and the file system stays broken or read-only until it is
      mounted again. For network storage (Longhorn, iSCSI, RBD) the connection was lost, through a network outage, a
      restart of the storage's pods, or an overloaded node. Otherwise the disk is failing.
    zh: 卷的底层设备出现 I/O 错误（网络中断、存储组件重启或磁盘故障），文件系统变为只读。请恢复存储后重建 Pod 以重新挂载。
    fix:
      - text: On the pod's node, find when the errors began, and compare with the storage's own events.
        zh: 在 Pod 所在的节点上找出错误开始的时间，并与存储自身的事件对比。
        command: sudo dmesg -T | grep -iE 'I/O error|EXT4-fs|XFS'
        where: failing-node
        risk: none
      - text: >-
          Once the storage is healthy, scale the workload to zero and back, so that the volume is mounted afresh.
          Restarting the container is not enough.
        zh: 存储恢复正常后，把工作负载缩容到 0 再扩回来，让卷重新挂载。只重启容器是不够的。
        where: cluster
        risk: outage
        warning: The workload is down meanwhile.
        zh_warning: 期间工作负载不可用。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: If the errors stay, check the file system while it is unmounted.
        zh: 如果错误仍在，请在卸载状态下检查文件系统。
        where: failing-node
        risk: loss
        warning: Take a snapshot before any repair.
        zh_warning: 任何修复之前都请先做快照。
        confirm: '`sudo dmesg -T` shows no new error after the next mount.'
        zh_confirm: 再次挂载后 `sudo dmesg -T` 中没有新的错误。
    ask: [describe-pvc, describe]
    references:
      - https://github.com/longhorn/website/blob/master/content/kb/troubleshooting-volume-readonly-or-io-error.md
      - https://github.com/longhorn/longhorn/issues/6651
      - https://github.com/longhorn/longhorn/issues/3325
    examples:
      fires:
        - source: https://github.com/longhorn/website/blob/master/content/kb/troubleshooting-volume-readonly-or-io-error.md
          text: '[1587404.355087] EXT4-fs (sdc): Remounting filesystem read-only'
        - text: 'After a node reboot, many of our PVCs go to "read-only file system".'
      misses:
        - 'The volume is mounted read-only.'

  - id: volume-released-not-rebound
    title: A Released PersistentVolume does not bind again
    zh_title: Released 状态的 PersistentVolume 不会再次绑定
    category: storage
    match:
      - 'volume "[^"]+" already bound to a different claim'
      - all:
          - any:
              - {signal: row, where: {status: ^Released$}}
              - says: '\b(?:pvs?|persistent ?volumes?|volumes?)\b.{0,50}["`'']released|\b(?:pvs?|persistent ?volumes?)\b.{0,30}\b(?:is|as|in|stays?|remains?) released|released["`'']? (?:state|status|phase)'
          - any:
              - pattern: pvc-pending
              - pattern: pvc-unbound
              - says: '(?:not|n.t|unable to|refuses? to|never|prevents?).{0,25}(?:bind|bound|re-?use|re-?attach|available)|new (?:pvc|claim).{0,40}(?:fail|pending)'
    explains: [pvc-pending, pvc-unbound, pvc-provisioner-silent, pod-pending]
    cause: >-
      A PersistentVolume belongs to one claim, by its UID in `spec.claimRef`. With the `Retain` policy it stays
      `Released` after that claim is deleted, so that no new claim sees its data, even one of the same name.
    zh: Retain 策略的 PV 在 PVC 删除后保持 Released，claimRef 仍指向旧 PVC。清除 claimRef 后才能重新绑定。
    fix:
      - text: If the PV is `Released`, clear the old reference. Name the PV in the new claim's `volumeName`.
        zh: 如果 PV 是 `Released`，请清除旧的引用。在新 PVC 的 `volumeName` 中指定该 PV。
        command: kubectl patch pv <name> -p '{"spec":{"claimRef":null}}'
        where: cluster
        risk: change
        warning: The next claim that binds gets the old data.
        zh_warning: 下一个绑定的 PVC 会得到旧的数据。
        confirm: '`kubectl get pv` shows it as `Available` or `Bound`.'
        zh_confirm: '`kubectl get pv` 显示它为 `Available` 或 `Bound`。'
      - text: If it is `Bound` to a claim that is in use, create a second PV.
        zh: 如果它已 `Bound` 到仍在使用的 PVC，请再创建一个 PV。
        where: cluster
        risk: change
    ask: [describe-pvc, describe]
    references:
      - https://github.com/kubernetes/kubernetes/issues/20753
      - https://github.com/kubernetes/kubernetes/issues/91847
      - https://github.com/kubernetes-csi/csi-driver-nfs/issues/257
    examples:
      fires:
        - text: 'The persistent volume status is shown as "released", and the new claim is unable to bind to it.'
      misses:
        - 'The fix for the PV was released, and it does not help.'

  - id: volume-unmount-busy
    title: The kubelet cannot unmount a volume that something still holds
    zh_title: 卷仍被占用，kubelet 无法卸载
    category: storage
    match:
      - 'UnmountVolume\.\w+ failed.*(?:device or resource busy|target is busy)|device mount path "[^"]+" is still mounted by other references'
    explains: [object-stuck-terminating, volume-mount-failing, kubelet-orphaned-pod-volumes]
    cause: >-
      A pod stays Terminating until its volumes are unmounted. A process on the node has this one open, or the mount
      has leaked into another mount namespace, often that of a monitoring, logging or security agent that mounts the
      host's root or `/var/lib`.
    zh: 卷仍被节点上的进程或其他容器（如挂载了宿主机目录的监控组件）占用，Pod 因此卡在 Terminating。请找到并重启占用者。
    fix:
      - text: On the node, find the processes that still see the mount.
        zh: 在节点上找出仍能看到该挂载的进程。
        command: sudo grep -l <pod-uid> /proc/*/mountinfo
        where: failing-node
        risk: none
      - text: >-
          Restart that process or pod. Give such an agent's host mounts `mountPropagation: HostToContainer`, so that
          unmounts reach it. Failing that, drain and reboot the node.
        zh: '重启那个进程或 Pod。给这类 agent 的主机挂载设置 `mountPropagation: HostToContainer`，使卸载能传递给它。如果不行，请 drain 并重启节点。'
        where: failing-node
        risk: outage
        warning: The pods of that node are stopped, and need room on other nodes.
        zh_warning: 该节点上的 Pod 会被停止，其他节点需要有足够的空间接收它们。
        confirm: The deleted pod leaves Terminating.
        zh_confirm: 被删除的 Pod 不再处于 Terminating。
    references:
      - https://github.com/kubernetes/kubernetes/issues/65110
      - https://github.com/huzhengchuan/dailywork/issues/3
      - https://github.com/kubernetes/kubernetes/issues/113426
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/65110
          text: 'UnmountVolume.TearDown failed for volume "default-token-xxxxx" (UniqueName: "kubernetes.io/secret/xxxx-default-token-xxxx") pod "xxxx" (UID: "xxxx") : remove /var/lib/kubelet/pods/xxxx/volumes/kubernetes.io~secret/default-token-xxxx: device or resource busy'
      misses:
        - 'UnmountVolume.TearDown succeeded for volume "data"'
