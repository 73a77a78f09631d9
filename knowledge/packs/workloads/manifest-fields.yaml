patterns:
  - id: manifest-selector-mismatch
    title: The workload's selector is missing or does not match its pod labels
    category: config
    confidence: likely
    match:
      - '.selector. does not match template .labels.|missing required field "selector"|spec\.selector: Required value'
    explains: [manifest-invalid]
    cause: >-
      `apps/v1` requires `spec.selector.matchLabels`, and the same labels in `spec.template.metadata.labels`. Older
      API versions filled the selector in.
    zh: '`apps/v1` 要求填写 `spec.selector.matchLabels`，且与 Pod 模板的标签一致。'
    fix:
      - text: Add the selector, with labels that the pod template carries.
    references:
      - https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`'
      misses:
        - 'Selector: app=web'

  - id: manifest-field-immutable
    title: The update changes an immutable field
    zh_title: 这次更新修改了不可变的字段
    category: config
    confidence: likely
    match:
      - '(?:is invalid|Invalid value).*(?:field is immutable|may not change once set|cannot change roleRef)|: field is immutable|updates to statefulset spec for fields other than|pod updates may not (?:change|add)|updates to (?:parameters|provisioner) are forbidden'
    unless:
      - {pattern: rbac-role-ref-immutable}
      - {pattern: karmada-work-immutable-field}
    explains: [manifest-invalid]
    cause: >-
      Some fields cannot change after creation: a workload's `selector`, a Job's template, a Service's `clusterIP`, a
      StatefulSet's `volumeClaimTemplates`, and most of a Pod. A chart upgrade that changes labels or storage runs
      into this.
    zh: 这次更新修改了不可变字段（如 selector、Job 模板、clusterIP、volumeClaimTemplates）。请保持原值，或删除该对象后重新创建。
    fix:
      - text: >-
          Keep the old value, if the change was not meant. With Helm, leave out `--force` and read the chart's upgrade
          notes.
        zh: 如果不是有意修改，请保留原来的值。使用 Helm 时不要加 `--force`，并阅读 chart 的升级说明。
        where: workstation
        risk: none
      - text: >-
          Otherwise delete the object and create it again. For a StatefulSet, `--cascade=orphan` keeps its pods
          running.
        zh: 否则请删除该对象后重新创建。对于 StatefulSet，`--cascade=orphan` 可以让它的 Pod 继续运行。
        command: kubectl delete <kind> <name> -n {{namespace}}
        where: cluster
        risk: loss
        warning: The workload is down until it is recreated. Deleting a claim can delete its data.
        zh_warning: 在重建之前工作负载不可用。删除 PVC 可能会删除其中的数据。
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
    references:
      - https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''ordinals'', ''template'', ''updateStrategy'''
      misses:
        - 'immutable: true'

  - id: manifest-name-invalid
    title: A name or label is too long or has forbidden characters
    category: config
    confidence: likely
    fallback: true
    match:
      - '(?:RFC 1123|DNS-1123|DNS-1035) (?:subdomain|label) must consist of|must be no more than 63 (?:characters|bytes)|a valid label must be an empty string or consist of'
      - 'must be no more than 15 characters|must contain only alpha-numeric characters \(a-z'
    unless:
      - 'nodeRegistration|invalid taint spec'
    explains: [manifest-invalid]
    cause: >-
      Names may hold lower-case letters, digits and `-`, and many names and all label values are limited to 63
      characters. A container port's name may have 15. Generated names inherit a long release name, an underscore or an empty variable.
    zh: 名称或标签值不合法：只能用小写字母、数字和 `-`，且通常不超过 63 个字符。请缩短或修改名称。
    fix:
      - text: >-
          Shorten or correct the name that the message quotes. In a chart, use a shorter release name or
          `fullnameOverride`.
    references:
      - https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'metadata.name: Invalid value: "My_Shop": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'''
        - source: https://github.com/electric-sql/electric/issues/1021
          text: 'Deployment.apps "electric-deployment" is invalid: spec.template.spec.containers[0].ports[1].name: Invalid value: "logical-publisher-tcp": must be no more than 15 characters'
      misses:
        - 'name: my-shop'

  - id: manifest-invalid
    title: The API server rejects a field of the manifest
    category: config
    confidence: possible
    fallback: true
    match:
      - 'is invalid: \[?(?P<field>(?:spec|metadata|data)[\w.\[\]]*): (?:Required value|Invalid value|Unsupported value|Duplicate value|Not found|Forbidden)|missing required field "(?P<field__2>\w+)" in'
    settled_by:
      - {all: ['The \w+ "[^"]+" is invalid|error validating', {fact: {product: 'kubernetes'}}]}
    cause: >-
      Validation refuses {{field}}. It is missing, or has a value that this version of the API or CRD does not allow.
    zh: 字段 {{field}} 没有通过校验：缺失，或取值不被当前版本的 API/CRD 接受。
    fix:
      - text: >-
          Read what the field takes, and correct the manifest or the chart value behind it. If the manifest is a
          project's own, use the release that fits your Kubernetes version, with its CRDs.
        command: kubectl explain <kind>.<field>
    ask: [steps, kubernetes-version]
    references:
      - https://kubernetes.io/docs/reference/using-api/api-concepts/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'The Service "shop" is invalid: spec.ports: Required value'
      misses:
        - 'service/shop created'

  - id: manifest-namespace-missing
    title: The target namespace does not exist
    category: config
    confidence: likely
    fallback: true
    match:
      - '(?:error when creating "[^"]*"|INSTALLATION FAILED|failed to create)[^"]{0,40}namespaces "(?P<namespace>[^"]+)" not found'
    cause: >-
      Objects cannot be created in {{namespace}} before that namespace exists, and neither kubectl nor Helm creates it
      by itself.
    zh: 命名空间 {{namespace}} 不存在。请先创建，或给 Helm 加 `--create-namespace`。
    fix:
      - text: Create it and apply again, or pass `--create-namespace` to Helm.
        command: kubectl create namespace {{namespace}}
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/namespaces/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'Error from server (NotFound): error when creating "shop.yaml": namespaces "shop" not found'
      misses:
        - 'namespace/shop created'

  - id: manifest-namespace-mismatch
    title: The manifest names another namespace than the command
    category: config
    confidence: certain
    match:
      - 'the namespace from the provided object "(?P<wanted>[^"]+)" does not match the namespace'
    cause: The manifest fixes its namespace as {{wanted}}, and `-n` cannot override that.
    zh: 清单里写死了命名空间 {{wanted}}，与 `-n` 不一致。请去掉 `-n` 或修改清单。
    fix:
      - text: >-
          Leave out `-n`, or change `metadata.namespace` in the manifest, along with the subjects of its role
          bindings.
    references:
      - https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'error: the namespace from the provided object "kube-system" does not match the namespace "shop". You must pass ''--namespace=kube-system'' to perform this operation.'
      misses:
        - 'namespace: kube-system'

  - id: manifest-apply-conflict
    title: Another field manager owns the field
    zh_title: 该字段属于另一个 field manager
    category: config
    confidence: likely
    fallback: true
    match:
      - 'Apply failed with \d+ conflicts?: '
    cause: >-
      Server-side apply refuses to change a field that another manager, such as an earlier `kubectl apply`, Helm or a
      controller, has set.
    zh: 该字段由另一个 field manager 管理，server-side apply 因此冲突。请去掉该字段，或用 `--force-conflicts` 接管。
    fix:
      - text: >-
          Remove the field from your manifest if a controller should own it. Otherwise apply again with
          `--force-conflicts`.
        zh: 如果该字段应由控制器管理，请从 manifest 中去掉它。否则请加上 `--force-conflicts` 重新 apply。
        where: cluster
        risk: change
        warning: That overwrites the other manager's value.
        zh_warning: 这会覆盖另一个 manager 设置的值。
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
    references:
      - https://kubernetes.io/docs/reference/using-api/server-side-apply/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'Apply failed with 1 conflict: conflict with "kubectl-client-side-apply" using apps/v1: .spec.replicas'
      misses:
        - 'deployment.apps/shop serverside-applied'
