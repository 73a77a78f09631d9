patterns:
  - id: etcd-go-client-old-module
    title: The old etcd Go client does not build with current gRPC
    category: version
    confidence: certain
    match:
      - 'undefined: (?:resolver\.(?:BuildOption|ResolveNowOption)|balancer\.PickOptions)|but was required as: github\.com/coreos/bbolt|does not contain package google\.golang\.org/grpc/naming'
      - 'but was required as: github\.com/coreos/etcd|unexpected module path "go\.etcd\.io/bbolt"|unknown field ''NoFreelistSync''|as type \S*"\S*etcd/vendor/google\.golang\.org/grpc"'
    cause: >-
      The import paths `go.etcd.io/etcd/clientv3` and `github.com/coreos/etcd` resolve to etcd 3.3, which predates Go
      modules and needs gRPC 1.26 or older. From 3.5 the client is a module of its own.
    zh: 旧的 etcd 3.3 客户端与新版 gRPC 不兼容。请改用 `go.etcd.io/etcd/client/v3`，或把 grpc 固定在 v1.26.0。
    fix:
      - text: Import the 3.5 or later client instead.
        command: go get go.etcd.io/etcd/client/v3
      - text: >-
          If a dependency needs the old one, add `replace google.golang.org/grpc => google.golang.org/grpc v1.26.0` and
          `replace github.com/coreos/bbolt => go.etcd.io/bbolt v1.3.5` to `go.mod`.
    references:
      - https://github.com/etcd-io/etcd/issues/12577
      - https://github.com/etcd-io/etcd/issues/13108
      - https://github.com/etcd-io/etcd/issues/12149
      - https://github.com/etcd-io/etcd/issues/11154
      - https://github.com/etcd-io/etcd/issues/11840
      - https://github.com/etcd-io/etcd/issues/10147
      - https://github.com/etcd-io/etcd/pull/10044
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/12577
          text: 'clientv3/balancer/picker/err.go:37:44: undefined: balancer.PickOptions'
      misses:
        - 'go: downloading go.etcd.io/etcd/client/v3 v3.5.0'

  - id: etcd-client-connects-lazily
    title: The etcd Go client connects in the background
    category: config
    match:
      - {says: 'clientv3\.New\S*.{0,40}(?:(?:not|n.t|never) (?:return|give|report|throw)s? (?:an |any )?err|returns? (?:no|nil) err|(?:不会?|没有)(?:报错|返回错误))'}
    explains: [etcd-not-serving]
    cause: >-
      `clientv3.New` returns before it has connected, so it succeeds with a dead endpoint. Each later call waits for a
      connection until its context ends.
    zh: clientv3.New 不会等待连接建立。请加上 grpc.WithBlock() 或调用 Status 检查，并为每个请求设置超时。
    fix:
      - text: Call `Status` once after `New`, or put `grpc.WithBlock()` in `DialOptions` with a `DialTimeout`.
      - text: Give every request a context with a timeout.
    ask: [steps, etcd-member-status]
    references:
      - https://github.com/etcd-io/etcd/blob/v3.5.9/client/v3/config.go
    examples:
      fires:
        - 'clientv3.New does not return an error when the endpoint is down, and Put hangs.'
      misses:
        - 'clientv3.New returns an error about the certificate.'

  - id: etcd-watch-waits-silently
    title: An etcd watch waits instead of failing
    category: config
    match:
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, {says: 'watch(?:er)?\b.{0,50}(?:hangs?|block(?:s|ed)|(?:not|n.t|never) (?:fail|close|return an error))'}, {says: 'partition|connectivity|disconnect|endpoints? (?:is|are) (?:not available|down|unavailable)|(?:server|etcd) (?:is |goes )?(?:down|stopped)'}]}
    explains: [etcd-not-serving]
    cause: >-
      The Go client retries a watch for as long as its context lives, and does not report a lost connection. A member
      that is cut off from the leader also keeps the stream open without events.
    zh: Go 客户端会无限重试 watch，不会报告断连。请使用 WithRequireLeader、keepalive 和进度通知。
    fix:
      - text: Wrap the context in `clientv3.WithRequireLeader`, and set `DialKeepAliveTime` and `DialKeepAliveTimeout`.
      - text: >-
          To notice a total loss, use `WithProgressNotify` or a periodic request with a timeout, then cancel and watch
          again from the last revision.
    ask: [steps, etcd-member-status]
    references:
      - https://github.com/etcd-io/etcd/issues/8980
      - https://github.com/etcd-io/etcd/issues/7247
      - https://github.com/etcd-io/etcd/blob/v3.5.9/client/v3/watch.go
    examples:
      fires:
        - 'My etcd watch hangs forever during a network partition.'
      misses:
        - 'My etcd watch returns every event twice.'

  - id: etcd-keepalive-channel-not-read
    title: The lease's keep-alive channel is not read
    category: config
    confidence: certain
    match:
      - 'lease keepalive response queue is full'
    cause: >-
      `KeepAlive` returns a channel with a small buffer, and the program does not drain it. The lease is still renewed.
    zh: 程序没有消费 KeepAlive 返回的 channel。请在 goroutine 中持续读取。
    fix:
      - text: Read the channel in a goroutine until it closes, and then grant a new lease.
    references:
      - https://github.com/etcd-io/etcd/blob/v3.5.9/client/v3/lease.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.5.9/client/v3/lease.go
          text: 'lease keepalive response queue is full; dropping response send'
      misses:
        - 'lease 694d77aa9e38260f keepalived with TTL(60)'

  - id: kubernetes-module-not-importable
    title: k8s.io/kubernetes is not meant to be imported
    category: version
    confidence: certain
    match:
      - 'k8s\.io/[\w-]+@v0\.0\.0: .*unknown revision v0\.0\.0'
    cause: >-
      The `go.mod` of `k8s.io/kubernetes` requires its staging modules at `v0.0.0` and points them at local folders with
      `replace`, which does not apply to a module that imports it.
    zh: k8s.io/kubernetes 不能直接作为依赖。请改用 client-go 等已发布的模块，或为每个 staging 模块添加 replace。
    fix:
      - text: Depend on the published modules instead, such as `k8s.io/client-go` and `k8s.io/api`.
      - text: >-
          If you or a dependency must import it, add a `replace` for each staging module to the matching version:
          `v0.27.1` for Kubernetes 1.27.1.
    references:
      - https://github.com/kubernetes/kubernetes/issues/79384
      - https://github.com/kubernetes/kubernetes/issues/90358
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/90358
          text: 'k8s.io/api@v0.0.0: reading k8s.io/api/go.mod at revision v0.0.0: unknown revision v0.0.0'
      misses:
        - 'go: downloading k8s.io/api v0.27.1'

  - id: client-go-versions-mixed
    title: The k8s.io Go modules are at different versions
    category: version
    match:
      - 'k8s\.io/client-go@v\S+.*(?:does not contain package|(?:not enough|too many) arguments in call|undefined: )|but does not contain package k8s\.io/api/\w+/v\w+'
      - '(?:not enough|too many) arguments in call to \w+\.(?:Core|Apps|Batch)V1\(\)'
    cause: >-
      `k8s.io/client-go`, `k8s.io/api` and `k8s.io/apimachinery` must be at the same version. Without one named, Go may
      pick the obsolete `v11.0.0+incompatible`. From v0.18, calls also take a context.
    zh: client-go、api、apimachinery 的版本必须一致。请固定到同一个 v0.x.y。
    fix:
      - text: Pin all three to the same `v0.MINOR.PATCH`, and remove any `+incompatible` requirement.
        command: go get k8s.io/client-go@<version> k8s.io/api@<version> k8s.io/apimachinery@<version>
    references:
      - https://github.com/kubernetes/client-go/pull/842
      - https://github.com/kubernetes/client-go/issues/936
    examples:
      fires:
        - source: https://github.com/kubernetes/client-go/issues/936
          text: 'k8s.io/client-go@v11.0.0+incompatible/kubernetes/scheme/register.go:26:2: module k8s.io/api@latest found (v0.20.4), but does not contain package k8s.io/api/auditregistration/v1alpha1'
      misses:
        - 'k8s.io/client-go@v0.27.1/tools/cache/reflector.go:231: watch ended'
