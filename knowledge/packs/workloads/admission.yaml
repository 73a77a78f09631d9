patterns:
  - id: admission-pod-security
    title: Pod Security admission rejects the pod
    zh_title: Pod Security 准入拒绝了该 Pod
    category: config
    confidence: certain
    match:
      - 'violates PodSecurity "(?P<level>\w+)'
    explains: [workload-replicas-not-ready]
    cause: >-
      The namespace enforces the {{level}} Pod Security Standard, and the pod asks for more than that allows. The
      message lists each field. This is not RBAC.
    zh: 命名空间启用了 {{level}} 级别的 Pod Security，Pod 不符合要求。请按提示修改 `securityContext`，或放宽命名空间的 enforce 标签。
    fix:
      - text: For an ordinary application, set the `securityContext` fields that the message lists.
        zh: 对于普通应用，请设置报错中列出的 `securityContext` 字段。
        where: cluster
        risk: change
        confirm: '`kubectl apply --dry-run=server -f <file>` gives no PodSecurity warning.'
        zh_confirm: '`kubectl apply --dry-run=server -f <file>` 不再有 PodSecurity 警告。'
      - text: For a node agent that needs host access, such as a CSI or CNI plugin, label its namespace.
        zh: 对于需要访问主机的节点代理（如 CSI 或 CNI 插件），请给它的命名空间加上标签。
        command: '{{kubectl_host}} label namespace {{namespace}} pod-security.kubernetes.io/enforce=privileged --overwrite'
        risk: change
        warning: Every pod in that namespace may then be privileged.
        zh_warning: 之后该命名空间里的所有 Pod 都可以使用特权。
        confirm: '`kubectl get namespace {{namespace}} --show-labels` shows the label.'
        zh_confirm: '`kubectl get namespace {{namespace}} --show-labels` 中能看到该标签。'
    verify:
      text: The pods should now be created.
      zh: Pod 应当被创建出来。
      command: '{{kubectl_host}} get pods -n {{namespace}}'
      risk: none
    ask: [namespace-events, steps]
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/enforce-standards-namespace-labels/
      - https://github.com/sergelogvinov/proxmox-csi-plugin/issues/241
    examples:
      fires:
        - source: https://github.com/sergelogvinov/proxmox-csi-plugin/issues/241
          text: 'Error creating: pods "proxmox-csi-plugin-node-hxf84" is forbidden: violates PodSecurity "baseline:latest": non-default capabilities'
      misses:
        - 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false'

  - id: admission-scc-or-psp
    title: No SecurityContextConstraint or PodSecurityPolicy admits the pod
    zh_title: 没有 SecurityContextConstraint 或 PodSecurityPolicy 允许该 Pod
    category: config
    confidence: likely
    match:
      - 'unable to validate against any (?:security context constraint|pod security policy)|PodSecurityPolicy: unable to admit pod|no providers available to validate pod request'
    explains: [workload-replicas-not-ready]
    cause: >-
      The pod's `securityContext` fits none of the policies that its ServiceAccount may use. OpenShift's restricted
      SCC assigns user and group IDs from the namespace's range, and refuses a fixed `runAsUser` or `fsGroup`.
    zh: Pod 的 `securityContext` 不符合其 ServiceAccount 可用的 SCC/PSP。请去掉固定的 `runAsUser`、`fsGroup`，或授予合适的策略。
    fix:
      - text: >-
          Remove the fixed `runAsUser` and `fsGroup`, and whatever else the message lists, or turn on the chart's
          OpenShift option.
        zh: 去掉写死的 `runAsUser`、`fsGroup` 以及报错中列出的其他内容，或者开启 chart 的 OpenShift 选项。
        where: cluster
        risk: change
      - text: If the pod needs them, grant its ServiceAccount a fitting SCC, or `use` on a PodSecurityPolicy.
        zh: 如果 Pod 确实需要，请给它的 ServiceAccount 授予合适的 SCC，或某个 PodSecurityPolicy 的 `use` 权限。
        command: oc adm policy add-scc-to-user nonroot-v2 -z <serviceaccount> -n {{namespace}}
        where: cluster
        risk: change
        warning: Grant the narrowest policy that works.
        zh_warning: 请授予够用的最小策略。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/elastic/helm-charts/pull/655
      - https://github.com/aquasecurity/starboard/issues/515
    examples:
      fires:
        - source: https://github.com/aquasecurity/starboard/issues/515
          text: 'Error creating: pods "starboard-operator-79ffdf5bcf-" is forbidden: unable to validate against any security context constraint: [provider restricted: .spec.securityContext.fsGroup: Invalid value: []int64{10000}: 10000 is not an allowed group]'
      misses:
        - 'openshift.io/scc: restricted-v2'

  - id: admission-privileged-disallowed
    title: The API server does not allow privileged containers
    zh_title: API server 不允许特权容器
    category: config
    confidence: likely
    match:
      - 'privileged: Forbidden: disallowed by (?:cluster )?policy'
    explains: [manifest-invalid]
    cause: 'kube-apiserver runs without `--allow-privileged=true`, so it refuses any pod with `privileged: true`.'
    zh: kube-apiserver 没有开启 `--allow-privileged=true`。请加上该参数并重启。
    fix:
      - text: Add `--allow-privileged=true` to kube-apiserver's arguments, and restart it.
        zh: 给 kube-apiserver 加上 `--allow-privileged=true` 参数并重启。
        where: control-plane-node
        risk: outage
        warning: The API is down on that node while it restarts. Privileged pods have full access to their node, so limit them with Pod Security admission.
        zh_warning: 重启期间该节点上的 API 不可用。特权 Pod 对所在节点拥有完全的访问权限，请用 Pod Security 准入加以限制。
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
    references:
      - https://kubernetes.io/docs/concepts/security/pod-security-standards/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'spec.template.spec.containers[0].securityContext.privileged: Forbidden: disallowed by cluster policy'
      misses:
        - 'privileged: true'

  - id: admission-quota-exceeded
    title: The namespace's ResourceQuota is used up
    zh_title: 命名空间的 ResourceQuota 已用完
    category: resources
    confidence: likely
    match:
      - 'exceeded quota: (?P<quota>[\w.-]+), requested|insufficient quota to match these scopes'
    unless:
      - {pattern: karmada-critical-priority-quota}
    explains: [workload-replicas-not-ready]
    cause: >-
      The object would take the namespace past its ResourceQuota, so it is refused. A rolling update needs room for
      its extra pods.
    zh: 超出了命名空间的 ResourceQuota。请调小 requests/limits、清理资源或提高配额。
    fix:
      - text: Compare usage with the limits.
        zh: 对比用量和上限。
        command: kubectl describe resourcequota -n {{namespace}}
        where: cluster
        risk: none
      - text: >-
          Lower the requests and limits, delete what is unused, or raise the quota. If the message is about scopes,
          the pod's priority class needs a quota in this namespace.
        zh: 降低 requests 和 limits，删除不用的对象，或者调高配额。如果报错与 scope 有关，Pod 的 PriorityClass 需要在该命名空间里有对应的配额。
        where: cluster
        risk: change
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://kubernetes.io/docs/concepts/policy/resource-quotas/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'pods "shop-0" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=3, limited: cpu=4'
      misses:
        - 'resourcequota/compute created'

  - id: admission-limits-required
    title: A ResourceQuota or LimitRange sets terms for requests and limits
    category: resources
    confidence: likely
    match:
      - 'failed quota: \S+ must specify|(?:maximum|minimum) \S+ usage per (?:Container|Pod|PersistentVolumeClaim) is|must be less than or equal to (?:cpu|memory) limit'
    explains: [workload-replicas-not-ready, manifest-invalid]
    cause: >-
      A quota makes requests and limits compulsory for every container, including init containers and sidecars. A
      LimitRange bounds them and fills in defaults. A request may never exceed its limit.
    zh: 命名空间的 ResourceQuota/LimitRange 要求每个容器设置合规的 requests 和 limits，且 request 不能大于 limit。
    fix:
      - text: See the terms, and set `resources.requests` and `resources.limits` within them on each container.
        command: kubectl describe resourcequota,limitrange -n {{namespace}}
    references:
      - https://kubernetes.io/docs/concepts/policy/resource-quotas/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'pods "shop-0" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'
      misses:
        - 'limitrange/defaults created'

  - id: admission-service-account-missing
    title: The pod's ServiceAccount does not exist
    category: config
    confidence: likely
    match:
      - 'error looking up service account (?P<namespace>[\w-]+)/(?P<account>[\w.-]+)|service account (?P<namespace__2>[\w-]+)/(?P<account__2>[\w.-]+) was not found'
    explains: [workload-replicas-not-ready]
    cause: >-
      No pods are created, because the ServiceAccount {{account}} is missing from {{namespace}}. The RBAC manifests
      were not applied, went to another namespace, or the chart did not render it.
    zh: 命名空间 {{namespace}} 里没有 ServiceAccount {{account}}，所以 Pod 无法创建。请创建它或修正 `serviceAccountName`。
    fix:
      - text: >-
          Apply the project's RBAC manifests in that namespace, enable the chart's `serviceAccount.create`, or correct
          `serviceAccountName`.
        command: '{{kubectl_host}} get serviceaccounts -n {{namespace}}'
      - text: >-
          The `default` account is made by kube-controller-manager. On a new cluster wait a moment, and otherwise
          check that it runs.
    references:
      - https://kubernetes.io/docs/concepts/security/service-accounts/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'pods "shop-" is forbidden: error looking up service account shop/runner: serviceaccount "runner" not found'
      misses:
        - 'serviceaccount/runner created'

  - id: admission-class-missing
    title: The pod's PriorityClass or RuntimeClass does not exist
    category: config
    confidence: likely
    match:
      - 'no PriorityClass with name (?P<class>\S+) was found|RuntimeClass "(?P<class__2>[^"]+)" not found'
    explains: [workload-replicas-not-ready]
    cause: The pod names the class {{class}}, which this cluster does not have.
    zh: Pod 引用的 PriorityClass 或 RuntimeClass {{class}} 不存在。请创建它或去掉该字段。
    fix:
      - text: Create the class, or remove `priorityClassName` or `runtimeClassName` from the pod.
    references:
      - https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'pods "shop-" is forbidden: no PriorityClass with name high was found'
      misses:
        - 'Priority Class Name: system-node-critical'

  - id: admission-gke-autopilot
    title: GKE Autopilot does not allow what the workload asks for
    category: config
    confidence: certain
    match:
      - 'denied by autogke-|GKE Warden rejected the request|GKE ?(?:Autopilot|Warden) authz'
    explains: [webhook-denied, rbac-service-account-forbidden, rbac-user-forbidden]
    cause: >-
      Autopilot refuses privileged pods, host namespaces and ports, most `hostPath` volumes, and writes to
      `kube-system`. Its policies cannot be changed from the cluster.
    zh: GKE Autopilot 禁止特权容器、hostPath、hostNetwork 以及写入 kube-system。请关闭相应组件或改用 Standard 集群。
    fix:
      - text: >-
          Use the chart's Autopilot option if it has one, or turn off the part that the message names, such as
          node-exporter. Otherwise use a Standard cluster.
      - text: >-
          Move leader election out of `kube-system`: for cert-manager, set
          `global.leaderElection.namespace=cert-manager`.
        when:
          - 'is managed'
    references:
      - https://github.com/DataDog/helm-charts/issues/1436
      - https://github.com/grafana/k8s-monitoring-helm/issues/39
      - https://github.com/cert-manager/website/blob/master/content/docs/troubleshooting/webhook.md
    examples:
      fires:
        - source: https://github.com/DataDog/helm-charts/issues/1436
          text: 'Error: cannot patch "datadog" with kind DaemonSet: admission webhook "warden-validating.common-webhooks.networking.gke.io" denied the request: GKE Warden rejected the request because it violates one or more constraints'
      misses:
        - 'Autopilot set default resource requests for Deployment shop/web'
