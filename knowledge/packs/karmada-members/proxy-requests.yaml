patterns:
  - id: karmada-proxy-endpoint-trailing-slash
    title: A slash at the end of `apiEndpoint` breaks `clusters/*/proxy` before v1.11
    zh_title: v1.11 之前，`apiEndpoint` 末尾的斜杠会使 `clusters/*/proxy` 出错
    category: config
    confidence: possible
    bug: {fixed: [v1.9.8, v1.10.6, v1.11.0]}
    match:
      - any: ['clusters/\*/proxy/\S*/namespaces/[^/ ]+/\w+/[\w.-]+', {says: 'clusters/\*/proxy/\S*/namespaces/[^/ ]+/\w+/[\w.-]+'}]
      - all:
          - any: ['clusters/\*/proxy', {says: 'clusters/\*/proxy'}]
          - any: ['api ?Endpoint"?: "?https://[^/\s]+/"?,?$', {says: 'api ?Endpoint.{0,6}https://[^/\s]+/(?:\s|$)'}]
    needs:
      - any: ['NotFound|could not find the requested resource|resource not found or don.t have permission', {says: 'NotFound|not found|could not find|\b404\b'}]
    settled_by:
      - any: ['api ?Endpoint"?: "?https://[^/\s]+/"?,?$', {says: 'api ?Endpoint.{0,6}https://[^/\s]+/(?:\s|$)'}]
    explains: [karmada-proxy-member-inaccessible]
    cause: >-
      To get an object by name, the proxy appends the path to each member's `spec.apiEndpoint`. A trailing `/`, copied from
      the kubeconfig's `server`, doubles the slash, and the object is not found, although lists work. A member that refuses
      the caller gives the same NotFound.
    zh: v1.11 之前，spec.apiEndpoint 末尾的 / 会使 clusters/*/proxy 按名称查询时返回 NotFound（list 不受影响）。请去掉末尾的斜杠或升级。
    fix:
      - text: >-
          Remove the trailing slash from `spec.apiEndpoint`, or upgrade karmada-aggregated-apiserver to
          {{fixed_release}} or later.
        command: '{{kubectl_karmada}} edit cluster {{member}}'
        where: karmada
        risk: change
        zh: 去掉 `spec.apiEndpoint` 末尾的斜杠，或把 karmada-aggregated-apiserver 升级到 {{fixed_release}} 及以上。
      - text: If there is none, request the object through its own member's proxy, which gives the real error.
        where: karmada
        risk: none
        zh: 如果没有斜杠，请通过该对象所在成员集群自己的代理请求它，这样能看到真正的错误。
    ask: [karmada-member-describe, 'logs:karmada-aggregated-apiserver', karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/5228
      - https://github.com/karmada-io/karmada/blob/master/pkg/registry/cluster/storage/aggregate.go
      - https://github.com/karmada-io/karmada/pull/5556
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5228
          repo: karmada-io/karmada
          text: |-
            k get --raw /apis/cluster.karmada.io/v1alpha1/clusters/*/proxy/api/v1/namespaces/test/pods/test_pod
            Error from server (NotFound): the server could not find the requested resource
            apiEndpoint: https://XXX:6443/
      misses:
        - repo: karmada-io/karmada
          text: 'apiEndpoint: https://XXX:6443/'

  - id: karmada-proxy-all-clusters-lists-only
    title: '`clusters/*/proxy` cannot watch or create'
    zh_title: '`clusters/*/proxy` 不支持 watch 和 create'
    category: config
    match:
      - 'Request verb \w+ is not support\b'
      - all:
          - 'clusters/\*/proxy'
          - 'MethodNotAllowed|does not allow this method'
    explains: [karmada-proxy-member-inaccessible]
    cause: For a request that names no object, the proxy over all members merges lists and refuses every other verb.
    zh: 不带对象名时，clusters/*/proxy 只支持 list。watch 请用 karmada-search 的全局代理，创建请指定集群。
    fix:
      - text: Put one member's name in place of `*`. To watch all members, use karmada-search's global proxy.
        where: karmada
        risk: none
        zh: 把 `*` 换成某个成员集群的名称。要 watch 所有成员集群，请使用 karmada-search 的全局代理。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/registry/cluster/storage/aggregate.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/registry/cluster/storage/aggregate.go
          text: Request verb watch is not support
        - source: https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
          repo: karmada-io/karmada
          text: |
            $ kubectl delete --raw '/apis/cluster.karmada.io/v1alpha1/clusters/*/proxy/api/v1/namespaces/default/pods/web'
            Error from server (MethodNotAllowed): the server does not allow this method on the requested resource
      misses:
        - kubectl get --raw /apis/cluster.karmada.io/v1alpha1/clusters/*/proxy/api/v1/pods

  - id: karmada-proxy-needs-tls13
    title: The cluster proxy demands TLS 1.3, which this member does not offer
    zh_title: 集群代理要求 TLS 1.3，而该成员集群不支持
    category: version
    match:
      - any: ['tls: protocol version not supported|tls: server selected unsupported protocol version', {says: 'tls: protocol version not supported'}]
    needs:
      - fact: {product: karmada}
      - any:
          - 'clusters/[^/ ]+/proxy|is inaccessible|error trying to reach service|karmadactl (?:get|logs|exec)'
          - says: 'aggregated.apiserver|karmadactl (?:get|logs|exec)|member|cluster.?proxy|成员集群'
    unless:
      - version: {karmada: '<1.8'}
    explains: [karmada-proxy-member-inaccessible]
    cause: >-
      From v1.8 karmada-aggregated-apiserver calls members with TLS 1.3 or newer, and no flag lowers that. An old member,
      such as Kubernetes 1.16, or a gateway before it stops at TLS 1.2. Propagation uses another client and still works.
    zh: v1.8 起集群代理只用 TLS 1.3 访问成员集群，旧集群（如 1.16）或其前面的网关只支持 TLS 1.2。请升级成员集群或网关；资源分发不受影响。
    fix:
      - text: Check what the member's endpoint offers.
        command: openssl s_client -tls1_3 -connect <host>:<port>
        where: workstation
        risk: none
        zh: 查看成员集群的地址支持哪些协议版本。
      - text: Upgrade the member, or enable TLS 1.3 on the gateway. Until then, read it with its own kubeconfig.
        where: member
        risk: change
        zh: 升级成员集群，或在网关上启用 TLS 1.3。在此之前，用它自己的 kubeconfig 访问。
    ask: [karmada-member-proxy-test, karmada-member-describe]
    references:
      - https://github.com/karmada-io/karmada/issues/4720
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/proxy/proxy.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4720
          repo: karmada-io/karmada
          title: 'karmada manage kubernetes v1.16, an remote error: tls: protocol version not supported happend.'
          text: karmadactl get pods fails, but resources are delivered.
      misses:
        - repo: karmada-io/karmada
          text: 'remote error: tls: bad certificate'

  - id: karmada-proxy-exec-broken-in-old-release
    title: '`exec` through the cluster proxy is broken before v1.8'
    zh_title: v1.8 之前，通过集群代理执行 `exec` 会失败
    category: bug
    bug: {fixed: [v1.8.0]}
    match:
      - all:
          - any:
              - 'karmada(?:ctl)? (?:\S+ ){0,4}exec\b|/proxy/\S+/exec'
              - says: 'karmada(?:ctl)? (?:\S+ ){0,4}exec\b|/proxy/\S+/exec'
          - 'error dialing backend|unable to upgrade connection|Upgrade request required|must be logged in to the server \(Unauthorized\)'
          - version: {karmada: <1.8}
      - all: [{fact: {product: karmada}}, 'unable to upgrade connection: you must specify at least 1 of stdin']
    explains: [karmada-proxy-member-inaccessible, token-not-accepted]
    cause: >-
      karmada-aggregated-apiserver mishandled upgraded connections: it dropped the query (fixed in v1.2),
      ignored the Cluster's `proxyURL` (fixed in v1.6.3 and v1.7.1) and
      used a wrong TLS configuration (fixed in v1.8). Plain requests work while `exec` fails.
    zh: v1.8 之前 karmada-aggregated-apiserver 代理 exec 有缺陷，请升级。
    fix:
      - text: >-
          Upgrade karmada-aggregated-apiserver to {{fixed_release}} or later. Until then use `kubectl exec` with the
          member's own kubeconfig.
        where: host
        risk: change
        zh: 把 karmada-aggregated-apiserver 升级到 {{fixed_release}} 及以上。在此之前，用成员集群自己的 kubeconfig 执行 `kubectl exec`。
    ask: [karmada-member-proxy-test]
    references:
      - https://github.com/karmada-io/karmada/pull/4022
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.8.md
      - https://github.com/karmada-io/karmada/pull/4020
      - https://github.com/karmada-io/karmada/pull/1642
    examples:
      fires:
        - source: the kubectl binary
          text: |-
            Karmada version: v1.7.0
            $ karmadactl exec nginx -C member1 -- sh
            error: unable to upgrade connection
      misses:
        - |-
          Karmada version: v1.10.0
          $ karmadactl exec nginx -C member1 -- sh
          error: unable to upgrade connection

  - id: karmada-proxy-watch-cut-after-a-minute
    title: Watches through the cluster proxy are cut off before v1.2
    zh_title: v1.2 之前，通过集群代理的 watch 会被中断
    category: bug
    bug: {fixed: [v1.2.0]}
    match:
      - all:
          - says: '(?:logs -f|watch|\s-w\b).{0,80}(?:time[sd]? ?out|disconnect|interrupt|60 ?s|one minute|断开|超时)'
          - any:
              - clusters/[^/ ]+/proxy
              - 'cluster\((?P<member>[^)]+)\) (?:is inaccessible|is not authorized to access|failed, please check authorization or network)'
              - says: clusters?/proxy
          - version: {karmada: <1.2}
      - all:
        - 'unable to decode an event from the watch stream: stream error: stream ID \d+; INTERNAL_ERROR'
        - any: ['clusters/[^/ ]+/proxy', {says: 'clusters?/(?:[^/ ]+/)?proxy'}]
        - version: {karmada: <1.2}
    cause: >-
      karmada-aggregated-apiserver applied its request timeout to long-running proxy requests such as `-w` and `logs -f`.
      v1.2 fixes it.
    zh: v1.2 之前代理的 watch / logs -f 会超时断开，请升级。
    fix:
      - text: Upgrade karmada-aggregated-apiserver to {{fixed_release}} or later.
        where: host
        risk: change
        zh: 把 karmada-aggregated-apiserver 升级到 {{fixed_release}} 及以上。
    ask: ['logs:karmada-aggregated-apiserver']
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.2.md
      - https://github.com/karmada-io/karmada/issues/1618
      - https://github.com/karmada-io/karmada/pull/1620
    examples:
      fires:
        - |-
          A watch through clusters/proxy times out after a minute.
          Karmada version: v1.1.1
      misses:
        - |-
          A watch through clusters/proxy times out after a minute.
          Karmada version: v1.9.0

  - id: karmada-proxy-caller-has-no-member-rbac
    title: The caller passed the proxy but has no rights in the member
    zh_title: 调用方通过了代理，但在成员集群中没有权限
    category: auth
    match:
      - 'is forbidden: User "(?P<user>[^"]+)" cannot (?:get|list|watch|create|update|patch|delete) resource "(?:pods|nodes|namespaces|services|deployments|configmaps|events)(?:/\w+)?"'
    needs:
      - any:
          - 'clusters/[^/ ]+/proxy|proxying/karmada/proxy|cluster\([^)]+\)(?::| is inaccessible| failed, please)|karmada(?:ctl)? (?:logs|exec|describe|top)\b'
          - says: 'clusters/[^/ ]+/proxy'
    unless:
      - 'User "system:(?:anonymous|serviceaccount:karmada-cluster:)|cannot impersonate'
    explains: [karmada-proxy-member-inaccessible, rbac-user-forbidden, rbac-service-account-forbidden]
    cause: >-
      The proxy impersonates {{user}} in the member, and the member's own RBAC decides. A role on the Karmada API server,
      even `cluster-admin`, gives no rights there.
    zh: 代理以调用者身份访问成员集群，由成员集群自己的 RBAC 鉴权。请在成员集群里为同名用户授权，或把 RBAC 分发过去。
    fix:
      - text: Check the identity's rights in the member.
        command: kubectl --kubeconfig <member-kubeconfig> auth can-i --list --as={{user}}
        where: member
        risk: none
        zh: 检查该身份在成员集群中的权限。
      - text: Bind a role to the same user, group or ServiceAccount name in each member, directly or with a ClusterPropagationPolicy.
        where: member
        risk: change
        zh: 在每个成员集群中给同名的用户、用户组或 ServiceAccount 绑定角色，可以直接创建，也可以用 ClusterPropagationPolicy 分发。
    ask: [karmada-member-proxy-test]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/globalview/aggregated-api-endpoint.md
      - https://github.com/karmada-io/karmada/pull/1187
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
          text: |-
            $ kubectl get --raw /apis/cluster.karmada.io/v1alpha1/clusters/member1/proxy/api/v1/nodes
            Error from server (Forbidden): nodes is forbidden: User "system:serviceaccount:default:tom" cannot list resource "nodes" in API group "" at the cluster scope
      misses:
        - 'nodes is forbidden: User "tom" cannot list resource "nodes" in API group "" at the cluster scope'

  - id: karmada-proxy-cannot-dial-member
    title: karmada-aggregated-apiserver cannot connect to the member
    zh_title: karmada-aggregated-apiserver 连不上成员集群
    category: network
    match:
      - '(?:error trying to reach service|^Error from server(?: \(\w+\))?): (?:error dialing backend: )?dial tcp(?: \S+:(?:443|\d?[68]443|[3-6]\d{4}):|: lookup )'
    needs:
      - any:
          - 'clusters/[^/ ]+/proxy|proxying/karmada/proxy|cluster\([^)]+\)(?::| is inaccessible| failed, please)|karmada(?:ctl)? (?:logs|exec|describe|top)\b'
          - says: 'clusters/[^/ ]+/proxy'
    unless:
      - pattern: karmada-anp-member-inaccessible
    explains: [karmada-proxy-member-inaccessible, connection-times-out, connection-refused, no-route-to-host, name-does-not-resolve, apiserver-refuses-connections]
    cause: >-
      The proxy dials the Cluster's `spec.apiEndpoint` from its own pod, and that address does not resolve or answer there.
      The member can still be Ready: a Pull member reports for itself, and `hostAliases` on karmada-controller-manager do
      not apply to this pod.
    zh: 集群代理从自己的 Pod 访问 spec.apiEndpoint 失败。请改成可达地址；Pull 集群网络不通时需要 ANP；hostAliases 也要加到 karmada-aggregated-apiserver 上。
    fix:
      - text: Show the address.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath="{.spec.apiEndpoint}"'
        where: karmada
        risk: none
        zh: 查看该地址。
      - text: Make it reachable from pods on the host cluster. For a Pull member, correct karmada-agent's `--cluster-api-endpoint`, or tunnel with ANP.
        where: host
        risk: change
        zh: 让 host 集群的 Pod 能访问该地址。对于 Pull 成员集群，请改正 karmada-agent 的 `--cluster-api-endpoint`，或用 ANP 建立隧道。
    ask: [karmada-member-proxy-test]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/proxy/proxy.go
      - https://github.com/karmada-io/website/blob/main/docs/userguide/clustermanager/working-with-anp.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/kubectl/pkg/cmd/util/helpers.go
          text: |-
            $ kubectl get --raw /apis/cluster.karmada.io/v1alpha1/clusters/member1/proxy/api
            Error from server: dial tcp 10.0.0.8:6443: i/o timeout
      misses:
        - |-
          $ karmadactl logs nginx -C member1
          Error from server: dial tcp 10.0.0.8:10250: i/o timeout

  - id: karmada-proxy-does-not-trust-member
    title: The cluster proxy cannot verify the member's certificate
    zh_title: 集群代理无法校验成员集群的证书
    category: certificate
    match:
      - '(?:error trying to reach service|^Error from server(?: \(\w+\))?): (?:tls: failed to verify certificate: )?x509: '
    needs:
      - any:
          - 'clusters/[^/ ]+/proxy|proxying/karmada/proxy|cluster\([^)]+\)(?::| is inaccessible| failed, please)|karmada(?:ctl)? (?:logs|exec|describe|top)\b'
          - says: 'clusters/[^/ ]+/proxy'
    unless:
      - version: {karmada: '<1.8'}
    explains: [karmada-proxy-member-inaccessible, karmada-anp-member-inaccessible, tls-unknown-authority, tls-name-not-in-certificate]
    cause: >-
      From v1.8 the proxy checks the member's certificate against `spec.apiEndpoint` and the `caBundle` in the Cluster's
      `secretRef`. The address is not in the certificate, or the CA is wrong or missing, as for a Pull member whose agent
      does not report `KubeCredentials`.
    zh: v1.8 起集群代理会校验成员集群的证书。请确认 apiEndpoint 在证书 SAN 里，且 secretRef 里有正确的 caBundle（Pull 模式需上报 KubeCredentials）。
    fix:
      - text: Check the endpoint and the Secret.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath="{.spec.apiEndpoint} {.spec.secretRef}"'
        where: karmada
        risk: none
        zh: 检查 API 地址和 Secret。
      - text: Use an address that the certificate covers, and put the member's CA in `caBundle`. For a Pull member, keep `KubeCredentials` in `--report-secrets`.
        where: karmada
        risk: change
        zh: 使用证书覆盖的地址，并把成员集群的 CA 写入 `caBundle`。对于 Pull 成员集群，在 `--report-secrets` 中保留 `KubeCredentials`。
    ask: [karmada-member-proxy-test]
    references:
      - https://github.com/karmada-io/karmada/pull/4183
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/proxy/proxy.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/kubectl/pkg/cmd/util/helpers.go
          text: |-
            $ kubectl get --raw /apis/cluster.karmada.io/v1alpha1/clusters/member1/proxy/api
            Error from server: x509: certificate signed by unknown authority
      misses:
        - 'Error from server: x509: certificate signed by unknown authority'
