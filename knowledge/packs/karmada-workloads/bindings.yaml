patterns:
  - id: karmada-binding-awaits-garbage-collection
    title: The binding of a deleted resource has not been garbage collected
    zh_title: 已删除资源的 binding 尚未被垃圾回收
    category: propagation
    match:
      - 'due to different owner reference UID'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The resource was deleted and created again, and its old ResourceBinding still exists. The garbage collector of the
      control plane's kube-controller-manager removes it, normally within seconds. If the message repeats, that
      controller is down or stuck.
    zh: 资源被删除后重建，旧的 ResourceBinding 尚未被回收。若持续出现，请检查 karmada-kube-controller-manager 的垃圾回收。
    fix:
      - text: Check that it runs with `garbagecollector` in `--controllers`, and can reach karmada-apiserver.
        zh: 确认该组件的 `--controllers` 包含 `garbagecollector`，并且能访问 karmada-apiserver。
        command: '{{logs:karmada-kube-controller-manager}}'
        risk: none
      - text: >-
          If a resource of the same name and kind exists in another API group, it holds the binding. Rename one of
          them.
        zh: 如果另一个 API 组中有同名、同 kind 的资源，binding 是被它占用的，请给其中一个改名。
        where: karmada
        risk: change
      - text: Or delete the old binding yourself.
        zh: 或者手动删除旧的 binding。
        command: '{{kubectl_karmada}} delete resourcebinding <name> -n {{namespace}}'
        warning: The copies in the members are deleted and created again. A volume claim can lose its data.
        zh_warning: 成员集群中的副本会被删除后重建；若是 PVC，数据可能丢失。
        risk: loss
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED and FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 和 FULLYAPPLIED 均为 True。'
    ask:
      - karmada-binding
      - logs:karmada-kube-controller-manager
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
      - https://github.com/karmada-io/karmada/issues/2099
    examples:
      fires:
        - text: failed to update binding due to different owner reference UID, will try again later after binding is garbage collected
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
      misses:
        - text: Update ResourceBinding(default/web-deployment) successfully.
          repo: karmada-io/karmada

  - id: karmada-deleted-template-not-collected
    title: The binding may not have been garbage collected
    zh_title: binding 可能没有被垃圾回收
    category: propagation
    confidence: possible
    match:
      - says: 'delet\w+ (?:the |a |my )?(?:deployment|resource(?: template)?|template|workload)\b[^.]{0,20}(?:in|on|from) (?:the )?(?:karmada(?:[ -](?:api[ -]?server|control[ -]?plane))?|control[ -]?plane)[^.]{0,80}(?:still (?:exist|run|there|in |present)|remains?\b|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:deleted|removed))|(?:控制面|karmada) ?[上中]?删除.{0,24}(?:成员|子)集群.{0,20}(?:还在|仍然|残留|(?:不|没|未|无法).{0,3}删)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      Deleting a template reaches the members through the garbage collector of the control plane's
      kube-controller-manager, which removes the binding. The copies stay if that controller is down, the member is
      unreachable, or the deletion used `--cascade=orphan`.
    zh: 删除模板依赖控制面 kube-controller-manager 的垃圾回收来删除 binding。该组件异常、成员集群不可达或使用了 orphan 删除时，资源会残留。
    fix:
      - text: If the binding still exists and is not being deleted, check the garbage collector.
        zh: 如果 binding 仍然存在且不在删除中，请检查垃圾回收器。
        command: '{{logs:karmada-kube-controller-manager}}'
        risk: none
      - text: If only the Work is left, check that the member is ready.
        zh: 如果只剩下 Work，请确认成员集群处于 Ready 状态。
        command: '{{kubectl_karmada}} get clusters'
        risk: none
    ask:
      - karmada-binding
      - logs:karmada-kube-controller-manager
      - karmada-work
    references:
      - https://karmada.io/docs/administrator/configuration/configure-controllers
      - https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
    examples:
      fires:
        - text: I deleted the Deployment on the control plane, but it is still running in the member.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I deleted the Deployment on the control plane, and it is gone.
          repo: karmada-io/karmada

  - id: karmada-no-policy-matches
    title: No policy selects the resource
    zh_title: 没有策略选中该资源
    category: propagation
    fallback: true
    match:
      - '^kubetriage: no policy has claimed \w+ (?P<namespace>[a-z0-9-]+)/\S+ in Karmada'
      - all:
          - 'No policy match for resource'
          - none:
              - 'ApplyPolicySucceed|Apply (?:cluster )?policy\(\S+\) succeed'
              - {signal: object, where: {kind: 'ResourceBinding$'}}
      - all:
          - passage: '(?:get|describe) (?:rb|resourcebindings?)(?: -\S+(?: [\w./~-]+)?){0,3} No resources found'
          - {pattern: karmada-not-propagated}
          - {signal: object, where: {kind: '^PropagationPolicy$'}}
          - none:
              - {signal: row, where: {columns: fullyapplied}}
              - {signal: object, where: {kind: 'ResourceBinding$'}}
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'Failed to apply all|clusters are available|ScheduleBinding|SyncWork'
    cause: >-
      A resource gets a binding only when a policy's `resourceSelectors` match it, and no policy has matched this one.
      Usually the policy is in another namespace, its `apiVersion`, `kind` or `name` differs, or the resource is
      cluster-scoped and needs a ClusterPropagationPolicy. If all of these agree, karmada-controller-manager is not
      doing its work.
    zh: 没有策略匹配该资源。请核对策略的命名空间以及 `apiVersion`、`kind`、`name`；集群级资源需要 ClusterPropagationPolicy。
    fix:
      - text: >-
          Compare each selector's `apiVersion`, `kind` and `name` with the resource. A PropagationPolicy must be in
          the same namespace.
        zh: 逐项对比选择器的 `apiVersion`、`kind`、`name` 与资源是否一致。PropagationPolicy 必须与资源在同一命名空间。
        command: '{{kubectl_karmada}} get propagationpolicies,clusterpropagationpolicies -A -o yaml'
        risk: none
        outcomes:
          - when: ['^items: \[\]$|^No resources found']
            means: Karmada has no policy at all. Apply one to karmada-apiserver, in the resource's namespace.
            zh: Karmada 上没有任何策略。请在资源所在的命名空间向 karmada-apiserver 提交一个。
      - text: Correct `resourceSelectors`, or create the policy, and apply it to karmada-apiserver.
        zh: 修正 `resourceSelectors` 或新建策略，并提交到 karmada-apiserver。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` lists a binding for the resource.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 能列出该资源的 binding。'
      - text: If the selector does match, check that karmada-controller-manager runs, as it makes the bindings.
        zh: 如果选择器确实匹配，请确认负责生成 binding 的 karmada-controller-manager 在正常运行。
        command: '{{logs:karmada-controller-manager}}'
        risk: none
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-policy-yaml
      - karmada-template-yaml
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/blob/v1.5.0/pkg/detector/policy.go
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: Warning ApplyPolicyFailed 5s resource-detector No policy match for resource
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/v1.5.0/pkg/detector/policy.go
        - text: |-
            The Deployment is not propagated.
            ```
            $ kubectl -n shop get rb
            No resources found in shop namespace.
            $ cat policy.yaml
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: frontend
              namespace: shop
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: front-end
            ```
          repo: karmada-io/karmada
          source: a real run of Karmada v1.18.2
        - source: the output of `kubetriage inspect`
          repo: karmada-io/karmada
          text: |
            kubetriage: no policy has claimed deployment default/nginx in Karmada
      misses:
        - text: Normal ApplyPolicySucceed 5s resource-detector Apply policy(default/web) succeed
          repo: karmada-io/karmada

  - id: karmada-version-record-missing
    title: The controller has no record of having written the member's object
    zh_title: 控制器没有写入过该成员集群对象的记录
    category: propagation
    confidence: possible
    match:
      - 'for the version record does not exist'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      Up to v1.13 the controller remembers in memory which version of each object it wrote, and collects status only for
      those. After a restart the message is harmless, and stops when the Work has been synced again. If it persists,
      applying that Work keeps failing.
    zh: 控制器重启后内存中的版本记录会丢失，Work 重新同步后即恢复。若持续出现，请查看该 Work 的 Applied 条件。
    fix:
      - text: If it persists, read the Applied condition of the resource's Work.
        zh: 如果持续出现，请查看该资源对应 Work 的 Applied 条件。
        command: '{{kubectl_karmada}} get works -n karmada-es-{{member}} -o yaml'
        risk: none
    ask:
      - karmada-work
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/blob/v1.8.0/pkg/util/objectwatcher/objectwatcher.go
    examples:
      fires:
        - text: failed to update resource(kind=Deployment, default/web) in cluster member1 for the version record does not exist
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/v1.8.0/pkg/util/objectwatcher/objectwatcher.go
      misses:
        - text: 'Updated resource(kind=Deployment, default/web) on cluster: member1'
          repo: karmada-io/karmada

  - id: karmada-binding-name-invalid
    title: The resource's name is not valid as the name of its binding
    zh_title: 资源名不能用作其 binding 的名字
    category: bug
    match:
      - '(?:ResourceBinding|Work)\.work\.karmada\.io "[^"]*(?:[:&$]|\.\.|(?-i:[A-Z]))[^"]*" is invalid: \[?metadata\.name'
      - all:
          - says: '(?:cluster ?)?role|rbac'
          - says: 'name[^.]{0,30}(?:colon|upper-?case|capital)|(?:名字|名称).{0,10}(?:冒号|大写)'
          - {pattern: karmada-not-propagated}
    needs:
      - {fact: {product: karmada}}
    unless:
      - all:
          - {version: {karmada: '>=1.4.3'}}
          - none:
              - 'metadata\.name: Invalid'
    explains: [manifest-name-invalid]
    cause: >-
      A binding and its Works are named after the resource. RBAC objects may have colons and capitals in their names,
      which those kinds may not. Colons are replaced from v1.4, and capitals from v1.4.3. Other symbols, such as `$`,
      still fail, and so do two colons in a row, which become two dots.
    zh: RBAC 资源名中的冒号或大写字母不能用作 binding 的名字，v1.4.3 起已处理。请升级或改名。
    fix:
      - text: Name the resource with lower-case letters, digits, `-` and `.` only.
        zh: 资源名只使用小写字母、数字、`-` 和 `.`。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings,clusterresourcebindings -A` lists its binding.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings,clusterresourcebindings -A` 能列出它的 binding。'
      - text: Or, for a single colon or a capital, upgrade to v1.4.3 or later.
        zh: 如果只是单个冒号或大写字母，也可以升级到 v1.4.3 或更高版本。
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` shows the new images, all ready.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide` 显示新版本的镜像，且全部就绪。'
        when:
          - none: [{version: {karmada: '>=1.4.3'}}]
    verify:
      text: The resource's binding should be listed, with FULLYAPPLIED as True.
      zh: 应能列出该资源的 binding，且 FULLYAPPLIED 为 True。
      command: '{{kubectl_karmada}} get resourcebindings,clusterresourcebindings -A'
      risk: none
    ask:
      - karmada-version
      - logs:karmada-controller-manager
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4681
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/names/names.go
    examples:
      fires:
        - text: My ClusterRole is not propagated, and its name has a colon.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: My ClusterRole is not propagated.
          repo: karmada-io/karmada

  - id: karmada-dependency-update-missed
    title: A change to a dependency does not reach the members
    zh_title: 依赖资源的变更没有同步到成员集群
    category: bug
    confidence: possible
    bug: {fixed: [v1.13.10, v1.14.7, v1.15.3, v1.16.0]}
    match:
      - all:
          - 'propagate ?Deps'
          - says: '(?:updat|chang|edit|modif)\w* (?:the |a |my )?(?:config ?map|secret)[^.]{0,50}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:sync|propagat|updat|reach)|(?:修改|更新)了? ?(?:configmap|secret).{0,20}(?:不|没|未|无法).{0,4}(?:同步|更新|下发)'
    needs:
      - {fact: {product: karmada}}
    settled_by:
      - {version: {karmada: '>=1.13'}}
    cause: >-
      The dependencies distributor could miss a change to a ConfigMap or Secret that follows a workload through
      `propagateDeps`. It is a known bug.
    zh: 已知缺陷：随 `propagateDeps` 分发的依赖变更后可能不同步，v1.13.10、v1.14.7、v1.15.3 已修复。
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-binding
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.14.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.15.md
      - https://github.com/karmada-io/karmada/pull/6984
    examples:
      fires:
        - text: With propagateDeps, updating the ConfigMap is not synced to the member.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: With propagateDeps, updating the ConfigMap is synced to the member.
          repo: karmada-io/karmada

  - id: karmada-dependency-binding-remains
    title: The binding of a deleted dependency is left behind
    zh_title: 依赖资源删除后，其 binding 残留
    category: bug
    confidence: possible
    bug: {fixed: [v1.10.8, v1.11.4, v1.12.1, v1.13.0]}
    match:
      - all:
          - 'propagate ?Deps|dependenc|依赖'
          - says: '(?:resource ?binding|\brb)s?\b[^.]{0,40}(?:remains?|left (?:over|behind)|residual|still exists?)[^.]{0,30}delet|删除.{0,30}(?:resource ?binding|rb).{0,6}(?:残留|还在)'
      - all:
          - says: 'propagate ?Deps'
          - says: '(?:leaves? behind|leftover|residual|orphaned) (?:an? |the )?(?:resource ?binding|rb)s?\b'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-policy-deletion-keeps-workload}
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      When a resource that follows a workload through `propagateDeps` was deleted, its ResourceBinding could remain. It
      is a known bug.
    zh: 已知缺陷：删除依赖资源后其 ResourceBinding 会残留，v1.10.8、v1.11.4、v1.12.1 已修复。
    fix:
      - text: 'Upgrade Karmada: {{fixed_release}} has the fix.'
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。
        where: host
        risk: change
      - text: Check that the dependency itself is gone from the control plane.
        zh: 确认该依赖资源已从控制面删除。
        command: '{{kubectl_karmada}} get <kind> <name> -n {{namespace}} -o yaml'
        risk: none
      - text: Delete the leftover binding.
        zh: 删除残留的 binding。
        command: '{{kubectl_karmada}} delete resourcebinding <name> -n {{namespace}}'
        warning: Its copies in the members are deleted.
        zh_warning: 它在各成员集群中的副本会被删除。
        risk: loss
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` no longer lists its binding.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 不再列出它的 binding。'
    ask:
      - karmada-version
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.12.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.11.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.10.md
      - https://github.com/karmada-io/karmada/issues/5942
      - https://github.com/karmada-io/karmada/pull/5952
    examples:
      fires:
        - text: With propagateDeps, the ResourceBinding of the Secret remains after I deleted the Secret.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: With propagateDeps, the ResourceBinding goes with the Secret.
          repo: karmada-io/karmada

  - id: karmada-resource-only-on-host
    title: Karmada does not see the host cluster's resources
    zh_title: Karmada 看不到 host 集群中的资源
    category: kubeconfig
    match:
      - says: '(?:propagat|distribut)\w* [^.]{0,40}(?:from|in|on) (?:the |my )?(?:karmada[ -])?host cluster[^.]{0,12} to (?:the |a )?member|(?:主控|宿主|host ?)(?:实例|集群)[上中里]的.{0,30}(?:传播|分发|下发)到'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      A policy selects only objects that are stored on karmada-apiserver. The host cluster, where Karmada's pods run,
      has a separate API server.
    zh: '策略只能选中 karmada-apiserver 上的资源，host 集群中的资源不会被分发。请在 karmada-apiserver 上创建。'
    fix:
      - text: Create the resource on karmada-apiserver.
        zh: 在 karmada-apiserver 上创建该资源。
        command: '{{kubectl_karmada}} apply -f <file>'
        risk: change
      - text: Or join the host cluster as a member, and adopt the resource with `karmadactl promote`.
        zh: 或者把 host 集群注册为成员集群，再用 `karmadactl promote` 接管该资源。
        where: karmada
        risk: change
    ask:
      - kubectl-target
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4037
    examples:
      fires:
        - text: 'I cannot propagate a Secret from the host cluster to the members.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'I cannot propagate a Secret to the members.'
          repo: karmada-io/karmada

  - id: karmada-scheduler-not-running
    title: Nothing has tried to schedule the binding
    zh_title: 还没有调度器处理过该 binding
    category: propagation
    confidence: possible
    match:
      - passage: 'NAME SCHEDULED FULLYAPPLIED AGE \S+-[a-z]+ (?:False )?\d+[smhd]\w*(?: |$)'
      - says: '(?:resource ?binding|\brb)\b[^.]{0,30}(?:has no|without|empty) (?:status|conditions|`?spec\.clusters)|(?:resource ?binding|\brb) ?的? ?(?:status|状态).{0,2}(?:为|是)空'
    needs:
      - {fact: {product: karmada}}
    unless:
      - {pattern: karmada-binding-not-scheduled}
      - 'required ?By'
    settled_by:
      - all:
          - passage: 'NAME SCHEDULED FULLYAPPLIED AGE \S+-(?:deployment|statefulset|daemonset|job|cronjob) (?:[3-9]\ds|\d{3}s|\d+[mhd]\w*)(?: |$)'
          - '^scheduler ?Name: default-scheduler$'
          - none: ['ScheduleBinding|^scheduling: true$']
    cause: >-
      karmada-scheduler sets the Scheduled condition whether it succeeds or fails, so an empty one means that it has
      not handled this binding. It is down or cannot reach karmada-apiserver, or the policy names another
      `schedulerName`. For a dependency that follows a workload, an empty condition is normal.
    zh: 'Scheduled 条件为空说明 karmada-scheduler 没有处理该 binding。请检查它是否在运行，以及策略的 `schedulerName`。'
    fix:
      - text: Check that karmada-scheduler is running.
        zh: 确认 karmada-scheduler 正在运行。
        command: '{{kubectl_host}} get {{workload:karmada-scheduler}} -n {{karmada_namespace}}'
        risk: none
        outcomes:
          - when: [{signal: row, where: {name: 'scheduler$', ready: '^0/0$'}}]
            means: >-
              karmada-scheduler is scaled to zero. Scale it up with `{{kubectl_host}} scale
              {{workload:karmada-scheduler}} -n {{karmada_namespace}} --replicas=1`.
            zh: karmada-scheduler 的副本数为 0。请执行 `{{kubectl_host}} scale {{workload:karmada-scheduler}} -n {{karmada_namespace}} --replicas=1` 恢复。
          - when: [{signal: row, where: {name: 'scheduler$', ready: '^0/[1-9]'}}]
            means: karmada-scheduler has no ready pod, so nothing is scheduled.
            zh: karmada-scheduler 没有就绪的 Pod，因此不会进行任何调度。
            ask: [describe:karmada-scheduler, logs:karmada-scheduler]
          - result: not-found
            means: There is no karmada-scheduler in that namespace.
            zh: 该命名空间中没有 karmada-scheduler。
            ask: [karmada-pods, karmada-install]
          - result: healthy
            means: >-
              karmada-scheduler runs, so it cannot reach karmada-apiserver, lacks the lease, or serves another
              `schedulerName`.
            zh: karmada-scheduler 在运行，那么可能是它连不上 karmada-apiserver、没有拿到 lease，或 `schedulerName` 不一致。
            ask: [logs:karmada-scheduler, karmada-policy-yaml]
      - text: If it runs, read in its log whether it reaches karmada-apiserver and holds its lease.
        zh: 如果它在运行，请从日志确认它能访问 karmada-apiserver 并持有 lease。
        command: '{{logs:karmada-scheduler}}'
        risk: none
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-pods
      - logs:karmada-scheduler
      - karmada-policy-yaml
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/scheduler.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/event_handler.go
    examples:
      fires:
        - text: 'The ResourceBinding has no status, and nothing is propagated.'
          repo: karmada-io/karmada
          source: written for this pattern
        - text: |-
            A new Deployment is not propagated.
            ```
            NAME                  SCHEDULED   FULLYAPPLIED   AGE
            checkout-deployment                              50s
            $ kubectl -n shop describe rb checkout-deployment | tail -6
              Scheduler Name:      default-scheduler
            ```
          repo: karmada-io/karmada
          source: a real run of Karmada v1.18.2
      misses:
        - text: 'The ResourceBinding has a status.'
          repo: karmada-io/karmada

  - id: karmada-binding-has-no-works
    kind: symptom
    title: The binding is scheduled, but no Work was made
    zh_title: binding 已完成调度，但没有生成 Work
    category: propagation
    match:
      - says: '(?:\bc?rb|resource ?binding)\b[^.]{0,40}(?:but|and|yet) (?:there (?:is|are) )?no works?\b|\bworks? (?:objects? )?(?:is|are|was|were) (?:not|never) (?:created|generated)|(?:不|没|未|无法)有?(?:生成|创建) ?work\b'
      - 'Failed to transform (?:cluster)?resourceBinding\S* to works'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The binding controller builds each Work from the template, the interpreter and the overrides, and stores it
      through karmada-webhook. An error in one of these leaves `aggregatedStatus` empty, and is in the controller's
      log.
    zh: 'binding 控制器生成 Work 时要经过解释器、覆盖策略和 karmada-webhook，任一步出错都不会有 Work，原因见控制器日志。'
    ask:
      - logs:karmada-controller-manager
      - karmada-override-yaml
      - karmada-binding
      - karmada-placement-clusters
    references:
      - https://github.com/karmada-io/karmada/issues/5241
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/binding/common.go
    examples:
      fires:
        - text: 'It created a CRB, but no work.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'It created a CRB and a work.'
          repo: karmada-io/karmada
