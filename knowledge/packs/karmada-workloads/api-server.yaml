patterns:
  - id: karmada-wrong-api-server
    title: The client talks to the host or a member cluster, not to karmada-apiserver
    zh_title: 客户端连接的是 host 或成员集群，而不是 karmada-apiserver
    category: kubeconfig
    match:
      - 'no matches for kind "?(?:Cluster)?(?:Propagation|Override)Policy"? in version "?policy\.karmada\.io/v1alpha1'
      - all:
          - 'doesn''t have a resource type "?(?:c?pp|c?op|c?rb|works?|(?:cluster)?(?:propagation|override)polic\w+|(?:cluster)?resourcebindings?)\b'
          - {fact: {product: karmada}}
      - all:
          - 'doesn''t have a resource type "?clusters?\b'
          - {fact: {product: karmada}}
      - 'could not find the requested resource \((?:get|post|put|patch|delete) (?:cluster)?(?:propagationpolicies|overridepolicies|resourcebindings|works)\.\w+\.karmada\.io'
      - 'could not find the requested resource \((?:get|post) clusters\.cluster\.karmada\.io'
      - all:
          - '^current-context: (?:kubernetes-admin@\S+|karmada-host|kind-\S+)$'
          - says: '(?:no|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to)|missing).{0,40}(?:crds?|clusters? resource)|(?:crds?|clusters? resource).{0,30}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to)|missing)|(?:没有|找不到|看不到).{0,12}(?:crd|cluster)'
          - {fact: {product: karmada}}
    unless:
      - '\.go:\d+\].*no matches for kind "?(?:Cluster)?(?:Propagation|Override)Policy'
      - {line: 'requested resource \(\w+ clusters\.', from: '^karmada-(?:controller|scheduler|search|webhook)'}
      - 'FailedDiscoveryCheck|MissingEndpoints|cluster\.karmada\.io/v1alpha1: the server is currently unable'
    cause: >-
      Karmada's APIs (PropagationPolicy, Cluster, ResourceBinding and the rest) exist only on the Karmada API server. The
      kubeconfig or current context in use points at the host cluster or a member, which has no such CRDs and needs none.
    zh: Karmada 的 API 只存在于 karmada-apiserver 上，而当前 kubeconfig 或 context 指向的是 host 或成员集群。请改用 Karmada 的 kubeconfig，或切换到 `karmada-apiserver` 这个 context。
    fix:
      - text: See which context is current.
        zh: 查看当前使用的是哪个 context。
        command: kubectl config get-contexts
        where: workstation
        risk: none
      - text: >-
          Pass Karmada's kubeconfig with `--kubeconfig`, or export `KUBECONFIG`, for policies and workloads alike. `karmadactl
          init` writes `karmada-apiserver.config` to `/etc/karmada` or to `--karmada-data`. In `~/.kube/karmada.config`
          or a merged file, run `kubectl config use-context karmada-apiserver`.
        zh: 无论是策略还是工作负载，都要用 `--kubeconfig` 或环境变量 `KUBECONFIG` 指定 Karmada 的 kubeconfig。`karmadactl init` 会把 `karmada-apiserver.config` 写到 `/etc/karmada` 或 `--karmada-data` 指定的目录。若使用 `~/.kube/karmada.config` 或合并后的文件，请执行 `kubectl config use-context karmada-apiserver`。
        command: '{{kubectl_karmada}} api-resources --api-group=policy.karmada.io'
        risk: none
        outcomes:
          - when: ['^propagationpolicies\b.*policy\.karmada\.io']
            means: This kubeconfig reaches karmada-apiserver. Use it for the command that failed.
            zh: 这个 kubeconfig 连接的正是 karmada-apiserver，请用它重新执行失败的命令。
          - result: empty
            means: >-
              This server has none of Karmada's policy APIs. Either it is still not karmada-apiserver, or the install
              stopped before the CRDs were applied.
            zh: 这个 API server 上没有 Karmada 的策略 API：要么它仍不是 karmada-apiserver，要么安装在创建 CRD 之前就中断了。
            ask: [kubectl-target, karmada-install, karmada-pods]
      - text: >-
          If that list is empty on karmada-apiserver too, the install did not finish, and the release's CRDs are
          missing there. If only `clusters` is missing, check karmada-aggregated-apiserver.
        zh: 如果在 karmada-apiserver 上该列表也为空，说明安装没有完成，缺少对应版本的 CRD。如果只缺 `clusters`，请检查 karmada-aggregated-apiserver。
        command: '{{kubectl_karmada}} get apiservice v1alpha1.cluster.karmada.io'
        risk: none
        outcomes:
          - result: not-found
            means: >-
              The Cluster API is not registered here. Either this is not karmada-apiserver, or the install stopped
              before karmada-aggregated-apiserver.
            zh: 这里没有注册 Cluster API：要么它不是 karmada-apiserver，要么安装在部署 karmada-aggregated-apiserver 之前就中断了。
            ask: [kubectl-target, karmada-pods]
          - result: healthy
            means: The Cluster API is available, so `get clusters` works with this kubeconfig.
            zh: Cluster API 可用，用这个 kubeconfig 即可执行 `get clusters`。
    verify:
      text: With Karmada's kubeconfig, this should list the members and policies without an error.
      zh: 使用 Karmada 的 kubeconfig 时，该命令应能正常列出成员集群和策略。
      command: '{{kubectl_karmada}} get clusters,propagationpolicies -A'
      risk: none
    ask:
      - kubectl-target
      - karmada-install
      - karmada-pods
    references:
      - https://github.com/karmada-io/karmada/issues/6162
      - https://github.com/karmada-io/karmada/issues/4641
      - https://github.com/karmada-io/karmada/issues/4525
      - https://github.com/karmada-io/karmada/issues/5928
    examples:
      fires:
        - text: 'error: resource mapping not found for name: "example-policy" namespace: "" from "./yamls/propagationpolicy.yaml": no matches for kind "PropagationPolicy" in version "policy.karmada.io/v1alpha1"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/6162
        - text: 'error: the server doesn''t have a resource type "clusters"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/4641
      misses:
        - text: 'error starting controllers: [no matches for kind "ResourceBinding" in version "work.karmada.io/v1alpha2"]'
          repo: karmada-io/karmada

  - id: karmada-no-pods-on-control-plane
    title: The Karmada API server has no pods or nodes
    zh_title: Karmada API server 上没有 Pod 和节点
    category: kubeconfig
    match:
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:see|get|find|list|view|show)\w* (?:\w+ ){0,2}(?:pods?|nodes?|replicasets?)\b.{0,50}(?:karmada[ -](?:api[ -]?server|control[ -]plane))|\bno (?:pods?|nodes?)\b.{0,30}(?:in|on|from) (?:the )?karmada[ -](?:api[ -]?server|control[ -]plane)|(?:控制面|karmada-apiserver).{0,16}(?:看不到|查不到|获取不到|查询不到) ?(?:pod|node|节点)'
      - passage: 'kubectl [^$#]{0,30}(?:karmada-apiserver\S*) get (?:pods?|po|nodes?)(?: -\S+(?: [\w-]+)?){0,2} No resources found|kubectl get (?:pods?|po|nodes?) [^$#]{0,50}karmada-apiserver\S*(?: -\S+(?: [\w-]+)?){0,2} No resources found'
      - says: '(?:部署|创建|提交)[在到].{0,12}api-?server.{0,24}(?:不|没|未|无法)有?.{0,3}(?:创建|拉起|生成).{0,4}pod|(?:deployed|applied|created) (?:\w+ ){0,3}(?:to|on|in) (?:the )?karmada[ -]api-?server.{0,40}\bno pods?\b'
      - all:
          - says: 'get (?:pods?|po|nodes?)\b[^.]{0,50}(?:nothing|empty|no resources found|no pods)'
          - says: '(?:in|on|against|with|from|using) (?:the )?(?:karmada(?:[ -](?:api[ -]?server|control[ -]?plane))?|control[ -]?plane)\b|karmada-apiserver|deployment (?:is|shows) (?:ready|\d+/\d+)'
          - none:
              - says: 'get (?:pods?|po|nodes?)\b[^.]{0,20}(?:in|on) (?:the )?member|karmadactl get|kubectl.karmada get|\binit\b|helm|local-up'
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:get|see|view|read|fetch) (?:the )?(?:pod )?logs?\b[^.]{0,30}(?:from|on|through|via) (?:the )?karmada[ -](?:api[ -]?server|control[ -]plane).{0,50}not found'
      - says: '(?:karmada|控制面|控制平面) ?[上中里].{0,24}(?:看不到|查不到|获取不到|查询不到)(?:任何)? ?(?:pod|node|节点)'
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:find|see) (?:any |the |my )?pods? (?:in|on) karmada(?:[.,?]|$)|(?:控制面|karmada-apiserver) ?[上中里]?面?没有 ?(?:pod|node|节点)'
    unless:
      - says: 'search|proxy|ResourceRegistry'
      - {pattern: karmada-not-propagated}
    needs:
      - {fact: {product: karmada}}
    cause: >-
      This is by design. karmada-apiserver only stores resource templates: it has no nodes and runs no Deployment controller,
      so pods exist only in the member clusters. Karmada's own pods are on the host cluster.
    zh: 这是预期行为：karmada-apiserver 只保存资源模板，没有节点也不会创建 Pod。请用 `karmadactl get pods --operation-scope=members` 或成员集群的 kubeconfig 查看。
    fix:
      - text: >-
          List the members' pods through Karmada, or use a member's own kubeconfig. Before v1.11, leave out
          `--operation-scope`.
        zh: 通过 Karmada 列出成员集群的 Pod，或直接使用成员集群的 kubeconfig。v1.11 之前请去掉 `--operation-scope`。
        command: '{{karmadactl}} get pods --operation-scope=members --kubeconfig {{karmada_kubeconfig}}'
        risk: none
      - text: >-
          From a program, use the aggregated API `/apis/cluster.karmada.io/v1alpha1/clusters/<member>/proxy`, or karmada-search
          for all members at once.
        zh: 在程序中可使用聚合 API `/apis/cluster.karmada.io/v1alpha1/clusters/<member>/proxy`，或用 karmada-search 一次查询所有成员集群。
        where: karmada
        risk: none
      - text: If the members have no pods either, check that a PropagationPolicy selects the workload.
        zh: 如果成员集群中也没有 Pod，请确认有 PropagationPolicy 选中了该负载。
        command: '{{kubectl_karmada}} get resourcebindings -A'
        risk: none
        outcomes:
          - result: empty
            means: There is no binding, so no policy has selected the workload.
            zh: 没有 binding，说明还没有策略选中该负载。
            cause: karmada-no-policy-matches
      - text: Run a controller or operator for Karmada's API on the host cluster, with karmada-apiserver's kubeconfig.
        zh: 面向 Karmada API 的控制器或 operator 应运行在 host 集群上，并使用 karmada-apiserver 的 kubeconfig。
        where: host
        risk: change
      - text: Read logs, or exec, through the member that runs the pod.
        zh: 查看日志或执行 exec 时，请指定运行该 Pod 的成员集群。
        command: '{{karmadactl}} logs <pod> -n {{namespace}} -C {{member}} --kubeconfig {{karmada_kubeconfig}}'
        risk: none
    ask:
      - karmada-binding
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/301
      - https://github.com/karmada-io/karmada/issues/1949
      - https://karmada.io/docs/userguide/globalview/aggregated-api-endpoint
      - https://github.com/karmada-io/karmada/issues/1159
    examples:
      fires:
        - text: The Deployment is 2/2, but I cannot see any pods on the Karmada control plane.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: The Deployment is 2/2 in Karmada, but kubectl get pods shows nothing.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I cannot see the pods in member1.
          repo: karmada-io/karmada
        - text: With karmada-apiserver all is fine, but kubectl get pods in the member shows nothing.
          repo: karmada-io/karmada

  - id: karmada-workload-on-host-cluster
    title: The workload may have been applied to the host cluster
    zh_title: 工作负载可能被创建到了 host 集群
    category: kubeconfig
    confidence: possible
    match:
      - says: '(?:pods?|deployments?|workloads?)\b.{0,40}(?:runs?|running|created|deployed|started|scheduled) (?:only )?(?:on|in|to) (?:the )?(?:karmada[ -])?host\b.{0,40}(?:instead|rather|not|but)|(?:pod|应用|负载).{0,12}(?:跑|运行|创建|部署)(?:在|到)了? ?(?:karmada-)?(?:host|宿主)'
    needs:
      - {pattern: karmada-not-propagated}
    cause: >-
      karmada-apiserver never starts pods. Pods on the host cluster mean that the workload was applied with the host's kubeconfig
      or context, where Karmada does not see it.
    zh: Pod 运行在 host 集群上，说明工作负载是用 host 的 kubeconfig 创建的；请把它和策略都提交到 karmada-apiserver。
    fix:
      - text: Check whether Karmada has the workload.
        zh: 确认 Karmada 上是否有该负载。
        command: '{{kubectl_karmada}} get deployments -A'
        risk: none
        outcomes:
          - result: empty
            means: Karmada has no Deployment at all, so it was applied to another cluster.
            zh: Karmada 上没有任何 Deployment，说明它被创建到了别的集群。
      - text: Apply both the workload and its PropagationPolicy to karmada-apiserver.
        zh: 把工作负载和它的 PropagationPolicy 都提交到 karmada-apiserver。
        command: '{{kubectl_karmada}} apply -f <file>'
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED and FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 和 FULLYAPPLIED 均为 True。'
    ask:
      - karmada-binding
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/301
      - https://karmada.io/docs/faq
    examples:
      fires:
        - text: The pods are running on the host cluster and not propagated.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The Deployment is not propagated to member1.
          repo: karmada-io/karmada

  - id: karmada-crd-missing-on-control-plane
    title: The custom resource's CRD is not installed on karmada-apiserver
    zh_title: karmada-apiserver 上没有安装该自定义资源的 CRD
    category: crd
    match:
      - all:
          - 'no matches for kind "(?P<kind>\w+)" in version "(?:[\w-]+\.)+(?:io|com|sh|dev|org|cn)/v\w+"'
          - signal: command
            where:
              verb: 'apply|create'
              text: 'karmada-apiserver|karmada\.config'
      - all:
          - 'no matches for kind "(?P<kind>\w+)" in version "(?:[\w-]+\.)+(?:io|com|sh|dev|org|cn)/v\w+"'
          - says: '(?:apply|applie|creat|submit)\w* [^.]{0,30}(?:to|on|in) (?:the )?karmada\b|(?:在|向|到) ?(?:karmada|控制面).{0,8}(?:创建|提交|apply)'
          - {fact: {product: karmada}}
    unless:
      - 'no matches for kind "\w+" in version "[\w.]*(?:karmada|k8s)\.io/'
    cause: >-
      karmada-apiserver is a separate API server. A CRD in the host or a member cluster does not exist there, so it cannot
      store a {{kind}}.
    zh: karmada-apiserver 是独立的 API server，需要先在它上面安装该 CRD，再用 ClusterPropagationPolicy 把 CRD 分发到成员集群。
    fix:
      - text: Apply the CRD to karmada-apiserver first. The operator itself runs in the members.
        zh: 先把 CRD 应用到 karmada-apiserver。operator 本身运行在成员集群中。
        command: '{{kubectl_karmada}} apply -f <crd-file>'
        risk: change
        confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` accepts the manifest.'
        zh_confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` 不再报错。'
      - text: >-
          Install the CRD in the members as well, or propagate it with a ClusterPropagationPolicy. Then select the custom
          resource with a PropagationPolicy.
        zh: 在成员集群中也安装该 CRD，或用 ClusterPropagationPolicy 分发它，然后用 PropagationPolicy 选中自定义资源。
        where: member
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED and FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 和 FULLYAPPLIED 均为 True。'
    ask:
      - what-happened
    references:
      - https://karmada.io/docs/tutorials/crd-application
    examples:
      fires:
        - text: |-
            $ kubectl --context karmada-apiserver apply -f book.yaml
            error: unable to recognize "book.yaml": no matches for kind "Book" in version "shop.example.com/v1"
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/meta/errors.go
      misses:
        - text: |-
            $ kubectl apply -f book.yaml
            error: unable to recognize "book.yaml": no matches for kind "Book" in version "shop.example.com/v1"
          repo: karmada-io/karmada

  - id: karmada-client-scheme-missing
    title: Karmada's types are not registered in the client's scheme
    zh_title: 客户端的 scheme 没有注册 Karmada 的类型
    category: config
    match:
      - 'no kind is registered for the type v1alpha[12]\.(?:Cluster|(?:Cluster)?(?:PropagationPolicy|OverridePolicy|ResourceBinding)|Work|Federated\w+)(?:List)?\b|no kind "\w+" is registered for version "\w+\.karmada\.io/'
    needs:
      - {fact: {product: karmada}}
    cause: The Go client's scheme knows only the built-in Kubernetes types, so it cannot encode or decode Karmada's.
    zh: Go 客户端的 scheme 没有注册 Karmada 的类型。请调用对应 API 包的 `Install`，或使用 Karmada 生成的 clientset。
    fix:
      - text: >-
          Register each group that you use, such as `policyv1alpha1.Install(scheme)`, or build the client with `gclient.NewSchema()`
          from `pkg/util/gclient`.
        zh: 注册用到的每个 API 组，例如 `policyv1alpha1.Install(scheme)`；或用 `pkg/util/gclient` 中的 `gclient.NewSchema()` 构建客户端。
        where: workstation
        risk: change
      - text: >-
          Or use the generated clientset, `github.com/karmada-io/karmada/pkg/generated/clientset/versioned`, with karmada-apiserver's
          kubeconfig.
        zh: 也可以使用生成的 clientset `github.com/karmada-io/karmada/pkg/generated/clientset/versioned`，并配合 karmada-apiserver 的 kubeconfig。
        where: workstation
        risk: change
    ask:
      - karmada-client-code
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/gclient/gclient.go
      - https://github.com/karmada-io/karmada/pull/2570
    examples:
      fires:
        - text: 'error: no kind "PropagationPolicy" is registered for version "policy.karmada.io/v1alpha1" in scheme "k8s.io/kubectl/pkg/scheme/scheme.go:28"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/pull/2570
      misses:
        - text: no kind is registered for the type v1.Deployment in scheme pkg/runtime/scheme.go:101
          repo: karmada-io/karmada

  - id: karmada-serviceaccount-has-no-token
    title: A ServiceAccount on the control plane gets no token Secret
    zh_title: 控制面上的 ServiceAccount 不会生成 token Secret
    category: version
    match:
      - says: '(?:service ?account|\bsa\b).{0,60}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:generat|creat)\w* (?:\w+ ){0,2}(?:token|secret))|(?:service ?account|sa).{0,20}(?:不|没|未|无法).{0,6}(?:生成|创建).{0,6}(?:token|secret)'
      - says: 'service ?accounts?\b.{0,60}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:cause|get|have|receive) (?:a |any )?(?:tokens?|secrets?)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '\bjoin|propagat|分发|下发|纳管'
    cause: >-
      Since Kubernetes 1.24, which karmada-apiserver is built from, token Secrets are no longer generated for a ServiceAccount.
    zh: 从 Kubernetes 1.24 起不再为 ServiceAccount 自动生成 token Secret。请用 `kubectl create token` 或手动创建对应的 Secret。
    fix:
      - text: Request a short-lived token.
        zh: 申请一个短期 token。
        command: '{{kubectl_karmada}} create token <serviceaccount> -n {{namespace}}'
        risk: change
      - text: >-
          For a long-lived one, create a Secret of type `kubernetes.io/service-account-token` with the annotation `kubernetes.io/service-account.name`.
        zh: 如需长期 token，请创建类型为 `kubernetes.io/service-account-token` 的 Secret，并加上注解 `kubernetes.io/service-account.name`。
        where: karmada
        risk: change
    ask:
      - karmada-version
      - logs:karmada-kube-controller-manager
    references:
      - https://karmada.io/docs/troubleshooting/trouble-shooting
      - https://github.com/karmada-io/karmada/issues/3367
    examples:
      fires:
        - text: A ServiceAccount on the Karmada control plane does not generate a token.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: A ServiceAccount on the control plane doesn't get a token.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The ServiceAccount token has expired.
          repo: karmada-io/karmada

  - id: karmada-cluster-is-not-a-crd
    title: Cluster is an aggregated API, and has no CRD
    zh_title: Cluster 是聚合 API，没有 CRD
    category: crd
    fallback: true
    match:
      - says: '(?:\bno|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:find|see|show|list)\w*) (?:the |a |any )?(?:clusters?`? crd|crd (?:for|of) (?:the )?`?clusters?\b|`?clusters\.cluster\.karmada\.io)|\bcluster crd (?:is |was )?(?:missing|not found)|(?:找不到|没有|看不到) ?cluster ?的? ?crd'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-wrong-api-server}
      - 'no matches for kind|could not find the requested resource|unable to handle the request'
      - {version: {karmada: '<1.0'}}
    cause: >-
      This is by design. karmada-aggregated-apiserver serves `Cluster`, because its `proxy` subresource cannot be a CRD,
      so `kubectl get crd` never lists it.
    zh: 这是预期行为：Cluster 由 karmada-aggregated-apiserver 通过聚合 API 提供，没有对应的 CRD。
    fix:
      - text: Check the APIService instead. If it is available, `get clusters` works.
        zh: 请改为检查 APIService。只要它可用，`get clusters` 就能正常执行。
        command: '{{kubectl_karmada}} get apiservice v1alpha1.cluster.karmada.io'
        risk: none
    ask:
      - what-happened
    references:
      - https://karmada.io/docs/faq
    examples:
      fires:
        - text: The Cluster CRD is missing after the install.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I can list the Cluster objects.
          repo: karmada-io/karmada

  - id: karmada-client-trouble
    kind: symptom
    title: A program's call to the Karmada API fails
    zh_title: 程序调用 Karmada API 失败
    category: kubeconfig
    match:
      - says: '(?:client-go|clientset|go client|java client|python client|\bsdk\b).{0,80}(?:error|fail|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) |报错|失败|无法)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      A client must talk to karmada-apiserver, not to the host cluster, and needs Karmada's clientset or a dynamic client
      for Karmada's own types.
    zh: 客户端必须连接 karmada-apiserver 而不是 host 集群，访问 Karmada 的资源要用它的 clientset 或 dynamic client。
    ask:
      - karmada-client-code
      - what-happened
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/generated/clientset/versioned/clientset.go
    examples:
      fires:
        - text: With client-go I cannot list the policies.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: With client-go I list the policies every minute.
          repo: karmada-io/karmada
