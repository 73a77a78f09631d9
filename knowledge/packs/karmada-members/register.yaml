patterns:
  - id: karmada-register-bootstrap-not-set-up
    title: The control plane is not set up for token registration
    zh_title: 控制面没有为 token 注册做好准备
    category: auth
    match:
      - 'configmaps "cluster-info" (?:is forbidden|not found)'
      - 'User "system:bootstrap:\w+" cannot (?:create|get)'
      - This API Server isn.t set up for token bootstrapping
    needs:
      - fact: {product: karmada}
      - any:
          - 'karmada-agent-start|register\.go:'
          - any:
              - karmada(?:ctl)? register
              - says: karmada(?:ctl)? register
    cause: >-
      `register` reads the ConfigMap `kube-public/cluster-info` anonymously and then files a CSR with the bootstrap token.
      `karmadactl init` creates that ConfigMap and the RBAC for both steps; the operator, binary installs and Helm charts
      before v1.6 do not.
    zh: 控制面缺少 kube-public/cluster-info 及配套 RBAC（karmadactl init 会创建，operator、二进制和旧版 Helm 不会）。请补上 bootstrap-token-configuration.yaml，或改用 Helm 的 agent 模式 / Push 模式。
    fix:
      - text: Check for them on the Karmada API server.
        command: '{{kubectl_karmada}} -n kube-public get configmaps,roles,rolebindings'
        where: karmada
        risk: none
        zh: 在 Karmada API server 上检查它们是否存在。
        outcomes:
          - result: empty
            means: Nothing for token registration exists on this control plane.
            zh: 这个控制面上没有任何用于 token 注册的对象。
          - when:
              - configmap/cluster-info
            means: The ConfigMap exists, so what is missing is the RBAC that lets `register` read it or file its CSR.
            zh: ConfigMap 存在，缺少的是允许 `register` 读取它或提交 CSR 的 RBAC。
      - text: Fill in the CA and the server address in `artifacts/deploy/bootstrap-token-configuration.yaml` of your release, and apply it to the Karmada API server. With Helm, a newer chart does this.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} -n kube-public get configmap cluster-info` finds it.'
        zh: 在对应版本的 `artifacts/deploy/bootstrap-token-configuration.yaml` 中填入 CA 和服务器地址，应用到 Karmada API server。使用 Helm 时，较新的 chart 会自动完成。
        zh_confirm: '`{{kubectl_karmada}} -n kube-public get configmap cluster-info` 能找到它。'
      - text: 'Or skip tokens: install karmada-agent with the chart''s `installMode=agent`, or `join` in Push mode.'
        where: member
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 或者不用 token：用 chart 的 `installMode=agent` 安装 karmada-agent，或以 Push 模式 `join`。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-command, karmada-install, karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/7031
      - https://github.com/karmada-io/karmada/blob/master/artifacts/deploy/bootstrap-token-configuration.yaml
      - https://github.com/karmada-io/karmada/issues/3280
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3280
          repo: karmada-io/karmada
          title: karmadactl register fails
          text: 'error: couldn''t validate the identity of the API Server: configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get resource "configmaps" in API group "" in the namespace "kube-public"'
      misses:
        - repo: karmada-io/karmada
          text: configmap/cluster-info created

  - id: karmada-register-rbac-generator-forbidden
    title: The control plane lacks the RBAC that `register` needs since v1.12
    zh_title: 控制面缺少 `register` 从 v1.12 起需要的 RBAC
    category: auth
    confidence: certain
    match:
      - User "system:(?:karmada:)?agent:(?:agent-)?rbac-generator" cannot
    cause: >-
      From v1.12, `register` acts as `system:karmada:agent:rbac-generator` to give each agent minimal permissions. A control
      plane that was installed by an older version or by the operator has no ClusterRole and binding for that user.
    zh: v1.12 起 register 需要 system:karmada:agent:rbac-generator 的 RBAC，而该控制面没有。请补上对应的 ClusterRole 和绑定，或使用与控制面同版本的 karmadactl。
    fix:
      - text: Look for the role.
        command: '{{kubectl_karmada}} get clusterroles,clusterrolebindings -o name | grep rbac-generator'
        where: karmada
        risk: none
        zh: 查找该角色。
        outcomes:
          - result: empty
            means: The control plane has no such role.
            zh: 控制面上没有该角色。
          - when:
              - clusterrolebinding\S*rbac-generator
            means: >-
              A binding exists, so compare its user with the one in the error. karmadactl and the control plane may be
              of different releases.
            zh: 绑定是存在的，请对比其中的用户与错误信息中的用户。karmadactl 与控制面的版本可能不同。
            ask: [karmada-version]
      - text: >-
          Apply the RBAC in `artifacts/deploy/bootstrap-token-configuration.yaml` of your release to Karmada. If the
          control plane is older than v1.12, upgrade it first, or use a karmadactl of its version.
        where: karmada
        risk: change
        confirm: '`register` ends with "is joined successfully".'
        zh: 把对应版本的 `artifacts/deploy/bootstrap-token-configuration.yaml` 中的 RBAC 应用到 Karmada。如果控制面低于 v1.12，请先升级，或使用与它同版本的 karmadactl。
        zh_confirm: '`register` 最后输出“is joined successfully”。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-command, karmada-version]
    references:
      - https://github.com/karmada-io/karmada/blob/master/artifacts/deploy/bootstrap-token-configuration.yaml
      - https://github.com/karmada-io/karmada/issues/6114
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6114
          text: 'clusters.cluster.karmada.io "cls-aaaaaa" is forbidden: User "system:karmada:agent:rbac-generator" cannot get resource "clusters" in API group "cluster.karmada.io" at the cluster scope'
      misses:
        - Signing certificate of csr agent-rbac-generator-member3 successfully

  - id: karmada-register-token-invalid
    title: The bootstrap token is expired or unknown to Karmada
    zh_title: bootstrap token 已过期，或 Karmada 不认识它
    category: auth
    match:
      - could not find a JWS signature in the cluster-info ConfigMap
      - 'token id "?\w+"? is invalid for this cluster or it has expired'
      - failed to verify JWS signature of received cluster info
    needs:
      - fact: {product: karmada}
      - any:
          - 'karmada-agent-start|register\.go:'
          - says: '\bregister|pull.?(?:mode|模式)|注册'
          - any:
              - karmada(?:ctl)? register
              - says: karmada(?:ctl)? register
    unless:
      - error execution phase \S+ couldn.t validate
    explains:
      - karmada-join-fails
    cause: >-
      `cluster-info` carries no signature for this token. Tokens expire after 24 hours; it may also have been created on the
      host cluster instead of the Karmada API server, or Karmada's kube-controller-manager is not running its
      `bootstrapsigner` controller.
    zh: token 已过期（默认 24 小时）、建在了 host 集群上，或 bootstrapsigner 控制器未启用。请用 Karmada 的 kubeconfig 重新创建 token。
    fix:
      - text: Create a new token on the Karmada API server, and run the command that it prints.
        command: '{{karmadactl}} token create --print-register-command --kubeconfig {{karmada_kubeconfig}}'
        where: workstation
        risk: change
        zh: 在 Karmada API server 上创建新 token，并执行它输出的命令。
      - text: If a new token fails too, make sure that Karmada's kube-controller-manager runs with `bootstrapsigner` and `tokencleaner` in `--controllers`.
        where: host
        risk: change
        zh: 如果新 token 也失败，请确认 Karmada 的 kube-controller-manager 的 `--controllers` 中包含 `bootstrapsigner` 和 `tokencleaner`。
    ask: [karmada-member-command]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
          repo: karmada-io/karmada
          text: |-
            [karmada-agent-start] Waiting to perform the TLS Bootstrap
            error: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"
      misses:
        - repo: karmada-io/karmada
          text: '[karmada-agent-start] Waiting to perform the TLS Bootstrap'
        - repo: karmada-io/karmada
          text: |
            I want to register a worker node.
            error execution phase preflight: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"

  - id: karmada-register-token-or-hash-wrong
    title: The token or CA hash given to `register` is missing or wrong
    zh_title: 传给 `register` 的 token 或 CA 哈希缺失或有误
    category: config
    match:
      - need to v[ae]rify CACertHashes
      - the bootstrap token "[^"]*" was not of the form
      - invalid discovery token CA certificate hash
      - cluster CA found in cluster-info ConfigMap is invalid
      - 'error: token is required'
    needs:
      - fact: {product: karmada}
      - any:
          - 'karmada-agent-start|register\.go:'
          - any:
              - karmada(?:ctl)? register
              - says: karmada(?:ctl)? register
    cause: >-
      `register` needs a bootstrap token from `token create`, not a ServiceAccount token, and the `sha256:` hash of
      Karmada's CA. One is missing, cut short, or from another or a reinstalled control plane.
    zh: register 需要 token create 生成的 bootstrap token 和 Karmada CA 的哈希。请重新生成完整命令后执行。
    fix:
      - text: Print a complete command and run it unchanged on the member.
        command: '{{karmadactl}} token create --print-register-command --kubeconfig {{karmada_kubeconfig}}'
        where: workstation
        risk: change
        zh: 输出一条完整的命令，并在成员集群上原样执行。
    ask: [karmada-member-command]
    references:
      - https://github.com/karmada-io/karmada/issues/4001
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
          repo: karmada-io/karmada
          title: karmadactl register fails
          text: 'error: need to verify CACertHashes, or set --discovery-token-unsafe-skip-ca-verification=true'
      misses:
        - repo: karmada-io/karmada
          text: 'error: cluster name is required'

  - id: karmada-token-kubeconfig-without-ca
    title: The Karmada kubeconfig has no CA to pin
    zh_title: Karmada 的 kubeconfig 中没有可供校验的 CA
    category: kubeconfig
    confidence: certain
    match:
      - no CA certificates found in kubeconfig
    needs:
      - fact: {product: karmada}
    cause: >-
      `--print-register-command` computes the CA hash from the kubeconfig. This one has `insecure-skip-tls-verify: true` and
      no CA, as older local-up scripts wrote it.
    zh: kubeconfig 使用了 insecure-skip-tls-verify，没有 CA，无法计算哈希。请把 Karmada 的 CA 写入 kubeconfig。
    fix:
      - text: Embed Karmada's CA certificate, then create the token again.
        command: kubectl --kubeconfig {{karmada_kubeconfig}} config set-cluster karmada-apiserver --certificate-authority=<ca.crt> --embed-certs
        where: workstation
        risk: change
        zh: 内嵌 Karmada 的 CA 证书，然后重新创建 token。
    references:
      - https://github.com/karmada-io/karmada/issues/5738
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5738
          repo: karmada-io/karmada
          text: 'error: failed to get register command, err: no CA certificates found in kubeconfig'
      misses:
        - repo: karmada-io/karmada
          text: 'error: failed to get register command, err: failed to load kubeconfig'

  - id: karmada-register-preflight-leftovers
    title: '`register` finds files or objects of an earlier install'
    zh_title: '`register` 发现了之前安装留下的文件或对象'
    category: config
    match:
      - '/etc/karmada/\S+ already exists'
      - '\S+/karmada-(?:kubeconfig|agent(?:-sa)?) (?:Secret|ServiceAccount|Deployment) already exists'
    cause: >-
      The pre-flight check refuses to overwrite the agent's Secret, ServiceAccount or Deployment and, in older releases, its
      files under `/etc/karmada`. They are left from an earlier `register`, or belong to a control plane that was installed
      on this same machine or cluster.
    zh: 预检发现已有 agent 的对象或 /etc/karmada 下的文件：可能是上次 register 的残留，也可能属于装在同一台机器上的控制面。请清理残留后重试，不要删除控制面的文件。
    fix:
      - text: See whether the control plane or an earlier agent runs in this cluster.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system get deployments
        where: member
        risk: none
        zh: 查看这个集群里运行的是控制面还是之前的 agent。
        outcomes:
          - when:
              - karmada-(?:apiserver|controller-manager)
            means: Karmada's control plane runs here, so delete nothing in this namespace.
            zh: Karmada 控制面就运行在这里，不要删除这个命名空间中的任何东西。
      - text: 'If the control plane lives here, keep its files: run `register` on another machine with the member''s `--kubeconfig` and a separate `--namespace`, or use `join`.'
        where: workstation
        risk: change
        zh: 如果控制面就在这里，请保留它的文件：在另一台机器上执行 `register`，带上成员集群的 `--kubeconfig` 和单独的 `--namespace`；或者改用 `join`。
      - text: Otherwise move the named files aside, remove the old agent, and register again.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system delete deployment/karmada-agent serviceaccount/karmada-agent-sa secret/karmada-kubeconfig --ignore-not-found
        warning: 'On the host cluster that Secret belongs to the control plane: do not delete it there.'
        where: member
        risk: loss
        confirm: '`register` ends with "is joined successfully".'
        zh: 否则请移走提示中的文件，删除旧的 agent，然后重新注册。
        zh_warning: 在 host 集群上，该 Secret 属于控制面，不要在那里删除它。
        zh_confirm: '`register` 最后输出“is joined successfully”。'
    references:
      - https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/karmadactl/register/register.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/karmadactl/register/register.go
          text: '[ERROR]: /etc/karmada/karmada-agent.conf already exists'
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
          text: '[ERROR]: karmada-system/karmada-agent Deployment already exists'
      misses:
        - 'Error from server (AlreadyExists): namespaces "karmada-system" already exists'

  - id: karmada-register-cannot-reach-apiserver
    title: The member cannot reach the Karmada API server address
    zh_title: 成员集群访问不到 Karmada API server 的地址
    category: network
    match:
      - 'couldn.t validate the identity of the API Server: .*(?:dial tcp|i/o timeout|no route to host|connection refused|Client\.Timeout|deadline exceeded|no such host)'
      - all:
          - '\[karmada-agent-start\] Waiting to'
          - 'Unable to connect to the server: .*(?:dial tcp|i/o timeout|no route to host|connection refused|Client\.Timeout|deadline exceeded|no such host)|The connection to the server \S+ was refused'
      - says: '(?:prints?|printed|shows?|uses|returns?|gives?).{0,30}(?:internal|private) (?:IP|address).{0,80}(?:can ?not|can.t|unreachable|external|public)|(?:输出|打印|生成).{0,12}内网.{0,40}(?:不通|无法|公网|外网)'
    needs:
      - fact: {product: karmada}
      - any:
          - 'karmada-agent-start|register\.go:'
          - any:
              - karmada(?:ctl)? register
              - says: karmada(?:ctl)? register|print-register-command
    cause: >-
      `register` first contacts the address on the command line, and older releases then switch to the `server` in the
      ConfigMap `kube-public/cluster-info`. One of the two is not reachable from the member: typically an internal IP or
      Service name, or a port closed by a firewall.
    zh: 成员集群访问不到 Karmada apiserver。register 先连命令行里的地址，旧版本随后改用 cluster-info 里的 server（常是内网地址）。请把两者都改成可达地址并放通端口。
    fix:
      - text: See which address is advertised.
        command: '{{kubectl_karmada}} -n kube-public get configmap cluster-info -o yaml | grep server:'
        where: karmada
        risk: none
        zh: 查看对外公布的是哪个地址。
      - text: From the member, try both addresses.
        command: curl -k -m 5 https://<address>:<port>/livez
        where: member
        risk: none
        zh: 在成员集群上分别访问这两个地址。
      - text: Expose karmada-apiserver (NodePort or LoadBalancer), open the port, and put that address in `cluster-info`. The certificate must cover it (`init --cert-external-ip`). From v1.13.10, v1.14.6 and v1.15.3, karmadactl keeps the address that you give.
        where: host
        risk: change
        zh: 暴露 karmada-apiserver（NodePort 或 LoadBalancer），放通端口，并把该地址写入 `cluster-info`。证书必须覆盖它（`init --cert-external-ip`）。从 v1.13.10、v1.14.6 和 v1.15.3 起，karmadactl 会一直使用你给出的地址。
    ask: [karmada-member-command, karmada-apiserver-service]
    references:
      - https://github.com/karmada-io/karmada/issues/5757
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.16.md
      - https://github.com/karmada-io/karmada/issues/6327
      - https://github.com/karmada-io/karmada/issues/5176
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6327
          repo: karmada-io/karmada
          text: |-
            [karmada-agent-start] Waiting to perform the TLS Bootstrap
            Unable to connect to the server: net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)
        - repo: karmada-io/karmada
          text: With --print-register-command it prints the internal IP, which my member cannot reach.
      misses:
        - repo: karmada-io/karmada
          text: '[karmada-agent-start] Waiting to perform the TLS Bootstrap'

  - id: karmada-register-csr-not-issued
    title: The agent's certificate request is not approved or signed
    zh_title: agent 的证书请求没有被批准或签发
    category: auth
    fallback: true
    match:
      - 'Approve the CSR \S+ manually'
      - failed to get the cluster csr
      - all:
          - any:
              - 'karmada-agent-start|register\.go:'
              - any:
                  - karmada(?:ctl)? register
                  - says: karmada(?:ctl)? register
          - 'system:bootstrap:\S+ .*Pending'
    needs:
      - fact: {product: karmada}
    cause: >-
      `register` waits for a client certificate. Its CSR is approved by the `agentcsrapproving` controller of
      karmada-controller-manager (from v1.12), which needs the bootstrap RBAC, and signed by `csrsigning` in Karmada's
      kube-controller-manager.
    zh: agent 的 CSR 没有被批准或签发。请启用 agentcsrapproving 控制器并补齐 RBAC，或手动 approve。
    fix:
      - text: Pending means not approved; Approved without Issued means not signed.
        command: '{{kubectl_karmada}} get csr'
        where: karmada
        risk: none
        zh: Pending 表示未批准；只有 Approved 而没有 Issued 表示未签发。
      - text: Approve it by hand, or enable that controller and apply the RBAC in `artifacts/deploy/bootstrap-token-configuration.yaml`.
        command: '{{kubectl_karmada}} certificate approve <csr>'
        warning: Approve only the request that your own `register` made.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get csr` shows the request as Approved,Issued.'
        zh: 手动批准它，或启用该控制器并应用 `artifacts/deploy/bootstrap-token-configuration.yaml` 中的 RBAC。
        zh_warning: 只批准你自己执行的 `register` 所发出的请求。
        zh_confirm: '`{{kubectl_karmada}} get csr` 显示该请求为 Approved,Issued。'
      - text: If it is not signed, give kube-controller-manager the `csrsigning` controller, `--cluster-signing-cert-file` and `--cluster-signing-key-file`.
        where: host
        risk: change
        zh: 如果没有签发，请为 kube-controller-manager 启用 `csrsigning` 控制器，并设置 `--cluster-signing-cert-file` 和 `--cluster-signing-key-file`。
    ask: [karmada-member-command]
    references:
      - https://github.com/karmada-io/karmada/issues/6114
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
          repo: karmada-io/karmada
          text: Approve the CSR member3-abcde manually by executing `kubectl certificate approve member3-abcde` on the control plane
      misses:
        - repo: karmada-io/karmada
          text: Signing certificate of csr member3-abcde successfully

  - id: karmada-register-cannot-write-files
    title: '`register` cannot write to /etc/karmada'
    zh_title: '`register` 无法写入 /etc/karmada'
    category: host
    match:
      - 'couldn.t save (?:\S*karmada-agent\.conf|the CA certificate) to disk: .*(?:permission denied|read-only file system)'
    needs:
      - fact: {product: karmada}
    explains: [karmada-init-data-folder-not-writable, karmada-ctl-kubeconfig-not-loaded]
    cause: This release of `register` keeps its bootstrap kubeconfig and the CA under `/etc/karmada`, which needs root.
    zh: 该版本的 register 会写入 /etc/karmada，需要 root。请用 sudo 执行，并用绝对路径指定 --kubeconfig。
    fix:
      - text: Run it with `sudo`, and give the member's `--kubeconfig` as an absolute path, since root has another home.
        where: workstation
        risk: change
        zh: 用 `sudo` 执行，并以绝对路径给出成员集群的 `--kubeconfig`，因为 root 的 home 目录不同。
    references:
      - https://github.com/karmada-io/karmada/blob/v1.9.0/pkg/karmadactl/register/register.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.9.0/pkg/karmadactl/register/register.go
          repo: karmada-io/karmada
          text: 'error: couldn''t save bootstrap-karmada-agent.conf to disk: mkdir /etc/karmada: permission denied'
      misses:
        - repo: karmada-io/karmada
          text: 'Failed to remove bootstrapKubeConfigFile: remove /etc/karmada/bootstrap-karmada-agent.conf: no such file or directory'

  - id: karmada-register-agent-not-available
    kind: symptom
    title: '`register` deployed karmada-agent, but it does not come up'
    zh_title: '`register` 已部署 karmada-agent，但它没有启动起来'
    category: image
    match:
      - 'wait for Deployment\(\S+/karmada-agent\) rollout'
      - all: ['Waiting karmada-agent Deployment', '^error: .*(?:deadline exceeded|timed out)']
    explains: [karmada-join-fails, karmada-init-rollout-times-out]
    cause: >-
      The token and certificate steps passed. The agent's pod cannot pull its image from docker.io (`--karmada-agent-image`
      changes it), or exits because it cannot reach the Karmada API server.
    zh: token 和证书步骤已通过，是 karmada-agent 的 Pod 没起来：拉不到 docker.io 的镜像（可用 --karmada-agent-image 指定），或连不上 Karmada apiserver。
    ask: ['describe:karmada-agent', 'logs:karmada-agent']
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/util/check.go
          text: 'error: wait for Deployment(karmada-system/karmada-agent) rollout: context deadline exceeded: expected 1 replicas, got 0 available replicas'
      misses:
        - '[karmada-agent-start] Waiting karmada-agent Deployment'
