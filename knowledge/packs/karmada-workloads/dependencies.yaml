patterns:
  - id: karmada-dependencies-not-propagated
    title: The workload's ConfigMaps or Secrets were not propagated with it
    zh_title: 负载引用的 ConfigMap 或 Secret 没有随它一起分发
    category: propagation
    match:
      - all:
          - '(?:configmap|secret|serviceaccount|persistentvolumeclaim) "[^"]+" not found'
          - signal: object
            where:
              kind: 'PropagationPolicy$'
              spec.resourceSelectors.kind: '^(?:Deployment|StatefulSet|DaemonSet|Job|CronJob|Pod)$'
      - all:
          - says: '(?:config ?maps?|secrets?|pvcs?|dependenc\w+).{0,40}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:propagat|distribut)|(?:不|没|未|无法).{0,6}(?:分发|下发))'
          - signal: object
            where:
              kind: 'PropagationPolicy$'
              spec.resourceSelectors.kind: '^(?:Deployment|StatefulSet|DaemonSet|Job|CronJob|Pod)$'
      - all:
          - says: '(?:config ?maps?|secrets?|pvcs?) (?:that |which )?(?:it|the \w+) (?:mounts|uses|references|needs|depends on)[^.]{0,12}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to)|missing)|(?:referenced|mounted|dependent) (?:config ?maps?|secrets?|pvcs?) (?:is |are |was |were )?(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:propagat|distribut|creat|sync)|missing)|(?:引用|挂载|依赖)的 ?(?:secret|configmap|pvc).{0,6}(?:不|没|未|无法).{0,6}(?:分发|下发|同步)'
          - says: 'propagat|member|分发|下发'
          - {fact: {product: karmada}}
          - none:
              - says: 'propagate ?Deps'
    unless:
      - 'propagateDeps: true|default-token-'
    cause: >-
      A policy propagates only what it selects. The ConfigMaps, Secrets, ServiceAccounts and claims that a pod uses follow
      only with `propagateDeps: true`.
    zh: '策略只分发它选中的资源。请设置 `propagateDeps: true`，让 ConfigMap、Secret 等依赖随负载一起分发。'
    fix:
      - text: >-
          Set `spec.propagateDeps: true` in the PropagationPolicy, or add them to `resourceSelectors`. They must exist on
          karmada-apiserver, in the same namespace.
        zh: '在 PropagationPolicy 中设置 `spec.propagateDeps: true`，或把它们加入 `resourceSelectors`。它们必须存在于 karmada-apiserver 的同一命名空间中。'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` lists a binding for each of them.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 能列出它们各自的 binding。'
    verify:
      text: The members should have the ConfigMaps and Secrets.
      zh: 成员集群中应已有这些 ConfigMap 和 Secret。
      command: '{{karmadactl}} get configmaps,secrets -n {{namespace}} -C {{member}} --operation-scope=members --kubeconfig {{karmada_kubeconfig}}'
      risk: none
      when:
        - none: [{version: {karmada: '<1.11'}}]
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/scheduling/propagate-dependencies
    examples:
      fires:
        - text: |-
            The ConfigMap is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
            ```
          repo: karmada-io/karmada
          source: written for this pattern
        - text: The Deployment is propagated, but the ConfigMap it mounts is not.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            The ConfigMap is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
              propagateDeps: true
            ```
          repo: karmada-io/karmada

  - id: karmada-dependency-not-recognised
    title: propagateDeps follows only the references that Karmada knows
    zh_title: propagateDeps 只跟随 Karmada 能识别的引用
    category: propagation
    match:
      - says: 'propagate ?Deps.{0,60}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) .{0,30}\b(?:services?|ingress|crds?|crs?|custom resources?|roles?|rolebindings?)\b(?:[^ ]| [^a]|$)|propagateDeps.{0,40}(?:service\b|自定义资源|crd).{0,12}(?:不|没|未|无法)'
      - all:
          - says: '\b(?:services?|ingress|rolebindings?)\b (?:is |are |was |does )?(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:propagat|follow|mov|migrat)'
          - 'propagateDeps: true'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      `propagateDeps` follows references from a pod template to ConfigMaps, Secrets, ServiceAccounts and claims. Nothing
      in a workload points at its Service, Ingress or RBAC, and the references of a custom resource are unknown to Karmada.
    zh: '`propagateDeps` 只跟随 Pod 模板引用的 ConfigMap、Secret、ServiceAccount 和 PVC。Service 等需要单独选中，或自定义依赖解释器。'
    fix:
      - text: Add the resource to `resourceSelectors`. It is then scheduled by itself.
        zh: 把该资源加入 `resourceSelectors`，它会被单独调度。
        where: karmada
        risk: change
      - text: >-
          To have it move with the workload, return it from a `dependencyInterpretation` script (`GetDependencies`) in a
          ResourceInterpreterCustomization.
        zh: 若要它跟随负载移动，请在 ResourceInterpreterCustomization 的 `dependencyInterpretation` 脚本（`GetDependencies`）中返回它。
        where: karmada
        risk: change
      - text: >-
          Older releases follow less: StatefulSets from v1.1, CronJobs from v1.3, and an Ingress's TLS Secrets from
          v1.7.
        zh: 旧版本支持的范围更小：StatefulSet 从 v1.1 起，CronJob 从 v1.3 起，Ingress 的 TLS Secret 从 v1.7 起。
        risk: none
        when:
          - none: [{version: {karmada: '>=1.7'}}]
    ask:
      - karmada-policy-yaml
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4285
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
    examples:
      fires:
        - text: propagateDeps does not propagate the Service.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: propagateDeps propagates the Secret.
          repo: karmada-io/karmada

  - id: karmada-token-secret-not-propagated
    title: ServiceAccount token Secrets are skipped before v1.10
    zh_title: v1.10 之前不分发 ServiceAccount 的 token Secret
    category: propagation
    confidence: possible
    bug: {fixed: [v1.10.0]}
    match:
      - 'kubernetes\.io/service-account-token'
    needs:
      - {pattern: karmada-not-propagated}
      - says: 'secret'
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      Before v1.10, Karmada skips Secrets of type `kubernetes.io/service-account-token`, as each cluster must issue its
      own token.
    zh: v1.10 之前 Karmada 不分发 `kubernetes.io/service-account-token` 类型的 Secret。请升级，或直接在成员集群中创建。
    fix:
      - text: >-
          Upgrade to {{fixed_release}} or later and select the Secret in a policy, and the member fills in its own
          token. Or create the Secret directly in the member.
        zh: 升级到 {{fixed_release}} 或更高版本并在策略中选中该 Secret，成员集群会填入自己的 token。也可以直接在成员集群中创建该 Secret。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4752
      - https://github.com/karmada-io/karmada/pull/1525
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.10.md
      - https://github.com/karmada-io/karmada/pull/4766
    examples:
      fires:
        - text: My Secret of type kubernetes.io/service-account-token is not propagated.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: My Secret of type Opaque is not propagated.
          repo: karmada-io/karmada

  - id: karmada-pod-mounts-control-plane-token
    title: A propagated Pod mounts a token that exists only on the control plane
    zh_title: 分发的 Pod 挂载了只存在于控制面的 token
    category: bug
    match:
      - 'secret "default-token-\w+" not found'
    needs:
      - {fact: {product: karmada}}
      - says: 'propagat|distribut|member|sub ?cluster|分发|下发|成员'
    cause: >-
      In early releases karmada-apiserver's ServiceAccount admission plugin added its own `default-token` Secret to a bare
      Pod, and the member has no such Secret.
    zh: 早期版本的 karmada-apiserver 会给 Pod 注入控制面的 `default-token`，成员集群中没有该 Secret。请禁用 ServiceAccount 准入插件或升级。
    fix:
      - text: >-
          Upgrade, or add `ServiceAccount` to karmada-apiserver's `--disable-admission-plugins`. Then create the Pod again.
        zh: 升级 Karmada，或在 karmada-apiserver 的 `--disable-admission-plugins` 中加上 `ServiceAccount`，然后重新创建 Pod。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/627
      - https://github.com/karmada-io/karmada/issues/734
    examples:
      fires:
        - text: |-
            The Pod does not start in the member.
            MountVolume.SetUp failed for volume "default-token-wkg4d" : secret "default-token-wkg4d" not found
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/627
      misses:
        - text: 'MountVolume.SetUp failed for volume "config" : secret "web" not found'
          repo: karmada-io/karmada

  - id: karmada-dependencies-of-cluster-scoped
    title: '`propagateDeps` does not work for cluster-scoped resources'
    zh_title: '`propagateDeps` 对集群级资源不生效'
    category: propagation
    match:
      - says: '(?:propagate ?Dep|dependenc)\w*.{0,100}(?:ClusterResourceBinding|cluster[ -]scoped?|non-namespaced)|(?:cluster[ -]scoped?|non-namespaced).{0,120}propagateDeps'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The dependencies distributor handles only ResourceBindings. A cluster-scoped resource has a
      ClusterResourceBinding, so its dependencies are not followed, even with a `dependencyInterpretation` script.
    zh: 依赖分发只处理 ResourceBinding，不支持集群级资源。请用单独的策略分发其依赖。
    fix:
      - text: Select the dependencies in a policy of their own, with the same placement.
        zh: 用单独的策略选中这些依赖，并使用相同的 placement。
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/5096
    examples:
      fires:
        - text: propagateDeps has no effect for my cluster-scoped resource.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: propagateDeps has no effect for my Deployment.
          repo: karmada-io/karmada

  - id: karmada-token-secret-needs-own-selector
    title: A ServiceAccount's token Secret does not follow it
    zh_title: ServiceAccount 的 token Secret 不会随它一起分发
    category: propagation
    match:
      - all:
          - says: 'service ?account'
          - says: '\btoken\b'
          - says: 'secret[^.]{0,40}(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?(?:sent|propagated|distributed|synced)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-token-secret-not-propagated}
      - 'kind: (?:Cluster)?PropagationPolicy'
    cause: >-
      No workload refers to the token Secret, so `propagateDeps` does not carry it. It must be selected by a policy,
      and before v1.10 Secrets of that type are skipped even then.
    zh: 'token Secret 不是任何负载的依赖，需要在策略中单独选中（要求 v1.10 及以上）。'
    fix:
      - text: >-
          Add the Secret (`apiVersion: v1`, `kind: Secret`) to the `resourceSelectors` of the ServiceAccount's policy,
          on v1.10 or later. Each member fills in its own token.
        zh: '在 v1.10 及以上版本中，把该 Secret（`apiVersion: v1`、`kind: Secret`）加入 ServiceAccount 所用策略的 `resourceSelectors`。各成员集群会填入自己的 token。'
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/5674
      - https://github.com/karmada-io/karmada/issues/4752
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.10.md
    examples:
      fires:
        - text: 'I created a token for my serviceaccount, but the secret is not sent to the member cluster.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'I created a token for my serviceaccount, and the secret is sent.'
          repo: karmada-io/karmada
