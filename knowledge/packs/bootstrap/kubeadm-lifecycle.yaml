patterns:
  - id: kubeadm-1-28-etcd-hash-unchanged
    title: kubeadm 1.28 waits for an etcd pod that has no reason to restart
    category: bug
    match:
      - 'static Pod hash for component etcd on Node \S+ did not change'
    needs:
      - any:
          - '\bv?1\.28\.[0-3]\b'
          - says: '\bv?1\.28\.[0-3]\b'
    explains:
      - kubeadm-upgrade-stalls
      - wait-timed-out
    cause: >-
      kubeadm 1.28.0 to 1.28.2 wrote default values into the etcd static pod manifest. Another version sees a
      changed file and waits for a restart, but to the kubelet the pod is the same, so its hash never changes.
    zh: kubeadm 1.28.0–1.28.2 生成的 etcd 清单含默认值，升级时 pod hash 不变而超时。etcd 版本不变时可加 --etcd-upgrade=false。
    fix:
      - text: If the etcd version stays the same in this upgrade, skip that step.
        command: sudo kubeadm upgrade apply <version> --etcd-upgrade=false
      - text: >-
          Or first remove the defaulted fields, such as `dnsPolicy`, `restartPolicy` and `schedulerName`, from
          `/etc/kubernetes/manifests/etcd.yaml`.
    ask: [kubeadm-configuration, nodes]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2957
      - https://github.com/kubernetes/website/pull/43903
      - https://github.com/kubernetes/kubernetes/issues/121776
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/121776
          text: |-
            kubeadm upgrade apply v1.28.3
            static Pod hash for component etcd on Node master1 did not change after 5m0s: timed out waiting for the condition
      misses:
        - |-
          kubeadm upgrade apply v1.21.3
          static Pod hash for component etcd on Node master1 did not change after 5m0s: timed out waiting for the condition

  - id: kubeadm-external-etcd-too-old
    title: The external etcd is too old for this kubeadm
    category: version
    confidence: certain
    match:
      - 'only supports external etcd version >= (?P<wanted>\d[\d.-]*\d)'
    explains:
      - kubeadm-command-fails
    cause: This kubeadm needs an external etcd of at least {{wanted}}.
    zh: 外部 etcd 版本低于 kubeadm 的要求。请先升级 etcd。
    fix:
      - text: >-
          Take a snapshot, upgrade the etcd members one at a time and one minor version at a time, then run kubeadm
          again.
    references:
      - https://github.com/kubernetes/website/issues/8098
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/8098
          text: '[ERROR ExternalEtcdVersion]: this version of kubeadm only supports external etcd version >= 3.1.12. Current version: 3.1.10'
      misses:
        - '[certs] External etcd mode: Skipping etcd/ca certificate authority generation'

  - id: kubeadm-existing-certificate-does-not-fit
    title: A certificate already on the node does not fit this cluster
    category: certificate
    match:
      - 'certificate (?P<certificate>\S+) not signed by CA certificate|error execution phase (?:certs|control-plane-prepare).*certificate (?P<certificate__2>\S+) is invalid'
    explains:
      - kubeadm-command-fails
      - tls-name-not-in-certificate
      - apiserver-certificate-lacks-address
      - tls-unknown-authority
    cause: >-
      kubeadm reuses what it finds in `/etc/kubernetes/pki`. The {{certificate}} certificate there has another
      CA or lacks this node's names and addresses, because it was copied from another node or left by an earlier
      run.
    zh: pki 目录中已有的证书来自其他节点或旧集群，CA 或 SAN 不符。移走后让 kubeadm 重新生成。
    fix:
      - text: Move that certificate and its key away and run kubeadm again, which issues a new pair.
      - text: >-
          Between control-plane nodes copy only the CA pairs and `sa.key` and `sa.pub`. With an external CA, issue
          the certificate again with this node's name and address as SANs.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
      - https://github.com/kubernetes/kubeadm/issues/1884
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: certificate apiserver not signed by CA certificate ca
      misses:
        - '[certs] Using existing apiserver certificate and key on disk'

  - id: node-version-is-the-kubelets
    title: '`kubectl get nodes` shows the version of the kubelet'
    zh_title: '`kubectl get nodes` 显示的是 kubelet 的版本'
    category: version
    match:
      - says: '(?:kubectl|get nodes?).{0,30}(?:shows?|displays?|reports?|returns?).{0,15}(?:old|older|wrong|previous) (?:\w+ )?version.{0,40}upgrad|upgrad.{0,80}get nodes?.{0,30}(?:old|older|previous) version'
    unless:
      - fact:
          product: karmada
    explains:
      - kubeadm-broken-after-upgrade
    cause: >-
      The VERSION column is what each node's running kubelet reports. `kubeadm upgrade` does not upgrade or restart
      the kubelet.
    zh: get nodes 显示的是 kubelet 版本；kubeadm upgrade 不升级 kubelet。请在各节点升级并重启 kubelet。
    fix:
      - text: On each node, drain it, upgrade the `kubelet` package, and restart the service.
        zh: 在每个节点上先 drain，再升级 `kubelet` 软件包并重启服务。
        command: sudo systemctl daemon-reload && sudo systemctl restart kubelet
        where: every-node
        risk: outage
        warning: The pods of that node are stopped, and need room on other nodes.
        zh_warning: 该节点上的 Pod 会被停止，其他节点需要有足够的空间接收它们。
        confirm: '`kubectl get nodes` shows the new version.'
        zh_confirm: '`kubectl get nodes` 显示新的版本。'
    ask: [nodes]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
      - https://github.com/kubernetes/kubernetes/issues/58514
      - https://github.com/kubernetes/kubernetes/issues/63168
    examples:
      fires:
        - kubectl get nodes still shows the old version after my upgrade.
      misses:
        - kubectl get nodes shows NotReady after the upgrade.

  - id: taint-to-remove-not-found
    title: The taint to be removed is not on that node
    category: scheduling
    confidence: possible
    fallback: true
    match:
      - 'taint "node-role\.kubernetes\.io/(?:master|control-plane):?\w*" not found'
    settled_by:
      - says: 'taint.{0,80}(?:not found|fail|error)'
    cause: >-
      With `--all`, kubectl prints this for each node that lacks the taint, such as a worker, which is harmless.
      kubeadm also renamed the taint: `control-plane` came in 1.24, and `master` went in 1.25.
    zh: 该节点没有此污点（worker 上无害）；1.25 起污点名为 control-plane。
    fix:
      - text: See which taints there are.
        command: kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
      - text: To run workloads on the control plane, remove the one that is listed.
        command: kubectl taint nodes --all node-role.kubernetes.io/control-plane-
    ask:
      - nodes
      - kubernetes-version
    references:
      - https://github.com/geerlingguy/ansible-role-kubernetes/issues/58
      - https://github.com/medik8s/node-maintenance-operator/issues/49
      - https://github.com/tjtharrison/kubernetes-deploy/issues/1
    examples:
      fires:
        - source: https://github.com/tjtharrison/kubernetes-deploy/issues/1
          text: 'error: taint "node-role.kubernetes.io/master" not found'
      misses:
        - node/demo-master-1 untainted

  - id: kubeadm-upgrade-discards-edits
    title: An upgrade writes the manifests and the kubelet's config anew
    category: config
    match:
      - says: '(?:upgrad\w+|kubeadm)\b.{0,50}(?:(?:not|n.t) (?:retain|keep|preserve)|loses|looses|lost|overwr[io]t\w+|revert\w*|wipe[sd]|discard\w*).{0,50}(?:manifest|changes|custom|flags|config|10-kubeadm)|(?:manifest|changes|flags|config\.yaml).{0,40}(?:lost|gone|overwritten|reverted).{0,20}(?:after|on|by|during) (?:\w+ ){0,2}upgrad'
    needs:
      - says: 'upgrad'
      - any: [{says: kubeadm}, {fact: {project: kubeadm}}]
    unless:
      - fact: {product: karmada}
    explains: [kubeadm-broken-after-upgrade]
    cause: >-
      `kubeadm upgrade` generates the static pods from the `kubeadm-config` ConfigMap and the kubelet's file from
      `kubelet-config`, and the package replaces `10-kubeadm.conf`. Edits made only on the node are lost.
    zh: 升级会根据 ConfigMap 重新生成静态 Pod 清单和 kubelet 配置，手动修改会丢失。请写入 ConfigMap 或使用 --patches。
    fix:
      - text: >-
          Put flags and mounts into `extraArgs` and `extraVolumes` in `kubeadm-config`, and kubelet settings into
          `kubelet-config`. For the rest, pass `--patches` at each upgrade. Kubelet flags belong in `KUBELET_EXTRA_ARGS`.
        command: kubectl -n kube-system edit configmap kubeadm-config
      - text: kubeadm 1.30.0 also reset the `kubelet-config` ConfigMap itself, which is a bug. Use a later patch release.
        when: [{any: ['v1\.30\.0\b', {says: '1\.30\.0\b'}]}]
    ask: [kubeadm-configuration, nodes]
    references:
      - https://github.com/kubernetes/kubeadm/issues/541
      - https://github.com/kubernetes/kubeadm/issues/3049
      - https://github.com/kubernetes/kubernetes/issues/51462
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-reconfigure/
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/541
          text: Kubeadm does not retain changes to kube-apiserver manifest on upgrade
      misses:
        - kubeadm upgrade lost its connection to the API server.

  - id: kubeadm-upgrade-needs-ready-nodes
    title: kubeadm does not upgrade while a node is NotReady
    zh_title: 有节点 NotReady 时 kubeadm 不会升级
    category: host
    fallback: true
    match:
      - 'there are NotReady (?:Nodes|control-planes|masters) in the cluster'
    explains: [kubeadm-upgrade-stalls, node-not-ready]
    cause: The health check wants every control-plane node Ready, and in old releases every node. The one that it lists is down, or was removed without its Node.
    zh: 有节点处于 NotReady，kubeadm 拒绝升级。请先恢复该节点，或删除已不存在的 Node。
    fix:
      - text: Find the node that is not ready.
        zh: 找出没有就绪的节点。
        command: kubectl get nodes
        where: cluster
        risk: none
      - text: Bring that node back, or delete its Node if the machine is gone for good, and run the upgrade again.
        zh: 恢复该节点；如果机器已永久下线，则删除它的 Node，然后重新升级。
        where: cluster
        risk: loss
        warning: Deleting a Node removes its pods.
        zh_warning: 删除 Node 会删除其上的 Pod。
        confirm: '`kubectl get nodes` shows every node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示所有节点都是 Ready。'
    ask: [node-describe]
    references:
      - https://github.com/kubernetes/kubeadm/issues/539
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/539
          text: '[upgrade/health] FATAL: The cluster is not in an upgradeable state due to: there are NotReady Nodes in the cluster: [node-3]'
      misses:
        - '[upgrade/health] Checking Node health: All Nodes are healthy'

  - id: kubeadm-external-ca-incomplete
    title: Without the CA's key, kubeadm cannot issue what is missing
    category: certificate
    match:
      - 'invalid or incomplete external (?:front-proxy )?CA|the \S+\.conf file does not exists or it is not valid|couldn.t load the private key file \S+/(?:front-proxy-)?ca\.key'
      - 'Detected external \S+ \S+ can.t be renewed'
    unless:
      - 'One or more conditions for hosting a new control plane'
    explains: [kubeadm-command-fails, file-not-there, kubeadm-join-certificates-missing, control-plane-file-missing]
    cause: >-
      `/etc/kubernetes/pki` has `ca.crt` but no `ca.key`, so kubeadm takes the CA to be external. It then signs nothing, and
      needs every certificate and kubeconfig to be there already. A `ca.crt` left by an earlier `kubeadm join` has the same effect.
    zh: 只有 ca.crt 而没有 ca.key 时 kubeadm 进入外部 CA 模式，不会签发或续期任何证书。请补上 ca.key，或自行提供全部证书和 kubeconfig。
    fix:
      - text: Put `ca.key` beside `ca.crt`, if you have it. If the file is a left-over, move it away and run kubeadm again.
      - text: For a real external CA, issue all the certificates and kubeconfigs with it. `kubeadm certs generate-csr` writes the requests.
    references:
      - https://github.com/kubernetes/kubeadm/issues/1770
      - https://github.com/kubernetes/kubernetes/issues/82178
      - https://github.com/kubernetes/kubeadm/issues/1518
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/1770
          text: 'the admin.conf file does not exists or it is not valid: stat /etc/kubernetes/admin.conf: no such file or directory'
      misses:
        - '[certs] Using existing ca certificate authority'
