patterns:
  - id: kubectl-cannot-connect
    kind: symptom
    title: kubectl gets no answer from the cluster
    zh_title: kubectl 得不到集群的响应
    category: network
    match:
      - 'The connection to the server (?:127\.0\.0\.1|localhost|0\.0\.0\.0):[3-6]\d{4} was refused'
      - 'Unable to connect to the server: |couldn''t get current server API group list|Kubernetes cluster unreachable'
      - says: 'kubectl.{0,30}(?:hangs|times? out|can.?t connect|cannot connect|连不上|无法连接|卡住)'
      - 'failed to download openapi: Get '
    unless:
      - {fact: {product: karmada}}
    cause: kubectl cannot complete a request. It may be using the wrong address, or the API server or the path to it is down.
    zh: kubectl 无法完成请求：可能地址不对，也可能 API server 或网络有问题。
    ask: [kubectl-target, 'logs:kube-apiserver', control-plane-containers]
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/troubleshoot-kubectl/
      - https://github.com/karmada-io/karmada/blob/v1.10.0/vendor/k8s.io/cli-runtime/pkg/resource/query_param_verifier.go
    examples:
      fires:
        - source: written for this pattern
          text: 'Every kubectl command hangs since this morning.'
      misses:
        - 'kubectl works fine.'

  - id: apiserver-port-blocked
    title: Port 6443 is not reachable from outside
    category: network
    match:
      - 'curl: \((?:7|28)\) Failed (?:to )?connect to \S+(?: port |:)6443.*(?:timed out|Timeout was reached|No route to host)'
    unless:
      - {fact: {product: karmada}}
    explains: [kubectl-cannot-connect]
    cause: >-
      Packets to the API server's port 6443 are dropped on the way. A firewall rule or security group does not allow
      them, the load balancer has no healthy backend, or the address is wrong.
    zh: 到 API server 6443 端口的流量被丢弃。请检查防火墙、安全组和负载均衡的后端状态。
    fix:
      - text: On a control plane node, check that the API server answers.
        command: curl -k https://127.0.0.1:6443/version
      - text: >-
          Allow TCP 6443 from your address in the cloud and host firewalls, and check the load balancer's forwarding
          rule and health check. Some office networks block the port too.
    references:
      - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/262
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/262
          text: 'curl: (7) Failed to connect to 203.0.113.142 port 6443: Connection timed out'
      misses:
        - 'curl: (7) Failed to connect to 127.0.0.1 port 6443: Connection refused'

  - id: kubeconfig-points-at-other-server
    title: The server address is not a Kubernetes API server
    category: kubeconfig
    match:
      - 'Error from server \(\w+\): <html>.*/login\?from='
      - 'couldn''t get current server API group list: (?:the server could not find the requested resource|the server rejected our request for an unknown reason|.{0,20}<html)|couldn''t get version/kind; json parse error: invalid character ''<''|Unable to connect to the server: .*(?:server gave HTTP response to HTTPS client|first record does not look like a TLS)'
      - 'unable to parse the server version: invalid character ''<''|error: got ''<!DOCTYPE html'
    explains: [kubectl-finds-no-built-in-types, kubectl-cannot-connect]
    cause: >-
      Something answers at the address, but not as an API server. The kubeconfig has the wrong scheme or port, or there
      is no kubeconfig and another program, such as Jenkins, listens on `localhost:8080`.
    zh: 该地址上响应的不是 API server。请核对 kubeconfig 中 server 的协议和端口。
    fix:
      - text: See which address is used.
        command: kubectl config view --minify | grep server
      - text: Point `KUBECONFIG` at the cluster's file, with a server such as `https://HOST:6443`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/52636
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/troubleshoot-kubectl/
      - https://github.com/kubernetes/kubectl/issues/552
      - https://github.com/kubernetes/kubectl/issues/764
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'couldn''t get current server API group list: the server could not find the requested resource'
        - source: https://github.com/kubernetes/kubectl/issues/764
          text: 'error: unable to parse the server version: invalid character ''<'' looking for beginning of value'
      misses:
        - 'Error from server (NotFound): pods "web" not found'

  - id: api-credentials-rejected
    title: The API server does not accept the client's credentials
    zh_title: API server 不接受客户端的凭据
    category: auth
    fallback: true
    match:
      - 'You must be logged in to the server|couldn''t get current server API group list: the server has asked for the client to provide credentials|Kubernetes cluster unreachable: the server has asked for the client to provide credentials'
      - 'failed to download openapi: the server has asked for the client to provide credentials'
    unless:
      - {fact: {product: karmada}}
    explains: [kubectl-cannot-connect]
    cause: >-
      Unauthorized (401) is a failure of authentication, not of RBAC. The client certificate or token in the kubeconfig
      has expired or belongs to an earlier cluster, `~/.kube/config` was not copied again after a renewal, or the cloud
      identity is not known to this cluster.
    zh: 认证失败（401）：kubeconfig 中的证书或 token 已过期、属于旧集群，或云账号未被集群授权。请重新获取 kubeconfig。
    fix:
      - text: Check the client certificate's dates and issuer, if the kubeconfig embeds one.
        zh: 如果 kubeconfig 内嵌了客户端证书，请检查它的有效期和签发者。
        command: kubectl config view --raw --minify -o jsonpath='{.users[0].user.client-certificate-data}' | base64 -d | openssl x509 -noout -dates -issuer
        where: workstation
        risk: none
        outcomes:
          - when: ['^notAfter=(?P<expiry>.+)']
            means: The certificate is valid until {{expiry}}. If that is still ahead, it comes from another CA than this cluster's.
            zh: 证书的有效期到 {{expiry}}。如果还没到期，说明它不是由这个集群的 CA 签发的。
      - text: >-
          Get fresh credentials: log in again, or copy the current kubeconfig. With kubeadm, run `kubeadm certs renew
          admin.conf` and copy `/etc/kubernetes/admin.conf` to `~/.kube/config`.
        zh: 获取新的凭据：重新登录，或者复制最新的 kubeconfig。使用 kubeadm 时，执行 `kubeadm certs renew admin.conf`，并把 `/etc/kubernetes/admin.conf` 复制到 `~/.kube/config`。
        where: workstation
        risk: change
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
      - text: On EKS, check that the IAM identity from `aws sts get-caller-identity` has an access entry or is in the `aws-auth` ConfigMap.
        zh: 在 EKS 上，请确认 `aws sts get-caller-identity` 显示的 IAM 身份有 access entry，或者在 `aws-auth` ConfigMap 中。
        when: [{any: [{fact: {distro: eks}}, '\baws\b']}]
        where: workstation
        risk: none
    ask: [kubectl-target, 'logs:kube-apiserver']
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/troubleshoot-kubectl/
      - https://github.com/karmada-io/karmada/blob/v1.10.0/vendor/k8s.io/cli-runtime/pkg/resource/query_param_verifier.go
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'error: You must be logged in to the server (Unauthorized)'
      misses:
        - 'Error from server (Forbidden): pods is forbidden: User "jane" cannot list resource "pods" in API group "" in the namespace "default"'

  - id: apiserver-overloaded
    title: The API server is overloaded
    category: resources
    confidence: possible
    match:
      - 'the server was unable to return a response in the time allotted|the server has received too many requests|Too many requests, please try again later|http: Handler timeout'
    cause: The API server sheds or times out requests. A client may be flooding it, or etcd or the node is too slow.
    zh: API server 过载或后端过慢，请求被拒绝或超时。
    fix:
      - text: Check the control plane node's CPU and memory, etcd's latency, and which client sends the most requests.
    ask: ['logs:kube-apiserver', 'logs:etcd']
    references:
      - https://kubernetes.io/docs/concepts/cluster-administration/flow-control/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'Error from server (Timeout): the server was unable to return a response in the time allotted, but may still be processing the request'
      misses:
        - 'toomanyrequests: You have reached your pull rate limit'
