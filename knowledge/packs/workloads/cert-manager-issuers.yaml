patterns:
  - id: acme-server-name-captured
    title: The ACME server's name leads to another server
    category: dns
    match:
      - 'acme(?:-staging)?-v0\d\.api\.letsencrypt\.org.*x509: certificate is valid for'
    explains: [tls-name-not-in-certificate, certificate-not-issued, issuer-not-ready, ingress-default-certificate]
    cause: >-
      cert-manager reached another server than Let's Encrypt, often your own ingress. Usually the node's DNS search
      domain has a wildcard record, which with `ndots:5` captures outside names in pods. Otherwise a resolver or a
      port 443 redirect intercepts the call.
    zh: ACME 域名被解析或转发到了别的服务器（常见于 search 域带泛解析）。请去掉该 search 域或调小 ndots。
    fix:
      - text: From a pod, resolve the ACME server's name with and without a final dot, and compare the answers.
      - text: >-
          Remove the wildcard domain from the nodes' `search` list, or set `ndots` to 1 in the `dnsConfig` of
          cert-manager's pod. If the answers agree, check NAT rules for port 443.
    references:
      - https://github.com/trueforge-org/truecharts/issues/12167
    examples:
      fires:
        - source: https://github.com/trueforge-org/truecharts/issues/12167
          text: '"cert-manager/clusterissuers: failed to register an ACME account" err="Get \"https://acme-v02.api.letsencrypt.org/directory\": tls: failed to verify certificate: x509: certificate is valid for 1f13b733.41afac4b.traefik.default, not acme-v02.api.letsencrypt.org"'
      misses:
        - 'server: https://acme-v02.api.letsencrypt.org/directory'

  - id: issuer-not-ready
    kind: symptom
    title: A cert-manager issuer is not ready
    zh_title: cert-manager 的 Issuer 没有就绪
    category: certificate
    match:
      - 'ErrRegisterACMEAccount|ErrVerifyACMEAccount|failed to (?:register|verify) (?:an )?ACME account|ErrInitIssuer'
      - says: '(?:cluster ?)?issuers?\b.{0,30}(?:(?:not|n.t|never)\b.{0,20}ready|stuck)'
    cause: >-
      The issuer's status says why its set-up failed. With no status at all, the cert-manager controller is not
      running or does not see it.
    zh: Issuer 未就绪，原因在其 status 中；没有 status 则说明控制器未运行。
    ask: [describe-issuer, 'logs:cert-manager']
    references:
      - https://github.com/cert-manager/cert-manager/issues/3688
      - https://github.com/cert-manager/cert-manager/blob/master/pkg/issuer/acme/setup.go
    examples:
      fires:
        - text: 'My ClusterIssuer doesn''t appear to be ready.'
      misses:
        - 'The ClusterIssuer is ready.'

  - id: acme-dns-webhook-not-authorised
    title: cert-manager may not call the DNS-01 webhook solver
    category: auth
    match:
      - '(?:Error presenting challenge|challenges).*is forbidden: User "system:serviceaccount:[^"]+" cannot create resource "[^"]+" in API group "(?P<group>[^"]+)" at the cluster scope'
    explains: [rbac-service-account-forbidden, certificate-not-issued]
    cause: >-
      The solver's chart grants RBAC rights on one API group to one ServiceAccount. The issuer's `groupName`,
      {{group}}, is not the one that the webhook was installed with, cert-manager runs under another namespace or
      account, or the webhook is not installed.
    zh: Issuer 的 groupName 与 webhook 安装时不一致，或 cert-manager 的命名空间、账号与 chart 的设置不符。
    fix:
      - text: >-
          Use the same `groupName` in the issuer and in the webhook's chart, and set the chart's values for
          cert-manager's namespace and ServiceAccount to the real ones.
    references:
      - https://github.com/kelvie/cert-manager-webhook-namecheap/issues/8
      - https://github.com/zachomedia/cert-manager-webhook-pdns/issues/63
      - https://github.com/Dopingus/cert-manager-webhook-dynu/issues/1
    examples:
      fires:
        - source: https://github.com/kelvie/cert-manager-webhook-namecheap/issues/8
          text: 'Error presenting challenge: namecheap.acme.namecheap.com is forbidden: User "system:serviceaccount:cert-manager:cert-manager" cannot create resource "namecheap" in API group "acme.namecheap.com" at the cluster scope'
      misses:
        - 'Presented challenge using DNS-01 challenge mechanism'
