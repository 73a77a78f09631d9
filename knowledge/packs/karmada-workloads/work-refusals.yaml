patterns:
  - id: karmada-member-refuses-object
    title: The member cluster refuses the object as invalid
    zh_title: 成员集群判定对象不合法并拒绝了它
    category: propagation
    fallback: true
    match:
      - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b).*?(?P<kind>[A-Z]\w+)(?:\.[\w.]+)? "[^"]+" is invalid: \[?(?P<reason>.{1,220})'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'Work\.work\.karmada\.io "[^"]+" is invalid'
    explains:
      - manifest-invalid
    cause: >-
      The member's API server refuses the {{kind}} that Karmada sends: {{reason}}. The control plane accepted the
      template, so the field comes from an override, was filled in by karmada-apiserver, or is validated differently
      by the member's Kubernetes version or CRD.
    zh: 成员集群的 API server 拒绝了该对象：{{reason}}。请对比 Work 中的清单，修改模板或用 OverridePolicy 修正该字段。
    fix:
      - text: Read that field in the Work, under `spec.workload.manifests`, which is what is sent after overrides.
        zh: 在 Work 的 `spec.workload.manifests` 中查看该字段，那是应用覆盖策略之后实际下发的内容。
        command: '{{kubectl_karmada}} get work <name> -n karmada-es-{{member}} -o yaml'
        risk: none
      - text: >-
          Correct it in the template, or for this member with an OverridePolicy. Keep a value that the member assigns
          with a `Retain` script. The Work is retried.
        zh: 在模板中修正它，或用 OverridePolicy 只针对该集群修正。由成员集群分配的值请用 `Retain` 脚本保留。Work 会自动重试。
        where: karmada
        risk: change
      - text: >-
          If you did not write the field, upgrade Karmada: later releases strip more of what the control plane
          generates.
        zh: 如果该字段不是你写的，请升级 Karmada：较新的版本会清除更多由控制面生成的字段。
        where: host
        risk: change
    ask:
      - karmada-template-yaml
      - karmada-override-yaml
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      - https://github.com/karmada-io/karmada/issues/527
      - https://github.com/karmada-io/karmada/issues/463
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): Deployment.apps "web" is invalid: spec.template.spec.containers[0].image: Required value'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      misses:
        - text: 'The Deployment "web" is invalid: spec.template.spec.containers[0].image: Required value'
          repo: karmada-io/karmada

  - id: karmada-work-over-member-quota
    title: A ResourceQuota in the member refuses the object
    zh_title: 成员集群中的 ResourceQuota 拒绝了该对象
    category: resources
    match:
      - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b).*is forbidden: (?:exceeded|failed) quota: (?P<quota>[\w.-]+)'
      - all:
          - '\bReCreateFailed\b'
          - 'is forbidden: (?:exceeded|failed) quota: (?P<quota>[\w.-]+)'
    needs:
      - {fact: {product: karmada}}
    explains:
      - admission-quota-exceeded
    cause: >-
      The ResourceQuota {{quota}} in the member's namespace has no room for the object, or requires requests and
      limits that it lacks. It may come from the `staticAssignments` of a FederatedResourceQuota.
    zh: 成员集群中的 ResourceQuota {{quota}} 拒绝了该对象。请提高配额，或调整资源请求和分发范围。
    fix:
      - text: With the member's kubeconfig, compare what is used with the limit.
        zh: 使用成员集群的 kubeconfig，对比已用量和上限。
        command: kubectl --kubeconfig <member-kubeconfig> describe resourcequota {{quota}} -n {{namespace}}
        where: member
        risk: none
      - text: Raise the quota, in the FederatedResourceQuota if Karmada made it, or ask for less.
        zh: 提高配额（如果它由 Karmada 创建，请修改 FederatedResourceQuota），或减少申请量。
        where: member
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      - https://karmada.io/docs/userguide/bestpractices/federated-resource-quota
      - https://github.com/karmada-io/karmada/pull/4341
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): configmaps "web" is forbidden: exceeded quota: team, requested: configmaps=1, used: configmaps=10, limited: configmaps=10'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      misses:
        - text: 'Failed to apply all manifests (0/1): namespaces "shop" not found'
          repo: karmada-io/karmada

  - id: karmada-work-still-being-deleted
    title: An old Work of the same name is still being deleted
    zh_title: 同名的旧 Work 仍在删除中
    category: propagation
    match:
      - 'work karmada-es-(?P<member>[\w-]+)/\S+ is being deleted'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The resource was deleted and created again, and its previous Work for {{member}} still has its finalizer. That
      goes only when the old object has been deleted in the member, so an unreachable member or a stopped
      karmada-agent blocks the new Work.
    zh: 旧的 Work 仍在删除中（成员集群不可达时无法完成），新的 Work 无法创建。请先恢复该集群或其 karmada-agent。
    fix:
      - text: Check the member, and restore its connection or its agent.
        zh: 检查该成员集群，恢复它的连接或 agent。
        command: '{{kubectl_karmada}} describe cluster {{member}}'
        risk: none
      - text: If the member is gone for good, remove the finalizer.
        zh: 如果该成员集群已永久下线，再去掉 finalizer。
        command: '{{kubectl_karmada}} patch work <name> -n karmada-es-{{member}} --type=merge -p ''{"metadata":{"finalizers":null}}'''
        warning: The old object stays in the member, and Karmada no longer tracks it.
        zh_warning: 旧对象会留在成员集群中，Karmada 不再跟踪它。
        risk: loss
        confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` no longer lists the Work.'
        zh_confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` 不再列出该 Work。'
    ask:
      - karmada-work
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/pull/6061
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/ctrlutil/work.go
    examples:
      fires:
        - text: 'E0124 01:30:20.001513       1 binding_controller.go:131] Failed to transform resourceBinding(default/nginx-deployment) to works. Error: work karmada-es-member1/nginx-687f7fb96f is being deleted.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/pull/6061
      misses:
        - text: Sync work(karmada-es-member1/web) to cluster(member1) successful.
          repo: karmada-io/karmada

  - id: karmada-member-api-versions-differ
    title: The members serve different API versions of the kind
    zh_title: 各成员集群支持该类型的不同 API 版本
    category: version
    fallback: true
    match:
      - all:
          - says: '(?:different|older|lower|mixed) (?:k8s |kubernetes |api ?|group ?)versions?|(?:api|k8s|kubernetes) ?版本.{0,6}(?:不同|不一致|代沟|差)|(?:one|first) .{0,30}v?1\.\d\d.{0,40}other .{0,30}v?1\.\d\d'
          - says: '(?:extensions|batch|policy|autoscaling|networking\.k8s\.io)/v\dbeta|\(v1beta1\)'
          - says: 'propagat|distribut|schedul|member|分发|下发|成员'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      Karmada does not convert between API versions. It propagates a resource in the version that karmada-apiserver
      prefers, and the scheduler's APIEnablement filter drops each member that does not serve that version.
    zh: Karmada 不做 API 版本转换，只按 karmada-apiserver 的首选版本分发，不支持该版本的成员集群会被过滤。请让各集群支持同一版本。
    fix:
      - text: Compare the preferred version with each member's `status.apiEnablements`.
        zh: 对比首选版本和各成员集群的 `status.apiEnablements`。
        command: '{{kubectl_karmada}} api-resources'
        risk: none
      - text: >-
          Upgrade the older member, or run a karmada-apiserver whose preferred version all members serve. Otherwise
          create that resource in the older member directly.
        zh: 升级较旧的成员集群，或使用首选版本被所有成员集群支持的 karmada-apiserver。否则请直接在较旧的成员集群中创建该资源。
        where: member
        risk: change
    ask:
      - karmada-binding
      - karmada-placement-clusters
    references:
      - https://github.com/karmada-io/karmada/issues/4081
      - https://github.com/karmada-io/karmada/issues/2757
      - https://github.com/karmada-io/karmada/issues/1555
      - https://karmada.io/docs/troubleshooting/trouble-shooting
    examples:
      fires:
        - text: My members have different Kubernetes versions, and one has Ingress only as extensions/v1beta1, so I cannot propagate to both.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: My members have different Kubernetes versions, and the Deployment is propagated to both.
          repo: karmada-io/karmada

  - id: karmada-skipped-namespaces-replaced
    title: Setting `--skipped-propagating-namespaces` drops the default `kube-.*`
    zh_title: 设置 `--skipped-propagating-namespaces` 会丢掉默认值 `kube-.*`
    category: config
    match:
      - all:
          - 'skipped-propagating-namespaces'
          - 'kind=Namespace, /kube-(?:system|public|node-lease)\) already exist'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-already-exists-in-member
    cause: >-
      The flag replaces its default value, `kube-.*`, and does not add to it. The `kube-*` namespaces are then
      propagated, and collide with the member's own.
    zh: 该参数会替换默认值 `kube-.*` 而不是追加，导致 kube-* 命名空间被分发。请把 `kube-.*` 也写进参数。
    fix:
      - text: List the default together with your own, as in `--skipped-propagating-namespaces=kube-.*,<name>`.
        zh: 把默认值和你自己的值一起列出，例如 `--skipped-propagating-namespaces=kube-.*,<name>`。
        command: '{{kubectl_host}} edit {{workload:karmada-controller-manager}} -n {{karmada_namespace}}'
        risk: change
    references:
      - https://github.com/karmada-io/karmada/issues/3929
    examples:
      fires:
        - text: |
            I set --skipped-propagating-namespaces=ops.
            ```
            resource(kind=Namespace, /kube-system) already exist in cluster test-cluster and the work.karmada.io/conflict-resolution strategy value is empty, karmada will not manage this resource
            ```
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/3929
      misses:
        - text: I set --skipped-propagating-namespaces=kube-.*,ops.
          repo: karmada-io/karmada
