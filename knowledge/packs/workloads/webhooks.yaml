patterns:
  - id: webhook-not-running
    title: The admission webhook's pod is not ready
    zh_title: webhook 的 Pod 没有就绪
    category: webhook
    confidence: likely
    match:
      - '(?:calling (?:admission )?webhook "?(?P<webhook>[\w.-]+)|conversion webhook for|failed to call webhook).*(?:no endpoints available for service|connection refused)'
    unless:
      - 'webhook.*proxyconnect|webhook.*lookup \S+ on'
      - {pattern: karmada-webhook-not-running}
      - {pattern: karmada-foreign-webhook-on-control-plane}
    reads:
      - 'https://[\w-]+\.(?P<webhook_namespace>[\w-]+)\.svc'
    explains: [webhook-unreachable]
    cause: >-
      The API server must call the webhook for this request, and nothing answers behind its Service. Right after an
      install its pod is just not ready yet. Otherwise it is crashing or unscheduled, or was removed and left its
      configuration behind.
    zh: API server 需要调用的 webhook 没有就绪的 Pod。刚安装时等它 Ready 后重试；否则请排查该 Pod，若已卸载则删除残留的 webhook 配置。
    fix:
      - text: Check the webhook's pod and endpoints. Wait until it is Ready and try again, or read its log and events.
        zh: 检查 webhook 的 Pod 和 endpoints。等它 Ready 后重试，或者查看它的日志和事件。
        command: '{{kubectl_host}} get pods,endpoints -n {{webhook_namespace}}'
        when: [{none: ['webhook "?[\w.]+\.karmada\.io']}]
        risk: none
        outcomes:
          - result: empty
            means: That namespace has no pod and no endpoint, so the webhook's component is gone or scaled to 0.
            zh: 该命名空间里没有 Pod 和 endpoint，说明 webhook 的组件已不存在或被缩容到 0。
          - when: [{signal: pod, where: {healthy: 'false'}}]
            means: '{{pod}} is not ready.'
            zh: '{{pod}} 没有就绪。'
            ask: [describe, logs]
          - result: healthy
            means: The pods are ready now, so try again. If it is still refused, compare the Service's `targetPort` with the pod's port.
            zh: Pod 现在已就绪，请重试。如果仍被拒绝，请对比 Service 的 `targetPort` 和 Pod 的端口。
      - text: karmada-webhook serves this one, on the host cluster. Check that it has a ready pod. Do not delete Karmada's webhook configurations.
        zh: 这个 webhook 由 host 集群上的 karmada-webhook 提供。请确认它有就绪的 Pod。不要删除 Karmada 的 webhook 配置。
        command: '{{kubectl_host}} get deployments,pods -n {{karmada_namespace}}'
        when: ['webhook "?[\w.]+\.karmada\.io']
        where: host
        risk: none
        outcomes:
          - when: [{signal: pod, where: {pod: 'webhook', healthy: 'false'}}]
            means: '{{pod}} is not ready.'
            zh: '{{pod}} 没有就绪。'
            ask: ['logs:karmada-webhook']
          - when: [{signal: pod, where: {pod: 'webhook', healthy: 'true'}}]
            means: karmada-webhook is running, so the address in the error does not lead to it.
            zh: karmada-webhook 在运行，说明报错中的地址到不了它。
            ask: [karmada-webhook-endpoints]
      - text: >-
          If its component is gone for good, delete the leftover ValidatingWebhookConfiguration or
          MutatingWebhookConfiguration.
        zh: 如果对应的组件已彻底移除，请删除残留的 ValidatingWebhookConfiguration 或 MutatingWebhookConfiguration。
        command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
        when: [{none: ['webhook "?[\w.]+\.karmada\.io|conversion webhook for']}]
        where: cluster
        risk: loss
        warning: Without it, its checks and defaults no longer apply.
        zh_warning: 删除之后，它的校验和默认值都不再生效。
        confirm: The request that failed is accepted.
        zh_confirm: 之前失败的请求能被接受。
    verify:
      text: Repeat the request that failed. It should be accepted.
      zh: 重做失败的请求，应当被接受。
      where: cluster
      risk: none
    ask: [webhook-endpoints, logs]
    references:
      - https://github.com/cert-manager/cert-manager/issues/3133
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
      - https://github.com/spinframework/spin-operator/issues/179
    examples:
      fires:
        - source: https://github.com/spinframework/spin-operator/issues/179
          text: 'Internal error occurred: failed calling webhook "mspinapp.kb.io": failed to call webhook: Post "https://spin-operator-webhook-service.spin-operator.svc:443/mutate-core-spinoperator-dev-v1alpha1-spinapp?timeout=10s": no endpoints available for service "spin-operator-webhook-service"'
      misses:
        - 'admission webhook "validate.example.com" denied the request: replicas must be odd'

  - id: webhook-left-behind
    title: A webhook configuration points at a Service that is gone
    zh_title: webhook 配置指向的 Service 已不存在
    category: webhook
    confidence: likely
    match:
      - '(?:calling (?:admission )?webhook "?(?P<webhook>[\w.-]+)|conversion webhook for|failed to call webhook).*service "(?P<service>[^"]+)" not found'
    explains: [webhook-unreachable]
    cause: The webhook is still registered, but its Service {{service|in that namespace}} does not exist. The registration is cluster-wide, so it outlives an uninstall or a deleted namespace, and blocks every request that it matches.
    zh: webhook 的注册信息还在，但它的 Service 已不存在（多为卸载残留），匹配到的请求都会被阻塞。
    fix:
      - text: Find the configuration.
        zh: 找到该配置。
        command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
        when: [{none: ['conversion webhook for']}]
        where: cluster
        risk: none
        outcomes:
          - result: empty
            means: This API server has no admission webhook, so the error came from another one.
            zh: 这个 API server 上没有任何准入 webhook，报错来自另一个 API server。
            ask: [kubectl-target]
      - text: Reinstall the component in the namespace that it names, or delete the stale configuration.
        zh: 在它所指的命名空间里重新安装该组件，或者删除残留的配置。
        command: kubectl delete validatingwebhookconfiguration <name>
        when: [{none: ['conversion webhook for|webhook "?[\w.]+\.karmada\.io']}]
        where: cluster
        risk: loss
        warning: Its checks no longer apply.
        zh_warning: 它的校验将不再生效。
        confirm: The request that failed is accepted.
        zh_confirm: 之前失败的请求能被接受。
      - text: This is a conversion webhook. It is set in the CRD's `spec.conversion`, so deleting admission webhooks does not help. See which Service the CRD names.
        zh: 这是 conversion webhook，配置在 CRD 的 `spec.conversion` 中，删除准入 webhook 配置没有用。请查看 CRD 指向哪个 Service。
        command: kubectl get crd <name> -o jsonpath='{.spec.conversion.webhook.clientConfig.service}'
        when: ['conversion webhook for']
        where: cluster
        risk: none
      - text: Install the component again under that name and namespace, or apply the CRDs that belong to your install.
        zh: 以该名称和命名空间重新安装对应的组件，或者应用与当前安装匹配的 CRD。
        when: ['conversion webhook for|webhook "?[\w.]+\.karmada\.io']
        where: cluster
        risk: change
        warning: Do not delete the CRD, as that deletes all its objects.
        zh_warning: 不要删除 CRD，那会删除它的所有对象。
        confirm: '`kubectl get` of that kind gives no error.'
        zh_confirm: 对该类型执行 `kubectl get` 不再报错。
    verify:
      text: Repeat the request that failed. It should be accepted.
      zh: 重做失败的请求，应当被接受。
      where: cluster
      risk: none
    ask: [webhook-endpoints, pods]
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'failed calling webhook "validate.example.com": failed to call webhook: Post "https://shop-webhook.shop.svc:443/validate?timeout=10s": service "shop-webhook" not found'
      misses:
        - 'Error from server (NotFound): services "shop" not found'

  - id: webhook-certificate-mismatch
    title: The API server does not trust the webhook's certificate
    zh_title: API server 不信任 webhook 的证书
    category: webhook
    confidence: likely
    match:
      - '(?:calling (?:admission )?webhook "?(?P<webhook>[\w.-]+)|conversion webhook for|failed to call webhook).*x509: '
    unless:
      - {pattern: karmada-webhook-ca-mismatch}
      - {pattern: karmada-webhook-certificate-name}
    explains: [webhook-unreachable]
    cause: >-
      The webhook's serving certificate does not verify against the `caBundle` in its configuration. The CA was not
      injected yet, the certificate was regenerated by a reinstall or has expired, or it does not name
      `SERVICE.NAMESPACE.svc`. If it names a node instead, as on EKS Fargate, the webhook's port 10250 is the kubelet's,
      and must be changed.
    zh: webhook 的证书与配置里的 `caBundle` 不匹配、已过期或域名不符。请重新生成证书并更新 `caBundle`，然后重启 webhook。
    fix:
      - text: >-
          Check that whatever injects the CA is working, such as cert-manager's cainjector or the chart's patch Job.
          After a fresh install, wait a minute and retry.
        zh: 确认负责注入 CA 的组件正常，例如 cert-manager 的 cainjector 或 chart 的 patch Job。刚安装完时，请等一分钟再重试。
        where: cluster
        risk: none
      - text: >-
          Otherwise renew the certificate's Secret, put its CA in the `caBundle`, and restart the webhook's pod.
          Remove a configuration that an earlier install left.
        zh: 否则请更新证书的 Secret，把它的 CA 写入 `caBundle`，并重启 webhook 的 Pod。之前安装残留的配置请删除。
        command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
        where: cluster
        risk: change
        confirm: The request that failed is accepted.
        zh_confirm: 之前失败的请求能被接受。
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
      - https://github.com/cert-manager/website/blob/master/content/docs/troubleshooting/webhook.md
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'failed calling webhook "validate.example.com": failed to call webhook: Post "https://shop-webhook.shop.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      misses:
        - 'Unable to connect to the server: x509: certificate signed by unknown authority'

  - id: webhook-blocked-by-network
    title: The control plane cannot reach the webhook's pod
    zh_title: 控制面无法访问 webhook 的 Pod
    category: network
    confidence: likely
    match:
      - '(?:calling (?:admission )?webhook "?(?P<webhook>[\w.-]+)|conversion webhook for|failed to call webhook).*(?:context deadline exceeded|i/o timeout|Client\.Timeout|request canceled|no route to host|connection timed out|TLS handshake timeout|Address is not allowed|did not complete within)'
    unless:
      - {fact: {product: 'karmada'}}
      - says: 'sometimes|intermittent|occasional|randomly|偶尔|偶发'
    explains: [webhook-unreachable]
    cause: >-
      The API server's call to the webhook times out, so the network between the control plane and that pod drops it.
      Usual causes are a firewall or security group (private GKE clusters allow only 443 and 10250), a custom CNI on
      EKS, a NetworkPolicy, or a broken overlay between nodes.
    zh: API server 连不到 webhook Pod。请检查控制面到该端口的防火墙/安全组、NetworkPolicy 和跨节点的 Pod 网络。
    fix:
      - text: Check that the webhook's pod is Ready, and note its port.
        zh: 确认 webhook 的 Pod 是 Ready，并记下它的端口。
        command: '{{kubectl_host}} get endpoints -A | grep -E ''webhook|admission'''
        risk: none
      - text: >-
          Allow the control plane to reach that port in the firewall and any NetworkPolicy. If it has no route to pod
          addresses, run the webhook with `hostNetwork: true`.
        zh: '在防火墙和 NetworkPolicy 中允许控制面访问该端口。如果控制面没有到 Pod 地址的路由，请用 `hostNetwork: true` 运行 webhook。'
        where: cluster
        risk: change
        confirm: The request that failed is accepted.
        zh_confirm: 之前失败的请求能被接受。
      - text: >-
          On your own nodes, test the pod's address from a control-plane node, and check the CNI's ports and the API
          server's `NO_PROXY`.
        zh: 如果是自建节点，请从控制面节点测试 Pod 的地址，并检查 CNI 的端口和 API server 的 `NO_PROXY`。
        where: control-plane-node
        risk: none
    references:
      - https://github.com/cert-manager/website/pull/1002
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'failed calling webhook "validate.example.com": failed to call webhook: Post "https://shop-webhook.shop.svc:443/validate?timeout=10s": context deadline exceeded'
      misses:
        - text: |
            It fails sometimes:
            failed calling webhook "validate.example.com": context deadline exceeded

  - id: webhook-unreachable
    kind: symptom
    title: A call to an admission webhook fails
    zh_title: 调用准入 webhook 失败
    category: webhook
    match:
      - 'failed calling (?:admission )?webhook|failed to call webhook|conversion webhook for .* failed'
    unless:
      - 'received invalid webhook response'
    cause: >-
      The API server got no answer from a webhook. Its pod may be down or overloaded, or unreachable from the control
      plane.
    zh: API server 调用 webhook 失败，可能是它的 Pod 异常，或控制面访问不到它。
    ask: [webhook-endpoints, logs, pods]
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
      - https://github.com/cert-manager/cert-manager/issues/3133
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/issues/3133
          text: Failed calling webhook "webhook.cert-manager.io"
      misses:
        - 'validatingwebhookconfiguration.admissionregistration.k8s.io/shop created'

  - id: webhook-denied
    title: An admission webhook or policy rejects the object
    category: webhook
    confidence: likely
    fallback: true
    match:
      - 'admission webhook "(?P<webhook>[^"]+)" denied the request|ValidatingAdmissionPolicy ''(?P<webhook__2>[^'']+)'' .*denied request'
    cause: >-
      The webhook {{webhook}} works, and refuses this object by a validation rule of its own. The text after "denied
      the request" names the field or policy.
    zh: 请求被准入 webhook {{webhook}} 按规则拒绝，报错的后半段写明了不合规的字段。请据此修改清单。
    fix:
      - text: >-
          Change the field that the message names, and check the manifest against the documentation of the installed
          version.
      - text: If it is a cluster policy, as from Kyverno or Gatekeeper, ask its owner for an exception.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'admission webhook "validate.example.com" denied the request: replicas must be odd'
      misses:
        - 'failed calling webhook "validate.example.com"'

  - id: webhook-refuses-dry-run
    title: A webhook does not declare itself safe for dry runs
    zh_title: webhook 没有声明自己支持试运行
    category: webhook
    match:
      - 'admission webhook "(?P<webhook>[^"]+)" does not support dry run'
    cause: >-
      `kubectl diff` and server-side dry runs are refused when they match a webhook whose `sideEffects` is `Unknown`
      or `Some`. {{webhook}} was registered so, usually through `v1beta1`, where `Unknown` is the default.
    zh: 该 webhook 的 sideEffects 为 Unknown 或 Some，API server 因此拒绝 dry-run。请升级该组件或设置 sideEffects。
    fix:
      - text: 'Upgrade its component, or set `sideEffects: None` (or `NoneOnDryRun`) in its webhook configuration.'
        zh: '升级对应的组件，或者在它的 webhook 配置中设置 `sideEffects: None`（或 `NoneOnDryRun`）。'
        where: cluster
        risk: change
        warning: Do so only if the webhook changes nothing else during a dry run.
        zh_warning: 只有 webhook 在试运行时不会改动其他东西，才能这样设置。
        confirm: '`kubectl apply --dry-run=server -f <file>` passes.'
        zh_confirm: '`kubectl apply --dry-run=server -f <file>` 能通过。'
      - text: Meanwhile, `--dry-run=client` calls no webhook.
        zh: 在此之前可以使用 `--dry-run=client`，它不会调用任何 webhook。
        where: workstation
        risk: none
    references:
      - https://github.com/kubernetes-retired/externalip-webhook/issues/13
      - https://github.com/actions/actions-runner-controller/issues/266
    examples:
      fires:
        - source: https://github.com/kubernetes-retired/externalip-webhook/issues/13
          text: 'Error from server (BadRequest): admission webhook "validate-externalip.webhook.svc" does not support dry run'
      misses:
        - 'service/web created (server dry run)'

  - id: webhook-path-not-served
    title: The webhook's server does not know the path that is registered
    category: webhook
    match:
      - 'failed (?:calling|to call) (?:admission )?webhook.*the server could not find the requested resource'
    unless:
      - {fact: {product: karmada}}
    explains: [webhook-unreachable]
    cause: >-
      The webhook's pod answers 404. Its configuration and its image are of different releases, as during an upgrade,
      that webhook is turned off in the pod, or the Service selects another program's pods.
    zh: webhook 返回 404：配置与镜像版本不一致、该 webhook 未启用，或 Service 选中了别的 Pod。
    fix:
      - text: During an upgrade, wait for the new pods and try again.
      - text: >-
          Otherwise compare `clientConfig.service.path` with the paths that the pod's log registers, and install the
          configuration of the same release.
        command: 'kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml | grep path:'
    references:
      - https://github.com/projectcapsule/capsule/issues/1690
    examples:
      fires:
        - source: https://github.com/projectcapsule/capsule/issues/1690
          text: 'Internal error occurred: failed calling webhook "tenants.projectcapsule.dev": failed to call webhook: the server could not find the requested resource'
      misses:
        - 'Error from server (NotFound): the server could not find the requested resource'

  - id: webhook-serving-certificate-missing
    title: The operator has no certificate for its webhook server
    category: certificate
    match:
      - 'k8s-webhook-server/serving-certs/tls\.(?:crt|key): no such file'
    unless:
      - {fact: {product: karmada}}
    explains: [pod-crash-loop, file-not-there]
    cause: >-
      The manager starts a webhook server and expects its key pair to be mounted. The install left out the
      certificate's Secret or its volume, cert-manager has not issued it, or the operator runs outside the cluster.
    zh: operator 的 webhook 缺少服务端证书。请安装 cert-manager 并挂载证书 Secret，或关闭 webhook。
    fix:
      - text: >-
          Install cert-manager, and enable the chart's or the kustomization's webhook and certificate parts, so that
          the Secret is mounted at that path.
      - text: To run without webhooks, set `ENABLE_WEBHOOKS=false`, if the operator reads it.
    references:
      - https://github.com/kubernetes-sigs/kubebuilder/issues/1501
      - https://github.com/djkormo/adcs-issuer/issues/1
      - https://github.com/grafana/tempo-operator/issues/40
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubebuilder/issues/1501
          text: '/tmp/k8s-webhook-server/serving-certs/tls.crt: no such file or directory'
      misses:
        - 'Serving webhook server, certDir /tmp/k8s-webhook-server/serving-certs'
