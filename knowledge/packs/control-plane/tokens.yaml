patterns:
  - id: oidc-token-not-refreshed
    title: kubectl cannot refresh its OIDC token
    category: auth
    match:
      - 'failed to refresh token: oauth2: cannot fetch token|No valid id-token, and cannot refresh without refresh-token|token response did not contain an id_token|oidc: verify token: oidc: token is expired'
    needs:
      - {any: ['kubectl|Unable to connect to the server|Unable to authenticate the request|id-token', {says: 'kubectl|kubeconfig'}]}
    explains: [api-credentials-rejected, kubectl-cannot-connect]
    cause: >-
      The ID token has expired and the client got no new one. The refresh token is missing, expired, revoked or already
      spent by another copy of the kubeconfig, or the provider returns no ID token on refresh.
    zh: OIDC 的 ID token 已过期且无法刷新。请重新登录，并确认申请了 refresh token。
    fix:
      - text: Log in to the identity provider again, and replace the tokens in the kubeconfig or the plugin's cache.
      - text: >-
          Request a refresh token (for many providers, the `offline_access` scope), and do not share one between
          machines.
      - text: If fresh tokens count as expired, compare the clocks of the client and the API server.
    ask: [what-happened, kubernetes-version]
    references:
      - https://github.com/int128/kubelogin/issues/754
      - https://github.com/kubernetes/kubernetes/issues/51501
      - https://github.com/micahhausler/k8s-oidc-helper/issues/23
    examples:
      fires:
        - source: https://github.com/micahhausler/k8s-oidc-helper/issues/23
          text: 'Unable to connect to the server: failed to refresh token: oauth2: cannot fetch token: 400 Bad Request'
      misses:
        - 'Unable to connect to the server: EOF'

  - id: requested-token-lasts-an-hour
    title: A requested service account token is short-lived
    zh_title: 申请到的 ServiceAccount token 有效期很短
    category: auth
    match:
      - {all: [{any: ['kubectl .*create token', {says: 'create token|TokenRequest'}]}, {says: '(?:expire[sd]|stops? working|invalid|unauthorized).{0,25}after (?:about |only |just )?(?:1|one|an) ?h(?:our)?\b|token.{0,20}(?:一|1)个?小时.{0,8}(?:过期|失效)'}]}
    explains: [api-credentials-rejected, service-account-token-outdated]
    cause: >-
      Tokens from `kubectl create token` and the TokenRequest API always expire, by default after an hour. The API
      server may cap a longer request with `--service-account-max-token-expiration`.
    zh: '`kubectl create token` 签发的 token 默认一小时过期。可用 `--duration` 延长，或创建 token 类型的 Secret。'
    fix:
      - text: >-
          Ask for longer with `--duration`, check the token's `exp`, and have the client request a new one before then.
        zh: 用 `--duration` 申请更长的有效期，检查 token 的 `exp`，并让客户端在过期前申请新的。
        where: cluster
        risk: change
      - text: >-
          For a token with no expiry, create a Secret of type `kubernetes.io/service-account-token` for the
          ServiceAccount.
        zh: 如果需要不过期的 token，请为该 ServiceAccount 创建 `kubernetes.io/service-account-token` 类型的 Secret。
        where: cluster
        risk: change
        warning: Such a token is valid until the Secret is deleted.
        zh_warning: 这种 token 在 Secret 被删除之前一直有效。
        confirm: '`kubectl describe secret <name>` shows a `token` entry.'
        zh_confirm: '`kubectl describe secret <name>` 中有 `token` 一项。'
    ask: [what-happened, kubernetes-version]
    references:
      - https://github.com/ambient-code/platform/issues/1124
      - https://github.com/kubernetes/website/pull/9500
      - https://github.com/kubernetes/kubectl/blob/dee3483a3d6a64c07fdf746caf80af446dee99ac/pkg/cmd/create/create_token.go
    examples:
      fires:
        - 'The token from kubectl create token stops working after one hour and I get Unauthorized.'
      misses:
        - 'kubectl create token fails with an error.'

  - id: service-account-token-wrong-key
    title: Service account tokens were signed with another key
    zh_title: ServiceAccount token 是用另一个密钥签发的
    category: auth
    match:
      - 'invalid bearer token.*(?:error in cryptographic primitive|crypto/rsa: verification error)'
      - 'Unable to authenticate the request due to an error: \[?crypto/rsa: verification error'
    unless:
      - '==> kube-apiserver'
    explains: [api-credentials-rejected]
    cause: >-
      The API server cannot verify the tokens' signature. The service account key pair was regenerated or differs
      between control plane nodes, or `--service-account-key-file` is not the public half of the signing key.
    zh: ServiceAccount token 的签名密钥与 API server 的验证密钥不一致。请统一各控制面节点的 sa.key/sa.pub，并重建 token 和 Pod。
    fix:
      - text: >-
          Check that all control plane nodes have the same `sa.key` and `sa.pub`, and that
          `--service-account-signing-key-file` and the controller manager's `--service-account-private-key-file` use
          that key.
        zh: 确认所有控制面节点的 `sa.key` 和 `sa.pub` 相同，且 `--service-account-signing-key-file` 和 controller manager 的 `--service-account-private-key-file` 都使用该密钥。
        where: control-plane-node
        risk: none
      - text: Restart the pods that hold old tokens, and recreate any token Secrets.
        zh: 重启持有旧 token 的 Pod，并重建所有 token Secret。
        where: cluster
        risk: outage
        warning: Whoever uses a deleted token Secret needs the new token.
        zh_warning: 使用被删除的 token Secret 的一方都需要换用新 token。
        confirm: Their logs show no new `Unauthorized`.
        zh_confirm: 它们的日志中不再出现新的 `Unauthorized`。
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
      - https://github.com/kubernetes/kubernetes/issues/109812
      - https://github.com/kubernetes/kubernetes/issues/22351
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/109812
          text: 'E0505 15:59:49.432822    7867 authentication.go:63] "Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"'
        - source: https://github.com/kubernetes/kubernetes/issues/22351
          text: 'Unable to authenticate the request due to an error: crypto/rsa: verification error'
      misses:
        - 'Authorization: Bearer token'

  - id: service-account-token-outdated
    title: A client uses an expired or revoked service account token
    category: auth
    fallback: true
    match:
      - 'service account token (?:has expired|is not valid yet|has been invalidated)|invalid bearer token, Token has (?:expired|been invalidated)|token audiences .* is invalid for the target audiences'
    explains: [api-credentials-rejected]
    cause: >-
      Bound tokens have a lifetime and an audience, and die with their pod or ServiceAccount. This client read its token
      once and never reloaded it, uses a copy, or the nodes' clocks differ.
    zh: 客户端使用的 ServiceAccount token 已过期、失效或 audience 不符。请重启该 Pod、升级客户端库，并检查时钟。
    fix:
      - text: Restart the client's pod, and upgrade its client library to one that reads the token file again.
      - text: Check that the clocks are synchronised by NTP, and that the token's audience is in `--api-audiences`.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: '"Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
      misses:
        - 'TokenExpirationSeconds:  3607'

  - id: service-account-token-controller-off
    title: The controller manager does not issue service account tokens
    category: config
    match:
      - 'No API token found for service account'
    cause: >-
      Before 1.24 a pod is admitted only once its ServiceAccount has a token Secret. kube-controller-manager creates
      those only when it is running with `--service-account-private-key-file`.
    zh: controller-manager 没有配置 `--service-account-private-key-file`（或未运行），因此没有生成 token。
    fix:
      - text: Check that kube-controller-manager is running.
      - text: >-
          Give it an RSA key in `--service-account-private-key-file`, give kube-apiserver the same key in
          `--service-account-key-file`, and restart both.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
      - https://github.com/kubernetes/kubernetes/issues/58508
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/58508
          text: 'Error from server (ServerTimeout): error when creating "mysql.yaml": No API token found for service account "default", retry after the token is automatically created and added to the service account'
      misses:
        - 'serviceaccount/default created'

  - id: service-account-has-no-secret
    title: ServiceAccounts no longer get a token Secret
    category: version
    match:
      - says: '(?:secret|token)s? (?:is |are |was |were )?(?:not|n.t|no longer|never) (?:being |getting )?(?:auto\w*[ -]?)?(?:created|generated).{0,40}service ?account|service ?account.{0,50}(?:(?:has|have|with|shows) (?:no|0|zero) (?:token|secret)|(?:not|n.t) (?:auto\w* )?(?:create|generate|have|get) (?:a |any |the )?(?:token|secret)|(?:没有|不会?)(?:自动)?(?:生成|创建) ?(?:secret|token))'
    unless:
      - {version: {kubernetes: '<1.24'}}
      - 'No API token found'
      - {fact: {product: karmada}}
    cause: >-
      Since Kubernetes 1.24 a token Secret is no longer created automatically for each ServiceAccount. Scripts and tools
      that read `.secrets[0]` find nothing.
    zh: 从 1.24 起不再自动为 ServiceAccount 创建 token Secret。请用 `kubectl create token` 或手动创建 Secret。
    fix:
      - text: Request a short-lived token with `kubectl create token NAME`.
      - text: >-
          For a long-lived one, create a Secret of type `kubernetes.io/service-account-token` with the annotation
          `kubernetes.io/service-account.name`, or upgrade the tool that expects it.
    ask: [what-happened, kubernetes-version]
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/
    examples:
      fires:
        - source: written for this pattern
          text: 'After the upgrade my new service account has no secret.'
      misses:
        - 'The service account has a secret.'

  - id: pods-get-wrong-root-ca
    title: Pods are given a CA that does not verify the API server
    zh_title: Pod 拿到的 CA 无法校验 API server
    category: certificate
    fallback: true
    match:
      - 'https://(?:kubernetes\.default(?:\.svc)?(?:\.cluster\.local)?|10\.(?:96|32|254|43|0)\.0\.1)(?::443)?/(?:api|version)\S*: (?:tls: failed to verify certificate: )?x509: certificate signed by unknown authority'
      - 'Expected to load root CA config from /var/run/secrets/kubernetes\.io/serviceaccount/ca\.crt'
    unless:
      - {fact: {product: 'karmada'}}
      - 'proxyconnect|Failed to create pod sandbox|NetworkPlugin cni|plugin type="'
      - 'serviceaccount/token: no such file'
    explains: [tls-unknown-authority, in-cluster-config-unavailable, pod-crash-loop]
    cause: >-
      A pod verifies the API server with the `ca.crt` mounted beside its token, which comes from the controller
      manager's `--root-ca-file`. That flag is missing or names another CA, or the pod or its token Secret dates from
      before the CA was replaced. Rules left on the node by an earlier cluster can also lead the Service address to
      another server.
    zh: Pod 内的 ca.crt 来自 kube-controller-manager 的 `--root-ca-file`。请确认它就是签发 API server 证书的 CA，然后重建 token 和 Pod。
    fix:
      - text: >-
          Set `--root-ca-file` on every kube-controller-manager to the CA that signed the API server's serving
          certificate.
        zh: 把每个 kube-controller-manager 的 `--root-ca-file` 设为签发 API server 服务端证书的 CA。
        where: control-plane-node
        risk: change
      - text: >-
          Recreate the pod. On old clusters, first delete its ServiceAccount's token Secret, which holds a copy of the
          CA.
        zh: 重建 Pod。在旧集群上，请先删除其 ServiceAccount 的 token Secret，其中有一份 CA 的副本。
        where: cluster
        risk: outage
        warning: Other users of that token need the new one.
        zh_warning: 该 token 的其他使用者需要换用新的。
        confirm: Its log shows no x509 error.
        zh_confirm: 它的日志中不再有 x509 报错。
      - text: If the pod has proxy variables, add the API server's Service address to `NO_PROXY`.
        zh: 如果 Pod 设置了代理变量，请把 API server 的 Service 地址加入 `NO_PROXY`。
        where: cluster
        risk: change
    references:
      - https://github.com/kubernetes/kubernetes/issues/24604
      - https://github.com/kubernetes/kubernetes/issues/29835
      - https://github.com/kubernetes-retired/dashboard/issues/1287
      - https://github.com/kubernetes-retired/contrib/issues/864
    examples:
      fires:
        - source: https://github.com/kubernetes-retired/dashboard/issues/1287
          text: 'Reason: Get https://kubernetes.default.svc:443/version: x509: certificate signed by unknown authority'
        - source: https://github.com/kubernetes-retired/contrib/issues/864
          text: 'E0429 10:43:06.322292       1 config.go:239] Expected to load root CA config from /var/run/secrets/kubernetes.io/serviceaccount/ca.crt, but got err: open /var/run/secrets/kubernetes.io/serviceaccount/ca.crt: no such file or directory'
      misses:
        - 'Unable to connect to the server: x509: certificate signed by unknown authority'
