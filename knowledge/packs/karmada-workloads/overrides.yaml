patterns:
  - id: karmada-override-path-missing
    title: An override's JSON patch path does not exist in the resource
    zh_title: 覆盖策略的 JSON patch 路径在资源中不存在
    category: propagation
    match:
      - '(?:add|replace|remove) operation does not apply: doc is missing (?:path|key):? "?(?P<path>[^\s":]*)|unable to (?:remove|get) nonexistent key|Unable to access invalid index|invalid index referenced'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      A `plaintext` overrider is a JSON patch: `replace` and `remove` need {{path|the path}} to exist, and `add` needs its
      parent. The rules of an OverridePolicy are applied to every resource that it selects, and one failure stops that resource's
      Work from being updated.
    zh: '`plaintext` 覆盖是 JSON patch：`replace`、`remove` 要求路径已存在，`add` 要求父路径存在，且规则会作用于策略选中的每个资源。'
    fix:
      - text: Compare the path with the template. Write `/` inside a key as `~1`, and append to a list with `/-`.
        zh: 对照模板核对路径。key 中的 `/` 要写成 `~1`，向列表追加请用 `/-`。
        command: '{{kubectl_karmada}} get <kind> <name> -n {{namespace}} -o yaml'
        risk: none
        outcomes:
          - result: not-found
            means: >-
              The template is not there under that name. The error can come from another resource that the
              OverridePolicy selects.
            zh: 没有找到该名称的模板。报错可能来自该 OverridePolicy 选中的其他资源。
            ask: [karmada-binding, karmada-override-yaml]
      - text: >-
          Use `add` for a field that is absent, and add the parent map or list as a whole if that is missing too. `labelsOverrider`
          and `annotationsOverrider` do this for you.
        zh: 字段不存在时请用 `add`；如果父级 map 或列表也不存在，请整体添加。`labelsOverrider` 和 `annotationsOverrider` 会自动处理这一点。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
      - text: Narrow `resourceSelectors` to the resources that have the path, with a separate policy for each shape.
        zh: 缩小 `resourceSelectors`，只选中含有该路径的资源；结构不同的资源使用不同的策略。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
      - text: >-
          If the error comes from a `labelsOverrider` or `annotationsOverrider`, upgrade to v1.4.2 or later: earlier
          ones fail on a key with a `/`, and on a resource without labels.
        zh: 如果报错来自 `labelsOverrider` 或 `annotationsOverrider`，请升级到 v1.4.2 或更高版本：更早的版本无法处理含 `/` 的 key 和没有标签的资源。
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` shows the new images, all ready.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` 显示新版本的镜像，且全部就绪。'
        when:
          - none: [{version: {karmada: '>=1.4.2'}}]
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-override-yaml
      - karmada-template-yaml
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/overridemanager/overridemanager.go
      - https://github.com/karmada-io/karmada/issues/3028
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
    examples:
      fires:
        - text: 'add operation does not apply: doc is missing path: "/metadata/annotations/team": missing value'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/github.com/evanphx/json-patch/v5/patch.go
      misses:
        - text: Applied overrides(default/web) for resource(default/web)
          repo: karmada-io/karmada

  - id: karmada-override-value-wrong-type
    title: The member cannot decode the manifest, usually after an override
    zh_title: 成员集群无法解析清单，通常由覆盖策略引起
    category: propagation
    match:
      - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b).*(?:cannot be handled as a \w+: .*cannot unmarshal|json: cannot unmarshal \w+ into Go)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      A field has the wrong type in the manifest sent to the member. Override values are not checked against the resource's
      schema, so a map in place of a list, or a number in place of a string, fails only there.
    zh: 覆盖值不会按资源的 schema 校验，类型写错（如把列表写成 map、字符串写成数字）要到成员集群应用时才报错。
    fix:
      - text: >-
          Give `value` in the OverridePolicy the type of the field that the error names: `env` is a list of `name` and `value`,
          `replicas` a number, and label values are quoted strings.
        zh: 让 OverridePolicy 中 `value` 的类型与报错字段一致：`env` 是由 `name` 和 `value` 组成的列表，`replicas` 是数字，标签值是带引号的字符串。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
    ask:
      - karmada-override-yaml
      - karmada-template-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/issues/3604
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal object into Go struct field Container.spec.template.spec.containers.env of type []v1.EnvVar'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      misses:
        - text: 'Failed to apply all manifests (0/1): namespaces "shop" not found'
          repo: karmada-io/karmada

  - id: karmada-override-forms-mixed
    title: The OverridePolicy mixes overrideRules with the older fields
    zh_title: OverridePolicy 混用了 overrideRules 和旧字段
    category: config
    confidence: certain
    match:
      - 'overrideRules and (?:\(overriders or targetCluster\)|targetCluster|overriders) can''t co-exist'
    cause: >-
      `spec.targetCluster` and `spec.overriders` are the deprecated form of `spec.overrideRules`, and a policy may use only
      one form.
    zh: '`overrideRules` 不能与顶层的 `targetCluster`、`overriders` 同时使用，请把后两者移到 `overrideRules` 里。'
    fix:
      - text: Move `targetCluster` and `overriders` into an entry of `overrideRules`, and check their indentation.
        zh: 把 `targetCluster` 和 `overriders` 移到 `overrideRules` 的条目中，并检查缩进。
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      - https://github.com/karmada-io/karmada/pull/1124
    examples:
      fires:
        - text: 'admission webhook "overridepolicy.karmada.io" denied the request: overrideRules and (overriders or targetCluster) can''t co-exist'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/pull/1124
      misses:
        - text: 'overrideRules:'
          repo: karmada-io/karmada

  - id: karmada-image-override-path
    title: The imageOverrider cannot find the image
    zh_title: imageOverrider 找不到镜像
    category: propagation
    match:
      - 'failed to obtain imageValue with predicate path|path\(\S+\) of rawObj''s (?:type )?is not|imagePath should be start with /|failed to parse image value\(|unsupported image component'
    cause: >-
      `predicate.path` must lead to a container's image string, starting with `/`, and `component` must be `Registry`, `Repository`
      or `Tag`.
    zh: '`imageOverrider` 的 `predicate.path` 必须以 `/` 开头并指向镜像字段，`component` 只能是 Registry、Repository 或 Tag。'
    fix:
      - text: >-
          Correct the path, such as `/spec/template/spec/containers/0/image`, for every resource that the policy selects.
        zh: 修正路径，例如 `/spec/template/spec/containers/0/image`，它必须适用于策略选中的每个资源。
        where: karmada
        risk: change
      - text: >-
          For a Pod, ReplicaSet, Deployment, DaemonSet, StatefulSet or Job, leave `predicate` out to change all its containers.
        zh: 对于 Pod、ReplicaSet、Deployment、DaemonSet、StatefulSet 或 Job，不写 `predicate` 即可修改所有容器。
        where: karmada
        risk: change
    ask:
      - karmada-override-yaml
      - karmada-template-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/overridemanager/imageoverride.go
    examples:
      fires:
        - text: 'failed to obtain imageValue with predicate path(/spec/containers/0/image), error: path(containers) of rawObj''s type is not map[string]interface{} and []interface{}'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/overridemanager/imageoverride.go
      misses:
        - text: 'imageOverrider:'
          repo: karmada-io/karmada

  - id: karmada-image-override-needs-predicate
    title: The imageOverrider needs a predicate for this kind
    zh_title: 该类型需要为 imageOverrider 指定 predicate
    category: propagation
    match:
      - signal: object
        where:
          kind: 'OverridePolicy$'
          spec.resourceSelectors.kind: '^(?P<kind>CronJob|CloneSet|Rollout|Workflow|\w+Job|\w+Deployment)$'
      - all:
          - signal: object
            where:
              kind: 'OverridePolicy$'
          - says: 'init ?containers?'
    needs:
      - {pattern: karmada-override-no-effect}
      - '^imageOverrider:'
    unless:
      - '^(?:- )?predicate:'
    cause: >-
      Without `predicate`, an imageOverrider looks only at the `containers` of a Pod, ReplicaSet, Deployment, DaemonSet,
      StatefulSet or Job. Other kinds and init containers are left unchanged, with no error.
    zh: 不写 `predicate` 时，imageOverrider 只处理几种内置负载的 `containers`；其他类型和 initContainers 需要指定 `predicate.path`。
    fix:
      - text: >-
          Add `predicate.path` for each image, such as `/spec/jobTemplate/spec/template/spec/containers/0/image` in a CronJob.
        zh: 为每个镜像添加 `predicate.path`，例如 CronJob 中的 `/spec/jobTemplate/spec/template/spec/containers/0/image`。
        where: karmada
        risk: change
    ask:
      - karmada-template-yaml
      - karmada-work
    references:
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/overridemanager/imageoverride.go
    examples:
      fires:
        - text: |-
            The override does not work.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: OverridePolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: batch/v1
                kind: CronJob
              overrideRules:
              - overriders:
                  imageOverrider:
                  - component: Tag
                    operator: replace
                    value: v2
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            The override does not work.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: OverridePolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
              overrideRules:
              - overriders:
                  imageOverrider:
                  - component: Tag
                    operator: replace
                    value: v2
            ```
          repo: karmada-io/karmada

  - id: karmada-override-changes-identity
    title: An override must not change a resource's name or namespace
    zh_title: 覆盖策略不能修改资源的名称或命名空间
    category: propagation
    match:
      - all:
          - '^(?:- )?path: "?/metadata/name(?:space)?"?$'
          - signal: object
            where:
              kind: 'OverridePolicy$'
      - all:
          - 'Failed to get manifestIndex of workload.*no such manifest exist'
          - says: 'overrid'
    cause: >-
      Karmada finds a resource's Work and status by its kind, namespace and name. Overriding `/metadata/name` or `/metadata/namespace`
      is not supported: it breaks status collection and cleanup.
    zh: 不支持通过 OverridePolicy 修改资源的 name 或 namespace，这会破坏状态收集和清理。
    fix:
      - text: >-
          Remove that overrider. Create a separate template for each name or namespace, each with its own placement.
        zh: 去掉这条覆盖规则。为每个名称或命名空间单独创建模板，并各自配置 placement。
        where: karmada
        risk: change
    ask:
      - karmada-override-yaml
      - karmada-work
    references:
      - https://github.com/karmada-io/karmada/issues/1215
    examples:
      fires:
        - text: |-
            The status is missing.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: OverridePolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
              overrideRules:
              - overriders:
                  plaintext:
                  - path: /metadata/namespace
                    operator: replace
                    value: shop
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            The status is missing.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: OverridePolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
              overrideRules:
              - overriders:
                  plaintext:
                  - path: /metadata/labels/app
                    operator: replace
                    value: shop
            ```
          repo: karmada-io/karmada

  - id: karmada-field-overrider-invalid
    title: The fieldOverrider is invalid
    zh_title: fieldOverrider 不合法
    category: config
    match:
      - 'FieldOverrider (?:has both YAML and JSON set|must have either JSON or YAML set)|Get object''s value by overrider''s path\(\S+\) is not string|Error applying raw (?:YAML|JSON) patch'
    cause: >-
      A `fieldOverrider` edits JSON or YAML that is held in a string, such as a ConfigMap's value. `fieldPath` must lead
      to that string, exactly one of `json` and `yaml` must be set, and `subPath` is a path inside the string.
    zh: '`fieldOverrider` 的 `fieldPath` 必须指向字符串字段，`json` 和 `yaml` 只能二选一。'
    fix:
      - text: Correct `fieldPath` and `subPath` and keep one of the two lists. Use `plaintext` for ordinary fields.
        zh: 修正 `fieldPath` 和 `subPath`，两个列表只保留一个。普通字段请使用 `plaintext`。
        where: karmada
        risk: change
    ask:
      - karmada-override-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
    examples:
      fires:
        - text: FieldOverrider has both YAML and JSON set. Only one is allowed
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      misses:
        - text: 'fieldOverrider:'
          repo: karmada-io/karmada

  - id: karmada-override-without-selectors-late
    title: An OverridePolicy without selectors is not applied to existing resources
    zh_title: 没有选择器的 OverridePolicy 不会作用于已有资源
    category: bug
    bug: {fixed: [v1.4.0]}
    match:
      - says: '(?:nil|empty|no|without) resource ?selectors?'
      - {signal: object, where: {kind: 'OverridePolicy$', spec: overrid, spec.resourceSelectors: '^$'}}
    needs:
      - {pattern: karmada-override-no-effect}
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      Before v1.4, creating or changing an OverridePolicy that has no `resourceSelectors` did not refresh the existing
      bindings. It is a known bug.
    zh: v1.4 之前，没有 `resourceSelectors` 的覆盖策略不会作用于已分发的资源。请升级或显式写出选择器。
    fix:
      - text: List the resources under `resourceSelectors`, or upgrade to {{fixed_release}} or later.
        zh: 在 `resourceSelectors` 中列出这些资源，或升级到 {{fixed_release}} 或更高版本。
        where: karmada
        risk: change
    ask:
      - karmada-override-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/2695
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
      - https://github.com/karmada-io/karmada/pull/2771
    examples:
      fires:
        - text: |
            Karmada version: v1.3.0
            My OverridePolicy without resourceSelectors does not work.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |
            Karmada version: v1.9.0
            My OverridePolicy without resourceSelectors does not work.
          repo: karmada-io/karmada
