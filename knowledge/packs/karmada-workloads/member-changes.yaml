patterns:
  - id: karmada-member-changes-overwritten
    title: Karmada reverts changes that are made in the member
    zh_title: Karmada 会还原在成员集群中所做的修改
    category: propagation
    match:
      - says: '(?:modif|chang|edit|updat|inject|patch|scal)\w*.{0,70}\b(?:in|on|of|by) (?:the |a )?(?:member|sub|child)[ -]?(?:cluster|\d)?.{0,120}(?:overwrit|overrid(?:den|e by)|revert|chang\w+ back|roll\w* back|reset|restored)|member cluster.{0,40}(?:modif|chang|edit)\w*.{0,60}(?:overwritten|reverted|changed back)|(?:成员|子|member) ?集群.{0,20}(?:修改|更改|编辑|改动).{0,40}(?:被覆盖|覆盖掉|还原|改回|恢复|回滚)'
      - says: '(?:edit|scal|chang|patch|modifi)\w* [^.]{0,40}\b(?:in|on) (?:the |a )?(?:member|sub|child)[ -]?(?:cluster|\d)?[^.]{0,50}(?:(?:goes|went|comes|switches|is set|scales?|scaled) back|is undone)|(?:成员|子|member\d?) ?集群.{0,10}(?:改|扩容|缩容).{0,30}(?:变回|改回|缩回|被还原)'
      - says: '(?:controller|operator|webhook) (?:in|on) (?:the |a )?(?:member|sub|child|worker|target)[ -]?(?:clusters?|s\b|\d+)? (?:adds|sets|changes|modifies|injects)[^.]{0,80}karmada (?:overwrit|revert|remov)'
      - says: '(?:labels?|annotations?|fields?|changes?|it|they) (?:\w+ ){0,3}(?:reset|overwritten|reverted|replaced|restored|removed) by karmada|karmada (?:will |always |keeps )?(?:replac|overwrit|revert|reset)\w* (?:the |my )?member[ -]cluster|被 ?karmada ?(?:给)?(?:覆盖|还原|改回|重置)'
      - says: '(?:update|edit|chang|modif)\w* [^.]{0,50}in (?:the |a )?member[^.]{0,60}karmada[^.]{0,20}re-?syncs? (?:the )?old'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: 'fail[ -]?over|故障(?:迁移|转移)'
    cause: >-
      This is by design. The template on the control plane is the source of truth, and Karmada restores a propagated object
      whenever someone, or a controller or webhook in the member, changes it.
    zh: 这是预期行为：Karmada 以控制面的模板为准。请修改模板或使用 OverridePolicy；需要保留成员集群的改动时，请配置 Retain。
    fix:
      - text: Make the change on the template, or for one cluster with an OverridePolicy.
        zh: 请修改模板；只针对某个集群的修改请使用 OverridePolicy。
        where: karmada
        risk: change
      - text: >-
          To let the member own a field, copy it from `observedObj` in a `retention` script (`Retain`) of a ResourceInterpreterCustomization.
        zh: 若要让成员集群自己决定某个字段，请在 ResourceInterpreterCustomization 的 `retention` 脚本（`Retain`）中从 `observedObj` 复制该字段。
        where: karmada
        risk: change
      - text: 'To pause syncing while debugging, set `suspension.dispatching: true` in the policy (v1.11 or later).'
        zh: '调试期间如需暂停同步，可在策略中设置 `suspension.dispatching: true`（v1.11 及以上）。'
        where: karmada
        risk: change
        when:
          - none: [{version: {karmada: '<1.11'}}]
      - text: To keep labels and annotations that are added only in the member, upgrade to v1.5 or later.
        zh: 若要保留只在成员集群中添加的标签和注解，请升级到 v1.5 或更高版本。
        where: host
        risk: change
        when:
          - none: [{version: {karmada: '>=1.5'}}]
    ask:
      - karmada-template-yaml
      - karmada-interpreter-yaml
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/issues/3410
      - https://github.com/karmada-io/karmada/issues/3248
      - https://github.com/karmada-io/karmada/issues/5756
      - https://github.com/karmada-io/karmada/issues/2896
      - https://github.com/karmada-io/karmada/issues/6392
    examples:
      fires:
        - text: When I edit the ConfigMap in the member cluster, it is reverted at once.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 'I add a label to the namespace for Istio, and it will be reset by Karmada.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: When I edit the ConfigMap on the control plane, the member follows.
          repo: karmada-io/karmada

  - id: karmada-member-hpa-fights-replicas
    title: An HPA in the member and Karmada both set the replicas
    zh_title: 成员集群的 HPA 和 Karmada 都在设置副本数
    category: propagation
    match:
      - says: '(?:\bhpa\b|HorizontalPodAutoscaler|\bkeda\b).{0,160}(?:overwrit|revert|conflict|reset|back to|flap|over and over|up and (?:scaling ?)?down)|(?:overwrit|revert|reset)\w*.{0,50}\bhpa\b|hpa.{0,50}(?:被覆盖|冲突|改回|还原|反复|又缩)'
      - says: 'replicas.{0,30}(?:recovered|restored|reverted|reset).{0,40}(?:\bhpa\b|\bkeda\b|autoscal)'
      - says: '\bhpa\b[^.]{0,50}scales? (?:up|out)[^.]{0,40}(?:immediately|at once|right away|then) (?:\w+ )?(?:terminat|delet|kill|scaled down)'
      - all:
          - says: '\bhpa\b|HorizontalPodAutoscaler|\bkeda\b|ScaledObject|autoscaler'
          - says: 'karmada (?:\w+ ){0,2}(?:puts?|sets?|scales?|changes?|rolls?|brings?|turns?|syncs?) (?:\w+ ){0,3}(?:back|down)\b|karmada (?:\w+ ){0,2}(?:overwrit|overrid|revert|reset|restor|recover|undo)\w* (?:\w+ ){0,2}(?:replicas?|it|them)\b|(?:replicas?|count|number)\b[^.]{0,40}(?:(?:go(?:es)?|went|drops?|falls?|changed?|scaled?|rolled|set|put) back|returns? to|(?:is|are|gets?|be) (?:\w+ly )?(?:overwritten|overridden|reverted|reset|restored|recovered))|(?:new|extra|scaled) pods? (?:\w+ ){0,3}(?:terminated|killed|deleted) (?:immediately|at once|right away)|(?:副本|replicas|扩容).{0,24}(?:[改变缩调恢][回复]|被覆盖|还原|重置)'
      - says: '(?:\bhpa\b|HorizontalPodAutoscaler|\bkeda\b).{0,100}(?:chang|put|set|roll)\w* (?:it|them|(?:the )?replicas?) back\b'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: 'Federated ?HPA|\bfhpa\b'
    explains:
      - karmada-member-changes-overwritten
      - hpa-not-scaling
    cause: >-
      The member's HPA scales the workload, and Karmada sets `spec.replicas` back to the scheduled count, so pods are created
      and removed in turn.
    zh: 成员集群的 HPA 与 Karmada 同时修改副本数。请给 Deployment 加标签 `resourcetemplate.karmada.io/retain-replicas=true`，或改用 FederatedHPA。
    fix:
      - text: From v1.8, have Karmada retain the member's replicas of a Deployment.
        zh: v1.8 起，可以让 Karmada 保留 Deployment 在成员集群中的副本数。
        command: '{{kubectl_karmada}} label deployment <name> -n {{namespace}} resourcetemplate.karmada.io/retain-replicas=true --overwrite'
        risk: change
        confirm: In the member, `kubectl get deployment <name> -n {{namespace}} --watch` stays at the HPA's count.
        zh_confirm: 在成员集群中执行 `kubectl get deployment <name> -n {{namespace}} --watch`，副本数保持为 HPA 设置的值。
        when:
          - none: [{version: {karmada: '<1.8'}}]
      - text: >-
          For other kinds, keep `spec.replicas` with a `Retain` script. Or scale on the control plane with a FederatedHPA
          instead.
        zh: 其他类型请用 `Retain` 脚本保留 `spec.replicas`，或改用 FederatedHPA 在控制面扩缩容。
        where: karmada
        risk: change
        confirm: In the member, `kubectl get <kind> <name> -n {{namespace}} --watch` no longer flips between two counts.
        zh_confirm: 在成员集群中执行 `kubectl get <kind> <name> -n {{namespace}} --watch`，副本数不再来回变化。
    verify:
      text: Under load, the replicas should stay at the HPA's desired count.
      zh: 有负载时，副本数应保持为 HPA 期望的数量。
      command: kubectl --kubeconfig <member-kubeconfig> get hpa -n {{namespace}}
      where: member
      risk: none
    ask:
      - karmada-template-yaml
      - karmada-interpreter-yaml
      - karmada-version
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/issues/386
      - https://github.com/karmada-io/karmada/issues/3460
      - https://github.com/karmada-io/karmada/issues/4058
      - https://github.com/karmada-io/karmada/issues/2806
      - https://github.com/karmada-io/karmada/issues/1273
    examples:
      fires:
        - text: The HPA scales up in member1, but the replicas are reset a moment later.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: The replicas are restored after KEDA scales the Deployment.
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 'When the HPA scales the replicas up, Karmada puts them back right away.'
          repo: karmada-io/karmada
          source: written for this pattern
        - text: 'hpa 扩容之后，副本数马上又变回去了'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The HPA scales up in member1.
          repo: karmada-io/karmada

  - id: karmada-retained-replicas-ignore-template
    title: With `retain-replicas`, the template no longer sets the members' replicas
    zh_title: 设置 `retain-replicas` 后，模板不再决定成员集群的副本数
    category: propagation
    match:
      - all:
          - 'retain-replicas|hpaReplicasSyncer|hpaScaleTargetMarker|deploymentReplicasSyncer'
          - says: 'replicas[^.]{0,50}(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) be (?:changed|updated|scaled)|scal\w+[^.]{0,30}(?:no effect|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:work|take))|stays? at 0|副本.{0,12}(?:改不了|无法(?:修改|更新))'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-member-hpa-fights-replicas
    cause: >-
      The label `resourcetemplate.karmada.io/retain-replicas: "true"` makes Karmada keep each member's own replica
      count, so scaling the template does nothing. A member that began with 0 stays there, as an HPA does not scale
      from zero.
    zh: '带有 `retain-replicas` 标签时 Karmada 会保留成员集群的副本数，修改模板不再生效；HPA 也不会从 0 扩容。'
    fix:
      - text: Change the HPA's `minReplicas`, or scale the Deployment in the member once.
        zh: 修改 HPA 的 `minReplicas`，或在成员集群中手动扩容一次 Deployment。
        where: member
        risk: change
      - text: To scale from the template again, stop propagating the HPA and remove the label.
        zh: 若要重新通过模板扩缩容，请停止分发 HPA 并去掉该标签。
        command: '{{kubectl_karmada}} label deployment <name> -n {{namespace}} resourcetemplate.karmada.io/retain-replicas-'
        warning: The members are scaled to the scheduled counts.
        zh_warning: 各成员集群的副本数会被调整为调度结果中的数量。
        risk: outage
        confirm: In the member, `kubectl get <kind> <name> -n {{namespace}} -o yaml` shows what you want.
        zh_confirm: 在成员集群中执行 `kubectl get <kind> <name> -n {{namespace}} -o yaml`，内容符合预期。
    ask:
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4110
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/retain.go
    examples:
      fires:
        - text: 'The replicas of deployment cannot be changed after hpaReplicasSyncer controller is enabled.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'With retain-replicas the HPA scales the member.'
          repo: karmada-io/karmada

  - id: karmada-retain-replicas-not-applied
    title: The `retain-replicas` label works only for Deployments with the built-in Retain
    zh_title: '`retain-replicas` 标签只对使用内置 Retain 的 Deployment 生效'
    category: propagation
    match:
      - all:
          - 'retain-replicas'
          - says: 'stateful ?set|\bsts\b|clone ?set|rollout\b|custom (?:resource|workload)|\bcrd\b|ResourceInterpreterCustomization|retention'
          - says: '(?:still|keeps?|always) (?:\w+ ){0,2}(?:overwrit|revert|reset|roll)|(?:not|n''t|never|cannot|cant|fail(?:s|ed)? to|unable to) (?:be )?(?:work|retain|kept|honou?r|respect)|no effect|ignored|(?:不|没|未|无法).{0,2}(?:生效|起作用)|(?:还是|仍然?)会?被(?:覆盖|改回)'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-member-hpa-fights-replicas
    cause: >-
      The label `resourcetemplate.karmada.io/retain-replicas` is read by the built-in Retain of Deployments, and by no
      other kind's. A `retention` script or interpreter webhook for Deployments replaces the built-in one, so the
      label then stops working too.
    zh: '`retain-replicas` 标签只对 Deployment 的内置 Retain 生效；其他类型，或配置了自定义 `retention` 时，需要在脚本里自行保留副本数。'
    fix:
      - text: Look for a customization of the kind.
        zh: 查看该类型是否有自定义解释器。
        command: '{{kubectl_karmada}} get resourceinterpretercustomizations -o yaml'
        risk: none
      - text: >-
          In its `retention` script, or a new one, set `desiredObj.spec.replicas = observedObj.spec.replicas` and
          return `desiredObj`.
        zh: 在已有的或新建的 `retention` 脚本中设置 `desiredObj.spec.replicas = observedObj.spec.replicas`，并返回 `desiredObj`。
        where: karmada
        risk: change
    ask:
      - karmada-template-yaml
      - karmada-version
    references:
      - https://github.com/karmada-io/karmada/issues/5072
      - https://github.com/karmada-io/karmada/pull/7859
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/interpreter.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/retain.go
    examples:
      fires:
        - text: 'I set retain-replicas on my StatefulSet, but the replicas are still overwritten.'
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: 'I set retain-replicas on my Deployment and the HPA scales it.'
          repo: karmada-io/karmada
