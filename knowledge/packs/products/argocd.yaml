products:
  - id: argocd
    title: Argo CD
    names: 'argo[ -]?cd'
    repos: '/argo-cd$'
    version_command: argocd version
    versions: ['argocd-server: {{version}}', 'argoproj/argocd:{{version}}']
    namespace:
      - value: '{{given}}'
        when: ['system:serviceaccount:(?P<given>[a-z0-9-]+):argocd-']
      - value: argocd
    prefix:
      - value: '{{given}}'
        when: [{signal: pod, where: {component: ^argocd-, pod: '^(?P<given>.+?)-(?:(?:repo-|dex-)?server|application(?:set)?-controller)-'}}]
    installs:
      - {id: helm, names: 'argo-helm|argo/argo-cd|helm\.sh/chart[:=] ?argo-cd'}
      - {id: manifests, names: 'argo-cd/\S+/manifests/'}
    ask: [product-version, argocd-application]

components:
  - id: argocd-server
    runs: argocd
    names: 'argo[ -]?cd[ -](?:api[ -])?server'
    pods: 'argo-?cd-server-'
  - id: argocd-repo-server
    runs: argocd
    names: '(?:argocd-)?repo[ -]?server'
    pods: '-repo-server-'
    prints: 'grpc\.service"?[=:]"?repository\.RepoServerService'
  - id: argocd-application-controller
    runs: argocd
    names: '(?:argocd-)?app(?:lication)?[ -]controller'
    pods: '-application-controller-'
    workload: 'statefulset/{{product_prefix}}-application-controller'
  - id: argocd-applicationset-controller
    runs: argocd
    names: '(?:argocd-)?app(?:lication)?set(?:[ -]controller)?'
    pods: '-applicationset-controller-'
  - id: argocd-notifications-controller
    runs: argocd
    names: '(?:argocd-)?notifications?(?:[ -]controller)?'
    pods: '-notifications-controller-'
  - id: argocd-dex-server
    runs: argocd
    names: '\bdex\b'
    pods: '-dex-server-'
  - id: argocd-redis
    runs: argocd
    names: '\bredis\b'
    pods: 'argo-?cd-redis-'
    start_order: 10

requests:
  - id: argocd-application
    text: Show the Application, with its status.
    why: Its conditions and its last operation say what Argo CD could not do.
    command: kubectl get applications.argoproj.io <application> -n {{product_namespace}} -o yaml
    where: cluster
    when: [fact: {product: ^argocd$}]
    have:
      - {signal: object, where: {kind: ^Application$, status: .}}
      - '^(?:Sync|Health) Status: '
    about: 'application (?:spec|yaml|manifest|status)|app get'
    zh: 请贴出 Application 的 YAML（含 status）。
    zh_why: 其中的 conditions 和最近一次操作会说明 Argo CD 哪一步没有完成。
    outcomes:
      - when: ['ComparisonError']
        means: Argo CD could not compare Git with the cluster. The repo server renders the manifests, so its log comes next.
        zh: Argo CD 无法比较 Git 与集群的状态。清单由 repo server 渲染，接下来需要看它的日志。
        ask: ['logs:argocd-repo-server']
      - when: ['status: OutOfSync']
        means: The live objects differ from Git.
        zh: 集群中的对象与 Git 不一致。
        ask: [argocd-diff]
      - result: not-found
        means: There is no such Application in that namespace. If an ApplicationSet should create it, that controller's log says why it did not.
        zh: 该命名空间里没有这个 Application。如果它应由 ApplicationSet 创建，该控制器的日志会说明原因。
        ask: ['logs:argocd-applicationset-controller']

  - id: argocd-diff
    text: Show what Argo CD sees as different.
    why: The field that differs shows whether a controller, a webhook or the chart keeps changing it.
    command: argocd app diff <application>
    where: workstation
    when: [fact: {product: ^argocd$}]
    have: ['^===== \S+ \S+ ======']
    about: '\bdiff\b'
    zh: 请贴出 Argo CD 看到的差异。
    zh_why: 从有差异的字段可以看出是控制器、webhook 还是 chart 在不断修改它。
    outcomes:
      - result: empty
        means: There is no difference now, so the status may be stale. The application controller refreshes it.
        zh: 目前没有差异，状态可能没有及时更新。状态由 application controller 刷新。
        ask: ['logs:argocd-application-controller']

