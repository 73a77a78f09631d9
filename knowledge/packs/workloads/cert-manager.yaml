patterns:
  - id: acme-http01-self-check
    title: cert-manager cannot fetch its own HTTP-01 challenge
    category: network
    confidence: likely
    match:
      - 'failed to perform self check GET request|wrong status code ''\d+'', expected ''200''|did not get expected response (?:"[^"]*" )?when querying endpoint'
      - 'propagation check failed: presented key .* did not match expected'
    explains: [certificate-not-issued]
    cause: >-
      Before it asks the CA, cert-manager fetches the challenge URL on port 80 from inside the cluster. A timeout
      means wrong DNS, a closed port, or a load balancer without hairpin NAT. A 404 means that the request does not
      reach the solver, often because of a wrong ingress class.
    zh: cert-manager 在集群内访问不到 HTTP-01 验证地址。请检查域名解析、80 端口、回环 NAT，以及 solver 的 ingress class。
    fix:
      - text: Fetch the challenge's URL from outside and from a pod.
        command: kubectl describe challenges -A
      - text: >-
          Point the domain's DNS at the ingress, open port 80, and set the solver's `ingressClassName` to your
          controller's class.
      - text: >-
          If it works only from outside, resolve the domain to the ingress Service inside the cluster, or use a DNS-01
          solver.
    references:
      - https://github.com/cert-manager/cert-manager/blob/master/pkg/issuer/acme/http/http.go
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/blob/master/pkg/issuer/acme/http/http.go
          text: 'Waiting for HTTP-01 challenge propagation: wrong status code ''404'', expected ''200'''
        - source: https://github.com/cert-manager/cert-manager/issues/1607
          text: 'sync.go:173] propagation check failed: presented key () did not match expected (TOKEN)'
      misses:
        - 'The certificate has been successfully issued'

  - id: acme-dns01-not-visible
    title: cert-manager does not see the DNS-01 record
    category: dns
    confidence: likely
    match:
      - 'DNS record for "[^"]+" not yet propagated|Could not find the (?:SOA record in the DNS tree|start of authority)'
    explains: [certificate-not-issued]
    cause: >-
      cert-manager waits until it can resolve the `_acme-challenge` TXT record itself. If that lasts, the cluster's
      resolver sees a private (split-horizon) zone, outbound DNS is blocked, or the record went to the wrong zone.
    zh: cert-manager 查不到 DNS-01 的 TXT 记录，常见于内外网 DNS 不一致或出站 DNS 被拦截。请让它使用公共递归 DNS。
    fix:
      - text: Check the record in public DNS.
        command: dig +short TXT _acme-challenge.<domain> @1.1.1.1
      - text: >-
          If it is there, run the controller with `--dns01-recursive-nameservers-only` and
          `--dns01-recursive-nameservers=1.1.1.1:53`. If not, check the solver's zone and the domain's delegation.
    references:
      - https://github.com/cert-manager/cert-manager/blob/master/pkg/issuer/acme/dns/dns.go
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/blob/master/pkg/issuer/acme/dns/dns.go
          text: DNS record for "shop.example.com" not yet propagated
      misses:
        - 'Presented challenge using DNS-01 challenge mechanism'

  - id: acme-rate-limited
    title: The ACME server's rate limit is reached
    category: certificate
    confidence: certain
    match:
      - 'acme:error:rateLimited|too many certificates (?:\(\d+\) )?already issued'
    explains: [certificate-not-issued]
    cause: >-
      Let's Encrypt limits duplicate certificates and failed validations. Reinstalling, or deleting the certificate's
      Secret, orders a new one each time.
    zh: 触发了 Let's Encrypt 的频率限制。请等待限制解除，测试时使用 staging 环境，并保留证书 Secret。
    fix:
      - text: >-
          Wait until the time in the message. Test against the staging server meanwhile, and keep the Secret across
          reinstalls.
    references:
      - https://github.com/cert-manager/cert-manager/issues/4676
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/issues/4676
          text: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too many failed authorizations recently'
      misses:
        - 'Order completed successfully'

  - id: acme-no-solver
    title: None of the issuer's solvers fits the domain
    category: config
    confidence: likely
    match:
      - 'no configured challenge solvers can be used for this challenge'
    explains: [certificate-not-issued]
    cause: The issuer has no solver whose selector matches this name. A wildcard name needs a DNS-01 solver.
    zh: Issuer 里没有适用于该域名的 solver；通配符证书必须用 DNS-01。
    fix:
      - text: Add a solver under `spec.acme.solvers`, `dns01` for a wildcard, or correct its `selector`.
    references:
      - https://github.com/cert-manager/cert-manager/blob/master/pkg/controller/acmeorders/util.go
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/blob/master/pkg/controller/acmeorders/util.go
          text: no configured challenge solvers can be used for this challenge
      misses:
        - 'solvers: []'

  - id: certificate-issuer-not-found
    title: The Certificate's issuer is not found
    zh_title: 找不到 Certificate 的 Issuer
    category: config
    confidence: likely
    match:
      - 'Referenced "(?:Cluster)?Issuer" not found|issuer\.cert-?manager\.(?:k8s\.)?io "[^"]+" not found'
    explains: [certificate-not-issued]
    cause: >-
      `issuerRef.kind` defaults to `Issuer`, which must be in the Certificate's own namespace. A ClusterIssuer must be
      named as one.
    zh: 找不到 Certificate 引用的 issuer。Issuer 必须在同一命名空间，ClusterIssuer 需要写明 `kind`。
    fix:
      - text: >-
          List the issuers, and correct `issuerRef.name` and `kind`. On an Ingress, a ClusterIssuer takes the
          annotation `cert-manager.io/cluster-issuer`.
        zh: 列出 Issuer，并修正 `issuerRef.name` 和 `kind`。在 Ingress 上，ClusterIssuer 要用注解 `cert-manager.io/cluster-issuer`。
        command: kubectl get clusterissuers,issuers -A
        where: cluster
        risk: change
        confirm: '`kubectl get certificate -A` shows it as ready.'
        zh_confirm: '`kubectl get certificate -A` 显示它已就绪。'
    references:
      - https://github.com/cert-manager/cert-manager/blob/master/pkg/controller/certificaterequests/sync.go
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/blob/master/pkg/controller/certificaterequests/sync.go
          text: Referenced "Issuer" not found
      misses:
        - 'The ACME account was registered with the ACME server'

  - id: certificate-not-issued
    kind: symptom
    title: cert-manager has not issued a certificate
    zh_title: cert-manager 没有签发证书
    category: certificate
    match:
      - 'Issuing certificate as Secret does not exist|Waiting on certificate issuance from order|Referenced issuer does not have a Ready status'
      - {signal: row, where: {columns: 'ready secret', ready: 'False'}}
      - says: '\b(?:challenges?|certificate ?requests?)\b.{0,25}(?:stuck|pending)|waiting for (?:http|dns)-01 challenge'
      - all:
          - says: '\b(?:certificates?|certs?|orders?)\b.{0,30}(?:stuck|pending|ready.{0,5}false|(?:not|n.t|never) (?:be |being |get |getting )?(?:ready|issued|renew|created|generated))'
          - any:
              - says: 'cert-?manager'
              - {fact: {project: cert-manager}}
    cause: The Certificate is still waiting. Its request, order or challenge has the reason.
    zh: 证书还没有签发，原因在对应的 CertificateRequest、Order 或 Challenge 里。
    ask: [describe-certificate, 'logs:cert-manager']
    references:
      - https://github.com/cert-manager/cert-manager/blob/master/internal/controller/certificates/policies/checks.go
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/blob/master/internal/controller/certificates/policies/checks.go
          text: Issuing certificate as Secret does not exist
      misses:
        - 'Certificate is up to date and has not expired'

  - id: acme-validation-fails
    title: The CA cannot validate the domain from the internet
    category: network
    match:
      - authorization error for .*acme:error:(?:connection|dns|unauthorized|tls)
    explains: [certificate-not-issued]
    cause: >-
      cert-manager's own check passed, but the CA sees something else. Port 80 is closed from outside or limited by
      country, the public A or AAAA record is missing or leads to another server, or for DNS-01 the TXT record is not
      in the public zone.
    zh: CA 从公网验证失败：80 端口不通、公网 A/AAAA 记录有误，或 TXT 记录不在公网区域。
    fix:
      - text: >-
          From outside your network, check the domain's DNS records and fetch the URL in the message. Open port 80,
          and remove a stale AAAA record.
      - text: For a private name, use a DNS-01 solver. Then retry.
        command: cmctl renew <certificate> -n {{namespace}}
    references:
      - https://github.com/cert-manager/cert-manager/blob/master/pkg/controller/acmechallenges/sync.go
      - https://github.com/cert-manager/cert-manager/issues/7338
    examples:
      fires:
        - source: https://github.com/MicrosoftDocs/azure-docs/issues/92888
          text: 'Accepting challenge authorization failed: acme: authorization error for <cluster>.eastus.cloudapp.azure.com: 400 urn:ietf:params:acme:error:connection: 203.0.113.10: Fetching http://<cluster>.eastus.cloudapp.azure.com/.well-known/acme-challenge/TOKEN: Timeout during connect (likely firewall problem)'
      misses:
        - Order completed successfully

  - id: acme-request-rejected
    title: The ACME server refuses the contact address or the domain
    category: config
    match:
      - acme:error:(?P<problem>invalidEmail|invalidContact|rejectedIdentifier|caa)\b
    explains: [certificate-not-issued]
    cause: >-
      The CA answers {{problem}}. It takes no placeholder e-mail address such as one at `example.com`, no name outside
      a public domain, and no domain whose CAA record names another CA.
    zh: ACME 服务器拒绝了邮箱或域名：示例邮箱、非公网域名，或 CAA 记录不允许。
    fix:
      - text: >-
          Set a real address in the issuer's `spec.acme.email`, remove internal names from `dnsNames`, or allow the CA
          in the CAA record. Internal names need a CA or self-signed issuer.
    references:
      - https://github.com/cert-manager/website/blob/master/content/docs/troubleshooting/acme.md
    examples:
      fires:
        - source: https://github.com/cert-manager/website/blob/master/content/docs/troubleshooting/acme.md
          text: 'Failed to update ACME account:400 urn:ietf:params:acme:error:invalidEmail: Unable to update account :: invalid contact domain.'
      misses:
        - The ACME account was registered with the ACME server

  - id: issuer-secret-not-found
    title: The issuer's Secret is not where cert-manager looks
    category: config
    match:
      - '(?:Error getting keypair for CA issuer|error getting (?:cloudflare|route53|azuredns|akamai|acmedns|digitalocean|clouddns)[\w ]*): secrets? "(?P<secret>[^"]+)" not found'
    explains: [certificate-not-issued, pod-secret-or-configmap-missing, acme-dns-provider-refuses]
    cause: >-
      An Issuer reads {{secret}} from its own namespace. A ClusterIssuer reads it from the cluster resource namespace,
      `cert-manager` by default, and not from that of the Certificate.
    zh: ClusterIssuer 只从 cert-manager 命名空间读取 Secret，Issuer 只从自己的命名空间读取。请在对应位置创建。
    fix:
      - text: Create the Secret there, or set the controller's `--cluster-resource-namespace`.
        command: kubectl get secrets -A | grep {{secret}}
    references:
      - https://github.com/cert-manager/cert-manager/blob/master/pkg/issuer/ca/setup.go
      - https://github.com/cert-manager/website/blob/master/content/docs/configuration/ca.md
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/blob/master/pkg/issuer/ca/setup.go
          text: 'Error getting keypair for CA issuer: secret "ca-key-pair" not found'
      misses:
        - Signing CA verified

  - id: acme-dns-provider-refuses
    title: The DNS provider does not let cert-manager write the challenge record
    category: auth
    match:
      - (?:Error presenting challenge|failed to (?:change Route 53 record set|determine Route 53 hosted zone)|Cloudflare API Error).*(?:AccessDenied|not authorized|requires permission|forbidden|Authentication error|Invalid request headers|InvalidClientTokenId|NoCredentialProviders)|Found no Zones for domain
    unless:
      - 'User "system:'
    explains: [certificate-not-issued]
    cause: >-
      The solver's credentials are wrong or lack permission for this DNS zone, or cert-manager derived the wrong zone
      from a private resolver.
    zh: DNS-01 的凭据无效或无权操作该区域，或识别到了错误的区域。
    fix:
      - text: >-
          Grant rights to list the zone and edit its records. A Cloudflare token needs `Zone - Zone - Read` and `Zone
          - DNS - Edit`, and goes in `apiTokenSecretRef`, not `apiKeySecretRef`.
      - text: >-
          If the message names the wrong zone, set the controller's `--dns01-recursive-nameservers` to a public
          resolver.
    references:
      - https://github.com/cert-manager/website/blob/master/content/docs/configuration/acme/dns01/cloudflare.md
    examples:
      fires:
        - source: https://github.com/cert-manager/website/blob/master/content/docs/configuration/acme/dns01/cloudflare.md
          text: 'Error presenting challenge: Cloudflare API Error for GET "/zones?name=com" Error: 0: Actor ''com.cloudflare.api.token.xxxx'' requires permission ''com.cloudflare.api.account.zone.list'' to list zones'
      misses:
        - Presented challenge using DNS-01 challenge mechanism
