patterns:
  - id: karmada-policy-unknown-field
    title: The policy has a field that the installed CRD does not know
    zh_title: 策略中有已安装的 CRD 不认识的字段
    category: config
    match:
      - 'ValidationError\((?:Cluster)?(?:Propagation|Override)Policy[^)]*\): unknown field "(?P<field>[^"]+)"'
      - '(?:Propagation|Override)Policy in version "v1alpha1" cannot be handled.*unknown field "(?P<field>[^"]+)"'
      - all:
          - 'unknown field "(?P<field>spec\.(?:placement|resourceSelectors|overrideRules|overriders|propagateDeps|conflictResolution|failover|suspension|preserveResourcesOnDeletion|activationPreference|clusterAffinity|replicaScheduling)[^"]*)"'
          - {fact: {product: karmada}}
    cause: '{{field}} is misspelt, indented under the wrong parent, or newer than the CRDs on karmada-apiserver.'
    zh: 字段 {{field}} 拼写或缩进有误，或者当前安装的 CRD 版本过旧、还不支持它。
    fix:
      - text: >-
          Compare the manifest with the schema that is installed. For an OverridePolicy, explain
          `overridepolicy.spec`.
        zh: 对照已安装的 schema 检查清单。如果是 OverridePolicy，请改为查看 `overridepolicy.spec`。
        command: '{{kubectl_karmada}} explain propagationpolicy.spec --recursive'
        risk: none
      - text: >-
          Correct the name or the indentation. If the field belongs to a later release, upgrade Karmada together with its
          CRDs.
        zh: 修正字段名或缩进。如果该字段属于更新的版本，请连同 CRD 一起升级 Karmada。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` accepts the manifest.'
        zh_confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` 不再报错。'
    ask:
      - karmada-policy-yaml
      - karmada-version
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://karmada.io/docs/administrator/upgrading/how-to-upgrade
    examples:
      fires:
        - text: 'PropagationPolicy in version "v1alpha1" cannot be handled as a PropagationPolicy: strict decoding error: unknown field "spec.replicaScheduling"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/runtime/error.go
      misses:
        - text: 'strict decoding error: unknown field "spec.replica"'
          repo: karmada-io/karmada

  - id: karmada-policy-needs-selectors
    title: A PropagationPolicy needs resourceSelectors with apiVersion and kind
    zh_title: PropagationPolicy 需要带 apiVersion 和 kind 的 resourceSelectors
    category: config
    match:
      - 'spec\.resourceSelectors(?:\[\d+\]|\.\d+)?(?:\.(?:kind|apiVersion))?: Required value|spec\.resourceSelectors in body should have at least 1 items|missing required field "resourceSelectors"|resourceSelectors\[\d+\]\): missing required field'
    cause: >-
      `resourceSelectors` must hold at least one entry, and each needs `apiVersion` and `kind`. There is no selector for
      all kinds, so that Secrets are not sent out by accident.
    zh: '`resourceSelectors` 不能为空，且每一项都必须写 `apiVersion` 和 `kind`。'
    fix:
      - text: >-
          List each kind. Leave out `name` to select all its resources in the namespace, and set `propagateDeps: true` for
          the ConfigMaps and Secrets that they use.
        zh: '逐个列出资源类型。不写 `name` 即可选中命名空间内该类型的全部资源；它们用到的 ConfigMap 和 Secret 可通过 `propagateDeps: true` 分发。'
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/apis/policy/v1alpha1/propagation_types.go
    examples:
      fires:
        - text: 'The PropagationPolicy "web" is invalid: spec.resourceSelectors: Required value'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/util/validation/field/errors.go
      misses:
        - text: 'The Deployment "web" is invalid: spec.selector: Required value'
          repo: karmada-io/karmada

  - id: karmada-spread-constraints-invalid
    title: The spreadConstraints are invalid
    zh_title: spreadConstraints 不合法
    category: config
    confidence: certain
    match:
      - '(?P<rule>the cluster spread constraint must be enabled|spreadByLabel should not co-exist with spreadByField|m(?:ax|in)Groups lower than \w+ is not allowed|multiple (?:cluster|region|zone|provider) spread constraints are not allowed)'
    cause: 'karmada-webhook refuses the policy''s `spreadConstraints`: {{rule}}.'
    zh: karmada-webhook 拒绝了策略的 `spreadConstraints`：{{rule}}。
    fix:
      - text: 'Beside a constraint by region, zone or provider, add one with `spreadByField: cluster`.'
        zh: '按 region、zone 或 provider 分散时，请再添加一条 `spreadByField: cluster` 的约束。'
        where: karmada
        risk: change
        when:
          - 'the cluster spread constraint must be enabled'
      - text: Give `minGroups` and `maxGroups` positive values, with `maxGroups` at least `minGroups`.
        zh: 把 `minGroups` 和 `maxGroups` 设为正数，且 `maxGroups` 不小于 `minGroups`。
        where: karmada
        risk: change
        when:
          - 'Groups lower than'
      - text: Use either `spreadByField` or `spreadByLabel` in an entry, and each field only once.
        zh: 每个条目只使用 `spreadByField` 和 `spreadByLabel` 中的一个，且每个字段只出现一次。
        where: karmada
        risk: change
        when:
          - 'should not co-exist with spreadByField|spread constraints are not allowed'
    verify:
      text: The manifest should be accepted.
      zh: 该清单应能通过校验。
      command: '{{kubectl_karmada}} apply --dry-run=server -f <file>'
      risk: none
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: the cluster spread constraint must be enabled in one of the constraints in case of SpreadByField is enabled
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      misses:
        - text: the number of feasible clusters is less than spreadConstraint.MinGroups
          repo: karmada-io/karmada

  - id: karmada-cluster-affinity-invalid
    title: The cluster affinity is invalid
    zh_title: 集群亲和性配置不合法
    category: config
    confidence: certain
    match:
      - '(?P<rule>clusterAffinities cannot co-exist with clusterAffinity|each affinity term in a policy must have a unique name|must be provider, region, or zone|overflowAffinities can only be used together with [\w ]+|overflow affinity name must be unique)'
      - '(?P<rule>unsupported operator "\w+", must be In or NotIn)'
    cause: 'karmada-webhook refuses the placement: {{rule}}.'
    zh: '`clusterAffinity` 与 `clusterAffinities` 只能二选一，`affinityName` 必须唯一；`fieldSelector` 只支持 provider、region、zone 和 In/NotIn。'
    fix:
      - text: >-
          Use either `clusterAffinity` or `clusterAffinities`, with a unique `affinityName` for each group. `overflowAffinities`
          needs dynamic weights or `Aggregated`.
        zh: '`clusterAffinity` 和 `clusterAffinities` 只能二选一，每个分组的 `affinityName` 必须唯一。`overflowAffinities` 需要动态权重或 `Aggregated`。'
        where: karmada
        risk: change
        when:
          - 'cannot co-exist with clusterAffinity|must have a unique name|overflowAffinities can only|overflow affinity name'
      - text: >-
          In `fieldSelector`, use only `provider`, `region` or `zone` with `In` or `NotIn`. For anything else, label the
          Cluster and use `labelSelector`.
        zh: '`fieldSelector` 中只能使用 `provider`、`region` 或 `zone`，操作符只能是 `In` 或 `NotIn`。其他需求请给 Cluster 打标签并使用 `labelSelector`。'
        where: karmada
        risk: change
        when:
          - 'must be provider, region, or zone|must be In or NotIn'
    verify:
      text: The manifest should be accepted.
      zh: 该清单应能通过校验。
      command: '{{kubectl_karmada}} apply --dry-run=server -f <file>'
      risk: none
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: unsupported key "name", must be provider, region, or zone
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      misses:
        - text: 'clusterAffinities: []'
          repo: karmada-io/karmada

  - id: karmada-application-failover-invalid
    title: The application failover settings are invalid
    zh_title: 应用故障迁移的配置不合法
    category: config
    confidence: certain
    match:
      - '(?P<rule>application failover is set, propagateDeps must be true|(?:only takes effect|should not be empty) when purgeMode is grac\w+)'
    cause: >-
      karmada-webhook refuses the policy: {{rule}}. Application failover moves a workload together with its dependencies,
      and a grace period belongs to the graceful purge mode alone.
    zh: '启用应用故障迁移时必须设置 `propagateDeps: true`；`gracePeriodSeconds` 只能与优雅驱逐模式一起使用。'
    fix:
      - text: >-
          Set `propagateDeps: true`. Give `gracePeriodSeconds` only with `purgeMode: Gracefully` (`Graciously` in older
          releases).
        zh: '设置 `propagateDeps: true`。`gracePeriodSeconds` 只能与 `purgeMode: Gracefully`（旧版本为 `Graciously`）一起使用。'
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      - https://karmada.io/docs/userguide/failover/application-failover
    examples:
      fires:
        - text: 'spec.propagateDeps: Invalid value: false: application failover is set, propagateDeps must be true'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      misses:
        - text: 'propagateDeps: true'
          repo: karmada-io/karmada

  - id: karmada-preemption-needs-name
    title: A preempting policy must select resources by name
    zh_title: 抢占策略必须按名称选择资源
    category: config
    confidence: certain
    match:
      - 'name can ?not be empty if preemption is Always'
    cause: >-
      With `preemption: Always`, each selector must name its resource, so that the policy cannot take over more than was
      meant.
    zh: '`preemption: Always` 要求每个 resourceSelector 都指定 `name`。'
    fix:
      - text: 'Add `name` to each entry of `resourceSelectors`, or set `preemption: Never`.'
        zh: '为 `resourceSelectors` 的每个条目加上 `name`，或设置 `preemption: Never`。'
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: name cannot be empty if preemption is Always, the empty name may cause unexpected resources preemption
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      misses:
        - text: 'preemption: Always'
          repo: karmada-io/karmada

  - id: karmada-policy-immutable-field
    title: The update changes a field of the policy that is fixed
    zh_title: 本次更新修改了策略中不可变的字段
    category: config
    confidence: certain
    match:
      - 'policy\.karmada\.io/permanent-id is (?:immutable|required)|the schedulerName should not be updated'
    cause: >-
      A policy's `permanent-id` label and `schedulerName` are fixed at creation. `kubectl replace`, or a client-go `Update`
      with a newly built object, drops the label.
    zh: 策略的 `permanent-id` 标签和 `schedulerName` 创建后不可修改。请先 Get 再修改，或使用 apply、patch。
    fix:
      - text: Use `kubectl apply` or a patch, or read the live object and change that, keeping its labels.
        zh: 使用 `kubectl apply` 或 patch；或者先读取现有对象，保留其标签再修改。
        where: karmada
        risk: change
      - text: >-
          To change `schedulerName`, create the policy anew. If the label is reported as required on creation, check that
          the mutating webhook is registered.
        zh: 要修改 `schedulerName`，请重建策略。如果创建时提示缺少该标签，请确认 mutating webhook 已注册。
        command: '{{kubectl_karmada}} get mutatingwebhookconfigurations'
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/webhook/propagationpolicy/validating.go
    examples:
      fires:
        - text: label propagationpolicy.karmada.io/permanent-id is immutable, it can only be set by the system during creation
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/webhook/propagationpolicy/validating.go
      misses:
        - text: propagationpolicy.karmada.io/permanent-id=00000000-0000-4000-8000-000000000001
          repo: karmada-io/karmada

  - id: karmada-name-too-long-for-label
    title: A name is too long for the labels that Karmada puts it in
    zh_title: 名称过长，无法放入 Karmada 使用的标签
    category: bug
    match:
      - 'Policy''s name should be no more than 63 characters'
      - '(?:Work|ResourceBinding)\.work\.karmada\.io "[^"]+" is invalid: metadata\.labels.*(?:must be no more than 63|valid label must)'
      - all:
          - 'is invalid: \[?metadata\.labels: Invalid value: "[^"]+": must be no more than 63'
          - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b)|karmada-es-|work\.karmada\.io|ResourceBinding'
      - all:
          - says: 'work\.karmada\.io/name|label.{0,30}(?:length|limit)|long name'
          - says: '\b(?:63|53) char|limit of label'
          - {fact: {product: karmada}}
    explains:
      - manifest-name-invalid
      - manifest-invalid
    cause: >-
      Older releases copy the names of policies, bindings and Works into labels such as `work.karmada.io/name`, whose
      values are limited to 63 characters without colons. A resource name of more than 52 characters is enough. From
      v1.10 generated IDs are used, and v1.11 lifts the limit on a policy's name.
    zh: 旧版本会把策略和 binding 的名称写入 label，受 63 字符限制。请缩短名称或升级 Karmada。
    fix:
      - text: Shorten the name of the policy or the resource.
        zh: 缩短策略或资源的名称。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED and FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 和 FULLYAPPLIED 均为 True。'
      - text: Or upgrade Karmada to v1.11 or later, and its agents with it.
        zh: 或者把 Karmada 连同各 agent 一起升级到 v1.11 或更高版本。
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` shows the new images, all ready.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` 显示新版本的镜像，且全部就绪。'
        when:
          - none: [{version: {karmada: '>=1.11'}}]
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-version
      - karmada-work
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.10.md
      - https://github.com/karmada-io/karmada/blob/v1.9.0/pkg/webhook/propagationpolicy/mutating.go
      - https://github.com/karmada-io/karmada/issues/463
      - https://github.com/karmada-io/karmada/issues/3809
      - https://github.com/karmada-io/karmada/issues/3834
      - https://github.com/karmada-io/karmada/issues/4683
      - https://github.com/karmada-io/karmada/issues/6118
      - https://github.com/karmada-io/karmada/pull/4765
    examples:
      fires:
        - text: PropagationPolicy's name should be no more than 63 characters
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/v1.9.0/pkg/webhook/propagationpolicy/mutating.go
        - text: 'Failed to create resource in the given member cluster member1, err is ConfigMap "e1d4477a478c4797b03d22281718bd50-actor-configmap" is invalid: metadata.labels: Invalid value: "default-e1d4477a478c4797b03d22281718bd50-actor-configmap-configmap": must be no more than 63 characters'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/463
      misses:
        - text: 'metadata.name: Invalid value: "x": must be no more than 253 characters'
          repo: karmada-io/karmada

  - id: karmada-policy-denied
    title: karmada-webhook rejects the policy as invalid
    zh_title: karmada-webhook 判定策略不合法并拒绝了它
    category: config
    fallback: true
    match:
      - 'admission webhook "(?:cluster)?(?:propagation|override)policy\.karmada\.io" denied the request: (?P<rule>.{1,200})'
    cause: 'The policy breaks a validation rule: {{rule}}.'
    zh: 策略未通过 karmada-webhook 的校验：{{rule}}。请按提示修改对应字段。
    fix:
      - text: Correct the field that the message names, and try it without saving.
        zh: 修正报错中提到的字段，并先试运行，不实际保存。
        command: '{{kubectl_karmada}} apply --dry-run=server -f <file>'
        risk: none
    ask:
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
    examples:
      fires:
        - text: 'admission webhook "propagationpolicy.karmada.io" denied the request: suspension dispatching cannot co-exist with dispatchingOnClusters.clusterNames'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      misses:
        - text: 'Internal error occurred: failed calling webhook "propagationpolicy.karmada.io"'
          repo: karmada-io/karmada
