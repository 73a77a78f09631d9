patterns:
  - id: karmada-operator-service-update
    title: An old karmada-operator cannot update the Services that it created
    zh_title: 旧版 karmada-operator 无法更新自己创建的 Service
    category: bug
    confidence: certain
    bug: {fixed: [v1.9.0]}
    match:
      - passage: 'error when creating etcd client service, err: Service .{0,60}is invalid: (?:metadata\.resourceVersion|spec\.clusterIP)'
      - 'Service "[\w-]*karmada[\w-]*" is invalid: metadata\.resourceVersion: Invalid value'
    explains: [karmada-operator-workflow-fails]
    cause: >-
      Before v1.9 the operator updated an existing Service without its `resourceVersion`. Every reconcile after the
      first, whether a retry or an upgrade, stops at etcd's Service, and that error hides whatever failed first.
    zh: v1.9 之前的 operator 更新已有 Service 时缺少 resourceVersion，重试或升级都会失败。请升级 operator。
    fix:
      - text: Upgrade karmada-operator to {{fixed_release}} or later.
        where: host
        risk: change
        zh: 把 karmada-operator 升级到 {{fixed_release}} 及以上。
      - text: If the first run failed too, the earliest error in the operator's log says why.
        command: '{{logs:karmada-operator}}'
        where: host
        risk: none
        zh: 如果第一次运行也失败了，operator 日志中最早的错误会说明原因。
    references:
      - https://github.com/karmada-io/karmada/issues/3770
      - https://github.com/karmada-io/karmada/issues/4125
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.9.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3770
          text: 'failed to install etcd component, err: error when creating etcd client service, err: Service "karmada-demo-etcd" is invalid: metadata.resourceVersion: Invalid value: "": must be specified for an update'
      misses:
        - 'Service "web" is invalid: metadata.resourceVersion: Invalid value: "": must be specified for an update'

  - id: karmada-operator-apiservice-namespace
    title: An old karmada-operator uses the instance's namespace inside the new control plane
    zh_title: 旧版 karmada-operator 在新控制面内部使用了实例的命名空间
    category: bug
    confidence: likely
    bug: {fixed: [v1.8.0]}
    match:
      - 'failed to apply \S+ APIService resource to karmada controlplane, err: namespaces "(?P<missing>[^"]+)" not found'
    explains: [karmada-operator-workflow-fails]
    cause: >-
      The operator creates the aggregated API server's Service in {{missing}} inside the new Karmada control plane,
      where that namespace does not exist. This bug is fixed in v1.8.0.
    zh: 旧版 operator 会在 Karmada 控制面中不存在的命名空间里创建 Service。请升级到 v1.8.0 及以上，或把实例建在 karmada-system。
    fix:
      - text: Upgrade the operator to {{fixed_release}} or later, or create the instance in `karmada-system`.
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` shows READY True.'
        zh: 把 operator 升级到 {{fixed_release}} 及以上，或在 `karmada-system` 中创建实例。
        zh_confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` 显示 READY 为 True。'
      - text: Or create the namespace in the Karmada API server.
        command: '{{kubectl_karmada}} create namespace {{missing}}'
        where: karmada
        risk: change
        confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` shows READY True.'
        zh: 或者在 Karmada API server 中创建该命名空间。
        zh_confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` 显示 READY 为 True。'
    verify:
      text: Check that the instance is Ready.
      command: '{{kubectl_host}} get karmada -A'
      where: host
      risk: none
      zh: 确认实例已 Ready。
    ask: [karmada-operator-instance, karmada-pods]
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.8.md
      - https://github.com/karmada-io/karmada/issues/4209
      - https://github.com/karmada-io/karmada/pull/4210
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4209
          text: 'planner.go:93] "failed to executed the workflow" err="failed to apply aggregated APIService resource to karmada controlplane, err: namespaces \"test1\" not found" workflow=init karmada="test1/karmada-demo"'
      misses:
        - 'Error from server (NotFound): namespaces "test1" not found'

  - id: karmada-operator-admin-secret-exists
    title: An older operator cannot copy the admin kubeconfig a second time
    zh_title: 旧版 operator 无法再次复制 admin kubeconfig
    category: bug
    bug: {fixed: [v1.15.8, v1.16.5, v1.17.2, v1.18.0]}
    match:
      - 'secrets "[\w-]+-admin-config" already exists'
    needs:
      - fact: {product: karmada}
    explains: [karmada-operator-workflow-fails]
    cause: >-
      For an instance on a remote host cluster, the operator copies the admin kubeconfig Secret into its own cluster. It only
      ever created that copy, so each later reconcile fails. v1.15.8, v1.16.5 and v1.17.2 fix it.
    zh: 实例部署在远端集群时，旧版 operator 重复创建 admin-config Secret 而失败。请升级到 v1.15.8、v1.16.5 或 v1.17.2 以上。
    fix:
      - text: Upgrade karmada-operator to {{fixed_release}} or later.
        where: host
        risk: change
        zh: 把 karmada-operator 升级到 {{fixed_release}} 及以上。
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.17.md
      - https://github.com/karmada-io/karmada/commit/ba0f29112
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.17.0/operator/pkg/controller/karmada/planner.go
          repo: karmada-io/karmada
          text: 'secrets "karmada-admin-config" already exists'
      misses:
        - repo: karmada-io/karmada
          text: 'Error: secrets "karmada-admin-config" not found'

  - id: karmada-operator-ignores-tolerations
    title: An older operator ignores tolerations and affinity for two components
    zh_title: 旧版 operator 忽略了两个组件的 tolerations 和 affinity
    category: bug
    bug: {introduced: v1.17.0, fixed: [v1.17.2, v1.18.0]}
    match:
      - says: '(?:tolerations?|affinity|容忍|亲和).{0,60}(?:not (?:be )?(?:applied|work|take)|n.t (?:applied|work|take)|ignored|no effect|不生效|没有?生效)'
    needs:
      - fact: {install: operator}
      - says: 'aggregated.apiserver|karmada-search'
      - fact: {karmada_version: '^v?\d'}
    cause: The operator did not copy these settings of the Karmada resource to karmada-aggregated-apiserver and karmada-search. v1.17.2 fixes it.
    zh: operator 没有把 tolerations 和 affinity 应用到 karmada-aggregated-apiserver 和 karmada-search，v1.17.2 已修复。
    fix:
      - text: Upgrade karmada-operator to {{fixed_release}} or later.
        where: host
        risk: change
        zh: 把 karmada-operator 升级到 {{fixed_release}} 及以上。
    ask: [karmada-operator-instance]
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.17.md
      - https://github.com/karmada-io/karmada/pull/7451
    examples:
      fires:
        - repo: karmada-io/karmada
          text: |-
            I installed with karmada-operator, and my tolerations are not applied to karmada-search.
            Karmada version: v1.17.0
      misses:
        - repo: karmada-io/karmada
          text: I installed with karmada-operator, and the tolerations of my policy are not applied.

  - id: karmada-operator-selector-changed
    title: The operator cannot change an immutable field of an existing component
    zh_title: operator 无法修改已有组件的不可变字段
    category: version
    match:
      - 'error when creating Etcd statefulset, err: .*updates to statefulset spec for fields other than'
      - 'Deployment\.apps "\S+-(?:apiserver|controller-manager|scheduler|webhook|descheduler|search|metrics-adapter)" is invalid: spec\.selector: .*field is immutable'
    needs:
      - any: [{fact: {install: operator}}, 'failed to install etcd component']
    explains: [karmada-operator-workflow-fails, karmada-upgrade-breaks, manifest-field-immutable, manifest-invalid]
    cause: >-
      From v1.13.1 the operator selects its pods by `app.kubernetes.io/name` instead of `karmada-app`. A selector is
      immutable, so an upgraded operator cannot update the workloads of an older instance. Changing etcd's
      `volumeData.volumeClaim` afterwards is refused in the same way.
    zh: v1.13.1 起 operator 把 Pod 选择器从 `karmada-app` 改成了 `app.kubernetes.io/name`，而 selector 不可变，旧实例因此无法更新。请备份 etcd 后删除对应的工作负载，由 operator 重建。
    fix:
      - text: See which selectors the instance has.
        command: '{{kubectl_host}} get statefulsets,deployments -n {{karmada_namespace}} -o wide'
        where: host
        risk: none
        zh: 查看该实例使用的 selector。
      - text: Delete the workloads that still select `karmada-app`, and the operator creates them anew. Or go back to the earlier operator.
        warning: Take an etcd snapshot first. The operator's default volume is an emptyDir, which is lost with the pod.
        where: host
        risk: loss
        confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` shows READY True.'
        zh: 删除仍按 `karmada-app` 选择 Pod 的工作负载，operator 会重新创建它们。或者退回之前的 operator 版本。
        zh_warning: 请先做 etcd 快照。operator 默认使用 emptyDir 卷，数据会随 Pod 丢失。
        zh_confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` 显示 READY 为 True。'
    references:
      - https://github.com/karmada-io/karmada/pull/6483
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.13.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/6483
          text: 'failed to install etcd component, err: error when creating Etcd statefulset, err: StatefulSet.apps \"karmada-demo-etcd\" is invalid: spec: Forbidden: updates to statefulset spec for fields other than'
      misses:
        - 'StatefulSet.apps "web" is invalid: spec: Forbidden: updates to statefulset spec for fields other than'

  - id: karmada-operator-keeps-old-crds
    title: An older operator does not update Karmada's CRDs on an upgrade
    zh_title: 旧版 operator 升级时不会更新 Karmada 的 CRD
    category: bug
    confidence: possible
    bug: {fixed: [v1.13.8, v1.14.5, v1.15.1, v1.16.0]}
    match:
      - says: '(?:fail\w* to|not|n.t|never) (?:updat|upgrad)\w* (?:the )?crds?\b|\bcrds?\b.{0,20}(?:not|n.t|never) (?:be |been |get )?(?:updated|upgraded)|crds?.{0,6}(?:没有|未|不会)(?:更新|升级)'
    needs:
      - fact: {install: operator}
      - says: 'upgrad|升级'
    unless:
      - says: 'crds?\b.{0,40}\b(?:in|on|to) (?:the |my )?member|成员集群.{0,20}crd'
    settled_by:
      - fact: {karmada_version: '^v?\d'}
    explains: [karmada-operator-workflow-fails, karmada-upgrade-breaks]
    cause: The operator only created CRDs, and skipped those that existed. v1.13.8, v1.14.5 and v1.15.1 update them.
    zh: 旧版 operator 只创建 CRD，不更新已存在的。请升级到 v1.13.8、v1.14.5 或 v1.15.1 以上。
    fix:
      - text: Upgrade karmada-operator to {{fixed_release}} or later, with `spec.crdTarball` naming the new release if you set it.
        where: host
        risk: change
        zh: 把 karmada-operator 升级到 {{fixed_release}} 及以上；如果设置了 `spec.crdTarball`，请让它指向新版本。
    ask: [karmada-version, karmada-operator-instance]
    references:
      - https://github.com/karmada-io/karmada/issues/6776
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.15.md
      - https://github.com/karmada-io/karmada/pull/6800
    examples:
      fires:
        - After an upgrade with karmada-operator, the CRDs are not updated.
      misses:
        - After an upgrade with karmada-operator, the scheduler crashes.
        - I use karmada-operator. After I upgrade my CRD, the CRD is not updated in the member clusters.

  - id: karmada-operator-crd-not-owned
    title: The operator's chart cannot adopt the Karmada CRD of an earlier install
    zh_title: operator 的 chart 无法接管之前安装的 Karmada CRD
    category: version
    match:
      - 'CustomResourceDefinition "karmadas\.operator\.karmada\.io" in namespace "" exists and cannot be imported'
    explains: [helm-resource-not-owned, karmada-operator-workflow-fails, karmada-upgrade-breaks]
    cause: >-
      From v1.18 the chart manages the CRD as an ordinary template. Charts before v1.17.3, and `kubectl apply`, created it
      without Helm's ownership label and annotations. If it has them, they name another release.
    zh: v1.18 起 chart 直接管理 Karmada CRD，而旧版创建的 CRD 没有 Helm 的归属标记。请先升级到 v1.17.3 以上的 1.17 版本，再升级到 v1.18。不要删除该 CRD。
    fix:
      - text: Upgrade the release to chart v1.17.3 or a later v1.17 first, which marks the CRD, and then to v1.18.
        warning: Do not delete the CRD. That deletes every Karmada object, and the control planes with them.
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get crd karmadas.operator.karmada.io --show-labels` shows that Helm manages it.'
        zh: 先把 release 升级到 chart v1.17.3 或更高的 v1.17 版本（它会给 CRD 加上标记），再升级到 v1.18。
        zh_warning: 不要删除该 CRD。那会删除所有 Karmada 对象，控制面也会随之删除。
        zh_confirm: '`{{kubectl_host}} get crd karmadas.operator.karmada.io --show-labels` 显示它由 Helm 管理。'
      - text: If something else manages the CRD, keep it out of this release with `--set installCRDs=false`.
        where: host
        risk: change
        zh: 如果该 CRD 由其他工具管理，请用 `--set installCRDs=false` 把它排除在这个 release 之外。
    references:
      - https://github.com/karmada-io/karmada/pull/7457
      - https://github.com/karmada-io/karmada/pull/7484
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.18.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/7457
          text: 'Error: UPGRADE FAILED: Unable to continue with update: CustomResourceDefinition "karmadas.operator.karmada.io" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata'
      misses:
        - 'CustomResourceDefinition "certificates.cert-manager.io" in namespace "" exists and cannot be imported into the current release'
