patterns:
  - id: pvc-no-storage-class
    title: The claim has no StorageClass, and no volume matches it
    zh_title: PVC 没有 StorageClass，也没有匹配的卷
    category: storage
    confidence: certain
    match:
      - 'no persistent volumes available for this claim and no storage class is set'
      - 'Default StorageClass was not found ?!'
      - says: 'Default StorageClass was not found'
    explains: [pvc-unbound, pod-pending]
    cause: >-
      The PersistentVolumeClaim names no StorageClass and the cluster has no default one, so nothing provisions a
      volume. Clusters made with kubeadm have no provisioner.
    zh: PVC 没有指定 StorageClass，集群也没有默认的，因此无法分配 PV。请安装存储供应器并设为默认，或手动创建 PV。
    fix:
      - text: >-
          Install a provisioner, such as local-path-provisioner or your platform's CSI driver, and make its class the
          default, or name it in `storageClassName`.
        zh: 安装 provisioner（如 local-path-provisioner 或所用平台的 CSI 驱动），并把它的 StorageClass 设为默认，或在 `storageClassName` 中指定。
        command: '{{kubectl_host}} annotate storageclass <name> storageclass.kubernetes.io/is-default-class=true'
        risk: change
        confirm: '`kubectl get storageclass` marks one as `(default)`.'
        zh_confirm: '`kubectl get storageclass` 中有一个标记为 `(default)`。'
      - text: Or create a PersistentVolume with enough capacity and the same access modes.
        zh: 或者创建一个容量足够、访问模式相同的 PersistentVolume。
        where: cluster
        risk: change
        confirm: '`kubectl get pv` shows it as `Bound`.'
        zh_confirm: '`kubectl get pv` 显示它为 `Bound`。'
    verify:
      text: The claim should be Bound.
      zh: PVC 应当是 Bound。
      command: '{{kubectl_host}} get pvc -n {{namespace}}'
      risk: none
    ask: [describe-pvc]
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
      - https://github.com/kubernetes/website/issues/26943
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/26943
          text: no persistent volumes available for this claim and no storage class is set
        - source: https://github.com/karmab/kcli/issues/581
          text: '"msg": "Default StorageClass was not found !"'
      misses:
        - 'Successfully provisioned volume pvc-1'

  - id: pvc-storage-class-not-found
    title: The claim names a StorageClass that does not exist
    zh_title: PVC 指定的 StorageClass 不存在
    category: storage
    confidence: likely
    match:
      - 'storageclass(?:\.storage\.k8s\.io)? "(?P<class>[^"]+)" not found'
    explains: [pvc-unbound, pod-pending]
    cause: >-
      The cluster has no StorageClass {{class}}, so no volume is provisioned and the PersistentVolumeClaim stays
      Pending.
    zh: PVC 指定的 StorageClass {{class}} 不存在。请改用已有的，或创建它。
    fix:
      - text: List the classes.
        zh: 列出 StorageClass。
        command: '{{kubectl_host}} get storageclass'
        risk: none
        outcomes:
          - when: ['^(?P<existing>[a-z0-9][\w.-]*) \(default\) ']
            means: The cluster's default class is {{existing}}. Set the claim's `storageClassName` to {{existing}}, or leave the field out.
            zh: 集群默认的 StorageClass 是 {{existing}}。请把 PVC 的 `storageClassName` 设为 {{existing}}，或者不填该字段。
          - when: [{signal: row, where: {name: '^(?P<existing>.+)$', provisioner: '.'}}]
            means: The cluster has the class {{existing}}, so you can set the claim's `storageClassName` to {{existing}}.
            zh: 集群中有 StorageClass {{existing}}，可以把 PVC 的 `storageClassName` 设为 {{existing}}。
          - result: empty
            means: The cluster has no StorageClass at all, so it needs a provisioner or a volume made by hand.
            zh: 集群里没有任何 StorageClass，需要安装 provisioner 或手动创建卷。
            cause: pvc-no-storage-class
      - text: >-
          Create that class with its provisioner, or set `storageClassName` to an existing one. The field is
          immutable, so the Pending claim must be created again.
        zh: 创建该 StorageClass 及其 provisioner，或者把 `storageClassName` 改为已有的。该字段不可修改，所以需要重建处于 Pending 的 PVC。
        where: cluster
        risk: change
        confirm: '`kubectl get pvc -n {{namespace}}` shows it as `Bound` once a pod uses it.'
        zh_confirm: 有 Pod 使用后，`kubectl get pvc -n {{namespace}}` 显示它为 `Bound`。
    verify:
      text: The claim should be Bound.
      zh: PVC 应当是 Bound。
      command: '{{kubectl_host}} get pvc -n {{namespace}}'
      risk: none
    ask: [describe-pvc]
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: Warning ProvisioningFailed 5s persistentvolume-controller storageclass.storage.k8s.io "fast" not found
      misses:
        - 'storageclass.storage.k8s.io/fast created'

  - id: pvc-provisioner-silent
    title: The StorageClass's provisioner does not act on the claim
    zh_title: StorageClass 的 provisioner 没有处理该 PVC
    category: storage
    confidence: likely
    fallback: true
    match:
      - 'waiting for a volume to be created,? either by (?:the )?external provisioner ["''](?P<provisioner>[^"'']+)'
    unless:
      - 'Successfully provisioned volume|failed to provision volume'
    explains: [pvc-unbound, pod-pending]
    cause: >-
      The PersistentVolumeClaim waits for {{provisioner}}, and that provisioner or CSI driver is not installed, not
      running, or failing. On EKS, the EBS CSI driver is an add-on that needs IAM permissions.
    zh: PVC 在等待供应器 {{provisioner}}，但它没有安装或运行异常。请检查对应 CSI 驱动的 Pod 和日志。
    fix:
      - text: Check that it runs, and read its log.
        zh: 确认它在运行，并查看它的日志。
        command: '{{kubectl_host}} get pods -A | grep -E ''csi|provisioner'''
        risk: none
        outcomes:
          - result: empty
            means: No provisioner or CSI driver is running.
            zh: 没有任何 provisioner 或 CSI 驱动在运行。
          - when: [{signal: pod, where: {pod: 'csi|provisioner', healthy: 'false'}}]
            means: '{{pod}} is not ready.'
            zh: '{{pod}} 没有就绪。'
            ask: [logs]
      - text: >-
          Install the driver if it is absent. The StorageClass's `provisioner` must be exactly the name that it
          registers.
        zh: 如果没有安装驱动，请安装。StorageClass 的 `provisioner` 必须与它注册的名称完全一致。
        where: cluster
        risk: change
        confirm: '`kubectl get pvc -n {{namespace}}` shows the claim as `Bound`.'
        zh_confirm: '`kubectl get pvc -n {{namespace}}` 显示 PVC 为 `Bound`。'
    ask: [describe-pvc]
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
      - https://github.com/kubernetes/kubernetes/issues/119913
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/119913
          text: waiting for a volume to be created, either by external provisioner "cluster.local/nfs-client-provisioner" or manually created by system administrator
      misses:
        - 'waiting for first consumer to be created before binding'

  - id: pvc-provisioner-needs-selflink
    title: The provisioner is too old for Kubernetes 1.20 and later
    category: version
    confidence: certain
    match:
      - 'selfLink was empty, can.t make reference'
    explains: [pvc-unbound, pvc-provisioner-silent, pod-pending]
    cause: >-
      Kubernetes stopped filling `metadata.selfLink` in 1.20, and old provisioners such as nfs-client-provisioner rely
      on it.
    zh: Kubernetes 1.20 起移除了 `selfLink`，旧的供应器依赖它。请升级到 nfs-subdir-external-provisioner v4 或更新版本。
    fix:
      - text: >-
          Upgrade the provisioner: for NFS, to nfs-subdir-external-provisioner v4 or later. The feature gate
          `RemoveSelfLink=false` is no way out, since it stops the API server from 1.24 on.
    references:
      - https://github.com/kubernetes/kubernetes/issues/118582
      - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/25
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/25
          text: 'unexpected error getting claim reference: selfLink was empty, can''t make reference'
      misses:
        - 'selfLink: /api/v1/namespaces/default'

  - id: pvc-unbound
    title: The pod's PersistentVolumeClaim is not bound to a volume
    zh_title: Pod 的 PersistentVolumeClaim 没有绑定到卷
    category: storage
    confidence: likely
    fallback: true
    match:
      - 'pod has unbound (?:immediate )?PersistentVolumeClaims|didn.t find available persistent volumes to bind|PersistentVolumeClaim is not bound|Cannot bind to requested volume|no volume plugin matched name: kubernetes\.io/no-provisioner'
    explains: [pod-pending, pvc-pending, scheduling-untolerated-taint]
    cause: >-
      The pod cannot be scheduled until its PVC has a PersistentVolume. Usually the cluster has no default
      StorageClass or working provisioner, or no existing PV matches the claim's class, size and access modes.
    zh: Pod 的 PVC 没有绑定到 PV，通常是缺少默认 StorageClass 或供应器，或现有 PV 不匹配。
    fix:
      - text: Read the claim's events, and list the classes and volumes.
        zh: 查看 PVC 的事件，并列出 StorageClass 和卷。
        command: |
          {{kubectl_host}} describe pvc -n {{namespace}}
          {{kubectl_host}} get storageclass,pv
        risk: none
        outcomes:
          - when: ['^Status: Bound$', {none: ['^Status: Pending$']}]
            means: The claims are bound now, so that event is an old one.
            zh: PVC 现在都已绑定，那条事件是之前留下的。
            rules_out: [pvc-unbound]
            ask: [describe]
          - when: ['^StorageClass:$', '^Status: Pending$']
            means: The claim is Pending and has no StorageClass.
            zh: PVC 处于 Pending，且没有 StorageClass。
            cause: pvc-no-storage-class
      - text: >-
          Install a provisioner and set a default StorageClass, name an existing class in the values, or create one
          matching PV for each claim. A `Released` PV is not reused until its `claimRef` is cleared.
        zh: 安装 provisioner 并设置默认 StorageClass，或在 values 中指定已有的 StorageClass，或为每个 PVC 创建一个匹配的 PV。`Released` 状态的 PV 要清除 `claimRef` 后才能复用。
        where: cluster
        risk: change
        confirm: '`kubectl get pvc -n {{namespace}}` shows it as `Bound`.'
        zh_confirm: '`kubectl get pvc -n {{namespace}}` 显示它为 `Bound`。'
    verify:
      text: The pod should leave Pending.
      zh: Pod 应当不再是 Pending。
      command: '{{kubectl_host}} get pods -n {{namespace}}'
      risk: none
    ask: [describe-pvc]
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
      - https://github.com/kubernetes/website/issues/26943
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/26943
          text: 'Warning FailedScheduling 55s (x11 over 11m) default-scheduler 0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.'
      misses:
        - 'data-db-0   Bound   pvc-1   8Gi   RWO   standard   5m'

  - id: pvc-pending
    kind: symptom
    title: A PersistentVolumeClaim stays Pending
    zh_title: PersistentVolumeClaim 一直处于 Pending
    category: storage
    match:
      - {signal: row, where: {columns: 'volume capacity', status: 'Pending'}}
      - 'failed to provision volume with StorageClass|waiting for first consumer to be created before binding'
      - says: '\b(?:pvcs?|persistent ?volume ?claims?)\b.{0,40}(?:pending|not bound|unbound)'
    explains: [pod-pending]
    cause: >-
      The claim has no volume yet. Its events, and the provisioner's log, say why. With `WaitForFirstConsumer` it
      waits until a pod that uses it can be scheduled.
    zh: PVC 还没有绑定到卷，原因在它的事件和供应器日志里。
    ask: [describe-pvc, describe, logs]
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    examples:
      fires:
        - text: My PVC stays Pending.
      misses:
        - 'The PVC is bound.'

  - id: pvc-not-found
    title: The pod names a PersistentVolumeClaim that does not exist
    zh_title: Pod 引用的 PersistentVolumeClaim 不存在
    category: storage
    confidence: likely
    match:
      - '(?:FailedScheduling|nodes are available|error processing PVC).*persistentvolumeclaims? "(?P<claim>[^"]+)" (?:not found|is being deleted)'
    explains: [pod-pending]
    cause: There is no usable claim {{claim|of that name}} in the pod's namespace.
    zh: Pod 引用的 {{claim|PVC}} 不存在或正在删除。请在同一命名空间创建它，或修正 `claimName`。
    fix:
      - text: Create the PVC in that namespace, or correct `claimName` or the chart's `existingClaim`.
        zh: 在该命名空间里创建 PVC，或者修正 `claimName` 或 chart 的 `existingClaim`。
        command: '{{kubectl_host}} get pvc -n {{namespace}}'
        risk: change
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: '0/1 nodes are available: persistentvolumeclaim "data" is being deleted.'
      misses:
        - 'persistentvolumeclaim/data created'

  - id: volume-node-affinity-conflict
    title: The pod's volume is tied to a node or zone where the pod cannot run
    category: storage
    confidence: likely
    match:
      - 'volume node affinity conflict|didn.t match PersistentVolume.s node affinity|had no available volume zone|NoVolumeZoneConflict'
    explains: [pod-pending, scheduling-node-selector, scheduling-untolerated-taint]
    cause: >-
      The bound PersistentVolume can be used only in one availability zone or on one node, and no node there can take
      the pod.
    zh: PV 绑定在某个可用区或节点上，而那里没有能运行该 Pod 的节点。请在该区提供节点，并使用 `WaitForFirstConsumer`。
    fix:
      - text: Compare the volume's node affinity with the nodes' labels.
        command: '{{kubectl_host}} describe pv <volume>'
      - text: >-
          Provide a schedulable node in that zone, or restore the data into a new claim. For new volumes, use a
          StorageClass with `volumeBindingMode: WaitForFirstConsumer`.
    references:
      - https://github.com/bitnami/charts/issues/4442
      - https://github.com/radondb/radondb-mysql-kubernetes/issues/395
    examples:
      fires:
        - source: https://github.com/radondb/radondb-mysql-kubernetes/issues/395
          text: '0/3 nodes are available: 1 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn''t tolerate, 2 node(s) had volume node affinity conflict.'
      misses:
        - 'Node Affinity: <none>'

  - id: volume-attach-limit
    title: The nodes cannot attach any more volumes
    category: storage
    confidence: likely
    match:
      - 'node\(s\) exceed max volume count'
    explains: [pod-pending, scheduling-node-selector, scheduling-untolerated-taint]
    cause: Each node can attach only so many disks, depending on its instance type, and the eligible nodes are full.
    zh: 节点可挂载的磁盘数量已达上限。请增加节点或换更大的机型。
    fix:
      - text: Add nodes, or use an instance type that takes more disks.
    references:
      - https://github.com/lucidworks/fusion-cloud-native/issues/198
    examples:
      fires:
        - source: https://github.com/lucidworks/fusion-cloud-native/issues/198
          text: '0/4 nodes are available: 1 node(s) exceed max volume count, 3 node(s) didn''t match Pod''s node affinity.'
      misses:
        - 'AttachVolume.Attach succeeded for volume "pvc-1"'

  - id: pvc-cannot-be-changed
    title: A bound claim can only grow, and only if its class allows
    category: storage
    confidence: likely
    match:
      - 'only dynamically provisioned pvc can be resized|spec is immutable after creation except resources\.requests|storage: Forbidden: field can not be less than'
    explains: [manifest-field-immutable]
    cause: A PVC's spec is immutable, except for a larger size, which needs `allowVolumeExpansion` on its StorageClass.
    zh: PVC 创建后只能扩容，且 StorageClass 必须允许扩容。其他变更需要新建 PVC 并迁移数据。
    fix:
      - text: 'To grow it, set `allowVolumeExpansion: true` on the StorageClass, if the driver supports that.'
      - text: For any other change, keep the present values in the manifest, or create a new claim and copy the data.
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
      misses:
        - 'persistentvolumeclaim/data patched'
