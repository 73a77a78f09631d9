patterns:
  - id: kubeconfig-not-found
    title: The client found no kubeconfig and tried localhost:8080
    zh_title: 客户端没有找到 kubeconfig，转而连接 localhost:8080
    category: kubeconfig
    match:
      - 'Unable to connect to the server: dial tcp (?:\[::1\]|127\.0\.0\.1|localhost):8080: .*refused'
      - 'connection to the server (?:localhost|127\.0\.0\.1):8080 was refused|https?://(?:localhost|127\.0\.0\.1)(?::8080)?/(?:api\b|apis\b|version|openapi).*dial tcp \S+:80(?:80)?: .*refused'
      - 'no configuration has been provided|invalid configuration: no configuration|Missing or incomplete configuration info|current-context (?:is not set|must exist)'
    unless:
      - {signal: command, where: {program: karmadactl, verb: '^(?:init|deinit)$'}}
      - 'failed to get (?:joining cluster|unjoining cluster|control plane rest) config'
      - 'probe failed.*:8080/(?:api|version)'
    explains: [kubectl-cannot-connect]
    cause: >-
      With no kubeconfig, or none with a current context, kubectl, Helm and other clients fall back to `localhost:8080`.
      This user has no `~/.kube/config` and no `KUBECONFIG`, which also happens under `sudo` and on worker nodes.
    zh: 没有找到 kubeconfig，客户端退回到了 localhost:8080。请把 admin.conf 复制到 `~/.kube/config`，或设置 `KUBECONFIG`。
    fix:
      - text: See whether this user has a context, and select one with `kubectl config use-context`.
        zh: 查看当前用户是否有 context，并用 `kubectl config use-context` 选择一个。
        command: kubectl config get-contexts
        where: workstation
        risk: none
        outcomes:
          - when: ['^\* \S+ \S+']
            means: This user has a current context. So the command that failed ran as another user, as under `sudo`, or with another `KUBECONFIG`.
            zh: 当前用户已有生效的 context。所以失败的命令是以其他用户（例如通过 `sudo`）或另一个 `KUBECONFIG` 执行的。
          - result: empty
            means: This user has no context, so a kubeconfig has to be put in place.
            zh: 当前用户没有任何 context，需要先放好 kubeconfig。
      - text: With kubeadm, copy the admin kubeconfig on the control plane node.
        zh: 如果使用 kubeadm，请在控制面节点上复制管理员的 kubeconfig。
        command: mkdir -p $HOME/.kube && sudo cp -i /etc/kubernetes/admin.conf $HOME/.kube/config && sudo chown $(id -u):$(id -g) $HOME/.kube/config
        when: [{fact: {distro: '^(?:kubeadm|kubespray|)$'}}]
        tried: 'cp .*admin\.conf'
        where: control-plane-node
        risk: change
        confirm: '`kubectl config current-context` prints a name.'
        zh_confirm: '`kubectl config current-context` 能输出名称。'
      - text: >-
          Otherwise set `KUBECONFIG` (or `--kubeconfig`) to your cluster's file: `/etc/rancher/k3s/k3s.yaml` for k3s,
          the output of `microk8s config`, or what `kind export kubeconfig` or your cloud's CLI writes. The cluster has
          to be created and running first.
        zh: 否则请把 `KUBECONFIG`（或 `--kubeconfig`）指向集群的配置文件：k3s 是 `/etc/rancher/k3s/k3s.yaml`，MicroK8s 是 `microk8s config` 的输出，或者是 `kind export kubeconfig`、云厂商 CLI 写出的文件。集群必须已经创建并在运行。
        where: workstation
        risk: change
        confirm: '`kubectl config current-context` prints a name.'
        zh_confirm: '`kubectl config current-context` 能输出名称。'
    verify:
      text: kubectl should name your cluster's address, not localhost:8080.
      zh: kubectl 应当显示集群的地址，而不是 localhost:8080。
      command: kubectl cluster-info
      where: workstation
      risk: none
    ask: [kubectl-target, what-happened]
    references:
      - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/troubleshoot-kubectl/
      - https://github.com/cilium/cilium/issues/18806
    examples:
      fires:
        - source: https://github.com/cilium/cilium/issues/18806
          text: 'Error: Kubernetes cluster unreachable: Get "http://localhost:8080/version?timeout=32s": dial tcp [::1]:8080: connect: connection refused'
        - source: https://github.com/kubernetes/kubernetes/issues/23726
          text: 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
      misses:
        - 'The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?'

  - id: kubeconfig-holds-old-ca
    title: The kubeconfig holds another CA than the cluster's
    zh_title: kubeconfig 中的 CA 与集群的不一致
    category: kubeconfig
    match:
      - 'Unable to connect to the server: (?:tls: failed to verify certificate: )?x509: certificate signed by unknown authority|(?:couldn''t get current server API group list|Kubernetes cluster unreachable).*x509: certificate signed by unknown authority'
      - 'failed to download openapi: .*x509: certificate signed by unknown authority'
    unless:
      - {fact: {product: karmada}}
    explains: [kubectl-cannot-connect]
    cause: >-
      The CA certificate in the kubeconfig did not sign the API server's certificate. Usually the cluster was reset or
      created again with a new CA, and `~/.kube/config` is the stale copy from the old one.
    zh: kubeconfig 里的 CA 与集群不符，通常是重建集群后仍在使用旧的 `~/.kube/config`。请重新复制 admin.conf。
    fix:
      - text: 'Fetch the cluster''s current kubeconfig again, and check that `KUBECONFIG` does not name an old file. With kubeadm:'
        zh: 重新获取集群当前的 kubeconfig，并确认 `KUBECONFIG` 没有指向旧文件。使用 kubeadm 时：
        command: sudo cp -i /etc/kubernetes/admin.conf $HOME/.kube/config && sudo chown $(id -u):$(id -g) $HOME/.kube/config
        where: control-plane-node
        risk: change
        warning: This replaces the file with all its contexts.
        zh_warning: 这会覆盖该文件及其中所有的 context。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
      - text: >-
          With hand-made certificates, embed the CA that signed the server's certificate with `kubectl config
          set-cluster --certificate-authority`.
        zh: 如果证书是手工签发的，请用 `kubectl config set-cluster --certificate-authority` 嵌入签发服务端证书的 CA。
        where: workstation
        risk: change
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
      - text: >-
          If the kubeconfig is current, a proxy or load balancer is presenting its own certificate. Put the API server
          in `NO_PROXY`, or pass TLS through.
        zh: 如果 kubeconfig 是最新的，那就是代理或负载均衡器出示了自己的证书。请把 API server 加入 `NO_PROXY`，或者让 TLS 透传。
        where: workstation
        risk: change
    verify:
      text: kubectl should answer with no x509 error.
      zh: kubectl 应当不再报 x509 错误。
      command: kubectl cluster-info
      where: workstation
      risk: none
    ask: [kubectl-target, proxy-environment, certificate-details]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/58582
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/809
      - https://github.com/karmada-io/karmada/blob/v1.10.0/vendor/k8s.io/cli-runtime/pkg/resource/query_param_verifier.go
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/58582
          text: 'Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'
      misses:
        - 'Get "https://registry.example.com/v2/": x509: certificate signed by unknown authority'

  - id: kubeconfig-holds-old-address
    title: The kubeconfig still names the old cluster's address
    zh_title: kubeconfig 中还是旧集群的地址
    category: kubeconfig
    match:
      - says: '\b(?:old|previous|former) (?:ip|address)\b|旧的? ?(?:ip|地址)'
    needs:
      - 'Unable to connect to the server: dial tcp|The connection to the server \S+ was refused'
      - says: 'kubeadm reset'
    explains: [kubectl-cannot-connect, connection-times-out, no-route-to-host, kubeadm-control-plane-ip-changed]
    cause: '`kubeadm reset` and `kubeadm init` do not touch `~/.kube/config`, which is still the copy from the old cluster.'
    fix:
      - text: Copy the new cluster's `admin.conf`, and check that `KUBECONFIG` does not name an old file.
        zh: 复制新集群的 `admin.conf`，并确认 `KUBECONFIG` 没有指向旧文件。
        command: sudo cp -i /etc/kubernetes/admin.conf $HOME/.kube/config && sudo chown $(id -u):$(id -g) $HOME/.kube/config
        where: control-plane-node
        risk: change
        warning: This replaces the file with all its contexts.
        zh_warning: 这会覆盖该文件及其中所有的 context。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
    zh: 集群已经重建，但 kubeconfig 还指向旧的地址。请复制新集群的 `admin.conf`。
    ask: [kubectl-target]
    references:
      - https://github.com/kubernetes/kubernetes/issues/56476
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/56476
          text: |
            I ran kubeadm reset and init, but kubectl dials the old address:
            Unable to connect to the server: dial tcp 192.168.41.134:6443: i/o timeout
      misses:
        - 'Unable to connect to the server: dial tcp 192.168.41.134:6443: i/o timeout'

  - id: kubeconfig-not-readable
    title: The kubeconfig is not readable by this user
    category: kubeconfig
    match:
      - '(?:error loading config file|Unable to read|open) "?(?P<file>\S*(?:\.kube/config|admin\.conf|k3s\.yaml|rke2\.yaml))(?:\.lock)?"?[:,] .*(?:permission denied|--write-kubeconfig-mode)|open (?P<file__2>\S*(?:\.kube/config|admin\.conf|k3s\.yaml|rke2\.yaml))(?:\.lock)?: permission denied|unable to read (?:client-cert|client-key|certificate-authority) .*permission denied'
    explains: [kubeconfig-not-found]
    cause: >-
      {{file|The kubeconfig or a file that it names}} belongs to root, so this user has no permission to use it.
      Installers write it that way, and so does running a tool with `sudo`.
    zh: kubeconfig 属于 root，当前用户无权读写。请复制到 `~/.kube/config` 并修改属主。
    fix:
      - text: Copy it to `~/.kube/config` if it is elsewhere, and take ownership.
        command: sudo chown -R $(id -u):$(id -g) $HOME/.kube
      - text: Then set `KUBECONFIG=$HOME/.kube/config`. k3s can also write its file readable with `--write-kubeconfig-mode`.
    references:
      - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'error: error loading config file "/etc/rancher/k3s/k3s.yaml": open /etc/rancher/k3s/k3s.yaml: permission denied'
      misses:
        - 'open /var/log/app.log: permission denied'

  - id: kubeconfig-context-missing
    title: The kubeconfig has no such context
    category: kubeconfig
    match:
      - 'context was not found for specified context|no context exists with the name|\bcontext "[^"]+" does not exist|cannot locate context|cluster has no server defined|no server found for cluster'
    unless:
      - {fact: {product: karmada}}
    explains: [kubeconfig-not-found]
    cause: >-
      The context, or its cluster entry, is not in the kubeconfig being read. The name differs, the cluster was deleted
      or never finished starting, or `KUBECONFIG` points at another file.
    zh: 当前 kubeconfig 中没有这个 context。请核对名称和 `KUBECONFIG` 指向的文件。
    fix:
      - text: List what is there.
        command: kubectl config get-contexts
      - text: >-
          Select one with `kubectl config use-context`, or point `KUBECONFIG` at the right file, or have the cluster's
          tool write its entry again.
    references:
      - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Error in configuration: context was not found for specified context: foo'
      misses:
        - 'context deadline exceeded'

  - id: kubeconfig-file-missing
    title: The kubeconfig, or a file that it names, does not exist
    category: kubeconfig
    match:
      - 'unable to read (?:client-cert|client-key|certificate-authority) .*(?:no such file|cannot find the)|(?:stat|open) \S*(?:\.kube/[\w.-]*config|kubeconfig): no such file'
    unless:
      - {fact: {product: karmada}}
      - '(?:/var/lib/kubelet|/etc/cni|kube-proxy|bootstrap)\S*kubeconfig'
    explains: [kubeconfig-not-found]
    cause: >-
      The kubeconfig path is wrong, or the kubeconfig refers to certificate files that are not on this machine. That
      happens when it is copied to another host, user or container, or when the cluster was deleted.
    zh: kubeconfig 或它引用的证书文件不存在。请修正路径，或导出内嵌证书的 kubeconfig。
    fix:
      - text: Check the path in `KUBECONFIG` or `--kubeconfig`. A `~` after `=` is not expanded, and `sudo` changes the home directory.
      - text: Where it works, make a self-contained copy with `kubectl config view --flatten --minify`, and use that. Keep it private.
    references:
      - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: '* unable to read client-key client.key for u due to open client.key: no such file or directory'
      misses:
        - 'open /etc/app/config.yaml: no such file or directory'

  - id: kubeconfig-malformed
    title: The kubeconfig is malformed
    category: kubeconfig
    match:
      - 'error loading config file "[^"]*": (?:yaml:|illegal base64|couldn''t get version/kind|no kind|json:|v1\.Config|error converting|read \S+ is a directory)|specifying a root certificates file with the insecure flag is not allowed|unable to load root certificates: unable to parse bytes as PEM'
    cause: >-
      The kubeconfig cannot be parsed, or contradicts itself. Pasting or merging by hand breaks indentation and base64
      lines, and `insecure-skip-tls-verify` cannot be combined with a certificate authority.
    zh: kubeconfig 格式有误（缩进、base64 或互相冲突的字段）。请重新获取一份。
    fix:
      - text: Fetch a fresh copy from the cluster, or mend the place that the message names. Each `*-data` value is one line of base64.
      - text: To merge files, list them in `KUBECONFIG` and run `kubectl config view --flatten`.
      - text: >-
          In CI, check whether the secret has to be base64-encoded: decoding a plain kubeconfig gives binary rubbish. In
          PowerShell, save the file as UTF-8.
        when: ['UTF-(?:8|16)|control characters']
    references:
      - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
      - https://github.com/actions-hub/kubectl/issues/22
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'error: error loading config file "config": yaml: line 2: mapping values are not allowed in this context'
      misses:
        - 'error: error parsing pod.yaml: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context'

  - id: kubeconfig-has-no-credentials
    title: The kubeconfig's context has no credentials
    category: kubeconfig
    match:
      - 'Please enter Username:'
    cause: >-
      kubectl asks for a user name when the context's user has no certificate, token or plugin. Usually the context
      names a user that is not in the `users` list.
    zh: 当前 context 的用户没有任何凭据，通常是用户名与 `users` 中的条目不一致。
    fix:
      - text: Compare the AUTHINFO column with the users.
        command: kubectl config get-contexts; kubectl config get-users
      - text: Add the credentials with `kubectl config set-credentials`, or fetch the kubeconfig again.
    references:
      - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Please enter Username: error: EOF'
      misses:
        - 'Username: admin'

  - id: kubeconfig-exec-api-version
    title: The credential plugin's API version does not fit the client
    category: version
    confidence: certain
    match:
      - 'exec plugin: invalid apiVersion|no kind "ExecCredential" is registered for version|exec plugin is configured to use API version'
    explains: [kubeconfig-exec-plugin-fails]
    cause: >-
      The kubeconfig's `exec` entry, the credential plugin and the client disagree on the API version. kubectl 1.24 and
      Helm 3.9 dropped `client.authentication.k8s.io/v1alpha1`, which old AWS CLIs write.
    zh: kubeconfig 的 exec 插件 API 版本与客户端不符（v1alpha1 已被移除）。请升级插件并重新生成 kubeconfig。
    fix:
      - text: >-
          Upgrade the plugin (AWS CLI, aws-iam-authenticator) and write the kubeconfig again, as with `aws eks
          update-kubeconfig`, so that it says `v1beta1`.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
      misses:
        - 'apiVersion: client.authentication.k8s.io/v1beta1'

  - id: kubeconfig-exec-plugin-fails
    title: The kubeconfig's credential plugin is missing or fails
    category: kubeconfig
    match:
      - 'getting credentials: (?:exec|decoding stdout)|The (?:gcp|azure) auth plugin has been removed|no Auth Provider found for name'
    unless:
      - {fact: {product: karmada}}
    explains: [kubectl-cannot-connect]
    cause: >-
      The kubeconfig gets its token from a credential plugin, such as `aws`, `gke-gcloud-auth-plugin` or `kubelogin`.
      That program is not installed or not on `PATH` where the client runs, or its login has expired.
    zh: kubeconfig 依赖的凭据插件未安装、不在 PATH 中或登录已过期。
    fix:
      - text: >-
          Install the plugin where the client runs, log in with the right profile, and write the kubeconfig again. The
          built-in gcp and azure providers were removed in 1.26.
      - text: In a container or CI job without the plugin, use a service account token instead.
      - text: A Go program that reports "no Auth Provider" has to import `k8s.io/client-go/plugin/pkg/client/auth`.
        when: ['no Auth Provider']
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'Unable to connect to the server: getting credentials: exec: executable kubelogin not found'
      misses:
        - 'command: kubelogin'

  - id: in-cluster-config-unavailable
    title: A program expects in-cluster credentials that it does not have
    category: kubeconfig
    match:
      - 'unable to load in-cluster configuration|open /var/run/secrets/kubernetes\.io/serviceaccount/(?:token|namespace|ca\.crt): no such file'
    explains: [kubeconfig-not-found, pod-crash-loop]
    cause: The program uses the in-cluster configuration, but it runs outside a pod, or its pod has no service account token mounted.
    zh: 程序使用 in-cluster 配置，但它不在 Pod 中运行，或 Pod 没有挂载 ServiceAccount token。
    fix:
      - text: Outside a cluster, and in a static pod, give it a kubeconfig with `--kubeconfig` or `KUBECONFIG`.
      - text: >-
          In a pod, set `automountServiceAccountToken: true`, and check that the API server's ServiceAccount admission
          plugin is not disabled. Then recreate the pod.
    references:
      - https://kubernetes.io/docs/tasks/run-application/access-api-from-pod/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined'
      misses:
        - '/var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-s84nc (ro)'
