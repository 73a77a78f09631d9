patterns:
  - id: karmada-quota-exceeded
    title: The FederatedResourceQuota is exceeded
    zh_title: 超出了 FederatedResourceQuota
    category: resources
    confidence: certain
    match:
      - 'FederatedResourceQuota\((?P<quota>[^)]+)\) exceeded for resource (?P<resource>[\w./-]+)'
    cause: >-
      Scheduling this workload would take the namespace's {{resource}} over `spec.overall` of {{quota}}, so karmada-webhook
      refuses the binding's update.
    zh: 调度该负载会使 {{resource}} 超出 FederatedResourceQuota {{quota}} 的上限。
    fix:
      - text: Compare `overall` with `overallUsed`.
        zh: 对比 `overall` 和 `overallUsed`。
        command: '{{kubectl_karmada}} get federatedresourcequotas -A -o yaml'
        risk: none
      - text: Raise the quota, or lower the requests or replicas. `Duplicated` counts once for each cluster.
        zh: 提高配额，或降低 requests、副本数。`Duplicated` 模式下每个集群都会计入一份。
        where: karmada
        risk: change
    references:
      - https://karmada.io/docs/userguide/bestpractices/federated-resource-quota
    examples:
      fires:
        - text: 'FederatedResourceQuota(shop/team) exceeded for resource cpu: requested sum 12, limit 10.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/webhook/resourcebinding/validating.go
      misses:
        - text: Quota check passed for FRQ shop/team.
          repo: karmada-io/karmada

  - id: karmada-quota-assignments-invalid
    title: The quota's staticAssignments do not fit its overall limit
    zh_title: 配额的 staticAssignments 与总量不符
    category: config
    confidence: certain
    match:
      - 'overall is less than assignments|assignment resourceName is not exist in overall'
    cause: >-
      Each resource in `staticAssignments` must appear in `spec.overall`, and its sum over the clusters may not exceed that.
    zh: '`staticAssignments` 中的资源必须出现在 `overall` 中，且各集群之和不能超过 `overall`。'
    fix:
      - text: Add the resource to `overall` or raise it, or lower the clusters' `hard` values.
        zh: 把该资源加入 `overall` 或调高它，或者降低各集群的 `hard` 值。
        where: karmada
        risk: change
    references:
      - https://karmada.io/docs/userguide/bestpractices/federated-resource-quota
    examples:
      fires:
        - text: 'spec.overall[cpu]: Invalid value: "1": overall is less than assignments'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/webhook/federatedresourcequota/validating.go
      misses:
        - text: 'staticAssignments:'
          repo: karmada-io/karmada

  - id: karmada-quota-not-enforced
    title: A FederatedResourceQuota's overall limit is not enforced by default
    zh_title: FederatedResourceQuota 的总量限制默认不生效
    category: config
    match:
      - says: '(?:Federated ?Resource ?Quota|\bFRQ\b).{0,60}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:work|enforc|effect|limit|block)|no effect|(?:不|没|未|无法)有?(?:生效|限制|起作用))'
      - all:
          - says: 'overall.{0,30}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:constrain|limit|restrict|enforc)'
          - 'Federated ?Resource ?Quota'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      `staticAssignments` creates a ResourceQuota in each member that it lists, and nowhere else. `spec.overall` alone limits
      nothing unless the `FederatedQuotaEnforcement` feature gate is on.
    zh: 只设置 `overall` 不会生效，需要开启 `FederatedQuotaEnforcement` 特性，或用 `staticAssignments` 为各集群分配配额。
    fix:
      - text: >-
          Add `--feature-gates=FederatedQuotaEnforcement=true` to karmada-controller-manager and karmada-webhook (v1.14
          or later), or list each cluster under `staticAssignments`.
        zh: 为 karmada-controller-manager 和 karmada-webhook 添加 `--feature-gates=FederatedQuotaEnforcement=true`（v1.14 及以上），或在 `staticAssignments` 中列出每个集群。
        where: host
        risk: change
      - text: >-
          If it is on and an update still gets through, upgrade: scaling up a duplicated workload is checked from
          v1.14.1, and changes to a multi-component one from v1.15.3.
        zh: 如果已开启而更新仍能通过，请升级：Duplicated 负载的扩容从 v1.14.1 起才会检查，多组件负载的变更从 v1.15.3 起才会检查。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.15.3'}}]
    ask:
      - karmada-controller-flags
      - karmada-version
    references:
      - https://karmada.io/docs/userguide/bestpractices/federated-resource-quota
      - https://github.com/karmada-io/karmada/blob/master/pkg/features/features.go
      - https://github.com/karmada-io/karmada/issues/1420
      - https://github.com/karmada-io/karmada/issues/6467
      - https://github.com/karmada-io/karmada/issues/6937
    examples:
      fires:
        - text: The FederatedResourceQuota does not limit anything.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The FederatedResourceQuota limits the namespace.
          repo: karmada-io/karmada
