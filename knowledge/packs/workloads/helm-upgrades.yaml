patterns:
  - id: helm-release-has-removed-apis
    title: The stored release uses APIs that the cluster has removed
    zh_title: 已保存的 release 使用了集群已移除的 API
    category: version
    confidence: certain
    match:
      - current release manifest contains removed kubernetes api|unable to build kubernetes objects from current release manifest.*no matches for kind
    explains: [api-version-removed, pod-security-policy-removed, crd-not-installed]
    cause: >-
      Helm reads the manifests of the last revision before it upgrades. They name a removed API version, or a kind
      whose CRD is gone, so even a corrected chart fails.
    zh: 上一版本 release 中记录了已移除的 API，仅改 chart 无效。请用 mapkubeapis 插件修正后再升级。
    fix:
      - text: >-
          Rewrite the stored release with the `helm-mapkubeapis` plugin, then upgrade to a chart version with current
          APIs.
        zh: 用 `helm-mapkubeapis` 插件改写已保存的 release，然后升级到使用当前 API 的 chart 版本。
        command: helm mapkubeapis <release> --namespace {{namespace}}
        where: workstation
        risk: change
        warning: Back up the release's Secret first.
        zh_warning: 请先备份该 release 的 Secret。
        confirm: '`helm status <release>` shows `deployed` after the next run.'
        zh_confirm: 再次执行后 `helm status <release>` 显示 `deployed`。
      - text: If the kind is a custom resource, install its CRD again.
        zh: 如果该类型是自定义资源，请重新安装它的 CRD。
        where: cluster
        risk: change
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/upgrade.go
      - https://github.com/helm/helm-mapkubeapis/blob/main/README.md
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/upgrade.go
          text: 'Error: UPGRADE FAILED: current release manifest contains removed kubernetes api(s) for this kubernetes version'
      misses:
        - Release "web" has been upgraded. Happy Helming!

  - id: helm-object-not-in-release
    title: An object exists that Helm's last good revision does not list
    zh_title: 存在一个不在 Helm 上次成功的 revision 中的对象
    category: config
    match:
      - (?:FAILED|Error):.*\bno (?P<kind>\w+) with the name "(?P<name>[^"]+)" found
    unless:
      - 'no Namespace with the name'
    cause: >-
      The {{kind}} {{name}} is in the cluster and in the new chart, but not in the revision that Helm upgrades from. A
      failed upgrade created it, or it was made by hand.
    zh: 该对象存在于集群中，但不在上一个成功的 release 里（多为失败的升级遗留）。请删除它后重新升级。
    fix:
      - text: Look at the object, and at whether it holds data.
        zh: 先查看该对象，看它是否保存了数据。
        command: kubectl describe {{kind}} {{name}} -n {{namespace}}
        where: cluster
        risk: none
      - text: Delete that object and upgrade again, with `--cleanup-on-fail` from now on.
        zh: 删除该对象后重新升级，今后请加上 `--cleanup-on-fail`。
        command: kubectl delete {{kind}} {{name}} -n {{namespace}}
        where: cluster
        risk: loss
        warning: Save it first if it holds data.
        zh_warning: 如果它保存了数据，请先备份。
        confirm: '`helm status <release>` shows `deployed` after the next run.'
        zh_confirm: 再次执行后 `helm status <release>` 显示 `deployed`。
    references:
      - https://github.com/helm/helm/blob/v2.12.0/pkg/kube/client.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/v2.12.0/pkg/kube/client.go
          text: 'Error: UPGRADE FAILED: no ConfigMap with the name "web" found'
      misses:
        - configmap/web created

  - id: helm-hook-left-over
    title: A hook's object from an earlier run still exists
    zh_title: 上一次执行留下的 hook 对象还在
    category: config
    match:
      - 'Hook (?:pre|post)-\w+ \S+ failed: .*already exists'
    unless:
      - fact:
          product: karmada
    cause: >-
      Hook objects are not part of the release, so they outlive a failed run or an uninstall, and the hook cannot
      create them again.
    zh: 上次运行的 hook 资源仍在。请删除它，并设置 before-hook-creation 删除策略。
    fix:
      - text: Look at the object that the message names. If it is a Job, check that it has ended.
        zh: 先查看报错中提到的对象；如果是 Job，请确认它已经结束。
        where: cluster
        risk: none
      - text: Delete the object that the message names, and run Helm again. In the chart, include `before-hook-creation` in its `helm.sh/hook-delete-policy` annotation.
        zh: 删除该对象后重新执行 Helm。在 chart 中，请在它的 `helm.sh/hook-delete-policy` 注解里加上 `before-hook-creation`。
        where: cluster
        risk: loss
        warning: Deleting a Job deletes its pods and their logs.
        zh_warning: 删除 Job 会同时删除它的 Pod 和日志。
        confirm: '`helm status <release>` shows `deployed` after the next run.'
        zh_confirm: 再次执行后 `helm status <release>` 显示 `deployed`。
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/hooks.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/hooks.go
          text: 'warning: Hook pre-install web/templates/job.yaml failed: jobs.batch "migrate" already exists'
      misses:
        - job.batch/migrate created

  - id: helm-stray-arguments
    title: Helm takes part of the command for extra arguments
    category: config
    match:
      - expected at most two arguments, unexpected arguments|"helm upgrade" requires 2 arguments
    cause: >-
      Helm takes a release name and a chart. One is missing, or a value has an unquoted space, a `--set` is left out,
      or a line break or dash was damaged in copying.
    zh: Helm 只接受 release 名和 chart 两个参数。请检查空格、引号和续行符。
    fix:
      - text: >-
          Write the command on one line, with plain `--` dashes and each value as `--set 'key=value'`. PowerShell
          continues a line with a backtick, not a backslash.
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/install.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/install.go
          text: 'Error: INSTALLATION FAILED: expected at most two arguments, unexpected arguments: web'
      misses:
        - helm install web ./chart

  - id: helm-value-has-other-shape
    title: A value has another type than the chart's default
    category: config
    fallback: true
    match:
      - 'warning: (?:cannot overwrite table with non table for|destination for|skipped value for) (?P<key>[\w.-]*\w)'
    needs:
      - says: 'warning|coalesce|table|警告'
    unless:
      - '^Error: |CrashLoop'
    cause: >-
      Helm merges your values over the defaults, and at {{key}} one side is a map (a "table") and the other a list, a
      plain value or null. The key may have changed shape in this chart version, or the chart's own default has the
      wrong type. It is only a warning.
    zh: 该 value 与 chart 默认值的类型不一致（map 与列表或标量）。这只是警告；请对照默认值修改，并用 helm template 确认结果。
    fix:
      - text: Compare the key with the defaults, and give it the same shape.
        command: helm show values <chart>
      - text: If `helm template` renders what you want, the warning can be ignored.
    ask: [helm-command-and-values]
    references:
      - https://github.com/crowdsecurity/helm-charts/issues/134
      - https://github.com/helm/helm/issues/10265
    examples:
      fires:
        - source: https://github.com/crowdsecurity/helm-charts/issues/134
          text: |
            When setting some tolerations, helm displays a warning.

            coalesce.go:286: warning: cannot overwrite table with non table for crowdsec.agent.tolerations (map[])

      misses:
        - 'warning: chart icon is recommended'

  - id: helm-chart-defines-its-namespace
    title: The chart defines a Namespace that already exists
    category: config
    match:
      - '(?:FAILED|Error):.*\bno Namespace with the name "(?P<name>[^"]+)" found'
    cause: >-
      The chart has a template for the Namespace {{name}}, which exists but is not recorded in the release, as when
      `--create-namespace` made it first.
    zh: chart 自带 Namespace 模板，而该命名空间已存在且不属于此 release。请去掉该模板。
    fix:
      - text: >-
          Turn off or remove the chart's Namespace template, and use `--create-namespace`. Do not delete the
          Namespace, since that deletes all that is in it.
    references:
      - https://github.com/helm/helm/issues/10976
    examples:
      fires:
        - source: https://github.com/helm/helm/issues/10976
          text: 'Error: INSTALLATION FAILED: no Namespace with the name "kserve" found'
      misses:
        - 'Error: UPGRADE FAILED: no ConfigMap with the name "web" found'
