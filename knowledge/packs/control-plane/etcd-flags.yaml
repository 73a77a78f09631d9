patterns:
  - id: etcd-stray-argument
    title: etcd's command line has a stray word
    category: config
    confidence: certain
    match:
      - '(?:error verifying|failed to verify) flags.*[''"](?P<word>[^''"]*)[''"] is not a valid flag'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      etcd takes only flags, and {{word|this word}} is not one. It comes from a doubled `\\` in the unit file, a space
      inside a list of URLs, a typographic dash, or a second `etcd` in a container's arguments.
    zh: etcd 命令行中有多余的词：续行符写错、URL 列表中有空格，或 -- 变成了长破折号。
    fix:
      - text: >-
          Write each flag as `--name=value`, with no spaces in lists and one `\` at the end of a continued line. Then
          reload systemd and restart.
        command: 'systemctl cat etcd'
    references:
      - https://github.com/etcd-io/etcd/blob/v3.3.10/etcdmain/config.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.3.10/etcdmain/config.go
          text: 'etcdmain: error verifying flags, ''etcd'' is not a valid flag. See ''etcd --help''.'
      misses:
        - 'etcdmain: etcd Version: 3.3.10'

  - id: etcd-bootstrap-flags-conflict
    title: etcd is given two ways to find its cluster
    category: config
    confidence: certain
    match:
      - 'multiple discovery or bootstrap flags are set'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      Only one of `--initial-cluster`, `--discovery` and `--discovery-srv` may be set. The second often comes from an
      `ETCD_` variable in an environment file or drop-in.
    zh: --initial-cluster、--discovery、--discovery-srv 只能设置一个，请同时检查 ETCD_ 环境变量。
    fix:
      - text: Find both, and remove one.
        command: 'systemctl cat etcd'
    references:
      - https://github.com/etcd-io/etcd/blob/v3.3.10/embed/config.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.3.10/embed/config.go
          text: 'etcdmain: error verifying flags, multiple discovery or bootstrap flags are set.'
      misses:
        - '--initial-cluster-state=new'

  - id: etcd-peer-url-repeated
    title: Two etcd members have the same peer URL
    category: config
    confidence: certain
    match:
      - '(?:initial|discovery) cluster .* has duplicate url'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      Each member needs its own peer URL. The list repeats one, because a variable held the same address for every
      entry, or all members advertise the default `localhost:2380`.
    zh: 多个 etcd 成员使用了相同的 peer URL。请为每个成员填写各自的地址。
    fix:
      - text: >-
          Put each member's own IP address in `--initial-cluster` and in its `--initial-advertise-peer-urls`. With
          discovery, also take a new token.
    references:
      - https://github.com/etcd-io/etcd/blob/v3.3.10/etcdserver/config.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.3.10/etcdserver/config.go
          text: 'etcdmain: initial cluster a=http://10.0.0.1:2380,b=http://10.0.0.1:2380 has duplicate url'
      misses:
        - 'initial cluster = a=http://10.0.0.1:2380'

  - id: etcd-peer-name-unresolved
    title: etcd cannot resolve a member's name
    category: dns
    match:
      - 'failed resolving host (?P<host>[\w.-]+):\d+ \(|failed to resolve URL Host'
      - 'failed to resolve \S+ to match --initial-cluster=.*lookup '
    unless:
      - {fact: {product: 'karmada'}}
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop, name-does-not-resolve]
    cause: >-
      At start etcd resolves the peer URLs to compare them, and DNS does not know {{host|one of the names}}. In a
      StatefulSet, a pod has its name only through the headless Service in `serviceName`, and by default only once it is
      ready.
    zh: etcd 无法解析成员的域名。StatefulSet 请检查 headless Service 和 publishNotReadyAddresses，以及集群 DNS 是否正常。
    fix:
      - text: >-
          In Kubernetes, set `publishNotReadyAddresses: true` on the headless Service, check that its name and the
          cluster domain match the URLs, and that CoreDNS works from this pod.
      - text: Elsewhere, add the names to DNS or `/etc/hosts` on every member, or use IP addresses.
    references:
      - https://github.com/etcd-io/etcd/blob/v3.3.10/pkg/netutil/netutil.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.3.10/pkg/netutil/netutil.go
          text: 'pkg/netutil: failed resolving host etcd-0.etcd:2380 (lookup etcd-0.etcd on 10.96.0.10:53: no such host); retrying in 1s'
      misses:
        - 'pkg/netutil: resolving etcd-0.etcd:2380 to 10.244.1.5:2380'

  - id: etcd-srv-records-lack-member
    title: The SRV records do not list this etcd member
    category: dns
    match:
      - 'cannot find local etcd member "[^"]*" in SRV records'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      With `--discovery-srv`, one SRV record must resolve to the address and port of this member's
      `--initial-advertise-peer-urls`, and none does.
    zh: SRV 记录中没有与本成员 peer URL 一致的条目。
    fix:
      - text: Compare the records with that flag. For `https` peers the name is `_etcd-server-ssl._tcp`.
        command: 'dig +short SRV _etcd-server._tcp.<domain>'
    references:
      - https://github.com/etcd-io/etcd/blob/v3.3.10/embed/config.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.3.10/embed/config.go
          text: 'error setting up initial cluster: cannot find local etcd member "infra0" in SRV records'
      misses:
        - '--discovery-srv example.com'

  - id: etcdctl-offline-commands-moved
    title: Restoring a snapshot has moved to etcdutl
    category: version
    match:
      - {all: ['etcdctl .*(?:snapshot restore|defrag)', 'unknown flag: --(?:data-dir|skip-hash-check|initial-cluster|name)']}
    explains: [flag-not-known]
    cause: >-
      etcd 3.6 removed `snapshot restore`, `snapshot status` and `defrag --data-dir` from etcdctl. They are in
      `etcdutl`, which is in the same release archive.
    zh: etcd 3.6 起 snapshot restore 等离线命令已移到 etcdutl。
    fix:
      - text: Check the snapshot with etcdutl.
        command: 'etcdutl snapshot status <file> -w table'
        risk: none
        zh: 先用 etcdutl 检查快照。
      - text: Run the restore with etcdutl too.
        command: 'etcdutl snapshot restore <file> --data-dir <new-directory>'
        warning: A member that is started on the restored folder has lost all that was written after the snapshot.
        where: control-plane-node
        risk: loss
        confirm: The new folder holds `member/snap/db`.
        zh: 恢复操作也改用 etcdutl 执行。
        zh_warning: 用恢复出的目录启动的成员，会丢失快照之后写入的所有数据。
        zh_confirm: 新目录中应有 `member/snap/db`。
    references:
      - https://github.com/etcd-io/etcd/blob/main/CHANGELOG/CHANGELOG-3.6.md
      - https://github.com/easzlab/kubeasz/issues/1516
      - https://github.com/bitnami/charts/issues/34017
    examples:
      fires:
        - source: https://github.com/bitnami/charts/issues/34017
          text: |
            etcdctl snapshot restore "${ETCD_INIT_SNAPSHOTS_DIR}/${ETCD_INIT_SNAPSHOT_FILENAME}" "--data-dir" "$ETCD_DATA_DIR"
            Error: unknown flag: --data-dir
      misses:
        - 'etcdctl snapshot save backup.db'
