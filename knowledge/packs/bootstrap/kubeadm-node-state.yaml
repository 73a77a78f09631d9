patterns:
  - id: kubeadm-cri-socket-annotation-missing
    title: The Node lacks the annotation that names its runtime
    category: config
    confidence: certain
    match:
      - 'node (?P<node>\S+) doesn''t have kubeadm\.alpha\.kubernetes\.io/cri-socket annotation'
    explains: [kubeadm-command-fails, kubeadm-upgrade-stalls]
    cause: >-
      kubeadm reads the CRI socket from an annotation that it writes at init or join. {{node}} has none, because its
      Node object was deleted and registered again, or the join did not finish.
    zh: Node 对象上缺少 cri-socket 注解（节点被删除后重新注册，或 join 没有完成）。请补上注解后重试。
    fix:
      - text: Add it, with the socket of that node's runtime, and run kubeadm again.
        command: 'kubectl annotate node {{node}} kubeadm.alpha.kubernetes.io/cri-socket=unix:///run/containerd/containerd.sock'
    references:
      - https://github.com/kubernetes/kubernetes/blob/03a145de8ad282764828f43821433001974718e9/cmd/kubeadm/app/util/config/cluster.go
      - https://github.com/kubernetes/kubeadm/issues/2597
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/blob/03a145de8ad282764828f43821433001974718e9/cmd/kubeadm/app/util/config/cluster.go
          text: 'node cp-1 doesn''t have kubeadm.alpha.kubernetes.io/cri-socket annotation'
      misses:
        - 'kubeadm.alpha.kubernetes.io/cri-socket: unix:///run/containerd/containerd.sock'

  - id: kubeadm-admin-conf-absent
    title: This node has no admin.conf
    zh_title: 这个节点上没有 admin.conf
    category: kubeconfig
    fallback: true
    match:
      - '(?:cannot stat|cannot access|stat|open) ''?/etc/kubernetes/admin\.conf''?: no such file'
    unless:
      - '\[ERROR \S+\]|file does not exists or it is not valid|error execution phase|kubeadm: command not found'
      - {fact: {product: 'karmada'}}
      - 'ls: cannot access ''/etc/kubernetes/scheduler\.conf'
    explains: [kubeconfig-not-found, file-not-there]
    cause: >-
      kubeadm writes `/etc/kubernetes/admin.conf` only on control-plane nodes. This is a worker, or `kubeadm init` has
      not run here, failed early, or was undone by a reset.
    zh: admin.conf 只存在于控制平面节点。本机是工作节点，或 kubeadm init 没有成功。请在控制平面节点上操作，或从那里复制 kubeconfig。
    fix:
      - text: >-
          On a worker, nothing is wrong. Run kubectl on the control-plane node, or copy a kubeconfig from there to
          `~/.kube/config`.
        zh: 在 worker 上这是正常的。请在控制面节点上执行 kubectl，或者从那里复制一份 kubeconfig 到 `~/.kube/config`。
        where: control-plane-node
        risk: change
        warning: admin.conf gives full control of the cluster.
        zh_warning: admin.conf 拥有集群的全部权限。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
      - text: On the first control-plane node, run `kubeadm init` and mend the first error that it prints.
        zh: 在第一个控制面节点上执行 `kubeadm init`，并解决它输出的第一个错误。
        where: control-plane-node
        risk: change
    references:
      - https://github.com/kubernetes/website/issues/26425
      - https://github.com/justmeandopensource/kubernetes/issues/83
    examples:
      fires:
        - source: https://github.com/kubernetes/test-infra/issues/20355
          text: 'cp: cannot stat ''/etc/kubernetes/admin.conf'': No such file or directory'
      misses:
        - '[kubeconfig] Writing "admin.conf" kubeconfig file'

  - id: kubeadm-new-etcd-member-does-not-start
    title: The etcd member of the joining control-plane node does not come up
    zh_title: 新加入的控制面节点上的 etcd 成员没有启动
    category: etcd
    fallback: true
    match:
      - 'timeout waiting for etcd cluster to be available|error creating local etcd static pod manifest file.*(?:can only promote a learner|deadline exceeded)'
    explains: [kubeadm-command-fails, etcd-not-serving, kubeadm-control-plane-timeout]
    cause: >-
      kubeadm added this node to etcd, and the new member never caught up. Ports 2379 and 2380 are blocked, the node
      advertises the address of the wrong interface, or its kubelet starts the etcd pod too late or never. Unless it was added as
      a learner, a cluster of one has lost its quorum meanwhile.
    zh: 新控制平面节点的 etcd 成员没有启动或无法同步：2379/2380 端口不通、通告了错误网卡的地址，或 kubelet 没有启动 etcd。
    fix:
      - text: On the joining node, see whether etcd runs, and which address it advertises.
        zh: 在待加入的节点上查看 etcd 是否在运行，以及它通告的地址。
        command: 'sudo crictl ps -a --name etcd; sudo grep advertise /etc/kubernetes/manifests/etcd.yaml'
        where: failing-node
        risk: none
      - text: >-
          Open TCP 2379-2380 between the control-plane nodes. With several interfaces, join with
          `--apiserver-advertise-address`.
        zh: 在控制面节点之间放行 TCP 2379-2380。有多块网卡时，join 请加上 `--apiserver-advertise-address`。
        where: control-plane-node
        risk: change
      - text: Before joining again, reset this node and remove its entry with `etcdctl member remove`.
        zh: 再次 join 之前，请 reset 该节点，并用 `etcdctl member remove` 移除它的条目。
        where: failing-node
        risk: loss
        warning: Take a snapshot first, and check the ID.
        zh_warning: 请先做快照，并核对 ID。
        confirm: '`etcdctl member list` no longer shows the old entry.'
        zh_confirm: '`etcdctl member list` 不再显示旧的条目。'
    ask: ['logs:etcd']
    references:
      - https://github.com/kubernetes/kubeadm/issues/1712
      - https://github.com/kubernetes/kubernetes/issues/110161
    examples:
      fires:
        - source: https://github.com/vmware-archive/cluster-api-upgrade-tool/issues/123
          text: 'error execution phase control-plane-join/etcd: error creating local etcd static pod manifest file: timeout waiting for etcd cluster to be available'
      misses:
        - '[etcd] Waiting for the new etcd member to join the cluster. This can take up to 40s'

  - id: kube-vip-needs-super-admin
    title: kube-vip cannot use admin.conf during kubeadm init
    category: auth
    fallback: true
    match:
      - {pattern: 'kubeadm-control-plane-timeout'}
      - 'User "kubernetes-admin" cannot get resource "leases"'
    needs:
      - {any: ['kube-vip|plndr-cp-lock', {says: 'kube-vip'}]}
      - {any: ['could not bootstrap the admin user|User "kubernetes-admin" cannot', {version: {kubernetes: '>=1.29'}}]}
    unless:
      - {pattern: 'kubeadm-kubelet-not-healthy'}
      - 'x509: '
      - 'path: /etc/kubernetes/super-admin'
    explains: [kubeadm-control-plane-timeout, kubeadm-endpoint-does-not-forward, rbac-user-forbidden]
    cause: >-
      From kubeadm 1.29, `admin.conf` has no rights until init binds it through the control-plane endpoint. A kube-vip
      static pod that mounts that file cannot take its lease, so the virtual IP never comes up and init times out.
    zh: 从 1.29 起 admin.conf 在 init 完成前没有权限，kube-vip 无法选主，VIP 起不来。请在首个节点 init 期间改用 super-admin.conf。
    fix:
      - text: >-
          On the first node, set the `hostPath` in `/etc/kubernetes/manifests/kube-vip.yaml` to
          `/etc/kubernetes/super-admin.conf` for the init, and change it back afterwards.
    ask: [kubeadm-verbose]
    references:
      - https://github.com/kube-vip/kube-vip/issues/684
      - https://github.com/kube-vip/kube-vip/issues/938
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/pull/3168
          text: 'error retrieving resource lock kube-system/plndr-cp-lock: leases.coordination.k8s.io "plndr-cp-lock" is forbidden: User "kubernetes-admin" cannot get resource "leases" in API group'
      misses:
        - 'kube-vip is running, and the virtual IP answers.'

  - id: kubeadm-join-command-lost
    title: The join command can be printed again
    category: config
    fallback: true
    match:
      - {says: '(?:lost|forgot|(?:did ?n.?t|did not|forgot to) (?:save|copy|note)) (?:the |my )?(?:kubeadm )?join (?:command|token)|(?:忘记|忘了|丢失).{0,12}join ?(?:命令|token)'}
    needs:
      - {any: [{says: 'kubeadm'}, {fact: {project: 'kubeadm'}}]}
    unless:
      - {fact: {product: 'karmada'}}
      - 'error execution phase|print-join-command'
      - {says: 'print-join-command|new (?:token|one)|hang|stuck|fail'}
    cause: >-
      kubeadm does not keep the command that init printed, and its token expires after 24 hours. A new one can be made
      at any time.
    zh: join 命令可以随时在控制平面节点上重新生成。
    fix:
      - text: On a control-plane node, print a new command. Keep it private.
        command: 'sudo kubeadm token create --print-join-command'
      - text: >-
          For a control-plane node, add `--control-plane` and the `--certificate-key` that `kubeadm init phase
          upload-certs --upload-certs` prints.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubeadm/issues/1436
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/adding-linux-nodes/
    examples:
      fires:
        - 'I lost the kubeadm join command. How do I add a worker now?'
      misses:
        - 'The kubeadm join command hangs.'

  - id: kubeadm-upgrade-does-not-find-this-node
    title: kubeadm has no record of this node under its name
    category: config
    match:
      - 'failed to get APIEndpoint information for this node|could not retrieve API endpoints for node'
      - '(?:failed to get node registration|could not remove the CRI socket annotation).*nodes "[^"]+" not found'
    explains: [kubeadm-upgrade-stalls, kubeadm-command-fails, wait-timed-out]
    cause: >-
      kubeadm takes the node's name from the kubelet's client certificate, or from the hostname, and looks up its Node
      and, on a control-plane node, its API endpoint. The name differs from the registered one, as a short name does from
      an FQDN, or this control-plane node was set up by hand and its endpoint never recorded.
    zh: kubeadm 按节点名查不到 Node 或其 API endpoint：主机名与注册名不一致，或该控制面节点未被记录。
    fix:
      - text: Compare the names. If only the hostname differs, set it to the Node's name for the upgrade.
        command: hostname; kubectl get nodes
      - text: >-
          In old releases, add the node under `apiEndpoints` in the `ClusterStatus` of the `kubeadm-config` ConfigMap. In
          newer ones its kube-apiserver pod must exist, with kubeadm's annotations. Upgrade workers with `kubeadm upgrade node`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/71737
      - https://github.com/kubernetes/kubeadm/issues/3244
      - https://github.com/kubernetes/kubernetes/blob/03a145de8ad282764828f43821433001974718e9/cmd/kubeadm/app/util/config/cluster.go
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/71737
          text: '[upgrade/config] FATAL: failed to getAPIEndpoint: failed to get APIEndpoint information for this node'
      misses:
        - '[upgrade/config] Reading configuration from the cluster...'

  - id: kubeadm-node-names-old-runtime
    title: The Node's annotation still names the old container runtime
    category: runtime
    match:
      - 'ERROR ImagePull.*(?:dockershim\.sock|crio\.sock|Cannot connect to the Docker daemon)|docker is required for container runtime'
      - says: '(?:upgrade|update)\b.{0,40}after (?:changing|switching|migrating).{0,30}(?:runtime|containerd|cri-o)'
    needs:
      - any: ['kubeadm upgrade|\[upgrade', {says: 'kubeadm upgrade|(?:upgrade|update) (?:the )?cluster'}]
    explains: [kubeadm-upgrade-stalls, docker-daemon-unreachable, container-runtime-not-running, image-pull-failing]
    cause: >-
      For an upgrade, kubeadm reads the CRI socket from the Node's `kubeadm.alpha.kubernetes.io/cri-socket` annotation. A
      change of runtime does not update it.
    zh: 更换容器运行时后，Node 上的 cri-socket 注解仍是旧值。请更新注解后再升级。
    fix:
      - text: Set it to the socket that the kubelet now uses, on each such node.
        command: kubectl annotate node <node> --overwrite kubeadm.alpha.kubernetes.io/cri-socket=unix:///run/containerd/containerd.sock
    ask: [node-describe]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2597
      - https://github.com/kubernetes/kubeadm/issues/2870
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2597
          text: Cannot update cluster after changing container runtime from docker to cri-o
      misses:
        - After changing the runtime to containerd my pods have no logs.

  - id: kubeadm-upgrade-expects-local-etcd
    title: kubeadm takes the cluster's external etcd for a local one
    category: config
    match:
      - 'failed to read manifest for "/etc/kubernetes/manifests/etcd\.yaml".*no such file'
    explains: [kubeadm-upgrade-stalls, file-not-there]
    cause: >-
      kubeadm looks for etcd's static pod, and this node has none. etcd runs outside the cluster, and either the config
      does not say so under `etcd.external`, or this is an old release whose `upgrade plan` always looked for it.
    zh: 集群使用外部 etcd，而 kubeadm 在找本地 etcd 的清单。请检查 etcd.external 配置，旧版本可跳过 plan 直接 apply。
    fix:
      - text: Check that the config has `etcd.external` with its endpoints.
        command: kubectl -n kube-system get configmap kubeadm-config -o yaml
      - text: If it does, skip `plan` and run `kubeadm upgrade apply` with `--etcd-upgrade=false`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/63487
      - https://github.com/kubernetes/kubernetes/issues/85126
      - https://github.com/kubernetes/kubeadm/issues/2229
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/793
          text: 'could not read manifests from: /etc/kubernetes/manifests, error: failed to check if etcd pod implements TLS: failed to read manifest for "/etc/kubernetes/manifests/etcd.yaml": open /etc/kubernetes/manifests/etcd.yaml: no such file or directory'
      misses:
        - '[etcd] Creating static Pod manifest for local etcd in "/etc/kubernetes/manifests"'

  - id: kubeadm-empty-hostname
    title: kubeadm found no name for this node
    category: bug
    match:
      - 'hostname "" (?:a DNS-1123 subdomain|could not be reached)'
    explains: [kubeadm-command-fails, manifest-name-invalid, node-name-invalid, name-does-not-resolve]
    cause: The preflight check got an empty node name. That is a known bug of `kubeadm join` in 1.7.1, whatever the hostname is.
    zh: kubeadm 得到的节点名为空（1.7.1 的 join 有此缺陷）。请加上 --node-name 或升级 kubeadm。
    fix:
      - text: Check that `hostname` prints a name, then pass it as `--node-name`, or upgrade kubeadm.
    references:
      - https://github.com/kubernetes/kubeadm/issues/347
      - https://github.com/kubernetes/kubeadm/issues/366
      - https://github.com/kubernetes/kubeadm/issues/835
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/347
          text: '[preflight] WARNING: hostname "" could not be reached'
      misses:
        - '[WARNING Hostname]: hostname "master" could not be reached'
