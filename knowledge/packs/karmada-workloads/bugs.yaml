patterns:
  - id: karmada-interpreter-webhook-panic
    title: The controller panics on a failed interpreter webhook call
    zh_title: 解释器 webhook 调用失败时控制器 panic
    category: bug
    match:
      - 'karmada/pkg/(?:resourceinterpreter|crdexplorer)/\S*(?:webhook|customized\w*)\.\S*(?:verifyResourceInterpreterContext|CustomizedInterpreter|applyPatch)'
    needs:
      - 'panic|SIGSEGV'
    explains:
      - karmada-interpreter-webhook-bad-response
      - karmada-interpreter-webhook-unreachable
      - karmada-component-panic
      - pod-crash-loop
    cause: >-
      This is a bug in older releases: a nil pointer is dereferenced when an interpreter webhook fails, or its response
      lacks a field such as `status` or `patch`.
    zh: 旧版本的缺陷：解释器 webhook 调用失败或响应缺少字段时，控制器会因空指针崩溃。请升级 Karmada。
    fix:
      - text: Upgrade Karmada. Current releases check the response and report an error instead.
        zh: 升级 Karmada。当前版本会校验响应并报错，而不会崩溃。
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` shows the new images, all ready.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` 显示新版本的镜像，且全部就绪。'
      - text: >-
          Until then, have the webhook always set `status` when `successful` is false, and `patch` together with `patchType`.
        zh: 在此之前，请让 webhook 在 `successful` 为 false 时总是设置 `status`，并且同时设置 `patch` 和 `patchType`。
        where: host
        risk: change
        confirm: '`{{logs:karmada-controller-manager}}` shows no new panic.'
        zh_confirm: '`{{logs:karmada-controller-manager}}` 中不再出现新的 panic。'
    verify:
      text: The pods should stay Running, with no new restarts.
      zh: Pod 应保持 Running，且重启次数不再增加。
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      risk: none
    ask:
      - karmada-version
      - karmada-interpreter-yaml
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/1578
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.2.md
      - https://github.com/karmada-io/karmada/pull/1001
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/customized/webhook/request/resourceinterpretercontext.go
    examples:
      fires:
        - text: |-
            panic: runtime error: invalid memory address or nil pointer dereference
            github.com/karmada-io/karmada/pkg/resourceinterpreter/customizedinterpreter/webhook.verifyResourceInterpreterContext({0x1f3d2ed, 0x1}, 0xc000d14f00)
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/1578
      misses:
        - text: 'Internal error occurred: get nil response from webhook call'
          repo: karmada-io/karmada

  - id: karmada-resource-model-panic
    title: The controller panics while building a cluster's resource model
    zh_title: 构建集群资源模型时控制器 panic
    category: bug
    bug: {introduced: v1.3.0, fixed: [v1.8.0]}
    match:
      - 'karmada/pkg/modeling\.'
    needs:
      - 'index out of range|panic'
    explains:
      - karmada-component-panic
      - pod-crash-loop
    cause: >-
      Cluster resource modeling indexed past its list of grades for some nodes or custom `resourceModels`. It is a known
      bug.
    zh: 集群资源建模的已知缺陷导致数组越界。请升级到 v1.8.0 及以上，或设置 `--enable-cluster-resource-modeling=false`。
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
      - text: >-
          Until then, set `--enable-cluster-resource-modeling=false` on karmada-controller-manager and karmada-agent.
        zh: 在此之前，请为 karmada-controller-manager 和 karmada-agent 设置 `--enable-cluster-resource-modeling=false`。
        where: host
        risk: change
    ask:
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/3854
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.8.md
    examples:
      fires:
        - text: |-
            panic: runtime error: index out of range [-1]
            github.com/karmada-io/karmada/pkg/modeling.(*ResourceSummary).AddToResourceSummary(...)
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/modeling/modeling.go
      misses:
        - text: 'panic: runtime error: index out of range [-1]'
          repo: karmada-io/karmada

  - id: karmada-spread-divide-by-zero
    title: The scheduler panics while scoring a spread constraint
    zh_title: 调度器为分散约束打分时 panic
    category: bug
    bug: {introduced: v1.12.0, fixed: [v1.14.10, v1.15.6, v1.16.3, v1.17.0]}
    match:
      - all:
          - 'integer divide by zero'
          - 'spreadconstraint|calcGroupScore'
    explains:
      - karmada-component-panic
      - pod-crash-loop
    cause: >-
      karmada-scheduler divides by zero when a group of a spread constraint has no cluster that can hold the replicas. It
      is a known bug.
    zh: 分散约束的分组中没有可用集群时，调度器会除零崩溃。v1.14.10、v1.15.6、v1.16.3 已修复。
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
      - text: Until then, remove the spread constraint or lower the replicas.
        zh: 在此之前，请去掉分散约束或减少副本数。
        warning: Replicas are stopped in one cluster and started in another.
        zh_warning: 副本会在一个集群中停止，并在另一个集群中启动。
        where: karmada
        risk: outage
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
    ask:
      - karmada-version
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/pull/7237
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.16.md
    examples:
      fires:
        - text: |-
            panic: runtime error: integer divide by zero
            github.com/karmada-io/karmada/pkg/scheduler/core/spreadconstraint.(*GroupClustersInfo).calcGroupScoreForDuplicate(...)
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/core/spreadconstraint/group_clusters.go
      misses:
        - text: 'panic: runtime error: integer divide by zero'
          repo: karmada-io/karmada

  - id: karmada-cronjob-status-panic
    title: The controller panics on a CronJob that has not yet succeeded
    zh_title: 处理尚未成功执行过的 CronJob 时控制器 panic
    category: bug
    bug: {introduced: v1.5.0, fixed: [v1.6.1, v1.7.0]}
    match:
      - all:
          - 'aggregateCronJobStatus'
          - 'panic|nil pointer'
    explains:
      - karmada-component-panic
      - pod-crash-loop
    cause: Status aggregation dereferenced a CronJob's empty `lastSuccessfulTime`. It is a known bug.
    zh: 聚合 CronJob 状态时 `lastSuccessfulTime` 为空导致崩溃，v1.6.1 已修复。
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
    ask:
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.6.md
      - https://github.com/karmada-io/karmada/pull/3683
    examples:
      fires:
        - text: |-
            panic: runtime error: invalid memory address or nil pointer dereference
            github.com/karmada-io/karmada/pkg/resourceinterpreter/default/native.aggregateCronJobStatus(...)
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/aggregatestatus.go
      misses:
        - text: 'panic: runtime error: invalid memory address or nil pointer dereference'
          repo: karmada-io/karmada

  - id: karmada-interpreter-port-panic
    title: karmada-webhook panics on an interpreter webhook without a port
    zh_title: 解释器 webhook 未设置端口时 karmada-webhook panic
    category: bug
    bug: {fixed: [v1.10.9, v1.11.5, v1.12.2, v1.13.0]}
    match:
      - all:
          - 'karmada/pkg/webhook/configuration\.validateWebhook'
          - 'panic'
    explains:
      - karmada-component-panic
    cause: >-
      Validation dereferenced `clientConfig.service.port` of a ResourceInterpreterWebhookConfiguration when it was not set.
      It is a known bug.
    zh: 未设置 `clientConfig.service.port` 时 karmada-webhook 会崩溃，v1.10.9、v1.11.5、v1.12.2 已修复。
    fix:
      - text: 'Set `clientConfig.service.port`, or upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 设置 `clientConfig.service.port`，或升级 Karmada，{{fixed_release}} 已修复该问题。
        where: karmada
        risk: change
    ask:
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/pull/5960
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.12.md
    examples:
      fires:
        - text: |-
            panic({0x1c05020?, 0x32454a0?})
            github.com/karmada-io/karmada/pkg/webhook/configuration.validateWebhook(0xc0003aee00, 0xc0006465d0)
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/pull/5960
      misses:
        - text: 'Validating ResourceInterpreterWebhookConfiguration(examples) for request: CREATE'
          repo: karmada-io/karmada

  - id: karmada-component-panic
    title: A Karmada controller or the scheduler panics
    zh_title: Karmada 的控制器或调度器 panic
    category: bug
    fallback: true
    match:
      - 'karmada-io/karmada/pkg/(?P<package>controllers|detector|scheduler|descheduler|estimator|dependenciesdistributor|resourceinterpreter|webhook|util/(?:helper|overridemanager|objectwatcher))[\w/]*\.[\w(]'
    needs:
      - 'panic: runtime error|Observed a panic|fatal error: concurrent map|\[signal SIGSEGV'
    explains:
      - pod-crash-loop
    cause: >-
      The stack trace runs through Karmada's {{package}} code. A runtime panic, such as a nil pointer, is a bug in Karmada,
      usually set off by one object with an unexpected or empty field, so it recurs at each restart.
    zh: 堆栈显示 Karmada 自身代码发生 panic，属于缺陷，通常由某个字段异常的对象触发。请升级到最新补丁版本，并修正该对象。
    fix:
      - text: >-
          Find the object that was being reconciled just before the panic, and look for an unusual or empty field in
          it.
        zh: 找到 panic 之前正在处理的对象，检查其中是否有异常或为空的字段。
        command: '{{logs}}'
        risk: none
      - text: >-
          Upgrade to the newest patch release, where it may be fixed. If it persists, the full stack and that object's YAML
          are what a fix needs.
        zh: 升级到最新的补丁版本，问题可能已经修复。若仍然出现，修复它需要完整的堆栈和该对象的 YAML。
        where: host
        risk: change
    ask:
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/pull/4103
      - https://github.com/karmada-io/karmada/issues/2674
    examples:
      fires:
        - text: |-
            panic: runtime error: invalid memory address or nil pointer dereference
            github.com/karmada-io/karmada/pkg/detector.(*ResourceDetector).Reconcile(...)
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
      misses:
        - text: |-
            panic: runtime error: invalid memory address or nil pointer dereference
            main.main()
          repo: karmada-io/karmada

  - id: karmada-labels-not-removed
    title: A label or annotation removed from the template stays in the members
    zh_title: 从模板删除的标签或注解仍留在成员集群中
    category: bug
    confidence: possible
    bug: {fixed: [v1.8.3, v1.9.1, v1.10.0]}
    match:
      - says: 'labels?\b.{0,50}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:delet|remov)\w*.{0,50}member|(?:delet|remov)\w* (?:a |the )?labels?\b.{0,80}member.{0,40}(?:still|remain)|删除.{0,8}(?:标签|label).{0,30}成员集群.{0,16}(?:还在|仍|(?:不|没|未|无法))'
      - says: '(?:delet|remov)\w* (?:a |the )?labels? from (?:the )?(?:deployment|template|resource)[^.]{0,60}still [^.]{0,30}member'
      - says: '(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:delete|remove) (?:any |a |the )?labels?\b[^.]{0,40}(?:via|through|with) karmada'
      - says: '(?:delet|remov)\w* [^.]{0,30}annotations?\b[^.]{0,60}member[^.]{0,30}(?:still|remain|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:delet|remov))|删除.{0,8}(?:注解|annotation).{0,30}(?:成员|子)集群.{0,16}(?:还在|仍|(?:不|没|未|无法))'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: 'propagating|resourceSelector|labelSelector'
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      Karmada keeps labels and annotations that it does not manage. Before v1.5 it did not track which ones it
      manages, so it never removed an annotation, and a later bug in the tracking kept deleted labels as well.
    zh: '从模板删除的标签或注解不会同步到成员集群：v1.5 之前不支持删除注解，之后的相关缺陷在 v1.8.3、v1.9.1 修复。'
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
      - text: Remove the labels that are left over in the member by hand.
        zh: 手动删除成员集群中残留的标签。
        where: member
        risk: change
    ask:
      - karmada-version
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.9.md
      - https://github.com/karmada-io/karmada/issues/4781
      - https://github.com/karmada-io/karmada/issues/2558
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.5.md
      - https://github.com/karmada-io/karmada/pull/4784
    examples:
      fires:
        - text: The label cannot be removed from the member cluster.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 'when deleting labels in workload annotations, member clusters are not deleted together'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/2558
      misses:
        - text: The label was removed from the member cluster.
          repo: karmada-io/karmada

  - id: karmada-update-conflict-retried
    kind: noise
    title: A controller retries after an update conflict
    zh_title: 控制器遇到更新冲突后重试
    category: propagation
    match:
      - 'Operation cannot be fulfilled on (?:works|(?:cluster)?resourcebindings)\.work\.karmada\.io .*the object has been modified'
    cause: >-
      Several controllers write to the same binding or Work, and the one that loses retries. It is harmless unless it repeats
      without end.
    zh: 多个控制器同时更新同一个 binding 或 Work，失败的一方会自动重试，通常无害。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/ctrlutil/work.go
    examples:
      fires:
        - text: 'Operation cannot be fulfilled on resourcebindings.work.karmada.io "web-deployment": the object has been modified; please apply your changes to the latest version and try again'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apimachinery/pkg/api/errors/errors.go
      misses:
        - text: resourcebindings.work.karmada.io "web-deployment" not found
          repo: karmada-io/karmada

  - id: karmada-scheduler-plugin-signature
    title: A custom scheduler plugin is written for another release
    zh_title: 自定义调度插件是按其他版本的接口编写的
    category: version
    match:
      - 'does not implement framework\.(?:Filter|Score)Plugin'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The plugin's `Filter` or `Score` method has the signature of another release. The interface has changed:
      `Filter` once took the `Placement`, and now takes the binding's spec and status. A guide for an older release
      shows the old form.
    zh: '插件的 `Filter` 或 `Score` 方法签名与当前版本的接口不一致。请按编译错误中 want 一行修改，placement 可从 `bindingSpec.Placement` 获取。'
    fix:
      - text: >-
          Give the method the signature on the error's `want` line, as in `pkg/scheduler/framework/interface.go` of
          your checkout. Read the placement from `bindingSpec.Placement`.
        zh: 按报错中 `want` 一行修改方法签名，以你检出的代码中 `pkg/scheduler/framework/interface.go` 为准。placement 可从 `bindingSpec.Placement` 读取。
        where: workstation
        risk: change
    references:
      - https://github.com/karmada-io/karmada/issues/3277
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/framework/interface.go
    examples:
      fires:
        - text: 'pkg/scheduler/framework/plugins/testfilter/test_filter.go:14:32: cannot use &TestFilter{} (value of type *TestFilter) as framework.FilterPlugin value in variable declaration: *TestFilter does not implement framework.FilterPlugin (wrong type for method Filter)'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/3277
      misses:
        - text: 'My plugin implements framework.FilterPlugin.'
          repo: karmada-io/karmada
