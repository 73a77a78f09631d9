patterns:
  - id: karmada-helm-other-namespace
    title: The Helm release is outside karmada-system, and its certificate does not cover that namespace
    zh_title: Helm release 不在 karmada-system 中，证书没有覆盖该命名空间
    category: certificate
    confidence: likely
    match:
      - 'certificate is valid for .*\*\.(?P<release_namespace>[\w-]+)\.svc, .*not [\w-]*(?:aggregated-apiserver|search|metrics-adapter)\.karmada-system\.svc'
    explains:
      - karmada-wrong-api-server
      - karmada-cluster-api-unavailable
      - karmada-cluster-kind-not-served
      - karmada-adapter-apiservice-unavailable
      - pod-crash-loop
      - tls-name-not-in-certificate
    cause: >-
      The chart's APIService names the aggregated API server in `karmada-system`, while the certificate's SANs cover
      only the release's namespace, {{release_namespace}}. The Cluster API stays unavailable and the controller manager
      crashes. It is fixed in v1.16.7, v1.17.4 and v1.18.1.
    zh: chart 装在 karmada-system 之外的命名空间时，证书 SAN 与 APIService 不匹配。请装到 karmada-system、升级 chart，或在 `certs.auto.hosts` 中加入 `*.karmada-system.svc`。
    fix:
      - text: Check that the APIService fails on the certificate.
        command: '{{kubectl_karmada}} describe apiservice v1alpha1.cluster.karmada.io'
        where: karmada
        risk: none
        zh: 确认 APIService 是因为证书而失败的。
        outcomes:
          - when:
              - all checks passed
            means: The APIService is available now, so its certificate is accepted.
            zh: 该 APIService 现在可用，说明证书已被接受。
            rules_out: [karmada-helm-other-namespace]
            ask: [karmada-pods]
      - text: >-
          Install again with a fixed chart, or into `karmada-system`, or with `*.karmada-system.svc` added to
          `certs.auto.hosts`. An upgrade alone keeps the old certificate.
        warning: A new install makes a new CA, so kubeconfigs must be fetched again. Back up etcd first if Karmada holds anything.
        where: host
        risk: loss
        confirm: '`{{kubectl_karmada}} get apiservices` shows True for each one.'
        zh: 重新安装：使用已修复的 chart，或安装到 `karmada-system`，或把 `*.karmada-system.svc` 加入 `certs.auto.hosts`。只做升级仍会沿用旧证书。
        zh_warning: 重新安装会生成新的 CA，kubeconfig 需要重新获取。如果 Karmada 中已有数据，请先备份 etcd。
        zh_confirm: '`{{kubectl_karmada}} get apiservices` 显示每一项都是 True。'
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: [karmada-helm-values, 'logs:karmada-aggregated-apiserver']
    references:
      - https://github.com/karmada-io/karmada/issues/6580
      - https://github.com/karmada-io/karmada/issues/4942
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.18.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6580
          text: 'error trying to reach service: tls: failed to verify certificate: x509: certificate is valid for kubernetes.default.svc, *.etcd.karmada-2.svc.cluster.local, *.karmada-2.svc.cluster.local, *.karmada-2.svc, localhost, not karmada-aggregated-apiserver.karmada-system.svc'
      misses:
        - 'x509: certificate is valid for kubernetes.default.svc, *.karmada-system.svc, localhost, not karmada.example.com'

  - id: karmada-helm-custom-certs-job
    title: The chart leaves out its jobs' ServiceAccount or ConfigMaps when certs.mode is custom
    zh_title: certs.mode 为 custom 时，chart 漏掉了 Job 所需的 ServiceAccount 或 ConfigMap
    category: bug
    confidence: likely
    match:
      - says: 'service ?account.{0,40}(?:missing|not found|not exist|n.t exist|not created)|(?:missing|no|without).{0,20}service ?account|(?:缺少|没有|找不到).{0,10}service ?account'
      - 'serviceaccount "[\w-]+-(?:pre|hook)-job" not found|configmap "[\w-]+-(?:crds-[\w-]+|static-resources)" not found'
    needs:
      - fact: {product: karmada}
      - {any: [{says: 'certs?\.mode.{0,20}custom|custom.{0,15}cert|自定义证书'}, 'certs\.mode=custom|^mode: "?custom']}
    explains: [karmada-helm-hook-fails, karmada-helm-waits-for-static-resources, karmada-pods-stuck-initializing]
    cause: >-
      Older charts render the ServiceAccount and ConfigMaps of the job that applies Karmada's CRDs only when
      `certs.mode` is `auto`. With `custom` that job cannot start, and the components wait for it. The missing
      ServiceAccount is fixed in v1.11.9, v1.12.5 and v1.13.1.
    zh: 旧版 chart 在 `certs.mode=custom` 时不会创建 Job 所需的 ServiceAccount 等资源。请升级到 v1.11.9、v1.12.5、v1.13.1 或更高版本。
    fix:
      - text: Upgrade to a chart from v1.11.9, v1.12.5 or v1.13.1 on, and install again.
        when:
          - none:
              - version: {karmada: '>=1.13.1'}
              - version: {karmada: '>=1.12.5 <1.13'}
              - version: {karmada: '>=1.11.9 <1.12'}
        where: host
        risk: change
        confirm: '`helm status {{helm_release}} -n {{karmada_namespace}}` shows `deployed`.'
        zh: 升级到 v1.11.9、v1.12.5、v1.13.1 及以上的 chart，然后重新安装。
        zh_confirm: '`helm status {{helm_release}} -n {{karmada_namespace}}` 显示 `deployed`。'
      - text: 'Or use `certs.mode: auto`, or create the missing objects by hand from `templates/pre-install-job.yaml`.'
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: '或者使用 `certs.mode: auto`，或参照 `templates/pre-install-job.yaml` 手动创建缺少的对象。'
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [karmada-helm-jobs, karmada-helm-values, karmada-host-events]
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.13.md
      - https://github.com/karmada-io/karmada/issues/3814
      - https://github.com/karmada-io/karmada/issues/6185
    examples:
      fires:
        - source: written for this pattern
          text: 'With certs.mode custom the karmada job fails, since its ServiceAccount is not found.'
      misses:
        - 'With certs.mode custom, which SANs does the karmada certificate need?'

  - id: karmada-helm-component-secret
    title: A separate component release mounts a Secret that the chart does not create
    zh_title: 单独安装的组件 release 挂载了 chart 不会创建的 Secret
    category: config
    confidence: likely
    match:
      - 'secret "(?P<secret>karmada-(?:scheduler-estimator|descheduler|search|metrics-adapter)[\w-]*-(?:cert|kubeconfig))" not found'
    needs:
      - fact: {install: 'helm'}
    explains: [karmada-pods-stuck-initializing, karmada-pod-pending]
    cause: >-
      With `installMode: component` the pod needs the certificate and kubeconfig Secrets of the host release. Older
      charts derive the name from the component's own release name, so {{secret}} does not exist and the pod stays in
      ContainerCreating.
    zh: 以 component 模式单独安装时，chart 引用了不存在的 Secret。请升级 chart，或改为引用主 release 的 `karmada-cert`。
    fix:
      - text: >-
          Find the host release's Secrets, usually `karmada-cert` and `karmada-kubeconfig`. The component must be in
          their namespace.
        command: '{{kubectl_host}} get secrets -n {{karmada_namespace}}'
        where: host
        risk: none
        zh: 找到 host release 的 Secret，通常是 `karmada-cert` 和 `karmada-kubeconfig`。组件必须与它们在同一个命名空间。
        outcomes:
          - result: empty
            means: This namespace has no Secrets, so the host release is in another one. Install the component there.
            zh: 这个命名空间里没有 Secret，host release 在别的命名空间。请把组件安装到那里。
      - text: >-
          Upgrade to the latest chart and set that name, as in `schedulerEstimator.certs`. Or add the component to
          `components` of the host release, or correct `secretName` in the Deployment.
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 升级到最新的 chart 并设置该名称，例如 `schedulerEstimator.certs`。或者把组件加入 host release 的 `components`，或改正 Deployment 中的 `secretName`。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [karmada-helm-values, describe]
    references:
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/README.md
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/_helpers.tpl
      - https://github.com/karmada-io/karmada/issues/6885
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6885
          title: estimator installed by helm does not start
          text: 'MountVolume.SetUp failed for volume "karmada-certs" : secret "karmada-scheduler-estimator-cert" not found'
      misses:
        - title: installed by helm
          text: 'MountVolume.SetUp failed for volume "certs" : secret "web-cert" not found'

  - id: karmada-helm-objects-not-owned
    title: Helm will not adopt Karmada objects that it does not own
    zh_title: Helm 不会接管不属于它的 Karmada 对象
    category: config
    confidence: likely
    match:
      - '(?P<kind>\w+) "(?P<object>[^"]+)" in namespace "[^"]*" exists and cannot be imported into the current release'
    needs:
      - '"[^"]*karmada[^"]*" exists and cannot be imported|"[^"]*karmada[^"]*" in namespace "[^"]*" exists and cannot be imported'
    unless:
      - 'CustomResourceDefinition "karmadas\.operator\.karmada\.io" in namespace'
    cause: >-
      {{kind}} {{object}} exists without this release's ownership annotations (`meta.helm.sh/release-name`). It was
      created by an older chart as a hook, by `karmadactl init`, by another release or by hand.
    zh: 该资源已存在但没有本 release 的归属注解（旧 chart 的 hook 或其他安装方式创建的）。请补上注解和标签，或删除后再执行 helm。
    fix:
      - text: See from its labels who created it.
        command: '{{kubectl_host}} get {{kind}} {{object}} -n {{karmada_namespace}} -o jsonpath=''{.metadata.labels}'''
        where: host
        risk: none
        zh: 从它的标签判断是谁创建的。
        outcomes:
          - when:
              - karmada\.io/bootstrapping
            means: '`karmadactl init` created it, so it belongs to another install than this release.'
            zh: 它是 `karmadactl init` 创建的，属于另一次安装，而不是这个 release。
          - result: not-found
            means: It is gone now, so run Helm again.
            zh: 它现在已不存在，请重新执行 Helm。
      - text: >-
          If it belongs to this control plane, annotate and label it, then run Helm again. Helm 3.17 and later can do
          that with `--take-ownership`.
        command: |
          {{kubectl_host}} annotate {{kind}} {{object}} -n {{karmada_namespace}} --overwrite meta.helm.sh/release-name={{helm_release}} meta.helm.sh/release-namespace={{karmada_namespace}}
          {{kubectl_host}} label {{kind}} {{object}} -n {{karmada_namespace}} --overwrite app.kubernetes.io/managed-by=Helm
        where: host
        risk: change
        confirm: '`helm status {{helm_release}} -n {{karmada_namespace}}` shows `deployed`.'
        zh: 如果它属于这个控制面，给它加上注解和标签，然后重新执行 Helm。Helm 3.17 及以上可以用 `--take-ownership` 完成。
        zh_confirm: '`helm status {{helm_release}} -n {{karmada_namespace}}` 显示 `deployed`。'
      - text: Or delete it, and Helm creates it anew.
        warning: Do not delete CRDs, the certificate Secrets or etcd's volume of a control plane that you want to keep.
        where: host
        risk: loss
        confirm: '`helm status {{helm_release}} -n {{karmada_namespace}}` shows `deployed`.'
        zh: 或者删除它，Helm 会重新创建。
        zh_warning: 如果还要保留该控制面，不要删除它的 CRD、证书 Secret 或 etcd 的卷。
        zh_confirm: '`helm status {{helm_release}} -n {{karmada_namespace}}` 显示 `deployed`。'
    verify:
      text: Check that the release is `deployed`.
      command: helm status {{helm_release}} -n {{karmada_namespace}}
      where: host
      risk: none
      zh: 确认 release 的状态是 `deployed`。
    ask: [karmada-helm-values, karmada-install]
    references:
      - https://github.com/karmada-io/karmada/issues/4550
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4550
          text: 'Error: UPGRADE FAILED: rendered manifests contain a resource that already exists. Unable to continue with update: Deployment "karmada-controller-manager" in namespace "karmada-system" exists and cannot be imported into the current release: invalid ownership metadata'
      misses:
        - 'Deployment "web" in namespace "shop" exists and cannot be imported into the current release'
        - 'CustomResourceDefinition "karmadas.operator.karmada.io" in namespace "" exists and cannot be imported into the current release'

  - id: karmada-helm-hook-left-over
    title: A job of an earlier Helm attempt is in the way
    zh_title: 上一次 Helm 操作留下的 Job 造成了冲突
    category: config
    confidence: likely
    match:
      - 'jobs\.batch "(?P<job>[\w-]+-(?:pre-install|post-install|post-delete|pre-upgrade|static-resource))" already exists'
      - 'cannot patch "(?P<job>[\w-]+-static-resource)" with kind Job'
    needs:
      - fact: {product: karmada}
    explains: [karmada-helm-hook-fails]
    cause: >-
      The chart deletes its jobs only when they succeed. {{job}} is left from an attempt that failed or timed out, and a
      Job can be neither created twice nor changed.
    zh: 上次失败的 Helm 操作残留了 Job。请先查看它的日志，删除后重试。
    fix:
      - text: Read why it failed.
        command: '{{kubectl_host}} logs -n {{karmada_namespace}} job/{{job}} --all-containers'
        where: host
        risk: none
        zh: 查看它失败的原因。
      - text: Delete it, and run Helm again.
        command: '{{kubectl_host}} delete job {{job}} -n {{karmada_namespace}}'
        warning: The Job's log is deleted with it.
        where: host
        risk: loss
        confirm: '`helm status {{helm_release}} -n {{karmada_namespace}}` shows `deployed`.'
        zh: 删除它，然后重新执行 Helm。
        zh_warning: 该 Job 的日志会随之删除。
        zh_confirm: '`helm status {{helm_release}} -n {{karmada_namespace}}` 显示 `deployed`。'
    references:
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/pre-install-job.yaml
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
    examples:
      fires:
        - source: the API server's AlreadyExists error, with the chart's job name
          text: 'jobs.batch "karmada-pre-install" already exists'
      misses:
        - 'jobs.batch "backup" already exists'

  - id: karmada-helm-upgrade-skips-static-resources
    title: helm upgrade does not update Karmada's CRDs and static resources
    zh_title: helm upgrade 不会更新 Karmada 的 CRD 和静态资源
    category: bug
    confidence: likely
    bug: {fixed: [v1.15.0]}
    match:
      - 'serviceaccount "[\w-]+-(?:pre|hook)-job" not found|configmap "[\w-]+-(?:crds-[\w-]+|static-resources)" not found'
      - says: 'helm upgrade.{0,80}(?:not|n.t) (?:run|update|appl|upgrad)\w*.{0,40}(?:pre-install|crds?\b)'
    needs:
      - fact: {product: karmada}
      - {any: [{says: 'upgrad|升级'}, 'helm upgrade']}
    unless:
      - {pattern: karmada-helm-custom-certs-job}
    explains: [karmada-helm-hook-fails, karmada-helm-waits-for-static-resources, karmada-pods-stuck-initializing]
    cause: >-
      Before v1.15, the chart created its CRD ConfigMaps and the job's ServiceAccount only in a pre-install hook. An
      upgrade therefore applies no new CRDs, and the static-resource job that the components wait for cannot run.
    zh: v1.15 之前的 chart 只在 pre-install 阶段创建 CRD 的 ConfigMap 和 ServiceAccount，helm upgrade 不会更新它们。请使用新版 chart 或手动应用。
    fix:
      - text: >-
          Use a chart from v1.15.7, v1.16.4 or v1.17.1 on. Earlier ones lack the pre-upgrade hooks, or leave a
          placeholder unfilled in them.
        where: host
        risk: change
        zh: 使用 v1.15.7、v1.16.4、v1.17.1 及以上的 chart。更早的 chart 没有 pre-upgrade hook，或其中的占位符没有被填写。
      - text: >-
          On an older one, create the missing objects from `templates/pre-install-job.yaml`, and apply the new CRDs to
          karmada-apiserver by hand. Upgrade one minor version at a time.
        where: host
        risk: change
        zh: 使用更旧的 chart 时，参照 `templates/pre-install-job.yaml` 创建缺少的对象，并手动把新 CRD 应用到 karmada-apiserver。每次只升级一个次版本。
    ask: [karmada-helm-jobs, karmada-helm-values]
    references:
      - https://github.com/karmada-io/karmada/issues/6393
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.15.md
      - https://github.com/karmada-io/karmada/pull/6395
    examples:
      fires:
        - source: written for this pattern
          text: 'For karmada, helm upgrade does not run the pre-install job, so the new CRDs never arrive.'
      misses:
        - 'helm upgrade of karmada went well.'

  - id: karmada-helm-hook-fails
    kind: symptom
    title: A job of the Karmada chart does not finish
    zh_title: Karmada chart 的某个 Job 没有完成
    category: config
    match:
      - 'failed (?:pre|post)-(?:install|upgrade|delete)|(?:pre|post)-upgrade hooks failed'
      - says: 'failed (?:pre|post)-install|(?:pre|post)-install.{0,30}(?:fail|stuck|error|pending|timed? ?out|失败|卡)'
      - {signal: pod, where: {pod: '-(?:pre-install|post-install|static-resource|post-delete)-', status: 'Error|Pending|Init|Creating|CrashLoop'}}
      - 'waiting for all pods of karmada control plane ready'
    needs:
      - fact: {product: karmada}
    cause: >-
      Helm only says that a hook job did not finish. The pre-install job mostly waits for its cfssl and kubectl images
      from Docker Hub; the later ones need a working karmada-apiserver. From v1.11 the post-install job waits until every
      pod in the namespace runs.
    zh: Helm 只报告 hook Job 没有完成。pre-install 多是拉不到 cfssl 或 kubectl 镜像，之后的 Job 依赖 karmada-apiserver 正常。
    ask: [karmada-helm-jobs, karmada-pods, karmada-host-events, karmada-helm-values]
    references:
      - https://github.com/karmada-io/karmada/issues/3905
      - https://github.com/karmada-io/karmada/issues/766
      - https://github.com/karmada-io/karmada/issues/4837
      - https://github.com/karmada-io/karmada/issues/4611
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/766
          title: helm install karmada fails
          text: 'Error: failed pre-install: timed out waiting for the condition'
      misses:
        - title: helm install shop fails
          text: 'Error: failed pre-install: timed out waiting for the condition'

  - id: karmada-helm-waits-for-static-resources
    kind: symptom
    title: Karmada's components wait for the chart's static-resource job
    zh_title: Karmada 的组件在等待 chart 的 static-resource Job
    category: config
    match:
      - 'wait for karmada-static-resource-job finished'
      - says: 'wait for karmada-static-resource-job'
    cause: >-
      The init containers wait until the ConfigMap `karmada-version` inside Karmada holds the chart's version. The
      static-resource job writes it last, so it has not run to its end against this API server.
    zh: init 容器在等待 static-resource Job 写入 `karmada-version` ConfigMap，该 Job 还没有成功完成。
    ask: [karmada-helm-jobs, karmada-pods, karmada-helm-values]
    references:
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/_helpers.tpl
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/karmada-static-resource-job.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/_helpers.tpl
          text: 'wait for karmada-static-resource-job finished'
      misses:
        - 'karmada-static-resource-job successfully completed since expected configmap value was found'

  - id: karmada-helm-controller-manager-probe
    title: An old chart's liveness probe kills Karmada's kube-controller-manager
    zh_title: 旧版 chart 的存活探针会杀掉 Karmada 的 kube-controller-manager
    category: probe
    confidence: likely
    bug: {fixed: [v1.4.0]}
    match:
      - 'Liveness probe failed: Get "?https://127\.0\.0\.1:10257/healthz'
    needs:
      - fact: {product: karmada}
      - {any: [{fact: {install: helm}}, 'karmada-kube-controller-manager']}
    explains: [pod-crash-loop, probe-failing]
    cause: >-
      The chart before v1.4 probed `127.0.0.1:10257`. To the kubelet that is the node and not the pod, so the probe
      fails on any node without a kube-controller-manager of its own.
    zh: 旧版 chart 的存活探针访问的是节点的 127.0.0.1，导致 kube-controller-manager 反复重启。请升级 chart 或删除探针中的 host。
    fix:
      - text: 'Upgrade the chart to {{fixed_release}} or later, or remove `host: 127.0.0.1` from the `livenessProbe`.'
        command: '{{kubectl_host}} edit -n {{karmada_namespace}} {{workload:karmada-kube-controller-manager}}'
        where: host
        risk: change
        zh: '把 chart 升级到 {{fixed_release}} 及以上，或从 `livenessProbe` 中去掉 `host: 127.0.0.1`。'
    references:
      - https://github.com/karmada-io/karmada/issues/2110
      - https://github.com/karmada-io/karmada/pull/2277
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2110
          title: karmada's kube controller manager restarts after a helm install
          text: 'Liveness probe failed: Get "https://127.0.0.1:10257/healthz": dial'
      misses:
        - title: kubeadm cluster
          text: 'Liveness probe failed: Get "https://127.0.0.1:10257/healthz": dial'

  - id: karmada-helm-custom-certs-incomplete
    title: The chart's custom certificates are incomplete
    zh_title: chart 的自定义证书不完整
    category: certificate
    confidence: likely
    match:
      - '/etc/karmada/pki/[\w.-]+.*(?:no such file or directory|does not contain (?:any valid|a valid)|failed to find any PEM data)'
      - {all: ['tls: (?:failed to find any PEM data|private key does not match public key)', {says: 'certs?\.mode.{0,20}custom|custom.{0,15}cert'}]}
    needs:
      - fact: {install: 'helm'}
    unless:
      - 'failed to create grpc server'
    explains: [pod-crash-loop, karmada-helm-hook-fails]
    cause: >-
      A file that the component loads from the certificate Secret is missing or is not valid PEM. With `certs.mode:
      custom` every value under `certs.custom` must be filled in, and the defaults are only placeholders. Charts before
      v1.4 left out the CA key, which kube-controller-manager needs.
    zh: '`certs.mode=custom` 时必须提供 `certs.custom` 下的全部证书和私钥（含 caKey 和 front-proxy）。请补全或改用 auto 模式。'
    fix:
      - text: >-
          Set `caCrt`, `caKey`, `crt`, `key`, `frontProxyCaCrt`, `frontProxyCrt` and `frontProxyKey` as plain PEM, not
          base64, with a chart from v1.4 on.
        where: host
        risk: change
        zh: 使用 v1.4 及以上的 chart，以 PEM 明文（不是 base64）设置 `caCrt`、`caKey`、`crt`、`key`、`frontProxyCaCrt`、`frontProxyCrt` 和 `frontProxyKey`。
      - text: 'Or let the chart make them, with `certs.mode: auto`.'
        where: host
        risk: change
        zh: '或者设置 `certs.mode: auto`，让 chart 自动生成。'
    ask: [karmada-helm-values, karmada-helm-jobs]
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
    examples:
      fires:
        - source: Go's open error, with the path named in the v1.4 changelog
          title: karmada helm chart with custom certs
          text: 'open /etc/karmada/pki/server-ca.key: no such file or directory'
      misses:
        - title: karmada helm chart
          text: '--cluster-signing-key-file=/etc/karmada/pki/server-ca.key'

  - id: karmada-helm-component-name-unknown
    title: The chart does not know that name under components
    zh_title: chart 不认识 components 中的这个名称
    category: config
    match:
      - 'components[=:].{0,60}?(?P<name>metrics-adapter|scheduler-estimator|karmada-(?:search|descheduler))'
    needs:
      - fact: {product: karmada, install: helm}
    cause: >-
      The chart ignores {{name}} without a warning. Its `components` are `search`, `descheduler`, `metricsAdapter` and
      `schedulerEstimator`, in camel case.
    zh: chart 的 `components` 只认 `search`、`descheduler`、`metricsAdapter` 和 `schedulerEstimator`，其他写法会被静默忽略。
    fix:
      - text: Upgrade with those names. The list replaces the earlier one, so name every component that you want.
        command: helm upgrade {{helm_release}} <chart> -n {{karmada_namespace}} --reuse-values --set 'components={descheduler,metricsAdapter}'
        where: host
        risk: change
        zh: 用这些名称升级。新列表会替换原列表，所以要写全所有需要的组件。
    references:
      - https://github.com/karmada-io/karmada/issues/4891
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4891
          text: 'helm upgrade --install karmada -n karmada-system ./charts/karmada --set components={"metrics-adapter"}'
      misses:
        - 'helm upgrade --install karmada -n karmada-system ./charts/karmada --set components={"metricsAdapter"}'
