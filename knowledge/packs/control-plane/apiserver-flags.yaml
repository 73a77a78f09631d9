patterns:
  - id: apiserver-service-account-flags-required
    title: kube-apiserver lacks the service account issuer flags
    zh_title: kube-apiserver 缺少 ServiceAccount 签发相关的参数
    category: config
    confidence: certain
    match:
      - 'service-account-issuer (?:is a required flag|should not be an empty)|--service-account-signing-key-file and --service-account-issuer are required|--service-account-signing-key-file, --service-account-issuer, and --api-audiences should be specified together'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      Since Kubernetes 1.20 kube-apiserver requires `--service-account-issuer` and `--service-account-signing-key-file`.
      Guides and unit files written for older versions do not set them.
    zh: 从 1.20 起 kube-apiserver 必须设置 `--service-account-issuer` 和 `--service-account-signing-key-file`，请补上后重启。
    fix:
      - text: >-
          Add `--service-account-issuer=https://kubernetes.default.svc.cluster.local` to the static pod manifest in
          `/etc/kubernetes/manifests` or the systemd unit.
        zh: 在 `/etc/kubernetes/manifests` 的静态 Pod manifest 或 systemd unit 中加上 `--service-account-issuer=https://kubernetes.default.svc.cluster.local`。
        where: control-plane-node
        risk: change
      - text: >-
          Set `--service-account-signing-key-file` to the service account private key and `--service-account-key-file`
          to its public half, then restart kube-apiserver.
        zh: 把 `--service-account-signing-key-file` 设为 ServiceAccount 的私钥，`--service-account-key-file` 设为对应的公钥，然后重启 kube-apiserver。
        where: control-plane-node
        risk: change
        confirm: '`ps -o args= -C kube-apiserver` shows it running with the flags.'
        zh_confirm: '`ps -o args= -C kube-apiserver` 显示它正带着这些参数运行。'
    verify:
      text: The API server should answer `ok`.
      zh: API server 应当返回 `ok`。
      command: kubectl get --raw /readyz
      where: cluster
      risk: none
    ask: ['logs:kube-apiserver', control-plane-flags]
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/626
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/626
          text: 'kube-apiserver[54618]: Error: [service-account-issuer is a required flag, --service-account-signing-key-file and --service-account-issuer are required flags]'
      misses:
        - '--service-account-issuer=https://kubernetes.default.svc.cluster.local'

  - id: control-plane-flag-removed
    title: A control plane flag does not exist in this version
    category: version
    match:
      - 'unknown flag: (?P<flag>--(?:insecure-port|insecure-bind-address|kubelet-https|basic-auth-file|enable-swagger-ui|experimental-encryption-provider-config|service-account-api-audiences|target-ram-mb|etcd-quorum-read|tls-ca-file|repair-malformed-updates|pod-eviction-timeout|experimental-cluster-signing-duration|horizontal-pod-autoscaler-use-rest-clients|policy-config-file|policy-configmap|algorithm-provider|experimental-bootstrap-token-auth|deleting-pods-qps|enable-taint-manager))\b'
      - {all: ['unknown flag: (?P<flag>--[\w-]+)', {any: [{fact: {component: '^(?:karmada-)?kube-(?:apiserver|controller-manager|scheduler)$'}}, 'kube-(?:apiserver|controller-manager|scheduler)(?:\[\d+\])?: ']}]}
    unless:
      - {fact: {product: karmada}}
      - {all: [{line: 'unknown flag', from: kubelet}, {none: ['unknown flag: --insecure-']}]}
      - 'See ''kubectl|kubeadm .*unknown flag'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      The component exits because it does not know {{flag|one of its flags}}. The manifest or unit was written for
      another Kubernetes version: for example `--insecure-port`, `--port` and `--address` were removed in 1.24, and
      `--logtostderr` in 1.26.
    zh: 该版本的组件不认识 {{flag|这个参数}}（已被移除或拼写有误）。请从 manifest 或 unit 中删除它，或改用与配置匹配的版本。
    fix:
      - text: Check the spelling against the component's `--help`, and the release notes for a replacement.
      - text: >-
          Remove the flag from the static pod manifest in `/etc/kubernetes/manifests` or the systemd unit, and from
          `extraArgs` in the kubeadm configuration so that an upgrade does not bring it back.
      - text: >-
          If an installer or guide wrote the flag, use a release of it that supports this Kubernetes version, or the
          older image that it was written for.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'Error: unknown flag: --insecure-port'
      misses:
        - 'Flag --insecure-port has been deprecated, This flag will be removed in a future version.'

  - id: feature-gate-unknown-or-locked
    title: A feature gate does not exist, or is locked, in this version
    category: version
    match:
      - 'unrecognized feature gate: (?P<gate>\w+)|cannot set feature gate "?(?P<gate__2>\w+)"? to \S+ feature is locked'
    unless:
      - {fact: {product: karmada}}
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      `--feature-gates` (or `featureGates`) names {{gate}}, which this version does not let you set. A gate is locked
      when its feature becomes stable and removed a few releases later, and an unknown gate is fatal.
    zh: 当前版本不存在或已锁定特性门控 {{gate}}。请从各组件的 `--feature-gates` 或 `featureGates` 中删除。
    fix:
      - text: Find every place that sets it.
        command: sudo grep -rn {{gate}} /etc/kubernetes /var/lib/kubelet/config.yaml
      - text: >-
          Remove the gate there and from the installer's configuration, then restart the component. If the gate is newer
          than the cluster, upgrade instead.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates-removed/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:26.137571   24872 run.go:72] "command failed" err="unrecognized feature gate: TTLAfterFinished"'
      misses:
        - '--feature-gates=TTLAfterFinished=true'

  - id: apiserver-admission-plugin-unknown
    title: kube-apiserver is given an admission plugin that it does not have
    category: config
    confidence: certain
    match:
      - 'admission-plugins plugin "(?P<plugin>[^"]*)" is unknown|admission-control plugin "(?P<plugin__2>[^"]*)" is unknown|unknown admission plugin: (?P<plugin__3>\w+)'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      `--enable-admission-plugins` lists {{plugin}}, which is misspelt or was removed from this version, as were
      Initializers (1.14), PodPreset (1.20), PodSecurityPolicy (1.25) and SecurityContextDeny (1.30).
    zh: 当前版本没有准入插件 {{plugin}}，请从 `--enable-admission-plugins` 中删除。
    fix:
      - text: >-
          Remove it from the list in the static pod manifest in `/etc/kubernetes/manifests` or the systemd unit, then
          restart kube-apiserver.
      - text: In place of PodSecurityPolicy, use Pod Security Admission, which is on by default.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:26.257668   24904 run.go:72] "command failed" err="enable-admission-plugins plugin \"PodSecurityPolicy\" is unknown"'
      misses:
        - '--enable-admission-plugins=NodeRestriction,PodSecurityPolicy'

  - id: apiserver-runtime-config-malformed
    title: The --runtime-config flag is malformed
    category: config
    confidence: certain
    match:
      - 'invalid value api/all=|runtime-config invalid key|invalid value of \S+/v\w+: .*strconv\.ParseBool'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      Current versions need an explicit value for each entry of `--runtime-config`. Older guides write a bare `api/all`,
      or quotes that are passed on literally.
    zh: '`--runtime-config` 的每一项都要带值，请改成 `--runtime-config=api/all=true`。'
    fix:
      - text: >-
          Write `--runtime-config=api/all=true` in the static pod manifest in `/etc/kubernetes/manifests` or the systemd
          unit, or drop the flag, and restart kube-apiserver.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:42.512864   25112 run.go:72] "command failed" err="invalid value api/all="'
      misses:
        - '--runtime-config=api/all=true'

  - id: control-plane-address-flag-empty
    title: An address flag is empty or not an address
    category: config
    match:
      - 'invalid argument "[^"]*" for "(?P<flag>--(?:advertise-address|bind-address|service-cluster-ip-range))" flag|--etcd-servers must be specified'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      {{flag|--etcd-servers}} did not get a usable value. Typically a shell variable such as `${INTERNAL_IP}` was unset
      or unexpanded when the unit file was written, or a broken line continuation cut the flags off.
    zh: 地址参数为空或不是合法地址，通常是生成 unit 文件时 `${INTERNAL_IP}` 等变量没有设置。请填入真实地址后重启。
    fix:
      - text: Read the unit as it was written, and look for empty values and for spaces after a `\`.
        command: systemctl cat kube-apiserver
      - text: Put in the node's real IP address, then reload and restart.
        command: sudo systemctl daemon-reload && sudo systemctl restart kube-apiserver
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'Error: invalid argument "foo" for "--advertise-address" flag: failed to parse IP: "foo"'
      misses:
        - '--advertise-address=10.240.0.10'

  - id: apiserver-service-range-invalid
    title: The Service IP range is not usable
    category: config
    match:
      - 'service-cluster-ip-range(?:\[\d\])? is (?:not a valid cidr|too large)|service IP family "[^"]*" must match public address family|service cluster IP range must be at least'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      `--service-cluster-ip-range` must be a valid CIDR whose first range has the IP family of `--advertise-address`.
      Before 1.33 it may be at most /12 for IPv4 and /108 for IPv6.
    zh: '`--service-cluster-ip-range` 不合法、过大，或与 `--advertise-address` 的协议族不一致。'
    fix:
      - text: >-
          Use a range such as `10.96.0.0/12` or `fd00:10:96::/112` (`serviceSubnet` in kubeadm). For IPv6 first, also
          advertise an IPv6 address.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:34.703449   25035 run.go:72] "command failed" err="service-cluster-ip-range[0] is not a valid cidr"'
      misses:
        - '--service-cluster-ip-range=10.96.0.0/12'

  - id: apiserver-no-address-to-advertise
    title: kube-apiserver finds no address to advertise
    category: network
    match:
      - 'Unable to find suitable network address'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      Without `--advertise-address`, kube-apiserver takes the address of the interface with the default route, and this
      machine has no default route.
    zh: 机器没有默认路由，kube-apiserver 无法自动选择地址。请设置 `--advertise-address` 或添加默认路由。
    fix:
      - text: Check the routes.
        command: ip route show default
      - text: Set `--advertise-address` to the node's IP address, or add a default route.
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'Unable to find suitable network address.error=''no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"''. Try to set the AdvertiseAddress directly or provide a valid BindAddress to fix this.'
      misses:
        - 'external host was not specified, using 10.0.0.1'

  - id: apiserver-oidc-misconfigured
    title: The API server cannot set up its OIDC authenticator
    category: auth
    match:
      - 'oidc authenticator: initializing plugin|oidc: authenticator not initialized|oidc-issuer-url and oidc-client-id (?:must|should) be specified together|oidc: (?:issuer did not match|expected audience|email not verified|id token issued by a different provider)'
    needs:
      - {any: ['oidc[ -](?:authenticator|issuer-url)|oidc: authenticator|Unable to authenticate the request']}
    explains: [api-credentials-rejected]
    cause: >-
      kube-apiserver has to fetch the issuer's discovery document and match each ID token against its OIDC flags. Until
      that works, it rejects every OIDC token as Unauthorized.
    zh: kube-apiserver 无法访问 OIDC issuer，或 token 与 `--oidc-*` 参数不符。请核对 issuer URL、client ID 和 `--oidc-ca-file`。
    fix:
      - text: >-
          Check that `--oidc-issuer-url` is HTTPS and equals the token's `iss` exactly, and that `--oidc-client-id` is
          in its `aud`. With the `email` claim, `email_verified` must be true.
      - text: Check that the control plane node resolves and reaches the issuer. It does not use cluster DNS.
      - text: For a private CA, set `--oidc-ca-file` and mount that file into the static pod.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:42.637661   25133 run.go:72] "command failed" err="oidc-issuer-url and oidc-client-id must be specified together when any oidc-* flags are set"'
      misses:
        - '--oidc-issuer-url=https://login.example.com'

  - id: control-plane-insecure-port-set
    title: The insecure port can no longer be turned on
    category: version
    confidence: certain
    match:
      - 'invalid port value (?P<port>\d+): only zero is allowed'
    unless:
      - {pattern: karmada-kubernetes-image-drops-flag}
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      The component is started with `--insecure-port` (or `--port`) set to {{port}}. kube-apiserver accepts only 0 from
      1.20, and the flag was removed in 1.24. The manifest or script is older than the image.
    zh: 新版本不再支持非安全端口，--insecure-port 只能为 0（1.24 起已移除）。请删除该参数，或使用与镜像匹配的部署脚本。
    fix:
      - text: >-
          Remove `--insecure-port` and `--insecure-bind-address` from the manifest or unit, or update the scripts that
          wrote it.
      - text: Point clients and probes that used that port at the secure one, with a kubeconfig.
    references:
      - https://github.com/karmada-io/karmada/issues/424
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/424
          text: 'Error: invalid port value 8080: only zero is allowed'
      misses:
        - 'Flag --insecure-port has been deprecated, This flag has no effect now and will be removed in v1.24.'
