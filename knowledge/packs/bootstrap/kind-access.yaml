patterns:
  - id: docker-desktop-node-network-not-routed
    title: On macOS and Windows the host cannot reach the addresses of container nodes
    category: network
    fallback: true
    match:
      - says: '(?:(?:can ?not|can.?t|unable to|could ?n.?t|could not|not able to|fail\w* to) (?:access|reach|connect|curl|ping|open)|无法访问|访问不|ping ?不通).{0,60}(?:node.?s? ip|container.?s? ip|external.?ip|load.?balancer|metallb|172\.(?:1[7-9]|2\d)\.\d+\.\d|192\.168\.49\.)'
      - says: '(?:node.?s? ip|external.?ip|load.?balancer|metallb|172\.(?:1[7-9]|2\d)\.\d+\.\d|192\.168\.49\.).{0,60}(?:not (?:be )?(?:access|reach|work)|n.t work|unreachable|times? out|timed out|无法访问|不通)|not working (?:for|with) metallb|(?:use|using) (?:a )?(?:load.?balancer|metallb) on (?:a )?(?:mac|windows)'
      - 'Failed to connect to (?:172\.(?:1[7-9]|2\d)\.\d+\.\d+|192\.168\.49\.\d+) port.*timed? ?out|Unable to connect to the server: dial tcp 172\.(?:1[7-9]|2\d)\.0\.\d+:6443: (?:i/o timeout|connect: operation timed out)'
    needs:
      - any: [{fact: {distro: '^(?:kind|minikube)$'}}, {fact: {project: '^(?:kind|minikube)$'}}]
      - any: [{fact: {os: 'macos|windows'}}, {says: '\bmac(?:os|book)?\b|docker desktop|colima'}]
    unless:
      - fact: {product: karmada}
      - '<pending>|(?:virtualbox|hyperkit|hyperv) driver'
      - says: 'from (?:inside |within )?(?:a |the |my )?pod|virtualbox|hyperkit|hyper-?v'
    explains: [service-unreachable, kubectl-cannot-connect, connection-times-out]
    cause: >-
      Docker runs in a VM there, and its networks are not routed to the host. Node and LoadBalancer addresses on them,
      such as 172.18.0.2, answer only from other containers. The host gets in only through published ports.
    zh: macOS 和 Windows 上 Docker 运行在虚拟机里，宿主机访问不到节点和 LoadBalancer 的 IP。请使用端口映射或端口转发。
    fix:
      - text: >-
          With kind, publish a NodePort or the ingress ports in `extraPortMappings` and use `localhost`. With minikube,
          keep `minikube tunnel` or `minikube service NAME` running. `kubectl port-forward` works with both.
      - text: Or run the client in a container on the same network, or add a route with a tool such as docker-mac-net-connect.
    ask: [what-happened, docker-info]
    references:
      - https://github.com/kubernetes-sigs/kind/issues/3482
      - https://github.com/kubernetes-sigs/kind/issues/3560
      - https://github.com/chipmk/docker-mac-net-connect/issues/32
    examples:
      fires:
        - repo: kubernetes-sigs/kind
          text: On macOS I cannot reach the node IP of my kind cluster.
      misses:
        - repo: kubernetes-sigs/kind
          text: On Ubuntu I cannot reach the node IP of my kind cluster.

  - id: kind-api-server-on-other-loopback
    title: kind's API server is on the Docker host's loopback, not on this container's
    zh_title: kind 的 API server 在 Docker 主机的回环地址上，而不是这个容器的
    category: network
    match:
      - 'connection to the server (?:127\.0\.0\.1|localhost|0\.0\.0\.0):(?:6443|[3-6]\d{4}) was refused|dial tcp (?:127\.0\.0\.1|\[::1\]):[3-6]\d{4}: connect: connection refused'
      - says: '(?:can.?t|cannot|unable to) (?:connect|talk) to (?:the )?(?:kind )?(?:api.?server|cluster)'
    needs:
      - any: [{fact: {distro: '^kind$'}}, {fact: {project: '^kind$'}}]
      - any: [{says: 'docker.in.docker|\bdind\b|gitlab|jenkins|dev.?container|(?:from|inside|within|in) (?:a |an |another |the |my )(?:docker )?container|kind (?:in|inside) docker|(?:remote|another) (?:host|machine|server)'}, 'docker exec .*kubectl']
    unless:
      - pattern: kind-create-fails
      - fact: {product: karmada}
    explains: [apiserver-refuses-connections, kubectl-cannot-connect, connection-refused]
    cause: >-
      kind publishes the API server on 127.0.0.1 of the machine where the Docker daemon runs, and writes that into the
      kubeconfig. In another container, a CI job with a separate Docker service, or on another machine, it leads nowhere.
    zh: kubeconfig 中的 127.0.0.1 指 Docker 所在主机，在其他容器或机器上不可用。请加入 kind 网络并使用 --internal 的 kubeconfig。
    fix:
      - text: Attach the client's container to the `kind` network and use this kubeconfig, or run it with `--network host`.
        zh: 把客户端容器接入 `kind` 网络并使用这份 kubeconfig，或者用 `--network host` 运行它。
        command: kind get kubeconfig --internal
        where: workstation
        risk: change
      - text: For a remote daemon, use an SSH tunnel, or set `networking.apiServerAddress` and add the name that you dial to `certSANs`.
        zh: 对于远程的 Docker daemon，请使用 SSH 隧道，或者设置 `networking.apiServerAddress` 并把所用的名称加入 `certSANs`。
        where: workstation
        risk: change
        warning: That exposes the API server to the network.
        zh_warning: 这会把 API server 暴露到网络上。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
    ask: [what-happened, docker-info]
    references:
      - https://github.com/kubernetes-sigs/kind/issues/3361
      - https://github.com/kubernetes-sigs/kind/issues/3622
      - https://github.com/dtzar/helm-kubectl/issues/80
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/523
          repo: kubernetes-sigs/kind
          text: Can't connect to API server when using docker-in-docker
      misses:
        - The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?

  - id: kind-cluster-broken-by-restart
    title: The kind cluster did not survive a restart of Docker or the host
    zh_title: kind 集群在 Docker 或主机重启后无法恢复
    category: runtime
    fallback: true
    match:
      - says: '(?:after|when|once) (?:\w+ ){0,3}(?:reboot|restart\w* (?:of )?(?:the |my )?(?:docker|host|machine|computer|laptop|pc|vm)|(?:docker|host|machine|system)(?: desktop| daemon)? (?:is )?restart)|(?:don.?t|not) (?:survive|reboot)|重启(?:docker|机器|电脑|虚拟机|服务器)\S{0,2}后'
    needs:
      - any: [{fact: {distro: '^kind$'}}, {fact: {project: '^kind$'}}]
      - any: ['was refused|connection refused|server: EOF', {says: '(?:n.?t|could.t|not|unable to|no longer) (?:connect|start|restart|work|reboot|come|access|respond)|无法'}]
    unless:
      - pattern: kind-create-fails
    explains: [kubectl-cannot-connect, apiserver-refuses-connections, connection-refused]
    cause: >-
      The node containers are stopped, or Docker gave them other IP addresses than those in their certificates and
      manifests. kind recovers a single node from 0.8, and several from 0.15, but not more than one control-plane node.
    zh: Docker 或主机重启后节点容器未启动或 IP 已变化。多控制面的 kind 集群无法恢复，需要重建。
    fix:
      - text: List the nodes. Start any stopped one with `docker start`, and write the kubeconfig again with `kind export kubeconfig`.
        zh: 查看节点容器。用 `docker start` 启动已停止的节点，并用 `kind export kubeconfig` 重新生成 kubeconfig。
        command: docker ps -a --filter label=io.x-k8s.kind.cluster
        where: workstation
        risk: none
      - text: Otherwise upgrade kind, and create the cluster again with one control-plane node.
        zh: 否则请升级 kind，并以单个控制面节点重建集群。
        where: workstation
        risk: loss
        warning: Everything in the old cluster is lost.
        zh_warning: 旧集群里的所有内容都会丢失。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
    ask: [what-happened, docker-info]
    references:
      - https://github.com/kubernetes-sigs/kind/issues/148
      - https://github.com/kubernetes-sigs/kind/issues/2045
      - https://github.com/kubernetes-sigs/kind/issues/1689
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/1685
          repo: kubernetes-sigs/kind
          text: When after restart docker, kind cluster could't connect
      misses:
        - After a reboot my kubeadm cluster does not start.

  - id: kind-ingress-node-not-labelled
    title: No kind node has the ingress-ready label
    zh_title: 没有 kind 节点带有 ingress-ready 标签
    category: scheduling
    match:
      - all:
          - any: ['Node-Selectors: +ingress-ready=true', {says: 'node.?selector\W+ingress-ready'}]
          - any: ['didn.t match (?:Pod.s )?node (?:affinity|selector)|Status: +Pending', {says: 'pending|(?:not|n.t) (?:be )?schedul'}]
      - all:
          - 'ingress-nginx-controller\S* +0/1 +Pending'
          - any: ['provider/kind/deploy\.yaml', {says: 'provider/kind/deploy\.yaml'}]
    unless:
      - 'Insufficient (?:cpu|memory)|didn.t have free ports'
    explains: [scheduling-node-selector, pod-pending]
    cause: >-
      The ingress-nginx manifest for kind selects the node with `ingress-ready=true`, which is meant to be the one with
      ports 80 and 443 published. The cluster was made without that config, or a worker has an InitConfiguration patch.
    zh: kind 版 ingress-nginx 需要带 ingress-ready=true 标签并映射了 80/443 端口的节点。worker 上要使用 JoinConfiguration。
    fix:
      - text: See which node publishes ports 80 and 443.
        zh: 先查看哪个节点发布了 80 和 443 端口。
        command: docker ps --filter label=io.x-k8s.kind.cluster
        where: workstation
        risk: none
      - text: If a node publishes those ports (see `docker ps`), label it.
        zh: 如果有节点发布了这些端口（见 `docker ps`），请给它加上标签。
        command: kubectl label node <node> ingress-ready=true
        where: cluster
        risk: change
      - text: Otherwise create the cluster again with `extraPortMappings` and the label on one node. A worker's patch must be a `JoinConfiguration`.
        zh: 否则请重建集群，在一个节点上配置 `extraPortMappings` 和该标签。worker 的 patch 必须是 `JoinConfiguration`。
        where: workstation
        risk: loss
        warning: Everything in the old cluster is lost.
        zh_warning: 旧集群里的所有内容都会丢失。
        confirm: '`kubectl get nodes -l ingress-ready=true` lists a node.'
        zh_confirm: '`kubectl get nodes -l ingress-ready=true` 能列出节点。'
    ask: [describe]
    references:
      - https://github.com/kubernetes-sigs/kind/issues/2292
      - https://github.com/kubernetes-sigs/kind/issues/3365
      - https://github.com/kubernetes/ingress-nginx/issues/8874
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/issues/8874
          text: 'nodeSelector ingress-ready: "true" caused ingress-nginx-controller can''t be schedule to any node on KIND cluster'
      misses:
        - 'node-labels: "ingress-ready=true"'

  - id: kind-mapped-port-has-no-listener
    title: Nothing listens on the node port that kind publishes
    category: network
    fallback: true
    match:
      - 'curl: \((?:52\) Empty reply from server|56\) Recv failure: Connection reset by peer)'
      - says: 'empty reply from server|ERR_EMPTY_RESPONSE'
    needs:
      - any: ['extraPortMappings', {says: 'extraPortMappings'}, {all: [{fact: {project: '^kind$'}}, 'curl (?:-\S+ )*(?:http://)?(?:localhost|127\.0\.0\.1)']}]
      - any: ['localhost|127\.0\.0\.1', {says: 'localhost|127\.0\.0\.1'}]
    explains: [service-unreachable]
    cause: >-
      Docker accepts the connection and passes it to `containerPort` on that one node, where nothing answers. That port
      must equal a Service's `nodePort`, or the `hostPort` of a pod, such as the ingress controller, on the same node.
    zh: extraPortMappings 的 containerPort 必须等于 Service 的 nodePort，或同一节点上 Pod 的 hostPort。
    fix:
      - text: Compare the ports in `docker ps` with the Service's `nodePort` or the pod's `hostPort`. A pod's `hostPort` is a port of the node, not of your machine.
      - text: Check that the ingress controller runs on the node with the mapping, and pin it there with a `nodeSelector`.
        command: kubectl get pods -A -o wide
    ask: [what-happened, docker-info]
    references:
      - https://github.com/kubernetes-sigs/kind/issues/2635
      - https://github.com/kubernetes-sigs/kind/issues/758
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/configuration.md
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/2635
          repo: kubernetes-sigs/kind
          text: |-
            $ curl localhost:82/foo
            curl: (52) Empty reply from server
      misses:
        - 'curl: (52) Empty reply from server'

