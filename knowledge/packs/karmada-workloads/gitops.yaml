patterns:
  - id: karmada-generation-not-observed
    title: '`observedGeneration` lags behind on the control plane'
    zh_title: 控制面上的 `observedGeneration` 滞后
    category: bug
    match:
      - says: 'observedGeneration.{0,60}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:updat|equal|match|sync|chang|same)|inconsistent|不一致|不更新)|generation`? ?!= ?`?(?:status\.)?observedGeneration'
      - all:
          - says: 'argo ?cd'
          - says: '(?:stuck|always|stays?|remains?|keeps?|forever|一直).{0,20}progressing'
          - says: 'deployment|statefulset|daemonset'
          - none:
              - {version: {karmada: '>=1.8'}}
              - 'resource status is insufficient'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: 'SchedulerObservedGeneration'
    cause: >-
      Argo CD, `kubectl rollout status` and similar tools wait until `status.observedGeneration` equals
      `metadata.generation`. On a template it is written only by status aggregation, which older releases did
      incompletely, and which a custom `AggregateStatus` script must do itself.
    zh: 模板的 observedGeneration 由状态聚合写入，旧版本存在缺陷（v1.8 修复）；自定义 AggregateStatus 脚本需要自行设置该字段。
    fix:
      - text: Upgrade Karmada. Deployments are fixed in v1.8, and more kinds in v1.11.
        zh: 升级 Karmada。Deployment 的问题在 v1.8 修复，更多类型在 v1.11 修复。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.11'}}]
      - text: >-
          Check that every member has applied the new spec. For a custom kind, set `observedGeneration` in the
          `statusAggregation` script.
        zh: 确认每个成员集群都已应用新的 spec。对于自定义类型，请在 `statusAggregation` 脚本中设置 `observedGeneration`。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: change
    ask:
      - karmada-version
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4137
      - https://github.com/karmada-io/karmada/pull/4138
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.3.md
      - https://github.com/karmada-io/karmada/issues/2218
      - https://github.com/karmada-io/karmada/pull/2241
    examples:
      fires:
        - text: The pipeline hangs because observedGeneration is not updated on the Deployment.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 'In Argo CD the Deployment is always in Progressing state with Karmada.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The observedGeneration is 4, as expected.
          repo: karmada-io/karmada

  - id: karmada-argocd-binding-progressing
    title: Argo CD's health check waits for clusters that the binding does not list
    zh_title: Argo CD 的健康检查在等待 binding 中没有列出的集群
    category: bug
    match:
      - 'Current resource status is insufficient'
    cause: >-
      Argo CD's health check for a ResourceBinding reports Progressing while `spec.clusters` is empty. That is right
      for a binding that is not scheduled. A dependency that follows a workload through `propagateDeps` has its
      clusters under `requiredBy`, so it stays Progressing although it is applied.
    zh: 'Argo CD 根据 `spec.clusters` 判断 binding 是否健康；随 `propagateDeps` 分发的依赖只有 `requiredBy`，因此一直是 Progressing。'
    fix:
      - text: See whether the binding has `requiredBy`. If not, read its Scheduled condition.
        zh: 查看 binding 是否有 `requiredBy`。如果没有，请查看它的 Scheduled 条件。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: >-
          For a dependency, select it in a policy as well, or override Argo CD's health check for
          `work.karmada.io/ResourceBinding`.
        zh: 对于依赖资源，请同时在策略中选中它，或覆盖 Argo CD 对 `work.karmada.io/ResourceBinding` 的健康检查。
        where: karmada
        risk: change
    references:
      - https://github.com/argoproj/argo-cd/issues/28147
    examples:
      fires:
        - text: 'Progressing: "Current resource status is insufficient"'
          repo: karmada-io/karmada
          source: https://github.com/argoproj/argo-cd/issues/28147
      misses:
        - text: 'The Application is Progressing.'
          repo: karmada-io/karmada
