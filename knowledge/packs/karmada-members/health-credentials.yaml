patterns:
  - id: karmada-member-token-rejected
    title: The member rejects Karmada's ServiceAccount token
    zh_title: 成员集群拒绝了 Karmada 的 ServiceAccount token
    category: auth
    match:
      - 'cluster health check for cluster.*(?:Unauthorized|asked for the client to provide credentials)'
      - all:
          - pattern: karmada-member-not-ready
          - '(?:api ?Endpoint|server)"?: "?https://\S+/k8s/clusters/(?:c-|local)'
          - none: [cluster health check for cluster]
    cause: >-
      At `join`, Karmada saved the token of a ServiceAccount in the member's `karmada-cluster` namespace, and that token is
      no longer valid. The ServiceAccount or its Secret was recreated (an unjoin and rejoin, or an unjoin from another
      control plane), the member's signing key changed, or the endpoint is a gateway such as Rancher's that does not accept
      these tokens.
    zh: 成员集群不再接受 join 时保存的 ServiceAccount token（SA 被重建、签名密钥变了，或 apiEndpoint 是 Rancher 之类的网关）。刚重新 join 过请重启 karmada-controller-manager，否则更新 Secret 或重新 join。
    fix:
      - text: Check that the ServiceAccount and its token Secret still exist in the member.
        command: kubectl --kubeconfig <member-kubeconfig> -n karmada-cluster get serviceaccounts,secrets
        where: member
        risk: none
        zh: 确认成员集群中该 ServiceAccount 及其 token Secret 仍然存在。
        outcomes:
          - result: empty
            means: The ServiceAccount and its token are gone, so they must be created again.
            zh: ServiceAccount 及其 token 都已不在，需要重新创建。
          - when:
              - kubernetes\.io/service-account-token
            means: The member has token Secrets, so Karmada's copy is probably older than the one for `karmada-<member>`.
            zh: 成员集群中有 token Secret，Karmada 保存的那份很可能比 `karmada-<member>` 的旧。
      - text: >-
          If they are gone, recreate the ServiceAccount `karmada-<member>` there, a
          `kubernetes.io/service-account-token` Secret for it, and its binding to a ClusterRole with full rights.
        where: member
        risk: change
        confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-cluster get secrets` shows the Secret with DATA 3.'
        zh: 如果它们已不存在，请在那里重新创建 ServiceAccount `karmada-<member>`、它的 `kubernetes.io/service-account-token` 类型 Secret，以及它与全权限 ClusterRole 的绑定。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> -n karmada-cluster get secrets` 显示该 Secret 的 DATA 为 3。'
      - text: >-
          Copy the current token into the Secret that the Cluster's `spec.secretRef` names. Behind a gateway, also set
          `spec.apiEndpoint` to the member's own API server.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 把当前的 token 复制到 Cluster 的 `spec.secretRef` 所指的 Secret 中。如果经过网关，还要把 `spec.apiEndpoint` 改为成员集群自己的 API server。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
      - text: >-
          After any change of token, or a rejoin, restart the controller. Its informers keep the old token, so status
          stops updating even though the member is Ready.
        command: '{{kubectl_host}} -n {{karmada_namespace}} rollout restart {{workload:karmada-controller-manager}}'
        where: host
        risk: change
        confirm: '`{{logs:karmada-controller-manager}}` shows no new `Unauthorized`.'
        zh: token 变更或重新 join 之后，都要重启控制器。它的 informer 仍持有旧 token，即使成员集群已 Ready，状态也不会再更新。
        zh_confirm: '`{{logs:karmada-controller-manager}}` 中不再出现新的 `Unauthorized`。'
      - text: >-
          Or unjoin and join again, with a kubeconfig that points straight at the member's API server, and restart the
          controller.
        warning: Unjoining deletes what Karmada propagated to that member.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 或者先 unjoin 再重新 join（使用直连成员集群 API server 的 kubeconfig），然后重启控制器。
        zh_warning: unjoin 会删除 Karmada 分发到该成员集群的资源。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-describe, karmada-member-command]
    references:
      - https://github.com/karmada-io/karmada/issues/3740
      - https://github.com/karmada-io/karmada/issues/3771
      - https://github.com/karmada-io/karmada/issues/6325
      - https://github.com/karmada-io/karmada/issues/1059
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1059
          text: 'E1202 02:26:35.036648       1 cluster_status_controller.go:289] Failed to do cluster health check for cluster bj-47, err is : Unauthorized'
      misses:
        - 'Failed to do cluster health check for cluster member1, err is : Get "https://10.0.4.7:6443/readyz": EOF'

  - id: karmada-member-certificate-name
    title: The member's certificate does not cover its API endpoint
    zh_title: 成员集群的证书没有覆盖它的 API 地址
    category: certificate
    match:
      - 'cluster health check for cluster.*x509: (?:certificate is valid for|cannot validate certificate for|certificate is not valid for any)'
    reads:
      - 'health check for cluster(?: |".* cluster=")(?P<member>[\w.-]+)'
    cause: >-
      Karmada verifies the member's serving certificate, and the address in `spec.apiEndpoint` is not among its SANs. This
      happens with a public IP, NAT or a load balancer in front of the member.
    zh: 成员 apiserver 证书的 SAN 不包含 apiEndpoint 里的地址。请改用证书里已有的地址，或把该地址加入 SAN 后重新签发。
    fix:
      - text: Show the address that Karmada uses for the member.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath=''{.spec.apiEndpoint}'''
        where: karmada
        risk: none
        zh: 查看 Karmada 访问该成员集群所用的地址。
      - text: 'Use an address that the error lists, or reissue the member''s certificate with this one: `apiServer.certSANs` in kubeadm and kind, `--tls-san` in k3s.'
        where: member
        risk: change
        zh: 使用错误信息中列出的地址，或重新签发包含该地址的成员集群证书：kubeadm 和 kind 使用 `apiServer.certSANs`，k3s 使用 `--tls-san`。
      - text: 'For a test only, set `spec.insecureSkipTLSVerification: true` on the Cluster.'
        command: '{{kubectl_karmada}} edit cluster {{member}}'
        warning: Karmada then sends its token to a server that it has not verified.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: '仅用于测试时，可以在 Cluster 上设置 `spec.insecureSkipTLSVerification: true`。'
        zh_warning: 此后 Karmada 会把 token 发给未经校验的服务器。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    references:
      - https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
          text: 'Failed to do cluster health check for cluster member1, err is : Get "https://203.0.113.7:6443/readyz": x509: certificate is valid for 10.96.0.1, 10.0.4.7, not 203.0.113.7'
      misses:
        - 'Failed to do cluster health check for cluster member1, err is : Unauthorized'

  - id: karmada-member-ca-not-trusted
    title: The CA that Karmada saved does not verify the member
    zh_title: Karmada 保存的 CA 无法校验该成员集群
    category: certificate
    match:
      - 'cluster health check for cluster.*x509: certificate signed by unknown'
      - 'the secret for cluster \S+ is missing the CA data key'
    reads:
      - 'health check for cluster(?: |".* cluster=")(?P<member>[\w.-]+)'
    cause: >-
      Karmada verifies the member with the `caBundle` in the Secret that `spec.secretRef` names. That CA is missing or did
      not sign the certificate being served: the member was rebuilt, its CA was rotated, or a proxy with its own certificate
      stands in front of it.
    zh: Karmada 保存的 caBundle 验证不了成员集群的证书（集群重建、CA 轮换或前面有代理）。请更新 secretRef 指向的 Secret，或重新 join。
    fix:
      - text: Find the Secret.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath=''{.spec.secretRef}'''
        where: karmada
        risk: none
        zh: 找到该 Secret。
      - text: >-
          Put the CA of the endpoint's certificate in its `caBundle`, and restart karmada-controller-manager, whose
          informers keep the old one. A rebuilt member needs a new `token` there too.
        warning: Take the CA from the member itself, as Karmada sends its token to any server that it verifies.
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 把该地址所用证书的 CA 写入其 `caBundle`，然后重启 karmada-controller-manager，因为它的 informer 仍持有旧 CA。如果成员集群是重建的，还要换上新的 `token`。
        zh_warning: 请从成员集群本身获取 CA，因为 Karmada 会把 token 发给任何通过该 CA 校验的服务器。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
      - text: Or unjoin, and join again with a current kubeconfig that has `certificate-authority-data`.
        warning: Unjoining deletes what Karmada propagated to that member.
        where: workstation
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 或者先 unjoin，再用带有 `certificate-authority-data` 的最新 kubeconfig 重新 join。
        zh_warning: unjoin 会删除 Karmada 分发到该成员集群的资源。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    verify:
      text: Check that the member is listed with READY True.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认该成员集群已列出，且 READY 为 True。
    ask: [karmada-member-describe, karmada-member-command]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/membercluster_client.go
      - https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
          text: 'Failed to do cluster health check for cluster member1, err is : Get "https://10.0.4.7:6443/readyz": x509: certificate signed by unknown authority'
      misses:
        - 'Failed to do cluster health check for cluster member1, err is : Unauthorized'

  - id: karmada-member-certificate-expired
    title: The member's API server certificate has expired
    zh_title: 成员集群 API server 的证书已过期
    category: certificate
    match:
      - 'cluster health check for cluster.*x509: certificate has expired'
    cause: >-
      The member serves an expired certificate, or one of the two clocks is wrong, so the health check fails. Karmada logs
      in with a ServiceAccount token, so the kubeconfig used for `join` no longer matters.
    zh: 成员集群 apiserver 的证书已过期（或时钟不准）。请在成员集群上续期并重启 apiserver；CA 不变则无需重新 join。
    fix:
      - text: On a control-plane node of a kubeadm member, check the dates.
        command: sudo kubeadm certs check-expiration
        where: control-plane-node
        risk: none
        zh: 在 kubeadm 成员集群的控制面节点上查看证书有效期。
      - text: Renew the certificates and restart the member's control plane. If its CA is unchanged, no new join is needed.
        command: sudo kubeadm certs renew all
        warning: The member's API server is down while it restarts. Copy `/etc/kubernetes/pki` first.
        where: control-plane-node
        risk: outage
        confirm: '`{{kubectl_karmada}} get clusters` shows the member with READY True.'
        zh: 续期证书并重启成员集群的控制面。如果 CA 没有变，不需要重新 join。
        zh_warning: 成员集群的 API server 在重启期间不可用。请先备份 `/etc/kubernetes/pki`。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 显示该成员集群的 READY 为 True。'
    references:
      - https://github.com/karmada-io/karmada/issues/5173
      - https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.11.0/pkg/controllers/status/cluster_status_controller.go
          text: 'Failed to do cluster health check for cluster member1, err is : Get "https://10.0.4.7:6443/readyz": x509: certificate has expired or is not yet valid'
      misses:
        - 'Failed to do cluster health check for cluster member1, err is : Unauthorized'

  - id: karmada-member-secret-missing
    title: The Cluster object has no usable credentials
    zh_title: Cluster 对象没有可用的凭据
    category: config
    match:
      - 'cluster \S+ does not have a secret'
      - 'the secret for cluster \S+ is missing a non-empty value'
      - failed to create a ClusterClient.*secrets? "[^"]+" not found
      - Failed to create a ClusterClient for the given member cluster.*secrets? "[^"]+" not found
    cause: >-
      To call a member, Karmada needs the Secret named by the Cluster's `spec.secretRef`, with `token` and `caBundle`. It is
      missing or empty: the Cluster was written by hand, the Secret was deleted, or a Pull member's agent does not report
      it.
    zh: Cluster 的 secretRef 缺失或对应的 Secret 为空。请重新 join；Pull 模式请让 karmada-agent 的 --report-secrets 包含 KubeCredentials。
    fix:
      - text: List the Secrets on the Karmada API server.
        command: '{{kubectl_karmada}} -n karmada-cluster get secrets'
        where: karmada
        risk: none
        zh: 列出 Karmada API server 上的 Secret。
      - text: For a Push member, recreate the Secret with `token` and `caBundle`, or use `join`, which creates it.
        where: karmada
        risk: change
        zh: 对于 Push 成员集群，重新创建包含 `token` 和 `caBundle` 的 Secret，或使用会自动创建它的 `join`。
      - text: For a Pull member, keep `KubeCredentials` in karmada-agent's `--report-secrets`.
        where: member
        risk: change
        zh: 对于 Pull 成员集群，在 karmada-agent 的 `--report-secrets` 中保留 `KubeCredentials`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/membercluster_client.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/util/membercluster_client.go
          text: 'failed to create a ClusterClient: cluster member1 does not have a secret'
      misses:
        - secret/member1 created

  - id: karmada-member-rbac-missing
    title: Karmada's ServiceAccount has lost its rights in the member
    zh_title: Karmada 的 ServiceAccount 在成员集群中失去了权限
    category: auth
    match:
      - 'forbidden: User "system:serviceaccount:karmada-cluster:karmada-(?P<member>[\w.-]+)" cannot (?:get|list|watch|create|update|patch|delete) '
    cause: >-
      `join` binds the ServiceAccount `karmada-<member>` to a ClusterRole with full rights,
      `karmada-controller-manager:karmada-<member>`. That RBAC was removed or narrowed in the member.
    zh: 成员集群里 Karmada 的 ServiceAccount 缺少权限。请恢复 join 时创建的 ClusterRole 和 ClusterRoleBinding。
    fix:
      - text: Check the role and its binding in the member.
        command: kubectl --kubeconfig <member-kubeconfig> describe clusterrole,clusterrolebinding karmada-controller-manager:karmada-{{member}}
        where: member
        risk: none
        zh: 检查成员集群中的角色及其绑定。
      - text: Restore them, or add the resource and verb that the error names.
        where: member
        risk: change
        zh: 恢复它们，或加上错误信息中提到的资源和动词。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/credential.go
      - https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
          text: 'nodes is forbidden: User "system:serviceaccount:karmada-cluster:karmada-member1" cannot list resource "nodes" in API group "" at the cluster scope'
      misses:
        - 'nodes is forbidden: User "dev" cannot list resource "nodes"'

  - id: karmada-kubeconfig-exec-plugin-missing
    title: The kubeconfig relies on a cloud login plugin that is not there
    zh_title: kubeconfig 依赖的云登录插件不存在
    category: kubeconfig
    match:
      - 'getting credentials: exec: executable (?P<plugin>\S+) (?:not found|failed)'
      - 'no Auth Provider found for name "(?P<plugin>\w+)"'
    needs:
      - fact: {product: karmada}
    cause: >-
      EKS, GKE and AKS kubeconfigs fetch their token through a helper, here {{plugin}}. It is missing or not logged in where
      the command runs, and Karmada's images contain none.
    zh: kubeconfig 依赖云厂商的认证插件，但运行环境里没有或未登录。请安装并登录该插件，或改用带 ServiceAccount token 的 kubeconfig。
    fix:
      - text: Check that the kubeconfig works in the same shell, as the same user. `sudo` changes PATH and the cloud login.
        command: kubectl --kubeconfig <member-kubeconfig> get nodes
        where: workstation
        risk: none
        zh: 以同一用户、在同一个 shell 中确认该 kubeconfig 可用。`sudo` 会改变 PATH 和云登录状态。
      - text: Install the plugin and log in. For a pod, or a release that lacks the auth provider, use a kubeconfig with a ServiceAccount token or client certificate.
        where: workstation
        risk: change
        zh: 安装该插件并登录。在 Pod 中，或所用版本没有该 auth provider 时，请使用带 ServiceAccount token 或客户端证书的 kubeconfig。
    references:
      - https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/client-go/plugin/pkg/client/auth/exec/exec.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/client-go/plugin/pkg/client/auth/exec/exec.go
          repo: karmada-io/karmada
          text: 'getting credentials: exec: executable aws not found'
      misses:
        - repo: karmada-io/karmada
          text: 'error: You must be logged in to the server (Unauthorized)'
