patterns:
  - id: cronjob-missed-too-many-starts
    title: The CronJob has missed more than 100 start times
    category: config
    match:
      - 'too many missed start times?'
    cause: >-
      Without `startingDeadlineSeconds`, the controller counts every run missed since the last one, during an outage,
      a suspension or a long Job under `Forbid`. Past 100, old releases stop scheduling the CronJob, and newer ones
      warn and skip the missed runs.
    zh: CronJob 错过了 100 次以上的调度。请设置 startingDeadlineSeconds，并检查时钟。
    fix:
      - text: >-
          Set `spec.startingDeadlineSeconds` to a few of the schedule's intervals, so that only that window counts.
          Also check the control plane's clock.
    references:
      - https://github.com/kubernetes/website/pull/9296
      - https://github.com/kubernetes/website/pull/54073
    examples:
      fires:
        - source: https://github.com/kubernetes/website/pull/9296
          text: 'Cannot determine if job needs to be started. Too many missed start time (> 100). Set or decrease .spec.startingDeadlineSeconds or check clock skew.'
      misses:
        - 'startingDeadlineSeconds: 200'

  - id: owner-finalizers-permission-missing
    title: The operator may not update its owner's finalizers
    category: auth
    confidence: certain
    match:
      - 'cannot set blockOwnerDeletion if an ownerReference refers to a resource you can.t set finalizers on'
    explains: [rbac-service-account-forbidden]
    cause: >-
      This cluster checks owner references, as OpenShift does by default. To set `blockOwnerDeletion`, the operator's
      RBAC role needs `update` on the `finalizers` subresource of the owner, not of the object that it creates.
    zh: operator 的 RBAC 缺少对 owner 资源 finalizers 子资源的 update 权限。请补上或升级 operator。
    fix:
      - text: >-
          Add `update` on `OWNERS/finalizers`, in the owner's API group, to the operator's role, or upgrade to a
          release that has it.
    references:
      - https://github.com/FairwindsOps/rbac-manager/issues/180
      - https://github.com/operator-framework/operator-sdk/issues/4020
    examples:
      fires:
        - source: https://github.com/FairwindsOps/rbac-manager/issues/180
          text: 'rolebindings.rbac.authorization.k8s.io "some-definition-some-binding-edit" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can''t set finalizers on: , <nil>'
      misses:
        - 'blockOwnerDeletion: true'

  - id: owner-in-other-namespace
    title: An owner reference crosses namespaces
    category: config
    match:
      - 'cross-namespace owner references are disallowed|cluster-scoped resource must not have a namespace-scoped owner'
    cause: >-
      A namespaced object can own only objects of its own namespace, and the controller tries to make it the owner of
      one elsewhere.
    zh: ownerReference 不能跨命名空间。请把相关对象放在同一命名空间。
    fix:
      - text: >-
          Put the custom resource and what it manages in one namespace. In a controller of your own, set the child's
          namespace first, or track it by labels and a finalizer.
    references:
      - https://github.com/kserve/modelmesh-serving/issues/211
      - https://github.com/kubernetes-sigs/controller-runtime/pull/675
    examples:
      fires:
        - source: https://github.com/kserve/modelmesh-serving/issues/211
          text: 'could not set Service owner reference: cross-namespace owner references are disallowed, owner''s namespace argo-wo, obj''s namespace wo-nba'
      misses:
        - 'ownerReferences: []'

  - id: daemonset-skips-nodes
    title: The DaemonSet does not count some nodes as eligible
    category: scheduling
    fallback: true
    match:
      - 'Desired Number of Nodes Scheduled: 0'
      - says: 'daemon ?sets?\b.{0,40}(?:desired\W{1,4}(?:is )?0|(?:not|n.t) (?:\w+ ){0,3}(?:on|in|to) (?:all|every|the master|master|the control|control|some|tainted)\b|(?:not|n.t) getting desired)'
    unless:
      - 'FailedCreate'
      - {fact: {product: karmada}}
      - any:
          - 'CrashLoop|ImagePull|ErrImage|FailedScheduling'
          - says: 'CrashLoop|ImagePull|ErrImage|FailedScheduling'
    explains: [workload-replicas-not-ready]
    cause: >-
      A DaemonSet makes no pod, and no event, for a node that its `nodeSelector` or affinity does not match, or whose
      taint it does not tolerate.
    zh: DaemonSet 会跳过标签不匹配或有未容忍污点的节点。请补上标签或 toleration。
    fix:
      - text: Compare the nodes' taints and labels with the pod template.
        command: kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints,LABELS:.metadata.labels
      - text: Add the missing label to the nodes, or the toleration to the template.
    ask: [node-describe]
    references:
      - https://github.com/kubernetes/kubernetes/issues/18656
      - https://github.com/kubernetes/kubernetes/issues/72017
      - https://github.com/pangeo-data/pangeo-binder/pull/56
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/18656
          text: 'Desired Number of Nodes Scheduled: 0'
      misses:
        - 'Desired Number of Nodes Scheduled: 3'

  - id: job-held-by-sidecar
    title: A sidecar keeps the Job from finishing
    category: config
    fallback: true
    match:
      - all:
          - says: '\b(?:cron)?jobs?\b.{0,50}(?:not|n.t|never) (?:exit|complet|finish|terminat)'
          - any:
              - 'istio-proxy|linkerd-proxy'
              - says: 'sidecar|istio|linkerd|cloud.?sql.proxy'
    unless:
      - {fact: {product: karmada}}
      - any:
          - 'FailedScheduling|nodes are available|ImagePull|ErrImage'
          - says: 'FailedScheduling|nodes are available|ImagePull|ErrImage'
    cause: >-
      A Job's pod is done only when all its containers have exited, and an ordinary sidecar, such as a mesh proxy,
      never does.
    zh: 普通 sidecar 不会退出，Job 因此无法完成。请改用原生 sidecar，或对 Job 关闭注入。
    fix:
      - text: >-
          Run it as a native sidecar: an init container with `restartPolicy: Always`. On an old cluster, turn
          injection off for the Job, or have the main container stop the proxy.
    ask: [describe]
    references:
      - https://github.com/odpi/egeria/issues/1026
      - https://github.com/istio/istio/issues/51883
    examples:
      fires:
        - text: 'With istio enabled, the data loading job does not exit.'
      misses:
        - 'The job does not finish.'

  - id: container-starts-before-mesh-proxy
    title: The pod uses the network before its mesh proxy runs
    category: network
    fallback: true
    match:
      - all:
          - says: '(?:before|until|when) (?:the )?(?:istio.?|envoy )?(?:sidecar|proxy) (?:is |was )?(?:not )?(?:ready|start)|init.?containers?\b.{0,50}(?:no network|(?:can ?not|can.t|unable to|fail\w* to) (?:reach|connect|access)|hangs)'
          - any:
              - 'istio'
              - says: 'istio'
              - {fact: {project: istio}}
    unless:
      - {fact: {product: karmada}}
    explains: [pod-stuck-in-init, pod-crash-loop]
    cause: >-
      The pod's traffic is redirected to the Istio proxy from the start. Init containers run before an ordinary
      sidecar, and the application may start before it is ready, so their connections fail.
    zh: 流量已被重定向到 Istio 代理，而代理尚未就绪。请启用 holdApplicationUntilProxyStarts 或原生 sidecar。
    fix:
      - text: >-
          For the application, set `holdApplicationUntilProxyStarts: true` in the proxy's configuration. That does not
          help init containers: use native sidecars, or move their work to the main container.
    ask: [describe]
    references:
      - https://github.com/istio/istio/issues/4341
      - https://github.com/istio/istio/issues/16067
      - https://github.com/SeldonIO/seldon-core/issues/4450
    examples:
      fires:
        - text: 'With istio, the application container cannot access the network before sidecar ready.'
      misses:
        - 'The istio sidecar is ready.'

  - id: argocd-hook-job-deleted-early
    title: Argo CD waits for a hook Job that is already gone
    category: config
    confidence: possible
    fallback: true
    match:
      - 'waiting for completion of hook batch/Job/\S+'
    cause: >-
      With `ttlSecondsAfterFinished: 0`, Kubernetes deletes the Job before Argo CD sees it finish, and the sync waits
      for ever. If the Job still exists, its pod is stuck or failing instead.
    zh: 'hook Job 因 ttlSecondsAfterFinished: 0 被立即删除，Argo CD 看不到其完成；若 Job 仍在，请检查其 Pod。'
    fix:
      - text: See whether the Job exists, and if so read its pod's events and log.
        command: kubectl get jobs,pods -n {{namespace}}
      - text: If it is gone, raise its `ttlSecondsAfterFinished` to 60, terminate the sync and start it again.
    ask: [pods]
    references:
      - https://github.com/prometheus-community/helm-charts/pull/4503
      - https://github.com/argoproj/argo-cd/issues/18884
      - https://github.com/argoproj/argo-cd/issues/6880
    examples:
      fires:
        - source: https://github.com/prometheus-community/helm-charts/pull/4503
          text: 'waiting for completion of hook batch/Job/kube-prometheus-stack-admission-create'
      misses:
        - 'job.batch/migrate condition met'
