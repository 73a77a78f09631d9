requests:
  - id: etcd-member-status
    text: Show the etcd members and their status, adding your usual `--endpoints` and TLS flags.
    why: This shows the leader, each member's version and size, and any alarm.
    command: etcdctl member list -w table; etcdctl endpoint status --cluster -w table
    where: control-plane-node
    have:
      - 'IS LEADER|PEER ADDRS|\b[0-9a-f]{12,16}, (?:un)?started, |peerURLs='
      - ' is (?:un)?healthy: |Failed to get the status of endpoint'
      - {all: ['etcdctl .*(?:member list|endpoint (?:status|health)|cluster-health)', '^Error: |context deadline exceeded']}
    about: 'member list|endpoint (?:status|health)'
    zh: 请贴出 etcd 的成员列表和状态（加上平时使用的 `--endpoints` 和 TLS 参数）。
    zh_why: 其中有 leader、各成员的版本、数据库大小和告警。
    outcomes:
      - when: ['alarm:NOSPACE']
        means: A member has raised the NOSPACE alarm.
        zh: 有成员触发了 NOSPACE 告警。
        cause: etcd-quota-exceeded
      - when: ['\bunstarted\b']
        means: One member was added and has never started. Unless it is a learner, it counts towards the quorum.
        zh: 有一个成员已添加但从未启动。除非它是 learner，否则会计入法定人数。
        ask: ['logs:etcd', etcd-configuration]
      - when: ['Failed to get the status of endpoint (?P<endpoint>\S+)']
        means: The member at {{endpoint}} does not answer.
        zh: '{{endpoint}} 上的成员没有响应。'
        ask: ['logs:etcd']
      - result: healthy
        means: The members answer, and report no alarm.
        zh: 各成员都有响应，也没有告警。
        ask: ['logs:etcd']

  - id: etcd-configuration
    text: Give the etcd version and the command line flags or configuration file of each member.
    why: Names and URLs have to agree between the members.
    command: etcd --version; ps -o args= -C etcd
    where: control-plane-node
    have:
      - '-(?:listen|advertise)-client-urls|ETCD_(?:LISTEN|ADVERTISE)_CLIENT_URLS|listen-client-urls:'
    about: 'etcd.{0,20}(?:config|flags)|启动参数'
    zh: 请提供 etcd 的版本，以及每个成员的启动参数或配置文件。
    zh_why: 各成员的名称和 URL 必须相互一致。
    outcomes:
      - when: ['^etcd Version: ', {none: ['\betcd (?:--|-[a-z])|/etcd$']}]
        means: No etcd process is listed, so it is not running on this machine.
        zh: 没有列出 etcd 进程，说明它没有在这台机器上运行。
        ask: ['logs:etcd']

  - id: control-plane-containers
    text: List the control plane's containers on that node, with the exited ones.
    why: This works without the API server, and shows what exits first.
    command: sudo crictl ps -a
    where: control-plane-node
    when:
      - fact: {product: kubernetes}
      - none: [{fact: {distro: 'hard-way|k3s|microk8s|minikube|kind|eks|gke|aks|docker-desktop'}}]
    have:
      - 'CONTAINER(?: ID)? IMAGE '
    about: '(?:crictl|docker) ps'
    zh: 请在该节点上列出控制面的容器（包括已退出的）。
    zh_why: 这不依赖 API server，可以看出哪个组件先退出。
    outcomes:
      - result: empty
        means: No container was ever created, so the kubelet is down or cannot start a pod sandbox.
        zh: 没有创建过任何容器，说明 kubelet 没有运行，或者无法创建 Pod sandbox。
        ask: ['logs:kubelet', runtime-logs]
      - when: ['\bExited etcd \d', {none: ['\bRunning etcd \d']}]
        means: etcd exits, and the API server cannot run without it.
        zh: etcd 退出了，没有它 API server 无法运行。
        ask: ['logs:etcd']
      - when: ['\bExited kube-apiserver \d', {none: ['\bRunning kube-apiserver \d']}]
        means: kube-apiserver exits, and its log has the reason.
        zh: kube-apiserver 退出了，原因在它的日志里。
        ask: ['logs:kube-apiserver']
      - when: ['\bRunning kube-apiserver \d']
        means: kube-apiserver is running now, so the address in use or a proxy may be at fault.
        zh: kube-apiserver 目前在运行，问题可能出在所用的地址或代理上。
        ask: [kubectl-target, proxy-environment]

  - id: control-plane-flags
    text: Show the flags that kube-apiserver runs with, from its manifest or systemd unit.
    why: They decide which files, addresses and authenticators it uses.
    command:
      - when: [{fact: {distro: hard-way}}]
        command: systemctl cat kube-apiserver
      - command: sudo grep -e ' --' /etc/kubernetes/manifests/kube-apiserver.yaml
    where: control-plane-node
    when:
      - fact: {product: kubernetes}
      - none: [{fact: {distro: 'eks|gke|aks|k3s|microk8s'}}]
    have:
      - '--etcd-servers='
    about: 'apiserver.{0,20}(?:flags|manifest|args)'
    zh: 请贴出 kube-apiserver 的启动参数（manifest 或 systemd unit）。
    zh_why: 它们决定了所用的文件、地址和认证方式。
    outcomes:
      - when: ['kube-apiserver\.yaml: No such file or directory']
        means: This machine has no API server manifest. It is a worker, or `kubeadm init` did not get that far.
        zh: 这台机器上没有 API server 的 manifest。它是 worker 节点，或者 `kubeadm init` 没有执行到这一步。
        ask: [kubeadm-configuration]

  - id: kubectl-target
    text: Show which context and server address kubectl is using.
    why: It may be talking to another cluster than you expect. This prints no credentials.
    command: kubectl config get-contexts; kubectl config view --minify | grep server
    where: workstation
    have:
      - 'CURRENT NAME CLUSTER|^server: https?://'
    about: 'get-contexts|current-context|config view'
    zh: 请贴出 kubectl 当前使用的 context 和 server 地址。
    zh_why: 它连接的可能不是你以为的集群。该命令不会输出凭据。
    outcomes:
      - when: ['current-context must exist in order to minify']
        means: kubectl has no current context, so it knows no cluster.
        zh: kubectl 没有当前 context，因此不知道要连接哪个集群。
        cause: kubeconfig-not-found
      - when: ['^server: (?P<server>https?://\S+)']
        means: kubectl talks to {{server}}. Check that this is the cluster that you mean, at its present address.
        zh: kubectl 连接的是 {{server}}。请确认这是目标集群当前的地址。

  - id: aggregated-api-status
    text: Show the status of the aggregated APIService objects.
    why: The Available condition says why the API server cannot use one.
    command: kubectl get apiservice --no-headers | awk '$2 != "Local" {print $1}' | xargs kubectl describe apiservice
    where: cluster
    have:
      - 'failing or missing response from|have no addresses|all checks passed'
    about: 'apiservice'
    zh: 请贴出聚合 APIService 的状态。
    zh_why: Available 条件会说明 API server 为何无法使用它。
    outcomes:
      - when: ['Reason: (?:MissingEndpoints|EndpointsNotFound|ServiceNotFound)']
        means: The APIService has no ready pod behind it.
        zh: 该 APIService 后面没有就绪的 Pod。
        ask: [pods]
      - when: ['FailedDiscoveryCheck']
        means: The backend has endpoints, and the API server's check of it fails.
        zh: 后端有 endpoints，但 API server 对它的检查失败了。
        cause: aggregated-api-unreachable
      - when: ['all checks passed']
        means: The aggregated APIs shown are available.
        zh: 所列的聚合 API 都可用。
        rules_out: [aggregated-api-unreachable]

  - id: certificate-details
    text: Show the issuer, dates and names of the certificate in question (not its key), and the machine's time.
    why: One of these is what the other side rejects.
    command: openssl x509 -noout -text -in <certificate-file>; date -u
    where: failing-node
    have:
      - 'Subject Alternative Name|Not After ?:|notAfter=|RESIDUAL TIME'
    about: 'openssl x509|check-expiration'
    zh: 请贴出相关证书的签发者、有效期和名称（不要贴私钥），以及机器的当前时间。
    zh_why: 对端拒绝的就是其中某一项。
    outcomes:
      - when: ['\bX509v3 ', {none: ['Subject Alternative Name']}]
        means: The certificate has no Subject Alternative Name. That is fine for a CA or a client, but clients refuse it from a server.
        zh: 该证书没有 Subject Alternative Name。CA 或客户端证书可以没有，但作为服务端证书会被客户端拒绝。
      - when: ['Not After ?: (?P<expiry>\w+ \d+ [\d:]+ \d{4})']
        means: The certificate is valid until {{expiry}}. Compare that with the machine's time, and its names with the address in use.
        zh: 证书的有效期到 {{expiry}}。请将其与机器时间对比，并核对证书中的名称与所用地址。
