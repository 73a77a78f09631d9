patterns:
  - id: autoscaler-group-at-maximum
    title: The cluster autoscaler may not add more nodes
    category: resources
    match:
      - 'didn.t trigger scale-up.*max (?:node group size|limit) reached'
      - says: 'max node group size reached'
    unless:
      - 'unbound (?:immediate )?PersistentVolumeClaims|volume node affinity conflict'
    explains: [pod-pending, scheduling-node-selector, scheduling-untolerated-taint, scheduling-insufficient-resources, scheduling-too-many-pods]
    cause: The pod fits no present node, and the node groups that could take it are at their maximum size.
    zh: 可容纳该 Pod 的节点组已达到最大规模。请调大上限或减小 requests。
    fix:
      - text: Raise the node group's maximum, or lower the pods' requests.
    ask: [describe]
    references:
      - https://github.com/kubernetes/autoscaler/issues/5692
      - https://github.com/kubernetes/autoscaler/issues/3268
    examples:
      fires:
        - source: https://github.com/kubernetes/autoscaler/issues/5692
          text: 'pod didn''t trigger scale-up: 12 node(s) didn''t match Pod''s node affinity/selector, 3 max node group size reached.'
      misses:
        - 'pod triggered scale-up: [{pool-1 1->2 (max: 3)}]'

  - id: karpenter-no-node-pool-fits
    title: No Karpenter NodePool can make a node for the pod
    category: scheduling
    match:
      - 'incompatible with (?:nodepool|provisioner) "|all available instance types exceed limits for'
    explains: [pod-pending, scheduling-node-selector, scheduling-untolerated-taint, scheduling-insufficient-resources]
    cause: >-
      Each NodePool is ruled out for the reason after its name: a taint that the pod does not tolerate, a label that
      the pool does not define, its `limits`, or no allowed instance type that holds the pod's requests plus the
      DaemonSets' and the system's reserve.
    zh: 没有 NodePool 能满足该 Pod：污点、标签、limits 或实例规格不符。请按报错调整。
    fix:
      - text: >-
          For the pool that should take the pod, add the label to its template or the toleration to the pod, allow
          larger instance types, or raise its `limits`.
    references:
      - https://github.com/aws/karpenter-provider-aws/issues/5594
      - https://github.com/kubernetes-sigs/karpenter/issues/1162
      - https://github.com/aws/karpenter-provider-aws/issues/7839
    examples:
      fires:
        - source: https://github.com/aws/karpenter-provider-aws/issues/5594
          text: 'Could not schedule pod, incompatible with nodepool "np-244-nodepool", daemonset overhead={"cpu":"780m","memory":"1120Mi","pods":"6"}, no instance type satisfied resources (no instance type has enough resources)'
      misses:
        - 'found provisionable pod(s)'

  - id: scheduler-not-handling-pod
    title: No scheduler has looked at the pod
    zh_title: 没有调度器处理过这个 Pod
    category: scheduling
    confidence: possible
    fallback: true
    match:
      - all:
          - pattern: pod-pending
          - any:
              - all:
                  - '^Node: <none>'
                  - '^Events: <none>'
              - says: '\bno (?:related )?events|(?:not|n.t) (?:see|show|have) any events|without any events|没有任何(?:事件|event)'
    unless:
      - 'FailedScheduling|Successfully assigned'
      - {fact: {product: karmada}}
    settled_by:
      - '^Node: <none>'
      - 'schedulerName: [^d]'
    explains: [pod-pending]
    cause: >-
      A scheduler that cannot place a pod says so in an event. With none at all, kube-scheduler is down or has no
      leader, or the pod's `schedulerName` names a scheduler that does not run.
    zh: Pending 且没有任何事件，说明没有调度器处理它。请检查 kube-scheduler 和 schedulerName。
    fix:
      - text: Check that the scheduler runs, and read its log.
        zh: 确认调度器在运行，并查看它的日志。
        command: '{{logs:kube-scheduler}}'
        risk: none
        outcomes:
          - result: empty
            means: No scheduler pod was found, or it has logged nothing. On a managed cluster that is normal.
            zh: 没有找到调度器的 Pod，或者它没有任何日志。在托管集群上这是正常的。
      - text: Compare the pod's `schedulerName` with the scheduler's profiles.
        zh: 对比 Pod 的 `schedulerName` 和调度器的 profile。
        where: cluster
        risk: none
    ask: ['logs:kube-scheduler', describe]
    references:
      - https://github.com/kubernetes/website/issues/36424
      - https://github.com/gocrane/crane-scheduler/issues/5
    examples:
      fires:
        - text: 'My pods are in pending state forever, and I don''t see any events for this.'
      misses:
        - 'My pod is pending.'
