patterns:
  - id: karmada-search-cache-has-no-subresources
    title: The search cache serves objects, not their logs or other subresources
    zh_title: 搜索缓存只提供对象，不提供日志等子资源
    category: config
    confidence: certain
    match:
      - 'invalid request parts\(.*\) for k8s native request URL'
    cause: The path under `search/cache` ends at a resource or an object's name. Subresources such as `log` and `exec` are not cached, and go through a proxy.
    zh: search/cache 只缓存对象本身，`log`、`exec` 等子资源要通过 proxy 或 `karmadactl logs` 访问。
    fix:
      - text: Read a pod's log from its member.
        command: '{{karmadactl}} logs <pod> -n <namespace> --cluster <member> --kubeconfig {{karmada_kubeconfig}}'
        where: workstation
        risk: none
        zh: 从 Pod 所在的成员集群读取日志。
      - text: Or send the same request under `/apis/search.karmada.io/v1alpha1/proxying/karmada/proxy`, which finds the member for you.
        where: karmada
        risk: none
        zh: 或者把同样的请求发到 `/apis/search.karmada.io/v1alpha1/proxying/karmada/proxy` 下，它会自动找到对应的成员集群。
    references:
      - https://github.com/karmada-io/karmada/issues/4678
      - https://github.com/karmada-io/karmada/blob/master/pkg/registry/search/storage/requestinfo.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4678
          text: 'Error from server: invalid request parts([pods web-0 log]) for k8s native request URL'
      misses:
        - 'Error from server (NotFound): the server could not find the requested resource'

  - id: karmada-search-ambiguous-object
    title: An object of that name exists in several members
    zh_title: 多个成员集群中都有这个名称的对象
    category: config
    confidence: certain
    match:
      - ambiguous objects in clusters
      - 'the (?:pod|node)\(\S+\) found in more than one clusters'
      - 'conflict resource, exist in more than one cluster'
    cause: >-
      Karmada's merged view finds an object by namespace and name alone, so it cannot choose when two members have the same
      one.
    zh: 多个成员集群里有同名对象，全局视图无法区分。请用 list，或通过单个集群的 proxy 访问。
    fix:
      - text: List instead of getting by name, or address one member through its own proxy.
        command: '{{kubectl_karmada}} get --raw /apis/cluster.karmada.io/v1alpha1/clusters/{{member}}/proxy/<api-path>'
        where: karmada
        risk: none
        zh: 改用 list 而不是按名称 get，或通过某个成员集群自己的代理访问它。
      - text: For metrics, use `karmadactl top pod`, which shows each member's pod on its own row.
        where: workstation
        risk: none
        zh: 查看指标请用 `karmadactl top pod`，它会把每个成员集群的 Pod 分行显示。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/search/proxy/store/multi_cluster_cache.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/registry/cluster/storage/aggregate.go
      - https://github.com/karmada-io/karmada/issues/4257
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/search/proxy/store/multi_cluster_cache.go
          text: ambiguous objects in clusters [member1 member2]
      misses:
        - Add cache for cluster member2

  - id: karmada-search-path-incomplete
    title: The path after `search/cache` is not a full Kubernetes API path
    zh_title: '`search/cache` 之后的路径不是完整的 Kubernetes API 路径'
    category: config
    confidence: certain
    match:
      - 'k8s native Request URL\((?P<path>[^)]*)\) is not a resource request'
    explains: [karmada-search-results-wrong]
    cause: >-
      karmada-search reads the rest of the URL as a Kubernetes path, and {{path|this one}} lacks its prefix, version or
      resource. Core kinds begin with `api/v1/`. All others, custom resources too, begin with `apis/<group>/<version>/`.
    zh: '`search/cache` 之后必须是完整的 Kubernetes API 路径：核心资源以 `api/v1/` 开头，其他资源（含 CRD）以 `apis/<group>/<version>/` 开头。'
    fix:
      - text: Add the prefix, and use the resource's plural name.
        command: '{{kubectl_karmada}} get --raw /apis/search.karmada.io/v1alpha1/search/cache/apis/<group>/<version>/<plural>'
        where: karmada
        risk: none
        zh: 加上前缀，并使用资源的复数名称。
        outcomes:
          - when:
              - '"items": ?\[\]'
            means: The path is right now, but nothing of that kind is cached.
            zh: 路径现在是对的，但缓存中没有这种资源。
            ask: [karmada-search-registry]
      - text: If the list is empty, check that a ResourceRegistry selects the kind, and that its CRD is on the Karmada API server too.
        where: karmada
        risk: none
        zh: 如果列表为空，请确认有 ResourceRegistry 选中了这种资源，且它的 CRD 也已安装在 Karmada API server 上。
    ask: [karmada-search-registry, 'logs:karmada-search']
    references:
      - https://github.com/karmada-io/karmada/issues/4621
      - https://github.com/karmada-io/karmada/blob/master/pkg/registry/search/storage/requestinfo.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4621
          text: 'Error from server: k8s native Request URL(<our-api-group>/v1/computejobs) is not a resource request'
      misses:
        - kubectl get --raw /apis/search.karmada.io/v1alpha1/search/cache/apis/apps/v1/deployments

  - id: karmada-search-proxy-cannot-create
    title: The global proxy cannot create resources that it caches
    zh_title: 全局代理无法创建它所缓存的资源
    category: config
    match:
      - 'create is not supported on resources of kind'
      - 'Error from server \(MethodNotAllowed\)'
      - says: '(?:can.?not|can.t|unable to) (?:use .{0,40} to )?create.{0,60}global (?:resource )?proxy|can.?(?:no)?t use the global (?:resource )?proxy to create'
    needs:
      - any:
          - 'proxying/karmada/proxy|kind: ResourceRegistry'
          - says: 'proxying/karmada/proxy|karmada[ -]search|global (?:resource )?proxy|search.{0,3}proxy|ResourceRegistr|全局代理'
      - fact: {product: karmada}
    explains: [karmada-search-results-wrong]
    cause: >-
      For a kind that a ResourceRegistry selects, the proxy cannot know which member a new object belongs in, so it refuses
      `create`.
    zh: 对 ResourceRegistry 选中的资源，全局代理不知道该建在哪个集群，所以拒绝 create。请在 Karmada 控制面创建并分发，或走单个集群的 proxy。
    fix:
      - text: Create it on the Karmada API server with a PropagationPolicy, or in one member through `clusters/<member>/proxy`.
        where: karmada
        risk: change
        zh: 在 Karmada API server 上创建它并配上 PropagationPolicy，或通过 `clusters/<member>/proxy` 在某个成员集群中创建。
    ask: [karmada-search-registry]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/globalview/proxy-global-resource.md
      - https://github.com/karmada-io/karmada/issues/5570
      - https://github.com/karmada-io/karmada/blob/master/pkg/search/proxy/framework/plugins/cluster/cluster.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/errors/errors.go
          repo: karmada-io/karmada
          title: Applying a pod through karmada-search fails
          text: 'create is not supported on resources of kind "pods"'
      misses:
        - repo: karmada-io/karmada
          text: I create pods and list them through the global proxy.

  - id: karmada-search-proxy-refuses-exec
    title: The global proxy refuses `exec`, `attach` and `port-forward` before v1.5
    zh_title: v1.5 之前，全局代理会拒绝 `exec`、`attach` 和 `port-forward`
    category: bug
    confidence: possible
    bug: {fixed: [v1.4.3, v1.5.0]}
    match:
      - says: '(?:exec|attach|port.?for?ward).{0,60}(?:reject|not (?:support|allow|work)|fail|不支持|失败|报错)'
    needs:
      - any:
          - 'proxying/karmada/proxy|kind: ResourceRegistry'
          - says: 'proxying/karmada/proxy|karmada[ -]search|global (?:resource )?proxy|search.{0,3}proxy|ResourceRegistr|全局代理'
      - fact: {product: karmada}
    unless:
      - 'dial tcp|x509|forbidden|ambiguous objects'
    settled_by:
      - fact: {karmada_version: '^v?\d'}
      - create is not supported on resources of kind
    explains: [karmada-search-results-wrong, karmada-search-proxy-cannot-create]
    cause: These commands send a `create` on a pod's subresource, and karmada-search refused every `create` on a cached kind.
    zh: v1.5 之前 karmada-search 的全局代理会拒绝 exec、attach 和 port-forward。请升级，或使用 karmadactl exec。
    fix:
      - text: Upgrade karmada-search to {{fixed_release}} or later. Until then, use `karmadactl exec` with `--cluster`.
        where: host
        risk: change
        zh: 把 karmada-search 升级到 {{fixed_release}} 及以上。在此之前，使用带 `--cluster` 的 `karmadactl exec`。
    ask: [karmada-version, what-happened]
    references:
      - https://github.com/karmada-io/karmada/issues/3089
      - https://github.com/karmada-io/karmada/pull/3098
    examples:
      fires:
        - repo: karmada-io/karmada
          text: Through the global proxy, kubectl exec is rejected.
      misses:
        - repo: karmada-io/karmada
          text: Through the global proxy, kubectl exec works.

  - id: karmada-search-proxy-few-columns
    title: The global proxy prints only names and ages
    zh_title: 全局代理只显示名称和创建时间
    category: bug
    match:
      - '^NAME CREATED AT$'
      - says: 'only.{0,30}\bname\b.{0,10}(?:\bage\b|creat)|只(?:有|显示|返回).{0,10}name.{0,10}(?:age|creat)'
    needs:
      - any:
          - 'proxying/karmada/proxy|kind: ResourceRegistry'
          - says: 'proxying/karmada/proxy|karmada[ -]search|global (?:resource )?proxy|search.{0,3}proxy|ResourceRegistr|全局代理'
      - fact: {product: karmada}
    explains: [karmada-search-results-wrong]
    cause: >-
      karmada-search builds kubectl's table itself from untyped objects, and falls back to the default columns. The objects
      are complete; only the table is short.
    zh: karmada-search 生成表格时退回到了默认的两列，对象本身是完整的。请用 -o custom-columns 或 karmadactl get。
    fix:
      - text: Choose columns with `-o custom-columns`, or ask the members for their own tables.
        command: '{{karmadactl}} get pods --operation-scope=members --kubeconfig {{karmada_kubeconfig}}'
        where: workstation
        risk: none
        zh: 用 `-o custom-columns` 选择要显示的列，或直接查询成员集群以获得它们自己的表格。
    ask: [karmada-search-registry]
    references:
      - https://github.com/karmada-io/karmada/issues/5892
      - https://github.com/karmada-io/website/blob/main/docs/userguide/globalview/proxy-global-resource.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5892
          repo: karmada-io/karmada
          text: In karmada-search, kubectl get pod only show Name and CreateTime
        - source: https://github.com/kubernetes/apiserver/blob/master/pkg/registry/rest/table.go
          repo: karmada-io/karmada
          text: |
            I list pods through karmada-search.
            ```
            NAME    CREATED AT
            nginx   2024-01-01T10:00:00Z
            ```
      misses:
        - repo: karmada-io/karmada
          text: In karmada-search, kubectl get pod shows the name and the status.

  - id: karmada-search-field-selector-unsupported
    title: karmada-search does not filter by this field
    zh_title: karmada-search 不支持按该字段过滤
    category: config
    match:
      - 'is not a known field selector: only "metadata\.name"|field label not supported'
      - says: 'field.?selectors?.{0,60}(?:not (?:work|support)|n.t work|ignored|no effect|不生效|不支持|无效)'
    needs:
      - any:
          - 'proxying/karmada/proxy|kind: ResourceRegistry'
          - says: 'proxying/karmada/proxy|karmada[ -]search|global (?:resource )?proxy|search.{0,3}proxy|ResourceRegistr|全局代理'
      - fact: {product: karmada}
    explains: [karmada-search-results-wrong]
    cause: >-
      The global proxy takes field selectors on `metadata.name` and `metadata.namespace` only, and `search/cache` applies
      none. Both support label selectors.
    zh: 全局代理的 fieldSelector 只支持 metadata.name 和 metadata.namespace，search/cache 则不处理 fieldSelector。请改用标签，或走单个集群的 proxy。
    fix:
      - text: Select by label, filter in the client, or send the query to one member through `clusters/<member>/proxy`.
        where: karmada
        risk: none
        zh: 改用标签选择、在客户端过滤，或通过 `clusters/<member>/proxy` 向某个成员集群查询。
    ask: [karmada-search-registry]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/globalview/proxy-global-resource.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/registry/search/storage/cache.go
    examples:
      fires:
        - repo: karmada-io/karmada
          text: With karmada-search, a fieldSelector on spec.nodeName does not work.
      misses:
        - repo: karmada-io/karmada
          text: With karmada-search, a label selector does not work.

  - id: karmada-search-proxy-bypasses-cache
    title: Lists without a resourceVersion skip karmada-search's cache
    zh_title: 不带 resourceVersion 的 list 请求不走 karmada-search 的缓存
    category: config
    match:
      - says: 'cache (?:utilization|hit\w*).{0,30}(?:low|almost|zero)|utilization of .{0,20}cache is (?:very )?low|(?:requests?|lists?).{0,30}(?:delegated|forwarded|go(?:es)?|sent) (?:directly |straight )?to (?:the )?member|(?:没有?|未|不)(?:走|命中)缓存'
    needs:
      - any:
          - 'proxying/karmada/proxy|kind: ResourceRegistry'
          - says: 'proxying/karmada/proxy|karmada[ -]search|global (?:resource )?proxy|search.{0,3}proxy|ResourceRegistr|全局代理'
      - fact: {product: karmada}
    explains: [karmada-search-results-wrong]
    cause: >-
      Like an API server, the proxy answers from its cache only when the request has a `resourceVersion`. Other lists go to
      each member in turn, so they are slow, and wait for a member that is down.
    zh: 不带 resourceVersion 的 list 不走缓存，而是逐个请求成员集群。请在请求中加上 resourceVersion=0。
    fix:
      - text: Add `resourceVersion=0` to list requests where slightly old data will do.
        where: karmada
        risk: none
        zh: 在可以接受稍旧数据的 list 请求中加上 `resourceVersion=0`。
    ask: [karmada-search-registry]
    references:
      - https://github.com/karmada-io/karmada/issues/6479
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6479
          repo: karmada-io/karmada
          text: The utilization of karmada-search cache is very low
      misses:
        - repo: karmada-io/karmada
          text: The karmada-search cache is large.

  - id: karmada-search-single-namespace-not-found
    title: Before v1.3, karmada-search cannot get one Namespace by name
    zh_title: v1.3 之前，karmada-search 无法按名称获取单个 Namespace
    category: bug
    bug: {fixed: [v1.3.0]}
    match:
      - 'Failed to get /v1, Resource=namespaces resource\([\w-]+/[\w-]+\) from cluster\(\S+\).s informer cache'
    cause: >-
      karmada-search looked the Namespace up inside a namespace of the same name, and found nothing. v1.3 fixes it.
    zh: v1.3 之前 karmada-search 无法按名称查询单个 Namespace，请升级，或改用 list。
    fix:
      - text: Upgrade karmada-search to {{fixed_release}} or later, or list the Namespaces instead.
        where: host
        risk: change
        zh: 把 karmada-search 升级到 {{fixed_release}} 及以上，或改用 list 获取 Namespace。
    references:
      - https://github.com/karmada-io/karmada/issues/2221
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.3.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2221
          text: >-
            cache.go:110] Failed to get /v1, Resource=namespaces resource(nihao123/nihao123) from cluster(member1)'s informer
            cache: namespaces "nihao123" not found
      misses:
        - 'namespaces "demo" not found'
