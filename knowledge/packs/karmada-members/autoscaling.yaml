patterns:
  - id: karmada-metrics-api-not-served
    title: Karmada has no working metrics API
    zh_title: Karmada 没有可用的 metrics API
    category: config
    match:
      - all:
          - any:
              - 'Federated ?HPA|\bfhpa\b'
              - says: 'Federated ?HPA|\bfhpa\b'
          - 'unable to fetch metrics from (?:resource|custom) metrics API: .*(?:could not find the requested|unable to handle the request|no custom metrics API)'
      - all:
          - any:
              - 'karmada(?:ctl)? top|karmada-apiserver\S* top|metrics.adapter'
              - says: 'karmada(?:ctl)? top|karmada-apiserver\S* top|metrics.adapter'
          - metrics API not available
          - none: ['karmada(?:ctl)? top']
    cause: >-
      FederatedHPA and `kubectl top` read `metrics.k8s.io` from the Karmada API server, where the optional karmada-metrics-adapter
      serves it by asking each member's metrics-server. The adapter is not installed, or its APIService is not available.
    zh: Karmada 的 metrics API 由 karmada-metrics-adapter 提供，它未安装或 APIService 不可用；各成员集群还需要 metrics-server。
    fix:
      - text: Check the APIServices.
        command: '{{kubectl_karmada}} get apiservices | grep metrics'
        where: karmada
        risk: none
        zh: 检查 APIService。
      - text: Install the adapter. With Helm, add `metricsAdapter` to `components`.
        command: '{{karmadactl}} addons enable karmada-metrics-adapter --kubeconfig <host-kubeconfig> --karmada-kubeconfig {{karmada_kubeconfig}}'
        where: workstation
        risk: change
        zh: 安装 adapter。使用 Helm 时，把 `metricsAdapter` 加入 `components`。
      - text: Make sure that metrics-server works in each member.
        command: kubectl --kubeconfig <member-kubeconfig> top pods -A
        where: member
        risk: none
        zh: 确认每个成员集群的 metrics-server 都正常工作。
    ask: [karmada-fhpa-describe]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/autoscaling/federatedhpa.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/metrics/client.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/metrics/client.go
          text: 'federatedhpa_controller.go:200] unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)'
      misses:
        - |-
          $ kubectl top nodes
          error: Metrics API not available

  - id: karmada-member-metrics-missing
    title: The members return no metrics for these pods
    zh_title: 成员集群没有返回这些 Pod 的指标
    category: config
    match:
      - all:
          - any:
              - 'Federated ?HPA|\bfhpa\b'
              - says: 'Federated ?HPA|\bfhpa\b'
          - 'no metrics returned from resource metrics API|did not receive metrics for any ready pods|no metrics returned matched known pods'
      - 'Failed to query (?:metrics|resource) in cluster\('
      - all: ['karmada(?:ctl)? top', 'metrics API not available|metrics not available']
    cause: >-
      karmada-metrics-adapter and `karmadactl top` only merge what
      each member's metrics-server reports. That is missing or failing in a member,
      the adapter cannot reach the member, or the pods are too new to have a sample.
    zh: 成员集群没有返回指标：metrics-server 未安装或异常，或 adapter 访问不到成员集群。
    fix:
      - text: Check each member, and install or repair metrics-server where this fails.
        command: kubectl --kubeconfig <member-kubeconfig> top pods -A
        where: member
        risk: none
        zh: 逐个检查成员集群，在该命令失败的集群中安装或修复 metrics-server。
      - text: If that works, read the adapter's log.
        command: '{{logs:karmada-metrics-adapter}}'
        where: host
        risk: none
        zh: 如果该命令正常，请查看 adapter 的日志。
    ask: [karmada-fhpa-describe]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/autoscaling/federatedhpa.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/metrics/client.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/top/top.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/metrics/client.go
          text: 'federatedhpa_controller.go:200] unable to get metrics for resource cpu: no metrics returned from resource metrics API'
      misses:
        - horizontal.go:270] no metrics returned from resource metrics API

  - id: karmada-custom-metrics-missing-in-member
    title: A member has no custom metrics API
    zh_title: 某个成员集群没有 custom metrics API
    category: config
    fallback: true
    match:
      - 'custom\.metrics\.k8s\.io not found(?: in cluster|$|")'
      - all:
          - any:
              - 'Federated ?HPA|\bfhpa\b'
              - says: 'Federated ?HPA|\bfhpa\b'
          - no metrics returned from custom metrics API
    needs:
      - fact: {product: karmada}
    cause: >-
      karmada-metrics-adapter asks every member for `custom.metrics.k8s.io`, which exists only where an adapter such as
      prometheus-adapter is installed. The message is harmless if you scale on CPU and memory alone.
    zh: 成员集群没有 custom.metrics.k8s.io。使用自定义指标需在每个成员集群安装 prometheus-adapter；只用 CPU / 内存时可忽略。
    fix:
      - text: See what the member serves.
        command: kubectl --kubeconfig <member-kubeconfig> get --raw /apis/custom.metrics.k8s.io/v1beta1
        where: member
        risk: none
        zh: 查看成员集群提供了哪些指标。
      - text: For custom metrics, install Prometheus and prometheus-adapter in each member, with a rule for your metric. Otherwise ignore the line.
        where: member
        risk: change
        zh: 如果需要自定义指标，请在每个成员集群安装 Prometheus 和 prometheus-adapter，并为你的指标配置规则。否则可以忽略这条日志。
    ask: [karmada-fhpa-describe]
    references:
      - https://github.com/karmada-io/karmada/issues/4792
      - https://github.com/karmada-io/karmada/blob/master/pkg/metricsadapter/provider/custommetrics.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/metricsadapter/provider/custommetrics.go
          repo: karmada-io/karmada
          text: custom.metrics.k8s.io not found in cluster(member1)
      misses:
        - repo: karmada-io/karmada
          text: v1beta1.custom.metrics.k8s.io karmada-system/karmada-metrics-adapter True 5m

  - id: karmada-external-metrics-unsupported
    title: karmada-metrics-adapter does not serve external metrics
    zh_title: karmada-metrics-adapter 不提供 external metrics
    category: config
    confidence: certain
    match:
      - karmada-metrics-adapter still not implement it
      - all:
          - any:
              - 'Federated ?HPA|\bfhpa\b'
              - says: 'Federated ?HPA|\bfhpa\b'
          - 'unable to fetch metrics from external metrics API|unknown metric source type "External"'
    cause: >-
      The adapter registers `external.metrics.k8s.io` but does not implement it, so FederatedHPA cannot scale on `External`
      metrics.
    zh: karmada-metrics-adapter 尚未实现 external metrics，请改用 Pods / Object 自定义指标。
    fix:
      - text: Expose the value as a `Pods` or `Object` custom metric in the members, or scale inside each member with its own HPA.
        where: member
        risk: change
        zh: 在成员集群中把该值暴露为 `Pods` 或 `Object` 类型的自定义指标，或在各成员集群内用各自的 HPA 扩缩容。
    ask: [karmada-fhpa-describe]
    references:
      - https://github.com/karmada-io/karmada/issues/6614
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6614
          text: karmada-metrics-adapter still not implement it
      misses:
        - 'karmada-metrics-adapter version: version.Info{GitVersion:"v1.9.0"}'

  - id: karmada-fhpa-requests-missing
    title: The pods have no resource request to compare with
    zh_title: Pod 没有可用于计算的资源 request
    category: config
    confidence: certain
    match:
      - 'missing request for (?P<resource>cpu|memory)'
    needs:
      - any:
          - 'Federated ?HPA|\bfhpa\b'
          - says: 'Federated ?HPA|\bfhpa\b'
    cause: >-
      A `Utilization` target is a share of the containers' requests, and a container has no {{resource}} request.
    zh: Utilization 按 requests 计算，请给每个容器（含 sidecar）设置 requests，或改用 AverageValue。
    fix:
      - text: Set `resources.requests` on every container of the template, sidecars included, or use an `AverageValue` target.
        where: karmada
        risk: change
        zh: 给模板中的每个容器（包括 sidecar）设置 `resources.requests`，或改用 `AverageValue` 类型的目标。
    ask: [karmada-fhpa-describe]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/replica_calculator.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/replica_calculator.go
          text: 'federatedhpa_controller.go:200] failed to get cpu utilization: missing request for cpu in container nginx of Pod nginx-1'
      misses:
        - horizontal.go:270] missing request for cpu

  - id: karmada-fhpa-target-not-propagated
    title: The FederatedHPA's target is not propagated to any ready member
    zh_title: FederatedHPA 的目标没有分发到任何就绪的成员集群
    category: propagation
    match:
      - 'no binding matches the target resource|length of binding list is zero|binding has no schedulable clusters|no label of policy permanent-id found|target resource has no label'
      - failed to get replicas in any of clusters
    needs:
      - fact: {product: karmada}
    cause: >-
      FederatedHPA finds pods through the ResourceBinding of its `scaleTargetRef`. No policy has claimed that workload, it
      is not scheduled, or none of its members is Ready.
    zh: FederatedHPA 通过 ResourceBinding 查找 Pod，而目标负载未被分发或所在集群都不 Ready。请先用 PropagationPolicy 分发。
    fix:
      - text: Check that the workload has a scheduled binding.
        command: '{{kubectl_karmada}} get resourcebindings -A'
        where: karmada
        risk: none
        zh: 确认该工作负载有已调度的 binding。
      - text: Create the workload on the Karmada API server, in the namespace of the FederatedHPA, with a PropagationPolicy that selects it.
        where: karmada
        risk: change
        zh: 在 Karmada API server 上、FederatedHPA 所在的命名空间中创建该工作负载，并配上能选中它的 PropagationPolicy。
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/autoscaling/federatedhpa.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/federatedhpa_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/federatedhpa_controller.go
          repo: karmada-io/karmada
          text: Warning FailedGetBindings no binding matches the target resource
      misses:
        - repo: karmada-io/karmada
          text: 'Normal SuccessfulRescale New size: 4'

  - id: karmada-fhpa-not-scaling
    kind: symptom
    title: A FederatedHPA does not scale as expected
    zh_title: FederatedHPA 没有按预期扩缩容
    category: config
    match:
      - says: '(?:Federated ?HPA|\bfhpa\b|metrics.adapter).{0,80}(?:not|n.t|never|fail|error|unknown|wrong|不|没|失败|报错|无法)'
      - says: '(?:not|n.t|fail\w*|error|无法).{0,40}(?:Federated ?HPA|\bfhpa\b)'
    needs:
      - fact: {product: karmada}
    cause: >-
      A FederatedHPA needs a propagated workload, karmada-metrics-adapter, and metrics in each member. Its events say which
      is missing.
    zh: FederatedHPA 依赖已分发的负载、karmada-metrics-adapter 和成员集群的指标，事件里会写明缺哪一项。
    ask: [karmada-fhpa-describe, 'logs:karmada-metrics-adapter', 'logs:karmada-controller-manager']
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/autoscaling/federatedhpa.md
      - https://github.com/karmada-io/karmada/issues/4692
    examples:
      fires:
        - repo: karmada-io/karmada
          text: My FederatedHPA never adds replicas under load.
      misses:
        - repo: karmada-io/karmada
          text: My FederatedHPA works.

  - id: karmada-fhpa-target-has-no-selector
    title: The FederatedHPA cannot find its target's pods through the scale subresource
    zh_title: FederatedHPA 无法通过 scale 子资源找到目标的 Pod
    category: crd
    match:
      - 'the HPA target.s scale is missing a selector|SelectorRequired .*selector is required'
      - 'Failed to get scale subResource of resource.*could not find the requested resource'
    needs:
      - any:
          - 'Federated ?HPA|\bfhpa\b'
          - says: 'Federated ?HPA|\bfhpa\b'
    explains: [karmada-fhpa-target-not-propagated, karmada-fhpa-not-scaling]
    cause: >-
      The controller reads the replicas and the pod selector from `/scale` in each member. The target's CRD has no scale
      subresource or no `labelSelectorPath`, or its operator leaves that field empty. Without the subresource, the
      controller also says that the clusters may not be ready.
    zh: FederatedHPA 通过各成员集群的 /scale 读取副本数和 Pod 选择器。请给 CRD 配置 scale 子资源及 labelSelectorPath，并确认 operator 填写了该字段。
    fix:
      - text: Look for `status.selector` in a member.
        command: kubectl --kubeconfig <member-kubeconfig> get <kind> <name> --subresource=scale -o yaml
        where: member
        risk: none
        zh: 在某个成员集群中查看是否有 `status.selector`。
      - text: Add `subresources.scale` with `labelSelectorPath` to the CRD, on the control plane and in the members.
        where: karmada
        risk: change
        zh: 在控制面和成员集群的 CRD 中加上带 `labelSelectorPath` 的 `subresources.scale`。
    ask: [karmada-fhpa-describe]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/federatedhpa_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/federatedhpa_controller.go
          title: FederatedHPA does not scale
          text: ScalingActive False InvalidSelector the HPA target's scale is missing a selector
      misses:
        - ScalingActive False InvalidSelector the HPA target's scale is missing a selector

  - id: karmada-fhpa-pods-shared
    title: Two FederatedHPAs select the same pods
    zh_title: 两个 FederatedHPA 选中了同一批 Pod
    category: config
    match:
      - 'pods by selector .* are controlled by multiple HPAs'
    needs:
      - any:
          - 'Federated ?HPA|\bfhpa\b'
          - says: 'Federated ?HPA|\bfhpa\b'
    explains: [karmada-fhpa-not-scaling]
    cause: The controller stops scaling when the pods of one target also match another's selector, or two FederatedHPAs have the same target.
    zh: 多个 FederatedHPA 选中了同一批 Pod，控制器会停止伸缩。请每个负载只保留一个，并让各负载的 selector 互不重叠。
    fix:
      - text: Keep one FederatedHPA for each workload, with all its metrics, and give the workloads selectors that do not overlap.
        where: karmada
        risk: change
        zh: 每个工作负载只保留一个 FederatedHPA，把所有指标写在其中，并让各工作负载的 selector 互不重叠。
    ask: [karmada-fhpa-describe]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/federatedhpa_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/federatedhpa/federatedhpa_controller.go
          title: FederatedHPA does not scale
          text: 'pods by selector app=nginx are controlled by multiple HPAs: [{nginx default} {web default}]'
      misses:
        - 'pods by selector app=nginx are controlled by multiple HPAs: [{nginx default} {web default}]'

  - id: karmada-plain-hpa-on-control-plane
    title: Nothing runs a plain HPA on the Karmada control plane
    zh_title: Karmada 控制面上没有控制器处理普通 HPA
    category: config
    match:
      - says: '(?:\bhpa\b|HorizontalPodAutoscaler).{0,30}(?:on|in|to) (?:the )?(?:karmada(?:.api ?server)?|control.?plane).{0,80}(?:unknown|(?:not|n.t|never) (?:scal|work)|no effect|nothing)|控制面.{0,10}(?:创建|部署)了?.{0,4}hpa.{0,30}(?:不生效|unknown|不扩容)'
    needs:
      - fact: {product: karmada}
    unless:
      - any: ['Federated ?HPA', {says: 'Federated ?HPA|\bfhpa\b|propagat|分发'}]
      - pattern: karmada-member-hpa-fights-replicas
    explains: [hpa-not-scaling]
    cause: >-
      Karmada's kube-controller-manager does not run the autoscaling controller, so an HPA there is only a template. It
      acts once it is propagated to a member.
    zh: Karmada 控制面不运行 HPA 控制器，HPA 在那里只是模板。请改用 FederatedHPA，或把 HPA 分发到成员集群并保留副本数。
    fix:
      - text: To scale across members, use a FederatedHPA, which needs karmada-metrics-adapter.
        where: karmada
        risk: change
        zh: 要跨成员集群扩缩容，请使用 FederatedHPA，它需要 karmada-metrics-adapter。
      - text: Or propagate the HPA with its Deployment, and label the Deployment `resourcetemplate.karmada.io/retain-replicas=true`.
        where: karmada
        risk: change
        zh: 或者把 HPA 与 Deployment 一起分发，并给 Deployment 加上标签 `resourcetemplate.karmada.io/retain-replicas=true`。
    ask: [karmada-policy-yaml]
    references:
      - https://github.com/karmada-io/karmada/blob/master/artifacts/deploy/kube-controller-manager.yaml
      - https://github.com/karmada-io/karmada/issues/4058
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I created an HPA on the Karmada API server, and it does not scale.
      misses:
        - repo: karmada-io/karmada
          text: I created a FederatedHPA on the Karmada API server, and it does not scale.

  - id: karmada-hpa-replicas-syncer-writes-zero
    title: hpaReplicasSyncer copies wrong replicas to the template
    zh_title: hpaReplicasSyncer 把错误的副本数写回了模板
    category: bug
    bug: {introduced: v1.8.0, fixed: [v1.10.0]}
    match:
      - says: 'hpaReplicasSyncer'
    needs:
      - says: 'replicas.{0,80}(?:incorrect|wrong|\b0\b|can.?not be (?:changed|updated))'
    explains: [hpa-not-scaling]
    cause: >-
      That controller took the count from the HPAs' status, which is 0 when an HPA is not working or its member has no
      replicas. v1.10 replaces it with `deploymentReplicasSyncer`.
    zh: hpaReplicasSyncer 按 HPA 状态回写副本数，HPA 异常时会写成 0。请升级到 v1.10 并改用 deploymentReplicasSyncer，或使用 FederatedHPA。
    fix:
      - text: Take it out of `--controllers`. Use a FederatedHPA, or from v1.10 enable `hpaScaleTargetMarker` and `deploymentReplicasSyncer`.
        where: host
        risk: change
        zh: 把它从 `--controllers` 中去掉。改用 FederatedHPA，或从 v1.10 起启用 `hpaScaleTargetMarker` 和 `deploymentReplicasSyncer`。
      - text: Keep at least one replica in each member, as an HPA does not scale up from zero.
        where: karmada
        risk: change
        zh: 每个成员集群至少保留一个副本，因为 HPA 不会从零扩容。
    ask: [karmada-version, karmada-controller-flags]
    references:
      - https://github.com/karmada-io/karmada/issues/4109
      - https://github.com/karmada-io/karmada/issues/4110
      - https://github.com/karmada-io/karmada/pull/4707
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4110
          text: The replicas of deployment cannot be changed after hpaReplicasSyncer controller is enabled.
      misses:
        - I enabled hpaReplicasSyncer.
