patterns:
  - id: etcd-cluster-id-mismatch
    title: The etcd members belong to different clusters
    zh_title: etcd 成员属于不同的集群
    category: etcd
    confidence: certain
    match:
      - 'cluster ID mismatch'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, etcd-peers-unreachable, etcd-no-quorum]
    cause: >-
      One member has a different cluster ID from its peers. Its data directory is left from an earlier cluster or a run
      on its own, so the `--initial-*` flags are ignored, or it was started with `--initial-cluster-state=new` while
      joining.
    zh: 某个成员的数据目录属于另一个集群，或加入时用了 `--initial-cluster-state=new`。请移走其数据目录并以 `existing` 重新加入。
    fix:
      - text: Find the member that differs, asking each endpoint in turn.
        zh: 依次查询每个 endpoint，找出不一致的成员。
        command: etcdctl endpoint status -w json
        where: control-plane-node
        risk: none
      - text: >-
          Stop it, `member remove` and `member add` it, move its data directory aside, and start it with
          `--initial-cluster-state=existing`.
        zh: 停止它，执行 `member remove` 和 `member add`，把它的数据目录移到别处，再用 `--initial-cluster-state=existing` 启动。
        where: failing-node
        risk: loss
        warning: Do this only while the other members are healthy and have quorum, and keep the old directory.
        zh_warning: 只有在其他成员健康且有法定人数时才能这样做，并请保留旧目录。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
      - text: For a new cluster without data, clear every data directory and start all members with the same `--initial-cluster` and token.
        zh: 如果是没有数据的新集群，请清空所有数据目录，并用相同的 `--initial-cluster` 和 token 启动所有成员。
        where: control-plane-node
        risk: loss
        warning: This deletes all keys.
        zh_warning: 这会删除所有的 key。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
    references:
      - https://etcd.io/docs/v3.5/faq/
      - https://github.com/etcd-io/etcd/issues/11562
      - https://github.com/etcd-io/etcd/issues/13462
    examples:
      fires:
        - source: a run of etcd 3.4
          text: '2026-12-25 05:57:14.615377 E | rafthttp: request sent was ignored (cluster ID mismatch: peer[8ddab73534be950c]=8c2ff40632fd55ca, local=a5645b10f5d3ee44)'
      misses:
        - 'etcdserver: starting member 8ddab73534be950c in cluster 8c2ff40632fd55ca'

  - id: etcd-member-lost-its-data
    title: An etcd member came back without its data
    zh_title: etcd 成员重新启动时丢失了数据
    category: etcd
    confidence: certain
    match:
      - 'member \w+ has already been bootstrapped|tocommit\(\d+\) is out of range'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop, etcd-peers-unreachable]
    cause: >-
      The cluster already knows this member, but its data directory is empty or older than the peers expect. A member
      that lost its data cannot rejoin under its old identity.
    zh: 该成员的数据目录丢失或被清空，不能以原身份重新加入。请先 remove 再 add，并以 `--initial-cluster-state=existing` 启动。
    fix:
      - text: Check that `--data-dir` points at the original data and is on persistent storage.
        zh: 确认 `--data-dir` 指向原来的数据，并且位于持久存储上。
        where: failing-node
        risk: none
      - text: >-
          Otherwise run `etcdctl member remove` and `etcdctl member add` for it, then start it with an empty data
          directory and `--initial-cluster-state=existing`.
        zh: 否则请对它执行 `etcdctl member remove` 和 `etcdctl member add`，再用空的数据目录和 `--initial-cluster-state=existing` 启动。
        where: failing-node
        risk: loss
        warning: Do this only while the other members are healthy and have quorum, and keep the old directory.
        zh_warning: 只有在其他成员健康且有法定人数时才能这样做，并请保留旧目录。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
      - text: >-
          If this is a new cluster whose first start went wrong, stop all members, empty every data directory and start
          them together.
        zh: 如果这是首次启动就出错的新集群，请停止所有成员，清空所有数据目录后一起启动。
        where: control-plane-node
        risk: loss
        warning: This deletes all keys.
        zh_warning: 这会删除所有的 key。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
    references:
      - https://etcd.io/docs/v3.5/op-guide/runtime-configuration/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/main/server/etcdserver/bootstrap.go
          text: 'member 8ddab73534be950c has already been bootstrapped'
      misses:
        - 'the server is already initialized as member before, starting as etcd member...'

  - id: etcd-member-was-removed
    title: A removed etcd member is started with its old data
    zh_title: 已被移除的 etcd 成员带着旧数据启动
    category: etcd
    confidence: certain
    match:
      - 'member has been permanently removed from the cluster|data-dir used by this member must be removed'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop, etcd-peers-unreachable]
    cause: >-
      This member's ID was removed from the cluster, and its data directory still holds that ID. A removed ID is never
      accepted again.
    zh: 该成员已被移出集群，但数据目录里仍是旧 ID。请移走数据目录，重新 `member add` 后再启动。
    fix:
      - text: >-
          Run `etcdctl member add` on a healthy member, move this one's data directory (or volume) aside, and start it
          with `--initial-cluster-state=existing`.
        zh: 在健康的成员上执行 `etcdctl member add`，把该成员的数据目录（或卷）移到别处，再用 `--initial-cluster-state=existing` 启动。
        where: failing-node
        risk: outage
        warning: Do this only while the other members are healthy and have quorum, and keep the old directory.
        zh_warning: 只有在其他成员健康且有法定人数时才能这样做，并请保留旧目录。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
    references:
      - https://etcd.io/docs/v3.5/op-guide/runtime-configuration/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/main/server/etcdserver/server.go
          text: 'the member has been permanently removed from the cluster'
      misses:
        - 'Member 8ddab73534be950c added to cluster 8c2ff40632fd55ca'

  - id: etcd-join-list-differs
    title: A joining etcd member disagrees with the member list
    category: etcd
    match:
      - 'member count is unequal|error validating peerURLs|unmatched member while checking PeerURLs'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      A member that starts with `--initial-cluster-state=existing` must have been added first, and its
      `--initial-cluster` must list exactly the current members, itself included.
    zh: 新成员的 `--initial-cluster` 必须与当前成员列表完全一致，并且要先执行 `etcdctl member add`。
    fix:
      - text: Compare the list with the flag.
        command: etcdctl member list -w table
      - text: >-
          Remove stale members, run `etcdctl member add` for this one, and start it with the `ETCD_INITIAL_CLUSTER` that
          the command prints. Add one member at a time.
    references:
      - https://etcd.io/docs/v3.5/op-guide/runtime-configuration/
    examples:
      fires:
        - source: a run of etcd 3.4
          text: '2026-12-25 05:57:06.648872 C | etcdmain: error validating peerURLs {ClusterID:8c2ff40632fd55ca Members:[&{ID:8ddab73534be950c RaftAttributes:{PeerURLs:[http://127.0.0.1:2380] IsLearner:false} Attributes:{Name:cp1 ClientURLs:[http://127.0.0.1:2379]}}] RemovedMemberIDs:[]}: member count is unequal'
      misses:
        - 'Member 8ddab73534be950c added to cluster 8c2ff40632fd55ca'

  - id: etcd-stale-member-entry
    title: An old etcd member entry blocks the change
    zh_title: 旧的 etcd 成员条目阻止了变更
    category: etcd
    match:
      - 'etcdserver: (?:Peer URLs already exists|member ID already exist|unhealthy cluster|re-configuration failed due to not enough started members|too many learner members)|membership: peerURL exists'
    cause: >-
      etcd refuses a membership change while the list holds the same peer URL, or a member that is down or never
      started, as the change could cost the quorum. A failed join or a replaced node leaves such an entry.
    zh: 成员列表里残留了同地址或未启动的成员，etcd 拒绝变更。请先 `member remove` 再添加。
    fix:
      - text: Look for a dead or unstarted member.
        zh: 查找已失效或从未启动的成员。
        command: etcdctl member list -w table
        where: control-plane-node
        risk: none
      - text: Start it, or remove it with `etcdctl member remove ID`, and only then add the new one.
        zh: 启动它，或者用 `etcdctl member remove ID` 移除它，然后再添加新成员。
        where: control-plane-node
        risk: loss
        warning: Check the ID. Removing a healthy member can cost the quorum.
        zh_warning: 请核对 ID。移除健康的成员可能导致失去法定人数。
        confirm: '`etcdctl member list` no longer shows the old entry.'
        zh_confirm: '`etcdctl member list` 不再显示旧的条目。'
    references:
      - https://etcd.io/docs/v3.5/op-guide/runtime-configuration/
      - https://etcd.io/docs/v3.5/faq/
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error: etcdserver: Peer URLs already exists'
      misses:
        - 'https://10.0.0.1:2379 is healthy: successfully committed proposal: took = 2ms'

  - id: etcd-member-add-lost-quorum
    title: Adding a member cost etcd its quorum
    zh_title: 添加成员导致 etcd 失去法定人数
    category: etcd
    match:
      - {all: ['\bunstarted\b', 'member add', 'cluster is unavailable|context deadline exceeded|request timed out|no leader|unhealthy']}
      - {all: [{says: '(?:add(?:ed|ing)?|join(?:ed|ing)?) (?:a |the )?(?:second|2nd) (?:etcd )?(?:member|node)'}, 'etcdctl.* member add', 'cluster is unavailable|context deadline exceeded|request timed out|no leader']}
      - {all: [{says: '(?:only|just) (?:one|1|a single) (?:etcd )?(?:member|node)|single.(?:node|member) (?:etcd|cluster)|单节点'}, {says: 'member add.{0,80}(?:etcd (?:service )?(?:fail|stop|hang)|unavailable|no leader|不可用)'}]}
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, etcd-no-quorum, etcd-peers-unreachable]
    cause: >-
      A member counts towards the quorum as soon as it is added. Going from one member to two makes the majority two, so
      nothing commits, not even `member remove`, until the new member starts.
    zh: 新成员一经添加就计入 quorum；从 1 个加到 2 个时，新成员启动前集群不可用。请启动它，或用 `--force-new-cluster` 恢复。
    fix:
      - text: Read the new member's log, to see why it has not joined.
        zh: 先查看新成员的日志，弄清它为何没有加入。
        where: control-plane-node
        risk: none
      - text: Start the new member with the settings that `member add` printed, and check that port 2380 is open both ways.
        zh: 用 `member add` 输出的配置启动新成员，并确认 2380 端口双向畅通。
        where: control-plane-node
        risk: change
        confirm: '`etcdctl member list` shows it as `started`.'
        zh_confirm: '`etcdctl member list` 显示它为 `started`。'
      - text: If it cannot start, restart the first member once with `--force-new-cluster`.
        zh: 如果它无法启动，请带上 `--force-new-cluster` 重启一次第一个成员。
        where: control-plane-node
        risk: loss
        warning: This drops all other members. Back up the data directory first.
        zh_warning: 这会移除其他所有成员。请先备份数据目录。
        confirm: '`etcdctl member list` shows one member.'
        zh_confirm: '`etcdctl member list` 只显示一个成员。'
      - text: From etcd 3.4, add members with `--learner`, which leaves the quorum alone.
        zh: 从 etcd 3.4 起，可以用 `--learner` 添加成员，它不影响法定人数。
        where: control-plane-node
        risk: none
    verify:
      text: Every member should be healthy.
      zh: 每个成员都应当是健康的。
      command: etcdctl endpoint health --cluster
      where: control-plane-node
      risk: none
    ask: ['logs:etcd', etcd-configuration]
    references:
      - https://etcd.io/docs/v3.5/op-guide/runtime-configuration/
      - https://github.com/etcd-io/etcd/issues/3505
      - https://github.com/etcd-io/etcd/issues/7820
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/3505
          text: |
            I ran etcdctl member add.
            1ac2d85aedf46b74[unstarted]
            Recieved an error trying to remove member 1ac2d85aedf46b74: client: etcd cluster is unavailable or misconfigured
        - source: https://github.com/etcd-io/etcd/issues/7820
          text: 'before I  extended my etcd cluster, I had only one member, and then I want to extend it to three member, but when I use etcdctl member add ...  one member , and etcd service failed. and I can''t start it again.'
      misses:
        - 'client: etcd cluster is unavailable or misconfigured'

  - id: etcd-peers-unreachable
    title: etcd cannot reach its peers, so it has no quorum
    category: etcd
    match:
      - '(?:health check for peer \w+ could not connect|prober detected unhealthy status|failed to reach the peer ?URL|could not get cluster response from|failed to get cluster response).*(?:refused|timeout|no route|unreachable|no such host)|cannot fetch cluster info from peer urls'
      - 'failed to dial \w+ on stream .*(?:refused|i/o timeout|no route)'
    unless:
      - {fact: {product: karmada}}
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, etcd-no-quorum]
    cause: >-
      This member cannot connect to other members on the peer port, 2380. They are not running, a firewall blocks the
      port, or the peer URLs are wrong. Without a majority etcd elects no leader and its start times out.
    zh: 该成员连不上其他成员的 2380 端口，凑不齐多数派。请同时启动各成员，并检查防火墙和 peer URL。
    fix:
      - text: Start etcd on the other members too. In a new cluster the first one waits until a majority is up.
      - text: >-
          Check that each address in `--initial-cluster` is right and resolves, that `--listen-peer-urls` is not
          localhost, and that the firewall allows TCP 2379 and 2380.
      - text: Remove a member that is gone for good. If the majority is gone, restore from a snapshot.
    references:
      - https://etcd.io/docs/v3.5/op-guide/clustering/
      - https://github.com/ivanfioravanti/kubernetes-the-hard-way-on-azure/issues/71
      - https://github.com/coreos/bugs/issues/936
    examples:
      fires:
        - source: https://github.com/ivanfioravanti/kubernetes-the-hard-way-on-azure/issues/71
          text: 'controller-0 etcd[3392]: health check for peer ffed16798470cab5 could not connect: dial tcp 10.240.0.11:2380: connect: connection refused (prober "ROUND_TRIPPER_RAFT_MESSAGE")'
      misses:
        - 'rafthttp: established a TCP streaming connection with peer ffed16798470cab5 (stream Message reader)'

  - id: etcd-no-quorum
    title: etcd has lost its quorum
    zh_title: etcd 失去了法定人数
    category: etcd
    match:
      - 'etcdserver: no leader|failed to publish local member to cluster through raft|publish error: etcdserver: request timed out|RAFT NO LEADER'
      - {all: [{any: ['etcd', {fact: {project: etcd}}]}, {says: '\b(?:2|two) (?:of (?:the |my )?|out of )(?:3|three) .{0,30}(?:down|fail|stop|lost|dead|offline)|(?:\b2|two)[ -](?:node|member|master)s?\b.{0,120}(?:one|1)\b.{0,30}(?:down|fails|stopped|shut|offline)|(?:lost|loss of|lose) (?:the |its )?quorum|两个?(?:节点|master).{0,20}(?:挂|宕|停)'}]}
      - {all: ['is starting a new election at term \d{2,}', {says: '(?:keeps?|endless\w*|forever|constant\w*|loop\w*|never|always|一直|不停).{0,30}(?:elect|选举)|election.{0,20}(?:loop|forever)'}, {none: ['became leader|elected leader']}]}
      - 'etcd member \S+ has no leader'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd]
    cause: >-
      etcd serves requests only while a majority of its members is up and connected: two of three, and both of two.
      Without that quorum there is no leader, and requests time out.
    zh: etcd 需要多数成员在线（3 个中的 2 个，2 个中的全部）才能工作。请恢复其他成员，或从快照恢复。
    fix:
      - text: See which members answer, with your usual endpoint and TLS flags.
        zh: 带上平时使用的 endpoint 和 TLS 参数，查看哪些成员有响应。
        command: etcdctl endpoint status --cluster -w table
        where: control-plane-node
        risk: none
      - text: >-
          Bring the missing members back with their data, and check port 2380 between them. Run three or five members,
          as two tolerate no failure.
        zh: 让缺失的成员带着数据恢复运行，并检查它们之间的 2380 端口。请运行三个或五个成员，两个成员无法容忍任何故障。
        where: control-plane-node
        risk: change
      - text: If the majority is lost for good, restore a snapshot, or restart a survivor with `--force-new-cluster` and add members again.
        zh: 如果多数成员已永久丢失，请恢复快照，或者用 `--force-new-cluster` 重启一个幸存的成员后重新添加成员。
        where: control-plane-node
        risk: loss
        warning: Back up the data directory first. Recent writes may be lost.
        zh_warning: 请先备份数据目录。最近的写入可能会丢失。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
    ask: [etcd-member-status, 'logs:etcd']
    references:
      - https://etcd.io/docs/v3.5/faq/
      - https://etcd.io/docs/v3.5/op-guide/recovery/
      - https://github.com/etcd-io/etcd/issues/8847
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/main/api/v3rpc/rpctypes/error.go
          text: 'Error: etcdserver: no leader'
        - source: https://github.com/etcd-io/etcd/issues/8847
          text: 'client: etcd cluster is unavailable or misconfigured; error #0: client: etcd member http://192.168.3.30:2379 has no leader'
      misses:
        - 'raft.node: c2cb8f551d2cafa2 elected leader c2cb8f551d2cafa2 at term 2'

  - id: etcd-clocks-differ
    title: The clocks of the etcd members differ
    category: host
    fallback: true
    match:
      - 'the clock difference against peer \w+ is too high|prober found high clock drift'
    cause: >-
      The members' clocks are more than a second apart. That upsets leases and certificate checks. A very slow network
      or disk can also cause the warning.
    zh: etcd 成员之间的时钟偏差超过 1 秒，请用 NTP/chrony 同步时间。
    fix:
      - text: Check time synchronisation on every member, and enable NTP (chrony or systemd-timesyncd).
        command: timedatectl status
    references:
      - https://github.com/etcd-io/etcd/blob/main/server/etcdserver/api/rafthttp/probing_status.go
    examples:
      fires:
        - source: the etcd 3.4 binary
          text: 'the clock difference against peer ffed16798470cab5 is too high [4.2s > 1s]'
      misses:
        - 'health check for peer ffed16798470cab5 could not connect: EOF'
