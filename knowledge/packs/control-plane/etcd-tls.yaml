patterns:
  - id: etcd-certificate-rejected
    title: An etcd certificate fails verification
    zh_title: etcd 的证书没有通过校验
    category: certificate
    match:
      - 'rejected connection.*(?:tls: bad certificate|tls: unknown certificate authority|x509: certificate signed by unknown authority)'
      - '(?:health check for peer|prober detected unhealthy|createTransport failed to connect.*:2379|etcd-endpoints://|etcd cluster is unavailable|error #\d).*(?:x509: certificate signed by unknown|tls: bad certificate)'
    unless:
      - 'x509: certificate has expired'
      - {fact: {product: karmada}}
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, etcd-no-quorum]
    cause: >-
      One side of an etcd connection does not accept the other's certificate. It is not signed by the CA that the other
      side trusts, the address being dialled is not among its SANs, it has expired, or the client sent no certificate
      although `--client-cert-auth` is on.
    zh: etcd 连接的一方不接受对方的证书：CA 不一致、SAN 缺少所用的 IP/主机名，或已过期。
    fix:
      - text: Check the issuer, dates and subject alternative names on each member.
        zh: 在每个成员上检查证书的签发者、有效期和 SAN。
        command: openssl x509 -noout -text -in <certificate-file>
        where: control-plane-node
        risk: none
        outcomes:
          - when: ['\bX509v3 ', {none: ['Subject Alternative Name']}]
            means: This certificate has no Subject Alternative Name, so it cannot serve as a server's or a peer's.
            zh: 该证书没有 SAN，不能用作服务端或 peer 证书。
          - when: ['^(?P<names>(?:DNS|IP Address):.+)']
            means: It is valid only for {{names}}. The address that is dialled must be among them.
            zh: 它只对 {{names}} 有效。所连接的地址必须在其中。
      - text: >-
          Reissue it from the one CA that all members trust, with every member's IP and host name and 127.0.0.1 as SANs,
          copy it to all, and restart.
        zh: 用所有成员都信任的同一个 CA 重新签发，SAN 中包含每个成员的 IP、主机名和 127.0.0.1，复制到所有成员后重启。
        where: control-plane-node
        risk: outage
        warning: Restart one member at a time, and keep the old certificates.
        zh_warning: 请逐个重启成员，并保留旧证书。
        confirm: '`openssl verify -CAfile <ca-file> <certificate-file>` prints `OK`.'
        zh_confirm: '`openssl verify -CAfile <ca-file> <certificate-file>` 输出 `OK`。'
      - text: >-
          Give clients that same CA and a certificate from it: `--cacert`, `--cert` and `--key` for etcdctl,
          `--etcd-cafile`, `--etcd-certfile` and `--etcd-keyfile` for kube-apiserver.
        zh: 给客户端配置同一个 CA 及其签发的证书：etcdctl 用 `--cacert`、`--cert` 和 `--key`，kube-apiserver 用 `--etcd-cafile`、`--etcd-certfile` 和 `--etcd-keyfile`。
        where: control-plane-node
        risk: change
        confirm: '`etcdctl endpoint health` succeeds with those files.'
        zh_confirm: 使用这些文件执行 `etcdctl endpoint health` 能成功。
    verify:
      text: With your TLS flags, every member should be healthy.
      zh: 带上 TLS 参数，每个成员都应当是健康的。
      command: etcdctl endpoint health --cluster
      where: control-plane-node
      risk: none
    ask: [certificate-details, etcd-configuration, 'logs:etcd']
    references:
      - https://etcd.io/docs/v3.5/op-guide/security/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/570
      - https://github.com/etcd-io/etcd/issues/14324
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/570
          text: 'controller-0 etcd[4160]: rejected connection from "10.240.0.12:41884" (error "remote error: tls: bad certificate", ServerName "")'
      misses:
        - 'embed: rejected connection from "127.0.0.1:41884" (error "EOF", ServerName "")'

  - id: etcd-certificate-lacks-address
    title: An etcd certificate does not list the member's address
    category: certificate
    confidence: certain
    match:
      - 'tls: "[^"]+" does not match any of DNSNames'
      - '(?::2379|:2380|health check for peer|rafthttp|error #\d).*x509: (?:certificate is (?:not )?valid for|cannot validate certificate for)'
    unless:
      - {fact: {product: karmada}}
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, etcd-certificate-rejected, etcd-no-quorum]
    cause: >-
      The address in use is not among the certificate's subject alternative names (SANs). etcd checks both the address
      that is dialled and, for peers, the source IP, by reverse DNS if the certificate has only names.
    zh: etcd 证书的 SAN 不包含实际使用的 IP 或域名，请补全后重新签发。
    fix:
      - text: Read the names in it.
        command: openssl x509 -noout -ext subjectAltName -in <certificate-file>
      - text: >-
          Reissue the server and peer certificates with each member's IP and host name in `hosts` (`serverCertSANs` and
          `peerCertSANs` in kubeadm), or connect by a name that is listed.
    references:
      - https://etcd.io/docs/v3.5/op-guide/security/
      - https://github.com/etcd-io/etcd/issues/8534
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/8534
          text: 'etcdmain: rejected connection from "10.36.249.250:42572" (tls: "10.36.249.250" does not match any of DNSNames ["*.etcd.default.svc"])'
      misses:
        - 'x509: certificate is valid for 10.96.0.1, not 192.168.1.5'

  - id: certificate-key-usage-wrong
    title: A certificate lacks the key usage for its role
    category: certificate
    confidence: certain
    match:
      - 'x509: certificate specifies an incompatible key usage'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, etcd-certificate-rejected, api-credentials-rejected]
    cause: >-
      The certificate's extended key usage does not allow it to be used as a client, or as a server. etcd's server and
      peer certificates need both, because etcd also connects to itself and its peers with them.
    zh: 证书的 extended key usage 不满足用途。etcd 的 server 和 peer 证书需要同时包含 server auth 和 client auth。
    fix:
      - text: Read its usages.
        command: openssl x509 -noout -ext extendedKeyUsage -in <certificate-file>
      - text: Reissue it with `server auth` and `client auth` in the cfssl profile (`serverAuth, clientAuth` in OpenSSL), and restart.
    references:
      - https://etcd.io/docs/v3.5/op-guide/security/
      - https://github.com/etcd-io/etcd/issues/9785
      - https://github.com/etcd-io/etcd/issues/9398
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/9398
          text: 'embed: rejected connection from "127.0.0.1:35160" (error "tls: failed to verify client''s certificate: x509: certificate specifies an incompatible key usage", ServerName "")'
      misses:
        - 'X509v3 Extended Key Usage: TLS Web Server Authentication'

  - id: etcd-client-without-tls
    title: An etcd client and server disagree about TLS
    category: config
    match:
      - 'rejected connection.*(?:first record does not look like a TLS handshake|client didn''t provide a certificate|oversized record received)'
      - '(?::2379|:2380|error #\d).*(?:malformed HTTP response|server gave HTTP response to HTTPS client|first record does not look like a TLS handshake|tls: certificate required)'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, etcd-certificate-rejected]
    cause: >-
      One side speaks plain HTTP and the other TLS, or the client sends no certificate although etcd runs with
      `--client-cert-auth`. etcdctl defaults to `http://127.0.0.1:2379` without certificates.
    zh: 一端使用 TLS 而另一端没有，或客户端没有提供证书。请使用 `https://` 地址并带上 CA、证书和私钥。
    fix:
      - text: Use `https://` endpoints with the CA, a client certificate and its key. These paths are kubeadm's.
        command: sudo ETCDCTL_API=3 etcdctl --endpoints=https://127.0.0.1:2379 --cacert=/etc/kubernetes/pki/etcd/ca.crt --cert=/etc/kubernetes/pki/etcd/server.crt --key=/etc/kubernetes/pki/etcd/server.key endpoint health
      - text: Between members, use one scheme in all peer URLs. A URL stored in the member list changes only with `etcdctl member update`.
    references:
      - https://etcd.io/docs/v3.5/op-guide/security/
    examples:
      fires:
        - source: the etcd 3.4 binary
          text: 'embed: rejected connection from "127.0.0.1:41884" (error "tls: first record does not look like a TLS handshake", ServerName "")'
      misses:
        - 'embed: rejected connection from "127.0.0.1:41884" (error "EOF", ServerName "")'

  - id: etcd-https-without-key-pair
    title: etcd has an https URL but no certificate
    category: config
    confidence: certain
    match:
      - 'cannot listen on TLS for \S+ KeyFile and CertFile are not presented|TLS key/cert \(--cert-file, --key-file\) must be provided'
    explains: [etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd]
    cause: An `https://` listen URL needs a certificate and key, and the client and peer ports each have their own flags.
    zh: 使用 `https://` 的监听地址必须配置对应的证书和私钥。
    fix:
      - text: Set `--cert-file` and `--key-file` for client URLs, and `--peer-cert-file` and `--peer-key-file` for peer URLs.
    references:
      - https://etcd.io/docs/v3.5/op-guide/security/
    examples:
      fires:
        - source: a run of etcd 3.4
          text: '2026-12-25 05:57:14.693797 C | etcdmain: cannot listen on TLS for 127.0.0.1:2380: KeyFile and CertFile are not presented'
      misses:
        - 'embed: listening for peers on https://10.0.0.1:2380'

  - id: etcd-auth-credentials-refused
    title: etcd refuses the client's user or role
    category: auth
    match:
      - 'etcdserver: (?:user name is empty|authentication failed, invalid user ID or password|permission denied|root user does not (?:exist|have root role))'
      - 'auth: root user does not (?:exist|have root role)|110: The request requires user authentication'
    cause: >-
      With authentication on, every request needs a user whose role covers the keys, and administration needs the `root`
      user with the `root` role. Authentication can be enabled only once that user exists.
    zh: etcd 开启认证后，请求必须带上有相应权限的用户；开启前需先创建带 root 角色的 root 用户。
    fix:
      - text: >-
          Pass `--user NAME` to etcdctl, or the user name and password in the client's configuration. With a client
          certificate, its CN is the user.
      - text: >-
          As root, check the grants with `etcdctl user get NAME --detail`, and add what is missing with `etcdctl role
          grant-permission ROLE --prefix=true readwrite PREFIX`.
      - text: To enable authentication, first run `etcdctl user add root` and `etcdctl user grant-role root root`.
    references:
      - https://etcd.io/docs/v3.5/op-guide/authentication/rbac/
      - https://github.com/etcd-io/etcd/issues/6075
      - https://github.com/etcd-io/etcd/issues/11971
    examples:
      fires:
        - source: a run of etcdctl 3.4
          text: 'Error: etcdserver: root user does not exist'
        - source: https://github.com/etcd-io/etcd/issues/11971
          text: 'cannot enable authentication, "auth: root user does not exist"'
      misses:
        - 'open /var/lib/etcd: permission denied'

  - id: etcd-auth-token-stale
    title: The etcd client's auth token is no longer valid
    category: auth
    match:
      - 'etcdserver: (?:invalid auth token|revision of auth store is old)|auth: invalid auth token'
    cause: >-
      etcd's simple tokens expire after five idle minutes and do not survive a restart, and a change to users or roles
      outdates JWT tokens. Older clients do not authenticate again, above all on watches.
    zh: etcd 的认证 token 已过期或失效，而客户端没有重新认证。请升级客户端或在出错时重新登录。
    fix:
      - text: Upgrade the client library and etcd to current patch releases, or authenticate again and recreate the watch on this error.
      - text: Raise `--auth-token-ttl`, or authenticate with client certificates, which need no token.
    references:
      - https://etcd.io/docs/v3.5/learning/design-auth-v3/
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/blob/main/api/v3rpc/rpctypes/error.go
          text: 'rpc error: code = Unauthenticated desc = etcdserver: invalid auth token'
      misses:
        - 'etcdserver: user name is empty'

  - id: etcdctl-plain-endpoint-on-tls-listener
    title: etcdctl speaks plain text to a TLS listener
    zh_title: etcdctl 用明文连接 TLS 端口
    category: config
    match:
      - all:
          - {signal: command, where: {program: etcdctl, --endpoints: '^(?:http://)?[\w.-]+:\d+', --cacert: '^$', --ca-file: '^$'}}
          - 'listen-client-urls\W{1,3}https://|LISTEN_CLIENT_URLS\W{1,3}https://|--auto-tls'
          - 'context deadline exceeded|unexpected EOF|transport is closing|connection closed|server preface'
    explains: [etcd-not-serving]
    cause: etcd listens on `https://`, and etcdctl is given neither that scheme nor a CA, so the server drops the connection and the client waits until its deadline.
    zh: etcd 监听的是 HTTPS，而 etcdctl 没有指定 `https://` 和 CA，因此一直等到超时。
    fix:
      - text: Use `https://` in `--endpoints` and pass `--cacert`, with `--cert` and `--key` if client certificates are required.
        zh: 在 `--endpoints` 中使用 `https://` 并传入 `--cacert`；如果要求客户端证书，还要加上 `--cert` 和 `--key`。
        where: workstation
        risk: none
      - text: With `--auto-tls` there is no CA to pass, so add `--insecure-skip-tls-verify --insecure-transport=false`.
        zh: 使用 `--auto-tls` 时没有 CA 可传，请加上 `--insecure-skip-tls-verify --insecure-transport=false`。
        where: workstation
        risk: none
        warning: The server is then not authenticated.
        zh_warning: 这样不会校验服务端的身份。
        confirm: '`etcdctl endpoint health` succeeds with those flags.'
        zh_confirm: 带上这些参数后 `etcdctl endpoint health` 能成功。
    references:
      - https://github.com/etcd-io/etcd/issues/8270
    examples:
      fires:
        - source: https://github.com/etcd-io/etcd/issues/8270
          text: |
            $ ./etcd --name node1 --auto-tls=true --listen-client-urls https://127.0.0.1:2379
            $ ./etcdctl --endpoints=127.0.0.1:2379 endpoint status
            Failed to get the status of endpoint 127.0.0.1:2379 (context deadline exceeded)
      misses:
        - |
          $ ./etcdctl --endpoints=127.0.0.1:2379 endpoint status
          Failed to get the status of endpoint 127.0.0.1:2379 (context deadline exceeded)
