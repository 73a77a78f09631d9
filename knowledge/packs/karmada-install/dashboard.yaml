patterns:
  - id: karmada-dashboard-token-from-host
    title: karmada-apiserver does not accept the dashboard's login token
    zh_title: karmada-apiserver 不接受 dashboard 的登录 token
    category: auth
    match:
      - 'MSG_LOGIN_UNAUTHORIZED_ERROR|invalid bearer token'
      - says: 'MSG_LOGIN_UNAUTHORIZED_ERROR'
      - says: '(?:can.?not|can.?t|unable to|fail\w* to) (?:use (?:the |a |my )?token to )?(?:log|sign) ?in.{0,50}token|(?:can.?not|can.?t|unable to) use (?:the |a |my )?token to log ?in|token.{0,30}(?:log ?in fail|is (?:invalid|rejected|not accepted)|无法登录|登录失败|登录不了|登不上)'
    needs:
      - any: [{fact: {project: '^dashboard$', product: karmada}}, {all: [{fact: {product: karmada}}, {any: ['karmada-dashboard', {says: 'dashboard'}]}]}]
    unless:
      - says: '(?:can.?not|can.?t|unable to|fail\w* to) (?:get|generate|create) (?:a |the )?(?:bearer |jwt )?token'
    explains: [service-account-token-wrong-key, token-not-accepted, karmada-dashboard-trouble]
    cause: >-
      The dashboard checks the token against karmada-apiserver, so it must belong to a ServiceAccount created there. The
      usual mistake is a token from the host cluster, where the dashboard's pods run. One that has expired, or is still
      base64-encoded, fails in the same way.
    zh: dashboard 用 karmada-apiserver 校验 token，因此 ServiceAccount 和 token 必须在 Karmada 控制面中创建，而不是 host 集群。
    fix:
      - text: From the dashboard's repository, create the ServiceAccount in Karmada.
        command: '{{kubectl_karmada}} apply -f artifacts/dashboard/karmada-dashboard-sa.yaml'
        warning: It is bound to `cluster-admin`, so never post its token.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} -n karmada-system get secret karmada-dashboard-secret` finds the Secret.'
        zh: 在 dashboard 的代码仓库中执行，在 Karmada 里创建 ServiceAccount。
        zh_warning: 它绑定了 `cluster-admin`，切勿公开它的 token。
        zh_confirm: '`{{kubectl_karmada}} -n karmada-system get secret karmada-dashboard-secret` 能找到该 Secret。'
      - text: Read its token with the same kubeconfig and context, and log in with that.
        command: '{{kubectl_karmada}} -n karmada-system get secret karmada-dashboard-secret -o jsonpath=''{.data.token}'' | base64 -d'
        where: karmada
        risk: none
        zh: 用同一个 kubeconfig 和 context 读取它的 token，并用它登录。
    ask: [karmada-dashboard-log, karmada-dashboard-install]
    references:
      - https://github.com/karmada-io/dashboard/issues/156
      - https://github.com/karmada-io/dashboard/issues/144
      - https://github.com/karmada-io/dashboard/issues/66
      - https://github.com/karmada-io/dashboard/blob/main/README.md
      - https://github.com/karmada-io/dashboard/blob/main/pkg/client/auth.go
    examples:
      fires:
        - source: https://github.com/karmada-io/dashboard/issues/156
          repo: karmada-io/dashboard
          text: '{"code":500,"message":"MSG_LOGIN_UNAUTHORIZED_ERROR","data":null}'
        - repo: karmada-io/dashboard
          text: I cannot log in with the token.
      misses:
        - repo: kubernetes/dashboard
          text: I cannot log in with the token.

  - id: karmada-dashboard-no-token
    title: The dashboard's ServiceAccount has no token Secret to read
    zh_title: dashboard 的 ServiceAccount 没有可读取的 token Secret
    category: auth
    confidence: possible
    match:
      - says: '(?:can.?not|can.?t|unable to|fail\w* to) (?:get|generate|create) (?:a |the )?(?:bearer |jwt )?token|(?:generat|get)\w* (?:a |the )?(?:bearer |jwt )?token fail|(?:获取|生成).{0,4}token.{0,4}(?:失败|报错)|(?:获取不到|无法获取|无法生成) ?token'
      - 'secrets "karmada-dashboard-secret" not found|serviceaccounts "karmada-dashboard" not found|error calling base64decode|at <base64decode>: invalid value'
    settled_by:
      - 'karmada-dashboard[\w-]*" not found|base64decode'
      - says: 'base64decode|secrets\[0\]'
    needs:
      - any: [{fact: {project: '^dashboard$', product: karmada}}, {all: [{fact: {product: karmada}}, {any: ['karmada-dashboard', {says: 'dashboard'}]}]}]
    explains: [karmada-dashboard-trouble, karmada-serviceaccount-has-no-token]
    cause: >-
      The ServiceAccount `karmada-dashboard` and its token Secret must exist in karmada-apiserver, and be read with that
      kubeconfig. Older guides read `.secrets[0]`, which is empty from Kubernetes v1.24 on, as no Secret is made by itself.
    zh: ServiceAccount 和它的 token Secret 要在 karmada-apiserver 中创建和读取；Kubernetes v1.24 起不再自动生成 Secret，旧文档的命令会失败。
    fix:
      - text: Apply the current manifest to Karmada. It includes the Secret.
        command: '{{kubectl_karmada}} apply -f artifacts/dashboard/karmada-dashboard-sa.yaml'
        warning: It is bound to `cluster-admin`, so never post its token.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} -n karmada-system get secret karmada-dashboard-secret` finds the Secret.'
        zh: 把最新的清单应用到 Karmada，其中包含该 Secret。
        zh_warning: 它绑定了 `cluster-admin`，切勿公开它的 token。
        zh_confirm: '`{{kubectl_karmada}} -n karmada-system get secret karmada-dashboard-secret` 能找到该 Secret。'
      - text: Read the token from there.
        command: '{{kubectl_karmada}} -n karmada-system get secret karmada-dashboard-secret -o jsonpath=''{.data.token}'' | base64 -d'
        where: karmada
        risk: none
        zh: 从那里读取 token。
    ask: [what-happened, karmada-dashboard-install, karmada-version]
    references:
      - https://github.com/karmada-io/dashboard/issues/24
      - https://github.com/karmada-io/dashboard/issues/38
      - https://github.com/karmada-io/dashboard/blob/main/artifacts/dashboard/karmada-dashboard-sa.yaml
    examples:
      fires:
        - repo: karmada-io/dashboard
          text: I cannot get the bearer token to log in.
      misses:
        - repo: karmada-io/dashboard
          text: I got the bearer token, and the page is empty.

  - id: karmada-dashboard-kubeconfig
    title: karmada-dashboard-api has no usable kubeconfig for Karmada
    zh_title: karmada-dashboard-api 没有可用的 Karmada kubeconfig
    category: kubeconfig
    match:
      - 'Could not init (?:client|api|member) config: |Error while initializing connection to Karmada apiserver'
      - 'MountVolume\.SetUp failed .*secret "(?:karmada-dashboard-config|kubeconfig|karmada-kubeconfig)" not found'
    needs:
      - any: [{fact: {project: '^dashboard$', product: karmada}}, {all: [{fact: {product: karmada}}, {any: ['karmada-dashboard', {says: 'dashboard'}]}]}]
    explains: [karmada-dashboard-trouble, pod-crash-loop, probe-failing, karmada-pod-pending, karmada-apiserver-not-answering, karmada-ctl-context-not-found]
    cause: >-
      The API pod mounts a kubeconfig from a Secret in its own namespace, and uses its context `karmada-apiserver`. The
      Secret is missing, the context has another name, or `server` is an address that a pod cannot reach.
    zh: dashboard-api 从 Secret 挂载 kubeconfig 并使用 `karmada-apiserver` 这个 context。请检查 Secret 是否存在、context 名称是否一致、server 地址在 Pod 内是否可达。
    fix:
      - text: See which Secret and `--karmada-context` it uses.
        command: '{{kubectl_host}} -n {{karmada_namespace}} get deployment karmada-dashboard-api -o yaml | grep -e secretName -e context'
        where: host
        risk: none
        zh: 查看它使用的 Secret 和 `--karmada-context`。
      - text: >-
          Create that Secret on the host cluster from Karmada's kubeconfig. For the current manifests,
          `hack/generate-karmada-dashboard-kubeconfig.sh` does it. With the chart, set `api.kubeconfigName` and
          `api.kubeconfigContext`.
        where: host
        risk: change
        zh: 用 Karmada 的 kubeconfig 在 host 集群上创建该 Secret。使用最新清单时可由 `hack/generate-karmada-dashboard-kubeconfig.sh` 完成。使用 chart 时，设置 `api.kubeconfigName` 和 `api.kubeconfigContext`。
    ask: [karmada-dashboard-log]
    references:
      - https://github.com/karmada-io/dashboard/blob/main/README.md
      - https://github.com/karmada-io/dashboard/blob/main/cmd/api/app/api.go
      - https://github.com/karmada-io/dashboard/blob/main/charts/karmada-dashboard/values.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/dashboard/blob/main/cmd/api/app/api.go
          repo: karmada-io/dashboard
          text: 'Error while initializing connection to Karmada apiserver. This most likely means that the cluster is misconfigured.'
      misses:
        - repo: karmada-io/dashboard
          text: '"Successful initial request to the Karmada apiserver"'

  - id: karmada-dashboard-skip-verify-with-ca
    title: The dashboard is told to skip TLS verification although its kubeconfig has a CA
    zh_title: dashboard 被要求跳过 TLS 校验，但它的 kubeconfig 带有 CA
    category: config
    match:
      - 'Could not init (?:karmada|kubernetes) in-cluster client.*specifying a root certificates file with the insecure flag is not allowed'
    explains: [karmada-dashboard-trouble, pod-crash-loop]
    cause: client-go refuses a CA together with the insecure setting, which `--skip-karmada-apiserver-tls-verify` turns on.
    zh: kubeconfig 中已有 CA 时不能同时跳过 TLS 校验。请去掉 `--skip-karmada-apiserver-tls-verify`。
    fix:
      - text: Start `karmada-dashboard-api` without `--skip-karmada-apiserver-tls-verify`.
        where: host
        risk: change
        zh: 启动 `karmada-dashboard-api` 时不要带 `--skip-karmada-apiserver-tls-verify`。
    references:
      - https://github.com/karmada-io/dashboard/blob/main/DEVELOPMENT.md
    examples:
      fires:
        - source: https://github.com/karmada-io/dashboard/blob/main/DEVELOPMENT.md
          text: '"Could not init karmada in-cluster client" err="specifying a root certificates file with the insecure flag is not allowed'
      misses:
        - '--skip-karmada-apiserver-tls-verify'

  - id: karmada-dashboard-trouble
    kind: symptom
    title: Karmada's dashboard does not work
    zh_title: Karmada dashboard 无法正常使用
    category: config
    match:
      - says: '(?:dashboard|\bui\b|\bpage\b|log ?in).{0,40}(?:fail|error|crash|blank|empty|not work|n.t work|404|500)|(?:can.?not|can.?t|unable to) (?:log ?in|open|access).{0,25}(?:dashboard|\bui\b)|(?:界面|页面|dashboard|登录).{0,8}(?:登不上|打不开|失败|报错|白屏|不了)'
      - '^(?:\S+ )?karmada-dashboard-\S+ \d/\d (?:CrashLoop|Error)'
    needs:
      - any: [{fact: {project: '^dashboard$', product: karmada}}, {all: [{fact: {product: karmada}}, {any: ['karmada-dashboard', {says: 'dashboard'}]}]}]
    unless:
      - 'wait the \S+ ready'
      - says: 'local-up|grafana|opensearch|kubernetes.dashboard'
    explains: [probe-failing, pod-crash-loop, karmada-install-fails]
    cause: The web pod only serves the page. Errors come from karmada-dashboard-api, which talks to the host cluster and to Karmada.
    zh: web 只负责页面，报错来自访问 host 集群和 Karmada 的 karmada-dashboard-api。
    ask: [karmada-dashboard-log, karmada-dashboard-response, karmada-dashboard-install]
    references:
      - https://github.com/karmada-io/dashboard/issues/67
      - https://github.com/karmada-io/dashboard/issues/120
      - https://github.com/karmada-io/dashboard/issues/142
    examples:
      fires:
        - repo: karmada-io/dashboard
          text: The overview page crashes after I log in.
      misses:
        - repo: karmada-io/karmada
          text: The Grafana dashboard is empty.

  - id: karmada-dashboard-configmap-missing
    title: The dashboard's ConfigMap is missing
    zh_title: 缺少 dashboard 的 ConfigMap
    category: config
    confidence: possible
    match:
      - says: 'overview.{0,40}is not iterable'
    needs:
      - fact: {product: karmada}
    settled_by:
      - configmaps? "karmada-dashboard-configmap" not found
    explains: [karmada-dashboard-trouble]
    cause: The dashboard reads its settings from `karmada-dashboard-configmap` on the host cluster. Charts from before v0.1.0 did not create it.
    zh: host 集群上缺少 `karmada-dashboard-configmap`（早期的 chart 没有创建）。请升级 chart 或应用清单中的 ConfigMap。
    fix:
      - text: Check for it, then upgrade the chart or apply the manifests, which create it.
        command: '{{kubectl_host}} get configmap karmada-dashboard-configmap -n {{karmada_namespace}}'
        where: host
        risk: none
        zh: 检查它是否存在，然后升级 chart 或应用清单来创建它。
    ask: [karmada-dashboard-log, karmada-dashboard-response, karmada-dashboard-install]
    references:
      - https://github.com/karmada-io/dashboard/issues/120
      - https://github.com/karmada-io/dashboard/pull/124
    examples:
      fires:
        - source: https://github.com/karmada-io/dashboard/issues/120
          repo: karmada-io/dashboard
          text: 'The overview page crashed: `TypeError: i is not iterable`'
      misses:
        - repo: karmada-io/dashboard
          text: The overview page is slow.

  - id: karmada-dashboard-other-namespace
    title: The dashboard expects the namespace karmada-system
    zh_title: dashboard 默认使用 karmada-system 命名空间
    category: config
    confidence: likely
    match:
      - says: '\bnon.kara?mada.system namespace|(?:installed|deployed|install|deploy) (?:it |karmada |(?:the )?dashboard )?in(?:to)? (?:a |an)?(?:different|other|custom) namespace|not (?:installed|deployed) in (?:the )?kara?mada.system|(?:部署|安装)[在到](?:其他|其它|别的|非 ?karmada-system) ?的?(?:命名空间|namespace)'
    needs:
      - fact: {product: karmada}
      - any: [{fact: {project: '^dashboard$'}}, 'karmada-dashboard', {says: 'dashboard'}]
    unless:
      - says: '(?:app|application|workload|nginx|应用).{0,30}(?:namespace|命名空间)'
    explains: [karmada-dashboard-trouble]
    cause: >-
      The web pod looks for its API in `karmada-system` by default, and the API has that name built in for its settings and
      for the overview's look at karmada-controller-manager. Changing the namespace in Helm or kubectl changes neither.
    zh: dashboard 的 API 在代码中写死了 `karmada-system`。请把它与 Karmada 一起装在该命名空间；`--api-proxy-endpoint` 只能解决 web 到 API 的转发。
    fix:
      - text: Install the dashboard, and the Karmada that it shows, in `karmada-system`.
        where: host
        risk: change
        zh: 把 dashboard 和它所展示的 Karmada 都安装在 `karmada-system`。
      - text: >-
          `--api-proxy-endpoint` on karmada-dashboard-web points it to an API in another namespace. That mends the login,
          but not the pages that read from `karmada-system`.
        where: host
        risk: change
        zh: karmada-dashboard-web 的 `--api-proxy-endpoint` 可以指向其他命名空间中的 API。这能解决登录问题，但从 `karmada-system` 读取数据的页面仍不可用。
    ask: [karmada-dashboard-log, karmada-dashboard-install]
    references:
      - https://github.com/karmada-io/dashboard/issues/204
      - https://github.com/karmada-io/dashboard/blob/main/cmd/api/app/routes/overview/misc.go
    examples:
      fires:
        - source: https://github.com/karmada-io/dashboard/issues/204
          repo: karmada-io/dashboard
          text: my device is not installed in the Karamada system namespace and I am unable to access the page after logging in.
      misses:
        - repo: karmada-io/dashboard
          text: My nginx is deployed in another namespace and the dashboard does not list it.