patterns:
  - id: argocd-application-not-synced
    kind: symptom
    title: An Application does not sync or become healthy
    zh_title: Application 无法同步或一直不健康
    category: config
    fallback: true
    match:
      - says: '\bsync|OutOfSync|progressing|degraded|同步'
    needs: [fact: {product: ^argocd$}]
    explains: [topic-pods]
    cause: The Application's status records the last comparison, the last sync and each resource's health.
    zh: Application 的 status 记录了最近一次比较、最近一次同步和各资源的健康状况。
    ask: [argocd-application, product-version]
    references:
      - https://argo-cd.readthedocs.io/en/stable/faq/
    examples:
      fires:
        - {repo: argoproj/argo-cd, text: The app stays OutOfSync., source: written for this pattern}
      misses:
        - {repo: fluxcd/flux2, text: The app stays OutOfSync.}

  - id: argocd-manifests-not-generated
    kind: symptom
    title: Argo CD cannot render an Application's manifests
    zh_title: Argo CD 无法渲染 Application 的清单
    category: config
    fallback: true
    match:
      - 'Manifest generation error \(cached\)|Failed to load target state: '
    cause: The repo server failed to fetch or render the source. It caches that error, and its log has the first one.
    zh: repo server 拉取或渲染源失败。该错误会被缓存，最初的报错在它的日志里。
    ask: ['logs:argocd-repo-server', argocd-application]
    references:
      - https://argo-cd.readthedocs.io/en/stable/faq/#how-do-i-fix-manifest-generation-error-cached
    examples:
      fires:
        - text: 'ComparisonError: Failed to load target state: Manifest generation error (cached): exit status 1'
          source: https://github.com/argoproj/argo-cd/blob/master/reposerver/repository/repository.go
      misses:
        - 'level=info msg="manifest cache hit"'

  - id: argocd-project-forbids
    title: The Application's project does not allow this
    zh_title: Application 所属的项目不允许此操作
    category: auth
    confidence: certain
    match:
      - 'application repo (?P<repo>\S+) is not permitted in project ''(?P<app_project>[^'']+)'''
      - 'do not match any of the allowed destinations in project ''(?P<app_project>[^'']+)'''
      - '(?:resource \S*:\w+|namespace \S+) is not permitted in project ''?(?P<app_project>[a-z0-9-]+)'
    cause: An AppProject lists the repositories, destinations and kinds that its Applications may use, and {{app_project}} does not allow the one in this message.
    zh: AppProject 规定了其 Application 可以使用的仓库、目标和资源类型，而 {{app_project}} 不允许报错中的这一项。
    fix:
      - text: Compare the message with what the project allows.
        zh: 将报错与项目允许的内容进行对比。
        command: argocd proj get {{app_project}}
        where: workstation
        risk: none
      - text: Have the project's owner add the repository.
        zh: 请项目负责人添加该仓库。
        command: argocd proj add-source {{app_project}} {{repo}}
        when: ['application repo \S+ is not permitted']
        where: workstation
        risk: change
      - text: Correct the destination, or have the project's owner add it.
        zh: 更正目标，或请项目负责人添加该目标。
        command: argocd proj add-destination {{app_project}} <server> <namespace>
        when: ['allowed destinations in project|namespace \S+ is not permitted']
        where: workstation
        risk: change
      - text: Have the project's owner allow the kind. A cluster-scoped kind must be in `clusterResourceWhitelist`, and a namespaced one must not be in `namespaceResourceBlacklist`.
        zh: 请项目负责人允许该类型。集群级资源必须在 `clusterResourceWhitelist` 中，命名空间级资源不能在 `namespaceResourceBlacklist` 中。
        when: ['resource \S*:\w+ is not permitted']
        where: cluster
        risk: change
    references:
      - https://argo-cd.readthedocs.io/en/stable/user-guide/projects/
    examples:
      fires:
        - text: "InvalidSpecError: application repo https://git.example.com/shop.git is not permitted in project 'team-a'"
          source: https://github.com/argoproj/argo-cd/blob/master/util/argo/argo.go
        - text: "application destination server 'https://kubernetes.default.svc' and namespace 'shop' do not match any of the allowed destinations in project 'team-a'"
          source: https://github.com/argoproj/argo-cd/blob/master/util/argo/argo.go
        - text: 'resource :Namespace is not permitted in project team-a'
          source: https://github.com/argoproj/argo-cd/blob/master/controller/sync.go
      misses:
        - 'chown: /data: operation not permitted'

  - id: argocd-path-missing
    title: The Application's path is not in that revision
    zh_title: 该版本中不存在 Application 的路径
    category: config
    confidence: certain
    match:
      - '(?P<path>[^\s"]+): app path does not exist'
    explains: [argocd-manifests-not-generated]
    cause: Argo CD fetched the repository, and {{path}} is not in the revision that `targetRevision` names.
    zh: Argo CD 已拉取仓库，但 `targetRevision` 指定的版本中没有 {{path}}。
    fix:
      - text: Set `path` to a folder that is pushed to that revision, relative to the repository's root and in the same letter case.
        zh: 将 `path` 设为该版本中已推送的目录，使用相对于仓库根目录的路径，并保持大小写一致。
        where: cluster
        risk: change
      - text: Refresh past the cached error.
        zh: 强制刷新，跳过缓存的错误。
        command: argocd app get <application> --hard-refresh
        where: workstation
        risk: change
    references:
      - https://github.com/argoproj/argo-cd/blob/master/util/app/path/path.go
    examples:
      fires:
        - text: 'Failed to load target state: rpc error: code = Unknown desc = apps/shop: app path does not exist'
          source: https://github.com/argoproj/argo-cd/blob/master/util/app/path/path.go
      misses:
        - 'error: the path "apps/shop" does not exist'

  - id: argocd-ssh-host-unknown
    title: Argo CD does not trust the Git server's SSH key
    zh_title: Argo CD 不信任 Git 服务器的 SSH 主机密钥
    category: auth
    match:
      - 'ssh: handshake failed: knownhosts: key (?:is unknown|mismatch)'
    needs: [any: [fact: {product: ^argocd$}, 'argo[ -]?cd|Failed to load target state|error testing repository connectivity']]
    settled_by: ['knownhosts: key is unknown']
    explains: [argocd-manifests-not-generated]
    cause: Argo CD checks the server against its own list in `argocd-ssh-known-hosts-cm`, which lacks the key that the server presents.
    zh: Argo CD 根据 `argocd-ssh-known-hosts-cm` 中的列表校验服务器，而其中没有服务器出示的密钥。
    fix:
      - text: Add the server's keys. For a port other than 22, give `ssh-keyscan` that port with `-p`.
        zh: 添加服务器的密钥。如果端口不是 22，请用 `-p` 把端口传给 `ssh-keyscan`。
        command: ssh-keyscan <git-host> | argocd cert add-ssh --batch
        warning: Compare the fingerprints with those that the server's owner publishes first. An unexpected key can mean an impostor.
        zh_warning: 请先与服务器所有者公布的指纹核对。意外的密钥可能意味着服务器被冒充。
        where: workstation
        risk: change
    ask: [product-version]
    references:
      - https://argo-cd.readthedocs.io/en/stable/user-guide/private-repositories/#unknown-ssh-hosts
      - https://github.com/argoproj/argo-cd/issues/7723
    examples:
      fires:
        - text: 'FATA[0000] rpc error: code = Unknown desc = error testing repository connectivity: ssh: handshake failed: knownhosts: key is unknown'
          source: https://github.com/argoproj/argo-cd/issues/9229
      misses:
        - {repo: fluxcd/flux2, text: 'ssh: handshake failed: knownhosts: key is unknown'}

  - id: argocd-repository-credentials
    title: Argo CD has no working credentials for the repository
    zh_title: Argo CD 没有该仓库的有效凭据
    category: auth
    match:
      - 'rpc error: code = \w+ desc = (?:[a-z ]+: )*authentication required'
    needs: [any: [fact: {product: ^argocd$}, 'argo[ -]?cd|Failed to load target state']]
    unless: ['failed to (?:pull|resolve) (?:and unpack )?(?:image|reference)']
    explains: [argocd-manifests-not-generated]
    cause: The Git server wants a login. No credentials match this URL, or the server no longer accepts them.
    zh: Git 服务器要求登录。没有与该 URL 匹配的凭据，或者凭据已失效。
    fix:
      - text: Check that the Application's `repoURL` is listed, or starts with the URL of a credential template.
        zh: 确认 Application 的 `repoURL` 在列表中，或以某个凭据模板的 URL 开头。
        command: argocd repo list; argocd repocreds list
        where: workstation
        risk: none
      - text: Register the repository with a token that is still valid. The command asks for it.
        zh: 使用仍然有效的 token 注册该仓库，命令会提示输入。
        command: argocd repo add <url> --username <user> --upsert
        where: workstation
        risk: change
    ask: [argocd-application]
    references:
      - https://argo-cd.readthedocs.io/en/stable/user-guide/private-repositories/
    examples:
      fires:
        - text: 'FATA[0000] rpc error: code = Unknown desc = authentication required'
          repo: argoproj/argo-cd
          source: https://github.com/argoproj/argo-cd/blob/master/docs/user-guide/private-repositories.md
      misses:
        - {repo: argoproj/argo-cd, text: 'Failed to pull image "shop": rpc error: code = Unknown desc = unauthorized: authentication required'}

  - id: argocd-cli-not-logged-in
    title: The `argocd` CLI does not know which server to use
    zh_title: '`argocd` 命令行不知道要连接哪个服务器'
    category: config
    confidence: certain
    match:
      - 'Argo CD server address unspecified'
    unless:
      - 'argocd: v\d'  # the end of `argocd version`, pasted for another problem
    cause: The CLI talks to Argo CD's own API server, not to the cluster in your kubeconfig, and this user has not logged in to one.
    zh: 该命令行连接的是 Argo CD 自己的 API 服务，而不是 kubeconfig 中的集群，当前用户还没有登录。
    fix:
      - text: Log in. Behind a proxy without HTTP/2, add `--grpc-web`.
        zh: 请先登录。如果中间的代理不支持 HTTP/2，请加上 `--grpc-web`。
        command: argocd login <argocd-host>
        where: workstation
        risk: change
    references:
      - https://argo-cd.readthedocs.io/en/stable/getting_started/
    examples:
      fires:
        - text: 'FATA[0000] Argo CD server address unspecified'
          source: https://github.com/argoproj/argo-cd/blob/master/pkg/apiclient/apiclient.go
      misses:
        - "argocd: v2.9.3+6eba5be\nFATA[0000] Argo CD server address unspecified"
