patterns:
  - id: karmada-webhook-ca-mismatch
    title: karmada-apiserver does not trust karmada-webhook's certificate
    zh_title: karmada-apiserver 不信任 karmada-webhook 的证书
    category: certificate
    match:
      - '(?:failed calling webhook "?[\w.]+\.karmada\.io|conversion webhook for work\.karmada\.io).*(?:x509: certificate signed by unknown authority|unable to load root certificates|unable to parse bytes as PEM)'
    cause: >-
      The `caBundle` in the webhook configurations, or in the conversion webhook of the two binding CRDs, is not the CA
      that signed karmada-webhook's certificate. That follows a reinstall over old etcd data, regenerated certificates,
      or CRDs applied without their patch.
    zh: webhook 配置或 binding CRD 中的 `caBundle` 与 karmada-webhook 证书的 CA 不一致。请更新 `caBundle`。
    fix:
      - text: Read the CA that is configured, and compare it with the issuer of the webhook's certificate.
        zh: 读取当前配置的 CA，并与 webhook 证书的签发者对比。
        command: '{{kubectl_karmada}} get crd resourcebindings.work.karmada.io -o jsonpath=''{.spec.conversion.webhook.clientConfig.caBundle}'' | base64 -d | openssl x509 -noout -subject -fingerprint'
        risk: none
        outcomes:
          - when: ['unable to load certificate|Could not (?:read|find) certificate|base64: invalid input']
            means: The CRD's `caBundle` is empty or is no certificate, as when the CRDs are applied without their patch.
            zh: CRD 的 `caBundle` 为空或不是证书，通常是应用 CRD 时没有带上补丁。
      - text: >-
          Put the current CA in `caBundle` of the mutating and validating webhook configurations, and of the `resourcebindings`
          and `clusterresourcebindings` CRDs.
        zh: 把当前的 CA 写入 mutating 和 validating webhook 配置，以及 `resourcebindings` 和 `clusterresourcebindings` 两个 CRD 的 `caBundle`。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings.v1alpha1.work.karmada.io -A` gives no certificate error.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings.v1alpha1.work.karmada.io -A` 不再报证书错误。'
    verify:
      text: A policy should pass the webhook.
      zh: 策略应能通过 webhook。
      command: '{{kubectl_karmada}} apply --dry-run=server -f <policy-file>'
      risk: none
    ask:
      - karmada-install
      - logs:karmada-webhook
      - certificate-details
    references:
      - https://github.com/karmada-io/karmada/issues/938
      - https://karmada.io/docs/administrator/upgrading/how-to-upgrade
    examples:
      fires:
        - text: 'Error: conversion webhook for work.karmada.io/v1alpha2, Kind=ResourceBinding failed: Post "https://karmada-webhook.karmada-system.svc:443/convert?timeout=30s": x509: certificate signed by unknown authority'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/938
      misses:
        - text: 'Post "https://10.0.0.1:32443/api/v1/namespaces": x509: certificate signed by unknown authority'
          repo: karmada-io/karmada

  - id: karmada-webhook-certificate-name
    title: karmada-webhook's certificate lacks its name
    zh_title: karmada-webhook 的证书中没有它的域名
    category: certificate
    match:
      - '(?:failed calling webhook "?[\w.]+\.karmada\.io|conversion webhook for work\.karmada\.io).*x509: certificate (?:is valid for|is not valid for|relies on legacy)'
    cause: >-
      karmada-apiserver rejects the serving certificate of karmada-webhook: its SANs do not include the host name in the
      webhook's URL.
    zh: karmada-webhook 的证书 SAN 中没有 webhook URL 的主机名。请用同一 CA 重新签发。
    fix:
      - text: >-
          Issue a new certificate from the same CA, with `karmada-webhook.<namespace>.svc` in its SANs, and put it in the
          webhook's Secret.
        zh: 用同一个 CA 签发 SAN 中包含 `karmada-webhook.<namespace>.svc` 的新证书，并写入 webhook 的 Secret。
        where: host
        risk: change
      - text: Restart the webhook.
        zh: 重启 webhook。
        command: '{{kubectl_host}} rollout restart {{workload:karmada-webhook}} -n {{karmada_namespace}}'
        risk: change
        confirm: >-
          `{{kubectl_host}} rollout status {{workload:karmada-webhook}} -n {{karmada_namespace}}` reports a successful
          rollout.
        zh_confirm: '`{{kubectl_host}} rollout status {{workload:karmada-webhook}} -n {{karmada_namespace}}` 显示滚动更新成功。'
    ask:
      - certificate-details
    references:
      - https://karmada.io/docs/administrator/security/cert-framework
    examples:
      fires:
        - text: 'failed calling webhook "work.karmada.io": failed to call webhook: Post "https://karmada-webhook.karmada-system.svc:443/mutate-work?timeout=3s": x509: certificate is valid for localhost, not karmada-webhook.karmada-system.svc'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/admission/plugin/webhook/mutating/dispatcher.go
      misses:
        - text: 'Unable to connect to the server: x509: certificate is valid for localhost, not karmada.example.com'
          repo: karmada-io/karmada

  - id: karmada-webhook-name-not-found
    title: The webhook URL names a Service that does not resolve
    zh_title: webhook URL 中的 Service 名无法解析
    category: webhook
    match:
      - '(?:failed calling webhook "?[\w.]+\.karmada\.io|conversion webhook for work\.karmada\.io).*lookup (?P<host>\S+?)(?: on \S+)?: no such host'
    cause: >-
      karmada-apiserver cannot resolve {{host}}. Before v1.13, `karmadactl init` and the operator hard-coded `karmada-system`
      in the CRDs' conversion webhook URL, a bug that breaks installs in any other namespace. Otherwise the Service is missing,
      or the API server is not using the cluster DNS.
    zh: karmada-apiserver 无法解析 {{host}}。v1.13 之前转换 webhook 的 URL 写死了 `karmada-system`；请修正 URL 或升级，并检查 Service 和 DNS。
    fix:
      - text: Find the webhook's real Service name and namespace.
        zh: 查找 webhook 实际的 Service 名称和命名空间。
        command: '{{kubectl_host}} get services -A | grep webhook'
        risk: none
        outcomes:
          - result: empty
            means: The host cluster has no webhook Service, so karmada-webhook was not installed or has been removed.
            zh: host 集群中没有 webhook 的 Service，说明 karmada-webhook 没有安装或已被删除。
            ask: [karmada-pods, karmada-install]
      - text: If they differ, correct the URL in the webhook configurations and in both binding CRDs.
        zh: 如果不一致，请修正 webhook 配置和两个 binding CRD 中的 URL。
        command: '{{kubectl_karmada}} edit crd resourcebindings.work.karmada.io clusterresourcebindings.work.karmada.io'
        risk: change
        confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` accepts the manifest.'
        zh_confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` 不再报错。'
      - text: >-
          If they agree, check CoreDNS. On the host network, karmada-apiserver needs `dnsPolicy: ClusterFirstWithHostNet`.
        zh: '如果一致，请检查 CoreDNS。使用主机网络时，karmada-apiserver 需要 `dnsPolicy: ClusterFirstWithHostNet`。'
        where: host
        risk: none
    verify:
      text: The manifest should be accepted.
      zh: 该清单应能通过校验。
      command: '{{kubectl_karmada}} apply --dry-run=server -f <file>'
      risk: none
    ask:
      - karmada-webhook-reach
      - karmada-install
    references:
      - https://github.com/karmada-io/karmada/issues/4893
      - https://github.com/karmada-io/karmada/pull/6079
    examples:
      fires:
        - text: 'conversion webhook for work.karmada.io/v1alpha2, Kind=ResourceBinding failed: Post "https://karmada-webhook.karmada-system.svc:443/convert?timeout=30s": dial tcp: lookup karmada-webhook.karmada-system.svc on 10.96.0.10:53: no such host'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/pull/6079
      misses:
        - text: 'dial tcp: lookup etcd-0.etcd.karmada-system.svc.cluster.local on 10.96.0.10:53: no such host'
          repo: karmada-io/karmada

  - id: karmada-webhook-not-running
    title: karmada-webhook is not serving
    zh_title: karmada-webhook 没有在提供服务
    category: webhook
    fallback: true
    match:
      - '(?:failed calling webhook "?[\w.]+\.karmada\.io|conversion webhook for work\.karmada\.io).*(?:(?::443|timeout=\d+s"?: dial tcp \S+): connect: connection refused|no endpoints available for service|service "[\w-]*webhook" not found)'
    explains:
      - webhook-not-running
    cause: >-
      Nothing answers for karmada-webhook, usually because it has no ready pod, and its webhooks fail closed, so no policy, binding or Work
      can be written.
    zh: karmada-webhook 没有就绪的 Pod，导致策略、binding 和 Work 都无法写入。请先排查该 Pod。
    fix:
      - text: Check the webhook's pods and endpoints. Just after an install, wait until they are ready and retry.
        zh: 检查 webhook 的 Pod 和 endpoints。如果刚安装完，请等它们就绪后重试。
        command: '{{kubectl_host}} get pods,endpoints -n {{karmada_namespace}}'
        risk: none
        outcomes:
          - when: [{signal: pod, where: {pod: 'webhook', ready: '^0/'}}]
            means: karmada-webhook has a pod, but it is not ready.
            zh: karmada-webhook 有 Pod，但没有就绪。
            ask: [logs:karmada-webhook, describe:karmada-webhook]
          - when: [{signal: pod, where: {pod: '^(?:pod/)?karmada-'}}, {none: [{signal: pod, where: {pod: webhook}}]}]
            means: >-
              karmada-webhook has no pod. If it is scaled to zero, run `{{kubectl_host}} scale
              {{workload:karmada-webhook}} -n {{karmada_namespace}} --replicas=1`.
            zh: karmada-webhook 没有 Pod。如果副本数被缩为 0，请执行 `{{kubectl_host}} scale {{workload:karmada-webhook}} -n {{karmada_namespace}} --replicas=1`。
          - result: healthy
            means: >-
              karmada-webhook is ready now. If the call still fails, karmada-apiserver cannot reach it at the
              configured address.
            zh: karmada-webhook 现在已就绪。如果调用仍然失败，说明 karmada-apiserver 无法通过配置的地址访问它。
            ask: [karmada-webhook-reach]
      - text: If it is crashing, its log has the reason.
        zh: 如果它在反复崩溃，原因在它的日志里。
        command: '{{logs:karmada-webhook}}'
        risk: none
    verify:
      text: A policy should pass the webhook.
      zh: 策略应能通过 webhook。
      command: '{{kubectl_karmada}} apply --dry-run=server -f <policy-file>'
      risk: none
    ask:
      - describe:karmada-webhook
      - logs:karmada-webhook
      - karmada-webhook-reach
    references:
      - https://github.com/karmada-io/karmada/blob/master/artifacts/deploy/webhook-configuration.yaml
    examples:
      fires:
        - text: 'failed calling webhook "propagationpolicy.karmada.io": failed to call webhook: Post "https://karmada-webhook.karmada-system.svc:443/mutate-propagationpolicy?timeout=3s": dial tcp 10.96.3.4:443: connect: connection refused'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/admission/plugin/webhook/mutating/dispatcher.go
        - text: 'failed calling webhook "propagationpolicy.karmada.io": failed to call webhook: Post "https://127.0.0.1:28443/mutate-propagationpolicy?timeout=3s": dial tcp 127.0.0.1:28443: connect: connection refused'
          repo: karmada-io/karmada
          source: a real run of Karmada v1.18.2
      misses:
        - text: 'failed calling webhook "propagationpolicy.karmada.io": failed to call webhook: Post "https://karmada-webhook.karmada-system.svc:443/mutate-propagationpolicy?timeout=3s": context deadline exceeded'
          repo: karmada-io/karmada

  - id: karmada-foreign-webhook-on-control-plane
    title: A third-party webhook is registered on karmada-apiserver, where it has no backend
    zh_title: 第三方 webhook 注册在 karmada-apiserver 上，但那里没有它的后端
    category: webhook
    match:
      - 'failed calling (?:admission )?webhook "(?P<hook>[^"]+)"'
      - 'conversion webhook for (?P<hook>[\w.-]+)/v\w+, Kind=\w+ failed'
    needs:
      - any:
          - signal: command
            where:
              text: '(?:--kubeconfig|--context|--kube-context|KUBECONFIG)[ =]\S*karmada'
          - 'KUBECONFIG=\S*karmada|use-context karmada-apiserver'
          - all:
              - {fact: {product: karmada}}
              - says: 'propagat|distribut|(?:on|in|to|against) (?:the )?karmada[ -](?:api[ -]?server|control[ -]?plane)|分发|下发|控制面'
              - none:
                  - '(?:--kubeconfig|--context)[ =]\S*member|karmadactl (?:init|join|register)|helm install karmada\b'
    unless:
      - '(?:failed calling webhook "?[\w.]+\.karmada\.io|conversion webhook for work\.karmada\.io)|karmada-host'
    explains:
      - webhook-unreachable
      - server-too-slow
      - kubeconfig-malformed
    cause: >-
      The webhook configuration of {{hook}} was installed on karmada-apiserver, where it takes effect at once, even if
      it is only meant to be propagated. No pods run there, so karmada-apiserver cannot reach the webhook, whose pods
      are in the member clusters, and no controller fills in its `caBundle`. Every matching write fails.
    zh: '{{hook}} 的 webhook 配置被装到了 karmada-apiserver 上，而控制面不运行 Pod。控制面只需安装 CRD，或把 webhook 部署在 host 集群并用 URL 访问。'
    fix:
      - text: List the configurations on the control plane.
        zh: 列出控制面上的 webhook 配置。
        command: '{{kubectl_karmada}} get mutatingwebhookconfigurations,validatingwebhookconfigurations'
        risk: none
        when:
          - 'failed calling (?:admission )?webhook'
        outcomes:
          - result: empty
            means: This API server has no webhook configuration, so the error came from another cluster.
            zh: 这个 API server 上没有任何 webhook 配置，报错来自其他集群。
            rules_out: [karmada-foreign-webhook-on-control-plane]
            ask: [kubectl-target, what-happened]
      - text: >-
          Keep only the product's CRDs on karmada-apiserver: delete its webhook configurations there, and install the
          operator in the members. Leave those of `karmada.io` alone.
        zh: karmada-apiserver 上只保留该产品的 CRD：删除它在那里的 webhook 配置，并在成员集群中安装 operator。不要动 `karmada.io` 的配置。
        warning: >-
          Templates are then validated only when they reach a member. If a policy propagates the configuration, it is
          deleted in the members too.
        zh_warning: 之后模板只有到达成员集群时才会被校验。如果该配置正被策略分发，成员集群中的也会一并删除。
        where: karmada
        risk: loss
        confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` accepts the manifest.'
        zh_confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` 不再报错。'
        when:
          - 'failed calling (?:admission )?webhook'
      - text: >-
          A conversion webhook is set in the CRD's `spec.conversion`. On karmada-apiserver, point it at a `url` that
          can be reached from there, with its `caBundle`.
        zh: 转换 webhook 配置在 CRD 的 `spec.conversion` 中。请在 karmada-apiserver 上把它指向从那里可以访问的 `url`，并填写对应的 `caBundle`。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` accepts the manifest.'
        zh_confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` 不再报错。'
        when:
          - 'conversion webhook for'
      - text: >-
          If it must check the control plane, run it on the host cluster with Karmada's kubeconfig, and register it by `clientConfig.url`
          with its `caBundle`.
        zh: 如果它必须校验控制面上的资源，请用 Karmada 的 kubeconfig 把它运行在 host 集群上，并通过 `clientConfig.url` 和对应的 `caBundle` 注册。
        where: host
        risk: change
        confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` accepts the manifest.'
        zh_confirm: '`{{kubectl_karmada}} apply --dry-run=server -f <file>` 不再报错。'
    verify:
      text: The manifest should be accepted.
      zh: 该清单应能通过校验。
      command: '{{kubectl_karmada}} apply --dry-run=server -f <file>'
      risk: none
    ask:
      - what-happened
      - kubectl-target
    references:
      - https://karmada.io/docs/userguide/security-governance/working-with-gatekeeper
      - https://github.com/open-policy-agent/gatekeeper/issues/2600
      - https://github.com/karmada-io/karmada/issues/2104
      - https://github.com/karmada-io/karmada/issues/4439
    examples:
      fires:
        - text: |-
            $ kubectl create ns test --kubeconfig ~/kube-karmada
            Error from server (InternalError): Internal error occurred: failed calling webhook "check-ignore-label.gatekeeper.sh": failed to call webhook: Post "https://gatekeeper-webhook-service.gatekeeper-system.svc:443/v1/admitlabel?timeout=3s": dial tcp 10.68.177.41:443: connect: connection refused
          repo: karmada-io/karmada
          source: https://github.com/open-policy-agent/gatekeeper/issues/2600
        - text: |-
            I want to propagate cert-manager to the member cluster through karmada.
            ```
            Error from server (InternalError): error when creating "cert.yaml": Internal error occurred: failed calling webhook "webhook.cert-manager.io": failed to call webhook: Post "https://cert-manager-webhook.cert-manager.svc:443/mutate?timeout=10s": context deadline exceeded
            ```
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/2104
        - text: |-
            $ kubectl --kubeconfig /etc/karmada/karmada-apiserver.config apply -f test.yaml
            Error from server (InternalError): error when creating "test.yaml": Internal error occurred: failed calling webhook "mcloneset.kb.io": could not get REST client: unable to load root certificates: unable to parse bytes as PEM block
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/4439
      misses:
        - text: |-
            $ kubectl create ns test
            Error from server (InternalError): Internal error occurred: failed calling webhook "check-ignore-label.gatekeeper.sh"
          repo: karmada-io/karmada

  - id: karmada-work-not-pruned
    title: Works are stored without passing through karmada-webhook
    zh_title: Work 没有经过 karmada-webhook 就被保存了
    category: webhook
    match:
      - '(?:Failed to apply all manifests|Failed to (?:create|sync) (?:or update )?(?:the )?(?:resource|work)\b).*resourceVersion should not be set on objects to be created'
      - all:
          - 'resourceVersion should not be set on objects to be created'
          - says: 'propagat|member|\bagent\b|分发|下发|成员'
          - none:
              - says: 'promote|velero|restor|backup|client-go'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      Before v1.13, only karmada-webhook's mutating hook `work.karmada.io` strips `resourceVersion`, `uid` and `status`
      from the manifest in a Work. They reached the member, so the hook was not called: its MutatingWebhookConfiguration
      is missing on karmada-apiserver, or was applied to the host cluster.
    zh: Work 中的 `resourceVersion` 应由 karmada-webhook 清除，但它没有被调用。请确认 webhook 已部署，且 MutatingWebhookConfiguration 创建在 karmada-apiserver 上，然后重建 Work。
    fix:
      - text: Check that karmada-apiserver has the configuration, with the hook `work.karmada.io`.
        zh: 确认 karmada-apiserver 上有该配置，且包含 `work.karmada.io` 这个 hook。
        command: '{{kubectl_karmada}} get mutatingwebhookconfigurations -o yaml'
        risk: none
        outcomes:
          - when: ['^items: \[\]$|^No resources found']
            means: karmada-apiserver has no mutating webhook, which confirms it.
            zh: karmada-apiserver 上没有任何 mutating webhook，原因可以确认。
          - when: ['name: work\.karmada\.io$']
            means: >-
              The hook is registered. Either these Works are older than it and must be written again, or it is not
              being called.
            zh: 该 hook 已注册。要么这些 Work 早于它创建，需要重新写入；要么它没有被调用。
            ask: [logs:karmada-webhook, karmada-webhook-endpoints]
      - text: >-
          If not, deploy karmada-webhook, and apply your release's `artifacts/deploy/webhook-configuration.yaml` to
          karmada-apiserver with the `caBundle` filled in.
        zh: 如果没有，请部署 karmada-webhook，并把对应版本的 `artifacts/deploy/webhook-configuration.yaml` 填好 `caBundle` 后应用到 karmada-apiserver。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get mutatingwebhookconfigurations` lists it.'
        zh_confirm: '`{{kubectl_karmada}} get mutatingwebhookconfigurations` 能列出该配置。'
      - text: >-
          Then change the resource template, for example with an annotation, so that its Works are written again.
        zh: 然后修改一次资源模板（例如加一个注解），让它的 Work 重新写入。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-install
      - karmada-version
      - logs:karmada-webhook
    references:
      - https://github.com/karmada-io/karmada/blob/v1.6.0/pkg/webhook/work/mutating.go
      - https://github.com/karmada-io/karmada/blob/v1.13.0/pkg/controllers/ctrlutil/work.go
      - https://github.com/karmada-io/karmada/issues/366
      - https://github.com/karmada-io/karmada/issues/3903
    examples:
      fires:
        - text: 'Failed to apply all manifests (0/1): resourceVersion should not be set on objects to be created'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/3903
      misses:
        - text: 'Error from server: error when creating "web.yaml": resourceVersion should not be set on objects to be created'
          repo: karmada-io/karmada

  - id: karmada-webhook-call-fails
    kind: symptom
    title: karmada-apiserver's call to karmada-webhook fails
    zh_title: karmada-apiserver 调用 karmada-webhook 失败
    category: webhook
    match:
      - '(?:failed calling webhook "?[\w.]+\.karmada\.io|conversion webhook for work\.karmada\.io)'
    cause: >-
      karmada-apiserver calls karmada-webhook for each write of a policy, binding or Work, and this call failed. For a timeout,
      the usual suspects are slow DNS, the pod network between the two, and an overloaded webhook.
    zh: karmada-apiserver 调用 karmada-webhook 失败。若是超时，常见原因是 DNS 慢、两者之间的 Pod 网络不通或 webhook 过载。
    ask:
      - karmada-webhook-reach
      - logs:karmada-webhook
      - karmada-webhook-endpoints
      - logs:karmada-apiserver
    references:
      - https://github.com/karmada-io/karmada/issues/3646
    examples:
      fires:
        - text: 'Internal error occurred: failed calling webhook "propagationpolicy.karmada.io": failed to call webhook: Post "https://karmada-webhook.karmada-system.svc:443/mutate-propagationpolicy?timeout=3s": context deadline exceeded'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/3646
      misses:
        - text: 'admission webhook "overridepolicy.karmada.io" denied the request: overrideRules and (overriders or targetCluster) can''t co-exist'
          repo: karmada-io/karmada
