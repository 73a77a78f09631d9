patterns:
  - id: karmada-apiserver-not-answering
    kind: symptom
    title: karmada-apiserver does not answer
    zh_title: karmada-apiserver 没有响应
    category: network
    match:
      - 'dial tcp \S+:(?:5443|32443): (?:connect: |i/o timeout)|connection to the server \S+:(?:5443|32443) was refused'
      - 'unable to load configmap based request-header-client-ca-file: Get "https://\S*karmada'
      - {all: [{fact: {install: local-up}}, 'connection to the server \S+ was refused']}
      - says: 'karmada[ -]?api[ -]?server.{0,40}(?:not (?:start|come up|respond|reachable|ready|work)|n.t (?:start|come up|respond)|unreachable|is down|起不来|无法启动|启动失败|连不上)|(?:can.?not|can.t|unable to|fail\w* to) (?:connect to|access|reach|start) (?:the )?karmada[ -]?api'
    needs:
      - fact: {product: karmada}
    unless:
      - 'probe failed'
    cause: >-
      Nothing answers at karmada-apiserver's address. Either its pod is down, in which case the other components only
      follow it, or the address is not the one that it has now.
    zh: karmada-apiserver 的地址没有响应：要么它的 Pod 异常，要么地址已经变化。
    ask: [karmada-pods, 'logs:karmada-apiserver', karmada-install, karmada-apiserver-service]
    references:
      - https://github.com/karmada-io/karmada/issues/1391
      - https://github.com/karmada-io/dashboard/issues/212
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1391
          text: 'Error: unable to load configmap based request-header-client-ca-file: Get "https://karmada-apiserver.karmada-system.svc.cluster.local:5443/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication": dial tcp 172.30.64.253:5443: connect: connection refused'
      misses:
        - 'The connection to the server 10.0.0.4:6443 was refused - did you specify the right host or port?'

  - id: karmada-pod-pending
    kind: symptom
    title: A Karmada pod is not scheduled or not created
    zh_title: Karmada 的某个 Pod 没有被调度或创建
    category: scheduling
    match:
      - {signal: pod, where: {component: '^karmada-', status: 'Pending|ContainerCreating'}}
      - says: '(?:etcd(?:-0)?|karmada-[a-z-]+)(?: pods?)? .{0,30}(?:pending|ContainerCreating)'
    needs:
      - fact: {product: karmada}
    cause: >-
      A pod of the control plane has not started at all. Its events name the node, volume, Secret or image that it waits
      for.
    zh: 控制面的 Pod 还没有启动，它的事件会说明在等待什么。
    ask: [describe, karmada-host-events, nodes]
    references:
      - https://github.com/karmada-io/dashboard/issues/68
      - https://github.com/karmada-io/karmada/issues/4603
    examples:
      fires:
        - source: written for this pattern
          text: 'After the karmada install, the etcd pod is stuck in ContainerCreating.'
      misses:
        - 'After the karmada install, the etcd pod is Running.'

  - id: karmada-pods-stuck-initializing
    kind: symptom
    title: Karmada's pods wait in their init containers
    zh_title: Karmada 的 Pod 停在 init 容器阶段
    category: config
    match:
      - {signal: pod, where: {component: '^karmada-', status: '^Init:\d'}}
      - says: '(?:stuck|stay|wait|remain|hang)\w* .{0,20}(?:Init:\d|init containers?|in Init\b)|卡在 ?Init'
    needs:
      - fact: {product: karmada}
    cause: >-
      In the chart, karmada-apiserver's init container waits for etcd, and those of the other components wait for the
      job that applies the CRDs.
    zh: chart 中 karmada-apiserver 的 init 容器在等 etcd，其他组件在等安装 CRD 的 Job。
    ask: [karmada-init-container-log, karmada-pods, karmada-helm-jobs]
    references:
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/_helpers.tpl
    examples:
      fires:
        - source: written for this pattern
          text: 'All karmada pods are stuck in Init:0/1.'
      misses:
        - 'All karmada pods are Running.'

  - id: karmada-addon-not-ready
    kind: symptom
    title: An addon does not become ready
    zh_title: 某个插件一直未就绪
    category: config
    match:
      - 'wait karmada (?:descheduler|metrics adapter|search) pod (?:status ready )?timeout|Install addon \S+ failed'
      - says: 'addons? enable.{0,60}(?:fail|error|time ?out|失败|报错)'
    needs:
      - fact: {product: karmada}
    cause: '`addons enable` created the Deployment, and its pod did not become ready in time.'
    zh: 插件的 Pod 没有在限定时间内就绪。
    ask: [karmada-pods, logs, karmada-host-events, karmada-version]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/addons/enable.go
      - https://github.com/karmada-io/karmada/issues/5207
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/addons/init/enable_option.go
          text: 'Install addon karmada-search failed'
      misses:
        - 'Successfully installed addon karmada-search'

  - id: karmada-install-fails
    kind: symptom
    title: Installing Karmada fails
    zh_title: Karmada 安装失败
    category: config
    fallback: true
    match:
      - says: '(?:can.?not|can.t|unable to|fail\w* to|could not|couldn.t) (?:install|deploy|init\w*|set ?up) (?:the )?karmada'
      - says: '(?:karmada(?:ctl)?`? init|(?:install\w*|deploying|setting up) (?:of )?karmada|karmada install\w*)\b.{0,40}(?:fail|error|stuck|hang|timed? ?out|not work|n.t work|失败|报错|卡)'
      - says: '(?:安装|部署|初始化) ?karmada.{0,15}(?:失败|报错|出错|卡)|karmada.{0,8}(?:安装|部署|初始化).{0,8}(?:失败|报错|出错|卡)'
      - says: '(?:error|problem|fail\w*).{0,20}(?:while|when|during) (?:install\w*|init\w*|setting up) (?:of )?karmada'
      - says: 'karmada(?:ctl)? (?:can.?not|can.?t) init|karmada(?:ctl)? init.{0,100}(?:not|n.t) work|(?:components?|pods?) (?:can.?not|can.t) be installed|install\w* .{0,20}(?:by|with|using) helm.{0,20}(?:fail|error|bad)'
    needs:
      - fact: {product: karmada}
    cause: The install did not finish. The installer's output and the pods show how far it came.
    zh: 安装没有完成。安装命令的输出和 Pod 状态可以说明进行到了哪一步。
    ask: [what-happened, karmada-pods, karmada-install, logs, karmada-version]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/installation/installation.md
      - https://github.com/karmada-io/karmada/issues/4073
      - https://github.com/karmada-io/karmada/issues/2735
    examples:
      fires:
        - source: written for this pattern
          text: 'I cannot install karmada on my cluster.'
      misses:
        - 'I installed karmada on my cluster.'

  - id: karmada-upgrade-breaks
    kind: symptom
    title: Karmada misbehaves after an upgrade
    zh_title: Karmada 升级后出现异常
    category: version
    match:
      - says: 'upgrad\w* karmada.{0,50}(?:fail|error|crash|broke)|(?:fail\w*|unable) to upgrade karmada|karmada upgrade.{0,20}(?:fail|error)|after (?:the |an |I |we )?upgrad\w*(?: karmada)?(?: from \S+)? to v?1\.\d.{0,60}(?:fail|error|crash|restart)|升级.{0,25}(?:失败|报错)'
    needs:
      - fact: {product: karmada}
    cause: >-
      An upgrade has three parts that must agree: the CRDs, the images and the components' flags. It also goes one minor
      version at a time.
    zh: 升级时 CRD、镜像和启动参数必须一致，且应逐个小版本升级。
    ask: [karmada-images, logs, karmada-pods, karmada-install]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/administrator/upgrading/how-to-upgrade.md
    examples:
      fires:
        - source: written for this pattern
          text: 'Upgrading karmada to the next minor release fails.'
      misses:
        - 'Upgrading karmada went well.'

  - id: karmada-etcd-unhealthy
    kind: symptom
    title: Karmada's etcd restarts or does not become ready
    zh_title: Karmada 的 etcd 不断重启或一直未就绪
    category: etcd
    match:
      - {signal: pod, where: {pod: '(?:^|-)etcd-\d$', status: 'CrashLoop|Error|OOM'}}
      - says: '\betcd(?:-\d| pod)? (?:(?:is|keeps|will|always|frequently|periodically) ){0,2}(?:restart|crash)|etcd.{0,6}(?:一直|频繁|不断)?重启'
    needs:
      - fact: {product: karmada}
    explains: [pod-crash-loop]
    cause: The log of the previous container, and the pod's events, tell a slow disk and failed probes from damaged data or a wrong setting.
    zh: 上一个容器的日志和 Pod 事件可以区分是磁盘慢导致探针失败，还是数据损坏或配置错误。
    ask: ['logs:karmada-etcd', 'describe:karmada-etcd', karmada-install]
    references:
      - https://github.com/karmada-io/karmada/issues/2411
    examples:
      fires:
        - repo: karmada-io/karmada
          text: etcd restarts frequently.
      misses:
        - repo: karmada-io/karmada
          text: etcd is running.
