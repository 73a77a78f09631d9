patterns:
  - id: karmada-crds-release-not-found
    title: The CRD archive's URL names a release that does not exist
    zh_title: CRD 压缩包的 URL 指向了不存在的版本
    category: version
    confidence: certain
    match:
      - 'failed (?:to )?download file\. url: \S*/download/(?P<tag>[^/\s]*)/crds\.tar\.gz code: 404'
      - 'failed (?:to )?download file\. url: \S*crds\.tar\.gz code: 404'
    explains: [karmada-operator-workflow-fails, karmada-install-fails]
    cause: >-
      The default URL of `crds.tar.gz` is made from the version stamped into the CLI or operator, here {{tag|an
      unreleased one}}. A build from source (`v0.0.0`), from master or of a pre-release has no such published release
      asset.
    zh: CRD 的默认下载地址由程序自身的版本号拼出，而这个版本没有发布 `crds.tar.gz`。请使用正式版本，或用 `--crds`（operator 用 `spec.crdTarball`）指定。
    fix:
      - text: Use the CLI or operator image of a released version rather than `latest` or a local build.
        where: workstation
        risk: change
        confirm: '`{{karmadactl}} version`, or the operator''s image tag, shows a released version.'
        zh: 使用正式版本的 CLI 或 operator 镜像，而不是 `latest` 或本地构建的版本。
        zh_confirm: '`{{karmadactl}} version` 或 operator 的镜像 tag 显示为正式版本。'
      - text: Or name the archive of a release that matches your images.
        command: '{{karmadactl}} init --crds https://github.com/karmada-io/karmada/releases/download/{{newest_karmada}}/crds.tar.gz'
        when:
          - {none: [{fact: {install: operator}}]}
        where: workstation
        risk: change
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 或者指定与你的镜像匹配的版本的压缩包。
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
      - text: >-
          Or set `spec.crdTarball.httpSource.url` in the Karmada resource to the `crds.tar.gz` of a release that matches
          your images.
        when:
          - fact: {install: 'operator'}
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` shows READY True.'
        zh: 或者把 Karmada 资源中的 `spec.crdTarball.httpSource.url` 设为与你的镜像匹配的版本的 `crds.tar.gz`。
        zh_confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` 显示 READY 为 True。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [karmada-version, what-happened]
    references:
      - https://github.com/karmada-io/karmada/issues/1734
      - https://github.com/karmada-io/karmada/issues/5578
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1734
          text: 'Error: prepare karmada failed.failed download file. url: https://github.com/karmada-io/karmada/releases/download/v0.0.0/crds.tar.gz code: 404'
      misses:
        - 'deploy.go:218] download crds file name: /etc/karmada/crds.tar.gz'

  - id: karmada-crds-download-blocked
    title: The CRD archive cannot be downloaded from GitHub
    zh_title: 无法从 GitHub 下载 CRD 压缩包
    category: network
    confidence: likely
    match:
      - 'prepare karmada failed\. ?(?:Get |.*(?:timeout|deadline exceeded|connection re|unexpected EOF|no such host|code: (?:403|5\d\d)))'
      - 'failed to download crd tar, err: (?:Get |.*(?:timeout|deadline exceeded|connection re|EOF|code: (?:403|5\d\d)))'
      - 'Get "?https://github\.com/karmada-io/karmada/releases/download/\S+crds\.tar\.gz"?: \w'
      - all:
          - says: '(?:hangs?|stuck|times? out|fails?|can.?not|can.t|unable).{0,20}download\w* (?:the )?crds\.tar\.gz|crds\.tar\.gz.{0,12}(?:失败|超时|下载不|下不)|(?:无法下载|下载不了).{0,6}crds\.tar\.gz'
          - says: 'offline|air.?gap|no internet|time[sd]? ?out|hang|内网|离线|超时|国内'
          - none: ['\b404\b', {says: '\b404\b'}]
    explains: [karmada-operator-workflow-fails, karmada-install-fails]
    cause: >-
      The installer downloads `crds.tar.gz` from github.com, and this network is offline, filtered or too slow for it.
      Mirrored images do not cover that file.
    zh: 安装时需要从 GitHub 下载 `crds.tar.gz`，当前网络不通。请离线下载后用 `--crds` 指定；operator 请把 `spec.crdTarball.httpSource.url` 指向内网地址。
    fix:
      - text: Fetch the archive of your release on a machine with internet access, or set `HTTPS_PROXY`.
        command: curl -fLO {{crds_url|https://github.com/karmada-io/karmada/releases/download/<version>/crds.tar.gz}}
        where: workstation
        risk: change
        confirm: '`tar -tzf crds.tar.gz` lists `crds/bases`.'
        zh: 在能联网的机器上下载对应版本的压缩包，或设置 `HTTPS_PROXY`。
        zh_confirm: '`tar -tzf crds.tar.gz` 列出了 `crds/bases`。'
      - text: Give `init` the local file, kept outside `/etc/karmada`.
        command: '{{karmadactl}} init --crds ./crds.tar.gz'
        when:
          - {none: [{fact: {install: operator}}]}
        where: workstation
        risk: change
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 把本地文件传给 `init`，文件要放在 `/etc/karmada` 之外。
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
      - text: >-
          Serve it from an internal HTTP server and set `spec.crdTarball.httpSource.url` (operator v1.11 and later). An
          older operator reads it from `/var/lib/karmada/<version>` in its own pod, where you can mount it.
        when:
          - fact: {install: 'operator'}
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` shows READY True.'
        zh: 把它放到内网 HTTP 服务器上，并设置 `spec.crdTarball.httpSource.url`（operator v1.11 及以上）。更旧的 operator 从自己 Pod 的 `/var/lib/karmada/<version>` 读取，可以把文件挂载到那里。
        zh_confirm: '`{{kubectl_host}} get karmada -n {{karmada_namespace}}` 显示 READY 为 True。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [what-happened, proxy-environment]
    references:
      - https://github.com/karmada-io/karmada/issues/4125
      - https://github.com/karmada-io/website/blob/main/docs/installation/installation.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/utils/util.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4125
          text: 'planner.go:93] "failed to executed the workflow" err="failed to download crd tar, err: Get \"https://github.com/karmada-io/karmada/releases/download/v1.6.0/crds.tar.gz\": dial tcp: lookup github.com on 172.16.0.3:53: server misbehaving" workflow=init karmada="karmada-system/karmada"'
        - repo: karmada-io/karmada
          text: '内网环境 karmadactl init 下载 crds.tar.gz 失败'
      misses:
        - 'deploy.go:218] download crds file:https://github.com/karmada-io/karmada/releases/download/v1.10.0/crds.tar.gz'

  - id: karmada-crds-archive-unusable
    title: The CRD archive is missing, damaged or wrongly packed
    zh_title: CRD 压缩包不存在、已损坏或打包方式不对
    category: crd
    confidence: likely
    match:
      - 'inValid crd tar|lacking the necessary file path|the given file contains un(?:clean|expected) file|failed to unpack crd tar'
      - 'prepare karmada failed\. ?(?:open |new reader failed|.*gzip: )'
    explains: [karmada-operator-workflow-fails, karmada-install-fails]
    cause: >-
      The installer needs the release's own `crds.tar.gz`, with `crds/bases` and `crds/patches` inside. The path is
      wrong, the download is partial or an HTML page, or it was repacked. A copy kept in `/etc/karmada` is lost, since
      `init` empties that folder first.
    zh: '`crds.tar.gz` 不存在、已损坏或目录结构不对。请重新下载对应版本的原始文件，且不要放在会被 init 清空的 `/etc/karmada` 下。'
    fix:
      - text: Check the file.
        command: tar -tzf crds.tar.gz | head
        where: workstation
        risk: none
        zh: 检查该文件。
      - text: Download it again, outside `/etc/karmada`, and pass its full path to `--crds` without unpacking it.
        command: curl -fLO {{crds_url|https://github.com/karmada-io/karmada/releases/download/<version>/crds.tar.gz}}
        where: workstation
        risk: change
        zh: 重新下载到 `/etc/karmada` 之外，不要解压，把完整路径传给 `--crds`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
          text: 'error: prepare karmada failed.lacking the necessary file path: /etc/karmada/crds/bases'
      misses:
        - 'deploy.go:240] local crds file name: /root/karmada/crds.tar.gz'

  - id: karmada-init-stale-certificates
    title: Leftovers of an earlier init do not match the new CA
    zh_title: 上一次 init 的残留与新的 CA 不匹配
    category: certificate
    confidence: likely
    match:
      - '(?:deploy\.go:\d+\]|unable to create Namespace:) .*/api/v1/namespaces"?: .*x509: certificate signed by unknown authority'
      - {all: [':32443/api/v1/namespaces"?: .*x509: certificate signed by unknown authority', {fact: {install: init}}]}
      - all:
          - says: 'karmada(?:ctl)? init.{0,40}x509: certificate signed by unknown authority'
          - says: '\bagain\b|second time|reinstall|installed (?:it |karmada )?before|再次|重新|重装|装过'
    explains: [tls-unknown-authority, karmada-init-rollout-times-out, karmada-install-fails, karmada-components-hold-different-cas]
    cause: >-
      Every `init` makes a new CA. An earlier install or failed attempt left residual state behind (files in
      `/etc/karmada`, etcd data, or a running karmada-apiserver with the old certificate), so the client and the server
      no longer trust the same CA.
    zh: 之前的安装或失败的 init 有残留，新旧 CA 不一致。请执行 deinit，删除 `/etc/karmada` 和 etcd 节点上的 `/var/lib/karmada-etcd` 后重新 init。
    fix:
      - text: Look for pods older than this attempt.
        command: '{{kubectl_host}} get pods -n {{karmada_namespace}} -o wide'
        where: host
        risk: none
        zh: 查找比这次安装更早创建的 Pod。
        outcomes:
          - result: empty
            means: No pod of an earlier install is left, but its files and etcd data can be.
            zh: 之前安装的 Pod 已经不在了，但它的文件和 etcd 数据可能还在。
      - text: >-
          Remove the previous install and its files, then run `init` again. The etcd folder (`--etcd-data`) is on the
          node where etcd ran.
        command: |
          {{karmadactl}} deinit -n {{karmada_namespace}}
          sudo rm -rf /etc/karmada /var/lib/karmada-etcd
        warning: This deletes everything stored in that Karmada control plane, and its keys.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` lists no Karmada pod.'
        zh: 删除之前的安装及其文件，然后重新执行 `init`。etcd 目录（`--etcd-data`）在 etcd 运行过的节点上。
        zh_warning: 这会删除该 Karmada 控制面保存的全部数据及其密钥。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 不再列出 Karmada 的 Pod。'
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: [karmada-pods, what-happened, proxy-environment]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
      - https://github.com/karmada-io/karmada/issues/1467
      - https://github.com/karmada-io/karmada/issues/2504
    examples:
      fires:
        - source: https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
          text: 'deploy.go:55] Post "https://192.168.24.211:32443/api/v1/namespaces": x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "karmada")'
        - repo: karmada-io/karmada
          text: '之前装过一次，再次 karmadactl init 报 x509: certificate signed by unknown authority'
      misses:
        - 'deploy.go:55] Create Namespace ''karmada-system'' successfully.'

  - id: karmada-init-stale-etcd-data
    title: The new control plane started on the previous install's etcd data
    zh_title: 新的控制面使用了上一次安装的 etcd 数据
    category: etcd
    confidence: likely
    match:
      - {all: [{any: ['namespaces "karmada-system" already exists', {says: 'namespaces "karmada-system" already exists'}]}, {fact: {install: init}}, {none: ['Error from server \(AlreadyExists\)']}]}
      - 'F\d{4} .*deploy\.go:\d+\] .*already exists'
    needs:
      - fact: {product: karmada}
    explains: [karmada-install-fails]
    cause: >-
      `deinit` does not delete etcd's data, which stays in the hostPath folder `/var/lib/karmada-etcd` or in the PVC.
      The new karmada-apiserver therefore already holds the objects that `init` tries to create.
    zh: deinit 不会删除 etcd 数据，新的控制面读到了残留数据。请删除 etcd 节点上的 `/var/lib/karmada-etcd`（或 PVC）后重新 init。
    fix:
      - text: Find the node where etcd runs.
        command: '{{kubectl_host}} get pod etcd-0 -n {{karmada_namespace}} -o wide'
        where: host
        risk: none
        zh: 找到 etcd 所在的节点。
        outcomes:
          - result: not-found
            means: etcd is gone already. Its data is on the node that has the label `karmada.io/etcd`, or in its PVC.
            zh: etcd 已经不在了。它的数据在带有 `karmada.io/etcd` 标签的节点上，或在它的 PVC 里。
      - text: Run `deinit`, delete the leftover data on that node (or etcd's PVC), and run `init` again.
        command: sudo rm -rf /var/lib/karmada-etcd
        warning: This deletes every cluster registration, policy and resource of the old control plane.
        where: failing-node
        risk: loss
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 执行 `deinit`，删除该节点上残留的数据（或 etcd 的 PVC），然后重新执行 `init`。
        zh_warning: 这会删除旧控制面的所有集群注册信息、策略和资源。
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: ['describe:karmada-etcd', what-happened]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/deinit/deinit.go
      - https://github.com/karmada-io/karmada/issues/2504
    examples:
      fires:
        - source: written for this pattern
          title: karmadactl init fails with `namespaces "karmada-system" already exists`
          text: 'I ran deinit first.'
      misses:
        - text: |
            $ kubectl create namespace karmada-system
            Error from server (AlreadyExists): namespaces "karmada-system" already exists

  - id: karmada-init-nodeport-unreachable
    title: karmadactl init cannot reach the new API server at the node's address
    zh_title: karmadactl init 无法通过节点地址访问新的 API server
    category: network
    confidence: likely
    match:
      - '(?:deploy\.go:\d+\]|unable to create Namespace:) .*https://(?P<address>[^/\s"]+)/api/v1/namespaces"?: .*(?:i/o timeout|timed out|connection refused|no route to host|unreachable|deadline exceeded|EOF|handshake timeout)'
      - 'https://(?P<address>[^/\s"]+:32443)/api/v1/namespaces"?: dial tcp'
    unless:
      - 'create namespace \S+ failed'
      - 'wait for Deployment\(\S*/karmada-apiserver\) rollout'
    explains: [karmada-install-fails, karmada-apiserver-not-answering]
    cause: >-
      Halfway through, `init` connects to karmada-apiserver at a node's internal IP and the NodePort, here {{address|on port 32443 by default}}.
      Your machine cannot reach that: the node IP is private (a cloud cluster, kind, Docker Desktop, a NAT interface),
      or a firewall or security group blocks the port.
    zh: init 会通过节点内网 IP 的 NodePort（默认 32443）访问 karmada-apiserver，而当前机器连不上。请在节点上执行，或用 `--karmada-apiserver-advertise-address` 指定可达的 IP 并放通端口。
    fix:
      - text: Check that karmada-apiserver is Running, and whether the port answers from here.
        command: |
          {{kubectl_host}} get pods,svc -n {{karmada_namespace}}
          curl -k -m 5 https://{{address}}/livez
        where: workstation
        risk: none
        zh: 确认 karmada-apiserver 处于 Running，并检查从本机能否访问该端口。
      - text: >-
          Run `deinit`, then run `init` on a node or inside the cluster's network. Or open the NodePort in the firewall
          and advertise an address that you can reach.
        command: '{{karmadactl}} init --karmada-apiserver-advertise-address <reachable-node-ip>'
        warning: >-
          `deinit` removes the Karmada control plane in that namespace, with the keys in its Secrets. Use it only on an
          install that never worked.
        where: workstation
        risk: loss
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 执行 `deinit`，然后在节点上或集群网络内执行 `init`。或者在防火墙上放通 NodePort，并指定一个你能访问的地址。
        zh_warning: '`deinit` 会删除该命名空间中的 Karmada 控制面及其 Secret 里的密钥。只能用于从未成功运行过的安装。'
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
      - text: With kind on macOS or Windows, publish the port with `extraPortMappings` and advertise the machine's own IP.
        where: workstation
        risk: change
        zh: 在 macOS 或 Windows 上使用 kind 时，用 `extraPortMappings` 发布该端口，并指定本机自己的 IP。
    references:
      - https://github.com/karmada-io/karmada/issues/4625
      - https://github.com/karmada-io/karmada/issues/2537
      - https://github.com/karmada-io/karmada/issues/2222
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/node.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/karmada/deploy.go
          text: 'F0212 12:58:01.000000 39273 deploy.go:74] unable to create Namespace: Post "https://10.238.19.68:32443/api/v1/namespaces": dial tcp 10.238.19.68:32443: i/o timeout'
      misses:
        - 'deploy.go:265] karmada apiserver ip: [10.238.19.68]'

  - id: karmada-replicas-exceed-nodes
    title: A Karmada component has more replicas than there are nodes for it
    zh_title: Karmada 组件的副本数多于可用的节点数
    category: scheduling
    confidence: likely
    match:
      - {all: ['didn.t (?:match|satisfy) (?:existing )?pods? (?:affinity/)?anti-affinity', {any: [{signal: pod, where: {component: '^karmada-', status: Pending}}, {fact: {component: '^karmada-'}}]}]}
      - all:
          - any:
              - '--(?:karmada-apiserver|etcd)-replicas[ =][2-9]'
              - says: '--(?:karmada-apiserver|etcd)-replicas[ =][2-9]'
          - says: 'single.node|only one node|单节点|只有一个节点'
          - says: 'pending'
    explains: [karmada-init-rollout-times-out, karmada-pod-pending, karmada-local-up-stalls]
    cause: >-
      Karmada's API servers, and with some installers its other components, have a required pod anti-affinity, so each
      replica needs a node of its own. With more replicas than schedulable nodes the rest stay Pending, and so does the
      extra pod of a rolling update.
    zh: Karmada 组件配置了强制的 Pod 反亲和，每个副本需要独占一个节点。请减少副本数或增加可调度节点。
    fix:
      - text: Compare the replicas with the untainted nodes.
        command: '{{kubectl_host}} get deploy,sts -n {{karmada_namespace}}; {{kubectl_host}} get nodes'
        where: host
        risk: none
        zh: 对比副本数与没有污点的节点数。
      - text: Add nodes, or lower the replicas (`--karmada-apiserver-replicas` and the like; `replicaCount` in the chart).
        where: host
        risk: change
        zh: 增加节点，或减少副本数（`--karmada-apiserver-replicas` 等参数；chart 中为 `replicaCount`）。
      - text: If an update is stuck on a single node, delete the old pod so that the new one can take its place.
        warning: That component is down until the new pod is ready, and an etcd on `emptyDir` loses its data.
        where: host
        risk: outage
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 如果单节点上的更新卡住了，删除旧 Pod，让新 Pod 接替。
        zh_warning: 新 Pod 就绪前该组件不可用；使用 `emptyDir` 的 etcd 会丢失数据。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    ask: [describe, nodes]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deployments.go
      - https://github.com/karmada-io/karmada/issues/5365
    examples:
      fires:
        - source: the kube-scheduler binary
          title: karmada-apiserver stays Pending
          text: 'Warning FailedScheduling 10s default-scheduler 0/1 nodes are available: 1 node(s) didn''t match pod anti-affinity rules.'
      misses:
        - title: coredns stays Pending
          text: 'Warning FailedScheduling 10s default-scheduler 0/1 nodes are available: 1 node(s) didn''t match pod anti-affinity rules.'

  - id: karmada-critical-priority-quota
    title: The host cluster refuses Karmada's system-node-critical pods
    zh_title: host 集群拒绝了 Karmada 的 system-node-critical Pod
    category: resources
    confidence: likely
    match:
      - 'insufficient quota to match these scopes.*system-node-critical'
    needs:
      - fact: {product: karmada}
    explains: [karmada-init-rollout-times-out, karmada-helm-hook-fails, karmada-operator-waits-for-etcd]
    cause: >-
      Since v1.13 Karmada's pods use the priority class `system-node-critical`. GKE and clusters set up like it admit
      that class only in a namespace with a ResourceQuota for it, so no pod is created.
    zh: Karmada 的 Pod 默认使用 `system-node-critical`，GKE 等集群要求命名空间里有对应的 ResourceQuota。请创建该配额或更换 PriorityClass。
    fix:
      - text: >-
          Create a ResourceQuota in {{karmada_namespace}} whose `scopeSelector` matches `PriorityClass` `In`
          `system-node-critical`.
        where: host
        risk: change
        zh: 在 {{karmada_namespace}} 中创建一个 ResourceQuota，其 `scopeSelector` 匹配 `PriorityClass` `In` `system-node-critical`。
      - text: >-
          Or choose another class: `--etcd-priority-class` and its siblings for `init`, `priorityClassName` for Helm and
          the operator.
        where: host
        risk: change
        zh: 或者换用其他优先级：`init` 使用 `--etcd-priority-class` 等参数，Helm 和 operator 使用 `priorityClassName`。
    references:
      - https://github.com/karmada-io/website/blob/main/docs/administrator/configuration/priority-class-configuration.md
    examples:
      fires:
        - source: the kube-apiserver binary
          title: karmada pods are not created
          text: 'Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical system-cluster-critical]}]'
      misses:
        - title: calico pods are not created
          text: 'Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical system-cluster-critical]}]'

  - id: karmada-init-rollout-times-out
    kind: symptom
    title: karmadactl init gives up waiting for a component
    zh_title: karmadactl init 等待某个组件超时
    category: config
    match:
      - 'wait for (?:Deployment|Statefulset)\(\S+\) rollout'
      - 'check\.go:\d+\] pod: \S+ not ready'
      - says: 'wait for (?:Deployment|Statefulset)\(\S+\) rollout'
    needs:
      - fact: {product: karmada}
    cause: >-
      `init` waits about two minutes for each component, and one did not become ready. The pods say why: usually a slow
      or failed image pull, or karmada-apiserver not reaching etcd.
    zh: init 等待组件就绪超时。原因要看 Pod：常见的是镜像拉取慢或失败，或 karmada-apiserver 连不上 etcd。
    ask: [karmada-pods, 'logs:karmada-apiserver', 'describe:karmada-apiserver', karmada-host-events]
    references:
      - https://github.com/karmada-io/karmada/issues/3611
      - https://github.com/karmada-io/karmada/issues/5143
      - https://github.com/karmada-io/karmada/issues/5365
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5143
          text: 'error: wait for Deployment(karmada-system/karmada-apiserver) rollout: context deadline exceeded: client rate limiter Wait returned an error: context deadline exceeded'
      misses:
        - 'check.go:49] pod: karmada-apiserver-76cc887d8b-f8wp9 is ready. status: Running'

  - id: karmada-init-warnings
    kind: noise
    title: Warnings that karmadactl init prints on a good run
    zh_title: karmadactl init 正常运行时也会输出的警告
    category: config
    match:
      - 'The kubernetes cluster does not have a Master role|Failed to obtain internet IP'
    cause: >-
      `init` notes that no node has the control-plane label, or that it could not look up the machine's public IP for
      the certificate. It goes on in both cases.
    zh: 这是 init 的提示信息（没有 master 角色的节点，或查不到公网 IP），不影响安装。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/node.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4625
          text: 'W0212 12:56:20.908380 39273 node.go:52] The kubernetes cluster does not have a Master role.'
      misses:
        - 'error: karmada apiserver ip is empty'
