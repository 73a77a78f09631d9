patterns:
  - id: scheduling-succeeded-on-retry
    kind: noise
    title: The pod was scheduled after a first refusal
    category: scheduling
    match:
      - '\bWarning FailedScheduling\b'
    needs:
      - passage: 'Warning FailedScheduling .*Normal Scheduled .*Successfully assigned'
    unless:
      - passage: 'Successfully assigned .*Warning FailedScheduling'
    cause: The scheduler tried again and placed the pod, so the earlier warning is history.
    zh: 调度器重试后已成功调度，之前的警告可以忽略。
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: |
            Warning FailedScheduling 61s default-scheduler 0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.
            Normal Scheduled 59s default-scheduler Successfully assigned default/db-0 to node1
      misses:
        - 'Warning FailedScheduling 61s default-scheduler 0/1 nodes are available: 1 Insufficient cpu.'

  - id: scheduling-insufficient-resources
    title: No node has enough unrequested CPU or memory
    zh_title: 没有节点有足够的未被申请的 CPU 或内存
    category: resources
    confidence: likely
    match:
      - '\bInsufficient (?P<resource>cpu|memory|ephemeral-storage)\b(?:[.,;"'']| ?\(\d|$)|\d Insufficient (?P<resource__2>cpu|memory)|\bOutOf(?:cpu|memory) |Node didn.t have enough resource: (?:cpu|memory)|PodExceedsFree(?:CPU|Memory)'
    unless:
      - '\d/\d+ clusters are available'
    explains: [pod-pending, scheduling-control-plane-taint, scheduling-untolerated-taint, scheduling-node-selector]
    cause: >-
      The scheduler adds up the pods' resource requests, not their real usage. On every eligible node, the allocatable
      {{resource|CPU or memory}} that is not yet requested is less than this pod requests.
    zh: 调度看的是 requests 而不是实际用量，节点剩余可分配的 CPU 或内存不够。请调小 `resources.requests`，或扩容节点。
    fix:
      - text: Compare the pod's requests with what is allocated on each node.
        zh: 对比 Pod 的 requests 和各节点已分配的资源。
        command: '{{kubectl_host}} describe nodes | grep -A 9 ''Allocated resources'''
        risk: none
        outcomes:
          - when: ['^(?P<scarce>cpu|memory) \S+ \((?P<share>(?:[89]\d|100)%)\)']
            means: On one node, {{share}} of the {{scarce}} is already requested.
            zh: 有一个节点的 {{scarce}} 已被申请了 {{share}}。
          - when: ['^cpu \S+ \(\d+%\)']
            means: 'The nodes are not full, so this pod asks for more than any one of them has left. Check its units: `cpu: 500` means 500 cores, not `500m`.'
            zh: '节点并没有占满，说明这个 Pod 的申请量超过了任何一个节点的剩余量。请检查单位：`cpu: 500` 表示 500 核，而不是 `500m`。'
      - text: >-
          Lower `resources.requests` or the replica count, or free or add capacity. For minikube, kind or Docker
          Desktop, give the VM more CPUs and memory. A limit without a request counts as the request.
        zh: 降低 `resources.requests` 或副本数，或者释放、增加容量。minikube、kind 或 Docker Desktop 请给虚拟机更多 CPU 和内存。只设 limit 不设 request 时，limit 会被当作 request。
        where: cluster
        risk: change
        confirm: '`kubectl describe pod <pod>` shows a `Scheduled` event.'
        zh_confirm: '`kubectl describe pod <pod>` 中出现 `Scheduled` 事件。'
    verify:
      text: The pod should have a node.
      zh: Pod 应当被分配到节点。
      command: '{{kubectl_host}} get pods -n {{namespace}} -o wide'
      risk: none
    ask: [describe, node-describe]
    references:
      - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
      - https://github.com/minio/minio/issues/18991
    examples:
      fires:
        - source: https://github.com/minio/minio/issues/18991
          text: 'Warning FailedScheduling 75s default-scheduler 0/1 nodes are available: 1 Insufficient cpu. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod..'
      misses:
        - 'MemoryPressure False KubeletHasSufficientMemory kubelet has sufficient memory available'

  - id: scheduling-no-device
    title: No node offers the device or extended resource that the pod requests
    category: resources
    confidence: likely
    match:
      - 'Insufficient (?P<resource>[\w.-]+/[\w.-]*\w|hugepages-\w+)'
    explains: [pod-pending, scheduling-control-plane-taint, scheduling-untolerated-taint, scheduling-node-selector]
    cause: >-
      No node has a free {{resource}}. Either all are taken, or the node does not advertise it because its device
      plugin or driver is not working. For GPUs, the runtime must also be configured for the vendor's toolkit.
    zh: 没有节点提供空闲的 {{resource}}：已被占满，或 device plugin、驱动没有正常工作。
    fix:
      - text: See whether the nodes list it under Allocatable, and how much is requested.
        command: '{{kubectl_host}} describe nodes | grep -e ^Name: -e {{resource}}'
      - text: >-
          If it is absent or 0, install the driver and the device plugin, and read the plugin's log. Otherwise free
          one, or request fewer.
    references:
      - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: '0/2 nodes are available: 2 Insufficient nvidia.com/gpu.'
      misses:
        - 'nvidia.com/gpu: 1'

  - id: scheduling-too-many-pods
    title: The nodes have reached their pod limit
    category: resources
    confidence: likely
    match:
      - '\d Too many pods|Insufficient pods|\bOutOfpods\b'
    explains: [pod-pending, scheduling-control-plane-taint, scheduling-untolerated-taint, scheduling-node-selector]
    cause: >-
      Each node runs at most `maxPods` pods: 110 by default, and far fewer on small cloud instances, where it follows
      the number of IP addresses.
    zh: 节点的 Pod 数量已达 `maxPods` 上限。请增加节点、换更大的机型或调大 `maxPods`。
    fix:
      - text: >-
          Add nodes or use a larger instance type, or raise the kubelet's `maxPods` if the node's pod address range
          allows.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: '0/2 nodes are available: 2 Too many pods.'
      misses:
        - 'pods: 110'

  - id: scheduling-control-plane-taint
    title: The only nodes are control-plane nodes, which are tainted
    zh_title: 集群里只有带污点的控制面节点
    category: scheduling
    confidence: likely
    match:
      - 'available: \d+ node\(s\) had (?:untolerated )?taint \{node-role\.kubernetes\.io/(?:master|control-?plane)[^}]*\}(?:, that the pod didn.t tolerate)?(?:\.|$| preemption)'
    explains: [pod-pending, scheduling-untolerated-taint]
    cause: >-
      Control-plane nodes carry a `NoSchedule` taint that keeps ordinary pods off, and the cluster has no worker node.
    zh: 集群里只有带 `NoSchedule` 污点的控制面节点。请加入 worker 节点、去掉污点，或给 Pod 添加容忍。
    fix:
      - text: Join a worker node, or add a toleration to the pod.
        zh: 加入一个 worker 节点，或者给 Pod 添加 toleration。
        where: cluster
        risk: change
        confirm: '`kubectl describe pod <pod>` shows a `Scheduled` event.'
        zh_confirm: '`kubectl describe pod <pod>` 中出现 `Scheduled` 事件。'
      - text: On a single-node cluster, remove the taint. Before 1.25 its key ends in `master`.
        zh: 在单节点集群上可以去掉该污点。1.25 之前它的 key 以 `master` 结尾。
        command: '{{kubectl_host}} taint nodes --all node-role.kubernetes.io/control-plane-'
        risk: change
        warning: Workloads then share the node with the control plane.
        zh_warning: 之后工作负载会和控制面共用该节点。
        confirm: '`kubectl describe nodes | grep Taints` shows `<none>`.'
        zh_confirm: '`kubectl describe nodes | grep Taints` 显示 `<none>`。'
    verify:
      text: The pod should have a node.
      zh: Pod 应当被分配到节点。
      command: '{{kubectl_host}} get pods -n {{namespace}} -o wide'
      risk: none
    ask: [describe, nodes]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/116133
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/116133
          text: '0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling..'
      misses:
        - '0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 Insufficient cpu.'

  - id: scheduling-nodes-not-ready
    kind: symptom
    title: The pod waits because the nodes are not ready
    zh_title: 节点未就绪，Pod 在等待
    category: scheduling
    match:
      - 'taint \{node\.kubernetes\.io/(?:not-ready|unreachable|network-unavailable)|node\(s\) were not ready|no nodes available to schedule pods'
    explains: [pod-pending]
    cause: >-
      The scheduler has no ready node. The fault is the node's: most often no network plugin is installed yet, or the
      kubelet is down.
    zh: 没有处于 Ready 的节点。问题在节点上，常见原因是还没装网络插件或 kubelet 异常。
    ask: [node-describe, pods, 'logs:kubelet', cni-config]
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
      - https://github.com/hystax/optscale/issues/568
    examples:
      fires:
        - source: https://github.com/hystax/optscale/issues/568
          text: '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }.'
      misses:
        - 'Tolerations: node.kubernetes.io/not-ready:NoExecute op=Exists for 300s'

  - id: scheduling-node-under-pressure
    title: The nodes are tainted because they are short of disk or memory
    zh_title: 节点因磁盘或内存不足而被打上污点
    category: resources
    confidence: likely
    match:
      - 'taint \{node\.kubernetes\.io/(?P<pressure>disk|memory|pid)-pressure|node\(s\) had (?P<pressure__2>disk|memory) pressure'
    explains: [pod-pending, scheduling-untolerated-taint, scheduling-control-plane-taint, scheduling-node-selector]
    cause: The kubelet reports {{pressure|resource}} pressure and taints its node, so new pods stay Pending and running ones are evicted. For disk, that begins below 10% free space, or 15% on the image file system.
    zh: 节点磁盘或内存不足，被 kubelet 打上了 pressure 污点。释放空间后污点会自动消失。
    fix:
      - text: Check the node.
        zh: 检查该节点。
        command: df -h /var/lib/kubelet /var/lib/containerd; free -h
        where: failing-node
        risk: none
      - text: Free or add disk space or memory. The taint goes by itself some minutes later.
        zh: 释放或增加磁盘空间、内存。几分钟后污点会自动消失。
        where: failing-node
        risk: change
        confirm: '`kubectl describe node <node>` no longer shows the taint.'
        zh_confirm: '`kubectl describe node <node>` 不再显示该污点。'
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
      - https://github.com/secretflow/kuscia/issues/45
    examples:
      fires:
        - source: https://github.com/secretflow/kuscia/issues/45
          text: '0/2 nodes are available: 2 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.'
      misses:
        - 'Tolerations: node.kubernetes.io/disk-pressure:NoSchedule op=Exists'

  - id: scheduling-cloud-provider-uninitialised
    title: No cloud controller manager has initialised the nodes
    category: config
    confidence: likely
    match:
      - '(?:had|having) (?:untolerated )?taint \{node\.cloudprovider\.kubernetes\.io/uninitialized'
    explains: [pod-pending, scheduling-untolerated-taint]
    cause: >-
      A kubelet with `--cloud-provider=external` taints its node until a cloud-controller-manager initialises it, and
      none has.
    zh: kubelet 使用了 `--cloud-provider=external`，但没有 cloud-controller-manager 来初始化节点。请安装或修复它，或去掉该参数。
    fix:
      - text: 'Install the provider''s cloud-controller-manager, or read its log: wrong credentials or node names stop it.'
      - text: Without a cloud provider, remove the kubelet's flag and the taint.
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
      - https://github.com/mysticaltech/terraform-hcloud-kube-hetzner/issues/9
    examples:
      fires:
        - source: https://github.com/mysticaltech/terraform-hcloud-kube-hetzner/issues/9
          text: '0/4 nodes are available: 4 node(s) had taint {node.cloudprovider.kubernetes.io/uninitialized: true}, that the pod didn''t tolerate.'
      misses:
        - 'Tolerations: node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule'

  - id: scheduling-untolerated-taint
    title: The nodes have a taint that the pod does not tolerate
    zh_title: 节点带有 Pod 不能容忍的污点
    category: scheduling
    confidence: likely
    fallback: true
    match:
      - 'node\(s\) had (?:untolerated )?taint|node had taints that the pod|PodToleratesNodeTaints'
    unless:
      - {pattern: scheduling-nodes-not-ready}
    explains: [pod-pending]
    cause: >-
      The nodes that could take the pod are tainted, and it has no matching toleration. On a one-node cluster that is
      the control-plane (master) taint, or `not-ready` while no network plugin is installed.
    zh: 节点带有 Pod 未容忍的污点。请添加对应的 `tolerations` 或去掉污点；若是 `not-ready`，先安装网络插件。
    fix:
      - text: List the taints.
        zh: 列出污点。
        command: '{{kubectl_host}} get nodes -o custom-columns=''NAME:.metadata.name,TAINTS:.spec.taints[*].key'''
        risk: none
        outcomes:
          - when: ['node\.kubernetes\.io/(?:not-ready|unreachable)']
            means: A node is tainted because it is not ready. Mend the node, since that taint comes back if it is removed.
            zh: 有节点因未就绪而被打上污点。请修复节点，这种污点删除后还会重新出现。
            ask: [node-describe]
          - when: ['node\.kubernetes\.io/\w+-pressure']
            means: A node is tainted because it is short of a resource.
            zh: 有节点因资源不足而被打上污点。
            cause: scheduling-node-under-pressure
          - when: ['node-role\.kubernetes\.io/(?:control-plane|master)', {none: ['^\S+ <none>$']}]
            means: There is no untainted node beside the control plane.
            zh: 除控制面之外没有不带污点的节点。
            cause: scheduling-control-plane-taint
      - text: >-
          Add a matching entry under `tolerations`, or remove the taint with `kubectl taint nodes NODE KEY-`. A
          `node.kubernetes.io` taint goes only when the node is healthy.
        zh: 在 `tolerations` 中添加匹配的条目，或者用 `kubectl taint nodes NODE KEY-` 去掉污点。`node.kubernetes.io` 开头的污点只有节点恢复健康后才会消失。
        where: cluster
        risk: change
        confirm: '`kubectl describe pod <pod>` shows a `Scheduled` event.'
        zh_confirm: '`kubectl describe pod <pod>` 中出现 `Scheduled` 事件。'
    verify:
      text: The pod should have a node.
      zh: Pod 应当被分配到节点。
      command: '{{kubectl_host}} get pods -n {{namespace}} -o wide'
      risk: none
    ask: [describe, node-describe]
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
      - https://github.com/canonical/microk8s/issues/483
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: '0/1 nodes are available: 1 node(s) had untolerated taint(s).'
      misses:
        - 'Taints: <none>'
