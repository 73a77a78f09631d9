# What an API server's refusal says, when no pattern knows the message around it.
patterns:
  - id: token-not-accepted
    title: The API server no longer accepts the client's credentials
    zh_title: API server 不再接受客户端的凭据
    category: auth
    fallback: true
    match:
      - '(?:failed to (?:list|watch|get|update|create)|error retrieving resource lock|couldn.t get).*: (?:Unauthorized|the server has asked for the client to provide credentials)'
    cause: >-
      A 401 means that the token or client certificate itself is refused, before any RBAC. It has expired, its
      ServiceAccount was deleted or created again, or it comes from an earlier install or another cluster.
    zh: 401 表示凭据本身不被接受：token 或证书已过期、ServiceAccount 被删除或重建，或凭据来自旧的安装。请更换凭据并重启客户端。
    fix:
      - text: Check that the ServiceAccount still exists, and whether it is younger than the client's token.
        zh: 确认 ServiceAccount 仍然存在，以及它是否比客户端的 token 更晚创建。
        where: cluster
        risk: none
      - text: Give the client fresh credentials, and restart it so that it drops the ones that it has cached.
        zh: 给客户端换上新的凭据并重启，让它丢弃缓存的旧凭据。
        where: cluster
        risk: change
        confirm: '`kubectl auth whoami` with those credentials prints a user.'
        zh_confirm: 使用这些凭据执行 `kubectl auth whoami` 能输出用户名。
    verify:
      text: The client's log should show no new `Unauthorized`.
      zh: 客户端的日志中不应再出现新的 `Unauthorized`。
      where: cluster
      risk: none
    ask: [logs, 'logs:kube-apiserver']
    references:
      - https://github.com/karmada-io/karmada/issues/532
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/532
          text: 'E0716 04:02:43.618927       1 reflector.go:138] k8s.io/client-go/dynamic/dynamicinformer/informer.go:91: Failed to watch *unstructured.Unstructured: failed to list *unstructured.Unstructured: Unauthorized'
      misses:
        - The log is full of Unauthorized.

retired:
  - {id: request-not-permitted, into: rbac-service-account-forbidden}
