patterns:
  - id: karmada-claim-protection-finalizer
    title: A volume's protection finalizer has no controller on the control plane
    zh_title: 控制面上没有处理存储卷保护 finalizer 的控制器
    category: config
    match:
      - all:
          - 'kubernetes\.io/pvc?-protection'
          - says: 'terminating|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?delet|删除?不[了掉]|无法删除'
          - says: 'karmada[ -]api-?server|control[ -]?plane|控制面'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '\betcd\b'
    cause: >-
      karmada-apiserver must run without the `StorageObjectInUseProtection` admission plugin, because the controllers
      that remove its finalizer do not run there. Either the plugin is on, or the finalizer came with a manifest
      exported from a cluster.
    zh: '控制面没有处理 `pvc-protection`、`pv-protection` 的控制器。请禁用 StorageObjectInUseProtection 准入插件，并去掉模板上的 finalizer。'
    fix:
      - text: >-
          Check that karmada-apiserver has `--disable-admission-plugins=StorageObjectInUseProtection,ServiceAccount`.
        zh: 确认 karmada-apiserver 设置了 `--disable-admission-plugins=StorageObjectInUseProtection,ServiceAccount`。
        command: '{{kubectl_host}} get {{workload:karmada-apiserver}} -n {{karmada_namespace}} -o yaml'
        risk: none
      - text: Remove the finalizer from the template.
        zh: 去掉模板上的 finalizer。
        command: '{{kubectl_karmada}} patch <kind> <name> -n {{namespace}} --type=merge -p ''{"metadata":{"finalizers":null}}'''
        warning: The members' copies are then deleted, and their data may go with them.
        zh_warning: 成员集群中的副本随后会被删除，其中的数据可能一并丢失。
        risk: loss
        confirm: '`{{kubectl_karmada}} get <kind> <name> -n {{namespace}}` answers NotFound.'
        zh_confirm: '`{{kubectl_karmada}} get <kind> <name> -n {{namespace}}` 返回 NotFound。'
    ask:
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/pull/472
      - https://github.com/karmada-io/karmada/blob/master/artifacts/deploy/karmada-apiserver.yaml
    examples:
      fires:
        - text: 'I can''t delete the pvc in karmada apiserver, it keeps the finalizer kubernetes.io/pvc-protection.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The pvc in the member has the finalizer kubernetes.io/pvc-protection.'
          repo: karmada-io/karmada

  - id: karmada-preserved-work-stuck
    title: A Work that preserves its resource cannot finish deleting
    zh_title: 保留资源的 Work 无法完成删除
    category: bug
    match:
      - all:
          - 'preserveResourcesOnDeletion'
          - any:
              - says: '\bworks?\b[^.]{0,40}(?:stuck|terminating|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) be deleted)'
              - 'Failed to get the resource from member cluster cache.*not found|not found.*Failed to get the resource from member cluster cache'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      With `preserveResourcesOnDeletion`, the controller takes Karmada's labels off the member's object before it
      releases the Work. If that object is already gone, the lookup fails and is retried without end.
    zh: '设置 `preserveResourcesOnDeletion` 后，若成员集群中的对象已不存在，Work 的 finalizer 无法移除。确认对象已删除后可手动去掉。'
    fix:
      - text: Check that the object is gone from the member.
        zh: 确认该对象已不在成员集群中。
        command: kubectl --kubeconfig <member-kubeconfig> get <kind> <name> -n {{namespace}}
        where: member
        risk: none
        outcomes:
          - result: not-found
            means: The object is gone, so the Work's finalizer has nothing left to do.
            zh: 对象已不存在，Work 的 finalizer 已没有需要清理的内容。
      - text: If it is gone, remove the Work's finalizer.
        zh: 如果对象已不存在，再去掉 Work 的 finalizer。
        command: '{{kubectl_karmada}} patch work <name> -n karmada-es-{{member}} --type=merge -p ''{"metadata":{"finalizers":null}}'''
        warning: The Work is deleted at once. If the object does exist, it keeps Karmada's labels.
        zh_warning: Work 会被立即删除。如果对象其实还在，它会保留 Karmada 的标签。
        risk: loss
        confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` no longer lists the Work.'
        zh_confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` 不再列出该 Work。'
    ask:
      - karmada-work
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/7463
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
    examples:
      fires:
        - text: 'With preserveResourcesOnDeletion=true, the Work is stuck in Terminating.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'With preserveResourcesOnDeletion=true, the Work is deleted.'
          repo: karmada-io/karmada

  - id: karmada-job-deletion-orphans-binding
    title: Deleting a Job through the API orphans its binding
    zh_title: 通过 API 删除 Job 会使其 binding 成为孤儿
    category: propagation
    match:
      - says: '(?:resource ?binding|\brb|\bworks?) of (?:the |a |my )?job[^.]{0,20}(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:been |be )?(?:deleted|removed)|remains?|still exists?)|delet\w+ (?:the |a |my )?job\b[^.]{0,60}(?:(?:resource ?binding|\brb|\bwork|member)\w*\b[^.]{0,24}(?:remains?|still (?:exist|there|run)|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:been |be )?deleted))|删除 ?job.{0,30}(?:还在|残留)'
      - says: 'pods? (?:resource )?(?:leak|remain|(?:is|are) left)\w*[^.]{0,20}(?:when|after) delet\w+ (?:the |a )?jobs?\b'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-deleted-template-not-collected
    cause: >-
      The binding is removed by garbage collection, as a dependent of the Job. For a `batch/v1` Job the API's default
      is to orphan dependents, so a client that sends no `propagationPolicy` leaves the binding, without its
      `ownerReferences`, and the members' copies. kubectl asks for background deletion.
    zh: '通过 API 删除 Job 时默认不级联删除，binding 会变成孤儿。请在删除选项中设置 `propagationPolicy: Background`。'
    fix:
      - text: >-
          Delete with `propagationPolicy: Background` in the DeleteOptions.
        zh: '删除时在 DeleteOptions 中设置 `propagationPolicy: Background`。'
        where: workstation
        risk: change
      - text: Check that the binding that was left has no `ownerReferences`.
        zh: 确认残留的 binding 已没有 `ownerReferences`。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: Delete that binding.
        zh: 删除该 binding。
        command: '{{kubectl_karmada}} delete resourcebinding <name>-job -n {{namespace}}'
        warning: The Job is deleted in the members.
        zh_warning: 成员集群中的 Job 会被删除。
        risk: loss
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` no longer lists its binding.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 不再列出它的 binding。'
      - text: >-
          If only the pods are left in the members, upgrade: Karmada made the same mistake there before v0.10.
        zh: 如果成员集群中只残留了 Pod，请升级：v0.10 之前 Karmada 自己在删除时也有同样的问题。
        where: host
        risk: change
        when:
          - {version: {karmada: '<0.10'}}
    ask:
      - karmada-binding
      - karmada-client-code
    references:
      - https://github.com/karmada-io/karmada/issues/4467
      - https://github.com/karmada-io/karmada/issues/969
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/objectwatcher/objectwatcher.go
    examples:
      fires:
        - text: 'The resourcebinding of the job has not been deleted.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The resourcebinding of the job has been deleted.'
          repo: karmada-io/karmada

  - id: karmada-namespace-deletion-reaches-members
    title: Deleting a namespace on the control plane deletes it in every member
    zh_title: 在控制面删除命名空间会同时删除各成员集群中的该命名空间
    category: propagation
    match:
      - says: 'delet\w+ (?:the |a |my )?(?:namespace|ns)\b[^.]{0,20}(?:in|on|from) (?:the )?(?:karmada|control[ -]plane)[^.]{0,80}member[^.]{0,40}(?:also|too|all)\b[^.]{0,12}(?:deleted|gone|lost)|(?:控制面|karmada) ?[上中]?删除了? ?(?:namespace|ns|命名空间).{0,24}(?:成员|子)集群.{0,20}(?:也|都|全).{0,3}(?:删|没了)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      Karmada manages each namespace in all members. Deleting it on the control plane deletes the members' namespaces
      with everything in them, including objects that Karmada did not create.
    zh: '控制面上的命名空间被删除时，各成员集群的同名命名空间及其中的全部资源都会被删除。可加删除保护标签。'
    fix:
      - text: Restore the objects from your manifests or a backup.
        zh: 从清单或备份中恢复这些对象。
        where: karmada
        risk: change
      - text: Protect namespaces against deletion.
        zh: 为命名空间开启删除保护。
        command: '{{kubectl_karmada}} label namespace {{namespace}} resourcetemplate.karmada.io/deletion-protected=Always'
        risk: change
    ask:
      - steps
    references:
      - https://github.com/karmada-io/karmada/issues/3728
      - https://karmada.io/docs/administrator/configuration/resource-deletion-protection
    examples:
      fires:
        - text: 'I deleted the namespace on the control plane, and in the members everything was also deleted.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'I deleted the namespace on the control plane, and it is still in the member.'
          repo: karmada-io/karmada

  - id: karmada-template-finalizer-blocks-deletion
    title: Finalizers are not shared between the template and its copies
    zh_title: 模板与其副本之间不共享 finalizer
    category: propagation
    match:
      - says: '(?:delet|remov)\w* (?:\w+ ){0,2}(?:resources?|crs?|objects?) with (?:a )?finalizers?|(?:manually|by hand) (?:delet|remov)\w* (?:the )?finalizers?|finalizers? .{0,20}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?removed .{0,30}member|手动.{0,4}(?:删除|去掉|移除).{0,8}finalizer'
    needs:
      - {fact: {product: karmada}}
      - says: '(?:member|sub|child|worker|target)[ -]?(?:clusters?|\d)?|operator|custom resource|\bcrs?\b|成员|子集群'
    unless:
      - says: 'finalizers? (?:of|on|from) (?:the |a )?works?\b|unjoin|unregister|uninstall|deinit|delet\w+ (?:the |a )?cluster|karmada-es-|karmada-system|PropagationPolic\w+ (?:is |was )?(?:stuck|cannot)'
      - 'karmada\.io/[\w-]+-controller'
    cause: >-
      Karmada neither sends a template's finalizers to the members nor touches those on a member's copy. The operator
      that would remove one runs in the member, so a finalizer on the template stays for ever, and the copies are
      deleted only after the template is gone.
    zh: Karmada 不会同步 finalizer。模板上的 finalizer 在控制面没有控制器处理，会阻塞删除。请从模板中去掉它，由成员集群的 operator 自行添加。
    fix:
      - text: Leave `metadata.finalizers` out of the template. The member's operator adds and removes its own.
        zh: 模板中不要写 `metadata.finalizers`，成员集群的 operator 会自行添加和移除。
        where: karmada
        risk: change
      - text: See which finalizers hold the template.
        zh: 查看模板被哪些 finalizer 阻塞。
        command: '{{kubectl_karmada}} get <kind> <name> -n {{namespace}} -o yaml'
        risk: none
      - text: Release a template that is already stuck.
        zh: 释放已经卡住的模板。
        command: '{{kubectl_karmada}} patch <kind> <name> -n {{namespace}} --type=merge -p ''{"metadata":{"finalizers":null}}'''
        warning: The template goes at once, and its copies are deleted in all members.
        zh_warning: 模板会被立即删除，它在所有成员集群中的副本也会被删除。
        risk: loss
        confirm: '`{{kubectl_karmada}} get <kind> <name> -n {{namespace}}` answers NotFound.'
        zh_confirm: '`{{kubectl_karmada}} get <kind> <name> -n {{namespace}}` 返回 NotFound。'
      - text: >-
          A finalizer on a member's copy belongs to that member's operator. Repair the operator, or else remove the
          finalizer there.
        zh: 成员集群副本上的 finalizer 由该集群的 operator 负责。请先修复 operator，不得已时再在该集群中去掉 finalizer。
        warning: The object is deleted without its operator's cleanup, so what it created can be left behind.
        zh_warning: 对象会在 operator 未清理的情况下被删除，它创建的资源可能残留。
        where: member
        risk: loss
        confirm: In the member, `kubectl get <kind> <name> -n {{namespace}}` answers NotFound.
        zh_confirm: 在成员集群中执行 `kubectl get <kind> <name> -n {{namespace}}`，返回 NotFound。
    ask:
      - karmada-template-yaml
      - karmada-work
    references:
      - https://github.com/karmada-io/karmada/issues/5669
      - https://github.com/karmada-io/karmada/issues/2810
      - https://github.com/karmada-io/karmada/issues/1325
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/objectwatcher/objectwatcher.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/prune/prune.go
    examples:
      fires:
        - text: I have to manually remove the finalizer on the control plane before my custom resource is deleted in the member.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The operator adds a finalizer in the member.
          repo: karmada-io/karmada

  - id: karmada-deletion-stuck
    kind: symptom
    title: A resource is not deleted
    zh_title: 资源删除不掉
    category: propagation
    match:
      - says: '\b(?:works?|(?:resource ?)?bindings?|polic(?:y|ies)|\w+policy|deployments?|crs?|crds?|resources?)\b.{0,40}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get |being )?(?:delet|remov|clean)|stuck (?:in )?(?:terminating|deleting))|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:delete|remove) (?:the |a |my )?(?:work|cr|resource|deployment|\w*policy|pp)\b|(?:资源|策略|policy|work).{0,12}(?:删除?不[了掉]|无法删除|残留)'
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:delet|remov)\w* (?:\w+ ){0,2}pods?\b.{0,20}clusters?|pods? .{0,12}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?(?:deleted|removed) (?:from|in|on) .{0,16}(?:cluster|member)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: 'unjoin|unregister|uninstall|deinit'
    cause: >-
      Deletion waits for finalizers: a Work stays until its object is gone from the member, which must be reachable, and
      a finalizer in the template may have no controller on the control plane.
    zh: 删除需要等待 finalizer：Work 要等成员集群中的对象被删掉，而模板自带的 finalizer 在控制面上可能没有控制器处理。
    ask:
      - karmada-template-yaml
      - karmada-work
      - logs:karmada-controller-manager
      - steps
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      - https://github.com/karmada-io/karmada/issues/1325
      - https://github.com/karmada-io/karmada/issues/644
      - https://github.com/karmada-io/karmada/issues/4483
      - https://github.com/karmada-io/karmada/issues/708
    examples:
      fires:
        - text: The custom resource cannot be deleted, kubectl just hangs.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I deleted the custom resource and it is gone.
          repo: karmada-io/karmada

  - id: karmada-work-outlives-binding
    title: A Work was left behind when its binding went
    zh_title: binding 删除后残留了 Work
    category: bug
    match:
      - says: '\bworks?\b (?:objects? )?(?:still )?(?:remains?|exists?|(?:is|are) left)[^.]{0,60}(?:resource ?binding|\brb)s? (?:is|are|was|were) (?:deleted|gone)|orphan(?:ed)? `?works?\b[^.]{0,40}(?:remain|left|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?(?:deleted|cleaned))|work ?残留'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'MultiClusterService|EndpointSlice|ServiceExport|unjoin'
      - says: 'terminating|not ?ready|unreachable'
    cause: >-
      Works are in another namespace than their binding, so garbage collection does not remove them: the binding
      controller does, as the binding is deleted. It can miss one when a resource is deleted within moments of being
      created. That Work has no `deletionTimestamp`, and keeps the member's copy alive.
    zh: 'Work 不会被垃圾回收，而是由 binding 控制器删除；资源刚创建就删除时可能漏掉。请确认后手动删除该 Work。'
    fix:
      - text: Check that the binding is gone.
        zh: 确认 binding 已被删除。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
        risk: none
      - text: If it is gone, delete the Work.
        zh: 如果 binding 已不存在，再删除该 Work。
        command: '{{kubectl_karmada}} delete work <name> -n karmada-es-{{member}}'
        warning: The object is deleted in the member.
        zh_warning: 成员集群中的对象会被删除。
        risk: loss
        confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` no longer lists the Work.'
        zh_confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` 不再列出该 Work。'
      - text: Have automation wait for `FullyApplied` before it deletes a resource that it has just created.
        zh: 自动化程序删除刚创建的资源之前，应先等待 `FullyApplied`。
        where: workstation
        risk: change
    ask:
      - karmada-work
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/7896
      - https://github.com/karmada-io/karmada/issues/4483
      - https://github.com/karmada-io/karmada/issues/708
    examples:
      fires:
        - text: 'Work remains without deletionTimestamp after RayJob and ResourceBinding are deleted'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The Work is gone after the ResourceBinding is deleted.'
          repo: karmada-io/karmada
