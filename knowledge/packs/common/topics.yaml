# What to ask when nothing is recognised but the subject.
patterns:
  - id: karmada-topic-propagation
    kind: symptom
    title: A question about propagated resources
    zh_title: 关于资源分发的问题
    category: propagation
    fallback: true
    match:
      - {signal: object, where: {kind: '(?:Propagation|Override)Policy|ResourceBinding|^Work$'}}
      - says: 'propagat|overrid|\bc?pp\b|\brb\b|resource ?binding|\breplicas?\b|\bdeployments?\b|\bworkloads?\b|\bdistribut|\bdispatch|下发|分发|副本|策略|调度'
    needs:
      - fact: {product: karmada}
    unless:
      - {signal: pod, where: {component: '^karmada-', healthy: 'false'}}
    explains: [karmada-topic-members]  # whoever tells of a resource also names the member
    cause: A resource goes from its policy to a ResourceBinding, then to a Work for each member. The first of these that looks wrong shows where the fault is.
    zh: 资源会依次经过策略、ResourceBinding 和各成员集群的 Work，第一个不符合预期的环节就是问题所在。
    ask: [karmada-binding, karmada-policy-yaml, 'logs:karmada-controller-manager', karmada-work]
    references:
      - https://karmada.io/docs/core-concepts/architecture
    examples:
      fires:
        - repo: karmada-io/karmada
          text: My deployment is on one of the two clusters only.
      misses:
        - repo: karmada-io/karmada
          text: The installer stops.

  - id: karmada-topic-members
    kind: symptom
    title: A question about a member cluster
    zh_title: 关于成员集群的问题
    category: network
    fallback: true
    match:
      - says: '\bmember|\bcluster(?:.s)? (?:status|state|is (?:not|un|off|down))|get clusters?\b|\b(?:push|pull) mode|成员集群|子集群|纳管'
    needs:
      - fact: {product: karmada}
    cause: The Cluster object and the controller that watches it show how Karmada sees the member.
    zh: Cluster 对象和 karmada-controller-manager 的日志能说明 Karmada 看到的成员集群状态。
    ask: [karmada-member-describe, 'logs:karmada-controller-manager']
    references:
      - https://karmada.io/docs/userguide/clustermanager/cluster-registration
    examples:
      fires:
        - repo: karmada-io/karmada
          text: One member behaves oddly.
      misses:
        - repo: etcd-io/etcd
          text: One member behaves oddly.

  - id: topic-pods
    kind: symptom
    title: A question about pods
    zh_title: 关于 Pod 的问题
    category: config
    fallback: true
    match:
      - {signal: pod, where: {healthy: 'false'}}
      - says: '\bpods?\b|\bdeployment\b|\bdaemonset|\bstatefulset'
    needs:
      - fact: {product: kubernetes}
    cause: Nothing here names the cause yet. A pod's events and its log usually do.
    zh: 目前的信息还看不出原因，通常要看 Pod 的事件和日志。
    ask: [describe, logs]
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
    examples:
      fires:
        - My pod behaves oddly.
      misses:
        - The installer stops.

  - id: topic-etcd
    kind: symptom
    title: A question about etcd
    zh_title: 关于 etcd 的问题
    category: etcd
    fallback: true
    match:
      - says: '\betcd|\bmembers?\b|\bcluster\b'
    needs:
      - fact: {project: '^etcd$'}
    cause: Nothing here names the cause yet. The members' logs and their flags usually do.
    zh: 目前的信息还看不出原因，通常要看各成员的日志和启动参数。
    ask: ['logs:etcd', etcd-configuration, etcd-member-status]
    references:
      - https://etcd.io/docs/v3.5/op-guide/
    examples:
      fires:
        - repo: etcd-io/etcd
          text: One member behaves oddly.
      misses:
        - My pod behaves oddly.
