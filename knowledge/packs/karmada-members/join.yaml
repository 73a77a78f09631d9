patterns:
  - id: karmada-cluster-already-registered
    title: The cluster or its name is already registered
    zh_title: 该集群或该名称已经注册过
    category: config
    confidence: certain
    match:
      - the same cluster has been registered with name
      - 'the cluster ID \S* ?or the cluster name \S+ has been registered'
      - 'failed to register as cluster with name \S+ already exists'
      - 'cluster\(\S+\) (?:as it.s )?already exist\b(?:\.|$|")'
      - 'error: cluster already exist\b'
    explains: [pod-crash-loop]
    cause: >-
      Karmada identifies a member by its name and by `spec.id`, the UID of its `kube-system` namespace, and refuses a second
      registration of either. It was joined before, perhaps by a run that was cut short, or
      the kubeconfig's current context points at an already joined cluster,
      or two clusters were cloned from one image.
    zh: 该集群（按 kube-system 的 UID 识别）或该名称已经注册过。请确认 --cluster-context 指向正确的集群，或先 unjoin 旧的注册。
    fix:
      - text: List the registered IDs.
        command: '{{kubectl_karmada}} get clusters -o custom-columns=NAME:.metadata.name,ID:.spec.id'
        where: karmada
        risk: none
        zh: 列出已注册的 ID。
      - text: Compare with the ID of the cluster that you meant. If it differs, pass the right `--cluster-kubeconfig` and `--cluster-context`, and an unused name.
        command: kubectl --kubeconfig <member-kubeconfig> get namespace kube-system -o jsonpath='{.metadata.uid}'
        where: member
        risk: none
        zh: 与你要注册的集群的 ID 对比。如果不同，请传入正确的 `--cluster-kubeconfig` 和 `--cluster-context`，并使用未被占用的名称。
      - text: To register it afresh, unjoin the old entry first (`unregister` in Pull mode).
        command: '{{karmadactl}} unjoin <old-name> --kubeconfig {{karmada_kubeconfig}}'
        warning: Unjoining deletes what Karmada propagated to that member.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh: 要重新注册，请先 unjoin 旧的记录（Pull 模式用 `unregister`）。
        zh_warning: unjoin 会删除 Karmada 分发到该成员集群的资源。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-command, karmada-member-list]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/cluster.go
      - https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/karmadactl/join/join.go
      - https://github.com/karmada-io/karmada/issues/4779
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/util/cluster.go
          text: 'error: the cluster ID 5d1c7a52-0000-4000-8000-000000000001 or the cluster name member2 has been registered'
        - source: https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/karmadactl/join/join.go
          text: 'error: the same cluster has been registered with name member1'
      misses:
        - Cluster(member1) already exist and newest

  - id: karmada-cluster-name-invalid
    title: The cluster name is not valid
    zh_title: 集群名称不合法
    category: config
    confidence: certain
    match:
      - 'invalid cluster name ?\('
      - 'Cluster\.cluster\.karmada\.io "[^"]*" is invalid: \[?metadata\.name'
      - '(?:Namespace|ServiceAccount) "karmada-[^"]*" is invalid: metadata\.name'
      - 'Options\.ClusterName: Invalid value'
    explains: [pod-crash-loop]
    cause: >-
      A member's name becomes part of the namespace `karmada-es-<name>`, so it must be an RFC 1123 label of at most 48
      characters: lower-case letters, digits and hyphens. Context names with `@`, `_`, dots or an ARN do not qualify.
    zh: 集群名只能含小写字母、数字和连字符，且不超过 48 个字符。请另起一个名字，并用 --cluster-context 指定 context。
    fix:
      - text: Choose a plain name and give the context separately. For `register` or karmada-agent, use `--cluster-name`.
        command: '{{karmadactl}} join member1 --kubeconfig {{karmada_kubeconfig}} --cluster-kubeconfig <member-kubeconfig> --cluster-context <context>'
        where: workstation
        risk: change
        confirm: '`join` ends with "is joined successfully".'
        zh: 使用简单的名称，context 另行指定。对于 `register` 或 karmada-agent，请使用 `--cluster-name`。
        zh_confirm: '`join` 最后输出“is joined successfully”。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-command]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/apis/cluster/validation/validation.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
          text: 'error: invalid cluster name(kubernetes-admin@kubernetes): a lowercase RFC 1123 label must consist of lower case alphanumeric characters'
      misses:
        - cluster(member1) is joined successfully

  - id: karmada-join-token-secret-timeout
    title: The member produces no token for Karmada's ServiceAccount
    zh_title: 成员集群没有为 Karmada 的 ServiceAccount 生成 token
    category: version
    match:
      - 'failed to get service ?account secret.*(?:timed out|deadline exceeded)|no specific secret found in namespace'
      - all:
          - says: 'join.{0,30}\bv?1\.(?:2[4-9]|3\d)\b.{0,30}(?:fail|失败)|(?:cannot|can.t|fail\w*).{0,20}join.{0,30}\bv?1\.(?:2[4-9]|3\d)\b'
          - version: {karmada: <1.3}
          - none: ['x509|dial tcp|forbidden|is invalid']
    explains: [pod-crash-loop]
    unless:
      - pattern: karmada-join-token-not-filled
    cause: >-
      Joining creates ServiceAccounts in the member and waits for their token Secrets. Kubernetes 1.24 stopped generating
      these automatically, which karmadactl and karmada-agent handle from v1.3. If yours is newer, or the member is older,
      the member's token controller, in kube-controller-manager, is not filling the Secret.
    zh: join 等不到成员集群 ServiceAccount 的 token Secret。Kubernetes 1.24 起不再自动生成，请把 karmadactl 升级到 v1.3 以上；若已是新版，请检查成员集群的 kube-controller-manager。
    fix:
      - text: See whether the token Secrets exist and hold data.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-cluster get serviceaccounts,secrets
        where: member
        risk: none
        zh: 查看 token Secret 是否存在、是否有数据。
      - text: If there are none, upgrade karmadactl (or karmada-agent) to v1.3 or later and join again.
        when:
          - none:
              - version: {karmada: '>=1.3'}
        where: workstation
        risk: change
        zh: 如果没有，请把 karmadactl（或 karmada-agent）升级到 v1.3 及以上，然后重新 join。
      - text: If they are empty, check that the member's kube-controller-manager is healthy and has `--service-account-private-key-file`.
        command: kubectl --kubeconfig <member-kubeconfig> -n kube-system get pods -l component=kube-controller-manager
        where: member
        risk: none
        zh: 如果它们是空的，确认成员集群的 kube-controller-manager 健康且带有 `--service-account-private-key-file`。
    ask: [karmada-version, karmada-member-command]
    references:
      - https://github.com/karmada-io/karmada/issues/1961
      - https://github.com/karmada-io/karmada/issues/2658
      - https://github.com/karmada-io/karmada/pull/1972
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/credential.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/util/credential.go
          text: 'error: failed to get serviceAccount secret from cluster(member1), error: failed to get serviceAccount secret, error: timed out waiting for the condition'
      misses:
        - 'error: timed out waiting for the condition'

  - id: karmada-join-leftover-secrets
    title: Secrets left by an earlier join break the next one
    zh_title: 上一次 join 残留的 Secret 导致这次失败
    category: bug
    bug: {fixed: [v1.2.0]}
    match:
      - 'is invalid: \[?spec\.(?:impersonatorS|s)ecretRef\.name(?:space)?: Required value'
    cause: >-
      An earlier, failed join left this member's Secrets in the `karmada-cluster` namespace of the control plane. karmadactl
      before v1.2 then builds the Cluster with an empty `secretRef`.
    zh: 上一次失败的 join 在控制面 karmada-cluster 命名空间里残留了 Secret。请删除后重新 join，或把 karmadactl 升级到 v1.2 以上。
    fix:
      - text: Look for the leftovers.
        command: '{{kubectl_karmada}} -n karmada-cluster get secrets'
        where: karmada
        risk: none
        zh: 查找残留的 Secret。
      - text: Delete the two that belong to this member and join again, or upgrade karmadactl to {{fixed_release}} or later.
        command: '{{kubectl_karmada}} -n karmada-cluster delete secret {{member}} {{member}}-impersonator'
        warning: Do this only for a member that is not registered.
        where: karmada
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 删除属于该成员集群的两个 Secret 后重新 join，或把 karmadactl 升级到 {{fixed_release}} 及以上。
        zh_warning: 只能对尚未注册的成员集群这样做。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.2.md
      - https://github.com/karmada-io/karmada/pull/1306
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/1306
          text: 'Error: failed to create cluster(kind-kind-k8s-1-23) object. error: Cluster.cluster.karmada.io "kind-kind-k8s-1-23" is invalid: [spec.secretRef.namespace: Required value, spec.secretRef.name: Required value]'
      misses:
        - 'spec.apiEndpoint: Required value'

  - id: karmada-join-webhook-uid-mismatch
    title: The Cluster webhook cannot decode what karmadactl sends
    zh_title: Cluster webhook 无法解码 karmadactl 发来的请求
    category: version
    match:
      - 'webhook "cluster\.karmada\.io": expected response\.uid='
    cause: >-
      karmada-webhook answered without the request's UID, which it does when it cannot decode the admission review. Only
      early releases have this webhook, and the usual reason is a webhook image from another version than its configuration
      and API server.
    zh: karmada-webhook 无法解析准入请求，通常是镜像与配置、karmadactl 的版本不一致。请使用同一版本的全部组件，最好升级到当前版本。
    fix:
      - text: Read the webhook's log for the decoding error.
        command: '{{logs:karmada-webhook}}'
        where: host
        risk: none
        zh: 在 webhook 的日志中查看解码错误。
      - text: Redeploy with images, manifests and karmadactl from one release, preferably a current one.
        where: host
        risk: change
        zh: 使用同一版本的镜像、清单和 karmadactl 重新部署，最好是当前版本。
    references:
      - https://github.com/karmada-io/karmada/issues/390
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/390
          text: 'Error: Internal error occurred: failed calling webhook "cluster.karmada.io": expected response.uid="c80156d3-23ff-403c-978f-ce3591cc495f", got ""'
      misses:
        - 'failed calling webhook "cluster.karmada.io": context deadline exceeded'

  - id: karmada-join-needs-cluster-admin
    title: The credentials given for the member are not cluster-admin
    zh_title: 为成员集群提供的凭据不是 cluster-admin
    category: auth
    match:
      - '"karmada-(?:controller-manager:[\w.-]+|impersonator|agent)" is forbidden: user .*attempt(?:ing)? to grant'
      - '(?:failed to check if (?:namespace|service account|ClusterRole) exist|ensure (?:service account|namespace|ClusterRole\w*) failed).*is forbidden: User'
      - all:
          - 'namespaces "(?:kube-system|karmada-cluster)" is forbidden: User "[^"]+" cannot'
          - 'karmada(?:ctl)? (?:\S+ ){0,4}(?:join|register)\b'
          - none: ['system:anonymous']
    explains: [rbac-user-forbidden, rbac-service-account-forbidden, rbac-escalation-refused]
    cause: >-
      `join` and `register` create a namespace, ServiceAccounts and a ClusterRole with every right in the member. RBAC lets
      only a user who already holds those rights grant them.
    zh: join / register 需要在成员集群创建全权限的 ClusterRole，请使用 cluster-admin 的 kubeconfig。
    fix:
      - text: Check the rights of the member kubeconfig.
        command: kubectl --kubeconfig <member-kubeconfig> auth can-i '*' '*'
        where: member
        risk: none
        zh: 检查成员集群 kubeconfig 的权限。
      - text: Run the command again with a cluster-admin kubeconfig. It is used only during registration.
        where: workstation
        risk: change
        zh: 用具有 cluster-admin 权限的 kubeconfig 重新执行命令。它只在注册期间使用。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/serviceaccount.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/util/serviceaccount.go
          text: 'failed to check if service account exist. service account: karmada-cluster/karmada-impersonator, error: serviceaccounts "karmada-impersonator" is forbidden: User "dev" cannot get resource "serviceaccounts"'
      misses:
        - 'pods is forbidden: User "dev" cannot list resource "pods"'

  - id: karmada-join-stray-argument
    title: karmadactl got no cluster name, or more than one argument
    zh_title: karmadactl 没有收到集群名称，或收到了多个参数
    category: config
    match:
      - 'error: cluster name is required'
      - only the cluster name is allowed as an argument
    needs:
      - fact: {product: karmada}
    cause: >-
      `join`, `unjoin`, `unregister`, `cordon` and `uncordon` take exactly one argument, the member's name. An empty
      shell variable, a space after `=`, or a typographic dash pasted for `--` changes the count.
    zh: join、unjoin、unregister、cordon 和 uncordon 都只接受一个参数，即成员集群的名称。shell 变量为空、等号后有空格或粘贴了全角破折号，都会改变参数个数。
    fix:
      - text: Retype the same command with the member's name right after the verb, and each flag as `--flag=value`.
        where: workstation
        risk: change
        zh: 重新输入同一条命令：成员集群名称紧跟在子命令之后，每个参数都写成 `--flag=value` 的形式。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
          repo: karmada-io/karmada
          text: 'error: only the cluster name is allowed as an argument'
      misses:
        - repo: karmada-io/karmada
          text: 'error: resource name may not be empty'

  - id: karmada-cluster-endpoint-invalid
    title: The Cluster's endpoint or proxy URL is malformed
    zh_title: Cluster 的 API 地址或代理 URL 格式不对
    category: config
    match:
      - 'spec\.(?:apiEndpoint|proxyURL): (?:Invalid|Required) value'
      - apiEndpoint must be a valid URL
    needs:
      - fact: {product: karmada}
    explains: [pod-crash-loop]
    cause: >-
      `spec.apiEndpoint` must be an `https://host:port` URL without user, query or fragment, and `spec.proxyURL` must use
      http, https or socks5. The values come from the member's kubeconfig, or from karmada-agent's `--cluster-api-endpoint`
      and `--proxy-server-address`.
    zh: apiEndpoint 必须是 https://主机:端口，proxyURL 只支持 http、https、socks5。请修正成员 kubeconfig 或 karmada-agent 的参数。
    fix:
      - text: 'Write the full URL with its scheme in the kubeconfig''s `server` or the agent''s flag (Helm: `agent.clusterEndpoint`), and register again.'
        where: workstation
        risk: change
        zh: 在 kubeconfig 的 `server` 或 agent 的参数（Helm：`agent.clusterEndpoint`）中写上带协议头的完整 URL，然后重新注册。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/apis/cluster/validation/validation.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/apis/cluster/validation/validation.go
          repo: karmada-io/karmada
          text: 'spec.proxyURL: Invalid value: "tcp://10.0.0.5:8088": unsupported scheme "tcp", must be http, https, or socks5'
      misses:
        - repo: karmada-io/karmada
          text: 'apiEndpoint: https://10.0.4.7:6443'
