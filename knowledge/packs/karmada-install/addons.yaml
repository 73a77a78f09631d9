patterns:
  - id: karmada-addons-need-init
    title: karmadactl addons expects a control plane made by karmadactl init
    zh_title: karmadactl addons 需要由 karmadactl init 安装的控制面
    category: config
    confidence: likely
    match:
      - 'please execute karmadactl init to deploy karmada first|which is used to fetch CaCert for building APIService|failed to get karmada-apiserver config from .*please use --karmada-kubeconfig'
    cause: >-
      `addons` reads `/etc/karmada/karmada-apiserver.config` and the Secrets that `init` creates on the host cluster.
      They are not there: Karmada was installed another way or in another namespace, or the two kubeconfig flags are
      mixed up.
    zh: '`addons` 依赖 init 生成的 kubeconfig 和 Secret。`--kubeconfig` 应指向 host 集群，`--karmada-kubeconfig` 指向 Karmada；Helm 或 operator 安装的请用各自的方式启用组件。'
    fix:
      - text: >-
          Give the host cluster in `--kubeconfig` and Karmada in `--karmada-kubeconfig`, with a CLI of the version that
          installed it.
        command: '{{karmadactl}} addons list -n {{karmada_namespace}} --kubeconfig <host-kubeconfig> --karmada-kubeconfig {{karmada_kubeconfig}}'
        where: workstation
        risk: none
        zh: 用 `--kubeconfig` 指定 host 集群、`--karmada-kubeconfig` 指定 Karmada，并使用与安装时相同版本的 CLI。
      - text: >-
          For a Helm or operator install, add the component through `components` in the values or the Karmada resource
          instead.
        where: host
        risk: change
        zh: 如果是用 Helm 或 operator 安装的，请改在 values 或 Karmada 资源的 `components` 中添加该组件。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/addons/init/enable_option.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/addons/init/global.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/addons/init/enable_option.go
          text: 'error: secrets `kubeconfig` is not found in namespace karmada-system, please execute karmadactl init to deploy karmada first'
      misses:
        - 'Successfully installed addon karmada-search'

  - id: karmada-addons-bad-arguments
    title: karmadactl addons lacks an addon name or the estimator's member cluster
    zh_title: karmadactl addons 缺少插件名称或 estimator 对应的成员集群
    category: config
    confidence: certain
    match:
      - 'addon \S+ is not be supported now|addonNames must be not be null|member (?:cluster|config|cluster and config) is needed when (?:en|dis)able karmada-scheduler-estimator|cluster is needed only when enable karmada-scheduler-estimator'
    cause: >-
      The addons are `karmada-descheduler`, `karmada-metrics-adapter`, `karmada-scheduler-estimator` and
      `karmada-search`. The estimator runs once for each member cluster, and it alone takes `--cluster`,
      `--member-kubeconfig` and `--member-context`.
    zh: 插件名必须写全；只有 estimator 需要（也必须）指定 `--cluster`、`--member-kubeconfig` 和 `--member-context`。
    fix:
      - text: Use the full name, and for the estimator name the member.
        command: '{{karmadactl}} addons enable karmada-scheduler-estimator --cluster <member> --member-kubeconfig <member-kubeconfig> --member-context <member-context>'
        where: workstation
        risk: change
        zh: 使用插件的完整名称；启用 estimator 时还要指定成员集群。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/addons/init/enable_option.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/addons/init/enable_option.go
          text: 'error: addon search is not be supported now'
      misses:
        - 'karmadactl addons enable karmada-search'

  - id: karmada-addons-kubeconfigs
    title: karmadactl addons needs two kubeconfigs, and one is missing
    zh_title: karmadactl addons 需要两个 kubeconfig，其中一个不存在
    category: kubeconfig
    match:
      - 'Missing or incomplete configuration info|no configuration has been provided'
    needs:
      - any:
          - 'karmada(?:ctl)? .*addons? (?:enable|disable|list)'
          - says: 'karmada(?:ctl)? .*addons? (?:enable|disable|list)'
    explains: [karmada-ctl-kubeconfig-not-loaded, kubeconfig-not-found, karmada-init-no-host-kubeconfig]
    cause: >-
      An addon runs on the host cluster and registers itself in Karmada. Under `addons`, `--kubeconfig` therefore means
      the host cluster and `--karmada-kubeconfig` means Karmada, by default `/etc/karmada/karmada-apiserver.config`.
      One of the two files does not exist.
    zh: '`addons` 需要两个 kubeconfig：`--kubeconfig` 指向 host 集群，`--karmada-kubeconfig` 指向 Karmada。请用绝对路径同时给出。'
    fix:
      - text: Pass both, as absolute paths.
        command: '{{karmadactl}} addons enable <addon> --kubeconfig <host-kubeconfig> --karmada-kubeconfig <karmada-kubeconfig>'
        where: workstation
        risk: change
        zh: 两个都要传入，并使用绝对路径。
    ask: [what-happened]
    references:
      - https://github.com/karmada-io/karmada/issues/4684
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/addons/init/global.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4684
          text: |-
            $ kubectl karmada addons enable karmada-search
            error: Missing or incomplete configuration info.  Please point to an existing, complete config file:
      misses:
        - |-
          $ karmadactl get pods
          error: Missing or incomplete configuration info.  Please point to an existing, complete config file:

  - id: karmada-estimator-without-member-context
    title: The estimator addon was enabled without --member-context
    zh_title: 启用 estimator 插件时没有指定--member-context
    category: kubeconfig
    match:
      - 'error building kubeconfig: invalid configuration: no configuration has been provided'
    needs:
      - any: ['scheduler-estimator', {says: 'estimator'}]
      - fact: {product: karmada}
    explains: [karmada-addons-kubeconfigs, kubeconfig-not-found, karmada-ctl-kubeconfig-not-loaded, karmada-addon-not-ready, pod-crash-loop]
    cause: >-
      `addons enable` copies the member's kubeconfig into a Secret, and sets its `current-context` to `--member-context`.
      Without that flag the context is empty, so the estimator finds no cluster in the file.
    zh: '`addons enable` 会用 `--member-context` 覆盖成员 kubeconfig 的 current-context，不指定时为空，estimator 因此无法启动。请加上该参数重新启用。'
    fix:
      - text: Enable it again with the name of a context in the member's kubeconfig, then delete the estimator's pod.
        command: '{{karmadactl}} addons enable karmada-scheduler-estimator --cluster <member> --member-kubeconfig <member-kubeconfig> --member-context <member-context>'
        where: workstation
        risk: change
        zh: 指定成员集群 kubeconfig 中的 context 名称重新启用，然后删除 estimator 的 Pod。
    ask: [what-happened]
    references:
      - https://github.com/karmada-io/karmada/issues/3284
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/addons/estimator/estimator.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3284
          title: karmada-scheduler-estimator does not start
          text: 'E0522 08:15:12.831690       1 run.go:74] "command failed" err="error building kubeconfig: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable"'
      misses:
        - title: karmada-scheduler-estimator does not start
          text: 'error: Missing or incomplete configuration info.'

  - id: karmada-descheduler-not-installed
    title: karmada-descheduler is an addon, and was not installed
    zh_title: karmada-descheduler 是插件，尚未安装
    category: config
    match:
      - all:
          - any: ['deploy-scheduler-estimator\.sh', {says: 'deploy-scheduler-estimator\.sh'}]
          - says: 'descheduler.{0,30}(?:(?:not|n.t) (?:be |get )?(?:install|creat|deploy)|is missing|没有(?:安装|创建|部署))|no (?:karmada-)?descheduler pod'
      - all:
          - fact: {install: 'init|helm'}
          - says: '\bno (?:karmada-)?descheduler(?: pods?)?\b|descheduler(?: pods?)? (?:was|is) (?:not (?:started|installed|created|deployed|there)|missing)|(?:没有|找不到) ?(?:karmada-)?descheduler'
          - none: ['karmada-descheduler-\w+-\w{5} |addons enable|components=', {says: 'addons enable|components='}]
    cause: >-
      Neither `karmadactl init` nor the chart's defaults install it, and `hack/deploy-scheduler-estimator.sh` installs only
      the estimator. The descheduler, released with v1.2, is a separate addon that needs an estimator for each member.
    zh: init、chart 默认配置和 estimator 脚本都不会安装它。descheduler 是独立的插件，需要另行启用。
    fix:
      - text: After `karmadactl init`, enable the addon. With Helm, add `descheduler` to `components`.
        command: '{{karmadactl}} addons enable karmada-descheduler --kubeconfig <host-kubeconfig> --karmada-kubeconfig {{karmada_kubeconfig}}'
        where: workstation
        risk: change
        zh: 执行 `karmadactl init` 之后再启用该插件。使用 Helm 时，把 `descheduler` 加入 `components`。
    ask: [karmada-pods, karmada-install]
    references:
      - https://github.com/karmada-io/karmada/issues/5988
      - https://github.com/karmada-io/karmada/issues/1503
    examples:
      fires:
        - I ran deploy-scheduler-estimator.sh but the descheduler is not installed.
      misses:
        - I ran deploy-scheduler-estimator.sh and the descheduler works.

  - id: karmada-estimator-ca-file-missing
    title: The estimator's manifest names a certificate file that its Secret does not have
    zh_title: estimator 的清单引用了 Secret 中没有的证书文件
    category: config
    match:
      - 'failed to create grpc server: open (?P<file>/etc/karmada/pki/\S+): no such file or directory'
    explains: [file-not-there, pod-crash-loop, karmada-addon-not-ready]
    cause: >-
      The estimator loads {{file}} for gRPC, and the mounted Secret has no such key. The chart calls its CA
      `server-ca.crt` where the other installers have `ca.crt`, so their manifests do not mix. Charts from master shortly
      before v1.11.0 had the wrong name themselves.
    zh: estimator 的 gRPC 证书参数与 Secret 中的键名不一致（chart 的 CA 叫 `server-ca.crt`）。请使用 v1.11.0 以上的 chart，并用与控制面相同的方式安装 estimator。
    fix:
      - text: List the Secret's keys, and set `--grpc-client-ca-file` and its siblings to match.
        command: '{{kubectl_host}} describe secret karmada-cert -n {{karmada_namespace}}'
        where: host
        risk: change
        zh: 列出 Secret 中的键，并据此设置 `--grpc-client-ca-file` 等参数。
      - text: Or install the estimator with the same tool and release as the control plane (a chart from v1.11.0 on).
        where: host
        risk: change
        zh: 或者用与控制面相同的工具和版本安装 estimator（chart 需 v1.11.0 及以上）。
    references:
      - https://github.com/karmada-io/karmada/issues/5322
      - https://github.com/karmada-io/karmada/blob/v1.11.0/charts/karmada/templates/karmada-scheduler-estimator.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5322
          text: 'E0807 19:42:49.465958       1 run.go:74] "command failed" err="failed to create grpc server: open /etc/karmada/pki/ca.crt: no such file or directory"'
      misses:
        - 'I0807 19:42:49.465376       1 server.go:168] Listening port: 10352'
