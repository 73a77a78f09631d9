patterns:
  - id: pvc-helper-pod-times-out
    title: The provisioner's helper pod does not finish
    category: storage
    fallback: true
    match:
      - 'create process timeout after \d+ seconds'
    explains: [pvc-pending, pvc-unbound, pvc-provisioner-silent, pod-pending, pod-container-creating]
    cause: >-
      local-path and OpenEBS hostpath make the directory through a short-lived helper pod on the chosen node. That pod
      cannot pull its image, cannot start there, or may not write to the path.
    zh: provisioner 的 helper Pod 没有完成：镜像拉取失败、无法启动或目录不可写。请查看该 Pod 的事件。
    fix:
      - text: While the claim is retried, find the helper pod, and read its events and log.
        command: kubectl get pods -A | grep pvc-
      - text: Make its image available to the node, or point the provisioner at a writable path.
    references:
      - https://github.com/rancher/local-path-provisioner/issues/192
      - https://github.com/openebs/openebs/issues/4259
    examples:
      fires:
        - source: https://github.com/rancher/local-path-provisioner/issues/192
          text: 'failed to provision volume with StorageClass "local-path": failed to create volume pvc-b3ce46c6: create process timeout after 120 seconds'
      misses:
        - 'create the helper pod helper-pod-create-pvc-1 into kube-system'

  - id: pvc-pod-bypasses-scheduler
    title: A pod with nodeName never triggers its volume
    category: storage
    match:
      - all:
          - any:
              - 'WaitForFirstConsumer|waiting for first consumer'
              - says: 'WaitForFirstConsumer|waiting for first consumer'
          - says: '\bnodeName\b'
          - says: 'pending|hangs?|stuck|(?:not|n.t|fails? to) (?:be )?(?:bind|bound|provision)'
    explains: [pvc-pending, pvc-unbound, pvc-provisioner-silent, pod-pending, volume-mount-failing, pod-container-creating, wait-timed-out]
    cause: >-
      With `WaitForFirstConsumer`, the scheduler tells the provisioner which node to use. A pod that sets `nodeName`
      skips the scheduler, so its claim stays Pending.
    zh: 设置 nodeName 会绕过调度器，WaitForFirstConsumer 的 PVC 因此一直 Pending。请改用 nodeSelector。
    fix:
      - text: Replace `nodeName` with a `nodeSelector` on `kubernetes.io/hostname`.
    ask: [describe-pvc, describe]
    references:
      - https://github.com/openebs/openebs/issues/2915
      - https://github.com/rancher/local-path-provisioner/issues/383
    examples:
      fires:
        - text: 'With WaitForFirstConsumer, the PVC is stuck in Pending if the pod uses nodeName.'
      misses:
        - 'With WaitForFirstConsumer, the PVC is Pending.'

  - id: volume-token-request-not-served
    title: The API server does not issue projected tokens
    category: config
    match:
      - 'failed to fetch token: the (?:API server does not have TokenRequest endpoints enabled|server could not find the requested resource)'
    explains: [volume-mount-failing, pod-container-creating, wait-timed-out, pod-secret-or-configmap-missing]
    cause: >-
      The pod mounts a projected ServiceAccount token, as Istio does. Before Kubernetes 1.20, kube-apiserver issues
      these only when it is given an issuer and a signing key.
    zh: API server 未启用 TokenRequest。请设置 service-account-issuer 和签名密钥，或升级集群。
    fix:
      - text: >-
          Give kube-apiserver `--service-account-issuer` and `--service-account-signing-key-file`, or upgrade the
          cluster.
    references:
      - https://github.com/kubeflow/community-distribution/issues/2074
      - https://github.com/kubernetes/kubernetes/issues/87147
    examples:
      fires:
        - source: https://github.com/kubeflow/community-distribution/issues/2074
          text: 'MountVolume.SetUp failed for volume "istio-token" : failed to fetch token: the API server does not have TokenRequest endpoints enabled'
      misses:
        - 'MountVolume.SetUp succeeded for volume "istio-token"'

  - id: snapshot-class-missing
    title: No default VolumeSnapshotClass fits the volume
    category: storage
    match:
      - 'cannot find default snapshot class'
    explains: [snapshot-not-ready]
    cause: The VolumeSnapshot names no class, and none is marked as the default for the volume's CSI driver.
    zh: 没有默认的 VolumeSnapshotClass。请创建并在快照中指定。
    fix:
      - text: Create a VolumeSnapshotClass for that driver, and name it in `volumeSnapshotClassName`.
    references:
      - https://github.com/allenporter/k8s-gitops/pull/1552
    examples:
      fires:
        - source: https://github.com/allenporter/k8s-gitops/pull/1552
          text: 'Warning  SetDefaultSnapshotClassFailed  8m26s  snapshot-controller  Failed to set default snapshot class with error cannot find default snapshot class'
      misses:
        - 'volumeSnapshotClassName: csi-snapclass'

  - id: snapshot-not-ready
    kind: symptom
    title: A VolumeSnapshot does not become ready
    zh_title: VolumeSnapshot 没有就绪
    category: storage
    match:
      - {signal: row, where: {readytouse: ^false$}}
      - says: 'snapshot.{0,30}ready ?to ?use.{0,25}false|snapshot.{0,15}(?:never|not|n.t) .{0,12}ready'
    needs:
      - any:
          - 'volume ?snapshot|readytouse'
          - says: 'volume ?snapshot|readytouse'
    cause: >-
      The snapshot controller makes a VolumeSnapshotContent, and the driver's `csi-snapshotter` container takes the
      snapshot. Whichever step is missing shows which of them is at fault.
    zh: 快照未就绪。请查看 VolumeSnapshotContent 的事件和 csi-snapshotter 日志。
    ask: [describe-snapshot, logs]
    references:
      - https://github.com/kubernetes-csi/external-snapshotter/issues/377
    examples:
      fires:
        - text: 'My VolumeSnapshot keeps READYTOUSE as false.'
      misses:
        - 'The etcd snapshot is not ready.'
