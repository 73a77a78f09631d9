products:
  - id: volcano
    title: Volcano
    names: 'volcano|\bvcctl\b|\bvcjobs?\b'
    repos: '/volcano$'
    version_command: kubectl get deployments -n {{product_namespace}} -o wide
    versions: ['volcanosh/vc-[a-z-]+:{{version}}', 'version of Volcano are you using\W{0,8}{{version}}']
    namespace:
      - value: '{{given}}'
        when: [{signal: command, where: {program: ^helm$, arguments: '/volcano$', --namespace: '(?P<given>.+)'}}]
      - value: volcano-system
    prefix:
      - value: '{{release}}'
        when: [{signal: command, where: {program: ^helm$, verb: '^(?:install|upgrade)$', arguments: '^(?P<release>[\w.-]+) \S*/volcano$'}}]
    installs:
      - {id: helm, names: 'volcano-sh/volcano --|helm (?:install|upgrade) .{0,60}volcano'}
      - {id: manifests, names: 'volcano-development\.yaml'}
    ask: [product-version, 'logs:volcano-scheduler', volcano-scheduler-config]

components:
  - id: volcano-scheduler
    runs: volcano
    names: '(?:volcano|vc)[ -]scheduler|\bscheduler\b|调度器'
    pods: 'volcano-scheduler-'
    prints: '\b(?:allocate|enqueue|preempt|reclaim|backfill|proportion|gang)\.go:\d+\]'
  - id: volcano-controllers
    runs: volcano
    names: '(?:volcano|vc)[ -]controllers?|\bcontrollers?\b'
    pods: 'volcano-controllers-'
    prints: '\b(?:job_controller\w*|queue_controller\w*|pg_controller\w*)\.go:\d+\]'
  - id: volcano-admission
    runs: volcano
    names: 'volcano[ -]admission|vc-webhook-manager|\bwebhook\b'
    pods: 'volcano-admission-'

requests:
  - id: volcano-podgroup
    text: Describe the job's PodGroup.
    why: Its phase and events say whether the queue or the nodes hold it back.
    command: kubectl describe podgroups.scheduling.volcano.sh -n {{namespace}}
    where: cluster
    when: [fact: {product: ^volcano$}]
    have: ['^Min Member: ', {signal: object, where: {kind: ^PodGroup$, status: .}}]
    about: 'pod ?group|\bpg\b'
    zh: 请贴出作业对应 PodGroup 的 describe 输出。
    zh_why: 其阶段和事件会说明是队列还是节点导致无法调度。
    outcomes:
      - result: empty
        means: There is no PodGroup. Volcano's controller creates one for a Volcano Job, and for pods that have `schedulerName` set to `volcano`.
        zh: 没有 PodGroup。Volcano 的控制器会为 Volcano Job 以及 `schedulerName` 为 `volcano` 的 Pod 创建它。
        ask: ['logs:volcano-controllers']
      - when: ['^Phase: Pending']
        means: The group has not been admitted to its queue.
        zh: 该 PodGroup 还没有入队。
        ask: [volcano-queues, volcano-scheduler-config]
      - when: ['^Phase: Inqueue']
        means: The queue has admitted the group, so the scheduler has yet to place its pods.
        zh: 该 PodGroup 已入队，调度器还没有为其 Pod 分配节点。
        ask: ['logs:volcano-scheduler']

  - id: volcano-queues
    text: Show the queues.
    why: They show each queue's limits and what it already uses.
    command: kubectl get queues.scheduling.volcano.sh -o yaml
    where: cluster
    when: [fact: {product: ^volcano$}]
    have: [{signal: object, where: {kind: ^Queue$}}]
    about: '\bqueues?\b|队列'
    zh: 请贴出各队列的 YAML。
    zh_why: 其中有每个队列的上限和已用量。
    outcomes:
      - when: ['state: Clos(?:ed|ing)']
        means: A queue is closed, and takes no new jobs.
        zh: 有队列已关闭，不再接收新作业。

  - id: volcano-scheduler-config
    text: Show the scheduler's configuration.
    why: Its actions and plugins decide how jobs are admitted, placed and preempted.
    command: kubectl get configmap {{product_prefix}}-scheduler-configmap -n {{product_namespace}} -o yaml
    where: cluster
    when: [fact: {product: ^volcano$}]
    have: ['\bactions: "?(?:enqueue|allocate|reclaim|preempt)']
    about: 'scheduler.?conf|调度器?配置'
    zh: 请贴出调度器的配置。
    zh_why: 其中的 action 和插件决定了作业如何入队、分配和抢占。
    outcomes:
      - result: not-found
        means: Volcano is installed under another name or in another namespace.
        zh: Volcano 安装时使用了别的名称或命名空间。
        ask: [pods]

