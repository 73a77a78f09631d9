patterns:
  - id: pod-pending
    kind: symptom
    title: A pod stays Pending
    zh_title: Pod 一直处于 Pending
    category: scheduling
    match:
      - {signal: pod, where: {status: '^Pending'}}
      - '\bFailedScheduling\b|0/\d+ nodes are available'
      - says: 'pods?\b.{0,50}\b(?:stuck|stays?|remains?|always|forever|keeps?|hangs?|is|are|in)\b.{0,20}\bpending|pending (?:state|status|forever)|\bpods? pending|pending pods?\b|(?:一直|处于|卡在|都是).{0,6}pending'
    cause: A Pending pod has no node yet. The scheduler's event says what each node lacks.
    zh: Pending 表示 Pod 还没有被调度，调度事件里会写明原因。
    ask: [describe, nodes, namespace-events]
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
      - https://github.com/minio/minio/issues/18991
    examples:
      fires:
        - source: https://github.com/minio/minio/issues/18991
          text: minio2-pool-0-0   0/2   Pending   0   4m9s
      misses:
        - 'minio2-pool-0-0   2/2   Running   0   4m9s'

  - id: pod-container-creating
    kind: symptom
    title: A pod stays in ContainerCreating
    zh_title: Pod 一直处于 ContainerCreating
    category: runtime
    match:
      - {signal: pod, where: {status: 'ContainerCreating'}}
      - 'is waiting to start: ContainerCreating|Reason: ContainerCreating'
      - says: 'Container ?Creating'
    cause: >-
      The pod has a node, but its network or a volume is not set up. It has no log yet, and its events have the
      reason.
    zh: Pod 已调度，但网络或存储卷还没准备好。此时没有日志，原因在事件里。
    ask: [describe, namespace-events, 'logs:kubelet']
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
    examples:
      fires:
        - text: The pods are staying in Container Creating state.
      misses:
        - 'Normal Created 3s kubelet Created container shop'

  - id: pod-stuck-in-init
    kind: symptom
    title: A pod does not get past its init containers
    zh_title: Pod 卡在 init 容器阶段
    category: config
    match:
      - {signal: pod, where: {status: '^Init:|PodInitializing'}}
      - 'is waiting to start: PodInitializing'
      - says: '\bInit:\d/\d|(?:stuck|hangs?|stays?|wait\w*) (?:in|at|on) (?:the |their )?init(?: ?containers?| state| status|:|$)|卡在.{0,3}init ?(?:容器|状态)'
    cause: An init container has not finished. It usually waits for another service, or cannot mount a volume.
    zh: 有 init 容器没有结束，通常是在等待其他服务，或卷挂载不上。
    ask: [describe, init-container-logs, pods]
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
    examples:
      fires:
        - text: The pods are stuck in Init:0/1.
      misses:
        - 'I ran kubeadm init.'

  - id: object-stuck-terminating
    kind: symptom
    title: An object stays in Terminating
    zh_title: 对象一直处于 Terminating
    category: config
    match:
      - {signal: pod, where: {status: 'Terminating'}}
      - {signal: row, where: {status: 'Terminating'}}
      - says: '(?:stuck|stays?|remains?|hangs?|forever|always|keeps?).{0,25}\bterminating|terminating (?:state|status|forever)|(?:一直|处于|卡在).{0,6}terminating'
    cause: Deletion waits for the object's finalizers, or for a pod's kubelet to confirm that it has stopped.
    zh: 删除在等待 finalizer 完成，或等待 kubelet 确认 Pod 已停止。
    ask: [stuck-object-finalizers, describe, nodes]
    references:
      - https://kubernetes.io/docs/concepts/architecture/garbage-collection/
    examples:
      fires:
        - text: The namespace is stuck in Terminating.
      misses:
        - 'terminationGracePeriodSeconds: 30'

  - id: workload-replicas-not-ready
    kind: symptom
    title: A workload's replicas are not ready
    zh_title: 工作负载的副本没有就绪
    category: config
    fallback: true
    match:
      - 'Pods Status: 0 Running / [1-9]\d* Waiting|MinimumReplicasUnavailable|ProgressDeadlineExceeded|exceeded its progress deadline|does not have minimum availability|Waiting for deployment "\S+" rollout to finish'
      - {signal: row, where: {columns: 'up-to-date', ready: '^0(?:/[1-9]|$)'}}
      - {signal: row, where: {desired: '^[1-9]', ready: '^0$'}}
      - {signal: pod, where: {status: '^Running', healthy: 'false'}}
      - says: 'pods? (?:is |are )?(?:not|never|won.t|do(?:es)?n.t|do(?:es)? not) (?:be(?:come|ing)? |get(?:ting)? )?(?:ready|start|running|com(?:e|ing) up|created)|pods? fails? to start|pod ?(?:起不来|无法启动|启动失败|启动不了)'
    unless:
      - {fact: {product: 'karmada', component: '^$'}}
    cause: The workload exists, but its pods are missing or not ready. Their state and events say why.
    zh: 工作负载已创建，但 Pod 不存在或未就绪，原因在 Pod 的状态和事件里。
    ask: [describe, logs, namespace-events, pods]
    references:
      - https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
      - https://github.com/kubernetes/kubernetes/issues/54944
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/54944
          text: 'Pods Status: 0 Running / 7 Waiting / 0 Succeeded / 0 Failed'
      misses:
        - 'Pods Status: 7 Running / 0 Waiting / 0 Succeeded / 0 Failed'

  - id: job-failed
    kind: symptom
    title: A Job's pods keep failing
    zh_title: Job 的 Pod 反复失败
    category: config
    match:
      - 'BackoffLimitExceeded|Job has reached the specified backoff limit|Job was active longer than specified deadline'
    cause: The Job gave up after its pods failed. Their logs have the reason.
    zh: Job 的 Pod 多次失败后停止重试，原因在这些 Pod 的日志里。
    ask: [logs, describe, pods]
    references:
      - https://kubernetes.io/docs/concepts/workloads/controllers/job/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: Warning BackoffLimitExceeded 5s job-controller Job has reached the specified backoff limit
      misses:
        - 'backoffLimit: 6'

  - id: namespace-held-by-finalizers
    title: Finalizers that no controller handles block the deletion
    zh_title: 没有控制器处理的 finalizer 阻止了删除
    category: config
    confidence: likely
    match:
      - 'Some content in the namespace has finalizers remaining|NamespaceFinalizersRemaining.{0,20}True'
      - {all: [{pattern: object-stuck-terminating}, {signal: object, where: {metadata.deletionTimestamp: '.', metadata.finalizers: '.'}}]}
      - 'InstanceDeletionInProgress|create not allowed while custom resource definition is terminating'
      - all:
          - pattern: object-stuck-terminating
          - says: '(?:due to|because of|blocked by|attached with) .{0,25}finali[sz]ers?|(?:uninstall|delet|remov)\w* (?:the )?operator.{0,60}(?:stuck|terminating)'
    unless:
      - {fact: {product: 'karmada'}}
    explains: [object-stuck-terminating, namespace-terminating]
    cause: >-
      An object is deleted only when its finalizers are gone. The controller that should remove them is failing, or
      was uninstalled before its custom resources.
    zh: 对象上的 finalizer 没有控制器来处理（控制器异常或已先被卸载），导致删除卡住。请恢复控制器，或确认后手动移除 finalizer。
    fix:
      - text: Find what is left in the namespace.
        zh: 找出命名空间里还剩下什么。
        command: kubectl api-resources --verbs=list --namespaced -o name | xargs -n 1 kubectl get --ignore-not-found --show-kind -n {{namespace}}
        where: cluster
        risk: none
      - text: Repair or reinstall the controller and let it finish. Otherwise remove the finalizers.
        zh: 修复或重新安装对应的控制器，让它完成清理。否则请移除 finalizer。
        command: kubectl patch <kind> <name> -n {{namespace}} --type=merge -p '{"metadata":{"finalizers":null}}'
        where: cluster
        risk: loss
        warning: Whatever the finalizer would have cleaned up, such as cloud disks, stays behind.
        zh_warning: finalizer 本应清理的东西（例如云盘）会被遗留下来。
        confirm: '`kubectl get namespace {{namespace}}` no longer finds it.'
        zh_confirm: '`kubectl get namespace {{namespace}}` 已找不到它。'
    ask: [stuck-object-finalizers]
    references:
      - https://kubernetes.io/docs/concepts/architecture/garbage-collection/
      - https://github.com/opensearch-project/opensearch-k8s-operator/issues/976
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: 'Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances'
        - source: https://github.com/kubevirt/containerized-data-importer/issues/1683
          text: 'Reason:                InstanceDeletionInProgress'
      misses:
        - 'All content-preserving finalizers finished'

  - id: namespace-held-by-api-service
    title: An unavailable APIService blocks the namespace's deletion
    zh_title: 不可用的 APIService 阻止了命名空间的删除
    category: config
    confidence: likely
    match:
      - 'Discovery failed for some groups, \d+ failing'
    explains: [object-stuck-terminating, namespace-terminating, namespace-held-by-finalizers]
    cause: >-
      The namespace controller must list every API before it finishes, and an aggregated API, often `metrics.k8s.io`,
      does not answer.
    zh: 命名空间控制器必须先列出所有 API 才能完成删除，而有一个聚合 API（常见为 `metrics.k8s.io`）没有响应。
    fix:
      - text: Find the APIService that is not available.
        zh: 找出不可用的 APIService。
        command: kubectl get apiservice | grep False
        when: [{none: [{fact: {product: karmada}}, 'Discovery failed.*\.karmada\.io/']}]
        where: cluster
        risk: none
        outcomes:
          - result: empty
            means: Every APIService is available now, so the deletion should go on by itself.
            zh: 所有 APIService 现在都可用，删除应当会自行继续。
            rules_out: [namespace-held-by-api-service]
            ask: [stuck-object-finalizers]
          - when: ['^(?P<api>v\w+\.[\w.]+) (?P<backend>\S+/\S+) False']
            means: '{{api}} is not available. Its Service is {{backend}}.'
            zh: '{{api}} 不可用。它的 Service 是 {{backend}}。'
      - text: Repair its backend, or delete it if that was uninstalled.
        zh: 修复它的后端；如果后端已被卸载，则删除它。
        command: kubectl delete apiservice <name>
        when: [{none: [{fact: {product: karmada}}, 'Discovery failed.*\.karmada\.io/']}]
        where: cluster
        risk: loss
        warning: Its API is no longer served.
        zh_warning: 它的 API 将不再提供。
        confirm: '`kubectl get apiservice | grep False` prints nothing.'
        zh_confirm: '`kubectl get apiservice | grep False` 没有任何输出。'
      - text: Find the APIService that is not available, on the API server that has the namespace. This uses Karmada's kubeconfig.
        zh: 在该命名空间所在的 API server 上找出不可用的 APIService，这里用的是 Karmada 的 kubeconfig。
        command: '{{kubectl_karmada}} get apiservice | grep False'
        when: [{any: [{fact: {product: karmada}}, 'Discovery failed.*\.karmada\.io/']}]
        risk: none
        outcomes:
          - result: empty
            means: Every APIService is available now, so the deletion should go on by itself.
            zh: 所有 APIService 现在都可用，删除应当会自行继续。
            rules_out: [namespace-held-by-api-service]
            ask: [stuck-object-finalizers]
          - when: ['^v1alpha1\.cluster\.karmada\.io \S+ False']
            means: Karmada's Cluster API is the one that does not answer.
            zh: 没有响应的是 Karmada 的 Cluster API。
            ask: ['logs:karmada-aggregated-apiserver']
      - text: 'Repair its backend on the host cluster: karmada-aggregated-apiserver for `cluster.karmada.io`, karmada-search for `search.karmada.io`, karmada-metrics-adapter for the metrics APIs.'
        zh: 在 host 集群上修复它的后端：`cluster.karmada.io` 对应 karmada-aggregated-apiserver，`search.karmada.io` 对应 karmada-search，metrics API 对应 karmada-metrics-adapter。
        command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
        when: [{any: [{fact: {product: karmada}}, 'Discovery failed.*\.karmada\.io/']}]
        where: host
        risk: change
        warning: Never remove `v1alpha1.cluster.karmada.io`. Without it Karmada has no Cluster API.
        zh_warning: 绝不要删除 `v1alpha1.cluster.karmada.io`，没有它 Karmada 就没有 Cluster API。
        confirm: '`{{kubectl_karmada}} get apiservice | grep False` prints nothing.'
        zh_confirm: '`{{kubectl_karmada}} get apiservice | grep False` 没有任何输出。'
    verify:
      text: The namespace should be gone within a few minutes.
      zh: 命名空间应当在几分钟内消失。
      where: cluster
      risk: none
    ask: [stuck-object-finalizers]
    references:
      - https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/apiserver-aggregation/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs'
      misses:
        - 'All resources successfully discovered'

  - id: namespace-terminating
    title: The namespace is still being deleted
    category: config
    confidence: likely
    fallback: true
    match:
      - 'unable to create new content in namespace (?P<namespace>\S+) because it is being terminated|object is being deleted: namespaces'
    explains: [object-stuck-terminating]
    cause: >-
      Nothing can be created in a namespace that is Terminating. If that lasts, a finalizer or an unavailable
      APIService holds it.
    zh: 命名空间还在 Terminating，不能创建新对象。请等它删完；若一直卡住，检查 finalizer 和不可用的 APIService。
    fix:
      - text: >-
          Wait until it is gone, then install again. If it stays, its conditions name the finalizers or the API that
          block it.
        command: kubectl get namespace {{namespace}} -o jsonpath='{.status.conditions}'
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/namespaces/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'secrets "shop" is forbidden: unable to create new content in namespace shop because it is being terminated'
      misses:
        - 'namespace "shop" deleted'

  - id: hpa-requests-missing
    title: The HPA's target pods have no resource requests
    category: config
    confidence: certain
    match:
      - 'missing request for (?P<resource>cpu|memory)'
    unless:
      - {pattern: karmada-fhpa-requests-missing}
    explains: [hpa-not-scaling]
    cause: >-
      Utilisation is usage divided by the request, and a container of the pod, possibly a sidecar, has no {{resource}}
      request.
    zh: HPA 按 requests 计算利用率，而 Pod 里有容器（含 sidecar）没设置 requests。请补上。
    fix:
      - text: Set `resources.requests` on every container of the pod, or use an `AverageValue` target.
    references:
      - https://kubernetes.io/docs/concepts/workloads/autoscaling/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: 'failed to get cpu utilization: missing request for cpu in container shop of Pod shop-0'
      misses:
        - 'the HPA was able to successfully calculate a replica count from cpu resource utilization'

  - id: hpa-metrics-api-missing
    title: The metrics API that the HPA needs is not served
    category: config
    confidence: likely
    fallback: true
    match:
      - 'unable to fetch metrics from (?:resource|custom|external) metrics API: (?:the server (?:could not find|is currently unable)|no custom metrics API|no known available)'
    unless:
      - {pattern: metrics-server-not-installed}
    explains: [hpa-not-scaling]
    cause: >-
      The HPA reads CPU and memory from metrics-server, and other metrics from an adapter such as prometheus-adapter
      or KEDA. That component is not installed, is not ready, or does not expose this metric.
    zh: HPA 依赖的 metrics-server 或自定义指标适配器没有安装或不可用。请安装或修复它。
    fix:
      - text: Check the metrics APIs.
        command: kubectl get apiservice | grep metrics
      - text: >-
          Install metrics-server or the adapter if none is listed. If one is unavailable, read its log. For a custom
          metric, check the adapter's rules.
    references:
      - https://kubernetes.io/docs/concepts/workloads/autoscaling/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: 'unable to fetch metrics from custom metrics API: no custom metrics API (custom.metrics.k8s.io) registered'
      misses:
        - 'New size: 3; reason: cpu resource utilization (percentage of request) above target'

  - id: hpa-not-scaling
    kind: symptom
    title: A HorizontalPodAutoscaler has no metrics, or does not scale
    zh_title: HorizontalPodAutoscaler 没有指标，或不扩缩容
    category: config
    match:
      - '<unknown> ?/ ?\d+%|FailedGet(?:Resource|Pods|External|Object)Metric|did not receive metrics for|no metrics returned from'
      - says: '\bHPA\b.{0,30}(?:not (?:work|scal)|n.t (?:work|scale)|unknown|不生效|不扩容)'
    unless:
      - 'FederatedHPA|\bFHPA'
    cause: >-
      The autoscaler gets no usable metric. Its conditions say whether the metrics API or the pods' requests are at
      fault.
    zh: HPA 拿不到可用的指标，它的 conditions 会说明原因。
    ask: [describe-hpa, 'logs:metrics-server']
    references:
      - https://kubernetes.io/docs/concepts/workloads/autoscaling/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: did not receive metrics for targeted pods (pods might be unready)
      misses:
        - 'shop   Deployment/shop   cpu: 12%/50%   1   5   1   3m'
