patterns:
  - id: karmada-helm-common-dependency
    title: The Karmada chart's dependency was not fetched
    zh_title: 没有拉取 Karmada chart 的依赖
    category: config
    confidence: likely
    match:
      - 'found in Chart\.yaml, but missing in charts/ directory: common|no template "common\.[\w.]+" associated'
      - '(?:no repository definition for|could not (?:download|find)|Unable to get an update from).*(?:charts\.bitnami\.com|bitnamicharts/common)'
      - says: 'missing .?common\b|missing in charts/ directory'
    needs:
      - fact: {product: karmada}
    cause: >-
      The chart in the Git repository depends on Bitnami's `common` chart, which is not checked in. Helm was not told to
      fetch it, or cannot reach Bitnami's repository.
    zh: 源码中的 chart 依赖 Bitnami 的 `common`。请加 `--dependency-update`，离线环境请使用 release 页面已打包的 chart。
    fix:
      - text: Fetch it, or add `--dependency-update` to the install.
        command: helm dependency update ./charts/karmada
        where: workstation
        risk: change
        zh: 拉取依赖，或在安装命令中加上 `--dependency-update`。
      - text: Offline, install the packaged `karmada-chart-<version>.tgz` from the release page, which includes it.
        where: host
        risk: change
        zh: 离线环境请安装 release 页面上打包好的 `karmada-chart-<version>.tgz`，其中已包含依赖。
    ask: [karmada-helm-values]
    references:
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/Chart.yaml
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/README.md
      - https://github.com/karmada-io/karmada/issues/3956
    examples:
      fires:
        - source: a run of helm 4.2
          title: helm install karmada fails
          text: 'Error: an error occurred while checking for chart dependencies. You may need to run ''helm dependency build'' to fetch missing dependencies: found in Chart.yaml, but missing in charts/ directory: common'
      misses:
        - title: helm install redis fails
          text: 'found in Chart.yaml, but missing in charts/ directory: common'

  - id: karmada-helm-chart-path
    title: Helm was not pointed at the Karmada chart
    zh_title: Helm 没有指向 Karmada 的 chart
    category: config
    confidence: likely
    match:
      - 'Chart\.yaml file is missing|unable to detect chart at|path "\S*charts\S*" not found|repo karmada-charts not found'
    needs:
      - fact: {product: karmada}
    cause: >-
      The chart is in `charts/karmada` of the repository. Older guides say `./charts`, where it used to be, and the
      remote chart needs its repository added first.
    zh: chart 位于仓库的 `charts/karmada` 目录（旧文档写的是 `./charts`）。请在仓库根目录使用正确的路径。
    fix:
      - text: From the root of the repository, run this.
        command: helm install karmada ./charts/karmada -n karmada-system --create-namespace --dependency-update
        where: host
        risk: change
        zh: 在代码仓库根目录执行下面的命令。
      - text: Or add the repository, and install `karmada-charts/karmada`.
        command: helm repo add karmada-charts https://raw.githubusercontent.com/karmada-io/karmada/master/charts
        where: workstation
        risk: change
        zh: 或者添加 chart 仓库，再安装 `karmada-charts/karmada`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/README.md
      - https://github.com/karmada-io/karmada/pull/668
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/668
          text: |
            # helm install karmada -n karmada-system --create-namespace .
            Error: Chart.yaml file is missing
      misses:
        - text: |
            # helm install web .
            Error: Chart.yaml file is missing

  - id: karmada-helm-kustomization-in-crds
    title: Helm tries to install a kustomization.yaml from a crds folder in the chart
    zh_title: Helm 试图安装 chart 的 crds 目录里的 kustomization.yaml
    category: crd
    match:
      - 'failed to install CRD crds/\S*kustomization\.yaml'
    needs:
      - fact: {product: karmada}
    explains: [manifest-kind-missing]
    cause: >-
      Helm applies every file under a chart's `crds/` folder, and `kustomization.yaml` is not a manifest: it has no `kind`.
      Karmada's chart has no such folder. It keeps its CRDs in `_crds/`, for a job to apply to karmada-apiserver, so this
      one was added to the checkout.
    zh: chart 目录下多了一个 `crds/` 目录，Helm 会把其中的 kustomization.yaml 当作清单安装。请移走该目录，或使用发布的 chart。
    fix:
      - text: Look for files that do not belong to the chart.
        command: git status --short --ignored charts/karmada
        where: workstation
        risk: none
        zh: 查找不属于 chart 的文件。
      - text: Move `charts/karmada/crds` out of the chart, or install the released chart.
        where: workstation
        risk: change
        zh: 把 `charts/karmada/crds` 移出 chart，或安装已发布的 chart。
    references:
      - https://github.com/karmada-io/karmada/issues/3571
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/README.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3571
          repo: karmada-io/karmada
          text: 'Error: INSTALLATION FAILED: failed to install CRD crds/_crds/kustomization.yaml: unable to decode "": Object ''Kind'' is missing in'
      misses:
        - repo: karmada-io/karmada
          text: 'Error: INSTALLATION FAILED: failed pre-install: timed out waiting for the condition'

  - id: karmada-helm-repo-and-alias
    title: The chart is named with a repository alias although its URL is given
    zh_title: 已给出仓库 URL，chart 名称却带着仓库别名
    category: config
    match:
      - 'chart "[\w-]+/(?P<chart>karmada(?:-operator)?)" (?:version "[^"]+" )?not found in https?://'
    explains: [helm-chart-not-found]
    cause: >-
      With `--repo`, or a repository URL in Argo CD, Flux or Terraform, Helm looks the chart name up in that index as it
      is. The prefix is only a local alias from `helm repo add`; the chart is called {{chart}}.
    zh: 使用 `--repo` 或仓库 URL 时，chart 名不能带仓库别名前缀，直接写 {{chart}}。
    fix:
      - text: Drop the prefix.
        command: helm pull {{chart}} --repo https://raw.githubusercontent.com/karmada-io/karmada/master/charts --version <version>
        where: workstation
        risk: change
        zh: 去掉前缀。
    references:
      - https://github.com/karmada-io/karmada/issues/6092
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6092
          text: 'Error: chart "karmada-charts/karmada" version "v1.12.0" not found in https://raw.githubusercontent.com/karmada-io/karmada/master/charts repository'
      misses:
        - 'Error: chart "karmada" version "v9.0.0" not found in https://raw.githubusercontent.com/karmada-io/karmada/master/charts repository'

  - id: karmada-helm-search-template-broken
    title: The v1.7 chart cannot render karmada-search
    zh_title: v1.7 的 chart 无法渲染 karmada-search
    category: bug
    bug: {fixed: [v1.8.0]}
    match:
      - 'YAML parse error on karmada/templates/karmada-search\.yaml'
      - says: 'karmada-search\.yaml.{0,12}invalid'
    cause: The chart's `karmada-search.yaml` template is invalid, so an install with `search` in `components` fails. v1.8.0 fixes it.
    zh: chart 中 karmada-search 的模板有误，启用 search 时安装失败。请使用 v1.8.0 或更高版本的 chart。
    fix:
      - text: Upgrade to the chart of {{fixed_release}} or later, or leave `search` out of `components`.
        where: host
        risk: change
        zh: 升级到 {{fixed_release}} 及以上的 chart，或不要把 `search` 放进 `components`。
    ask: [karmada-helm-values]
    references:
      - https://github.com/karmada-io/karmada/issues/4035
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.8.md
    examples:
      fires:
        - Helm says that karmada-search.yaml is invalid.
        - source: a run of `helm template` on the v1.7.0 chart
          repo: karmada-io/karmada
          text: |
            Error: YAML parse error on karmada/templates/karmada-search.yaml: error converting YAML to JSON: yaml: line 74: mapping values are not allowed in this context
      misses:
        - I changed the replicas in karmada-search.yaml.

  - id: karmada-helm-version-not-indexed
    title: That version is not listed in Karmada's chart repository
    zh_title: Karmada 的 chart 仓库中没有列出该版本
    category: version
    match:
      - 'chart "(?P<chart>karmada(?:-operator)?)" (?:version "(?P<version>[^"]+)" not found in|matching (?P<version__2>\S+) not found in)'
      - says: 'chart repo\w* (?:only (?:contains|has|lists)|(?:does not|doesn.t) (?:contain|have|list))'
    needs:
      - fact: {product: karmada}
    explains: [helm-chart-not-found]
    cause: >-
      The repository's index is updated by hand after a release, and lacks most patch releases before v1.17. Your local
      copy of it can be stale too, and `helm search` shows only the newest version without `-l`.
    zh: chart 仓库的索引不包含大部分补丁版本，本地缓存也可能过期。请先 `helm repo update`，或直接安装 release 页面上的 chart 包。
    fix:
      - text: Refresh the index, and list all versions.
        command: helm repo update && helm search repo karmada -l
        where: workstation
        risk: none
        zh: 刷新索引，并列出所有版本。
      - text: For one that is not listed, install the `{{chart|karmada}}-chart-<version>.tgz` of its release page.
        where: host
        risk: change
        zh: 对于没有列出的版本，请安装其 release 页面上的 `{{chart|karmada}}-chart-<version>.tgz`。
    ask: [karmada-helm-values]
    references:
      - https://github.com/karmada-io/karmada/issues/3892
      - https://github.com/karmada-io/karmada/issues/2477
      - https://github.com/karmada-io/karmada/blob/master/charts/index.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3892
          text: 'Error: chart "karmada" version "v1.6.2" not found in https://raw.githubusercontent.com/karmada-io/karmada/master/charts repository'
      misses:
        - 'Error: chart "redis" version "9.0.0" not found in https://charts.example.com repository'

  - id: karmada-helm-registry-in-repository
    title: The chart puts its registry in front of the one in image.repository
    zh_title: chart 会把自己的 registry 加在 image.repository 里的 registry 前面
    category: config
    match:
      - '(?P<image>[\w-]+(?:\.[\w-]+)+/(?:docker\.io|registry\.k8s\.io|k8s\.gcr\.io|[\w.-]+\.(?:com|cn|io|net|local))(?::\d+)?/[\w/-]*(?:karmada|etcd|kube-apiserver|kube-controller-manager)[\w/:.-]*)'
      - says: '(?P<image>[\w-]+(?:\.[\w-]+)+/docker\.io/karmada)'
    needs:
      - fact: {install: helm}
      - any: ['^repository: "?[\w-]+\.[\w.-]+(?::\d+)?/|image\.repository=[\w-]+\.[\w.-]+(?::\d+)?/', {says: 'set\w* (?:the )?(?:image\.)?repository'}]
    unless:
      - 'Successfully pulled image "[\w.-]+/[\w-]+\.[\w.-]+/'
    explains: [karmada-old-registry, karmada-image-not-pulled, karmada-own-images-unreachable, image-pull-failing, image-pull-denied, image-tag-not-found]
    cause: >-
      The chart joins `image.registry`, `image.repository` and `image.tag`. A registry host in `repository` therefore lands
      behind the default one, as in {{image}}.
    zh: chart 用 registry、repository 和 tag 拼接镜像名。仓库地址应写在 `image.registry` 或 `global.imageRegistry` 中，不要写进 `repository`。
    fix:
      - text: >-
          Put the host in each `image.registry`, or once in `global.imageRegistry`, and keep `repository` to the path, such
          as `karmada/karmada-scheduler`.
        where: host
        risk: change
        zh: 把主机名写在各个 `image.registry` 中，或统一写在 `global.imageRegistry` 中；`repository` 只保留路径，例如 `karmada/karmada-scheduler`。
    ask: [karmada-helm-values, karmada-host-events]
    references:
      - https://github.com/karmada-io/karmada/issues/2842
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2842
          text: Installed Karmada Host via Helm. Images are being puled from swr.ap-southeast-1.myhuaweicloud.com/docker.io/karmada even after explicitly setting the repository and image version
      misses:
        - With helm, the karmada images come from mirror.example.com/docker.io/karmada, as I wanted.

  - id: karmada-helm-crds-too-large
    title: The chart's CRDs do not fit into its ConfigMaps
    zh_title: chart 的 CRD 超出了 ConfigMap 的容量
    category: bug
    match:
      - 'ConfigMap "karmada[\w-]*-(?:crds[\w-]*|config)" is invalid: .*Too long'
    unless:
      - 'ConfigMap "karmada-operator'
    explains: [manifest-annotation-too-long, karmada-helm-hook-fails, karmada-install-fails]
    cause: >-
      The chart carries Karmada's CRDs in ConfigMaps. The v1.1 chart applies them client-side, which copies them into an
      annotation with a limit of 256 KiB; v1.2 applies them server-side. Until v1.7 they also shared one ConfigMap, which
      holds 1 MiB.
    zh: chart 用 ConfigMap 携带 CRD，超过了注解或 ConfigMap 的大小限制。请升级 chart，或在 pre-install Job 中改用 `kubectl apply --server-side`。
    fix:
      - text: Upgrade the chart. Or add `--server-side` to `kubectl apply -f /opt/configs/` in `templates/pre-install-job.yaml`.
        where: host
        risk: change
        zh: 升级 chart。或者在 `templates/pre-install-job.yaml` 中给 `kubectl apply -f /opt/configs/` 加上 `--server-side`。
      - text: With Argo CD, set the sync option `ServerSideApply=true`.
        when:
          - says: 'argo'
        where: host
        risk: change
        zh: 使用 Argo CD 时，设置同步选项 `ServerSideApply=true`。
    references:
      - https://github.com/karmada-io/karmada/issues/1441
      - https://github.com/karmada-io/karmada/issues/3713
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1441
          text: 'Error from server (Invalid): error when creating "/opt/configs/crds-bases-configmaps.yaml": ConfigMap "karmada-crds-bases" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'
      misses:
        - 'ConfigMap "grafana-config" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'

  - id: karmada-helm-custom-certs-template
    title: The v1.7 chart cannot be rendered with custom certificates
    zh_title: v1.7 的 chart 在使用自定义证书时无法渲染
    category: bug
    bug: {introduced: v1.7.0, fixed: [v1.8.0]}
    match:
      - 'YAML parse error on karmada/templates/pre-install-job\.yaml'
      - all:
          - any: ['mode: "?custom|certs\.mode=custom', {says: 'custom.{0,15}cert|certs?\.mode.{0,20}custom'}]
          - says: 'templat|render'
    needs:
      - fact: {product: karmada}
      - any: [{version: {karmada: '>=1.7 <1.8'}}, {all: [{fact: {karmada_version: '^$'}}, 'YAML parse error']}]
    explains: [karmada-install-fails]
    cause: 'A stray space before a `---` in `templates/pre-install-job.yaml` breaks the YAML when `certs.mode` is `custom`. v1.8.0 fixes it.'
    zh: v1.7 的 chart 在 `pre-install-job.yaml` 的 `---` 前多了一个空格，custom 证书模式下无法渲染。请升级到 v1.8.0 或删掉该空格。
    fix:
      - text: Upgrade the chart to {{fixed_release}} or later, or remove the space at the start of line 154.
        where: workstation
        risk: change
        zh: 把 chart 升级到 {{fixed_release}} 及以上，或删掉第 154 行行首的空格。
    ask: [karmada-helm-values]
    references:
      - https://github.com/karmada-io/karmada/issues/4173
    examples:
      fires:
        - |-
          With custom certs the Helm template does not render.
          Karmada version: v1.7.0
        - source: a run of `helm template` on the v1.7.0 chart
          repo: karmada-io/karmada
          text: |
            Error: YAML parse error on karmada/templates/pre-install-job.yaml: error converting YAML to JSON: yaml: line 49: did not find expected key
      misses:
        - |-
          With custom certs the Helm template does not render.
          Karmada version: v1.12.0

  - id: karmada-helm-jobs-on-arm
    title: The chart's job images are not built for arm64
    zh_title: chart 的 Job 镜像没有 arm64 版本
    category: image
    match:
      - says: '(?:cfssl|bitnami/kubectl).{0,30}(?:(?:not|n.t) support|no image for|不支持).{0,6}arm'
      - all:
          - 'exec format error|no match for platform in manifest'
          - any: ['cfssl/cfssl|-pre-install-\w{5}', {says: 'pre-install|cfssl'}]
    needs:
      - fact: {product: karmada}
    explains: [karmada-image-wrong-architecture, karmada-helm-hook-fails, image-no-platform]
    cause: The pre-install job runs third-party cfssl and kubectl images. The tag in use has no build for the nodes' architecture.
    zh: chart 的 Job 使用第三方的 cfssl 和 kubectl 镜像，所用 tag 没有 arm64 版本。请通过 `cfssl.image` 和 `kubectl.image` 替换，或改用 init 安装。
    fix:
      - text: Point `cfssl.image` and `kubectl.image` at arm64 or multi-arch images, or install with `karmadactl init` or the operator.
        where: host
        risk: change
        zh: 把 `cfssl.image` 和 `kubectl.image` 指向 arm64 或多架构镜像，或改用 `karmadactl init` 或 operator 安装。
    ask: [karmada-helm-jobs, karmada-helm-values]
    references:
      - https://github.com/karmada-io/karmada/issues/2712
    examples:
      fires:
        - repo: karmada-io/karmada
          text: The cfssl image does not support arm64.
      misses:
        - repo: karmada-io/karmada
          text: The cfssl image is slow to pull.

  - id: karmada-helm-controller-manager-is-a-hook
    title: Charts before v1.7 do not upgrade karmada-controller-manager
    zh_title: v1.7 之前的 chart 不会升级 karmada-controller-manager
    category: bug
    bug: {fixed: [v1.7.0]}
    match:
      - says: '(?:can.?t|cannot|not) (?:upgrade|update) (?:the )?(?:karmada.)?controller.manager.{0,20}helm upgrade'
      - says: 'controller.?manager.{0,40}(?:not? effect|not (?:updated|upgraded|changed)|unchanged).{0,12}helm upgrade'
      - says: 'helm upgrade.{0,40}controller.?manager.{0,30}(?:not (?:updated|upgraded|changed)|unchanged|没有?(?:更新|变化)|不生效)'
    needs:
      - fact: {product: karmada}
      - any: [{fact: {karmada_version: '^v?\d'}}, 'tag: v1\.[0-6]\.\d']
    explains: [karmada-upgrade-breaks, karmada-override-no-effect]
    cause: Those charts create its Deployment as a `post-install` hook, which `helm upgrade` does not touch.
    zh: v1.7 之前的 chart 把 karmada-controller-manager 作为 post-install hook 创建，`helm upgrade` 不会更新它。请直接修改 Deployment，或升级 chart。
    fix:
      - text: Change the Deployment itself.
        command: '{{kubectl_host}} edit deployment karmada-controller-manager -n {{karmada_namespace}}'
        where: host
        risk: change
        zh: 直接修改该 Deployment。
      - text: >-
          Or move to chart {{fixed_release}} or later. Give the Deployment Helm's ownership annotations first, or the
          upgrade is refused.
        where: host
        risk: change
        zh: 或者改用 {{fixed_release}} 及以上的 chart。要先给该 Deployment 加上 Helm 的归属注解，否则升级会被拒绝。
    ask: [karmada-helm-values, karmada-images]
    references:
      - https://github.com/karmada-io/karmada/issues/3813
      - https://github.com/karmada-io/karmada/pull/3818
      - https://github.com/karmada-io/karmada/issues/4550
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3813
          title: can't upgrade karmada controller manager deployment with Helm upgrade
          text: |
            override controllerManager.extraCommandArgs not effect on Helm upgrade
            ```
            controllerManager:
              image:
                tag: v1.6.1
            ```
      misses:
        - "After helm upgrade the controller-manager is not updated.\nKarmada version: v1.12.0"
