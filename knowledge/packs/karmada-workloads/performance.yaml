patterns:
  - id: karmada-controller-uses-much-memory
    title: karmada-controller-manager caches more than its memory allows
    zh_title: karmada-controller-manager 缓存的数据超出了内存上限
    category: resources
    confidence: possible
    match:
      - says: 'karmada-(?:controller-manager|agent).{0,50}(?:\boom|out of memory|high memory|内存.{0,6}(?:高|大|涨|溢出))'
    needs:
      - {fact: {product: karmada}}
    settled_by:
      - says: 'large|thousands|\d{4,} (?:nodes|pods|deploy)|\dk (?:nodes|pods)|大规模|大集群'
    explains:
      - container-oom-killed
    cause: >-
      The controller caches every template, binding and Work, the propagated kinds of each member, and for resource
      modeling all their nodes and pods. Memory grows with these, and peaks when it lists them at start.
    zh: 控制器会缓存所有模板、Work 以及成员集群的节点和 Pod，启动时内存最高。请提高内存限制，或关闭资源建模、改用 Pull 模式。
    fix:
      - text: Raise its memory limit.
        zh: 提高它的内存限制。
        command: '{{kubectl_host}} edit {{workload:karmada-controller-manager}} -n {{karmada_namespace}}'
        risk: change
      - text: >-
          If you do not schedule by free resources, set `--enable-cluster-resource-modeling=false`. Leave out kinds
          that are never propagated with `--skipped-propagating-apis`.
        zh: 如果不按剩余资源调度，请设置 `--enable-cluster-resource-modeling=false`。从不分发的资源类型可用 `--skipped-propagating-apis` 排除。
        where: host
        risk: change
      - text: Join large members in pull mode, where each agent caches only its own cluster.
        zh: 大集群请使用 Pull 模式接入，每个 agent 只缓存自己所在的集群。
        where: member
        risk: change
    ask:
      - logs:karmada-controller-manager
      - karmada-controller-flags
    references:
      - https://github.com/karmada-io/karmada/issues/4738
      - https://github.com/karmada-io/karmada/pull/1858
      - https://github.com/karmada-io/karmada/blob/master/cmd/controller-manager/app/options/options.go
    examples:
      fires:
        - text: karmada-controller-manager is OOMKilled since I joined a large cluster.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: karmada-controller-manager runs with a limit of 2Gi.
          repo: karmada-io/karmada

  - id: karmada-propagation-slow
    kind: symptom
    title: Propagation is slow
    zh_title: 分发很慢
    category: resources
    match:
      - says: '(?:propagat|schedul|distribut|dispatch|sync)\w*.{0,40}(?:\bslow|takes? (?:too |very |a )?long|high latency|delayed)|(?:分发|下发|调度|同步).{0,12}(?:慢|延迟|耗时)'
      - says: 'propagat\w+[^.]{0,80}very slowly'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      A backlog in a controller's queue delays every change. The usual limits are `--kube-api-qps` and the `--concurrent-*-syncs`
      flags, or a member that answers slowly.
    zh: 控制器队列积压会拖慢所有变更，常见瓶颈是 `--kube-api-qps`、`--concurrent-*-syncs` 或响应慢的成员集群。
    ask:
      - logs:karmada-controller-manager
      - karmada-controller-flags
      - karmada-version
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/administrator/reliability/runbooks/SLO/work-sync-workload-latency
    examples:
      fires:
        - text: Propagation takes very long when we create many Deployments.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: Propagation takes a second.
          repo: karmada-io/karmada

  - id: karmada-slow-after-restart
    title: After a restart, new changes queue behind every existing object
    zh_title: 重启后，新的变更要排在所有已有对象之后
    category: resources
    match:
      - all:
          - says: '(?:after|when|on|at) [^.]{0,40}(?:restart|start-?up)|重启[之以]?后'
          - says: 'controller[ -]?manager|\bagent\b|控制器'
          - any:
              - {pattern: karmada-propagation-slow}
              - says: 'queue[^.]{0,20}(?:backlog|depth)|队列.{0,4}(?:积压|堆积)'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-queues-too-narrow
    cause: >-
      At start, karmada-controller-manager reconciles every template, policy, binding and Work again. A new change
      waits in the same queues, which takes minutes with thousands of objects.
    zh: 'karmada-controller-manager 重启后会重新处理全部对象，新的变更要排队。可开启 `ControllerPriorityQueue`（v1.17 起默认开启），并调大并发数和 QPS。'
    fix:
      - text: >-
          Turn on `--feature-gates=ControllerPriorityQueue=true` (v1.15 or later), which puts new changes first. It
          covers all controllers from v1.16, and is the default from v1.17.
        zh: 开启 `--feature-gates=ControllerPriorityQueue=true`（v1.15 及以上），优先处理新的变更。它从 v1.16 起覆盖所有控制器，v1.17 起默认开启。
        command: '{{kubectl_host}} edit {{workload:karmada-controller-manager}} -n {{karmada_namespace}}'
        risk: change
        when:
          - none: [{version: {karmada: '>=1.17'}}]
      - text: >-
          Raise the `--concurrent-*-syncs` flags, with `--kube-api-qps` and `--kube-api-burst`, to drain the queues
          sooner.
        zh: 调大 `--concurrent-*-syncs` 以及 `--kube-api-qps` 和 `--kube-api-burst`，让队列更快处理完。
        where: host
        risk: change
    ask:
      - karmada-controller-flags
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/5978
      - https://github.com/karmada-io/karmada/issues/7139
      - https://github.com/karmada-io/karmada/pull/6965
      - https://github.com/karmada-io/karmada/pull/3511
    examples:
      fires:
        - text: 'The karmada propagates resource very slowly when karmada-controller-manager is just restarted'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'Propagation is slow for one member.'
          repo: karmada-io/karmada

  - id: karmada-queues-too-narrow
    title: The controller's default concurrency is too low for this many objects
    zh_title: 对象数量很多，控制器的默认并发度不够
    category: resources
    confidence: possible
    match:
      - all:
          - {pattern: karmada-propagation-slow}
          - says: '(?:\d{3,}|\d+k)\+? (?:\w+ )?(?:resources?|objects|deployments|workloads|workflows|jobs|policies)|thousands of|(?:\d{3,}|[千万]) ?[个多]|大批量'
    settled_by:
      - 'workqueue_depth|client-side throttling'
    cause: >-
      Each controller has few workers, 5 for templates, bindings and Works and 1 for policies, and its client is
      limited to 40 requests a second. A burst of objects backs up in the work queues.
    zh: '各控制器默认并发很低（1 到 5），客户端限速 40 QPS，大批量提交时队列会积压。请调大 `--concurrent-*-syncs` 和 QPS。'
    fix:
      - text: Find the queue that grows, in the `workqueue_depth` metric.
        zh: 通过 `workqueue_depth` 指标找出持续增长的队列。
        where: host
        risk: none
      - text: >-
          Raise `--concurrent-resource-template-syncs`, `--concurrent-resourcebinding-syncs` or
          `--concurrent-work-syncs`, together with `--kube-api-qps`, `--kube-api-burst` and `--cluster-api-qps`.
        zh: 调大 `--concurrent-resource-template-syncs`、`--concurrent-resourcebinding-syncs` 或 `--concurrent-work-syncs`，同时调大 `--kube-api-qps`、`--kube-api-burst` 和 `--cluster-api-qps`。
        command: '{{kubectl_host}} edit {{workload:karmada-controller-manager}} -n {{karmada_namespace}}'
        warning: This puts more load on the API servers and etcd.
        zh_warning: 这会加重各 API server 和 etcd 的负载。
        risk: change
        confirm: The `workqueue_depth` metric of that queue falls back to zero after a burst.
        zh_confirm: 一批提交之后，该队列的 `workqueue_depth` 指标能回落到 0。
    ask:
      - karmada-controller-flags
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/3108
      - https://github.com/karmada-io/karmada/issues/5790
      - https://github.com/karmada-io/karmada/blob/master/cmd/controller-manager/app/options/options.go
    examples:
      fires:
        - text: 'When submiting 1000+ resource objects to Karmada concurrently, the propagating speed is slow'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'With 3 Deployments, propagation is slow.'
          repo: karmada-io/karmada
