patterns:
  - id: karmada-aggregated-packs-replicas
    title: '`Aggregated` packs the replicas into as few clusters as it can'
    zh_title: '`Aggregated` 会把副本集中到尽量少的集群'
    category: propagation
    match:
      - all:
          - 'replicaDivisionPreference: "?Aggregated|\b(?:use|using|with) `?Aggregated\b'
          - says: '(?:all|only)\b[^.]{0,40}(?:one|single|same) (?:member|cluster)|(?:replicas|pods) (?:are |were )?(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:divided|split|spread)|(?:只|都|全部?)被?(?:调度|分发|部署)[到在]了?.{0,3}一个.{0,2}集群'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-binding-not-scheduled}
      - 'replicaDivisionPreference: "?Weighted'
      - says: '\bpending\b'
    cause: >-
      This is by design. `replicaDivisionPreference: Aggregated` fills one cluster first, and uses another only when the
      replicas do not fit. It reads no weights.
    zh: 这是预期行为：`Aggregated` 会把副本尽量集中到少数集群。要分散请改用 `Weighted`。
    fix:
      - text: >-
          To spread the replicas, set `replicaDivisionPreference: Weighted`. Without `weightPreference` all clusters
          weigh the same.
        zh: '要分散副本，请设置 `replicaDivisionPreference: Weighted`。不写 `weightPreference` 时各集群权重相同。'
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
    ask:
      - karmada-policy-yaml
      - karmada-binding
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/division_algorithm.go
    examples:
      fires:
        - text: I use Aggregated, and all replicas go to one cluster although I listed two.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I use Weighted, and all replicas go to one cluster.
          repo: karmada-io/karmada

  - id: karmada-dynamic-weight-uneven
    title: Dynamic weights follow free capacity, and do not divide evenly
    zh_title: 动态权重按剩余容量分配，不会均分
    category: propagation
    match:
      - all:
          - 'dynamic ?Weight|动态权重'
          - says: '(?:replicas?|pods?|distribution)\b[^.]{0,40}(?:uneven|unbalanced|imbalanc|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:even(?:ly)|equal|balanced))|(?:副本|分配|调度).{0,12}(?:不均|不平均)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-binding-not-scheduled}
      - {pattern: karmada-scheduler-overcommits}
      - {pattern: karmada-no-automatic-rebalance}
    cause: >-
      With `dynamicWeight: AvailableReplicas`, a cluster's weight is the number of further replicas that fit in it,
      worked out from the pod's requests, or from free pod slots if it has none. Scaling divides only the difference, so
      an earlier imbalance stays.
    zh: 动态权重按各集群还能容纳的副本数分配，并非平均分配；扩缩容也只分配增量。要均分请使用静态权重。
    fix:
      - text: Compare the clusters' `resourceSummary`, and give the containers resource requests.
        zh: 对比各集群的 `resourceSummary`，并为容器设置资源 requests。
        command: '{{kubectl_karmada}} describe clusters'
        risk: none
      - text: >-
          For an even split, use `staticWeightList` with equal weights. To recompute a dynamic result, create a
          WorkloadRebalancer (v1.10 or later).
        zh: 要均分，请使用权重相等的 `staticWeightList`。要重新计算动态分配的结果，请创建 WorkloadRebalancer（v1.10 及以上）。
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
    ask:
      - karmada-binding
      - karmada-policy-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/division_algorithm.go
    examples:
      fires:
        - text: With dynamicWeight the replicas are not evenly divided.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: With dynamicWeight the replicas follow the free capacity.
          repo: karmada-io/karmada

  - id: karmada-statefulset-ordinals-repeat
    title: A divided StatefulSet numbers its pods from 0 in each member
    zh_title: 拆分后的 StatefulSet 在每个成员集群中都从 0 开始编号
    category: propagation
    match:
      - all:
          - says: 'stateful ?set|\bsts\b'
          - says: '\w-0`? (?:\w+ )?(?:in|on) (?:both|each|every|all)|(?:duplicate\w*|same|conflicting) (?:pod )?ordinals?|ordinals? (?:\w+ )?(?:duplicat|conflict|clash|repeat|overlap)|(?:序号|编号).{0,8}(?:重复|冲突|都从 ?0)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      Karmada changes only `spec.replicas` for each member. Each copy is a StatefulSet of its own, so pod names and
      ordinals repeat across clusters.
    zh: Karmada 只拆分副本数，各成员集群的 StatefulSet 都从 0 开始编号。可用 OverridePolicy 为每个集群设置 `spec.ordinals.start`。
    fix:
      - text: >-
          Give each cluster its own range with an OverridePolicy that adds `/spec/ordinals` with a `start`. The members
          must support that field.
        zh: 用 OverridePolicy 为每个集群添加带 `start` 的 `/spec/ordinals`，使编号范围互不重叠。成员集群必须支持该字段。
        warning: Pods outside the new range are replaced, and the new ones get new volume claims.
        zh_warning: 不在新范围内的 Pod 会被替换，新 Pod 会使用新的 PVC。
        where: karmada
        risk: outage
        confirm: In each member, `kubectl get pods -n {{namespace}}` shows its own range of ordinals.
        zh_confirm: 在各成员集群中执行 `kubectl get pods -n {{namespace}}`，编号范围互不重叠。
    ask:
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/revisereplica.go
    examples:
      fires:
        - text: My divided StatefulSet has web-0 in both clusters.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: My StatefulSet has web-0 in member1.
          repo: karmada-io/karmada

  - id: karmada-scheduler-name-unserved
    title: No scheduler answers to the policy's `schedulerName`
    zh_title: 没有与策略的 `schedulerName` 对应的调度器
    category: config
    match:
      - {signal: object, where: {kind: 'PropagationPolicy$|ResourceBinding$', spec.schedulerName: '.'}}
      - says: 'schedulerName\S* \S+ (?:in|on) (?:the |my )?\w*(?:policy|binding)'
    needs:
      - {fact: {product: karmada}}
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get |being )?(?:schedul|propagat)|(?:不|没|未|无法)有?被?(?:调度|分发)'
    unless:
      - 'schedulerName"?: "?default-scheduler|--scheduler-name|clusters are available|ScheduleBinding(?:Failed|Succeed)|reason: BindingScheduled'
    cause: >-
      karmada-scheduler handles only the bindings whose `schedulerName` equals its `--scheduler-name`, by default
      `default-scheduler`. It skips any other without an event or a condition.
    zh: karmada-scheduler 只处理 `schedulerName` 与其 `--scheduler-name`（默认 `default-scheduler`）一致的 binding。请去掉该字段并重建策略，或运行同名调度器。
    fix:
      - text: >-
          Create the policy again without `schedulerName`, which cannot be updated, or run a scheduler with that
          `--scheduler-name`.
        zh: '`schedulerName` 不能修改，请去掉它后重建策略，或运行一个使用该 `--scheduler-name` 的调度器。'
        where: karmada
        risk: change
    ask:
      - karmada-binding
      - logs:karmada-scheduler
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/event_handler.go
    examples:
      fires:
        - text: 'I set schedulerName: batch in the policy, and the binding is never scheduled.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'I set schedulerName: batch in the policy, and it works.'
          repo: karmada-io/karmada

  - id: karmada-priority-source-unsupported
    title: The policy's priority class cannot be resolved
    zh_title: 无法解析策略的优先级类
    category: config
    match:
      - 'but (?:Pod|Federated)PriorityClass is not supported yet|unsupported priority class source|Failed to get Kube PriorityClass\('
    needs:
      - {fact: {product: karmada}}
    cause: >-
      `schedulePriority.priorityClassSource` works only with `KubePriorityClass`, and that PriorityClass is read from
      karmada-apiserver, not from a member. Otherwise no binding is built.
    zh: '`priorityClassSource` 目前只支持 `KubePriorityClass`，且该 PriorityClass 必须创建在控制面上。'
    fix:
      - text: >-
          Set `priorityClassSource: KubePriorityClass`, and create the PriorityClass that `priorityClassName` names on
          karmada-apiserver.
        zh: '设置 `priorityClassSource: KubePriorityClass`，并在 karmada-apiserver 上创建 `priorityClassName` 指定的 PriorityClass。'
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
    examples:
      fires:
        - text: priority class source is PodPriorityClass, but PodPriorityClass is not supported yet
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
      misses:
        - text: 'priorityClassSource: KubePriorityClass'
          repo: karmada-io/karmada

  - id: karmada-scores-do-not-divide
    title: A plugin's score does not decide how replicas are divided
    zh_title: 插件的打分不决定副本如何分配
    category: scheduling
    match:
      - says: '(?:scor(?:e|ing) plugin|plugin.{0,30}scores?|cluster scores?).{0,80}(?:no effect|ignored|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:affect|used|work|chang|influenc|matter))|(?:highest|higher|best) score.{0,50}(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:chosen|selected|picked|get)|(?:打分|评分).{0,16}(?:不|没|未|无法)有?(?:生效|起作用|影响)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      Scores only rank the clusters when `spreadConstraints` asks for fewer than pass the filters. Without one, every
      cluster that passes is selected, and replicas are divided by weights or free capacity.
    zh: '打分只在 `spreadConstraints` 限制集群数量时用于排序，不影响副本分配。请配置 `maxGroups`。'
    fix:
      - text: >-
          Add a constraint with `spreadByField: cluster`, `minGroups: 1` and `maxGroups: 1` to take the best cluster.
          Do not combine it with static weights, which ignore it.
        zh: '添加一条 `spreadByField: cluster`、`minGroups: 1`、`maxGroups: 1` 的约束，以选出得分最高的集群。不要与静态权重同时使用，否则约束会被忽略。'
        warning: The workload is deleted from each cluster that the placement no longer admits.
        zh_warning: 不再符合 placement 的集群上，该负载会被删除。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: Check that the scheduler logs `Enable Scheduler plugin` for yours at start.
        zh: 确认调度器启动时为你的插件打印了 `Enable Scheduler plugin`。
        where: host
        risk: none
    ask:
      - karmada-policy-yaml
      - logs:karmada-scheduler
    references:
      - https://github.com/karmada-io/karmada/issues/6025
      - https://github.com/karmada-io/karmada/issues/6045
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/spreadconstraint/select_clusters.go
    examples:
      fires:
        - text: 'My score plugin has no effect on where the replicas go.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'My score plugin picks member2.'
          repo: karmada-io/karmada

  - id: karmada-suspension-does-not-stop-scheduling
    title: Suspending dispatch does not keep the scheduler off a cluster
    zh_title: 暂停下发不会阻止调度器选择该集群
    category: propagation
    match:
      - all:
          - says: 'suspen(?:ded|sion)|dispatchingOnClusters|暂停'
          - says: 'cluster[^.]{0,30}(?:be|is|was|still) (?:selected|chosen)|still (?:\w+ )?(?:scheduled|assigned) to|in (?:the )?suspended clusters? (?:\w+ ){0,2}(?:cleaned|deleted|removed)|(?:仍然?|还是|依然).{0,4}(?:调度到|被删)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'suspension\.scheduling'
    cause: >-
      `suspension` only holds back updates to the member. The scheduler still gives replicas to a suspended cluster,
      where they do not start. If a new result drops that cluster, its Work and the workload are deleted.
    zh: '`suspension` 只暂停下发，不影响调度：被暂停的集群仍会分到副本，被移出调度结果时负载仍会被删除。'
    fix:
      - text: To keep replicas off the cluster, take it out of the placement or the weights.
        zh: 若不想让副本调度到该集群，请把它从 placement 或权重中去掉。
        warning: What runs there is deleted.
        zh_warning: 该集群上正在运行的负载会被删除。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: To freeze it, leave it suspended, and avoid a scale-down that would round its share to zero.
        zh: 若想保持现状，请继续暂停，并避免缩容到使它的份额取整为 0。
        where: karmada
        risk: none
    ask:
      - karmada-policy-yaml
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/issues/6730
      - https://github.com/karmada-io/karmada/issues/6763
    examples:
      fires:
        - text: 'Workloads in suspended clusters could be cleaned when scaling down happens'
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 'One cluster could be selected to schedule workloads that has been suspended'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The cluster is suspended and gets no updates.'
          repo: karmada-io/karmada

  - id: karmada-kind-has-no-replicas
    title: Only kinds with replicas are divided
    zh_title: 只有带副本数的资源类型才会被拆分
    category: propagation
    match:
      - says: '\b(?P<kind>daemon ?set|cron ?job)s?\b[^.]{0,70}(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?(?:divided|split)|(?P<kind__2>cron ?job)s?\b[^.]{0,40}(?:runs?|triggered|executed) (?:\w+ )?(?:in|on) (?:both|each|every|all)[^.]{0,60}(?:only|instead|expect|want)'
      - says: '\b(?P<kind>service|config ?map|secret|ingress|pvc)s?\b[^.]{0,40}(?:created|propagated|distributed|goes|sent) (?:in|to|on) (?:all|every|both)\b[^.]{0,60}(?:although|though|but|while)[^.]{0,40}(?:deployment|replicas)[^.]{0,20}only|deployment[^.]{0,30}only (?:in|to|on) [^.]{0,20}but the (?P<kind__2>service|config ?map|secret)[^.]{0,50}(?:all|every|both) (?:the )?(?:member|cluster)'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-replicas-duplicated
    cause: >-
      `replicaScheduling` applies to kinds that have a replica count. A {{kind}} has none, so it is scheduled by
      itself and copied to every cluster that the placement admits, wherever a workload in the same policy goes.
    zh: '`replicaScheduling` 只对有副本数的资源生效，{{kind}} 会被完整复制到 placement 选中的每个集群。'
    fix:
      - text: >-
          Name fewer clusters for it, or add a spread constraint with `spreadByField: cluster` and `maxGroups: 1` to a
          policy without static weights.
        zh: '为它指定更少的集群，或在不使用静态权重的策略中添加 `spreadByField: cluster`、`maxGroups: 1` 的分散约束。'
        warning: The workload is deleted from each cluster that the placement no longer admits.
        zh_warning: 不再符合 placement 的集群上，该负载会被删除。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: >-
          To have a ConfigMap, Secret or claim follow its workload, take it out of `resourceSelectors` and set
          `propagateDeps: true`.
        zh: '若要 ConfigMap、Secret 或 PVC 跟随负载，请把它从 `resourceSelectors` 中去掉，并设置 `propagateDeps: true`。'
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/replica.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/common.go
      - https://github.com/karmada-io/karmada/issues/4285
    examples:
      fires:
        - text: 'I set weights, but my DaemonSet is not divided.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'My DaemonSet runs in both clusters.'
          repo: karmada-io/karmada

  - id: karmada-workload-needs-one-cluster
    title: Keeping a workload in one cluster takes a spread constraint
    zh_title: 把负载限定在一个集群需要分散约束
    category: scheduling
    match:
      - says: '(?:schedul|plac|keep|run)\w* [^.]{0,50}(?:replicas|pods|job|workload)[^.]{0,40}(?:to|on|in) (?:exactly one|one same|only one|a single|one single) (?:member )?cluster|(?:所有|全部)的?(?:副本|pod).{0,10}(?:调度|分发)到(?:同一个|单个)(?:成员)?集群'
    needs:
      - {fact: {product: karmada}}
      - says: 'aggregated|divided?\b|split|拆分'
      - says: '\bhow\b|\bwant\b|\bneed\b|如何|怎么|希望'
    unless:
      - 'maxGroups'
      - says: '(?:but|however|instead)[^.]{0,60}(?:only one|a single|one single) (?:member )?cluster|evenly|(?:across|among) (?:all|both|two|multiple)'
    cause: >-
      `Aggregated` uses as few clusters as it can, but still splits a workload that does not fit into one. Only a
      spread constraint limits the number of clusters.
    zh: '`Aggregated` 只是尽量少用集群，放不下时仍会拆分。要限定在一个集群，请配置 `spreadByField: cluster` 且 `minGroups`、`maxGroups` 均为 1。'
    fix:
      - text: >-
          Add `spreadConstraints` with `spreadByField: cluster`, `minGroups: 1` and `maxGroups: 1`. Keep `Divided` and
          `Aggregated`, so that free resources are checked.
        zh: '添加 `spreadConstraints`，设置 `spreadByField: cluster`、`minGroups: 1`、`maxGroups: 1`。保留 `Divided` 和 `Aggregated`，这样才会检查剩余资源。'
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: For a custom resource, give it a `replicaResource` script that returns the replicas and their requests.
        zh: 对于自定义资源，请提供返回副本数及其 requests 的 `replicaResource` 脚本。
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4049
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: |-
            How to achieve schedule replicas of a custom resource to exactly one cluster
            Divide + Aggregated cannot help achieve it.
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/4049
      misses:
        - text: 'I want the replicas divided, but the scheduler places all replicas in only one cluster.'
          repo: karmada-io/karmada

  - id: karmada-zero-replicas-go-everywhere
    title: A workload with no replicas is sent to every matching cluster
    zh_title: 副本数为 0 的负载会被分发到所有符合条件的集群
    category: scheduling
    match:
      - all:
          - says: 'replicas?(?: of \w+)?(?: is| are| to|:| ?=)? ?(?:0|zero)\b|\b(?:0|zero) replicas?|副本数?(?:为|是) ?0'
          - says: 'join\w* (?:a )?new (?:member )?cluster.{0,60}will re-?schedul|(?:appears?|created|propagated) (?:in|on|to) (?:all|every) (?:the )?(?:member|cluster)|(?:分发|下发)到了?(?:所有|全部)'
          - 'Divided'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-zero-replicas-not-propagated}
      - {pattern: karmada-not-propagated}
    cause: >-
      The scheduler treats a binding with 0 replicas like a resource that has none at all (from v1.16, only if it also
      has no resource requirements). It assigns every cluster that fits the placement, including one that joins later,
      even under `Divided`. No pods run there, and the next scale-up divides the replicas as usual.
    zh: '副本数为 0 的 binding 会被当作非工作负载，分发到所有符合条件的集群（包括新加入的）；不会运行 Pod，扩容后会重新拆分。'
    fix:
      - text: If the empty copies are unwanted, list the clusters in `clusterAffinity.clusterNames`.
        zh: 如果不需要这些空副本，请在 `clusterAffinity.clusterNames` 中列出目标集群。
        where: karmada
        risk: change
    ask:
      - karmada-policy-yaml
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/issues/6156
      - https://github.com/karmada-io/karmada/issues/2967
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/scheduler.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/common.go
    examples:
      fires:
        - text: 'With Divided and replicas: 0, the Deployment appears in all members.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'With Divided and 2 replicas, the Deployment appears in all members.'
          repo: karmada-io/karmada
