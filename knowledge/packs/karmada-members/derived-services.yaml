patterns:
  - id: karmada-serviceimport-headless
    title: Karmada derives no Service from a Headless ServiceImport
    zh_title: Karmada 不会为 Headless 的 ServiceImport 生成派生 Service
    category: config
    match:
      - {signal: object, where: {kind: '^ServiceImport$', spec.type: Headless}}
      - says: 'headless.{0,50}(?:no|not|n.t|没有?|不).{0,20}derived|serviceimport.{0,30}headless.{0,40}(?:not|n.t|不|没)'
    needs:
      - fact: {product: karmada}
    explains: [karmada-mcs-not-reachable]
    cause: 'The controller handles only a ServiceImport of `type: ClusterSetIP`, for which it creates a ClusterIP Service. `Headless` is not supported, and is skipped without an error.'
    zh: Karmada 只处理 `ClusterSetIP` 类型的 ServiceImport，不支持 Headless，所以不会生成 derived Service。
    fix:
      - text: 'Set `type: ClusterSetIP` in the ServiceImport.'
        where: karmada
        risk: change
        zh: '在 ServiceImport 中设置 `type: ClusterSetIP`。'
    ask: [karmada-mcs-objects]
    references:
      - https://github.com/karmada-io/karmada/issues/3200
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/mcs/service_import_controller.go
    examples:
      fires:
        - repo: karmada-io/karmada
          text: With a Headless import there is no derived service.
      misses:
        - repo: karmada-io/karmada
          text: With a ClusterSetIP import there is no derived service.

  - id: karmada-derived-service-has-only-slices
    title: A derived Service has EndpointSlices and no Endpoints
    zh_title: 派生 Service 只有 EndpointSlice，没有 Endpoints
    category: config
    match:
      - 'Service "\S+/derived-\S+" does not have any active Endpoint for (?:TCP|UDP)'
    explains: [karmada-mcs-not-reachable, service-without-endpoints]
    cause: >-
      A derived Service has no selector, and Karmada supplies its backends as EndpointSlices only. kube-proxy reads those,
      but the TCP and UDP services of this ingress controller read the Endpoints object, which does not exist.
    zh: derived Service 只有 EndpointSlice，没有 Endpoints，只读取 Endpoints 的组件看不到后端。
    fix:
      - text: Check that the imported slices are there.
        command: kubectl --kubeconfig <member-kubeconfig> -n {{namespace}} get endpointslices
        where: member
        risk: none
        zh: 确认导入的 EndpointSlice 存在。
      - text: Use a proxy that reads EndpointSlices, or send the traffic to the derived Service's cluster IP in an importing member.
        where: member
        risk: change
        zh: 改用能读取 EndpointSlice 的代理，或把流量发到导入方成员集群中派生 Service 的 cluster IP。
    references:
      - https://github.com/karmada-io/karmada/issues/2172
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2172
          text: 'Service "default/derived-serve" does not have any active Endpoint for TCP port 80'
      misses:
        - 'Service "default/serve" does not have any active Endpoint for TCP port 80'

  - id: karmada-derived-service-follows-import
    title: A derived Service follows its ServiceImport, not the original Service
    zh_title: 派生 Service 跟随的是 ServiceImport，而不是原 Service
    category: config
    match:
      - says: 'derived.{0,4}(?:service|svc).{0,12}(?:not|n.t) (?:change|update|sync|follow)|derived.{0,20}(?:没有|不会|不)(?:更新|跟着|随)'
    needs:
      - fact: {product: karmada}
    explains: [karmada-mcs-not-reachable]
    cause: Karmada builds the derived Service from the ports of the ServiceImport alone. Changes to the exported Service are not copied to it.
    zh: derived Service 只根据 ServiceImport 生成，不会跟随原 Service 变化。请同步修改 ServiceImport。
    fix:
      - text: Change the ports in the ServiceImport as well, or use a MultiClusterService, which propagates the Service itself.
        where: karmada
        risk: change
        zh: 同时修改 ServiceImport 中的端口，或改用会分发 Service 本身的 MultiClusterService。
    ask: [karmada-mcs-objects]
    references:
      - https://github.com/karmada-io/karmada/issues/1993
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I changed the port, and the derived service does not change.
      misses:
        - repo: karmada-io/karmada
          text: The derived service does not answer.

  - id: karmada-clusterset-name-not-served
    title: Karmada does not serve `clusterset.local` names
    zh_title: Karmada 不提供 `clusterset.local` 域名解析
    category: dns
    match:
      - '(?:resolve host:?|bad address|can.t (?:find|resolve)|lookup|unknown host) .?[\w.-]+\.svc\.clusterset\.local'
      - says: 'clusterset\.local.{0,40}(?:not (?:be )?resolv|n.t (?:be )?resolv|NXDOMAIN|无法解析|解析不了|解析失败)|(?:can.?not|can.t|unable to) resolve.{0,50}clusterset\.local'
    needs:
      - fact: {product: karmada}
    unless:
      - any: ['lighthouse|subctl export', {says: 'lighthouse|subctl export'}]
    explains: [karmada-mcs-not-reachable, name-does-not-resolve]
    cause: >-
      Karmada installs no DNS for that zone. It makes an imported Service available as an ordinary one, named
      `derived-<name>`. The `clusterset.local` names come from an add-on such as Submariner's Lighthouse.
    zh: Karmada 不提供 `clusterset.local` 域名。导入的服务名是 `derived-<name>`；想用原名请使用 MultiClusterService。
    fix:
      - text: From the importing member, call `derived-<name>.<namespace>`. To keep the original name, use a MultiClusterService.
        where: member
        risk: change
        zh: 在导入方成员集群中访问 `derived-<name>.<namespace>`。想保留原名称的话，请使用 MultiClusterService。
    ask: [karmada-mcs-objects, karmada-mcs-endpointslices]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-service.md
      - https://github.com/karmada-io/karmada/issues/2384
      - https://github.com/karmada-io/karmada/issues/847
    examples:
      fires:
        - repo: karmada-io/karmada
          text: After the import, pods cannot resolve serve.default.svc.clusterset.local.
      misses:
        - repo: karmada-io/karmada
          text: Pods can use serve.default.svc.clusterset.local.

  - id: karmada-mcs-load-balancer-has-no-provider
    title: Nothing implements a MultiClusterService of type LoadBalancer
    zh_title: 没有组件实现 LoadBalancer 类型的 MultiClusterService
    category: config
    match:
      - {signal: object, where: {kind: '^MultiClusterService$', spec.types: '^LoadBalancer$'}}
      - says: 'Multi-? ?Cluster[ -]?Service.{0,40}LoadBalancer|LoadBalancer.{0,20}Multi-? ?Cluster[ -]?Service'
    needs:
      - says: '\bno (?:external.?)?(?:ip|address|effect)|nothing|pending|empty|(?:not|n.t) (?:work|get|creat|propagat|assign|expos)|不生效|没有'
    explains: [karmada-mcs-not-reachable, karmada-mcs-feature-gate-off]
    cause: >-
      Karmada's controller acts on the `CrossCluster` type only. `LoadBalancer` is an API for a provider that you build with
      multicluster-cloud-provider, so without one no address appears.
    zh: Karmada 只实现了 CrossCluster 类型。LoadBalancer 类型需要自己基于 multicluster-cloud-provider 实现，否则不会分配地址。
    fix:
      - text: For traffic from outside, use a MultiClusterIngress, or propagate a LoadBalancer Service and put DNS or a load balancer before the members.
        where: karmada
        risk: change
        zh: 对于外部流量，使用 MultiClusterIngress；或分发一个 LoadBalancer Service，并在成员集群前面放置 DNS 或负载均衡器。
      - text: For traffic between members, recreate it with the type `CrossCluster`.
        where: karmada
        risk: change
        zh: 对于成员集群之间的流量，用 `CrossCluster` 类型重新创建它。
    ask: [karmada-mcs-objects]
    references:
      - https://github.com/karmada-io/karmada/issues/5237
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/multiclusterservice/mcs_controller.go
    examples:
      fires:
        - My MultiClusterService of type LoadBalancer gets no external IP.
      misses:
        - My MultiClusterService of type CrossCluster has no effect.

  - id: karmada-mcs-service-missing
    title: The MultiClusterService has no Service of its name
    zh_title: MultiClusterService 没有同名的 Service
    category: config
    match:
      - '(?:SyncServiceFailed|mcs_controller\.go).*Service "(?P<service>[\w-]+)" not found'
      - all: ['ServiceAppliedFailed', 'message: Service "(?P<service>[\w-]+)" not found']
    explains: [karmada-mcs-not-reachable, karmada-mcs-feature-gate-off]
    cause: >-
      A MultiClusterService has no selector. It takes the Service of the same name and namespace on the Karmada API server,
      and {{service}} is not there. One in a member does not count.
    zh: MultiClusterService 按同名同命名空间匹配 Karmada 控制面上的 Service。请在控制面创建该 Service，或把名字改成一致。
    fix:
      - text: Create the Service on the Karmada API server, or give the MultiClusterService its name.
        command: '{{kubectl_karmada}} get services,multiclusterservices -A'
        where: karmada
        risk: change
        zh: 在 Karmada API server 上创建该 Service，或让 MultiClusterService 使用它的名称。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/multiclusterservice/mcs_controller.go
      - https://github.com/karmada-io/karmada/issues/6402
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/multiclusterservice/mcs_controller.go
          text: Warning SyncServiceFailed Service "nginx" not found
      misses:
        - Normal SyncServiceSucceed Service is propagated to target clusters.

  - id: karmada-mcs-keeps-endpoints-of-dead-member
    title: The endpoints of a member that is not Ready stay in use
    zh_title: 未就绪成员集群的 endpoints 仍在被使用
    category: config
    match:
      - all:
          - says: 'Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|多集群服务'
          - says: '(?:member\w*|cluster) (?:is |was |goes |went |becomes? )(?:down|offline|not ?ready|unhealthy)|(?:failed|offline|dead) (?:member|cluster)|集群.{0,4}(?:故障|宕机|离线|失联)'
          - says: 'endpoint(?: ?slice)?s?.{0,40}(?:not (?:be )?(?:removed|deleted|cleaned)|still|remain|没有?(?:被)?(?:删除|清理|摘除))|(?:traffic|requests?).{0,20}still|(?:流量|请求).{0,6}(?:仍|还|依然)'
    needs:
      - fact: {product: karmada}
    explains: [karmada-mcs-endpointslices-lost-or-doubled, karmada-mcs-not-reachable, karmada-member-not-ready]
    cause: >-
      Karmada keeps the EndpointSlices that it last collected from a member, because pods may still serve while the
      member's API server is out of reach. If the pods are down too, their share of requests fails. For a
      MultiClusterService this is deliberate from v1.14.
    zh: 成员集群 NotReady 时 Karmada 会保留它的 EndpointSlice（Pod 可能仍在服务）。若 Pod 也已不可用，请修改 MultiClusterService，去掉该集群。
    fix:
      - text: Take the member out of the MultiClusterService's `providerClusters` until it is back.
        command: '{{kubectl_karmada}} -n {{namespace}} edit multiclusterservice <name>'
        where: karmada
        risk: change
        zh: 在该成员集群恢复之前，把它从 MultiClusterService 的 `providerClusters` 中去掉。
    ask: [karmada-mcs-objects, karmada-mcs-endpointslices]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-service-with-native-svc-access.mdx
      - https://github.com/karmada-io/karmada/issues/3546
      - https://github.com/karmada-io/karmada/pull/6258
    examples:
      fires:
        - repo: karmada-io/karmada
          text: With a MultiClusterService, when member2 goes down, requests still go to its pods.
      misses:
        - repo: karmada-io/karmada
          text: With a MultiClusterService, requests still fail although every member is Ready.
