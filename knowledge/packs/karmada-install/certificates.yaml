patterns:
  - id: karmada-control-plane-certificates-expired
    title: The Karmada control plane's certificates have expired
    zh_title: Karmada 控制面的证书已过期
    category: certificate
    confidence: likely
    match:
      - '(?:etcd[\w.-]*:2379|karmada-(?:apiserver|webhook|aggregated-apiserver)[\w.-]*|:5443|:32443).*certificate has expired'
      - {line: 'certificate has expired|tls: expired certificate', from: '^karmada-(?:apiserver|aggregated-apiserver|etcd|webhook)'}
      - {all: [{says: 'karmada.{0,30}cert\w* (?:is |are |has |have |had )?expired|karmada.{0,12}证书.{0,4}(?:过期|到期)'}, {none: [{says: 'member|agent|成员|子集群'}]}]}
      - all:
          - 'Unable to connect to the server: .*certificate has expired'
          - any:
              - '--kubeconfig[ =]\S*karmada-apiserver\.config'
              - says: '--kubeconfig[ =]\S*karmada-apiserver\.config'
    needs:
      - fact: {product: karmada}
    unless:
      - 'current time \S+ is before'
    explains:
      - karmada-apiserver-cannot-reach-etcd
      - pod-crash-loop
      - probe-failing
      - karmada-apiserver-not-answering
      - karmada-components-hold-different-cas
      - karmada-cluster-api-unavailable
      - tls-outside-validity
    cause: >-
      `karmadactl init` and the operator issue Karmada's certificates for 365 days, the chart and the scripts for five
      years, and nothing rotates them. Once they expire, clients refuse karmada-apiserver and it cannot talk to etcd.
      kubeadm does not manage them: it renews only the host cluster's own.
    zh: Karmada 控制面的证书已过期（karmadactl init 和 operator 默认 365 天），且不会自动轮换。kubeadm 不管理这些证书，只会续期 host 集群自己的证书。请用原 CA 重新签发，更新 Secret 后重启各组件。
    fix:
      - text: Read the dates. With `init` the files are in `/etc/karmada/pki`; with the scripts, in `~/.karmada`.
        command: for f in /etc/karmada/pki/*.crt; do echo "$f"; sudo openssl x509 -noout -enddate -in "$f"; done
        where: workstation
        risk: none
        zh: 查看证书的到期时间。用 `init` 安装时文件在 `/etc/karmada/pki`，用脚本安装时在 `~/.karmada`。
        outcomes:
          - when:
              - No such file|Could not open file
            means: >-
              The files are not on this machine. The same certificates are in the Secrets in {{karmada_namespace}} on
              the host cluster.
            zh: 这台机器上没有这些文件。同样的证书保存在 host 集群 {{karmada_namespace}} 的 Secret 中。
            ask: [karmada-install]
      - text: >-
          Reissue the expired ones from the same CAs with the same subjects and SANs; kubeadm cannot do it. Put them in
          the certificate and kubeconfig Secrets in {{karmada_namespace}} and in your own kubeconfig, and restart etcd,
          karmada-apiserver and then the rest.
        warning: >-
          Back up etcd and those Secrets first: an etcd on `emptyDir` loses its data with its pod. Do not run `init`
          again, which replaces the CA. If the CA has expired too, every `caBundle` and agent kubeconfig must be
          replaced as well.
        where: host
        risk: outage
        confirm: '`{{kubectl_karmada}} get clusters` answers without an error.'
        zh: 用原来的 CA，按相同的 subject 和 SAN 重新签发过期的证书；kubeadm 做不到这一点。把它们写入 {{karmada_namespace}} 中的证书和 kubeconfig Secret 以及你自己的 kubeconfig，然后依次重启 etcd、karmada-apiserver 和其余组件。
        zh_warning: 请先备份 etcd 和这些 Secret：使用 `emptyDir` 的 etcd 会随 Pod 丢失数据。不要重新执行 `init`，它会更换 CA。如果 CA 也已过期，所有 `caBundle` 和 agent 的 kubeconfig 都要一并更换。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 正常返回，没有报错。'
      - text: For the next install, choose a longer life with `--cert-validity-period` (`certs.auto.expiry` in the chart).
        where: workstation
        risk: none
        zh: 下次安装时，用 `--cert-validity-period`（chart 中为 `certs.auto.expiry`）设置更长的有效期。
    verify:
      text: Check that Karmada serves its Cluster API.
      command: '{{kubectl_karmada}} get clusters'
      where: karmada
      risk: none
      zh: 确认 Karmada 的 Cluster API 可以访问。
    ask: [karmada-pods, 'logs:karmada-apiserver', 'logs:karmada-etcd']
    references:
      - https://github.com/karmada-io/karmada/issues/4769
      - https://github.com/karmada-io/karmada/issues/4787
      - https://github.com/karmada-io/karmada/issues/4723
      - https://github.com/karmada-io/website/blob/main/docs/administrator/security/cert-framework.md
      - https://github.com/karmada-io/website/blob/main/docs/administrator/security/cert-framework.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4787
          text: 'clientconn.go:1223] grpc: addrConn.createTransport failed to connect to {https://etcd-client.karmada-system.svc.cluster.local:2379/  <nil> 0 <nil>}. Err :connection error: desc = "transport: authentication handshake failed: x509: certificate has expired or is not yet valid:'
      misses:
        - 'Get "https://10.0.0.5:6443/readyz": x509: certificate has expired or is not yet valid'

  - id: karmada-components-hold-different-cas
    title: Karmada's components hold certificates from different installs
    zh_title: Karmada 的组件持有来自不同安装的证书
    category: certificate
    confidence: likely
    match:
      - '"server-name":"[\w.-]*etcd[\w.-]*\.svc[^"]*","error":"(?:remote error: tls: bad certificate|tls: failed to verify.*unknown authority)'
      - 'etcd[\w.-]*\.svc[\w.-]*:2379.*x509: certificate signed by unknown authority'
      - 'https://[\w-]*apiserver\.[\w-]+\.svc[\w.-]*:5443\S*: .*x509: certificate signed by unknown authority'
      - says: 'etcd.{0,30}tls: bad certificate'
      - all:
          - 'Context "karmada-apiserver" modified'
          - 'Karmada API Server.s IP is'
          - 'You must be logged in to the server'
    needs:
      - fact: {product: karmada}
    explains:
      - karmada-apiserver-cannot-reach-etcd
      - pod-crash-loop
      - probe-failing
      - karmada-init-rollout-times-out
      - karmada-local-up-stalls
    cause: >-
      Each run of an installer generates a new CA. Run again over an earlier or failed install, it replaces the Secrets
      while old pods, such as etcd, keep their old certificates, and the two sides reject each other.
    zh: 重复安装生成了新的 CA，而残留的旧 Pod（如 etcd）仍在使用旧证书。请重启全部组件，或彻底卸载并清理数据后重装。
    fix:
      - text: Look for pods that are older than the Secrets.
        command: '{{kubectl_host}} get pods,secrets -n {{karmada_namespace}}'
        where: host
        risk: none
        zh: 查找比 Secret 更早创建的 Pod。
      - text: Restart each of those pods, so that all load the same certificates.
        command: '{{kubectl_host}} delete pod <old-pod> -n {{karmada_namespace}}'
        warning: An etcd on `emptyDir` loses its data.
        where: host
        risk: loss
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 逐个重启这些 Pod，让所有组件加载同一套证书。
        zh_warning: 使用 `emptyDir` 的 etcd 会丢失数据。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
      - text: >-
          If it persists, uninstall, clean up the leftover Secrets, `/etc/karmada` and etcd's data, and install once.
          With your own certificates, check that etcd and its clients use the same CA.
        warning: That deletes all that the control plane stores.
        where: host
        risk: loss
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 如果仍然如此，请卸载，清理残留的 Secret、`/etc/karmada` 和 etcd 数据，然后只安装一次。使用自备证书时，确认 etcd 和它的客户端用的是同一个 CA。
        zh_warning: 这会删除控制面保存的全部数据。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    ask: [karmada-install, karmada-pods]
    references:
      - https://github.com/karmada-io/karmada/issues/4837
      - https://github.com/karmada-io/karmada/issues/5046
      - https://github.com/karmada-io/karmada/issues/1585
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4837
          text: '{"level":"warn","ts":"2024-04-16T12:13:45.831778Z","caller":"embed/config_logging.go:169","msg":"rejected connection","remote-addr":"172.17.0.1:20821","server-name":"etcd-client.karmada-system.svc.cluster.local","error":"remote error: tls: bad certificate"}'
      misses:
        - '{"level":"warn","msg":"rejected connection","remote-addr":"172.17.0.1:20821","server-name":"etcd-client.karmada-system.svc.cluster.local","error":"EOF"}'

  - id: karmada-extension-rejects-front-proxy
    title: A Karmada extension API server does not trust its caller's client certificate
    zh_title: Karmada 的扩展 API server 不信任调用方的客户端证书
    category: certificate
    match:
      - 'Unable to authenticate the request.*x509: certificate signed by unknown authority'
    needs:
      - fact: {component: '^karmada-(?:aggregated-apiserver|search|metrics-adapter)'}
    explains: [tls-unknown-authority, karmada-search-results-wrong, karmada-cluster-api-unavailable]
    cause: >-
      karmada-apiserver calls this component with its front-proxy client certificate, which must be signed by the CA in
      Karmada's `extension-apiserver-authentication` ConfigMap. It is not: pods or certificates are left from another
      install, or the APIService was also applied to the host cluster, whose own API server now calls it.
    zh: 调用方的 front-proxy 客户端证书不是由 Karmada 的 front-proxy CA 签发的。常见于残留的旧证书，或 APIService 被误建到了 host 集群。
    fix:
      - text: Check that the host cluster has no Karmada APIService, and delete any that it has.
        command: '{{kubectl_host}} get apiservices | grep karmada'
        warning: Run this against the host cluster only. Karmada's own APIServices are needed.
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get apiservices` lists none of Karmada''s.'
        zh: 确认 host 集群上没有 Karmada 的 APIService，如有则删除。
        zh_warning: 只能对 host 集群这样做。Karmada 自己的 APIService 是必需的。
        zh_confirm: '`{{kubectl_host}} get apiservices` 不再列出 Karmada 的 APIService。'
      - text: >-
          Check that karmada-apiserver's `--proxy-client-cert-file` is signed by its `--requestheader-client-ca-file`, then
          restart it and this component.
        warning: >-
          karmada-apiserver restarts, and with one replica Karmada's API is down until it is back. Workloads in the
          members keep running.
        where: host
        risk: outage
        confirm: '`{{kubectl_karmada}} get apiservices` shows True for each one.'
        zh: 确认 karmada-apiserver 的 `--proxy-client-cert-file` 是由其 `--requestheader-client-ca-file` 签发的，然后重启它和该组件。
        zh_warning: karmada-apiserver 会重启；只有一个副本时，Karmada API 在此期间不可用。成员集群中的工作负载不受影响。
        zh_confirm: '`{{kubectl_karmada}} get apiservices` 显示每一项都是 True。'
    references:
      - https://github.com/karmada-io/karmada/issues/3969
      - https://github.com/karmada-io/karmada/issues/3971
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/templates/karmada-apiserver.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3969
          title: karmada-aggregated-apiserver error log
          text: 'E0822 05:18:03.638601       1 authentication.go:63] "Unable to authenticate the request" err="[x509: certificate signed by unknown authority, verifying certificate'
      misses:
        - title: kube-apiserver error log
          text: 'E0822 05:18:03.638601       1 authentication.go:63] "Unable to authenticate the request" err="[x509: certificate signed by unknown authority, verifying certificate'

  - id: karmada-webhook-key-mismatch
    title: karmada-webhook's certificate and key do not match
    zh_title: karmada-webhook 的证书与私钥不匹配
    category: certificate
    match:
      - 'webhook server exits unexpectedly.*tls: private key (?:type )?does not match public key'
    unless:
      - pattern: karmada-helm-custom-certs-incomplete
    explains: [certificate-and-key-differ, pod-crash-loop]
    cause: >-
      karmada-webhook serves `tls.crt` and `tls.key` from its Secret on the host cluster, and the two are not a pair. One was
      replaced without the other, or the chain starts with the CA instead of the leaf.
    zh: karmada-webhook 的 Secret 里 `tls.crt` 与 `tls.key` 不是一对：只更换了其中一个，或证书链把 CA 放在了最前面。
    fix:
      - text: Find the Secret, whose name ends in `webhook-cert`.
        command: '{{kubectl_host}} get secrets -n {{karmada_namespace}} | grep webhook-cert'
        where: host
        risk: none
        zh: 找到名称以 `webhook-cert` 结尾的 Secret。
      - text: Put a matching pair in it, signed by the CA in the webhook configurations' `caBundle`. With Helm's custom certificates, correct `certs.custom.crt` and `certs.custom.key`.
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 在其中放入配套的证书和私钥，证书要由 webhook 配置的 `caBundle` 中的 CA 签发。使用 Helm 自定义证书时，请改正 `certs.custom.crt` 和 `certs.custom.key`。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: ['describe:karmada-webhook', karmada-install]
    references:
      - https://github.com/karmada-io/karmada/blob/master/cmd/webhook/app/webhook.go
      - https://github.com/karmada-io/karmada/blob/master/artifacts/deploy/karmada-webhook.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/cmd/webhook/app/webhook.go
          text: 'webhook server exits unexpectedly: tls: private key does not match public key'
      misses:
        - 'webhook server exits unexpectedly: too many open files'
