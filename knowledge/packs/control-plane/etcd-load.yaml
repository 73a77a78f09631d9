patterns:
  - id: etcd-peer-messages-dropped
    title: etcd cannot send to a peer fast enough
    category: etcd
    fallback: true
    match:
      - 'dropped (?:internal Raft message|Raft message|Msg\w+)(?: to \w+)? since (?:\S+ )?sending buffer is full'
    explains: [etcd-not-serving, etcd-service-fails]
    cause: >-
      Messages for a peer queue up faster than it takes them. That peer is down or stalled on its disk, or client
      traffic saturates the network between the members.
    zh: 发往某个成员的消息积压：该成员宕机、磁盘过慢，或成员间网络拥塞。
    fix:
      - text: >-
          Check that the peer named in the message is up and keeps pace, then its disk latency and the network to it.
        command: etcdctl endpoint status --cluster -w table
      - text: Reduce large or frequent client requests, or give traffic on port 2380 priority as the tuning guide shows.
    references:
      - https://github.com/etcd-io/etcd/issues/16436
      - https://github.com/etcd-io/etcd/issues/19635
      - https://etcd.io/docs/v3.5/tuning/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/19635
          text: 'dropped internal Raft message since sending buffer is full (overloaded network)'
        - source: https://etcd.io/docs/v3.5/tuning/
          text: 'dropped MsgProp to 247ae21ff9436b2d since streamMsg''s sending buffer is full'
      misses:
        - 'etcdserver: request is too large'

  - id: etcd-elects-often
    title: etcd changes its leader often
    category: etcd
    confidence: possible
    match:
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, {says: '(?:frequent\w*|high|many|constant\w*) leader (?:election|change)|leader (?:elections?|changes?) (?:too |very )?(?:often|frequent)|leader keeps changing|频繁(?:选举|选主|切换 ?leader)'}]}
    cause: >-
      Followers call an election when heartbeats are late. The usual reasons are slow disk writes, starved CPU, and a
      network round trip too long for `--heartbeat-interval` and `--election-timeout`.
    zh: 心跳延迟会触发选举，常见原因是磁盘慢、CPU 不足或网络延迟大。
    fix:
      - text: >-
          Check `etcd_disk_wal_fsync_duration_seconds` and the round-trip time between members before raising the
          timeouts.
    ask: ['logs:etcd', etcd-configuration]
    references:
      - https://etcd.io/docs/v3.5/tuning/
      - https://github.com/etcd-io/etcd/issues/9873
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/9873
          title: 'unexpectedly high leader election rate'
          repo: 'etcd-io/etcd'
          text: 'In our Kubernetes Cluster we observe a leader election rate of about 150 per day.'
      misses:
        - 'etcd has no leader.'

  - id: etcd-wal-files-pile-up
    title: etcd keeps WAL files until the next snapshot
    zh_title: etcd 会保留 WAL 文件直到下一次快照
    category: etcd
    fallback: true
    match:
      - {all: [{any: ['etcd|clientv3', {says: 'etcd|clientv3'}, {fact: {project: 'etcd'}}]}, {says: 'wal(?: files?|s| director\w+| dir| folder).{0,30}(?:(?:not|n.t|never) (?:being )?(?:purged|deleted|removed|cleaned)|keeps? growing|too (?:large|big|many))|(?:too many|excessive number of) wal|wal.{0,8}(?:文件|目录).{0,8}(?:太多|过大|很大|不清理)'}]}
    cause: >-
      `--max-wals` is not a hard limit. A WAL file, about 64 MB, can go only once a snapshot covers it, and etcd takes
      one every `--snapshot-count` entries: 100,000 by default in 3.5. Large writes fill many files in between.
    zh: WAL 文件要等快照覆盖后才会清理，`--max-wals` 不是硬上限。可调低 `--snapshot-count`，不要手动删除。
    fix:
      - text: >-
          Lower `--snapshot-count`, for example to 10000, check that `--max-wals` is not 0 (unlimited), and restart one
          member at a time.
        zh: 调低 `--snapshot-count`（例如 10000），确认 `--max-wals` 不是 0（不限制），然后逐个重启成员。
        where: control-plane-node
        risk: outage
        warning: Never delete WAL files by hand. The member may not start again.
        zh_warning: 绝不要手动删除 WAL 文件，否则成员可能再也无法启动。
        confirm: '`sudo du -sh /var/lib/etcd/member/wal` falls after the next snapshot.'
        zh_confirm: 下一次快照之后 `sudo du -sh /var/lib/etcd/member/wal` 会变小。
    ask: [etcd-configuration]
    references:
      - https://github.com/etcd-io/etcd/issues/12841
      - https://github.com/etcd-io/etcd/blob/v3.5.0/server/etcdserver/server.go
      - https://github.com/etcd-io/etcd/issues/10885
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/10885
          title: 'etcd creates excessive number of WAL files'
          repo: 'etcd-io/etcd'
          text: 'We''ve set `max-wals` to 128, but we consistently see the number of WALs exceeding 128 for extended periods of time.'
      misses:
        - 'etcd fails to open its WAL.'
