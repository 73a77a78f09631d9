patterns:
  - id: crd-not-installed
    title: The CustomResourceDefinition for this kind is not installed
    zh_title: 该类型的 CustomResourceDefinition 没有安装
    category: crd
    confidence: likely
    fallback: true
    match:
      - 'no matches for kind "?(?P<kind>\w+)"? in (?:version|group) "?(?P<group>[\w-]+(?:\.[\w-]+)+)'
      - 'no matches for (?P<group>[\w-]+(?:\.[\w-]+)+)/\w*, Kind=(?P<kind>\w+)'
      - 'if kind is a CRD, it should be installed before calling Start|Make sure the "?\w+"? CRD is installed|could not find the requested resource \((?:get|post|put) \w+\.(?P<group>[\w-]+(?:\.[\w-]+)*\.(?:com|dev|sh|org))'
    unless:
      - '(?:in (?:version|group) "?|no matches for )(?:networking|rbac\.authorization|apiextensions|admissionregistration|scheduling|storage|certificates|apiregistration|flowcontrol\.apiserver|coordination|discovery|node|events|metrics|kubeadm|resource|[\w.]+\.config)\.k8s\.io'
      - 'no matches for kind "?\w+"? in version "?(?:extensions|apps|batch|policy|autoscaling)/'
    cause: >-
      The API server does not know {{kind|this kind}} in {{group|its group}}: the CRD is not installed in this
      cluster, does not serve this `apiVersion`, or was applied in the same step and was not yet established.
    zh: 集群里没有这个资源类型对应的 CRD（未安装、版本不对或尚未生效）。请先安装提供它的 operator 或 CRD，再重新 apply。
    fix:
      - text: Check that you are on the right cluster, and which kinds and versions it serves.
        zh: 确认连接的是正确的集群，并查看它提供哪些类型和版本。
        command: kubectl api-resources --api-group={{group}}
        where: cluster
        risk: none
        outcomes:
          - result: empty
            means: This cluster serves nothing in that group, so the CRDs are not installed here, or it is the wrong cluster.
            zh: 这个集群没有提供该 group 下的任何资源，说明 CRD 没有安装，或者连错了集群。
          - when: ['^NAME SHORTNAMES APIVERSION', '^[a-z]+ (?:\S+ )?(?P<served>[\w.-]+/v\w+) (?:true|false) \w+$']
            means: The group is served as {{served}}. Compare that, and the kinds listed, with the manifest.
            zh: 该 group 以 {{served}} 提供。请将它和列出的类型与 manifest 对比。
      - text: >-
          Install the CRDs, or the operator that brings them, and then apply again. Helm does not upgrade the CRDs in
          a chart's `crds/` folder. If the version differs, use the `apiVersion` that is served.
        zh: 先安装 CRD 或提供它们的 operator，再重新 apply。Helm 不会升级 chart 的 `crds/` 目录中的 CRD。如果版本不同，请改用集群提供的 `apiVersion`。
        where: cluster
        risk: change
        confirm: '`kubectl api-resources` lists the kind.'
        zh_confirm: '`kubectl api-resources` 能列出该类型。'
      - text: >-
          This kind is served by karmada-search, an add-on, and not by a CRD. Install it, as with `karmadactl addons
          enable karmada-search`.
        zh: 该类型由插件 karmada-search 提供，而不是 CRD。请安装它，例如执行 `karmadactl addons enable karmada-search`。
        when:
          - 'search\.karmada\.io'
        where: host
        risk: change
        confirm: '`{{kubectl_karmada}} get resourceregistries` gives no error.'
        zh_confirm: '`{{kubectl_karmada}} get resourceregistries` 不再报错。'
      - text: >-
          These kinds come with the Prometheus Operator. Install it first, or turn off the chart's `serviceMonitor`
          option.
        zh: 这些类型来自 Prometheus Operator。请先安装它，或者关闭 chart 的 `serviceMonitor` 选项。
        when:
          - 'monitoring\.coreos\.com'
        where: cluster
        risk: change
        confirm: '`kubectl get crd servicemonitors.monitoring.coreos.com` finds it, or the chart installs without it.'
        zh_confirm: '`kubectl get crd servicemonitors.monitoring.coreos.com` 能找到它，或者 chart 不依赖它也能安装。'
      - text: >-
          These kinds come with cert-manager. Install it with `--set crds.enabled=true` (`installCRDs=true` before
          1.15).
        zh: 这些类型来自 cert-manager。安装时请加上 `--set crds.enabled=true`（1.15 之前是 `installCRDs=true`）。
        when:
          - 'in version "?cert-?manager\.'
        where: cluster
        risk: change
        confirm: '`kubectl get crd certificates.cert-manager.io` finds it.'
        zh_confirm: '`kubectl get crd certificates.cert-manager.io` 能找到它。'
    verify:
      text: A server-side dry run of the manifest should now pass.
      zh: 对 manifest 做一次服务端试运行，应当不再报错。
      command: kubectl apply --dry-run=server -f <file>
      where: cluster
      risk: none
    ask: [kubectl-target, kubernetes-version]
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/
      - https://github.com/mittwald/kube-httpcache/issues/139
    examples:
      fires:
        - source: https://github.com/mittwald/kube-httpcache/issues/139
          text: 'resource mapping not found for name: "vmods-kube-httpcache" namespace: "" from "": no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"'
      misses:
        - 'no matches for kind "Ingress" in version "networking.k8s.io/v1beta1"'

  - id: crd-resource-type-unknown
    title: The cluster does not know this resource type
    category: crd
    confidence: likely
    fallback: true
    match:
      - 'the server doesn.t have a resource type "(?P<type>[\w.-]+)"'
    unless:
      - 'have a resource type "(?:po|pods?|no|nodes?|svc|services?|deploy|deployments?|ns|namespaces?|cs|all|secrets?|cm|configmaps?|cronjobs?|jobs?|ingress(?:es)?|psp|podsecuritypolic\w+|pvc?|ds|daemonsets?|events?)"'
      - {fact: {product: 'karmada'}}
    cause: >-
      No API of this cluster is called {{type}}. Its CustomResourceDefinition (CRD) is not installed, the name is
      misspelt, or kubectl's context is another cluster.
    zh: 集群里没有 {{type}} 这种资源：CRD 未安装、名称拼错，或 kubectl 连的是别的集群。
    fix:
      - text: Check the context, and look for the type.
        command: kubectl config current-context; kubectl api-resources | grep -i {{type}}
      - text: Install the CRD, or the operator that brings it.
    references:
      - https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'error: the server doesn''t have a resource type "certificates"'
      misses:
        - 'error: the server doesn''t have a resource type "pods"'

  - id: manifest-kustomization-applied-as-file
    title: A kustomization was applied as a plain manifest
    category: config
    confidence: likely
    match:
      - 'no matches for kind "Kustomization" in version "kustomize\.config|kustomization\.ya?ml": error validating data: \[?apiVersion not set'
    explains: [manifest-kind-missing]
    cause: '`kustomization.yaml` is input for Kustomize, not an object for the API server.'
    zh: '`kustomization.yaml` 不能用 `-f` 应用，请改用 `kubectl apply -k`。'
    fix:
      - text: Apply its folder with `-k` instead of `-f`.
        command: kubectl apply -k <folder>
    references:
      - https://kubernetes.io/docs/tasks/tools/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: no matches for kind "Kustomization" in version "kustomize.config.k8s.io/v1beta1"
      misses:
        - 'kind: Kustomization'

  - id: manifest-annotation-too-long
    title: The object is too large for client-side apply
    zh_title: 对象太大，无法使用客户端 apply
    category: crd
    confidence: certain
    match:
      - 'metadata\.annotations: Too long'
    unless:
      - {pattern: karmada-operator-crd-too-large}
    explains: [manifest-invalid, crd-not-installed]
    cause: >-
      `kubectl apply` stores the whole object in the `last-applied-configuration` annotation, which may hold 262144
      bytes. Large CRDs exceed that, and are then not created.
    zh: 对象太大，超过了 `kubectl apply` 写入注解的 256 KiB 上限。请改用 `--server-side` 或 `kubectl create`。
    fix:
      - text: Use server-side apply, or `kubectl create`. In Argo CD, set the sync option `ServerSideApply=true`.
        zh: 改用服务端 apply 或 `kubectl create`。在 Argo CD 中请设置同步选项 `ServerSideApply=true`。
        command: kubectl apply --server-side -f <file>
        where: cluster
        risk: change
        confirm: kubectl prints `serverside-applied` for each object.
        zh_confirm: kubectl 对每个对象都输出 `serverside-applied`。
    verify:
      text: Every object of the file should exist.
      zh: 文件中的所有对象都应当存在。
      command: kubectl get -f <file>
      where: cluster
      risk: none
    ask: [what-happened, kubernetes-version]
    references:
      - https://kubernetes.io/docs/reference/using-api/server-side-apply/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'The CustomResourceDefinition "shops.example.com" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes'
      misses:
        - 'metadata.annotations: {}'

  - id: manifest-yaml-syntax
    title: The YAML is malformed
    zh_title: YAML 格式有误
    category: config
    confidence: likely
    fallback: true
    match:
      - 'error converting YAML to JSON|yaml: line \d+: (?:did not find|mapping values|found character|could not find|found a tab|block sequence)'
    reads:
      - 'yaml: line (?P<line>\d+)'
    cause: >-
      The file does not parse, at or just before line {{line|given}} of that document. The usual causes are wrong
      indentation, tabs, an unquoted value with a colon or braces, or a web page saved in place of the raw file.
    zh: YAML 语法有误，通常是缩进、Tab、未加引号的值，或下载到的是网页而不是原始文件。
    fix:
      - text: Check the indentation and quoting around that line. For a download, use the raw URL.
        zh: 检查该行附近的缩进和引号。如果是下载的文件，请使用 raw 地址。
        where: workstation
        risk: change
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
      - text: >-
          For a chart, look at the rendered text: the line counts in it, and a value of the wrong shape often breaks
          it.
        zh: 对于 chart，请查看渲染后的文本：行号以它为准，结构不对的 value 常会导致出错。
        command: helm template <release> <chart> --debug
        when:
          - 'helm|templates/'
        where: workstation
        risk: none
    references:
      - https://kubernetes.io/docs/concepts/overview/kubernetes-api/
    examples:
      fires:
        - source: a run of helm 4.2
          text: 'Error: YAML parse error on c/templates/r.yaml: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context'
      misses:
        - 'deployment.apps/shop configured'

  - id: manifest-kind-missing
    title: A document has no apiVersion or kind
    category: config
    confidence: likely
    fallback: true
    match:
      - 'error validating data: \[?(?:apiVersion|kind) not set|Object ''Kind'' is missing'
    cause: >-
      One document in the input is no Kubernetes object. It may be a values or configuration file, a misspelt key, or
      a template that rendered only in part.
    zh: 输入里有文档缺少 `apiVersion` 或 `kind`，可能误把 values 等配置文件当作清单。
    fix:
      - text: >-
          Check that each document between `---` lines begins with `apiVersion` and `kind`, spelt so, and that you
          apply only manifests.
      - text: >-
          In a chart, run `helm template` and look for `apiVersion` joined to a comment by a trimming dash, or a file
          that begins with a byte order mark.
        when:
          - '\bhelm\b|release manifest'
    references:
      - https://kubernetes.io/docs/concepts/overview/kubernetes-api/
      - https://github.com/apache/datafusion-ballista/issues/344
      - https://github.com/helm/helm/issues/7861
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'error: error validating "values.yaml": error validating data: [apiVersion not set, kind not set]'
      misses:
        - 'apiVersion: v1'

  - id: manifest-unknown-field
    title: The manifest has a field that the cluster's schema does not know
    zh_title: manifest 中有集群的 schema 不认识的字段
    category: config
    confidence: likely
    fallback: true
    match:
      - 'ValidationError\([^)]*\): unknown field "(?P<field>[^"]+)"|strict decoding error: unknown field "(?P<field__2>[^"]+)"|found invalid field (?P<field__3>\w+) for|field not declared in schema'
    unless:
      - 'kubeadm\.k8s\.io|(?:kubelet|kubeproxy)\.config\.k8s\.io'
    cause: >-
      {{field|The field}} is not valid at that place. It is misspelt or wrongly indented, or belongs to another
      version: the cluster or the installed CRD is older than the manifest, or the `apiVersion` changed without its
      fields.
    zh: 清单里有 schema 不认识的字段：拼写或缩进有误，或集群、CRD 的版本与清单不匹配。
    fix:
      - text: Compare it with the schema that the cluster serves, and correct its name or nesting.
        zh: 对照集群提供的 schema，修正它的名称或层级。
        command: kubectl explain <kind> --recursive
        where: cluster
        risk: change
      - text: >-
          For a custom resource, apply the CRDs of the release that the manifest is for. `helm upgrade` does not
          update them.
        zh: 对于自定义资源，请应用 manifest 对应版本的 CRD。`helm upgrade` 不会更新它们。
        where: cluster
        risk: change
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
    references:
      - https://kubernetes.io/docs/reference/using-api/api-concepts/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.containers"'
      misses:
        - 'unknown flag: --container'

  - id: manifest-wrong-type
    title: A field has the wrong type
    category: config
    confidence: likely
    fallback: true
    match:
      - 'cannot unmarshal (?:number|bool|string|object|array) into Go struct field (?P<field>\S+) of type|ValidationError\([^)]*\): invalid type for|ReadString: expects " or n|quantities must match the regular expression|illegal base64 data at input byte'
    needs:
      - 'cannot be handled as a|error validating|error when (?:creating|applying)|from server|unable to decode|INSTALLATION FAILED|UPGRADE FAILED'
    cause: >-
      {{field|A value}} has another type than the API expects. Environment values, labels and annotations must be
      strings, so numbers and booleans need quotes there. A Secret's `data` must be base64.
    zh: 字段类型不对。环境变量、标签和注解的值必须是字符串（数字和布尔值要加引号），Secret 的 `data` 必须是 base64。
    fix:
      - text: >-
          Quote the value, or use `--set-string` or `| quote` in Helm. Check for a list in place of a map, and use
          `stringData` for plain text in a Secret.
    references:
      - https://kubernetes.io/docs/reference/using-api/api-concepts/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field EnvVar.spec.containers.env.value of type string'
      misses:
        - 'value: "8080"'
