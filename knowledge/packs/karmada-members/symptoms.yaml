patterns:
  - id: karmada-member-not-ready
    kind: symptom
    title: A member cluster is not Ready
    zh_title: 某个成员集群不是 Ready
    category: network
    match:
      - signal: row
        where: {columns: mode, mode: Push, ready: 'False|Unknown'}
      - '\bPush (?:False|Unknown)\b'
      - 'ClusterNotReachable|cluster is not reachable|Cluster\(\S+\) (?:is|still) offline'
      - cluster health check for cluster
      - says: '(?:cluster|member)s?\W.{0,40}(?:ready|status|state).{0,30}(?:false|unknown|not ?ready)|(?:cluster|member)s? (?:is|are|stays?|remains?|becomes?|shows?) (?:always |still |as )?(?:not ?ready|unhealthy|offline|unknown)|\bready\W.{0,25}\bfalse\b.{0,40}join|join.{0,60}ready.{0,25}(?:false|unknown)'
      - says: '(?:集群|cluster|join|member).{0,24}(?:一直|始终|状态|ready).{0,10}(?:false|unknown|not ?ready|不健康|未就绪)'
      - says: '(?:(?:cluster|member).{0,15}status|status of (?:the |a |my )?(?:member )?cluster).{0,30}(?:chang\w+ (?:sudden|frequent|repeated)|flip|flap|back and forth|can.?not be obtained|is empty)|集群.{0,4}状态.{0,8}(?:频繁|反复|来回|为空)'
    needs:
      - fact: {product: karmada}
    cause: >-
      The health check of the member fails. The log of karmada-controller-manager says whether the address, the certificate
      or the token is at fault.
    zh: 成员集群的健康检查没有通过。karmada-controller-manager 的日志会说明是地址、证书还是 token 的问题。
    ask: ['logs:karmada-controller-manager', karmada-member-describe, karmada-member-reach]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/karmada/issues/3771
      - https://github.com/karmada-io/karmada/issues/3772
      - https://github.com/karmada-io/karmada/issues/1082
      - https://github.com/karmada-io/karmada/issues/879
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3772
          repo: karmada-io/karmada
          text: |-
            NAME                VERSION   MODE   READY   AGE
            kind-localcluster             Push   False   30s
      misses:
        - repo: karmada-io/karmada
          text: |-
            NAME VERSION MODE READY AGE
            member1 v1.31.2 Push True 89m

  - id: karmada-member-after-certificate-renewal
    kind: symptom
    title: A member misbehaves after its certificates were renewed
    zh_title: 成员集群在续期证书后出现异常
    category: auth
    match:
      - says: 'renew\w*.{0,40}(?:member|worker) cluster|(?:member|worker) cluster.{0,60}(?:renew|certificates? .{0,12}expired)|成员集群.{0,12}证书.{0,8}(?:过期|更新|续期)'
    needs:
      - fact: {product: karmada}
    cause: >-
      Karmada does not keep the kubeconfig given to `join`; it uses a ServiceAccount token and the member's CA. Renewal
      matters only if the CA or the signing key changed, which the controller's log shows.
    zh: Karmada 不保存 join 时的 kubeconfig，而是使用 ServiceAccount token 和成员集群的 CA。只有 CA 或签名密钥变了才有影响，控制器日志能说明。
    ask: ['logs:karmada-controller-manager', karmada-member-describe]
    references:
      - https://github.com/karmada-io/karmada/issues/4802
      - https://github.com/karmada-io/karmada/issues/5173
      - https://github.com/karmada-io/karmada/issues/6325
    examples:
      fires:
        - repo: karmada-io/karmada
          text: After renewing the member cluster certificates, nothing is deployed.
      misses:
        - repo: karmada-io/karmada
          text: I renewed the certificate of my ingress.

  - id: karmada-pull-member-missing
    kind: symptom
    title: A Pull member does not appear or is not Ready
    zh_title: Pull 成员集群没有出现，或不是 Ready
    category: network
    match:
      - '\bPull (?:False|Unknown)\b'
      - says: '(?:pull.?[ -]?(?:mode|模式)|karmada[ -]agent).{0,60}(?:fail|error|crash|not (?:work|ready|appear|show|regist|start)|unknown|never|失败|报错|不了|不上|看不到)'
      - says: '(?:fail\w*|cannot|can.?t|unable).{0,50}pull.?[ -]?mode'
    needs:
      - fact: {product: karmada}
    cause: >-
      In Pull mode karmada-agent creates the Cluster and reports its status, so the agent's log in the member has the
      reason.
    zh: Pull 模式下由 karmada-agent 创建 Cluster 并上报状态，原因在成员集群里 agent 的日志中。
    ask: ['logs:karmada-agent', karmada-member-command, karmada-member-describe]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/karmada/issues/3280
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I set up pull mode but the cluster never shows up.
      misses:
        - repo: karmada-io/karmada
          text: Pull mode works for me.

  - id: karmada-join-fails
    kind: symptom
    title: Registering a member fails
    zh_title: 注册成员集群失败
    category: config
    match:
      - says: '(?:\bjoin\w*|\bregist(?:er\w*|ration))\b.{0,50}(?:fail|error|hang|stuck|time[sd]? ?out|not work)|(?:fail\w*|cannot|can.?t|can not|unable|error|issue|problem).{0,24}\b(?:join|regist(?:er|ering))'
      - says: '(?:\bjoin|\bregister|加入|注册|纳管|添加.{0,4}集群).{0,20}(?:失败|报错|不上|不了|卡|超时)|无法(?:加入|注册|纳管|join)'
      - 'failed to create cluster\(\S*\)'
    needs:
      - fact: {product: karmada}
    unless:
      - all:
          - any:
              - error execution phase \S+ couldn.t validate
              - signal: command
                where: {program: kubeadm, verb: join}
              - says: kubeadm join
          - none:
              - karmada(?:ctl)? (?:\S+ ){0,4}(?:join|register)\b
              - says: karmada(?:ctl)? (?:\S+ ){0,4}(?:join|register)\b
    cause: >-
      Registration talks to two API servers, Karmada's and the member's. The full command and output show which one fails.
    zh: 注册要同时访问 Karmada 和成员集群的 apiserver，完整的命令和输出能说明是哪一侧出错。
    ask: [karmada-member-command, karmada-member-list, karmada-version, karmada-install]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I cannot join my second cluster.
      misses:
        - repo: karmada-io/karmada
          text: I joined my second cluster.
        - repo: karmada-io/karmada
          text: kubeadm join fails on a worker of the host cluster

  - id: karmada-unjoin-stuck
    kind: symptom
    title: Removing a member hangs or fails
    zh_title: 移除成员集群时卡住或失败
    category: propagation
    match:
      - says: '(?:unjoin|unregister|(?:delet|remov)\w* (?:a |the |one |my )?(?:member\w*|clusters?)\b|(?:删除?|移除|注销|解绑|退出).{0,6}(?:集群|cluster)|(?:集群|cluster).{0,8}(?:删|移除|注销)).{0,80}(?:hang|stuck|time[sd]? ?out|never|forever|block|fail|cannot|can.?t|not work|卡|超时|不掉|不了|失败|无法)|(?:hang|stuck|time[sd]? ?out|never|forever|block|fail|cannot|can.?t|not work|卡|超时|不掉|不了|失败|无法).{0,20}(?:unjoin|unregister|(?:delet|remov)\w* (?:a |the |one |my )?(?:member\w*|clusters?)\b|(?:删除?|移除|注销|解绑|退出).{0,6}(?:集群|cluster)|(?:集群|cluster).{0,8}(?:删|移除|注销))'
      - says: '(?:集群|cluster).{0,6}(?:删不掉|无法删除)|无法 ?delete.{0,4}(?:cluster|集群)|cluster can.?not be (?:deleted|removed)'
      - says: 'unjoin.{0,30}can not (?:remove|delete)'
      - 'Waiting for the cluster object (?P<member>\S+) to be deleted'
      - '(?:Failed to delete cluster object|Deleting the cluster object timed out)\. cluster name: (?P<member>[^\s,]+).*(?:timed out|deadline)'
      - requeuing operation until (?:the )?execution space
      - signal: object
        where: {apiVersion: '^cluster\.karmada\.io/', metadata.deletionTimestamp: '.', metadata.name: '^(?P<member>.+)'}
    needs:
      - fact: {product: karmada}
    cause: >-
      A Cluster is deleted only after its Works are cleaned out of the member, so its state and finalizers show what it
      waits for.
    zh: Cluster 要等 Work 清理完才会被删除，它的状态和 finalizer 能说明卡在哪一步。
    ask: [karmada-member-describe, 'logs:karmada-controller-manager', karmada-member-works]
    references:
      - https://github.com/karmada-io/karmada/issues/1035
      - https://github.com/karmada-io/karmada/issues/4431
      - https://github.com/karmada-io/karmada/issues/1773
      - https://github.com/karmada-io/karmada/issues/774
      - https://github.com/karmada-io/karmada/issues/5564
    examples:
      fires:
        - repo: karmada-io/karmada
          text: Deleting a member hangs for hours.
        - source: https://github.com/karmada-io/karmada/pull/2122
          repo: karmada-io/karmada
          text: 'I0701 10:18:41.207207   41125 unjoin.go:294] Waiting for the cluster object member-e2e-jm9 to be deleted'
      misses:
        - repo: karmada-io/karmada
          text: Deleting a member takes a second.

  - id: karmada-member-status-frozen
    kind: symptom
    title: A member's status is empty or does not follow its real state
    zh_title: 成员集群的状态为空，或与实际情况不符
    category: network
    match:
      - '^\S+ (?:Push|Pull) \d+[smhd]\w*$'
      - says: 'status.{0,12}still (?:ready|true).{0,40}(?:shut ?down|stopped|offline|deleted)|(?:shut ?down|stopped|offline|powered off).{0,50}(?:cluster|member).{0,30}still (?:shows? )?(?:ready|true)|can ?not get (?:the )?cluster version|集群.{0,10}(?:关机|宕机|停了).{0,20}(?:仍然?|还是).{0,4}(?:ready|true)'
    needs:
      - fact: {product: karmada}
    cause: >-
      karmada-controller-manager writes the status of Push members, and karmada-agent that of Pull members. An empty or
      frozen status means that it is not running, is not the leader, or its update is refused.
    zh: Push 集群的状态由 karmada-controller-manager 写入，Pull 集群由 karmada-agent 写入。状态为空或不变，说明它没在运行或更新被拒绝。
    ask: ['logs:karmada-controller-manager', karmada-pods, karmada-member-describe]
    references:
      - https://github.com/karmada-io/karmada/issues/541
      - https://github.com/karmada-io/karmada/issues/439
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/541
          repo: karmada-io/karmada
          text: |-
            NAME            VERSION   MODE   READY   AGE
            k8s-test                  Push           4m20s
      misses:
        - repo: karmada-io/karmada
          text: member1 v1.31.2 Push True 89m

  - id: karmada-promote-fails
    kind: symptom
    title: '`karmadactl promote` fails'
    zh_title: '`karmadactl promote` 失败'
    category: config
    match:
      - says: '\bprom[oe]t(?:e|ing)\b.{0,50}(?:fail|error|panic|can ?not|not work|报错|失败)|(?:fail\w*|can.?not|can.t|unable).{0,12}promote'
    needs:
      - fact: {product: karmada}
    cause: >-
      `promote` reads the object from the member, then creates it and a policy on the control plane. Its output names the
      step. Before v1.3 it also failed on cluster-scoped objects, and on a name that another kind had used.
    zh: promote 先从成员集群读取对象，再在控制面创建它和分发策略，输出会说明是哪一步失败。v1.3 之前对集群级资源和同名资源还有已知缺陷。
    ask: [what-happened, karmada-version, karmada-member-list]
    references:
      - https://github.com/karmada-io/karmada/issues/1821
      - https://github.com/karmada-io/karmada/issues/1758
    examples:
      fires:
        - repo: karmada-io/karmada
          text: Promote failed for my namespace.
      misses:
        - repo: karmada-io/karmada
          text: I promoted my deployment.
