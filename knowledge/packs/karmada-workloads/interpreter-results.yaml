patterns:
  - id: karmada-lua-loses-empty-fields
    title: A Lua interpreter drops empty fields or changes their type
    zh_title: Lua 解释器会丢掉空字段或改变其类型
    category: bug
    confidence: possible
    bug: {introduced: v1.4.0, fixed: [v1.10.0]}
    match:
      - all:
          - 'ResourceInterpreter|luaScript|\blua\b'
          - says: 'empty (?:fie?le?d|object|map|struct|table|list|array|slice)|\w: ?\{\}`? .{0,40}(?:lost|removed|dropped|deleted|missing|becomes)|field types? (?:is |are )?inconsistent|空(?:字段|对象|数组).{0,12}(?:丢|删|变)'
      - all:
          - 'luaScript'
          - '(?:Failed to apply all manifests|Failed to (?:create|update|sync) (?:or update )?(?:the )?(?:resource|work)\b).*(?:must be of type object: "(?:array|null)"|cannot unmarshal array into Go)'
    needs:
      - {fact: {product: karmada}}
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
      - 'must be of type object|cannot unmarshal array into Go'
    explains:
      - karmada-member-refuses-object
      - karmada-override-value-wrong-type
    cause: >-
      Lua has one empty table for both `{}` and `[]`. Before v1.10, an object that passed through a script lost empty
      fields, such as `affinity: {}` or a Rollout's `pause: {}`, or got the wrong type for them. The member then
      refuses it, or restarts its pods.
    zh: 'v1.10 之前，对象经过 Lua 脚本后空字段（如 `affinity: {}`）会丢失或类型改变，导致下发失败或 Pod 重启。请升级。'
    fix:
      - text: >-
          Upgrade Karmada: {{fixed_release}} has the fix. Until then, give such fields a value, or use an interpreter
          webhook for that kind.
        zh: 升级 Karmada，{{fixed_release}} 已修复该问题。在此之前，请给这些字段赋值，或对该类型改用解释器 webhook。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-interpreter-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4653
      - https://github.com/karmada-io/karmada/issues/3617
      - https://github.com/karmada-io/karmada/pull/4656
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.10.md
    examples:
      fires:
        - text: 'With a ResourceInterpreterCustomization, an empty field like affinity is removed and the pod restarts.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'With a ResourceInterpreterCustomization, the pod restarts.'
          repo: karmada-io/karmada

  - id: karmada-custom-status-not-aggregated
    title: A custom resource's status is not aggregated without an interpreter
    zh_title: 没有解释器时，自定义资源的状态不会被聚合
    category: propagation
    match:
      - says: '(?:\bcrds?\b|\bcrs?\b|custom resources?)(?:''s)? .{0,30}status.{0,50}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:updat|sync|aggregat|collect|reflect|show)|empty|missing)|status of (?:the |my |a )?(?:crds?\b|crs?\b|custom resource).{0,50}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) |empty|missing)|(?:crd?|自定义资源).{0,12}(?:状态|status).{0,16}(?:(?:不|没|未|无法).{0,4}(?:同步|更新|聚合|收集)|为空)'
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:see|get|find) (?:the |any )?status of (?:the |my |a )?(?:\bcrds?\b|\bcrs?\b|custom (?:resource|workload)s?)|\bno status (?:for|on|in) (?:the |my |a )?(?:\bcrds?\b|\bcrs?\b|custom (?:resource|workload)s?)'
      - says: '(?:\bcrds?|\bcrs?|custom resources?), (?:but )?(?:the|its) status (?:is |does )?(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ )?(?:sync|aggregat|collect|updat)'
      - says: '(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to)|can not) (?:get|see|show) (?:the )?(?:vcjob|\w+job|rollout|workflow|sparkapplication|\w+ cr)(?:''s)? stat[ue]'
    needs:
      - {fact: {product: karmada}}
    unless:
      - 'luaScript|statusAggregation|ResourceInterpreter'
    cause: >-
      Karmada collects each member's status into the ResourceBinding, but does not know how to merge it for a custom kind,
      so the template's `status` stays empty.
    zh: Karmada 不知道如何聚合自定义资源的状态，需要在 ResourceInterpreterCustomization 中实现 `statusAggregation`。
    fix:
      - text: Read the members' status under `aggregatedStatus`.
        zh: 在 `aggregatedStatus` 中查看各成员集群的状态。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: >-
          Create a ResourceInterpreterCustomization with a `statusAggregation` script (`AggregateStatus`), or an interpreter
          webhook. The CRD needs the `status` subresource.
        zh: 创建带 `statusAggregation` 脚本（`AggregateStatus`）的 ResourceInterpreterCustomization，或使用解释器 webhook。CRD 需要启用 `status` 子资源。
        where: karmada
        risk: change
    ask:
      - karmada-interpreter-yaml
      - karmada-template-yaml
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/issues/3663
    examples:
      fires:
        - text: The status of my custom resource is empty on the control plane.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The status of my Deployment is empty on the control plane.
          repo: karmada-io/karmada

  - id: karmada-applied-is-not-healthy
    title: '`FullyApplied` says that the members accepted the object, not that it works'
    zh_title: '`FullyApplied` 只表示成员集群接受了对象，不表示它运行正常'
    category: propagation
    match:
      - says: 'Fully ?Applied`?[^.]{0,30}(?:when|while|but|although|though)[^.]{0,40}(?:not (?:healthy|ready|running)|unhealthy|crash|pending)'
      - says: '(?:health`?:? (?:is |shows )?`?|reported as |marked as )Healthy`?[^.]{0,20}(?:when|while|but|although|though)[^.]{0,40}(?:not (?:ready|running|available)|crash|pending|fail)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      `Applied` and `FullyApplied` only record that each member's API server stored the manifest. `health` is
      separate, and comes from the kind's `InterpretHealth` rule, which a custom kind lacks until you write one.
    zh: '`FullyApplied` 只表示资源已写入成员集群，不代表健康。请看 `aggregatedStatus` 的 `health`，自定义资源需要 `healthInterpretation` 脚本。'
    fix:
      - text: Read `health` and `status` under `aggregatedStatus`.
        zh: 查看 `aggregatedStatus` 中的 `health` 和 `status`。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: For a custom kind, add a `healthInterpretation` script.
        zh: 对于自定义类型，请添加 `healthInterpretation` 脚本。
        where: karmada
        risk: change
      - text: 'Upgrade to v1.4.1 or later: earlier releases misjudge Deployments and StatefulSets as healthy.'
        zh: 升级到 v1.4.1 或更高版本，更早的版本会把 Deployment 和 StatefulSet 误判为健康。
        where: host
        risk: change
        when:
          - {version: {karmada: '<1.4.1'}}
    ask:
      - karmada-template-yaml
      - karmada-interpreter-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/5867
      - https://github.com/karmada-io/karmada/pull/2928
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
    examples:
      fires:
        - text: 'ResourceBinding claims FullyApplied when not healthy'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The ResourceBinding is FullyApplied and healthy.'
          repo: karmada-io/karmada

  - id: karmada-status-is-not-propagated
    title: A template's `status` is never sent to the members
    zh_title: 模板的 `status` 不会下发到成员集群
    category: propagation
    match:
      - says: 'status`? (?:field )?(?:is |was |gets |can)?(?:(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?(?:propagated|distributed|sent|synced|copied)|lost|dropped) (?:to|in) (?:the )?member|propagat\w+ (?:the |its )?status (?:to|into) (?:the )?member|status.{0,6}(?:不|没|未|无法)有?被?(?:下发|分发|同步)到(?:成员|子)集群'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-custom-status-not-aggregated
    cause: >-
      This is by design. Karmada removes `status`, `ownerReferences` and `finalizers` from what it sends. Status only
      travels the other way, from the members to the template.
    zh: '这是预期行为：下发时会去掉 `status`，状态只从成员集群汇总到控制面。'
    fix:
      - text: Carry the data in `spec` or an annotation, and have the member's controller write the status from that.
        zh: 把数据放在 `spec` 或注解中，由成员集群的控制器据此写入状态。
        where: karmada
        risk: change
    ask:
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/3870
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/prune/prune.go
    examples:
      fires:
        - text: 'The status of my Backup is lost: status is not propagated to the member.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'The status is not synced from the member.'
          repo: karmada-io/karmada
