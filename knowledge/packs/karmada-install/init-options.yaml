patterns:
  - id: karmada-init-nodeport-taken
    title: karmadactl init finds its NodePort already in use
    zh_title: karmadactl init 发现 NodePort 已被占用
    category: config
    confidence: certain
    match:
      - 'nodePort (?:of karmada apiserver )?(?P<port>\d+) already exist'
    cause: >-
      A Service on the host cluster already holds NodePort {{port}}. It is usually `karmada-apiserver`, from an earlier
      `init` that failed or that made a working control plane. `init` only installs: it cannot be run again over
      leftovers, and must not be rerun on a live control plane, whose CA it would replace.
    zh: NodePort 已被占用，通常是之前 init 创建的 karmada-apiserver。init 只能用于全新安装：不要在运行中的控制面上重新执行，那会更换 CA；只有失败安装的残留才可以清理后重试。
    fix:
      - text: See which Service has the port.
        command: '{{kubectl_host}} get svc -A | grep {{port}}'
        where: host
        risk: none
        zh: 查看是哪个 Service 占用了该端口。
        outcomes:
          - result: empty
            means: No Service holds the port now, so `init` can use it.
            zh: 现在没有 Service 占用该端口，`init` 可以使用它。
          - when:
              - karmada-apiserver
            means: The port belongs to an earlier Karmada install.
            zh: 该端口属于之前的一次 Karmada 安装。
      - text: >-
          If that Karmada answers and is in use, keep it. Change its Deployments in place, and for a new address reissue
          its certificate from the same CA.
        command: '{{kubectl_karmada}} get clusters'
        where: karmada
        risk: none
        zh: 如果那套 Karmada 能正常响应且正在使用，请保留它。需要改配置就直接修改它的 Deployment；需要新地址就用原 CA 重新签发证书。
        outcomes:
          - when:
              - \b(?:Push|Pull) (?:True|False|Unknown)\b
            means: This control plane has members, so do not run `deinit` or `init` on it.
            zh: 这个控制面已有成员集群，不要对它执行 `deinit` 或 `init`。
            hand_over: true
      - text: >-
          If it is from a failed attempt, clean up, delete `/var/lib/karmada-etcd` on the etcd node, and run `init`
          again.
        command: '{{karmadactl}} deinit -n {{karmada_namespace}}'
        warning: This removes the Karmada control plane in that namespace.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` lists no Karmada pod.'
        zh: 如果它来自一次失败的安装，请清理，删除 etcd 所在节点上的 `/var/lib/karmada-etcd`，然后重新执行 `init`。
        zh_warning: 这会删除该命名空间中的 Karmada 控制面。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 不再列出 Karmada 的 Pod。'
      - text: If the Service is not Karmada's, give `init` another port with `--port`.
        warning: '`init` empties `/etc/karmada` and makes a new CA, which breaks any Karmada that is already installed there.'
        where: workstation
        risk: loss
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 如果该 Service 不是 Karmada 的，请用 `--port` 给 `init` 指定另一个端口。
        zh_warning: '`init` 会清空 `/etc/karmada` 并生成新的 CA，那里已安装的 Karmada 会因此损坏。'
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: [karmada-pods, what-happened]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
          text: 'error: nodePort of karmada apiserver 32443 already exist'
        - source: https://github.com/karmada-io/karmada/blob/v1.0.0/pkg/karmadactl/cmdinit/kubernetes/deploy.go
          repo: karmada-io/karmada
          text: 'Error: nodePort 32443 already exist'
      misses:
        - 'Service karmada-system/karmada-apiserver has been created or updated.'

  - id: karmada-init-data-folder-not-writable
    title: karmadactl init may not write to its data folder
    zh_title: karmadactl init 没有数据目录的写权限
    category: host
    confidence: certain
    match:
      - '(?:mkdir|open|unlinkat|remove|openfdat|stat) /etc/karmada(?:/(?:pki|crds)\S*)?: (?:permission denied|read-only file system|operation not permitted)'
      - 'failed to create directory: \S*karmada\S*, error: .*(?:permission denied|read-only)'
      - says: '\binit\b.{0,40}(?:permission denied|没有权限|权限不足).{0,12}/etc/karmada(?:[\s,，。]|\.?$)'
    unless:
      - 'karmada(?:ctl)? register'
    cause: >-
      `init` writes its certificates, CRDs and kubeconfig to `/etc/karmada`, and your user has no permission there: it
      needs root.
    zh: init 要写入 `/etc/karmada`，当前用户没有权限。请用 sudo 执行（并指定 `--kubeconfig`），或用 `--karmada-data` 和 `--karmada-pki` 指向可写目录。
    fix:
      - text: Run it with sudo, and name your kubeconfig, since root has another home folder.
        command: sudo {{karmadactl}} init --kubeconfig "$HOME/.kube/config"
        warning: '`init` empties `/etc/karmada` first. If an earlier install keeps its keys there, copy them away.'
        where: workstation
        risk: change
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 用 sudo 执行，并显式指定你的 kubeconfig，因为 root 的 home 目录不同。
        zh_warning: '`init` 会先清空 `/etc/karmada`。如果之前的安装把密钥放在那里，请先复制出来。'
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
      - text: Or keep the files in a folder of your own. Both flags are needed.
        command: '{{karmadactl}} init --karmada-data "$HOME/karmada-data" --karmada-pki "$HOME/karmada-data/pki"'
        warning: '`init` empties the `--karmada-data` folder first, so give it a new one.'
        where: workstation
        risk: change
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 或者把文件放在你自己的目录里。两个参数都需要。
        zh_warning: '`init` 会先清空 `--karmada-data` 目录，所以请给它一个新目录。'
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [what-happened]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
      - https://github.com/karmada-io/website/blob/main/docs/installation/installation.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
          text: 'error: failed to create directory: /etc/karmada, error: mkdir /etc/karmada: permission denied'
      misses:
        - 'error: failed to create directory: /etc/karmada, error: mkdir /etc/karmada: no space left on device'

  - id: karmada-init-no-host-kubeconfig
    title: karmadactl init cannot find the host cluster's kubeconfig
    zh_title: karmadactl init 找不到 host 集群的 kubeconfig
    category: kubeconfig
    confidence: likely
    match:
      - 'Missing or incomplete configuration info|no configuration has been provided|stat \S*\.kube/config: no such file or directory'
      - 'deploy\.go:\d+\] kubeconfig file: [^,]*, kubernetes: http://localhost:8080'
      - 'kubeconfig file does not exist\.absolute path'
    needs:
      - any:
          - {signal: command, where: {program: karmadactl, verb: '^(?:init|deinit)$'}}
          - 'kubeconfig file does not exist\.absolute path'
    unless:
      - {signal: command, where: {program: karmadactl, verb: '^(?:join|register|unjoin)$'}}
    cause: >-
      `init` installs into an existing Kubernetes cluster, and found no kubeconfig for one. Under sudo it looks in
      `/root/.kube/config` and does not see your `KUBECONFIG`; k3s, RKE2 and MicroK8s keep theirs elsewhere.
    zh: init 需要一个已有的 host 集群，但没有找到它的 kubeconfig（sudo 下读取的是 root 的配置）。请用 `--kubeconfig` 指定。
    fix:
      - text: Check that the file reaches the cluster that is to host Karmada.
        command: kubectl --kubeconfig "$HOME/.kube/config" get nodes
        where: host
        risk: none
        zh: 确认该文件能连到用来承载 Karmada 的集群。
      - text: Pass it explicitly. On k3s it is `/etc/rancher/k3s/k3s.yaml`.
        command: sudo {{karmadactl}} init --kubeconfig "$HOME/.kube/config"
        where: workstation
        risk: change
        zh: 显式传入该文件。在 k3s 上它是 `/etc/rancher/k3s/k3s.yaml`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/util/apiclient/apiclient.go
      - https://github.com/karmada-io/website/blob/main/docs/installation/installation.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/client-go/tools/clientcmd/validation.go
          text: |
            $ sudo karmadactl init
            error: invalid configuration: no configuration has been provided
        - source: https://github.com/karmada-io/karmada/blob/v1.0.0/pkg/karmadactl/cmdinit/kubernetes/deploy.go
          repo: karmada-io/karmada
          text: 'Error: kubeconfig file does not exist.absolute path to the kubeconfig file'
      misses:
        - text: |
            $ kubectl get pods
            error: invalid configuration: no configuration has been provided

  - id: karmada-init-no-node-for-etcd
    title: karmadactl init finds no node for etcd
    zh_title: karmadactl init 找不到可运行 etcd 的节点
    category: scheduling
    confidence: certain
    match:
      - 'failed to find a healthy node for karmada-etcd'
      - says: 'failed to find a healthy node for karmada-etcd'
    cause: >-
      With hostPath storage, `init` pins etcd to a node that is Ready and has no taint at all. A single-node or
      control-plane-only cluster has none, however healthy it is.
    zh: hostPath 模式下 init 只选择 Ready 且没有任何污点的节点运行 etcd。请去掉污点，或用 `--etcd-node-selector-labels` 指定节点。
    fix:
      - text: List the taints.
        command: '{{kubectl_host}} get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints'
        where: host
        risk: none
        zh: 列出各节点的污点。
        outcomes:
          - when:
              - node\.kubernetes\.io/(?:not-ready|unreachable|\w+-pressure)
            means: A node is unhealthy, which needs mending before etcd can run on it.
            zh: 有节点不健康，要先修复它，etcd 才能在上面运行。
            ask: [nodes]
          - when:
              - node-role\.kubernetes\.io/(?:control-plane|master)
            means: A control-plane taint makes `init` pass that node over.
            zh: control-plane 污点使 `init` 跳过了该节点。
      - text: Label a node and choose it yourself, which skips the search.
        command: |
          {{kubectl_host}} label node <node> karmada.io/etcd=true
          {{karmadactl}} init --etcd-node-selector-labels karmada.io/etcd=true
        where: host
        risk: change
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 给一个节点打上标签并手动指定它，这样会跳过自动查找。
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
      - text: If etcd then stays Pending, add a worker node or remove the taint.
        command: '{{kubectl_host}} taint node <node> node-role.kubernetes.io/control-plane-'
        warning: Any pod can then be scheduled onto that control-plane node.
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 如果 etcd 随后一直 Pending，请增加 worker 节点或去掉污点。
        zh_warning: 此后任何 Pod 都可能被调度到该控制面节点上。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [nodes, 'describe:karmada-etcd']
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/node.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/node.go
          text: 'error: failed to find a healthy node for karmada-etcd'
      misses:
        - 'Find the node [ worker1 ] by label karmada.io/etcd=true'

  - id: karmada-init-etcd-label-matches-nothing
    title: No node matches the etcd node selector
    zh_title: 没有节点匹配 etcd 的 node selector
    category: config
    confidence: certain
    match:
      - 'no node found by label \S+|the etcdNodeSelector format is incorrect|failed to convert etcdNodeSelector labels to map'
    cause: >-
      `--etcd-node-selector-labels` takes `key=value` labels, separated by commas, that a node of the host cluster
      already carries. `init` does not add them.
    zh: '`--etcd-node-selector-labels` 必须是节点上已有的 `key=value` 标签。请先给节点打标签再执行 init。'
    fix:
      - text: Compare the flag with the nodes' labels.
        command: '{{kubectl_host}} get nodes --show-labels'
        where: host
        risk: none
        zh: 对比该参数与节点的标签。
      - text: Label the node that should keep etcd's data, and run `init` again.
        command: '{{kubectl_host}} label node <node> <key>=<value>'
        where: host
        risk: change
        zh: 给要保存 etcd 数据的节点打上标签，然后重新执行 `init`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
          text: 'error: no node found by label karmada.io/etcd=true'
      misses:
        - 'node not found by label "karmada.io/etcd"'

  - id: karmada-init-etcd-storage-options
    title: The etcd storage flags of karmadactl init do not fit together
    zh_title: karmadactl init 的 etcd 存储参数互相冲突
    category: config
    confidence: certain
    match:
      - 'when etcd storage mode is (?:hostPath|PVC), ?(?:etcd-replicas can only be 1|storageClassesName is not empty|dataPath is not empty)'
      - 'unsupported etcd-storage-mode \w+'
    unless:
      - 'wait for (?:Deployment|Statefulset)\('
    cause: >-
      The default storage mode, `hostPath`, allows one etcd replica only. More replicas need `--etcd-storage-mode PVC`,
      which in turn needs a StorageClass. The modes are `hostPath`, `PVC` and `emptyDir`, spelled just so.
    zh: 默认的 hostPath 模式只能有 1 个 etcd 副本；多副本需要 `--etcd-storage-mode PVC` 并用 `--storage-classes-name` 指定 StorageClass。
    fix:
      - text: Find a StorageClass.
        command: '{{kubectl_host}} get storageclass'
        where: host
        risk: none
        zh: 找一个 StorageClass。
      - text: Use it, or leave out `--etcd-replicas`.
        command: '{{karmadactl}} init --etcd-replicas 3 --etcd-storage-mode PVC --storage-classes-name <storage-class>'
        where: workstation
        risk: change
        zh: 使用它，或者去掉 `--etcd-replicas`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
      - https://github.com/karmada-io/karmada/issues/5365
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5365
          text: 'error: for data security,when etcd storage mode is hostPath,etcd-replicas can only be 1'
      misses:
        - 'karmadactl init --etcd-storage-mode PVC --storage-classes-name standard'

  - id: karmada-init-address-not-an-ip
    title: An address flag of karmadactl init is not an IP address
    zh_title: karmadactl init 的某个地址参数不是 IP 地址
    category: config
    confidence: certain
    match:
      - 'karmada apiserver advertise address is not valid|cert-external-ip "[^"]*" is not a valid IP address'
    cause: >-
      `--karmada-apiserver-advertise-address` takes one bare IP address and `--cert-external-ip` a list of them, with no
      host name, port or `https://`.
    zh: 这两个参数只接受纯 IP。域名请放到 `--cert-external-dns`，端口用 `--port`。
    fix:
      - text: Give the IP there, a DNS name in `--cert-external-dns`, and the port in `--port`.
        command: '{{karmadactl}} init --karmada-apiserver-advertise-address <node-ip> --cert-external-dns <dns-name>'
        where: workstation
        risk: change
        zh: 在该参数中只写 IP，域名写在 `--cert-external-dns`，端口写在 `--port`。
      - text: To use the name, put it in `server` of the generated kubeconfig afterwards.
        where: workstation
        risk: change
        zh: 如果要用域名访问，安装后把它写进生成的 kubeconfig 的 `server`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
          text: 'error: karmada apiserver advertise address is not valid'
      misses:
        - 'deploy.go:270] karmada apiserver ip: [192.168.1.10]'

  - id: karmada-init-certificate-files
    title: karmadactl init was given an incomplete set of certificate files
    zh_title: 传给 karmadactl init 的证书文件不完整
    category: config
    confidence: certain
    match:
      - 'ca-cert-file and ca-key-file must be used together|etcd client cert and key should be specified both or none|read external etcd certificate failed'
    cause: >-
      A certificate needs its key: `--ca-cert-file` goes with `--ca-key-file`, and `--external-etcd-client-cert-path`
      with `--external-etcd-client-key-path`. All are read from the machine where `init` runs.
    zh: 证书和私钥必须成对提供，且文件要位于执行 init 的机器上、不能放在会被清空的 `/etc/karmada` 里。
    fix:
      - text: Pass both files of each pair, and for an external etcd `--external-etcd-ca-cert-path` as well.
        where: workstation
        risk: change
        zh: 每一对的两个文件都要传入；使用外部 etcd 时还要传 `--external-etcd-ca-cert-path`。
      - text: Keep them outside the `--karmada-data` folder (`/etc/karmada`), which `init` empties before it reads them.
        where: workstation
        risk: change
        zh: 把它们放在 `--karmada-data` 目录（`/etc/karmada`）之外，因为 `init` 在读取之前会清空该目录。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
          text: 'error: etcd client cert and key should be specified both or none'
      misses:
        - 'cert.go:246] Generate etcd-client certificate success.'

  - id: karmada-init-config-file-invalid
    title: karmadactl init cannot read its configuration file
    zh_title: karmadactl init 无法读取配置文件
    category: config
    confidence: certain
    match:
      - 'failed to (?:load|parse) karmada init configuration|no KarmadaInitConfig kind was found'
    cause: >-
      The file given to `--config` is missing, is not valid YAML, or is not a `KarmadaInitConfig`. That flag takes
      Karmada's own install settings, not a kubeconfig.
    zh: '`--config` 需要 `KarmadaInitConfig` 格式的文件，不是 kubeconfig。请检查路径、apiVersion 和 kind。'
    fix:
      - text: >-
          Begin the file with `apiVersion: config.karmada.io/v1alpha1` and `kind: KarmadaInitConfig`, and put the
          settings under `spec`.
        where: workstation
        risk: change
        zh: '文件以 `apiVersion: config.karmada.io/v1alpha1` 和 `kind: KarmadaInitConfig` 开头，各项设置写在 `spec` 下。'
      - text: Pass the host cluster's kubeconfig with `--kubeconfig`.
        where: workstation
        risk: change
        zh: host 集群的 kubeconfig 用 `--kubeconfig` 传入。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/config/config.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
          text: 'error: failed to load karmada init configuration: no KarmadaInitConfig kind was found in the YAML file'
      misses:
        - 'karmadactl init --config karmada-init.yaml'

  - id: karmada-init-flag-of-another-release
    title: This karmadactl does not have that init flag
    zh_title: 这个版本的 karmadactl 没有该 init 参数
    category: version
    confidence: likely
    match:
      - 'unknown flag: (?P<flag>--(?:etcd-init-image|wait-component-ready-timeout|private-image-registry|karmada-apiserver-advertise-address|host-cluster-domain|cert-validity-period|purge-namespace|kube-image-[a-z-]+|external-etcd-[a-z-]+|ca-(?:cert|key)-file|karmada-pki|image-pull-(?:secrets|policy)|[a-z-]+-priority-class|karmada-[a-z-]+-extra-args))\b'
    needs:
      - fact: {product: karmada}
    explains: [karmada-ctl-unknown-flag-or-command]
    cause: >-
      {{flag}} belongs to another version of the CLI than the one installed, so the guide and the binary differ. For
      example, `--private-image-registry` came in v1.4, `--wait-component-ready-timeout` in v1.7, and
      `--etcd-init-image` was removed in v1.17.
    zh: 当前版本的 karmadactl 没有这个参数，文档与二进制版本不一致。请以 `init --help` 为准，或升级 karmadactl。
    fix:
      - text: See what your version takes.
        command: '{{karmadactl}} version; {{karmadactl}} init --help'
        where: workstation
        risk: none
        zh: 查看你的版本支持哪些参数。
      - text: Drop the flag, or upgrade the CLI to the release that the guide describes.
        where: workstation
        risk: change
        zh: 去掉该参数，或把 CLI 升级到文档所对应的版本。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/cmdinit.go
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.17.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/github.com/spf13/pflag/errors.go
          title: karmadactl init
          text: 'error: unknown flag: --etcd-init-image'
      misses:
        - title: kubeadm init
          text: 'error: unknown flag: --etcd-init-image'

  - id: karmada-cli-download-fails
    title: The CLI install script cannot download its release
    zh_title: CLI 安装脚本无法下载发布包
    category: network
    confidence: likely
    match:
      - '\[ERROR\] +(?:Download failed|Unable to determine release version|Download sha256 does not match)'
      - 'curl: \((?:7|28|35|56)\) .*raw\.githubusercontent\.com'
    needs:
      - {any: ['install-cli\.sh', {says: 'install-cli'}, 'Downloading .*karmada-io']}
    cause: >-
      `install-cli.sh` asks GitHub for the latest release and downloads it. GitHub is unreachable or rate-limiting from
      this network, or the requested version does not exist.
    zh: 安装脚本无法从 GitHub 下载 karmadactl。请配置代理，或手动下载 release 包并解压到 `/usr/local/bin`。
    fix:
      - text: >-
          Set `https_proxy`, or download the archive by hand from https://github.com/karmada-io/karmada/releases and
          unpack it.
        command: sudo tar -xzf karmadactl-linux-amd64.tgz -C /usr/local/bin karmadactl
        where: workstation
        risk: change
        zh: 设置 `https_proxy`，或从 https://github.com/karmada-io/karmada/releases 手动下载并解压。
    ask: [what-happened]
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/install-cli.sh
      - https://github.com/karmada-io/website/blob/main/docs/installation/install-cli-tools.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/hack/install-cli.sh
          text: |
            $ sudo bash hack/install-cli.sh
            [ERROR]  Download failed
      misses:
        - text: |
            $ sudo bash install-k3s.sh
            [ERROR]  Download failed
