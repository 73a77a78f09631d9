patterns:
  - id: helm-too-old
    title: Helm is too old for the chart
    category: version
    confidence: likely
    match:
      - '(?:parse error|template:).*function "(?P<function>\w+)" not defined|apiVersion ''v2'' is not valid\. The value must be "v1"'
    needs:
      - 'helm|chart|templates/'
    cause: The chart uses {{function|a feature}}, which this Helm (or Tiller) version does not have, or the name is a mistake in the template.
    zh: Helm 版本太旧，不支持该 chart 用到的函数。请升级 Helm。
    fix:
      - text: Upgrade Helm to a current release. In your own template, check the spelling, and escape braces that are meant for another program, such as Prometheus.
        command: helm version
    references:
      - https://github.com/bitpoke/mysql-operator/issues/337
      - https://github.com/redpanda-data/helm-charts/issues/186
    examples:
      fires:
        - source: https://github.com/redpanda-data/helm-charts/issues/186
          text: 'Error: parse error at (redpanda/templates/statefulset.yaml:203): function "dig" not defined'
      misses:
        - 'helm lint: chart icon is recommended'

  - id: helm-kube-version
    title: The chart does not support this Kubernetes version
    category: version
    confidence: likely
    match:
      - 'chart requires kube(?:rnetes)? ?Version: (?P<range>.+?) which is incompatible with Kubernetes'
    cause: >-
      The chart's `kubeVersion` is {{range}}, and the cluster is outside it. A version with a suffix, as on EKS or
      GKE, matches only a range that ends in `-0`.
    zh: chart 要求的 `kubeVersion` 与集群版本不符。请换用匹配的 chart 版本或升级集群。
    fix:
      - text: >-
          Choose a chart version for your cluster with `--version`, or upgrade the cluster. For `helm template`, pass
          `--kube-version`.
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/action.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/action.go
          text: 'Error: chart requires kubeVersion: >=1.25.0-0 which is incompatible with Kubernetes v1.23.3'
      misses:
        - 'kubeVersion: ">=1.25.0-0"'

  - id: helm-2-syntax
    title: The instructions and the installed Helm are of different major versions
    category: version
    confidence: likely
    match:
      - 'unknown command "(?:init|serve|reset)" for "helm"|must either provide a name or specify --generate-name|This command needs 1 argument: chart name'
      - {all: ['unknown flag: --(?:name|purge|tiller-namespace)$', {signal: command, where: {program: 'helm'}}]}
    cause: >-
      Helm 3 dropped Tiller, `helm init`, `--name` and `--purge`, and takes the release name as the first argument.
      Helm 2 does not understand that form.
    zh: 命令与 Helm 的大版本不匹配：Helm 3 没有 `helm init` 和 `--name`，release 名是第一个参数。
    fix:
      - text: Use Helm 3 or later, skip `helm init`, and name the release like this.
        command: helm install <release> <chart>
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/install.go
    examples:
      fires:
        - source: a run of helm 4.2
          text: 'Error: unknown command "init" for "helm"'
      misses:
        - 'helm install shop ./shop'

  - id: helm-tiller-forbidden
    title: Tiller has no RBAC permissions
    zh_title: Tiller 没有 RBAC 权限
    category: auth
    confidence: likely
    match:
      - 'no available release name found|Error: (?:UPGRADE FAILED: )?configmaps is forbidden: User "system:serviceaccount:kube-system:default"'
      - {all: ['User "system:serviceaccount:kube-system:default" cannot', '\btiller\b']}
      - 'Error: release \S+ failed: .*User "system:serviceaccount:kube-system:default" cannot'
    cause: >-
      Helm 2's Tiller runs as the `default` ServiceAccount of `kube-system`, which has no role binding on a cluster
      with RBAC.
    zh: Helm 2 的 Tiller 使用了没有权限的默认 ServiceAccount。建议改用 Helm 3，或为 Tiller 创建账号并绑定角色。
    fix:
      - text: Move to Helm 3, which has no Tiller. Or give Tiller a ServiceAccount with a ClusterRoleBinding.
        zh: 迁移到没有 Tiller 的 Helm 3。或者给 Tiller 配置 ServiceAccount 和 ClusterRoleBinding。
        command: |
          kubectl create serviceaccount tiller -n kube-system
          kubectl create clusterrolebinding tiller --clusterrole=cluster-admin --serviceaccount=kube-system:tiller
          helm init --service-account tiller --upgrade
        where: cluster
        risk: change
        warning: Anyone who can reach Tiller is then a cluster administrator.
        zh_warning: 之后任何能访问 Tiller 的人都相当于集群管理员。
        confirm: '`helm list` gives no error.'
        zh_confirm: '`helm list` 不再报错。'
    references:
      - https://github.com/helm/helm/issues/5100
      - https://github.com/helm/helm/issues/4412
    examples:
      fires:
        - source: https://github.com/helm/helm/issues/4412
          text: 'Error: no available release name found'
        - source: https://github.com/aws-samples/kubernetes-for-java-developers/issues/9
          text: 'Error: release myapp failed: namespaces "default" is forbidden: User "system:serviceaccount:kube-system:default" cannot get namespaces in the namespace "default"'
      misses:
        - 'Tiller (the Helm server-side component) has been installed into your Kubernetes Cluster.'

  - id: helm-tiller-missing
    title: Helm 2 finds no matching Tiller
    category: version
    confidence: likely
    fallback: true
    match:
      - 'could not find (?:a ready )?tiller|incompatible versions client\['
    cause: The Helm 2 client needs a running Tiller of the same minor version in the cluster.
    zh: Helm 2 需要集群里有版本一致且正常运行的 Tiller。建议改用 Helm 3，或执行 `helm init --upgrade`。
    fix:
      - text: >-
          Move to Helm 3, which needs no Tiller. Or install or upgrade it, and describe the `tiller-deploy` pod if it
          does not become ready.
        command: helm init --upgrade --wait
    references:
      - https://github.com/helm/helm/blob/v2.16.1/pkg/helm/portforwarder/portforwarder.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/v2.16.1/pkg/helm/portforwarder/portforwarder.go
          text: 'Error: could not find a ready tiller pod'
      misses:
        - 'tiller-deploy-5c688d5f9b-abcde   1/1   Running   0   2m'

  - id: helm-wait-timed-out
    kind: symptom
    title: Helm gave up waiting for a hook or a workload
    zh_title: Helm 等待 hook 或工作负载超时
    category: config
    match:
      - '(?:failed (?:pre|post)-install|(?:pre|post)-(?:upgrade|delete) hooks failed|INSTALLATION FAILED|UPGRADE FAILED|Error: release \S+ failed):.{0,60}(?:timed out waiting|context deadline exceeded|job .*failed)'
      - '(?:failed (?:pre|post)-install|(?:pre|post)-(?:upgrade|delete) hooks failed): \d+ errors? occurred:$'
    cause: A hook's Job or a pod did not become ready in time. The reason is in that pod, not in Helm.
    zh: Helm 等待的 hook Job 或 Pod 没有按时就绪，原因在那个 Pod 里。
    ask: [pods, describe, logs, helm-command-and-values]
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/install.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/install.go
          text: 'Error: INSTALLATION FAILED: failed pre-install: timed out waiting for the condition'
      misses:
        - 'STATUS: deployed'

  - id: helm-tiller-wants-tls
    title: Tiller requires TLS, and the Helm 2 client does not use it
    category: config
    match:
      - all:
          - '^Error: transport is closing'
          - any:
              - 'tiller-tls|tiller.{0,40}\btls\b|\btls\b.{0,40}tiller'
              - says: 'tiller-tls|tiller.{0,40}\btls\b|\btls\b.{0,40}tiller'
    cause: Tiller was installed with TLS and closes a plain connection.
    zh: Tiller 启用了 TLS，客户端需要加 --tls。
    fix:
      - text: Pass `--tls` with the client's certificate to each command, or move to Helm 3.
    ask: [helm-command-and-values]
    references:
      - https://github.com/helm/helm/issues/3603
    examples:
      fires:
        - source: https://github.com/helm/helm/issues/3603
          text: |
            $ helm init --tiller-tls --tiller-tls-verify
            $ helm ls
            Error: transport is closing

      misses:
        - 'Error: transport is closing'

  - id: helm-init-uses-removed-api
    title: '`helm init` creates Tiller through a removed API'
    category: version
    match:
      - all:
          - 'error installing: the server could not find the requested resource'
          - any:
              - 'helm|tiller'
              - says: 'helm|tiller'
    cause: Older releases of Helm 2 create Tiller's Deployment as `extensions/v1beta1`, which Kubernetes 1.16 removed.
    zh: 旧版 Helm 2 用 extensions/v1beta1 创建 Tiller，该 API 已在 Kubernetes 1.16 移除。请升级 Helm。
    fix:
      - text: Move to Helm 3, which needs no `helm init`, or use the last release of Helm 2, 2.17.
    ask: [helm-command-and-values]
    references:
      - https://github.com/helm/helm/pull/6462
    examples:
      fires:
        - source: https://github.com/helm/helm/pull/6462
          text: |
            $ helm init
            Error: error installing: the server could not find the requested resource
      misses:
        - 'Error from server (NotFound): the server could not find the requested resource'
