patterns:
  - id: proxy-intercepts-cluster-traffic
    title: Requests to the cluster go through the HTTP proxy
    zh_title: 访问集群的请求经过了 HTTP 代理
    category: proxy
    confidence: likely
    match:
      - 'Unable to connect to the server: (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out|Proxy Auth|proxyconnect|URLBlocked|Tunnel or SSL Forbidden|cannotconnect)'
      - {signal: call, where: {error: '^(?:proxy|forbidden|gateway)$', target: 'apiserver|kubelet|etcd|webhook|probe'}}
      - {signal: call, where: {error: '^(?:proxy|forbidden|gateway)$', address: 'service-|private-ip'}}
      - 'Received HTTP code \d+ from proxy after CONNECT'
    unless:
      - '(?:pull(?:ing)?(?: and unpack)?(?: the)?(?: sandbox)? image|ErrImagePull|ImagePull|resolve reference|response from daemon: (?:Get|Head|manifest|unauthorized|denied)|https?:/+[^/ ]+/v2/(?:[": ]|\S+/(?:manifests|blobs)/)).*proxyconnect'
      - {pattern: apiserver-calls-go-through-proxy}
    explains: [proxy-warning, webhook-unreachable, webhook-blocked-by-network, webhook-not-running]
    cause: >-
      `HTTP_PROXY` or `HTTPS_PROXY` is set, and {{host|the cluster's address}} is not in the `NO_PROXY` that this
      program sees. The answer comes from the proxy, which cannot reach the cluster's private addresses.
    zh: 访问集群的请求被发给了 HTTP 代理。请把 API server、节点地址、Pod/Service 网段和 `.svc` 加入 `NO_PROXY`。
    fix:
      - text: '{{component}} printed this, so its pod''s environment counts, not your shell''s. Add the members'' addresses, the Service CIDR and `.svc,.cluster.local` to its `NO_PROXY`, keeping the entries that it has.'
        zh: 报错的是 {{component}}，所以起作用的是它的 Pod 的环境变量，而不是你的 shell。把成员集群的地址、Service 网段和 `.svc,.cluster.local` 加入它的 `NO_PROXY`，并保留已有的条目。
        command: '{{kubectl_host}} set env {{workload}} -n {{karmada_namespace}} NO_PROXY=<addresses>'
        when: [{fact: {component: '^karmada-(?:controller-manager|(?:aggregated-)?apiserver|search|scheduler|metrics-adapter)$'}}]
        where: host
        risk: change
        warning: Its pods are replaced. If Helm or the operator manages it, set this in the values or the Karmada resource instead.
        zh_warning: Pod 会被重建。如果它由 Helm 或 operator 管理，请改在 values 或 Karmada CR 中设置。
        confirm: '`{{logs}}` no longer shows the error.'
        zh_confirm: '`{{logs}}` 中不再出现该报错。'
      - text: >-
          Add the API server's and nodes' addresses, the pod and Service CIDRs and the cluster's domains to both
          `NO_PROXY` and `no_proxy`, or unset the proxy. `sudo` needs `-E` to keep them.
        zh: 把 API server 和各节点的地址、Pod 与 Service 网段以及集群域名同时加入 `NO_PROXY` 和 `no_proxy`，或者取消代理。`sudo` 需要加 `-E` 才会保留它们。
        command: export NO_PROXY="$NO_PROXY,localhost,127.0.0.1,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,.svc,.cluster.local"; export no_proxy="$NO_PROXY"
        when: [{none: [{fact: {component: '^karmada-(?:controller-manager|(?:aggregated-)?apiserver|search|scheduler|metrics-adapter)$'}}]}]
        where: failing-node
        risk: change
        confirm: '`env | grep -i no_proxy` shows the address. This lasts for this shell only.'
        zh_confirm: '`env | grep -i no_proxy` 中包含该地址。这只对当前 shell 有效。'
      - text: 'To keep that, make the same change where the proxy is set: `/etc/environment`, the shell''s profile, or a service''s systemd drop-in.'
        zh: 要长期生效，请在设置代理的地方做同样的修改：`/etc/environment`、shell 的 profile，或服务的 systemd drop-in。
        when: [{none: [{fact: {component: '^karmada-(?:controller-manager|(?:aggregated-)?apiserver|search|scheduler|metrics-adapter)$'}}]}]
        where: failing-node
        risk: change
        confirm: '`env | grep -i no_proxy` shows the address after a new login.'
        zh_confirm: 重新登录后 `env | grep -i no_proxy` 中仍包含该地址。
      - text: >-
          kubeadm and kind copy these variables into the control plane when it is created. If logs, exec or webhooks
          fail, correct them in `/etc/kubernetes/manifests/kube-apiserver.yaml` too.
        zh: kubeadm 和 kind 在创建控制面时会把这些变量复制进去。如果 logs、exec 或 webhook 失败，还要在 `/etc/kubernetes/manifests/kube-apiserver.yaml` 中修正它们。
        when: [{none: [{fact: {component: '^karmada-'}}]}]
        where: control-plane-node
        risk: outage
        warning: Saving that file restarts the API server on that node.
        zh_warning: 保存该文件会重启这个节点上的 API server。
        confirm: '`kubectl logs` works for a pod on another node.'
        zh_confirm: 对其他节点上的 Pod 执行 `kubectl logs` 能成功。
    verify:
      text: Repeat what failed. The answer should come from the cluster, not from the proxy.
      zh: 重做失败的操作，响应应当来自集群而不是代理。
      where: failing-node
      risk: none
    ask: [proxy-environment, logs]
    references:
      - https://github.com/kubernetes/kubeadm/issues/211
      - https://github.com/kubernetes-sigs/kind/issues/2884
      - https://github.com/kubernetes/kubeadm/issues/2145
      - https://github.com/kubernetes/minikube/issues/4965
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/4965
          text: 'Unable to connect to the server: Forbidden'
      misses:
        - 'Error from server (Forbidden): pods is forbidden: User "dev" cannot list resource "pods"'

  - id: proxy-warning
    title: Cluster addresses are not exempt from the HTTP proxy
    category: proxy
    confidence: likely
    fallback: true
    match:
      - '\[WARNING HTTPProxy(?:CIDR)?\]|Connection to "[^"]+" uses proxy|NO_PROXY environment does not include the minikube IP'
    needs:
      - 'timed out|timeout|deadline exceeded|Forbidden|Unavailable|not healthy|hang|stuck|\bEOF\b'
    cause: >-
      The installer warns that connections to the cluster's own addresses use the proxy. The proxy cannot reach them,
      so health checks and joins time out or are refused.
    zh: 安装程序提示访问集群自身地址会走代理，导致超时。请把节点地址和 Pod/Service 网段加入 `NO_PROXY` 后重试。
    fix:
      - text: >-
          Add the node addresses, the control-plane endpoint, and the pod and Service CIDRs to `NO_PROXY` and
          `no_proxy`, for your shell and for the container runtime. Then run the installer again, with `sudo -E`.
    references:
      - https://github.com/kubernetes/minikube/blob/master/site/content/en/docs/handbook/vpn_and_proxy.md
      - https://github.com/kubernetes/kubernetes/issues/61629
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/61629
          text: |
            [WARNING HTTPProxy]: Connection to "https://10.0.0.5:6443" uses proxy "http://proxy.example.com:80". If that is not intended, adjust your proxy settings
            kubeadm init then hangs.
      misses:
        - text: |
            [WARNING HTTPProxy]: Connection to "https://10.0.0.5" uses proxy "http://proxy.example.com:80".
            Your Kubernetes control-plane has initialized successfully!

  - id: proxy-on-loopback
    title: The proxy address is loopback, where no proxy listens
    category: proxy
    confidence: likely
    match:
      - 'proxyconnect tcp: dial tcp (?:127\.0\.0\.1|\[::1\]|localhost):\d+: .*refused'
    explains: [http-proxy-in-the-way, proxy-intercepts-cluster-traffic, image-pull-failing, image-local-but-pulled]
    cause: >-
      `HTTP_PROXY` or `HTTPS_PROXY` points at 127.0.0.1. kind and minikube pass it into their nodes, where loopback is
      the node and not your machine. On the host itself, the proxy is not running.
    zh: 代理地址是 127.0.0.1，在 kind/minikube 节点或 Pod 里它指向的是自己。请改用宿主机可达的地址，或取消代理后重建集群。
    fix:
      - text: >-
          Have the proxy listen on an address that the nodes can reach, and use that one. Or unset the variables, also
          in `~/.docker/config.json` and the runtime's systemd drop-in.
      - text: >-
          Create the kind or minikube cluster again, since the settings are copied at creation. Keep its addresses in
          `NO_PROXY`.
    references:
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/proxy/proxy.go
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/quick-start.md
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'proxyconnect tcp: dial tcp 127.0.0.1:7890: connect: connection refused'
      misses:
        - 'dial tcp 127.0.0.1:8080: connect: connection refused'

  - id: proxy-url-uses-https
    title: The proxy's URL says https, and the proxy speaks plain HTTP
    category: proxy
    confidence: likely
    match:
      - 'proxyconnect tcp: (?:tls: (?:first record does not look like a TLS handshake|oversized record)|EOF)'
    explains: [proxy-intercepts-cluster-traffic, image-pull-failing]
    cause: >-
      The scheme in `HTTPS_PROXY` says how to talk to the proxy, not which traffic it carries. Most proxies expect
      `http://`.
    zh: '`HTTPS_PROXY` 的地址应以 `http://` 开头。请修改后重启相关服务。'
    fix:
      - text: Set `HTTPS_PROXY=http://HOST:PORT`, also for the container runtime, and restart it.
    references:
      - https://github.com/kubernetes/minikube/blob/master/site/content/en/docs/handbook/vpn_and_proxy.md
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/site/content/en/docs/handbook/vpn_and_proxy.md
          text: 'proxyconnect tcp: tls: oversized record received with length 20527'
      misses:
        - 'HTTPS_PROXY=http://proxy.example.com:3128'

  - id: proxy-not-set-for-runtime
    title: The container runtime does not have your shell's proxy settings
    category: proxy
    match:
      - all:
          - says: '(?:behind|over|through|using|use|via|setup|set up|configured?) (?:an? |the |our |my )?(?:\w+ )?(?:https?.)?proxy|(?:设置|配置|使用)了?代理'
          - says: '(?:docker pull|ctr (?:images? )?pull|curl|wget|manual(?:ly)? (?:pull|download)\w*).{0,50}(?:works?|fine|\bok\b|succe)|(?:can|able to) (?:manual(?:ly)? |properly )?(?:pull|download)|works? (?:for|with) (?:docker|curl|wget)'
          - any:
              - 'failed to pull (?:and unpack )?image.*(?:i/o timeout|connection refused|no such host|unreachable|deadline exceeded)'
              - says: '(?:kubeadm|crictl|kubelet|containerd).{0,30}(?:can ?not|can.?t|fails? to|unable to) pull|proxy (?:does )?not work for (?:kubeadm|containerd|crictl)'
    unless:
      - 'proxyconnect|x509|(?:containerd|crio)\.service\.d'
      - says: 'reverse proxy|kube-proxy|registry proxy|proxy cache'
    explains: [image-registry-unreachable, image-registry-dns, image-pull-failing, connection-times-out, name-does-not-resolve]
    cause: >-
      Images are pulled by the containerd or CRI-O service, which sees neither your shell's `HTTPS_PROXY` nor Docker's
      drop-in. `ctr pull` and `curl` work because they run in your shell.
    zh: 镜像由 containerd/CRI-O 服务拉取，它不会继承 shell 或 Docker 的代理设置。请在其 systemd drop-in 中配置。
    fix:
      - text: >-
          Put `Environment="HTTPS_PROXY=http://HOST:PORT"` under `[Service]` in
          `/etc/systemd/system/containerd.service.d/http-proxy.conf`, with `HTTP_PROXY`, and a `NO_PROXY` that lists the
          nodes and the pod and Service CIDRs. Then restart it.
        command: sudo systemctl daemon-reload && sudo systemctl restart containerd
    ask: [proxy-environment, runtime-logs]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2765
      - https://github.com/kubernetes/website/issues/33770
      - https://github.com/kubernetes/kubernetes/issues/52715
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2765
          text: I setup a proxy for docker-deamon and bash env. proxy not work for kubeadm, but work for docker and bash
      misses:
        - We are behind a proxy, curl works, and so does kubeadm.
