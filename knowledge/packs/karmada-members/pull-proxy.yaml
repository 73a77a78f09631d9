patterns:
  - id: karmada-proxy-pull-member-unreachable
    title: The control plane has no way to call this Pull member
    zh_title: 控制面没有办法访问这个 Pull 成员集群
    category: network
    match:
      - 'API endpoint of cluster \S+ should not be empty'
      - 'the api endpoint of cluster \S+ is empty'
      - all:
          - 'cluster\((?P<member>[^)]+)\) (?:is inaccessible|is not authorized to access|failed, please check authorization or network)'
          - any:
              - '\bPull (?:True|False)\b'
              - 'sync ?Mode: Pull'
              - says: 'pull[ -]?(?:mode|模式)'
          - none:
              - '--proxy-server-address[= ]\S|proxy ?URL"?: \S|403 Forbidden'
              - says: '(?:^|[^a-z])ANP(?:[^a-z]|$)|network-proxy|konnectivity|proxy-server-address'
      - all:
          - fact: {product: karmada}
          - says: 'karmada(?:ctl)? (?:get (?:pods?|po|nodes?)|logs|exec|describe)\b.{0,30}(?:not work|n.t work|fails?).{0,25}pull[ -]?mode|pull ?模式.{0,20}karmadactl (?:get (?:pods?|po|nodes?)|logs|exec|describe).{0,15}(?:查不到|不了|失败)'
          - none: [{says: '\bANP\b|network-proxy'}]
    explains: [karmada-proxy-member-inaccessible]
    cause: >-
      `karmadactl get`, `logs` and `exec`, search and metrics go from the control plane to the member's API server. A Pull
      member offers that only if karmada-agent reports a reachable `--cluster-api-endpoint`, directly or through a tunnel
      such as apiserver-network-proxy (ANP).
    zh: get / logs / exec 等需要控制面主动访问成员集群。Pull 模式下请给 karmada-agent 设置可达的 --cluster-api-endpoint；网络不通时部署 ANP 并设置 --proxy-server-address。
    fix:
      - text: See what the member reported.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath=''{.spec.apiEndpoint} {.spec.proxyURL}'''
        where: karmada
        risk: none
        zh: 查看成员集群上报了什么。
      - text: 'Set the agent''s `--cluster-api-endpoint` (Helm: `agent.clusterEndpoint`).'
        where: member
        risk: change
        zh: 设置 agent 的 `--cluster-api-endpoint`（Helm：`agent.clusterEndpoint`）。
      - text: If the control plane has no route there, deploy ANP and set `--proxy-server-address`. The proxy-agent's `--agent-identifiers` host must be the endpoint's host.
        where: member
        risk: change
        zh: 如果控制面没有到那里的路由，请部署 ANP 并设置 `--proxy-server-address`。proxy-agent 的 `--agent-identifiers` 中的 host 必须是该 API 地址的主机。
      - text: Test the proxy. A 403 now means that RBAC for `clusters/proxy` is missing.
        command: '{{kubectl_karmada}} get --raw /apis/cluster.karmada.io/v1alpha1/clusters/{{member}}/proxy/api'
        where: karmada
        risk: none
        zh: 测试代理。此时如果返回 403，说明缺少 `clusters/proxy` 的 RBAC。
    ask: [karmada-member-proxy-test, karmada-member-describe]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/cluster-registration.md
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/working-with-anp.md
      - https://github.com/karmada-io/karmada/issues/1568
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/membercluster_client.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/util/membercluster_client.go
          text: the api endpoint of cluster member3 is empty
      misses:
        - member3 v1.31.2 Pull True 89m
        - |-
          member1 v1.19.6 Pull True 13m
          - --proxy-server-address=http://proxy-ip:8088
          Error: cluster(member1) is inaccessible, please check authorization or network

  - id: karmada-anp-tunnel-down
    title: The ANP tunnel to the member is not working
    zh_title: 通往成员集群的 ANP 隧道不可用
    category: proxy
    match:
      - 'No (?:backend|agent) available'
      - 'CONNECT request to \S+ returned response'
      - all:
          - says: '\bANP\b|apiserver-network-proxy'
          - 'proxyconnect tcp'
    needs:
      - fact: {product: karmada}
    explains: [proxy-intercepts-cluster-traffic, karmada-proxy-member-inaccessible, karmada-proxy-pull-member-unreachable, karmada-anp-member-inaccessible]
    cause: >-
      Requests to this member go through the proxy in `spec.proxyURL`. The proxy-server is unreachable there, or has no
      connected proxy-agent whose `--agent-identifiers` matches the host of the member's `--cluster-api-endpoint`.
    zh: ANP 隧道不通：proxy-server 不可达，或没有 --agent-identifiers 与 apiEndpoint 主机一致的 proxy-agent。
    fix:
      - text: Compare both addresses with the ANP deployment.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath=''{.spec.apiEndpoint} {.spec.proxyURL}'''
        where: karmada
        risk: none
        zh: 把这两个地址与 ANP 的部署配置对比。
      - text: Check that proxy-agent is connected, with certificates that cover the proxy-server address.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system logs deployment/proxy-agent --tail=50
        where: member
        risk: none
        zh: 确认 proxy-agent 已连接，且证书覆盖 proxy-server 的地址。
    ask: [karmada-anp-logs]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/working-with-anp.md
      - https://github.com/karmada-io/karmada/issues/2635
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/proxy/proxy.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/util/proxy/proxy.go
          repo: karmada-io/karmada
          text: 'CONNECT request to http://10.0.0.5:8088 returned response: 503 Service Unavailable'
        - source: https://github.com/golang/go/blob/master/src/net/http/transport.go
          repo: karmada-io/karmada
          text: |
            I reach the member through ANP.
            ```
            proxyconnect tcp: dial tcp 10.96.0.20:8088: connect: connection refused
            ```
      misses:
        - repo: karmada-io/karmada
          text: --proxy-server-address=http://10.0.0.5:8088

  - id: karmada-anp-member-inaccessible
    kind: symptom
    title: A member behind ANP cannot be reached through the cluster proxy
    zh_title: 无法通过集群代理访问 ANP 之后的成员集群
    category: proxy
    match:
      - pattern: karmada-proxy-member-inaccessible
      - 'Service ?Unavailable|TLS handshake timeout|error trying to reach service'
      - says: '\b50[023]\b|time[sd]? ?out|inaccessible|fail|error|not work|报错|失败|不通|超时|访问不'
    needs:
      - fact: {product: karmada}
      - any:
          - '--proxy-server-address[= ]\S|--agent-identifiers'
          - says: '(?:^|[^a-z])ANP(?:[^a-z]|$)|apiserver-network-proxy|konnectivity|proxy-server-address'
    explains: [karmada-proxy-member-inaccessible, karmada-pull-member-missing, karmada-member-not-ready]
    cause: >-
      The request passes karmada-aggregated-apiserver, ANP's proxy-server and its proxy-agent, and any of them can fail it.
      Usual faults are an `--agent-identifiers` host that differs from the API endpoint's, tunnel certificates that do not
      match, and missing RBAC for `clusters/proxy`.
    zh: 请求依次经过 karmada-aggregated-apiserver、proxy-server 和 proxy-agent。常见原因是 --agent-identifiers 与 apiEndpoint 不一致、隧道证书不匹配或缺少 RBAC。
    ask: [karmada-anp-logs, karmada-member-proxy-test, 'logs:karmada-aggregated-apiserver', karmada-member-describe]
    references:
      - https://github.com/karmada-io/karmada/issues/2628
      - https://github.com/karmada-io/karmada/issues/2635
      - https://github.com/karmada-io/karmada/issues/5461
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5461
          repo: karmada-io/karmada
          text: 'I found Error from server: net/http: TLS handshake timeout when deploying ANP.'
      misses:
        - repo: karmada-io/karmada
          text: With ANP the Pull member answers.

  - id: karmada-agent-reports-loopback-endpoint
    title: karmada-agent reports a loopback address as the member's API endpoint
    zh_title: karmada-agent 把回环地址上报为成员集群的 API 地址
    category: network
    match:
      - '--cluster-api-endpoint[= ]"?https://(?:127\.0\.0\.1|localhost|0\.0\.0\.0)'
      - all: ['sync ?Mode"?: "?Pull', 'api ?Endpoint"?: "?https://(?:127\.0\.0\.1|localhost|0\.0\.0\.0)']
      - all:
        - 'cluster\(member3\) is inaccessible'
        - any: ['local-up-karmada', {says: 'local-up-karmada'}]
        - any: ['\bmac ?os\b|darwin', {says: '\bmac(?: ?os|book)?\b'}]
    needs:
      - any: [{pattern: karmada-proxy-member-inaccessible}, {pattern: karmada-anp-member-inaccessible}, {pattern: karmada-proxy-cannot-dial-member}]
    explains: [karmada-proxy-pull-member-unreachable, karmada-anp-member-inaccessible, karmada-proxy-member-inaccessible, karmada-proxy-cannot-dial-member]
    cause: >-
      `register` copies the `server` of the member's kubeconfig into the agent's `--cluster-api-endpoint`. The proxy, or
      ANP's proxy-agent, dials that from a pod, where 127.0.0.1 is the pod itself. Propagation does not use it and works.
      `local-up-karmada.sh` has done the same for member3 on macOS.
    zh: karmada-agent 的 --cluster-api-endpoint 是 127.0.0.1，代理在 Pod 里访问不到。请改成成员集群的主机 IP；使用 ANP 时 --agent-identifiers 要一致。
    fix:
      - text: Set `--cluster-api-endpoint` to a node or load balancer address that the member's certificate covers. With ANP, use the same host in `--agent-identifiers`.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-system edit deployment karmada-agent
        where: member
        risk: change
        zh: 把 `--cluster-api-endpoint` 设为成员集群证书覆盖的节点或负载均衡器地址。使用 ANP 时，`--agent-identifiers` 中要用同一个主机。
    ask: [karmada-member-describe, karmada-member-proxy-test]
    references:
      - https://github.com/karmada-io/karmada/issues/2628
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/register/register.go
      - https://github.com/karmada-io/karmada/issues/5052
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2628
          repo: karmada-io/karmada
          text: |-
            - --cluster-api-endpoint=https://127.0.0.1:6443
            Error: [cluster(member1) is inaccessible, please check authorization or network]
      misses:
        - repo: karmada-io/karmada
          text: '- --cluster-api-endpoint=https://127.0.0.1:6443'
