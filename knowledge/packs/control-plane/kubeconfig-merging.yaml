patterns:
  - id: kubeconfig-names-collide
    title: Two kubeconfig entries have the same name
    category: kubeconfig
    match:
      - 'error converting \*\[\]Named\w+ into .*duplicate name'
      - {all: ['KUBECONFIG=\S+:\S+|config view.* --(?:flatten|merge)', {says: 'same (?:user ?)?name|only (?:the )?(?:first|one) (?:cluster|context|user)'}]}
    explains: [kubeconfig-malformed, api-credentials-rejected]
    cause: >-
      Users, clusters and contexts are known by name alone. One file may not repeat a name, and when files are merged
      the first entry wins, so a second cluster gets the first one's credentials. kubeadm calls every admin
      `kubernetes-admin`.
    zh: kubeconfig 中的 user、cluster、context 名称重复，合并时只保留第一个。请改成不同的名字。
    fix:
      - text: >-
          Give each cluster's `users`, `clusters` and `contexts` entries their own names, and update the references in
          its context. These are only local labels.
    ask: [kubectl-target]
    references:
      - https://github.com/kubernetes/kubectl/issues/795
      - https://github.com/kubernetes/kubernetes/issues/46381
      - https://github.com/sunny0826/kubecm/issues/1008
    examples:
      fires:
        - source: https://github.com/sunny0826/kubecm/issues/1008
          text: 'error converting *[]NamedAuthInfo into *map[string]*api.AuthInfo: duplicate name "cicd-deployer" in list'
      misses:
        - 'export KUBECONFIG=a:b'

  - id: kubeconfig-names-deleted-cluster
    title: The kubeconfig still points at a deleted cluster
    category: kubeconfig
    match:
      - {all: [{says: '(?:deleted|destroyed|removed|tore down) (?:a|the|my|our) (?:old |previous |\w+ )?cluster'}, '(?:Unable to connect to the server|couldn''t (?:read version from server|get current server API group list)).*(?:i/o timeout|no such host|no route)']}
    unless:
      - {fact: {product: 'karmada'}}
    explains: [kubectl-cannot-connect, connection-times-out, name-does-not-resolve, no-route-to-host]
    cause: >-
      Deleting a cluster does not always remove it from the kubeconfig. The current context still has the old server's
      address, where nothing answers.
    zh: 集群已删除，但 kubeconfig 的当前 context 仍指向它。请切换 context 或重新获取凭据。
    fix:
      - text: Switch with `kubectl config use-context`, or fetch the new cluster's credentials with its tool.
        command: kubectl config get-contexts
    ask: [kubectl-target]
    references:
      - https://github.com/kubernetes/kubernetes/issues/21115
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/21115
          text: |
            I deleted a cluster using the UI
            error: couldn't read version from server: Get https://203.0.113.121/api: dial tcp 203.0.113.121:443: i/o timeout
      misses:
        - 'Unable to connect to the server: dial tcp 203.0.113.121:443: i/o timeout'
