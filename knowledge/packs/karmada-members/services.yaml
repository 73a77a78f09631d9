patterns:
  - id: karmada-mcs-pod-networks-not-connected
    title: The members' pod networks are not connected
    zh_title: 成员集群之间的 Pod 网络没有打通
    category: network
    match:
      - all:
          - any:
              - 'Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务'
              - says: 'Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务'
          - '(?:connect to|connecting to) derived-\S+.*(?:timed out|no route|unreachable)|derived-\S+.*(?:i/o timeout|Connection timed out)|wget: download timed out'
      - all:
          - any:
              - 'Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务'
              - says: 'Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务'
          - '^(?:\S+ )?(?:imported-\S+|member\S+) IPv4 \S+ \d+\.\d+\.\d+\.\d+'
          - says: 'time[sd]? ?out|unreachable|超时|不通'
      - all:
          - says: 'Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务'
          - says: '(?:without|no|not (?:install|us)\w*) submariner|networks? (?:is|are) not connected|(?:没有?|未)(?:安装|部署|使用) ?submariner|网络.{0,4}(?:没有?|未)打通'
      - all:
        - says: 'Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务'
        - says: '(?:have|has|use|with) (?:the )?(?:same|identical|overlapping) (?:pod|service|cluster).{0,12}CIDR|(?:CIDR|网段).{0,4}(?:相同|一样|重叠)'
        - says: 'can(?: ?not|.t)|fail|not work|time[sd]? ?out|unreachable|无法|不通|超时'
    needs:
      - fact: {product: karmada}
    cause: >-
      Karmada copies EndpointSlices between members but carries no traffic. The consumer then dials pod IPs of another
      cluster, which works only if the container networks are connected and their Pod and Service CIDRs do not overlap.
    zh: Karmada 只同步 EndpointSlice，不转发流量。请用 Submariner 或路由打通容器网络，且各集群 CIDR 不能重叠。
    fix:
      - text: Find the imported pod IPs, and try one from a pod of the consuming member.
        command: kubectl --kubeconfig <member-kubeconfig> get endpointslices -A
        where: member
        risk: none
        zh: 找到导入的 Pod IP，并在消费方成员集群的 Pod 里试着访问其中一个。
      - text: Connect the networks with Submariner, routes or a VPN, with distinct CIDRs in each cluster. Karmada copies real pod IPs, not Globalnet addresses.
        where: member
        risk: change
        zh: 用 Submariner、路由或 VPN 打通网络，各集群的网段不能重叠。Karmada 复制的是真实的 Pod IP，而不是 Globalnet 地址。
      - text: With Submariner, label a node of each cluster `submariner.io/gateway=true`, or no gateway starts.
        where: member
        risk: change
        zh: 使用 Submariner 时，给每个集群的一个节点加上标签 `submariner.io/gateway=true`，否则网关不会启动。
      - text: If the pod IP answers, compare the Service's `targetPort` with the port that the container listens on.
        where: member
        risk: none
        zh: 如果 Pod IP 能访问，请对比 Service 的 `targetPort` 与容器实际监听的端口。
    ask: [karmada-mcs-endpointslices, karmada-mcs-network]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-service.md
      - https://github.com/karmada-io/karmada/issues/6402
      - https://github.com/karmada-io/karmada/issues/847
      - https://github.com/karmada-io/karmada/issues/4687
      - https://github.com/karmada-io/karmada/issues/2657
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I use ServiceImport between two clouds without Submariner, and requests hang.
      misses:
        - repo: karmada-io/karmada
          text: I use ServiceImport with Submariner.

  - id: karmada-mcs-crds-missing-in-member
    title: The ServiceExport and ServiceImport CRDs are not in the member
    zh_title: 成员集群中没有 ServiceExport 和 ServiceImport 的 CRD
    category: crd
    match:
      - 'no matches for kind "Service(?:Export|Import)"'
      - 'have a resource type "service(?:export|import)'
      - '(?:could not find the requested resource|missing API).{0,80}service(?:export|import)'
      - all:
          - signal: object
            where: {kind: '^Service(?:Export|Import)$'}
          - 'did(?: not|n.t) have the API resource'
    needs:
      - fact: {product: karmada}
    unless:
      - 'controller manager exits unexpectedly|if kind is a CRD'
    cause: >-
      Karmada installs these two CRDs on its own API server only. A member gets them when a ClusterPropagationPolicy
      propagates them.
    zh: ServiceExport / ServiceImport 的 CRD 只装在控制面，需要用 ClusterPropagationPolicy 分发到成员集群。
    fix:
      - text: Check the member.
        command: kubectl --kubeconfig <member-kubeconfig> get crd serviceexports.multicluster.x-k8s.io serviceimports.multicluster.x-k8s.io
        where: member
        risk: none
        zh: 检查成员集群。
      - text: Propagate both CustomResourceDefinitions with a ClusterPropagationPolicy, and create the exports and imports on the Karmada API server.
        where: karmada
        risk: change
        zh: 用 ClusterPropagationPolicy 分发这两个 CustomResourceDefinition，并在 Karmada API server 上创建 ServiceExport 和 ServiceImport。
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-service.md
      - https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/meta/errors.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/meta/errors.go
          repo: karmada-io/karmada
          text: no matches for kind "ServiceExport" in version "multicluster.x-k8s.io/v1alpha1"
      misses:
        - repo: karmada-io/karmada
          text: serviceexport.multicluster.x-k8s.io/serve created

  - id: karmada-mcs-member-too-old
    title: A member is too old for multi-cluster services
    zh_title: 某个成员集群的版本太旧，不支持多集群服务
    category: version
    fallback: true
    match:
      - '(?:Provider|Consumer) cluster \S+ does not support EndpointSlice'
      - 'no matches for kind "EndpointSlice" in version "discovery\.k8s\.io/v1"'
      - all:
          - any:
              - 'Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务|Multi-? ?Cluster[ -]?Ingress|\bmci\b|多集群 ?ingress'
              - says: 'Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务|Multi-? ?Cluster[ -]?Ingress|\bmci\b|多集群 ?ingress'
          - any:
              - '\bv1\.(?:1\d|20)\.\d+\S* (?:Push|Pull) True'
              - version: {kubernetes: '>=1.16 <1.21'}
              - all: ['^(?:- )?apiVersion: discovery\.k8s\.io/v1beta1', '^kind: EndpointSlice']
      - any: ['informer for discovery\.k8s\.io/v1, Resource=endpoints\w+ hasn.t synced', {says: 'informer for discovery\.k8s\.io/v1, Resource=endpoints\w+ hasn.t synced'}]
    needs:
      - fact: {product: karmada}
    cause: >-
      Karmada collects and distributes `discovery.k8s.io/v1` EndpointSlices, which Kubernetes serves from 1.21. With an
      older member no endpoints cross clusters.
    zh: 多集群服务依赖 discovery.k8s.io/v1 的 EndpointSlice，成员集群需要 Kubernetes 1.21 及以上。
    fix:
      - text: Check the members' versions.
        command: '{{kubectl_karmada}} get clusters'
        where: karmada
        risk: none
        zh: 查看各成员集群的版本。
        outcomes:
          - when:
              - \bv1\.(?:1\d|20)\.\d+\S* (?:Push|Pull)
            means: A member is older than 1.21.
            zh: 有成员集群低于 1.21。
          - when:
              - \bv1\.\d+\.\d+\S* (?:Push|Pull)
            means: Every member is new enough for EndpointSlices.
            zh: 所有成员集群的版本都支持 EndpointSlice。
            rules_out: [karmada-mcs-member-too-old]
            ask: [karmada-mcs-endpointslices, karmada-mcs-objects]
      - text: Upgrade the providing and consuming members to Kubernetes 1.21 or later.
        warning: An upgrade restarts the member's control plane and nodes. Go one minor version at a time.
        where: member
        risk: outage
        confirm: '`{{kubectl_karmada}} get clusters` shows v1.21 or later for each.'
        zh: 把提供方和消费方的成员集群都升级到 Kubernetes 1.21 及以上。
        zh_warning: 升级会重启成员集群的控制面和节点。每次只升级一个次版本。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示每个集群都是 v1.21 及以上。'
    verify:
      text: Check that the consuming member has the other members' EndpointSlices.
      command: kubectl --kubeconfig <member-kubeconfig> get endpointslices -A
      where: member
      risk: none
      zh: 确认消费方成员集群中有其他成员集群的 EndpointSlice。
    ask: [karmada-mcs-endpointslices, karmada-mcs-objects, karmada-mcs-network]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-service.md
      - https://github.com/karmada-io/karmada/issues/2588
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/multiclusterservice/mcs_controller.go
      - https://github.com/karmada-io/karmada/issues/2473
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/multiclusterservice/mcs_controller.go
          repo: karmada-io/karmada
          text: Warning APIIncompatible Provider cluster member1 does not support EndpointSlice
      misses:
        - repo: karmada-io/karmada
          text: Normal SyncServiceSucceed Service is propagated to target clusters.

  - id: karmada-mcs-feature-gate-off
    title: The MultiClusterService feature gate may be off
    zh_title: MultiClusterService 特性开关可能没有开启
    category: config
    match:
      - all:
          - any:
              - signal: object
                where: {kind: ^MultiClusterService$}
              - says: MultiClusterService
          - any:
              - IPv4 <unset> <unset>
              - says: 'no (?:effect|endpoint)|nothing happens|not (?:propagated|created|synced|dispatched)|不生效|没有?(?:生成|同步|下发)'
    needs:
      - fact: {product: karmada}
    unless:
      - any:
          - 'MultiClusterService(?:=|: )true|AllAlpha=true|EndpointSliceDispatched|ServiceApplied'
          - says: 'MultiClusterService(?:=|: )true|AllAlpha=true|EndpointSliceDispatched|ServiceApplied'
      - fact: {install: -up$}
    cause: >-
      MultiClusterService is alpha and off by default. Without `--feature-gates=MultiClusterService=true` the object is
      accepted, but no controller propagates the Service or its EndpointSlices.
    zh: MultiClusterService 特性门控默认关闭。请在 karmada-controller-manager（Pull 模式还有 karmada-agent）上开启。
    fix:
      - text: Look at the flags.
        command: '{{kubectl_host}} -n {{karmada_namespace}} get {{workload:karmada-controller-manager}} -o yaml | grep feature-gates'
        where: host
        risk: none
        zh: 查看启动参数。
        outcomes:
          - when:
              - MultiClusterService=true|AllAlpha=true
            means: The feature gate is on.
            zh: 特性开关已经开启。
            rules_out: [karmada-mcs-feature-gate-off]
            ask: [karmada-mcs-objects, karmada-mcs-endpointslices]
          - result: empty
            means: No feature gate is set, so this one is off.
            zh: 没有设置任何特性开关，所以它是关闭的。
      - text: Add `--feature-gates=MultiClusterService=true` to karmada-controller-manager, and to karmada-agent in Pull members.
        where: host
        risk: change
        zh: 给 karmada-controller-manager 以及 Pull 成员集群中的 karmada-agent 加上 `--feature-gates=MultiClusterService=true`。
      - text: Give the MultiClusterService the name and namespace of its Service, and make sure that the members' pod networks are connected.
        where: karmada
        risk: change
        zh: 让 MultiClusterService 与它的 Service 同名、同命名空间，并确认成员集群之间的 Pod 网络已打通。
    ask: [karmada-mcs-gate]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-service-with-native-svc-access.mdx
      - https://github.com/karmada-io/karmada/blob/master/pkg/features/features.go
      - https://github.com/karmada-io/karmada/issues/6146
      - https://github.com/karmada-io/karmada/issues/6888
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I created a MultiClusterService, but nothing happens in the consumer cluster.
      misses:
        - repo: karmada-io/karmada
          text: I created a MultiClusterService with MultiClusterService=true, but nothing happens.

  - id: karmada-mcs-spec-invalid
    title: The MultiClusterService is not valid
    zh_title: MultiClusterService 不合法
    category: config
    confidence: certain
    match:
      - 'MultiClusterService types (?:are immutable|should not contain more than one type)'
      - '(?:Provider|Consumer) cluster \S+ is not found'
    cause: >-
      A MultiClusterService has exactly one entry in `spec.types`, which cannot change later, and its provider and consumer
      clusters must be registered members.
    zh: MultiClusterService 的 types 只能有一项且不可修改，provider / consumer 必须是已注册的集群。
    fix:
      - text: Use member names from this list. To change the type, recreate the object.
        command: '{{kubectl_karmada}} get clusters'
        where: karmada
        risk: none
        zh: 使用这个列表中的成员集群名称。要修改类型，请重新创建该对象。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/webhook/multiclusterservice/validating.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/webhook/multiclusterservice/validating.go
          text: MultiClusterService types are immutable
      misses:
        - multiclusterservice.networking.karmada.io/nginx created

  - id: karmada-mcs-endpointslices-lost-or-doubled
    title: Older releases lose, repeat or leave behind EndpointSlices
    zh_title: 旧版本会丢失、重复或残留 EndpointSlice
    category: bug
    confidence: possible
    bug: {fixed: [v1.12.10, v1.13.7, v1.14.4, v1.15.0]}
    match:
      - says: 'endpoint ?slices?.{0,60}(?:deleted unexpectedly|unexpectedly deleted|duplicat|residu|orphan|left (?:behind|over)|残留|重复|误删)|(?:duplicat\w+|residual|leftover|orphan\w*).{0,20}(?:endpoint ?slices?|backend IPs)'
      - says: 'restart\w*.{0,60}endpoint ?slices?.{0,30}(?:deleted|disappear|lost)|重启.{0,40}endpoint ?slice.{0,12}(?:被删|丢失|消失)'
      - all:
          - says: 'restart'
          - says: 'se+rvice.?export'
          - says: '(?:work|eps|endpoint ?slice).{0,30}(?:incorrectly deleted|deleted incorrectly)'
    needs:
      - fact: {product: karmada}
    settled_by:
      - fact: {karmada_version: '^v?\d'}
    cause: >-
      The EndpointSlice controllers deleted slices when they started before their cache had synced, reported some twice, and
      left some behind. All three are fixed in v1.12.10, v1.13.7, v1.14.4 and v1.15.0.
    zh: 旧版本会误删、重复上报或残留 EndpointSlice，v1.12.10、v1.13.7、v1.14.4、v1.15.0 已修复。
    fix:
      - text: Upgrade karmada-controller-manager and karmada-agent to {{fixed_release}} or later.
        where: host
        risk: change
        zh: 把 karmada-controller-manager 和 karmada-agent 升级到 {{fixed_release}} 及以上。
      - text: Then look for stale Works that still hold EndpointSlices.
        command: '{{kubectl_karmada}} get works -A | grep -i endpointslice'
        where: karmada
        risk: none
        zh: 然后查找仍带有 EndpointSlice 的残留 Work。
    ask: [karmada-version, karmada-mcs-endpointslices]
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.15.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.12.md
      - https://github.com/karmada-io/karmada/issues/6433
      - https://github.com/karmada-io/karmada/pull/6692
      - https://github.com/karmada-io/karmada/issues/6522
      - https://github.com/karmada-io/karmada/issues/6616
    examples:
      fires:
        - repo: karmada-io/karmada
          text: After restarting the controller, imported EndpointSlices are deleted for a while.
      misses:
        - repo: karmada-io/karmada
          text: The EndpointSlices arrive in member2.

  - id: karmada-mcs-not-reachable
    kind: symptom
    title: A service is not reachable across clusters
    zh_title: 服务无法跨集群访问
    category: network
    match:
      - says: '(?:Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务|Multi-? ?Cluster[ -]?Ingress|\bmci\b|多集群 ?ingress).{0,80}(?:not|n.t|fail|error|empty|none|refused|time[sd]? ?out|不|没|失败|空|无法|报错)'
      - says: '(?:not|n.t|fail\w*|unable|无法|不能|不会).{0,50}(?:Service(?:Export|Import)|Multi-? ?Cluster[ -]?Service|\bmcs\b|derived[- ]|跨集群.{0,4}(?:服务|访问)|多集群服务|Multi-? ?Cluster[ -]?Ingress|\bmci\b|多集群 ?ingress|endpoint ?slice)'
      - '(?:connect to|resolve host:?|bad address) .?derived-'
      - says: '(?:can.?not|can.t|unable to|fail\w* to) (?:access|reach|resolve|curl).{0,40}(?:service|svc).{0,30}(?:another|other|across|between) (?:member )?clusters?'
      - all:
          - 'Name: derived-'
          - 'Endpoints: <none>'
    needs:
      - fact: {product: karmada}
    cause: >-
      A derived Service has no selector, so an empty `Endpoints` is normal: its backends are imported EndpointSlices. Either
      those did not arrive, or the pod networks are not connected.
    zh: derived Service 没有 selector，Endpoints 为空是正常的，后端在导入的 EndpointSlice 里。要么它们没同步过来，要么容器网络没打通。
    ask: [karmada-mcs-endpointslices, karmada-mcs-objects, karmada-mcs-network, steps]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-service.md
      - https://github.com/karmada-io/karmada/issues/4281
      - https://github.com/karmada-io/karmada/issues/4548
      - https://github.com/karmada-io/karmada/issues/3196
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3196
          repo: karmada-io/karmada
          text: |-
            Name:              derived-nginx
            Selector:          <none>
            Endpoints:         <none>
      misses:
        - repo: karmada-io/karmada
          text: |-
            Name: nginx
            Endpoints: <none>
