trees:
  - id: karmada-propagation
    title: A workload does not reach the member clusters
    symptoms: [karmada-not-propagated]
    nodes:
      - id: binding
        ask: karmada-binding
        branches:
          - when: [{passage: 'Status: "?False"? Type: Scheduled'}]
            means: A policy matched, and the scheduler could not place the resource.
            zh: 已有策略匹配，但调度器没能为资源选出集群。
            next: clusters
            rules_out: [karmada-no-policy-matches]
          - when: [{passage: 'Status: "?False"? Type: FullyApplied'}]
            means: The resource is scheduled, and is not applied in every chosen member.
            zh: 资源已完成调度，但没有在所有选中的成员集群中下发成功。
            next: work
            rules_out: [karmada-no-policy-matches]
          - when: [{passage: 'Status: "?True"? Type: FullyApplied'}]
            means: Karmada has applied the resource in the members under the binding's `spec.clusters`.
            zh: Karmada 已把资源下发到 binding 的 `spec.clusters` 所列的成员集群。
            next: applied
            rules_out: [karmada-no-policy-matches]
          - when: [{passage: 'Status: "?True"? Type: Scheduled'}]
            next: work
            rules_out: [karmada-no-policy-matches]
          - when: ['^Kind: (?:Cluster)?ResourceBinding$']
            means: A policy matched, and the binding shows no result of scheduling.
            zh: 已有策略匹配，但 binding 上没有任何调度结果。
            next: components
            rules_out: [karmada-no-policy-matches]
          - result: empty
            means: There is no binding in that namespace, so no policy has matched the resource.
            zh: 该命名空间里没有 binding，说明没有策略匹配到这个资源。
            cause: karmada-no-policy-matches
          - result: not-found
            means: There is no such binding, so no policy has matched the resource.
            zh: 没有这个 binding，说明没有策略匹配到这个资源。
            cause: karmada-no-policy-matches
          - when: [{passage: '\b(?:rb|resourcebindings?)(?: -\S+(?: \S+)?)* No resources found'}]
            means: There is no binding in that namespace, so no policy has matched the resource.
            zh: 该命名空间里没有 binding，说明没有策略匹配到这个资源。
            cause: karmada-no-policy-matches
          - next: policy
      - id: policy
        ask: karmada-policy-yaml
        branches:
          - when: ['^items: \[\]', {none: [{signal: object, where: {kind: 'PropagationPolicy$'}}]}]
            means: The Karmada API server has no policy at all.
            zh: Karmada API server 上没有任何分发策略。
            cause: karmada-no-policy-matches
          - next: components
      - id: clusters
        ask: karmada-placement-clusters
        branches:
          - result: empty
            means: No member is registered.
            zh: 没有注册任何成员集群。
            cause: karmada-no-cluster-registered
          - when: ['\b(?:Push|Pull) (?:False|Unknown)\b', {none: ['\b(?:Push|Pull) True\b']}]
            means: No member is Ready, and a member that is not Ready is tainted.
            zh: 没有任何成员集群处于 Ready，而未就绪的成员会被打上污点。
            cause: karmada-cluster-taint-not-tolerated
          - next: scheduler-log
      - id: scheduler-log
        ask: logs:karmada-scheduler
        branches:
          - means: The scheduler does not place the binding, and I know none of the reasons shown.
            zh: 调度器没有为 binding 选出集群，而现有信息中没有我已知的原因。
            hand_over: true
      - id: work
        ask: karmada-work
        branches:
          - result: empty
            means: There is no Work, so the binding controller has not made one.
            zh: 没有 Work，说明 binding controller 没有生成它。
            next: controller-log
          - when: ['^karmada-es-\S+ \S+ <none> <none>$']
            means: A Work has no status, so nothing has tried to apply it.
            zh: 有 Work 没有状态，说明还没有组件尝试下发它。
            next: members
          - next: controller-log
      - id: members
        ask: karmada-member-list
        branches:
          - when: ['\bPull (?:False|Unknown)\b']
            means: A Pull member is not Ready, and only its agent applies its Works.
            zh: 有 Pull 模式的成员未就绪，而它的 Work 只能由它的 agent 下发。
            cause: karmada-member-status-not-posted
          - next: controller-log
      - id: applied
        ask: karmada-template-yaml
        branches:
          - when: ['^replicas: 0$']
            means: The resource has 0 replicas, so it has no pods even where it is applied.
            zh: 资源的副本数为 0，即使已下发也不会有 Pod。
            hand_over: true
          - means: Karmada reports the resource as applied. Its pods run in the members, and never show on the Karmada API server.
            zh: Karmada 显示资源已下发。它的 Pod 运行在成员集群中，不会出现在 Karmada API server 上。
            hand_over: true
      - id: components
        ask: karmada-deployments
        branches:
          - when: [{pattern: karmada-component-scaled-to-zero}]
            cause: karmada-component-scaled-to-zero
          - when: [{signal: row, where: {name: 'karmada-scheduler$', ready: '^0/'}}]
            means: karmada-scheduler has no ready pod.
            zh: karmada-scheduler 没有就绪的 Pod。
            cause: karmada-scheduler-not-running
          - when: [{signal: row, where: {name: 'karmada-webhook$', ready: '^0/'}}]
            means: karmada-webhook has no ready pod.
            zh: karmada-webhook 没有就绪的 Pod。
            cause: karmada-webhook-not-running
          - next: controller-log
      - id: controller-log
        ask: logs:karmada-controller-manager
        branches:
          - hand_over: true
