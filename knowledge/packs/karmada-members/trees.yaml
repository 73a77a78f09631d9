trees:
  - id: karmada-member-readiness
    title: A member cluster is not Ready
    symptoms: [karmada-member-not-ready, karmada-pull-member-missing]
    nodes:
      - id: mode
        ask: karmada-member-list
        branches:
          - when: ['\bPull (?:False|Unknown)\b']
            next: agent-log
          - when: ['\bPush Unknown\b']
            means: Ready is Unknown, not False, so no health check is being reported at all.
            zh: Ready 是 Unknown 而不是 False，说明根本没有健康检查的结果上报。
            next: components
          - when: ['\bPush False\b']
            next: controller-log
          - when: [{pattern: karmada-pull-member-missing}]
            next: agent-log
          - next: controller-log
      - id: agent-log
        ask: logs:karmada-agent
        branches:
          - next: agent
      - id: agent
        ask: karmada-agent-state
        branches:
          - when: [{pattern: karmada-component-scaled-to-zero}]
            cause: karmada-component-scaled-to-zero
          - result: empty
            means: karmada-agent is not deployed in this cluster's `karmada-system`.
            zh: 这个集群的 `karmada-system` 中没有部署 karmada-agent。
            cause: karmada-member-status-not-posted
          - when: [{signal: pod, where: {pod: '^karmada-agent-', healthy: 'false'}}]
            means: karmada-agent is not ready.
            zh: karmada-agent 没有就绪。
            cause: karmada-member-status-not-posted
          - hand_over: true
      - id: components
        ask: karmada-deployments
        branches:
          - when: [{pattern: karmada-component-scaled-to-zero}]
            cause: karmada-component-scaled-to-zero
          - when: [{signal: row, where: {name: 'karmada-controller-manager$', ready: '^0/'}}]
            means: karmada-controller-manager has no ready pod.
            zh: karmada-controller-manager 没有就绪的 Pod。
            cause: karmada-member-status-not-posted
          - next: controller-log
      - id: controller-log
        ask: logs:karmada-controller-manager
        branches:
          - next: cluster
      - id: cluster
        ask: karmada-member-describe
        branches:
          - when: ['^sync ?Mode: Pull']
            hand_over: true
          - when: ['cluster is reachable but health endpoint responded without ok']
            means: The member answers, and says that it is not ready.
            zh: 成员集群有响应，但它报告自己未就绪。
            cause: karmada-member-readyz-fails
          - next: reach
      - id: reach
        ask: karmada-member-reach
        branches:
          - when: ['^curl: \(6\) ']
            means: The member's name does not resolve in a pod of the host cluster.
            zh: 在 host 集群的 Pod 里无法解析该成员的域名。
            cause: karmada-member-name-not-resolved
          - when: ['^curl: \((?:7|28)\) ']
            means: A pod on the host cluster gets no answer from the member's API server.
            zh: host 集群的 Pod 访问成员的 API server 没有得到响应。
            cause: karmada-member-unreachable
          - when: ['^ok(?:$|pod "reach")|"kind": ?"Status"']
            means: The member answers a pod, so the network is fine.
            zh: 成员集群能响应 Pod 的请求，说明网络正常。
            hand_over: true
            rules_out: [karmada-member-unreachable]
          - hand_over: true

  - id: karmada-unjoin
    title: A member cannot be removed
    symptoms: [karmada-unjoin-stuck]
    nodes:
      - id: cluster
        ask: karmada-member-describe
        branches:
          - result: not-found
            means: The Cluster is gone, so the removal has finished on Karmada's side.
            zh: Cluster 已不存在，Karmada 这一侧的移除已经完成。
            hand_over: true
          - next: works
      - id: works
        ask: karmada-member-works
        branches:
          - result: empty
            means: No Work is left, so Works do not hold the Cluster.
            zh: 已经没有 Work 了，所以不是 Work 阻止了删除。
            next: bindings
            rules_out: [karmada-unjoin-held-by-finalizers]
          - when: ['No resources found in karmada-es-']
            means: No Work is left, so Works do not hold the Cluster.
            zh: 已经没有 Work 了，所以不是 Work 阻止了删除。
            next: bindings
            rules_out: [karmada-unjoin-held-by-finalizers]
          - when: [{signal: row, where: {columns: 'applied', name: '.'}}]
            means: Works are left in the member's execution namespace.
            zh: 该成员的执行空间里还有 Work。
            cause: karmada-unjoin-held-by-finalizers
          - next: controller-log
      - id: bindings
        ask: karmada-member-bindings
        branches:
          - when: [{signal: row, where: {clusters: '^[a-z0-9]'}}]
            means: These bindings still list the member.
            zh: 这些 binding 中仍然列着该成员。
            cause: karmada-unjoin-waits-for-bindings
          - next: controller-log
      - id: controller-log
        ask: logs:karmada-controller-manager
        branches:
          - when: ['Requeuing operation until .*execution space deleted']
            means: The execution namespace is still being deleted, which needs every aggregated API to answer.
            zh: 执行空间还在删除中，而这需要所有聚合 API 都能响应。
            next: apis
          - hand_over: true
      - id: apis
        ask: karmada-member-apiservices
        branches:
          - when: ['^v\w+\.[\w.]+ \S+/\S+ False\b']
            means: An aggregated API of the Karmada API server is not available.
            zh: Karmada API server 上有聚合 API 不可用。
            cause: namespace-held-by-api-service
          - hand_over: true
