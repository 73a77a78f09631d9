requests:
  - id: karmada-member-list
    text: List the member clusters, with the Karmada kubeconfig.
    why: This shows each member's mode, version and readiness.
    command: '{{kubectl_karmada}} get clusters'
    when:
      - fact: {product: karmada}
    have:
      - {signal: row, where: {columns: mode}}
      - '\b(?:Push|Pull) (?:True|False|Unknown)\b'
      - {passage: 'get clusters? No resources found'}
    about: get clusters?
    zh: 请用 Karmada 的 kubeconfig 列出成员集群。
    zh_why: 可以看到各集群的模式、版本和状态。
    outcomes:
      - result: empty
        means: No member is registered. The host cluster is not one unless it is joined too.
        zh: 没有注册任何成员集群。host 集群也需要 join 之后才是成员。
        ask: [karmada-member-command]
      - when: ['\bPull (?:False|Unknown)\b']
        means: A Pull member is not Ready, and its status comes from karmada-agent in that member.
        zh: 有 Pull 模式的成员未就绪，它的状态由该成员集群中的 karmada-agent 上报。
        ask: [karmada-agent-state, 'logs:karmada-agent']
      - when: ['\bPush (?:False|Unknown)\b']
        means: A Push member is not Ready, and its status comes from karmada-controller-manager's health check.
        zh: 有 Push 模式的成员未就绪，它的状态来自 karmada-controller-manager 的健康检查。
        ask: [karmada-member-describe, 'logs:karmada-controller-manager']
      - when: ['\b(?:Push|Pull) True\b']
        means: The listed members are Ready.
        zh: 列出的成员集群都是 Ready。
        rules_out: [karmada-member-unreachable, karmada-no-cluster-registered]

  - id: karmada-member-describe
    text: Show the member's Cluster object.
    why: It has the API endpoint, the conditions and the finalizers.
    command: '{{kubectl_karmada}} describe cluster {{member}}'
    when:
      - fact: {product: karmada}
    have:
      - {signal: object, where: {kind: ^Cluster$}}
      - '^Kind: Cluster$|api ?Endpoint"?: |^sync ?Mode"?: '
    about: 'describe clusters?|cluster.{0,20}-o ?yaml'
    zh: 请贴出该成员的 Cluster 对象。
    zh_why: 其中有 apiEndpoint、状态条件和 finalizer。
    outcomes:
      - result: not-found
        means: Karmada has no Cluster of that name. It was never registered, or its removal has finished.
        zh: Karmada 中没有这个名称的 Cluster。它从未注册过，或者已经移除完毕。
        ask: [karmada-member-list]
      - when: ['^deletion ?Timestamp: ']
        means: The Cluster is being deleted, and waits for its Works and bindings to go.
        zh: 该 Cluster 正在删除中，在等待相关的 Work 和 binding 被清理。
        ask: [karmada-member-works, karmada-member-bindings]
      - when: ['^sync ?Mode: Pull', {passage: 'Status: "?(?:False|Unknown)"? Type: Ready'}]
        means: This is a Pull member, so karmada-agent reports its status, and the control plane does not check its endpoint.
        zh: 这是 Pull 模式的成员，状态由 karmada-agent 上报，控制面不会检查它的 endpoint。
        ask: [karmada-agent-state, 'logs:karmada-agent']
      - when: ['ClusterNotReachable']
        means: The health check gets no usable answer. The log says whether the address, the certificate or the token is at fault.
        zh: 健康检查没有得到可用的响应。日志会说明问题出在地址、证书还是 token。
        ask: ['logs:karmada-controller-manager', karmada-member-reach]
      - when: ['cluster is healthy and ready to accept workloads']
        means: Karmada sees this member as Ready.
        zh: Karmada 认为该成员是 Ready 的。
        rules_out: [karmada-member-unreachable]

  - id: karmada-member-reach
    text: Say whether a pod on the host cluster can reach the `server` address of the member's kubeconfig.
    why: In Push mode the control plane connects from a pod, not from your shell.
    command: '{{kubectl_host}} run reach --rm -it --restart=Never --image=curlimages/curl -- curl -k -m 5 <api-endpoint>/readyz'
    when:
      - fact: {product: karmada}
    have:
      - 'curl .*/(?:readyz|healthz|livez)'
      - 'pod "reach" deleted'
    about: 'reach|connectivity|网络.{0,4}通'
    zh: 请确认 host 集群的 Pod 内能否访问成员 kubeconfig 里的 server 地址。
    zh_why: Push 模式下是控制面的 Pod 发起连接。
    outcomes:
      - when: ['^curl: \(6\) ']
        means: The member's name does not resolve in a pod of the host cluster.
        zh: 在 host 集群的 Pod 里无法解析该成员的域名。
        cause: karmada-member-name-not-resolved
      - when: ['^curl: \((?:7|28)\) ']
        means: A pod on the host cluster gets no answer from the member's API server.
        zh: host 集群的 Pod 访问成员的 API server 没有得到响应。
        cause: karmada-member-unreachable
      - when: ['^ok(?:$|pod "reach")|"kind": ?"Status"']
        means: The member answers a pod, so the network is fine. That leaves the certificate and the token.
        zh: 成员集群能响应 Pod 的请求，说明网络正常。剩下的可能是证书或 token。
        rules_out: [karmada-member-unreachable]
        ask: ['logs:karmada-controller-manager']

  - id: karmada-member-command
    text: Run the `join` or `register` command again with `-v=4`, and paste the exact command and its full output, without the token. Say which cluster each kubeconfig points at.
    why: This shows which API server is called and at which step it fails.
    where: workstation
    when:
      - fact: {product: karmada}
    have:
      - '\b(?:join|register)\b.* --?v[ =]?\d'
      - is joined successfully
    about: '(?:join|register) command|whole command|-v[ =]?\d'
    zh: 请加上 `-v=4` 重新执行 join 或 register，贴出完整命令和输出（去掉 token），并说明每个 kubeconfig 指向哪个集群。
    zh_why: 可以看出访问的是哪个 apiserver、在哪一步失败。
    outcomes:
      - when: ['is joined successfully']
        means: The registration itself succeeded.
        zh: 注册本身已经成功。
        ask: [karmada-member-list]

  - id: karmada-member-works
    text: List the Works left in the member's execution namespace.
    why: Their finalizers hold the Cluster.
    command: '{{kubectl_karmada}} get works -n karmada-es-{{member}}'
    when:
      - fact: {product: karmada}
    have:
      - {signal: row, where: {columns: 'applied', name: '.'}}
      - 'No resources found in karmada-es-'
    about: get works?
    zh: 请列出该成员执行空间里剩余的 Work。
    zh_why: 它们的 finalizer 会阻止 Cluster 被删除。
    outcomes:
      - result: empty
        means: No Work is left, so Works do not hold the Cluster. A binding that still lists the member can.
        zh: 已经没有 Work 了，所以不是 Work 阻止了删除。仍然列着该成员的 binding 也会阻止删除。
        rules_out: [karmada-unjoin-held-by-finalizers]
        ask: [karmada-member-bindings]
      - when: [{signal: row, where: {columns: 'applied'}}, {pattern: karmada-unjoin-stuck}]
        means: Works are left in the member's execution namespace.
        zh: 该成员的执行空间里还有 Work。
        cause: karmada-unjoin-held-by-finalizers

  - id: karmada-member-proxy-test
    text: Call the cluster proxy directly, and paste the output.
    why: 'It prints the real error: 403 for authorization, 503 or a timeout for the network.'
    command: '{{kubectl_karmada}} get --raw /apis/cluster.karmada.io/v1alpha1/clusters/{{member}}/proxy/api -v=6'
    when:
      - fact: {product: karmada}
    have:
      - 'get --raw \S*clusters/[^/ ]+/proxy'
    about: get --raw
    zh: 请直接调用集群代理并贴出输出。
    zh_why: 它会给出真实错误：403 是权限问题，503 或超时是网络问题。
    outcomes:
      - when: ['"kind": ?"APIVersions"']
        means: The proxy reaches the member with these credentials, so the fault is in the particular request.
        zh: 使用这份凭据可以通过代理访问成员集群，所以问题出在具体的请求上。
        rules_out: [karmada-proxy-cannot-dial-member, karmada-proxy-not-granted]
        ask: [what-happened]
      - when: ['\(ServiceUnavailable\)|503 Service Unavailable']
        means: karmada-aggregated-apiserver is down, or cannot reach the member.
        zh: karmada-aggregated-apiserver 没有运行，或者无法访问成员集群。
        ask: ['logs:karmada-aggregated-apiserver', karmada-member-describe]
      - result: not-found
        means: Karmada has no member of that name, or this is not the Karmada API server.
        zh: Karmada 中没有这个名称的成员，或者连接的不是 Karmada API server。
        ask: [karmada-member-list]

  - id: karmada-member-apiservices
    text: List the aggregated APIServices on the Karmada API server.
    why: AVAILABLE shows whether each backend is reached.
    command: '{{kubectl_karmada}} get apiservices | grep -v Local'
    when:
      - fact: {product: karmada}
    have:
      - {signal: row, where: {columns: 'service available'}}
      - 'FailedDiscoveryCheck|\.karmada\.io \S+/\S+ (?:True|False)'
    about: apiservice
    zh: 请列出 Karmada apiserver 上的聚合 APIService。
    zh_why: AVAILABLE 列说明后端是否可达。
    outcomes:
      - result: empty
        means: There is no aggregated API here, not even Karmada's Cluster API, so this may not be the Karmada API server.
        zh: 这里没有任何聚合 API，连 Karmada 的 Cluster API 也没有，所以连接的可能不是 Karmada API server。
        ask: [kubectl-target]
      - when: ['^(?P<api>v\w+\.[\w.]+) \S+/\S+ False\b']
        means: '{{api}} is not available, so its backend is down or cannot be reached.'
        zh: '{{api}} 不可用，它的后端没有运行或无法访问。'
        ask: [karmada-pods]
      - result: healthy
        means: The listed aggregated APIs are all available.
        zh: 列出的聚合 API 都可用。

  - id: karmada-search-registry
    text: Show the ResourceRegistry objects, and the query that you ran.
    why: Only the clusters and kinds that they select are cached.
    command: '{{kubectl_karmada}} get resourceregistries -o yaml'
    when:
      - fact: {product: karmada}
    have:
      - signal: object
        where: {kind: ^ResourceRegistry$}
      - 'kind: ResourceRegistry'
    about: ResourceRegistr
    zh: 请贴出 ResourceRegistry 的 YAML 和所用的查询。
    zh_why: 只有它选中的集群和资源会被缓存。
    outcomes:
      - when: [{any: ['^items: \[\]', '^No resources found']}]
        means: There is no ResourceRegistry, so karmada-search caches nothing. Create one that selects your clusters and kinds.
        zh: 没有 ResourceRegistry，所以 karmada-search 不会缓存任何资源。请创建一个，选中所需的集群和资源类型。
      - when: ['kind: ResourceRegistry']
        means: A registry exists. It must select both the cluster and the kind that you query.
        zh: 已有 ResourceRegistry。它必须同时选中所查询的集群和资源类型。
        ask: ['logs:karmada-search']

  - id: karmada-fhpa-describe
    text: Show the FederatedHPA with its conditions and events.
    why: They name the metric or target that cannot be read.
    command: '{{kubectl_karmada}} describe federatedhpa -A'
    when:
      - fact: {product: karmada}
    have:
      - '^Kind: FederatedHPA$|\bScalingActive\b|\bAbleToScale\b'
    about: 'describe (?:fhpa|federatedhpa)'
    zh: 请贴出 FederatedHPA 的状态和事件。
    zh_why: 其中会写明读不到哪个指标或目标。
    outcomes:
      - result: empty
        means: There is no FederatedHPA on this API server. It belongs on Karmada's, in the namespace of its workload.
        zh: 这个 API server 上没有 FederatedHPA。它应创建在 Karmada API server 上，并与工作负载在同一命名空间。
      - when: ['\bTooManyReplicas\b']
        means: The autoscaler wants more replicas and is held at `maxReplicas`.
        zh: FederatedHPA 想继续扩容，但受到了 `maxReplicas` 的限制。
      - when: ['\bValidMetricFound\b']
        means: The FederatedHPA reads its metric, so the next question is where the replicas are scheduled.
        zh: FederatedHPA 能读到指标，接下来要看副本被调度到了哪里。
        rules_out: [karmada-metrics-api-not-served, karmada-member-metrics-missing]
        ask: [karmada-binding]

  - id: karmada-mcs-endpointslices
    text: List the EndpointSlices in the consuming member, and on the Karmada API server.
    why: This shows how far the endpoints travelled.
    command: kubectl --kubeconfig <member-kubeconfig> get endpointslices -A
    where: member
    when:
      - fact: {product: karmada}
    have:
      - 'ADDRESSTYPE|kind: EndpointSlice'
    about: endpoint ?slice
    zh: 请分别列出消费方成员集群和 Karmada 控制面上的 EndpointSlice。
    zh_why: 可以看出端点同步到了哪一步。
    outcomes:
      - when: ['\bimported-\S+ IPv[46] \S+ \d']
        means: The endpoints have been imported, so Karmada has done its part and the traffic itself is in question.
        zh: 端点已经导入，Karmada 的工作已完成，问题在于流量本身能否到达。
        ask: [karmada-mcs-network]
      - when: ['ADDRESSTYPE', 'kind: ServiceImport|derived-', {none: ['\bimported-']}]
        means: No imported EndpointSlice is listed, so the endpoints have not arrived.
        zh: 没有列出导入的 EndpointSlice，说明端点还没有同步过来。
        ask: [karmada-mcs-objects]

  - id: karmada-mcs-objects
    text: List the steps that you followed, with the ServiceExport and ServiceImport (or MultiClusterService) and their policies.
    why: Each must have the right name and reach the right member.
    command: '{{kubectl_karmada}} get serviceexports,serviceimports,multiclusterservices -A -o yaml'
    when:
      - fact: {product: karmada}
    have:
      - 'kind: (?:Service(?:Export|Import)|MultiClusterService)$'
    about: 'Service(?:Export|Import)'
    zh: 请列出操作步骤，以及 ServiceExport、ServiceImport（或 MultiClusterService）和对应的分发策略。
    zh_why: 它们的名称和分发目标都必须正确。
    outcomes:
      - when: [{any: ['^items: \[\]', '^No resources found']}]
        means: None of these objects is on the Karmada API server. They have to be created there, not in a member.
        zh: Karmada API server 上没有这些对象。它们必须创建在这里，而不是成员集群中。
      - when: ['kind: MultiClusterService$']
        means: A MultiClusterService works only with its feature gate on.
        zh: MultiClusterService 只有在开启对应的 feature gate 后才会生效。
        ask: [karmada-mcs-gate]

  - id: karmada-mcs-network
    text: Say how the clusters' pod networks are connected (Submariner, routes), and whether a pod can reach a pod IP in the other cluster.
    why: Karmada shares endpoints but carries no traffic.
    where: member
    when:
      - fact: {product: karmada}
    have:
      - any:
          - submariner
          - says: submariner
    about: 'submariner|container network|容器网络'
    zh: 请说明各集群的容器网络是如何打通的（Submariner、路由），以及 Pod 能否直接访问另一集群的 Pod IP。
    zh_why: Karmada 只同步端点，不转发流量。
    outcomes:
      - when: ['100% packet loss|Destination (?:Host|Net) Unreachable']
        means: The other cluster's pod address does not answer.
        zh: 另一个集群的 Pod 地址没有响应。
        cause: karmada-mcs-pod-networks-not-connected
      - when: [' 0% packet loss']
        means: That address answers, so the pod networks are connected.
        zh: 该地址有响应，说明容器网络是连通的。
        rules_out: [karmada-mcs-pod-networks-not-connected]
        ask: [karmada-mcs-endpointslices]

  - id: karmada-mcs-gate
    text: Show the feature gates of karmada-controller-manager.
    why: MultiClusterService is off by default.
    command: '{{kubectl_host}} -n {{karmada_namespace}} get {{workload:karmada-controller-manager}} -o yaml | grep feature-gates'
    when:
      - fact: {product: karmada}
    have:
      - --feature-gates
    about: feature.?gate
    zh: 请贴出 karmada-controller-manager 的 feature gates。
    zh_why: MultiClusterService 默认关闭。
    outcomes:
      - when: ['MultiClusterService=true|AllAlpha=true']
        means: The MultiClusterService gate is on.
        zh: MultiClusterService 这个 feature gate 已开启。
        rules_out: [karmada-mcs-feature-gate-off]
        ask: ['logs:karmada-controller-manager']
      - when: ['--feature-gates']
        means: MultiClusterService is not among the gates that are on.
        zh: 已开启的 feature gate 中没有 MultiClusterService。
        cause: karmada-mcs-feature-gate-off
      - result: empty
        means: No feature gate is set, so MultiClusterService is off.
        zh: 没有设置任何 feature gate，所以 MultiClusterService 是关闭的。
        cause: karmada-mcs-feature-gate-off

  - id: karmada-mci-log
    text: Paste the log of the multi-cluster ingress controller.
    why: It shows whether the ingress was loaded and which backends are tried.
    command: '{{kubectl_host}} -n ingress-nginx logs deployment/ingress-nginx-controller --tail=100'
    when:
      - fact: {product: karmada}
    have:
      - 'logs .*ingress-nginx|connecting to upstream'
    about: '(?:nginx|ingress).{0,20}logs?'
    zh: 请贴出多集群 ingress 控制器的日志。
    zh_why: 可以看出规则是否已加载、访问了哪些后端。
    outcomes:
      - result: not-found
        means: There is no ingress controller under that name, and Karmada does not install one.
        zh: 没有这个名称的 ingress 控制器，而 Karmada 不会自动安装它。
        cause: karmada-mci-no-controller
      - result: healthy
        means: The controller logs no error.
        zh: 控制器的日志里没有报错。
        ask: [karmada-mci-objects]

  - id: karmada-mci-objects
    text: Show the MultiClusterIngress and the endpoints that Karmada collected for its backends.
    why: The controller proxies to these pod IPs.
    command: '{{kubectl_karmada}} get multiclusteringresses,endpointslices -A -o yaml'
    when:
      - fact: {product: karmada}
    have:
      - all: ['kind: MultiClusterIngress', 'ADDRESSTYPE|kind: EndpointSlice']
    about: 'MultiClusterIngress|\bmci\b'
    zh: 请贴出 MultiClusterIngress，以及 Karmada 控制面上对应后端的 EndpointSlice。
    zh_why: 控制器会把请求转发到这些 Pod IP。
    outcomes:
      - when: [{any: ['^items: \[\]', '^No resources found']}]
        means: The Karmada API server has no MultiClusterIngress. It has to be created there.
        zh: Karmada API server 上没有 MultiClusterIngress，它必须创建在这里。
      - when: ['kind: MultiClusterIngress', {none: ['ADDRESSTYPE|kind: EndpointSlice']}]
        means: Karmada has collected no endpoints for the backends.
        zh: Karmada 没有收集到后端的任何端点。
        cause: karmada-mci-backend-not-imported

  - id: karmada-anp-logs
    text: Paste the logs of ANP's proxy-agent in the member and proxy-server on the host cluster, with the agent's `--agent-identifiers`.
    why: They show whether the tunnel is up, and for which host.
    command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system logs deployment/proxy-agent --tail=50
    where: member
    when:
      - fact: {product: karmada}
    have:
      - 'logs .*proxy-(?:agent|server)|No (?:backend|agent) available'
    about: 'proxy-(?:agent|server)'
    zh: 请贴出成员集群 proxy-agent 和 host 集群 proxy-server 的日志，以及 --agent-identifiers 的值。
    zh_why: 可以看出隧道是否建立、对应哪个地址。
    outcomes:
      - result: not-found
        means: The member has no proxy-agent under that name, and there is no tunnel without one.
        zh: 成员集群中没有这个名称的 proxy-agent，没有它就无法建立隧道。
        cause: karmada-anp-tunnel-down
      - result: healthy
        means: The logs show no error, so compare the agent's identifiers with the host in the Cluster's `apiEndpoint`.
        zh: 日志里没有报错，请对比 agent 的 identifiers 和 Cluster 的 `apiEndpoint` 中的地址。
        ask: [karmada-member-describe]

  - id: karmada-agent-state
    text: In the member cluster, show karmada-agent's Deployment and pods.
    why: In Pull mode only the agent reports the member's status and applies its Works.
    command: kubectl --kubeconfig <member-kubeconfig> get deployments,pods -n karmada-system
    where: member
    when:
      - fact: {product: karmada}
    have:
      - {signal: pod, where: {pod: '^karmada-agent-'}}
      - {signal: row, where: {name: 'karmada-agent$', columns: up-to-date}}
    zh: 请在成员集群中查看 karmada-agent 的 Deployment 和 Pod。
    zh_why: Pull 模式下，成员状态的上报和 Work 的下发都只由 agent 完成。
    outcomes:
      - result: empty
        means: karmada-agent is not deployed in this cluster's `karmada-system`, and a Pull member has no status without it.
        zh: 这个集群的 `karmada-system` 中没有部署 karmada-agent，没有它 Pull 模式的成员就没有状态。
        ask: [karmada-member-command]
      - when: [{signal: pod, where: {pod: '^karmada-agent-', healthy: 'false'}}]
        means: karmada-agent is not ready.
        zh: karmada-agent 没有就绪。
        ask: ['logs:karmada-agent']
      - result: healthy
        means: karmada-agent is running. Its log says whether it reaches the Karmada API server.
        zh: karmada-agent 在运行。它的日志会说明能否连上 Karmada API server。
        ask: ['logs:karmada-agent']

  - id: karmada-member-bindings
    text: List the bindings that are still scheduled to the member.
    why: A Cluster is not removed while a binding still lists it.
    command: '{{kubectl_karmada}} get resourcebindings,clusterresourcebindings -A -o custom-columns=''NAMESPACE:.metadata.namespace,NAME:.metadata.name,CLUSTERS:.spec.clusters[*].name'' | grep -w -e CLUSTERS -e {{member}}'
    when:
      - fact: {product: karmada}
    have:
      - '^NAMESPACE NAME CLUSTERS$'
    zh: 请列出仍被调度到该成员的 binding。
    zh_why: 只要还有 binding 列着该集群，Cluster 就不会被删除。
    outcomes:
      - when: [{signal: row, where: {clusters: '^[a-z0-9]'}}]
        means: These bindings still list the member.
        zh: 这些 binding 中仍然列着该成员。
        cause: karmada-unjoin-waits-for-bindings
      - result: empty
        means: No binding lists the member, so none holds the Cluster.
        zh: 没有 binding 列着该成员，所以不是它们阻止了删除。
        rules_out: [karmada-unjoin-waits-for-bindings]
        ask: ['logs:karmada-controller-manager']