patterns:
  - id: volcano-job-not-scheduled
    kind: symptom
    title: Volcano does not schedule a job as expected
    zh_title: Volcano 没有按预期调度作业
    category: scheduling
    fallback: true
    match:
      - says: 'pending|inqueue|unschedulable|scheduled|pod ?group|无法调度|不调度|调度失败'
      - {signal: pod, where: {status: ^Pending$, component: ^$}}
    needs: [fact: {product: ^volcano$}]
    explains: [topic-pods, pod-pending, workload-replicas-not-ready]
    cause: A job is first admitted to its queue, and then placed as a whole. Its PodGroup shows how far it got.
    zh: 作业先入队，再被整体调度。它的 PodGroup 会显示进行到了哪一步。
    ask: [volcano-podgroup, product-version, volcano-scheduler-config]
    references:
      - https://github.com/volcano-sh/volcano/blob/master/docs/user-guide/how_to_configure_scheduler.md
    examples:
      fires:
        - {repo: volcano-sh/volcano, text: The job stays Inqueue., source: written for this pattern}
      misses:
        - The job stays Inqueue.

  - id: volcano-queue-quota
    title: The job does not fit its queue's quota
    zh_title: 作业超出了队列的配额
    category: resources
    confidence: certain
    match:
      - 'queue resource quota insufficient'
    explains: [volcano-gang-does-not-fit, scheduling-insufficient-resources]
    cause: The job's minimum resources, with what the queue has already allocated and admitted, exceed what the queue may use. Free nodes do not change that.
    zh: 作业所需的最小资源加上队列已分配和已入队的资源，超过了队列可用的上限。即使节点空闲也无法入队。
    fix:
      - text: Compare the queue's `spec.capability` with its `status.allocated`. Other queues' `guarantee` and the cluster's size limit it too.
        zh: 对比队列的 `spec.capability` 和 `status.allocated`。其他队列的 `guarantee` 和集群总量也会限制它。
        command: kubectl get queues.scheduling.volcano.sh -o yaml
        where: cluster
        risk: none
      - text: Raise the capability, lower the job's requests, or wait for the queue's other jobs to end.
        zh: 调高 capability、降低作业的资源请求，或等待队列中的其他作业结束。
        where: cluster
        risk: change
    references:
      - https://github.com/volcano-sh/volcano/blob/master/docs/user-guide/how_to_use_capacity_plugin.md
    examples:
      fires:
        - text: 'Normal Unschedulable 5s volcano queue resource quota insufficient: insufficient cpu'
          source: https://github.com/volcano-sh/volcano/blob/master/pkg/scheduler/plugins/proportion/proportion.go
      misses:
        - 'Error: exceeded quota: compute, requested: cpu=2'

  - id: volcano-gang-does-not-fit
    title: Too few of the job's pods fit for it to start
    zh_title: 能调度的 Pod 数量不足，作业无法启动
    category: scheduling
    match:
      - 'pod group is not ready, .*\b(?P<minimum>\d+) minAvailable.*Pending: .*\b\d+ Unschedulable'
    cause: Volcano binds a job's pods only when {{minimum|enough}} of them fit at once. Some fit nowhere or exceed the queue's share, so all of them wait.
    zh: 只有 {{minimum|足够多}} 个 Pod 能同时调度时，Volcano 才会绑定它们。部分 Pod 没有合适的节点或超出了队列份额，所以全部都在等待。
    fix:
      - text: Read why in the events of a pod that is Unschedulable.
        zh: 查看处于 Unschedulable 的 Pod 的事件，了解原因。
        command: kubectl describe pod {{pod}} -n {{namespace}}
        where: cluster
        risk: none
      - text: Free or add what it lacks. Lower `minAvailable` only if the job can work with fewer pods.
        zh: 释放或增加所缺的资源。只有作业能以更少的 Pod 运行时，才调低 `minAvailable`。
        where: cluster
        risk: change
    ask: [volcano-queues]
    references:
      - https://github.com/volcano-sh/volcano/blob/master/pkg/scheduler/plugins/gang/gang.go
    examples:
      fires:
        - text: '1/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 1 Unschedulable, 3 Schedulable'
          source: https://github.com/volcano-sh/volcano/blob/master/pkg/scheduler/api/job_info.go
      misses:
        - '4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'

  - id: volcano-queue-missing
    title: The job names a queue that does not exist
    zh_title: 作业指定的队列不存在
    category: config
    confidence: certain
    match:
      - 'unable to find (?:job )?queue: .*"(?P<queue>[^"]+)" not found'
    cause: Volcano refuses a job until its queue exists, and there is no {{queue}}.
    zh: 队列不存在时 Volcano 会拒绝作业，而集群中没有 {{queue}}。
    fix:
      - text: Name one of the existing queues in `spec.queue`, or create the queue before the job.
        zh: 在 `spec.queue` 中填写已有的队列，或先创建队列再提交作业。
        command: kubectl get queues.scheduling.volcano.sh
        where: cluster
        risk: none
      - text: The scheduler creates the `default` queue when it starts, so see why it did not.
        zh: '`default` 队列由调度器在启动时创建，请查看它为什么没有创建。'
        command: '{{logs:volcano-scheduler}}'
        when: ['queue: .*"default" not found']
        risk: none
    references:
      - https://github.com/volcano-sh/volcano/blob/master/pkg/webhooks/admission/jobs/validate/admit_job.go
    examples:
      fires:
        - text: 'admission webhook "validatejob.volcano.sh" denied the request: unable to find job queue: queue.scheduling.volcano.sh "research" not found;'
          source: https://github.com/volcano-sh/volcano/blob/master/pkg/webhooks/admission/jobs/validate/admit_job.go
      misses:
        - 'queue.scheduling.volcano.sh/research created'

  - id: volcano-queue-not-open
    title: The job's queue is not open
    zh_title: 作业所在的队列未开启
    category: config
    confidence: certain
    match:
      - 'can only submit job to queue with state `?Open`?, queue `?(?P<queue>[\w.-]+)`? status is'
    cause: Only an open queue takes jobs. {{queue}} was closed, or, if its state is empty, Volcano's controller has not handled it yet.
    zh: 只有开启的队列才接收作业。{{queue}} 已被关闭；如果状态为空，则说明 Volcano 的控制器还没有处理它。
    fix:
      - text: If it was not closed on purpose, open it.
        zh: 如果不是有意关闭的，请开启它。
        command: vcctl queue operate --name {{queue}} --action open
        when: ['status is `?Clos']
        where: workstation
        risk: change
      - text: If the state does not become Open, read the controller's log.
        zh: 如果状态没有变为 Open，请查看控制器的日志。
        command: '{{logs:volcano-controllers}}'
        risk: none
    references:
      - https://github.com/volcano-sh/volcano/blob/master/pkg/webhooks/admission/jobs/validate/admit_job.go
    examples:
      fires:
        - text: 'admission webhook "validatejob.volcano.sh" denied the request: can only submit job to queue with state `Open`, queue `research` status is `Closed`;'
          source: https://github.com/volcano-sh/volcano/blob/master/pkg/webhooks/admission/jobs/validate/admit_job.go
      misses:
        - 'can only submit job to leaf queue, queue `root` has 2 child queues;'

  - id: volcano-min-available-too-high
    title: The job's `minAvailable` exceeds its replicas
    zh_title: 作业的 `minAvailable` 大于副本总数
    category: config
    confidence: certain
    match:
      - 'job ''minAvailable'' should not be greater than total replicas in tasks'
    cause: The job could never have that many pods, so Volcano refuses it.
    zh: 作业不可能有这么多 Pod，所以 Volcano 拒绝了它。
    fix:
      - text: Set `spec.minAvailable` to at most the sum of the tasks' `replicas`, or leave it out.
        zh: 将 `spec.minAvailable` 设为不超过各 task 的 `replicas` 之和，或者不填。
        where: workstation
        risk: change
    references:
      - https://github.com/volcano-sh/volcano/blob/master/pkg/webhooks/admission/jobs/validate/admit_job.go
    examples:
      fires:
        - text: "admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
          source: https://github.com/volcano-sh/volcano/blob/master/pkg/webhooks/admission/jobs/validate/admit_job.go
      misses:
        - 'minAvailable: 3'

trees:
  - id: volcano-job
    title: Volcano does not schedule a job
    symptoms: [volcano-job-not-scheduled]
    nodes:
      - id: podgroup
        ask: volcano-podgroup
        branches:
          - {result: empty, next: controller-log}
          - {when: ['^Phase: Pending'], next: queues}
          - {when: ['^Phase: Inqueue', '^Reason: NotEnoughResources'], cause: volcano-gang-does-not-fit}
          - next: scheduler-log
      - id: controller-log
        ask: 'logs:volcano-controllers'
        branches:
          - hand_over: true
      - id: queues
        ask: volcano-queues
        branches:
          - next: scheduler-log
      - id: scheduler-log
        ask: 'logs:volcano-scheduler'
        branches:
          - hand_over: true
