patterns:
  - id: etcd-quota-exceeded
    title: The etcd database has reached its space quota
    zh_title: etcd 数据库达到了空间配额
    category: etcd
    confidence: certain
    match:
      - 'database space exceeded|alarm:NOSPACE|alarm NOSPACE|ALARM NOSPACE'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      The database reached `--quota-backend-bytes` (2 GiB by default), so etcd raised the NOSPACE alarm and refuses
      writes. Compaction and defragmentation free the space, but the alarm stays until it is disarmed.
    zh: etcd 数据库达到配额并触发 NOSPACE 告警。请依次 compact、defrag，再执行 `etcdctl alarm disarm`。
    fix:
      - text: Read the size and current revision, with your usual endpoint and TLS flags.
        zh: 带上平时使用的 endpoint 和 TLS 参数，查看数据库大小和当前 revision。
        command: etcdctl endpoint status -w json
        where: control-plane-node
        risk: none
        outcomes:
          - when: ['"revision": ?(?P<revision>\d+)']
            means: The current revision, to compact to, is {{revision}}.
            zh: 当前 revision 是 {{revision}}，压缩时使用它。
      - text: Run `etcdctl compaction REVISION`, then `etcdctl defrag` on each member in turn.
        zh: 执行 `etcdctl compaction REVISION`，然后逐个成员执行 `etcdctl defrag`。
        where: control-plane-node
        risk: outage
        warning: Compaction drops older history, and a member blocks while it is defragmented.
        zh_warning: 压缩会丢弃更早的历史版本，成员在碎片整理期间会阻塞。
        confirm: '`etcdctl endpoint status -w table` shows a smaller size.'
        zh_confirm: '`etcdctl endpoint status -w table` 显示的大小变小了。'
      - text: Clear the alarm.
        zh: 清除告警。
        command: etcdctl alarm disarm
        where: control-plane-node
        risk: change
        confirm: '`etcdctl alarm list` prints nothing.'
        zh_confirm: '`etcdctl alarm list` 没有任何输出。'
      - text: >-
          To keep it from returning, set `--auto-compaction-retention`, raise `--quota-backend-bytes` (8 GiB is the
          suggested most), and find what writes so much.
        zh: 为避免再次发生，请设置 `--auto-compaction-retention`，调高 `--quota-backend-bytes`（建议最大 8 GiB），并找出大量写入的来源。
        where: control-plane-node
        risk: outage
        warning: etcd has to be restarted, so take one member at a time.
        zh_warning: 需要重启 etcd，请逐个成员操作。
        confirm: '`ps -o args= -C etcd` shows the flags.'
        zh_confirm: '`ps -o args= -C etcd` 中能看到这些参数。'
    verify:
      text: Every member should be healthy.
      zh: 每个成员都应当是健康的。
      command: etcdctl endpoint health --cluster
      where: control-plane-node
      risk: none
    ask: [etcd-member-status, 'logs:etcd']
    references:
      - https://etcd.io/docs/v3.5/op-guide/maintenance/
      - https://github.com/etcd-io/etcd/issues/11309
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/11309
          text: 'error initializing the store: etcdserver: mvcc: database space exceeded'
      misses:
        - '--quota-backend-bytes=8589934592'

  - id: etcd-database-does-not-shrink
    title: The etcd database keeps its size until compacted and defragmented
    zh_title: 在压缩和碎片整理之前，etcd 数据库不会变小
    category: etcd
    match:
      - says: '(?:\bdb\b|database)(?: file)?(?: size)?.{0,40}(?:keeps? (?:on )?(?:grow|increas)|(?:not|n.t|never) (?:shrink|decreas|reduc|go down|get smaller))|(?:db|数据库).{0,10}(?:越来越大|一直增|不断增|没有?(?:变小|减小))'
    needs:
      - {any: [{says: etcd}, {fact: {project: '^etcd'}}]}
    cause: >-
      etcd keeps every revision until it is compacted, even of deleted keys, and compaction only frees pages inside the
      file. Only defragmentation returns the space to the file system.
    zh: etcd 会保留历史版本；compact 只释放文件内部空间，还需要 defrag 才会缩小文件。
    fix:
      - text: Compare `dbSize` with `dbSizeInUse`.
        zh: 对比 `dbSize` 和 `dbSizeInUse`。
        command: etcdctl endpoint status -w json
        where: control-plane-node
        risk: none
      - text: Compact, or set `--auto-compaction-retention`, then run `etcdctl defrag` on one member at a time.
        zh: 执行压缩或设置 `--auto-compaction-retention`，然后逐个成员执行 `etcdctl defrag`。
        where: control-plane-node
        risk: outage
        warning: A member blocks while it is defragmented.
        zh_warning: 成员在碎片整理期间会阻塞。
        confirm: '`etcdctl endpoint status -w table` shows a smaller size.'
        zh_confirm: '`etcdctl endpoint status -w table` 显示的大小变小了。'
    ask: [etcd-member-status, 'logs:etcd']
    references:
      - https://etcd.io/docs/v3.5/op-guide/maintenance/
    examples:
      fires:
        - source: written for this pattern
          text: 'I deleted most keys from etcd but the db size does not shrink.'
      misses:
        - 'The etcd db size is 20 MB.'

  - id: etcd-slow-disk
    title: etcd's disk is too slow
    zh_title: etcd 的磁盘太慢
    category: etcd
    match:
      - 'sync duration of \S+ expected less than|slow fdatasync|failed to send out heartbeat on time|server is likely overloaded'
    unless:
      - '==> etcd'
    explains: [etcd-requests-slow, etcd-not-serving, etcd-no-quorum, control-plane-leader-lease-lost, leader-election-lost, apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, etcd-elects-often, etcd-peer-messages-dropped]
    cause: >-
      etcd must fsync its write-ahead log before it answers, and that takes far too long here. High disk latency (HDD,
      SD card, network storage, other I/O on the device) or CPU starvation causes missed heartbeats, leader elections
      and request timeouts.
    zh: etcd 的磁盘 fsync 延迟过高，导致心跳超时、频繁选主和请求超时。请改用独占的 SSD，并保证 CPU 充足。
    fix:
      - text: Watch the disk's latency. The 99th percentile of `etcd_disk_wal_fsync_duration_seconds` should stay under 10 ms.
        zh: 观察磁盘延迟。`etcd_disk_wal_fsync_duration_seconds` 的 99 分位应低于 10 ms。
        command: iostat -x 2 5
        where: control-plane-node
        risk: none
        outcomes:
          - when: ['\bw_await\b']
            means: '`w_await` is the write latency in milliseconds. On etcd''s device it should stay well under 10.'
            zh: '`w_await` 是以毫秒计的写延迟。etcd 所在设备的该值应远低于 10。'
      - text: Move the data directory to a dedicated SSD or a volume with more IOPS, and keep other heavy I/O and CPU load away.
        zh: 把数据目录迁到独立的 SSD 或 IOPS 更高的卷上，并避免其他高 I/O、高 CPU 的负载。
        where: control-plane-node
        risk: outage
        warning: The member must be stopped while its data is moved. Take one at a time.
        zh_warning: 迁移期间该成员必须停止。请逐个成员操作。
        confirm: '`{{logs:etcd}}` shows no new `slow fdatasync`.'
        zh_confirm: '`{{logs:etcd}}` 中不再出现新的 `slow fdatasync`。'
      - text: Raising `--heartbeat-interval` and `--election-timeout` on all members makes elections rarer, but not writes faster.
        zh: 在所有成员上调高 `--heartbeat-interval` 和 `--election-timeout` 可以减少选举，但不会让写入变快。
        where: control-plane-node
        risk: outage
        warning: etcd has to be restarted, so take one member at a time.
        zh_warning: 需要重启 etcd，请逐个成员操作。
        confirm: '`etcdctl endpoint status -w table` shows a steady `RAFT TERM`.'
        zh_confirm: '`etcdctl endpoint status -w table` 中的 `RAFT TERM` 保持不变。'
    verify:
      text: Every member should answer within some tens of milliseconds.
      zh: 每个成员都应当在几十毫秒内响应。
      command: etcdctl endpoint health --cluster
      where: control-plane-node
      risk: none
    ask: [node-usage, etcd-member-status]
    references:
      - https://etcd.io/docs/v3.5/faq/
      - https://etcd.io/docs/v3.5/tuning/
      - https://github.com/etcd-io/etcd/issues/13587
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/13587
          text: '2022-01-12 08:20:14.169194 W | wal: sync duration of 2.88067165s, expected less than 1s'
      misses:
        - 'etcdserver: heartbeat = 100ms'

  - id: etcd-requests-slow
    title: etcd answers too slowly
    category: etcd
    fallback: true
    match:
      - 'etcdserver: (?:request timed out|leader changed|too many requests)'
      - {all: ['apply (?:request|entries) took too long|took too long \(\S+\) to execute|waiting for ReadIndex response took too long', {any: [{says: 'took too long'}, {fact: {project: '^etcd'}}, {says: 'etcd.{0,60}(?:slow|too long|latency|慢)'}]}]}
    explains: [etcd-not-serving]
    cause: >-
      etcd does not commit or read in time. The usual cause is slow disk I/O, followed by CPU or memory starvation,
      network latency between members, and very large requests. It can also mean that a majority of members is down.
    zh: etcd 响应超时，最常见的原因是磁盘 I/O 慢，其次是 CPU/内存不足、成员间网络延迟或失去多数派。
    fix:
      - text: Check that all members are up and have a stable leader, with your usual endpoint and TLS flags.
        command: etcdctl endpoint status --cluster -w table
      - text: Look for `slow fdatasync` and elections in its log, and at disk latency and load on its machines.
        command: '{{logs:etcd}}'
      - text: Put etcd on a dedicated SSD with enough CPU, and defragment a large database.
    ask: [etcd-member-status, 'logs:etcd']
    references:
      - https://etcd.io/docs/v3.5/faq/
      - https://etcd.io/docs/v3.5/op-guide/hardware/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/main/api/v3rpc/rpctypes/error.go
          text: 'Error from server: etcdserver: request timed out'
      misses:
        - 'etcdserver: request is too large'

  - id: etcd-data-corrupt
    title: etcd's data files are damaged
    zh_title: etcd 的数据文件已损坏
    category: etcd
    match:
      - 'state\.commit \d+ is out of range'
      - 'wal(?:pb)?: (?:crc mismatch|file not found|snapshot not found|max entry size limit exceeded)|\[wal\] max entry size limit exceeded|snap: (?:crc mismatch|snapshot file doesn''t exist)|failed to recover v3 backend from snapshot|freepages: failed to get all reachable pages|invalid freelist page|database file \(.*\) (?:of the backend is missing|does not match with snapshot)'
      - {all: ['panic: (?:page \d+ already freed|invalid page type|assertion failed: Page expected)|read wal error|failed to (?:read|open) WAL|(?:failed to open|cannot open) database.*(?:invalid database|checksum error|file size too small)', '\betcd(?:server|main)\b|\betcd\[']}
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      The database, snapshot or WAL files in the data directory are corrupt or do not belong together. That follows a
      power loss or hard reset, a full or faulty disk, or an incomplete copy, and etcd cannot repair it.
    zh: etcd 的数据文件已损坏（常见于断电或磁盘故障）。其他成员健康时请移除并重新加入该成员，否则从快照恢复。
    fix:
      - text: See whether the other members are healthy, with your usual endpoint and TLS flags.
        zh: 带上平时使用的 endpoint 和 TLS 参数，确认其他成员是否健康。
        command: etcdctl endpoint health --cluster
        where: control-plane-node
        risk: none
        outcomes:
          - when: [' is healthy: ']
            means: Some members answer. If they are a majority, replace this one and do not restore a backup.
            zh: 有成员能响应。如果它们占多数，请替换这个成员，不要恢复备份。
      - text: Stop the member and copy its data directory somewhere safe.
        zh: 停止该成员，并把它的数据目录复制到安全的位置。
        where: failing-node
        risk: change
      - text: >-
          If the others have quorum, remove this member, empty its data directory, and add it again with
          `--initial-cluster-state=existing`.
        zh: 如果其他成员仍有法定人数，请移除该成员，清空它的数据目录，再用 `--initial-cluster-state=existing` 重新加入。
        where: failing-node
        risk: loss
        warning: Do this only while the other members are healthy and have quorum, and keep the old directory.
        zh_warning: 只有在其他成员健康且有法定人数时才能这样做，并请保留旧目录。
        confirm: '`etcdctl member list` shows it as `started`.'
        zh_confirm: '`etcdctl member list` 显示它为 `started`。'
      - text: >-
          Otherwise restore a backup with `etcdutl snapshot restore`. Without one, try that on a copy of
          `member/snap/db` with `--skip-hash-check`.
        zh: 否则请用 `etcdutl snapshot restore` 恢复备份。没有备份时，可加上 `--skip-hash-check` 对 `member/snap/db` 的副本尝试恢复。
        where: control-plane-node
        risk: loss
        warning: Writes after the snapshot are lost.
        zh_warning: 快照之后的写入会丢失。
        confirm: '`etcdctl endpoint status` answers.'
        zh_confirm: '`etcdctl endpoint status` 有响应。'
    verify:
      text: Every member should be healthy.
      zh: 每个成员都应当是健康的。
      command: etcdctl endpoint health --cluster
      where: control-plane-node
      risk: none
    ask: ['logs:etcd', etcd-member-status]
    references:
      - https://github.com/etcd-io/etcd/issues/5664
      - https://etcd.io/docs/v3.5/op-guide/data_corruption/
      - https://etcd.io/docs/v3.5/op-guide/recovery/
      - https://github.com/etcd-io/etcd/issues/10518
      - https://github.com/etcd-io/etcd/issues/7218
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/5664
          text: 'panic: bda4ffc1bc48207d state.commit 472372997 is out of range [472308405, 472310039]'
        - source: https://github.com/etcd-io/etcd/blob/main/server/storage/wal/walpb/record.go
          text: 'walpb: crc mismatch'
        - source: https://github.com/etcd-io/etcd/blob/main/server/etcdserver/bootstrap.go
          text: 'failed to recover v3 backend from snapshot'
      misses:
        - 'etcdserver: recovered store from snapshot at index 8224743'

  - id: etcd-members-hold-different-data
    title: The etcd members hold different data
    zh_title: etcd 各成员的数据不一致
    category: etcd
    match:
      - 'etcdserver: corrupt cluster|found data inconsistency with peers|alarm:CORRUPT'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd]
    cause: >-
      etcd's corruption check found that a member's data differs from its peers'. Versions 3.5.0 to 3.5.2 had a bug that
      did this after a crash; disk faults and mixed restores do too.
    zh: etcd 成员之间数据不一致。请替换不一致的成员，并避免使用 3.5.0 至 3.5.2。
    fix:
      - text: Find the member whose hash differs.
        zh: 找出 hash 不一致的成员。
        command: etcdctl endpoint hashkv --cluster -w table
        where: control-plane-node
        risk: none
      - text: Remove it, add it again with an empty data directory, run `etcdctl alarm disarm`, and upgrade to the newest patch release.
        zh: 移除它，用空的数据目录重新加入，执行 `etcdctl alarm disarm`，并升级到最新的补丁版本。
        where: failing-node
        risk: loss
        warning: Do this only while the other members are healthy and have quorum, and keep the old directory.
        zh_warning: 只有在其他成员健康且有法定人数时才能这样做，并请保留旧目录。
        confirm: '`etcdctl endpoint hashkv --cluster -w table` shows equal hashes.'
        zh_confirm: '`etcdctl endpoint hashkv --cluster -w table` 显示的 hash 一致。'
    references:
      - https://etcd.io/docs/v3.5/op-guide/data_corruption/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/main/api/v3rpc/rpctypes/error.go
          text: 'Error: etcdserver: corrupt cluster'
      misses:
        - 'etcdserver: unhealthy cluster'

  - id: etcd-restore-needs-new-directory
    title: A snapshot is restored into a new data directory
    zh_title: 快照需要恢复到新的数据目录
    category: etcd
    match:
      - 'data-dir "[^"]*" (?:exists|not empty or could not be read)'
      - {all: [{says: 'restor.{0,80}(?:(?:no|not|n.t).{0,25}(?:data|keys)|(?:data|keys).{0,20}(?:missing|empty|not |n.t ))|恢复.{0,20}(?:没有数据|数据.{0,4}(?:丢|没))'}, 'etcd(?:ctl|utl) .*snapshot restore']}
    cause: >-
      `snapshot restore` works offline. It writes a new data directory, `default.etcd` unless told otherwise, refuses
      one that exists, and does not touch a running cluster. It restores v3 keys only.
    zh: '`snapshot restore` 只会离线生成一个新的数据目录。请恢复到不存在的目录，再让 etcd 从该目录启动。'
    fix:
      - text: Check that the snapshot is sound.
        zh: 先检查快照是否完好。
        command: etcdutl snapshot status <snapshot-file> -w table
        where: control-plane-node
        risk: none
      - text: >-
          Stop etcd on all members. On each, restore the same snapshot into a new `--data-dir`, with its `--name`,
          `--initial-cluster` and `--initial-advertise-peer-urls`.
        zh: 停止所有成员的 etcd。在每个成员上，用各自的 `--name`、`--initial-cluster` 和 `--initial-advertise-peer-urls`，把同一份快照恢复到新的 `--data-dir`。
        where: control-plane-node
        risk: outage
        warning: etcd, and the Kubernetes API with it, is down meanwhile.
        zh_warning: 期间 etcd 和 Kubernetes API 都不可用。
        confirm: The new directory has `member/snap` and `member/wal`.
        zh_confirm: 新目录下有 `member/snap` 和 `member/wal`。
      - text: Point etcd (or the static pod's hostPath) at that directory, fix its owner, and start it.
        zh: 让 etcd（或静态 Pod 的 hostPath）指向该目录，修正属主后启动。
        where: control-plane-node
        risk: loss
        warning: Writes after the snapshot are lost. Keep the old directory.
        zh_warning: 快照之后的写入会丢失。请保留旧目录。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
    ask: [etcd-member-status, 'logs:etcd']
    references:
      - https://etcd.io/docs/v3.5/op-guide/recovery/
      - https://github.com/etcd-io/etcd/issues/13763
      - https://github.com/etcd-io/etcd/issues/6363
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error: data-dir "/var/lib/etcd" exists'
      misses:
        - 'Snapshot saved at s.db'

  - id: etcd-snapshot-without-hash
    title: The etcd snapshot has no valid integrity hash
    category: etcd
    confidence: certain
    match:
      - 'snapshot missing hash but --skip-hash-check=false|expected sha256 \[.*got \['
    cause: >-
      Only files made by `etcdctl snapshot save` end in a hash. This one was copied from `member/snap/db`, or was cut
      short or changed in transit.
    zh: 该文件不是完整的 `snapshot save` 快照。若是直接复制的 db 文件，请加 `--skip-hash-check`。
    fix:
      - text: >-
          For a copied `db` file, restore with `--skip-hash-check`. For a saved snapshot, compare its size and checksum
          with the original, and copy or save it again.
    references:
      - https://etcd.io/docs/v3.5/op-guide/recovery/
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error: snapshot missing hash but --skip-hash-check=false'
      misses:
        - 'Snapshot saved at s.db'

  - id: etcd-snapshot-from-many-endpoints
    title: A snapshot is taken from one etcd member
    category: config
    confidence: certain
    match:
      - 'snapshot must be requested to one selected node'
    cause: '`etcdctl snapshot save` accepts one endpoint, and it was given several. One member''s snapshot holds all the data.'
    zh: '`etcdctl snapshot save` 只能指定一个 endpoint。'
    fix:
      - text: Pass a single healthy member in `--endpoints` or `ETCDCTL_ENDPOINTS`.
    references:
      - https://etcd.io/docs/v3.5/op-guide/recovery/
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error: snapshot must be requested to one selected node, not multiple [http://10.0.0.1:2379 http://10.0.0.2:2379]'
      misses:
        - 'Snapshot saved at s.db'

  - id: etcd-disk-has-no-space
    title: etcd's disk is full
    zh_title: etcd 的磁盘已满
    category: storage
    match:
      - '(?:etcdserver|etcdmain|\bwal\b|/member/(?:snap|wal)|\betcd\[\d+\]).*no space left on device'
    needs:
      - {any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop, node-disk-full]
    cause: >-
      The file system of the data directory is full, so etcd cannot write its WAL or database. This is the disk, not the
      quota of `--quota-backend-bytes`.
    zh: etcd 数据目录所在的磁盘已满。请清理或扩容，不要删除 member 目录下的文件。
    fix:
      - text: See what fills it, with your `--data-dir`.
        zh: 换成你的 `--data-dir`，查看是什么占满了磁盘。
        command: 'df -h /var/lib/etcd; sudo du -sh /var/lib/etcd/member/*'
        where: control-plane-node
        risk: none
      - text: Free other files or enlarge the volume, start etcd, then compact and defragment.
        zh: 清理其他文件或扩容该卷，启动 etcd，然后压缩并整理碎片。
        where: control-plane-node
        risk: change
        warning: Never delete files in `member/wal` or `member/snap`.
        zh_warning: 绝不要删除 `member/wal` 或 `member/snap` 中的文件。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
    ask: [etcd-member-status, 'logs:etcd']
    references:
      - https://github.com/etcd-io/etcd/blob/v3.3.10/etcdserver/raft.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/v3.3.10/etcdserver/raft.go
          text: 'etcdserver: create wal error: no space left on device'
      misses:
        - 'etcdserver: mvcc: database space exceeded'
