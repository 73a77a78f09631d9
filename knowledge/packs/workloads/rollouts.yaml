patterns:
  - id: rollout-same-image-tag
    title: A new image under the same tag starts no rollout
    category: image
    fallback: true
    match:
      - all:
          - says: '(?:not|n.t|never) (?:\w+ ){0,4}(?:pick\w*|pull\w*|updat\w+|restart\w*|recreat\w+|redeploy\w*|roll\w+)\b.{0,50}\bimage|(?:still|keeps?) (?:run|us)\w* (?:the |an )?old(?:er)? image|(?:还是|仍然?是|仍然?使用)旧的?镜像'
          - says: 'same (?:docker )?(?:image )?(?:name.{1,5})?tag|(?:tag|revision|version).{0,25}(?:is|remains|stays) the same|existing (?:docker )?image tag|tag .?latest|latest.? tag|:latest\b|(?:相同|同一个?|同样)的?\s?(?:tag|标签)'
    unless:
      - {fact: {product: karmada}}
      - pattern: image-pull-failing
      - says: '(?:can ?not|can.t|could ?n.t|could not) pull'
    cause: >-
      Pods are replaced only when their template changes, and the same tag is no change. `imagePullPolicy: Always`
      acts only when a container starts, and with `IfNotPresent` even a new pod uses the node's old copy.
    zh: 镜像 tag 不变不会触发滚动更新。请使用唯一 tag，或设置 Always 后 rollout restart。
    fix:
      - text: Give each build a tag of its own, or deploy by digest.
      - text: 'Or set `imagePullPolicy: Always` and restart.'
        command: kubectl rollout restart deployment/<name> -n {{namespace}}
    ask: [describe]
    references:
      - https://github.com/helm/helm/issues/5696
      - https://github.com/helm/helm/issues/9041
    examples:
      fires:
        - text: 'Helm upgrade could not pick up the latest image when I use the same image name/tag.'
      misses:
        - 'I cannot pull the image nginx:latest.'

  - id: rollout-config-change-ignored
    title: A changed ConfigMap or Secret does not restart pods
    category: config
    fallback: true
    match:
      - says: '(?:pods?|deployments?)\b.{0,15}(?:not|n.t) (?:be |being |get |getting )?(?:restart|recreat|roll|redeploy|updat)\w*.{0,30}(?:config ?maps?|secrets?) (?:is |are |was )?(?:chang|updat)|(?:config ?maps?|secrets?) (?:chang|updat)\w*.{0,25}(?:not|n.t) (?:being )?(?:restart|recreat|trigger)|(?:修改|更新).{0,5}configmap.{0,15}(?:不生效|没有?重启|未生效)'
    unless:
      - {fact: {product: karmada}}
      - pattern: config-sub-path-not-updated
      - 'checksum/'
    cause: >-
      Only a change to the pod template starts a rollout. Environment variables are read once at the start, and a
      mounted file is refreshed but the application must read it again.
    zh: 修改 ConfigMap/Secret 不会重启 Pod。请 rollout restart，或在模板里加入配置的校验和注解。
    fix:
      - text: Restart the workload.
        command: kubectl rollout restart deployment/<name> -n {{namespace}}
      - text: In a chart, put a checksum of the configuration in an annotation of the pod template.
    ask: [describe]
    references:
      - https://github.com/eclipse-theia/theia-cloud/issues/202
      - https://github.com/helm/helm-www/blob/main/docs/howto/charts_tips_and_tricks.md
    examples:
      fires:
        - text: 'Pods do not restart when config maps change because of helm upgrade.'
      misses:
        - 'Pods do not restart after a crash.'

  - id: rollout-stateful-set-waits-for-broken-pod
    title: A StatefulSet does not replace a pod that never became ready
    zh_title: StatefulSet 不会替换从未就绪的 Pod
    category: config
    fallback: true
    match:
      - all:
          - says: 'stateful ?set.{0,30}(?:(?:not|n.t) (?:updat|reflect|roll ?back)|(?:update|rollout|rollback) (?:is |gets |remains )?(?:stuck|stall))'
          - any:
              - 'CrashLoop|ImagePull|broken (?:state|pod)|(?:wrong|invalid|bad) image'
              - says: 'CrashLoop|ImagePull|broken (?:state|pod)|(?:wrong|invalid|bad) image'
    unless:
      - {fact: {product: karmada}}
    explains: [image-pull-failing, pod-crash-loop]
    cause: >-
      With `OrderedReady`, the controller waits for each pod to be Ready before it goes on, even when the template has
      since been corrected.
    zh: OrderedReady 下 StatefulSet 会一直等待异常 Pod 就绪。修正模板后请手动删除该 Pod。
    fix:
      - text: Correct the template first, then delete the broken pod. Its claim is kept.
        zh: 先修正模板，再删除出错的 Pod。它的 PVC 会保留。
        command: kubectl delete pod {{pod}} -n {{namespace}}
        where: cluster
        risk: outage
        warning: That replica is down until it is replaced, and loses what is not on a volume.
        zh_warning: 该副本在重建之前不可用，卷之外的数据会丢失。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    ask: [pods, describe]
    references:
      - https://github.com/kubernetes/kubernetes/issues/67250
      - https://github.com/kubernetes/kubernetes/issues/88896
    examples:
      fires:
        - text: 'The StatefulSet does not update the pod after I fix the wrong image.'
      misses:
        - 'My StatefulSet pod is in CrashLoopBackOff.'

  - id: rollout-resets-autoscaled-replicas
    title: A deployment overwrites the autoscaler's replica count
    category: config
    fallback: true
    match:
      - all:
          - says: '\bHPA\b|horizontal ?pod ?autoscal'
          - says: '(?:helm|upgrade|apply|sync)\b.{0,50}(?:resets?|scales?|drops?)\b.{0,30}(?:replicas? to (?:1|one)|to (?:1|one) (?:replica|pod)|to replicas 1)|replicas?(?: count)? (?:is |are |gets? )?reset.{0,40}(?:upgrade|apply|sync|deploy)'
    unless:
      - {fact: {product: karmada}}
    explains: [hpa-not-scaling]
    cause: >-
      The manifest sets `spec.replicas`, so each apply or upgrade puts that number back until the HPA scales again.
      Removing the field also resets it to 1, once.
    zh: 清单里写了 spec.replicas，每次部署都会覆盖 HPA 的副本数。启用 HPA 时请去掉该字段。
    fix:
      - text: >-
          Leave `spec.replicas` out when an HPA manages the workload. To avoid the one-time drop with kubectl, first
          remove it with `kubectl apply edit-last-applied`.
    ask: [describe-hpa, steps]
    references:
      - https://github.com/helm/helm/issues/7090
      - https://github.com/helm/helm/issues/11917
      - https://github.com/kubernetes/kubernetes/issues/25238
    examples:
      fires:
        - text: 'With an HPA, every helm upgrade resets the replicas to 1.'
      misses:
        - 'The HPA scales down to 1 replica at night.'

  - id: helm-uninstall-keeps-claims
    title: Uninstalling leaves a StatefulSet's claims
    zh_title: 卸载不会删除 StatefulSet 的 PVC
    category: storage
    fallback: true
    match:
      - says: '(?:uninstall|helm delete)\w*.{0,30}(?:not|n.t) (?:remove|delete|clean)\w*.{0,25}\b(?:pvcs?|persistent ?volume)|\bpvcs?\b.{0,12}(?:not|n.t) (?:being |get |getting )?(?:removed|deleted|cleaned).{0,30}(?:uninstall|helm delete)'
    needs:
      - any:
          - '\bhelm\b|\bchart\b'
          - says: '\bhelm\b|\bchart\b'
    unless:
      - {fact: {product: karmada}}
      - says: 'should (?:not|keep)|resource-policy'
    cause: >-
      Claims from `volumeClaimTemplates` are made by the StatefulSet controller, not by Helm, and are kept on purpose.
      A new install of the same name reuses them, with their old data and passwords.
    zh: StatefulSet 创建的 PVC 不归 Helm 管理，卸载时会保留。需要时请手动删除。
    fix:
      - text: See which claims exist, and whether their data is still needed.
        zh: 先查看有哪些 PVC，以及其中的数据是否还需要。
        command: kubectl get pvc -n {{namespace}}
        where: cluster
        risk: none
      - text: >-
          Delete the claims yourself, or set the StatefulSet's `persistentVolumeClaimRetentionPolicy.whenDeleted` to
          `Delete`.
        zh: 自行删除这些 PVC，或者把 StatefulSet 的 `persistentVolumeClaimRetentionPolicy.whenDeleted` 设为 `Delete`。
        where: cluster
        risk: loss
        warning: That deletes their data.
        zh_warning: 这会删除其中的数据。
        confirm: '`kubectl get pvc -n {{namespace}}` no longer lists them.'
        zh_confirm: '`kubectl get pvc -n {{namespace}}` 不再列出它们。'
    ask: [describe-pvc]
    references:
      - https://github.com/homarr-labs/charts/issues/121
      - https://github.com/bitnami/charts/issues/6626
    examples:
      fires:
        - text: 'Doing helm uninstall does not remove MySQL''s PVC.'
      misses:
        - 'helm uninstall does not remove the CRDs.'

  - id: helm-uninstall-deletes-claims
    title: Uninstalling deletes a claim that the chart created
    category: storage
    fallback: true
    match:
      - all:
          - says: '\bpvcs?\b (?:gets?|is|are|was|were|got) (?:also |being )?(?:delet|remov)|(?:deletes|is removing|removes) the (?:\w+ )?pvc'
          - says: 'uninstall|helm delete'
    needs:
      - any:
          - '\bhelm\b|\bchart\b'
          - says: '\bhelm\b|\bchart\b'
    unless:
      - {fact: {product: karmada}}
    cause: >-
      A PersistentVolumeClaim among the chart's templates belongs to the release, and goes with it. With the `Delete`
      reclaim policy the data goes too.
    zh: chart 模板中的 PVC 属于 release，卸载时会被删除。请加上 resource-policy 为 keep 的注解，或使用已有 PVC。
    fix:
      - text: >-
          Annotate it `helm.sh/resource-policy: keep` through the chart's values, or create the claim yourself and
          give it to the chart.
      - text: If its PersistentVolume is still there as `Released`, the data can be bound again.
    ask: [helm-command-and-values]
    references:
      - https://github.com/nextcloud/helm/issues/53
      - https://github.com/meilisearch/meilisearch-kubernetes/issues/24
    examples:
      fires:
        - text: 'When I uninstalled the helm chart, the PVC was deleted.'
      misses:
        - 'helm uninstall: the PVC was not deleted.'
