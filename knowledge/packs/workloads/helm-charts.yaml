patterns:
  - id: helm-release-too-large
    title: The Helm release is too large to store
    category: config
    confidence: certain
    match:
      - 'sh\.helm\.release\.v1\S+ is invalid: \S+ Too long|create: failed to create: .{0,40}(?:Request entity too large|status code 413)'
    explains:
      - etcd-request-too-large
      - ingress-body-too-large
    cause: >-
      Helm stores the chart's files and the rendered manifests in one Secret, which may hold 1 MiB. Usually stray
      files in the chart folder, such as archives or `.git`, are packed too. Otherwise the chart has very large
      CRDs or subcharts.
    zh: release 存放在上限 1 MiB 的 Secret 中。请用 .helmignore 排除多余文件，或单独安装大型 CRD。
    fix:
      - text: Find large files in the chart folder, and move them or list them in `.helmignore`.
        command: du -ah <chart-folder> | sort -h | tail
      - text: >-
          For a published chart, try its latest release or install the CRDs separately. A 413 may also come from
          the body size limit of a proxy before the API server.
    references:
      - https://github.com/helm/helm/issues/9788
      - https://github.com/helm/helm/issues/11398
      - https://github.com/vidispine/hull/issues/44
    examples:
      fires:
        - source: https://github.com/vidispine/hull/issues/44
          text: 'Error: create: failed to create: Secret "sh.helm.release.v1.my-release.v1" is invalid: data: Too long: must have at most 1048576 bytes'
      misses:
        - sh.helm.release.v1.web.v1   helm.sh/release.v1   1   2d

  - id: helm-named-template-missing
    title: The chart includes a template that is not defined
    category: config
    fallback: true
    match:
      - 'no template "(?P<template>[^"]+)" associated with template'
    unless:
      - pattern: helm-dependencies-missing
      - pattern: karmada-helm-common-dependency
    explains:
      - helm-template-fails
    cause: >-
      No loaded file defines {{template}}. It belongs to a subchart or library dependency that is missing, disabled
      or of another version, or `_helpers.tpl` was left out or uses another chart name.
    zh: 模板未定义：子 chart 缺失、被禁用或版本不符，或 _helpers.tpl 缺失、名称不一致。
    fix:
      - text: Look for its `define`. If a subchart has it, enable that and run `helm dependency update`.
        command: grep -rn {{template}} <chart-folder>
      - text: 'If a published chart fails so, it was packaged wrongly: use another release of it.'
    references:
      - https://github.com/helm/helm/issues/12170
      - https://github.com/robjuz/helm-charts/issues/182
      - https://github.com/apache/pinot/issues/6454
    examples:
      fires:
        - source: https://github.com/apache/pinot/issues/6454
          text: 'error calling include: template: no template "pinot.minion.fullname" associated with template "gotpl"'
      misses:
        - Release "web" has been upgraded. Happy Helming!

  - id: helm-dash-in-template-name
    title: A template reads a key with a dash in it
    category: config
    confidence: certain
    match:
      - 'bad character U\+002D'
    explains:
      - helm-template-fails
    cause: Go templates do not allow a dash (hyphen) in a dotted name such as `.Values.my-key`.
    zh: Go 模板的点号路径不能含短横线。请改用 index 或重命名该键。
    fix:
      - text: Read it with `index .Values "my-key"`, or rename the key, or give the subchart an `alias`.
    references:
      - https://github.com/aws/secrets-store-csi-driver-provider-aws/issues/522
    examples:
      fires:
        - source: https://github.com/aws/secrets-store-csi-driver-provider-aws/issues/522
          text: 'Error: parse error at (provider-aws/templates/daemonset.yaml:51): bad character U+002D ''-'''
      misses:
        - 'Error: path "./my-chart" not found'

  - id: helm-upgrade-needs-passwords
    title: The chart needs the current passwords for an upgrade
    category: config
    confidence: certain
    match:
      - You must provide your current passwords when upgrading
    explains:
      - helm-values-rejected
      - helm-template-fails
    cause: >-
      The chart generated random passwords at install. It refuses an upgrade without them, because new ones would
      not match the data on the volume.
    zh: chart 安装时生成了随机密码，升级时必须传入现有密码或使用 existingSecret。
    fix:
      - text: >-
          Pass the current passwords under the keys that the message names, or point the chart's `existingSecret`
          at a Secret that holds them. For a subchart, put its name before the key. Do not post them here.
    references:
      - https://github.com/bitnami/charts/issues/9891
      - https://github.com/bitnami/charts/issues/21765
    examples:
      fires:
        - source: https://github.com/bitnami/charts/issues/21765
          text: 'PASSWORDS ERROR: You must provide your current passwords when upgrading the release.'
      misses:
        - Release "mariadb" has been upgraded. Happy Helming!

  - id: helm-bitnami-image-substituted
    title: The Bitnami chart refuses an image that it does not know
    zh_title: Bitnami chart 拒绝它不认识的镜像
    category: image
    match:
      - Original containers have been substituted for unrecognized ones
    explains:
      - helm-values-rejected
      - helm-template-fails
    cause: >-
      Bitnami charts check the registry and repository of each image, and stop at any other, including a mirror
      and `bitnamilegacy`.
    zh: Bitnami chart 会校验镜像来源。确认镜像可信后设置 global.security.allowInsecureImages=true。
    fix:
      - text: Set `global.security.allowInsecureImages=true`.
        zh: 设置 `global.security.allowInsecureImages=true`。
        where: workstation
        risk: change
        warning: That turns the check off, so use only images that you trust.
        zh_warning: 这会关闭该检查，请只使用你信任的镜像。
        confirm: '`helm status <release>` shows `deployed` after the next run.'
        zh_confirm: 再次执行后 `helm status <release>` 显示 `deployed`。
    references:
      - https://github.com/OpenHands/OpenHands-Cloud/pull/185
    examples:
      fires:
        - source: https://github.com/OpenHands/OpenHands-Cloud/pull/185
          text: 'ERROR: Original containers have been substituted for unrecognized ones. Deploying this chart with non-standard containers is likely to cause degraded security and performance'
      misses:
        - 'image: docker.io/bitnamilegacy/keycloak:26.1.5-debian-12-r0'

  - id: helm-does-not-upgrade-crds
    title: helm upgrade leaves CRDs as they were
    category: crd
    match:
      - says: 'helm(?: upgrade)?.{0,20}(?:not|n.t|never) (?:updat|upgrad)\w* (?:the )?CRDs?|CRDs? (?:is |are |was |were )?(?:not|n.t) (?:being )?(?:updated|upgraded).{0,40}helm'
    unless:
      - fact:
          product: karmada
    explains:
      - manifest-unknown-field
    cause: >-
      Helm installs the files in a chart's `crds/` folder once, and by design never upgrades or deletes them.
    zh: Helm 只在首次安装时创建 crds/ 中的 CRD，升级时不会更新。请手动 apply。
    fix:
      - text: Apply the new version's CRDs yourself before the upgrade.
        command: kubectl apply --server-side -f <chart-folder>/crds/
    ask: [helm-command-and-values]
    references:
      - https://helm.sh/docs/chart_best_practices/custom_resource_definitions/
      - https://github.com/seaweedfs/seaweedfs-operator/issues/203
      - https://github.com/couchbase-partners/helm-charts/issues/78
    examples:
      fires:
        - helm upgrade is not updating the CRD, so the new field is refused.
      misses:
        - helm upgrade is not updating my pods.

  - id: helm-release-in-other-namespace
    title: Helm finds no release of that name in this namespace
    category: config
    fallback: true
    match:
      - 'Error: .{0,80}release: not found'
    cause: >-
      A release belongs to one namespace, and Helm looks only in the current one or that given with `-n`. It may
      also have failed to install, or been made by `helm template` or a GitOps tool, which store no release.
    zh: release 属于某个命名空间。请用 helm list -A 查找并加上 -n。
    fix:
      - text: Find it, and pass its namespace with `-n`.
        command: helm list -A
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/uninstall.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/uninstall.go
          text: 'Error: uninstall: Release not loaded: web: release: not found'
      misses:
        - Release "web" does not exist. Installing it now.

  - id: helm-template-fails
    title: A template of the chart cannot be rendered
    category: config
    fallback: true
    match:
      - 'executing "[^"]+" at <(?P<expression>[^>]{1,120})>: (?P<reason>error calling (?:eq|ne|lt|le|gt|ge|len|index|b64enc|b64dec|semverCompare)\b.{0,120}|invalid value; expected \w+|wrong number of args.{0,60})'
      - 'parse error (?:at|in) \S*templates/\S+ (?P<reason>.{5,120})'
    needs:
      - templates/
    unless:
      - pattern: helm-too-old
    cause: >-
      Rendering stops with {{reason}}. A value is unset or has another type than the template expects, the template
      has a mistake, or Helm is older than the chart needs.
    zh: 模板渲染失败：值缺失或类型不符、模板有误，或 Helm 版本过旧。
    fix:
      - text: Render it with the default values. If that works, correct the value that the named line reads.
        command: helm template <release> <chart> --debug
      - text: If the defaults fail too, upgrade Helm, then try the chart's latest release.
    references:
      - https://github.com/VictoriaMetrics/helm-charts/issues/1537
      - https://github.com/netdata/helmchart/issues/384
    examples:
      fires:
        - source: https://github.com/netdata/helmchart/issues/384
          text: 'template: netdata/templates/_helpers.tpl:125:28: executing "netdata.parent.configs.secret" at <eq $config.storedType "secret">: error calling eq: incompatible types for comparison'
      misses:
        - helm template web ./chart
