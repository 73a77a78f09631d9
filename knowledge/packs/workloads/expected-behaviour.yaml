patterns:
  - id: config-sub-path-not-updated
    title: A file mounted with subPath is never updated
    category: config
    match:
      - all:
          - says: '(?:config ?map|secret).{0,80}(?:not|n.t|never) (?:be |get |getting |being )?(?:auto\w* )?(?:updat|reload|refresh|reflect)|(?:configmap|secret).{0,20}(?:不|没有?)(?:会|能)?(?:自动|热)?更新'
          - any:
              - 'subPath:'
              - says: sub ?path
    unless:
      - fact:
          product: karmada
    cause: >-
      A `subPath` mount is bound to the file as it was when the container started, so later changes to the ConfigMap
      or Secret do not reach it. That is a documented limit.
    zh: 使用 subPath 挂载的 ConfigMap/Secret 不会自动更新。请挂载整个目录或重启 pod。
    fix:
      - text: >-
          Mount the whole volume as a directory, or restart the pods after each change with `kubectl rollout restart`.
    ask: [describe]
    references:
      - https://kubernetes.io/docs/concepts/configuration/configmap/
      - https://github.com/kubernetes/kubernetes/issues/50345
      - https://github.com/kubernetes/kubernetes/issues/92296
    examples:
      fires:
        - A ConfigMap that I mount with subPath does not update in the pod.
      misses:
        - The ConfigMap is mounted with subPath and works.

  - id: config-volume-hides-directory
    title: A volume hides what the image has in that directory
    category: config
    fallback: true
    match:
      - says: '(?:config ?map|secret|volume ?mount)\w*.{0,40}(?:deletes|removes|overwrites|hides|wipes|replaces) (?:all )?(?:the )?(?:existing|other|original) (?:files|content)|(?:configmap|挂载).{0,20}覆盖.{0,10}(?:目录|原有文件)'
    unless:
      - fact:
          product: karmada
    cause: >-
      A mount covers the whole `mountPath`, as on any Linux system. The image's files are hidden, not deleted.
    zh: 挂载会遮盖整个目录。请用 subPath 只挂载单个文件，或换一个目录。
    fix:
      - text: >-
          Mount each file by itself, with its full path as `mountPath` and its key as `subPath`. Such a file is
          not updated while the pod runs.
    ask: [describe]
    references:
      - https://github.com/kubernetes/kubernetes/issues/51165
      - https://github.com/kubernetes/kubernetes/issues/44815
    examples:
      fires:
        - Mounting my ConfigMap deletes the existing files in that folder.
      misses:
        - Deleting the ConfigMap removes the key.

  - id: stateful-pod-stays-on-dead-node
    title: A pod on an unreachable node is not replaced until it is known to be gone
    zh_title: 在确认 Pod 已消失之前，不可达节点上的 Pod 不会被替换
    category: scheduling
    match:
      - all:
          - says: 'stateful ?sets?.{0,80}(?:(?:not|never|n.t) (?:be |get |being |getting )?(?:re-?schedul|evict|mov|recreat|migrat)|stucks? .{0,15}terminating)'
          - says: 'node.{0,40}(?:powered off|shut ?down|shuts down|is down|goes down|went down|not ?ready|unreachable)|(?:shut ?down|power\w* off).{0,20}node'
    unless:
      - fact:
          product: karmada
    explains:
      - object-stuck-terminating
      - node-not-ready
    cause: >-
      Only the kubelet can confirm that a pod has stopped, so a pod on a dead node stays Terminating. By design
      a StatefulSet starts no second pod with the same identity until the first is deleted.
    zh: 节点失联时 kubelet 无法确认 pod 已停止，StatefulSet 不会重建同名 pod。确认节点已关机后，加 out-of-service 污点或删除节点。
    fix:
      - text: Make sure, in the hypervisor or the cloud's console, that the machine is really off.
        zh: 先在虚拟化平台或云控制台上确认该机器确实已关机。
        where: failing-node
        risk: none
      - text: >-
          Once the node is really off, mark it out of service, or delete the Node or force-delete the pod. Remove
          the taint when the node returns.
        zh: 确认节点确实已关机后，把它标记为 out of service，或者删除 Node、强制删除 Pod。节点恢复后请去掉该污点。
        command: kubectl taint node <node> node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
        where: cluster
        risk: loss
        warning: If the node still runs, two copies may write to the same data.
        zh_warning: 如果节点仍在运行，两个副本可能同时写入同一份数据。
        confirm: '`kubectl get pods -o wide` shows the pod on another node.'
        zh_confirm: '`kubectl get pods -o wide` 显示 Pod 已在另一个节点上。'
    ask: [nodes, describe]
    references:
      - https://github.com/kubernetes/kubernetes/issues/54368
      - https://github.com/kubernetes/kubernetes/issues/74689
      - https://github.com/rancher/rke2/issues/3913
    examples:
      fires:
        - StatefulSet pods are not rescheduled when the node is powered off.
      misses:
        - My StatefulSet is not rescheduled after I changed its affinity.

  - id: pvc-held-while-in-use
    title: A claim is kept while a pod still refers to it
    zh_title: 只要还有 Pod 引用，PVC 就不会被删除
    category: storage
    fallback: true
    match:
      - signal: row
        where:
          status: ^Terminating$
          columns: access.?modes
      - says: '\b(?:pvc?s?|persistent ?volume(?: ?claims?)?)\b (?:is |are |remains? |stays? |gets? )?(?:stuck (?:in|at|on) |in )(?:the |state |status )?.?terminating'
    unless:
      - fact:
          product: karmada
    explains:
      - object-stuck-terminating
    cause: >-
      The `kubernetes.io/pvc-protection` finalizer holds a PVC while any pod uses it, even a finished one, and
      `pv-protection` holds a PV while it is bound or attached.
    zh: PVC 仍被 pod 引用（或 PV 仍被绑定）时，protection finalizer 会阻止删除。请先删除使用它的 pod。
    fix:
      - text: See which pods are listed under `Used By`.
        zh: 查看 `Used By` 下列出了哪些 Pod。
        command: kubectl describe pvc <claim> -n {{namespace}}
        where: cluster
        risk: none
      - text: Delete the pods under `Used By`, then the claim, then the volume.
        zh: 先删除 `Used By` 下的 Pod，再删除 PVC，最后删除卷。
        where: cluster
        risk: loss
        warning: With the reclaim policy `Delete`, the volume's data goes with the claim.
        zh_warning: 回收策略为 `Delete` 时，卷中的数据会随 PVC 一起删除。
        confirm: '`kubectl get pvc -n {{namespace}}` no longer lists it.'
        zh_confirm: '`kubectl get pvc -n {{namespace}}` 不再列出它。'
      - text: >-
          If nothing uses it, check `kubectl get volumeattachment` and the CSI driver. Remove a finalizer by hand
          only as a last resort.
        zh: 如果没有任何 Pod 使用它，请检查 `kubectl get volumeattachment` 和 CSI 驱动。手动移除 finalizer 只能作为最后的手段。
        where: cluster
        risk: loss
        warning: The disk may be left behind, or be deleted while in use.
        zh_warning: 磁盘可能被遗留下来，或者在使用中被删除。
        confirm: '`kubectl get pvc -n {{namespace}}` no longer lists it.'
        zh_confirm: '`kubectl get pvc -n {{namespace}}` 不再列出它。'
    ask: [describe-pvc]
    references:
      - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
      - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/64
      - https://github.com/kubernetes/kubernetes/issues/69697
    examples:
      fires:
        - My PVC is stuck in Terminating after I deleted it.
      misses:
        - My pod is stuck in Terminating.

  - id: container-has-no-command
    title: Neither the image nor the pod gives a command
    category: image
    match:
      - '(?:generate spec|spec opts|API error \S+|from daemon|Error):? .{0,40}no command specified'
    explains:
      - container-config-error
    cause: >-
      The image has no `ENTRYPOINT` or `CMD`, and the container sets no `command`. An image loses them when it
      is moved with `docker export` or `docker import` in place of `save` and `load`.
    zh: 镜像没有 ENTRYPOINT/CMD（常因用 export/import 迁移镜像），pod 也未设置 command。
    fix:
      - text: Set `command` in the container, or move the image again with `docker save` and `docker load`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/11134
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/11134
          text: 'Failed to create pod infra container: API error (500): No command specified; Skipping pod "web_default"'
      misses:
        - 'Command: <none>'

  - id: drain-needs-consent
    title: kubectl drain stops at pods that it may not remove unasked
    zh_title: kubectl drain 遇到未经确认不能删除的 Pod 就会停止
    category: config
    fallback: true
    match:
      - '\(use --(?:ignore-daemonsets to ignore|delete-(?:emptydir|local)-data to override)\)|(?:declare no controller|not managed by ReplicationController).{0,80}use --force'
    cause: >-
      A drain refuses DaemonSet pods, pods with `emptyDir` data and pods without a controller, until a flag allows
      each. The node stays cordoned.
    zh: drain 遇到 DaemonSet、emptyDir 或无控制器的 pod 时需显式加参数。
    fix:
      - text: See what runs on the node.
        zh: 先查看该节点上运行着什么。
        command: kubectl get pods -A --field-selector spec.nodeName=<node>
        where: cluster
        risk: none
      - text: Add the flags that the message names.
        zh: 加上报错中提到的参数。
        command: kubectl drain <node> --ignore-daemonsets --delete-emptydir-data
        where: cluster
        risk: loss
        warning: '`emptyDir` data is lost, and with `--force` bare pods are not recreated.'
        zh_warning: '`emptyDir` 中的数据会丢失；使用 `--force` 时，没有控制器的 Pod 不会被重建。'
        confirm: kubectl ends with `drained`.
        zh_confirm: kubectl 最后输出 `drained`。
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/
      - https://github.com/openshift/origin/issues/17522
    examples:
      fires:
        - source: https://github.com/openshift/origin/issues/17522
          text: 'error: pods with local storage (use --delete-local-data to override): glusterfs-storage-5h928; DaemonSet-managed pods (use --ignore-daemonsets to ignore): glusterfs-storage-5h928'
      misses:
        - node/worker-1 drained

  - id: volume-host-path-is-in-vm
    title: A hostPath is a path of the node, not of your machine
    category: storage
    fallback: true
    match:
      - says: 'host ?path.{0,80}(?:is empty|are empty|empty (?:dir|folder)|no files|not (?:getting |being )?(?:mounted|visible))|(?:can ?not|can.t|don.t|unable to) see .{0,30}files.{0,40}host ?path|unable to mount host ?path'
    needs:
      - any:
          - '(?:docker|rancher).desktop|minikube'
          - says: '(?:docker|rancher).desktop|minikube'
          - {fact: {distro: '^(?:kind|minikube|docker-desktop)$'}}
    cause: >-
      With Docker Desktop, Rancher Desktop, minikube and kind, the node is a VM or container with a file system of its
      own. A `hostPath` that is not shared into it is simply an empty directory there.
    zh: hostPath 指的是节点（虚拟机或容器）上的路径，而非本机路径。请先把目录共享进节点。
    fix:
      - text: >-
          Share the directory into the node, with `minikube mount` or kind's `extraMounts`, and use its path there.
      - text: >-
          On Windows, drive C is `/run/desktop/mnt/host/c` for Docker Desktop with WSL 2, and `/mnt/c` for Rancher
          Desktop.
    ask: [describe]
    references:
      - https://github.com/rancher-sandbox/rancher-desktop/issues/7299
      - https://github.com/docker/for-mac/issues/6123
    examples:
      fires:
        - text: 'On minikube, my hostPath volume is empty in the pod.'
      misses:
        - 'On minikube, my hostPath volume works.'
