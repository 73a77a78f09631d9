patterns:
  - id: kubeadm-subnet-invalid
    title: kubeadm does not accept the pod or Service subnet
    category: config
    match:
      - '(?:pod|service)Subnet: Invalid value: "(?P<subnet>[^"]*)"'
    explains: [kubeadm-command-fails]
    cause: >-
      {{subnet|The subnet}} is not a usable CIDR. It needs a prefix length, the pod subnet must hold a /24 for each node
      (/64 for IPv6), and dual stack takes exactly one range of each family.
    zh: Pod 或 Service 网段不合法：必须是 CIDR，Pod 网段要能为每个节点分出一个 /24，双栈时每个协议族各一个。
    fix:
      - text: >-
          Use ranges such as `--pod-network-cidr=10.244.0.0/16` and `--service-cidr=10.96.0.0/12`
          (`networking.podSubnet` and `serviceSubnet`), with no space after a comma.
      - text: >-
          For a smaller pod subnet, or an IPv6 one more than 16 bits from the node mask, set `node-cidr-mask-size-ipv4`
          or `-ipv6` in the controller manager's `extraArgs`.
    references:
      - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/apis/kubeadm/validation/validation.go
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/apis/kubeadm/validation/validation.go
          text: 'networking.podSubnet: Invalid value: "10.244.0.0/25": the size of pod subnet with mask 25 is smaller than the size of node subnet with mask 24'
      misses:
        - 'podSubnet: 10.244.0.0/16'

  - id: kubeadm-address-malformed
    title: An address given to kubeadm is malformed
    category: config
    match:
      - '(?:advertiseAddress|apiserver-advertise-address|controlPlaneEndpoint|certSANs|apiServerEndpoint): Invalid value: "(?P<address>[^"]*)"'
      - 'couldn.t use "(?P<address>[^"]*)" as "apiserver-advertise-address"|host (?:.(?P<address__2>\S*). )?must be a valid IP address or a valid RFC-1123'
    explains: [kubeadm-command-fails, node-name-invalid]
    cause: >-
      kubeadm cannot parse {{address|the address}}. The advertise address must be a bare IP, an endpoint is `HOST:PORT`
      without `https://`, and a SAN is an IP or a lower-case DNS name without a port. An empty value comes from an unset
      shell variable.
    zh: 地址格式不对：advertise address 只能是 IP，endpoint 是不带协议的 主机:端口，SAN 不能带端口。请检查 shell 变量是否为空。
    fix:
      - text: Correct the flag or config field, and run the command again. Host names may not contain `_`.
    references:
      - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/apis/kubeadm/validation/validation.go
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/apis/kubeadm/validation/validation.go
          text: 'apiServer.certSANs: Invalid value: "lb:6443": altname is not a valid IP address, DNS label or a DNS label with subdomain wildcards'
        - source: the kubeadm 1.34 binary
          text: 'couldn''t use "192.0.2.12/24" as "apiserver-advertise-address", must be ipv4 or ipv6 address'
      misses:
        - 'advertiseAddress: 10.0.0.5'

  - id: kubeadm-stray-argument
    title: The kubeadm command has a stray word
    category: config
    match:
      - 'unknown command "[^"]*" for "kubeadm (?:init|reset)"'
    unless:
      - {pattern: 'kubeadm-command-renamed'}
    explains: [kubeadm-command-fails]
    cause: >-
      The command takes only flags. In a copied command, `--` often became a typographic dash, or a space slipped in
      after a `\` or beside `=`.
    zh: 命令里有多余的参数，通常是复制时 -- 变成了长破折号，或 \ 之后、= 两侧多了空格。请手动重新输入。
    fix:
      - text: Type the command again on one line, with each flag as `--name=value`.
    references:
      - https://github.com/spf13/cobra/blob/main/args.go
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'unknown command " " for "kubeadm init"'
      misses:
        - 'unknown command "certs" for "kubeadm"'

  - id: kubeadm-external-etcd-unusable
    title: kubeadm cannot use the external etcd
    category: etcd
    match:
      - 'ERROR ExternalEtcd(?:Version|ClientCertificates)\]'
    unless:
      - 'only supports external etcd version'
      - 'x509: |tls: '
    explains: [kubeadm-command-fails, etcd-not-serving, file-not-there]
    cause: >-
      kubeadm checks each of `etcd.external.endpoints` with the configured CA, certificate and key. One of those files
      is not on this node, or etcd is down, blocked by a firewall, reached through an HTTP proxy, or has other
      certificates.
    zh: kubeadm 无法访问外部 etcd：本机缺少 etcd 客户端证书，或 etcd 未运行、2379 端口不通、请求走了代理。
    fix:
      - text: Copy the files named in `caFile`, `certFile` and `keyFile` to every control-plane node.
      - text: From this node, try each endpoint with them. An endpoint needs its port.
        command: 'curl --cacert <ca-file> --cert <cert-file> --key <key-file> https://<etcd-address>:2379/version'
      - text: >-
          If it does not answer, check that etcd runs and listens on that address, open TCP 2379, and add the address to
          `NO_PROXY`.
    references:
      - https://github.com/kubernetes/kubeadm/issues/1472
      - https://github.com/kubernetes/kubeadm/issues/719
      - https://github.com/kubernetes/kubeadm/issues/730
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/8317
          text: '[ERROR ExternalEtcdVersion]: couldn''t load external etcd''s server certificate /etc/kubernetes/pki/etcd/ca.pem: open /etc/kubernetes/pki/etcd/ca.pem: no such file or directory'
      misses:
        - '[certs] External etcd mode: Skipping etcd/ca certificate authority generation'

  - id: kubeadm-certificate-key-malformed
    title: The certificate key is not a key that kubeadm made
    category: config
    confidence: certain
    match:
      - 'error decoding certificate key|invalid certificate key size|certificateKey: Invalid value'
      - says: 'error decoding certificate key|invalid certificate key size'
    explains: [kubeadm-command-fails, kubeadm-join-certificate-key-expired]
    cause: >-
      `--certificate-key` (`certificateKey`) is not a password of your choice. It is the 64 hex digits that kubeadm prints
      when it uploads the control plane's certificates. This value is made up, a placeholder, or cut short.
    zh: --certificate-key 必须是 upload-certs 输出的 64 位十六进制字符串，不能自己随意指定。
    fix:
      - text: On a working control-plane node, upload the certificates, and join with the key that this prints.
        command: sudo kubeadm init phase upload-certs --upload-certs
      - text: To choose the key before `kubeadm init`, make one with `kubeadm certs certificate-key`.
    ask: [kubeadm-verbose]
    references:
      - https://github.com/kubernetes/kubernetes/issues/87280
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/87280
          text: "error decoding certificate key: encoding/hex: invalid byte: U+006D 'm'"
      misses:
        - '[upload-certs] Using certificate key:'

  - id: kubeadm-version-malformed
    title: The Kubernetes version is not a full version
    category: config
    confidence: certain
    match:
      - 'version "(?P<given>[^"]*)" doesn.t match patterns for neither semantic version nor labels'
      - says: 'doesn.t match patterns for neither semantic version'
    explains: [kubeadm-command-fails, kubeadm-upgrade-stalls]
    cause: >-
      kubeadm takes a version of three numbers, such as `v1.30.2`, or a label of two, such as `stable-1.30`.
      {{given|This value}} is neither.
    zh: 版本号必须是 v1.30.2 这样的完整形式，或 stable-1.30 这样的标签。
    fix:
      - text: Set `kubernetesVersion` or `--kubernetes-version` to what this prints, or leave it out.
        command: kubeadm version -o short
    ask: [kubeadm-verbose]
    references:
      - https://github.com/kubernetes/website/issues/27638
      - https://github.com/geerlingguy/ansible-role-kubernetes/issues/119
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/27638
          text: version "v1.21" doesn't match patterns for neither semantic version nor labels (stable, latest, ...)
      misses:
        - 'kubernetesVersion: v1.21.0'

  - id: kubeadm-feature-gate-unknown
    title: The feature gate is not one of kubeadm's own
    category: config
    match:
      - '(?P<gate>\w+) is not a valid feature name'
    explains: [kubeadm-command-fails, kubeadm-upgrade-stalls]
    cause: >-
      `featureGates` in the ClusterConfiguration switches only kubeadm's own features. {{gate}} belongs to another
      component, or has been removed from this release.
    zh: ClusterConfiguration 的 featureGates 只接受 kubeadm 自己的特性。组件的特性门控请写在 extraArgs 或 KubeletConfiguration 中。
    fix:
      - text: >-
          Remove it there, and for an upgrade also from the `kubeadm-config` ConfigMap. Give a component's gate as
          `feature-gates` in its `extraArgs`, or under `featureGates` in the KubeletConfiguration.
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: IPv6DualStack is not a valid feature name.
      misses:
        - 'feature gates: &{map[]}'

  - id: component-config-given-to-kubectl
    title: A tool's config file was given to kubectl
    category: config
    confidence: certain
    match:
      - 'no matches for kind "\w+" in version "(?:kubeadm\.k8s\.io|kind\.x-k8s\.io|kind\.sigs\.k8s\.io|(?:kubelet|kubeproxy|kubescheduler|apiserver)\.config\.k8s\.io|audit\.k8s\.io)/'
    explains: [crd-not-installed, api-version-removed, api-version-too-new]
    cause: >-
      This file looks like a manifest, but is no API object. kubeadm, kind or the component reads it from disk, and no
      cluster serves that kind.
    zh: 这是 kubeadm、kind 或组件自己的配置文件，不是 API 对象，不能用 kubectl apply。请通过 --config 传给对应程序。
    fix:
      - text: >-
          Pass it to its program: `kubeadm init --config FILE`, `kind create cluster --config FILE`, or the component's
          flag, such as `--config` or `--audit-policy-file`.
      - text: On a running kubeadm cluster, edit the `kubeadm-config`, `kubelet-config` or `kube-proxy` ConfigMap instead.
    references:
      - https://github.com/kubernetes/website/issues/20990
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-reconfigure/
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/20990
          text: 'error: unable to recognize "kubeadm-config.yml": no matches for kind "ClusterConfiguration" in version "kubeadm.k8s.io/v1beta1"'
      misses:
        - 'no matches for kind "Cluster" in version "cluster.x-k8s.io/v1beta1"'

  - id: kubeadm-cri-socket-malformed
    title: kubeadm does not accept the CRI socket as written
    category: config
    match:
      - '(?:criSocket|cri-socket): Invalid value: "(?P<socket>[^"]*)"'
    explains: [kubeadm-command-fails]
    cause: The socket is a URL with an absolute path, and {{socket|this value}} is not.
    zh: CRI socket 必须是带协议的绝对路径，如 unix:///run/containerd/containerd.sock。
    fix:
      - text: Write it as `unix:///run/containerd/containerd.sock`, or on Windows as `npipe:////./pipe/containerd-containerd`.
    references:
      - https://github.com/kubernetes/kubeadm/issues/2406
      - https://github.com/kubernetes/kubernetes/issues/123173
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2406
          text: 'nodeRegistration.criSocket: Invalid value: "//./pipe/containerd-containerd": path is not absolute: //./pipe/containerd-containerd'
      misses:
        - 'criSocket: unix:///run/containerd/containerd.sock'
