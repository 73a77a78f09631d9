patterns:
  - id: k3s-sqlite-corrupt
    title: k3s's SQLite datastore is corrupt
    zh_title: k3s 的 SQLite 数据存储已损坏
    category: storage
    confidence: certain
    match:
      - 'database disk image is malformed|file is not a database'
      - says: 'database disk image is malformed'
    needs:
      - any: [{fact: {distro: 'k3s|rke2'}}, {fact: {project: 'k3s|k3d|kine'}}, '\bkine\b|error while range on /registry|state\.db']
    explains: [k3s-fails, k3s-datastore-unusable, apiserver-refuses-connections]
    cause: >-
      A single k3s server keeps the cluster in `/var/lib/rancher/k3s/server/db/state.db`. The file is damaged, typically
      by a power loss, a full disk or a failing SD card.
    zh: k3s 的 SQLite 文件 state.db 已损坏（多因断电、磁盘写满或存储故障）。请先备份，再从备份恢复或尝试修复。
    fix:
      - text: Confirm that the database is damaged.
        zh: 先确认数据库确实已损坏。
        command: sudo sqlite3 -readonly /var/lib/rancher/k3s/server/db/state.db 'PRAGMA integrity_check'
        where: control-plane-node
        risk: none
      - text: Stop k3s, copy the `db` directory and `server/token` to a safe place, and check the disk.
        zh: 停止 k3s，把 `db` 目录和 `server/token` 复制到安全的位置，并检查磁盘。
        where: control-plane-node
        risk: change
      - text: >-
          Restore `db` from a backup, with the same token. Without one, try `.recover` in `sqlite3` on the copy. Moving
          `db` away starts an empty cluster.
        zh: 使用相同的 token，从备份恢复 `db`。没有备份时，可在副本上尝试 `sqlite3` 的 `.recover`。把 `db` 移走会启动一个空集群。
        where: control-plane-node
        risk: loss
        warning: Changes since the backup are lost, and an empty cluster has none of your objects.
        zh_warning: 备份之后的改动会丢失，而空集群里没有你的任何对象。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
    ask: [k3s-journal]
    references:
      - https://github.com/k3s-io/k3s/issues/2623
      - https://github.com/k3s-io/k3s/issues/9787
      - https://docs.k3s.io/datastore/backup-restore
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/2623
          repo: k3s-io/k3s
          text: Database disk image is malformed on K3S Start
      misses:
        - 'grafana: database disk image is malformed'

  - id: k3s-datastore-too-slow
    title: k3s's SQL datastore cannot keep up
    category: storage
    fallback: true
    match:
      - 'Slow SQL.*total time: (?:[3-9]\.|\d\d+\.|\d+m)\d*'
      - 'Compact failed: .*(?:transaction has already been committed|deadline exceeded|database is locked)'
      - says: 'Slow SQL|state\.db(?:-wal)?\W.{0,30}(?:grow|large|huge|\d ?GB)|(?:massive|growing|huge|large|bloating of the)\b.{0,12}state\.db'
    explains: [k3s-fails, server-too-slow, control-plane-leader-lease-lost, leader-election-lost, etcd-requests-slow]
    cause: >-
      The disk or database behind kine is too slow for the rate of writes. Compaction then times out, old revisions pile
      up, and the growing table slows every query further, until requests time out and k3s loses its leases.
    zh: 磁盘或数据库太慢，kine 的压缩超时，旧数据不断堆积。请换用更快的存储、减少写入并升级 k3s。
    fix:
      - text: See the size, and whether compaction fails.
        command: sudo ls -lh /var/lib/rancher/k3s/server/db; sudo journalctl -u k3s | grep -i compact | tail
      - text: Move the datastore to an SSD that workloads do not share, or give the SQL server more capacity, and upgrade k3s.
      - text: >-
          Find what writes most by counting the rows of the `kine` table by `name`. With several servers, run only one
          until compaction has caught up.
    ask: [k3s-journal]
    references:
      - https://github.com/k3s-io/k3s/issues/11901
      - https://github.com/k3s-io/k3s/issues/10305
      - https://github.com/k3s-io/k3s/issues/10619
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/12898
          text: 'level=error msg="Compact failed: failed to record compact revision: sql: transaction has already been committed or rolled back"'
      misses:
        - level=info msg="Kine available at unix://kine.sock"
