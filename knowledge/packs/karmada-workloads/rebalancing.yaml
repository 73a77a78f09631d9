patterns:
  - id: karmada-no-automatic-rebalance
    title: Karmada does not move replicas back or rebalance by itself
    zh_title: Karmada 不会自动迁回副本或重新平衡
    category: propagation
    match:
      - says: '(?:recover\w*|comes? back|is back|back online|restored|(?:ready|healthy) again|new(?:ly)? (?:joined |added )?(?:member )?cluster).{0,120}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:re-?balanc|re-?schedul|re-?distribut|(?:mov|migrat|go|com|schedul|propagat|fail|switch)\w* back|return to)|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:re-?balanc\w*|(?:mov|migrat|schedul|fail)\w* back).{0,80}(?:recover|comes? back|restored|new cluster)'
      - says: '(?:集群恢复|恢复(?:正常)?后|新(?:加入|增|加)的?(?:成员)?集群).{0,40}(?:不|没|未|无法).{0,6}(?:迁回|迁移回|调度回|回迁|切回|重新?调度|重新?分配|重新?平衡)'
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?re-?scheduled? (?:when|after) (?:I )?uncordon'
      - says: '(?:new(?:ly)? (?:joined |added |registered )?(?:member(?: cluster)?|cluster)|(?:cluster|member\d*) (?:is |was |has )?(?:joined|joins|added)|(?:joined|added|registered) (?:a third|another|member\d)).{0,100}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:re-?balanc|re-?schedul|re-?distribut)|(?:replicas|pods|workloads?) (?:all |still )?(?:remain|stay)s? (?:on|in) (?:the |member))|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:re-?schedul|re-?balanc|re-?distribut)\w* [^.]{0,30}(?:new(?:ly)? (?:joined |added |registered )?(?:member(?: cluster)?|cluster)|(?:cluster|member\d*) (?:is |was |has )?(?:joined|joins|added)|(?:joined|added|registered) (?:a third|another|member\d))'
      - says: '(?:recover(?:s|ed|y)\b|(?:comes?|came) back|back online|(?:ready|healthy|up) again)[^.]{0,60}(?:replicas|pods|workloads?) (?:are |is |all )*(?:still|remain|stay)\w* (?:running )?(?:in|on) (?:the )?(?:member\d|backup|other|second)|\bno fail-?back'
      - says: '恢复(?:正常)?[以之]?后.{0,40}(?:不|没|未|无法)有?.{0,6}(?:迁回|迁移回|调度回|回迁|切回|回来)|新的?(?:成员)?集群.{0,40}副本.{0,6}(?:不|没|未|无法)有?.{0,4}(?:调度|分配|迁移)|新集群加入.{0,10}(?:不|没|未|无法).{0,4}(?:重新?调度|重新?分配)'
      - says: '(?:joining|adding|joined|added) (?:a |the )?(?:new )?(?:cluster|member).{0,60}(?:existing|old) (?:deployments?|workloads?) (?:do|are|is|does) ?(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:pods|replicas|schedul|spread)'
      - all:
          - says: 'fail[ -]?over'
          - says: '(?:replicas?|pods?|deployments?|workloads?) (?:\w+ )?(?:do|does|did|is|are|will|wo) ?(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:propagat|mov|migrat|schedul|com|go)\w* back'
      - says: 'recover\w*.{0,40}(?:there (?:are|is) still|still (?:has|have)) \d+ (?:pods|replicas).{0,60}(?:is|are|has) (?:0|zero|none)\b|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) [^.]{0,24}re-?schedul\w* (?:\w+ )?after (?:the |a )?(?:member )?cluster (?:recovers|is restored)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '(?:both|two) clusters? (?:now )?(?:have|run)|两个集群上?都有'
      - {signal: object, where: {kind: WorkloadRebalancer}}
    cause: >-
      This is by design. A scheduling result stays until the placement or the replica count changes, so divided replicas
      do not return to a cluster that has recovered, or move to one that has joined or gained room.
    zh: 这是预期行为：调度结果不会因集群恢复或新集群加入而自动改变。可创建 WorkloadRebalancer 触发重新调度。
    fix:
      - text: >-
          Check that the placement admits the cluster: a new one must match `clusterAffinity`, and have an entry in
          `staticWeightList` if there is one.
        zh: 确认 placement 允许该集群：新集群必须匹配 `clusterAffinity`；如果配置了 `staticWeightList`，其中也要有它。
        command: '{{kubectl_karmada}} get clusters --show-labels'
        risk: none
        outcomes:
          - when: [{signal: row, where: {columns: 'version mode', ready: '^(?:False|Unknown)$'}}]
            means: A member is not ready, and gets no new replicas until it is.
            zh: 有成员集群未就绪，在它恢复之前不会分到新的副本。
            ask: [karmada-member-describe]
      - text: >-
          From v1.10, create a WorkloadRebalancer (`apps.karmada.io/v1alpha1`) that lists the workload under `spec.workloads`,
          to have it rescheduled afresh.
        zh: v1.10 起，创建 WorkloadRebalancer（`apps.karmada.io/v1alpha1`）并在 `spec.workloads` 中列出该负载，即可重新调度。
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
        when:
          - none: [{version: {karmada: '<1.10'}}]
      - text: Before v1.10, change the policy's placement or the replica count to trigger rescheduling.
        zh: v1.10 之前，可通过修改策略的 placement 或副本数来触发重新调度。
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
        when:
          - none: [{version: {karmada: '>=1.10'}}]
      - text: >-
          Duplicated resources follow an uncordoned cluster by themselves in current releases. Early ones ignored that
          change, so upgrade.
        zh: 在当前版本中，集群 uncordon 后 Duplicated 资源会自动跟随；早期版本会忽略该变化，请升级。
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` shows the new images, all ready.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` 显示新版本的镜像，且全部就绪。'
        when:
          - 'uncordon'
    verify:
      text: '`spec.clusters` of the binding should list the clusters and replicas that you want.'
      zh: binding 的 `spec.clusters` 中应是预期的集群和副本数。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
      risk: none
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/userguide/scheduling/workload-rebalancer
      - https://github.com/karmada-io/karmada/issues/1844
      - https://github.com/karmada-io/karmada/issues/5206
      - https://github.com/karmada-io/karmada/issues/1189
    examples:
      fires:
        - text: member1 has recovered, but the replicas do not move back.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: The Deployment is not rescheduled after a cluster joined.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: member1 恢复以后，副本没有迁移回来
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: member1 has recovered and the replicas moved back.
          repo: karmada-io/karmada
        - text: The cluster recovered, and now kubectl get does not return anything.
          repo: karmada-io/karmada

  - id: karmada-cluster-label-change-ignored
    title: A change of a cluster's labels does not move the workload
    zh_title: 修改集群的标签不会迁移负载
    category: propagation
    match:
      - all:
          - says: 'label\w*.{0,30}(?:chang|updat)\w*.{0,20}\b(?:on|of) (?:the |a )?cluster|(?:chang|remov|delet|updat)\w* (?:the |a )?(?:member )?cluster(?:\''s)? labels?|(?:修改|删除|去掉).{0,4}集群的?(?:标签|label)'
          - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:remov|delet|re-?schedul|mov|migrat)|(?:不|没|未|无法).{0,6}(?:删除|重新?调度|迁移)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '(?:resource|template|deployment)(?:\''s)? labels?'
    cause: >-
      When a Cluster stops matching the placement's `labelSelector`, only duplicated resources are rescheduled.
      Divided replicas stay until the placement or the replica count changes. Before v1.4.1 a bug skipped duplicated
      ones too.
    zh: 集群标签变化只会触发 Duplicated 资源的重新调度（v1.4.1 之前有缺陷）。Divided 的负载请用 WorkloadRebalancer 或修改 placement 来触发。
    fix:
      - text: Trigger rescheduling with a WorkloadRebalancer (v1.10 or later), or by changing the policy's placement.
        zh: 用 WorkloadRebalancer（v1.10 及以上）或修改策略的 placement 来触发重新调度。
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: For duplicated resources, upgrade to v1.4.1 or later.
        zh: 对于 Duplicated 资源，请升级到 v1.4.1 或更高版本。
        where: host
        risk: change
        when:
          - {version: {karmada: '<1.4.1'}}
    ask:
      - karmada-policy-yaml
      - karmada-version
      - karmada-placement-clusters
    references:
      - https://github.com/karmada-io/karmada/issues/2906
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/scheduler.go
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
    examples:
      fires:
        - text: I changed the cluster's label so that it no longer matches, but the Deployment is not removed from it.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I changed the cluster's label and the Deployment moved.
          repo: karmada-io/karmada

  - id: karmada-rebalancer-stays-in-affinity-group
    title: A WorkloadRebalancer does not go back to an earlier affinity group
    zh_title: WorkloadRebalancer 不会回到靠前的亲和分组
    category: bug
    bug: {introduced: v1.10.0}
    unless:
      - version: {karmada: '>=1.19'}  # fixed in v1.19.0-beta.0
    match:
      - all:
          - 'Workload ?Rebalancer'
          - 'cluster ?Affinities|affinity groups?|schedulerObserv\w+Affinity|primary[ -]cluster|主集群'
    needs:
      - says: '(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:back|happen|work|mov|re-?schedul|return)|still (?:scheduled|on|in|runs?|honou?r)|stays?\b|remains?\b|(?:不|没|未|无法).{0,6}(?:回|生效)'
      - says: 'Rebalancer'
    explains:
      - karmada-no-automatic-rebalance
      - karmada-rebalancer-runs-once
      - karmada-failover-not-enabled
    cause: >-
      With `clusterAffinities`, the scheduler resumes at the group named in the binding's
      `schedulerObservingAffinityName`. Up to v1.18 a WorkloadRebalancer does not reset that, so it reports success and
      the workload stays in the backup group.
    zh: v1.18 及之前，WorkloadRebalancer 只从当前所在的亲和分组开始调度，不会回到主分组。
    fix:
      - text: Take the backup group out of the policy, wait for the move, and put it back.
        zh: 先从策略中去掉备用分组，等迁移完成后再加回去。
        warning: The backup's replicas are removed without waiting for the primary's.
        zh_warning: 备用集群上的副本会被直接删除，不会等待主集群的副本就绪。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: >-
          The fix is in the pre-releases of v1.19, from v1.19.0-beta.0: there a rebalance starts again from the first
          group.
        zh: 修复已包含在 v1.19 的预发布版本（v1.19.0-beta.0 起）中，重新平衡会从第一个分组开始。
        where: host
        risk: change
    ask:
      - karmada-binding
      - karmada-policy-yaml
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/5070
      - https://github.com/karmada-io/karmada/issues/7717
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/scheduler.go
    examples:
      fires:
        - text: 'WorkloadRebalancer does not fail back to the primary cluster after recovery when using clusterAffinities'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'With clusterAffinities, the WorkloadRebalancer moved it to the primary cluster.'
          repo: karmada-io/karmada

  - id: karmada-rebalancer-runs-once
    title: A WorkloadRebalancer acts once, when it is created
    zh_title: WorkloadRebalancer 只在创建时执行一次
    category: propagation
    confidence: possible
    match:
      - says: 'Workload ?(?:Re)?balancer`? (?:did|does|is|has|do)? ?(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:work|trigger|re-?schedul|re-?balanc)|no effect)|Rebalancer.{0,10}(?:不|没|未|无法)有?(?:生效|触发)'
      - 'ReferencedBindingNotFound'
    settled_by:
      - 'ReferencedBindingNotFound'
      - {signal: object, where: {kind: '^WorkloadRebalancer$'}}
    explains:
      - karmada-no-automatic-rebalance
      - karmada-failover-not-enabled
    cause: >-
      A WorkloadRebalancer asks for one fresh scheduling, and does not watch the clusters afterwards. If it was
      created while a cluster was still tainted or not ready, the result leaves that cluster out.
      `ReferencedBindingNotFound` means that a listed workload has no binding.
    zh: 'WorkloadRebalancer 只在创建时触发一次重新调度。请在集群恢复、污点去除之后再新建一个，并核对 `spec.workloads`。'
    fix:
      - text: Read the result for each workload, and check its `apiVersion`, `kind`, `name` and `namespace`.
        zh: 查看每个负载的结果，并核对其 `apiVersion`、`kind`、`name` 和 `namespace`。
        command: '{{kubectl_karmada}} get workloadrebalancers -o yaml'
        risk: none
      - text: Create a new one after the cluster is ready and its taints are gone.
        zh: 等集群就绪且污点消失后，再新建一个。
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
    ask:
      - karmada-placement-clusters
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/issues/6774
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/workloadrebalancer/workloadrebalancer_controller.go
    examples:
      fires:
        - text: 'WorkloadRebalancer did not trigger rescheduling.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The WorkloadRebalancer triggered rescheduling.'
          repo: karmada-io/karmada

  - id: karmada-placement-change-keeps-replicas
    title: With dynamic division, a wider placement moves no replicas
    zh_title: 动态拆分时，扩大 placement 不会迁移副本
    category: propagation
    match:
      - all:
          - 'dynamicWeight|replicaDivisionPreference: "?Aggregated'
          - says: '(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) re-?schedul\w* (?:when|after) (?:the )?(?:propagation ?policy|pp|placement)[^.]{0,8}(?:chang|updat)|add\w* (?:a |another )?(?:cluster|member\d?) to (?:the )?(?:policy|pp|placement|clusterNames)[^.]{0,60}(?:nothing|no (?:pods|replicas)|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to))|(?:策略|pp).{0,6}(?:添加|加入|增加).{0,6}集群.{0,16}(?:不|没|未|无法)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'clusters are available|are not enough to schedule'
    cause: >-
      With `dynamicWeight` or `Aggregated`, the scheduler assigns only the replicas that lack a place. If all of them
      already have one, a cluster that is added to the placement gets none. In v1.0 and v1.1 a bug kept them even in a
      cluster that was taken out.
    zh: '动态权重和 `Aggregated` 只分配尚未安置的副本，扩大 placement 不会迁移已有副本。可用 WorkloadRebalancer 重新调度；v1.1 及之前还有相关缺陷，请升级。'
    fix:
      - text: Create a WorkloadRebalancer (v1.10 or later) to divide all replicas afresh, or scale up.
        zh: 创建 WorkloadRebalancer（v1.10 及以上）重新分配全部副本，或者扩容。
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: If they stay in a cluster that is no longer listed, upgrade. Before v1.17 a scale-down could also keep them there.
        zh: 如果副本仍留在已不在列表中的集群，请升级。v1.17 之前，缩容也可能让副本留在那里。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.17'}}]
    ask:
      - karmada-binding
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/1411
      - https://github.com/karmada-io/karmada/blob/v1.1.0/pkg/scheduler/core/division_algorithm.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/assignment.go
      - https://github.com/karmada-io/karmada/issues/7109
    examples:
      fires:
        - text: |-
            cannot reschedule when propagationpolicy changed
            ```
            dynamicWeight: AvailableReplicas
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'cannot reschedule when propagationpolicy changed'
          repo: karmada-io/karmada

  - id: karmada-rescheduled-without-change
    title: The scheduler took an unchanged placement for a new one
    zh_title: 调度器把没有变化的 placement 当成了新的
    category: bug
    confidence: possible
    bug: {fixed: [v1.5.1, v1.6.0]}
    match:
      - all:
          - 'as placement changed'
          - says: 'restart|upgrad|重启|升级'
          - says: '(?:were|was|are|got) (?:\w+ )?(?:re-?scheduled|rebuilt|moved)|被重新?调度|重建'
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      Older schedulers compare the placement with the text in the binding's `applied-placement` annotation, and could
      see a change where there was none. After a restart the workload is then scheduled again, and may land elsewhere.
    zh: 已知缺陷：旧版本调度器会把没有变化的 placement 误判为已变更，重启后触发重新调度。
    fix:
      - text: Upgrade to {{fixed_release}} or later, and keep the members ready while the control plane restarts.
        zh: 升级到 {{fixed_release}} 或更高版本，并在控制面重启期间保持成员集群就绪。
        where: host
        risk: change
    ask:
      - karmada-version
      - logs:karmada-scheduler
    references:
      - https://github.com/karmada-io/karmada/issues/3361
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.5.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.6.md
    examples:
      fires:
        - text: 'We restarted karmada-controller-manager and some deployments were rescheduled, with "Start to schedule ResourceBinding(xxx/xxx) as placement changed".'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'Start to schedule ResourceBinding(default/web) as placement changed'
          repo: karmada-io/karmada
