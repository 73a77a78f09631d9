patterns:
  - id: karmada-agent-cannot-reach-control-plane
    title: karmada-agent cannot reach the Karmada API server
    zh_title: karmada-agent 连不上 Karmada API server
    category: network
    match:
      - '(?:"command failed"|^Error: |failed to register with karmada|\bagent\.go:\d+\]|failed to list \*v1alpha\d\.(?:Work|Cluster)\b|/apis/cluster\.karmada\.io/|failed to build controller manager|Failed to get API Group-Resources|error retrieving resource lock \S*karmada-agent).*(?:dial tcp \S+ (?:i/o timeout|connect: )|Client\.Timeout|TLS handshake timeout)'
      - says: 'karmada[ -]agent.{0,12}(?:(?:can.?not|can.t|unable to) (?:connect to|reach)|连不上|无法连接).{0,25}(?:api ?server|control plane|控制面).{0,50}(?:i/o timeout|no route|timed? ?out|超时)'
    needs:
      - any:
          - '\bagent\.go:\d+|resource lock \S*karmada-agent|karmada-agent version|logs .*karmada-agent|failed to register with karmada control plane'
          - says: 'karmada[ -]agent.{0,40}(?:log|crash|connect|reach|连|fail|error|start|日志|报错|失败|启动)|(?:logs?|errors?) (?:of|from|in) (?:the )?.?karmada[ -]agent'
    reads:
      - 'dial tcp (?P<server>[\d.]+:\d+)'
    explains: [pod-crash-loop, karmada-member-status-not-posted, karmada-register-bootstrap-not-set-up]
    cause: >-
      The agent connects from its pod in the member to the `server` in its Karmada kubeconfig, and gets no connection. That
      address is a ClusterIP, a loopback or an internal one, or a firewall or the member's pod network blocks the route even
      when the node itself can connect.
    zh: karmada-agent 从 Pod 内连不上 Karmada apiserver。请确认 kubeconfig 里的地址对成员集群可达；节点能通而 Pod 不通时，检查 CNI / NAT，或给 agent 开启 hostNetwork。
    fix:
      - text: Test from a pod in the member, not from its node.
        command: kubectl --kubeconfig <member-kubeconfig> run reach --rm -it --restart=Never --image=curlimages/curl -- curl -k -m 5 https://{{server}}/livez
        where: member
        risk: none
        zh: 在成员集群的 Pod 里测试，而不是在节点上。
        outcomes:
          - when:
              - '^ok\b|"kind": ?"Status"'
            means: A pod reaches karmada-apiserver, so the route is open. The agent's log shows whether it still fails.
            zh: Pod 能访问 karmada-apiserver，说明路由是通的。agent 的日志能说明它是否仍然失败。
            rules_out: [karmada-agent-cannot-reach-control-plane]
            ask: ['logs:karmada-agent']
          - when:
              - 'curl: \((?:7|28)\)'
            means: The member's pods get no connection to that address.
            zh: 成员集群的 Pod 连不上该地址。
      - text: 'If only the node can connect, repair the pod network''s egress (NAT, NetworkPolicy, overlapping CIDRs), or run karmada-agent with `hostNetwork: true`.'
        where: member
        risk: change
        confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` shows karmada-agent Running, with no new restarts.'
        zh: '如果只有节点能连上，请修复 Pod 网络的出站（NAT、NetworkPolicy、网段重叠），或让 karmada-agent 以 `hostNetwork: true` 运行。'
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` 显示 karmada-agent 处于 Running，且不再重启。'
      - text: 'Otherwise expose karmada-apiserver by NodePort or LoadBalancer, open the firewall, and put that address in the agent''s kubeconfig (Helm: `agent.kubeconfig.server`).'
        where: host
        risk: change
        confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` shows karmada-agent Running, with no new restarts.'
        zh: 否则请通过 NodePort 或 LoadBalancer 暴露 karmada-apiserver，放通防火墙，并把该地址写入 agent 的 kubeconfig（Helm：`agent.kubeconfig.server`）。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` 显示 karmada-agent 处于 Running，且不再重启。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-apiserver-service, 'describe:karmada-agent']
    references:
      - https://github.com/karmada-io/karmada/issues/6342
      - https://github.com/karmada-io/karmada/issues/3280
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3280
          text: |-
            I0316 01:48:51.695291       1 agent.go:115] karmada-agent version: version.Info{GitVersion:"v1.5.0"}
            E0316 01:49:21.709657       1 run.go:74] "command failed" err="Get \"https://192.168.12.23:35642/apis/cluster.karmada.io/v1alpha1/clusters\": dial tcp 192.168.12.23:35642: i/o timeout"
      misses:
        - 'agent.go:115] karmada-agent version: version.Info{GitVersion:"v1.5.0"}'

  - id: karmada-apiserver-service-name-outside-host
    title: Karmada's in-cluster Service name is used outside the host cluster
    zh_title: 在 host 集群之外使用了 Karmada 的集群内 Service 域名
    category: kubeconfig
    fallback: true
    match:
      - all:
          - 'lookup [\w-]*apiserver\.[\w-]+\.svc[\w.]*(?: on \S+|:) .*(?:no such host|server misbehaving)|lookup [\w-]*apiserver\.[\w-]+\.svc[\w.]*: no such host'
          - any:
              - any:
                  - '\bagent\.go:\d+|karmada-agent version|logs .*karmada-agent|failed to register with karmada control plane'
                  - says: 'karmada[ -]agent.{0,40}(?:log|crash|fail|error|start|日志|报错|失败|启动)|(?:logs?|errors?) (?:of|from|in) (?:the )?.?karmada[ -]agent'
              - 'Unable to connect to the server|memcache\.go|karmada-agent-start'
              - any:
                  - 'karmada(?:ctl)? (?:\S+ ){0,3}(?:join|register)\b'
                  - says: 'karmada(?:ctl)? (?:\S+ ){0,3}(?:join|register)\b'
      - says: 'karmada-apiserver\.[\w-]+\.svc[\w.]*.{0,80}(?:invalid on|(?:not|n.t) (?:be )?resolv|无法解析|解析不了)'
    needs:
      - fact: {product: karmada}
    explains: [pod-crash-loop, karmada-register-cannot-reach-apiserver, karmada-agent-cannot-reach-control-plane]
    cause: >-
      The kubeconfig that Helm and the operator generate has a `server` like
      `karmada-apiserver.karmada-system.svc.cluster.local:5443`. That DNS name resolves only in pods of the host cluster,
      not on a workstation or in a member.
    zh: kubeconfig 里的 server 是 host 集群内部的 Service 域名，集群外和成员集群都解析不了。请通过 NodePort / LoadBalancer 暴露 karmada-apiserver，改用该地址，并确保证书包含它。
    fix:
      - text: See how the API server is exposed.
        command: '{{kubectl_host}} -n {{karmada_namespace}} get services'
        where: host
        risk: none
        zh: 查看 API server 的暴露方式。
        outcomes:
          - when:
              - apiserver (?:NodePort|LoadBalancer)
            means: karmada-apiserver is exposed already, so only the kubeconfig's `server` and the certificate remain.
            zh: karmada-apiserver 已经对外暴露，只剩 kubeconfig 的 `server` 和证书需要处理。
          - when:
              - apiserver ClusterIP
            means: karmada-apiserver has only a ClusterIP, which nothing outside the host cluster can reach.
            zh: karmada-apiserver 只有 ClusterIP，host 集群之外访问不到。
      - text: 'Expose it by NodePort or LoadBalancer (Helm: `apiServer.serviceType`) and write that address in the kubeconfig''s `server`, or in `agent.kubeconfig.server` for the agent.'
        where: host
        risk: change
        confirm: '`{{kubectl_host}} -n {{karmada_namespace}} get services` shows a node port or an external IP.'
        zh: 通过 NodePort 或 LoadBalancer 暴露它（Helm：`apiServer.serviceType`），并把该地址写入 kubeconfig 的 `server`；对于 agent 则写入 `agent.kubeconfig.server`。
        zh_confirm: '`{{kubectl_host}} -n {{karmada_namespace}} get services` 显示了节点端口或外部 IP。'
      - text: 'Add the address to the certificate (Helm: `certs.auto.hosts`), or keep the name and map it in /etc/hosts or `hostAliases`.'
        where: host
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` answers without an error.'
        zh: 把该地址加入证书（Helm：`certs.auto.hosts`）；或保留原域名，在 /etc/hosts 或 `hostAliases` 中做映射。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 正常返回，没有报错。'
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: [karmada-apiserver-service, karmada-install]
    references:
      - https://github.com/karmada-io/karmada/issues/6342
      - https://github.com/karmada-io/karmada/issues/4963
      - https://github.com/karmada-io/karmada/blob/master/cmd/agent/app/agent.go
      - https://github.com/karmada-io/karmada/issues/4013
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/cmd/agent/app/agent.go
          repo: karmada-io/karmada
          text: |-
            agent.go:115] karmada-agent version: version.Info{GitVersion:"v1.5.0"}
            dial tcp: lookup demo-apiserver.demo.svc on 10.96.0.10:53: no such host
      misses:
        - repo: karmada-io/karmada
          text: 'dial tcp: lookup etcd-client.karmada-system.svc.cluster.local on 10.96.0.10:53: no such host'

  - id: karmada-member-dials-uncertified-address
    title: The Karmada API server's certificate does not cover this address
    zh_title: Karmada API server 的证书没有覆盖这个地址
    category: certificate
    fallback: true
    match:
      - 'x509: certificate is valid for .*karmada-apiserver.*, not (?P<address>[\w.:-]+)'
      - all:
          - 'x509: (?:certificate is valid for .*, not|cannot validate certificate for) (?P<address>[\w.:-]+)'
          - any:
              - any:
                  - '\bagent\.go:\d+|karmada-agent version|logs .*karmada-agent|failed to register with karmada control plane'
                  - says: 'karmada[ -]agent.{0,40}(?:log|crash|fail|error|start|日志|报错|失败|启动)|(?:logs?|errors?) (?:of|from|in) (?:the )?.?karmada[ -]agent'
              - any:
                  - 'karmada-agent-start|register\.go:'
                  - any:
                      - karmada(?:ctl)? register
                      - says: karmada(?:ctl)? register
              - ':(?:32443|5443)\b'
              - 'Unable to connect to the server: .*x509: certificate is valid for 127\.0\.0\.1, not'
    needs:
      - fact: {product: karmada}
    unless:
      - cluster health check for cluster.*x509
      - '(?:etcd|webhook|:2379).*x509: certificate is valid'
    explains: [pod-crash-loop]
    cause: >-
      The client reaches karmada-apiserver at {{address|an address}}, which is not among the SANs of its certificate.
      Installers include only internal names and addresses unless they are told of a public IP, node or load balancer.
    zh: karmada-apiserver 证书的 SAN 不包含该地址。请改用证书里已有的地址，或通过 --cert-external-ip / certs.auto.hosts / certSANs 加入后重新签发。
    fix:
      - text: Use an address that the error lists, or set `tls-server-name` in the kubeconfig to a name that it lists.
        where: workstation
        risk: change
        zh: 使用错误信息中列出的地址，或把 kubeconfig 中的 `tls-server-name` 设为其中列出的名称。
      - text: >-
          To add the address, reissue the certificate from the same CA and restart karmada-apiserver. A new install
          takes it in `--cert-external-ip` or `--cert-external-dns` for `karmadactl init`, `certs.auto.hosts` for Helm,
          or `certSANs` under `karmadaAPIServer` for the operator.
        warning: karmada-apiserver restarts. Do not run `init` again on a live control plane, as that replaces its CA.
        where: host
        risk: outage
        confirm: '`{{kubectl_karmada}} get clusters` answers without an error.'
        zh: 要加入该地址，请用原 CA 重新签发证书并重启 karmada-apiserver。全新安装时可直接指定：`karmadactl init` 使用 `--cert-external-ip` 或 `--cert-external-dns`，Helm 使用 `certs.auto.hosts`，operator 使用 `karmadaAPIServer` 下的 `certSANs`。
        zh_warning: karmada-apiserver 会重启。不要在运行中的控制面上重新执行 `init`，那会更换它的 CA。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 正常返回，没有报错。'
    ask: ['logs:karmada-agent']
    references:
      - https://github.com/karmada-io/karmada/issues/6342
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
      - https://github.com/karmada-io/karmada/issues/5639
    examples:
      fires:
        - source: the kubectl binary
          repo: karmada-io/karmada
          title: karmadactl register fails
          text: 'Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 10.0.0.5, not 203.0.113.7'
      misses:
        - repo: karmada-io/karmada
          text: 'x509: certificate signed by unknown authority'

  - id: karmada-agent-credentials-rejected
    title: karmada-agent's certificate has expired or does not match the control plane
    zh_title: karmada-agent 的凭据已过期或与控制面不匹配
    category: certificate
    match:
      - '(?:"command failed"|^Error: |failed to register with karmada|\bagent\.go:\d+\]|failed to list \*v1alpha\d\.(?:Work|Cluster)\b|/apis/cluster\.karmada\.io/|failed to build controller manager|Failed to get API Group-Resources|error retrieving resource lock \S*karmada-agent).*(?:x509: certificate (?:signed by unknown|has expired)|Unauthorized|asked for the client to provide credentials|tls: (?:bad|expired) certificate)'
    needs:
      - any:
          - '\bagent\.go:\d+|resource lock \S*karmada-agent|karmada-agent version|logs .*karmada-agent|failed to register with karmada control plane'
          - says: 'karmada[ -]agent.{0,40}(?:log|crash|fail|error|start|日志|报错|失败|启动)|(?:logs?|errors?) (?:of|from|in) (?:the )?.?karmada[ -]agent'
    explains: [pod-crash-loop, karmada-member-status-not-posted, token-not-accepted, tls-unknown-authority, tls-outside-validity]
    cause: >-
      The CA or client certificate in the agent's Karmada kubeconfig is not accepted. The client certificate has expired (a
      year by default, and rotation is off unless enabled), the control plane was reinstalled with a new CA, or the host
      cluster's credentials were used instead of Karmada's.
    zh: karmada-agent 的客户端证书不被接受：证书已过期（register 签发的默认一年，且默认不轮换）、控制面重装后换了 CA，或误用了 host 集群的凭据。
    fix:
      - text: >-
          Read the client certificate's subject and end date. This is the Secret that `register` makes; with Helm, read
          `agent.kubeconfig.crt`.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system get secret karmada-kubeconfig -o jsonpath='{.data.karmada-kubeconfig}' | base64 -d | awk '/client-certificate-data/ {print $2}' | base64 -d | openssl x509 -noout -subject -enddate
        where: member
        risk: none
        zh: 查看客户端证书的 subject 和到期时间。这是 `register` 创建的 Secret；使用 Helm 时请查看 `agent.kubeconfig.crt`。
      - text: >-
          If it has expired, issue one with the same subject from Karmada's CA. Put the current CA, certificate and key
          in the agent's kubeconfig Secret (Helm: `agent.kubeconfig.caCrt`, `crt` and `key`).
        warning: Do not unregister the member to get a new certificate. That can delete what Karmada propagated to it.
        where: member
        risk: change
        confirm: The first command shows an end date in the future.
        zh: 如果已过期，用 Karmada 的 CA 按相同的 subject 重新签发。把当前的 CA、证书和私钥写入 agent 的 kubeconfig Secret（Helm：`agent.kubeconfig.caCrt`、`crt` 和 `key`）。
        zh_warning: 不要为了换证书而注销成员集群，那可能删除 Karmada 分发给它的资源。
        zh_confirm: 第一条命令显示的到期时间在将来。
      - text: Restart the agent.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system rollout restart deployment/karmada-agent
        where: member
        risk: change
        confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` shows karmada-agent Running, with no new restarts.'
        zh: 重启 agent。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` 显示 karmada-agent 处于 Running，且不再重启。'
      - text: >-
          To have it renewed in future, give karmada-agent `--controllers=*,certRotation`, as `register
          --enable-cert-rotation` does.
        where: member
        risk: change
        confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system describe deployment karmada-agent` shows the flag.'
        zh: 要让证书今后自动轮换，请给 karmada-agent 加上 `--controllers=*,certRotation`，`register --enable-cert-rotation` 做的就是这件事。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system describe deployment karmada-agent` 显示了该参数。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-describe, 'describe:karmada-agent']
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
      - https://github.com/karmada-io/karmada/blob/master/cmd/agent/app/agent.go
      - https://github.com/karmada-io/website/blob/main/docs/administrator/security/certificate-rotation/built-in-cert-rotation.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/cmd/agent/app/agent.go
          text: |-
            agent.go:115] karmada-agent version: version.Info{GitVersion:"v1.5.0"}
            run.go:74] "command failed" err="Unauthorized"
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/client-go/tools/leaderelection/leaderelection.go
          text: >-
            E0301 08:00:01.000000 1 leaderelection.go:332] error retrieving resource lock
            karmada-system/karmada-agent-edge1: Unauthorized
      misses:
        - 'agent.go:115] karmada-agent version: version.Info{GitVersion:"v1.5.0"}'

  - id: karmada-agent-stopped-reporting
    title: The Pull member's karmada-agent has stopped reporting
    zh_title: Pull 模式成员的 karmada-agent 已停止上报状态
    category: network
    fallback: true
    match:
      - Cluster status controller stopped posting cluster status
    needs:
      - any:
          - '\bPull Unknown\b'
          - 'sync ?Mode"?: "?Pull'
    unless:
      - '\bPush Unknown\b'
    explains: [karmada-pull-member-missing, karmada-member-not-ready]
    cause: >-
      In Pull mode only karmada-agent reports the member's status and renews its lease. It did so before and no longer
      does, so it is not running or cannot reach the Karmada API server.
    zh: Pull 模式下只有 karmada-agent 上报成员状态并续约。它之前上报过，现在停止了，说明它没有运行，或连不上 Karmada API server。
    fix:
      - text: In the member cluster, see whether the agent runs.
        command: kubectl --kubeconfig <member-kubeconfig> get deployments,pods -n karmada-system
        where: member
        risk: none
        zh: 在成员集群中查看 agent 是否在运行。
      - text: If it has a pod, read why it crashes or cannot connect.
        command: kubectl --kubeconfig <member-kubeconfig> logs deployment/karmada-agent -n karmada-system --tail=50
        where: member
        risk: none
        zh: 如果它有 Pod，请查看崩溃或连不上的原因。
      - text: If its Deployment has no replicas, start it again.
        command: kubectl --kubeconfig <member-kubeconfig> scale deployment/karmada-agent -n karmada-system --replicas=2
        where: member
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 如果它的 Deployment 没有副本，请重新启动它。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员的 READY 为 True。'
    ask: ['logs:karmada-agent', karmada-agent-state]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/cluster/cluster_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/cluster/cluster_controller.go
          repo: karmada-io/karmada
          text: |
            Sync Mode: Pull
            Message: Cluster status controller stopped posting cluster status.
      misses:
        - repo: karmada-io/karmada
          text: |
            Sync Mode: Push
            Message: Cluster status controller stopped posting cluster status.

  - id: karmada-agent-cluster-namespace-missing
    title: The namespace for member Secrets is missing on the Karmada API server
    zh_title: Karmada API server 上缺少存放成员集群 Secret 的命名空间
    category: config
    confidence: certain
    bug: {fixed: [v1.3.0]}
    match:
      - secret in control plane.*namespaces "(?P<missing>[^"]+)" not found
    explains: [pod-crash-loop]
    cause: >-
      The agent stores the member's credentials in {{missing}} on the Karmada control plane, and before v1.3 does not
      create that namespace. One of the same name in the member or the host cluster does not count.
    zh: Karmada 控制面（karmada-apiserver）上没有该命名空间，成员集群或 host 集群里的同名命名空间不算。请在 Karmada apiserver 上创建。
    fix:
      - text: Create it on the Karmada API server.
        command: '{{kubectl_karmada}} create namespace {{missing}}'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get namespace {{missing}}` finds it.'
        zh: 在 Karmada API server 上创建它。
        zh_confirm: '`{{kubectl_karmada}} get namespace {{missing}}` 能找到它。'
      - text: Restart the agent.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system rollout restart deployment/karmada-agent
        where: member
        risk: change
        confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` shows karmada-agent Running, with no new restarts.'
        zh: 重启 agent。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` 显示 karmada-agent 处于 Running，且不再重启。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: ['describe:karmada-agent']
    references:
      - https://github.com/karmada-io/karmada/issues/2271
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2271
          text: 'run.go:74] "command failed" err="failed to register with karmada control plane: failed to create impersonator secret in control plane. error: namespaces \"karmada-cluster\" not found"'
      misses:
        - namespace/karmada-cluster created

  - id: karmada-agent-forbidden
    title: karmada-agent lacks a permission
    zh_title: karmada-agent 缺少某项权限
    category: auth
    match:
      - 'forbidden: User "system:karmada:agent:[\w.-]+" cannot'
      - 'forbidden: User "system:serviceaccount:[\w-]+:karmada-agent[\w-]*" cannot'
      - all:
          - any:
              - '\bagent\.go:\d+|karmada-agent version|logs .*karmada-agent|failed to register with karmada control plane'
              - says: 'karmada[ -]agent.{0,40}(?:log|crash|fail|error|start|日志|报错|失败|启动)|(?:logs?|errors?) (?:of|from|in) (?:the )?.?karmada[ -]agent'
          - 'forbidden: User "system:node:[\w.-]+" cannot'
    unless:
      - pattern: karmada-register-rbac-generator-forbidden
    explains: [pod-crash-loop]
    cause: >-
      The agent's RBAC lacks the verb in the error. A `system:serviceaccount` user is refused by the member, any other by
      the Karmada API server, where rights are tied to the registered cluster name and namespace. Releases before v1.4.1
      also left out rights on Works, which stopped deletions and the reporting of EndpointSlices.
    zh: karmada-agent 缺少 RBAC 权限。请在报错的一侧补上对应资源和动作，并确认 --cluster-name、--cluster-namespace 与注册时一致。
    fix:
      - text: Check that the agent's `--cluster-name` and `--cluster-namespace` are those it was registered with, and that its image matches the control plane's version.
        where: member
        risk: none
        zh: 确认 agent 的 `--cluster-name` 和 `--cluster-namespace` 与注册时一致，且镜像与控制面版本匹配。
      - text: >-
          Find the agent's role on the side that refuses, and add the resource and verb to it. For a
          `system:serviceaccount` user, use the member's kubeconfig instead.
        command: '{{kubectl_karmada}} get clusterroles,roles -A | grep agent'
        where: karmada
        risk: change
        zh: 在拒绝请求的那一侧找到 agent 的角色，把相应的资源和动词加进去。如果用户是 `system:serviceaccount`，请改用成员集群的 kubeconfig。
    ask: ['logs:karmada-agent']
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
      - https://github.com/karmada-io/karmada/pull/1457
      - https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
      - https://github.com/karmada-io/karmada/pull/2517
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
          text: 'works.work.karmada.io is forbidden: User "system:karmada:agent:member3" cannot list resource "works" in API group "work.karmada.io" in the namespace "karmada-es-member4"'
      misses:
        - 'pods is forbidden: User "system:node:worker1" cannot list resource "pods"'

  - id: karmada-agent-kubeconfig-unusable
    title: karmada-agent cannot load its Karmada kubeconfig
    zh_title: karmada-agent 无法加载它的 Karmada kubeconfig
    category: kubeconfig
    match:
      - error building kubeconfig of karmada control plane
      - all:
          - any:
              - '\bagent\.go:\d+|karmada-agent version|logs .*karmada-agent|failed to register with karmada control plane'
              - says: 'karmada[ -]agent.{0,40}(?:log|crash|fail|error|start|日志|报错|失败|启动)|(?:logs?|errors?) (?:of|from|in) (?:the )?.?karmada[ -]agent'
          - '(?:"command failed"|^Error: |failed to register with karmada|/apis/cluster\.karmada\.io/|failed to build controller manager|Failed to get API Group-Resources|error retrieving resource lock \S*karmada-agent).*(?:failed to find any PEM data|unable to load root certificates|private key does not match public key)'
    explains: [pod-crash-loop]
    cause: >-
      The file named by `--karmada-kubeconfig` is missing, lacks the context in `--karmada-context`, or holds broken
      certificates. With Helm this happens when `agent.kubeconfig` keeps its placeholders or is given base64 instead of PEM.
    zh: karmada-agent 读不了 Karmada kubeconfig：文件或 context 不存在，或证书内容不对（Helm 需要 PEM 原文，不是 base64）。
    fix:
      - text: Compare the agent's flags with the Secret that it mounts.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system describe deployment karmada-agent
        where: member
        risk: none
        zh: 对比 agent 的参数与它挂载的 Secret。
      - text: Recreate the Secret from a working Karmada kubeconfig with embedded certificates. In Helm values, give `caCrt`, `crt` and `key` as decoded PEM text.
        where: member
        risk: change
        zh: 用一份内嵌证书且可用的 Karmada kubeconfig 重建该 Secret。在 Helm values 中，`caCrt`、`crt` 和 `key` 要填解码后的 PEM 文本。
    ask: ['logs:karmada-agent']
    references:
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
      - https://github.com/karmada-io/karmada/blob/master/cmd/agent/app/agent.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/cmd/agent/app/agent.go
          text: '"command failed" err="error building kubeconfig of karmada control plane: stat /etc/kubeconfig/karmada-kubeconfig: no such file or directory"'
      misses:
        - --karmada-kubeconfig=/etc/kubeconfig/karmada-kubeconfig

  - id: karmada-agent-rotation-csr-pending
    title: The agent's rotation CSRs are never approved
    zh_title: agent 轮换证书的 CSR 一直得不到批准
    category: bug
    bug: {introduced: v1.12.0, fixed: [v1.15.7, v1.16.4, v1.17.1, v1.18.0]}
    match:
      - Failed to rotate the certificate of karmada-agent
      - says: '(?:rotat\w+|轮[换转]).{0,80}csrs?.{0,50}(?:pending|never|not (?:auto.?)?approved)|csrs?.{0,40}rotat\w+.{0,50}(?:pending|never|not (?:auto.?)?approved)'
    needs:
      - fact: {product: karmada}
    cause: >-
      The agent renews its certificate through a CSR on the control plane. Its `signerName` did not match what the
      `agentcsrapproving` controller accepts, so the CSR stayed Pending. v1.15.7, v1.16.4 and v1.17.1 fix that.
    zh: agent 轮换证书的 CSR 因 signerName 不匹配而不会被自动批准，v1.15.7、v1.16.4、v1.17.1 已修复。请升级，或先手动 approve。
    fix:
      - text: Look for pending requests.
        command: '{{kubectl_karmada}} get csr'
        where: karmada
        risk: none
        zh: 查看是否有 Pending 的请求。
      - text: >-
          Upgrade karmada-agent to {{fixed_release}} or later. Until then, approve its request before the old
          certificate expires.
        command: '{{kubectl_karmada}} certificate approve <csr>'
        warning: Check first that the requestor is your agent.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get csr` shows the request as Approved,Issued.'
        zh: 把 karmada-agent 升级到 {{fixed_release}} 及以上。在此之前，请在旧证书过期前手动批准它的请求。
        zh_warning: 请先确认请求者确实是你的 agent。
        zh_confirm: '`{{kubectl_karmada}} get csr` 显示该请求为 Approved,Issued。'
    ask: [karmada-version, 'logs:karmada-agent']
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.18.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/certificate/cert_rotation_controller.go
      - https://github.com/karmada-io/karmada/pull/7275
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/certificate/cert_rotation_controller.go
          repo: karmada-io/karmada
          text: '"Failed to rotate the certificate of karmada-agent for the given member cluster" err="context deadline exceeded" cluster="member3"'
      misses:
        - repo: karmada-io/karmada
          text: 'Rotating the certificate of karmada-agent for the member cluster: member68'

  - id: karmada-agent-panics-without-secrets
    title: karmada-agent panics when it reports no Secrets
    zh_title: karmada-agent 不上报 Secret 时会 panic
    category: bug
    bug: {fixed: [v1.11.8, v1.12.5, v1.13.1, v1.14.0]}
    match:
      - all:
          - nil pointer dereference
          - any:
              - report-secrets
              - says: report-secrets
    explains: [pod-crash-loop]
    cause: >-
      With `--report-secrets` leaving out a credential, the agent dereferences the missing Secret while it registers.
      v1.11.8, v1.12.5 and v1.13.1 fix it.
    zh: --report-secrets 不上报凭据时 agent 注册会 panic，v1.11.8、v1.12.5、v1.13.1 已修复。
    fix:
      - text: >-
          Upgrade karmada-agent to {{fixed_release}} or later, or go back to the default,
          `--report-secrets=KubeCredentials,KubeImpersonator`.
        where: member
        risk: change
        zh: 把 karmada-agent 升级到 {{fixed_release}} 及以上，或恢复默认值 `--report-secrets=KubeCredentials,KubeImpersonator`。
    ask: ['logs:karmada-agent']
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.12.md
      - https://github.com/karmada-io/karmada/pull/6224
    examples:
      fires:
        - source: the Go runtime, in the kubectl binary
          text: |-
            With --report-secrets=None the agent stops:
            panic: runtime error: invalid memory address or nil pointer dereference
      misses:
        - '- --report-secrets=None'
