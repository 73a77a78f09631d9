patterns:
  - id: karmada-proxy-impersonation-forbidden
    title: The member does not let Karmada impersonate this caller
    zh_title: 成员集群不允许 Karmada 模拟该调用方
    category: auth
    confidence: certain
    match:
      - karmada-impersonator" cannot impersonate
      - karmada-impersonator.{0,6}cannot impersonate
      - all: [{fact: {product: karmada}}, {says: 'cannot impersonate resource'}]
    explains: [karmada-proxy-member-inaccessible, karmada-proxy-operator-rbac-missing, karmada-proxy-pull-member-unreachable]
    cause: >-
      The cluster proxy calls the member as `karmada-impersonator`, impersonating the caller's user and groups. Karmada
      allows that only for the subjects of a ClusterRoleBinding that grants `clusters/proxy` on the control plane, and this
      user, ServiceAccount or group is not among them.
    zh: 代理通过 karmada-impersonator 模拟调用者，只有绑定了 clusters/proxy 权限的 subjects 才能被模拟。请把用户及其所属的组都加入该 ClusterRoleBinding。
    fix:
      - text: See whom the member lets it impersonate.
        command: kubectl --kubeconfig <member-kubeconfig> describe clusterrole karmada-impersonator
        where: member
        risk: none
        zh: 查看成员集群允许它模拟哪些身份。
        outcomes:
          - result: not-found
            means: The member lacks the role, so the Work that carries it was not applied there.
            zh: 成员集群中没有该角色，说明携带它的 Work 没有在那里应用成功。
            ask: [karmada-member-works, 'logs:karmada-controller-manager']
      - text: On the Karmada API server, bind a ClusterRole for `clusters/proxy` to the caller. For a ServiceAccount, list it and the groups `system:serviceaccounts` and `system:serviceaccounts:<namespace>` as subjects.
        where: karmada
        risk: change
        confirm: '`kubectl --kubeconfig <member-kubeconfig> describe clusterrole karmada-impersonator` lists the caller.'
        zh: 在 Karmada API server 上，给调用方绑定带有 `clusters/proxy` 权限的 ClusterRole。如果调用方是 ServiceAccount，subjects 中要同时列出它本身以及 `system:serviceaccounts` 和 `system:serviceaccounts:<namespace>` 两个组。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> describe clusterrole karmada-impersonator` 列出了该调用方。'
      - text: For karmada-search's global proxy, grant `proxying/proxy` in `search.karmada.io` the same way. That counts from v1.6.
        where: karmada
        risk: change
        confirm: '`kubectl --kubeconfig <member-kubeconfig> describe clusterrole karmada-impersonator` lists the caller.'
        zh: 对于 karmada-search 的全局代理，用同样的方式授予 `search.karmada.io` 中的 `proxying/proxy` 权限。从 v1.6 起生效。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> describe clusterrole karmada-impersonator` 列出了该调用方。'
      - text: Give the same identity its own RBAC in the member. If `system:admin` is refused on an operator install, upgrade the operator to v1.12, which adds `cluster-proxy-admin`.
        where: member
        risk: change
        confirm: '`kubectl --kubeconfig <member-kubeconfig> auth can-i --list --as=<user>` shows the rights.'
        zh: 在成员集群中给同一身份授予自己的 RBAC。如果在 operator 安装的环境中 `system:admin` 被拒绝，请把 operator 升级到 v1.12，它会创建 `cluster-proxy-admin`。
        zh_confirm: '`kubectl --kubeconfig <member-kubeconfig> auth can-i --list --as=<user>` 显示了相应的权限。'
    verify:
      text: Call the member through the proxy, as that caller.
      command: '{{kubectl_karmada}} get --raw /apis/cluster.karmada.io/v1alpha1/clusters/{{member}}/proxy/api'
      where: karmada
      risk: none
      zh: 以该调用方的身份通过代理访问成员集群。
    ask: [karmada-member-proxy-test, karmada-member-works]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/globalview/aggregated-api-endpoint.md
      - https://github.com/karmada-io/karmada/issues/2448
      - https://github.com/karmada-io/karmada/issues/5571
      - https://github.com/karmada-io/karmada/issues/5278
      - https://github.com/karmada-io/karmada/issues/2075
      - https://github.com/karmada-io/karmada/issues/3176
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5278
          text: 'groups "system:serviceaccounts" is forbidden: User "system:serviceaccount:karmada-cluster:karmada-impersonator" cannot impersonate resource "groups" in API group "" at the cluster scope'
      misses:
        - 'users "admin" is forbidden: User "dev" cannot impersonate resource "users"'

  - id: karmada-proxy-not-granted
    title: The caller has no right to `clusters/proxy`
    zh_title: 调用方没有 `clusters/proxy` 权限
    category: auth
    confidence: certain
    match:
      - 'cannot \w+ resource "clusters/proxy"'
    explains: [karmada-proxy-member-inaccessible]
    cause: >-
      Reaching a member through Karmada needs RBAC for `clusters/proxy` on the Karmada API server. If the user is
      `system:anonymous`, the request carried no credentials at all.
    zh: 调用者在 Karmada 上没有 clusters/proxy 权限；若是 system:anonymous，说明请求没带凭据。
    fix:
      - text: Create a role for the member.
        command: '{{kubectl_karmada}} create clusterrole cluster-proxy --verb=''*'' --resource=clusters.cluster.karmada.io/proxy --resource-name={{member}}'
        where: karmada
        risk: change
        zh: 为该成员集群创建角色。
      - text: Bind it to the caller, and send its token or client certificate with each request.
        command: '{{kubectl_karmada}} create clusterrolebinding cluster-proxy --clusterrole=cluster-proxy --user=<user>'
        where: karmada
        risk: change
        zh: 把它绑定给调用方，并在每个请求中带上调用方的 token 或客户端证书。
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/globalview/aggregated-api-endpoint.md
      - https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
          text: 'clusters.cluster.karmada.io "member1" is forbidden: User "tom" cannot get resource "clusters/proxy" in API group "cluster.karmada.io" at the cluster scope'
      misses:
        - User "tom" cannot get resource "nodes/proxy"

  - id: karmada-proxy-operator-rbac-missing
    title: The install lacks the RBAC that lets the admin proxy to members
    zh_title: 该安装缺少让管理员代理访问成员集群的 RBAC
    category: auth
    match:
      - all:
          - 'cluster\((?P<member>[^)]+)\) (?:is inaccessible|is not authorized to access|failed, please check authorization or network)'
          - any:
              - fact: {install: 'operator|binary'}
              - says: '\boperator\b|二进制'
      - 'clusters/[^/ ]+/proxy\S* 403 Forbidden'
    unless:
      - all:
          - any:
              - '\bPull (?:True|False)\b'
              - 'sync ?Mode: Pull'
              - says: 'pull[ -]?(?:mode|模式)'
          - none:
              - 403 Forbidden
    explains: [karmada-proxy-member-inaccessible]
    cause: >-
      karmadactl reads members through the `clusters/proxy` API, impersonating you. That needs a ClusterRole and binding,
      `cluster-proxy-admin`, for your user. The operator did not create them before v1.12, and a binary install does not.
    zh: 缺少 cluster-proxy-admin 的 ClusterRole 和绑定（v1.12 之前的 operator 和二进制安装不会创建）。请为 kubeconfig 中的用户授予 clusters/proxy 权限。
    fix:
      - text: Get the real error, which names the user.
        command: '{{kubectl_karmada}} get --raw /apis/cluster.karmada.io/v1alpha1/clusters/{{member}}/proxy/api'
        where: karmada
        risk: none
        zh: 获取真正的错误，其中会给出用户名。
      - text: Create the role. The operator does so itself from v1.12.
        command: '{{kubectl_karmada}} create clusterrole cluster-proxy-admin --verb=''*'' --resource=clusters.cluster.karmada.io/proxy'
        where: karmada
        risk: change
        zh: 创建该角色。从 v1.12 起 operator 会自动创建。
      - text: Bind it to the user of your kubeconfig.
        command: '{{kubectl_karmada}} create clusterrolebinding cluster-proxy-admin --clusterrole=cluster-proxy-admin --user=system:admin'
        where: karmada
        risk: change
        zh: 把它绑定给你的 kubeconfig 中的用户。
    ask: [karmada-member-proxy-test]
    references:
      - https://github.com/karmada-io/karmada/issues/5571
      - https://github.com/karmada-io/karmada/issues/4806
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.12.md
      - https://github.com/karmada-io/karmada/issues/6293
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6293
          text: round_trippers.go:445] GET https://172.22.222.141:32112/apis/cluster.karmada.io/v1alpha1/clusters/cluster-141/proxy/ 403 Forbidden in 25 milliseconds
      misses:
        - 'error: cluster(member1) is inaccessible, please check authorization or network'

  - id: karmada-proxy-impersonator-secret-missing
    title: The Cluster has no impersonator Secret
    zh_title: Cluster 没有 impersonator Secret
    category: config
    confidence: certain
    match:
      - 'the impersonatorSecretRef of cluster (?:(?P<member>\S+) )?is nil'
      - 'the impresonate token of cluster \S+ is empty'
    explains: [karmada-proxy-member-inaccessible]
    cause: >-
      The cluster proxy uses the token that `spec.impersonatorSecretRef` names, collected when the member is registered. It
      is absent if the Cluster was written by hand, joined by a karmadactl of an older version, or registered by an agent
      whose `--report-secrets` omits `KubeImpersonator`.
    zh: Cluster 缺少 impersonatorSecretRef。请用与控制面同版本的 karmadactl 重新 join；Pull 模式请让 --report-secrets 包含 KubeImpersonator。
    fix:
      - text: Check the field.
        command: '{{kubectl_karmada}} get cluster {{member}} -o jsonpath=''{.spec.impersonatorSecretRef}'''
        where: karmada
        risk: none
        zh: 检查该字段。
      - text: For a Pull member, add `KubeImpersonator` to the agent's `--report-secrets`, and restart it.
        where: member
        risk: change
        zh: 对于 Pull 成员集群，把 `KubeImpersonator` 加入 agent 的 `--report-secrets`，然后重启它。
      - text: For a Push member, unjoin and join again with a karmadactl of the control plane's version.
        warning: Unjoining deletes what Karmada propagated to that member.
        where: workstation
        risk: loss
        confirm: The first command prints the name of a Secret.
        zh: 对于 Push 成员集群，先 unjoin，再用与控制面同版本的 karmadactl 重新 join。
        zh_warning: unjoin 会删除 Karmada 分发到该成员集群的资源。
        zh_confirm: 第一条命令输出了 Secret 的名称。
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/globalview/aggregated-api-endpoint.md
      - https://github.com/karmada-io/karmada/issues/2478
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2478
          text: 'Error from server: failed to get impresonateToken for cluster k8s01: the impersonatorSecretRef of cluster k8s01 is nil'
      misses:
        - 'impersonatorSecretRef:'

  - id: karmada-proxy-member-inaccessible
    kind: symptom
    title: karmadactl cannot reach a member through the cluster proxy
    zh_title: karmadactl 无法通过集群代理访问成员集群
    category: auth
    match:
      - 'cluster\((?P<member>[^)]+)\) (?:is inaccessible|is not authorized to access|failed, please check authorization or network)'
      - says: is inaccessible, please check
      - all:
          - fact: {product: karmada}
          - says: '(?:clusters?/proxy|aggregat\w+[ -]api(?: endpoint)?\b|karmadactl (?:logs|exec|describe)|聚合 ?api).{0,60}(?:fail|error|50[023]|40[13]|not work|报错|失败|不通)'
      - all:
          - fact: {product: karmada}
          - says: '(?:access\w*|visit\w*|reach\w*).{0,40}(?:member|sub).?cluster.{0,60}(?:client-go|aggr[ae]gat|proxy|karmada-apiserver)|(?:token|serviceaccount|kubeconfig).{0,30}(?:not|n.t) work.{0,20}(?:karmada|cluster).proxy'
    cause: >-
      The request through `clusters/proxy` failed. The usual reasons are missing RBAC for the proxy, or no route from
      karmada-aggregated-apiserver to the member.
    zh: 经 clusters/proxy 访问成员集群失败，通常是缺少 RBAC，或 karmada-aggregated-apiserver 访问不到成员集群。
    ask: [karmada-member-proxy-test, karmada-member-describe, 'logs:karmada-aggregated-apiserver']
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/globalview/aggregated-api-endpoint.md
      - https://github.com/karmada-io/karmada/issues/6293
      - https://github.com/karmada-io/karmada/issues/5163
      - https://github.com/karmada-io/karmada/issues/2697
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6293
          repo: karmada-io/karmada
          text: 'error: cluster(cluster-xxx) is inaccessible, please check authorization or network'
      misses:
        - repo: karmada-io/karmada
          text: cluster(member1) is joined successfully

  - id: karmada-proxy-demands-ca-bundle
    title: The v1.8.0 cluster proxy demands a CA even when verification is off
    zh_title: v1.8.0 的集群代理在关闭校验时仍要求提供 CA
    category: bug
    bug: {introduced: v1.8.0, fixed: [v1.8.1, v1.9.0]}
    match:
      - says: 'insecureSkipTLSVerification.{0,60}caBundle'
    needs:
      - any: ['is inaccessible, please check', {says: 'is inaccessible, please check|aggregated.apiserver|proxy'}]
    explains: [karmada-proxy-member-inaccessible]
    cause: >-
      karmada-aggregated-apiserver v1.8.0 fails when the member's Secret has no `caBundle`, although the Cluster sets
      `insecureSkipTLSVerification`. v1.8.1 fixes it.
    zh: v1.8.0 的集群代理在 Secret 缺少 `caBundle` 时会失败，即使已跳过 TLS 校验。请升级到 v1.8.1，或补上 `caBundle`。
    fix:
      - text: >-
          Upgrade to {{fixed_release}} or later, or add the member's CA as `caBundle` to the Secret that the Cluster's
          `spec.secretRef` names.
        where: karmada
        risk: change
        zh: 升级到 {{fixed_release}} 及以上，或把成员集群的 CA 作为 `caBundle` 加入 Cluster 的 `spec.secretRef` 所指的 Secret。
    ask: [karmada-version, karmada-member-proxy-test]
    references:
      - https://github.com/karmada-io/karmada/issues/4370
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.8.md
      - https://github.com/karmada-io/karmada/pull/4391
    examples:
      fires:
        - With insecureSkipTLSVerification on and no caBundle, the proxy fails.
      misses:
        - With insecureSkipTLSVerification off, the proxy fails.
