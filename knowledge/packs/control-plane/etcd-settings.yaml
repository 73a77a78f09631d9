patterns:
  - id: etcd-config-file-overrides-flags
    title: With a configuration file, etcd ignores its flags and environment
    category: config
    match:
      - 'etcd\S* (?:.* )?--(?:quota-backend-bytes|auto-compaction-\w+|listen-\w+-urls|advertise-client-urls|initial-[\w-]+|data-dir|name|max-request-bytes|enable-v2|snapshot-count|force-new-cluster|heartbeat-interval|election-timeout|(?:peer-)?cert-file)\b.* --config-file\b'
      - 'etcd\S* (?:.* )?--config-file[= ]\S+ (?:.* )?--(?:quota-backend-bytes|auto-compaction-\w+|listen-\w+-urls|advertise-client-urls|initial-[\w-]+|data-dir|name|max-request-bytes|enable-v2|snapshot-count|force-new-cluster|heartbeat-interval|election-timeout|(?:peer-)?cert-file)\b'
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, '--config-file\b|ETCD_CONFIG_FILE', {says: '(?:flags?|variables?|arguments?|参数|环境变量).{0,40}(?:ignored|no effect|(?:not|n.t) (?:take effect|appl)|不生效|没有?生效|无效)'}]}
    explains: [etcd-quota-exceeded, etcd-database-does-not-shrink, etcd-listens-on-localhost-only, etcd-not-serving, etcd-service-fails]
    cause: >-
      When `--config-file` is given, etcd reads only that file. All other flags and `ETCD_` variables are ignored, so a
      setting that is not in the file keeps its default.
    zh: 指定 `--config-file` 后，etcd 会忽略其他命令行参数和环境变量。请把所有设置写进配置文件并重启。
    fix:
      - text: >-
          Move every setting into the configuration file, as `name: value` without the dashes, and restart each member
          in turn.
      - text: Once the larger quota is in effect, clear the alarm.
        command: etcdctl alarm disarm
        when: ['space exceeded|NOSPACE']
    ask: [etcd-configuration, 'logs:etcd']
    references:
      - https://etcd.io/docs/v3.5/op-guide/configuration/
      - https://github.com/etcd-io/etcd/issues/10751
      - https://github.com/etcd-io/etcd/issues/10312
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/10312
          text: './dcs-etcd --max-snapshots=0 --max-wals=0 --quota-backend-bytes=6442450944 --auto-compaction-retention=1 --config-file ./conf.yml'
      misses:
        - 'etcd --config-file /etc/etcd.conf.yml'

  - id: etcd-setting-value-invalid
    title: An etcd setting has a value that etcd refuses
    category: config
    confidence: certain
    match:
      - 'election-timeout\[\d+ms\] (?:should be at least|is too long)|error parsing CompactionRetention|unknown auto-compaction-mode|unexpected clusterState|--(?:heartbeat-interval|election-timeout) must be >0'
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, 'unknown logger option|unexpected TLS cipher suite']}
      - 'cannot unmarshal \w+ into Go struct field configYAML\.|error verifying flags, error (?:converting YAML|unmarshaling JSON)'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      etcd checks its settings at start and exits on the one that the message names. A stray space or quote in a value
      has the same effect as a wrong value.
    zh: etcd 的某个配置值不合法，请按报错修改；注意值中多余的空格和引号。
    fix:
      - text: >-
          Make `--election-timeout` at least five times `--heartbeat-interval` and at most 50000, both in milliseconds,
          on all members.
        when: ['election-timeout|heartbeat-interval']
      - text: >-
          Set `--auto-compaction-mode` to `periodic`, with hours or a duration such as `30m` as the retention, or to
          `revision`, with a number.
        when: ['compaction']
      - text: Correct the value where it is set (flag, `ETCD_` variable or configuration file), and restart.
      - text: >-
          The `--config-file` is YAML with flag names as keys, not a list of `ETCD_` variables. Quote strings that look
          like numbers.
        when: ['configYAML|converting YAML|unmarshaling JSON']
    ask: [etcd-configuration, 'logs:etcd']
    references:
      - https://github.com/etcd-io/etcd/blob/v3.5.9/server/embed/config.go
      - https://github.com/clastix/kamaji/issues/510
      - https://github.com/etcd-io/etcd/pull/2500
      - https://github.com/charmed-kubernetes/bundle/issues/619
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/pull/2500
          text: 'etcd: error verifying flags, -election-timeout[1000ms] should be at least as 5 times as -heartbeat-interval[1000ms]'
        - source: https://github.com/charmed-kubernetes/bundle/issues/619
          text: 'error verifying flags, error unmarshaling JSON: json: cannot unmarshal number into Go struct field configYAML.initial-cluster-token of type string. See ''etcd --help''.'
      misses:
        - '--election-timeout=5000'

  - id: etcd-data-dir-file-system-unsuitable
    title: The data directory's file system cannot hold etcd's files
    category: storage
    match:
      - 'cannot open database at \S+ \((?:invalid argument|no such device|operation not supported)|failed to open database.*"(?:invalid argument|no such device)"'
      - 'rename \S*wal\.tmp \S+ (?:permission denied|Access is denied)|(?:failed to create WAL|create wal error).*(?:device or resource busy|invalid argument|not supported|no locks available)'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop, etcd-data-dir-permissions]
    cause: >-
      etcd maps its database into memory, locks its files, and creates its WAL folder by renaming another. Folders
      shared between a VM and its host and WSL 1 do not allow all of that, and a `--wal-dir` that is itself a mount
      point cannot be replaced.
    zh: 数据目录所在的文件系统（虚拟机共享目录、WSL 1 等）不支持 mmap 或重命名。请改用本地磁盘；--wal-dir 不能直接是挂载点。
    fix:
      - text: Put `--data-dir` on a local Linux file system or a named Docker volume, and not on a shared folder.
      - text: If `--wal-dir` is a mount point, use a subfolder of it.
    references:
      - https://github.com/etcd-io/etcd/issues/5923
      - https://github.com/etcd-io/etcd/issues/20218
      - https://github.com/etcd-io/etcd/blob/v3.3.10/mvcc/backend/backend.go
      - https://github.com/microsoft/WSL/issues/2243
    examples:
      fires:
        - source: https://github.com/microsoft/WSL/issues/2243
          text: '2017-06-21 23:57:07.224501 C | etcdserver: create wal error: rename default.etcd/member/wal.tmp default.etcd/member/wal: permission denied'
      misses:
        - 'etcdserver: create wal error: no space left on device'

  - id: etcd-out-of-file-descriptors
    title: etcd has run out of file descriptors
    category: resources
    match:
      - '80% (?:of the file descriptor limit is used|of file descriptors are used)'
      - '(?:accept tcp \S*:(?:2379|2380|4001|7001)\b|etcdserver|/member/(?:wal|snap)|rafthttp).*too many open files'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop, node-open-files-limit, etcd-no-quorum, etcd-requests-slow]
    cause: >-
      Each client connection takes a file descriptor, and etcd is at its open files limit. Either the limit is low, or a
      client opens a connection for each request and never closes it.
    zh: etcd 的文件描述符耗尽。请调大 LimitNOFILE，并检查是否有客户端不关闭连接。
    fix:
      - text: Count the connections by client.
        command: 'sudo ss -Htn state established ''( sport = :2379 )'' | awk ''{print $4}'' | cut -d: -f1 | sort | uniq -c'
      - text: Make that program share one client, and close those that it no longer needs.
      - text: >-
          Raise `LimitNOFILE` in etcd's systemd unit (`--ulimit nofile` in Docker), and restart it. A shell's `ulimit`
          does not reach a service.
    references:
      - https://github.com/etcd-io/etcd/issues/2928
      - https://github.com/etcd-io/etcd/issues/1959
      - https://github.com/etcd-io/etcd/issues/11088
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/11088
          text: 'etcdserver: 80% of the file descriptor limit is used [used = 16247, limit = 16384]'
      misses:
        - 'inotify_init: too many open files'

  - id: etcd-memory-grows
    title: etcd uses much more memory than its data
    category: resources
    confidence: possible
    match:
      - {says: '\betcd\b.{0,40}(?:\bOOM|out of memory|memory (?:usage|consumption|leak).{0,30}(?:high|grow|increas|spike)|(?:high|too much|lot of) (?:memory|RAM)|内存.{0,8}(?:过高|很高|增长|上涨|暴涨|泄[漏露]))|high memory.{0,20}\betcd\b'}
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      etcd keeps the last `--snapshot-count` writes in memory (100,000 by default from 3.2 to 3.5), an index of every
      revision that is not compacted, and the whole answer of each large range request. Its mapped database file also
      counts towards its resident size.
    zh: etcd 的内存主要来自 snapshot-count 条 Raft 日志、未压缩的历史版本和大范围查询。请调小 --snapshot-count 并开启自动压缩。
    fix:
      - text: >-
          Lower `--snapshot-count`, for example to 10000, set `--auto-compaction-retention`, and have clients read large
          ranges in pages.
    ask: [etcd-configuration, etcd-member-status, 'logs:etcd']
    references:
      - https://etcd.io/docs/v3.5/op-guide/maintenance/
      - https://github.com/etcd-io/etcd/issues/13231
      - https://github.com/kyma-project/kyma/issues/1802
    examples:
      fires:
        - 'Sometimes the etcd pods are running out of memory.'
      misses:
        - 'etcd has 8 GB of memory.'

  - id: etcd-initial-settings-ignored
    title: etcd keeps the membership that is in its data directory
    zh_title: etcd 沿用数据目录中的成员信息
    category: etcd
    match:
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, '8e9e05c52164694d(?::|,| \|).*localhost:2380', 'initial.cluster\W{1,3}\S+=https?://\S+,\S+=http']}
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, {says: '(?:member list|peer ?urls?|cluster|members?).{0,40}(?:still (?:shows?|uses?|has|have|lists?)|remember\w*|keeps? (?:using|showing)) (?:the |its |their )?(?:old|previous|localhost)|(?:each|every) (?:node|member).{0,30}(?:its own cluster|only (?:sees?|lists?|shows?) itself)|member list.{0,30}(?:only (?:shows?|lists?|has) (?:one|1|itself)|只有(?:一个|自己))'}]}
    unless:
      - {fact: {product: 'karmada'}}
    explains: [etcd-not-serving, etcd-service-fails]
    cause: >-
      The `--initial-*` flags count only at the first start with an empty data directory. After that etcd uses the
      members and peer URLs stored there, such as an old IP address, or `localhost` from a first start with the
      defaults.
    zh: '`--initial-*` 参数只在数据目录为空时生效。修改 peer 地址请用 member update；新集群可清空数据目录后重新启动。'
    fix:
      - text: See the members and addresses that etcd has stored.
        zh: 先查看 etcd 记录的成员和地址。
        command: etcdctl member list -w table
        where: control-plane-node
        risk: none
      - text: >-
          To change an address while the cluster has quorum, update the member, then restart it with the new listen
          URLs.
        zh: 在集群有法定人数时修改地址：先更新该成员，再用新的监听 URL 重启它。
        command: etcdctl member update <member-id> --peer-urls=<new-url>
        where: control-plane-node
        risk: change
      - text: For a new cluster, stop all members, move their data directories aside, and start them together.
        zh: 如果是新集群，请停止所有成员，把数据目录移到别处，再一起启动。
        where: control-plane-node
        risk: loss
        warning: The cluster starts without keys.
        zh_warning: 集群启动后没有任何 key。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
      - text: If all addresses changed at once, restore a snapshot on each member with the new `--initial-cluster`.
        zh: 如果所有地址同时变了，请在每个成员上用新的 `--initial-cluster` 恢复快照。
        where: control-plane-node
        risk: loss
        warning: Writes after the snapshot are lost.
        zh_warning: 快照之后的写入会丢失。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
    ask: [etcd-configuration, 'logs:etcd']
    references:
      - https://etcd.io/docs/v3.5/op-guide/clustering/
      - https://etcd.io/docs/v3.5/op-guide/runtime-configuration/
      - https://github.com/etcd-io/etcd/issues/813
    examples:
      fires:
        - 'I changed the IPs of my etcd nodes, but the cluster is remembering the old addresses and fails.'
      misses:
        - 'I changed the IPs of my etcd nodes.'

  - id: etcd-unit-start-times-out
    title: systemd stops etcd before it reports ready
    category: config
    confidence: possible
    match:
      - 'etcd\S*\.service:? (?:start operation timed out|Failed with result ''timeout'')|Job for etcd\S*\.service failed because a timeout was exceeded'
    explains: [etcd-service-fails]
    cause: >-
      With `Type=notify`, systemd waits for etcd to report ready, which it does only once a majority of members is up.
      The first member of a cluster therefore times out alone. So does an etcd behind `sh -c`, whose notice systemd
      ignores, or one that loads a large database.
    zh: etcd 在多数成员启动后才会通知 systemd。请同时启动各成员，检查 2380 端口，且不要用 sh -c 包装 ExecStart。
    fix:
      - text: Start all members at about the same time, with port 2380 open between them.
      - text: Run etcd directly in `ExecStart`, and raise `TimeoutStartSec` if loading takes long.
    ask: ['logs:etcd', etcd-configuration]
    references:
      - https://github.com/coreos/mantle/pull/139
      - https://github.com/andrewrothstein/ansible-etcd_cluster/pull/20
      - https://github.com/etcd-io/etcd/issues/13526
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/13526
          text: 'etcd3.service: Failed with result ''timeout''.'
      misses:
        - 'etcd.service: Failed with result ''exit-code''.'
