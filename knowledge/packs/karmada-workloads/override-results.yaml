patterns:
  - id: karmada-override-only-in-member
    title: An override shows in the member, not on the template
    zh_title: 覆盖结果体现在成员集群中，而不是模板上
    category: propagation
    match:
      - says: 'overrid.{0,80}(?:on|in) (?:the )?(?:karmada[ -](?:api[ -]?server|control[ -]plane)|control plane) (?:still (?:shows?|has|uses?)|is (?:unchanged|not (?:changed|updated)))|(?:overrid|差异化|覆盖策略).{0,40}控制面.{0,16}(?:没有?变|未变|还是原来)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      This is by design. Overrides are applied to the copy in each member's Work. The template on karmada-apiserver is
      never changed.
    zh: 这是预期行为：覆盖只作用于下发到各成员集群的副本，控制面上的模板不会改变。
    fix:
      - text: Look at the object in the member, or at the manifest in its Work.
        zh: 查看成员集群中的对象，或其 Work 中的清单。
        command: '{{kubectl_karmada}} get works -n karmada-es-{{member}} -o yaml'
        risk: none
    ask:
      - karmada-override-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/binding/common.go
    examples:
      fires:
        - text: After the OverridePolicy, the Deployment on the control plane still shows the old image.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: After the OverridePolicy, member1 still shows the old image.
          repo: karmada-io/karmada

  - id: karmada-override-order
    title: Of several matching overrides, the last one applied wins
    zh_title: 多个覆盖策略同时匹配时，最后应用的生效
    category: propagation
    match:
      - says: '(?:two|multiple|several|both) (?:cluster)?override ?polic\w+.{0,80}(?:wrong (?:one|order)|only (?:one|the (?:first|last))\b|overwrit\w+ each other|order is (?:wrong|not|unexpected))|(?:多个|两个) ?(?:OverridePolicy|覆盖策略|差异化策略).{0,30}(?:顺序.{0,4}(?:不对|不符)|只有一个生效|互相覆盖)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      All matching policies are applied in turn: ClusterOverridePolicies first, then OverridePolicies. Within each, less
      specific selectors come first (from v1.5), then names in ascending order. Creation time does not count.
    zh: 所有匹配的策略依次生效，后者覆盖前者：先 ClusterOverridePolicy 后 OverridePolicy，同类中按选择器精确度和名称升序。
    fix:
      - text: >-
          Put the rules in one policy, in the order wanted. Or have the one that should win select the resource by name,
          and sort last by its own name.
        zh: 把规则按所需顺序写在同一个策略中；或者让应当生效的策略按名称选择资源，并使它自己的名称排在最后。
        where: karmada
        risk: change
    ask:
      - karmada-override-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/overridemanager/overridemanager.go
    examples:
      fires:
        - text: I have two OverridePolicies for one field, and the wrong one wins.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I have two OverridePolicies for different fields.
          repo: karmada-io/karmada

  - id: karmada-override-replicas
    title: An override of `spec.replicas` bypasses the scheduler
    zh_title: 覆盖 `spec.replicas` 会绕过调度器
    category: propagation
    match:
      - all:
          - '^(?:- )?path: "?/spec/replicas"?$|overrid\w* `?/?spec[/.]replicas'
          - says: 'scal\w+[^.]{0,30}(?:no effect|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|chang|take))|(?:binding|\brb)\b[^.]{0,30}(?:wrong|differ|inconsistent|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) match)|(?:扩|缩)容.{0,8}(?:不生效|无效)|副本数?.{0,12}不一致'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      Overrides are applied after scheduling and have the last word. The member runs the overridden count, whatever the
      template or the binding says, so scaling has no effect there and the totals disagree.
    zh: 覆盖在调度之后执行，`/spec/replicas` 被覆盖后扩缩容不再生效。请改用 `replicaScheduling` 的权重分配副本。
    fix:
      - text: Remove that overrider, and divide with `staticWeightList` under `replicaScheduling`.
        zh: 去掉这条覆盖规则，改用 `replicaScheduling` 下的 `staticWeightList` 分配副本。
        warning: The members are scaled to the scheduled counts.
        zh_warning: 各成员集群的副本数会被调整为调度结果中的数量。
        where: karmada
        risk: outage
        confirm: >-
          `{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` shows the clusters and replicas that you
          want under `spec.clusters`.
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml` 的 `spec.clusters` 中是预期的集群和副本数。'
    ask:
      - karmada-override-yaml
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/binding/common.go
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: I override /spec/replicas, and now scaling has no effect.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I override /spec/replicas, and member1 runs 5.
          repo: karmada-io/karmada

  - id: karmada-image-registry-needs-host
    title: The first part of the image is not a registry
    zh_title: 镜像名的第一段不是 Registry
    category: config
    match:
      - says: '(?:replac|remov)\w* the `?Registry.{0,50}(?:incorrect|wrong|no effect|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|chang))|(?:替换|删除|去掉).{0,4}(?:registry|仓库地址).{0,16}(?:不对|不正确|(?:不|没|未|无法)有?生效)'
    needs:
      - 'image ?Overrider'
    unless:
      - {pattern: karmada-image-override-needs-predicate}
    cause: >-
      An imageOverrider takes the first part of an image for the `Registry` only if it has a dot or a colon, or is
      `localhost`. In `ubuntu/nginx` there is none: all of it is the `Repository`, so `remove` changes nothing and
      `replace` only adds a prefix.
    zh: '只有含 `.` 或 `:` 的第一段（或 localhost）才算 Registry。`ubuntu/nginx` 整体是 Repository，请改用 `component: Repository`。'
    fix:
      - text: >-
          Use `component: Repository` with the whole path, such as `bitnami/nginx`.
        zh: '使用 `component: Repository` 并写出完整路径，例如 `bitnami/nginx`。'
        where: karmada
        risk: change
    ask:
      - karmada-override-yaml
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/2585
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/imageparser/parser.go
    examples:
      fires:
        - text: 'The result of replace/remove the Registry in ImageOverrider is incorrect'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The ImageOverrider replaces the Registry.'
          repo: karmada-io/karmada

  - id: karmada-field-selector-unknown-key
    title: A cluster `fieldSelector` knows only provider, region and zone
    zh_title: 集群的 `fieldSelector` 只支持 provider、region 和 zone
    category: config
    match:
      - passage: 'fieldSelector: matchExpressions: - key: "?(?P<key>metadata\.[\w.]+|spec\.\w+|name|cluster\w*)"? operator'
    needs:
      - any:
          - {pattern: karmada-override-no-effect}
          - {pattern: karmada-not-propagated}
          - {pattern: karmada-binding-not-scheduled}
    explains:
      - karmada-affinity-matches-no-cluster
    cause: >-
      The keys of a `fieldSelector` are `provider`, `region` and `zone`, read from the Cluster's `spec`. {{key}}
      matches no cluster. An OverridePolicy was not checked for this before v1.5, so its rule is skipped without an
      error.
    zh: '`fieldSelector` 只支持 provider、region、zone，{{key}} 匹配不到任何集群。按名称选择请用 `clusterNames`。'
    fix:
      - text: Select by name with `clusterNames`, or label the Cluster and use `labelSelector`.
        zh: 按名称选择请用 `clusterNames`，或给 Cluster 打标签后使用 `labelSelector`。
        where: karmada
        risk: change
    ask:
      - karmada-placement-clusters
    references:
      - https://github.com/karmada-io/karmada/issues/3186
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/selector.go
    examples:
      fires:
        - text: |-
            overrideRules 不生效
            ```
            - targetCluster:
                fieldSelector:
                  matchExpressions:
                  - key: metadata.name
                    operator: In
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            overrideRules 不生效
            ```
            - targetCluster:
                fieldSelector:
                  matchExpressions:
                  - key: region
                    operator: In
            ```
          repo: karmada-io/karmada

  - id: karmada-command-override-skips-container
    title: A command or args overrider finds no container to change
    zh_title: command 或 args 覆盖器没有找到要修改的容器
    category: propagation
    confidence: possible
    match:
      - all:
          - '^(?:command|args)Overrider:'
          - {pattern: karmada-override-no-effect}
    unless:
      - '^(?:plaintext|imageOverrider):|Failed to apply'
    ask:
      - karmada-template-yaml
      - karmada-override-yaml
      - karmada-work
    cause: >-
      `commandOverrider` and `argsOverrider` change only the entry of `containers` that `containerName` names, in a
      Pod, ReplicaSet, Deployment, DaemonSet, StatefulSet or Job. Another name or kind, or an init container, is
      skipped with no error.
    zh: '`commandOverrider`、`argsOverrider` 只处理内置负载中名称等于 `containerName` 的容器，其他情况会被静默跳过。'
    fix:
      - text: >-
          Check `containerName`, and that `targetCluster` matches. For a CronJob, a custom kind or an init container,
          use `plaintext` with a path that ends in `/args/-`.
        zh: 核对 `containerName`，并确认 `targetCluster` 能匹配。对于 CronJob、自定义类型或 init 容器，请使用路径以 `/args/-` 结尾的 `plaintext`。
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/overridemanager/commandargsoverride.go
      - https://github.com/karmada-io/karmada/pull/615
    examples:
      fires:
        - text: |-
            The override does not work.
            ```
            argsOverrider:
            - containerName: test
              operator: add
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The override does not work.'
          repo: karmada-io/karmada

  - id: karmada-override-replaces-whole-map
    title: A plaintext overrider replaces the whole map or list
    zh_title: plaintext 覆盖器会替换整个 map 或列表
    category: propagation
    match:
      - {signal: object, where: {kind: 'OverridePolicy$', spec.overrideRules.overriders.plaintext.path: '(?:^|,)(?P<path>[\w/]*/(?:labels|annotations|env|args|volumes|tolerations))(?:,|$)'}}
      - {signal: object, where: {kind: 'OverridePolicy$', spec.overriders.plaintext.path: '(?:^|,)(?P<path>[\w/]*/(?:labels|annotations|env|args|volumes|tolerations))(?:,|$)'}}
      - all: [{says: 'keep (?:the )?(?:other|existing|original) env'}, {says: overrid}]
    needs:
      - says: '(?:labels?|annotations?|env\w*|args|volumes|original|existing).{0,50}(?:\blost\b|\bgone\b|disappear|overwritten|wiped|missing)|(?:some|other) (?:labels|annotations|envs?)\b.{0,12}(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to)|alive)|(?:原有|原来|已有|其他).{0,16}(?:丢失|被覆盖|没了|消失)'
    cause: >-
      A `plaintext` overrider is a JSON patch. `add` or `replace` on {{path}} sets that whole field and does not
      merge, so the entries from the template are lost.
    zh: '`plaintext` 是 JSON Patch，对整个 map 或列表执行 add 会整体替换。请把路径写到具体的 key，或用 `/-` 追加。'
    fix:
      - text: >-
          Point the path at one key, as in `/metadata/labels/<key>`, or append to a list with `/-`. For labels and
          annotations, `labelsOverrider` and `annotationsOverrider` merge.
        zh: 把路径写到具体的 key，例如 `/metadata/labels/<key>`，或用 `/-` 向列表追加。标签和注解可使用会合并的 `labelsOverrider` 和 `annotationsOverrider`。
        where: karmada
        risk: change
    ask:
      - karmada-override-yaml
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/pull/2081
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/issues/3362
    examples:
      fires:
        - text: |
            The original labels are lost in the member.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: OverridePolicy
            metadata:
              name: web
            spec:
              overrideRules:
              - overriders:
                  plaintext:
                  - operator: add
                    path: /metadata/labels
                    value:
                      cluster: a
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The original labels are lost in the member.
          repo: karmada-io/karmada

  - id: karmada-cluster-scoped-needs-cluster-override
    title: A cluster-scoped resource needs a ClusterOverridePolicy
    zh_title: 集群级资源需要 ClusterOverridePolicy
    category: propagation
    match:
      - signal: object
        where:
          kind: '^OverridePolicy$'
          spec.resourceSelectors.kind: '(?:^|,)(?P<kind>CustomResourceDefinition|ClusterRole(?:Binding)?|Namespace|PersistentVolume|StorageClass|\w+WebhookConfiguration)(?:,|$)'
      - says: '\bOverridePolicy`? (?:does |has |is )?(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|appl\w+)|no effect) (?:for|on|to) (?:my |the |a )?(?P<kind>cluster ?role\w*|crd|storage ?class|persistent ?volume)s?\b'
    needs:
      - {pattern: karmada-override-no-effect}
    unless:
      - {signal: object, where: {kind: '^ClusterOverridePolicy$'}}
    cause: An OverridePolicy applies only to resources in its own namespace, and a {{kind}} has none.
    zh: 'OverridePolicy 只作用于同一命名空间的资源，{{kind}} 是集群级资源，需要 ClusterOverridePolicy。'
    fix:
      - text: >-
          Use `kind: ClusterOverridePolicy` with the same `spec`. Automatically propagated namespaces are overridden
          from v1.3.
        zh: '改用 `kind: ClusterOverridePolicy`，`spec` 保持不变。自动分发的命名空间从 v1.3 起支持覆盖。'
        where: karmada
        risk: change
    ask:
      - karmada-override-yaml
    references:
      - https://karmada.io/docs/userguide/scheduling/override-policy
      - https://github.com/karmada-io/karmada/issues/2236
    examples:
      fires:
        - text: 'The OverridePolicy does not work for my ClusterRole.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The OverridePolicy does not work for my Deployment.'
          repo: karmada-io/karmada
