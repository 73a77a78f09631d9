patterns:
  - id: karmada-ctl-context-not-found
    title: The context is not in the kubeconfig that was searched
    zh_title: 所查找的 kubeconfig 中没有该 context
    category: kubeconfig
    match:
      - context "(?P<context>[^"]+)" does not exist
      - 'context was not found for specified context: (?P<context>\S+)'
    needs:
      - any:
          - 'failed to get (?:joining cluster|unjoining cluster|control plane rest) config'
          - any:
              - 'karmada(?:ctl)? (?:\S+ ){0,4}(?:join|unjoin|register|get|token)\b'
              - says: 'karmada(?:ctl)? (?:\S+ ){0,4}(?:join|unjoin|register|get|token)\b'
    explains: [karmada-ctl-kubeconfig-not-loaded]
    cause: >-
      karmadactl looks for `--karmada-context` in `--kubeconfig` and for `--cluster-context` in `--cluster-kubeconfig`.
      There is no context {{context}} in that file. Without `--cluster-context`, `unjoin` and `promote` take the
      cluster's name as the context, and so did early releases of `join`.
    zh: kubeconfig 里没有这个 context。不传 `--cluster-context` 时，unjoin、promote 和早期版本的 join 会把集群名当作 context。请显式指定。
    fix:
      - text: List the contexts of each file.
        command: kubectl config get-contexts --kubeconfig <file>
        where: workstation
        risk: none
        zh: 列出每个文件中的 context。
        outcomes:
          - result: empty
            means: This file has no context at all, so it is missing, empty or not the one that you meant.
            zh: 这个文件里没有任何 context，说明它不存在、是空的，或不是你想用的那个。
      - text: Name both explicitly, as here for `join`.
        command: '{{karmadactl}} join <name> --kubeconfig {{karmada_kubeconfig}} --karmada-context <karmada-context> --cluster-kubeconfig <member-kubeconfig> --cluster-context <member-context>'
        where: workstation
        risk: change
        confirm: The command no longer says that the context does not exist.
        zh: 两个都显式指定，下面以 `join` 为例。
        zh_confirm: 命令不再提示 context 不存在。
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: [karmada-member-command]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/client-go/tools/clientcmd/client_config.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/client-go/tools/clientcmd/client_config.go
          text: |-
            $ karmadactl join member1 --cluster-kubeconfig member.config
            error: failed to get joining cluster config. error: context "member1" does not exist
      misses:
        - $ karmadactl join member1 --cluster-context member1

  - id: karmada-ctl-kubeconfig-not-loaded
    title: karmadactl cannot load a kubeconfig
    zh_title: karmadactl 无法加载 kubeconfig
    category: kubeconfig
    match:
      - 'failed to get (?:joining cluster|unjoining cluster|control plane rest) config'
      - all:
          - any:
              - 'karmadactl|kubectl[ -]karmada'
              - says: 'karmadactl|kubectl[ -]karmada'
          - 'Missing or incomplete configuration info|(?:stat|open) (?:~/|/etc/karmada/karmada-apiserver\.config)\S*: (?:no such file|permission denied)'
    cause: >-
      The file is missing, unreadable or incomplete. The shell does not expand `~` in `--kubeconfig=~/…`, `sudo` has another
      home and environment, a `KUBECONFIG` with several paths is taken as one file name, and `init` writes its kubeconfig as
      root.
    zh: karmadactl 读不到 kubeconfig。请用绝对路径（--flag=~/ 不会展开），注意 sudo 和文件权限。
    fix:
      - text: Check each file, as the same user.
        command: kubectl --kubeconfig <absolute-path> config get-contexts
        where: workstation
        risk: none
        zh: 以同一用户逐个检查这些文件。
      - text: 'Pass absolute paths: Karmada''s kubeconfig in `--kubeconfig`, the member''s in `--cluster-kubeconfig`.'
        where: workstation
        risk: change
        zh: 使用绝对路径：Karmada 的 kubeconfig 传给 `--kubeconfig`，成员集群的传给 `--cluster-kubeconfig`。
    ask: [what-happened]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/util/apiclient/apiclient.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
          text: 'error: failed to get joining cluster config. error: Missing or incomplete configuration info.  Please point to an existing, complete config file:'
      misses:
        - 'Config loaded from file: /etc/karmada/karmada-apiserver.config'

  - id: karmada-ctl-unknown-flag-or-command
    title: This karmadactl does not have that command or flag
    zh_title: 这个版本的 karmadactl 没有该命令或参数
    category: version
    match:
      - 'unknown command "(?P<word>[^"]+)" for "(?:karmadactl|kubectl[ -]karmada|karmada)'
      - all:
          - 'unknown (?:shorthand )?flag: (?P<word>\S+)'
          - 'See ''(?:karmadactl|kubectl karmada)[\w ]* --help''|^(?:\S*[$#] ?)?(?:sudo )?(?:\./)?(?:karmadactl|kubectl[ -]karmada) '
    cause: >-
      {{word}} is misspelt, or belongs to another release than this binary: the website describes the newest one. For
      example, `--operation-scope` came in v1.11 and `unregister` in v1.12.
    zh: 当前 karmadactl 没有该命令或参数，多半与文档版本不一致。请查看 --help，并使用与控制面同版本的 karmadactl。
    fix:
      - text: Check the version, and the `--help` of the command.
        command: '{{karmadactl}} version'
        where: workstation
        risk: none
        zh: 查看版本，以及该命令的 `--help`。
      - text: Install the karmadactl that matches your control plane, and follow that version's documentation.
        where: workstation
        risk: change
        zh: 安装与控制面版本匹配的 karmadactl，并参照该版本的文档。
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.11.md
      - https://github.com/karmada-io/karmada/blob/master/vendor/github.com/spf13/cobra/args.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/github.com/spf13/cobra/args.go
          text: 'error: unknown command "unregister" for "karmadactl"'
      misses:
        - 'error: unknown command "gett" for "kubectl"'

  - id: karmada-ctl-operation-scope
    title: karmadactl looks at the control plane unless told otherwise
    zh_title: karmadactl 默认只查看控制面
    category: config
    fallback: true
    match:
      - all:
          - '(?:karmadactl|kubectl[ -]karmada) (?:\S+ ){0,4}(?:get|describe|exec) (?:pods?|po|nodes?|no)\b'
          - '^No resources found|pods "[^"]+" not found'
          - none:
              - '--operation-scope|karmada(?:ctl)? .* -s[ =]'
              - version: {karmada: <1.11}
      - 'error: must specify a (?:member )?cluster'
      - all:
          - fact: {product: karmada}
          - says: '(?:on|in|shows?|只有|显示).{0,12}cluster (?:named|called) .?Karmada|cluster (?:column|列).{0,20}(?:only|只).{0,12}Karmada|karmadactl get (?:pods?|po|nodes?)\b.{0,30}(?:returns? nothing|shows? nothing|is empty|no resources|查不到|为空)'
          - none: ['--operation-scope', {says: 'operation-scope|pull.?(?:mode|模式)'}, {version: {karmada: <1.11}}]
    cause: >-
      Pods and nodes exist only in members. From v1.11 `get`, `describe` and `exec` address the Karmada control plane by
      default, and commands on a single pod need the member's name.
    zh: Pod 和节点只存在于成员集群。v1.11 起 karmadactl 默认只查控制面，请加 --operation-scope=members，并用 --cluster 指定集群。
    fix:
      - text: Ask the members.
        command: '{{karmadactl}} get pods --operation-scope=members --kubeconfig {{karmada_kubeconfig}}'
        where: workstation
        risk: none
        zh: 查询成员集群。
      - text: For `logs`, add `--cluster <member>`. `exec` and `describe` need `--operation-scope=members` as well.
        where: workstation
        risk: none
        zh: 对于 `logs`，请加上 `--cluster <member>`。`exec` 和 `describe` 还需要加上 `--operation-scope=members`。
    ask: [karmada-version, karmada-member-list]
    references:
      - https://github.com/karmada-io/karmada/pull/5254
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/get/get.go
      - https://github.com/karmada-io/karmada/issues/5915
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/get/get.go
          text: |-
            $ karmadactl get pods
            No resources found in default namespace.
        - source: https://github.com/karmada-io/karmada/issues/5915
          repo: karmada-io/karmada
          text: while an nginx-service is listed, it only appears to be on a cluster named Karmada (there is no such cluster)
      misses:
        - |-
          $ karmadactl get pods --operation-scope=members
          No resources found in default namespace.

  - id: karmada-apiserver-not-exposed
    title: The Karmada API server is not reachable at that address from outside
    zh_title: 从外部无法通过该地址访问 Karmada API server
    category: network
    fallback: true
    match:
      - all:
          - fact: {install: 'helm|operator'}
          - '(?:Unable to connect to the server|get current server API group list): .*:5443\b.*(?:i/o timeout|no route to host)'
    needs:
      - fact: {product: karmada}
    unless:
      - signal: pod
        where: {component: karmada-apiserver, status: 'Crash|Error|Init|Pending'}
    cause: >-
      Helm and the operator put karmada-apiserver behind a ClusterIP Service by default. Its Service or pod address on port
      5443 is reachable only inside the host cluster's network, so `kubectl` and `join` time out elsewhere.
    zh: karmada-apiserver 默认只有 ClusterIP，集群外访问不到。请通过 NodePort / LoadBalancer 暴露，并修改 kubeconfig 的 server。
    fix:
      - text: See how it is exposed, and that its pod is ready.
        command: '{{kubectl_host}} -n {{karmada_namespace}} get services,pods -o wide'
        where: host
        risk: none
        zh: 查看它的暴露方式，并确认 Pod 已就绪。
      - text: 'Use a NodePort or LoadBalancer (Helm: `apiServer.serviceType`), open the firewall, add the address to the certificate (`certs.auto.hosts`), and put it in the kubeconfig''s `server`.'
        where: host
        risk: change
        zh: 使用 NodePort 或 LoadBalancer（Helm：`apiServer.serviceType`），放通防火墙，把该地址加入证书（`certs.auto.hosts`），并写入 kubeconfig 的 `server`。
      - text: For a quick test, forward the port and use `https://127.0.0.1:5443`.
        command: '{{kubectl_host}} -n {{karmada_namespace}} port-forward {{workload:karmada-apiserver}} 5443'
        where: host
        risk: none
        zh: 想快速测试，可以转发端口并使用 `https://127.0.0.1:5443`。
    references:
      - https://github.com/karmada-io/karmada/issues/4963
      - https://github.com/karmada-io/karmada/issues/6342
    examples:
      fires:
        - source: the kubectl binary
          repo: karmada-io/karmada
          text: |-
            $ helm install karmada -n karmada-system ./charts/karmada
            Unable to connect to the server: dial tcp 10.0.3.9:5443: i/o timeout
      misses:
        - repo: karmada-io/karmada
          text: 'Unable to connect to the server: dial tcp 10.0.3.9:6443: i/o timeout'

  - id: karmada-ctl-get-clusters-before-1-11
    title: Old `karmadactl get` reads members, not the control plane
    zh_title: 旧版 `karmadactl get` 读取的是成员集群，而不是控制面
    category: config
    match:
      - all:
          - '(?:karmadactl|kubectl[ -]karmada) get clusters?\b'
          - 'cluster\([^)]+\): .*(?:resource type|could not find the requested)|^\[clusters?\] from server \(NotFound\)'
      - all:
          - says: 'karmadactl.{0,30}get cluster.{0,40}(?:fail|error|报错|失败).{0,40}kubectl|kubectl get clusters?.{0,30}(?:works|ok|fine|正常).{0,30}karmadactl get clusters?'
          - none:
              - version: {karmada: '>=1.11'}
    cause: >-
      Before v1.11 `karmadactl get` only queries member clusters, which have no Cluster objects or policies. Those live on
      the Karmada API server.
    zh: v1.11 之前 karmadactl get 只查询成员集群。Cluster 等控制面资源请用 kubectl 查。
    fix:
      - text: Use kubectl with the Karmada kubeconfig.
        command: '{{kubectl_karmada}} get clusters'
        where: karmada
        risk: none
        zh: 使用 kubectl 和 Karmada 的 kubeconfig。
    ask: [karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/1171
      - https://github.com/karmada-io/karmada/pull/5254
      - https://github.com/karmada-io/karmada/issues/896
    examples:
      fires:
        - karmadactl get cluster fails, while kubectl shows all members.
      misses:
        - karmadactl get pods fails.

  - id: karmada-ctl-cluster-not-registered
    title: No member of that name is registered
    zh_title: 没有注册过这个名称的成员集群
    category: config
    fallback: true
    match:
      - 'clusters don.t exist: '
      - 'no cluster object \S+ found in karmada control Plane'
      - '^Error(?: from server \(NotFound\))?: clusters\.cluster\.karmada\.io "[^"]+" not found'
    cause: >-
      The name must be that of a Cluster object, as given at `join`, not a kubeconfig context or a kind cluster's name.
    zh: 该名称不是已注册的集群名（不是 context 名）。请用 kubectl get clusters 里的名字。
    fix:
      - text: Use a name from this list.
        command: '{{kubectl_karmada}} get clusters'
        where: karmada
        risk: none
        zh: 使用这个列表中的名称。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/unjoin/unjoin.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/unjoin/unjoin.go
          text: 'error: no cluster object kind-member1 found in karmada control Plane'
      misses:
        - cluster(member1) is joined successfully

  - id: karmada-promote-undo
    title: Deleting a promoted resource can delete the member's original
    zh_title: 删除已 promote 的资源可能会删掉成员集群中的原对象
    category: config
    match:
      - says: '\b(?:undo|revert|roll ?back|cancel)\b.{0,20}\bpromot(?:e|ed|ion)\b|\bpromoted?\b.{0,40}by (?:mistake|accident)|(?:撤销|取消|回滚|误操作?).{0,6}promote'
    needs:
      - fact: {product: karmada}
    explains: [karmada-promote-fails]
    cause: >-
      After `promote`, Karmada owns the member's object and deletes it with the template, unless the policy has
      `preserveResourcesOnDeletion`. That field exists from v1.12, and `promote` sets it in the policy that it creates.
    zh: promote 之后删除控制面的模板会连带删除成员集群的对象。v1.12 起可在策略里设置 preserveResourcesOnDeletion（promote 默认设置），再删除模板即可撤销。
    fix:
      - text: Check that the binding keeps the member's object. If not, set `preserveResourcesOnDeletion` to true in the policy.
        command: '{{kubectl_karmada}} -n {{namespace}} get resourcebindings -o custom-columns=NAME:.metadata.name,KEEP:.spec.preserveResourcesOnDeletion'
        where: karmada
        risk: none
        zh: 确认 binding 会保留成员集群中的对象。如果不会，请在策略中把 `preserveResourcesOnDeletion` 设为 true。
      - text: Then delete the template and the policy on the control plane.
        warning: Where KEEP is not true, and before v1.12, this deletes the workload in the member.
        where: karmada
        risk: loss
        confirm: '`kubectl --kubeconfig <member-kubeconfig> -n {{namespace}} get <kind> <name>` still finds the object.'
        zh: 然后在控制面上删除模板和策略。
        zh_warning: 如果 KEEP 不是 true，或版本低于 v1.12，这会删除成员集群中的工作负载。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> -n {{namespace}} get <kind> <name>` 仍能找到该对象。'
    ask: [karmada-version, karmada-policy-yaml]
    references:
      - https://github.com/karmada-io/karmada/issues/3004
      - https://github.com/karmada-io/karmada/pull/5601
      - https://github.com/karmada-io/website/blob/main/docs/administrator/migration/migrate-in-batch.md
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I promoted a Deployment by mistake and want it back as it was.
      misses:
        - repo: karmada-io/karmada
          text: I promoted a Deployment and it runs.
