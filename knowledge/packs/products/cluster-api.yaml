products:
  - id: cluster-api
    title: Cluster API
    names: 'cluster-api\b|clusterapi\b|clusterctl|\bcapi\b|(?-i:Cluster API)\b'
    repos: '/cluster-api(?:-provider-[\w-]+)?$'
    version_command: clusterctl version
    versions:
      - 'cluster-api-controller:{{version}}'
      - 'cluster[ -]api version\W{0,8}{{version}}'
      - 'clusterctl version[^{]{0,30}\{Major:"\d*", Minor:"\d*", GitVersion:"{{version}}'
    namespace: capi-system
    installs:
      - {id: clusterctl, names: 'clusterctl init'}
      - {id: operator, names: 'cluster.api.operator|capi.operator'}
    ask: [product-version, cluster-api-conditions, 'logs:capi-controller-manager']

components:
  - id: capi-controller-manager
    runs: cluster-api
    names: 'capi[ -]controller(?:-manager)?|core controller'
    pods: '^capi-controller-manager-'
    prints: 'controllerGroup="cluster\.x-k8s\.io"'
  - id: capi-kubeadm-control-plane-controller-manager
    runs: cluster-api
    names: '\bkcp\b|KubeadmControlPlane|capi-kubeadm-control-plane'
    pods: '^capi-kubeadm-control-plane-'
    prints: 'controllerKind="KubeadmControlPlane"'
    namespace: capi-kubeadm-control-plane-system
  - id: capi-kubeadm-bootstrap-controller-manager
    runs: cluster-api
    names: '\bcabpk\b|capi-kubeadm-bootstrap'
    pods: '^capi-kubeadm-bootstrap-'
    prints: 'controllerKind="KubeadmConfig"'
    namespace: capi-kubeadm-bootstrap-system
  - id: capd-controller-manager
    runs: cluster-api
    names: '\bcapd\b'
    pods: '^capd-controller-manager-'
    namespace: capd-system

requests:
  - id: cluster-api-conditions
    text: Show the cluster's conditions, from the management cluster.
    why: They show whether the infrastructure, the control plane or a Machine is waited for.
    command: clusterctl describe cluster <cluster> -n {{namespace}} --show-conditions all
    where: workstation
    when: [fact: {product: ^cluster-api$}]
    have: ['ClusterInfrastructure - |ControlPlane - \w+/']
    about: 'clusterctl describe|conditions'
    zh: 请在管理集群上查看该集群的 conditions。
    zh_why: 其中会显示在等待的是基础设施、控制面还是某台 Machine。
    outcomes:
      - when: ['BootstrapFailed|WaitingForKubeadmInit']
        means: A machine has not finished kubeadm, so the reason is on that machine.
        zh: 有机器没有完成 kubeadm，原因需要到该机器上查看。
        ask: [cluster-api-cloud-init]

  - id: cluster-api-cloud-init
    text: Paste the end of the cloud-init log, from the machine that does not become a node.
    why: It holds kubeadm's output.
    command: sudo tail -n 100 /var/log/cloud-init-output.log
    where: failing-node
    when: [fact: {product: ^cluster-api$}]
    have: ['Cloud-init v\. \d']
    about: 'cloud-init'
    zh: 请贴出未能成为节点的那台机器上 cloud-init 日志的末尾部分。
    zh_why: 其中有 kubeadm 的输出。
    outcomes:
      - when: ['control-plane has initialized successfully|This node has joined the cluster']
        means: kubeadm succeeded, so the management cluster cannot reach the new cluster or match its node.
        zh: kubeadm 已成功，说明管理集群无法访问新集群或无法匹配其节点。
        ask: ['logs:capi-controller-manager']

