patterns:
  - id: control-plane-majority-down
    title: Too few control-plane nodes are left for etcd's quorum
    category: etcd
    match:
      - all:
          - says: '(?:^|[^\d.])(?:\b2|\btwo)[ -](?:masters?|control[ -]?planes?|servers)\b|(?:两|2) ?[个台]? ?master'
          - says: '(?:\bone\b|\b1\b|first|either|second|other).{0,30}(?:goes down|went down|is down|shut ?down|powered off|turned off)|(?:shut ?down|power off|turn off|stop) (?:the )?(?:node )?(?:one|first|either)\b|(?:一[个台]|其中).{0,12}(?:挂|宕|关机)'
          - none:
              - says: '(?:\b[35]|three|five)[ -](?:masters?|control[ -]?planes?|servers|etcd)|(?:三|3) ?[个台]|external etcd'
      - all:
          - says: '(?:\b3|three)[ -](?:masters?|control[ -]?planes?|servers)\b|(?:masters?|control[ -]?planes?).{0,20}out of (?:3|three)'
          - says: '(?:\b2|\btwo) (?:\w+ ){0,3}(?:masters?|nodes?|servers?|of them) (?:\w+ )?(?:down|off|offline)\b|(?:shut ?down|close|stop|power off|turn off) (?:the )?(?:2|two) (?:masters?|nodes?|servers?|of)'
    unless:
      - fact:
          product: karmada
      - pattern: etcd-no-quorum
    explains:
      - etcd-not-serving
      - apiserver-cannot-reach-etcd
      - kubectl-cannot-connect
      - apiserver-refuses-connections
    cause: >-
      Each control-plane node runs an etcd member, and etcd works only while a majority is up: both of two, or
      two of three. Without that quorum the API server on the surviving node cannot answer either.
    zh: etcd 需要多数成员在线：两台 master 不能容忍任何一台故障，三台只能容忍一台。请恢复节点并使用三台或五台。
    fix:
      - text: Bring the stopped node back. The cluster recovers by itself.
      - text: To survive one failure run three control-plane nodes, and for two failures five.
    ask: [nodes, control-plane-containers]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2188
      - https://github.com/k3s-io/k3s/issues/10942
      - https://github.com/rancher/rke2/issues/5327
      - https://github.com/kubernetes/website/issues/31553
    examples:
      fires:
        - We have 2 masters and 5 workers. When one master goes down, kubectl stops working.
        - I have 3 master nodes. When 2 nodes are down, kubectl hangs on the last.
      misses:
        - We have 3 masters. When one master goes down, kubectl stops working.

  - id: clients-use-first-control-plane-node
    title: Everything talks to the first control plane node
    category: config
    match:
      - {all: [{says: '(?:turn\w* off|power\w* off|shut\w* ?down|stop\w*|reboot\w*|los[et]) (?:the )?(?:first|primary|main|initial|1st) (?:k8s )?(?:master|control[ -]?plane)|(?:first|primary|main|initial|1st) (?:k8s )?(?:master|control[ -]?plane)(?: node)? (?:is |goes |went )?(?:down|unavailable|off)|第一[个台] ?master.{0,6}(?:挂|宕|关)'}, {says: '\b(?:3|three|5|other|additional|multi\w*)[ -](?:k8s )?(?:masters?|control[ -]?planes?)|\bHA\b|high.availab|高可用'}]}
    unless:
      - {fact: {product: 'karmada'}}
      - {pattern: control-plane-majority-down}
      - {pattern: etcd-no-quorum}
    explains: [no-route-to-host, connection-times-out, kubectl-cannot-connect, apiserver-refuses-connections, node-not-ready]
    cause: >-
      API servers elect no leader, and clients do not fail over by themselves. If the kubeconfigs or
      `controlPlaneEndpoint` hold the first node's own address instead of a load balancer or virtual IP, kubectl and the
      kubelets lose the cluster with that node.
    zh: kubeconfig 或 controlPlaneEndpoint 指向的是第一台 master，而不是负载均衡或 VIP，因此它宕机后集群不可用。
    fix:
      - text: See which address is in use.
        command: 'sudo grep server: /etc/kubernetes/*.conf'
      - text: >-
          Put a load balancer or virtual IP (HAProxy with keepalived, kube-vip) in front of all API servers and add it
          to their certificates. Use it in `controlPlaneEndpoint`, `kubelet.conf`, `admin.conf` and the `kube-proxy` and
          `cluster-info` ConfigMaps.
      - text: >-
          If it already is that address, check that the balancer fails over and that etcd lists every control plane node
          as a member.
    ask: [kubectl-target, kubeadm-configuration]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2888
      - https://github.com/kubernetes/kubeadm/issues/1955
      - https://github.com/cookeem/kubeadm-ha/issues/6
    examples:
      fires:
        - 'I have 3 masters. When I power off the primary master, kubectl fails.'
      misses:
        - 'I have one master. After I power off the master, kubectl fails.'

  - id: pods-wait-five-minutes-on-lost-node
    title: Pods stay five minutes on a lost node by default
    category: config
    match:
      - {says: '(?:ignor\w+|no effect|(?:not|n.t) work\w*).{0,30}pod.eviction.timeout|pod.eviction.timeout.{0,50}(?:ignored|no effect|(?:not|n.t) (?:work|take effect|respected|honou?red)|不生效|无效)'}
      - {all: [{says: 'node.{0,30}(?:down|dies|died|fail|offline|not ?ready|shut|power)|节点.{0,6}(?:宕|挂|关)'}, {says: '(?:5|five|6) ?min.{0,50}(?:reschedul|evict|recreat|moved?\b)|(?:reschedul|evict|recreat|moved?\b).{0,50}(?:5|five|6) ?min|5 ?分钟.{0,15}(?:迁移|调度|驱逐|漂移)'}]}
    unless:
      - {fact: {product: 'karmada'}}
      - {says: 'statefulset'}
    explains: [pods-evicted, node-not-ready]
    cause: >-
      Each pod gets tolerations of 300 seconds for `node.kubernetes.io/not-ready` and `unreachable` when it is created,
      and is evicted only after them. With these taint-based evictions, `--pod-eviction-timeout` has no effect.
    zh: Pod 默认容忍 not-ready 和 unreachable 污点 300 秒，--pod-eviction-timeout 不再生效。请设置 tolerationSeconds。
    fix:
      - text: Give the pod template `NoExecute` tolerations for both taints with a shorter `tolerationSeconds`.
      - text: >-
          For the whole cluster, set `--default-not-ready-toleration-seconds` and
          `--default-unreachable-toleration-seconds` on kube-apiserver. They apply only to new pods.
    ask: [nodes, describe]
    references:
      - https://github.com/kubernetes/kubernetes/issues/74651
      - https://github.com/kubernetes/website/issues/39681
      - https://github.com/canonical/microk8s/issues/2876
    examples:
      fires:
        - 'When a node goes down, it takes 5 minutes before its pods are rescheduled.'
      misses:
        - 'The node is down.'

  - id: stored-objects-from-other-version
    title: etcd holds objects that this API server cannot decode
    zh_title: etcd 中有这个 API server 无法解码的对象
    category: version
    match:
      - '(?:cacher\.go|unable to refresh the service IP block).*no kind "\w+" is registered for version'
      - 'no kind "\w+" is registered for version "(?:[\w.]+\.k8s\.io|apps|batch|policy|autoscaling)/v\w+" in scheme "\S*legacyscheme'
    unless:
      - {fact: {product: 'karmada'}}
      - '\.config\.k8s\.io/|kubeadm\.k8s\.io/|audit\.k8s\.io/'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      The object was stored in an API version that this kube-apiserver does not know. A newer release wrote it and the
      control plane was then rolled back, or an upgrade skipped minor versions.
    zh: etcd 中的对象是由其他版本写入的（通常是回滚或跨版本升级），当前 API server 无法解码。
    fix:
      - text: See which version each control plane node runs.
        zh: 先查看每个控制面节点运行的版本。
        command: 'sudo grep image: /etc/kubernetes/manifests/kube-apiserver.yaml'
        where: control-plane-node
        risk: none
      - text: >-
          Run the Kubernetes version that wrote the data on every control plane node, and move one minor version at a
          time.
        zh: 在每个控制面节点上运行写入这些数据的 Kubernetes 版本，并且每次只跨一个次版本。
        where: control-plane-node
        risk: change
      - text: To go back, restore the etcd snapshot from before the upgrade.
        zh: 如果要回退，请恢复升级之前的 etcd 快照。
        where: control-plane-node
        risk: loss
        warning: Changes since that snapshot are lost.
        zh_warning: 该快照之后的改动会丢失。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
    references:
      - https://github.com/kubernetes/kubernetes/issues/94741
      - https://github.com/kubernetes/kubernetes/issues/11674
      - https://github.com/kubernetes/kubernetes/issues/94675
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/94675
          text: 'storage/cacher.go:/csinodes: Failed to list *storage.CSINode: no kind "CSINode" is registered for version "storage.k8s.io/v1"'
      misses:
        - 'no kind "CronJob" is registered for version "batch/v1" in scheme "pkg/runtime/scheme.go:100"'
