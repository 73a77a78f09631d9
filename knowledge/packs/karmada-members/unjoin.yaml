patterns:
  - id: karmada-unjoin-held-by-finalizers
    title: Finalizers hold the Cluster until its Works and bindings are cleaned up
    zh_title: finalizer 会保留 Cluster，直到它的 Work 和 binding 清理完毕
    category: propagation
    match:
      - all:
          - pattern: karmada-unjoin-stuck
          - none: [{says: 'clusters? from (?:the |my |a )?\w* ?(?:\w*policy|placement|affinity)|策略[里中]?(?:删|移除)'}]
          - any:
              - any:
                  - signal: row
                    where: {columns: mode, ready: 'False|Unknown'}
                  - '\bPush (?:False|Unknown)\b'
                  - 'ClusterNotReachable|cluster is not reachable'
              - says: '(?:remov|delet|uninstall)\w* (?:the )?.?karmada.agent.{0,40}first|agent.{0,20}(?:already|was|is) (?:damaged|removed|deleted|uninstalled)|先(?:删除?|卸载)了?.{0,10}agent'
              - '\bPull (?:False|Unknown)\b|ClusterStatusUnknown|stopped posting cluster status'
              - says: '(?:member|cluster) (?:is |was |has been )?(?:already )?(?:not ?ready|offline|unreachable|gone|destroyed|down\b|shut down|no longer exists)|集群.{0,6}(?:失联|离线|不可达|销毁|关机|宕机|挂了|不存在了)'
              - says: '(?:deleted|destroyed|removed) (?:the |my |a )?\w* ?cluster (?:before|without) unjoin|unjoin\w* (?:an? |the )?(?:deleted|destroyed|dead|offline|unreachable|unhealthy|not.?ready) (?:member|cluster)'
      - 'karmada-es-(?P<member>\S+) Terminating'
    reads:
      - 'Waiting for the cluster object (?P<member>\S+) to be deleted'
    needs:
      - fact: {product: karmada}
    explains: [karmada-member-status-not-posted]
    cause: >-
      A Cluster is removed only after its Works in `karmada-es-<member>` are gone and no binding lists it. Works stay
      when their resources cannot be deleted from the member, or its agent or the controllers are down. A binding stays
      when the scheduler cannot place it elsewhere. The deletion cannot be cancelled, and a member that is Ready again
      meanwhile loses the workloads of its remaining Works.
    zh: 只有 `karmada-es-<member>` 里的 Work 清空、且没有 binding 再引用该集群，Cluster 才会被删除。删除一旦开始就无法取消：如果成员集群在此期间恢复 Ready，剩余 Work 对应的工作负载会被删除。
    fix:
      - text: See which Works are left.
        command: '{{kubectl_karmada}} get works -n karmada-es-{{member}}'
        where: karmada
        risk: none
        zh: 查看还剩下哪些 Work。
        outcomes:
          - result: empty
            means: No Work is left, so what holds the Cluster is a binding, or its namespace.
            zh: 已经没有 Work 了，卡住 Cluster 的是 binding 或它的命名空间。
          - result: other
            means: These Works wait for their resources to be deleted from the member.
            zh: 这些 Work 在等待各自的资源从成员集群中删除。
      - text: >-
          If none is, find the bindings that still list the member, and change their policies so that the other members
          can satisfy them. With no such binding, check that Karmada's controllers run and that every APIService is
          available.
        command: '{{kubectl_karmada}} get resourcebindings,clusterresourcebindings -A -o custom-columns=''NAMESPACE:.metadata.namespace,NAME:.metadata.name,CLUSTERS:.spec.clusters[*].name'''
        where: karmada
        risk: change
        confirm: The same command no longer shows the member.
        zh: 如果没有 Work，请找出仍引用该成员集群的 binding，修改它们的策略，使其余成员集群能够满足。如果也没有这样的 binding，请确认 Karmada 的控制器在运行，且所有 APIService 都可用。
        zh_confirm: 同一条命令的输出中不再有该成员集群。
      - text: >-
          If Works are left and the member still exists, restore its connection or its karmada-agent, and retry with a
          longer `--wait`.
        warning: >-
          Karmada then deletes the workloads that it propagated to the member, unless their policy has
          `preserveResourcesOnDeletion`.
        where: member
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh: 如果还有 Work 且成员集群仍然存在，请恢复它的连接或 karmada-agent，并用更长的 `--wait` 重试。
        zh_warning: 随后 Karmada 会删除它分发到该成员集群的工作负载，除非其策略设置了 `preserveResourcesOnDeletion`。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
      - text: If a Push member is gone for good, force it. From v1.12 this removes the finalizers once the wait is over.
        command: '{{karmadactl}} unjoin {{member}} --kubeconfig {{karmada_kubeconfig}} --force'
        warning: Whatever Karmada propagated stays behind in the member.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh: 如果 Push 成员集群已彻底不存在，可以强制移除。从 v1.12 起，等待超时后它会去掉 finalizer。
        zh_warning: Karmada 分发过去的资源都会留在成员集群中。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
      - text: For a Pull member that is not Ready, deleting the Cluster is enough from v1.8, as the controller drops the finalizers.
        warning: Whatever Karmada propagated stays behind in the member.
        when:
          - none:
              - \bPush (?:False|Unknown)\b
        where: karmada
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh: 对于不是 Ready 的 Pull 成员集群，从 v1.8 起直接删除 Cluster 即可，控制器会去掉 finalizer。
        zh_warning: Karmada 分发过去的资源都会留在成员集群中。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
      - text: On older releases, remove the finalizer of each remaining Work by hand.
        command: '{{kubectl_karmada}} -n karmada-es-{{member}} patch work <name> --type=merge -p ''{"metadata":{"finalizers":null}}'''
        warning: The Work's resource stays in the member.
        when:
          - none:
              - version: {karmada: '>=1.12'}
        where: karmada
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh: 在更旧的版本上，手动去掉每个剩余 Work 的 finalizer。
        zh_warning: 该 Work 对应的资源会留在成员集群中。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
    verify:
      text: Check that the member is no longer listed.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已不在列表中。
    ask: ['logs:karmada-controller-manager', karmada-member-describe, karmada-member-apiservices]
    references:
      - https://github.com/karmada-io/karmada/issues/1035
      - https://github.com/karmada-io/karmada/issues/3740
      - https://github.com/karmada-io/karmada/issues/4431
      - https://github.com/karmada-io/karmada/pull/2122
      - https://github.com/karmada-io/karmada/issues/1847
      - https://github.com/karmada-io/karmada/pull/3998
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/2122
          repo: karmada-io/karmada
          text: |-
            The member is offline.
            I0701 10:18:41.207207   41125 unjoin.go:294] Waiting for the cluster object member-e2e-jm9 to be deleted
      misses:
        - repo: karmada-io/karmada
          text: cluster(member1) is joined successfully
        - repo: karmada-io/karmada
          text: 'I0701 10:18:41.207207   41125 unjoin.go:294] Waiting for the cluster object member-e2e-jm9 to be deleted'
        - repo: karmada-io/karmada
          text: 'The member is down. I removed the cluster from the policy, but the replicas cannot move.'

  - id: karmada-unjoin-waits-for-bindings
    title: Bindings still list the member, so it cannot be removed
    zh_title: binding 仍引用该成员集群，所以它无法被移除
    category: propagation
    match:
      - still waiting to be removed from all bindings
    reads:
      - removed from all bindings.* cluster="(?P<member>[\w.-]+)"
    explains: [karmada-unjoin-held-by-finalizers]
    cause: >-
      The member's Works are gone, but its Cluster keeps a finalizer until no binding lists it. The scheduler cannot
      place those bindings on the other members, as when a spread constraint's `minGroups` needs more clusters than
      remain, or karmada-scheduler is not running.
    zh: 该成员集群的 Work 已经清理完，但仍有 binding 引用它，Cluster 的 finalizer 因此去不掉。通常是调度器无法把这些 binding 调度到其余集群（例如 minGroups 不满足），或 karmada-scheduler 没有运行。
    fix:
      - text: Find the bindings that still list the member.
        zh: 找出仍引用该成员集群的 binding。
        command: '{{kubectl_karmada}} get resourcebindings,clusterresourcebindings -A -o custom-columns=''NAMESPACE:.metadata.namespace,NAME:.metadata.name,CLUSTERS:.spec.clusters[*].name'''
        when: [{none: ['^NAMESPACE NAME CLUSTERS$']}]
        where: karmada
        risk: none
        outcomes:
          - result: empty
            means: No binding is left, so the Cluster should go at the controller's next check.
            zh: 已经没有 binding 了，Cluster 应该会在控制器下一次检查时被删除。
            ask: [karmada-member-list]
      - text: >-
          Read why each is not rescheduled, and change its policy so that the other members satisfy it. If it has no new
          events, check that karmada-scheduler runs.
        zh: 查看每个 binding 没有被重新调度的原因，并修改其策略，使其余成员集群能够满足。如果它没有新事件，请确认 karmada-scheduler 在运行。
        command: '{{kubectl_karmada}} -n <namespace> describe resourcebinding <name>'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
      - text: >-
          Or, for a Push member, force the removal, which drops the Cluster's finalizer once the wait is over (v1.12 and
          later).
        zh: 或者，对于 Push 成员集群，强制移除：等待超时后它会去掉 Cluster 的 finalizer（v1.12 及以上）。
        command: '{{karmadactl}} unjoin {{member}} --kubeconfig {{karmada_kubeconfig}} --force'
        where: workstation
        risk: loss
        warning: Those bindings go on listing a cluster that no longer exists, and their replicas are not moved.
        zh_warning: 这些 binding 会继续引用一个已不存在的集群，其副本也不会被迁移。
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
    verify:
      text: Check that the member is no longer listed.
      zh: 确认该成员集群已不在列表中。
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
    ask: [karmada-binding, 'logs:karmada-scheduler']
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/cluster/cluster_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/cluster/cluster_controller.go
          text: '"The cluster is still waiting to be removed from all bindings, will try again later" cluster="member1"'
      misses:
        - '"Execution space no longer exists" namespace="karmada-es-member1"'

  - id: karmada-unjoin-wrong-mode
    title: The removal command does not fit the mode of the member
    zh_title: 移除命令与成员集群的模式不符
    category: config
    confidence: certain
    match:
      - 'is a \w+ mode member cluster, please use command'
    cause: >-
      `unjoin` removes Push members and `unregister` removes Pull members, with their karmada-agent.
    zh: Push 模式用 unjoin，Pull 模式用 unregister。
    fix:
      - text: Check the MODE column.
        command: '{{kubectl_karmada}} get clusters'
        where: karmada
        risk: none
        zh: 查看 MODE 列。
      - text: For a Pull member run this; for a Push member use `unjoin`.
        command: '{{karmadactl}} unregister {{member}} --cluster-kubeconfig <member-kubeconfig> --karmada-config {{karmada_kubeconfig}}'
        warning: This deletes what Karmada propagated to the member.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh: Pull 成员集群执行下面的命令；Push 成员集群使用 `unjoin`。
        zh_warning: 这会删除 Karmada 分发到该成员集群的资源。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/unjoin/unjoin.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/unjoin/unjoin.go
          text: 'error: cluster member3 is a Pull mode member cluster, please use command `unregister` if you want to continue unregistering the cluster'
      misses:
        - member3 v1.31.2 Pull True 89m

  - id: karmada-unregister-cannot-find-agent
    title: '`unregister` cannot find the member''s agent or its Karmada kubeconfig'
    zh_title: '`unregister` 找不到成员集群的 agent 或它的 Karmada kubeconfig'
    category: config
    match:
      - failed to get deployment karmada-agent in member cluster
      - failed to get karmada config from karmada-agent deployment
      - --cluster-kubeconfig is required to specify KUBECONFIG
      - failed to get secret name of karmada agent config
    cause: >-
      `unregister` needs the member's kubeconfig, and without `--karmada-config` it reads Karmada's address from the
      karmada-agent Deployment there. An agent installed by Helm may have another name or namespace.
    zh: unregister 需要成员集群的 kubeconfig，并据此查找 karmada-agent。请显式指定 --karmada-config、--namespace 和 --agent-name。
    fix:
      - text: Find the agent's namespace and name.
        command: kubectl --kubeconfig <member-kubeconfig> get deployments -A | grep agent
        where: member
        risk: none
        zh: 找到 agent 所在的命名空间和名称。
      - text: Name everything explicitly.
        command: '{{karmadactl}} unregister {{member}} --cluster-kubeconfig <member-kubeconfig> --karmada-config {{karmada_kubeconfig}} --namespace <agent-namespace> --agent-name <agent-deployment>'
        warning: This deletes what Karmada propagated to the member.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh: 显式指定所有参数。
        zh_warning: 这会删除 Karmada 分发到该成员集群的资源。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/unregister/unregister.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/unregister/unregister.go
          text: 'error: failed to get deployment karmada-agent in member cluster: deployments.apps "karmada-agent" not found'
      misses:
        - deployment.apps/karmada-agent created

  - id: karmada-pull-cluster-comes-back
    title: A running karmada-agent registers the deleted cluster again
    zh_title: 仍在运行的 karmada-agent 会重新注册已删除的集群
    category: config
    match:
      - says: '(?:unjoin|unregister|(?:delet|remov)\w* (?:a |the |one |my )?(?:member|cluster)|(?:删除?|移除|注销|解绑|退出).{0,6}(?:集群|cluster)|(?:集群|cluster).{0,8}(?:删|移除|注销)).{0,100}(?:comes? back|re-?appears?|re-?created|registered again|又(?:出现|回来|注册)|重新(?:出现|注册))'
    needs:
      - fact: {product: karmada}
      - any:
          - 'pull|agent'
          - says: 'pull|agent'
    cause: >-
      karmada-agent creates its Cluster object whenever it starts, so deleting only the object does not remove a Pull
      member.
    zh: karmada-agent 每次启动都会重新注册。请用 unregister，或删除 Cluster 后一并卸载 agent。
    fix:
      - text: Check that the agent still runs in the member.
        command: kubectl --kubeconfig <member-kubeconfig> get deployments -A | grep agent
        where: member
        risk: none
        zh: 确认 agent 仍在成员集群中运行。
      - text: Use `unregister` (v1.12 and later), which also removes the agent. On older releases delete the Cluster, then uninstall the agent.
        command: '{{karmadactl}} unregister {{member}} --cluster-kubeconfig <member-kubeconfig>'
        warning: This deletes what Karmada propagated to the member.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh: 使用 `unregister`（v1.12 及以上），它会同时删除 agent。在更旧的版本上，先删除 Cluster，再卸载 agent。
        zh_warning: 这会删除 Karmada 分发到该成员集群的资源。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
    ask: [karmada-member-list, karmada-version]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I deleted the cluster, a pull mode member, but it comes back after a while.
      misses:
        - repo: karmada-io/karmada
          text: I deleted the cluster, a pull mode member, and it is gone.

  - id: karmada-unjoin-binding-index-missing
    title: In v1.14.0 a cluster cannot be unjoined while failover is off
    zh_title: v1.14.0 在未开启故障迁移时无法 unjoin 集群
    category: bug
    bug: {introduced: v1.14.0, fixed: [v1.14.1, v1.15.0]}
    match:
      - 'Index with name field:\w*ResourceBindingIndexByFieldCluster does not exist'
      - all:
          - any:
              - pattern: karmada-unjoin-held-by-finalizers
              - 'Waiting for the cluster object \S+ to be deleted|(?:Failed to delete cluster object|Deleting the cluster object timed out)\. .*(?:timed out|deadline)'
          - fact: {karmada_version: '^v?\d+\.\d+\.\d'}
    explains: [karmada-unjoin-held-by-finalizers]
    cause: >-
      Before it removes a Cluster, the controller checks that no binding lists it. In v1.14.0 the index for that check is
      missing with `--enable-taint-manager=false` or the `Failover` feature gate off, which is the default.
    zh: v1.14.0 在未开启 Failover 时缺少检查 binding 所需的索引，因此无法 unjoin。v1.14.1 已修复。
    fix:
      - text: Upgrade karmada-controller-manager to {{fixed_release}} or later. The pending removal then finishes by itself.
        where: host
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` no longer lists the member.'
        zh: 把 karmada-controller-manager 升级到 {{fixed_release}} 及以上。之后未完成的移除会自动结束。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出该成员集群。'
    verify:
      text: Check that the member is no longer listed.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已不在列表中。
    ask: [karmada-images, karmada-member-describe]
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.14.md
      - https://github.com/karmada-io/karmada/issues/6886
      - https://github.com/karmada-io/karmada/issues/6438
      - https://github.com/karmada-io/karmada/pull/6448
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6886
          text: '"Failed to list ResourceBindings" err="Index with name field:ResourceBindingIndexByFieldCluster does not exist" cluster="slav"'
      misses:
        - repo: karmada-io/karmada
          text: |-
            Karmada version: v1.18.2
            I0701 10:18:41.207207   41125 cluster.go:64] Waiting for the cluster object member2 to be deleted
