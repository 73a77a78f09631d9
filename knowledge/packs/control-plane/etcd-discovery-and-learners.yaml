patterns:
  - id: etcd-discovery-token-reused
    title: The etcd discovery token was already used
    category: etcd
    match:
      - 'has previously registered with discovery service|duplicated name has registered with discovery|do not reuse (?:the )?discovery token|discovery token was already used|discovery: (?:cluster is full|found duplicate)'
    explains:
      - etcd-service-fails
      - etcd-not-serving
    cause: >-
      A discovery URL or token bootstraps one cluster, once. It already lists this member or is full: it was reused,
      the member lost its data directory, or two members have the same name or peer URL.
    zh: discovery token 只能用于一次集群引导。新集群请生成新 token 并保证成员名唯一；已有集群请用 member add。
    fix:
      - text: >-
          For a new cluster, generate a new discovery token, and give each member its own `--name` and `--initial-advertise-peer-urls`.
      - text: >-
          For a running cluster, do not use discovery. Remove the old entry, run `etcdctl member add`, and start
          the member with `--initial-cluster-state=existing`.
    references:
      - https://github.com/etcd-io/etcd/issues/2207
      - https://github.com/etcd-io/etcd/issues/2710
      - https://github.com/etcd-io/etcd/pull/3094
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/pull/3094
          text: 'etcdmain: please do not reuse the discovery token and generate a new one to bootstrap the cluster.'
      misses:
        - 'discovery: found 1 peer(s), waiting for 1 more'

  - id: etcd-request-sent-to-learner
    title: The request went to an etcd learner
    category: etcd
    fallback: true
    match:
      - rpc not supported for learner
    cause: >-
      A learner answers only status requests and serializable reads until it is promoted. That is normal for a
      moment while a member joins.
    zh: learner 成员在提升前不处理普通请求。请改连投票成员或将其 promote。
    fix:
      - text: >-
          Leave the learner out of the client's endpoints, or promote it through a voting member once it has caught
          up.
        command: etcdctl member promote <member-id>
    references:
      - https://etcd.io/docs/v3.5/learning/design-learner/
      - https://github.com/etcd-io/etcd/blob/main/api/v3rpc/rpctypes/error.go
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/main/api/v3rpc/rpctypes/error.go
          text: 'etcdserver: rpc not supported for learner'
      misses:
        - 'etcdserver: leader changed'

  - id: etcd-learner-not-caught-up
    title: The etcd learner has not caught up with the leader
    category: etcd
    fallback: true
    match:
      - 'can only promote a learner member which is in sync with leader'
    unless:
      - {pattern: kubeadm-new-etcd-member-does-not-start}
      - 'This node has joined the cluster'
    cause: >-
      A learner can be promoted only once it has nearly all of the leader's log. A few of these messages are normal
      while it copies. If they go on, the new member is not running, or the leader cannot reach its peer URL on port
      2380.
    zh: learner 还没有追上 leader。若持续出现，请检查新成员是否已启动，以及 2380 端口是否互通。
    fix:
      - text: Read the new member's log.
        command: '{{logs:etcd}}'
      - text: Check that it is `started` with the right peer URL, then promote again.
        command: etcdctl member list -w table
    references:
      - https://github.com/kubernetes/kubeadm/issues/3287
      - https://github.com/kubernetes/kubeadm/issues/2997
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2997
          text: 'rpc error: code = FailedPrecondition desc = etcdserver: can only promote a learner member which is in sync with leader'
      misses:
        - 'Member f9d1e8f6c55eb887 promoted in cluster a9c95578e770c6db'

  - id: etcd-too-many-learners
    title: etcd counts more learners than it allows
    category: etcd
    match:
      - 'too many learner members in cluster'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      etcd allows one learner by default, so a second cannot be added until the first is promoted or removed. If this
      appears on an upgrade to 3.6, it is a known bug: 3.5.1 to 3.5.19 did not store promotions fully, and voting
      members turn back into learners.
    zh: etcd 默认只允许一个 learner。请先提升或移除已有的 learner；若发生在升级到 3.6 时，请先把所有成员升级到最新的 3.5 补丁版本。
    fix:
      - text: Find the learner. Promote it, or remove it if a failed join left it behind.
        command: etcdctl member list -w table
      - text: Before an upgrade to 3.6, bring every member to the newest 3.5 patch release.
    references:
      - https://github.com/etcd-io/etcd/issues/20793
      - https://github.com/etcd-io/etcd/issues/19557
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/19557
          text: 'membership: too many learner members in cluster'
      misses:
        - 'etcdserver: too many requests'

  - id: etcd-discovery-size-missing
    title: The etcd discovery URL has no cluster size
    category: config
    match:
      - 'discovery: size key not found'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: >-
      Discovery reads the expected number of members from `_config/size` under the token. The URL is wrong or has
      expired, or that key was never written on your own discovery service.
    zh: discovery 地址下缺少 `_config/size`。请先写入集群大小，或改用 `--initial-cluster`。
    fix:
      - text: >-
          Write the size to `_config/size` under the exact URL given to `--discovery`, or list the members with
          `--initial-cluster` instead.
    references:
      - https://github.com/etcd-io/etcd/issues/1456
      - https://github.com/etcd-io/etcd/issues/1405
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/1405
          text: '2014/10/24 23:16:12 etcdserver: discovery: size key not found'
      misses:
        - 'discovery: cluster is full'

  - id: etcd-peer-not-in-member-list
    title: An etcd member is contacted by a peer that it does not know
    zh_title: etcd 成员收到了未知 peer 的连接
    category: etcd
    fallback: true
    match:
      - 'rafthttp: failed to find member \S+ in cluster|failed to find remote peer in cluster'
    explains: [etcd-not-serving, etcd-service-fails]
    cause: >-
      The members disagree about who is in the cluster. Usually a new member was started as a new cluster or on old
      data, or with another peer URL than was added. A few such lines while a member joins are harmless.
    zh: 各成员的成员列表不一致。新成员应先 `member add`，再以空数据目录和 `--initial-cluster-state=existing` 启动。
    fix:
      - text: Compare the ID in the message with the list, and check that peer URLs use the peer port, 2380.
        zh: 将报错中的 ID 与成员列表对比，并确认 peer URL 使用的是 peer 端口 2380。
        command: etcdctl member list -w table
        where: control-plane-node
        risk: none
      - text: >-
          Remove the new member, add it again, and start it on an empty data directory with
          `--initial-cluster-state=existing` and the printed `ETCD_INITIAL_CLUSTER`.
        zh: 移除新成员并重新添加，然后用空的数据目录、`--initial-cluster-state=existing` 和输出的 `ETCD_INITIAL_CLUSTER` 启动它。
        where: failing-node
        risk: loss
        warning: Empty only the joining member's directory.
        zh_warning: 只清空待加入成员的目录。
        confirm: '`etcdctl endpoint health --cluster` shows every member healthy.'
        zh_confirm: '`etcdctl endpoint health --cluster` 显示每个成员都健康。'
    references:
      - https://github.com/etcd-io/etcd/issues/10259
      - https://github.com/etcd-io/etcd/issues/8298
      - https://github.com/etcd-io/etcd/issues/8876
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/8876
          text: 'E | rafthttp: failed to find member <node1Id> in cluster <clusterId>'
      misses:
        - 'etcdserver: member not found'
