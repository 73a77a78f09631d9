patterns:
  - id: karmada-apiserver-address-not-in-certificate
    title: The address used for karmada-apiserver is not in its certificate
    zh_title: 访问 karmada-apiserver 所用的地址不在它的证书里
    category: certificate
    confidence: likely
    match:
      - 'certificate is valid for .*karmada.*, not (?P<address>[\w.:<>-]+)'
      - ':(?:5443|32443)\S*: .*(?:certificate is valid for .*, not|cannot validate certificate for) (?P<address>[\w.:-]+)'
      - 'Unable to connect to the server: .*certificate is valid for 127\.0\.0\.1, not (?P<address>[\d.]+)'
      - all:
          - says: 'karmada[ -]?api ?server'
          - says: 'cert\w* (?:does not|doesn.t) (?:contain|include|cover|have) .{0,25}(?:\bIP\b|address|domain)|证书(?:里|中)?(?:没有|不包含|不含).{0,8}(?:IP|地址|域名)'
    needs:
      - fact: {product: karmada}
    unless:
      - ', not \S*(?:aggregated-apiserver|webhook|search|metrics-adapter|estimator|etcd)'
      - 'cluster health check for cluster.*x509'
    explains: [karmada-apiserver-not-answering, tls-name-not-in-certificate]
    cause: >-
      karmada-apiserver's certificate lists only the names and IPs known at install time. You reach it as {{address}} (a
      node, load balancer, ingress or public address), which is not among its subject alternative names (SANs).
    zh: 访问 karmada-apiserver 所用的地址不在证书 SAN 中。请用 `--cert-external-ip`/`--cert-external-dns`、`certs.auto.hosts` 或 `certSANs` 加入后重新签发。
    fix:
      - text: >-
          Without a new certificate, keep the address and verify a name that it has: add `tls-server-name: localhost`
          beside `server` in the kubeconfig.
        where: workstation
        risk: change
        zh: '不换证书的做法：地址不变，改为校验证书中已有的名称，即在 kubeconfig 的 `server` 旁加上 `tls-server-name: localhost`。'
      - text: >-
          Or reissue the certificate from the same CA with the address added, put it in its Secret, and restart
          karmada-apiserver. A new install takes the address in `--cert-external-ip` or `--cert-external-dns` for
          `init`, `certs.auto.hosts` for Helm, or `spec.components.karmadaAPIServer.certSANs` for the operator.
        warning: karmada-apiserver restarts. Do not run `init` again on a live control plane, as that replaces its CA.
        where: host
        risk: outage
        confirm: '`{{kubectl_karmada}} get clusters` answers without an error.'
        zh: 或者用原 CA 重新签发包含该地址的证书，写入对应的 Secret，然后重启 karmada-apiserver。全新安装时可直接指定地址：`init` 使用 `--cert-external-ip` 或 `--cert-external-dns`，Helm 使用 `certs.auto.hosts`，operator 使用 `spec.components.karmadaAPIServer.certSANs`。
        zh_warning: karmada-apiserver 会重启。不要在运行中的控制面上重新执行 `init`，那会更换它的 CA。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 正常返回，没有报错。'
    ask: [karmada-apiserver-service, karmada-install]
    references:
      - https://github.com/karmada-io/karmada/pull/6097
      - https://github.com/karmada-io/karmada/issues/5220
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
    examples:
      fires:
        - source: Go's x509 error, with the chart's default hosts
          title: Karmada is unreachable from outside
          text: 'Get "https://192.168.1.10:5443/api?timeout=32s": tls: failed to verify certificate: x509: certificate is valid for 127.0.0.1, not 192.168.1.10'
      misses:
        - title: Karmada
          text: 'Get "https://192.168.1.10:6443/api": x509: certificate is valid for 10.96.0.1, 10.0.0.4, not 192.168.1.10'

  - id: karmada-load-balancer-has-no-address
    title: karmada-apiserver's LoadBalancer Service gets no address
    zh_title: karmada-apiserver 的 LoadBalancer Service 没有分配到地址
    category: network
    confidence: likely
    match:
      - 'no loadbalancer ingress found in service \(|can not find loadbalancer ip or hostname in service'
      - 'wait service external IP timeout'
      - all:
          - passage: '(?:wait the external ip of karmada-apiserver ready\W+){5}'
          - none: ['Get service external IP']
    explains: [karmada-operator-workflow-fails, karmada-local-up-stalls]
    cause: >-
      The installer waits for the external IP of karmada-apiserver's Service, and the host cluster has no load balancer
      that assigns one, as is usual on bare metal and kind.
    zh: host 集群没有为 karmada-apiserver 的 LoadBalancer Service 分配地址。请安装 MetalLB 等实现，或改用 NodePort / hostNetwork。
    fix:
      - text: Check whether `EXTERNAL-IP` is pending.
        command: '{{kubectl_host}} get svc -n {{karmada_namespace}}'
        where: host
        risk: none
        zh: 查看 `EXTERNAL-IP` 是否为 pending。
      - text: >-
          Install a load balancer such as MetalLB. Or do without: `serviceType: NodePort` for the operator, and no third
          argument for `remote-up-karmada.sh`, which then uses the host network.
        where: host
        risk: change
        zh: '安装 MetalLB 之类的负载均衡器。也可以不用：operator 设置 `serviceType: NodePort`；`remote-up-karmada.sh` 不传第三个参数，它就会使用主机网络。'
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/deploy-karmada.sh
      - https://github.com/karmada-io/karmada/blob/master/hack/remote-up-karmada.sh
      - https://github.com/karmada-io/karmada/issues/606
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/hack/deploy-karmada.sh
          text: 'ERROR: wait service external IP timeout, please check the load balancer IP of service: karmada-apiserver'
      misses:
        - 'Karmada API Server''s IP is: 172.18.0.5, host cluster type is: local'

  - id: karmada-script-load-balancer-unreachable
    title: The script cannot reach karmada-apiserver through its load balancer
    zh_title: 脚本无法通过负载均衡器访问 karmada-apiserver
    category: network
    match:
      - 'failed to get Karmada API server IP after creating service'
    explains: [karmada-local-up-stalls, karmada-install-fails]
    cause: >-
      The LoadBalancer Service has an address, but the script accepts it only once `/readyz` on port 5443 answers from this
      machine. The load balancer is internal or still starting, a firewall or security group blocks the port, or its host
      name does not resolve (the script needs `nslookup` for that).
    zh: 脚本要求本机能通过 LoadBalancer 地址的 5443 端口访问 `/readyz`。请检查负载均衡是否为内网型、安全组和域名解析，或改用非 LoadBalancer 方式。
    fix:
      - text: Find the address, and make the same check.
        command: |
          {{kubectl_host}} get svc karmada-apiserver -n {{karmada_namespace}}
          curl -k -m 5 https://<external-address>:5443/readyz
        where: workstation
        risk: none
        zh: 找到该地址，手动做同样的检查。
      - text: Open the port, or run the script on a node without the load balancer (in old releases, with `CLUSTER_IP_ONLY=true`).
        where: workstation
        risk: change
        zh: 放通该端口，或在节点上不带负载均衡器运行脚本（旧版本使用 `CLUSTER_IP_ONLY=true`）。
    references:
      - https://github.com/karmada-io/karmada/issues/1118
      - https://github.com/karmada-io/karmada/blob/master/hack/deploy-karmada.sh
      - https://github.com/karmada-io/karmada/blob/v1.0.0/hack/util.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1118
          text: "ERROR: failed to get Karmada API server IP after creating service 'karmada-apiserver' (host cluster type: remote)"
      misses:
        - "Karmada API Server's IP is: 10.0.0.4, host cluster type is: remote"

  - id: karmada-kind-not-published
    title: Karmada in kind is reachable only from the machine that runs Docker
    zh_title: kind 中的 Karmada 只能从运行 Docker 的那台机器访问
    category: network
    match:
      - says: '(?:can.?not|can.t|unable to|no) (?:\w+ ){0,3}(?:access|reach|connect).{0,70}(?:from (?:the |my )?(?:lan|outside|another (?:machine|host|server|vm)|other (?:machines|hosts|servers|vms)))|(?:其他|别的|另一台|外部|局域网)(?:机器|主机|服务器)?.{0,6}(?:无法访问|访问不了|访问不到|连不上)'
    needs:
      - fact: {product: karmada}
      - any: [{fact: {install: local-up}}, {says: '(?:in|on|using|with|simple) kind\b|\bkind (?:install|cluster)|kind ?(?:集群|部署|安装)'}]
      - says: 'control.?plane|karmada.?api ?server|5443|32443|控制面'
    explains: [karmada-apiserver-not-answering]
    cause: >-
      A kind node is a container on Docker's private network, and karmada-apiserver listens on that container's address.
      No port of it is published on the machine's own IP unless the cluster was created with a port mapping.
    zh: kind 节点位于 Docker 私有网络中，karmada-apiserver 的端口默认不会发布到宿主机 IP。请给脚本传入宿主机 IP，或在建集群时配置 `extraPortMappings`。
    fix:
      - text: See which ports the kind node publishes.
        command: docker ps --filter name=control-plane
        where: workstation
        risk: none
        zh: 查看 kind 节点发布了哪些端口。
      - text: Give the script the machine's LAN address, and it publishes port 5443 there.
        command: hack/local-up-karmada.sh <host-ip>
        warning: >-
          The script first deletes the kind clusters karmada-host and member1 to member3, with all that is in them, and
          their kubeconfigs.
        where: workstation
        risk: loss
        confirm: The script ends with "Local Karmada is running".
        zh: 把本机的局域网地址传给脚本，它会在该地址上发布 5443 端口。
        zh_warning: 脚本会先删除 karmada-host 和 member1 至 member3 这几个 kind 集群（连同其中的全部内容）及其 kubeconfig。
        zh_confirm: 脚本最后输出“Local Karmada is running”。
      - text: >-
          For `karmadactl init`, create the kind cluster with `extraPortMappings` for the NodePort (32443), and put the
          machine's address in the certificate with `--cert-external-ip`.
        where: workstation
        risk: change
        zh: 使用 `karmadactl init` 时，创建 kind 集群要用 `extraPortMappings` 映射 NodePort（32443），并用 `--cert-external-ip` 把本机地址写入证书。
    ask: [karmada-apiserver-service, karmada-install]
    references:
      - https://github.com/karmada-io/karmada/issues/4097
      - https://github.com/karmada-io/karmada/blob/master/hack/local-up-karmada.sh
      - https://github.com/karmada-io/karmada/blob/master/artifacts/kindClusterConfig/karmada-host.yaml
    examples:
      fires:
        - After local-up-karmada.sh I cannot reach the control plane from another machine.
      misses:
        - After local-up-karmada.sh I cannot reach the control plane.

  - id: karmada-operator-no-load-balancer
    title: Before v1.12 the operator cannot expose karmada-apiserver as a LoadBalancer
    zh_title: v1.12 之前的 operator 无法以 LoadBalancer 方式暴露 karmada-apiserver
    category: version
    bug: {fixed: [v1.12.0]}
    match:
      - 'serviceType: "?LoadBalancer'
      - says: 'serviceType.{0,6}LoadBalancer'
    needs:
      - fact: {install: operator}
      - fact: {karmada_version: '^v?\d'}
      - says: 'load.?balancer|负载均衡'
    explains: [karmada-operator-workflow-fails]
    cause: The operator works out the admin kubeconfig's address only for `ClusterIP` and `NodePort`. `LoadBalancer` is supported from v1.12.
    zh: v1.12 之前的 operator 只支持 ClusterIP 和 NodePort。请升级 operator，或先用 NodePort。
    fix:
      - text: >-
          Upgrade the operator to {{fixed_release}} or later, or use `serviceType: NodePort` behind a load balancer of
          your own, with its address in `certSANs`.
        where: host
        risk: change
        zh: '把 operator 升级到 {{fixed_release}} 及以上；或使用 `serviceType: NodePort`，在前面放自己的负载均衡器，并把其地址加入 `certSANs`。'
    ask: ['logs:karmada-operator', karmada-operator-instance]
    references:
      - https://github.com/karmada-io/karmada/issues/4099
      - https://github.com/karmada-io/karmada/issues/5767
      - https://github.com/karmada-io/karmada/blob/v1.9.0/operator/pkg/tasks/init/upload.go
    examples:
      fires:
        - |-
          With karmada-operator, serviceType: LoadBalancer is not working.
          Karmada version: v1.7.0
      misses:
        - |-
          With karmada-operator, serviceType: LoadBalancer is not working.
          Karmada version: v1.14.0

  - id: karmada-kubeconfig-is-elsewhere
    title: Only karmadactl init writes /etc/karmada/karmada-apiserver.config
    zh_title: 只有 karmadactl init 会生成 /etc/karmada/karmada-apiserver.config
    category: kubeconfig
    match:
      - '/etc/karmada/karmada-apiserver\.config.?: (?:no such file|没有那个文件)'
      - says: '(?:(?:can.?not|can.t|unable to|could not|couldn.t) (?:find|locate)|there is no|找不到|没有).{0,15}(?:/etc/karmada|karmada-apiserver\.config)|(?:/etc/karmada/?|karmada-apiserver\.config).{0,25}(?:(?:does not|doesn.t) exist|is missing|not found|不存在)'
    needs:
      - fact: {install: 'local-up|remote-up|helm|operator'}
    explains: [karmada-ctl-kubeconfig-not-loaded, kubeconfig-not-found, file-not-there]
    cause: The guides use the path of `karmadactl init`. The other installers keep Karmada's kubeconfig in another file, or in a Secret.
    zh: 该路径只有 `karmadactl init` 会生成。local-up 脚本写在 `~/.kube/karmada.config`（context 为 karmada-apiserver），Helm 和 operator 则放在 Secret 中。
    fix:
      - text: Use the context `karmada-apiserver` in `~/.kube/karmada.config`, or in the kubeconfig that you gave `remote-up-karmada.sh`.
        command: kubectl --kubeconfig "$HOME/.kube/karmada.config" --context karmada-apiserver get clusters
        when:
          - fact: {install: '-up$'}
        where: workstation
        risk: none
        zh: 使用 `~/.kube/karmada.config` 中的 context `karmada-apiserver`；如果用的是 `remote-up-karmada.sh`，它就在你传给脚本的 kubeconfig 里。
      - text: Export it from the chart's Secret.
        command: '{{kubectl_host}} get secret -n {{karmada_namespace}} {{helm_release}}-kubeconfig -o jsonpath={.data.kubeconfig} | base64 -d > karmada-apiserver.config'
        when:
          - fact: {install: helm}
        where: host
        risk: none
        zh: 从 chart 的 Secret 中导出。
      - text: Export it from the Secret `<instance>-admin-config`. Its key is `karmada.config`, or `kubeconfig` before v1.13.
        when:
          - fact: {install: operator}
        where: host
        risk: none
        zh: 从 Secret `<instance>-admin-config` 中导出。键名是 `karmada.config`，v1.13 之前为 `kubeconfig`。
    ask: [karmada-install, what-happened]
    references:
      - https://github.com/karmada-io/karmada/issues/5198
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/README.md
      - https://github.com/karmada-io/karmada/blob/master/operator/README.md
    examples:
      fires:
        - I used local-up-karmada.sh, and I cannot find /etc/karmada/karmada-apiserver.config.
      misses:
        - I used karmadactl init, and I cannot find /etc/karmada/karmada-apiserver.config.

  - id: karmada-operator-kubeconfig-key
    title: The operator's admin Secret keeps the kubeconfig under another key
    zh_title: operator 的 admin Secret 把 kubeconfig 放在另一个键下
    category: kubeconfig
    match:
      - all:
          - any: ['admin-config.*\.data\.(?:kubeconfig|karmada)', {says: 'admin-config.*\.data\.(?:kubeconfig|karmada)'}]
          - says: '\bempty\b|(?:prints|returns|outputs|gives) nothing|为空|是空的'
    needs:
      - fact: {product: karmada}
    explains: [kubeconfig-not-found, karmada-operator-workflow-fails]
    cause: The key was `kubeconfig`, and is `karmada.config` from v1.13 on. A JSONPath for a key that is not there prints nothing.
    zh: v1.13 起 admin-config Secret 的键由 `kubeconfig` 改为 `karmada.config`，键名不对时导出的文件为空。
    fix:
      - text: Use the key of your release, with the dot escaped.
        command: '{{kubectl_host}} get secret -n {{karmada_namespace}} <instance>-admin-config -o jsonpath=''{.data.karmada\.config}'' | base64 -d'
        where: host
        risk: none
        zh: 使用你的版本对应的键名，并转义其中的点。
    ask: [karmada-version, what-happened]
    references:
      - https://github.com/karmada-io/karmada/blob/master/operator/README.md
      - https://github.com/karmada-io/karmada/blob/v1.13.0/operator/pkg/tasks/init/upload.go
    examples:
      fires:
        - Reading secret karmada-demo-admin-config with jsonpath={.data.kubeconfig} gives an empty file.
      misses:
        - Reading secret karmada-demo-admin-config with jsonpath={.data.kubeconfig} works.

  - id: karmada-context-names-joined
    title: The script's hint lists several contexts, not one
    zh_title: 脚本的提示列出的是多个 context，而不是一个
    category: kubeconfig
    confidence: certain
    match:
      - 'no context exists with the name: "(?:karmada-host/karmada-apiserver|member1/member2\S*)"'
    explains: [karmada-ctl-context-not-found]
    cause: In the script's closing message the slash means "or". `karmada-host` is the host cluster, and `karmada-apiserver` is Karmada.
    zh: 脚本提示中的斜杠表示“或”。请只写其中一个 context 名称。
    fix:
      - text: Name one of them. The members' contexts are in `~/.kube/members.config`.
        command: kubectl --kubeconfig "$HOME/.kube/karmada.config" config use-context karmada-apiserver
        where: workstation
        risk: change
        zh: 只写其中一个。成员集群的 context 在 `~/.kube/members.config` 中。
    references:
      - https://github.com/karmada-io/dashboard/issues/212
      - https://github.com/karmada-io/karmada/blob/master/hack/local-up-karmada.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/dashboard/issues/212
          text: 'error: no context exists with the name: "karmada-host/karmada-apiserver"'
      misses:
        - 'Switched to context "karmada-host".'
