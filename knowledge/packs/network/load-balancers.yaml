patterns:
  - id: load-balancer-pending
    title: Nothing gives LoadBalancer Services an address
    zh_title: 没有组件为 LoadBalancer Service 分配地址
    category: network
    confidence: likely
    fallback: true
    match:
      - '\bLoadBalancer [\d.]+ <pending>'
      - says: 'external[ -]?ip.{0,40}pending|load ?balancer.{0,40}(?:stuck|stays?|remains?|always|forever).{0,12}pending|pending.{0,20}external[ -]?ip'
    needs:
      - {says: 'external[ -]?ip|load ?balancer|pending|access|reach|访问'}
    unless:
      - {fact: {distro: 'eks|gke|aks'}}
      - 'SyncLoadBalancerFailed|metallb|kube-vip|CrashLoopBackOff|ImagePullBackOff'
    explains: [service-unreachable]
    cause: >-
      Kubernetes has no load balancer of its own. Without a cloud provider, as on kubeadm, kind or minikube, the
      external IP of a `LoadBalancer` Service stays `<pending>`.
    zh: 集群里没有负载均衡器的实现，所以 EXTERNAL-IP 一直是 pending。请安装 MetalLB，或改用 NodePort。
    fix:
      - text: >-
          Install an implementation: MetalLB with an address pool on your own machines, `minikube tunnel`, or
          cloud-provider-kind.
        zh: 安装一种实现：自建机器上用 MetalLB 并配置地址池，或者使用 `minikube tunnel`、cloud-provider-kind。
        where: cluster
        risk: change
        confirm: '`kubectl get services -A` shows an `EXTERNAL-IP`.'
        zh_confirm: '`kubectl get services -A` 显示 `EXTERNAL-IP`。'
      - text: Or reach the Service through its NodePort, or `kubectl port-forward`.
        zh: 或者通过 NodePort 或 `kubectl port-forward` 访问该 Service。
        where: workstation
        risk: none
    ask: [service-and-endpoints]
    references:
      - https://kubernetes.io/docs/tasks/access-application-cluster/create-external-load-balancer/
    examples:
      fires:
        - text: The external IP of my Service stays pending.
      misses:
        - 'shop   LoadBalancer   10.96.4.2   192.168.1.240   80:31000/TCP   2m'

  - id: metallb-no-address
    title: MetalLB has no address to give
    category: network
    confidence: likely
    match:
      - '(?:Failed to allocate IP for|IP allocation failed|AllocationFailed).*(?:no available IPs|is not allowed in config|address also in use|unknown pool)'
    explains: [load-balancer-pending, service-unreachable]
    cause: >-
      No IPAddressPool has a free address that this Service may use. MetalLB 0.13 and later ignore the old ConfigMap.
    zh: MetalLB 没有可分配的地址。请创建或扩大 IPAddressPool（0.13 起不再读取 ConfigMap）。
    fix:
      - text: >-
          Create or enlarge an IPAddressPool in MetalLB's namespace, with an L2Advertisement or BGPAdvertisement. A
          requested IP must lie in a pool.
        command: kubectl get ipaddresspools,l2advertisements -A
    references:
      - https://github.com/metallb/metallb/blob/main/controller/service.go
    examples:
      fires:
        - source: https://github.com/metallb/metallb/blob/main/controller/service.go
          text: 'Failed to allocate IP for "default/shop": no available IPs'
      misses:
        - 'Assigned IP ["192.168.1.240"]'

  - id: metallb-address-not-announced
    title: MetalLB's address is assigned, but not announced on the network
    category: network
    fallback: true
    match:
      - says: '(?:\bIPs?|address(?:es)?|\bVIP|service)\b.{0,60}(?:not (?:reachable|accessible|pinging|announc)|unreachable|n.t (?:announce|ARP|reachable|accessible))|(?:can ?not|can.?t|unable to|not able to) (?:access|reach|curl|connect).{0,60}(?:external[ -]?ip|outside|\bLAN\b|other machines)|only .{0,25}(?:inside|within|from) (?:the )?(?:cluster|(?:worker )?nodes)|(?:外部|集群外).{0,8}(?:无法|不能)访问'
    needs:
      - any:
          - says: metal ?lb
          - fact: {project: metallb}
    unless:
      - '<pending>|\bBGP(?:Peer|Advertisement)|webhook-service.*(?:refused|timeout)|failed calling webhook'
    explains: [service-unreachable, service-ip-does-not-answer-ping]
    cause: >-
      From a node the address works through kube-proxy alone. From elsewhere a speaker must answer ARP for it. It does
      not without an L2Advertisement (needed since 0.13), without a ready endpoint, or on a node that is excluded from
      load balancers. Cloud networks and MAC spoofing filters drop the answers.
    zh: 地址已分配但没有 ARP 通告：缺少 L2Advertisement、没有就绪后端、节点带有排除标签，或网络拦截了 ARP。
    fix:
      - text: Test with `curl` and `arping` from the same subnet, since the address does not answer ping. The Service's events name the announcing node.
      - text: Check that an L2Advertisement is in MetalLB's namespace, and that the pool is in the nodes' subnet.
        command: kubectl get ipaddresspools,l2advertisements -A
      - text: >-
          On a single node, remove the label `node.kubernetes.io/exclude-from-external-load-balancers`. With IPVS, set
          `strictARP: true` for kube-proxy.
    ask: [service-and-endpoints]
    references:
      - https://github.com/metallb/metallb/blob/main/website/content/troubleshooting/_index.md
      - https://github.com/metallb/metallb/issues/1561
      - https://github.com/metallb/metallb/issues/2013
    examples:
      fires:
        - source: https://github.com/metallb/metallb/issues/1561
          text: External IPs assigned by Metallb are getting assigned to Load balancer services but the Ips are not reachable.
      misses:
        - MetalLB assigned an address, and it is reachable.

  - id: cloud-load-balancer-fails
    title: The cloud does not create the Service's load balancer
    category: network
    fallback: true
    match:
      - '(?:Error syncing load balancer|Error creating load balancer \(will retry\)): (?:failed to (?:ensure|create) load balancer(?: for service \S+)?:? )?(?P<reason>.{12,200})'
    explains: [load-balancer-pending, service-unreachable]
    unless:
      - pattern: ingress-aws-subnets-not-found
    cause: >-
      The cloud controller's call failed with {{reason}}, so the external IP stays pending. The fault is in the cloud
      account (quota, permissions, network) or in the Service's annotations, not in the pods.
    zh: 云控制器创建负载均衡器失败。请按报错检查云账号的配额、权限、网络和 Service 的注解。
    fix:
      - text: Correct what the message names. It is retried by itself, and the cloud controller manager's log has the whole error.
    references:
      - https://github.com/apache/cloudstack/issues/7472
    examples:
      fires:
        - source: https://github.com/apache/cloudstack/issues/7472
          text: 'Error syncing load balancer: failed to ensure load balancer: could not find network'
      misses:
        - Normal EnsuringLoadBalancer service-controller Ensuring load balancer
