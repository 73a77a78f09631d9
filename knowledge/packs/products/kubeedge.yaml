products:
  - id: kubeedge
    title: KubeEdge
    names: 'kubeedge|\bkeadm\b|cloudcore|edgecore'
    repos: '/kubeedge$'
    version_command: edgecore --version
    versions: ['-kubeedge-{{version}}', 'kubeedge/cloudcore:{{version}}', 'kubeedge-version[= ]{{version}}']
    namespace: kubeedge
    installs:
      - {id: keadm, names: 'keadm init'}
      - {id: binary, names: 'cloudcore\.service|cloudcore\[\d+\]:|keadm deprecated init', systemd: true}
    ask: [product-version, 'logs:edgecore', 'logs:cloudcore']

components:
  - id: cloudcore
    runs: kubeedge
    names: 'cloud ?core|cloudhub'
    pods: '^cloudcore-'
    prints: '\b(?:upstream|downstream|node_session|tunnelserver)\.go:\d+\]'
    start_order: 10
  - id: edgecore
    runs: kubeedge
    names: 'edge ?core|edgehub|\bedged\b'
    prints: '\b(?:certmanager|edged|edgehub)\.go:\d+\]'
    unit: edgecore

requests:
  - id: kubeedge-edge-addresses
    text: Show the addresses that the edge node connects to.
    why: They must be among those that CloudCore advertises.
    command: sudo grep -E '(httpServer|server):' /etc/kubeedge/config/edgecore.yaml
    where: failing-node
    when: [fact: {product: ^kubeedge$}]
    have: ['httpServer: ']
    about: 'edgecore\.yaml'
    zh: 请贴出边缘节点所连接的地址。
    zh_why: 这些地址必须在 CloudCore 的 advertiseAddress 中。
    outcomes:
      - when: ['httpServer: https://(?:127\.0\.0\.1|localhost)']
        means: EdgeCore looks for CloudCore on its own machine.
        zh: EdgeCore 连接的是本机，而不是 CloudCore 所在的地址。
        cause: kubeedge-cloudcore-unreachable

  - id: kubeedge-stream-settings
    text: Show the edge node's stream settings.
    why: '`kubectl logs` and `exec` reach an edge node only through this tunnel.'
    command: sudo grep -A4 'edgeStream:' /etc/kubeedge/config/edgecore.yaml
    where: failing-node
    when: [fact: {product: ^kubeedge$}]
    have: ['^edgeStream:']
    about: 'edge ?stream'
    zh: 请贴出边缘节点的 edgeStream 配置。
    zh_why: '`kubectl logs` 和 `exec` 只能通过这条隧道访问边缘节点。'
    outcomes:
      - when: [passage: 'edgeStream: enable: false']
        means: The tunnel is switched off on this node.
        zh: 该节点没有开启隧道。
        cause: kubeedge-stream-disabled
      - when: [passage: 'edgeStream: enable: true']
        means: The tunnel is switched on, so CloudCore's log should show whether the node has connected to it.
        zh: 隧道已开启，CloudCore 的日志会显示该节点是否已连上。
        rules_out: [kubeedge-stream-disabled]
        ask: ['logs:cloudcore']

