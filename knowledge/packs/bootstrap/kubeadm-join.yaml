patterns:
  - id: kubeadm-join-token-expired
    title: The bootstrap token has expired or is unknown to the cluster
    zh_title: bootstrap token 已过期，或集群不认识它
    category: auth
    confidence: likely
    match:
      - 'could not find a JWS signature in the cluster-info|no JWS signed token in the cluster-info|token id \S+ is invalid for this cluster|does not yet contain a JWS signature'
      - 'failed to get config ?map: Unauthorized'
    unless:
      - all:
          - fact: {product: karmada}
          - none: ['error execution phase \S+ [a-z]', {signal: command, where: {program: kubeadm}}]
    explains: [kubeadm-join-discovery-stalls, kubeadm-command-fails]
    cause: Join tokens expire after 24 hours, and one from before a `kubeadm reset` is no longer valid. If a new token fails too, the clocks differ, or the bootstrap signer in kube-controller-manager is not signing the `cluster-info` ConfigMap.
    zh: join token 已过期（默认 24 小时）或不属于该集群。请在控制面执行 `kubeadm token create --print-join-command` 生成新命令。
    fix:
      - text: On a control-plane node, create a new token and run the printed command on the joining node. Keep it private.
        zh: 在控制面节点上创建新的 token，并在待加入的节点上执行输出的命令。请勿公开它。
        command: sudo kubeadm token create --print-join-command
        tried: already (?:gave|tried|did)|(?:tried|created|generated|made|using|with) (?:it with )?(?:a )?(?:new|fresh) (?:token|one)|token (?:is|was) (?:still )?(?:valid|not expired)|重新生成.{0,6}token
        where: control-plane-node
        risk: change
        confirm: '`sudo kubeadm token list` shows a token with time left.'
        zh_confirm: '`sudo kubeadm token list` 显示有未过期的 token。'
    verify:
      text: The new node should be listed.
      zh: 新节点应当出现在列表中。
      command: kubectl get nodes
      where: cluster
      risk: none
    ask: ['logs:kube-controller-manager', bootstrap-signer-state]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/adding-linux-nodes/
      - https://github.com/kubernetes/kubeadm/issues/668
      - https://github.com/kubernetes/kubeadm/issues/1988
      - https://github.com/kubernetes/kubeadm/issues/1161
      - https://github.com/kubernetes/kubeadm/issues/240
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"'
        - source: https://github.com/kubernetes/kubeadm/issues/1161
          text: 'Failed to connect to API Server "master:6443": token id "abcdef" is invalid for this cluster or it has expired. Use "kubeadm token create" on the master node to creating a new valid token'
      misses:
        - '[discovery] Cluster info signature and contents are valid and TLS certificate validates against pinned roots, will use API Server "172.17.0.24:6443"'

  - id: kubeadm-join-ca-hash-mismatch
    title: The CA hash in the join command is not this cluster's
    zh_title: join 命令中的 CA hash 不是这个集群的
    category: certificate
    confidence: certain
    match:
      - 'none of the public keys .* are pinned|public key sha256:\S+ not pinned|cluster CA found in cluster-info configmap is invalid'
    explains: [kubeadm-join-discovery-stalls]
    cause: '`--discovery-token-ca-cert-hash` does not match the cluster''s CA certificate. The command was cut when copied, or dates from before the cluster was initialised again.'
    zh: '`--discovery-token-ca-cert-hash` 与集群 CA 不符。请在控制面重新生成 join 命令。'
    fix:
      - text: Print a current join command on the control-plane node, and use it whole.
        zh: 在控制面节点上输出当前的 join 命令，并完整地使用它。
        command: sudo kubeadm token create --print-join-command
        where: control-plane-node
        risk: change
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
    ask: [kubeadm-verbose, join-reachability]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/adding-linux-nodes/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'cluster CA found in cluster-info ConfigMap is invalid: none of the public keys ["sha256:0000"] are pinned'
      misses:
        - '[discovery] Requesting info from "https://172.17.0.24:6443" again to validate TLS against the pinned public key'

  - id: kubeadm-join-command-malformed
    title: The join command is incomplete
    category: config
    confidence: likely
    match:
      - 'the bootstrap token is invalid|bootstrap token \S* ?was not of the form|token \S* ?was not of form|bootstrapToken\.token: Invalid value|tlsBootstrapToken: Invalid value'
      - 'token-based discovery without \S+ can be unsafe|without caCertHashes can be unsafe'
      - 'bootstrapToken or file must be set|DiscoveryToken or DiscoveryFile must be set'
      - all:
          - kubeadm join
          - accepts at most 1 arg\(s\), received
      - 'identity of the API Server: .{0,50}(?:encoding/hex: |unknown hash format|invalid (?:public key )?hash, expected|expected a \d+ byte SHA-256)|invalid discovery token CA certificate hash'
      - says: 'identity of the API Server: .{0,50}(?:encoding/hex: |unknown hash format)'
    unless:
      - 'WARNING: using token-based discovery without'
    explains:
      - kubeadm-join-discovery-stalls
    cause: '`kubeadm join` needs the endpoint, a `--token` of 6 and 16 characters joined by a dot, and `--discovery-token-ca-cert-hash`. One is missing or damaged, or there is a stray argument, often from a backslash or line break in copying.'
    zh: join 命令不完整或复制时被破坏（token、CA hash、续行符）。请重新生成并整行执行。
    fix:
      - text: Print the command again on the control-plane node, and run it as one line.
        command: sudo kubeadm token create --print-join-command
    ask: [kubeadm-verbose]
    references:
      - https://github.com/kubernetes/kubeadm/issues/1656
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/adding-linux-nodes/
      - https://github.com/kubernetes/kubeadm/issues/1462
      - https://github.com/kubernetes/kubeadm/issues/2288
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: the bootstrap token "abc" was not of the form "\\A([a-z0-9]{6})\\.([a-z0-9]{16})\\z"
        - source: https://github.com/kubernetes/kubeadm/issues/1462
          text: 'couldn''t validate the identity of the API Server: encoding/hex: invalid byte: U+006E ''n'''
      misses:
        - '[discovery] Trying to connect to API Server "172.17.15.14:6443"'

  - id: kubeadm-join-cannot-reach-api-server
    title: The joining node cannot reach the API server
    zh_title: 待加入的节点无法访问 API server
    category: network
    confidence: likely
    match:
      - '(?:couldn''t validate the identity of the API Server|Failed to request cluster.?info|failed to request the cluster-info ConfigMap).*(?:no route to host|i/o timeout|Client\.Timeout|connection refused|network is unreachable|connection timed out|context deadline exceeded)'
      - 'kube-public/configmaps/cluster-info\S* (?:dial tcp \S+ (?:connect: |getsockopt: )?(?:no route|i/o timeout|connection refused|network is unr)|net/http: request canceled)'
    unless:
      - 'WARNING HTTPProxy\]|proxyconnect|JWS signature'
      - all:
          - fact: {product: karmada}
          - none: ['error execution phase \S+ [a-z]', {signal: command, where: {program: kubeadm}}]
    reads:
      - 'https://(?P<endpoint>[\w.-]+:\d+)/api/v1/namespaces/kube-public'
    explains: [kubeadm-join-discovery-stalls, kubeadm-command-fails]
    cause: >-
      The node gets no answer from {{endpoint|the control plane's port 6443}}, so the token has not even been checked. A
      timeout or "no route to host" means a firewall (firewalld, ufw, iptables), a cloud security group, an unreachable
      address, or an HTTP proxy whose `NO_PROXY` lacks it. "Connection refused" means that the API server or its load
      balancer is down, or the address is wrong.
    zh: 待加入的节点连不上 API server 的 6443 端口。请检查防火墙、安全组、advertise 地址，以及 API server 是否在运行。
    fix:
      - text: Test the connection from the joining node.
        zh: 在待加入的节点上测试连接。
        command: curl -k -m 10 https://{{endpoint}}/version
        where: failing-node
        risk: none
        outcomes:
          - when: ['"gitVersion": ?"v1\.|"kind": ?"Status"']
            means: The API server answers curl, so no firewall blocks the port. A proxy setting under `sudo`, or the MTU, can still stop kubeadm.
            zh: API server 能响应 curl，说明端口没有被防火墙拦截。`sudo` 下的代理设置或 MTU 仍可能影响 kubeadm。
            ask: [proxy-environment, kubeadm-verbose]
          - when: ['^curl: \(7\) .*refused']
            means: The machine is reached and nothing listens on that port, so the API server is down or the address is wrong.
            zh: 能访问到该机器，但端口上没有程序监听，说明 API server 没有运行或地址不对。
            ask: [control-plane-containers]
          - when: ['^curl: \((?:7|28)\) ']
            means: curl gets no answer either, which points at a firewall or a missing route.
            zh: curl 同样得不到响应，可能是防火墙拦截或缺少路由。
      - text: 'Open TCP 6443 on the control-plane node and in its security group. With firewalld:'
        zh: 在控制面节点及其安全组中放行 TCP 6443。使用 firewalld 时：
        command: sudo firewall-cmd --permanent --add-port=6443/tcp && sudo firewall-cmd --reload
        where: control-plane-node
        risk: change
        confirm: '`sudo firewall-cmd --list-ports` shows `6443/tcp`.'
        zh_confirm: '`sudo firewall-cmd --list-ports` 中有 `6443/tcp`。'
      - text: On the control-plane node, check that kube-apiserver runs, and that the join address is one that the node can route to. If small requests pass and the join hangs, compare the MTUs. If kubeadm chose the wrong interface, init again with `--apiserver-advertise-address`.
        zh: 在控制面节点上确认 kube-apiserver 在运行，且 join 的地址是待加入节点能路由到的。如果小请求能通而 join 卡住，请对比 MTU。如果 kubeadm 选错了网卡，请加上 `--apiserver-advertise-address` 重新 init。
        command: sudo ss -ltnp | grep 6443; ip -br addr
        where: control-plane-node
        risk: none
        outcomes:
          - when: [':6443 .*kube-apiserver']
            means: The API server is listening, so the fault is between the two machines.
            zh: API server 在监听，所以问题出在两台机器之间。
    verify:
      text: After another join, the new node should be listed.
      zh: 重新 join 之后，新节点应当出现在列表中。
      command: kubectl get nodes
      where: cluster
      risk: none
    ask: [node-routes-and-firewall, proxy-environment, kubeadm-verbose]
    references:
      - https://github.com/kubernetes/kubernetes/issues/97637
      - https://github.com/kubernetes-sigs/kubespray/issues/6014
      - https://github.com/kubernetes/kubeadm/issues/2740
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2740
          text: 'error execution phase preflight: couldn''t validate the identity of the API Server: Get "https://172.31.20.26:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'
      misses:
        - '[discovery] Successfully established connection with API Server "172.17.15.14:6443"'

  - id: kubeadm-join-cluster-info-forbidden
    title: Anonymous clients may not read cluster-info, so token discovery fails
    category: auth
    confidence: likely
    match:
      - 'configmaps "cluster-info" is forbidden: User "system:anonymous"'
      - '(?:Failed to request cluster.?info|validate the identity of the API Server).{0,40}Unauthorized'
    unless:
      - all:
          - fact: {product: karmada}
          - none: ['error execution phase \S+ [a-z]', {signal: command, where: {program: kubeadm}}]
    explains: [kubeadm-join-discovery-stalls]
    cause: Token discovery reads `kube-public/cluster-info` anonymously. Either `kubeadm init` stopped before its bootstrap-token phase created the RBAC for that, or the API server runs with `--anonymous-auth=false`.
    zh: token 发现需要匿名读取 cluster-info。可能是 init 未完成 bootstrap-token 阶段，或 API server 禁用了匿名访问。
    fix:
      - text: On the control-plane node, create the ConfigMap and its RBAC rules.
        command: sudo kubeadm init phase bootstrap-token
      - text: If anonymous auth is off on purpose, join with `--discovery-file` instead.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/adding-linux-nodes/
      - https://github.com/kubernetes/website/issues/7041
      - https://github.com/kubernetes-sigs/kubespray/issues/4117
      - https://github.com/infraly/k8s-on-openstack/issues/25
    examples:
      fires:
        - source: https://github.com/infraly/k8s-on-openstack/issues/25
          text: '[discovery] Failed to request cluster info, will try again: [configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get configmaps in the namespace "kube-public"]'
      misses:
        - '[discovery] Created cluster-info discovery client, requesting info from "https://172.17.0.24:6443"'

  - id: kubeadm-join-version-mismatch
    title: The joining node's kubeadm or kubelet is not the cluster's version
    zh_title: 待加入节点的 kubeadm 或 kubelet 版本与集群不一致
    category: version
    confidence: likely
    match:
      - 'configmaps "kubelet-config(?:-1\.\d+)?" (?:is forbidden: User "system:bootstrap|not found)'
      - 'configmaps "(?:kube-proxy|kubeadm-config)" is forbidden: User "system:bootstrap'
    unless:
      - all:
          - fact: {product: karmada}
          - none: ['error execution phase \S+ [a-z]', {signal: command, where: {program: kubeadm}}]
    cause: kubeadm reads the kubelet's settings from a ConfigMap whose name and RBAC depend on the release (`kubelet-config-1.x` before 1.24). A node with another minor version than the control plane asks for one that does not exist, which shows as "forbidden".
    zh: 待加入节点的 kubeadm/kubelet 版本与集群不一致，请求了不存在的 kubelet-config ConfigMap。请安装与控制面相同的版本。
    fix:
      - text: Compare the versions on the node and the control plane.
        zh: 对比该节点和控制面上的版本。
        command: kubeadm version -o short; kubelet --version
        where: failing-node
        risk: none
      - text: Install the same version of kubeadm and kubelet as the control plane (downgrade the node or upgrade the cluster), run `kubeadm reset` on the node, and join again.
        zh: 安装与控制面相同版本的 kubeadm 和 kubelet（降级节点或升级集群），在该节点上执行 `kubeadm reset` 后重新 join。
        where: failing-node
        risk: loss
        warning: A reset wipes the state of that node, and on a control-plane node its etcd data.
        zh_warning: reset 会清除该节点的状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
      - text: If the versions do match, recreate the ConfigMaps and their RBAC on the control plane with `kubeadm init phase upload-config all --config FILE`, using your original config.
        zh: 如果版本一致，请在控制面上用原来的配置执行 `kubeadm init phase upload-config all --config FILE`，重建 ConfigMap 及其 RBAC。
        where: control-plane-node
        risk: change
    references:
      - https://github.com/kubernetes/kubernetes/issues/69221
      - https://github.com/kubernetes/kubernetes/issues/94065
      - https://github.com/kubernetes-sigs/kubespray/issues/4412
      - https://github.com/kubernetes/kubeadm/issues/1624
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/1624
          text: 'error execution phase kubelet-start: configmaps "kubelet-config-1.15" is forbidden: User "system:bootstrap:abcdef" cannot get resource "configmaps" in API group "" in the namespace "kube-system"'
      misses:
        - '[kubelet-start] Downloading configuration for the kubelet from the "kubelet-config-1.15" ConfigMap in the kube-system namespace'

  - id: kubeadm-join-node-name-taken
    title: A node of that name is already in the cluster
    zh_title: 集群中已有同名的节点
    category: config
    confidence: certain
    match:
      - 'a Node with name "?(?P<node>[\w.-]+)"? and status \S+ already exists in the cluster'
    cause: Node names must be unique, and {{node}} is taken. Either the machines share a hostname, as cloned VMs do, or this node was joined before.
    zh: 集群中已有同名节点。请修改主机名或使用 `--node-name`；若是同一台机器重新加入，先删除旧的 Node。
    fix:
      - text: See whether the existing Node is another machine that is still running.
        zh: 先确认已有的 Node 条目是不是另一台仍在运行的机器。
        command: kubectl get nodes -o wide
        where: cluster
        risk: none
      - text: Give this machine a unique hostname with `hostnamectl set-hostname`, or join with `--node-name`.
        zh: 用 `hostnamectl set-hostname` 给本机设置唯一的主机名，或者 join 时加上 `--node-name`。
        where: failing-node
        risk: change
      - text: If the entry is this machine's old one, delete it first.
        zh: 如果该条目是本机之前留下的，请先删除它。
        command: kubectl delete node {{node}}
        where: cluster
        risk: loss
        warning: Pods on that node are removed.
        zh_warning: 该节点上的 Pod 会被删除。
        confirm: '`kubectl get nodes` no longer lists it.'
        zh_confirm: '`kubectl get nodes` 不再列出它。'
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/adding-linux-nodes/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: a Node with name "worker" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node
      misses:
        - 'This node has joined the cluster:'

  - id: kubeadm-join-no-control-plane-endpoint
    title: The cluster was created without a controlPlaneEndpoint
    zh_title: 创建集群时没有设置 controlPlaneEndpoint
    category: config
    confidence: certain
    match:
      - 'doesn''t have a stable controlPlaneEndpoint address'
    explains: [kubeadm-join-certificates-missing]
    cause: A second control-plane node needs one shared address for all API servers, and `kubeadm init` ran without `--control-plane-endpoint`.
    zh: 集群初始化时没有设置 controlPlaneEndpoint，无法加入新的控制面节点。请用 `--control-plane-endpoint` 重新初始化，或补到 kubeadm-config 中。
    fix:
      - text: See what runs in the cluster, since creating it again loses that.
        zh: 先查看集群里运行着什么，重建后这些都会丢失。
        command: kubectl get pods,pvc -A
        where: cluster
        risk: none
      - text: Set up a load balancer or DNS name for the API servers. On a new cluster, reset and run `kubeadm init --control-plane-endpoint HOST:6443 --upload-certs`.
        zh: 为 API server 配置负载均衡器或域名。如果是新集群，请 reset 后执行 `kubeadm init --control-plane-endpoint HOST:6443 --upload-certs`。
        where: control-plane-node
        risk: loss
        warning: This wipes the node's cluster state, and on a control-plane node its etcd data.
        zh_warning: 这会清除该节点的集群状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`kubectl cluster-info` shows that endpoint.'
        zh_confirm: '`kubectl cluster-info` 显示该 endpoint。'
      - text: To keep the cluster, add `controlPlaneEndpoint` to the ClusterConfiguration. Then reissue the API server certificate with that name, and update `cluster-info` and the kubeconfigs.
        zh: 要保留集群，请在 ClusterConfiguration 中加入 `controlPlaneEndpoint`。然后重新签发包含该名称的 API server 证书，并更新 `cluster-info` 和各个 kubeconfig。
        command: kubectl -n kube-system edit configmap kubeadm-config
        where: cluster
        risk: change
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: unable to add a new control plane instance to a cluster that doesn't have a stable controlPlaneEndpoint address
      misses:
        - '* The cluster has a stable controlPlaneEndpoint address.'

  - id: kubeadm-join-certificates-missing
    title: The new control-plane node does not have the cluster's shared certificates
    zh_title: 新的控制面节点没有集群共用的证书
    category: certificate
    confidence: likely
    match:
      - 'failure loading (?:certificate|key) for (?:CA|service account|front-proxy CA|etcd CA)'
      - 'The certificates that must be shared among control plane instances are provided'
    cause: Every control-plane node needs the same CA files and service account key in `/etc/kubernetes/pki`. They were neither copied nor downloaded, because the join had no certificate key.
    zh: 新控制面节点缺少共享的 CA 证书。请先 upload-certs 并在 join 时带上 `--certificate-key`（配置文件中为 controlPlane.certificateKey），或手动复制。
    fix:
      - text: On the first control-plane node, upload the certificates. This prints a key that is valid for two hours.
        zh: 在第一个控制面节点上上传证书。该命令会输出一个两小时内有效的 key。
        command: sudo kubeadm init phase upload-certs --upload-certs
        where: control-plane-node
        risk: change
        confirm: '`kubectl get secret kubeadm-certs -n kube-system` finds the Secret.'
        zh_confirm: '`kubectl get secret kubeadm-certs -n kube-system` 能找到该 Secret。'
      - text: Join with `--control-plane --certificate-key KEY`, or with `controlPlane.certificateKey` in the JoinConfiguration.
        zh: join 时加上 `--control-plane --certificate-key KEY`，或在 JoinConfiguration 中设置 `controlPlane.certificateKey`。
        where: failing-node
        risk: change
        confirm: '`sudo ls /etc/kubernetes/pki` shows `ca.key` and `sa.key`.'
        zh_confirm: '`sudo ls /etc/kubernetes/pki` 中有 `ca.key` 和 `sa.key`。'
      - text: Or copy `ca.*`, `sa.*`, `front-proxy-ca.*` and `etcd/ca.*` from `/etc/kubernetes/pki` by hand, and nothing else.
        zh: 或者从 `/etc/kubernetes/pki` 手动复制 `ca.*`、`sa.*`、`front-proxy-ca.*` 和 `etcd/ca.*`，不要复制其他文件。
        where: failing-node
        risk: change
        confirm: '`sudo ls /etc/kubernetes/pki` shows `ca.key` and `sa.key`.'
        zh_confirm: '`sudo ls /etc/kubernetes/pki` 中有 `ca.key` 和 `sa.key`。'
      - text: >-
          If only `ca.key` is missing, kubeadm takes the CA to be external and cannot sign. Restore the key, or issue
          the certificates with that CA yourself.
        zh: 如果只缺 `ca.key`，kubeadm 会认为使用的是外部 CA，因而无法签发。请恢复该私钥，或者自行用该 CA 签发证书。
        when: ['failure loading key for CA']
        where: failing-node
        risk: change
    verify:
      text: The new node should be listed with the control-plane role.
      zh: 新节点应当以 control-plane 角色出现在列表中。
      command: kubectl get nodes
      where: cluster
      risk: none
    ask: [kubeadm-verbose, kubeadm-configuration]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
      - https://github.com/kubernetes/kubernetes/issues/80483
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/80483
          text: 'failure loading certificate for CA: couldn''t load the certificate file /etc/kubernetes/pki/ca.crt: open /etc/kubernetes/pki/ca.crt: no such file or directory'
      misses:
        - '[certs] Using existing ca certificate authority'

  - id: kubeadm-join-certificate-key-expired
    title: The uploaded certificates have expired, or the certificate key is wrong
    category: certificate
    confidence: certain
    match:
      - 'Secret "kubeadm-certs" was not found|secrets "kubeadm-certs" (?:not found|is forbidden)|error decoding secret data with provided key'
      - 'error downloading certs.*(?:message authentication failed|invalid key size|encoding/hex)'
    cause: The `kubeadm-certs` Secret is deleted two hours after upload, and each upload has a new key. This join uses an expired upload or the wrong `--certificate-key`.
    zh: kubeadm-certs 两小时后过期，且每次上传的 key 都不同。请重新 upload-certs 并使用新的 `--certificate-key`。
    fix:
      - text: Upload again on a working control-plane node, adding `--config` if you used one.
        command: sudo kubeadm init phase upload-certs --upload-certs
      - text: Join with the newly printed `--certificate-key`.
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'error decoding secret data with provided key: cipher: message authentication failed'
      misses:
        - '[upload-certs] Storing the certificates in Secret "kubeadm-certs" in the "kube-system" Namespace'

  - id: kubeadm-join-etcd-unhealthy
    title: A control-plane join stops because an etcd member is unreachable
    zh_title: 有 etcd 成员不可达，控制面节点的 join 因此中止
    category: etcd
    confidence: likely
    match:
      - 'error execution phase check-etcd|etcd cluster is not healthy: '
    reads:
      - '(?:endpoint https://|dial tcp )(?P<peer>[\d.]+):2379'
    cause: Before adding a member, kubeadm contacts every existing one, and {{peer|one}} does not answer. Usually it is a stale member, left by a control-plane node that was removed without `kubeadm reset`. Otherwise ports 2379 and 2380 are blocked, or etcd advertises the wrong address.
    zh: 加入控制面时 etcd 健康检查失败，通常是已删除节点的成员仍在 etcd 中，或 2379/2380 不通。请用 etcdctl 移除失效成员。
    fix:
      - text: List the members on a working control-plane node.
        zh: 在正常的控制面节点上列出成员。
        command: kubectl -n kube-system exec etcd-$(hostname) -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert /etc/kubernetes/pki/etcd/peer.crt --key /etc/kubernetes/pki/etcd/peer.key member list
        where: control-plane-node
        risk: none
      - text: Remove a member that no longer exists with `member remove ID` and the same flags, then reset the new node and join again.
        zh: 用 `member remove ID` 和相同的参数移除已不存在的成员，然后 reset 新节点并重新 join。
        where: control-plane-node
        risk: loss
        warning: Take a snapshot first. Removing a live member can cost the quorum.
        zh_warning: 请先做快照。移除存活的成员可能导致失去法定人数。
        confirm: '`etcdctl member list` no longer shows the old entry.'
        zh_confirm: '`etcdctl member list` 不再显示旧的条目。'
      - text: If all members are alive, open TCP 2379-2380 between the control-plane nodes.
        zh: 如果所有成员都存活，请在控制面节点之间放行 TCP 2379-2380。
        where: control-plane-node
        risk: change
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
      - https://github.com/kubernetes/kubeadm/issues/1359
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'error execution phase check-etcd: etcd cluster is not healthy: context deadline exceeded'
      misses:
        - '[check-etcd] Checking that the etcd cluster is healthy'

  - id: kubeadm-join-discovery-stalls
    kind: symptom
    title: kubeadm join does not get past discovery
    zh_title: kubeadm join 卡在 discovery 阶段
    category: network
    match:
      - 'couldn''t validate the identity of the API Server|abort connecting to API servers after timeout|Failed to request cluster.?info'
      - says: 'kubeadm join.{0,50}(?:hangs?|stuck|times? out|timeout)|join.{0,30}(?:hangs?|stuck).{0,30}pre-?flight|kubeadm join.{0,10}(?:卡住|超时)'
    unless:
      - all:
          - fact: {product: karmada}
          - none: ['error execution phase \S+ [a-z]', {signal: command, where: {program: kubeadm}}]
    cause: kubeadm retries in silence when it cannot reach the API server or the token is invalid. The verbose output tells which.
    zh: 连不上 API server 或 token 无效时，kubeadm 会静默重试，需要详细日志来区分。
    ask: [kubeadm-verbose, join-reachability, 'logs:kubelet']
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/adding-linux-nodes/
      - https://github.com/kubernetes/kubeadm/issues/1978
      - https://github.com/kubernetes/kubernetes/issues/90345
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/90345
          text: 'error execution phase preflight: couldn''t validate the identity of the API Server'
      misses:
        - 'This node has joined the cluster:'
