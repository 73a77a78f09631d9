patterns:
  - id: etcd-service-fails
    kind: symptom
    title: etcd does not start
    zh_title: etcd 无法启动
    category: etcd
    match:
      - 'etcd(?:[23]|-member)?\.service(?:: (?:Main process exited|Failed with result|start operation timed out)| (?:failed|entered failed))|Failed to start etcd'
      - says: '\betcd (?:service |pod |server |member |node |cluster |container )?(?:is |keeps? )?(?:not start|(?:does ?n.?t|does not|won.?t|will not|can.?t|can ?not|fail(?:s|ed)? to) (?:be )?(?:re)?(?:start|come|join)|crash|restarting)|(?:unable to|can.?t|cannot|fail(?:s|ed)? to) (?:re)?start etcd|etcd ?.{0,6}(?:启动失败|无法启动|起不来|启动不了)'
    unless:
      - {fact: {product: karmada}}
    cause: etcd exits or never becomes ready. The first error in its own log says why.
    zh: etcd 没有启动成功，原因在它日志的第一条错误里。
    ask: ['logs:etcd', etcd-configuration, etcd-member-status]
    references:
      - https://etcd.io/docs/v3.5/op-guide/clustering/
      - https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/266
    examples:
      fires:
        - source: https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/266
          text: 'kube-node1 systemd[1]: Failed to start Etcd Server.'
      misses:
        - 'systemd[1]: Started etcd.'

  - id: etcd-initial-cluster-disagrees
    title: The member's name or peer URL is not in --initial-cluster
    category: config
    confidence: certain
    match:
      - 'couldn''t find local name "[^"]*" in the initial cluster|--initial-cluster has .* but missing from --initial-advertise-peer-urls|--initial-advertise-peer-urls has .* but missing from --initial-cluster|--initial-cluster must include|advertise URLs of "[^"]*" do not match in --initial-advertise-peer-urls'
      - 'failed to resolve \S+ to match --initial-cluster=.*resolved from'
      - 'different advertised URLs in the cluster and advertised peer URLs list'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd]
    cause: >-
      `--initial-cluster` must hold an entry made of this member's `--name` and its `--initial-advertise-peer-urls`,
      with the same scheme, address and port. Here they differ, often because the host name or IP is not the one that
      the guide assumes.
    zh: '`--initial-cluster` 中必须有与本成员 `--name` 和 `--initial-advertise-peer-urls` 完全一致的一项。'
    fix:
      - text: >-
          Make `NAME=PEER_URL` in `--initial-cluster` (`ETCD_INITIAL_CLUSTER`) match those two flags, use the same list
          on every member, and restart. `snapshot restore` needs the same three flags.
    references:
      - https://etcd.io/docs/v3.5/op-guide/clustering/
      - https://github.com/etcd-io/etcd/issues/3523
    examples:
      fires:
        - source: a run of etcd 3.4
          text: '2026-12-25 05:57:06.511327 C | etcdmain: couldn''t find local name "a" in the initial cluster configuration'
      misses:
        - '--initial-cluster=a=http://10.0.0.1:2380'

  - id: etcd-listen-url-invalid
    title: An etcd URL is not an address that it can listen on
    category: config
    match:
      - 'expected IP in URL for binding|listen tcp \S+:(?:2379|2380|4001): bind: (?:cannot|can''t) assign requested address|URL (?:address does not have the form "host:port"|scheme must be http, https, unix)'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      `--listen-client-urls` and `--listen-peer-urls` must be `scheme://IP:port` with an IP that is on one of this
      machine's interfaces. A host name, an empty variable, a cloud's public (NAT) address, or the node's address from
      before an IP change cannot be bound.
    zh: etcd 的 listen URL 必须使用本机网卡上的 IP（或 0.0.0.0），不能是域名、公网 NAT 地址或已变更的旧 IP。
    fix:
      - text: Compare the URLs with the machine's addresses.
        command: ip -brief address
      - text: >-
          Listen on the local IP or `0.0.0.0`, and keep names and public addresses for the advertise URLs. With kubeadm,
          the address comes from `--apiserver-advertise-address`.
      - text: If the node's IP changed, give it the old one back as a static address, as certificates and peers refer to it.
    references:
      - https://etcd.io/docs/v3.5/op-guide/configuration/
    examples:
      fires:
        - source: a run of etcd 3.4
          text: '2026-12-25 05:57:06.611978 E | etcdmain: error verifying flags, expected IP in URL for binding (http://etcd1:2380). See ''etcd --help''.'
      misses:
        - 'listen tcp 127.0.0.1:2380: bind: address already in use'

  - id: etcd-initial-cluster-without-names
    title: An entry of `--initial-cluster` is not NAME=URL
    category: config
    match:
      - 'error setting up initial cluster: URL (?:scheme must be|address does not have the form)'
    explains: [etcd-listen-url-invalid]
    cause: >-
      Each entry of `--initial-cluster` is a member's `--name`, `=`, and its peer URL with scheme and port. One here
      lacks a part, often the name or the value of an empty variable.
    fix:
      - text: Write it as `--initial-cluster a=http://10.0.0.1:2380,b=http://10.0.0.2:2380`, the same on every member.
    references:
      - https://github.com/etcd-io/etcd/issues/12622
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/12622
          text: '2021-01-14 19:35:06.688431 C | etcdmain: error setting up initial cluster: URL scheme must be http, https, unix, or unixs:'
      misses:
        - '2021-01-14 19:35:06.688036 I | etcdmain: Git SHA: 8a03d2e96'

  - id: etcd-advertise-url-missing
    title: etcd needs --advertise-client-urls
    category: config
    confidence: certain
    match:
      - 'advertise-client-urls is required when --?listen-client-urls is set'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd]
    cause: Once `--listen-client-urls` is set, etcd also needs `--advertise-client-urls`, the address that clients are told to use.
    zh: 设置了 `--listen-client-urls` 就必须同时设置 `--advertise-client-urls`。
    fix:
      - text: Add `--advertise-client-urls` with an address that clients can reach, not `0.0.0.0`.
    references:
      - https://etcd.io/docs/v3.5/op-guide/configuration/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/main/server/embed/config.go
          text: '--advertise-client-urls is required when --listen-client-urls is set explicitly'
      misses:
        - '--advertise-client-urls=http://10.0.0.1:2379'

  - id: etcd-flag-and-variable-conflict
    title: An etcd option is set both as a flag and in the environment
    category: config
    confidence: certain
    match:
      - 'conflicting environment variable "?(?P<variable>ETCD\w+)?"? ?is shadowed by corresponding command-line flag'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd]
    cause: >-
      Since 3.4, etcd and etcdctl refuse an option given both as a flag and as {{variable|an environment variable}}.
      Unit files that load an `EnvironmentFile` and repeat its values as flags hit this.
    zh: etcd 3.4 起不允许同一选项同时出现在环境变量和命令行中，请去掉其中一处。
    fix:
      - text: >-
          Remove the duplicate flags from `ExecStart` or the command, or unset the environment variable. After editing a
          unit, run `systemctl daemon-reload`.
    references:
      - https://etcd.io/docs/v3.5/upgrades/upgrade_3_4/
    examples:
      fires:
        - source: a run of etcd 3.4
          text: '2026-12-25 05:57:06.582485 C | pkg/flags: conflicting environment variable "ETCD_NAME" is shadowed by corresponding command-line flag (either unset environment variable or disable flag)'
      misses:
        - 'pkg/flags: recognized and used environment variable ETCD_NAME=a'

  - id: etcd-port-in-use
    title: Another process holds etcd's port or data
    category: host
    match:
      - 'listen tcp \S*:(?:2379|2380|4001): bind: address already in use|db file is flocked by another process|another etcd process is (?:using|running)|fileutil: file already locked'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd]
    cause: >-
      Another etcd is already running with the same port (2379, 2380) or data directory. It is often a distribution
      package's service, or a container left from an earlier attempt. Listing both `0.0.0.0` and `127.0.0.1` on one port
      has the same effect.
    zh: etcd 的端口或数据目录已被另一个进程占用，请停止它或改用其他端口和目录。
    fix:
      - text: Find the process.
        command: sudo ss -ltnp | grep -E ':(2379|2380)'
      - text: Stop and disable it if it is not needed, or give this member its own ports and `--data-dir`.
    references:
      - https://etcd.io/docs/v3.5/op-guide/configuration/
    examples:
      fires:
        - source: a run of etcd 3.4
          text: '2026-12-25 05:57:14.714170 C | etcdmain: listen tcp 127.0.0.1:2380: bind: address already in use'
      misses:
        - 'listen tcp :8080: bind: address already in use'

  - id: etcd-data-dir-permissions
    title: etcd cannot use its data directory
    category: storage
    match:
      - 'cannot access data directory|error listing data dir|cannot (?:write to|access) member directory|(?:open|mkdir) \S*etcd\S*/(?:member|\.touch)\S*: (?:permission denied|read-only file system)'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      The user that runs etcd cannot write `--data-dir`. The directory or volume belongs to root, often after a restore
      or a first run with sudo, or has a mode other than the 0700 that some versions insist on.
    zh: etcd 的运行用户无权读写数据目录。请修正属主并把权限设为 700；在 Pod 中可设置 `fsGroup`。
    fix:
      - text: Give the directory to etcd's user with `chown -R`, and set its permissions with `chmod 700`.
      - text: In a pod, set `securityContext.fsGroup` or fix the volume's owner in an init container. With SELinux, relabel the mount.
    references:
      - https://etcd.io/docs/v3.5/op-guide/configuration/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/main/server/etcdserver/bootstrap.go
          text: 'cannot access data directory: open /var/lib/etcd/.touch: permission denied'
      misses:
        - 'etcdserver: data dir = /var/lib/etcd'

  - id: etcd-unsupported-architecture
    title: etcd refuses to run on this CPU architecture
    category: host
    confidence: certain
    match:
      - 'etcd on unsupported (?:platform without|architecture since ETCD_UNSUPPORTED_ARCH is not set)'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      On an architecture that it does not officially support, which includes arm64 before 3.5, etcd starts only when
      `ETCD_UNSUPPORTED_ARCH` is set.
    zh: 在该架构上需要设置环境变量 `ETCD_UNSUPPORTED_ARCH`（如 arm64），或升级到 etcd 3.5 及以上。
    fix:
      - text: Use etcd 3.5 or later on arm64, or set `ETCD_UNSUPPORTED_ARCH=arm64` (`arm` for 32 bits) in its environment.
    references:
      - https://etcd.io/docs/v3.5/op-guide/supported-platform/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.3.10/etcdmain/etcd.go
          text: 'etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH=arm64 set.'
      misses:
        - 'running etcd on unsupported architecture since ETCD_UNSUPPORTED_ARCH is set'

  - id: etcd-version-step-refused
    title: The etcd version does not fit the cluster or its data
    zh_title: etcd 的版本与集群或其数据不匹配
    category: version
    match:
      - 'cluster cannot be downgraded|invalid downgrade; server version is lower|incompatible with current running cluster|illegal v2store content|detected disallowed custom content in v2store'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      etcd moves one minor version at a time, and an older binary refuses a data directory or cluster that a newer one
      has upgraded. Version 3.6 also refuses data left in the v2 store.
    zh: etcd 只能逐个 minor 版本升级，旧版本不能直接使用新版本的数据。请换回与集群一致的版本。
    fix:
      - text: See which versions the members run.
        zh: 先查看各成员运行的版本。
        command: etcdctl endpoint status --cluster -w table
        where: control-plane-node
        risk: none
      - text: Run the version that last wrote the data, or that the other members run.
        zh: 运行最后写入这些数据的版本，或者其他成员正在运行的版本。
        where: control-plane-node
        risk: change
      - text: >-
          Then upgrade one minor version at a time, migrating or deleting v2 keys before 3.6. To go back, follow the
          downgrade procedure or restore a snapshot from before the upgrade.
        zh: 然后每次升级一个次版本，升级到 3.6 之前先迁移或删除 v2 的 key。要回退，请按降级流程操作，或恢复升级前的快照。
        where: control-plane-node
        risk: loss
        warning: Take a snapshot first. Restoring one loses the writes made after it.
        zh_warning: 请先做快照。恢复快照会丢失之后的写入。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
    references:
      - https://etcd.io/docs/v3.5/upgrades/upgrading-etcd/
      - https://etcd.io/docs/v3.5/downgrades/downgrading-etcd/
    examples:
      fires:
        - source: the etcd 3.4 binary
          text: 'cluster cannot be downgraded (current version: 3.4.16 is lower than determined cluster version: 3.5).'
      misses:
        - 'etcdserver/membership: updated the cluster version from 3.0 to 3.3'
