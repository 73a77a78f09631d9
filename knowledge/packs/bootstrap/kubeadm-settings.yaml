patterns:
  - id: kubeadm-join-ignores-kubelet-settings
    title: A joining node takes the kubelet's settings from the cluster
    zh_title: 加入的节点会从集群获取 kubelet 的配置
    category: config
    fallback: true
    match:
      - says: '(?:KubeletConfiguration|kubeletExtraArgs|nodeRegistration).{0,100}(?:ignored|no effect|(?:not|n.t) (?:\w+ ){0,2}(?:appl|take effect|work|propagat|honou?r|respect)|[不没未]生效)'
      - says: '(?:ignor\w+|(?:not|n.t) (?:contain|apply|use|honou?r|respect)).{0,30}(?:KubeletConfiguration|kubeletExtraArgs)'
    needs:
      - any: ['kubeadm join|kind: JoinConfiguration', {says: 'kubeadm join|JoinConfiguration|join(?:ed|ing) (?:worker|node)'}]
    unless:
      - 'error execution phase|error unmarshaling configuration'
    cause: >-
      `kubeadm join` downloads the `kubelet-config` ConfigMap, and ignores a KubeletConfiguration in its own file. The
      `nodeRegistration` that was given to init, with its `kubeletExtraArgs`, applies to that first node only.
    zh: join 从 kubelet-config ConfigMap 读取配置，会忽略本地的 KubeletConfiguration；init 的 nodeRegistration 只对首个节点生效。
    fix:
      - text: For one node, set `nodeRegistration.kubeletExtraArgs` in its JoinConfiguration, or put a `kubeletconfiguration` patch in `patches.directory`.
        zh: 只针对一个节点时，请在它的 JoinConfiguration 中设置 `nodeRegistration.kubeletExtraArgs`，或在 `patches.directory` 中放一个 `kubeletconfiguration` patch。
        where: failing-node
        risk: change
      - text: For all nodes, edit the ConfigMap. Then run this on each node that has joined, and restart its kubelet.
        zh: 针对所有节点时，请编辑该 ConfigMap。然后在每个已加入的节点上执行此命令，并重启 kubelet。
        command: sudo kubeadm upgrade node phase kubelet-config
        where: every-node
        risk: change
        warning: This replaces any edits to the node's `/var/lib/kubelet/config.yaml`.
        zh_warning: 这会覆盖对该节点 `/var/lib/kubelet/config.yaml` 的所有手动修改。
        confirm: '`/var/lib/kubelet/config.yaml` has the setting.'
        zh_confirm: '`/var/lib/kubelet/config.yaml` 中有该配置。'
    ask: [kubeadm-configuration, kubelet-flags]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2465
      - https://github.com/kubernetes/kubernetes/issues/66951
      - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-upgrade-phase/
    examples:
      fires:
        - I ran kubeadm join with a KubeletConfiguration in the file, but it is ignored.
      misses:
        - I ran kubeadm join with a KubeletConfiguration in the file.

  - id: kubeadm-config-map-edit-not-applied
    title: Editing kubeadm's ConfigMaps changes nothing on the nodes
    zh_title: 修改 kubeadm 的 ConfigMap 不会改变节点上的任何东西
    category: config
    fallback: true
    match:
      - says: '(?:edit|chang|updat|modif|修改)\w*.{0,40}(?:kubeadm-config|kubelet-config)(?:-1\.\d+)?[^\w.-].{0,100}(?:no effect|nothing (?:happen|chang)|(?:not|n.t) (?:\w+ ){0,2}(?:appl|take effect|chang|updat|pick|reflect)|[不没未]有?生效)'
    unless:
      - 'error execution phase|error unmarshaling configuration'
    cause: >-
      No controller watches `kubeadm-config` or `kubelet-config`. kubeadm reads them only when it joins or upgrades a node.
      What runs is in `/etc/kubernetes/manifests` and `/var/lib/kubelet/config.yaml` on each machine.
    zh: 修改 kubeadm-config 或 kubelet-config 不会自动生效，需要在每个节点上重新生成清单或 kubelet 配置。
    fix:
      - text: Save the ClusterConfiguration to a file, with this node's InitConfiguration, and write the manifests again. Take one control-plane node at a time.
        zh: 把 ClusterConfiguration 连同本节点的 InitConfiguration 保存到文件，然后重新生成 manifest。请逐个控制面节点操作。
        command: sudo kubeadm init phase control-plane all --config kubeadm.yaml
        where: control-plane-node
        risk: outage
        warning: The components restart, and edits made by hand to their manifests are lost.
        zh_warning: 组件会重启，对其 manifest 的手动修改会丢失。
        confirm: The files in `/etc/kubernetes/manifests` have the setting.
        zh_confirm: '`/etc/kubernetes/manifests` 下的文件中有该配置。'
      - text: For the kubelet, run `kubeadm upgrade node phase kubelet-config` on each node, and restart the kubelet.
        zh: 对于 kubelet，请在每个节点上执行 `kubeadm upgrade node phase kubelet-config`，然后重启 kubelet。
        where: every-node
        risk: change
    ask: [kubeadm-configuration]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-reconfigure/
    examples:
      fires:
        - I edited the kubeadm-config ConfigMap to add an API server flag, but it does not take effect.
      misses:
        - I edited kubeadm-config.yaml, but it does not take effect.

  - id: kubeadm-setting-has-no-effect
    kind: symptom
    title: A setting in kubeadm's config file has no effect
    zh_title: kubeadm 配置文件中的设置没有生效
    category: config
    fallback: true
    match:
      - says: '(?:--config|config(?:uration)? file|podSubnet|serviceSubnet|ExtraArgs|certSANs|imageRepository|配置文件).{0,70}(?:ignore[sd]|no effect|(?:not|n.t) (?:being )?(?:appl|take effect|read|honou?r|respect|do anything)|[不没未]有?生效)'
    needs:
      - any: [{says: 'kubeadm'}, {fact: {project: kubeadm}}]
    unless:
      - fact: {product: karmada}
    explains: [kubeadm-command-fails]
    cause: >-
      kubeadm only warns about a field that is misspelled or under the wrong kind, and then uses the default. Documents
      with no `---` between them also overwrite each other. The file and the first lines of the output show which.
    zh: 字段拼写或所属 kind 错误时 kubeadm 只给出警告并使用默认值。需要查看配置文件和输出的开头几行。
    ask: [kubeadm-configuration, kubeadm-verbose, kubernetes-version]
    references:
      - https://github.com/kubernetes/kubeadm/issues/1014
      - https://github.com/kubernetes/kubeadm/issues/2009
      - https://github.com/kubernetes/kubernetes/issues/108955
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/1014
          repo: kubernetes/kubeadm
          text: KubeletExtraArgs not being read from config file
      misses:
        - My Helm config file is ignored.

  - id: kubeadm-service-range-differs-from-data
    title: The Service range differs from the one that the cluster's data was made with
    zh_title: Service 网段与集群数据创建时所用的不一致
    category: config
    match:
      - 'unable to create(?:/update the| a new) DNS service: .*clusterIPs?\S* Invalid value.*(?:immutable|may not change|not in the valid range)'
      - says: 'unable to create(?:/update the| a new) DNS service: .*clusterIPs?\S* Invalid value.*(?:immutable|may not change|not in the valid range)'
    explains: [manifest-field-immutable, manifest-invalid, service-ip-not-available, kubeadm-command-fails, kubeadm-upgrade-stalls]
    cause: >-
      kubeadm gives `kube-dns` the tenth address of `serviceSubnet`. The Service already exists with another one, or the
      API server has another range. An external etcd, which `kubeadm reset` does not empty, may still hold an earlier cluster.
    zh: serviceSubnet 与 etcd 中已有的 kube-dns 地址不一致。请沿用原网段，或清空外部 etcd 后重新初始化。
    fix:
      - text: Compare the existing address with `networking.serviceSubnet` (`--service-cidr`), and use the range that it is in.
        zh: 将已有的地址与 `networking.serviceSubnet`（`--service-cidr`）对比，并使用它所在的网段。
        command: kubectl -n kube-system get service kube-dns
        where: cluster
        risk: none
      - text: To start anew with another range, reset the nodes and empty the external etcd too.
        zh: 如果要换一个网段从头开始，请 reset 各节点，并同时清空外部 etcd。
        where: every-node
        risk: loss
        warning: That deletes every object of the cluster.
        zh_warning: 这会删除集群的所有对象。
        confirm: '`kubectl get service kubernetes` shows an address of the new range.'
        zh_confirm: '`kubectl get service kubernetes` 显示新网段的地址。'
    ask: [kubeadm-configuration]
    references:
      - https://github.com/kubernetes/kubernetes/issues/78235
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/78235
          text: 'unable to create/update the DNS service: Service "kube-dns" is invalid: spec.clusterIP: Invalid value: "10.96.0.10": field is immutable'
      misses:
        - 'The Service "web" is invalid: spec.clusterIP: Invalid value: "": field is immutable'

  - id: kubeadm-upgrade-flags-file-unusable
    title: kubeadm upgrade cannot use the kubelet's flags file
    category: version
    match:
      - 'no flags found in file \S*kubeadm-flags\.env|error reading kubelet env file'
    explains: [kubeadm-upgrade-stalls, kubeadm-command-fails]
    cause: >-
      The upgrade reads `/var/lib/kubelet/kubeadm-flags.env`, which is missing or holds no flag. kubeadm 1.35.0 rejects an
      empty `KUBELET_KUBEADM_ARGS` although that is valid, which a later patch release mends.
    zh: kubeadm-flags.env 不存在或没有任何参数。kubeadm 1.35.0 会误拒空值，请使用更新的补丁版本。
    fix:
      - text: Use the newest patch release of kubeadm, or put a harmless flag in the file, as in `KUBELET_KUBEADM_ARGS="--v=0"`. Then repeat the upgrade.
        command: cat /var/lib/kubelet/kubeadm-flags.env
    references:
      - https://github.com/kubernetes/kubeadm/issues/3279
      - https://github.com/kubernetes/kubernetes/pull/136131
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/3279
          text: 'error: error execution phase post-upgrade: error reading kubelet env file: no flags found in file "/var/lib/kubelet/kubeadm-flags.env"'
      misses:
        - '[kubelet-start] Writing kubelet environment file with flags to file "/var/lib/kubelet/kubeadm-flags.env"'

  - id: kubeadm-reset-cannot-unmount
    title: kubeadm reset cannot unmount a pod's volume
    zh_title: kubeadm reset 无法卸载 Pod 的卷
    category: storage
    match:
      - 'Failed to unmount mounted directory in /var/lib/kubelet|errors while unmounting directories in|failed to unmount "/var/lib/kubelet/'
    needs:
      - '\[reset\]|kubeadm reset|phase cleanup-node'
    explains: [kubeadm-reset-hangs, kubeadm-command-fails]
    cause: >-
      A process still uses the volume, or its server is gone. Some releases only warn and then empty `/var/lib/kubelet`,
      which deletes the files on any volume that is still mounted there.
    zh: 卷仍被占用或其服务端已不可达。旧版本会继续清空 /var/lib/kubelet，可能删除卷中的数据，请先手动卸载。
    fix:
      - text: Drain the node or stop its pods, and `umount` each path that this lists, with `-l` if it is busy. Then reset again.
        zh: drain 节点或停止其上的 Pod，对列出的每个路径执行 `umount`，忙碌时加 `-l`。然后重新 reset。
        command: grep /var/lib/kubelet/ /proc/mounts
        where: failing-node
        risk: outage
        warning: Do not delete `/var/lib/kubelet` while anything is listed.
        zh_warning: 只要还列出挂载点，就不要删除 `/var/lib/kubelet`。
        confirm: '`grep /var/lib/kubelet/ /proc/mounts` prints nothing.'
        zh_confirm: '`grep /var/lib/kubelet/ /proc/mounts` 没有任何输出。'
    references:
      - https://github.com/kubernetes/kubernetes/issues/120376
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/120376
          text: '[unmount_linux.go:48] [reset] Failed to unmount mounted directory in /var/lib/kubelet/: /var/lib/kubelet/pods/xxxx/volumes/kubernetes.io~csi/{pv-name}/mount'
      misses:
        - '[reset] Unmounting mounted directories in "/var/lib/kubelet"'

  - id: kubeadm-renewed-certificates-not-loaded
    title: The components still run with the certificates from before the renewal
    zh_title: 组件仍在使用续期之前的证书
    category: certificate
    fallback: true
    match:
      - says: 'certs? renew.{0,160}still (?:us\w+|serv\w+|show\w*|ha\w+) (?:the )?(?:old|expired) cert'
    cause: >-
      Renewal only writes files, and not every component reloads them. `kubectl delete pod` does not restart a static pod,
      since it removes only the pod's mirror in the API.
    zh: 续期只更新文件。kubectl delete pod 不会重启静态 Pod，需要把清单移走再移回。
    fix:
      - text: On each control-plane node in turn, move the files out of `/etc/kubernetes/manifests`, wait until the containers stop, and move them back.
        zh: 依次在每个控制面节点上，把文件移出 `/etc/kubernetes/manifests`，等容器停止后再移回来。
        where: control-plane-node
        risk: outage
        warning: With one control-plane node, the API is down meanwhile.
        zh_warning: 只有一个控制面节点时，期间 API 不可用。
        confirm: '`sudo crictl ps` shows new control-plane containers.'
        zh_confirm: '`sudo crictl ps` 显示新的控制面容器。'
      - text: Copy the new `/etc/kubernetes/admin.conf` to `~/.kube/config`.
        zh: 把新的 `/etc/kubernetes/admin.conf` 复制到 `~/.kube/config`。
        where: control-plane-node
        risk: change
    ask: [certificate-details, control-plane-containers]
    references:
      - https://github.com/kubernetes/kubernetes/issues/103575
      - https://github.com/kubernetes/website/issues/43713
    examples:
      fires:
        - I ran kubeadm certs renew all and deleted the pods, but the scheduler still uses the old certificate.
      misses:
        - I ran kubeadm certs renew all.

  - id: kubeadm-keeps-certificate-without-new-name
    title: kubeadm does not add names to a certificate that exists
    zh_title: kubeadm 不会给已存在的证书添加名称
    category: certificate
    fallback: true
    match:
      - says: '(?:certSANs|cert.extra.sans|\bSANs?\b).{0,80}(?:no effect|(?:not|n.t) (?:\w+ ){0,2}(?:updated?|added|regenerated?|changed?|included?|appl\w+)|[不没未]有?生效)|(?:cannot|can.t|unable to) regenerate (?:the )?api.?server cert'
    needs:
      - any: ['kubeadm|/etc/kubernetes/pki/apiserver', {says: kubeadm}, {fact: {project: kubeadm}}]
    unless:
      - fact: {product: karmada}
    explains: [kubeadm-setting-has-no-effect]
    cause: >-
      `kubeadm certs renew` and upgrades copy the names from the existing `apiserver.crt`, and `init phase certs` keeps that
      file. A change to `apiServer.certSANs` counts only when the certificate is made anew.
    zh: 续期和升级沿用现有证书的 SAN。需要先移走 apiserver.crt 和 apiserver.key，再重新生成。
    fix:
      - text: On each control-plane node, move `apiserver.crt` and `apiserver.key` out of `/etc/kubernetes/pki`, and make them from your whole config.
        zh: 在每个控制面节点上，把 `apiserver.crt` 和 `apiserver.key` 移出 `/etc/kubernetes/pki`，再根据完整的配置重新生成。
        command: sudo kubeadm init phase certs apiserver --config kubeadm.yaml
        where: control-plane-node
        risk: change
        warning: Keep the old pair until this succeeds. The API server cannot start without one.
        zh_warning: 成功之前请保留旧的证书和私钥。没有它们 API server 无法启动。
        confirm: '`openssl x509 -noout -text -in /etc/kubernetes/pki/apiserver.crt` shows the name.'
        zh_confirm: '`openssl x509 -noout -text -in /etc/kubernetes/pki/apiserver.crt` 中能看到该名称。'
      - text: Restart the API server, and add the name to the `kubeadm-config` ConfigMap for nodes that join later.
        zh: 重启 API server，并把该名称加入 `kubeadm-config` ConfigMap，供之后加入的节点使用。
        where: control-plane-node
        risk: change
    ask: [certificate-details, kubeadm-configuration]
    references:
      - https://github.com/kubernetes/kubeadm/issues/1447
      - https://github.com/kontena/pharos-cluster/issues/434
      - https://github.com/kubermatic/kubeone/issues/4060
    examples:
      fires:
        - I added an address to certSANs and ran kubeadm certs renew, but the certificate is not updated.
      misses:
        - I added an address to certSANs and ran kubeadm init.

  - id: worker-has-no-role-label
    title: A worker's role is shown as none, which is normal
    category: config
    fallback: true
    match:
      - says: '\broles?\b\W+(?:\w+\W+){0,6}?(?:is|as|shows?|showing|says)\W{1,4}none\b|no (?:node )?role label|shows\W+none\W+as the (?:worker )?role|ROLES?.{0,6}(?:为|是|显示).{0,3}none'
    needs:
      - says: '\b(?:node|worker)s?\b|节点'
    unless:
      - 'NotReady|error execution phase'
      - says: 'not ?ready|rbac|\biam\b'
    cause: The ROLES column only shows labels that begin with `node-role.kubernetes.io/`. Workers get none by default, and a kubelet may not give itself one. Pods are scheduled there all the same.
    zh: ROLES 列只是 node-role.kubernetes.io/ 标签，worker 默认没有，不影响使用。
    fix:
      - text: If you want a role shown, add the label as an administrator.
        command: kubectl label node <node> node-role.kubernetes.io/worker=
    ask: [nodes]
    references:
      - https://github.com/kubernetes/kubernetes/issues/55232
      - https://github.com/kubernetes/kubernetes/issues/75457
    examples:
      fires:
        - source: https://github.com/rancher-archives/rke/issues/69
          text: Role for worker nodes is reported as "none".
      misses:
        - The external IP of the worker node is none.

  - id: windows-kubelet-service-paused
    kind: symptom
    title: The kubelet keeps exiting on the Windows node
    zh_title: Windows 节点上的 kubelet 反复退出
    category: host
    match:
      - 'kubelet.{0,40}SERVICE_PAUSED|^Paused +kubelet\b'
      - says: '(?:kubelet|kubernetes) service.{0,30}\bpaused?\b'
    needs:
      - any: ['nssm|PS [A-Z]:|SERVICE_PAUSED|^Paused ', {says: 'windows'}]
    explains: [kubeadm-kubelet-not-healthy, kubeadm-command-fails]
    cause: >-
      NSSM shows the service as paused while it waits to restart a program that exited. That is normal before the join.
      After it, `StartKubelet.ps1` often passes a flag that this kubelet no longer has.
    zh: 服务显示 Paused 表示 kubelet 反复退出，常见原因是 StartKubelet.ps1 带有已移除的参数。
    ask: [windows-kubelet-log, kubernetes-version]
    references:
      - https://github.com/kubernetes/kubernetes/issues/110580
      - https://github.com/kubernetes/kubernetes/issues/123173
      - https://github.com/kubernetes-sigs/sig-windows-tools/blob/master/hostprocess/PrepareNode.ps1
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/110580
          text: Kubelet service paused on Windows 2019 node
      misses:
        - The kubelet cannot pull the pause image on Windows.
