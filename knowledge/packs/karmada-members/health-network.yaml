patterns:
  - id: karmada-member-endpoint-loopback
    title: The member's API endpoint is a loopback address
    zh_title: 成员集群的 API 地址是回环地址
    category: network
    match:
      - 'cluster health check for cluster.*https://(?:127\.0\.0\.1|localhost|0\.0\.0\.0|\[::1\]):'
      - 'cluster_status_controller\.go.*dial tcp (?:127\.0\.0\.1|localhost|0\.0\.0\.0|\[::1\]):\d+: connect: connection refused'
      - all:
          - 'api ?Endpoint"?: "?https://(?:127\.0\.0\.1|localhost|0\.0\.0\.0|\[::1\]):'
          - any:
              - any:
                  - signal: row
                    where: {columns: mode, ready: 'False|Unknown'}
                  - '\bPush (?:False|Unknown)\b'
                  - 'ClusterNotReachable|cluster is not reachable'
              - says: 'not ?ready|false|unreachable|不可达'
      - all:
          - '\bPush False\b'
          - 'server: https://(?:127\.0\.0\.1|localhost|0\.0\.0\.0|\[::1\]):(?:6443|16443|[3-6]\d{4})\b'
          - none:
              - 'server: https://(?:127\.0\.0\.1|localhost|0\.0\.0\.0|\[::1\]):32443'
              - cluster health check for cluster
      - all:
          - pattern: karmada-member-not-ready
          - says: '(?:server|api ?endpoint|地址) ?(?:is|was|是|为|:|：) ?.?https://(?:127\.0\.0\.1|localhost|0\.0\.0\.0):(?:6443|16443|3[3-9]\d{3}|[4-6]\d{4})'
          - none: [cluster health check for cluster]
    reads:
      - 'health check for cluster(?: |".* cluster=")(?P<member>[\w.-]+)'
    explains: [karmada-member-unreachable]
    unless:
      - 'cluster health check for cluster.*proxyconnect tcp'
      - 'cluster health check for cluster.*(?:x509: |Unauthorized|asked for the client to provide credentials)'
      - all:
          - any:
              - \bv\d+\.\d+\S* Push (?:False|Unknown)\b
              - signal: object
                where: {kind: '^Cluster$', status.kubernetesVersion: '.'}
          - none:
              - ^\S+ Push (?:False|Unknown)\b
      - all:
          - 'sync ?Mode"?: "?Pull|\bPull (?:False|Unknown)\b|ClusterStatusUnknown'
          - none:
              - cluster health check for cluster|\bPush False\b|ClusterNotReachable
    cause: >-
      `join` copies the `server` of the member's kubeconfig into `spec.apiEndpoint`, and kind, k3s and minikube write
      127.0.0.1 there. Inside the karmada-controller-manager pod that address is the pod itself, so it cannot reach the
      member and the cluster is not Ready.
    zh: 成员集群 kubeconfig 里的 server 是 127.0.0.1，karmada-controller-manager 在 Pod 里访问不到。请把 spec.apiEndpoint 改成控制面可达的节点或容器 IP。
    fix:
      - text: Show the address that Karmada uses for the member.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath=''{.spec.apiEndpoint}'''
        where: karmada
        risk: none
        zh: 查看 Karmada 访问该成员集群所用的地址。
        outcomes:
          - when:
              - ^https://(?:127\.|localhost|0\.0\.0\.0|\[::1\])
            means: That is a loopback address, which Karmada's pods cannot use.
            zh: 这是回环地址，Karmada 的 Pod 无法使用。
          - when:
              - ^https://
            means: That is no loopback address, so the fault lies elsewhere on the way.
            zh: 这不是回环地址，问题出在链路的其他地方。
            rules_out: [karmada-member-endpoint-loopback]
            ask: ['logs:karmada-controller-manager', karmada-member-reach]
      - text: For kind, find the IP of the member's control-plane container; its port is 6443. Otherwise use the node's IP.
        command: docker inspect -f '{{ range .NetworkSettings.Networks }}{{ .IPAddress }}{{ end }}' <member>-control-plane
        where: workstation
        risk: none
        zh: 使用 kind 时，查出成员集群 control-plane 容器的 IP，端口是 6443。其他情况使用节点 IP。
      - text: >-
          Put that address in `spec.apiEndpoint`; no new join is needed. The member's certificate must cover it. With
          Docker Desktop, keep 127.0.0.1 in your own kubeconfig, as container IPs cannot be reached from macOS or
          Windows.
        command: '{{kubectl_karmada}} edit cluster {{member}}'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 把该地址写入 `spec.apiEndpoint`，不需要重新 join。成员集群的证书必须覆盖该地址。使用 Docker Desktop 时，你自己的 kubeconfig 要保留 127.0.0.1，因为从 macOS 或 Windows 访问不到容器 IP。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
      - text: If the control plane has no route to the member, register it in Pull mode instead.
        where: workstation
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 如果控制面没有到成员集群的路由，请改用 Pull 模式注册。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-reach, karmada-member-describe]
    references:
      - https://github.com/karmada-io/karmada/issues/3772
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
          text: 'Failed to do cluster health check for cluster member1, err is : Get "https://127.0.0.1:40123/readyz": dial tcp 127.0.0.1:40123: connect: connection refused'
        - repo: karmada-io/karmada
          text: 'join 之后 ready 一直是 false，apiEndpoint 是 https://127.0.0.1:6443'
      misses:
        - 'Failed to do cluster health check for cluster member1, err is : Unauthorized'
        - 'Failed to do cluster health check for cluster member1, err is : Get "https://127.0.0.1:40123/readyz": tls: failed to verify certificate: x509: certificate signed by unknown authority'
        - repo: karmada-io/karmada
          text: |
            member2 v1.34.3 Push False 8m3s
            Failed to do cluster health check for cluster member2, err is : Get "https://127.0.0.1:26444/readyz": dial tcp 127.0.0.1:26444: connect: connection refused
        - repo: karmada-io/karmada
          text: |
            member3 v1.34.3 Pull Unknown 8m3s
            apiEndpoint: https://127.0.0.1:26445
            syncMode: Pull

  - id: karmada-member-name-not-resolved
    title: The control plane cannot resolve the member's API server name
    zh_title: 控制面解析不了成员集群 API server 的域名
    category: dns
    match:
      - 'cluster health check for cluster.*lookup (?P<host>[\w.-]+)'
    reads:
      - 'health check for cluster(?: |".* cluster=")(?P<member>[\w.-]+)'
    explains: [karmada-member-unreachable]
    unless:
      - 'cluster health check for cluster.*proxyconnect tcp'
    cause: >-
      karmada-controller-manager checks the member at the `server` of the kubeconfig that it was joined with. The host
      cluster's DNS cannot resolve {{host|that name}}, which is typical of a name that exists only in a node's /etc/hosts.
    zh: karmada-controller-manager 解析不了成员集群 apiserver 的域名（通常只写在节点的 /etc/hosts 里）。请把 spec.apiEndpoint 改成 IP，或在 CoreDNS / hostAliases 中添加记录。
    fix:
      - text: Look the name up from a pod on the host cluster.
        command: '{{kubectl_host}} run dns-test --rm -it --restart=Never --image=busybox:1.28 -- nslookup {{host}}'
        where: host
        risk: none
        zh: 在 host 集群的 Pod 里解析该域名。
        outcomes:
          - when:
              - no servers could be reached|connection timed out
            means: The host cluster's DNS does not answer at all.
            zh: host 集群的 DNS 完全没有响应。
            ask: ['logs:coredns']
          - when:
              - can.t (?:resolve|find)|NXDOMAIN
            means: The host cluster's DNS does not know that name.
            zh: host 集群的 DNS 不认识该域名。
      - text: Set `spec.apiEndpoint` to an IP address that the member's certificate covers.
        command: '{{kubectl_karmada}} edit cluster {{member}}'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 把 `spec.apiEndpoint` 改为成员集群证书覆盖的 IP 地址。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
      - text: 'Or make the name resolve: add it to CoreDNS''s `hosts` plugin, or to `hostAliases` of karmada-controller-manager and karmada-aggregated-apiserver.'
        where: host
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 或者让该域名可以解析：把它加入 CoreDNS 的 `hosts` 插件，或加入 karmada-controller-manager 和 karmada-aggregated-apiserver 的 `hostAliases`。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-describe, karmada-member-reach]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
          text: 'Failed to do cluster health check for cluster member1, err is : Get "https://member1.example.com:6443/readyz": dial tcp: lookup member1.example.com on 10.96.0.10:53: no such host'
      misses:
        - 'Failed to do cluster health check for cluster member1, err is : Unauthorized'

  - id: karmada-member-unreachable
    title: The control plane cannot reach the member's API server
    zh_title: 控制面连不上成员集群的 API server
    category: network
    match:
      - 'cluster health check for cluster.*(?:dial tcp|i/o timeout|no route to host|connection refused|deadline exceeded|Client\.Timeout|handshake timeout|connection reset|EOF|client connection lost)'
      - 'Failed to get (?:server version|Kubernetes version) (?:of|for) .*cluster.*dial tcp'
    reads:
      - 'health check for cluster(?: |".* cluster=")(?P<member>[\w.-]+)'
    unless:
      - 'cluster health check for cluster.*proxyconnect tcp'
    cause: >-
      In Push mode karmada-controller-manager calls the member's `spec.apiEndpoint` from its pod, and that connection fails.
      The member's API server is down, or the address is private to another network, or a firewall or security group blocks
      it.
    zh: karmada-controller-manager 连不上成员集群的 apiEndpoint。请确认成员 apiserver 正常、地址从 host 集群的 Pod 内可达（路由、防火墙、安全组）；网络不通时改用 Pull 模式。
    fix:
      - text: >-
          Check that the member's API server is running, and start it if it is down. That is the usual cause when the
          member was Ready before.
        command: kubectl --kubeconfig <member-kubeconfig> get --raw /readyz
        where: member
        risk: none
        zh: 确认成员集群的 API server 正在运行，如果已停止就启动它。成员集群之前是 Ready 的话，通常就是这个原因。
        outcomes:
          - when:
              - ^ok$
            means: The member's API server is up, so the fault is on the way from Karmada's pods.
            zh: 成员集群的 API server 正常，问题出在从 Karmada 的 Pod 到它的链路上。
          - when:
              - 'connection to the server \S+ was refused|connect: connection refused'
            means: The member's API server is down. The Cluster turns Ready by itself once it runs again.
            zh: 成员集群的 API server 没有运行。它恢复后 Cluster 会自动变为 Ready。
      - text: Show the address that Karmada uses for the member.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath=''{.spec.apiEndpoint}'''
        where: karmada
        risk: none
        zh: 查看 Karmada 访问该成员集群所用的地址。
      - text: Try it from a pod on the host cluster. Any HTTP answer, even 401, shows that the network works.
        command: '{{kubectl_host}} run reach --rm -it --restart=Never --image=curlimages/curl -- curl -k -m 5 <api-endpoint>/readyz'
        where: host
        risk: none
        zh: 在 host 集群的 Pod 里访问该地址。只要有 HTTP 响应，哪怕是 401，就说明网络是通的。
        outcomes:
          - when:
              - '^ok\b|"kind": ?"Status"'
            means: A pod on the host cluster reaches the member, so the route is open.
            zh: host 集群的 Pod 能访问该成员集群，说明路由是通的。
            rules_out: [karmada-member-unreachable]
            ask: ['logs:karmada-controller-manager']
          - when:
              - 'curl: \((?:7|28)\)'
            means: Pods on the host cluster get no connection to that address.
            zh: host 集群的 Pod 连不上该地址。
      - text: Open the route or firewall, or set `spec.apiEndpoint` to a reachable address. kind clusters must share a Docker network.
        command: '{{kubectl_karmada}} edit cluster {{member}}'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 打通路由或防火墙，或把 `spec.apiEndpoint` 改为可达的地址。kind 集群必须在同一个 Docker 网络中。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
      - text: For a member behind NAT, use Pull mode, where only the member needs to reach Karmada.
        where: workstation
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 对于 NAT 之后的成员集群，请使用 Pull 模式，这样只需成员集群能访问 Karmada。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-reach, karmada-member-describe]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
          text: 'Failed to do cluster health check for cluster member1, err is : Get "https://10.0.4.7:6443/readyz": dial tcp 10.0.4.7:6443: i/o timeout'
      misses:
        - 'Failed to do cluster health check for cluster member1, err is : Unauthorized'

  - id: karmada-member-stays-ready-behind-firewall
    title: A firewall rule does not cut the connection that the health check already has
    zh_title: 防火墙规则不会切断健康检查已经建立的连接
    category: network
    match:
      - says: '(?:firewall|iptables|security group).{0,140}(?:still|stays?|remains?|keeps?|also) (?:shows? |is |as )?(?:ready|true|healthy)'
      - says: '(?:防火墙|iptables|安全组).{0,60}(?:仍然?|还是|依然|一直).{0,6}(?:ready|true|健康)'
    needs:
      - fact: {product: karmada}
    cause: >-
      Karmada reuses one long-lived TCP connection to the member's API server. Most firewall rules stop only new
      connections, so the health check keeps passing over the established one.
    zh: 防火墙只拦新连接，已建立的 TCP 长连接仍在，所以健康检查一直成功。请同时断开已有连接（如 tcpkill），或直接停掉成员 apiserver。
    fix:
      - text: On the member's control-plane node, look for the established connection.
        command: ss -tn state established '( sport = :6443 )'
        where: control-plane-node
        risk: none
        zh: 在成员集群的控制面节点上查找已建立的连接。
      - text: Close the existing connection too, for example with `tcpkill`, or stop the member's API server. Ready turns False after `--cluster-failure-threshold` (30 seconds).
        warning: >-
          This cuts off the member's other clients too, and with failover on, Karmada moves its workloads. Do it on a
          test cluster.
        where: control-plane-node
        risk: outage
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY False.'
        zh: 把已有连接也关闭（例如用 `tcpkill`），或停止成员集群的 API server。经过 `--cluster-failure-threshold`（30 秒）后 Ready 会变为 False。
        zh_warning: 这也会切断成员集群的其他客户端；如果开启了故障迁移，Karmada 会迁走它的工作负载。请在测试集群上操作。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 False。'
    ask: [karmada-member-describe, 'logs:karmada-controller-manager']
    references:
      - https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I blocked the member with iptables to test failover, but it still shows Ready.
      misses:
        - repo: karmada-io/karmada
          text: I opened the firewall and the member is not ready.

  - id: karmada-member-readyz-fails
    title: The member's API server reports itself unhealthy
    zh_title: 成员集群的 API server 报告自己不健康
    category: probe
    match:
      - cluster is reachable but health endpoint responded without ok
      - 'cluster health check for cluster.*\[-\]\S+ failed'
    explains: [karmada-member-unreachable]
    cause: >-
      The member answers, but its `/readyz` does not say ok, so Karmada marks it not Ready. The fault is in the member, most
      often in its etcd.
    zh: 成员集群可达，但它的 /readyz 不是 ok。请在成员集群上查看哪项检查失败（多为 etcd）。
    fix:
      - text: See which check fails.
        command: kubectl --kubeconfig <member-kubeconfig> get --raw '/readyz?verbose'
        where: member
        risk: none
        zh: 查看是哪一项检查失败。
      - text: Repair that part of the member. The Cluster turns Ready again by itself.
        where: member
        risk: change
        zh: 修复成员集群的相应部分。Cluster 会自动恢复为 Ready。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/status/cluster_status_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/status/cluster_status_controller.go
          text: 'Message: cluster is reachable but health endpoint responded without ok'
      misses:
        - 'Message: cluster is healthy and ready to accept workloads'

  - id: karmada-member-broken-apiservice
    title: A broken APIService in the member spoils API discovery
    zh_title: 成员集群中损坏的 APIService 影响了 API 发现
    category: config
    fallback: true
    match:
      - Failed to get any APIs installed in Cluster.*unable to retrieve the complete list
      - 'Collected partial number of APIs installed|Maybe get partial\(\d+\) APIs'
      - '(?:StatusCollectionFailed|failed to get the list of APIs installed in the member cluster|cluster_status_controller\.go).*unable to retrieve the complete list of server APIs'
    cause: >-
      An aggregated API in the member, often metrics-server, is unavailable, so Karmada cannot list all of its APIs. Early
      releases marked the cluster not Ready for that; later ones record a partial `apiEnablements` list.
    zh: 成员集群里有不可用的 APIService（常见是 metrics-server），导致 API 发现不完整。请修复或删除该 APIService。
    fix:
      - text: Find the APIService whose AVAILABLE is False.
        command: kubectl --kubeconfig <member-kubeconfig> get apiservices
        where: member
        risk: none
        zh: 找到 AVAILABLE 为 False 的 APIService。
      - text: Repair its backend, or delete the APIService if it is a leftover.
        command: kubectl --kubeconfig <member-kubeconfig> delete apiservice <name>
        warning: Its API group disappears from the member.
        where: member
        risk: loss
        confirm: '`kubectl --kubeconfig <member-kubeconfig> api-resources` prints no error.'
        zh: 修复它的后端；如果该 APIService 是残留的，就删除它。
        zh_warning: 它的 API 组会从成员集群中消失。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> api-resources` 不再报错。'
    references:
      - https://github.com/karmada-io/karmada/issues/1673
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/status/cluster_status_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/status/cluster_status_controller.go
          text: '"Collected partial number of APIs installed in Cluster" err="unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request" numApiEnablements=21 cluster="member1"'
      misses:
        - 'Message: collected complete APIEnablements from the cluster'

  - id: karmada-member-status-not-posted
    title: Nothing reports the member's status any more
    zh_title: 没有组件再上报该成员集群的状态
    category: network
    confidence: possible
    match:
      - 'Cluster status controller (?:stopped posting|never posted) cluster status'
      - 'ClusterStatus(?:Unknown|NeverUpdated)\b'
    cause: >-
      Ready is Unknown because the status and Lease are not being renewed. In Pull mode karmada-agent is down or cannot
      reach karmada-apiserver; in Push mode karmada-controller-manager is not getting through its checks.
    zh: Ready 为 Unknown 表示没有组件在上报状态：Pull 模式请检查 karmada-agent 是否运行、能否连上 karmada-apiserver；Push 模式请看 karmada-controller-manager 日志。
    fix:
      - text: For a Pull member, check that the agent runs, and read its log.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system logs deployment/karmada-agent --tail=50
        where: member
        risk: none
        zh: 对于 Pull 成员集群，确认 agent 在运行，并查看其日志。
        outcomes:
          - result: not-found
            means: The member has no karmada-agent under that name. Unless it has another, nothing reports the status.
            zh: 成员集群中没有这个名称的 karmada-agent。如果它也没有用别的名称部署，就没有组件上报状态。
            ask: [karmada-member-command]
      - text: For a Push member, read the controller's log.
        command: '{{logs:karmada-controller-manager}}'
        where: host
        risk: none
        zh: 对于 Push 成员集群，查看控制器的日志。
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-agent-state, 'logs:karmada-agent', 'logs:karmada-controller-manager', karmada-member-describe]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/controllers/cluster/cluster_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/cluster/cluster_controller.go
          text: 'Message: Cluster status controller never posted cluster status.'
      misses:
        - 'Reason: ClusterReady'

  - id: karmada-member-proxy-unreachable
    title: The health check goes through a proxy that does not answer
    zh_title: 健康检查经过的代理没有响应
    category: proxy
    match:
      - 'cluster health check for cluster.*proxyconnect tcp'
    reads:
      - 'health check for cluster(?: |".* cluster=")(?P<member>[\w.-]+)'
    unless:
      - pattern: karmada-anp-tunnel-down
    explains: [proxy-on-loopback, http-proxy-in-the-way, proxy-intercepts-cluster-traffic]
    cause: >-
      karmada-controller-manager calls the member through a proxy, and cannot connect to the proxy itself. The address is the
      Cluster's `spec.proxyURL`, which `join` takes from the kubeconfig's `proxy-url`, or the pod's `HTTPS_PROXY`. A proxy on
      127.0.0.1 of your own machine is out of a pod's reach.
    zh: 健康检查经过的代理连不上。请检查 Cluster 的 spec.proxyURL（来自 kubeconfig 的 proxy-url）和控制器 Pod 的 HTTPS_PROXY；Pod 访问不到本机 127.0.0.1 上的代理。
    fix:
      - text: Correct or remove `spec.proxyURL`.
        command: '{{kubectl_karmada}} edit cluster {{member}}'
        where: karmada
        risk: change
        zh: 改正或删除 `spec.proxyURL`。
      - text: If there is none, add the member's address to `NO_PROXY` of karmada-controller-manager.
        where: host
        risk: change
        zh: 如果没有设置它，把成员集群的地址加入 karmada-controller-manager 的 `NO_PROXY`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/membercluster_client.go
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/join/join.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.5.0/pkg/controllers/status/cluster_status_controller.go
          text: 'Failed to do cluster health check for cluster member1, err is : Get "https://172.18.0.4:6443/readyz": proxyconnect tcp: dial tcp 127.0.0.1:7890: connect: connection refused'
      misses:
        - 'Failed to do cluster health check for cluster member1, err is : Get "https://172.18.0.4:6443/readyz": dial tcp 172.18.0.4:6443: connect: connection refused'

  - id: karmada-member-check-refused-by-proxy
    title: karmada-controller-manager sends its health check to an HTTP proxy
    zh_title: karmada-controller-manager 把健康检查发给了 HTTP 代理
    category: proxy
    match:
      - 'cluster health check for cluster.*Get "https://(?P<host>[^/:"]+)[^"]*": (?:Forbidden|Bad Gateway|Service Unavailable|Gateway Time-?out|Proxy Authentication Required)'
    unless:
      - pattern: karmada-anp-tunnel-down
    reads:
      - 'health check for cluster(?: |".* cluster=")(?P<member>[\w.-]+)'
    explains: [proxy-intercepts-cluster-traffic, http-proxy-in-the-way, karmada-member-unreachable]
    cause: >-
      A bare HTTP status in place of an API error is a proxy's answer to `CONNECT`. The controller's pod has `HTTPS_PROXY`
      without {{host}} in its `NO_PROXY`, or the Cluster has a `spec.proxyURL`. Your own shell's variables do not matter.
    zh: karmada-controller-manager 的健康检查被 HTTP 代理拒绝了：它的 Pod 设置了 `HTTPS_PROXY`，而 `NO_PROXY` 里没有成员集群的地址；或者 Cluster 设置了 `spec.proxyURL`。这与你自己 shell 里的变量无关。
    fix:
      - text: List the controller's variables. Remove any password before you post them.
        command: '{{kubectl_host}} -n {{karmada_namespace}} set env {{workload:karmada-controller-manager}} --list'
        where: host
        risk: none
        zh: 列出控制器的环境变量。贴出之前请去掉其中的密码。
      - text: Add the member's address to `NO_PROXY` of karmada-controller-manager, keeping what is there. For a Pull member, set it on karmada-agent.
        command: '{{kubectl_host}} -n {{karmada_namespace}} set env {{workload:karmada-controller-manager}} NO_PROXY=<current-value>,{{host}}'
        where: host
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 把成员集群的地址加入 karmada-controller-manager 的 `NO_PROXY`，并保留原有的值。对于 Pull 成员集群，请在 karmada-agent 上设置。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
      - text: If the Cluster has a `spec.proxyURL`, remove it or let that proxy pass the member's address.
        command: '{{kubectl_karmada}} edit cluster {{member}}'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 如果 Cluster 设置了 `spec.proxyURL`，请删除它，或让该代理放行成员集群的地址。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-describe, 'describe:karmada-controller-manager']
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/membercluster_client.go
      - https://pkg.go.dev/net/http#ProxyFromEnvironment
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/controllers/status/cluster_status_controller.go
          text: '"Failed to do cluster health check for cluster" err="Get \"https://10.0.0.7:6443/readyz?timeout=32s\": Bad Gateway" cluster="member1"'
      misses:
        - '"Failed to do cluster health check for cluster" err="Unauthorized" cluster="member1"'
