patterns:
  - id: karmada-informers-hold-old-token
    title: karmada-controller-manager still uses a member's old token
    zh_title: karmada-controller-manager 仍在使用成员集群的旧 token
    category: auth
    match:
      - 'failed to (?:list|watch) \*unstructured\.Unstructured: (?:Unauthorized|the server has asked for the client)'
      - 'Failed to apply all manifests \(\d+/\d+\): Unauthorized'
      - 'in the given member cluster.*Unauthorized'
      - says: 'token.{0,20}(?:rotat|refresh|renew).{0,80}(?:informer|not (?:be )?used|n.t be used|unauthorized)|informers?.{0,40}after token rotation'
    needs:
      - fact: {product: karmada}
    unless:
      - fact: {component: '^karmada-agent'}
      - pattern: karmada-member-token-rejected
    explains: [token-not-accepted, karmada-work-not-applied, karmada-not-propagated]
    cause: >-
      The member refuses the ServiceAccount token that the controller presents. Up to v1.18 its informers keep the token
      that they started with, so a rejoin or a rotated Secret breaks them while the health check, which reads the Secret
      each time, still shows Ready.
    zh: 成员集群的 token 已更换（重新 join 或轮换），而 v1.19 之前 informer 一直使用旧 token。请重启 karmada-controller-manager；仍报错则更新 Secret。
    fix:
      - text: Restart the controller so that it loads the current credentials.
        command: '{{kubectl_host}} -n {{karmada_namespace}} rollout restart {{workload:karmada-controller-manager}}'
        where: host
        risk: change
        confirm: '`{{logs:karmada-controller-manager}}` shows no new `Unauthorized`.'
        zh: 重启控制器，让它加载当前的凭据。
        zh_confirm: '`{{logs:karmada-controller-manager}}` 中不再出现新的 `Unauthorized`。'
      - text: If that does not help, put a valid token into the Secret that the Cluster's `spec.secretRef` names, and restart again.
        where: karmada
        risk: change
        zh: 如果没有效果，把有效的 token 写入 Cluster 的 `spec.secretRef` 所指的 Secret，再重启一次。
    ask: [karmada-member-describe, karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/532
      - https://github.com/karmada-io/karmada/issues/6388
      - https://github.com/karmada-io/karmada/issues/7562
      - https://github.com/karmada-io/karmada/pull/7663
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6388
          repo: karmada-io/karmada
          text: 'Applied Message:  Failed to apply all manifests (0/1): Unauthorized'
      misses:
        - repo: karmada-io/karmada
          text: 'Applied Message:  Manifest has been successfully applied'

  - id: karmada-member-cache-not-synced
    title: Karmada cannot fill its cache of a member's objects in time
    zh_title: Karmada 没能及时同步成员集群对象的缓存
    category: resources
    fallback: true
    match:
      - 'informer for (?P<api>\S*/v\w+), Resource=(?P<resource>\w+) hasn.t synced'
    needs:
      - fact: {product: karmada}
    unless:
      - pattern: karmada-mcs-member-too-old
    cause: >-
      The controller could not list {{resource}} in the member before its timeout. Either the member is large or slow, or
      the list fails because the member does not serve that API version or refuses the token.
    zh: 控制器没能在超时前从成员集群列出 {{resource}}：集群太大、网络太慢，或成员集群没有该 API。可调大 `--cluster-cache-sync-timeout`。
    fix:
      - text: Look for a `failed to list` line just before it, which names a refusal or a missing API.
        command: '{{logs:karmada-controller-manager}}'
        where: host
        risk: none
        zh: 在它前面找 `failed to list` 日志，其中会指出是被拒绝还是缺少 API。
      - text: For a large member, raise `--cluster-cache-sync-timeout` and the memory limit of karmada-controller-manager (karmada-agent in Pull mode).
        where: host
        risk: change
        zh: 对于大规模的成员集群，调大 `--cluster-cache-sync-timeout` 以及 karmada-controller-manager（Pull 模式下为 karmada-agent）的内存上限。
      - text: Before v1.12.10, v1.13.7, v1.14.4 and v1.15.0, one kind that failed to sync stopped all of that member's informers, and with them propagation and status. Upgrade.
        when:
          - none:
              - version: {karmada: '>=1.14.4'}
              - version: {karmada: '>=1.13.7 <1.14'}
              - version: {karmada: '>=1.12.10 <1.13'}
        where: host
        risk: change
        zh: 在 v1.12.10、v1.13.7、v1.14.4 和 v1.15.0 之前，只要有一种资源同步失败，该成员集群的所有 informer 都会停止，分发和状态收集也随之停止。请升级。
    references:
      - https://github.com/karmada-io/karmada/pull/1112
      - https://github.com/karmada-io/karmada/pull/1858
      - https://github.com/karmada-io/karmada/pull/6683
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/1112
          repo: karmada-io/karmada
          text: "E1215 12:51:33.343648       1 cluster_status_controller.go:252] Failed to sync cache for cluster: member1, error: informer for /v1, Resource=pods hasn't synced"
      misses:
        - repo: karmada-io/karmada
          text: 'I1215 12:51:03.337598       1 cluster_status_controller.go:87] Syncing cluster status: member1'

  - id: karmada-member-informer-not-started
    title: Works are synced before the member's informer has started
    zh_title: 成员集群的 informer 还没启动，Work 就开始同步了
    category: bug
    confidence: possible
    match:
      - 'the informer of cluster ?\((?P<member>[^)]+)\) has not been initialized'
    settled_by:
      - says: 'restart|\bstart(?:s|ed|up)?\b|重启|启动'
    explains: [karmada-work-not-applied]
    cause: >-
      The execution controller reads a cache that the cluster status controller starts once the member is healthy. Just
      after a restart it is not there yet. This is known, and harmless when it stops, as the Work is retried.
    zh: 控制器刚启动时成员集群的 informer 还没初始化，Work 会自动重试。如果一直报错，请检查该集群是否 Ready。
    fix:
      - text: If the errors go on for more than a few minutes, check that the member is Ready and that its cache can sync.
        command: '{{kubectl_karmada}} describe cluster {{member}}'
        where: karmada
        risk: none
        zh: 如果错误持续了好几分钟，请确认成员集群是 Ready 的，且它的缓存能够同步。
    ask: [karmada-member-describe, karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/4065
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4065
          text: 'execution_controller.go:121] Failed to sync work(nginx) to cluster(member1): the informer of cluster(member1) has not been initialized'
      misses:
        - 'cluster_status_controller.go:87] Syncing cluster status: member1'

  - id: karmada-control-plane-cache-not-synced
    title: karmada-controller-manager gives up loading the control plane's objects
    zh_title: karmada-controller-manager 加载控制面对象超时
    category: resources
    confidence: possible
    fallback: true
    match:
      - 'controller manager exits unexpectedly: \[?failed to wait for .{1,60} caches to sync'
    settled_by:
      - says: 'a lot of|large|thousands|many (?:resources|works|objects)|\d{4,} (?:works|resources|objects)|大量|大规模'
    unless:
      - any: [{pattern: karmada-crds-older-than-controller}, {pattern: karmada-crds-not-installed}, {pattern: karmada-cluster-kind-not-served}]
    cause: >-
      The controller exits when a cache is not filled within two minutes. There are too many objects to list in that time,
      or one kind cannot be listed at all, as when its CRD or conversion webhook is missing.
    zh: 缓存同步超时导致控制器退出：对象太多，或某种资源无法列出。v1.7 起可调大 `--cluster-cache-sync-timeout`。
    fix:
      - text: Look for `failed to list` or `no matches for kind` earlier in the log, and mend that first.
        where: host
        risk: none
        zh: 在更早的日志中查找 `failed to list` 或 `no matches for kind`，先解决它。
      - text: Otherwise raise `--cluster-cache-sync-timeout`, which covers the control plane's cache from v1.7.
        where: host
        risk: change
        zh: 否则请调大 `--cluster-cache-sync-timeout`，从 v1.7 起它也作用于控制面的缓存。
    ask: ['logs:karmada-controller-manager', karmada-apiservices, karmada-images]
    references:
      - https://github.com/karmada-io/karmada/pull/3874
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/3874
          text: 'E0801 06:15:22.538099       1 controllermanager.go:154] controller manager exits unexpectedly: [failed to wait for build-resource-informers for work caches to sync: timed out waiting for cache to be synced'
      misses:
        - 'I0821 06:43:15.866021       1 internal.go:581] "Stopping and waiting for caches"'

  - id: karmada-slow-member-blocks-others
    title: One unresponsive member holds up the others before v1.16
    zh_title: v1.16 之前，一个无响应的成员集群会拖慢其他集群
    category: bug
    confidence: possible
    bug: {fixed: [v1.16.0]}
    match:
      - says: '(?:member|cluster).{0,30}(?:does ?n.?o?t respond|unresponsive|hangs?\b|(?:very |too )?slow).{0,80}(?:block|stall|other (?:member|cluster)s?.{0,30}(?:wait|delay|stuck|affect))|集群.{0,10}(?:无响应|响应慢|卡住).{0,30}(?:其他|其它)集群'
    needs:
      - fact: {product: karmada}
    unless:
      - says: 'karmada[ -]search|unjoin'
    settled_by:
      - fact: {karmada_version: '^v?\d'}
    explains: [karmada-propagation-slow]
    cause: >-
      The controllers share their workers among all Push members, and requests to a member had no timeout. A member that
      accepts connections but does not answer ties the workers up. v1.16 adds a limit of 32 seconds.
    zh: v1.16 之前访问成员集群没有超时，一个不响应的集群会占住所有 worker。请升级，或先调大 --concurrent-work-syncs。
    fix:
      - text: >-
          Upgrade karmada-controller-manager to {{fixed_release}} or later. Until then, repair the slow member and raise
          `--concurrent-work-syncs`.
        where: host
        risk: change
        zh: 把 karmada-controller-manager 升级到 {{fixed_release}} 及以上。在此之前，请修复响应慢的成员集群，并调大 `--concurrent-work-syncs`。
    ask: [karmada-version, 'logs:karmada-controller-manager']
    references:
      - https://github.com/karmada-io/karmada/issues/6829
      - https://github.com/karmada-io/karmada/pull/6830
    examples:
      fires:
        - repo: karmada-io/karmada
          text: If a member cluster does not respond, the controller is blocked.
      misses:
        - repo: karmada-io/karmada
          text: If a member cluster does not respond, it is marked NotReady.
