patterns:
  - id: karmada-operator-crd-missing
    title: The operator's Karmada CRD is not installed on this cluster
    zh_title: 这个集群上没有安装 operator 的 Karmada CRD
    category: crd
    confidence: likely
    match:
      - 'no matches for kind "Karmada" in version "operator\.karmada\.io|doesn''t have a resource type "karmadas?"'
      - 'timed out waiting for cache to be synced for Kind \*v1alpha1\.Karmada\b'
    explains: [pod-crash-loop]
    cause: >-
      The `Karmada` resource belongs to the operator and lives on the host cluster. Its CRD was not applied there, or
      kubectl points at another cluster, such as the Karmada API server.
    zh: host 集群上没有 operator 的 `Karmada` CRD，或 kubectl 指向了别的集群。请先安装该 CRD。
    fix:
      - text: With the host cluster's kubeconfig, apply the CRD from the operator's release.
        command: '{{kubectl_host}} apply --server-side -f operator/config/crds/'
        where: host
        risk: change
        zh: 使用 host 集群的 kubeconfig，应用与 operator 同版本的 CRD。
    references:
      - https://github.com/karmada-io/karmada/blob/master/operator/README.md
    examples:
      fires:
        - source: kubectl's mapping error, with the operator's sample
          text: 'error: resource mapping not found for name: "karmada-demo" namespace: "test" from "karmada.yaml": no matches for kind "Karmada" in version "operator.karmada.io/v1alpha1"'
      misses:
        - 'karmada.operator.karmada.io/karmada-demo created'

  - id: karmada-operator-crd-too-large
    title: The operator's CRD is too large for the way it is applied
    zh_title: operator 的 CRD 太大，无法用当前方式应用
    category: crd
    confidence: likely
    match:
      - '(?:karmadas\.operator\.karmada\.io|karmada-operator[\w-]*)" is invalid: .*Too long'
    cause: >-
      The `Karmada` CRD has outgrown the annotation that a client-side `kubectl apply` stores, and the ConfigMap in
      which the operator's chart used to carry it. The chart is fixed in v1.17.3 and v1.18.0.
    zh: '`Karmada` CRD 超过了注解或 ConfigMap 的大小限制。请使用 `kubectl apply --server-side`，或升级 operator chart 到 v1.17.3 及以上。'
    fix:
      - text: Use a chart from v1.17.3 on, or server-side apply (`ServerSideApply=true` in Argo CD).
        command: '{{kubectl_host}} apply --server-side -f operator/config/crds/'
        where: host
        risk: change
        zh: 使用 v1.17.3 及以上的 chart，或使用 server-side apply（Argo CD 中为 `ServerSideApply=true`）。
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.18.md
      - https://github.com/karmada-io/karmada/blob/master/operator/README.md
      - https://github.com/karmada-io/karmada/pull/7484
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/util/validation/field/errors.go
          text: 'The CustomResourceDefinition "karmadas.operator.karmada.io" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes'
      misses:
        - 'customresourcedefinition.apiextensions.k8s.io/karmadas.operator.karmada.io serverside-applied'

  - id: karmada-operator-instance-invalid
    title: The operator rejects a field of the Karmada resource
    zh_title: operator 拒绝了 Karmada 资源中的某个字段
    category: config
    confidence: certain
    match:
      - '(?P<problem>invalid CRDs (?:remote|proxy) URL|unsupported service type for Karmada API server|the service type of karmada-apiserver must be either NodePort or LoadBalancer|unexpected empty etcd configuration|secret name for external etcd client must be [\w-]+)'
    explains: [karmada-operator-workflow-fails]
    cause: The operator validates the resource before it installs anything, and reports {{problem}}.
    zh: Karmada CR 未通过 operator 的校验，请按报错修改对应字段。
    fix:
      - text: >-
          Correct that field. A remote host cluster needs `serviceType` NodePort or LoadBalancer; `etcd` needs `local`
          or `external`; an external etcd's Secret must be named `<instance>-etcd-cert`; and `crdTarball` needs a full
          URL.
        command: '{{kubectl_host}} edit karmada -n {{karmada_namespace}}'
        where: host
        risk: change
        zh: 改正该字段。远程 host 集群的 `serviceType` 必须是 NodePort 或 LoadBalancer；`etcd` 需要 `local` 或 `external`；外部 etcd 的 Secret 必须命名为 `<instance>-etcd-cert`；`crdTarball` 需要完整的 URL。
    references:
      - https://github.com/karmada-io/karmada/blob/master/operator/pkg/controller/karmada/validating.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/operator/pkg/controller/karmada/validating.go
          text: 'spec.components.karmadaAPIServer.serviceType: Invalid value: "ClusterIP": if karmada is installed in a remote cluster, the service type of karmada-apiserver must be either NodePort or LoadBalancer'
      misses:
        - 'serviceType: NodePort'

  - id: karmada-operator-version-unparsable
    title: The operator cannot work out a Karmada version
    zh_title: operator 无法确定 Karmada 的版本
    category: version
    confidence: likely
    match:
      - 'unexpected karmada invalid version'
    explains: [karmada-operator-workflow-fails]
    cause: >-
      The operator takes the version of what it installs from its own build, and that is not a semantic version. This
      happens with a binary built without the Makefile or from a clone without tags.
    zh: operator 自身的版本号不合法，通常是未通过 Makefile 或在没有 tag 的仓库中构建。请使用正式镜像或重新构建。
    fix:
      - text: Use a released operator image, or fetch the tags and build with make.
        command: git fetch --tags https://github.com/karmada-io/karmada.git && make image-karmada-operator
        where: workstation
        risk: change
        zh: 使用正式发布的 operator 镜像，或拉取 tag 后用 make 构建。
    references:
      - https://github.com/karmada-io/karmada/blob/master/operator/pkg/init.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/operator/pkg/init.go
          text: 'unexpected karmada invalid version unknown'
      misses:
        - 'karmada-operator version: version.Info{GitVersion:"v1.12.0"}'

  - id: karmada-operator-waits-for-etcd
    kind: symptom
    title: The operator gives up waiting for etcd
    zh_title: operator 等待 etcd 超时
    category: etcd
    match:
      - 'waiting for karmada-etcd to ready timeout'
    cause: >-
      The operator created etcd's StatefulSet, and no pod became ready. Its events say whether the image, the volume or
      scheduling holds it up.
    zh: operator 等待 etcd 就绪超时，原因（镜像、存储或调度）要看 etcd Pod 的事件。
    ask: [karmada-pods, 'describe:karmada-etcd', 'logs:karmada-etcd']
    references:
      - https://github.com/karmada-io/karmada/issues/4626
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4626
          text: 'planner.go:114] "failed to executed the workflow" err="waiting for karmada-etcd to ready timeout, err: timed out waiting for the condition" workflow="init" karmada="karmada-system/karmada"'
      misses:
        - 'planner.go:108] "Start execute the workflow" workflow="init" karmada="karmada-system/karmada"'

  - id: karmada-operator-workflow-fails
    kind: symptom
    title: The operator does not finish installing the instance
    zh_title: operator 没有完成实例的安装
    category: config
    match:
      - 'failed to executed? the workflow|the karmada apiserver is unhealthy|the APIService \S* ?is unhealthy|waiting for \S+ to ready timeout'
      - {all: [{fact: {install: operator}}, {says: '(?:instance|\bCR\b|operator).{0,50}(?:fail|stuck|not ready|never|no pods?|abnormal)|(?:实例|operator).{0,20}(?:失败|报错|起不来|异常)'}]}
      - says: '(?:fail\w*|unable|can.?not|can.t) (?:to )?(?:create|install|deploy).{0,60}(?:by|with|using|via) (?:the )?karmada.operator'
    needs:
      - fact: {product: karmada}
    unless:
      - {pattern: karmada-operator-waits-for-etcd}
    cause: >-
      The operator installs the components in order and stops at the first that fails. Its log and the resource's
      conditions name the step.
    zh: operator 按顺序安装组件，并在第一个失败的步骤停下。它的日志和 CR 的状态会指出是哪一步。
    ask: ['logs:karmada-operator', karmada-pods, karmada-operator-instance]
    references:
      - https://github.com/karmada-io/karmada/issues/3770
      - https://github.com/karmada-io/karmada/issues/3782
      - https://github.com/karmada-io/karmada/issues/3783
    examples:
      fires:
        - source: written for this pattern
          text: 'The karmada-operator instance is stuck and never gets ready.'
      misses:
        - 'planner.go:123] "Successfully executed the workflow" workflow="init" karmada="test/karmada-demo"'

  - id: karmada-operator-status-conflict
    kind: noise
    title: The operator's status update met a newer version of the resource
    zh_title: operator 更新状态时资源已有更新的版本
    category: config
    match:
      - '^Operation cannot be fulfilled on karmadas\.operator\.karmada\.io "[^"]+": the object has been modified'
      - 'err="Operation cannot be fulfilled on karmadas\.operator\.karmada\.io "[^"]+": the object has been modified'
    cause: >-
      The operator wrote the status from a stale copy, and retries. If the install is stuck, the reason is in another
      line.
    zh: 这是 operator 更新状态时的版本冲突，会自动重试，并非安装失败的原因。
    references:
      - https://github.com/karmada-io/karmada/issues/3782
    examples:
      fires:
        - source: the API server's Conflict error, with the resource of issue 3782
          text: 'Operation cannot be fulfilled on karmadas.operator.karmada.io "karmada-demo": the object has been modified; please apply your changes to the latest version and try again'
      misses:
        - 'karmada.operator.karmada.io/karmada-demo configured'

  - id: karmada-operator-external-etcd-fields
    title: The Karmada resource describes its external etcd in the wrong form
    zh_title: Karmada 资源中外部 etcd 的写法不对
    category: config
    match:
      - 'spec\.components\.etcd\.external\.(?:endpoints|caData|certData|keyData|secretRef)\S*: (?:Invalid|Required) value'
      - 'unknown field "spec\.components\.etcd\.external\.(?:caData|certData|keyData)"'
    explains: [karmada-operator-workflow-fails, manifest-invalid]
    cause: >-
      `etcd.external` takes a list in `endpoints`, and from v1.12 a `secretRef`. The inline `caData`, `certData` and
      `keyData` were removed in v1.16.
    zh: '`etcd.external.endpoints` 必须是列表，证书要通过 `secretRef`（v1.12 起）提供；内联的 caData 等字段已在 v1.16 移除。'
    fix:
      - text: >-
          With operator v1.12.2 or later, list the endpoints, and point `secretRef` at a Secret named `<instance>-etcd-cert`
          with the keys `ca.crt`, `tls.crt` and `tls.key`.
        where: host
        risk: change
        zh: 使用 operator v1.12.2 及以上版本，列出 endpoints，并让 `secretRef` 指向名为 `<instance>-etcd-cert` 的 Secret，其中包含 `ca.crt`、`tls.crt` 和 `tls.key`。
    references:
      - https://github.com/karmada-io/karmada/issues/3860
      - https://github.com/karmada-io/karmada/blob/master/operator/pkg/apis/operator/v1alpha1/type.go
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.16.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3860
          text: '* spec.components.etcd.external.endpoints: Invalid value: "string": spec.components.etcd.external.endpoints in body must be of type array: "string"'
      misses:
        - 'endpoints: [https://10.0.0.5:2379]'
