# What a TLS error says, when no pattern knows the message around it.
patterns:
  - id: tls-unknown-authority
    title: The client does not trust the CA that signed the certificate
    zh_title: 客户端不信任签发该证书的 CA
    category: certificate
    fallback: true
    match:
      - {signal: call, where: {error: x509-authority}}
      - 'x509: certificate signed by unknown authority|certificate signed by unknown authority'
    cause: >-
      The certificate of {{endpoint|the server}} is signed by a CA that the client was not given. Usually the CA was
      generated again and the client's kubeconfig or `caBundle` is stale, or the CA is private, or a proxy intercepts TLS.
    zh: 客户端不信任签发服务端证书的 CA。常见原因是重装后 CA 变了而 kubeconfig 或 `caBundle` 还是旧的，或者用了自签 CA。
    fix:
      - text: See who issued the certificate that is served.
        zh: 查看服务端出示的证书由谁签发。
        command: openssl s_client -connect {{endpoint}} </dev/null 2>/dev/null | openssl x509 -noout -issuer -dates
        where: failing-node
        risk: none
        outcomes:
          - when: ['^issuer= ?(?P<issuer>.+)']
            means: It was issued by {{issuer}}. If that is not the CA that you expect, a proxy or another server is answering.
            zh: 它由 {{issuer}} 签发。如果这不是你预期的 CA，说明响应的是代理或另一个服务端。
      - text: Give the client that CA, in place of an old one from an earlier install. It belongs in the kubeconfig, the `caBundle`, or the system's trust store. Then restart the client.
        zh: 把该 CA 配置给客户端，替换之前安装留下的旧 CA。它应放在 kubeconfig、`caBundle` 或系统的信任库中。然后重启客户端。
        where: failing-node
        risk: change
        confirm: The x509 error is gone from its log.
        zh_confirm: 它的日志中不再有 x509 报错。
    references:
      - https://github.com/kubernetes/kubernetes/issues/58582
      - https://github.com/karmada-io/karmada/issues/1467
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/58582
          text: 'Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'
      misses:
        - 'Get https://10.6.0.52:6443/version: x509: certificate has expired or is not yet valid'

  - id: tls-outside-validity
    title: A certificate has expired, or a clock is wrong
    zh_title: 证书已过期，或者时钟不准
    category: certificate
    fallback: true
    match:
      - 'certificate has expired or is not yet valid|tls: expired certificate'
    reads:
      - {signal: call, where: {error: x509-expired}}
    cause: By this machine's clock the certificate is outside its period of validity. It has expired and must be renewed, or the clock is wrong.
    zh: 按本机时间，证书不在有效期内：要么证书已过期需要续签，要么系统时间不对。
    fix:
      - text: Compare the system time with the certificate's dates.
        zh: 对比系统时间和证书的有效期。
        command: date -u; openssl s_client -connect {{endpoint}} </dev/null 2>/dev/null | openssl x509 -noout -dates
        where: failing-node
        risk: none
        outcomes:
          - when: ['^notAfter=(?P<expiry>.+)']
            means: The server's certificate is valid until {{expiry}}. If that is still ahead, the clock or another certificate of the chain is at fault.
            zh: 服务端证书的有效期到 {{expiry}}。如果还没到期，问题就在时钟或证书链中的其他证书。
      - text: If it has expired, renew it and restart whatever uses it. If the clock is off, sync it with NTP.
        zh: 如果已过期，请续期并重启使用它的程序。如果时钟不准，请用 NTP 同步。
        where: failing-node
        risk: change
        confirm: '`openssl x509 -noout -dates -in <certificate-file>` shows dates on both sides of `date -u`.'
        zh_confirm: '`date -u` 的时间落在 `openssl x509 -noout -dates -in <certificate-file>` 显示的范围内。'
    verify:
      text: Repeat what failed. The x509 error should be gone.
      zh: 重做失败的操作，应当不再报 x509 错误。
      where: failing-node
      risk: none
    ask: [certificate-details]
    references:
      - https://github.com/karmada-io/karmada/issues/4787
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4787
          text: 'Err :connection error: desc = "transport: authentication handshake failed: x509: certificate has expired or is not yet valid:'
      misses:
        - 'x509: certificate signed by unknown authority'

  - id: tls-name-not-in-certificate
    title: The certificate does not cover the address that the client uses
    zh_title: 证书不包含客户端所用的地址
    category: certificate
    fallback: true
    match:
      - 'certificate is valid for (?P<names>.*?), not (?P<wanted>[\w.:-]*\w)'
      - 'cannot validate certificate for (?P<wanted>\S+) because it doesn.t contain any IP SANs'
      - 'certificate is not valid for any names, but wanted to match (?P<wanted>[\w.:-]*\w)'
    cause: The client connects to {{wanted}}, which is not among the subject alternative names (SANs) in the server's certificate.
    zh: 客户端访问的地址 {{wanted}} 不在服务端证书的 SAN 列表里。请改用证书里已有的地址，或重新签发证书。
    fix:
      - text: Connect by a name or IP address that the certificate lists.
        zh: 使用证书中已有的域名或 IP 地址连接。
        where: failing-node
        risk: change
        confirm: The x509 error is gone.
        zh_confirm: 不再报 x509 错误。
      - text: Or reissue the server's certificate with {{wanted}} added to its SANs, and restart the server.
        zh: 或者重新签发服务端证书，把 {{wanted}} 加入 SAN，然后重启服务端。
        where: cluster
        risk: change
        confirm: '`openssl x509 -noout -text -in <certificate-file>` shows the name.'
        zh_confirm: '`openssl x509 -noout -text -in <certificate-file>` 中能看到该名称。'
    ask: [certificate-details]
    references:
      - https://github.com/karmada-io/karmada/issues/6580
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6580
          text: 'tls: failed to verify certificate: x509: certificate is valid for kubernetes.default.svc, *.etcd.karmada-2.svc.cluster.local, *.karmada-2.svc.cluster.local, *.karmada-2.svc, localhost, not karmada-aggregated-apiserver.karmada-system.svc'
      misses:
        - 'x509: certificate signed by unknown authority'

  - id: tls-certificate-rejected-by-peer
    title: The other side rejects the certificate
    category: certificate
    fallback: true
    match:
      - 'remote error: tls: (?:bad certificate|certificate required|unknown certificate)'
    cause: >-
      The peer ended the TLS handshake because it does not accept the certificate that it was shown. That certificate is
      missing, expired, signed by a different CA than the peer trusts, or lacks the dialled address in its SANs.
    zh: 对端不接受本端出示的证书：证书缺失、过期、不是对端信任的 CA 签发的，或 SAN 里没有所用的地址。
    fix:
      - text: Read the peer's log, which has the exact x509 error.
      - text: Check the certificate against the CA file that the peer uses, and reissue it from that CA if it fails.
        command: openssl verify -CAfile <peer-ca.crt> <certificate.crt>
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/570
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/570
          text: 'rejected connection from "10.240.0.12:41884" (error "remote error: tls: bad certificate", ServerName "")'
      misses:
        - 'net/http: TLS handshake timeout'

  - id: tls-scheme-mismatch
    title: One side speaks HTTPS and the other plain HTTP
    category: config
    fallback: true
    match:
      - 'server gave HTTP response to HTTPS client|first record does not look like a TLS handshake|sent an HTTP request to an HTTPS server'
    cause: Client and server disagree on TLS. The URL has the wrong scheme or port, or `HTTPS_PROXY` names a plain proxy with `https://`.
    zh: 一端用 HTTPS、另一端用 HTTP。请检查地址里的协议和端口，以及 `HTTPS_PROXY` 的写法。
    fix:
      - text: Use `https://` or `http://` in the client's endpoint to match what the server listens with on that port.
      - text: If a proxy is set, its own URL normally starts with `http://`.
        command: env | grep -i _proxy
    references:
      - https://pkg.go.dev/crypto/tls#RecordHeaderError
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Unable to connect to the server: tls: first record does not look like a TLS handshake'
      misses:
        - 'net/http: TLS handshake timeout'
