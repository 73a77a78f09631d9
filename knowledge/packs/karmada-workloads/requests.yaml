requests:
  - id: karmada-policy-yaml
    text: Paste the YAML of the PropagationPolicy (or ClusterPropagationPolicy) and of the resource that it should select.
    why: The selector, namespace and placement decide where the resource goes.
    command: '{{kubectl_karmada}} get propagationpolicies,clusterpropagationpolicies -A -o yaml'
    have:
      - {signal: object, where: {kind: 'PropagationPolicy$'}}
      - '^(?:resource ?Selectors|placement|replicaScheduling):'
    about: 'PropagationPolic|\bc?pp\b|分发策略'
    zh: 请贴出 PropagationPolicy（或 ClusterPropagationPolicy）以及它要选中的资源的 YAML。
    zh_why: 选择器、命名空间和 placement 决定资源被分发到哪里。
    outcomes:
      - when: [{any: ['^items: \[\]', '^No resources found']}, {none: [{signal: object, where: {kind: 'PropagationPolicy$'}}]}]
        means: The Karmada API server has no policy at all, and nothing is propagated without one.
        zh: Karmada API server 上没有任何分发策略，没有策略就不会分发资源。
        cause: karmada-no-policy-matches
      - when: [{signal: object, where: {kind: 'PropagationPolicy$'}}]
        means: The policy exists. The binding shows what Karmada made of it.
        zh: 策略已存在。从 binding 可以看出 Karmada 的处理结果。
        ask: [karmada-binding]

  - id: karmada-binding
    text: Show the ResourceBinding of the resource, with its status and events (`clusterresourcebindings` if it is cluster-scoped).
    why: No binding means that no policy matched. Its conditions say whether scheduling or applying failed.
    command: '{{kubectl_karmada}} describe resourcebindings -n {{namespace}}'
    have:
      - {signal: object, where: {kind: 'ResourceBinding$'}}
      - '^Kind: (?:Cluster)?ResourceBinding$|^(?:aggregated ?Status|scheduler ?Observed ?Generation):'
      - {passage: '\b(?:rb|resourcebindings?)(?: -\S+(?: \S+)?)* No resources found'}
      - {passage: 'Status: "?(?:True|False)"? Type: (?:Scheduled|FullyApplied)\b'}
    about: 'ResourceBinding|\bc?rb\b'
    zh: 请贴出该资源的 ResourceBinding，包括状态和事件（集群级资源请看 `clusterresourcebindings`）。
    zh_why: 没有 binding 说明没有策略匹配；其 conditions 会说明是调度失败还是下发失败。
    outcomes:
      - result: empty
        means: There is no binding in that namespace, so no policy has matched the resource.
        zh: 该命名空间里没有 binding，说明没有策略匹配到这个资源。
        cause: karmada-no-policy-matches
      - result: not-found
        means: There is no such binding, so no policy has matched the resource. A binding is named `<name>-<kind>`.
        zh: 没有这个 binding，说明没有策略匹配到这个资源。binding 的名称是 `<name>-<kind>`。
        cause: karmada-no-policy-matches
      - when: [{passage: 'Status: "?False"? Type: Scheduled'}]
        means: A policy matched, and the scheduler could not place the resource.
        zh: 已有策略匹配，但调度器没能为资源选出集群。
        rules_out: [karmada-no-policy-matches]
        ask: [karmada-placement-clusters, karmada-policy-yaml]
      - when: [{passage: 'Status: "?False"? Type: FullyApplied'}]
        means: The resource is scheduled, and is not applied in every chosen member.
        zh: 资源已完成调度，但没有在所有选中的成员集群中下发成功。
        rules_out: [karmada-no-policy-matches]
        ask: [karmada-work]
      - when: [{passage: 'Status: "?True"? Type: FullyApplied'}]
        means: Karmada has applied the resource in the members under the binding's `spec.clusters`.
        zh: Karmada 已把资源下发到 binding 的 `spec.clusters` 所列的成员集群。
        rules_out: [karmada-no-policy-matches, karmada-scheduler-not-running]
        ask: [karmada-template-yaml]

  - id: karmada-work
    text: Show the status of the resource's Work in the member's execution namespace, `karmada-es-<member>`.
    why: Its Applied condition holds the answer of the member's API server.
    command: "{{kubectl_karmada}} get works -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,DELETED:.metadata.deletionTimestamp,MESSAGE:.status.conditions[*].message'"
    have:
      - {signal: object, where: {kind: '^Work$'}}
      - '^Kind: Work$|Failed to apply all manifests'
      - '^NAMESPACE NAME DELETED MESSAGE$|Manifest has been successfully applied'
    about: '(?:get|describe|the) works?\b|karmada-es-'
    zh: 请贴出该资源在 `karmada-es-<成员集群>` 命名空间中对应 Work 的状态。
    zh_why: 其 Applied 条件里有成员集群 API server 返回的错误。
    outcomes:
      - result: empty
        means: There is no Work, so nothing has been sent to a member. The binding's events say why.
        zh: 没有 Work，说明还没有向成员集群下发任何内容。binding 的事件会说明原因。
        ask: [karmada-binding, 'logs:karmada-controller-manager']
      - when: ['^karmada-es-(?P<cluster>\S+) \S+ <none> <none>$']
        means: A Work for {{cluster}} has no status, so nothing has tried to apply it. That member is not Ready, or its agent is down.
        zh: '{{cluster}} 的 Work 没有状态，说明还没有组件尝试下发它。该成员未就绪，或者它的 agent 没有运行。'
        ask: [karmada-member-list]
      - when: ['^karmada-es-(?P<cluster>\S+) \S+ \d{4}-\d\d-\d\dT']
        means: A Work for {{cluster}} is being deleted, and waits for its resource to be removed from the member.
        zh: '{{cluster}} 的 Work 正在删除，在等待资源从成员集群中移除。'
        ask: [karmada-member-list, 'logs:karmada-controller-manager']
      - when: ['Manifest has been successfully applied', {none: ['Failed to apply']}]
        means: The listed Works were applied. If yours is among them, the member has accepted the resource.
        zh: 列出的 Work 都已下发成功。如果其中有你的资源，说明成员集群已经接受了它。
        ask: [karmada-template-yaml]

  - id: karmada-template-yaml
    text: Show the resource's YAML and events on the Karmada API server (no Secrets), and how it looks in the member cluster.
    why: Its annotations name the policy that claimed it, and the two copies show where they part.
    command: '{{kubectl_karmada}} get <kind> <name> -n {{namespace}} -o yaml'
    have:
      - {signal: object, where: {kind: '^(?:Deployment|StatefulSet|DaemonSet|Job|CronJob|Pod|Service|Ingress|ConfigMap)$'}}
    about: 'resource template|资源模板'
    zh: 请贴出该资源在 Karmada API server 上的 YAML 和事件（不要包含 Secret），以及它在成员集群中的状态。
    zh_why: 注解里写着它被哪个策略认领，对比两份对象可以看出差异。
    outcomes:
      - result: not-found
        means: The resource is not on the Karmada API server, in that namespace at least. It may have been applied to the host cluster.
        zh: Karmada API server 上（至少在该命名空间里）没有这个资源。它可能被创建到了 host 集群上。
        cause: karmada-resource-only-on-host
      - when: ['propagationpolicy\.karmada\.io/name: (?P<claimed>\S+)']
        means: The policy {{claimed}} has claimed the resource, so that one decides where it goes.
        zh: 资源已被策略 {{claimed}} 认领，由它决定分发到哪里。
        rules_out: [karmada-no-policy-matches]
        ask: [karmada-binding]

  - id: karmada-placement-clusters
    text: List the member clusters with their readiness, labels and taints.
    why: The scheduler picks only clusters that match the placement and whose taints are tolerated.
    command: '{{kubectl_karmada}} get clusters --show-labels; {{kubectl_karmada}} describe clusters | grep -A6 Taints'
    have:
      - {signal: row, where: {columns: 'version mode'}}
      - {signal: object, where: {kind: '^Cluster$'}}
    about: 'get clusters?|taints?\b|污点'
    zh: 请列出成员集群及其就绪状态、标签和污点。
    zh_why: 调度器只会选择符合 placement 且污点被容忍的集群。
    outcomes:
      - result: empty
        means: No member is registered.
        zh: 没有注册任何成员集群。
        cause: karmada-no-cluster-registered
      - when: ['\b(?:Push|Pull) (?:False|Unknown)\b']
        means: A member is not Ready. It is tainted for that, and takes no new workloads.
        zh: 有成员集群未就绪。它会因此被打上污点，不再接收新的工作负载。
        ask: [karmada-member-describe]
      - when: ['^Effect: No(?:Schedule|Execute)']
        means: A member has a taint, so only a policy with a matching entry in `clusterTolerations` can use it.
        zh: 有成员集群带有污点，只有在 `clusterTolerations` 中容忍它的策略才能使用该集群。
        ask: [karmada-policy-yaml]
      - when: ['\b(?:Push|Pull) True\b']
        means: The members are Ready, so compare their names and labels with the policy's placement.
        zh: 成员集群都是 Ready，请将它们的名称和标签与策略的 placement 对比。
        rules_out: [karmada-no-cluster-registered]
        ask: [karmada-policy-yaml]

  - id: karmada-override-yaml
    text: Paste the YAML of the OverridePolicy and of the resource that it should change.
    why: A rule applies only if both its selector and its target cluster match.
    command: '{{kubectl_karmada}} get overridepolicies,clusteroverridepolicies -A -o yaml'
    have:
      - {signal: object, where: {kind: 'OverridePolicy$'}}
      - '^(?:- )?(?:overrideRules|overriders):'
    about: 'OverridePolic'
    zh: 请贴出 OverridePolicy 以及它要修改的资源的 YAML。
    zh_why: 只有选择器和目标集群都匹配时，规则才会生效。
    outcomes:
      - when: [{any: ['^items: \[\]', '^No resources found']}, {none: [{signal: object, where: {kind: 'OverridePolicy$'}}]}]
        means: The Karmada API server has no override policy, so none is being applied.
        zh: Karmada API server 上没有任何 OverridePolicy，所以不会有覆盖生效。
        rules_out: [karmada-override-path-missing]
      - when: [{signal: object, where: {kind: 'OverridePolicy$'}}]
        means: The policy exists. An override that cannot be applied shows in the binding's events.
        zh: 策略已存在。无法应用的覆盖规则会体现在 binding 的事件里。
        ask: [karmada-binding]

  - id: karmada-interpreter-yaml
    text: Paste the YAML of the ResourceInterpreterCustomization with its Lua scripts (or of the interpreter webhook's configuration), and of the resource.
    why: These decide how replicas, status and health are read for that kind.
    command: '{{kubectl_karmada}} get resourceinterpretercustomizations -o yaml'
    have:
      - {signal: object, where: {kind: '^ResourceInterpreter'}}
      - '^luaScript:'
    about: 'ResourceInterpreter|\blua\b|解释器'
    zh: 请贴出 ResourceInterpreterCustomization（含 Lua 脚本）或解释器 webhook 的配置，以及对应资源的 YAML。
    zh_why: 它们决定该类资源的副本数、状态和健康度如何解析。
    outcomes:
      - when: [{any: ['^items: \[\]', '^No resources found']}]
        means: There is no customization. Without one or a webhook, Karmada interprets only the kinds that it has built in.
        zh: 没有任何 ResourceInterpreterCustomization。没有它或 webhook 时，Karmada 只能解析内置支持的资源类型。

  - id: karmada-controller-flags
    text: Show the flags and feature gates of karmada-controller-manager.
    why: Failover, eviction and preemption are off unless they are enabled there.
    command: "{{kubectl_host}} get {{workload:karmada-controller-manager}} -n {{karmada_namespace}} -o jsonpath='{.spec.template.spec.containers[0].command}'"
    have:
      - '--feature-gates[= ]'
      - '"/bin/karmada-controller-manager"'
    about: 'feature.?gates?|启动参数'
    zh: 请贴出 karmada-controller-manager 的启动参数和 feature gates。
    zh_why: 故障迁移、驱逐和抢占都需要在那里显式开启。
    outcomes:
      - result: not-found
        means: There is no Deployment of that name in this namespace.
        zh: 该命名空间里没有这个名称的 Deployment。
        ask: [karmada-deployments]
      - when: [{pattern: karmada-failover-unexpected}, '/bin/karmada-controller-manager|--feature-gates', {version: {karmada: '>=1.14'}}, {none: [{all: ['Failover=true|AllBeta=true', '--enable-no-execute-taint-eviction(?:=true|"|$)']}]}]
        means: Cluster failover needs both the `Failover` gate and `--enable-no-execute-taint-eviction`, and they are not both set.
        zh: 集群故障迁移需要同时开启 `Failover` 和 `--enable-no-execute-taint-eviction`，而目前没有同时设置。
        cause: karmada-failover-not-enabled

  - id: karmada-webhook-reach
    text: Call karmada-webhook with curl from a pod in the host cluster, a few times. Any HTTP status, 404 too, means that it is reachable.
    why: The timings tell slow DNS from a blocked pod network.
    command: "{{kubectl_host}} run webhook-check -n {{karmada_namespace}} --rm -i --restart=Never --image=curlimages/curl --command -- curl -sk -m 10 -o /dev/null -w '%{http_code} dns=%{time_namelookup} total=%{time_total}' https://karmada-webhook.{{karmada_namespace}}.svc:443/"
    have:
      - {signal: command, where: {program: curl, text: 'webhook'}}
      - '\b\d{3} dns=[\d.]+ total='
    about: '\bcurl\b'
    zh: 请在 host 集群的 Pod 里用 curl 多访问几次 karmada-webhook。返回任何 HTTP 状态码（包括 404）都说明网络可达。
    zh_why: 从耗时可以区分是 DNS 慢还是 Pod 网络不通。
    outcomes:
      - when: ['\b[1-5]\d\d dns=(?P<seconds>[2-9]\.\d)']
        means: The webhook answers, but looking up its name takes {{seconds}} seconds, so the host cluster's DNS is slow.
        zh: webhook 有响应，但域名解析用了 {{seconds}} 秒，说明 host 集群的 DNS 很慢。
        ask: [coredns-pods]
      - when: ['\b000 dns=0\.0+ total=']
        means: The webhook's name was not resolved, so the fault is in the host cluster's DNS.
        zh: webhook 的域名没有解析出来，问题在 host 集群的 DNS。
        ask: [coredns-pods, pod-dns-lookup]
      - when: ['\b000 dns=']
        means: The name resolves and nothing answers, so the webhook is down or the pod network drops the call.
        zh: 域名能解析但没有响应，说明 webhook 没有运行，或者请求被 Pod 网络丢弃了。
        ask: [karmada-webhook-endpoints]
      - when: ['\b[1-5]\d\d dns=']
        means: The webhook answers this pod. karmada-apiserver may be on another node, or use a proxy.
        zh: webhook 能响应这个 Pod。karmada-apiserver 可能在别的节点上，或者使用了代理。
        rules_out: [karmada-webhook-not-running]
        ask: ['logs:karmada-apiserver']

  - id: karmada-webhook-endpoints
    text: Show the endpoints of the karmada-webhook Service, and whether its pods are running.
    why: Without a ready endpoint, every write of a policy, binding or Work fails.
    command: '{{kubectl_host}} get endpoints,pods -n {{karmada_namespace}} -o wide'
    have:
      - {signal: row, where: {name: webhook, endpoints: '.'}}
    about: 'endpoints?\b'
    zh: 请贴出 karmada-webhook Service 的 endpoints 及其 Pod 的状态。
    zh_why: 没有就绪的 endpoint 时，策略、binding 和 Work 都无法写入。
    outcomes:
      - when: [{signal: row, where: {name: webhook, endpoints: '<none>|^\d+[smhd]'}}]
        means: The webhook's Service has no ready endpoint.
        zh: webhook 的 Service 没有就绪的 endpoint。
        cause: karmada-webhook-not-running
      - when: [{signal: row, where: {name: webhook, endpoints: ':\d'}}]
        means: karmada-webhook is ready, so the fault is on the way to it.
        zh: karmada-webhook 已就绪，所以问题出在访问它的网络上。
        rules_out: [karmada-webhook-not-running]
        ask: [karmada-webhook-reach]
      - result: empty
        means: That namespace is empty, so Karmada is in another namespace or cluster.
        zh: 该命名空间是空的，Karmada 在别的命名空间或集群里。
        ask: [karmada-install]

  - id: karmada-client-code
    text: Paste the code that builds the client and makes the call, and say which API server address it talks to.
    why: Karmada's types are served by karmada-apiserver alone, and need its clientset.
    have:
      - 'NewForConfig|BuildConfigFromFlags|InClusterConfig'
    about: '\bcode\b|代码'
    zh: 请贴出创建客户端和发起调用的代码，并说明它连接的是哪个 API server 地址。
    zh_why: Karmada 的资源只由 karmada-apiserver 提供，且需要使用它的 clientset。
    outcomes:
      - when: ['\bInClusterConfig\(']
        means: '`InClusterConfig` connects to the cluster that runs the pod, not to karmada-apiserver. Load Karmada''s kubeconfig instead.'
        zh: '`InClusterConfig` 连接的是 Pod 所在的集群，而不是 karmada-apiserver。请改为加载 Karmada 的 kubeconfig。'
