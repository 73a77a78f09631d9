patterns:
  - id: karmada-job-labels-rejected
    title: The member rejects a Job that carries the control plane's UID labels
    zh_title: 成员集群拒绝带有控制面 UID 标签的 Job
    category: bug
    bug: {fixed: [v1.5.5, v1.6.5, v1.7.2, v1.8.0]}
    match:
      - 'batch\.kubernetes\.io/controller-uid.*(?:must be|Invalid value)'
      - 'labels\[controller-uid\]: Invalid value|`?selector`? not auto-generated'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-work-immutable-field
    cause: >-
      karmada-apiserver generates a Job's `selector` and its `controller-uid` labels from its own UID, and the member
      refuses them. Older Karmada releases did not prune them, a bug: the plain label before v0.8, and the
      `batch.kubernetes.io/` labels of Kubernetes 1.27 until {{fixed_release}}.
    zh: Kubernetes 1.27 起 Job 带有新的 `controller-uid` 标签，旧版 Karmada 未清理，v1.5.5、v1.6.5、v1.7.2 已修复。
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` shows the new images, all ready.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` 显示新版本的镜像，且全部就绪。'
      - text: Then create the Job again.
        zh: 然后重新创建 Job。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-version
      - karmada-template-yaml
      - karmada-work
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.7.md
      - https://github.com/karmada-io/karmada/issues/527
      - https://github.com/karmada-io/karmada/pull/4264
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): Job.batch "pi" is invalid: spec.template.metadata.labels[batch.kubernetes.io/controller-uid]: Invalid value'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
        - text: 'Failed to create resource in the given member cluster member2, err is Job.batch "pi" is invalid: [spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"controller-uid":"7ade503c-dc0b-416e-8939-e5e1e4bc6b15"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}: `selector` not auto-generated]'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/527
      misses:
        - text: 'batch.kubernetes.io/controller-uid: 00000000-0000-4000-8000-000000000001'
          repo: karmada-io/karmada

  - id: karmada-job-status-rejected
    title: karmada-apiserver rejects the aggregated status of a Job
    zh_title: karmada-apiserver 拒绝了 Job 的聚合状态
    category: bug
    confidence: possible
    match:
      - 'cannot set Complete=True condition without the SuccessCriteriaMet|startTime cannot be removed for unsuspended job'
      - 'Job\.batch "[^"]+" is invalid: \[?status\.'
      - passage: 'cannot set (?:Failed|Complete)=True condition without the'
      - says: '\bjobs?\b[^.]{0,30}(?:fail|complet|finish|succeed)\w* (?:in|on) (?:a |the )?member[^.]{0,60}(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:fail|complet|finish|terminal)|stays? (?:running|active))[^.]{0,30}(?:control[ -]plane|karmada)'
    needs:
      - {fact: {product: karmada}}
    settled_by:
      - 'True condition without the|startTime cannot be removed|Job\.batch "[^"]+" is invalid: \[?status\.'
      - {passage: 'cannot set (?:Failed|Complete)=True condition without the'}
    explains:
      - manifest-invalid
    cause: >-
      karmada-controller-manager builds the Job's status afresh from the members', and a recent karmada-apiserver
      validates it strictly. The aggregation left out a required condition (`SuccessCriteriaMet` before `Complete`,
      `FailureTarget` before `Failed`) or changed `startTime`, so the Job never ends on the control plane. These are
      known bugs.
    zh: 较新的 karmada-apiserver 会严格校验 Job 状态，而 Karmada 聚合出的状态缺少必需的条件或改动了 `startTime`，因此 Job 在控制面上一直不结束。这些都是已知缺陷。
    fix:
      - text: Read each member's own result under `aggregatedStatus`.
        zh: 在 `aggregatedStatus` 中查看各成员集群的实际结果。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: For `SuccessCriteriaMet`, upgrade to v1.14.7, v1.15.3, v1.16.0 or a later branch.
        zh: '`SuccessCriteriaMet` 的问题请升级到 v1.14.7、v1.15.3、v1.16.0 或更新的分支。'
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` shows the new images, all ready.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` 显示新版本的镜像，且全部就绪。'
        when:
          - none: ['FailureTarget|startTime cannot', {version: {karmada: '>=1.14.7 <1.15'}}, {version: {karmada: '>=1.15.3'}}]
      - text: For `startTime`, upgrade to v1.14.10, v1.15.6, v1.16.3 or a later branch.
        zh: '`startTime` 的问题请升级到 v1.14.10、v1.15.6、v1.16.3 或更新的分支。'
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` shows the new images, all ready.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` 显示新版本的镜像，且全部就绪。'
        when:
          - 'startTime'
          - none: [{version: {karmada: '>=1.14.10 <1.15'}}, {version: {karmada: '>=1.15.6 <1.16'}}, {version: {karmada: '>=1.16.3'}}]
      - text: >-
          `FailureTarget` is not fixed as of v1.18.2. Delete failed Jobs yourself, as `ttlSecondsAfterFinished` will
          not.
        zh: '`FailureTarget` 的问题到 v1.18.2 仍未修复。`ttlSecondsAfterFinished` 不会清理失败的 Job，请手动删除。'
        command: '{{kubectl_karmada}} delete job <name> -n {{namespace}}'
        warning: The Job is deleted in the members, with its pods and their logs.
        zh_warning: 成员集群中的 Job 及其 Pod 和日志都会被删除。
        risk: loss
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` no longer lists its binding.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 不再列出它的 binding。'
        when:
          - any: ['FailureTarget', {says: '\bjobs?\b[^.]{0,30}fail'}]
    verify:
      text: A Job that has ended in the members should show Complete or Failed on the control plane.
      zh: 在成员集群中已结束的 Job，在控制面上应显示 Complete 或 Failed。
      command: '{{kubectl_karmada}} get jobs -n {{namespace}}'
      risk: none
    ask:
      - karmada-version
      - logs:karmada-controller-manager
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/pull/6964
      - https://github.com/karmada-io/karmada/issues/6414
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.16.md
      - https://github.com/karmada-io/karmada/issues/7844
      - https://github.com/karmada-io/karmada/pull/7846
      - https://github.com/karmada-io/karmada/issues/7135
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/helper/job.go
    examples:
      fires:
        - text: cannot set Complete=True condition without the SuccessCriteriaMet=true condition
          repo: karmada-io/karmada
          source: the kube-apiserver binary
        - text: |-
            Job.batch "<name>" is invalid: status.conditions: Invalid value: cannot set Failed=True
            condition without the FailureTarget=true condition
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/7844
      misses:
        - text: 'type: SuccessCriteriaMet'
          repo: karmada-io/karmada

  - id: karmada-job-recreated-after-ttl
    title: A finished Job is created again in the member
    zh_title: 已结束的 Job 在成员集群中被重新创建
    category: bug
    confidence: possible
    bug: {fixed: [v1.3.0]}
    match:
      - all:
          - says: '\bjobs?\b.{0,80}(?:re-?built|rebuild|re-?creat|runs? again|重建|重新(?:创建|执行|运行))'
          - 'ttl-?(?:Seconds)?-?After-?Finished|\bttl\b'
    needs:
      - {fact: {product: karmada}}
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      `ttlSecondsAfterFinished` makes the member delete the finished Job. Karmada sees that a propagated object is
      missing and creates it again, so it runs again. From v1.3 the field is not propagated.
    zh: 成员集群按 `ttlSecondsAfterFinished` 删除了 Job，Karmada 又将其重建。v1.3 起不再下发该字段，请升级。
    fix:
      - text: Upgrade to {{fixed_release}} or later, or remove `/spec/ttlSecondsAfterFinished` with an OverridePolicy.
        zh: 升级到 {{fixed_release}} 或更高版本，或用 OverridePolicy 去掉 `/spec/ttlSecondsAfterFinished`。
        where: host
        risk: change
      - text: >-
          Let the `ttl-after-finished` controller of the control plane's kube-controller-manager delete the template.
        zh: 让控制面 kube-controller-manager 的 `ttl-after-finished` 控制器来删除模板。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/2197
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/prune/prune.go
      - https://github.com/karmada-io/karmada/pull/2294
    examples:
      fires:
        - text: A Job with ttlSecondsAfterFinished is recreated in the member after it completes.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: A Job with ttlSecondsAfterFinished is removed after it completes.
          repo: karmada-io/karmada

  - id: karmada-job-completions-swapped
    title: A divided Job's `completions` go to the wrong clusters
    zh_title: 拆分后 Job 的 `completions` 被分配给了错误的集群
    category: bug
    confidence: possible
    bug: {introduced: v1.16.0, fixed: [v1.16.5, v1.17.2, v1.18.0]}
    match:
      - says: 'completions`?[^.]{0,40}(?:wrong (?:member )?cluster|swapped|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) match[^.]{0,20}(?:weight|parallelism))'
    needs:
      - {fact: {product: karmada}}
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      The shares of `completions` were sorted by cluster name and then handed out in the binding's order. It is a
      known bug.
    zh: '已知缺陷：Job 的 `completions` 被分配给了错误的集群，v1.16.5、v1.17.2 已修复。'
    fix:
      - text: 'Upgrade Karmada, and create the Job again: {{fixed_release}} has the fix.'
        zh: 升级 Karmada 并重新创建 Job，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/issues/7382
      - https://github.com/karmada-io/karmada/pull/7387
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.17.md
    examples:
      fires:
        - text: 'The Job completions are assigned to the wrong clusters.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The Job completions follow the weights.'
          repo: karmada-io/karmada
        - text: |-
            The Job completions are assigned to the wrong clusters.
            Karmada version: v1.16.5
          repo: karmada-io/karmada

  - id: karmada-job-divided-by-parallelism
    title: A Job is divided by its `parallelism` into independent Jobs
    zh_title: Job 按 `parallelism` 拆分为相互独立的多个 Job
    category: propagation
    match:
      - all:
          - says: '\bjobs?\b[^.]{0,60}(?:(?:only|always) (?:\w+ ){0,3}(?:to|in|on) (?:one|a single|the (?:same|largest)) (?:member|cluster)|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?(?:divided|split))|job.{0,20}(?:只|总是)(?:会|能)?(?:调度|分发)到一个'
          - 'Divided|dynamicWeight|staticWeight'
      - all:
          - 'Indexed Job|completionMode: Indexed|JOB_COMPLETION_INDEX'
          - says: '(?:index|indexes|indices)\b[^.]{0,40}(?:duplicat|repeat|same|from 0)|(?:duplicate|same) (?:completion )?ind(?:ex|ices)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-binding-not-scheduled}
      - says: 'volcano|vcjob|pytorch|tfjob|cronjob'
    cause: >-
      Karmada counts a Job's `parallelism`, 1 by default, as its replicas, and shares out `completions` in proportion.
      A Job with one pod at a time therefore goes to one cluster. Each share is a Job of its own, so the indexes of an
      Indexed Job begin at 0 in every member.
    zh: 'Job 按 `parallelism`（默认 1）拆分，`completions` 按比例分配；各集群的 Job 相互独立，索引都从 0 开始。'
    fix:
      - text: >-
          In a new Job, raise `parallelism` and `completions` to at least the number of clusters, or use `Duplicated`
          to run the whole Job in each.
        zh: 新建 Job 时把 `parallelism` 和 `completions` 调到不小于集群数，或使用 `Duplicated` 在每个集群中完整运行该 Job。
        where: karmada
        risk: change
      - text: For distinct indexes, pass each cluster an offset with an OverridePolicy.
        zh: 如需互不重复的索引，请用 OverridePolicy 给每个集群传入偏移量。
        where: karmada
        risk: change
    ask:
      - karmada-template-yaml
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/893
      - https://github.com/karmada-io/karmada/pull/898
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/replica.go
    examples:
      fires:
        - text: 'With Divided, my Job is always scheduled to one cluster.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'With Divided, my Job runs in both clusters.'
          repo: karmada-io/karmada
