patterns:
  - id: karmada-helm-uninstall-leaves-objects
    title: helm uninstall leaves the chart's hook objects behind
    zh_title: helm uninstall 会留下 chart 的 hook 对象
    category: config
    confidence: likely
    match:
      - says: '(?:helm uninstall|uninstall\w*.{0,30}helm|helm ?卸载).{0,90}(?:not clean|left|remain|still (?:there|exist|running)|n.t (?:been )?(?:removed|deleted)|not (?:been )?(?:removed|deleted)|残留)'
      - says: '(?:n.t|not) (?:been )?(?:removed|deleted|cleaned).{0,40}helm uninstall'
      - says: '(?:remains?|left (?:over|behind)|still (?:there|exists?)|not clean).{0,160}(?:after|on) helm uninstall'
    needs:
      - fact: {product: karmada}
    unless:
      - says: 'member|agent|\bclusters?\b.{0,30}(?:exist|remain)'
    cause: >-
      Helm does not track what hooks and their jobs create: the job's RBAC objects, the certificate Secrets, the CRD
      ConfigMaps and, in older charts, the controller manager. A post-delete job removes only some of them, and etcd's
      hostPath data stays on its node.
    zh: Helm 不会删除 hook 创建的资源，etcd 的 hostPath 数据也会保留。请手动清理命名空间、hook 的 ClusterRole 和节点上的 etcd 目录。
    fix:
      - text: See what is left.
        command: |
          {{kubectl_host}} get deploy,jobs,secrets,configmaps,sa -n {{karmada_namespace}}
          {{kubectl_host}} get clusterroles,clusterrolebindings | grep {{helm_release}}
        where: host
        risk: none
        zh: 查看残留了什么。
      - text: >-
          Delete those by hand, or the whole namespace and the cluster-scoped RBAC objects. On etcd's node, delete
          `/var/lib/<namespace>/karmada-etcd`.
        warning: This removes the control plane's keys and data for good.
        where: host
        risk: loss
        confirm: '`{{kubectl_host}} get deploy,jobs,secrets -n {{karmada_namespace}}` finds nothing.'
        zh: 手动删除这些对象，或删除整个命名空间和集群级的 RBAC 对象。在 etcd 所在节点上删除 `/var/lib/<namespace>/karmada-etcd`。
        zh_warning: 这会永久删除控制面的密钥和数据。
        zh_confirm: '`{{kubectl_host}} get deploy,jobs,secrets -n {{karmada_namespace}}` 查不到任何对象。'
    ask: [karmada-helm-values]
    references:
      - https://github.com/karmada-io/karmada/issues/1587
      - https://github.com/karmada-io/karmada/issues/3534
      - https://github.com/karmada-io/karmada/pull/1602
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/README.md
      - https://github.com/karmada-io/karmada/issues/3816
    examples:
      fires:
        - source: written for this pattern
          text: 'After helm uninstall of karmada, Secrets and ConfigMaps are left in the namespace.'
      misses:
        - 'helm uninstall karmada worked.'

  - id: karmada-operator-leaves-addons
    title: An old karmada-operator leaves addons running after the instance is deleted
    zh_title: 删除实例后，旧版 karmada-operator 留下了仍在运行的插件
    category: bug
    confidence: likely
    bug: {fixed: [v1.10.0]}
    match:
      - says: 'delet\w+.{0,40}(?:instance|karmada\b).{0,60}(?:metr?ics-adapter|karmada-search).{0,40}(?:still|remain|not (?:be )?delet)'
      - says: '(?:can.?not|can.t|not) (?:be )?(?:delete|remove)\w* (?:the )?karmada-(?:search|metrics-adapter)|karmada-(?:search|metrics-adapter).{0,20}(?:can.?not|not) (?:be )?(?:delete|remove)'
    needs:
      - fact: {install: 'operator'}
    cause: >-
      The operator did not remove karmada-metrics-adapter before v1.8, and missed karmada-search before v1.10 because it
      lacked the `app.kubernetes.io/managed-by` label.
    zh: 旧版 operator 删除实例时会遗留 metrics-adapter 或 karmada-search。请手动删除并升级 operator。
    fix:
      - text: >-
          Find the leftover Deployment and Service, delete them by hand, and upgrade the operator to {{fixed_release}}
          or later.
        command: '{{kubectl_host}} get deploy,svc -n {{karmada_namespace}}'
        where: host
        risk: change
        zh: 找到残留的 Deployment 和 Service 并手动删除，再把 operator 升级到 {{fixed_release}} 及以上。
    ask: [karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/4030
      - https://github.com/karmada-io/karmada/issues/4672
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.8.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.10.md
      - https://github.com/karmada-io/karmada/pull/4674
    examples:
      fires:
        - source: written for this pattern
          text: 'With karmada-operator, after deleting the instance the metrics-adapter pods are still running.'
      misses:
        - 'With karmada-operator, how do I enable karmada-search?'

  - id: karmada-uninstall-deletes-namespace
    title: Uninstalling Karmada deletes its whole namespace on the host cluster
    zh_title: 卸载 Karmada 会删除它在 host 集群上的整个命名空间
    category: bug
    match:
      - says: '(?:deinit|helm uninstall|post-delete|undeploy-karmada).{0,60}(?:\bnamespaces?\b.{0,25}(?:(?:is|was|were|got|gets) (?:also )?(?:deleted|removed)|is gone)|(?:deletes|deleted|removes|removed) (?:my |the |our )?(?:whole |entire |host )*\w*namespace)|(?:deinit|卸载).{0,20}(?:命名空间|namespace).{0,6}(?:也被删|被删|也删)'
    needs:
      - fact: {product: karmada}
    unless:
      - says: 'member|unjoin|成员'
    cause: >-
      `deinit` before v1.6 and `undeploy-karmada.sh` delete the namespace with all that is in it. So does the chart's
      post-delete job, for the host namespaces named `systemNamespace` and `karmada-cluster`.
    zh: v1.6 之前的 deinit、undeploy 脚本以及 chart 的 post-delete Job 都会删除 host 集群上的整个命名空间。请为 Karmada 使用独立的命名空间。
    fix:
      - text: Restore the other objects from their manifests or a backup, and give Karmada a namespace of its own.
        where: host
        risk: change
        zh: 用清单或备份恢复其他对象，并给 Karmada 一个专用的命名空间。
      - text: >-
          Use karmadactl v1.6 or later, which keeps the namespace unless you pass `--purge-namespace`. With Helm, uninstall
          with `--no-hooks` and remove what is left by hand.
        where: workstation
        risk: change
        zh: 使用 karmadactl v1.6 及以上版本，除非传入 `--purge-namespace`，它会保留命名空间。使用 Helm 时，带 `--no-hooks` 卸载，再手动删除残留。
    ask: [karmada-install, karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/3344
      - https://github.com/karmada-io/karmada/issues/7618
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/post-delete-job.yaml
    examples:
      fires:
        - repo: karmada-io/karmada
          text: After deinit my namespace was also deleted, with everything in it.
      misses:
        - repo: karmada-io/karmada
          text: After deinit my namespace is not deleted.
