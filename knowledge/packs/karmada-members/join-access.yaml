patterns:
  - id: karmada-join-token-not-filled
    title: The member's token controller does not fill Karmada's Secret
    zh_title: 成员集群的 token 控制器没有填充 Karmada 的 Secret
    category: auth
    match:
      - 'karmada-\S+ kubernetes\.io/service-account-token 0\b'
      - version: {karmada: '>=1.3'}
    needs:
      - 'failed to get service ?account secret.*(?:timed out|deadline exceeded)'
    explains: [pod-crash-loop]
    cause: >-
      From v1.3, joining creates the ServiceAccount's token Secret itself and waits for the member to fill it. That is the
      job of the token controller in the member's kube-controller-manager, which is down, has no signing key, or has that
      controller switched off.
    zh: token Secret 已经创建，但成员集群 kube-controller-manager 的 token 控制器没有填充它。请检查它是否正常运行、是否配置了 --service-account-private-key-file。
    fix:
      - text: Confirm that the Secrets have DATA 0. If there are none, the karmadactl that ran is older than v1.3, so upgrade it.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-cluster get secrets
        where: member
        risk: none
        zh: 确认这些 Secret 的 DATA 为 0。如果根本没有 Secret，说明实际执行的 karmadactl 低于 v1.3，请升级。
      - text: Check that the member's kube-controller-manager is healthy, has `--service-account-private-key-file`, and does not leave the token controller out of `--controllers`. Then join again.
        command: kubectl --kubeconfig <member-kubeconfig> -n kube-system describe pods -l component=kube-controller-manager
        where: member
        risk: change
        zh: 确认成员集群的 kube-controller-manager 健康、带有 `--service-account-private-key-file`，且 `--controllers` 没有排除 token 控制器。然后重新 join。
    references:
      - https://github.com/karmada-io/karmada/issues/3850
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/credential.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3850
          text: |-
            error: failed to get serviceAccount secret for impersonation from cluster(cluster-abc), error: failed to get serviceAccount secret, error: timed out waiting for the condition
            NAME                          TYPE                                  DATA   AGE
            secret/karmada-impersonator   kubernetes.io/service-account-token   0      87m
      misses:
        - secret/karmada-impersonator   kubernetes.io/service-account-token   3      87m

  - id: karmada-join-member-unreachable
    title: karmadactl cannot reach the member's API server
    zh_title: karmadactl 连不上成员集群的 API server
    category: network
    match:
      - 'error: Get "https://(?P<server>[^/"\s]+)\S*/api/v1/namespaces/kube-system": .*(?:dial tcp|timeout|deadline exceeded|EOF)'
      - all:
          - 'Unable to connect to the server: dial tcp (?P<server>[\w.-]+:(?:6443|16443|8443)): '
          - none: [':(?:32443|5443)\b', {fact: {install: binary}}]
    needs:
      - any: ['karmada(?:ctl)? (?:\S+ ){0,4}join\b', {says: 'karmada(?:ctl)? (?:\S+ ){0,4}join\b'}]
    unless:
      - proxyconnect
    explains: [connection-times-out, connection-refused, no-route-to-host, name-does-not-resolve]
    cause: >-
      `join` begins by reading the member's `kube-system` namespace, at the `server` of `--cluster-kubeconfig`. This machine
      gets no connection to {{server}}: the member is down, a firewall blocks it, or the kubeconfig was copied from a
      machine where a loopback, private or /etc/hosts address works.
    zh: join 连不上 --cluster-kubeconfig 里的成员集群地址。请改成本机和 Karmada 控制面都能访问的地址并放通防火墙，或改用 Pull 模式。
    fix:
      - text: Try the same kubeconfig from this machine.
        command: kubectl --kubeconfig <member-kubeconfig> --context <member-context> get namespace kube-system
        where: workstation
        risk: none
        zh: 在这台机器上用同一个 kubeconfig 试一下。
      - text: Open the firewall, or set `server` to an address that both this machine and Karmada's pods can reach, and that the member's certificate covers.
        where: workstation
        risk: change
        zh: 放通防火墙，或把 `server` 改为本机和 Karmada 的 Pod 都能访问、且成员集群证书覆盖的地址。
      - text: If the member cannot be reached from outside, use `register` (Pull mode).
        where: workstation
        risk: change
        zh: 如果从外部无法访问该成员集群，请使用 `register`（Pull 模式）。
    ask: [karmada-member-command]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/cluster.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/util/cluster.go
          text: |-
            $ karmadactl join member1 --cluster-kubeconfig member1.config
            error: Get "https://10.0.0.8:6443/api/v1/namespaces/kube-system": dial tcp 10.0.0.8:6443: i/o timeout
      misses:
        - 'error: Get "https://10.0.0.8:6443/api/v1/namespaces/kube-system": dial tcp 10.0.0.8:6443: i/o timeout'

  - id: karmada-ctl-push-members-only
    title: karmadactl before v1.2 reads Push members only
    zh_title: v1.2 之前的 karmadactl 只能读取 Push 成员集群
    category: version
    bug: {fixed: [v1.2.0]}
    match:
      - karmadactl get command now only supports Push mode
      - says: karmadactl get command now only supports Push mode
      - 'failed to get Secret info in karmada control plane\. err: secrets "[^"]+" not found'
    explains: [karmada-proxy-member-inaccessible, karmada-proxy-pull-member-unreachable]
    cause: >-
      In v1.0 and v1.1, `get` and `promote` call a member directly, with the Secret that `join` saved for a Push member.
      A Pull member has none, even with ANP. From v1.2 both commands go through the cluster proxy.
    zh: v1.1 及更早的 karmadactl get / promote 只支持 Push 模式。请升级到 v1.2 以上，它们会改走集群代理；Pull 集群还需要可达的 --cluster-api-endpoint 或 ANP。
    fix:
      - text: >-
          Upgrade karmadactl to {{fixed_release}} or later. The Pull member's agent must report a
          `--cluster-api-endpoint` that Karmada can reach, directly or through ANP.
        where: workstation
        risk: change
        zh: 把 karmadactl 升级到 {{fixed_release}} 及以上。Pull 成员集群的 agent 必须上报一个 Karmada 能直接或通过 ANP 访问的 `--cluster-api-endpoint`。
      - text: Until then, give `promote` the member's own kubeconfig with `--cluster-kubeconfig`, and read through the proxy.
        command: '{{kubectl_karmada}} get --raw /apis/cluster.karmada.io/v1alpha1/clusters/{{member}}/proxy/api/v1/pods'
        where: karmada
        risk: none
        zh: 在此之前，用 `--cluster-kubeconfig` 把成员集群自己的 kubeconfig 传给 `promote`，读取则通过代理进行。
    ask: [karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/1695
      - https://github.com/karmada-io/karmada/blob/v1.1.0/pkg/karmadactl/promote.go
      - https://github.com/karmada-io/karmada/blob/v1.2.0/pkg/karmadactl/get.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1695
          text: 'The karmadactl get command now only supports Push mode, [ member3 ] are not push mode'
      misses:
        - member3 v1.31.2 Pull True 89m

  - id: karmada-join-credentials-rejected
    title: One of the two kubeconfigs given to `join` is not accepted
    zh_title: 传给 `join` 的两个 kubeconfig 中有一个不被接受
    category: auth
    match:
      - '^error: (?:You must be logged in to the server|Unauthorized$)'
    needs:
      - 'karmada(?:ctl)? (?:\S+ ){0,4}(?:un)?join\b'
    explains: [token-not-accepted]
    cause: >-
      `join` logs in to the member with `--cluster-kubeconfig` and to Karmada with `--kubeconfig`. One of them has an expired
      token or certificate, or is left from an earlier install with another CA.
    zh: join 要分别登录成员集群和 Karmada，其中一个 kubeconfig 的凭据已过期或属于上一次安装。请分别验证并更新。
    fix:
      - text: Try the member's kubeconfig.
        command: kubectl --kubeconfig <member-kubeconfig> get namespace kube-system
        where: member
        risk: none
        zh: 试一下成员集群的 kubeconfig。
      - text: Try Karmada's, then fetch a fresh copy of the one that fails.
        command: '{{kubectl_karmada}} get clusters'
        where: karmada
        risk: none
        zh: 再试一下 Karmada 的，然后重新获取失败的那一份。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/kubectl/pkg/cmd/util/helpers.go
          text: |-
            $ karmadactl join member1 --cluster-kubeconfig member1.config
            error: You must be logged in to the server (Unauthorized)
      misses:
        - 'error: You must be logged in to the server (Unauthorized)'

  - id: karmada-agent-cannot-grant-impersonation
    title: karmada-agent's ClusterRole in the member is too narrow
    zh_title: karmada-agent 在成员集群中的 ClusterRole 权限不足
    category: auth
    match:
      - 'Failed to sync work.*"karmada-impersonator" is forbidden: user "system:serviceaccount:[\w-]+:[\w-]*agent[\w-]*".*attempt(?:ing)? to grant'
    explains: [karmada-join-needs-cluster-admin, rbac-escalation-refused, karmada-work-not-applied]
    cause: >-
      The agent creates the ClusterRole `karmada-impersonator` in the member, and RBAC lets it grant only what it holds.
      Its own ClusterRole lacks the `impersonate` verb, as in the v1.0 Helm chart.
    zh: karmada-agent 在成员集群的 ClusterRole 缺少 impersonate（如 v1.0 的 Helm chart），无法创建 karmada-impersonator。请把 verbs 改成 '*'。
    fix:
      - text: Upgrade the chart, or set `verbs` to `['*']` in the agent's ClusterRole, as current releases do.
        command: kubectl --kubeconfig <member-kubeconfig> edit clusterrole <agent-clusterrole>
        where: member
        risk: change
        zh: 升级 chart，或像当前版本那样，把 agent 的 ClusterRole 中的 `verbs` 设为 `['*']`。
    references:
      - https://github.com/karmada-io/karmada/issues/1396
      - https://github.com/karmada-io/karmada/blob/master/artifacts/agent/clusterrole.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1396
          repo: karmada-io/karmada
          text: 'Failed to sync work(karmada-impersonator-7cbb6bd5c9) to cluster(member1): clusterroles.rbac.authorization.k8s.io "karmada-impersonator" is forbidden: user "system:serviceaccount:karmada-system:karmada-agent" (groups=["system:serviceaccounts"]) is attempting to grant RBAC permissions not currently held'
      misses:
        - 'Sync work karmada-impersonator-7cbb6bd5c9 to cluster member1 successfully'

  - id: karmada-register-address-has-scheme
    title: The address given to `register` starts with `https://`
    zh_title: 传给 `register` 的地址以 `https://` 开头
    category: config
    confidence: certain
    match:
      - 'https://https?/+[^ /]+/api/v1/namespaces/kube-public/configmaps/cluster-info'
    needs:
      - fact: {product: karmada}
    explains: [karmada-register-cannot-reach-apiserver, resolver-does-not-answer]
    cause: >-
      `register` puts `https://` in front of the address itself, so it looked up a host named `https`.
    zh: register 会自己加上 https://，地址只需写 主机:端口。
    fix:
      - text: Give the host and port alone.
        command: '{{karmadactl}} register <host>:<port> --token <token> --discovery-token-ca-cert-hash <hash>'
        where: workstation
        risk: change
        zh: 只写主机和端口。
    references:
      - https://github.com/karmada-io/karmada/pull/6007
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/6007
          repo: karmada-io/karmada
          text: >-
            couldn't validate the identity of the API Server: Get
            "https://https/172.18.0.5:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp:
            lookup https on 127.0.0.53:53: server misbehaving
      misses:
        - repo: karmada-io/karmada
          text: 'Get "https://172.18.0.5:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": EOF'

  - id: karmada-join-container-ip-unroutable
    title: Docker Desktop does not route from this machine to a kind container's IP
    zh_title: 使用 Docker Desktop 时，本机没有到 kind 容器 IP 的路由
    category: network
    match:
      - 'Get "https://(?P<server>172\.(?:1[7-9]|2\d|3[01])\.\d+\.\d+:6443)/api/v1/namespaces/kube-system[^"]*": .*(?:i/o timeout|timed out|no route to host|network is unreachable)'
    needs:
      - fact: {product: karmada}
      - any:
          - fact: {os: macos|windows|wsl}
          - fact: {distro: docker-desktop}
      - any:
          - fact: {distro: kind}
          - fact: {install: local-up}
          - says: \bkind (?:cluster|集群)
    explains: [karmada-join-member-unreachable, karmada-member-endpoint-loopback, connection-times-out, no-route-to-host]
    cause: >-
      On macOS and Windows, Docker runs in a VM, and container IPs such as {{server}} cannot be reached from the machine
      itself. No firewall is at fault. `join` needs the port that kind published on 127.0.0.1, while Karmada's pods need
      the container's IP.
    zh: 在 macOS 和 Windows 上 Docker 运行在虚拟机里，本机访问不到容器 IP，这与防火墙无关。`join` 要用 kind 发布在 127.0.0.1 上的端口，而 Karmada 的 Pod 要用容器 IP。
    fix:
      - text: Join with the kubeconfig as kind writes it, whose `server` is on 127.0.0.1.
        command: |
          kind get kubeconfig --name <kind-cluster> > member.config
          {{karmadactl}} join {{member}} --kubeconfig {{karmada_kubeconfig}} --cluster-kubeconfig member.config --cluster-context kind-<kind-cluster>
        where: workstation
        risk: change
        confirm: '`join` ends with "is joined successfully".'
        zh: 使用 kind 生成的原始 kubeconfig 执行 join，其 `server` 在 127.0.0.1 上。
        zh_confirm: '`join` 最后输出“is joined successfully”。'
      - text: Then set `spec.apiEndpoint` to the container's address, `https://{{server}}`, for Karmada's pods.
        command: '{{kubectl_karmada}} edit cluster {{member}}'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 然后把 `spec.apiEndpoint` 改为容器的地址 `https://{{server}}`，供 Karmada 的 Pod 使用。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: ['logs:karmada-controller-manager', karmada-member-describe]
    references:
      - https://docs.docker.com/desktop/features/networking/
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
          repo: karmada-io/karmada
          text: |-
            I am joining a kind cluster on macOS.
            error: Get "https://172.18.0.3:6443/api/v1/namespaces/kube-system": dial tcp 172.18.0.3:6443: i/o timeout
      misses:
        - repo: karmada-io/karmada
          text: |-
            I am joining a kind cluster on Ubuntu 22.04.
            error: Get "https://172.18.0.3:6443/api/v1/namespaces/kube-system": dial tcp 172.18.0.3:6443: i/o timeout
