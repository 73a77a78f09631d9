patterns:
  - id: karmada-script-host-context
    title: The script was given a kubeconfig or context that does not exist
    zh_title: 传给脚本的 kubeconfig 或 context 不存在
    category: kubeconfig
    confidence: certain
    match:
      - 'ERROR: failed to (?:get|use) (?:context: \S+ not in |(?:host )?kubernetes config file: '')'
    explains: [karmada-local-up-stalls]
    cause: >-
      The script takes the path of a kubeconfig and then the name of a context in it. One of them does not exist; the
      cluster's name is often given in place of the context's.
    zh: 脚本的参数是 kubeconfig 路径和其中的 context 名称，其中之一不存在。请用 `kubectl config get-contexts` 核对。
    fix:
      - text: List the contexts, and pass a value from the NAME column, such as `kubernetes-admin@kubernetes`.
        command: kubectl config get-contexts --kubeconfig <kubeconfig>
        where: workstation
        risk: none
        zh: 列出 context，并传入 NAME 列中的值，例如 `kubernetes-admin@kubernetes`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/remote-up-karmada.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/hack/remote-up-karmada.sh
          text: 'ERROR: failed to get context: ''karmada-host'' not in /root/.kube/config.'
        - source: https://github.com/karmada-io/karmada/blob/v0.7.0/hack/deploy-karmada-agent.sh
          repo: karmada-io/karmada
          text: 'ERROR: failed to use context: ''karmada'' not in /root/.kube/config.'
      misses:
        - 'Context "karmada-apiserver" modified.'

  - id: karmada-script-host-address
    title: The local-up script has no usable host IP address
    zh_title: local-up 脚本没有可用的主机 IP 地址
    category: config
    confidence: certain
    match:
      - 'Failed to detect a routable macOS host IP address'
      - {all: ['^Error: (?:you input an )?invalid IP address', {fact: {product: karmada}}]}
    explains: [karmada-local-up-stalls]
    cause: >-
      On macOS and WSL2 the kind containers' addresses cannot be reached, so the script publishes the API servers on an
      IPv4 address of the machine. It could not detect one, or its argument is not one.
    zh: 在 macOS 和 WSL2 上脚本需要本机的 IPv4 地址来暴露 API server。请把本机 IP 作为参数传入。
    fix:
      - text: Find the machine's LAN address. On macOS, `ipconfig getifaddr en0` prints it.
        where: workstation
        risk: none
        zh: 找到本机的局域网地址。在 macOS 上可用 `ipconfig getifaddr en0` 查看。
      - text: Pass it to the script.
        command: hack/local-up-karmada.sh <host-ip>
        warning: >-
          The script first deletes the kind clusters karmada-host and member1 to member3, with all that is in them, and
          their kubeconfigs.
        where: workstation
        risk: loss
        confirm: The script ends with "Local Karmada is running".
        zh: 把它传给脚本。
        zh_warning: 脚本会先删除 karmada-host 和 member1 至 member3 这几个 kind 集群（连同其中的全部内容）及其 kubeconfig。
        zh_confirm: 脚本最后输出“Local Karmada is running”。
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
      - https://github.com/karmada-io/karmada/blob/master/hack/local-up-karmada.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/hack/util.sh
          text: 'ERROR: Failed to detect a routable macOS host IP address.'
        - source: https://github.com/karmada-io/karmada/blob/v1.5.0/hack/util.sh
          repo: karmada-io/karmada
          text: 'Error: you input an invalid IP address'
      misses:
        - 'hack/local-up-karmada.sh 192.168.1.10'

  - id: karmada-script-apiserver-unroutable
    title: The script's address for karmada-apiserver is not routable from this machine
    zh_title: 本机没有到脚本所用 karmada-apiserver 地址的路由
    category: network
    confidence: likely
    match:
      - 'dial tcp (?P<address>[\d.]+):5443: (?:i/o timeout|connect: (?:no route to host|(?:connection|operation) timed out|network is unreachable))'
    needs:
      - {any: [{fact: {install: 'remote-up|local-up'}}, 'Karmada API Server.s IP is']}
    unless:
      - {line: ':5443', from: '^karmada-'}
      - 'probe failed'
    explains: [karmada-local-up-stalls, karmada-apiserver-not-answering]
    cause: >-
      The script writes {{address}} into the kubeconfig and then connects to it. That is a ClusterIP, a node's private
      IP or a kind container's IP, which this machine has no route to. Docker on macOS and Windows does not route to
      containers at all.
    zh: 脚本使用的 karmada-apiserver 地址是 ClusterIP、节点内网 IP 或 kind 容器 IP，本机无法路由。请在节点上执行、添加路由，或改用 LoadBalancer。
    fix:
      - text: Try the address from this machine. Any HTTP answer shows that there is a route.
        command: curl -k -m 5 https://{{address}}:5443/livez
        where: workstation
        risk: none
        zh: 从本机访问该地址。只要有 HTTP 响应，就说明路由是通的。
        outcomes:
          - when:
              - '^ok\b|"kind": ?"Status"'
            means: karmada-apiserver answers at that address now, so the route is not the fault.
            zh: karmada-apiserver 现在能在该地址上响应，问题不在路由。
            rules_out: [karmada-script-apiserver-unroutable]
            ask: [karmada-script-output]
          - when:
              - Connection refused
            means: The address is reachable, but nothing listens there.
            zh: 该地址可达，但没有程序在监听。
            rules_out: [karmada-script-apiserver-unroutable]
            ask: [karmada-pods]
      - text: Or expose the API server through a LoadBalancer.
        where: workstation
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` answers without an error.'
        zh: 或者通过 LoadBalancer 暴露 API server。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 正常返回，没有报错。'
      - text: Or expose the API server through a LoadBalancer, without `CLUSTER_IP_ONLY`.
        command: hack/remote-up-karmada.sh <kubeconfig> <context> true
        warning: The script makes a new CA, so run it only over an install that never worked.
        when:
          - none:
              - fact: {install: local-up}
        where: workstation
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` answers without an error.'
        zh: 或者不设置 `CLUSTER_IP_ONLY`，通过 LoadBalancer 暴露 API server。
        zh_warning: 脚本会生成新的 CA，所以只能在从未成功运行过的安装上重新执行。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 正常返回，没有报错。'
      - text: For kind, use `local-up-karmada.sh` of a current release, and on macOS or WSL2 give it the machine's IP.
        command: hack/local-up-karmada.sh <host-ip>
        warning: >-
          The script first deletes the kind clusters karmada-host and member1 to member3, with all that is in them, and
          their kubeconfigs.
        where: workstation
        risk: loss
        confirm: The script ends with "Local Karmada is running".
        zh: 使用 kind 时，请用当前版本的 `local-up-karmada.sh`；在 macOS 或 WSL2 上要把本机 IP 传给它。
        zh_warning: 脚本会先删除 karmada-host 和 member1 至 member3 这几个 kind 集群（连同其中的全部内容）及其 kubeconfig。
        zh_confirm: 脚本最后输出“Local Karmada is running”。
      - text: >-
          If it worked until Docker or the machine restarted, the kind container may have a new IP. Compare it with the
          kubeconfig's.
        command: docker inspect -f '{{ .NetworkSettings.Networks.kind.IPAddress }}' karmada-host-control-plane
        when:
          - fact: {install: 'local-up'}
        where: workstation
        risk: none
        zh: 如果在 Docker 或机器重启之前是正常的，kind 容器的 IP 可能变了。请与 kubeconfig 中的地址对比。
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: [karmada-apiserver-service, karmada-pods, host-os]
    references:
      - https://github.com/karmada-io/karmada/issues/620
      - https://github.com/karmada-io/karmada/issues/1816
      - https://github.com/karmada-io/karmada/blob/master/hack/local-up-karmada.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/620
          text: |
            Karmada API Server's IP is: 10.107.140.104, host cluster type is: remote
            Unable to connect to the server: dial tcp 10.107.140.104:5443: i/o timeout
      misses:
        - 'Karmada API Server''s IP is: 10.107.140.104, host cluster type is: remote'

  - id: karmada-script-kind-cluster-missing
    kind: symptom
    title: kind did not create the local-up script's clusters
    zh_title: kind 没有创建出 local-up 脚本所需的集群
    category: host
    match:
      - 'Timeout waiting for (?:file exist|context exist|condition)'
      - 'Creating cluster \S+ failed, see detail log in|Failed to get docker native IP for'
      - says: 'Timeout waiting for (?:file|context) exist|(?:stuck|hang|block|卡).{0,40}Waiting for (?:kubeconfig file|the host clusters)'
      - {all: [{says: '^Waiting for kubeconfig file'}, {fact: {screenshots: '.', output: '^$'}}]}
    needs:
      - fact: {product: karmada}
    cause: >-
      The script starts kind in the background and only waits for its kubeconfig, so kind's own error is in
      `/tmp/karmada`. Usually it is an old kind, a node image that will not download, or low inotify limits.
    zh: 脚本在后台运行 kind，真正的报错在 `/tmp/karmada` 下的日志里。常见原因是 kind 版本过旧、节点镜像拉取失败或 inotify 上限过低。
    ask: [karmada-kind-create-log, karmada-script-tools, host-os]
    references:
      - https://github.com/karmada-io/karmada/issues/1376
      - https://github.com/karmada-io/karmada/issues/4913
      - https://github.com/karmada-io/karmada/issues/5702
      - https://github.com/karmada-io/karmada/issues/3308
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4913
          text: '[ERROR] Timeout waiting for file exist /root/.kube/karmada.config'
      misses:
        - 'Waiting for kubeconfig file /root/.kube/karmada.config and clusters karmada-host to be ready...'

  - id: karmada-local-up-stalls
    kind: symptom
    title: The install script waits for a component that does not become ready
    zh_title: 安装脚本在等待一个始终未就绪的组件
    category: host
    match:
      - 'wait --for=condition=Ready .*-l app=\S+ .*failed'
      - 'timed out waiting for the condition on pods/(?:karmada-|etcd-0)'
      - says: 'timed out waiting for the condition on pods/(?:karmada-|etcd-0)'
      - says: '(?:local|remote)-up-karmada.{0,200}(?:fail|error|stuck|hang|crash|timed? ?out|not work|n.t work|never (?:ends|finish)|forever|失败|报错|卡)|(?:fail|error|stuck|unable|can.?not|can.t|problem|issues?|失败|报错).{0,80}(?:local|remote)-up'
      - {all: [{says: '(?:local|remote)-up-karmada'}, {fact: {screenshots: '.'}}]}
      - {all: [{fact: {install: '-up$'}}, {says: '(?:never|not|n.t) (?:get |become |be )?ready'}]}
      - 'Timeout for nodes. taint to disappear'
    needs:
      - fact: {product: karmada}
    unless:
      - {pattern: karmada-script-kind-cluster-missing}
    cause: The script only reports that a step did not finish. The reason is in the pods of the host cluster.
    zh: 脚本只是报告某一步没有完成，原因要到 host 集群的 Pod 里找。
    ask: [karmada-pods, logs, karmada-script-output, kind-logs, host-os]
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
      - https://github.com/karmada-io/karmada/issues/2020
      - https://github.com/karmada-io/karmada/issues/4603
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4603
          text: 'kubectl --context=karmada-host wait --for=condition=Ready --timeout=30s pods -l app=karmada-apiserver -n karmada-system failed, retrying(3 times)'
      misses:
        - 'pod/karmada-apiserver-5cb5b97b96-lrq89 condition met'

  - id: karmada-script-download-fails
    title: The script cannot download kubectl, kind or metrics-server
    zh_title: 脚本无法下载 kubectl、kind 或 metrics-server
    category: network
    match:
      - 'Failed to install (?P<tool>kubectl|kind), can not download the binary file'
      - 'failed to download (?P<tool>metrics-server) components\.yaml'
    explains: [karmada-local-up-stalls, connection-times-out, name-does-not-resolve]
    cause: The script downloads {{tool}}, and this machine is offline, needs a proxy, or has no curl.
    zh: 脚本下载 {{tool}} 失败。请设置 https_proxy；kubectl 和 kind 也可以自行安装到 PATH 中。
    fix:
      - text: Check that curl is installed, and set `https_proxy`, with the clusters' addresses in `no_proxy`.
        where: workstation
        risk: change
        zh: 确认已安装 curl，设置 `https_proxy`，并把各集群的地址加入 `no_proxy`。
      - text: Or put kubectl and kind on the PATH yourself, and the script will use them.
        where: workstation
        risk: change
        zh: 或者自行把 kubectl 和 kind 放到 PATH 中，脚本会直接使用它们。
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
      - https://github.com/karmada-io/karmada/blob/master/hack/deploy-k8s-metrics-server.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.2.0/hack/util.sh
          text: Failed to install kubectl, can not download the binary file at https://dl.k8s.io/release/v1.23.4/bin/linux/amd64/kubectl
      misses:
        - Installing 'kubectl v1.23.4' for you

  - id: karmada-script-cluster-unreachable
    title: The local-up script cannot reach the kind cluster that it created
    zh_title: local-up 脚本访问不到它创建的 kind 集群
    category: network
    confidence: possible
    match:
      - 'Waiting for ok\.{20,}$|Timeout waiting for condition ok'
      - says: '(?:stuck|hang|卡).{0,30}Waiting for ok|Timeout waiting for condition ok'
    settled_by:
      - says: 'https?_proxy|(?:behind|through|use|using) (?:an? |the )?(?:\w+ )?(?:proxy|vpn)|docker ?desktop|代理'
    needs:
      - fact: {product: karmada}
    unless:
      - 'not yet present on node|wait the \S+ ready'
    explains: [karmada-local-up-stalls, karmada-script-kind-cluster-missing]
    cause: >-
      At "Waiting for ok" the script polls the new cluster's `/healthz`, on Linux at the kind container's own IP, and
      hides the error. An HTTP proxy, VPN or firewall takes that traffic, Docker runs in a VM (Docker Desktop) with no
      route to containers, or the cluster's API server did not start.
    zh: 脚本在用 kind 容器的 IP 探测 `/healthz`，但访问不到。常见原因是代理或 VPN 拦截、Docker Desktop 不能路由到容器，或该集群没有启动成功。
    fix:
      - text: Make the same request, to see the error.
        command: kubectl --kubeconfig ~/.kube/karmada.config --context karmada-host get --raw=/healthz -v=6
        where: workstation
        risk: none
        zh: 手动发出同样的请求，查看具体错误。
      - text: With a proxy, add the subnet of Docker's `kind` network to `no_proxy`. With a VPN, check that it does not claim that subnet.
        command: docker network inspect kind | grep Subnet
        where: workstation
        risk: change
        zh: 使用代理时，把 Docker 的 `kind` 网络的网段加入 `no_proxy`。使用 VPN 时，确认它没有占用该网段。
      - text: If the connection is refused, read why kind did not finish.
        command: tail -n 40 /tmp/karmada/karmada-host.log
        where: workstation
        risk: none
        zh: 如果连接被拒绝，请查看 kind 为什么没有完成。
    ask: [karmada-script-healthz, karmada-kind-create-log, proxy-environment]
    references:
      - https://github.com/karmada-io/karmada/issues/4509
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4509
          title: local-up-karmada stuck forever
          text: |
            ```
            Waiting for ok...................................................................
            ```
      misses:
        - title: local-up-karmada
          text: 'Waiting for ok... done'

  - id: karmada-local-up-inotify
    title: The local-up script's kind clusters have used up the machine's inotify limits
    zh_title: local-up 脚本的 kind 集群用完了机器的 inotify 配额
    category: host
    confidence: possible
    match:
      - {signal: pod, where: {pod: '^(?:kube-proxy|local-path-provisioner)-', status: 'CrashLoop|Error'}}
      - says: '(?:kube-proxy|local-path-provisioner).{0,40}(?:crash|起不来)|crash\w*.{0,50}(?:kube-proxy|local-path-provisioner)'
      - says: 'only (?:one|two|[12]) (?:of the )?(?:kind|member) clusters?.{0,25}(?:created|started|came up)'
      - 'too many open files'
    settled_by:
      - 'too many open files'
      - {signal: pod, where: {pod: '^kube-proxy-', status: 'CrashLoop|Error'}}
    needs:
      - fact: {install: local-up}
    unless:
      - {pattern: karmada-webhook-out-of-inotify}
    explains: [karmada-local-up-stalls, karmada-apiserver-cannot-reach-etcd, karmada-etcd-name-unresolved, inotify-limit-reached, pod-crash-loop]
    cause: >-
      The script starts four kind clusters, which share this machine's inotify limits. When those run out, kube-proxy fails
      with "too many open files", and Services, DNS and karmada-apiserver fail after it.
    zh: 脚本启动的四个 kind 集群共用宿主机的 inotify 配额，耗尽后 kube-proxy、CoreDNS 和 karmada-apiserver 都会异常。请调大配额后重新运行。
    fix:
      - text: Raise the limits on the machine that runs kind. The crashing pods recover at their next restart.
        command: sudo sysctl fs.inotify.max_user_watches=524288 fs.inotify.max_user_instances=512
        where: workstation
        risk: change
        confirm: '`sysctl fs.inotify` prints the new values.'
        minimums: {fs.inotify.max_user_watches: 524288, fs.inotify.max_user_instances: 512}
        zh: 在运行 kind 的机器上调高上限。崩溃的 Pod 会在下次重启时恢复。
        zh_confirm: '`sysctl fs.inotify` 输出新的值。'
    verify:
      text: >-
        Check that kube-proxy and Karmada's pods run. If the script had given up, run it again, which deletes and
        recreates its kind clusters.
      command: '{{kubectl_host}} get pods -A'
      where: host
      risk: none
      zh: 确认 kube-proxy 和 Karmada 的 Pod 都在运行。如果脚本已经退出，请重新运行，它会删除并重建自己的 kind 集群。
    ask: ['logs:kube-proxy', 'logs:karmada-apiserver', karmada-pods]
    references:
      - https://github.com/karmada-io/karmada/issues/6035
      - https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
    examples:
      fires:
        - After local-up-karmada.sh, kube-proxy and local-path-provisioner are in CrashLoopBackOff.
      misses:
        - After local-up-karmada.sh, karmada-scheduler is in CrashLoopBackOff.
