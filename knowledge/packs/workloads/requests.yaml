requests:
  - id: namespace-events
    text: List the recent events of the namespace.
    why: They say why pods are not created, scheduled or started.
    command: '{{kubectl_host}} get events -n {{namespace}} --sort-by=.lastTimestamp'
    have:
      - 'LAST SEEN TYPE REASON|\bType Reason Age From Message|\bWarning (?:Failed\w*|BackOff|Unhealthy) '
    about: 'get (?:events?|ev)\b'
    zh: 请列出该命名空间最近的事件。
    zh_why: 其中会说明 Pod 为何没有被创建、调度或启动。
    outcomes:
      - result: empty
        means: There are no events. They are kept for only an hour, so repeat what failed and look again.
        zh: 没有事件。事件只保留一小时，请重现问题后再查看。
        ask: [describe]
      - result: healthy
        means: The events show no warning, so Kubernetes itself had no trouble with the pods.
        zh: 事件里没有告警，说明 Kubernetes 处理这些 Pod 时没有遇到问题。
        ask: [logs]

  - id: init-container-logs
    text: Paste the logs of the pod's init containers.
    why: An init container that does not finish usually prints what it waits for.
    command: '{{kubectl_host}} logs {{pod}} -n {{namespace}} --all-containers --prefix --ignore-errors'
    have:
      - {signal: command, where: {verb: logs, text: ' -c[ =]|--container|--all-containers'}}
    about: 'init.?container.{0,30}log|log.{0,30}init.?container'
    zh: 请贴出该 Pod 的 init 容器日志。
    zh_why: 未结束的 init 容器通常会打印它在等什么。
    outcomes:
      - result: empty
        means: The init containers have printed nothing. Their state shows whether they have started.
        zh: init 容器没有任何输出。从它们的状态可以看出是否已经启动。
        ask: [describe]

  - id: describe-pvc
    text: Show the PersistentVolumeClaim with its events, and the StorageClasses.
    why: The claim's events say why it has no volume.
    command: '{{kubectl_host}} describe pvc -n {{namespace}}; {{kubectl_host}} get storageclass,pv'
    have:
      - 'kubernetes\.io/pvc-protection|persistentvolume-controller'
    about: 'describe pvc|get (?:pvc?|sc|storageclass)\b'
    zh: 请贴出 PVC 的详情和事件，以及 StorageClass 列表。
    zh_why: PVC 的事件会说明它为何没有绑定到卷。
    outcomes:
      - result: empty
        means: That namespace has no claim, and a pod can use only claims of its own namespace.
        zh: 该命名空间里没有 PVC，而 Pod 只能使用同一命名空间的 PVC。
        cause: pvc-not-found
      - when: ['waiting for first consumer to be created before binding']
        means: The claim waits for a pod that uses it to be scheduled, which is normal for this StorageClass.
        zh: PVC 在等待使用它的 Pod 被调度，这对该 StorageClass 来说是正常的。
        ask: [describe]
      - when: ['^Status: Bound$', {none: ['^Status: Pending$']}]
        means: The claims are bound, so provisioning has worked.
        zh: PVC 都已绑定，说明卷已成功分配。
        rules_out: [pvc-unbound, pvc-no-storage-class]
        ask: [describe]

  - id: stuck-object-finalizers
    text: Show the finalizers and status of the object that stays in Terminating.
    why: Each finalizer names the controller that has not finished its clean-up.
    command: kubectl get <kind> <name> -n <namespace> -o yaml
    where: cluster
    have:
      - '\bfinalizers"?:'
    about: 'finalizer'
    zh: 请贴出卡在 Terminating 的对象的 finalizers 和 status。
    zh_why: 每个 finalizer 都对应一个尚未完成清理的控制器。
    outcomes:
      - result: not-found
        means: The object is gone, so its deletion has finished.
        zh: 对象已不存在，说明删除已经完成。
      - when: ['kubernetes\.io/pvc-protection']
        means: The claim is protected for as long as a pod uses it.
        zh: 只要还有 Pod 在使用，PVC 就会受到保护而不被删除。
        cause: pvc-held-while-in-use
      - when: [{passage: 'finalizers: - (?P<finalizer>[\w./-]+)'}]
        means: The finalizer {{finalizer}} holds the object. The controller that owns it has to be running to remove it.
        zh: finalizer {{finalizer}} 阻止了对象的删除。需要对应的控制器在运行才能移除它。
        ask: [pods]

  - id: helm-command-and-values
    text: Give the Helm command, the chart version and the values that you set, without passwords.
    why: With them the same manifests can be rendered.
    command: helm list -A
    where: workstation
    have:
      - {signal: command, where: {program: helm, verb: 'install|upgrade|template'}}
    about: 'values\.ya?ml|helm (?:get values|command)|chart version'
    zh: 请提供 Helm 命令、chart 版本和你设置的 values（去掉密码）。
    zh_why: 有了这些就能渲染出同样的清单。
    outcomes:
      - result: empty
        means: Helm lists no release. Helm 3 hides pending ones unless you add `--all`.
        zh: Helm 没有列出任何 release。Helm 3 默认不显示 pending 状态的 release，需要加上 `--all`。
      - when: ['\bpending-(?:install|upgrade|rollback)\b']
        means: The release is still marked as pending.
        zh: 该 release 仍处于 pending 状态。
        cause: helm-release-stuck

  - id: describe-hpa
    text: Show the HorizontalPodAutoscaler's conditions and events.
    why: They say which metric is missing, or why it does not scale.
    command: kubectl describe hpa -n {{namespace}}
    where: cluster
    have:
      - 'AbleToScale|ScalingActive'
    about: 'describe hpa'
    zh: 请贴出 HPA 的 conditions 和事件。
    zh_why: 其中会说明缺少哪个指标，或为何不扩缩容。
    outcomes:
      - result: empty
        means: That namespace has no HorizontalPodAutoscaler. It must be in the namespace of its workload.
        zh: 该命名空间里没有 HorizontalPodAutoscaler。它必须和工作负载在同一个命名空间。
      - when: ['ScalingLimited True TooManyReplicas']
        means: The autoscaler wants more replicas and is held at `maxReplicas`.
        zh: HPA 想继续扩容，但受到了 `maxReplicas` 的限制。
      - when: ['ScalingActive False ScalingDisabled']
        means: The workload has 0 replicas, which switches autoscaling off. Scale it to at least 1.
        zh: 工作负载的副本数为 0，自动扩缩容因此被关闭。请至少扩到 1 个副本。
      - when: ['ScalingActive True ValidMetricFound']
        means: The autoscaler reads its metric. By default it ignores changes within 10% of the target, and waits five minutes before it scales down.
        zh: HPA 能读到指标。默认情况下它会忽略目标值 10% 以内的变化，并且缩容前会等待五分钟。
        rules_out: [hpa-metrics-api-missing, hpa-requests-missing]

  - id: describe-certificate
    text: Show the Certificate and what cert-manager created for it.
    why: The deepest of these objects carries the error.
    command: kubectl describe certificate,certificaterequest,order,challenge -n {{namespace}}
    where: cluster
    have:
      - 'Kind: (?:Challenge|Order)\b'
    about: 'describe (?:certificate|order|challenge)'
    zh: 请贴出 Certificate 及其 CertificateRequest、Order、Challenge 的详情。
    zh_why: 报错在最下层的对象里。
    outcomes:
      - result: empty
        means: There is no Certificate in that namespace. For an Ingress, cert-manager makes one only with an issuer annotation and a `tls` entry that has a `secretName`.
        zh: 该命名空间里没有 Certificate。对于 Ingress，只有带 issuer 注解且 `tls` 中有 `secretName` 时，cert-manager 才会创建它。
        ask: [describe-ingress]
      - when: ['Certificate is up to date and has not expired']
        means: The certificate has been issued, so the next question is whether its Secret is the one in use.
        zh: 证书已经签发，接下来需要确认实际使用的是不是它的 Secret。
        ask: [describe-ingress]

  - id: describe-ingress
    text: Show the Ingress, with its class, rules and backends.
    why: This shows whether a controller took it, and whether its Service has endpoints.
    command: kubectl describe ingress -n {{namespace}}
    where: cluster
    have:
      - {signal: object, where: {kind: '^Ingress$'}}
      - 'Host Path Backends'
    about: '(?:describe|get) ing'
    zh: 请贴出 Ingress 的详情（class、规则和后端）。
    zh_why: 可以看出它是否被控制器接管，以及后端 Service 是否有 endpoints。
    outcomes:
      - result: empty
        means: That namespace has no Ingress. It must be in the namespace of its Service.
        zh: 该命名空间里没有 Ingress。它必须和后端 Service 在同一个命名空间。
      - when: [':\w+ \((?:<none>)?\)']
        means: A backend of the Ingress has no endpoints.
        zh: Ingress 的某个后端没有 endpoints。
        ask: [service-and-endpoints]
      - when: ['^Address:$', '^Events: <none>']
        means: The Ingress has no address and no event, so no controller seems to have taken it.
        zh: Ingress 既没有地址也没有事件，看起来没有控制器接管它。
        cause: ingress-class-not-matched

  - id: webhook-endpoints
    text: Show the webhook's pods and the endpoints of its Service.
    why: This tells a webhook that is down from one that the API server cannot reach.
    command: '{{kubectl_host}} get endpoints,pods -n {{webhook_namespace}} -o wide'
    when:
      - 'webhook.*https://[\w-]+\.(?P<webhook_namespace>[\w-]+)\.svc'
    have:
      - {signal: row, where: {columns: endpoints}}
    about: 'get (?:endpoints|ep)\b'
    zh: 请贴出 webhook 的 Pod 和其 Service 的 endpoints。
    zh_why: 这样可以区分是 webhook 没起来，还是 API server 连不到它。
    outcomes:
      - result: empty
        means: The webhook's namespace has neither pods nor endpoints, so what served it is gone.
        zh: webhook 所在的命名空间里既没有 Pod 也没有 endpoints，说明提供它的组件已不存在。
        cause: webhook-left-behind
      - when: [{signal: row, where: {name: 'webhook|admission', endpoints: '<none>|^\d+[smhd]'}}]
        means: '{{name}} has no ready pod behind it.'
        zh: '{{name}} 后面没有就绪的 Pod。'
        cause: webhook-not-running
      - when: [{signal: row, where: {endpoints: ':\d'}}]
        means: The webhook has ready endpoints, so the fault is on the way from the API server to them.
        zh: webhook 有就绪的 endpoints，所以问题出在 API server 到它们的网络上。
        rules_out: [webhook-not-running]
        cause: webhook-blocked-by-network

  - id: describe-issuer
    text: Show the issuer with its status.
    why: Its Ready condition carries the error.
    command: kubectl describe clusterissuers,issuers -A
    where: cluster
    have:
      - 'Kind: (?:Cluster)?Issuer$'
    about: 'describe (?:cluster)?issuer'
    zh: 请贴出 Issuer 的详情和 status。
    zh_why: 报错在它的 Ready condition 里。
    outcomes:
      - result: empty
        means: The cluster has no Issuer or ClusterIssuer.
        zh: 集群里没有任何 Issuer 或 ClusterIssuer。
        cause: certificate-issuer-not-found
      - when: [{passage: 'Status: True Type: Ready'}, {none: [{passage: 'Status: False Type: Ready'}]}]
        means: The issuer is ready.
        zh: Issuer 已就绪。
        ask: [describe-certificate]

  - id: describe-snapshot
    text: Show the VolumeSnapshot and its content object, with their events.
    why: They show whether the controller or the driver has failed to act.
    command: kubectl describe volumesnapshot,volumesnapshotcontent -n {{namespace}}
    where: cluster
    have:
      - 'Kind: VolumeSnapshotContent'
    about: 'describe volumesnapshot'
    zh: 请贴出 VolumeSnapshot 和 VolumeSnapshotContent 的详情与事件。
    zh_why: 可以看出是控制器还是驱动没有处理。
    outcomes:
      - result: empty
        means: That namespace has no VolumeSnapshot. It must be in the namespace of its claim.
        zh: 该命名空间里没有 VolumeSnapshot。它必须和 PVC 在同一个命名空间。
      - when: ['^Kind: VolumeSnapshot$', '^Events: <none>', {none: ['^Kind: VolumeSnapshotContent|^Ready To Use:']}]
        means: The snapshot has no status, event or content object, so no snapshot controller has handled it.
        zh: 快照没有 status、事件和 content 对象，说明没有 snapshot controller 处理过它。
        ask: [pods]
