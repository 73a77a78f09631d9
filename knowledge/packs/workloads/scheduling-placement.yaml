patterns:
  - id: scheduling-node-selector
    title: No node has the labels that the pod selects
    zh_title: 没有节点带有 Pod 所选择的标签
    category: scheduling
    confidence: likely
    match:
      - 'node\(s\) didn.t match (?:Pod.s node affinity|node selector)|MatchNodeSelector'
    explains: [pod-pending, scheduling-untolerated-taint]
    cause: >-
      The pod's `nodeSelector` or required node affinity matches no node that can take it. The label is missing,
      misspelt, or only on tainted nodes.
    zh: 没有可用节点满足 Pod 的 `nodeSelector` 或节点亲和性。请给节点打上对应标签，或修改选择器。
    fix:
      - text: Compare the pod's selector with the nodes' labels.
        zh: 对比 Pod 的 selector 和节点的标签。
        command: |
          {{kubectl_host}} get pod {{pod}} -n {{namespace}} -o jsonpath='{.spec.nodeSelector} {.spec.affinity.nodeAffinity}'
          {{kubectl_host}} get nodes --show-labels
        risk: none
      - text: Label a node with `kubectl label node NODE KEY=VALUE`, or correct or remove the selector.
        zh: 用 `kubectl label node NODE KEY=VALUE` 给节点加上标签，或者修正、去掉 selector。
        where: cluster
        risk: change
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: '0/3 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector.'
      misses:
        - 'Node-Selectors: kubernetes.io/os=linux'

  - id: scheduling-pod-affinity
    title: There are too few nodes for the pod's anti-affinity or spread rules
    category: scheduling
    confidence: likely
    match:
      - 'node\(s\) didn.t (?:match|satisfy) (?:existing )?pods? (?:anti-affinity|affinity|topology spread)|MatchInterPodAffinity'
    unless:
      - {pattern: karmada-replicas-exceed-nodes}
    explains: [pod-pending, scheduling-untolerated-taint, scheduling-node-selector]
    cause: >-
      A required pod anti-affinity, affinity or topology spread constraint rules out every node. Typically each
      replica needs a node or zone of its own, and there are more replicas than nodes. A rolling update needs one
      more.
    zh: Pod 的（反）亲和性或拓扑分布约束无法满足，通常是副本数多于节点数。请增加节点、减少副本，或改为 preferred。
    fix:
      - text: 'Add nodes, or lower the replica count. For a stuck rollout, set `maxUnavailable: 1`.'
      - text: >-
          Or soften the rule: `preferredDuringSchedulingIgnoredDuringExecution`, or `whenUnsatisfiable:
          ScheduleAnyway`. Check that the nodes carry the `topologyKey` label.
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: '0/1 nodes are available: 1 node(s) didn''t match pod anti-affinity rules.'
      misses:
        - 'podAntiAffinity: {}'

  - id: scheduling-host-port-taken
    title: The pod's host port is taken on every node
    category: scheduling
    confidence: likely
    match:
      - 'didn.t have free ports for the requested pod ports|PodFitsHostPorts'
    explains: [pod-pending, scheduling-untolerated-taint, scheduling-node-selector]
    cause: >-
      The pod uses `hostPort` or `hostNetwork`, and another pod on each eligible node already holds that port: a
      second install, another ingress controller, or the old replica during an update.
    zh: Pod 使用了 `hostPort`/`hostNetwork`，而该端口已被节点上的其他 Pod 占用。请换端口、删除冲突的 Pod 或减少副本。
    fix:
      - text: Find the pod that holds it.
        command: '{{kubectl_host}} get pods -A -o custom-columns=''NAME:.metadata.name,NODE:.spec.nodeName,PORTS:.spec.containers[*].ports[*].hostPort'''
      - text: >-
          Remove it or choose another port, run at most one replica for each node, and update with the `Recreate`
          strategy.
    references:
      - https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: '0/1 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports.'
      misses:
        - 'Host Port: 0/TCP'

  - id: scheduling-nodes-cordoned
    title: The nodes are cordoned
    zh_title: 节点已被 cordon
    category: scheduling
    confidence: likely
    fallback: true
    match:
      - 'node\(s\) were unschedulable'
    explains: [pod-pending]
    cause: The nodes are marked unschedulable (`SchedulingDisabled`), as after a drain or an unfinished upgrade.
    zh: 节点被 cordon 了。维护结束后请执行 `kubectl uncordon`。
    fix:
      - text: Uncordon the node when its maintenance is over.
        zh: 维护结束后，对节点执行 uncordon。
        command: '{{kubectl_host}} uncordon <node>'
        risk: change
        confirm: '`kubectl get nodes` no longer shows `SchedulingDisabled`.'
        zh_confirm: '`kubectl get nodes` 不再显示 `SchedulingDisabled`。'
    references:
      - https://kubernetes.io/docs/concepts/nodes/node/
    examples:
      fires:
        - source: the kube-scheduler 1.34 binary
          text: '0/1 nodes are available: 1 node(s) were unschedulable.'
      misses:
        - 'Unschedulable: false'

  - id: drain-blocked-by-budget
    title: A PodDisruptionBudget blocks the eviction
    category: config
    confidence: likely
    match:
      - 'Cannot evict pod as it would violate the pod.s disruption budget'
    cause: >-
      Evicting the pod would leave fewer healthy replicas than its PodDisruptionBudget demands. With one replica and
      `minAvailable: 1`, or with unhealthy replicas, a drain never ends.
    zh: PodDisruptionBudget 不允许再驱逐副本。请增加副本、修复不健康的 Pod 或放宽 PDB。
    fix:
      - text: Find the budget that allows 0 disruptions.
        command: '{{kubectl_host}} get pdb -A'
      - text: Scale the workload up or mend its unready pods, or relax `minAvailable` or `maxUnavailable`.
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/disruptions/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: Cannot evict pod as it would violate the pod's disruption budget.
      misses:
        - 'evicting pod default/shop-0'

  - id: pod-rejected-by-node-affinity
    title: The kubelet rejected pods because its node's labels did not match
    zh_title: 节点标签不匹配，kubelet 拒绝了这些 Pod
    category: scheduling
    match:
      - 'Predicate (?:NodeAffinity|MatchNodeSelector) failed'
      - {signal: pod, where: {status: '^(?:NodeAffinity|MatchNodeSelector)$'}}
    explains: [scheduling-node-selector, pod-pending]
    cause: >-
      The kubelet checks a pod's node selector again when it admits it. After a restart or a preemption it may do so
      before it knows its node's labels, and the pods stay Failed while their controller replaces them. If they
      multiply, the template's `nodeName` contradicts its selector.
    zh: kubelet 准入时节点标签不匹配，多见于节点重启后的竞态。失败的 Pod 可直接删除；若不断新增，请检查 nodeName 与选择器是否冲突。
    fix:
      - text: See whether the replacements run.
        zh: 先确认替代的 Pod 是否在运行。
        command: kubectl get pods -n {{namespace}}
        where: cluster
        risk: none
      - text: If the replacements run, delete the failed pods.
        zh: 如果替代的 Pod 在运行，请删除失败的 Pod。
        command: kubectl delete pods -n {{namespace}} --field-selector=status.phase=Failed
        where: cluster
        risk: loss
        warning: That removes every failed pod of the namespace, with its log.
        zh_warning: 这会删除该命名空间里所有失败的 Pod 及其日志。
        confirm: '`kubectl get pods -n {{namespace}}` no longer lists them.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 不再列出它们。'
      - text: Otherwise remove `nodeName` from the template, or restore the node's label.
        zh: 否则请从模板中去掉 `nodeName`，或者恢复节点的标签。
        where: cluster
        risk: change
    references:
      - https://github.com/flyteorg/flyte/pull/6461
      - https://github.com/kubernetes/kubernetes/issues/129463
      - https://github.com/kubernetes/kubernetes/issues/43846
    examples:
      fires:
        - source: https://github.com/flyteorg/flyte/pull/6461
          text: 'Pod was rejected: Predicate NodeAffinity failed: node(s) didn''t match Pod''s node affinity/selector'
      misses:
        - 'nodeAffinity: {}'

  - id: pod-rejected-by-topology-manager
    title: The pod's resources do not fit one NUMA node
    category: resources
    fallback: true
    match:
      - 'Topology ?Affinity ?Error'
      - says: 'Topology ?Affinity ?Error'
    cause: >-
      The kubelet's Topology Manager, with the `single-numa-node` or `restricted` policy, cannot align the pod's CPUs,
      memory and devices. The scheduler does not know the NUMA layout, so it picks such a node all the same.
    zh: Topology Manager 无法在同一 NUMA 节点内满足请求。请减小请求或放宽策略。
    fix:
      - text: >-
          Request no more than one NUMA node has free, or set the kubelet's `topologyManagerPolicy` to `best-effort`.
          A rejected pod is not retried, so recreate it.
    ask: [describe]
    references:
      - https://github.com/kubernetes/kubernetes/issues/83775
      - https://github.com/kubernetes/kubernetes/issues/84757
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/83775
          text: 'kube-system   kube-dns-b54d5f547-22dks   0/3     Topology Affinity Error   0'
      misses:
        - 'topologyManagerPolicy: none'
