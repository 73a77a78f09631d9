patterns:
  - id: karmada-update-loop-with-member
    title: Karmada and a controller in the member keep undoing each other
    zh_title: Karmada 与成员集群中的控制器在反复互相覆盖
    category: propagation
    confidence: possible
    match:
      - says: 'reconcil\w+ (?:loop|conflict)|(?:infinite|endless|constant|continuous) (?:update|sync)\w*|updat\w+ (?:continuously|constantly|endlessly|over and over|in a loop)|(?:反复|不停|不断|一直)地?(?:被|在)?(?:更新|修改|更改)'
      - says: 'fight\w* (?:against |with )?each other|generation[^.]{0,20}(?:keeps? (?:increas|grow)|increas\w+ (?:constantly|continuously))|generation.{0,4}(?:一直|不断|不停).{0,2}(?:增|涨)'
      - says: 'reconcil\w+ [^.]{0,30}(?:infinitely|endlessly|for ?ever)'
    needs:
      - {fact: {product: karmada}}
      - says: '(?:member|sub|child|worker|target)[ -]?(?:clusters?|\d)?|成员|子集群'
    unless:
      - says: 'cluster(?:\''s)? status|集群的?状态'
    settled_by:
      - says: 'aggregat\w+ ?ClusterRole|caBundle|cert-manager|inject|sidecar|imagePullSecrets|注入'
      - says: 'revision annotation'
    cause: >-
      A controller or webhook in the member fills in a field, such as an aggregated ClusterRole's `rules`, a
      webhook's `caBundle` or, on OpenShift, a ServiceAccount's `imagePullSecrets`.
      Karmada overwrites it with the template, and the member sets it again, without end.
    zh: 成员集群的控制器修改了某个字段，Karmada 又按模板改回，形成循环。请用 Retain 保留该字段。
    fix:
      - text: With the member's kubeconfig, watch which field flips and who writes it.
        zh: 使用成员集群的 kubeconfig，观察哪个字段在来回变化、是谁写入的。
        command: kubectl --kubeconfig <member-kubeconfig> get <kind> <name> -n {{namespace}} -o yaml --show-managed-fields --watch
        where: member
        risk: none
      - text: Keep the member's value with a `retention` script (`Retain`) in a ResourceInterpreterCustomization.
        zh: 在 ResourceInterpreterCustomization 中用 `retention` 脚本（`Retain`）保留成员集群的值。
        where: karmada
        risk: change
      - text: >-
          If it is `deployment.kubernetes.io/revision`, as in a promoted Deployment, remove that annotation from the
          template or upgrade to v1.10.
        zh: 如果是 `deployment.kubernetes.io/revision`（例如被 promote 的 Deployment），请从模板中去掉该注解，或升级到 v1.10。
        where: karmada
        risk: change
        when:
          - none: [{version: {karmada: '>=1.10'}}]
      - text: For a ServiceAccount's `imagePullSecrets`, upgrade to v1.15 or later, which retains them.
        zh: 如果是 ServiceAccount 的 `imagePullSecrets`，请升级到会保留该字段的 v1.15 或更高版本。
        where: host
        risk: change
        when:
          - 'imagePullSecrets'
          - none: [{version: {karmada: '>=1.15'}}]
    ask:
      - karmada-template-yaml
      - logs:karmada-controller-manager
    references:
      - https://github.com/karmada-io/karmada/issues/6060
      - https://github.com/karmada-io/karmada/issues/4416
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/pull/4946
      - https://github.com/karmada-io/karmada/issues/3370
    examples:
      fires:
        - text: There is a reconcile loop between Karmada and the member for an aggregated ClusterRole.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: An aggregated ClusterRole is propagated to the member.
          repo: karmada-io/karmada

  - id: karmada-serviceaccount-secrets-multiply
    title: Token Secrets of a propagated ServiceAccount multiply in the member
    zh_title: 分发的 ServiceAccount 在成员集群中不断生成 token Secret
    category: bug
    confidence: possible
    bug: {fixed: [v1.4.0]}
    match:
      - says: '(?:secrets?|tokens?).{0,40}(?:(?:creat|generat)\w* (?:continu|constantly|repeatedly|endlessly|over and over|again and again))|(?:keeps?|continu\w+|constantly|repeatedly) (?:re)?(?:creat|generat)\w* .{0,24}(?:secret|token)|(?:不断|不停|一直|反复|大量).{0,4}(?:生成|创建|产生).{0,10}(?:secret|token)'
    needs:
      - {fact: {product: karmada}}
      - says: 'service ?account|\bsa\b'
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    cause: >-
      Before Kubernetes 1.24 the member's token controller adds a Secret to the ServiceAccount's `secrets`. Karmada
      overwrote that list with the template's, so the member made another, in a loop. It is a known bug.
    zh: 成员集群给 ServiceAccount 生成的 token 被 Karmada 覆盖，于是不断重新生成。这是已知问题，请升级到 v1.4 或更高版本。
    fix:
      - text: >-
          Upgrade to {{fixed_release}} or later, which keeps the member's `secrets`. Until then, create the
          ServiceAccount in the member directly.
        zh: 升级到 {{fixed_release}} 或更高版本，它会保留成员集群的 `secrets`。在此之前，请直接在成员集群中创建 ServiceAccount。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/602
      - https://github.com/karmada-io/karmada/issues/2573
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.4.md
    examples:
      fires:
        - text: After I propagate a ServiceAccount, the member keeps creating token Secrets.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: After I propagate a ServiceAccount, the member creates one token Secret.
          repo: karmada-io/karmada

  - id: karmada-volume-binding-overwritten
    title: Karmada overwrites the binding of a propagated PersistentVolume
    zh_title: Karmada 覆盖了所分发 PersistentVolume 的绑定关系
    category: bug
    confidence: possible
    bug: {fixed: [v1.3.0]}
    match:
      - says: '\bpvc\b.{0,30}bound.{0,40}\bpv\b.{0,20}available|claimRef.{0,50}(?:overwrit|remov|clear|lost|覆盖|清)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '\betcd\b'
    settled_by:
      - {fact: {karmada_version: '^v?\d'}}
    explains:
      - karmada-update-loop-with-member
    cause: >-
      The member binds the PersistentVolume by writing `spec.claimRef`. Before v1.3 Karmada did not retain that field
      and reset it to the template's, so the volume went back to Available.
    zh: 成员集群写入的 `spec.claimRef` 被 Karmada 按模板覆盖。v1.3 起会保留该字段，请升级。
    fix:
      - text: >-
          Upgrade to {{fixed_release}} or later, which retains `claimRef`. Until then, create the volume in the
          member, and propagate only the claim.
        zh: 升级到 {{fixed_release}} 或更高版本，它会保留 `claimRef`。在此之前，请在成员集群中创建 PV，只分发 PVC。
        where: host
        risk: change
    ask:
      - karmada-version
      - karmada-template-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/2408
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/default/native/retain.go
      - https://github.com/karmada-io/karmada/pull/2415
    examples:
      fires:
        - text: The PVC is Bound in the member, but its PV is still Available.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The PVC is Bound in the member, and so is its PV.
          repo: karmada-io/karmada

  - id: karmada-deleted-copy-comes-back
    title: Karmada creates a resource again after it is deleted in the member
    zh_title: 在成员集群中删除的资源会被 Karmada 重新创建
    category: propagation
    fallback: true
    match:
      - says: 'delet\w+ .{0,50}\b(?:in|on|from) (?:the |a )?(?:member|sub|child|worker|target)[ -]?(?:clusters?|\d)?.{0,80}(?:re-?created|created again|comes? back|re-?appears?)|(?:成员|子|member) ?集群.{0,12}删除.{0,30}(?:又|自动)(?:被|会)?(?:重新)?(?:创建|重建|出现|恢复)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:be |get )?(?:re-?created|created again)|karmada-(?:agent|cluster)'
    cause: >-
      This is by design. As long as the Work exists, Karmada recreates a propagated object that is deleted in the
      member.
    zh: 这是预期行为：只要 Work 还在，Karmada 就会重建被删除的对象。请删除控制面上的模板，或把该集群移出 placement。
    fix:
      - text: See which clusters the binding sends it to.
        zh: 查看 binding 把它分发到了哪些集群。
        command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}} -o yaml'
        risk: none
      - text: Take the cluster out of the policy's placement, or delete the resource template on the control plane.
        zh: 把该集群移出策略的 placement，或在控制面删除资源模板。
        warning: Deleting the template deletes the resource in every member.
        zh_warning: 删除模板会删除所有成员集群中的该资源。
        where: karmada
        risk: loss
        confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` no longer lists the Work.'
        zh_confirm: '`{{kubectl_karmada}} get works -n karmada-es-{{member}}` 不再列出该 Work。'
      - text: If it happens although dispatching is suspended, that is a bug, fixed in v1.12.8, v1.13.5 and v1.14.2.
        zh: 如果暂停下发后仍被重建，这是一个缺陷，已在 v1.12.8、v1.13.5、v1.14.2 修复。
        where: host
        risk: change
        when:
          - 'suspen'
          - none: [{version: {karmada: '>=1.12.8 <1.13'}}, {version: {karmada: '>=1.13.5 <1.14'}}, {version: {karmada: '>=1.14.2'}}]
    ask:
      - karmada-policy-yaml
    references:
      - https://github.com/karmada-io/karmada/pull/127
      - https://github.com/karmada-io/karmada/issues/6510
    examples:
      fires:
        - text: When I delete the Deployment in the member cluster, it is recreated at once.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: When I delete the Deployment on the control plane, it goes from the member.
          repo: karmada-io/karmada

  - id: karmada-rollout-needs-member
    title: '`kubectl rollout` works differently through Karmada'
    zh_title: '`kubectl rollout` 在 Karmada 中的行为有所不同'
    category: propagation
    match:
      - 'no rollout history found|no last revision to roll back to'
      - says: 'rollout (?:restart|undo|history).{0,60}(?:(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) |fail|empty|no effect|(?:不|没|未|无法)|失败|无效)|(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}rollout (?:restart|undo|history)'
    needs:
      - {fact: {product: karmada}}
    unless:
      - says: 'rollout restart \S* ?\S*karmada-'
    cause: >-
      The control plane has no ReplicaSets or revisions, so `rollout history` and `rollout undo` have nothing to read
      there. In a member, `rollout restart` and `undo` change the pod template, which Karmada overwrites at once with
      its own.
    zh: 控制面没有 ReplicaSet 和历史版本；在成员集群执行 rollout 又会被 Karmada 改回。请在控制面执行 restart，回滚则重新应用旧清单。
    fix:
      - text: Restart through the template, and every member follows.
        zh: 通过模板重启，所有成员集群都会跟随。
        command: '{{kubectl_karmada}} rollout restart deployment <name> -n {{namespace}}'
        warning: The pods restart in all members at the same time.
        zh_warning: 所有成员集群中的 Pod 会同时开始重启。
        risk: outage
        confirm: '`{{kubectl_karmada}} rollout status deployment <name> -n {{namespace}}` reports a successful rollout.'
        zh_confirm: '`{{kubectl_karmada}} rollout status deployment <name> -n {{namespace}}` 显示滚动更新成功。'
      - text: To roll back, apply the earlier manifest to karmada-apiserver.
        zh: 回滚时，把之前的清单重新应用到 karmada-apiserver。
        where: karmada
        risk: change
      - text: >-
          To allow a restart in one member, keep the `kubectl.kubernetes.io/restartedAt` annotation with a `Retain`
          script.
        zh: 若要允许只在某个成员集群中重启，请用 `Retain` 脚本保留 `kubectl.kubernetes.io/restartedAt` 注解。
        where: karmada
        risk: change
    ask:
      - what-happened
    references:
      - https://github.com/karmada-io/karmada/issues/5120
      - https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/kubectl/pkg/polymorphichelpers/rollback.go
    examples:
      fires:
        - text: kubectl rollout restart does not work, the new pod is terminated at once.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: I ran kubectl rollout restart and the pods were replaced.
          repo: karmada-io/karmada

  - id: karmada-removed-from-member-unexpectedly
    kind: symptom
    title: Resources were removed from a member unexpectedly
    zh_title: 成员集群中的资源被意外删除
    category: propagation
    match:
      - says: '(?:resources?|workloads?|deployments?|pods?|jobs?|works?)\b.{0,40}(?:(?:deleted|removed|re-?created|rebuilt|restarted) (?:unexpectedly|by mistake|accidentally|for no reason)|unexpectedly (?:deleted|removed|re-?created|rebuilt))|(?:agent|karmada) deletes? (?:the |my )?resources|(?:资源|负载|应用|pod).{0,10}(?:被误删|被意外删除|莫名.{0,4}(?:删|重建))'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      A member's copy is deleted when its Work is: the template was deleted, the cluster was evicted or rescheduled
      out of the binding, or a dependency is no longer needed. The events and logs from that time say which.
    zh: Work 被删除时成员集群中的资源也会被删除，原因可能是模板被删、集群被驱逐或重新调度。需要当时的事件和日志来判断。
    ask:
      - logs:karmada-controller-manager
      - karmada-binding
      - karmada-policy-yaml
      - logs:karmada-scheduler
    references:
      - https://github.com/karmada-io/karmada/issues/5404
      - https://github.com/karmada-io/karmada/issues/6098
      - https://github.com/karmada-io/karmada/issues/3171
    examples:
      fires:
        - text: The Deployments in one member were deleted unexpectedly last night.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: The Deployments were deleted as I asked.
          repo: karmada-io/karmada
