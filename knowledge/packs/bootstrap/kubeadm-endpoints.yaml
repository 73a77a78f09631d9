patterns:
  - id: kubeadm-join-address-not-in-certificate
    title: The join address is not in the API server's certificate
    category: certificate
    match:
      - 'x509:? cert\w* is valid (?:for )?.*\bnot (?P<address>[\w.:-]*\w)'
      - says: 'x509:? cert\w* is valid (?:for )?.*\bnot (?P<address>[\w.:-]*\w)'
    needs:
      - any: ['kubeadm join|kube-public/configmaps/cluster-info', {says: 'kubeadm join'}]
    unless:
      - ':(?:2379|2380|10250)\S* .*x509|pull\w* image.*x509|webhook.*x509'
      - pattern: kubeadm-existing-certificate-does-not-fit
      - fact: {product: karmada}
    explains: [kubeadm-join-cannot-reach-api-server, kubeadm-join-discovery-stalls, kubeadm-command-fails,
      apiserver-certificate-lacks-address, tls-name-not-in-certificate, connection-times-out]
    cause: >-
      The API server's certificate lists only the advertise address, the control-plane endpoint and the extra SANs given
      to `kubeadm init`. The node joins by {{address|another address}}, such as a second interface, a NAT address or a
      load balancer.
    zh: join 使用的地址不在 API server 证书的 SAN 中。请改用证书中的地址，或加入 certSANs 后重新签发。
    fix:
      - text: Join by an address that the error lists, if the node can reach one.
      - text: >-
          Otherwise add it to `apiServer.certSANs`, move `apiserver.crt` and its key away, issue them again and restart
          kube-apiserver. The `server` in the `cluster-info` ConfigMap must be reachable from the node too.
        command: sudo kubeadm init phase certs apiserver --config kubeadm.yaml
      - text: On a new cluster, give it to `kubeadm init` as `--control-plane-endpoint`.
    ask: [kubeadm-verbose, kubeadm-configuration]
    references:
      - https://github.com/kubernetes/kubeadm/issues/3128
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/3128
          title: kubeadm join of a new worker
          text: x509 certficate is valid 203.0.113.160, 127.0.0.1 not 192.168.200.160
      misses:
        - 'kubeadm join fails with x509: certificate has expired or is not yet valid'

  - id: kubeadm-join-sent-to-other-address
    title: After discovery, the join goes to the address in cluster-info, which does not answer
    category: network
    match:
      - 'https://(?P<endpoint>[\w.-]+:\d+)/api/v1/namespaces/kube-system/configmaps/kubeadm-config\S* (?:dial tcp|net/http: request canceled|context deadline)'
    needs:
      - any: ['kubeadm join|\[discovery\]|phase preflight: unable to fetch', {says: '\bjoin|加入'}]
    unless:
      - pattern: vagrant-nat-address
    explains: [kubeadm-command-fails, kubeadm-join-discovery-stalls, apiserver-refuses-connections, apiserver-port-blocked]
    cause: >-
      kubeadm uses the address in the join command only to read the `cluster-info` ConfigMap. From then on it uses the
      `server` in there, {{endpoint}}: the control-plane endpoint or advertise address of `kubeadm init`. From this node,
      that is a private, old or loopback address, a name that does not resolve, or a load balancer that is down.
    zh: join 命令里的地址只用于发现，之后会改连 cluster-info 中记录的地址，而该节点访问不到它。请修正该地址或打通网络。
    fix:
      - text: See which address the cluster hands out.
        command: kubectl -n kube-public get configmap cluster-info -o yaml | grep server
      - text: >-
          Make it reachable from the node. Or set a reachable one there and as `controlPlaneEndpoint` in `kubeadm-config`;
          it must be among the API server certificate's SANs.
      - text: On a new cluster, run `kubeadm init` with a `--control-plane-endpoint` that every node can reach.
    ask: [kubeadm-verbose, kubeadm-configuration]
    references:
      - https://github.com/kubernetes/kubeadm/issues/3079
      - https://github.com/kubernetes/kubeadm/issues/2404
      - https://github.com/kubernetes/kubeadm/issues/1852
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/77083
          text: 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Get https://172.17.0.11:6443/api/v1/namespaces/kube-system/configmaps/kubeadm-config: dial tcp 172.17.0.11:6443: connect: no route to host'
      misses:
        - '[preflight] Reading configuration from the cluster...'

  - id: kubeadm-token-cannot-use-api-server
    title: '`kubeadm token` cannot use the API server'
    category: kubeconfig
    fallback: true
    match:
      - 'failed to (?:list bootstrap tokens|create or update bootstrap token)'
      - all: ['kubeadm\b.*\btoken\W+create|\[token\] creating token', '^timed out waiting for the condition|"stderr": "timed out waiting']
      - says: 'kubeadm token create.{0,50}(?:hangs?|stuck|time[sd]? ?out|卡住|超时)'
    unless:
      - 'wait-control-plane|kubelet-check|phase bootstrap-token'
    explains: [wait-timed-out, kubespray-task-fails]
    cause: >-
      A token is a Secret, so kubeadm needs a running API server and admin credentials, and retries in silence without
      them. It prefers `~/.kube/config` to `admin.conf`, and that copy may be from an earlier cluster or have expired.
      Otherwise the API server or its load balancer is down, or a proxy is in the way.
    zh: kubeadm token 需要可用的 API server 和管理员 kubeconfig。~/.kube/config 可能已过期，或 API server、负载均衡不可用。
    fix:
      - text: On a control-plane node, test the admin kubeconfig.
        command: sudo kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes
      - text: If that works, pass the same `--kubeconfig` to kubeadm, and copy the file to `~/.kube/config`.
      - text: If not, check that kube-apiserver runs, that `NO_PROXY` has its address, and `kubeadm certs check-expiration`.
    ask: [kubeadm-verbose, kubeadm-configuration]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2394
      - https://github.com/kubernetes/website/issues/10322
      - https://github.com/kubernetes/kubernetes/issues/84743
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2394
          text: 'failed to list bootstrap tokens: Unauthorized'
      misses:
        - kubeadm token create --print-join-command

  - id: kubeadm-api-server-lost-late-in-init
    title: The API server came up and went away again during kubeadm init
    category: runtime
    confidence: possible
    match:
      - 'error execution phase addon/(?:coredns|kube-proxy).*(?:refused|EOF|GOAWAY|malformed header|deadline|connection reset|rate limiter)'
      - says: 'error execution phase addon/(?:coredns|kube-proxy)'
      - says: 'addon/(?:coredns|kube-proxy):? (?:unable to create|error when creating)'
    settled_by:
      - all: ['containerd', {any: ['Ubuntu.{0,10}2[24]\.04|Debian.{0,12}1[12]\b|jammy|bullseye|bookworm', {says: 'Ubuntu.{0,10}2[24]\.04|Debian 1[12]\b'}]}, {none: ['SystemdCgroup = true']}]
    explains: [kubeadm-command-fails, apiserver-refuses-connections]
    cause: >-
      The add-ons come last, so the API server did answer, and then it or etcd was restarted. Most often containerd uses
      cgroupfs while the kubelet uses systemd. A load balancer that drops connections looks the same.
    zh: API server 启动后又被重启，最常见的原因是 containerd 没有设置 SystemdCgroup = true。
    fix:
      - text: Check the runtime's effective setting.
        command: sudo containerd config dump | grep SystemdCgroup
      - text: >-
          Write a whole config with `containerd config default`, set `SystemdCgroup = true` in it and restart containerd.
          Then finish with `kubeadm init phase addon all` and the flags of the first run.
    ask: [runtime-cgroup-config, control-plane-containers, 'logs:kubelet']
    references:
      - https://github.com/kubernetes/kubeadm/issues/2767
      - https://github.com/kubernetes/kubeadm/issues/2687
      - https://github.com/kubernetes/kubeadm/issues/2792
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2792
          text: 'error execution phase addon/coredns: unable to create a new DNS service: rpc error: code = Unknown desc = malformed header: missing HTTP content-type'
      misses:
        - '[addons] Applied essential addon: CoreDNS'

  - id: kubeadm-admin-binding-missing
    title: The binding that gives admin.conf its rights is missing
    category: auth
    match:
      - 'is forbidden: User "kubernetes-admin" cannot'
    unless:
      - pattern: kube-vip-needs-super-admin
      - fact: {product: karmada}
    explains: [rbac-user-forbidden]
    cause: >-
      From kubeadm 1.29, `admin.conf` gets its rights from the ClusterRoleBinding `kubeadm:cluster-admins`. It is missing
      when `kubeadm init` stopped early or when it was deleted.
    zh: 从 1.29 起 admin.conf 的权限来自 kubeadm:cluster-admins 绑定，该绑定不存在。请用 super-admin.conf 重新创建。
    fix:
      - text: If `kubeadm init` ended with an error, mend that first.
      - text: On the first control-plane node, create the binding.
        command: sudo kubectl --kubeconfig /etc/kubernetes/super-admin.conf create clusterrolebinding kubeadm:cluster-admins --clusterrole=cluster-admin --group=kubeadm:cluster-admins
    references:
      - https://github.com/kubernetes/kubeadm/issues/3308
      - https://github.com/aws/eks-anywhere/pull/7368
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/3308
          text: 'Error from server (Forbidden): nodes is forbidden: User "kubernetes-admin" cannot list resource "nodes" in API group "" at the cluster scope'
      misses:
        - 'nodes is forbidden: User "jane" cannot list resource "nodes"'
