patterns:
  - id: karmada-etcd-started-empty
    title: Karmada's etcd started without its data
    zh_title: Karmada 的 etcd 启动时没有原来的数据
    category: etcd
    match:
      - all:
          - 'namespaces "karmada-system" not found|configmaps "karmada-version" not found'
          - 'karmada-static-resource-job|configmap karmada-version'
          - says: 'evict|drain|reboot|reschedul|new nodes?|nodes? .{0,20}(?:upgrad|replac|restart)|驱逐|重启|新节点'
      - says: '(?:reboot|restart|reschedul|drain|evict)\w*.{0,80}(?:\bcrds?\b|all (?:the |my |our )?(?:karmada )?(?:data|resources|policies|clusters)|etcd data|karmada data).{0,25}\b(?:lost|gone|disappear\w*|wiped)'
      - says: '(?:\bcrds?|all (?:the |my )?(?:data|policies|clusters)|etcd data|karmada data)\b.{0,25}\b(?:lost|gone|disappear\w*|wiped).{0,20}after.{0,30}(?:reboot|restart|reschedul|drain|evict)'
      - says: '(?:重启|迁移|漂移|重建).{0,30}(?:crds?|数据|所有资源).{0,8}(?:丢失|丢了|没了|消失|不见)'
      - 'failed to find local node [0-9a-f]+'
    needs:
      - fact: {product: karmada}
    unless:
      - says: '(?:member|worker) cluster.{0,20}(?:reboot|restart)|(?:reboot|restart)\w* (?:the |a )?member|(?:成员|子)集群.{0,6}重启|重启(?:成员|子)集群'
    explains: [karmada-helm-waits-for-static-resources, karmada-pods-stuck-initializing, karmada-crds-not-installed, karmada-cluster-kind-not-served, karmada-apiserver-cannot-reach-etcd]
    cause: >-
      Everything in Karmada, the CRDs included, is kept in its own etcd, whose default storage does not follow the pod.
      The chart and `karmadactl init` use a hostPath, so the data stays behind when etcd moves to another node. The
      operator, and `init` before v1.3, use an emptyDir, which is lost with the pod.
    zh: Karmada 的 etcd 没有持久化或换了节点：chart 和 init 默认用 hostPath，operator 和 v1.3 之前的 init 默认用 emptyDir。请把 etcd 调度回原节点或从快照恢复，并改用 PVC。
    fix:
      - text: See where etcd runs now, and on which volume.
        command: '{{describe:karmada-etcd}}'
        where: host
        risk: none
        zh: 查看 etcd 现在运行在哪个节点、使用哪个卷。
      - text: >-
          If the old node still has the hostPath folder, pin etcd to that node with a node selector. Otherwise restore an
          etcd snapshot, or reinstall and join the members again.
        warning: Each of these discards what was written since etcd moved. Copy the old data folder before anything else.
        where: host
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` lists your members again.'
        zh: 如果原节点上还有 hostPath 目录，用 node selector 把 etcd 固定到该节点。否则请恢复 etcd 快照，或重新安装并重新加入成员集群。
        zh_warning: 这几种做法都会丢弃 etcd 迁移之后写入的数据。请先复制一份旧的数据目录。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 重新列出了你的成员集群。'
      - text: >-
          Use persistent storage from now on: `etcd.internal.storageType: pvc` in the chart, `--etcd-storage-mode PVC`
          for `init`, `volumeData.volumeClaim` with the operator, or an external etcd.
        where: host
        risk: change
        zh: '今后请使用持久化存储：chart 中设置 `etcd.internal.storageType: pvc`，`init` 使用 `--etcd-storage-mode PVC`，operator 使用 `volumeData.volumeClaim`，或者使用外部 etcd。'
    ask: ['describe:karmada-etcd', karmada-install]
    references:
      - https://github.com/karmada-io/karmada/issues/2157
      - https://github.com/karmada-io/karmada/issues/2231
      - https://github.com/karmada-io/karmada/issues/6334
      - https://github.com/karmada-io/karmada/blob/master/operator/pkg/apis/operator/v1alpha1/defaults.go
    examples:
      fires:
        - repo: karmada-io/karmada
          text: After a reboot of the host, the CRDs are gone.
        - repo: karmada-io/karmada
          text: 机器重启以后 crd 全都丢失了
      misses:
        - repo: karmada-io/karmada
          text: After a reboot of the host, the CRDs are still there.

  - id: karmada-host-cluster-domain
    title: The host cluster's DNS domain is not cluster.local
    zh_title: host 集群的 DNS 域名不是 cluster.local
    category: dns
    match:
      - says: '(?:cluster|dns) ?domain.{0,25}(?:not|n.t|other than|different from) .{0,20}(?:cluster\.local|default)|(?:different|custom\w*|non-default) (?:cluster|dns) ?domain|hard.?cod\w+.{0,30}cluster\.local|(?:域名|后缀|clusterDomain).{0,8}不是.{0,6}(?:cluster\.local|默认)'
    needs:
      - fact: {product: karmada}
      - any:
          - says: 'etcd|\binit\b|install|安装|部署'
          - 'lookup \S+\.svc\.cluster\.local'
    explains: [karmada-etcd-name-unresolved, karmada-components-cannot-resolve-apiserver, karmada-apiserver-cannot-reach-etcd, name-does-not-resolve]
    cause: >-
      The installers put `svc.cluster.local` into the addresses of etcd and karmada-apiserver, and into the certificates.
      Under another cluster domain those names do not resolve, and editing them afterwards fails on the certificates.
    zh: 安装工具默认把 cluster.local 写进服务地址和证书。请用 `--host-cluster-domain`（v1.6 起）或 chart 的 `clusterDomain` 重新安装。
    fix:
      - text: Read the domain from the `kubernetes` line of the host cluster's Corefile.
        command: '{{kubectl_host}} -n kube-system get configmap coredns -o yaml'
        where: host
        risk: none
        zh: 从 host 集群 Corefile 的 `kubernetes` 一行读出域名。
      - text: >-
          Reinstall with that domain: `--host-cluster-domain` for `karmadactl init` and `addons` (v1.6 and later), or
          `clusterDomain` in the Helm chart.
        warning: Installing again makes a new CA and can lose all that Karmada stores. Do not do it to a control plane that is in use.
        where: host
        risk: loss
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 用该域名重新安装：`karmadactl init` 和 `addons`（v1.6 及以上）使用 `--host-cluster-domain`，Helm chart 使用 `clusterDomain`。
        zh_warning: 重新安装会生成新的 CA，并可能丢失 Karmada 中的全部数据。不要对正在使用的控制面这样做。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    ask: ['logs:karmada-apiserver', karmada-install]
    references:
      - https://github.com/karmada-io/karmada/issues/2338
      - https://github.com/karmada-io/karmada/issues/2341
      - https://github.com/karmada-io/karmada/issues/3291
    examples:
      fires:
        - repo: karmada-io/karmada
          text: We have a custom cluster domain, and etcd never starts.
      misses:
        - repo: karmada-io/karmada
          text: The cluster domain is cluster.local, and etcd never starts.

  - id: karmada-init-etcd-ipv6
    title: karmadactl init gives etcd an IPv6 address without brackets
    zh_title: karmadactl init 传给 etcd 的 IPv6 地址没有加方括号
    category: bug
    match:
      - 'URL address does not have the form "host:port": https?://[0-9a-f]*:[0-9a-f]*:'
      - says: 'URL address does not have the form "host:port": https?://[0-9a-f]*:[0-9a-f]*:'
    needs:
      - fact: {product: karmada}
    explains: [etcd-listen-url-invalid, karmada-apiserver-cannot-reach-etcd, pod-crash-loop]
    cause: '`init` builds etcd''s listen URLs from the pod IP as it is. An IPv6 address needs square brackets in a URL, so etcd refuses it.'
    zh: init 直接用 Pod IP 拼接 etcd 的监听地址，IPv6 地址缺少方括号。请在 StatefulSet 中给地址加上方括号，或使用外部 etcd。
    fix:
      - text: Put square brackets around the pod IP variable in each of etcd's listen URLs, then delete the pod.
        command: '{{kubectl_host}} -n {{karmada_namespace}} edit statefulset etcd'
        where: host
        risk: change
        zh: 在 etcd 的每个监听 URL 中，给 Pod IP 变量加上方括号，然后删除该 Pod。
      - text: Or give `init` an etcd of your own with `--external-etcd-servers`.
        where: workstation
        risk: change
        zh: 或者用 `--external-etcd-servers` 让 `init` 使用你自己的 etcd。
    ask: ['describe:karmada-etcd', karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/2569
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/command.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2569
          repo: karmada-io/karmada
          text: 'unexpected error setting up listen-peer-urls: URL address does not have the form "host:port": http://fd00:10:244:0:0:0:0:7:2380'
      misses:
        - repo: karmada-io/karmada
          text: 'unexpected error setting up listen-peer-urls: URL address does not have the form "host:port": http://10.0.0.4'

  - id: karmada-helm-external-etcd-certificates
    title: An old chart does not give every component the external etcd's certificates
    zh_title: 旧版 chart 没有把外部 etcd 的证书提供给所有组件
    category: bug
    confidence: possible
    bug: {fixed: [v1.5.3, v1.6.2, v1.7.0]}
    match:
      - says: '(?:not|n.t) mount.{0,30}external etcd|external etcd.{0,50}(?:not|n.t) mount'
      - all:
          - says: 'external.{0,4}etcd|外[部置].{0,2}etcd'
          - says: 'karmada-search.{0,30}(?:fail|crash|error|报错|失败|起不来)'
      - all:
          - says: 'karmada-search'
          - says: '(?:without|missing|\bno|lacks?) .{0,30}volume.{0,30}etcd'
      - all:
          - 'open /etc/etcd/pki/\S+: no such file or directory'
          - fact: {component: karmada-search}
    needs:
      - fact: {product: karmada}
    unless:
      - fact: {install: 'init|operator|binary'}
    settled_by:
      - fact: {karmada_version: '^v?\d'}
      - 'open /etc/etcd/pki/\S+: no such file or directory'
    cause: >-
      With `etcd.mode: external`, the chart did not mount the etcd certificate Secret into karmada-search, so it could not
      connect. v1.5.3, v1.6.2 and v1.7.0 fix that.
    zh: 旧版 chart 在 external etcd 模式下没有给 karmada-search 挂载 etcd 证书。请升级到 v1.5.3、v1.6.2 或更高版本的 chart。
    fix:
      - text: >-
          Upgrade the chart to {{fixed_release}} or later, or copy the etcd flags, volume and mount of
          karmada-aggregated-apiserver into the karmada-search Deployment.
        where: host
        risk: change
        zh: 把 chart 升级到 {{fixed_release}} 及以上，或把 karmada-aggregated-apiserver 的 etcd 参数、卷和挂载复制到 karmada-search 的 Deployment。
    ask: [karmada-version, 'logs:karmada-search']
    references:
      - https://github.com/karmada-io/karmada/issues/3522
      - https://github.com/karmada-io/karmada/issues/3964
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.6.md
      - https://github.com/karmada-io/karmada/issues/3119
      - https://github.com/karmada-io/karmada/issues/3774
      - https://github.com/karmada-io/karmada/pull/3777
    examples:
      fires:
        - repo: karmada-io/karmada
          text: The chart does not mount the external etcd certificates.
      misses:
        - repo: karmada-io/karmada
          text: We use an external etcd and karmada-search runs well.

  - id: karmada-operator-overwrites-etcd-certificate
    title: An older operator overwrites the external etcd's client certificate
    zh_title: 旧版 operator 会覆盖外部 etcd 的客户端证书
    category: bug
    bug: {fixed: [v1.12.2, v1.13.0]}
    match:
      - says: '(?:overwr[io]t|replac|覆盖)\w*.{0,20}external etcd.{0,12}(?:cert|secret)|external etcd.{0,12}(?:cert|secret).{0,30}(?:overwr[io]t|replaced)|外[部置] ?etcd.{0,8}证书.{0,12}覆盖'
    needs:
      - fact: {product: karmada}
      - says: operator
    explains: [karmada-apiserver-cannot-reach-etcd, karmada-components-hold-different-cas, karmada-operator-workflow-fails]
    cause: The operator generated certificates for an in-cluster etcd even with `etcd.external`, and wrote them over yours. v1.12.2 and v1.13.0 fix it.
    zh: 旧版 operator 在使用外部 etcd 时也会生成证书并覆盖你的 Secret。请升级到 v1.12.2 以上，再恢复该 Secret。
    fix:
      - text: >-
          Upgrade karmada-operator to {{fixed_release}} or later, put the external etcd's CA, certificate and key back
          in the Secret, and restart the API servers.
        warning: >-
          karmada-apiserver restarts, and with one replica Karmada's API is down until it is back. Workloads in the
          members keep running.
        where: host
        risk: outage
        confirm: '`{{kubectl_karmada}} get clusters` answers without an error.'
        zh: 把 karmada-operator 升级到 {{fixed_release}} 及以上，把外部 etcd 的 CA、证书和私钥写回 Secret，然后重启各 API server。
        zh_warning: karmada-apiserver 会重启；只有一个副本时，Karmada API 在此期间不可用。成员集群中的工作负载不受影响。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 正常返回，没有报错。'
    ask: [karmada-version, karmada-operator-instance]
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.12.md
      - https://github.com/karmada-io/karmada/issues/5975
      - https://github.com/karmada-io/karmada/pull/6008
    examples:
      fires:
        - repo: karmada-io/karmada
          text: The operator overwrites my external etcd certificate, and the install fails.
      misses:
        - repo: karmada-io/karmada
          text: The operator works with my external etcd certificate.

  - id: karmada-etcd-volume-unbound
    title: Karmada's etcd waits for a volume
    zh_title: Karmada 的 etcd 在等待存储卷
    category: storage
    confidence: likely
    match:
      - {signal: row, where: {name: '^etcd-data-.*etcd-\d$', status: Pending}}
      - all:
          - any:
              - 'unbound (?:immediate )?PersistentVolumeClaims'
              - says: '(?:pvc|PersistentVolumeClaim).{0,25}(?:pending|unbound|not (?:be )?(?:bound|created)|无法绑定|没有?绑定|未绑定|创建失败)'
          - any:  # the claim or the waiting pod is etcd's own
              - {signal: pod, where: {pod: 'etcd-\d$', status: Pending}}
              - 'etcd-data-\S*etcd-\d|^Name: \S*etcd-\d$|FailedScheduling pod/\S*etcd-\d|describe pods? (?:-n \S+ )?\S*etcd-\d'
              - says: 'etcd(?:-\d|.s| ?的)? ?(?:(?:pods?|is|stays?|remains?|stuck|in|at|still|always|status|一直|处于|状态|是) ?){0,4}pending'
              - says: 'etcd(?:-\d|.s| ?的)? ?(?:pod |data )?(?:pvc|PersistentVolumeClaim)|(?:pvc|PersistentVolumeClaim)s? (?:of|for) (?:the |karmada.{0,2} ?)?etcd'
              - says: 'etcd(?:-\d)?(?: pods?)? (?:does not|doesn.t|will not|won.t|can.?not|can.t|fails to) (?:start|be scheduled)|etcd.{0,6}(?:起不来|无法启动|无法调度)'
              - all:
                  - any: ['etcd-storage-mode[ =].?pvc', {says: 'etcd-storage-mode[ =].?pvc'}]
                  - none: [{says: 'member|propagat|成员|分发'}]
    needs:
      - fact: {product: karmada}
    explains:
      - karmada-init-rollout-times-out
      - karmada-pod-pending
      - karmada-operator-waits-for-etcd
      - karmada-apiserver-cannot-reach-etcd
      - karmada-etcd-name-unresolved
    cause: >-
      etcd's PersistentVolumeClaim is not bound: the host cluster has no such StorageClass, no default one, or no
      provisioner behind it. Everything else in Karmada waits for etcd.
    zh: etcd 的 PVC 没有绑定：StorageClass 不存在或没有可用的 provisioner。请指定可用的 StorageClass，或改用 hostPath。
    fix:
      - text: Read the claim's events, and list the classes.
        command: '{{kubectl_host}} describe pvc -n {{karmada_namespace}}; {{kubectl_host}} get storageclass'
        where: host
        risk: none
        zh: 查看 PVC 的事件，并列出 StorageClass。
      - text: >-
          Delete the Pending claim and install with a working class: `--storage-classes-name` for `init`,
          `etcd.internal.pvc.storageClass` for Helm, `volumeData.volumeClaim` for the operator. For a trial, use
          hostPath storage.
        warning: Delete only a claim that is Pending. One that is Bound holds etcd's data.
        where: host
        risk: loss
        confirm: '`{{kubectl_host}} get pvc -n {{karmada_namespace}}` shows the claim as Bound.'
        zh: 删除 Pending 的 PVC，换用可用的 StorageClass 安装：`init` 使用 `--storage-classes-name`，Helm 使用 `etcd.internal.pvc.storageClass`，operator 使用 `volumeData.volumeClaim`。只是试用的话可以用 hostPath 存储。
        zh_warning: 只能删除 Pending 的 PVC。已 Bound 的 PVC 里保存着 etcd 的数据。
        zh_confirm: '`{{kubectl_host}} get pvc -n {{karmada_namespace}}` 显示该 PVC 为 Bound。'
    ask: ['describe:karmada-etcd', karmada-host-events]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/cmdinit.go
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
      - https://github.com/karmada-io/karmada/issues/4246
    examples:
      fires:
        - source: the kube-scheduler binary
          title: karmada etcd stays Pending
          text: 'Warning FailedScheduling 10s default-scheduler 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
        - repo: karmada-io/karmada
          text: The PVC for etcd stays pending.
      misses:
        - title: mysql stays Pending
          text: 'Warning FailedScheduling 10s default-scheduler 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
        - repo: karmada-io/karmada
          text: My mysql PVC is pending in member1. etcd logs look normal.
        - repo: karmada-io/karmada
          text: I propagated a PVC, and it is pending. We use an external etcd.
