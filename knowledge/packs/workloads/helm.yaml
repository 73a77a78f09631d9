patterns:
  - id: helm-resource-not-owned
    title: A resource already exists and does not belong to this release
    zh_title: 资源已存在，且不属于这个 release
    category: config
    confidence: likely
    match:
      - 'invalid ownership metadata|contain(?:s)? a (?:new )?resource that already exists|cannot be imported into the current release'
    unless:
      - {pattern: karmada-helm-objects-not-owned}
    cause: >-
      Helm does not take over an object that it did not create for this release. It is left from an earlier install,
      was applied with kubectl, or belongs to a release with another name or namespace. CRDs and cluster roles outlive
      a deleted namespace.
    zh: 同名资源已存在且不属于这个 release（旧安装残留或由别处创建）。请删除残留、沿用原 release，或让 Helm 接管它。
    fix:
      - text: >-
          See whether another release owns it. If so, upgrade that one, or turn off the part of the chart that creates
          it.
        zh: 查看它是否属于另一个 release。如果是，请升级那个 release，或者关闭 chart 中创建它的部分。
        command: helm list -A
        where: workstation
        risk: none
      - text: >-
          To adopt it, pass `--take-ownership` (Helm 3.17 and later), or set the label
          `app.kubernetes.io/managed-by=Helm` and the annotations `meta.helm.sh/release-name` and
          `meta.helm.sh/release-namespace`.
        zh: 要接管它，请加上 `--take-ownership`（Helm 3.17 及以上），或者设置标签 `app.kubernetes.io/managed-by=Helm` 以及注解 `meta.helm.sh/release-name` 和 `meta.helm.sh/release-namespace`。
        where: cluster
        risk: change
      - text: Or delete the leftover object and install again.
        zh: 或者删除残留的对象后重新安装。
        where: cluster
        risk: loss
        warning: Deleting a CRD deletes all its custom resources.
        zh_warning: 删除 CRD 会删除它的所有自定义资源。
        confirm: '`helm status <release>` shows `deployed` after the next run.'
        zh_confirm: 再次执行后 `helm status <release>` 显示 `deployed`。
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/validate.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/validate.go
          text: 'ClusterRole "shop" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"'
      misses:
        - 'app.kubernetes.io/managed-by: Helm'

  - id: helm-release-stuck
    title: An interrupted or failed operation blocks the release
    zh_title: 被中断或失败的操作阻塞了 release
    category: config
    confidence: likely
    match:
      - 'another operation \(install/upgrade/rollback\) is in progress|has no deployed releases'
    cause: >-
      An earlier run was interrupted or failed, and left the release `pending-install`, `pending-upgrade` or `failed`,
      with nothing that Helm will upgrade from.
    zh: 上一次 Helm 操作中断或失败，release 卡在 pending/failed 状态。请回滚到上一个正常版本，或卸载后重装。
    fix:
      - text: Make sure that no other run is active, and read the history.
        zh: 确认没有其他操作正在进行，然后查看历史。
        command: helm history <release> -n {{namespace}}
        where: workstation
        risk: none
        outcomes:
          - when: ['^(?P<revision>\d+) .* (?:deployed|superseded) ']
            means: Revision {{revision}} was deployed, so there is one to roll back to.
            zh: revision {{revision}} 曾部署成功，可以回滚到它。
          - when: ['^1 .* (?:pending-install|failed) ']
            means: No revision was ever deployed, so there is nothing to roll back to.
            zh: 没有任何 revision 部署成功过，所以无法回滚。
      - text: Roll back to the last deployed revision.
        zh: 回滚到最后一个部署成功的 revision。
        command: helm rollback <release> <revision> -n {{namespace}}
        where: workstation
        risk: outage
        warning: The workloads go back to that revision, and their pods may restart.
        zh_warning: 工作负载会回到该 revision 的状态，Pod 可能重启。
        confirm: '`helm status <release> -n {{namespace}}` shows `deployed`.'
        zh_confirm: '`helm status <release> -n {{namespace}}` 显示 `deployed`。'
      - text: If the first install never succeeded, uninstall the release and install again.
        zh: 如果首次安装从未成功，请卸载该 release 后重新安装。
        where: workstation
        risk: loss
        warning: Uninstalling deletes the release's resources.
        zh_warning: 卸载会删除该 release 的资源。
        confirm: '`helm status <release> -n {{namespace}}` shows `deployed`.'
        zh_confirm: '`helm status <release> -n {{namespace}}` 显示 `deployed`。'
    verify:
      text: Run the upgrade again. It should start.
      zh: 重新执行升级，应当能够开始。
      where: workstation
      risk: none
    ask: [helm-command-and-values, pods]
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/action.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/action.go
          text: 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
      misses:
        - 'STATUS: deployed'

  - id: helm-name-in-use
    title: A release of that name already exists
    zh_title: 同名的 release 已经存在
    category: config
    confidence: likely
    match:
      - 'cannot re-?use a name that is still in use|a release named \S+ already exists'
    cause: The namespace already has a release of this name, possibly a failed one.
    zh: 同名 release 已存在（可能是失败的）。请改用 `helm upgrade --install`，或先卸载。
    fix:
      - text: See the existing release.
        zh: 查看已有的 release。
        command: helm list -n {{namespace}} --deployed --failed --pending
        where: workstation
        risk: none
      - text: Use `helm upgrade --install`, choose another name, or uninstall the old release first.
        zh: 使用 `helm upgrade --install`，或者换一个名称，或者先卸载旧的 release。
        where: workstation
        risk: change
        warning: Uninstalling deletes the release's resources.
        zh_warning: 卸载会删除该 release 的资源。
        confirm: '`helm status <release>` shows `deployed` after the next run.'
        zh_confirm: 再次执行后 `helm status <release>` 显示 `deployed`。
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/install.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/install.go
          text: 'Error: INSTALLATION FAILED: cannot reuse a name that is still in use'
      misses:
        - 'Release "shop" has been upgraded. Happy Helming!'

  - id: helm-stable-repository-moved
    title: The old stable and incubator chart repositories are gone
    category: config
    confidence: likely
    match:
      - 'kubernetes-charts(?:-incubator)?\.storage\.googleapis\.com.*(?:403|404|not a valid chart repository|no longer available)'
    explains: [helm-repository-unreachable]
    cause: >-
      The repositories at `storage.googleapis.com` were shut down in 2020. An archive is at `charts.helm.sh`, and its
      charts are deprecated.
    zh: 旧的 stable 仓库地址已下线。请改用 `https://charts.helm.sh/stable`，或该 chart 的新仓库。
    fix:
      - text: Use the chart's new home, or point at the archive, also in a chart's dependencies.
        command: helm repo add stable https://charts.helm.sh/stable --force-update
    references:
      - https://github.com/helm/helm/blob/main/pkg/cmd/repo_add.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/cmd/repo_add.go
          text: 'Error: looks like "https://kubernetes-charts.storage.googleapis.com" is not a valid chart repository or cannot be reached'
      misses:
        - '"stable" has been added to your repositories'

  - id: helm-repository-unreachable
    title: The URL is not a chart repository, or cannot be reached
    category: config
    confidence: likely
    fallback: true
    match:
      - 'is not a valid chart repository or cannot be reached'
    cause: >-
      Helm could not fetch `index.yaml` from that URL. With 404 or HTML, the URL is wrong or the repository moved.
      With a timeout or certificate error, the network or a proxy is in the way. An `oci://` registry has no index.
    zh: Helm 取不到该地址的 `index.yaml`：地址有误或已迁移，或网络、代理不通。OCI 仓库不能用 `helm repo add`。
    fix:
      - text: >-
          Fetch the index yourself, and compare the URL with the project's current instructions. A GitHub page is not
          a repository.
        command: curl -fL <url>/index.yaml
      - text: >-
          Set `HTTPS_PROXY`, `--ca-file` or credentials if needed. Install an OCI chart directly by its `oci://`
          reference.
    references:
      - https://github.com/helm/helm/blob/main/pkg/cmd/repo_add.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/cmd/repo_add.go
          text: 'Error: looks like "https://example.com/charts" is not a valid chart repository or cannot be reached: failed to fetch https://example.com/charts/index.yaml : 404 Not Found'
      misses:
        - '"shop" has been added to your repositories'

  - id: helm-chart-not-found
    title: Helm does not find the chart or that version of it
    category: config
    confidence: likely
    match:
      - '(?:Error|FAILED): (?:repo \S+ not found|failed to download "|path "[^"]+" not found|Chart\.yaml file is missing)|no cached repo(?:sitory)? (?:found|for)|chart "[^"]+" (?:matching \S* ?|version "[^"]+" )?not found in|no chart (?:version|name) found|non-absolute URLs should be in form of repo_name'
      - 'failed to fetch \S+\.tgz ?: 404'
    unless:
      - {pattern: karmada-helm-chart-path}
    cause: >-
      The repository is not added or its local index is stale, the version was not published, or a local path does not
      lead to the folder with `Chart.yaml`. `--version` takes the chart's version, not the application's.
    zh: Helm 找不到该 chart 或版本：仓库未添加、索引过期、版本未发布或本地路径不对。
    fix:
      - text: Add the repository with `helm repo add`, refresh it, and list the versions.
        command: helm repo update && helm search repo <chart> --versions --devel
      - text: With `--repo URL`, give the bare chart name, without a repository alias as its prefix.
        when:
          - any: ['--repo\b', 'chart "[^"/]+/[^"]+" .*not found in', {says: '--repo\b'}]
      - text: For a local chart, pass the path of the folder that holds `Chart.yaml`.
    references:
      - https://github.com/karmada-io/karmada/issues/6092
      - https://github.com/helm/helm/blob/main/pkg/downloader/chart_downloader.go
    examples:
      fires:
        - source: a run of helm 4.2
          text: 'Error: repo nope not found'
        - source: https://github.com/gravitee-io/issues/issues/4646
          text: 'Error: could not download https://charts.helm.sh/stable/elasticsearch-1.32.5.tgz: failed to fetch https://charts.helm.sh/stable/elasticsearch-1.32.5.tgz : 404 Not Found'
      misses:
        - 'Successfully got an update from the "shop" chart repository'

  - id: helm-dependencies-missing
    title: The chart's dependencies have not been downloaded
    category: config
    confidence: likely
    match:
      - 'found in (?:Chart|requirements)\.yaml, but missing in charts/ directory|no repository definition for|no template "common\.[\w.]+" associated|(?:Chart|requirements)\.lock\)? is out of sync'
    unless:
      - {pattern: karmada-helm-common-dependency}
    explains: [helm-template-nil-value]
    cause: A chart from a source checkout does not include its subcharts, so `charts/` is empty or out of date.
    zh: chart 的依赖没有下载。请执行 `helm dependency update`，或安装时加 `--dependency-update`。
    fix:
      - text: Download them, or pass `--dependency-update` to the install.
        command: helm dependency update <chart-folder>
    references:
      - https://github.com/helm/helm/blob/main/pkg/action/install.go
    examples:
      fires:
        - source: https://github.com/helm/helm/blob/main/pkg/action/install.go
          text: 'found in Chart.yaml, but missing in charts/ directory: common'
      misses:
        - 'Saving 1 charts'

  - id: helm-template-nil-value
    title: A template reads a value that is not set, or has another shape
    category: config
    confidence: likely
    fallback: true
    match:
      - 'nil pointer evaluating interface|can.t evaluate field \w+ in type|wrong type for value; expected|range can.t iterate over'
    reads:
      - 'at <\$?\w*(?P<value>\.Values[\w.]*)>'
    cause: >-
      The template reads {{value|a value}}, and a parent key is missing from the values or has another type. That
      happens with a values file from another chart version, with `--reuse-values`, which skips new defaults, or when
      the chart lacks a default.
    zh: 模板引用的值不存在或类型不对，常见于 values 与 chart 版本不一致，或升级时用了 `--reuse-values`。
    fix:
      - text: Compare your values with this version's defaults, and set the missing key.
        command: helm show values <chart>
      - text: On an upgrade, use `--reset-then-reuse-values`, or pass your file with `-f`.
      - text: 'If it fails with the default values, the chart has a bug: try its latest release.'
    references:
      - https://github.com/datawire/ambassador-chart/issues/59
      - https://github.com/helm/helm/issues/8656
    examples:
      fires:
        - source: https://github.com/helm/helm/issues/8656
          text: 'Error: template: test-chart/templates/serviceaccount.yaml:1:14: executing "test-chart/templates/serviceaccount.yaml" at <.Values.serviceAccount.create>: nil pointer evaluating interface {}.create'
      misses:
        - 'panic: runtime error: invalid memory address or nil pointer dereference'

  - id: helm-values-rejected
    title: The chart or Helm rejects the values
    category: config
    confidence: likely
    fallback: true
    match:
      - 'execution error at \(|values don.t meet the specifications of the schema|failed parsing --set\S* data'
    cause: >-
      A required value is missing, or a value fails the chart's own check or schema. The rest of the message names it.
    zh: 缺少必填的 value，或取值不符合 chart 的校验。请按报错提示设置。
    fix:
      - text: Set or correct that value, under the key that this chart version uses.
        command: helm show values <chart>
      - text: >-
          With `--set`, write `key=value` without spaces, and escape commas and dots with a backslash. A values file
          avoids that.
    references:
      - https://github.com/helm/helm/blob/main/pkg/engine/engine.go
    examples:
      fires:
        - source: a run of helm 4.2
          text: 'Error: execution error at (c/templates/r.yaml:1:3): host is required'
      misses:
        - '1 chart(s) linted, 0 chart(s) failed'
