patterns:
  - id: karmada-field-newer-than-crd
    title: The field is newer than the installed Karmada CRDs
    zh_title: 该字段比已安装的 Karmada CRD 更新
    category: version
    match:
      - all:
          - 'unknown field "spec\.(?P<field>(?-i:propagateDeps|priority|conflictResolution|preemption|failover|activationPreference|suspension|preserveResourcesOnDeletion|schedulePriority|overrideRules|placement\.(?:clusterAffinities|workloadAffinity)|failover\.(?:cluster|application\.statePreservation)|placement\.clusterAffinities\[\d+\]\.overflowAffinities|(?:overrideRules\[\d+\]\.)?overriders\.(?:labelsOverrider|annotationsOverrider|fieldOverrider)|customizations\.componentResource))"'
          - '(?:Propagation|Override)Policy|ResourceInterpreterCustomization|policy\.karmada\.io'
          - none:
              - 'OverridePolicy in version.*unknown field "spec\.(?:p|conflict|failover|activation|s)'
              - 'PropagationPolicy in version.*unknown field "spec\.overr'
      - 'ValidationError\((?:Cluster)?PropagationPolicy\.spec\): unknown field "(?P<field>(?-i:propagateDeps|priority|conflictResolution|preemption|failover|activationPreference|suspension|preserveResourcesOnDeletion|schedulePriority))"'
      - 'ValidationError\((?:Cluster)?PropagationPolicy\.spec\.placement\): unknown field "(?P<field>(?-i:clusterAffinities|workloadAffinity|replicaScheduling))"'
      - 'ValidationError\((?:Cluster)?PropagationPolicy\S*\.weightPreference\): unknown field "(?P<field>dynamicWeight)"'
      - 'ValidationError\((?:Cluster)?OverridePolicy\.spec\): unknown field "(?P<field>overrideRules)"'
      - 'ValidationError\((?:Cluster)?OverridePolicy\S*\.overriders\): unknown field "(?P<field>(?-i:labelsOverrider|annotationsOverrider|fieldOverrider|commandOverrider|argsOverrider))"'
    explains:
      - karmada-policy-unknown-field
      - manifest-unknown-field
    cause: >-
      {{field}} is a real field in the right place, so the CRDs on karmada-apiserver are older than the release that
      added it. Either Karmada is older than the documentation that you follow, or its images were upgraded without
      the CRDs. A feature gate does not add fields.
    zh: '{{field}} 是较新版本才有的字段，karmada-apiserver 上的 CRD 过旧。请把 Karmada 连同 CRD 一起升级，或去掉该字段。'
    fix:
      - text: >-
          Compare your release with the field's first. v1.0: `propagateDeps`, `overrideRules`. v1.4: `priority`,
          `labelsOverrider`, `annotationsOverrider`. v1.5: `clusterAffinities`. v1.6: `failover`. v1.7:
          `conflictResolution`, `preemption`. v1.9: `activationPreference`. v1.11: `suspension`. v1.12:
          `preserveResourcesOnDeletion`, `fieldOverrider`, `statePreservation`. v1.13: `schedulePriority`. v1.15:
          `failover.cluster`, `componentResource`. v1.17: `workloadAffinity`. v1.18: `overflowAffinities`.
        zh: 对照你的版本和字段首次出现的版本。v1.0：`propagateDeps`、`overrideRules`。v1.4：`priority`、`labelsOverrider`、`annotationsOverrider`。v1.5：`clusterAffinities`。v1.6：`failover`。v1.7：`conflictResolution`、`preemption`。v1.9：`activationPreference`。v1.11：`suspension`。v1.12：`preserveResourcesOnDeletion`、`fieldOverrider`、`statePreservation`。v1.13：`schedulePriority`。v1.15：`failover.cluster`、`componentResource`。v1.17：`workloadAffinity`。v1.18：`overflowAffinities`。
        command: '{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide'
        risk: none
      - text: >-
          Upgrade Karmada, and apply the new release's `crds.tar.gz` to karmada-apiserver as the upgrade guide says.
          Or leave the field out.
        zh: 升级 Karmada，并按升级指南把新版本的 `crds.tar.gz` 应用到 karmada-apiserver；或者去掉该字段。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` accepts the manifest.'
        zh_confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` 不再报错。'
    verify:
      text: The manifest should be accepted.
      zh: 该清单应能通过校验。
      command: '{{kubectl_karmada}} apply --dry-run=server -f <file>'
      risk: none
    ask:
      - karmada-version
      - karmada-policy-yaml
      - karmada-install
    references:
      - https://github.com/karmada-io/karmada/issues/3680
      - https://github.com/karmada-io/karmada/issues/6776
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/_crds/bases/policy/policy.karmada.io_propagationpolicies.yaml
      - https://karmada.io/docs/administrator/upgrading/how-to-upgrade
    examples:
      fires:
        - text: 'Error from server (BadRequest): error when creating "test-pvc2.yaml": PropagationPolicy in version "v1alpha1" cannot be handled as a PropagationPolicy: strict decoding error: unknown field "spec.failover"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/3680
      misses:
        - text: 'PropagationPolicy in version "v1alpha1" cannot be handled as a PropagationPolicy: strict decoding error: unknown field "spec.placement.failover"'
          repo: karmada-io/karmada

  - id: karmada-purge-mode-renamed
    title: This release does not know that `purgeMode`
    zh_title: 当前版本不支持这个 `purgeMode`
    category: version
    match:
      - 'purgeMode: Unsupported value: "(?P<mode>Directly|Gracefully|Immediately|Graciously)"'
    explains:
      - manifest-invalid
    cause: >-
      v1.15 renamed the purge modes: `Immediately` became `Directly`, and `Graciously` became `Gracefully`. Older CRDs
      know only the old names, and `failover.cluster` takes only the new ones.
    zh: 'v1.15 起 `Immediately`、`Graciously` 改名为 `Directly`、`Gracefully`。请使用报错中列出的取值，或连同 CRD 一起升级。'
    fix:
      - text: Use the counterpart of {{mode}} that the message lists, or upgrade Karmada with its CRDs.
        zh: 改用报错中列出的、与 {{mode}} 对应的取值，或连同 CRD 一起升级 Karmada。
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/apis/policy/v1alpha1/propagation_types.go
      - https://github.com/karmada-io/karmada/blob/v1.14.0/pkg/apis/policy/v1alpha1/propagation_types.go
    examples:
      fires:
        - text: 'spec.failover.application.purgeMode: Unsupported value: "Gracefully": supported values: "Immediately", "Graciously", "Never"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/v1.14.0/charts/karmada/_crds/bases/policy/policy.karmada.io_propagationpolicies.yaml
      misses:
        - text: 'purgeMode: Gracefully'
          repo: karmada-io/karmada

  - id: karmada-kind-newer-than-release
    title: The installed Karmada does not have this kind yet
    zh_title: 已安装的 Karmada 还没有这种资源类型
    category: version
    match:
      - '(?:resource mapping not found|unable to recognize).*no matches for kind "(?P<kind>WorkloadRebalancer|ClusterTaintPolicy|ResourceInterpreterCustomization|FederatedResourceQuota|Remedy)" in version "\w+\.karmada\.io/'
    unless:
      - '\.go:\d+\].*no matches for kind|error starting controllers'
      - {pattern: karmada-wrong-api-server}
    explains:
      - crd-not-installed
      - karmada-crds-older-than-controller
    cause: >-
      {{kind}} came with {{kind_first_release|a later release}}. Either this Karmada or its CRDs are older, or the
      command went to the host or a member cluster.
    zh: '{{kind}} 从 {{kind_first_release|较新的版本}} 起才有。请确认连接的是 karmada-apiserver，并把 Karmada 连同 CRD 一起升级。'
    fix:
      - text: List the CRDs. If no `karmada.io` ones appear, use the kubeconfig of karmada-apiserver.
        zh: 列出 CRD。如果没有任何 `karmada.io` 的 CRD，请改用 karmada-apiserver 的 kubeconfig。
        command: 'kubectl get crds'
        where: karmada
        risk: none
      - text: Otherwise upgrade Karmada, and apply the new release's CRDs.
        zh: 否则请升级 Karmada，并应用新版本的 CRD。
        where: host
        risk: change
    ask:
      - karmada-version
      - kubectl-target
    references:
      - https://karmada.io/docs/administrator/upgrading/how-to-upgrade
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/_crds/kustomization.yaml
    examples:
      fires:
        - text: 'error: unable to recognize "rebalancer.yaml": no matches for kind "WorkloadRebalancer" in version "apps.karmada.io/v1alpha1"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/meta/errors.go
      misses:
        - text: 'no matches for kind "Book" in version "shop.example.com/v1"'
          repo: karmada-io/karmada

  - id: karmada-policy-kind-does-not-exist
    title: Karmada has no policy of this kind
    zh_title: Karmada 没有这种策略
    category: config
    match:
      - 'no matches for kind "(?P<kind>\w+)" in version "policy\.karmada\.io/'
    unless:
      - 'no matches for kind "(?-i:(?:Cluster)?(?:Propagation|Override)Policy|FederatedResourceQuota|ClusterTaintPolicy|ReplicaSchedulingPolicy)"'
    explains:
      - crd-not-installed
      - karmada-wrong-api-server
    cause: >-
      `policy.karmada.io` has PropagationPolicy, OverridePolicy, their Cluster forms, FederatedResourceQuota and
      ClusterTaintPolicy. {{kind}} is misspelt, belongs to another API group, or does not exist, so there is no CRD to
      install.
    zh: '`policy.karmada.io` 中没有 {{kind}}。请核对拼写和 API 组；接管已有资源请用 `karmadactl promote`。'
    fix:
      - text: Look up the kind and its API version. Promotion is a command, `karmadactl promote`, and not a policy.
        zh: 查找正确的类型和 API 版本。接管资源用的是命令 `karmadactl promote`，而不是策略。
        command: '{{kubectl_karmada}} api-resources'
        risk: none
    references:
      - https://github.com/karmada-io/karmada/issues/4098
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/_crds/kustomization.yaml
    examples:
      fires:
        - text: 'no matches for kind "PromotionPolicy" in version "policy.karmada.io/v1alpha1"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/4098
      misses:
        - text: 'no matches for kind "OverridePolicy" in version "policy.karmada.io/v1alpha1"'
          repo: karmada-io/karmada
