patterns:
  - id: kubeadm-config-api-version
    title: This kubeadm does not read the config file's apiVersion
    zh_title: 这个 kubeadm 不支持配置文件的 apiVersion
    category: version
    confidence: likely
    match:
      - 'your configuration file uses an old API spec|experimental API spec: .* is not allowed'
      - 'no kind "(?:Master|Cluster|Init|Join|Node)Configuration" is registered for version'
      - 'unknown configuration schema\.GroupVersionKind\{Group:"kubeadm\.k8s\.io"'
    cause: Each kubeadm release reads only one or two versions of `kubeadm.k8s.io`. The file's `apiVersion` is too old or too new for this binary, or the kind does not exist in it.
    zh: 配置文件的 apiVersion 与当前 kubeadm 不匹配。请用 `kubeadm config migrate` 迁移，或参照 `kubeadm config print init-defaults` 重写。
    fix:
      - text: See which apiVersion and kinds this kubeadm uses.
        zh: 查看这个 kubeadm 使用的 apiVersion 和 kind。
        command: kubeadm config print init-defaults
        where: failing-node
        risk: none
        outcomes:
          - when: ['apiVersion: (?P<served>kubeadm\.k8s\.io/\w+)']
            means: This kubeadm writes {{served}}, so use that in your file.
            zh: 这个 kubeadm 使用 {{served}}，请在你的文件中使用它。
      - text: Rewrite the file to match, or migrate it with the older kubeadm release that the error names.
        zh: 按此改写配置文件，或者用报错中提到的旧版 kubeadm 进行迁移。
        command: kubeadm config migrate --old-config old.yaml --new-config new.yaml
        where: failing-node
        risk: change
        confirm: '`grep apiVersion new.yaml` shows the newer version.'
        zh_confirm: '`grep apiVersion new.yaml` 显示较新的版本。'
      - text: >-
          On join, the file is the cluster's own `kubeadm-config` ConfigMap. Install the kubeadm version that the
          control plane has.
        zh: join 时，这份配置来自集群的 `kubeadm-config` ConfigMap。请安装与控制面相同版本的 kubeadm。
        when: ['kubeadm-config ConfigMap']
        where: failing-node
        risk: change
        confirm: '`kubeadm version` shows the same minor version on both nodes.'
        zh_confirm: 两个节点上 `kubeadm version` 显示相同的次版本。
    verify:
      text: kubeadm should now read the file.
      zh: kubeadm 应当能够读取该文件。
      command: kubeadm config images list --config <file>
      where: failing-node
      risk: none
    ask: [kubeadm-configuration, kubernetes-version]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/
      - https://github.com/maguowei/gotok8s/issues/17
    examples:
      fires:
        - source: a run of kubeadm 1.34
          text: 'error: your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta2" (kind: "ClusterConfiguration"). Please use kubeadm v1.22 instead and run ''kubeadm config migrate --old-config old-config-file --new-config new-config-file'', which will write the new, similar spec using a newer API version.'
      misses:
        - 'apiVersion: kubeadm.k8s.io/v1beta4'

  - id: kubeadm-extra-args-shape
    title: extraArgs has the wrong shape for the config's apiVersion
    category: config
    confidence: certain
    match:
      - 'cannot unmarshal (?:object|array) into Go struct field \S*extraArgs of type'
    explains: [kubeadm-config-invalid]
    cause: In `kubeadm.k8s.io/v1beta4`, `extraArgs` and `kubeletExtraArgs` are lists of `name` and `value`. Up to v1beta3 they are maps. The file mixes the two.
    zh: v1beta4 中 extraArgs 是 name/value 列表，v1beta3 及以前是 map。请按所用 apiVersion 改写。
    fix:
      - text: 'Write each argument as `- name: audit-log-path` with `value: "..."` under v1beta4, or as `audit-log-path: "..."` under v1beta3.'
      - text: Check the file.
        command: kubeadm config validate --config kubeadm.yaml
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/
    examples:
      fires:
        - source: a run of kubeadm 1.34
          text: 'error: error unmarshaling configuration schema.GroupVersionKind{Group:"kubeadm.k8s.io", Version:"v1beta4", Kind:"ClusterConfiguration"}: json: cannot unmarshal object into Go struct field APIServer.apiServer.extraArgs of type []v1beta4.Arg'
      misses:
        - 'extraArgs: {audit-log-maxage: "30"}'

  - id: kubeadm-config-invalid
    title: The kubeadm config file has a misplaced or unknown field
    category: config
    confidence: likely
    match:
      - 'error unmarshaling configuration schema\.GroupVersionKind.*unknown field "(?P<field>[^"]+)"'
      - 'error unmarshaling configuration schema\.GroupVersionKind'
      - 'kind and apiVersion is mandatory information|no InitConfiguration or ClusterConfiguration kind was found|no JoinConfiguration found in config file'
      - 'invalid configuration: kinds \[.*\] are mutually exclusive|unable to decode config from bytes'
      - 'didn.t recognize types with GroupVersionKind: \[kubeadm|invalid configuration: kind \S+ is specified twice'
    unless:
      - pattern: kubeadm-join-cluster-info-forbidden
    cause: 'kubeadm cannot place {{field|part of the file}}: it is misspelled, wrongly indented, under the wrong kind or from another API version. Unknown fields are ignored with only a warning, so the setting has no effect.'
    zh: kubeadm 配置文件中有拼写、缩进或所属 kind 错误的字段，该设置不会生效。请对照 `kubeadm config print init-defaults` 修改。
    fix:
      - text: Compare the file with the defaults. Each document needs `apiVersion` and `kind`, with `---` between them. Node settings go in InitConfiguration or JoinConfiguration, cluster settings in ClusterConfiguration.
        command: kubeadm config print init-defaults
      - text: Correct the field, and check the file (kubeadm 1.28 and later).
        command: kubeadm config validate --config kubeadm.yaml
      - text: On an upgrade or join without `--config`, the fault is in the `kubeadm-config`, `kubelet-config` or `kube-proxy` ConfigMap.
        when: ['upgrade|Reading configuration from the cluster']
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/
      - https://github.com/kubernetes/kubernetes/issues/69242
      - https://github.com/kubernetes/kubeadm/issues/2140
      - https://github.com/kubernetes/kubeadm/issues/1171
    examples:
      fires:
        - source: a run of kubeadm 1.34
          text: 'error: error unmarshaling configuration schema.GroupVersionKind{Group:"kubeadm.k8s.io", Version:"v1beta4", Kind:"ClusterConfiguration"}: strict decoding error: unknown field "podSubnet"'
      misses:
        - 'kind: ClusterConfiguration'

  - id: kubeadm-config-mixed-with-flags
    title: kubeadm does not accept these flags together with --config
    category: config
    confidence: certain
    match:
      - 'can ?not mix ''--config'' with'
    cause: With `--config`, settings must come from the file, and kubeadm rejects flags that would set the same thing.
    zh: 使用 `--config` 时不能再带这些参数，请把它们写入配置文件。
    fix:
      - text: 'Drop the flags and move their values into the config file: `--pod-network-cidr` is `networking.podSubnet`, `--apiserver-advertise-address` is `localAPIEndpoint.advertiseAddress`, `--cri-socket` is `nodeRegistration.criSocket`, and on join `--certificate-key` is `controlPlane.certificateKey`.'
      - text: See where the others go.
        command: kubeadm config print init-defaults; kubeadm config print join-defaults
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: can not mix '--config' with arguments [pod-network-cidr]
      misses:
        - sudo kubeadm init --config kubeadm.yaml --upload-certs

  - id: kubeadm-version-too-new-for-cluster
    title: This kubeadm is too new for the requested Kubernetes version
    category: version
    confidence: certain
    match:
      - 'this version of kubeadm only supports deploying clusters with the control plane version >= v?(?P<least>\d+\.\d+)'
    cause: kubeadm handles only its own minor version and the one before, so this one needs {{least}} or later. It cannot create an older cluster or skip a minor version in an upgrade.
    zh: kubeadm 只支持与自身相同或低一个小版本的集群。请安装匹配的 kubeadm，升级时逐个小版本进行。
    fix:
      - text: Install the kubeadm and kubelet of the version that you want (downgrade them), or raise `kubernetesVersion`.
        command: kubeadm version -o short
      - text: To upgrade, go one minor version at a time, each with the matching kubeadm.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
      - https://kubernetes.io/docs/setup/release/version-skew-policy/
    examples:
      fires:
        - source: a run of kubeadm 1.34
          text: 'error: this version of kubeadm only supports deploying clusters with the control plane version >= 1.33.0. Current version: v1.20.0'
      misses:
        - '[upgrade/versions] Cluster version: v1.8.4'

  - id: kubeadm-command-renamed
    title: The guide uses a kubeadm flag or command from another release
    zh_title: 教程使用了其他版本的 kubeadm 参数或命令
    category: version
    confidence: likely
    match:
      - 'unknown flag: (?P<flag>--(?:experimental-(?:upload-certs|control-plane|kustomize|patches)|skip-preflight-checks|api-advertise-addresses|use-kubernetes-version|upload-certs|control-plane(?:-endpoint)?|discovery-token-ca-cert-hash))\b'
      - 'unknown command "(?:certs|phase)" for "kubeadm|invalid subcommand:? "(?:certs|phase)"'
      - all:
          - kubeadm alpha (?:certs|phase)
          - Kubeadm experimental sub-commands
    cause: kubeadm renames flags and commands as they mature, and this version does not have {{flag|that one}}.
    zh: 该参数或子命令在此 kubeadm 版本中已改名或尚不存在。请以 `--help` 为准，例如 `alpha certs` 已改为 `certs`。
    fix:
      - text: 'Use the name for your version: `--experimental-upload-certs` and `--experimental-control-plane` became `--upload-certs` and `--control-plane` (1.15), `alpha phase` became `init phase` (1.13), `alpha certs` became `certs` (1.20), and `--skip-preflight-checks` became `--ignore-preflight-errors`.'
        zh: 请使用当前版本的名称：`--experimental-upload-certs` 和 `--experimental-control-plane` 改为 `--upload-certs` 和 `--control-plane`（1.15），`alpha phase` 改为 `init phase`（1.13），`alpha certs` 改为 `certs`（1.20），`--skip-preflight-checks` 改为 `--ignore-preflight-errors`。
        command: kubeadm version -o short; kubeadm init --help
        where: failing-node
        risk: change
        confirm: kubeadm accepts the command.
        zh_confirm: kubeadm 能接受该命令。
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
    examples:
      fires:
        - source: a run of kubeadm 1.34
          text: 'error: unknown flag: --experimental-upload-certs'
      misses:
        - 'error: unknown flag: --output-version'

  - id: kubeadm-advertise-address-not-local
    title: The API server's advertise address is not an address of this machine
    zh_title: API server 的通告地址不是本机的地址
    category: config
    confidence: likely
    match:
      - all:
          - any:
              - 'advertiseAddress: 1\.2\.3\.4'
              - IPs \[[^\]]*\b1\.2\.3\.4\b
          - timed out|Initial timeout|deadline exceeded|not healthy|cannot assign
      - 'listen tcp 1\.2\.3\.4:\d+: bind|https://1\.2\.3\.4:6443\S* dial tcp'
      - all:
          - any:
              - says: (?:public|external|elastic|floating|load.?balancer) ?IP|[公外]网 ?IP
              - 'advertise-address.{0,30}[公外]网 ?IP'
          - any:
              - apiserver-advertise-address
              - says: apiserver-advertise-address
          - any:
              - wait-control-plane|Initial timeout of 40s|timed out waiting for the condition|cannot assign requested
              - says: init.{0,60}(?:fail|hang|stuck|time[sd]? ?out|not work)|初始化.{0,10}(?:失败|报错|超时|卡)
    explains: [kubeadm-control-plane-timeout, kubeadm-command-fails]
    cause: kubeadm makes etcd listen on the advertise address and waits for the API server there. A cloud's public IP (NAT), a load balancer's IP or the placeholder `1.2.3.4` is on no local interface, so etcd cannot bind and init times out.
    zh: advertise 地址不在本机网卡上（公网 IP、负载均衡 IP 或占位符 1.2.3.4），etcd 无法绑定。请改用内网地址，公网地址放到 `--control-plane-endpoint`。
    fix:
      - text: List the addresses that this machine really has.
        zh: 列出本机实际拥有的地址。
        command: ip -br addr
        where: failing-node
        risk: none
      - text: Reset, then init with the private address as `--apiserver-advertise-address` (`advertiseAddress`). Put the public one in `--apiserver-cert-extra-sans` or `--control-plane-endpoint`.
        zh: reset 之后，用私网地址作为 `--apiserver-advertise-address`（`advertiseAddress`）重新 init。公网地址请写在 `--apiserver-cert-extra-sans` 或 `--control-plane-endpoint` 中。
        command: sudo kubeadm reset
        where: failing-node
        risk: loss
        warning: This wipes the node's cluster state, and on a control-plane node its etcd data.
        zh_warning: 这会清除该节点的集群状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
    ask: [kubeadm-configuration, node-routes-and-firewall]
    references:
      - https://github.com/kubernetes/kubeadm/issues/1390
      - https://github.com/kubernetes/kubeadm/issues/2241
      - https://github.com/kubernetes/kubeadm/issues/1890
      - https://github.com/kubernetes/kubernetes/issues/60240
    examples:
      fires:
        - My kubeadm init fails when --apiserver-advertise-address is the public IP, but the private one works.
      misses:
        - I set --apiserver-advertise-address to the public IP and the dashboard is blank.

  - id: kubeadm-control-plane-ip-changed
    title: The control-plane node's IP address has changed since kubeadm init
    zh_title: kubeadm init 之后控制面节点的 IP 地址变了
    category: config
    confidence: likely
    match:
      - says: '(?:master|control.?plane)(?: node)?(?:''s)? IP(?: address)? (?:has |had |was |got )?changed|chang(?:ed|ing) (?:the |my )?(?:IP(?: address)? of (?:the |my )?(?:master|control.?plane)|(?:master|control.?plane)(?: node)?(?:''s)? IP)|(?:master|主节点).{0,6}IP.{0,4}(?:变了|变化|改变|变更)'
      - all:
          - says: '\bIP(?: address)? (?:\w+ )?change[sd] (?:after|on|with|at) (?:\w+ ){0,2}(?:restart|reboot|boot)'
          - {pattern: apiserver-refuses-connections}
    needs:
      - fact:
          product: kubernetes
    unless:
      - fact:
          distro: kind|minikube|k3s|microk8s|eks|gke|aks
    cause: kubeadm writes the node's address into the certificates, the static pod manifests and every kubeconfig. After the IP changes, etcd and the API server cannot bind or be verified, and clients dial the old address.
    zh: kubeadm 把 IP 写进了证书、静态 Pod 清单和 kubeconfig，IP 变化后集群不可用。请恢复原 IP，或改写配置并重新生成证书。
    fix:
      - text: Find where the old address is recorded. Giving the node that address back, as a static IP, is the simplest fix.
        zh: 查找记录了旧地址的位置。最简单的办法是把该地址作为静态 IP 还给节点。
        command: sudo grep -rnE 'server:|advertise' /etc/kubernetes
        where: control-plane-node
        risk: none
      - text: Otherwise back up `/etc/kubernetes` and etcd, replace the address in those files, move the old `apiserver.crt` and key away, and regenerate them with `kubeadm init phase certs apiserver`. Update the `kubeadm-config`, `kube-proxy` and `cluster-info` ConfigMaps too.
        zh: 否则请备份 `/etc/kubernetes` 和 etcd，替换这些文件中的地址，移走旧的 `apiserver.crt` 和私钥，再用 `kubeadm init phase certs apiserver` 重新生成。还要更新 `kubeadm-config`、`kube-proxy` 和 `cluster-info` 这几个 ConfigMap。
        where: control-plane-node
        risk: outage
        warning: The control plane restarts, and every worker needs the new address too.
        zh_warning: 控制面会重启，而且每个 worker 都需要改用新地址。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
      - text: If the cluster is disposable, run `kubeadm reset` and init again with a DNS name as `--control-plane-endpoint`.
        zh: 如果集群可以丢弃，请执行 `kubeadm reset`，并以域名作为 `--control-plane-endpoint` 重新 init。
        where: control-plane-node
        risk: loss
        warning: This wipes the node's cluster state, and on a control-plane node its etcd data.
        zh_warning: 这会清除该节点的集群状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
    ask: [kubeadm-configuration, node-routes-and-firewall]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2669
      - https://github.com/kubernetes/kubeadm/issues/338
      - https://github.com/kubernetes/kubeadm/issues/2016
    examples:
      fires:
        - After a reboot the master IP changed and the kubeadm cluster does not come back.
      misses:
        - The pod IP changed after a restart.
