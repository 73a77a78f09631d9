patterns:
  - id: karmada-rejoin-uses-old-token
    title: A member that joins again under the same name is checked with its old token
    zh_title: 以同名重新加入的成员集群仍被用旧 token 检查
    category: auth
    confidence: possible
    bug: {fixed: [v1.2.0]}
    match:
      - all:
          - says: 'unjoin'
          - says: '\bre-?join|join\w* (?:it |the cluster |\S+ )?again|(?:重新|再次) ?(?:join|加入|注册|纳管)'
          - any:
              - says: '(?:status|ready|状态).{0,15}false|not ?ready|unauthorized'
              - '\bPush False\b'
    needs:
      - fact: {product: karmada}
    unless:
      - 'cluster health check for cluster|already exist|has been registered'
    settled_by:
      - fact: {karmada_version: '^v?\d'}
    cause: >-
      `unjoin` deleted the member's ServiceAccount and the second `join` made a new one. Early releases go on using the
      old token, from a leftover Secret or the controller's cache, and the member answers Unauthorized.
    zh: 同名重新 join 后，旧版本仍在使用残留 Secret 或缓存中的旧 token。请清理残留 Secret、重启 karmada-controller-manager，或升级。
    fix:
      - text: Look for `Unauthorized` in the member's health check.
        command: '{{logs:karmada-controller-manager}}'
        where: host
        risk: none
        zh: 在该成员集群的健康检查日志中查找 `Unauthorized`。
      - text: Restart the controller.
        command: '{{kubectl_host}} -n {{karmada_namespace}} rollout restart {{workload:karmada-controller-manager}}'
        where: host
        risk: change
        zh: 重启控制器。
      - text: If it stays False, unjoin, delete the member's leftover Secrets in Karmada's `karmada-cluster` namespace, and join with a newer karmadactl.
        warning: Unjoining deletes what Karmada propagated to that member.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 如果仍是 False，请 unjoin，删除 Karmada 的 `karmada-cluster` 命名空间中该成员集群残留的 Secret，再用较新的 karmadactl 重新 join。
        zh_warning: unjoin 会删除 Karmada 分发到该成员集群的资源。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    ask: ['logs:karmada-controller-manager', karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/1059
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.2.md
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I ran unjoin and joined it again, and now its status is False.
      misses:
        - repo: karmada-io/karmada
          text: I ran unjoin and joined it again, and it is fine.

  - id: karmada-member-shared-by-two-control-planes
    title: Unjoining from one control plane removed the ServiceAccount that the other uses
    zh_title: 从一个控制面 unjoin 时删掉了另一个控制面在用的 ServiceAccount
    category: auth
    match:
      - says: 'unjoin.{0,120}(?:another|other|second) (?:karmada|host cluster|control.?plane).{0,30}(?:false|not ?ready|unauthorized)'
      - says: '(?:unjoin|移除|注销).{0,40}另一个 ?(?:karmada|控制面).{0,20}(?:false|not ?ready|unauthorized|异常)'
      - says: '(?:joined|registered).{0,40}(?:twice|two (?:names|aliases)|different names).{0,120}(?:unjoin|remov).{0,80}(?:false|not ?ready|unready|unauthorized)'
    needs:
      - fact: {product: karmada}
    cause: >-
      Both control planes use the ServiceAccount in the member's `karmada-cluster` namespace. `unjoin` with
      `--cluster-kubeconfig` deletes that namespace and the RBAC, which revokes the other one's token. Before v1.3 the same
      could happen to a member joined twice under different names.
    zh: 两个控制面共用成员集群 `karmada-cluster` 中的 ServiceAccount，带 `--cluster-kubeconfig` 的 unjoin 会把它删掉。请恢复凭据，以后 unjoin 时不要带该参数。
    fix:
      - text: Check that the ServiceAccount is gone from the member.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-cluster get serviceaccounts
        where: member
        risk: none
        zh: 确认该 ServiceAccount 已从成员集群中消失。
      - text: >-
          Recreate the ServiceAccount and its RBAC, put its token in the Cluster's Secret, and restart
          karmada-controller-manager.
        warning: Unjoining and joining again also works, but can delete what that control plane propagated to the member.
        where: member
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 重新创建 ServiceAccount 及其 RBAC，把它的 token 写入 Cluster 的 Secret，并重启 karmada-controller-manager。
        zh_warning: 先 unjoin 再 join 也可以，但可能会删除该控制面分发到成员集群的资源。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
      - text: For a shared member, leave `--cluster-kubeconfig` out of `unjoin`, so that its ServiceAccount stays.
        where: workstation
        risk: change
        zh: 对于共用的成员集群，执行 `unjoin` 时不要带 `--cluster-kubeconfig`，这样它的 ServiceAccount 会保留。
    ask: ['logs:karmada-controller-manager']
    references:
      - https://github.com/karmada-io/karmada/issues/3678
      - https://github.com/karmada-io/karmada/issues/880
    examples:
      fires:
        - repo: karmada-io/karmada
          text: When I unjoin it here, its state in the other control plane turns False.
      misses:
        - repo: karmada-io/karmada
          text: I will unjoin it and move it to another control plane.

  - id: karmada-unjoin-deletes-workloads
    title: Removing a member deletes what Karmada propagated to it
    zh_title: 移除成员集群会删除 Karmada 分发给它的资源
    category: propagation
    match:
      - says: '(?:unjoin|unregister)\w*.{0,60}(?:(?:resources|workloads|deployments|namespaces|pods) (?:\w+ ){0,4}(?:are|were|get|got) (?:also |all )?(?:deleted|removed)|(?:deleted|deletes|removed|removes) (?:all |the |my )*(?:propa\w+ resources|workloads|deployments|namespaces))'
      - says: '(?:unjoin|(?:移除|注销)集群).{0,30}(?:资源|负载|应用|命名空间).{0,6}被(?:删|清)'
    needs:
      - fact: {product: karmada}
    explains: [karmada-unjoin-stuck]
    cause: >-
      This is by design: the member's Works are deleted, and with them its copies. Namespaces are propagated to every
      member automatically, and deleting one takes everything in it.
    zh: 这是预期行为：unjoin 会删除该集群的 Work 及其下发的资源，包括自动下发的命名空间。v1.12 起可在策略中设置 `preserveResourcesOnDeletion`。
    fix:
      - text: 'Before the next unjoin, set `preserveResourcesOnDeletion: true` in the policies (v1.12 and later).'
        where: karmada
        risk: change
        zh: '下次 unjoin 之前，在策略中设置 `preserveResourcesOnDeletion: true`（v1.12 及以上）。'
      - text: Check that every Work has it. Those of automatically propagated namespaces come from no policy and do not.
        command: '{{kubectl_karmada}} get works -n karmada-es-{{member}} -o custom-columns=NAME:.metadata.name,KEEP:.spec.preserveResourcesOnDeletion'
        where: karmada
        risk: none
        zh: 确认每个 Work 都带有该设置。自动分发的命名空间的 Work 不来自任何策略，因此没有它。
    ask: [karmada-version, karmada-policy-yaml]
    references:
      - https://github.com/karmada-io/karmada/issues/4326
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
    examples:
      fires:
        - repo: karmada-io/karmada
          text: After unjoin, all my deployments were deleted from the member.
      misses:
        - repo: karmada-io/karmada
          text: After unjoin, my deployments are not deleted from the member.

  - id: karmada-unjoin-leaves-agent
    title: unjoin does not remove karmada-agent from a Pull member
    zh_title: unjoin 不会删除 Pull 成员集群中的 karmada-agent
    category: config
    match:
      - says: 'unjoin.{0,30}(?:not|n.t) (?:delete|remove|clean)\w* (?:up )?(?:the )?(?:karmada.)?agent|unjoin.{0,80}agent.{0,20}(?:still (?:remain|run|exist|there)|残留|还在)'
    needs:
      - fact: {product: karmada}
    cause: '`unjoin` is for Push members. It deletes the Cluster object, but not the agent''s Deployment, Secret and RBAC in the member.'
    zh: unjoin 只适用于 Push 模式，不会清理 agent。v1.12 起请用 `karmadactl unregister`，旧版本需手动删除。
    fix:
      - text: Check that this is the removed member's agent, from its `--cluster-name`.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system describe deployment karmada-agent
        where: member
        risk: none
        zh: 通过 `--cluster-name` 确认这就是已移除成员集群的 agent。
      - text: In future, remove Pull members with `karmadactl unregister` (v1.12 and later).
        where: workstation
        risk: change
        zh: 今后请用 `karmadactl unregister`（v1.12 及以上）移除 Pull 成员集群。
      - text: For this one, uninstall the agent's Helm release, or delete its Deployment, kubeconfig Secret, ClusterRole and binding.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system delete deployment karmada-agent
        warning: Check that the kubeconfig is that of the removed member.
        where: member
        risk: loss
        confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` lists no karmada-agent.'
        zh: 对于这个集群，请卸载 agent 的 Helm release，或删除它的 Deployment、kubeconfig Secret、ClusterRole 及绑定。
        zh_warning: 请确认所用的 kubeconfig 属于已移除的那个成员集群。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-system get pods` 不再列出 karmada-agent。'
    ask: [karmada-member-list]
    references:
      - https://github.com/karmada-io/karmada/issues/801
    examples:
      fires:
        - repo: karmada-io/karmada
          text: After unjoin the karmada-agent is still running.
      misses:
        - repo: karmada-io/karmada
          text: After unjoin the karmada-agent is gone.

  - id: karmada-ctl-get-unknown-member-panics
    title: An old karmadactl panics on a member name that is not registered
    zh_title: 旧版 karmadactl 遇到未注册的成员集群名称会 panic
    category: bug
    bug: {fixed: [v1.3.0]}
    match:
      - all: ['nil pointer dereference', 'CommandGetOptions\)\.setClusterProxyInfo']
    explains: [go-runtime-panic, karmada-component-panic]
    cause: Before v1.3, `karmadactl get` did not check that the cluster given with `-C` exists.
    zh: v1.3 之前，`-C` 指定了不存在的集群会导致 panic。请核对集群名并升级 karmadactl。
    fix:
      - text: Use a name from this list, and upgrade karmadactl to {{fixed_release}} or later.
        command: '{{kubectl_karmada}} get clusters'
        where: karmada
        risk: none
        zh: 使用这个列表中的名称，并把 karmadactl 升级到 {{fixed_release}} 及以上。
    references:
      - https://github.com/karmada-io/karmada/pull/2160
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.3.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/2160
          text: |-
            panic: runtime error: invalid memory address or nil pointer dereference
            github.com/karmada-io/karmada/pkg/karmadactl.(*CommandGetOptions).setClusterProxyInfo(0xc000521540, 0xc0000da900, {0xc0001335f0, 0x6}, 0x5)
      misses:
        - 'panic: runtime error: invalid memory address or nil pointer dereference'

  - id: karmada-agent-takes-over-cluster-name
    title: An older karmada-agent overwrites a member of the same name
    zh_title: 旧版 karmada-agent 会覆盖同名的成员集群
    category: bug
    bug: {fixed: [v1.11.9, v1.12.6, v1.13.2, v1.14.0]}
    match:
      - says: '(?:overwr[io]t\w*|overrid\w*) (?:the |an? |my )?(?:existing|first|other|previous) (?:member|cluster)|覆盖了?(?:已有|原来|之前)的?(?:成员)?集群'
    needs:
      - fact: {product: karmada}
      - says: 'karmada[ -]agent|pull.?(?:mode|模式)'
      - says: 'same (?:cluster.?)?name|同名|名[字称](?:相同|一样)'
    cause: >-
      A new Pull member that registers under a name in use took over that Cluster object. v1.11.9, v1.12.6 and v1.13.2
      refuse the second registration.
    zh: 旧版 karmada-agent 用已存在的集群名注册时会覆盖原集群。请给每个 agent 不同的 --cluster-name，并升级到 v1.11.9、v1.12.6 或 v1.13.2 以上。
    fix:
      - text: Stop the second agent, upgrade it to {{fixed_release}} or later, and give it a `--cluster-name` of its own.
        where: member
        risk: change
        zh: 停止第二个 agent，把它升级到 {{fixed_release}} 及以上，并给它单独的 `--cluster-name`。
      - text: Check that the ID and endpoint of the Cluster are those of the first member.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath="{.spec.id} {.spec.apiEndpoint}"'
        where: karmada
        risk: none
        zh: 确认 Cluster 的 ID 和 API 地址是第一个成员集群的。
    ask: [karmada-version, karmada-member-describe]
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.13.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/cluster.go
      - https://github.com/karmada-io/karmada/pull/6262
    examples:
      fires:
        - repo: karmada-io/karmada
          text: A second karmada-agent with the same name overwrote the existing cluster.
      misses:
        - repo: karmada-io/karmada
          text: A second karmada-agent with the same name is refused.

  - id: karmada-rejoin-namespace-terminating
    title: The namespace that `unjoin` deleted is still terminating
    zh_title: '`unjoin` 删除的命名空间仍处于 Terminating'
    category: config
    match:
      - 'unable to create new content in namespace (?P<ns>karmada-cluster) because it is being terminated'
    explains: [namespace-terminating]
    cause: >-
      `unjoin` deletes `karmada-cluster` in the member, and `join` cannot create its ServiceAccounts there until it is gone.
      If that takes more than a minute, an unavailable APIService in the member usually holds it.
    zh: unjoin 删除的 karmada-cluster 命名空间还在 Terminating。请等它消失后再 join；一直卡住时检查成员集群里不可用的 APIService。
    fix:
      - text: Wait until it is gone, then join again. If it stays, its conditions say why.
        command: kubectl --kubeconfig <member-kubeconfig> get namespace karmada-cluster -o jsonpath='{.status.conditions}'
        where: member
        risk: none
        zh: 等它删除完成后再 join。如果一直不消失，它的 conditions 会说明原因。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/unjoin/unjoin.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/admission/plugin/namespace/lifecycle/admission.go
          text: 'serviceaccounts "karmada-impersonator" is forbidden: unable to create new content in namespace karmada-cluster because it is being terminated'
      misses:
        - unable to create new content in namespace shop because it is being terminated

  - id: karmada-unjoin-deletes-control-plane
    title: Unjoining the host cluster deleted Karmada's own namespace
    zh_title: unjoin host 集群时删掉了 Karmada 自己的命名空间
    category: config
    match:
      - any: ['unjoin\b.*--cluster-namespace[= ]karmada-system', {says: 'unjoin\b.*--cluster-namespace[= ]karmada-system'}]
    needs:
      - any: ['\bTerminating\b', {says: 'destroy|deleted|gone|terminating|被删|没了'}]
    explains: [karmada-unjoin-stuck, karmada-unjoin-deletes-workloads]
    cause: >-
      `unjoin` deletes the namespace in `--cluster-namespace` from the member. When the member is the host cluster and that
      namespace is `karmada-system`, the control plane goes with it.
    zh: unjoin 会删除成员集群里 --cluster-namespace 指定的命名空间。成员就是 host 集群且指定了 karmada-system 时，控制面会被一起删除。
    fix:
      - text: Install Karmada again, restoring etcd's data if its volume or a backup survives.
        warning: Copy etcd's data folder before you install, as it may be the only copy.
        where: host
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` answers without an error.'
        zh: 重新安装 Karmada；如果 etcd 的卷或备份还在，请恢复其数据。
        zh_warning: 安装之前请先复制 etcd 的数据目录，它可能是唯一的一份。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 正常返回，没有报错。'
      - text: The host cluster can be a member. Join it with the default namespace, `karmada-cluster`.
        where: workstation
        risk: change
        zh: host 集群可以作为成员集群。join 时请使用默认的命名空间 `karmada-cluster`。
    ask: [karmada-member-command, karmada-pods]
    references:
      - https://github.com/karmada-io/karmada/issues/1350
      - https://github.com/karmada-io/karmada/issues/4979
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1350
          text: |-
            ./karmadactl unjoin karmada-host --cluster-kubeconfig=/root/.kube/karmada.config --cluster-namespace=karmada-system
            result: karmada control plane components will be deleted.
      misses:
        - karmadactl unjoin karmada-host --cluster-kubeconfig=/root/.kube/karmada.config
