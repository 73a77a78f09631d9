patterns:
  - id: etcdctl-default-endpoint-not-listened-on
    title: etcdctl dials localhost, where etcd does not listen
    zh_title: etcdctl 连接的是 localhost，而 etcd 没有监听它
    category: config
    match:
      - {all: ['dial tcp (?:127\.0\.0\.1|\[::1\]):2379: .*refused', 'etcdctl', 'listen.client.urls\W{1,3}https?://(?:10|172|192)\.[\d.]+:2379["'']?(?: |$)']}
    unless:
      - 'listen.client.urls\W{1,3}\S*(?:127\.0\.0\.1|localhost|0\.0\.0\.0)'
      - 'etcd\S*\.service.*(?:fail|exited)'
    explains: [etcd-not-serving, connection-refused]
    cause: >-
      etcdctl does not read the server's configuration, and connects to `127.0.0.1:2379` unless told otherwise. This
      etcd's `--listen-client-urls` has only the machine's own address.
    zh: etcdctl 默认连接 127.0.0.1:2379，而 etcd 没有监听该地址。请加上 --endpoints，或在 listen-client-urls 中加入 127.0.0.1。
    fix:
      - text: >-
          Pass the listen address in `--endpoints` (or `ETCDCTL_ENDPOINTS`), or add `http://127.0.0.1:2379` to
          `--listen-client-urls` and restart etcd.
        zh: 通过 `--endpoints`（或 `ETCDCTL_ENDPOINTS`）传入监听地址，或者把 `http://127.0.0.1:2379` 加入 `--listen-client-urls` 并重启 etcd。
        where: control-plane-node
        risk: change
        confirm: '`etcdctl endpoint health` succeeds.'
        zh_confirm: '`etcdctl endpoint health` 能成功。'
    references:
      - https://github.com/coreos/bugs/issues/1028
      - https://github.com/etcd-io/etcd/issues/7349
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/7349
          text: |
            ETCD_LISTEN_CLIENT_URLS="http://10.11.51.166:2379"
            etcdctl  --debug cluster-health
            error #1: dial tcp 127.0.0.1:2379: getsockopt: connection refused
      misses:
        - 'error #1: dial tcp 127.0.0.1:2379: getsockopt: connection refused'

  - id: etcd-values-are-protobuf
    title: Kubernetes stores its objects in etcd as protobuf
    category: config
    match:
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, {any: ['/registry', {says: 'kubernetes|k8s|api-?server'}]}, {says: '(?:result|output|content|data|values?).{0,30}(?:unreadable|not (?:human.)?readable|garbled|gibberish)|unreadable (?:content|data|output|char)|garbage (?:info|char|data|output)|乱码'}]}
    cause: >-
      The data is not damaged. With the etcd v3 backend the API server writes built-in objects as protobuf, which begins
      with `k8s`, and etcdctl prints those bytes as they are. `-w json` only wraps them in base64.
    zh: Kubernetes 以 protobuf 格式存储对象，乱码是正常的。请用 kubectl 读取，或用 auger 解码。
    fix:
      - text: Read the object with `kubectl get -o yaml`, or pipe the value through `auger decode`.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubernetes/issues/44670
      - https://github.com/etcd-io/etcd/issues/10510
      - https://github.com/etcd-io/etcd/issues/7774
      - https://github.com/evildecay/etcdkeeper/issues/59
    examples:
      fires:
        - 'etcdctl get /registry/pods returns unreadable content.'
      misses:
        - 'etcdctl get /registry/pods times out.'

  - id: etcd-gateway-refuses-common-name
    title: etcd's HTTP gateway refuses client certificates that have a Common Name
    category: auth
    confidence: certain
    match:
      - 'CommonName of client sending a request against gateway will be ignored'
    cause: >-
      With authentication and `--client-cert-auth` on, the gateway calls etcd with the server's own certificate, so it
      cannot pass on the client's CN as the user, and rejects such a request.
    zh: HTTP 网关不支持用证书 CN 认证。请使用不带 CN 的客户端证书并用用户名密码登录，或改用 gRPC 客户端。
    fix:
      - text: Use a client certificate without a CN and log in with a user name and password, or use a gRPC client.
    references:
      - https://github.com/etcd-io/etcd/pull/10366
      - https://github.com/etcd-io/etcd/issues/17025
      - https://github.com/etcd-io/etcd/blob/v3.5.9/server/embed/serve.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.5.9/server/embed/serve.go
          text: 'CommonName of client sending a request against gateway will be ignored and not used as expected'
      misses:
        - '--peer-cert-allowed-cn=etcd'

  - id: etcdctl-defrag-times-out
    title: etcdctl stops waiting before the defragmentation ends
    zh_title: 碎片整理还没结束，etcdctl 就不再等待了
    category: config
    match:
      - 'Failed to defragment etcd member.*context deadline exceeded'
    unless:
      - 'connection refused|x509: |latest balancer error'
    explains: [etcd-not-serving]
    cause: >-
      etcdctl gives a command 5 seconds by default, and defragmenting a large database takes longer. The member usually
      carries on and finishes.
    zh: etcdctl 默认只等待 5 秒，而碎片整理需要更久。请加大 --command-timeout。
    fix:
      - text: Run it with a longer timeout, with your usual endpoint and TLS flags, on one member at a time.
        zh: 带上平时使用的 endpoint 和 TLS 参数，用更长的超时时间逐个成员执行。
        command: etcdctl defrag --command-timeout=5m
        where: control-plane-node
        risk: outage
        warning: A member blocks while it is defragmented.
        zh_warning: 成员在碎片整理期间会阻塞。
        confirm: '`etcdctl endpoint status -w table` shows a smaller size.'
        zh_confirm: '`etcdctl endpoint status -w table` 显示的大小变小了。'
    references:
      - https://github.com/etcd-io/etcd/pull/13530
      - https://github.com/etcd-io/etcd/issues/7551
      - https://github.com/etcd-io/etcd/issues/8260
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/8260
          text: 'Failed to defragment etcd member[127.0.0.1:2379] (context deadline exceeded)'
      misses:
        - 'Finished defragmenting etcd member[127.0.0.1:2379]'

  - id: etcd-advertises-unreachable-address
    title: etcd tells clients an address that they cannot reach
    category: config
    match:
      - {all: ['got endpoints\(https?://(?:localhost|127\.0\.0\.1|0\.0\.0\.0):\d+.*after sync', 'refused']}
      - {all: ['--(?:endpoints?|peers)[= ]"?(?:https?://)?(?:10|172|192)\.', 'error #\d: dial tcp (?:127\.0\.0\.1|\[::1\]|0\.0\.0\.0):(?:2379|4001).*refused']}
      - 'dial tcp 0\.0\.0\.0:2379: .*refused'
    explains: [etcd-not-serving, connection-refused, etcd-listens-on-localhost-only, etcdctl-default-endpoint-not-listened-on]
    cause: >-
      The client reaches etcd, fetches the member list, and switches to the URLs in `--advertise-client-urls`. Those say
      `localhost` or `0.0.0.0`, which on the client's machine is not etcd.
    zh: 客户端会改用 --advertise-client-urls 中的地址，而它是 localhost 或 0.0.0.0。请改成客户端能访问的地址。
    fix:
      - text: Set `--advertise-client-urls` on each member to an address that clients can reach, and restart it.
      - text: Until then, turn the client's endpoint sync off (`--no-sync` in etcdctl v2).
    references:
      - https://github.com/apache/apisix-docker/pull/387
      - https://github.com/etcd-io/etcd/issues/2204
      - https://github.com/etcd-io/etcd/issues/7588
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/7588
          text: |
            got endpoints(http://localhost:2379) after sync
            error #0: dial tcp [::1]:2379: getsockopt: connection refused
      misses:
        - 'error #0: dial tcp [::1]:2379: getsockopt: connection refused'
