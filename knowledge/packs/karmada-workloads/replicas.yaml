patterns:
  - id: karmada-not-enough-capacity
    title: The member clusters lack room for the replicas
    zh_title: 成员集群容纳不下这些副本
    category: scheduling
    match:
      - 'Clusters available replicas \d+ are not enough to schedule|clusters resources are not enough to schedule|no enough resource when selecting [1-9]\d* clusters'
    cause: >-
      With `Aggregated` or `dynamicWeight`, the scheduler works out how many replicas fit from the pod's resource
      requests and each cluster's free resources. If the total is too low it schedules none, and any earlier result
      stays in force. A resource that no member reports, such as a GPU, makes it zero.
    zh: 使用 `Aggregated` 或 `dynamicWeight` 时，调度器按 Pod 的 requests 和各集群的剩余资源估算能容纳的副本数，总数不够就一个也不调度，之前的调度结果保持不变。没有成员集群上报的资源（如 GPU）会使结果为 0。
    fix:
      - text: >-
          Compare the requests with `allocatable` and `allocated` in each cluster's `resourceSummary` and resource model.
          With estimators, node selectors and tolerations count too.
        zh: 对照各集群 `resourceSummary` 中的 `allocatable`、`allocated` 以及资源模型，检查 requests。使用 estimator 时，节点选择器和容忍也会计入。
        command: '{{kubectl_karmada}} describe clusters'
        risk: none
        outcomes:
          - when: ['^Resource Models:', {none: ['^Allocatable:']}]
            means: >-
              No cluster reports allocatable resources, so the scheduler sees no room anywhere. The members have no
              nodes, or their status is not collected.
            zh: 没有集群上报可分配资源，所以调度器认为哪里都没有空间。成员集群没有节点，或者其状态没有被收集。
            ask: [karmada-member-describe]
          - when: [{passage: 'Allocatable Modelings: Count: [1-9]\d* Grade: 0\b'}]
            means: >-
              Some nodes are in grade 0 of the resource model, which by default means under 1 CPU or 4Gi free. They
              count as having no room, however small the requests are.
            zh: 有节点处于资源模型的第 0 级（默认指空闲 CPU 不足 1 核或内存不足 4Gi）。无论 requests 多小，它们都会被算作没有空间。
      - text: Lower the requests or replicas. Pods already running still count as used when a placement is changed.
        zh: 降低 requests 或副本数。修改 placement 时，已在运行的 Pod 仍计为已占用。
        warning: Changing the requests restarts any pods that already run.
        zh_warning: 修改 requests 会重启已在运行的 Pod。
        where: karmada
        risk: outage
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
        tried: (?:lowered|reduced) (?:the |my )?(?:cpu |memory )?requests|requests?.{0,6}(?:降到|降低了|调小了)
      - text: >-
          If small clusters do have the room, the default resource model may be too coarse: it counts each node at the
          lower bound of its grade. Use finer `resourceModels`, or set
          `--feature-gates=CustomizedClusterResourceModeling=false` on karmada-scheduler.
        zh: 如果小集群其实有空间，可能是默认的资源模型太粗：它按所在等级的下限计算每个节点。请使用更细的 `resourceModels`，或为 karmada-scheduler 设置 `--feature-gates=CustomizedClusterResourceModeling=false`。
        command: '{{kubectl_host}} edit {{workload:karmada-scheduler}} -n {{karmada_namespace}}'
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
      - text: Add nodes or clusters, or raise `maxGroups` if a spread constraint limits the clusters.
        zh: 增加节点或集群；如果分散约束限制了集群数量，请调大 `maxGroups`。
        where: member
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
      - text: To place replicas regardless of capacity, use `staticWeightList` or `Duplicated`.
        zh: 若想不考虑容量直接分配副本，请使用 `staticWeightList` 或 `Duplicated`。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-template-yaml
      - karmada-policy-yaml
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/userguide/scheduling/cluster-resources
      - https://github.com/karmada-io/karmada/issues/2188
      - https://github.com/karmada-io/karmada/issues/4216
      - https://github.com/karmada-io/karmada/issues/4962
      - https://github.com/karmada-io/karmada/issues/900
    examples:
      fires:
        - text: 'failed to assign replicas: failed to scale up: Clusters available replicas 0 are not enough to schedule.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/division_algorithm.go
        - text: clusters resources are not enough to schedule, max 2 replicas are support
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/v1.0.0/pkg/scheduler/core/division_algorithm.go
      misses:
        - text: '0/3 nodes are available: 3 Insufficient cpu.'
          repo: karmada-io/karmada

  - id: karmada-replica-strategy-incomplete
    title: The replicaScheduling strategy is incomplete
    zh_title: replicaScheduling 配置不完整
    category: propagation
    match:
      - 'unsupported replica scheduling strategy|undefined replica (?:division preference|scheduling type|dynamic weight factor)|undefined replicaSchedulingType|no WeightPreference find to divide replicas'
      - all:
          - signal: object
            where:
              spec.placement.replicaScheduling.replicaSchedulingType: '^Divided$'
              spec.placement.replicaScheduling.replicaDivisionPreference: '^$'
          - {version: {karmada: '<1.5'}}
          - {pattern: karmada-not-propagated}
    cause: >-
      `replicaSchedulingType` must be `Duplicated` or `Divided`, and `Divided` needs `replicaDivisionPreference: Weighted`
      or `Aggregated`.
    zh: '`replicaSchedulingType` 为 `Divided` 时必须同时设置 `replicaDivisionPreference`。'
    fix:
      - text: >-
          Set both fields. With `Weighted`, give `weightPreference` a `staticWeightList` or `dynamicWeight: AvailableReplicas`.
        zh: '同时设置这两个字段。使用 `Weighted` 时，请为 `weightPreference` 提供 `staticWeightList` 或 `dynamicWeight: AvailableReplicas`。'
        where: karmada
        risk: change
      - text: >-
          From v1.5, karmada-webhook fills in `Weighted`. Earlier releases accept the policy and then schedule
          nothing.
        zh: v1.5 起 karmada-webhook 会自动填入 `Weighted`；更早的版本会接受该策略，但不进行任何调度。
        risk: none
        when:
          - none: [{version: {karmada: '>=1.5'}}]
    ask:
      - karmada-policy-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/common.go
      - https://github.com/karmada-io/karmada/issues/3013
    examples:
      fires:
        - text: 'undefined replica scheduling type: divided'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/v1.0.0/pkg/scheduler/core/generic_scheduler.go
      misses:
        - text: 'replicaSchedulingType: Divided'
          repo: karmada-io/karmada

  - id: karmada-replicas-duplicated
    title: Replicas are copied to each cluster instead of divided
    zh_title: 副本被复制到每个集群，而没有拆分
    category: propagation
    match:
      - says: '(?:each|every|both|all) (?:of the )?(?:member )?(?:clusters?|members?) (?:\w+ ){0,2}(?:has|have|gets?|got|runs?) (?:all |the full |the same (?:number of )?|\d+ )(?:replicas|pods).{0,80}(?:instead|expect|rather|but)|replicas (?:are|were|get|is) (?:doubled|not (?:divided|split))|每个(?:成员)?集群都.{0,10}(?:副本|pod).{0,20}(?:而不是|期望|预期)'
      - all:
          - signal: row
            where:
              ready: '^(?:2/1|4/2|6/2|6/3|9/3|8/4|10/5|20/10)$'
          - says: 'replicas|副本|\bREADY\b.{0,30}(?:why|wrong|strange)'
          - 'PropagationPolic'
      - says: '(?:replicas?(?: count)?|pods?|number of \w+) (?:is |are |was |were |gets? )?(?:doubled|tripled|multiplied)|(?:twice|double) (?:as many|the number of) (?:pods|replicas)|(?:副本|pod)(?:数量?|总数)?.{0,4}(?:翻倍|两倍|双倍)'
      - says: '(?:ready|shows?|showing|displays?|显示)[^.。/]{0,12}\b(?:2/1|3/1|4/2|6/2|6/3|9/3|8/4|10/5|20/10)\b'
      - all:
          - says: '(?:both|each|every)\b[^.]{0,30}(?:ha[sv]e?|gets?|got|runs?) (?:all |the full )?\d+ (?:replicas|pods)[^.]{0,30}(?:I wanted|expected|instead of)|end(?:s|ed)? up with \d+ (?:pods|replicas) in total|(?:每个|各个?|两个)(?:成员|子)?集群[上中里]?都(?:是|有|运行了?|创建了?|起了) ?\d+ ?个.{0,24}(?:而不是|期望|预期|一共|总共)'
      - says: '\bjob\b[^.]{0,60}(?:runs?|ran|executed) (?:twice|(?:once )?in (?:each|both|every))[^|]{0,60}(?:only once|just once|only one)'
      - says: 'why (?:does|do) (?:each|every|both) (?:member )?clusters? (?:have|get|run) \d+ (?:pods|replicas)'
      - all:
          - {signal: row, where: {ready: '^(?:2/1|4/2|6/2|6/3|9/3|8/4|10/5|20/10)$'}}
          - says: 'replicas\b.{0,20}(?:error|wrong|incorrect)|expect.{0,30}replicas'
      - all:
          - 'replicaSchedulingType: "?Duplicated'
          - says: 'weights?\b[^.]{0,40}(?:no effect|ignored|nothing chang|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|take))|权重.{0,8}(?:不|没|未|无法)有?(?:生效|起作用)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'replicaSchedulingType: Divided'
      - all:
          - none:
              - 'replicaSchedulingType: "?Duplicated'
          - says: '\bdivided\b.{0,20}(?:weight|aggregated)|(?:static|dynamic) ?weight|(?:with|using|use) `?divided|rolling|rollout|surge|滚动|overrid|\bhpa\b|fail[ -]?over|故障|权重'
    cause: >-
      Without `replicaScheduling`, or with `Duplicated`, each selected cluster runs the full replica count. The control
      plane shows their sum, such as 4/2.
    zh: 未配置 `replicaScheduling` 或使用 `Duplicated` 时，每个集群都会运行全部副本，控制面显示的是总和。要拆分请使用 `Divided`。
    fix:
      - text: >-
          To split the replicas, set `replicaSchedulingType: Divided` and `replicaDivisionPreference: Weighted` under `placement.replicaScheduling`.
        zh: '要拆分副本，请在 `placement.replicaScheduling` 下设置 `replicaSchedulingType: Divided` 和 `replicaDivisionPreference: Weighted`。'
        warning: Each member is scaled down to its share.
        zh_warning: 每个成员集群都会缩容到各自的份额。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
      - text: >-
          To run a Job or a single replica only once, use `Divided` too, or name one cluster in the placement.
        zh: 若想让 Job 或单个副本只运行一份，同样使用 `Divided`，或在 placement 中只指定一个集群。
        where: karmada
        risk: change
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
    verify:
      text: '`spec.clusters` of the binding should list the clusters and replicas that you want.'
      zh: binding 的 `spec.clusters` 中应是预期的集群和副本数。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
      risk: none
    ask:
      - karmada-policy-yaml
      - karmada-binding
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/issues/416
    examples:
      fires:
        - text: Each cluster has 2 replicas instead of one.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: The Deployment shows 4/2 on the control plane, and I asked for 2.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 分发到两个集群后副本数翻倍了
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: Each cluster has 2 replicas, as planned.
          repo: karmada-io/karmada

  - id: karmada-custom-workload-not-divided
    title: A custom workload's replicas cannot be divided without an interpreter
    zh_title: 没有解释器就无法拆分自定义负载的副本
    category: propagation
    match:
      - all:
          - signal: object
            where:
              spec.placement.replicaScheduling.replicaSchedulingType: 'Divided'
              spec.resourceSelectors.apiVersion: '^[\w-]+(?:\.[\w-]+)+/'
          - says: 'replicas?\b.{0,60}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:divid|split|distribut)|weights?\b.{0,30}(?:ignored|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) work|no effect)|(?:副本|权重).{0,16}(?:不|没|未|无法).{0,4}(?:拆分|分配|划分|生效)'
      - 'default (?:InterpretReplica|ReviseReplica) interpreter for ".+" not found'
      - all:
          - says: '(?:\bcrds?\b|\bcrs?\b|custom (?:resource|workload)s?)|自定义资源'
          - says: 'replicas?\b.{0,60}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:divid|split)|(?:each|every) (?:member )?cluster (?:gets|has|runs) (?:all|the full)|副本.{0,10}(?:不|没|未|无法).{0,6}(?:拆分|划分|切分)'
          - {fact: {product: karmada}}
          - none:
              - 'luaScript|ResourceInterpreter|ReviseReplica'
    explains:
      - karmada-replicas-duplicated
    cause: >-
      Karmada knows the replica field only of built-in workloads and a few bundled custom ones. Any other custom resource
      is copied whole to each cluster, whatever the weights say.
    zh: Karmada 不知道该自定义资源的副本字段，需要通过 ResourceInterpreterCustomization 实现 `replicaResource` 和 `replicaRevision`。
    fix:
      - text: >-
          Create a ResourceInterpreterCustomization for the kind, with both `replicaResource` (`GetReplicas`) and `replicaRevision`
          (`ReviseReplica`), or an interpreter webhook.
        zh: 为该类型创建同时包含 `replicaResource`（`GetReplicas`）和 `replicaRevision`（`ReviseReplica`）的 ResourceInterpreterCustomization，或使用解释器 webhook。
        where: karmada
        risk: change
      - text: Update the resource, and check that its binding has `spec.replicas`.
        zh: 更新一次该资源，并确认它的 binding 中有 `spec.replicas`。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
    ask:
      - karmada-interpreter-yaml
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
    examples:
      fires:
        - text: |-
            The replicas are not divided.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: shop.example.com/v1
                kind: Worker
              placement:
                replicaScheduling:
                  replicaSchedulingType: Divided
            ```
          repo: karmada-io/karmada
          source: written for this pattern
        - text: The replicas of my custom resource are not divided.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            The replicas are not divided.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
              placement:
                replicaScheduling:
                  replicaSchedulingType: Divided
            ```
          repo: karmada-io/karmada

  - id: karmada-static-weight-ignores-spread
    title: Static weights ignore spreadConstraints
    zh_title: 静态权重会忽略 spreadConstraints
    category: propagation
    match:
      - signal: object
        where:
          spec.placement.spreadConstraints: '.'
          spec.placement.replicaScheduling.replicaDivisionPreference: 'Weighted'
          spec.placement.replicaScheduling.weightPreference.dynamicWeight: '^$'
    needs:
      - says: '(?:spread ?constraints?|m(?:ax|in)Groups).{0,60}(?:ignored|no effect|invalid|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) |(?:不|没|未|无法))'
    unless:
      - 'spreadConstraint\.MinGroups'
    cause: >-
      With `Divided` and static weights, which is also what an empty `weightPreference` means, the scheduler ignores `spreadConstraints`
      and divides among all matching clusters.
    zh: 使用静态权重（包括未设置 `weightPreference`）时，调度器会忽略 `spreadConstraints`。请改用动态权重或 `Aggregated`。
    fix:
      - text: 'Use `dynamicWeight: AvailableReplicas`, `Aggregated` or `Duplicated` with the constraint.'
        zh: '请将该约束与 `dynamicWeight: AvailableReplicas`、`Aggregated` 或 `Duplicated` 配合使用。'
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
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/spreadconstraint/select_clusters.go
    examples:
      fires:
        - text: |-
            maxGroups is ignored.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
              placement:
                spreadConstraints:
                - maxGroups: 1
                replicaScheduling:
                  replicaDivisionPreference: Weighted
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            maxGroups is ignored.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
              placement:
                spreadConstraints:
                - maxGroups: 1
                replicaScheduling:
                  replicaDivisionPreference: Aggregated
            ```
          repo: karmada-io/karmada

  - id: karmada-static-weight-rounding
    title: Weights are rounded to whole replicas
    zh_title: 权重会被取整为整数个副本
    category: propagation
    match:
      - all:
          - '^staticWeightList:'
          - says: '(?:none|zero|\b0|no) (?:replicas? |pods? )?(?:\w+ )?(?:scheduled|assigned|allocated) to|(?:gets?|got|receives?) (?:no|zero|0) (?:replicas?|pods?)|remainder|余数|分不到副本|副本数?为 ?0'
      - all:
          - says: 'weights?\b|权重'
          - says: '(?:extra|remaining|odd|leftover) replicas?[^.]{0,30}(?:always|same|first)|(?:多出|剩余|多余)的.{0,4}副本.{0,10}(?:总是|都|始终)'
          - {fact: {product: karmada}}
          - none:
              - says: 'dynamic ?Weight|动态权重'
    unless:
      - {pattern: karmada-binding-not-scheduled}
    cause: >-
      Weights give a ratio, not a minimum. With few replicas a cluster's share rounds down to zero, the remainder goes to
      the heavier clusters, and a cluster with no replicas gets no workload. So does a cluster missing from `staticWeightList`.
    zh: 权重只表示比例，不保证最小副本数；副本少时取整会让某些集群分到 0 个。v1.16 起改用 Webster 算法，分配更均衡。
    fix:
      - text: >-
          List every cluster in `staticWeightList`, and choose replicas as a multiple of the sum of the weights, or use
          `Duplicated`.
        zh: 在 `staticWeightList` 中列出每个集群，并让副本数是权重之和的整数倍；或者使用 `Duplicated`。
        where: karmada
        risk: change
      - text: Upgrade to v1.16 or later, which divides by the Webster method and rounds more evenly.
        zh: 升级到 v1.16 或更高版本，它使用 Webster 算法分配副本，取整更均衡。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.16'}}]
      - text: Before v1.8, ties between equal weights always fell to the same cluster. Upgrade to spread them.
        zh: v1.8 之前，权重相同时余数总是落在同一个集群，升级后才会分散。
        where: host
        risk: change
        when:
          - {version: {karmada: '<1.8'}}
    ask:
      - karmada-binding
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/6424
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.16.md
      - https://github.com/karmada-io/karmada/blob/v1.8.0/pkg/util/helper/binding.go
    examples:
      fires:
        - text: |-
            With 2 replicas, the second cluster gets no replicas.
            ```
            staticWeightList:
            - weight: 2
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            It is not propagated.
            ```
            staticWeightList:
            - weight: 2
            ```
          repo: karmada-io/karmada

  - id: karmada-zero-replicas-not-propagated
    title: A workload with no replicas is not propagated
    zh_title: 副本数为 0 的负载不会被分发
    category: propagation
    confidence: possible
    match:
      - says: '(?:replicas?(?: is| are| to|:| ?=)? ?(?:0|zero)\b|\b(?:0|zero) replicas?|副本数?(?:为|是|设置为|缩到) ?0).{0,80}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:propagat|distribut|creat)|(?:deleted|removed|disappears?) (?:from|in) (?:the )?member|(?:不|没|未|无法).{0,3}(?:分发|下发)|被删)'
      - says: 'scal\w+ [^.]{0,30}to (?:0|zero)\b[^.]{0,60}(?:(?:deployment|statefulset|workload|it) (?:is |was |gets )?(?:deleted|removed|gone)|disappear)|缩容?(?:到|为|至) ?0.{0,24}(?:deployment|负载|资源|work).{0,6}(?:被删|消失|没了)'
    needs:
      - {fact: {product: karmada}}
    settled_by:
      - all:
          - '\bDivided\b'
          - none: [{version: {karmada: '<1.16'}}]
    cause: >-
      With `Divided`, a cluster whose share is zero is left out of the result, so the workload is not created there,
      or is removed. From v1.16 that also holds for all clusters when the total is zero, if the pods have resource
      requests or node constraints.
    zh: '`Divided` 模式下分到 0 副本的集群不会下发该负载。可为调度器开启 `--enable-empty-workload-propagation`。'
    fix:
      - text: Add `--enable-empty-workload-propagation=true` to karmada-scheduler.
        zh: 为 karmada-scheduler 添加 `--enable-empty-workload-propagation=true`。
        command: '{{kubectl_host}} edit {{workload:karmada-scheduler}} -n {{karmada_namespace}}'
        risk: change
    ask:
      - karmada-policy-yaml
      - karmada-binding
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/blob/master/cmd/scheduler/app/options/options.go
    examples:
      fires:
        - text: When I scale to 0 replicas, the Deployment is deleted from the member.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: With 2 replicas the Deployment is not propagated.
          repo: karmada-io/karmada
