patterns:
  - id: etcd-not-serving
    kind: symptom
    title: etcd does not answer
    zh_title: etcd 没有响应
    category: etcd
    match:
      - 'rejected connection.*"EOF"'
      - 'etcd cluster is unavailable or misconfigured|is unhealthy: failed to (?:commit proposal|connect)|\[-\]etcd(?:-readiness)? failed|^etcd-\d Unhealthy'
      - {all: ['context deadline exceeded|timed out when dialing', 'etcdctl|clientv3|etcd-endpoints://']}
      - {signal: call, where: {target: etcd, error: 'refused|timeout|reset|eof'}}
      - says: '\betcd\b.{0,30}(?:unhealthy|unavailable|not respond|不健康|不可用)'
    unless:
      - {fact: {product: karmada}}
    cause: >-
      The client gets no answer from etcd. That does not show whether etcd is down, has no quorum, or refuses the
      client's TLS settings. Its log does.
    zh: 客户端没有得到 etcd 的响应。是未运行、没有 quorum 还是 TLS 不匹配，要看 etcd 的日志。
    ask: ['logs:etcd', etcd-configuration, etcd-member-status]
    references:
      - https://etcd.io/docs/v3.5/faq/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/360
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/360
          text: 'Error:  client: etcd cluster is unavailable or misconfigured; error #0: client: endpoint http://127.0.0.1:2379 exceeded header timeout'
      misses:
        - '127.0.0.1:2379 is healthy: successfully committed proposal: took = 2ms'

  - id: etcd-listens-on-localhost-only
    title: etcd listens on localhost only
    zh_title: etcd 只监听 localhost
    category: config
    match:
      - says: '(?:can.?t|can ?not|unable to|fail\w*|refused).{0,50}(?:from (?:another|other|a remote|remote|outside|a different)|remotely|outside (?:of )?(?:the )?(?:docker|container))|only.{0,25}(?:localhost|127\.0\.0\.1).{0,20}(?:works|access)|(?:works|listens?) only (?:on|with|from) (?:localhost|127\.0\.0\.1)|(?:远程|外部|其他机器).{0,6}(?:无法|不能)(?:访问|连接)'
      - {all: ['docker run .*-p ?\S*(?:2379|4001)', 'listening for client requests on (?:http://)?(?:localhost|127\.0\.0\.1):|"listen-client-urls":\["http://localhost']}
    needs:
      - {any: [{says: 'etcd'}, {fact: {project: '^etcd'}}]}
      - {any: [':2379|port 2379|:4001', {fact: {project: '^etcd'}}]}
    unless:
      - 'listen.client.urls[=: "]+\S*//(?:0\.0\.0\.0|10\.|192\.|172\.)|x509|tls: '
      - {fact: {product: karmada}}
    explains: [etcd-not-serving]
    cause: By default etcd binds its client port to localhost, so other machines, and the host of a container, get "connection refused".
    zh: etcd 默认只监听 localhost。请设置 `--listen-client-urls` 和 `--advertise-client-urls`。
    fix:
      - text: See what it listens on.
        zh: 查看它监听的地址。
        command: sudo ss -ltnp | grep 2379
        where: control-plane-node
        risk: none
      - text: Set `--listen-client-urls=http://0.0.0.0:2379`, and `--advertise-client-urls` to an address that clients can reach.
        zh: 设置 `--listen-client-urls=http://0.0.0.0:2379`，并把 `--advertise-client-urls` 设为客户端能访问的地址。
        where: control-plane-node
        risk: outage
        warning: Anyone who reaches the port can read and write, unless you turn on TLS client authentication.
        zh_warning: 除非开启 TLS 客户端认证，否则任何能访问该端口的人都可以读写。
        confirm: '`sudo ss -ltnp | grep 2379` shows more than 127.0.0.1.'
        zh_confirm: '`sudo ss -ltnp | grep 2379` 显示的不再只有 127.0.0.1。'
    ask: [what-happened, etcd-configuration]
    references:
      - https://etcd.io/docs/v3.5/op-guide/configuration/
      - https://github.com/etcd-io/etcd/issues/8230
      - https://github.com/etcd-io/etcd/issues/12146
      - https://github.com/etcd-io/etcd/issues/4377
      - https://github.com/etcd-io/etcd/issues/2506
    examples:
      fires:
        - source: written for this pattern
          text: 'etcd answers on port 2379 locally, but I cannot connect from another machine.'
      misses:
        - 'I cannot reach my shop from another machine.'

  - id: etcdctl-api-version-mixed
    title: etcdctl is using the other API version
    category: version
    match:
      - 'No help topic for ''(?:put|snapshot|endpoint|del|defrag|alarm|compact\w*|lease|version|txn)''|unknown command "(?:ls|set|mk|mkdir|rm|rmdir|cluster-health|backup|update)" for "etcdctl"'
      - {all: ['flag provided but not defined: -(?:cacert|cert|key|write-out|prefix)\b|unknown flag: --(?:ca-file|cert-file|key-file|peers|no-sync|recursive)\b', 'etcdctl']}
      - {all: [{says: '(?:can.?t|can ?not|not|n.t) (?:see|find|get|read|visible|show).{0,60}\b(?:v[23]|API.[23])\b'}, 'ETCDCTL_API|/v2/keys', '\bv2\b|API.{1,10}\b2\b']}
      - '100: Key not found \(/registry'
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, {says: 'etcdctl ls\b.{0,40}(?:(?:not|n.t) show|nothing|empty)|(?:\bno|(?:not|n.t) (?:find|see)(?: the)?|找不到|没有) ?/registry'}]}
      - {all: ['member add \S+ +https?://', 'member name not provided|too many arguments']}
    explains: [etcd-not-serving]
    cause: >-
      etcdctl has two command sets with different flags, chosen by `ETCDCTL_API`. The default is v2 up to etcd 3.3 and
      v3 from 3.4, and the two APIs have separate key spaces. Kubernetes stores its data in v3.
    zh: etcdctl 的 v2 和 v3 命令、参数和数据互不相通。请设置 `ETCDCTL_API=3` 并使用 v3 的命令。
    fix:
      - text: >-
          Set `ETCDCTL_API=3`, after any `sudo`, and use the v3 names: `put`, `get --prefix`, `endpoint health`,
          `--cacert`, `--cert`, `--key`.
        command: ETCDCTL_API=3 etcdctl get / --prefix --keys-only
      - text: >-
          For `ls`, `set`, `cluster-health` and keys written through v2, set `ETCDCTL_API=2`. From 3.4 the server then
          needs `--enable-v2`.
      - text: 'In v3, give the URL as a flag: `etcdctl member add NAME --peer-urls=URL`.'
        when: ['member add']
    ask: [what-happened, etcd-configuration]
    references:
      - https://etcd.io/docs/v3.5/upgrades/upgrade_3_4/
      - https://github.com/etcd-io/etcd/issues/11130
      - https://github.com/kubernetes/kubernetes/issues/43893
      - https://github.com/easzlab/kubeasz/issues/154
      - https://github.com/kelseyhightower/confd/issues/618
      - https://github.com/etcd-io/etcd/issues/10120
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error: unknown command "ls" for "etcdctl"'
        - '"etcdctl ls /" does not show the registry.'
        - source: https://github.com/etcd-io/etcd/issues/10120
          text: |
            $ ./bin/etcdctl --endpoints http://localhost:5001 member add node2 http://localhost:6002
            Error: member name not provided.
      misses:
        - 'Error: unknown command "ls" for "kubectl"'

  - id: etcd-http-api-not-served
    title: The client uses an etcd HTTP API that this version does not serve
    category: version
    match:
      - 'response is invalid json\. The endpoint is probably not valid etcd cluster endpoint'
      - {all: ['/v2/(?:keys|members|machines|stats)|/v3(?:alpha|beta)/(?:kv|auth|watch|lease)', '404 page not found|\b404\b.{0,3}Not Found|status code:? 404']}
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, {says: '(?:curl|http|rest)\b.{0,50}\b404\b|\b404\b.{0,30}\bcurl'}, {any: [{fact: {project: '^etcd'}}, ':2379']}]}
    explains: [etcd-not-serving]
    cause: >-
      From etcd 3.4 the v2 API is off by default, and 3.6 removed it. The JSON gateway also moved from `/v3alpha` and
      `/v3beta` to `/v3`. Older clients, such as flannel before 0.18, get a 404.
    zh: etcd 3.4 起默认关闭 v2 API（3.6 已移除）。请改用 v3 客户端，或在 3.4/3.5 上加 `--enable-v2=true`。
    fix:
      - text: Move to a client that speaks v3, or to the `/v3/` paths.
      - text: Until then, start etcd 3.4 or 3.5 with `--enable-v2=true`, and write that client's keys with `ETCDCTL_API=2`.
      - text: >-
          If `/v3/` also gives 404 and etcd 3.4 is started with `--config-file`, add `enable-grpc-gateway: true` to that
          file.
    ask: [what-happened, etcd-configuration]
    references:
      - https://etcd.io/docs/v3.5/upgrades/upgrade_3_4/
      - https://etcd.io/docs/v3.5/dev-guide/api_grpc_gateway/
      - https://github.com/etcd-io/etcd/issues/12377
      - https://github.com/etcd-io/etcd/issues/10751
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error:  client: response is invalid json. The endpoint is probably not valid etcd cluster endpoint'
      misses:
        - '404 page not found'

  - id: etcd-revision-compacted
    title: The requested etcd revision has been compacted
    category: etcd
    fallback: true
    match:
      - 'mvcc: required revision has been compacted|The event in requested index is outdated and cleared'
    unless:
      - 'watch chan error|==> etcd'
    cause: >-
      The client read or resumed a watch at a revision older than the last compaction, and that history is gone. This is
      expected after a long disconnect. It also appears on compacting to the same revision twice.
    zh: 请求的 revision 已被压缩。客户端应重新读取当前数据，并从新的 revision 继续 watch。
    fix:
      - text: On this error, read the current state again and watch from the returned revision plus one.
      - text: If clients need more history, raise `--auto-compaction-retention`.
    references:
      - https://etcd.io/docs/v3.5/op-guide/maintenance/
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error: etcdserver: mvcc: required revision has been compacted'
      misses:
        - 'compacted revision 50'

  - id: etcd-request-too-large
    title: A request is larger than etcd accepts
    category: etcd
    match:
      - 'etcdserver: (?:request is too large|too many operations in txn request)|trying to send message larger than max \(\d+ vs\. 2097152\)'
      - 'received message larger than max \(\d+ vs\. 2097152\)'
    cause: >-
      etcd limits a request to 1.5 MiB (`--max-request-bytes`) and a transaction to 128 operations (`--max-txn-ops`),
      and its Go client sends at most 2 MiB. A Kubernetes object has to fit in one request.
    zh: 请求超过了 etcd 的大小限制（默认 1.5 MiB，事务 128 个操作）。请缩小或拆分数据，或调大限制。
    fix:
      - text: 'Make the object or transaction smaller: split it, or keep bulky data in a volume or object store.'
      - text: On your own etcd you can raise those flags on every member, and the client's `MaxCallSendMsgSize`, at a cost in latency.
    references:
      - https://etcd.io/docs/v3.5/dev-guide/limit/
      - https://github.com/etcd-io/etcd/issues/10749
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error: etcdserver: request is too large'
      misses:
        - 'etcdserver: request timed out'

  - id: etcd-lease-expired
    title: The etcd lease has expired
    category: etcd
    fallback: true
    match:
      - 'etcdserver: requested lease not found'
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, {says: 'keep.?alive|\blease'}, {says: 'keys?.{0,40}(?:\blost\b|disappear|deleted (?:for no|unexpected))|key loss'}]}
    cause: >-
      The lease ran out, or was revoked, before it was used or renewed. No keep-alive arrived within its TTL, for
      example during a pause, a disconnect or a slow spell of etcd, and its keys are gone with it.
    zh: 租约已过期或被撤销。请重新申请租约并写入 key，同时保持 keep-alive 或加大 TTL。
    fix:
      - text: >-
          Grant a new lease and put the keys again when the keep-alive channel closes. Keep draining that channel, and
          choose a TTL longer than the stalls you expect.
      - text: The TTL runs from the grant, not from the first put. `etcdctl lease timetolive ID` shows what is left.
    ask: [what-happened, etcd-configuration]
    references:
      - https://etcd.io/docs/v3.5/learning/api/
      - https://github.com/etcd-io/etcd/issues/9726
      - https://github.com/etcd-io/etcd/issues/14189
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error: etcdserver: requested lease not found'
        - source: https://github.com/etcd-io/etcd/issues/14189
          title: 'How to handle the key loss caused by a lease renewal failure'
          repo: 'etcd-io/etcd'
          text: 'In some abnormal scenarios, the lease renewal may fail and the key is lost.'
      misses:
        - 'lease 694d77aa9e38260f granted with TTL(60s)'

  - id: etcd-gateway-wants-base64
    title: etcd's JSON gateway needs keys and values in base64
    category: config
    confidence: certain
    match:
      - {all: ['/v3(?:alpha|beta)?/(?:kv|watch)', 'illegal base64 data']}
    cause: In the HTTP API, `key`, `range_end` and `value` are bytes, so JSON carries them in base64.
    zh: etcd HTTP 接口中的 key 和 value 必须用 base64 编码。
    fix:
      - text: Encode each without a trailing newline, and decode the answers.
        command: 'printf foo | base64'
    references:
      - https://github.com/etcd-io/etcd/blob/v3.3.10/Documentation/dev-guide/api_grpc_gateway.md
    examples:
      fires:
        - A POST to /v3/kv/put fails with illegal base64 data.
      misses:
        - 'curl -L http://localhost:2379/v3/kv/put -X POST'

  - id: etcd-client-pings-too-often
    title: The client pings etcd more often than it allows
    category: config
    fallback: true
    match:
      - 'too_many_pings'
    needs:
      - {any: ['etcd|clientv3|:2379', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}
    cause: >-
      etcd closes a connection whose keepalive pings come faster than `--grpc-keepalive-min-time` (5 seconds by
      default), or while no call is open.
    zh: 客户端 keepalive 过于频繁或在空闲连接上发送，etcd 因此断开连接。请调大间隔并关闭 PermitWithoutStream。
    fix:
      - text: Raise the client's keepalive time (`DialKeepAliveTime`), and turn `PermitWithoutStream` off.
    ask: [what-happened, etcd-configuration]
    references:
      - https://github.com/etcd-io/etcd/blob/v3.5.9/server/embed/config.go
      - https://github.com/etcd-io/jetcd/issues/1041
    examples:
      fires:
        - source: https://github.com/etcd-io/jetcd/issues/1041
          repo: 'etcd-io/jetcd'
          text: 'WARNING [io.grp.net.NettyClientHandler] (grpc-nio-worker-ELG-2-4) Received GOAWAY with ENHANCE_YOUR_CALM. Debug data: too_many_pings'
      misses:
        - 'etcd --grpc-keepalive-min-time=5s'

  - id: etcd-response-too-large
    title: The answer is larger than the etcd client accepts
    category: config
    fallback: true
    match:
      - 'received message larger than max \(\d+ vs\. 4194304\)'
      - 'message exceeds maximum size 4194304|trying to send message larger than max \(\d+ vs\. 2147483647\)'
    needs:
      - {any: ['clientv3|etcdctl', {says: 'etcd'}, {fact: {project: 'etcd'}}]}
    cause: >-
      Most gRPC clients accept 4 MiB by default (etcd's Go client 2 GiB), and this range or watch returns more. The
      server's `--max-request-bytes` does not change that.
    zh: 响应超过了 gRPC 客户端默认的 4 MiB 上限。请分页读取，或调大客户端的接收上限。
    fix:
      - text: >-
          Read in pages with a limit, or raise the client's receive limit: `maxInboundMessageSize` in jetcd,
          `grpc.max_receive_message_length` in Python, `MaxCallRecvMsgSize` in Go.
    ask: [what-happened, etcd-configuration]
    references:
      - https://github.com/etcd-io/etcd/blob/v3.5.9/client/v3/config.go
      - https://github.com/etcd-io/jetcd/issues/745
      - https://github.com/kragniz/python-etcd3/issues/1716
      - https://github.com/etcd-io/etcd/issues/14037
      - https://github.com/evildecay/etcdkeeper/issues/26
    examples:
      fires:
        - source: https://github.com/evildecay/etcdkeeper/issues/26
          title: 'etcdkeeper doesn''t work for etcd version 3.3.13'
          text: 'rpc error: code = ResourceExhausted desc = grpc: received message larger than max (8615395 vs. 4194304)'
      misses:
        - 'etcdserver: request is too large'

  - id: etcd-revision-in-future
    title: The client asks for a revision that etcd has not reached
    category: etcd
    fallback: true
    match:
      - 'mvcc: required revision is a future revision'
    cause: >-
      The revision is higher than the current one. etcd was restored from a snapshot or started empty while the client
      kept its old revision, or the number given to a read or compaction is wrong.
    zh: 请求的 revision 比 etcd 当前的还大，通常是恢复快照后客户端仍持有旧的 revision。请重启客户端。
    fix:
      - text: Read the current revision.
        command: 'etcdctl endpoint status -w json'
      - text: After a restore, restart the clients, including every kube-apiserver.
    references:
      - https://github.com/etcd-io/etcd/blob/v3.3.10/etcdserver/api/v3rpc/rpctypes/error.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.3.10/etcdserver/api/v3rpc/rpctypes/error.go
          text: 'Error: etcdserver: mvcc: required revision is a future revision'
      misses:
        - 'etcdctl get foo --rev=4'
