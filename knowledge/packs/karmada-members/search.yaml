patterns:
  - id: karmada-search-api-not-served
    title: karmada-search is not installed or its APIService is not available
    zh_title: karmada-search 没有安装，或它的 APIService 不可用
    category: config
    fallback: true
    match:
      - no matches for kind "ResourceRegistry"
      - have a resource type "resourceregistr
      - 'could not find the requested resource \(\w+ resourceregistries'
      - says: 'ResourceRegistry.{0,12}CRD.{0,30}(?:missing|not found|cannot be found|不存在|找不到)|(?:no|find|找不到|没有).{0,12}ResourceRegistry.{0,4}CRD'
      - says: '(?:can ?not|can.t|unable to|fail\w* to) (?:apply|create) (?:a |the )?ResourceRegistry'
    cause: >-
      ResourceRegistry is not a CRD. The optional karmada-search component serves it through the APIService
      `v1alpha1.search.karmada.io`, and that is not registered or not available on the API server being asked.
    zh: ResourceRegistry 不是 CRD，由 karmada-search 通过 APIService 提供。请安装 karmada-search，并确认 APIService 可用、kubeconfig 指向 Karmada。
    fix:
      - text: Check the APIService, on the Karmada API server and not the host cluster.
        command: '{{kubectl_karmada}} get apiservice v1alpha1.search.karmada.io'
        where: karmada
        risk: none
        zh: 检查 APIService，要在 Karmada API server 上而不是 host 集群上检查。
        outcomes:
          - result: not-found
            means: karmada-search is not installed on this control plane.
            zh: 这个控制面没有安装 karmada-search。
          - when:
              - search\.karmada\.io \S+ False
            means: It is installed, but karmada-apiserver cannot reach it.
            zh: 它已安装，但 karmada-apiserver 连不上它。
            cause: karmada-search-apiservice-unavailable
          - when:
              - search\.karmada\.io \S+ True
            means: Karmada serves the API, so the failing command went to another cluster. Give it Karmada's kubeconfig.
            zh: Karmada 提供了该 API，说明失败的命令发到了别的集群。请给它指定 Karmada 的 kubeconfig。
      - text: Install the component. With Helm, add `search` to `components` (a separate release also needs `installMode=component`); charts and images of v1.7.0 had faults here, so use a later release.
        command: '{{karmadactl}} addons enable karmada-search --kubeconfig <host-kubeconfig> --karmada-kubeconfig {{karmada_kubeconfig}}'
        where: workstation
        risk: change
        confirm: '`{{kubectl_karmada}} get apiservices` shows True for each one.'
        zh: 安装该组件。使用 Helm 时，把 `search` 加入 `components`（单独的 release 还需要 `installMode=component`）；v1.7.0 的 chart 和镜像在这方面有缺陷，请使用更新的版本。
        zh_confirm: '`{{kubectl_karmada}} get apiservices` 显示每一项都是 True。'
      - text: If it is installed, read its log.
        command: '{{logs:karmada-search}}'
        where: host
        risk: none
        zh: 如果已经安装，请查看它的日志。
    verify:
      text: Check that Karmada serves ResourceRegistries.
      command: '{{kubectl_karmada}} get resourceregistries'
      where: karmada
      risk: none
      zh: 确认 Karmada 能提供 ResourceRegistry。
    ask: [karmada-member-apiservices, 'logs:karmada-search']
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.8.md
      - https://github.com/karmada-io/karmada/issues/4134
      - https://github.com/karmada-io/karmada/issues/3152
    examples:
      fires:
        - The ResourceRegistry CRD is missing from the repository.
      misses:
        - no matches for kind "PropagationPolicy" in version "policy.karmada.io/v1alpha1"

  - id: karmada-search-apiservice-unavailable
    title: karmada-apiserver cannot reach karmada-search
    zh_title: karmada-apiserver 连不上 karmada-search
    category: network
    confidence: possible
    match:
      - 'unable to handle the request \(\w+ resourceregistries'
      - 'search\.karmada\.io/v1alpha1: (?:the server is currently unable|stale GroupVersion)'
      - 'v1alpha1\.search\.karmada\.io \S+ False'
    cause: >-
      The APIService for `search.karmada.io` is registered but has no working backend: karmada-search is not ready, was
      removed, or its ExternalName Service points at the wrong name. A few such lines while it starts are harmless.
    zh: search.karmada.io 的 APIService 不可用：karmada-search 未就绪、已卸载或 Service 指向有误。启动初期短暂出现可以忽略。
    fix:
      - text: Read the reason.
        command: '{{kubectl_karmada}} describe apiservice v1alpha1.search.karmada.io'
        where: karmada
        risk: none
        zh: 查看原因。
      - text: Check the pod and its endpoints on the host cluster. If search was uninstalled, delete this APIService from Karmada.
        command: '{{kubectl_host}} -n {{karmada_namespace}} get pods,endpoints | grep search'
        where: host
        risk: change
        zh: 在 host 集群上检查 Pod 及其 endpoints。如果 search 已经卸载，请从 Karmada 中删除这个 APIService。
    ask: [karmada-member-apiservices, 'logs:karmada-search', karmada-pods]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/tutorials/karmada-search.md
      - https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/errors/errors.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/errors/errors.go
          text: 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get resourceregistries.search.karmada.io)'
      misses:
        - v1alpha1.search.karmada.io karmada-system/karmada-search True 5m

  - id: karmada-search-resource-not-enabled
    title: The ResourceRegistry selects a resource that is not served
    zh_title: ResourceRegistry 选中了未提供的资源
    category: config
    match:
      - 'Resource \S+.{0,60} is not enabled for cluster'
      - all:
          - any:
              - 'karmada[ -]search|search\.karmada\.io|ResourceRegistr'
              - says: 'karmada[ -]search|search\.karmada\.io|ResourceRegistr'
          - 'Failed to get gvr: .*no matches for kind'
    cause: >-
      karmada-search caches a kind only if both the Karmada API server and the member serve that `apiVersion`. A custom
      resource needs its CRD on the control plane as well.
    zh: ResourceRegistry 选择的 apiVersion/kind 在控制面或成员集群上不存在。自定义资源的 CRD 也要装到 Karmada 控制面。
    fix:
      - text: Look for the kind on the control plane, and likewise in the member.
        command: '{{kubectl_karmada}} api-resources | grep -i <kind>'
        where: karmada
        risk: none
        zh: 在控制面上查找这种资源，在成员集群中也同样查找。
      - text: Install the CRD where it is missing, or correct `resourceSelectors`.
        where: karmada
        risk: change
        zh: 在缺少的地方安装 CRD，或改正 `resourceSelectors`。
    ask: [karmada-search-registry]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/search/controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/search/controller.go
          text: Resource apps.kruise.io/v1alpha1, Resource=clonesets is not enabled for cluster member1
      misses:
        - Add informer for member2, apps/v1, Resource=deployments

  - id: karmada-search-panics-in-old-release
    title: An old karmada-search panics on certain objects or load
    zh_title: 旧版 karmada-search 遇到某些对象或负载时会 panic
    category: bug
    bug: {fixed: [v1.6.3, v1.7.0]}
    match:
      - 'comparing uncomparable type cache\.ResourceEventHandlerFuncs'
      - all:
          - karmada/pkg/(?:registry/)?search
          - 'concurrent map|assignment to entry in nil map|not \*.*DeletedFinalStateUnknown|is cache\.DeletedFinalStateUnknown'
    needs:
      - fact: {product: karmada}
    explains: [pod-crash-loop]
    cause: >-
      karmada-search had several panics in its caches: on objects without annotations and on handler comparison (fixed in
      v1.3), on concurrent map writes (v1.4.5, v1.5.4 and v1.6.3), and on deleted objects (v1.6).
    zh: 旧版 karmada-search 的缓存有多处 panic，v1.6.3 之后均已修复，请升级。
    fix:
      - text: Upgrade karmada-search to {{fixed_release}} or later.
        where: host
        risk: change
        zh: 把 karmada-search 升级到 {{fixed_release}} 及以上。
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.6.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.3.md
      - https://github.com/karmada-io/karmada/pull/3978
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.3.md
          repo: karmada-io/karmada
          text: 'panic: runtime error: comparing uncomparable type cache.ResourceEventHandlerFuncs'
      misses:
        - repo: karmada-io/karmada
          text: 'panic: runtime error: index out of range'

  - id: karmada-search-watch-misses-recovered-member
    title: A watch through the search proxy misses members that join or recover
    zh_title: 通过 search 代理的 watch 会漏掉新加入或刚恢复的成员集群
    category: bug
    bug: {fixed: [v1.15.9, v1.16.6, v1.17.3, v1.18.0]}
    match:
      - says: 'watch.{0,100}(?:recover\w*|rejoin\w*|newly (?:joined|added)) (?:member |cluster)|(?:cluster|member).{0,30}(?:recover|rejoin)\w*.{0,80}watch|集群.{0,10}恢复.{0,40}watch'
    needs:
      - any:
          - 'karmada[ -]search|search\.karmada\.io|ResourceRegistr'
          - says: 'karmada[ -]search|search\.karmada\.io|ResourceRegistr'
    cause: >-
      An open watch kept the set of members that it started with. v1.15.9, v1.16.6 and v1.17.3 fix it.
    zh: 已建立的 watch 不包含之后恢复的集群，v1.15.9、v1.16.6、v1.17.3 已修复。
    fix:
      - text: >-
          Upgrade karmada-search to {{fixed_release}} or later. Until then, make the client list and watch again after a
          member recovers.
        where: host
        risk: change
        zh: 把 karmada-search 升级到 {{fixed_release}} 及以上。在此之前，让客户端在成员集群恢复后重新 list 和 watch。
    ask: [karmada-version, 'logs:karmada-search']
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.18.md
      - https://github.com/karmada-io/karmada/pull/7521
    examples:
      fires:
        - With karmada-search, my watch gets no events from a recovered cluster.
      misses:
        - With karmada-search, my watch is slow.

  - id: karmada-search-results-wrong
    kind: symptom
    title: karmada-search returns nothing, or not what is expected
    zh_title: karmada-search 没有返回结果，或结果不符合预期
    category: config
    match:
      - says: '(?:search|ResourceRegistry).{0,80}(?:empty|nothing|no (?:result|data|item)|missing|not (?:sync|work|return|found|updat)|stale|fail|error|为空|是空|查不到|不到|失败|没有|异常|报错)'
      - all:
          - 'search\.karmada\.io/v1alpha1/(?:search/cache|proxying)'
          - '"items": ?\[\]|NotFound|No resources found'
      - says: 'global (?:resource )?proxy.{0,80}(?:error|fail|n.t (?:work|display|show)|not (?:work|display|show))'
    needs:
      - fact: {product: karmada}
    unless:
      - helm search
    cause: >-
      karmada-search serves only what a ResourceRegistry selects, from members that are Ready and that it can reach.
    zh: karmada-search 只缓存 ResourceRegistry 选中的、Ready 且可达的成员集群里的资源。
    ask: [karmada-search-registry, 'logs:karmada-search', karmada-member-list]
    references:
      - https://github.com/karmada-io/karmada/issues/2226
      - https://github.com/karmada-io/karmada/issues/5753
      - https://github.com/karmada-io/karmada/issues/6909
      - https://github.com/karmada-io/karmada/issues/3695
      - https://github.com/karmada-io/karmada/issues/5570
    examples:
      fires:
        - repo: karmada-io/karmada
          text: karmada-search returns an empty list although the pods exist.
      misses:
        - repo: karmada-io/karmada
          text: karmada-search lists the pods of both members.

  - id: karmada-search-proxy-watch-lags
    title: Watches through an old karmada-search proxy lag or hang
    zh_title: 通过旧版 karmada-search 代理的 watch 延迟或卡住
    category: bug
    bug: {fixed: [v1.5.5, v1.6.5, v1.7.2]}
    match:
      - says: '(?:informer|watch).{0,60}(?:delay|\blag|not up to date|stale|hangs?\b|延迟|卡住)'
    needs:
      - says: 'karmada.search|search.{0,3}proxy'
      - fact: {karmada_version: '^v?\d'}
    explains: [karmada-search-results-wrong]
    cause: >-
      With several watchers, the proxy base64-encoded each object's resourceVersion again for every one, so the events
      grew and fell behind (fixed in v1.4.3 and v1.5.1). A lock race could also leave a watch hanging (fixed in v1.5.5,
      v1.6.5 and v1.7.2).
    zh: 旧版 karmada-search 在多个 watcher 时会重复编码 resourceVersion，也可能使 watch 卡住。请升级到 v1.7.2 或更高版本。
    fix:
      - text: Upgrade karmada-search to {{fixed_release}} or later, and restart the clients so that they list again.
        where: host
        risk: change
        zh: 把 karmada-search 升级到 {{fixed_release}} 及以上，并重启客户端，让它们重新 list。
    ask: ['logs:karmada-search']
    references:
      - https://github.com/karmada-io/karmada/issues/3334
      - https://github.com/karmada-io/karmada/pull/3391
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.7.md
      - https://github.com/karmada-io/karmada/pull/4242
    examples:
      fires:
        - |-
          Our informer lags behind when it goes through karmada-search.
          Karmada version: v1.3.0
      misses:
        - |-
          Our informer lags behind when it goes through karmada-search.
          Karmada version: v1.12.0

  - id: karmada-search-out-of-memory
    title: karmada-search holds every selected object in memory
    zh_title: karmada-search 把所有选中的对象都放在内存里
    category: resources
    match:
      - {signal: pod, where: {component: karmada-search, status: OOMKilled}}
      - {signal: container, where: {container: karmada-search, reason: OOMKilled}}
      - says: 'karmada[ -]search.{0,60}(?:\boom|out of memory|(?:too much|a lot of|high|huge) memory|memory.{0,20}(?:high|grow|spike)|内存.{0,8}(?:高|大|涨|溢出))'
    explains: [container-oom-killed, karmada-search-results-wrong, karmada-controller-uses-much-memory, karmada-addon-not-ready]
    cause: >-
      Each replica caches all that the ResourceRegistries select in all their members, once for search and once for the
      proxy. Large list requests add to that while they are served.
    zh: 每个 karmada-search 副本都在内存里缓存所选的全部对象，search 和 proxy 各存一份。请缩小 ResourceRegistry 的范围，关掉不用的功能，或调大内存。
    fix:
      - text: Narrow the ResourceRegistries to the clusters and kinds that you query. A selector's `namespace` narrows only the proxy's cache, from v1.6.
        where: karmada
        risk: change
        zh: 把 ResourceRegistry 的范围缩小到你要查询的集群和资源种类。selector 中的 `namespace` 只会缩小代理的缓存，且从 v1.6 起才生效。
      - text: Switch off the half that you do not use, with `--disable-search` or `--disable-proxy` (v1.4 and later).
        where: host
        risk: change
        zh: 用 `--disable-search` 或 `--disable-proxy`（v1.4 及以上）关闭用不到的那一半功能。
      - text: Raise the memory limit. More replicas do not help, as each holds everything.
        where: host
        risk: change
        zh: 调高内存上限。增加副本没有用，因为每个副本都保存全部数据。
    ask: [karmada-search-registry, 'describe:karmada-search']
    references:
      - https://github.com/karmada-io/karmada/issues/6083
      - https://github.com/karmada-io/karmada/issues/7439
      - https://github.com/karmada-io/karmada/blob/master/cmd/karmada-search/app/options/options.go
      - https://github.com/karmada-io/karmada/pull/3527
    examples:
      fires:
        - repo: karmada-io/karmada
          text: karmada-search gets OOMKilled since we added ten members.
      misses:
        - repo: karmada-io/karmada
          text: karmada-search keeps its cache in memory.

  - id: karmada-search-misses-new-member
    title: karmada-search before v1.7 does not pick up members that join later
    zh_title: v1.7 之前的 karmada-search 不会纳入后来加入的成员集群
    category: bug
    confidence: possible
    bug: {fixed: [v1.7.0]}
    match:
      - says: '(?:new(?:ly)? (?:added |joined )?(?:member|cluster)|added a new cluster).{0,100}(?:can.?not be (?:queried|found|searched)|nothing|not (?:cached|collected|returned))|(?:can.?not|n.t|not) (?:collect|cache|search|find).{0,40}new(?:ly)? (?:added |joined )?(?:member|cluster)|新(?:加入?|增|注册)的?(?:成员)?集群.{0,30}(?:查不到|搜不到|不到)'
    needs:
      - any: ['kind: ResourceRegistry', {says: 'karmada[ -]search|ResourceRegistr'}]
    settled_by:
      - fact: {karmada_version: '^v?\d'}
    explains: [karmada-search-results-wrong]
    cause: >-
      It matched members to a ResourceRegistry only when the registry was created or changed, so a cluster that was joined
      or labelled afterwards got no informer.
    zh: v1.7 之前 karmada-search 只在 ResourceRegistry 变化时匹配集群，之后加入的集群不会被缓存。请重启 karmada-search 或升级。
    fix:
      - text: Restart karmada-search after each join, or upgrade it to {{fixed_release}} or later.
        command: '{{kubectl_host}} -n {{karmada_namespace}} rollout restart {{workload:karmada-search}}'
        warning: Queries fail or are incomplete until karmada-search has filled its cache again.
        where: host
        risk: outage
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 每次 join 之后重启 karmada-search，或把它升级到 {{fixed_release}} 及以上。
        zh_warning: karmada-search 重新填充缓存之前，查询会失败或结果不完整。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    ask: [karmada-version, karmada-search-registry]
    references:
      - https://github.com/karmada-io/karmada/issues/3669
      - https://github.com/karmada-io/karmada/issues/2476
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2476
          text: karmada-search cannot collect resource information of newly added clusters
      misses:
        - karmada-search collects the resources of newly added clusters.

  - id: karmada-search-waits-for-dead-member
    title: One unreachable member blocks karmada-search before v1.5
    zh_title: v1.5 之前，一个不可达的成员集群会阻塞 karmada-search
    category: bug
    bug: {fixed: [v1.4.2, v1.5.0]}
    match:
      - says: '(?:member|cluster)\w*.{0,30}(?:not ?ready|down\b|offline|unreachable).{0,100}(?:hangs?\b|block|get nothing|returns? nothing|time[sd]? ?out)'
    needs:
      - any: ['search\.karmada\.io', {says: 'karmada[ -]search|search\.karmada\.io|ResourceRegistr'}]
      - fact: {karmada_version: '^v?\d'}
    explains: [karmada-search-results-wrong, karmada-member-not-ready]
    cause: It waited for the cache of every selected member, including those that are not Ready. v1.5 skips them.
    zh: v1.5 之前 karmada-search 会等待所有选中的集群，包括不 Ready 的。请升级，或先在 targetCluster.exclude 中排除该集群。
    fix:
      - text: >-
          Upgrade karmada-search to {{fixed_release}} or later, or list the member under `targetCluster.exclude` until
          it is back.
        where: host
        risk: change
        zh: 把 karmada-search 升级到 {{fixed_release}} 及以上，或在该成员集群恢复前把它列入 `targetCluster.exclude`。
    ask: ['logs:karmada-search', karmada-member-list]
    references:
      - https://github.com/karmada-io/karmada/pull/3010
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.5.md
    examples:
      fires:
        - |-
          When one member is down, every karmada-search query hangs.
          Karmada version: v1.4.0
      misses:
        - |-
          When one member is down, every karmada-search query hangs.
          Karmada version: v1.12.0
