patterns:
  - id: cluster-certificates-expired
    title: The cluster's certificates have expired
    zh_title: 集群的证书已过期
    category: certificate
    match:
      - '(?:Unable to connect to the server|Unable to authenticate the request|couldn''t get current server API group list|cluster unreachable|:6443|:2379|rejected connection).*x509: certificate has expired or is not yet valid(?:: current time \S+ is after|[^:]|$)'
      - {all: [{says: '(?:kubeadm|cluster|api-?server|k8s|kubernetes|control.?plane|k3s)(?:.s)? (?:cluster )?cert(?:ificate)?s? (?:have |has |had |are |is |all )*expired|(?:kubeadm|集群|k8s|apiserver) ?的?证书已?经?过期了'}, {none: [{says: '\b(?:if|when|before|whether|once) (?:\w+ ){0,4}cert|(?:\bwe|\bI|and|already|have) renewed|after renew|如果|是否|已经?(?:续期|更新)'}]}]}
      - 'failure loading \S+ certificate: the certificate has expired'
    unless:
      - 'cluster health check for cluster'
      - 'current time \S+ is before'
      - {fact: {product: karmada}}
      - {all: ['\[(?:discovery|bootstrap)\]|kubeadm join', {none: ['current time \S+ is after']}]}
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd, api-credentials-rejected, kubectl-cannot-connect, etcd-certificate-rejected]
    cause: >-
      A control plane or client certificate is past its end date. kubeadm and most installers issue them for one year
      and renew them only at an upgrade. If the cluster is new, a wrong clock gives the same error.
    zh: 集群证书已过期（kubeadm 默认一年）。请续期、重启控制面组件并更新 kubeconfig；若集群是新建的，请检查时钟。
    fix:
      - text: Check the machine's clock with `date`, then the expiry dates.
        zh: 先用 `date` 检查机器的时钟，再查看证书的过期时间。
        command: sudo kubeadm certs check-expiration
        when: [{fact: {distro: '^(?:kubeadm|kubespray|kind|)$'}}]
        where: control-plane-node
        risk: none
        outcomes:
          - when: ['\bUTC <invalid>']
            means: The certificates marked `<invalid>` have expired.
            zh: 标为 `<invalid>` 的证书已经过期。
          - when: ['RESIDUAL TIME']
            means: The certificates on disk are valid, so something still uses an old copy.
            zh: 磁盘上的证书都在有效期内，说明还有地方在使用旧的证书。
            cause: renewed-certificates-not-in-use
      - text: Renew them, on control-plane nodes only. Workers do not need it, as their kubelets rotate their own.
        zh: 在每个控制面节点上续期。worker 不需要，它们的 kubelet 会自动轮换证书。
        command: sudo kubeadm certs renew all
        when: [{fact: {distro: '^(?:kubeadm|kubespray|kind)$'}}]
        where: control-plane-node
        risk: change
        warning: Back up `/etc/kubernetes` first.
        zh_warning: 请先备份 `/etc/kubernetes`。
        confirm: '`sudo kubeadm certs check-expiration` shows about a year left.'
        zh_confirm: '`sudo kubeadm certs check-expiration` 显示剩余约一年。'
      - text: >-
          Renew them on every control plane node: `kubeadm certs renew all`, `k3s certificate rotate`, `microk8s
          refresh-certs`, or reissue hand-made ones from the same CA.
        zh: 在每个控制面节点上续期：`kubeadm certs renew all`、`k3s certificate rotate`、`microk8s refresh-certs`，手工签发的证书则用同一个 CA 重新签发。
        when: [{none: [{fact: {distro: '^(?:kubeadm|kubespray|kind)$'}}]}]
        where: control-plane-node
        risk: change
        warning: Back up the certificates first.
        zh_warning: 请先备份证书。
        confirm: '`openssl x509 -noout -enddate -in <certificate-file>` shows a date in the future.'
        zh_confirm: '`openssl x509 -noout -enddate -in <certificate-file>` 显示的是将来的日期。'
      - text: >-
          Restart etcd, kube-apiserver, the controller manager and the scheduler, and copy the renewed `admin.conf` to
          `~/.kube/config`. Check too that all clocks follow NTP.
        zh: 重启 etcd、kube-apiserver、controller manager 和 scheduler，并把续期后的 `admin.conf` 复制到 `~/.kube/config`。同时确认所有机器都通过 NTP 校时。
        where: control-plane-node
        risk: outage
        warning: The API is down on that node meanwhile, though running pods carry on. Do one node at a time.
        zh_warning: 期间该节点上的 API 不可用，但运行中的 Pod 不受影响。请逐个节点操作。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
      - text: >-
          Before kubeadm 1.20 the command is `kubeadm alpha certs renew all`. It does not renew the kubelet's own
          certificate in `kubelet.conf`.
        zh: kubeadm 1.20 之前的命令是 `kubeadm alpha certs renew all`。它不会续期 `kubelet.conf` 中 kubelet 自己的证书。
        when: [{any: [{version: {kubernetes: '<1.20'}}, {version: {kubeadm: '<1.20'}}, 'unknown command "certs"']}, {fact: {distro: '^(?:kubeadm|kubespray|)$'}}]
        where: control-plane-node
        risk: none
    verify:
      text: kubectl should work again, with every node Ready.
      zh: kubectl 应当恢复可用，所有节点都是 Ready。
      command: kubectl get nodes
      where: cluster
      risk: none
    ask: [certificate-details, 'logs:kube-apiserver', 'logs:kubelet']
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
      - https://github.com/kubernetes/kubeadm/issues/1651
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-03-02T10:00:00Z is after 2024-03-01T09:00:00Z'
        - 'My kubeadm cluster certificates expired and kubectl fails. How do I renew them?'
        - source: https://github.com/kubernetes/kubeadm/issues/1651
          text: 'failure loading apiserver-etcd-client certificate: the certificate has expired'
      misses:
        - 'Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-03-02T10:00:00Z is before 2024-03-02T18:00:00Z'

  - id: apiserver-certificate-lacks-address
    title: The API server's certificate does not list this address
    zh_title: API server 的证书中没有这个地址
    category: certificate
    match:
      - '(?:Unable to connect to the server|cluster unreachable|:6443\b|//10\.\d+\.0\.1:443).*x509: (?:certificate is valid for .*, not (?P<address>[\w.:-]*\w)|cannot validate certificate for (?P<address__2>\S+)|certificate is not valid for any names)'
      - 'x509: certificate is valid for .*(?:10\.96\.0\.1|10\.43\.0\.1|10\.32\.0\.1|kubernetes\.default\.svc)\b.*, not (?P<address>[\w.:-]*\w)'
      - {all: ['no alternative certificate subject name matches', ':6443']}
    unless:
      - 'cluster health check for cluster'
      - {fact: {product: karmada}}
    explains: [kubectl-cannot-connect]
    cause: >-
      The client connects by {{address|an address}}, which is not among the subject alternative names (SANs) of the API
      server's certificate. It is typically a public IP, a load balancer, or a node or Service address that changed.
    zh: API server 证书的 SAN 不包含 {{address|所用地址}}。请加入该地址后重新签发，或改用证书中已有的地址。
    fix:
      - text: 'Connect by a listed name, or set `tls-server-name: kubernetes` on the kubeconfig''s cluster.'
        zh: '使用证书中已有的名称连接，或者在 kubeconfig 的 cluster 中设置 `tls-server-name: kubernetes`。'
        where: workstation
        risk: change
      - text: >-
          Or add the address and regenerate the certificate: `apiServer.certSANs` or `--apiserver-cert-extra-sans` in
          kubeadm and kind, `--tls-san` in k3s, the host list in cfssl or OpenSSL.
        zh: 或者加入该地址并重新生成证书：kubeadm 和 kind 用 `apiServer.certSANs` 或 `--apiserver-cert-extra-sans`，k3s 用 `--tls-san`，cfssl 或 OpenSSL 则修改主机列表。
        where: control-plane-node
        risk: change
      - text: >-
          With kubeadm, move `apiserver.crt` and `apiserver.key` aside, run `kubeadm init phase certs apiserver` with
          the new SANs, and restart kube-apiserver.
        zh: 使用 kubeadm 时，请把 `apiserver.crt` 和 `apiserver.key` 移到别处，带上新的 SAN 执行 `kubeadm init phase certs apiserver`，再重启 kube-apiserver。
        where: control-plane-node
        risk: outage
        warning: The API is down on that node while it restarts. Keep the old pair until the new one works.
        zh_warning: 重启期间该节点上的 API 不可用。新证书可用之前请保留旧的。
        confirm: '`kubectl get nodes` answers at that address.'
        zh_confirm: 通过该地址执行 `kubectl get nodes` 能正常返回。
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
      - https://github.com/kubernetes/kubernetes/issues/27442
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/343
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Unable to connect to the server: tls: failed to verify certificate: x509: certificate is not valid for any names, but wanted to match localhost'
      misses:
        - 'Get "https://registry.example.com/v2/": x509: certificate is valid for a.example.com, not registry.example.com'

  - id: apiserver-rejects-client-ca
    title: A client certificate is from a CA that the server does not trust
    category: certificate
    match:
      - 'Unable to authenticate the request.*x509: certificate signed by unknown authority'
    unless:
      - {fact: {product: karmada}}
      - {fact: {component: metrics-server}}
      - '==> kube-apiserver'
    explains: [api-credentials-rejected]
    cause: >-
      A client presents a certificate that the CA in `--client-ca-file` did not sign. The CA was regenerated or differs
      between control plane nodes, and some kubeconfig or kubelet still has credentials from the old one.
    zh: 客户端证书不是 `--client-ca-file` 中的 CA 签发的，通常是 CA 重新生成后仍有旧证书在使用。
    fix:
      - text: Check that all control plane nodes have the same CA, and verify the client's certificate against it.
        command: openssl verify -CAfile <ca-file> <client-certificate>
      - text: >-
          Reissue that certificate or kubeconfig from the current CA, or rejoin the node. For an aggregated API, check
          the front proxy CA in `--requestheader-client-ca-file` instead.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
          text: 'E0524 01:37:36.055326       1 authentication.go:65] Unable to authenticate the request due to an error: x509: certificate signed by unknown authority'
      misses:
        - 'Unable to connect to the server: x509: certificate signed by unknown authority'

  - id: certificate-and-key-differ
    title: A certificate and its private key do not belong together
    zh_title: 证书和私钥不是一对
    category: certificate
    match:
      - 'tls: private key (?:type )?does not match public key'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd]
    cause: >-
      The key file is not the one that the certificate was issued for. One of the two was regenerated or copied without
      the other, or the chain starts with the CA instead of the leaf.
    zh: 证书与私钥不匹配。请使用配套的文件，或重新生成这一对。
    fix:
      - text: Compare the public keys.
        zh: 对比两者的公钥。
        command: openssl x509 -noout -pubkey -in <certificate-file>; openssl pkey -pubout -in <key-file>
        where: failing-node
        risk: none
      - text: Use the matching pair or issue a new one, with the leaf certificate first in the file, and restart. For a pod, replace both together in its Secret.
        zh: 使用匹配的一对，或者重新签发一对，文件中叶子证书要放在最前面，然后重启。对于 Pod，请同时替换其 Secret 中的证书和私钥。
        where: failing-node
        risk: change
        confirm: The two `openssl` commands print the same key.
        zh_confirm: 两条 `openssl` 命令输出相同的公钥。
    verify:
      text: The program should start and stay up.
      zh: 程序应当能启动并持续运行。
      where: failing-node
      risk: none
    ask: [logs, certificate-details]
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:27.470279   24979 run.go:72] "command failed" err="tls: private key does not match public key"'
      misses:
        - 'remote error: tls: bad certificate'

  - id: certificate-file-not-pem
    title: A certificate or key file is empty or not PEM
    category: certificate
    fallback: true
    match:
      - 'data does not contain (?:any|a) valid RSA or ECDSA (?:certificates|public keys|private key)|tls: failed to find (?:any|certificate) PEM data in (?:certificate|key) input'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, etcd-not-serving, etcd-service-fails, apiserver-cannot-reach-etcd]
    cause: >-
      What should be a PEM certificate or key is empty, is the wrong file (a CSR, or key and certificate swapped), or
      was base64-encoded once too often. A generation step that failed silently leaves such files.
    zh: 证书或私钥文件为空或不是 PEM 格式，请检查后重新生成。
    fix:
      - text: Check that it parses.
        command: openssl x509 -noout -subject -in <certificate-file>
      - text: Generate or copy it again, and check that each flag or Secret key names the right file.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:27.405704   24968 run.go:72] "command failed" err="error reading public key file sa.pub: data does not contain any valid RSA or ECDSA public keys"'
      misses:
        - 'tls: private key does not match public key'

  - id: certificate-has-only-common-name
    title: A certificate has a Common Name but no SANs
    category: certificate
    match:
      - 'x509: certificate relies on legacy Common Name field'
    cause: >-
      Programs built with Go 1.15 or later, which includes Kubernetes 1.19, ignore the Common Name and require a subject
      alternative name (SAN).
    zh: Go 1.15 起不再使用 Common Name 校验主机名，请重新签发带 SAN 的证书。
    fix:
      - text: >-
          Reissue the server's certificate with its host name as a SAN, for example with OpenSSL's `-addext
          "subjectAltName=DNS:NAME"`. For a webhook the name is `SERVICE.NAMESPACE.svc`.
    references:
      - https://kubernetes.io/docs/setup/best-practices/certificates/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'x509: certificate relies on legacy Common Name field, use SANs instead'
      misses:
        - 'x509: certificate signed by unknown authority'

  - id: renewed-certificates-not-in-use
    title: The renewed certificates are not in use yet
    zh_title: 续期后的证书还没有生效
    category: certificate
    match:
      - {all: [{says: 'certs? renew|(?:\bI|\bwe|have|already) renewed|after renew|续期|续签|更新了?证书'}, {says: 'still.{0,40}expired|(?:还是|仍然|依然|依旧).{0,20}(?:过期|expired)'}, {any: ['kubeadm|api-?server', {says: 'kubeadm|api-?server'}]}]}
      - {all: ['admin\.conf +\w{3} \d\d, \d{4} \S+ UTC +3[56]\dd', 'x509: certificate has expired or is not yet valid: current time \S+ is after']}
    unless:
      - {fact: {product: 'karmada'}}
    explains: [cluster-certificates-expired, tls-outside-validity, api-credentials-rejected, kubectl-cannot-connect, apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      Renewal only rewrites files on one node. Running components keep the old certificates until their containers
      restart, and copies stay old: `~/.kube/config`, the other control plane nodes, and a certificate embedded in
      `kubelet.conf`, which kubeadm does not renew.
    zh: 续期只改写本节点的文件。还需重启控制面容器、更新 `~/.kube/config`，并单独处理 `kubelet.conf` 和其他控制面节点。
    fix:
      - text: >-
          On every control plane node, renew, then restart the static pods: move their manifests out of
          `/etc/kubernetes/manifests`, wait until the containers stop, and move them back. Restarting the kubelet does
          not restart them.
        zh: 在每个控制面节点上续期，然后重启静态 Pod：把它们的 manifest 移出 `/etc/kubernetes/manifests`，等容器停止后再移回来。重启 kubelet 不会重启它们。
        where: control-plane-node
        risk: outage
        warning: The API server on that node is down meanwhile. Do one node at a time.
        zh_warning: 期间该节点上的 API server 不可用。请逐个节点操作。
        confirm: '`sudo crictl ps` shows new control-plane containers.'
        zh_confirm: '`sudo crictl ps` 显示新的控制面容器。'
      - text: Copy the new `/etc/kubernetes/admin.conf` to `~/.kube/config`, and to any other machine that has a copy.
        zh: 把新的 `/etc/kubernetes/admin.conf` 复制到 `~/.kube/config`，以及其他所有保存了副本的机器。
        where: control-plane-node
        risk: change
      - text: >-
          Check the client certificate that `/etc/kubernetes/kubelet.conf` embeds or names, and issue a new one if it
          has expired.
        zh: 检查 `/etc/kubernetes/kubelet.conf` 内嵌或引用的客户端证书，如果已过期请重新签发。
        where: failing-node
        risk: change
    ask: [certificate-details]
    references:
      - https://github.com/kubernetes/kubernetes/issues/102556
      - https://github.com/kubernetes/kubeadm/issues/2054
      - https://github.com/kubernetes/kubernetes/issues/78382
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/78382
          text: 'apiservers cert expired and I ran kubeadm alpha cert renew all. The files seems to have updated (pki directory) but when restarting kubelet it still says its expired'
      misses:
        - 'Our kubeadm cluster certificates have expired and kubectl fails.'
