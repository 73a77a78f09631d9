patterns:
  - id: kubeadm-upgrade-version-not-allowed
    title: kubeadm cannot upgrade to that version in one step
    zh_title: kubeadm 无法一步升级到该版本
    category: version
    confidence: certain
    match:
      - 'Specified version to upgrade to \S+ is (?:too high|too low|higher than the kubeadm version|at least one minor release higher)'
      - 'There are kubelets in this cluster that are too old'
    unless:
      - 'skipping since the --force flag is set'
    cause: kubeadm upgrades one minor version at a time, only up to its own version, and only if all kubelets stay within the allowed version skew.
    zh: kubeadm 每次只能升级一个小版本，且不能高于 kubeadm 自身版本。请先升级 kubeadm，再逐个版本升级。
    fix:
      - text: See the versions and the possible targets.
        zh: 查看当前版本和可升级的目标版本。
        command: sudo kubeadm upgrade plan
        where: control-plane-node
        risk: none
      - text: Install the kubeadm of the next minor version, run `kubeadm upgrade apply` for that version, and upgrade the kubelets. Repeat for each minor version.
        zh: 安装下一个次版本的 kubeadm，对该版本执行 `kubeadm upgrade apply`，再升级 kubelet。每个次版本都重复一遍。
        where: control-plane-node
        risk: outage
        warning: The control plane restarts, and kubeadm cannot downgrade. Take an etcd snapshot first.
        zh_warning: 控制面会重启，且 kubeadm 不支持降级。请先做 etcd 快照。
        confirm: '`kubectl version` shows the new server version.'
        zh_confirm: '`kubectl version` 显示新的服务端版本。'
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
      - https://github.com/kubernetes/kubeadm/issues/585
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: Specified version to upgrade to "v1.34.0" is too high; kubeadm can upgrade only 1 minor version at a time
      misses:
        - '[upgrade/version] You have chosen to change the cluster version to "v1.34.0"'

  - id: kubeadm-upgrade-health-job-stuck
    title: kubeadm's upgrade health check cannot run its pod
    category: scheduling
    confidence: likely
    match:
      - 'ERROR CreateJob\]|Job "upgrade-health-check\S*" in the namespace \S+ did not complete'
    cause: 'Before upgrading, kubeadm runs a Job with the pause image and waits 15 seconds. Its pod did not finish: no node is schedulable (all cordoned or drained), the image cannot be pulled, or the pod network is down.'
    zh: 升级前的健康检查 Job 未能完成：没有可调度节点、pause 镜像拉取失败或网络异常。请 uncordon 节点或预先拉取镜像。
    fix:
      - text: Read what stopped the pod.
        command: kubectl -n kube-system get events | grep upgrade-health-check
      - text: Uncordon a node or pull the pause image beforehand. If the cluster is healthy, add `--ignore-preflight-errors=CreateJob`.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: '[ERROR CreateJob]: Job "upgrade-health-check" in the namespace "kube-system" did not complete in 15s'
      misses:
        - '[upgrade] Running cluster health checks'

  - id: kubeadm-upgrade-config-map-missing
    title: The cluster has no usable kubeadm-config ConfigMap
    category: config
    confidence: likely
    match:
      - 'configmaps "kubeadm-config" not found|In order to upgrade, a ConfigMap called "kubeadm-config"'
    unless:
      - fact:
          product: karmada
    cause: kubeadm keeps the cluster's settings in `kube-system/kubeadm-config`, and needs them to join or upgrade. The ConfigMap is missing because `kubeadm init` never finished, it was deleted, or kubeadm did not create this cluster.
    zh: 集群中缺少 kubeadm-config ConfigMap。请用原始配置执行 `kubeadm init phase upload-config all`。
    fix:
      - text: Write a config file with the settings that the cluster was created with, and upload it from a control-plane node.
        command: sudo kubeadm init phase upload-config all --config kubeadm.yaml
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-reconfigure/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: '[upgrade] In order to upgrade, a ConfigMap called "kubeadm-config" in the "kube-system" namespace must exist.'
      misses:
        - '[preflight] FYI: You can look at this config file with ''kubectl -n kube-system get cm kubeadm-config -oyaml'''

  - id: kubeadm-upgrade-coredns-check
    title: kubeadm cannot migrate the CoreDNS configuration
    category: dns
    confidence: likely
    match:
      - 'ERROR CoreDNS(?:UnsupportedPlugins|Migration)\]'
    cause: kubeadm migrates the Corefile during an upgrade, and it does not know the running CoreDNS version or one of its plugins. That happens after CoreDNS was upgraded or customised by hand.
    zh: kubeadm 不认识当前的 CoreDNS 版本或插件，无法迁移 Corefile。请恢复默认版本，或跳过该检查后自行维护。
    fix:
      - text: Look at the image and the Corefile.
        command: kubectl -n kube-system get deployment/coredns configmap/coredns -o yaml
      - text: Go back to the CoreDNS version that kubeadm installed, or save the Corefile and add `--ignore-preflight-errors=CoreDNSUnsupportedPlugins,CoreDNSMigration`. Check DNS afterwards.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
      - https://github.com/kubernetes/kubernetes/issues/82889
      - https://github.com/kubernetes/kubernetes/issues/84326
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/84326
          text: '[ERROR CoreDNSUnsupportedPlugins]: start version ''v1.6.2-100'' not supported'
      misses:
        - '[addons] Applied essential addon: CoreDNS'

  - id: kubeadm-reset-hangs
    title: kubeadm reset waits for a container runtime or mount that hangs
    zh_title: kubeadm reset 在等待卡住的容器运行时或挂载
    category: runtime
    confidence: likely
    match:
      - says: 'kubeadm reset"? (?:\w+ ){0,2}(?:hangs?|stuck|blocks|freezes|never (?:ends|finishes))|kubeadm reset ?卡'
      - '\[reset\] Failed to remove containers'
    cause: '`kubeadm reset` asks the runtime to remove every pod and unmounts their volumes. It blocks when Docker or containerd does not answer, or when a network volume is gone.'
    zh: 容器运行时无响应或有失效的挂载，导致 reset 卡住。请重启运行时后再次 reset。
    fix:
      - text: See whether the runtime answers.
        zh: 先查看运行时是否有响应。
        command: sudo timeout 10 crictl ps
        where: failing-node
        risk: none
      - text: Restart the runtime (`docker` or `containerd`), then run `kubeadm reset` again.
        zh: 重启运行时（`docker` 或 `containerd`），然后重新执行 `kubeadm reset`。
        command: sudo systemctl restart containerd
        where: failing-node
        risk: loss
        warning: A reset wipes the state of that node, and on a control-plane node its etcd data.
        zh_warning: reset 会清除该节点的状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`ls /etc/kubernetes/kubelet.conf` finds no file.'
        zh_confirm: '`ls /etc/kubernetes/kubelet.conf` 找不到该文件。'
      - text: If it stops at unmounting, look for stale mounts and detach them with `umount -l`, or reboot.
        zh: 如果卡在卸载阶段，请查找失效的挂载并用 `umount -l` 卸载，或者重启机器。
        command: grep /var/lib/kubelet /proc/mounts
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`grep /var/lib/kubelet /proc/mounts` prints nothing.'
        zh_confirm: '`grep /var/lib/kubelet /proc/mounts` 没有任何输出。'
    ask: [kubeadm-verbose]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubeadm/issues/688
    examples:
      fires:
        - kubeadm reset hangs forever at removing containers.
      misses:
        - I ran kubeadm reset and then init hangs.

  - id: kubeadm-upgrade-stalls
    kind: symptom
    title: A kubeadm upgrade fails or leaves the cluster broken
    zh_title: kubeadm 升级失败，或升级后集群异常
    category: config
    match:
      - 'couldn''t upgrade control plane|static Pod hash for component \S+ on Node \S+ did not change|\[upgrade/\w+\] FATAL|Static pod: \S+ hash: |ERROR ControlPlaneNodesReady'
      - says: 'kubeadm upgrade.{0,60}(?:fail|hang|stuck|time[sd]? ?out|error)'
    cause: kubeadm replaces one static pod at a time and rolls back if the new one does not come up. The reason is in the kubelet's log or in that component's.
    zh: kubeadm 逐个替换静态 Pod，新 Pod 起不来就回滚。原因在 kubelet 或该组件的日志里。
    ask: ['logs:kubelet', kubeadm-verbose, control-plane-containers, kubeadm-configuration]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
      - https://github.com/kubernetes/kubeadm/issues/1546
      - https://github.com/kubernetes/kubeadm/issues/2927
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2927
          text: 'static Pod hash for component etcd on Node control-plane-1 did not change after 5m0s: timed out waiting for the condition'
      misses:
        - '[upgrade/successful] SUCCESS! Your cluster was upgraded to "v1.29.1". Enjoy!'

  - id: kubeadm-broken-after-upgrade
    kind: symptom
    title: Something stopped working after a cluster upgrade
    zh_title: 集群升级后有功能不再正常
    category: version
    fallback: true
    match:
      - says: 'after (?:a |an |the |my )?(?:cluster |k8s |kubernetes |kubeadm )(?:upgrade|update)|after upgrading (?:the |my )?(?:cluster|k8s|kubernetes|kubeadm|kubelet)'
    needs:
      - fact:
          product: kubernetes
      - any:
          - fact:
              project: kubeadm
          - says: kubelet|kubeadm
    cause: An upgrade changes flags, defaults and the packaged unit files. Which ones depends on the versions before and after.
    zh: 升级会改变参数、默认值和 unit 文件，具体取决于升级前后的版本。
    ask: [kubernetes-version, kubelet-flags, 'logs:kubelet', host-os]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
      - https://github.com/kubernetes/kubeadm/issues/1347
    examples:
      fires:
        - After upgrading Kubernetes the kubelet ignores my settings.
      misses:
        - After upgrading my chart the pod is gone.