patterns:
  - id: cluster-api-not-provisioned
    kind: symptom
    title: A cluster or Machine does not become ready
    zh_title: 集群或 Machine 一直没有就绪
    category: config
    fallback: true
    match:
      - says: 'provision|\bmachines?\b|machine ?deployment|control.?plane|workload cluster|控制面'
    needs: [fact: {product: ^cluster-api$}]
    explains: [topic-pods]
    cause: The infrastructure comes first, then the control plane, then the workers. The conditions show which is waited for.
    zh: 先创建基础设施，再创建控制面，最后是工作节点。conditions 会显示正在等待哪一步。
    ask: [cluster-api-conditions, product-version]
    references:
      - https://cluster-api.sigs.k8s.io/user/troubleshooting
    examples:
      fires:
        - {repo: kubernetes-sigs/cluster-api, text: The Machine stays in Provisioning., source: written for this pattern}
      misses:
        - The Machine stays in Provisioning.

  - id: cluster-api-variables-unset
    title: '`clusterctl` lacks variables that the template needs'
    zh_title: '`clusterctl` 缺少模板所需的变量'
    category: config
    confidence: certain
    match:
      - 'value for variables \[(?P<variables>[^\]]+)\] is not set'
    cause: The provider's template has no default for {{variables}}, and `clusterctl` finds no value in its environment or configuration file.
    zh: provider 的模板没有为 {{variables}} 提供默认值，`clusterctl` 在环境变量和配置文件中也没有找到。
    fix:
      - text: '`export` each in the shell that runs `clusterctl`, as `sudo` and unexported variables pass nothing on. For a cluster template, `clusterctl generate cluster <name> --list-variables` lists them all.'
        zh: 在运行 `clusterctl` 的 shell 中逐个 `export`；未导出的变量不会传入，`sudo` 也不会保留它们。对于集群模板，可用 `clusterctl generate cluster <name> --list-variables` 列出全部变量。
        where: workstation
        risk: change
    references:
      - https://cluster-api.sigs.k8s.io/clusterctl/commands/generate-cluster
    examples:
      fires:
        - text: 'Error: value for variables [AWS_REGION, AWS_SSH_KEY_NAME] is not set. Please set the value using os environment variables or the clusterctl config file'
          source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/yamlprocessor/simple_processor.go
      misses:
        - 'Error: variable AWS_REGION is not set'

  - id: cluster-api-github-rate-limit
    title: '`clusterctl` has used up GitHub''s rate limit'
    zh_title: '`clusterctl` 触发了 GitHub 的限流'
    category: network
    confidence: certain
    match:
      - 'rate limit for github api has been reached'
    cause: '`clusterctl` reads providers'' releases from GitHub, which allows few requests from one address without a token.'
    zh: '`clusterctl` 从 GitHub 读取 provider 的发布信息，而没有 token 时同一地址可用的请求数很少。'
    fix:
      - text: Export a personal access token as `GITHUB_TOKEN`, or wait an hour. Public providers need no permissions on the token.
        zh: 将个人访问令牌导出为 `GITHUB_TOKEN`，或等待一小时。对于公开的 provider，该令牌不需要任何权限。
        where: workstation
        risk: change
    references:
      - https://cluster-api.sigs.k8s.io/clusterctl/overview
    examples:
      fires:
        - text: 'Error: rate limit for github api has been reached. Please wait one hour or get a personal API token and assign it to the GITHUB_TOKEN environment variable'
          source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/repository/repository_github.go
      misses:
        - 'toomanyrequests: You have reached your pull rate limit.'

  - id: cluster-api-feature-off
    title: A Cluster API feature gate is off
    zh_title: Cluster API 的特性开关没有开启
    category: config
    confidence: certain
    match:
      - 'can be (?:set|used) only if the (?P<gate>ClusterTopology|MachinePool|RuntimeSDK) feature flag is enabled'
    cause: The controllers run without {{gate}}. A variable such as `CLUSTER_TOPOLOGY` counts only when the providers are installed, so exporting it later changes nothing.
    zh: 控制器没有开启 {{gate}}。`CLUSTER_TOPOLOGY` 等变量只在安装 provider 时生效，之后再导出不起作用。
    fix:
      - text: Set `{{gate}}=true` in `--feature-gates`. Do the same for each provider's controller that lists this gate.
        zh: 在 `--feature-gates` 中设置 `{{gate}}=true`。其他列出该开关的 provider 控制器也需要同样修改。
        command: kubectl edit deployment capi-controller-manager -n capi-system
        where: cluster
        risk: change
    references:
      - https://cluster-api.sigs.k8s.io/tasks/experimental-features/experimental-features
    examples:
      fires:
        - text: 'admission webhook "validation.clusterclass.cluster.x-k8s.io" denied the request: spec: Forbidden: can be set only if the ClusterTopology feature flag is enabled'
          source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/webhooks/admission/clusterclass.go
      misses:
        - '--feature-gates=ClusterTopology=true'

  - id: cluster-api-node-without-provider-id
    title: No node has the Machine's provider ID
    zh_title: 没有节点带有该 Machine 的 providerID
    category: config
    match:
      - 'Waiting for a node with (?:matching ProviderID|spec\.providerID \S+) to exist'
    cause: Cluster API finds a Machine's node by `spec.providerID`. The node has not joined, or nothing has set its ID, which on most clouds is the job of a cloud controller manager that you install.
    zh: Cluster API 通过 `spec.providerID` 查找 Machine 对应的节点。节点还没有加入，或者没有组件设置它的 ID；在多数云上，这由需要自行安装的 cloud controller manager 完成。
    fix:
      - text: List the workload cluster's nodes with their IDs.
        zh: 列出工作负载集群的节点及其 ID。
        command: kubectl --kubeconfig <workload-kubeconfig> get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID
        where: workstation
        risk: none
      - text: If the node is there without an ID, install your cloud's controller manager in the workload cluster, or read its log.
        zh: 如果节点存在但没有 ID，请在工作负载集群中安装对应云的 controller manager，或查看它的日志。
        where: workstation
        risk: change
      - text: If the node is missing, read kubeadm's output on the machine.
        zh: 如果节点不存在，请在该机器上查看 kubeadm 的输出。
        command: sudo tail -n 100 /var/log/cloud-init-output.log
        where: failing-node
        risk: none
    references:
      - https://cluster-api.sigs.k8s.io/user/quick-start#install-a-cloud-provider
      - https://cluster-api.sigs.k8s.io/user/troubleshooting
    examples:
      fires:
        - text: '* NodeHealthy: Waiting for a Node with spec.providerID openstack:///1234 to exist'
          source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machine/machine_controller_status.go
      misses:
        - 'providerID: openstack:///1234'
