patterns:
  - id: karmada-search-opensearch-unreachable
    title: karmada-search cannot use its OpenSearch backend
    zh_title: karmada-search 无法使用它的 OpenSearch 后端
    category: config
    match:
      - 'cannot (?:get opensearch info|create opensearch client)|not found opensearch address|cannot create backend store'
      - 'opensearch\.go.*(?:\[40[13] |security_exception)'
    cause: >-
      The `backendStore.openSearch` address or credentials in the ResourceRegistry do not work, so karmada-search keeps data
      in memory only and OpenSearch stays empty.
    zh: ResourceRegistry 里 OpenSearch 的地址或凭据不可用，数据只留在内存缓存。请修正 addresses 和 secretRef。
    fix:
      - text: Give `addresses` with scheme and port, reachable from the karmada-search pod. The Secret in `secretRef` belongs on the Karmada API server.
        where: karmada
        risk: change
        zh: '`addresses` 要带协议头和端口，且 karmada-search 的 Pod 能访问。`secretRef` 所指的 Secret 要放在 Karmada API server 上。'
      - text: Restart karmada-search.
        command: '{{kubectl_host}} -n {{karmada_namespace}} rollout restart {{workload:karmada-search}}'
        warning: Queries fail or are incomplete until karmada-search has filled its cache again.
        where: host
        risk: outage
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 重启 karmada-search。
        zh_warning: karmada-search 重新填充缓存之前，查询会失败或结果不完整。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    references:
      - https://github.com/karmada-io/website/blob/main/docs/tutorials/karmada-search.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/search/backendstore/opensearch.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/search/backendstore/opensearch.go
          text: 'cannot init client: cannot get opensearch info: dial tcp 10.96.4.2:9200: connect: connection refused'
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/search/backendstore/opensearch.go
          repo: karmada-io/karmada
          text: |
            E0101 10:00:00.000000       1 opensearch.go:250] Upsert error: [401 Unauthorized]
      misses:
        - Start informer for member2

  - id: karmada-search-opensearch-mapping
    title: OpenSearch rejects objects that do not fit the index mapping
    zh_title: OpenSearch 拒绝了与索引 mapping 不符的对象
    category: bug
    match:
      - any:
          - 'mapper_parsing_exception|Limit of total fields \[\d+\]'
          - says: 'mapper_parsing_exception|Limit of total fields \[\d+\]'
    needs:
      - fact: {product: karmada}
    cause: >-
      OpenSearch reads dots in label and annotation keys as nested fields, so `app` and `app.kubernetes.io/name` collide in
      a dynamic mapping, and many distinct keys exhaust its field limit.
    zh: OpenSearch 把标签键里的点当作嵌套字段，导致 mapping 冲突。请升级 karmada-search 并重建索引。
    fix:
      - text: Find in the log which index refuses the objects.
        command: '{{logs:karmada-search}}'
        where: host
        risk: none
        zh: 从日志中找出是哪个索引拒绝了对象。
      - text: Upgrade karmada-search, then delete the affected `kubernetes-<kind>` index and restart it, so that the index is rebuilt with the current mapping.
        warning: The index is empty until the members have been read again.
        where: host
        risk: loss
        confirm: '`{{logs:karmada-search}}` shows no new mapping error.'
        zh: 升级 karmada-search，删除受影响的 `kubernetes-<kind>` 索引并重启它，索引会按当前的 mapping 重建。
        zh_warning: 在重新读取完成员集群之前，该索引是空的。
        zh_confirm: '`{{logs:karmada-search}}` 中不再出现新的 mapping 错误。'
    ask: [karmada-version, karmada-search-registry]
    references:
      - https://github.com/karmada-io/karmada/issues/2335
      - https://github.com/karmada-io/karmada/blob/master/pkg/search/backendstore/opensearch.go
    examples:
      fires:
        - repo: karmada-io/karmada
          text: karmada-search gets a mapper_parsing_exception from OpenSearch for our Deployments.
      misses:
        - repo: karmada-io/karmada
          text: 'Upsert error: [503 Service Unavailable]'
