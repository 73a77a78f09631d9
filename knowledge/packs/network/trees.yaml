trees:
  - id: cluster-dns
    title: Names do not resolve in pods
    symptoms: [cluster-dns-failing]
    nodes:
      - id: pods
        ask: coredns-pods
        branches:
          - result: empty
            cause: cluster-dns-not-deployed
          - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns)-', status: 'Pending|ContainerCreating|Image'}}]
            means: CoreDNS has not started.
            zh: CoreDNS 还没有启动。
            next: events
          - when: [{signal: pod, where: {pod: '^(?:coredns|kube-dns)-', healthy: 'false'}}]
            means: '{{pod}} is not ready.'
            zh: '{{pod}} 没有就绪。'
            next: log
          - next: lookup
      - id: events
        ask: describe:coredns
        branches:
          - when: ['untolerated taint.{0,3}node\.kubernetes\.io/not-ready']
            cause: coredns-waits-for-cni
          - hand_over: true
      - id: lookup
        ask: pod-dns-lookup
        branches:
          - when: ['^Name: kubernetes\.default', {none: ['direct-lookup-status=\d']}]
            means: Cluster DNS answers this pod. So the fault is in one name, in the upstream server, or on another node.
            zh: 集群 DNS 能响应这个 Pod。所以问题出在某个具体域名、上游 DNS 或其他节点上。
            next: log
            rules_out: [dns-service-unreachable]
          - when: ['no servers could be reached|nslookup: can.t resolve']
            next: direct
          - next: log
      - id: direct
        ask: coredns-direct-lookup
        branches:
          - when: ['direct-lookup-status=0']
            means: CoreDNS answers at its pod's address, so the pod network works and the Service's address does not. That is kube-proxy's part.
            zh: 通过 Pod 地址能查询到 CoreDNS，说明 Pod 网络正常而 Service 地址不通，这由 kube-proxy 负责。
            next: kube-proxy
            rules_out: [overlay-blocked-between-nodes]
          - when: ['direct-lookup-status=[1-9]']
            means: CoreDNS does not answer at its pod's address either, so the fault is in the pod network (CNI) rather than in kube-proxy.
            zh: 通过 Pod 地址也查询不到 CoreDNS，所以问题在 Pod 网络（CNI），而不是 kube-proxy。
            cause: overlay-blocked-between-nodes
          - next: log
      - id: kube-proxy
        ask: logs:kube-proxy
        branches:
          - result: healthy
            means: kube-proxy logs no error, so its rules may not be seeing the pods' traffic.
            zh: kube-proxy 没有报错，可能是 Pod 的流量没有经过它的规则。
            cause: bridge-traffic-skips-iptables
          - hand_over: true
      - id: log
        ask: logs:coredns
        branches:
          - hand_over: true

patterns:
  - id: cluster-dns-not-deployed
    title: The cluster has no DNS pod
    zh_title: 集群里没有 DNS Pod
    category: dns
    match:
      - passage: 'get po\w* (?:\S+ ){0,3}k8s-app=kube-dns(?: -\S+(?: \S+)?)* No resources found in kube-system'
    unless:
      - fact: {distro: openshift}
    cause: No pod serves the cluster's DNS. The add-on was never installed, or its Deployment is scaled to 0 or cannot create pods.
    zh: 没有 Pod 提供集群 DNS。DNS 插件从未安装，或者它的 Deployment 被缩容到 0、无法创建 Pod。
    fix:
      - text: See whether the Deployment exists. If it does, its replicas and conditions say why it has no pod.
        zh: 查看该 Deployment 是否存在。如果存在，它的副本数和 conditions 会说明为何没有 Pod。
        command: '{{kubectl_host}} describe deployment coredns -n kube-system'
        risk: none
      - text: If it does not, install your distribution's DNS add-on. With kubeadm, run `sudo kubeadm init phase addon coredns` with the `--config` or `--service-cidr` that created the cluster. With MicroK8s, run `microk8s enable dns`.
        zh: 如果不存在，请安装所用发行版的 DNS 插件。kubeadm 可执行 `sudo kubeadm init phase addon coredns`，并带上创建集群时的 `--config` 或 `--service-cidr`。MicroK8s 可执行 `microk8s enable dns`。
        where: control-plane-node
        risk: change
        confirm: '`kubectl get pods -n kube-system -l k8s-app=kube-dns` lists ready pods.'
        zh_confirm: '`kubectl get pods -n kube-system -l k8s-app=kube-dns` 能列出就绪的 Pod。'
    ask: ['logs:kube-controller-manager', kubernetes-version]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
    examples:
      fires:
        - source: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/get/get.go
          text: |
            $ kubectl get pods -n kube-system -l k8s-app=kube-dns
            No resources found in kube-system namespace.
      misses:
        - |
          $ kubectl get pods -l k8s-app=kube-dns
          No resources found in default namespace.
