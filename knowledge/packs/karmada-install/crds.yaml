patterns:
  - id: karmada-crds-older-than-controller
    title: The installed CRDs are older than the Karmada components
    zh_title: 已安装的 CRD 比 Karmada 组件旧
    category: crd
    confidence: likely
    match:
      - 'timed out waiting for cache to be synced for Kind \*v1alpha\d\.(?P<kind>WorkloadRebalancer|ClusterTaintPolicy|Remedy|(?:Cron)?FederatedHPA|MultiClusterService|FederatedResourceQuota|ResourceInterpreterCustomization)\b'
      - 'failed to wait for (?P<kind>workload-?rebalancer|cluster-?taint-?policy|remedy|(?:cron)?federatedhpa|multiclusterservice|federated-?resource-?quota)\S* caches to sync'
      - '(?:if kind is a CRD|\.go:\d+\]|"command failed").*no matches for kind "(?P<kind>WorkloadRebalancer|ClusterTaintPolicy|Remedy|(?:Cron)?FederatedHPA|MultiClusterService|FederatedResourceQuota|ResourceInterpreterCustomization)"'
      - all:
          - any:
              - 'no matches for kind "(?P<kind>WorkloadRebalancer|ClusterTaintPolicy|Remedy|(?:Cron)?FederatedHPA|MultiClusterService|FederatedResourceQuota|ResourceInterpreterCustomization)"'
              - says: 'no matches for kind "(?P<kind>WorkloadRebalancer|ClusterTaintPolicy|Remedy|(?:Cron)?FederatedHPA|MultiClusterService|FederatedResourceQuota|ResourceInterpreterCustomization)"'
          - none:
              - 'resource mapping not found|unable to recognize "'
              - says: 'resource mapping not found|unable to recognize "'
      - 'Failed to (?:watch|list) .*could not find the requested resource \(get (?P<kind>workloadrebalancers|clustertaintpolicies|remedies|resourceinterpretercustomizations|multiclusterservices|(?:cron)?federatedhpas)\.'
      - signal: crds-lacking
    settled_by:
      - signal: crds-lacking
      - 'no matches for kind "\w+" in version "\w+\.karmada\.io'
      - {signal: command, where: {program: karmadactl, --crds: '^[^:]+$'}}
    explains: [pod-crash-loop, crd-not-installed]
    cause: >-
      The controller watches {{kind}}, a CRD that came with {{kind_first_release|a later release}}, and the Karmada API
      server does not have it. This happens with an old `crds.tar.gz`, an upgrade of the images alone, or the `latest`
      image tag.
    zh: 控制器需要 {{kind}} 这个 CRD，但 Karmada API server 里没有，通常是用了旧的 `crds.tar.gz` 或只升级了镜像。请安装与组件同版本的 CRD。
    fix:
      - text: Confirm that the CRD is missing from the Karmada API server.
        command: '{{kubectl_karmada}} get crds | grep karmada.io'
        where: karmada
        risk: none
        zh: 确认 Karmada API server 中缺少该 CRD。
        outcomes:
          - result: empty
            means: This API server has none of Karmada's CRDs.
            zh: 这个 API server 上没有任何 Karmada 的 CRD。
            cause: karmada-crds-not-installed
      - text: Download the CRDs of the release that you run. If the images are `latest`, pin them to that release.
        command: curl -fL {{crds_url|https://github.com/karmada-io/karmada/releases/download/<version>/crds.tar.gz}} | tar -xz
        where: workstation
        risk: change
        confirm: '`ls crds` shows `bases` and `patches`.'
        zh: 下载你所运行版本的 CRD。如果镜像是 `latest`，请把它们固定为该版本。
        zh_confirm: '`ls crds` 显示 `bases` 和 `patches`。'
      - text: >-
          Fill in the webhook's address and CA, which the two binding CRDs need, and apply them all. Replace
          `karmada-webhook` if your webhook Service has another name.
        command: |
          ca=$({{kubectl_karmada}} get crd resourcebindings.work.karmada.io -o jsonpath='{.spec.conversion.webhook.clientConfig.caBundle}')
          sed -i.bak -e "s|{{ *caBundle *}}|$ca|; s|{{ *name *}}|karmada-webhook|; s|{{ *namespace *}}|{{karmada_namespace}}|" crds/patches/*.yaml
          {{kubectl_karmada}} apply -k crds
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get crds` lists the missing CRD.'
        zh: 填入两个 binding CRD 所需的 webhook 地址和 CA，然后全部应用。如果你的 webhook Service 不叫 `karmada-webhook`，请替换该名称。
        zh_confirm: '`{{kubectl_karmada}} get crds` 列出了原先缺少的 CRD。'
      - text: >-
          With the operator, set `spec.crdTarball` instead. It updates existing CRDs only from v1.13.8, v1.14.5 and
          v1.15.1 on.
        when:
          - fact: {install: 'operator'}
        where: host
        risk: change
        confirm: '`{{kubectl_karmada}} get crds` lists the missing CRD.'
        zh: 使用 operator 时，请改为设置 `spec.crdTarball`。从 v1.13.8、v1.14.5 和 v1.15.1 起，它才会更新已有的 CRD。
        zh_confirm: '`{{kubectl_karmada}} get crds` 列出了原先缺少的 CRD。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [karmada-images, karmada-install]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/administrator/upgrading/how-to-upgrade.md
      - https://github.com/karmada-io/karmada/issues/5087
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.15.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5087
          text: 'E0624 01:28:11.427353 1 run.go:74] "command failed" err="failed to wait for workload-rebalancer caches to sync: timed out waiting for cache to be synced for Kind *v1alpha1.WorkloadRebalancer"'
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/meta/errors.go
          text: 'no matches for kind "WorkloadRebalancer" in version "apps.karmada.io/v1alpha1"'
      misses:
        - 'error: resource mapping not found for name: "demo" namespace: "" from "demo.yaml": no matches for kind "WorkloadRebalancer" in version "apps.karmada.io/v1alpha1"'
        - 'failed to wait for unified-auth-controller caches to sync kind source: *v1alpha1.Cluster: timed out waiting for cache to be synced for Kind *v1alpha1.Cluster'

  - id: karmada-crds-not-installed
    title: Karmada's CRDs are missing from the API server that the controller uses
    zh_title: 控制器所连的 API server 上缺少 Karmada 的 CRD
    category: crd
    confidence: likely
    match:
      - '(?:\.go:\d+\]|if kind is a CRD|error starting controllers).*no matches for kind "(?P<kind>Work|(?:Cluster)?ResourceBinding|(?:Cluster)?(?:Propagation|Override)Policy)" in version "\w+\.karmada\.io'
      - 'Failed to watch .*could not find the requested resource \(get (?P<kind>works|(?:cluster)?resourcebindings|(?:cluster)?(?:propagation|override)policies)\.'
    explains: [pod-crash-loop, karmada-cluster-kind-not-served, karmada-crds-older-than-controller]
    cause: >-
      The component cannot find {{kind}}, one of Karmada's basic CRDs. They were not applied to karmada-apiserver before
      it started (a skipped step of the binary install, or a failed Helm job), or its `--kubeconfig` points at the host
      cluster.
    zh: karmada-apiserver 中还没有安装 Karmada 的 CRD，或组件的 kubeconfig 指向了 host 集群。请先安装同版本的 CRD 再启动组件。
    fix:
      - text: List the CRDs in the Karmada API server.
        command: '{{kubectl_karmada}} get crds'
        where: karmada
        risk: none
        zh: 列出 Karmada API server 中的 CRD。
        outcomes:
          - result: empty
            means: The CRDs were never applied to Karmada.
            zh: 这些 CRD 从未应用到 Karmada。
          - when:
              - resourcebindings\.work\.karmada\.io
              - propagationpolicies\.policy\.karmada\.io
              - works\.work\.karmada\.io
            means: Karmada has the CRDs, so the component probably talks to another API server.
            zh: Karmada 中有这些 CRD，该组件很可能连到了另一个 API server。
      - text: >-
          If they are missing, install those of your release there, with the webhook's `caBundle` filled into
          `crds/patches`, and restart the component. With Helm, read the log of the post-install or static-resource job,
          which applies them.
        command: '{{kubectl_karmada}} apply -k crds'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get crds` lists the missing CRD.'
        zh: 如果缺少，请安装对应版本的 CRD（先把 webhook 的 `caBundle` 填入 `crds/patches`），然后重启该组件。使用 Helm 时，请查看负责应用 CRD 的 post-install 或 static-resource Job 的日志。
        zh_confirm: '`{{kubectl_karmada}} get crds` 列出了原先缺少的 CRD。'
      - text: If they are present, point the component's `--kubeconfig` at karmada-apiserver.
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 如果 CRD 都在，请把该组件的 `--kubeconfig` 指向 karmada-apiserver。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [karmada-install, describe]
    references:
      - https://github.com/karmada-io/website/issues/585
      - https://github.com/karmada-io/website/blob/main/docs/installation/install-binary.md
      - https://github.com/karmada-io/karmada/issues/6186
    examples:
      fires:
        - source: https://github.com/karmada-io/website/issues/585
          text: 'controllermanager.go:807] error starting controllers: [no matches for kind "ResourceBinding" in version "work.karmada.io/v1alpha2", no matches for kind "ClusterResourceBinding" in version "work.karmada.io/v1alpha2"]'
      misses:
        - 'customresourcedefinition.apiextensions.k8s.io/works.work.karmada.io created'

  - id: karmada-crd-placeholders-unfilled
    title: Karmada's CRDs or webhooks were applied with their placeholders unfilled
    zh_title: 应用 Karmada 的 CRD 或 webhook 时没有填写占位符
    category: crd
    confidence: likely
    match:
      - 'caBundle.*(?:illegal base64|Invalid value|\{\{ ?(?:caBundle|ca_crt) ?\}\}.*(?:invalid|error))|illegal base64 data.*caBundle'
      - '(?:error|invalid).*(?:\{\{ ?ca_crt ?\}\}|https://\{\{name\}\})'
      - '(?:resourcebindings\.work\.karmada\.io|_crds|/crds|static-resources).*illegal base64 data'
    needs:
      - fact: {product: karmada}
    explains: [karmada-helm-hook-fails, karmada-helm-waits-for-static-resources]
    cause: >-
      The two binding CRDs and the webhook configurations are templates whose `caBundle` and webhook address must be
      filled in before they are applied. A plain `kubectl apply -k` skips that, and so did `helm upgrade` before
      v1.15.7, v1.16.4 and v1.17.1.
    zh: CRD 和 webhook 配置中的 `caBundle` 等占位符没有被替换。手动安装需先替换；helm upgrade 的这个问题已在 v1.15.7、v1.16.4、v1.17.1 修复。
    fix:
      - text: With Helm, upgrade with a chart from v1.15.7, v1.16.4 or v1.17.1 on.
        when:
          - fact: {install: '^(?:helm)?$'}
        where: host
        risk: change
        zh: 使用 Helm 时，请用 v1.15.7、v1.16.4、v1.17.1 及以上的 chart 升级。
      - text: >-
          By hand, take the CA from the webhook configuration, put it and the webhook's name and namespace into
          `crds/patches/*.yaml`, and apply again.
        command: '{{kubectl_karmada}} get mutatingwebhookconfiguration mutating-config -o jsonpath=''{.webhooks[0].clientConfig.caBundle}'''
        where: karmada
        risk: change
        zh: 手动处理时，从 webhook 配置中取出 CA，连同 webhook 的名称和命名空间填入 `crds/patches/*.yaml`，再重新应用。
    references:
      - https://github.com/karmada-io/karmada/pull/7185
      - https://github.com/karmada-io/website/blob/main/docs/administrator/upgrading/how-to-upgrade.md
    examples:
      fires:
        - source: Go's base64 error, as kubectl apply prints it
          text: 'Error from server (BadRequest): error when creating "charts/karmada/_crds": CustomResourceDefinition in version "v1" cannot be handled as a CustomResourceDefinition: illegal base64 data at input byte 0'
      misses:
        - 'customresourcedefinition.apiextensions.k8s.io/resourcebindings.work.karmada.io configured'

  - id: karmada-webhook-path-unknown
    title: The webhook configuration and karmada-webhook are from different releases
    zh_title: webhook 配置与 karmada-webhook 来自不同版本
    category: version
    confidence: likely
    match:
      - 'failed calling webhook "(?P<webhook>[\w.]+\.karmada\.io)".*the server could not find the requested resource'
      - says: 'failed calling webhook "(?P<webhook>[\w.]+\.karmada\.io)".*the server could not find the requested resource'
    cause: >-
      The webhook configuration sends {{webhook}} to a path that this karmada-webhook does not serve. Only one of the
      two was upgraded, or the image tag is `latest`. Charts before v1.3 also shipped a wrong entry.
    zh: webhook 配置与 karmada-webhook 镜像版本不一致，请求的路径不存在。请让二者使用同一版本。
    fix:
      - text: Check the image's version.
        command: '{{kubectl_host}} get -n {{karmada_namespace}} {{workload:karmada-webhook}} -o wide'
        where: host
        risk: none
        zh: 检查镜像版本。
      - text: >-
          Run the image of the release that you installed, or update `mutating-config` and `validating-config` in
          Karmada from that image's `artifacts/deploy/webhook-configuration.yaml`, keeping your `caBundle`.
        where: karmada
        risk: change
        zh: 使用安装时那个版本的镜像；或者按当前镜像版本的 `artifacts/deploy/webhook-configuration.yaml` 更新 Karmada 中的 `mutating-config` 和 `validating-config`，并保留你的 `caBundle`。
    ask: [karmada-images, karmada-install]
    references:
      - https://github.com/karmada-io/karmada/pull/2421
      - https://github.com/karmada-io/karmada/blob/master/artifacts/deploy/webhook-configuration.yaml
      - https://github.com/karmada-io/karmada/issues/5486
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/util/webhook/error.go
          text: 'Internal error occurred: failed calling webhook "resourcebinding.karmada.io": failed to call webhook: the server could not find the requested resource'
      misses:
        - 'admission webhook "propagationpolicy.karmada.io" denied the request'

  - id: karmada-crd-schema-differs
    title: A Karmada CRD's schema does not fit what the controller writes
    zh_title: Karmada CRD 的 schema 与控制器写入的内容不符
    category: crd
    match:
      - '\.karmada\.io "[^"]+" is invalid: .*(?P<field>status\.[\w.]+) in body must be of type'
    cause: >-
      karmada-apiserver rejects the controller's own {{field}}, so the CRD and the image are from different releases. The
      scripts and the chart in the repository default to the `latest` images, whatever the checkout's version.
    zh: 控制器写入的 status 与 CRD 的 schema 不符，说明镜像与 CRD 版本不一致（脚本默认使用 latest 镜像）。请统一版本。
    fix:
      - text: See which image versions run.
        command: '{{kubectl_host}} get deploy -n {{karmada_namespace}} -o wide'
        where: host
        risk: none
        zh: 查看正在运行的镜像版本。
      - text: Pin the images to the release of your CRDs, or upgrade the CRDs in karmada-apiserver to match the images.
        where: host
        risk: change
        zh: 把镜像固定为与 CRD 相同的版本，或升级 karmada-apiserver 中的 CRD 以匹配镜像。
    references:
      - https://github.com/karmada-io/karmada/issues/541
      - https://github.com/karmada-io/website/blob/main/docs/administrator/upgrading/how-to-upgrade.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/541
          text: 'cluster_status_controller.go:185] Failed to update health status of the member cluster: k8s-test, err is : Cluster.cluster.karmada.io "k8s-test" is invalid: status.apiEnablements.resources: Invalid value: "string": status.apiEnablements.resources in body must be of type object: "string"'
      misses:
        - 'PropagationPolicy.policy.karmada.io "web" is invalid: spec.priority in body must be of type integer'
