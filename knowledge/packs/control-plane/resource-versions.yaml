patterns:
  - id: object-update-conflict
    title: The update was based on an older version of the object
    category: config
    fallback: true
    match:
      - '(?:Error from server|for: "[^"]+":).*the object has been modified; please apply your changes'
      - 'metadata\.resourceVersion: Invalid value: \S+ must be specified for an update'
      - {says: 'the object has been modified|apply your changes to the latest version'}
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      An update must carry the current `metadata.resourceVersion`. Something else changed the object after it was read,
      or the manifest was exported from the cluster with an old one. In the log of a controller that retries, this
      conflict is harmless.
    zh: 更新所带的 resourceVersion 已过期或缺失。请从 manifest 中删除该字段，或在代码中重新读取后重试。
    fix:
      - text: >-
          Remove `resourceVersion`, `uid` and `status` from an exported manifest. If the field is in the last-applied
          annotation, reset that with `kubectl apply set-last-applied -f FILE`.
      - text: In code, get the object again and retry (`retry.RetryOnConflict`), or send a patch.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubernetes/issues/84430
      - https://github.com/kubernetes/kubernetes/issues/70674
      - https://github.com/openshift/origin/issues/19905
      - https://github.com/alekc/terraform-provider-kubectl/issues/185
    examples:
      fires:
        - source: https://github.com/alekc/terraform-provider-kubectl/issues/185
          text: 'invalid: metadata.resourceVersion: Invalid value: 0x0: must be specified for an update'
      misses:
        - 'resourceVersion: "1030566"'

  - id: watch-resource-version-expired
    title: A watch or list resumed from a version that is no longer kept
    category: config
    fallback: true
    match:
      - {says: 'too old resource version|resourceVersion for the provided (?:watch|list) is too old'}
      - 'Error from server \((?:Expired|Gone)\)|ApiException: \(410\)|provided continue parameter is too old'
    unless:
      - {fact: {product: 'karmada'}}
    explains: [etcd-revision-compacted]
    cause: >-
      The API server keeps only a few minutes of history, and answers 410 Gone to an older `resourceVersion`. This is
      expected. Informers list again by themselves, so in their logs it is harmless.
    zh: API server 只保留几分钟的历史，410 是正常现象。客户端应重新 list，再从新的 resourceVersion 开始 watch。
    fix:
      - text: >-
          In your own client, list again on 410 and watch from the list's `resourceVersion`, not an item's, or use an
          informer.
      - text: If a large `kubectl get` expires between pages, add `--chunk-size=0`.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubernetes/issues/72187
      - https://github.com/kubernetes/kubernetes/issues/6489
      - https://github.com/kubernetes/kubernetes/issues/102160
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/102160
          text: 'Error from server (Expired): The resourceVersion for the provided list is too old.'
      misses:
        - 'resourceVersion: "253567"'

  - id: resource-version-ahead-of-server
    title: The client asks for a newer version than the API server has
    category: etcd
    fallback: true
    match:
      - '(?:Failed to (?:list|watch)|Error from server|^error: ).*Too large resource version: \d+, current: \d+'
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      The client remembers a `resourceVersion` that this API server's cache has not reached. That follows an etcd
      restore or a switch to another API server, and clients of the 1.18 line could stay stuck on it after losing their
      connection.
    zh: 客户端记住的 resourceVersion 比 API server 的还新，常见于 etcd 恢复之后或 1.18 的已知问题。请重启客户端。
    fix:
      - text: Restart the client that logs it. After an etcd restore, restart every API server, controller and kubelet.
      - text: On 1.18, upgrade both server and clients to the last patch release.
    references:
      - https://github.com/kubernetes/kubernetes/issues/94315
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/94315
          text: 'Failed to list *v1.ReplicationController: Timeout: Too large resource version: 750, current: 1'
      misses:
        - 'too old resource version: 750 (900)'
        - 'I1225 10:00:00.000000 1 stats.go:143] "Error getting keys" err="Timeout: Too large resource version: 1064, current: 1"'
