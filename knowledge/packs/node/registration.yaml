patterns:
  - id: kubelet-node-name-mismatch
    title: The node's name differs from the name in the kubelet's certificate
    zh_title: 节点名称与 kubelet 证书中的名称不一致
    category: auth
    confidence: likely
    match:
      - 'node "?(?P<identity>[\w.-]+)"? (?:cannot|is not allowed to) modify node "?(?P<node>[\w.-]+)'
      - 'can only access (?:node lease|CSINode) with the same name as the requesting node|node ''\S+'' cannot read ''\S+'', only its own Node object'
    unless:
      - '^Error from server \(Forbidden\)'
    explains: [kubelet-cannot-register]
    cause: A kubelet may manage only the node named in its certificate (`system:node:NAME`). It now calls itself {{node|something else}}, because the hostname changed, is an FQDN, or is set by `--hostname-override` or the cloud provider.
    zh: kubelet 使用的节点名与证书中的 system:node:名称 不一致。请恢复主机名、设置 --hostname-override，或重新签发证书。
    fix:
      - text: Compare the hostname with the CN of the kubelet's client certificate.
        zh: 对比主机名和 kubelet 客户端证书的 CN。
        command: hostname; sudo openssl x509 -noout -subject -in /var/lib/kubelet/pki/kubelet-client-current.pem
        where: failing-node
        risk: none
      - text: Restore the hostname, or set `--hostname-override` to the name in the certificate, and restart the kubelet.
        zh: 恢复原来的主机名，或者把 `--hostname-override` 设为证书中的名称，然后重启 kubelet。
        where: failing-node
        risk: change
      - text: To keep the new name, issue a certificate for it, or delete the Node, reset it and join again.
        zh: 要保留新名称，请为它签发证书，或者删除 Node、reset 后重新 join。
        where: failing-node
        risk: loss
        warning: A reset wipes the state of that node, and on a control-plane node its etcd data.
        zh_warning: reset 会清除该节点的状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/node/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/613
      - https://github.com/kubernetes/kubernetes/issues/47695
      - https://github.com/kubernetes/kubernetes/issues/54482
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/54482
          text: 'Unable to register node "ip-172-28-68-60.eu-west-1.compute.internal" with API server: nodes "ip-172-28-68-60.eu-west-1.compute.internal" is forbidden: node "ip-172-28-68-60" cannot modify node "ip-172-28-68-60.eu-west-1.compute.internal"'
      misses:
        - Successfully registered node worker-0

  - id: kubelet-credentials-rejected
    title: The API server does not accept the kubelet's credentials
    zh_title: API server 不接受 kubelet 的凭据
    category: auth
    confidence: likely
    match:
      - 'Unable to register node.*(?:Unauthorized|User "system:anonymous"|provide credentials)'
      - 'Unable to register node.*nodes is forbidden: User "(?:system:node:[\w.-]+|kubelet[\w-]*|system:bootstrap:\w+)" cannot create'
    explains: [kubelet-cannot-register]
    cause: The kubelet is not recognised as a node. Its client certificate is missing, expired or from another CA (left from an earlier cluster), or lacks `CN=system:node:NAME` and `O=system:nodes`, or the API server has no Node authorizer.
    zh: API server 不认可 kubelet 的身份：证书缺失、过期、来自旧集群，或未启用 Node 鉴权。请重新签发证书或重新 join。
    fix:
      - text: Check the subject, issuer and dates of the certificate in the kubelet's kubeconfig.
        zh: 检查 kubelet 的 kubeconfig 中证书的 subject、签发者和有效期。
        command: sudo openssl x509 -noout -subject -issuer -dates -in /var/lib/kubelet/pki/kubelet-client-current.pem
        where: failing-node
        risk: none
      - text: Issue a new one from the cluster's CA, or reset the node and join again. On EKS, map the node's IAM role in `aws-auth` or an access entry.
        zh: 用集群的 CA 重新签发，或者 reset 节点后重新 join。在 EKS 上，请在 `aws-auth` 或 access entry 中映射节点的 IAM 角色。
        where: failing-node
        risk: loss
        warning: A reset wipes the state of that node, and on a control-plane node its etcd data.
        zh_warning: reset 会清除该节点的状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
      - text: Check that kube-apiserver has `--authorization-mode=Node,RBAC` and the right `--client-ca-file`.
        zh: 确认 kube-apiserver 配置了 `--authorization-mode=Node,RBAC` 和正确的 `--client-ca-file`。
        where: control-plane-node
        risk: none
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/node/
      - https://github.com/cby-chen/Kubernetes/issues/22
    examples:
      fires:
        - source: https://github.com/cby-chen/Kubernetes/issues/22
          text: '"Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource \"nodes\" in API group \"\" at the cluster scope" node="master2"'
      misses:
        - Attempting to register node worker-0

  - id: node-name-invalid
    title: The hostname is not a valid node name
    category: config
    confidence: certain
    match:
      - '(?:nodeRegistration\.name|^name|Node "[^"]+" is invalid: metadata\.name): Invalid value: "[^"]*": .*(?:RFC|DNS).1123|hostname "[^"]+" a (?:DNS-1123|lowercase RFC 1123) subdomain'
      - 'hostname contains capital letters and/or underscores'
    explains: [kubelet-cannot-register]
    cause: A node's name comes from the hostname and may hold only lower-case letters, digits, `-` and `.`. Underscores and capitals are not allowed.
    zh: 主机名不符合节点命名规则（不能有下划线和大写字母）。请修改主机名，或使用 --node-name。
    fix:
      - text: Change the hostname, also in `/etc/hosts`, or pass a valid `--node-name` to kubeadm (`--hostname-override` to the kubelet).
        command: sudo hostnamectl set-hostname <new-name>
    references:
      - https://kubernetes.io/docs/concepts/architecture/nodes
      - https://github.com/canonical/microk8s/issues/5524
    examples:
      fires:
        - source: a run of kubeadm 1.34
          text: 'error: nodeRegistration.name: Invalid value: "k8s_master": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'''
      misses:
        - '[WARNING Hostname]: hostname "m28" could not be reached'

  - id: nodes-share-a-hostname
    title: Several machines have the same hostname, so they share one Node
    zh_title: 多台机器的主机名相同，因而共用一个 Node
    category: config
    confidence: likely
    match:
      - says: '(?:nodes|machines|vms|workers|master and (?:the )?(?:worker|node)s?) (?:\w+ ){0,3}(?:the )?(?:same|identical) host ?name|主机名(?:相同|一样|重复)'
      - all:
          - signal: row
            where:
              name: ^localhost(?:\.localdomain)?$
              columns: status
          - says: join.{0,80}(?:only|not (?:show|list|appear))|only (?:see|shows?) (?:the )?(?:master|one node)
    explains: [kubelet-cannot-register]
    cause: A Node is identified by its name, which defaults to the hostname. Cloned machines all write to the same Node object, so the join succeeds and only one appears.
    zh: 多台机器主机名相同，共用了同一个 Node 对象。请设置唯一主机名后重新加入。
    fix:
      - text: Compare the machines' hostnames.
        zh: 先对比各台机器的主机名。
        command: hostname
        where: every-node
        risk: none
      - text: Give each machine a unique hostname with `hostnamectl set-hostname`. Then run `kubeadm reset` on the worker and join again.
        zh: 用 `hostnamectl set-hostname` 给每台机器设置唯一的主机名。然后在 worker 上执行 `kubeadm reset` 并重新 join。
        where: failing-node
        risk: loss
        warning: A reset wipes the state of that node, and on a control-plane node its etcd data.
        zh_warning: reset 会清除该节点的状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`kubectl get nodes` lists every machine.'
        zh_confirm: '`kubectl get nodes` 能列出每台机器。'
    ask: [nodes, 'logs:kubelet']
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
    examples:
      fires:
        - Both VMs have the same hostname and only one node is listed.
      misses:
        - Both VMs have the same kernel.

  - id: kubelet-node-ip-not-local
    title: The kubelet cannot determine the node's IP address
    category: config
    confidence: likely
    match:
      - 'node IP: \S+ not found in the host''s network interfaces|can''t get ip address of node|failed to get node address from cloud provider that matches ip'
    cause: The address in `--node-ip` is on no interface of this machine or unknown to the cloud provider, or none is set and the kubelet cannot derive one from the hostname or the default route.
    zh: --node-ip 不在本机网卡上，或 kubelet 无法推断节点地址。请设置为本机实际的 IP。
    fix:
      - text: Set `--node-ip` to an address from this list, and restart the kubelet. A cloud's public IP is not on the machine.
        command: ip -br addr
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
      - https://github.com/k0sproject/k0s/issues/5751
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'failed to validate nodeIP: node IP: "192.0.2.10" not found in the host''s network interfaces'
      misses:
        - 'Using node IP: "192.0.2.10"'

  - id: kubelet-pleg-unhealthy
    title: The container runtime answers too slowly, so PLEG marks the node NotReady
    zh_title: 容器运行时响应太慢，PLEG 把节点标记为 NotReady
    category: runtime
    confidence: likely
    fallback: true
    match:
      - 'PLEG is not healthy: pleg was last seen active (?:\d{1,4}h)?\d+m'
    explains: [node-not-ready]
    cause: The kubelet's PLEG lists all containers every second, and a round has not finished for three minutes. Docker or containerd is hung or overloaded, often on a single stuck container, a dead mount, or with too many containers.
    zh: 容器运行时卡住或过载，PLEG 超过三分钟未完成，节点变为 NotReady。请找出卡住的容器并重启运行时。
    fix:
      - text: On the node, see whether the runtime answers, and whether inspecting one container hangs. Check the load and disk I/O too.
        zh: 在节点上查看运行时是否有响应，以及查看某个容器时是否卡住。同时检查负载和磁盘 I/O。
        command: for c in $(sudo crictl ps -aq); do sudo timeout 5 crictl inspect $c >/dev/null || echo $c; done
        where: failing-node
        risk: none
      - text: Remove that container, or restart the runtime and the kubelet, or reboot.
        zh: 删除那个容器，或者重启运行时和 kubelet，或者重启机器。
        where: failing-node
        risk: outage
        warning: Drain the node first, since its pods may restart.
        zh_warning: 请先 drain 节点，因为其上的 Pod 可能会重启。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
      - text: If it returns, upgrade the runtime and runc, and run fewer pods on the node.
        zh: 如果再次出现，请升级运行时和 runc，并减少节点上的 Pod 数量。
        where: failing-node
        risk: change
    ask: [runtime-logs]
    references:
      - https://github.com/kubernetes/kubernetes/issues/45419
      - https://github.com/kubernetes/kubernetes/issues/77728
      - https://github.com/kubernetes/kubernetes/issues/61117
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/61117
          text: 'kubelet.go:1778] skipping pod synchronization - [PLEG is not healthy: pleg was last seen active 3m5.30015447s ago; threshold is 3m0s]'
      misses:
        - 'skipping pod synchronization - [container runtime is down PLEG is not healthy: pleg was last seen active 2562047h47m16.854775807s ago; threshold is 3m0s]'

  - id: kubelet-cannot-register
    kind: symptom
    title: The kubelet does not register its node
    zh_title: kubelet 没有注册节点
    category: network
    match:
      - 'Unable to register node|Error getting node"? err="node|kubelet\.go:\d+\] node "[^"]+" not found|failed to get node info: node "[^"]+" not found|Error updating node status, will retry'
      - says: 'get nodes?.{0,40}(?:no resources found|returns? nothing|empty)|(?:nodes?|workers?) (?:\w+ ){0,2}(?:not|n''t|never|fails? to) (?:get )?(?:regist|show(?:ing)? up|appear)|节点.{0,4}(?:无法|没有|未)注册'
    unless:
      - fact:
          product: karmada
    cause: '"Node not found" only says that registration has not succeeded. The kubelet cannot reach the API server or is rejected by it, and on a control-plane node the API server itself is usually down.'
    zh: “node not found” 只说明尚未注册成功：kubelet 连不上 API server 或被拒绝；在控制面节点上通常是 API server 没有启动。
    ask: ['logs:kubelet', control-plane-containers, kubelet-flags]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/439
      - https://github.com/kubernetes/kubernetes/issues/71665
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/71665
          text: kubelet.go:2236] node "wrk00" not found
      misses:
        - Successfully registered node worker-0

  - id: node-not-ready
    kind: symptom
    title: A node is not ready
    zh_title: 节点没有就绪
    category: host
    match:
      - signal: row
        where:
          status: ^NotReady
      - 'Kubelet stopped posting node status|Kubelet never posted node status|status is now: NodeNotReady'
      - says: '(?:nodes?|workers?|master)\b.{0,40}not ?ready|not ?ready (?:state|status|nodes?)|节点.{0,10}not ?ready'
    unless:
      - all:
          - fact:
              product: karmada
          - none:
              - signal: row
                where:
                  status: ^NotReady
    cause: 'NotReady has many causes: no network plugin, a stopped kubelet or runtime, or a machine that is overloaded or cut off. The node''s conditions and the kubelet''s log tell them apart.'
    zh: NotReady 的原因很多：没有网络插件、kubelet 或运行时停止、机器过载或断网。需要节点状态和 kubelet 日志来区分。
    ask: [node-describe, 'logs:kubelet', pods, node-usage]
    references:
      - https://kubernetes.io/docs/concepts/architecture/nodes
      - https://github.com/kubernetes/kubernetes/issues/26038
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/26038
          text: |-
            NAME        STATUS     AGE
            127.0.0.1   NotReady   10h
      misses:
        - |-
          NAME     STATUS   ROLES    AGE   VERSION
          master   Ready    master   29m   v1.18.2

  - id: kubelet-start-up-chatter
    kind: noise
    title: Kubelet messages that appear on every start
    category: host
    match:
      - 'Flag --[\w-]+ has been deprecated, This parameter should be set via the config file'
      - 'Image garbage collection failed(?: once)?.*(?:Stats initialization may not have completed|unable to find data for container /)'
      - 'pleg was last seen active 2562047h|pleg has yet to be successful'
      - 'Hairpin mode set to "promiscuous-bridge" but kubenet is not enabled|cgroups-per-qos enabled, but --cgroup-root was not specified'
      - 'skip (?:loading )?plugin.*io\.containerd\.snapshotter\.v1\.(?:aufs|btrfs|zfs|devmapper|blockfile)'
      - 'kubelet_internal_checkpoint.*checkpoint is not found'
      - 'Failed creating a mirror pod.*no PriorityClass with name system-(?:node|cluster)-critical'
    cause: A healthy kubelet or containerd prints these while it starts.
    zh: 正常的 kubelet 或 containerd 启动时也会输出这些信息。
    references:
      - https://github.com/kubernetes/kubernetes/issues/26000
      - https://github.com/kubernetes/kubeadm/issues/639
      - https://github.com/kubernetes/kubeadm/issues/2685
      - https://github.com/syself/cluster-api-provider-hetzner/issues/1733
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/639
          text: server.go:428] --cgroups-per-qos enabled, but --cgroup-root was not specified.  defaulting to /
      misses:
        - 'Failed to start ContainerManager failed to get rootfs info: unable to find data in memory cache'