patterns:
  - id: kubeedge-node-not-connected
    kind: symptom
    title: An edge node does not join or stay ready
    zh_title: 边缘节点无法加入或无法保持就绪
    category: network
    fallback: true
    match:
      - says: '\bjoin|not ?ready|offline|disconnect|加入|纳管|离线'
    needs: [fact: {product: ^kubeedge$}]
    explains: [topic-pods, node-not-ready]
    cause: EdgeCore fetches a certificate from CloudCore and then keeps a connection to it. Its log shows which of the two fails.
    zh: EdgeCore 先从 CloudCore 获取证书，再与它保持连接。日志会显示是哪一步失败。
    ask: ['logs:edgecore', product-version, 'logs:cloudcore', kubeedge-edge-addresses]
    references:
      - https://kubeedge.io/docs/faq/setup
    examples:
      fires:
        - {repo: kubeedge/kubeedge, text: The edge machine is shown as offline., source: written for this pattern}
      misses:
        - The edge machine is shown as offline.

  - id: kubeedge-cloudcore-unreachable
    title: The edge node cannot reach CloudCore
    zh_title: 边缘节点无法连接 CloudCore
    category: network
    match:
      - 'failed to get CA certificate, err: Get "?https://(?P<cloudcore>[^/"]+)/ca\.crt"?: .*(?:no route to host|i/o timeout|connection refused|network is unreachable)'
    cause: EdgeCore gets no answer from {{cloudcore|CloudCore's address}}. CloudCore is not running there, or ports 10000 and 10002 are closed to the edge node.
    zh: EdgeCore 无法从 {{cloudcore|CloudCore 的地址}} 得到响应。CloudCore 没有运行在该地址上，或者 10000 和 10002 端口没有对边缘节点开放。
    fix:
      - text: Check that CloudCore runs, and on which node.
        zh: 确认 CloudCore 正在运行，以及它在哪个节点上。
        command: kubectl get pods,services -n kubeedge -o wide
        where: cluster
        risk: none
      - text: Open ports 10000 and 10002 to the edge node, and use that address under `modules.edgeHub` in `/etc/kubeedge/config/edgecore.yaml`. Then restart EdgeCore.
        zh: 对边缘节点开放 10000 和 10002 端口，并在 `/etc/kubeedge/config/edgecore.yaml` 的 `modules.edgeHub` 中使用该地址，然后重启 EdgeCore。
        where: failing-node
        risk: change
    ask: ['logs:cloudcore']
    references:
      - https://kubeedge.io/docs/faq/setup
    examples:
      fires:
        - text: 'Error: failed to get CA certificate, err: Get "https://192.0.2.8:10002/ca.crt": dial tcp 192.0.2.8:10002: connect: no route to host'
          source: https://github.com/kubeedge/kubeedge/blob/master/edge/pkg/edgehub/certificate/certmanager.go
      misses:
        - 'failed to get CA certificate locally:open /etc/kubeedge/ca/rootCA.crt: no such file or directory'

  - id: kubeedge-token-refused
    title: The edge node's token is wrong or has expired
    zh_title: 边缘节点的 token 错误或已过期
    category: auth
    confidence: certain
    match:
      - 'failed to get edge certificate from the cloudcore.*(?:Invalid authorization token|token validation failure)'
      - 'token credentials are in the wrong format|failed to validate CA certificate\. tokenCAhash'
    cause: The token was cut short, has expired, or belongs to an earlier install. CloudCore issues a new one every 12 hours by default.
    zh: token 不完整、已过期，或属于之前的安装。CloudCore 默认每 12 小时签发一个新的 token。
    fix:
      - text: Get the current token on the cloud side. Do not paste it here.
        zh: 在云端获取当前的 token，不要把它贴到这里。
        command: keadm gettoken
        where: control-plane-node
        risk: none
      - text: Put it in `modules.edgeHub.token` of `/etc/kubeedge/config/edgecore.yaml`, and restart EdgeCore.
        zh: 将它填入 `/etc/kubeedge/config/edgecore.yaml` 的 `modules.edgeHub.token`，然后重启 EdgeCore。
        command: sudo systemctl restart edgecore
        where: failing-node
        risk: change
    references:
      - https://kubeedge.io/docs/faq/setup#token-related-issues
    examples:
      fires:
        - text: 'F1121 14:22:42.419103 1 certmanager.go:94] Error: failed to get edge certificate from the cloudcore, error: Invalid authorization token'
          source: https://kubeedge.io/docs/faq/setup#invalid-token
      misses:
        - 'Error: Invalid authorization token'

  - id: kubeedge-address-not-advertised
    title: CloudCore's certificate does not cover the address that the edge node uses
    zh_title: CloudCore 的证书不包含边缘节点使用的地址
    category: certificate
    confidence: certain
    match:
      - '/edge\.crt"?: .*x509: (?:certificate is valid for .*, not|cannot validate certificate for) (?P<address>[\w.:-]+)'
    cause: CloudCore made its certificate at its first start, for the addresses in `advertiseAddress`, and {{address}} was not among them.
    zh: CloudCore 在首次启动时按 `advertiseAddress` 生成证书，其中没有 {{address}}。
    fix:
      - text: See which addresses CloudCore advertises.
        zh: 查看 CloudCore 公布了哪些地址。
        command: kubectl get configmap cloudcore -n kubeedge -o yaml
        where: cluster
        risk: none
      - text: If the edge node can reach one of them, use it for `httpServer` and `websocket.server` under `modules.edgeHub` in `edgecore.yaml`, and restart EdgeCore.
        zh: 如果边缘节点能访问其中某个地址，请把它用于 `edgecore.yaml` 中 `modules.edgeHub` 的 `httpServer` 和 `websocket.server`，然后重启 EdgeCore。
        where: failing-node
        risk: change
      - text: Otherwise install CloudCore again, with every address in `keadm init --advertise-address`. Editing the setting does not renew the certificate.
        zh: 否则请重新安装 CloudCore，并在 `keadm init --advertise-address` 中列出所有地址。只修改配置不会更新证书。
        warning: A new install has a new CA, so every edge node must join again.
        zh_warning: 重新安装会生成新的 CA，所有边缘节点都需要重新加入。
        where: control-plane-node
        risk: loss
    references:
      - https://kubeedge.io/docs/faq/setup#edgecore-failed-to-pass-the-certificate-verification
    examples:
      fires:
        - text: 'Error: failed to get edge certificate from the cloudcore, error: Get "https://192.0.2.8:10002/edge.crt": x509: certificate is valid for 192.0.2.7, not 192.0.2.8'
          source: https://kubeedge.io/docs/faq/setup#edgecore-failed-to-pass-the-certificate-verification
      misses:
        - 'Get "https://192.0.2.8:6443/version": x509: certificate is valid for 192.0.2.7, not 192.0.2.8'

  - id: kubeedge-join-leftovers
    title: An earlier join has left files on the edge node
    zh_title: 边缘节点上有之前加入时留下的文件
    category: host
    confidence: certain
    match:
      - 'the management directory \S+ is not clean|EdgeCore is already running on this node'
    cause: '`keadm join` needs a node with no EdgeCore running and nothing in `/etc/kubeedge`. A join that failed half-way leaves files there.'
    zh: '`keadm join` 要求节点上没有运行 EdgeCore，且 `/etc/kubeedge` 为空。中途失败的 join 会在其中留下文件。'
    fix:
      - text: Check that this machine is neither a working edge node nor CloudCore's host, which uses the same folder.
        zh: 确认这台机器不是正常工作的边缘节点，也不是 CloudCore 所在的主机（它使用同一个目录）。
        command: systemctl status edgecore --no-pager; ls /etc/kubeedge/config
        where: failing-node
        risk: none
      - text: Reset the node, move `/etc/kubeedge` away if it remains, and join again. Older releases of `keadm` take no `edge` here.
        zh: 重置节点；如果 `/etc/kubeedge` 仍然存在，请把它移走，然后重新加入。旧版本的 `keadm` 不需要 `edge` 参数。
        command: sudo keadm reset edge
        warning: This stops EdgeCore, and removes the node's containers and its KubeEdge data.
        zh_warning: 这会停止 EdgeCore，并删除该节点上的容器和 KubeEdge 数据。
        where: failing-node
        risk: loss
    references:
      - https://github.com/kubeedge/kubeedge/blob/master/keadm/cmd/keadm/app/cmd/edge/join.go
    examples:
      fires:
        - text: 'Error: the management directory /etc/kubeedge/ is not clean, please remove it first'
          source: https://github.com/kubeedge/kubeedge/blob/master/keadm/cmd/keadm/app/cmd/edge/join.go
      misses:
        - 'I0101 10:00:00.000000 1 join.go:82] 2. Check if the management directory is clean'

  - id: kubeedge-stream-disabled
    title: '`kubectl logs` and `exec` have no tunnel to the edge node'
    zh_title: '`kubectl logs` 和 `exec` 没有通往边缘节点的隧道'
    category: network
    match:
      - 'dial tcp \S+:1035[0-9]: (?:connect: (?:connection refused|no route to host)|i/o timeout)'
    cause: The API server reaches an edge node's containers only through CloudCore's tunnel. That needs `edgeStream` on the node, which is off by default, and a redirect on the API server's machine.
    zh: API Server 只能通过 CloudCore 的隧道访问边缘节点上的容器。这需要在节点上开启 `edgeStream`（默认关闭），并在 API Server 所在机器上设置转发。
    fix:
      - text: In `/etc/kubeedge/config/edgecore.yaml`, set `edgeStream.enable` to `true` and its `server` to CloudCore's address with port 10004. Then restart EdgeCore.
        zh: 在 `/etc/kubeedge/config/edgecore.yaml` 中将 `edgeStream.enable` 设为 `true`，`server` 设为 CloudCore 的地址加 10004 端口，然后重启 EdgeCore。
        command: sudo systemctl restart edgecore
        where: failing-node
        risk: change
      - text: Check that a rule sends this port to CloudCore's port 10003. KubeEdge's iptables manager adds it, and without that you add it as the guide shows.
        zh: 确认有规则把该端口转发到 CloudCore 的 10003 端口。该规则由 KubeEdge 的 iptables manager 添加；没有它时请按文档手动添加。
        command: sudo iptables -t nat -S | grep 10003
        where: control-plane-node
        risk: none
    needs: [any: [fact: {product: ^kubeedge$}, ':1035[0-9]/(?:containerLogs|exec)/']]
    ask: [kubeedge-stream-settings]
    references:
      - https://kubeedge.io/docs/advanced/debug
    examples:
      fires:
        - text: 'Error from server: Get "https://192.0.2.9:10351/containerLogs/default/web/web": dial tcp 192.0.2.9:10351: connect: connection refused'
          source: kubectl's message, with the tunnel port of https://kubeedge.io/docs/advanced/debug
      misses:
        - 'Error from server: Get "https://192.0.2.9:10250/containerLogs/default/web/web": dial tcp 192.0.2.9:10250: connect: connection refused'

trees:
  - id: kubeedge-node
    title: An edge node does not join or stay ready
    symptoms: [kubeedge-node-not-connected]
    nodes:
      - id: edge-log
        ask: 'logs:edgecore'
        branches:
          - next: addresses
      - id: addresses
        ask: kubeedge-edge-addresses
        branches:
          - {when: ['httpServer: https://(?:127\.0\.0\.1|localhost)'], cause: kubeedge-cloudcore-unreachable}
          - next: cloud-log
      - id: cloud-log
        ask: 'logs:cloudcore'
        branches:
          - hand_over: true
