patterns:
  - id: karmada-already-exists-in-member
    title: The resource already exists in the member, and Karmada does not own it
    zh_title: 成员集群中已有该资源，且不归 Karmada 管理
    category: propagation
    match:
      - 'already exists? in (?:the )?cluster \S+ (?:and the|but not managed)|conflict-resolution strategy value is empty|karmada will not manage this resource'
      - 'Failed to apply all manifests.*" already exists'
      - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b).*err(?: is|:) [\w.]+ "[^"]+" already exists'
      - all:
          - says: 'already (?:been )?(?:exist\w*|created|present|deployed|there) (?:\w+ )?(?:in|on) (?:the |a |my )?(?:member|sub|child|worker|target)[ -]?(?:clusters?|\d)?|(?:created|existed) (?:in|on) (?:the |a )?(?:member|sub|child|worker|target)[ -]?(?:clusters?|\d)? (?:earlier|before|beforehand|manually|by hand)|member (?:cluster )?(?:already has|has it already)|(?:成员|子)集群.{0,6}(?:已经?存在|已有).{0,4}同名'
          - {pattern: karmada-not-propagated}
          - none:
              - says: '(?:\bcrds?|CustomResourceDefinitions?|namespaces?|\bns|operator|controller)\b (?:\w+ ){0,2}(?:already|created|existed)'
      - all:
          - says: '(?:member|sub|child|worker|target)[ -]?(?:clusters?|s\b|\d+)? already has [^.]{0,30}same name'
          - {pattern: karmada-not-propagated}
      - all:
          - says: 'member(?: cluster)? resources? (?:is|are|was|were) created in advance|(?:成员|子)集群.{0,10}(?:提前|事先|预先)(?:创建|部署)'
          - says: '(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?(?:sync|propagat|updat)|(?:不|没|未|无法).{0,4}(?:同步|分发|下发|更新)'
    unless:
      - all:
          - 'kind=Namespace, /\S+\) already exist'
          - says: '(?:controller[ -]manager|scheduler).{0,60}(?:crash|restart)|(?:lots?|many) of restarts'
    cause: >-
      An object of the same name exists in the member and was not created by Karmada. The default conflict resolution is
      `Abort`, so Karmada does not overwrite it.
    zh: 成员集群中已有同名且不是由 Karmada 创建的对象。默认的冲突处理方式是 `Abort`，因此 Karmada 不会覆盖它。
    fix:
      - text: >-
          Save the member's object, and copy what it must keep into the template or an OverridePolicy. `karmadactl
          promote` cannot adopt it, as the template already exists.
        zh: 先保存成员集群中的对象，并把需要保留的内容写入模板或 OverridePolicy。由于模板已经存在，`karmadactl promote` 无法接管它。
        command: kubectl --kubeconfig <member-kubeconfig> get <kind> <name> -n {{namespace}} -o yaml
        where: member
        risk: none
        outcomes:
          - result: not-found
            means: >-
              This member has no such object now. The Work is retried, so the error should go, unless it is about
              another member.
            zh: 该成员集群中现在没有这个对象。Work 会自动重试，报错应当消失，除非它针对的是另一个成员集群。
            ask: [karmada-work]
      - text: >-
          To take it over, set `spec.conflictResolution: Overwrite` in the PropagationPolicy (v1.7 or later), or annotate
          the template.
        zh: '要接管它，请在 PropagationPolicy 中设置 `spec.conflictResolution: Overwrite`（v1.7 及以上），或给模板加注解。'
        command: '{{kubectl_karmada}} annotate <kind> <name> -n {{namespace}} work.karmada.io/conflict-resolution=overwrite --overwrite'
        warning: The member's object is replaced by the template, and its pods restart if they differ.
        zh_warning: 成员集群中的对象会被模板替换；如有差异，其 Pod 会重启。
        risk: outage
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
      - text: >-
          If `Overwrite` is already set, check that the ResourceBinding has it. An `abort` annotation on the template wins,
          another policy may hold the resource, and dependencies inherit the setting only from v1.12.
        zh: 如果已经设置了 `Overwrite`，请确认 ResourceBinding 上也有该值。模板上的 `abort` 注解优先级更高，资源可能归属于其他策略，依赖资源从 v1.12 起才会继承该设置。
        where: karmada
        risk: none
      - text: >-
          If Karmada did create it, it has lost its marker. When upgrading from v1.9 to v1.10, upgrade karmada-webhook
          and its configuration before karmada-controller-manager.
        zh: 如果它确实是 Karmada 创建的，说明管理标记丢失了。从 v1.9 升级到 v1.10 时，请先升级 karmada-webhook 及其配置，再升级 karmada-controller-manager。
        where: host
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
        when:
          - says: 'upgrad|升级'
      - text: >-
          A Namespace is sent by the namespace controller, which no policy's `conflictResolution` reaches. The workloads
          in it are not affected. Annotate the Namespace as above to silence the error.
        zh: Namespace 由 namespace 控制器下发，不受任何策略的 `conflictResolution` 影响，其中的负载也不受影响。按上面的方法给 Namespace 加注解即可消除该报错。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` shows APPLIED as True for the namespace.'
        zh_confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` 中该命名空间的 APPLIED 为 True。'
        when:
          - 'kind=Namespace, /'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-binding
      - karmada-policy-yaml
      - karmada-work
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://karmada.io/docs/administrator/migration/migrate-in-batch
      - https://github.com/karmada-io/karmada/issues/3417
      - https://github.com/karmada-io/karmada/pull/471
      - https://github.com/karmada-io/karmada/issues/4999
      - https://github.com/karmada-io/karmada/issues/4410
      - https://github.com/karmada-io/karmada/issues/5003
      - https://github.com/karmada-io/karmada/issues/6811
      - https://github.com/karmada-io/karmada/issues/3597
      - https://github.com/karmada-io/karmada/issues/6362
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): resource(kind=Deployment, default/web) already exists in the cluster member1 and the work.karmada.io/conflict-resolution strategy value is empty, Karmada will not manage this resource'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/objectwatcher/objectwatcher.go
        - text: resource(kind=Deployment, default/web) already exist in cluster member1 but not managed by karamda
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/v0.7.0/pkg/util/objectwatcher/objectwatcher.go
        - text: The ConfigMap is not propagated. It already exists in the member cluster.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'Error from server (AlreadyExists): deployments.apps "web" already exists'
          repo: karmada-io/karmada
        - text: The namespace already exists in the member cluster, but the Deployment is not propagated.
          repo: karmada-io/karmada

  - id: karmada-existing-workloads-need-adopting
    title: Resources that already run in a member must be adopted
    zh_title: 成员集群中已在运行的资源需要先接管
    category: propagation
    match:
      - says: '(?:manage\w*|take over|adopt|import|migrate) .{0,40}(?:(?:existing|legacy|pre-existing) (?:resources?|workloads?|deployments?|app\w*)|(?:resources?|workloads?|deployments?|app\w*) +(?:which|that) (?:\w+ ){0,2}exist\w* in (?:the |a )?member)|(?:成员|子)集群.{0,6}(?:已有|已经?存在|存量|原有)的?(?:资源|应用|负载).{0,20}(?:纳管|接管|管理|分发)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'promote|conflict-?resolution'
      - {pattern: karmada-policy-in-other-namespace}
      - says: '(?:policy|\bpp)\b.{0,12}(?:no effect|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) work)'
    cause: >-
      Joining a cluster does not import what runs in it. Karmada manages only the templates on its own API server, and by
      default leaves a member's object of the same name alone.
    zh: '注册集群不会导入其中已有的资源。请使用 `karmadactl promote`，或在策略中设置 `conflictResolution: Overwrite` 来接管。'
    fix:
      - text: Adopt a resource without restarting it.
        zh: 接管单个资源，不会重启它。
        command: '{{karmadactl}} promote deployment <name> -n {{namespace}} -C {{member}} --kubeconfig {{karmada_kubeconfig}}'
        risk: change
      - text: >-
          For many, apply their manifests to karmada-apiserver with a PropagationPolicy that has `conflictResolution: Overwrite`.
        zh: '数量较多时，把它们的清单应用到 karmada-apiserver，并配合设置了 `conflictResolution: Overwrite` 的 PropagationPolicy。'
        warning: The members' objects are replaced by the templates.
        zh_warning: 成员集群中的对象会被模板替换。
        where: karmada
        risk: outage
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
    ask:
      - steps
    references:
      - https://karmada.io/docs/administrator/migration/promote-legacy-workload
      - https://karmada.io/docs/administrator/migration/migrate-in-batch
      - https://github.com/karmada-io/karmada/issues/3417
      - https://github.com/karmada-io/karmada/issues/629
    examples:
      fires:
        - text: Karmada does not manage the existing Deployments of the cluster that I joined.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: Karmada manages the new Deployments.
          repo: karmada-io/karmada

  - id: karmada-namespace-missing-in-member
    title: The namespace does not exist in the member
    zh_title: 成员集群中不存在该命名空间
    category: propagation
    match:
      - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b).*(?:namespaces "(?P<ns>[^"]+)" not found|because it is being terminated)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The member has no usable namespace {{ns|of that name}}. Karmada normally copies namespaces to all members, but not
      reserved or skipped ones, those labelled `namespace.karmada.io/skip-auto-propagation`, or any when the namespace controller
      is off.
    zh: 成员集群中没有该命名空间。请检查它是否被跳过自动分发，并用 ClusterPropagationPolicy 分发或手动创建。
    fix:
      - text: Check whether the namespace has a Work of its own, and whether that was applied.
        zh: 查看该命名空间是否有自己的 Work，以及它是否已应用。
        command: '{{kubectl_karmada}} get works -n karmada-es-{{member}}'
        risk: none
        outcomes:
          - result: empty
            means: There are no Works under that name at all, so check the member's name.
            zh: 该名称下没有任何 Work，请核对成员集群的名称。
            ask: [karmada-member-list]
      - text: Remove the label, propagate the Namespace with a ClusterPropagationPolicy, or create it in the member.
        zh: 去掉该标签、用 ClusterPropagationPolicy 分发该 Namespace，或直接在成员集群中创建它。
        where: karmada
        risk: change
        confirm: In the member, `kubectl get namespace {{ns}}` shows it as Active.
        zh_confirm: 在成员集群中执行 `kubectl get namespace {{ns}}`，状态为 Active。
      - text: >-
          Then wait. The Work is retried at growing intervals, of up to 17 minutes, and shows the old error until
          then.
        zh: 然后等待。Work 的重试间隔会逐渐变长，最长约 17 分钟，在此之前它仍显示旧的错误。
        where: karmada
        risk: none
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-work
      - karmada-controller-flags
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/bestpractices/namespace-management
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): namespaces "shop" not found'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      misses:
        - text: 'Error from server (NotFound): namespaces "shop" not found'
          repo: karmada-io/karmada

  - id: karmada-work-api-not-served
    title: The member does not serve the API of a Work
    zh_title: 成员集群不提供 Work 所需的 API
    category: crd
    match:
      - 'Failed to apply all manifests.*(?:could not find the requested resource|no matches for kind)|in (?:the )?cluster \S+ as mapping GVK to GVR failed'
      - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b).*err(?: is|:) the server could not find the requested resource'
    unless:
      - 'failed calling webhook'
    cause: >-
      The resource's API version or CRD is missing in the member, or on the control plane, which maps kinds to resources.
      Dependencies follow their workload without the scheduler's API check.
    zh: 成员集群（或控制面）缺少该资源的 CRD 或 API 版本。
    fix:
      - text: Compare `kubectl api-resources` in the member with the control plane's.
        zh: 对比成员集群和控制面上 `kubectl api-resources` 的输出。
        command: '{{kubectl_karmada}} api-resources'
        risk: none
      - text: Install the same version of the CRD in both, or propagate it with a ClusterPropagationPolicy.
        zh: 在两边安装相同版本的 CRD，或用 ClusterPropagationPolicy 分发它。
        where: member
        risk: change
    ask:
      - karmada-work
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/objectwatcher/objectwatcher.go
      - https://karmada.io/docs/troubleshooting/trouble-shooting
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): the server could not find the requested resource'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      misses:
        - text: 'Failed to apply all manifests (0/1): namespaces "shop" not found'
          repo: karmada-io/karmada

  - id: karmada-work-immutable-field
    title: The update would change a field that is immutable in the member
    zh_title: 本次更新会修改成员集群中不可变的字段
    category: propagation
    match:
      - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b).*(?:field is immutable|is immutable after creation|may not change once set|updates to statefulset spec for fields other than|pod updates may not change fields)'
      - all:
          - 'pod updates may not change fields'
          - says: 'propagat|member|分发|成员'
    needs:
      - {fact: {product: karmada}}
    explains:
      - manifest-field-immutable
    cause: >-
      Karmada updates the member's object to match the template. The two differ in an immutable field, because the template
      or an override changed it, or because the member filled it in (a default StorageClass, an injected sidecar).
    zh: 模板与成员集群中的对象在不可变字段上不一致。请使两者一致、用 Retain 保留成员集群的值，或重建资源。
    fix:
      - text: Compare the field in the message with the member's object.
        zh: 对照成员集群中的对象，检查报错中的字段。
        command: kubectl --kubeconfig <member-kubeconfig> get <kind> <name> -n {{namespace}} -o yaml
        where: member
        risk: none
      - text: Make the template or an OverridePolicy give the member's value for the field in the message.
        zh: 通过模板或 OverridePolicy，让报错中的字段与成员集群中的值一致。
        where: karmada
        risk: change
      - text: >-
          For a value that the member sets, keep it with a `retention` script (`Retain`) in a ResourceInterpreterCustomization.
        zh: 如果该值由成员集群设置，请在 ResourceInterpreterCustomization 中用 `retention` 脚本（`Retain`）保留它。
        where: karmada
        risk: change
      - text: If the change is wanted, delete the object in the member, and Karmada creates it anew.
        zh: 如果确实需要这项修改，请删除成员集群中的对象，Karmada 会重新创建它。
        warning: This interrupts the workload, and deleting a claim can delete its data.
        zh_warning: 这会中断负载；删除 PVC 还可能删除其中的数据。
        where: member
        risk: loss
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
      - text: >-
          A divided Job gets a share of `completions`, which cannot change. Do not change its clusters or weights while
          it runs: create a new Job instead.
        zh: 拆分后的 Job 会分到一部分 `completions`，该值不可修改。运行期间不要调整它的集群或权重，请改为新建 Job。
        where: karmada
        risk: change
        when:
          - 'spec\.completions: Invalid value'
    ask:
      - karmada-template-yaml
      - karmada-override-yaml
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/issues/3525
      - https://github.com/karmada-io/karmada/pull/560
      - https://github.com/karmada-io/karmada/pull/641
      - https://github.com/karmada-io/karmada/issues/3171
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): StatefulSet.apps "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''template'', and ''updateStrategy'' are forbidden'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
        - source: https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/core/validation/validation.go
          repo: karmada-io/karmada
          text: |
            The change does not reach the member.
            ```
            The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`
            ```
      misses:
        - text: 'The Deployment "web" is invalid: spec.selector: field is immutable'
          repo: karmada-io/karmada

  - id: karmada-service-port-taken-in-member
    title: The Service's nodePort or IP cannot be used in the member
    zh_title: 该 Service 的 nodePort 或 IP 在成员集群中不可用
    category: propagation
    match:
      - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b).*(?:provided (?:port|IP) is already allocated|provided (?:port|IP) (?:\(\S+\) )?is not in the valid range)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      karmada-apiserver allocates a `nodePort` by itself, and the same number is sent to each member, where it is taken
      or out of range.
    zh: karmada-apiserver 分配的 `nodePort` 会原样下发，而它在成员集群中已被占用或超出范围。
    fix:
      - text: See which ports and addresses the member's Services hold.
        zh: 查看成员集群中的 Service 占用了哪些端口和地址。
        command: kubectl --kubeconfig <member-kubeconfig> get services -A
        where: member
        risk: none
      - text: >-
          Set a `nodePort` that is free in every member, or give that member another with an OverridePolicy on `/spec/ports/0/nodePort`.
        zh: 指定一个在所有成员集群中都空闲的 `nodePort`，或用 OverridePolicy 修改 `/spec/ports/0/nodePort`，为该集群指定别的端口。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
        when:
          - 'provided port'
      - text: >-
          For an IP, remove `/spec/clusterIP` and `/spec/clusterIPs` with an OverridePolicy, or upgrade Karmada, so
          that the member picks its own.
        zh: 如果是 IP 冲突，请用 OverridePolicy 去掉 `/spec/clusterIP` 和 `/spec/clusterIPs`，或升级 Karmada，让成员集群自行分配。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
        when:
          - 'provided IP'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-template-yaml
      - karmada-override-yaml
      - karmada-work
    references:
      - https://github.com/karmada-io/karmada/issues/1445
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/prune/prune.go
      - https://github.com/karmada-io/karmada/issues/7823
      - https://github.com/karmada-io/karmada/issues/1942
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      misses:
        - text: 'The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
          repo: karmada-io/karmada

  - id: karmada-work-denied-in-member
    title: An admission webhook in the member blocks the resource
    zh_title: 成员集群中的准入 webhook 拦截了该资源
    category: webhook
    match:
      - 'Failed to apply all manifests.*(?:admission webhook "(?P<hook>[^"]+)" denied|failed calling webhook "(?P<hook__2>[^"]+)")'
      - 'Failed to (?:create|update) (?:or update )?resource.{0,160} in (?:the given )?(?:member )?cluster.*admission webhook "(?P<hook>[^"]+)" denied'
    explains:
      - karmada-foreign-webhook-on-control-plane
    cause: >-
      The member's webhook {{hook}} rejects the object or does not answer. The control plane has no such webhook, which
      is why it accepted the template.
    zh: 成员集群的准入 webhook {{hook}} 拒绝了该对象或无法访问。请在成员集群中排查。
    fix:
      - text: Apply the same manifest to the member with `--dry-run=server` to see the refusal.
        zh: 用 `--dry-run=server` 把同一份清单提交到成员集群，查看拒绝原因。
        where: member
        risk: none
      - text: Repair that webhook, or satisfy it in the template or with an OverridePolicy. The Work is retried.
        zh: 修复该 webhook，或通过模板、OverridePolicy 满足它的要求。Work 会自动重试。
        where: member
        risk: change
    ask:
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): admission webhook "validate.example.com" denied the request: missing label'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      misses:
        - text: 'admission webhook "validate.example.com" denied the request: missing label'
          repo: karmada-io/karmada

  - id: karmada-work-waits-for-cluster
    kind: symptom
    title: Works are held back because the member is not ready
    zh_title: 成员集群未就绪，Work 被暂缓下发
    category: propagation
    match:
      - 'Stop sync(?:ing)? (?:the )?work.{0,120}cluster.{0,40}not ready'
    cause: >-
      Karmada sends nothing to a member whose Ready condition is not true. The Cluster's conditions say why it is not.
    zh: 成员集群未就绪时 Karmada 不会向其下发资源，原因见 Cluster 的 conditions。
    ask:
      - karmada-placement-clusters
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
    examples:
      fires:
        - text: '"Stop syncing the work for the cluster as cluster not ready."'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/execution/execution_controller.go
      misses:
        - text: Sync work(web) to cluster(member1) successful.
          repo: karmada-io/karmada
