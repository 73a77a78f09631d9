patterns:
  - id: ingress-class-not-matched
    title: The controller ignores the Ingress because of its class
    zh_title: 控制器因 class 不匹配而忽略了该 Ingress
    category: config
    confidence: likely
    match:
      - 'ingress does not contain a valid IngressClass|Ignoring ingress because of error while validating ingress class'
    explains: [ingress-not-routing]
    cause: >-
      Since 1.0, ingress-nginx serves only an Ingress whose class is its own. Without `ingressClassName` it gets no
      address, and requests get 404.
    zh: Ingress 没有指定该控制器的 class，因此被忽略。请设置 `spec.ingressClassName`。
    fix:
      - text: Set `spec.ingressClassName` to a class from this list, or mark that IngressClass as the default.
        zh: 把 `spec.ingressClassName` 设为列表中的某个 class，或者把该 IngressClass 设为默认。
        command: kubectl get ingressclass
        where: cluster
        risk: change
        confirm: '`kubectl get ingress -A` shows the class and an address.'
        zh_confirm: '`kubectl get ingress -A` 显示 class 和地址。'
    references:
      - https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/controller/store/store.go
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/controller/store/store.go
          text: '"Ignoring ingress because of error while validating ingress class" ingress="default/shop" error="ingress does not contain a valid IngressClass"'
      misses:
        - '"Found valid IngressClass" ingress="default/shop" ingressclass="nginx"'

  - id: ingress-webhook-test-killed
    title: The controller's test of the configuration is killed
    category: resources
    match:
      - passage: 'validate\.nginx\.ingress\.kubernetes\.io\W+ denied the request:[ -]*Error: signal: killed'
    explains: [webhook-denied]
    cause: >-
      To validate an Ingress, the controller tests the whole configuration in a second nginx process. That process
      was killed, most likely at the container's memory limit.
    fix:
      - text: Raise the memory limit of the ingress-nginx controller.
    references:
      - https://github.com/kubernetes/ingress-nginx/issues/6902
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/issues/6902
          text: |
            admission webhook "validate.nginx.ingress.kubernetes.io" denied the request:
            -------------------------------------------------------------------------------
            Error: signal: killed
      misses:
        - 'admission webhook "validate.nginx.ingress.kubernetes.io" denied the request:'

  - id: ingress-snippets-disabled
    title: ingress-nginx does not allow snippet annotations
    zh_title: ingress-nginx 不允许 snippet 注解
    category: config
    confidence: certain
    match:
      - 'Snippet directives are disabled by the Ingress administrator|contains risky annotation based on ingress configuration'
    explains: [webhook-denied]
    cause: >-
      Snippet annotations are off by default since 1.9, and 1.12 also refuses annotations above the `High` risk level.
    zh: ingress-nginx 默认禁用了 snippet 注解。请改用专用注解，或在 ConfigMap 中开启 `allow-snippet-annotations`。
    fix:
      - text: Use a dedicated annotation in place of the snippet, if there is one.
        zh: 如果有专用的注解，请用它代替 snippet。
        where: cluster
        risk: change
      - text: >-
          Or set `allow-snippet-annotations: "true"` and `annotations-risk-level: Critical` in the controller's
          ConfigMap.
        zh: '或者在控制器的 ConfigMap 中设置 `allow-snippet-annotations: "true"` 和 `annotations-risk-level: Critical`。'
        where: cluster
        risk: change
        warning: Whoever can create an Ingress can then inject NGINX configuration and read the controller's Secrets.
        zh_warning: 之后任何能创建 Ingress 的人都可以注入 NGINX 配置，并读取控制器的 Secret。
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
    references:
      - https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/controller/controller.go
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/controller/controller.go
          text: nginx.ingress.kubernetes.io/configuration-snippet annotation cannot be used. Snippet directives are disabled by the Ingress administrator
      misses:
        - 'allow-snippet-annotations: "true"'

  - id: ingress-path-duplicate
    title: Another Ingress already has this host and path
    category: config
    confidence: certain
    match:
      - 'host "[^"]*" and path "[^"]*" is already defined in ingress (?P<other>[\w./-]+)'
    explains: [webhook-denied]
    cause: The admission webhook refuses a second rule for the same host and path. {{other}} has it.
    zh: 相同的 host 和 path 已由 {{other}} 定义。请修改其一，或删除旧的 Ingress。
    fix:
      - text: Use another host or path, or remove the rule from the other Ingress.
    references:
      - https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/controller/controller.go
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/controller/controller.go
          text: host "shop.example.com" and path "/" is already defined in ingress default/shop
      misses:
        - 'ingress.networking.k8s.io/shop created'

  - id: ingress-regex-path-type
    title: A regular-expression path needs pathType ImplementationSpecific
    category: config
    confidence: certain
    match:
      - 'path \S+ cannot be used with pathType (?:Prefix|Exact)'
    explains: [webhook-denied]
    cause: With strict path validation, `Prefix` and `Exact` paths may hold only plain characters.
    zh: '含正则或特殊字符的路径必须使用 `pathType: ImplementationSpecific`。'
    fix:
      - text: >-
          Set `pathType: ImplementationSpecific`. If you cannot change the Ingress, set `strict-validate-path-type:
          "false"` in the controller's ConfigMap.
    references:
      - https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/inspector/inspector.go
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/inspector/inspector.go
          text: path /api(/|$)(.*) cannot be used with pathType Prefix
      misses:
        - 'pathType: Prefix'

  - id: ingress-body-too-large
    title: The ingress limits the size of a request body
    category: config
    confidence: likely
    match:
      - '413 \(?Request Entity Too Large|client intended to send too large body'
    needs:
      - 'ingress'
    cause: ingress-nginx accepts request bodies up to 1 MB by default.
    zh: ingress-nginx 默认只允许 1 MB 的请求体。请调大 `proxy-body-size` 注解。
    fix:
      - text: Raise the limit on the Ingress. NGINX Inc.'s controller uses `nginx.org/client-max-body-size` instead.
        command: kubectl annotate ingress <name> -n {{namespace}} nginx.ingress.kubernetes.io/proxy-body-size=100m --overwrite
    references:
      - https://github.com/kubernetes/ingress-nginx/issues/6005
      - https://github.com/NCEAS/metacat/issues/2042
    examples:
      fires:
        - source: https://github.com/NCEAS/metacat/issues/2042
          text: Nginx ingress returns 413 Request Entity Too Large
      misses:
        - 'ingress returns 404 Not Found'

  - id: ingress-header-too-big
    title: The backend's response headers exceed the proxy buffer
    category: config
    confidence: likely
    match:
      - 'upstream sent too big header'
    explains: [ingress-not-routing]
    cause: NGINX answers 502 when response headers, usually login cookies, do not fit its 4k buffer.
    zh: 后端响应头超过了 NGINX 的缓冲区，导致 502。请调大 `proxy-buffer-size`。
    fix:
      - text: Raise the buffer. NGINX Inc.'s controller uses `nginx.org/proxy-buffer-size` instead.
        command: kubectl annotate ingress <name> -n {{namespace}} nginx.ingress.kubernetes.io/proxy-buffer-size=16k --overwrite
    references:
      - https://github.com/nginx/kubernetes-ingress/issues/2123
    examples:
      fires:
        - source: https://github.com/nginx/kubernetes-ingress/issues/2123
          text: upstream sent too big header while reading response header from upstream
      misses:
        - 'upstream timed out while reading response header from upstream'

  - id: ingress-default-certificate
    title: The ingress serves its default certificate
    category: certificate
    confidence: likely
    fallback: true
    match:
      - 'Kubernetes Ingress Controller Fake Certificate|Error getting SSL certificate .* Using default certificate|valid for ingress\.local, not'
    cause: >-
      The controller has no usable certificate for this host. The TLS Secret is missing from the Ingress's namespace
      or not issued yet, or the host is not under `spec.tls.hosts` or in the certificate.
    zh: 控制器没有找到该域名可用的证书，因此使用了默认假证书。请检查 TLS Secret 是否在同一命名空间、域名是否匹配。
    fix:
      - text: >-
          Check that `spec.tls` names the host and an existing Secret in the same namespace, and that the certificate
          covers the host.
        command: kubectl get ingress,secret -n {{namespace}}
    references:
      - https://github.com/kubernetes/ingress-nginx/blob/main/internal/net/ssl/ssl.go
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/blob/main/internal/net/ssl/ssl.go
          text: 'subject: O=Acme Co; CN=Kubernetes Ingress Controller Fake Certificate'
      misses:
        - 'subject: CN=shop.example.com'

  - id: ingress-redirect-loop
    title: The ingress and its backend redirect each other to HTTPS
    category: config
    confidence: likely
    match:
      - 'ERR_TOO_MANY_REDIRECTS|too many redirects|redirect loop'
    needs:
      - 'ingress'
    cause: TLS ends at a load balancer or at the ingress, and the next hop sees plain HTTP and redirects to HTTPS again.
    zh: TLS 在前一层终止，后一层看到的是 HTTP 又重定向到 HTTPS，形成循环。请只保留一处重定向。
    fix:
      - text: >-
          If the backend serves TLS itself, set `nginx.ingress.kubernetes.io/backend-protocol: HTTPS`, or turn off its
          own redirect.
      - text: >-
          If a load balancer ends TLS, set `use-forwarded-headers: "true"` in the controller's ConfigMap, or the
          annotation `ssl-redirect: "false"`. Behind Cloudflare, change the SSL mode from Flexible to Full.
    references:
      - https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/annotations.md
      - https://github.com/cloudflare/cloudflare-docs/pull/33132
      - https://github.com/kubernetes/ingress-nginx/issues/1957
    examples:
      fires:
        - text: Behind the ingress, the browser reports too many redirects.
      misses:
        - 'The ingress redirects HTTP to HTTPS.'

  - id: ingress-not-routing
    kind: symptom
    title: Requests through an Ingress do not reach the application
    zh_title: 经过 Ingress 的请求没有到达应用
    category: network
    match:
      - says: 'ingress.{0,60}(?:\b(?:404|502|503|504)\b|not work|n.t work|no address|not accessible|无法访问|访问不了|不生效)|(?:\b(?:404|502|503|504)\b|(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) (?:access|reach)).{0,60}ingress'
      - 'default backend - 404|connect\(\) failed \(111: Connection refused\) while connecting to upstream'
      - 'upstream (?:prematurely closed connection|timed out .{0,40}while connecting)'
      - says: 'ingress.{0,40}(?:(?:empty|no|without) (?:an? |ip )?address|address.{0,15}(?:empty|blank))|address.{0,20}(?:empty|blank).{0,40}ingress'
    cause: >-
      404 means that no rule matched, 503 that the Service has no ready endpoints, and 502 or 504 that the backend's
      port or protocol is wrong or unreachable.
    zh: 404 表示没有匹配的规则，503 表示 Service 没有就绪的后端，502/504 表示后端端口或协议不对。
    ask: [describe-ingress, 'logs:ingress-nginx', service-and-endpoints]
    references:
      - https://kubernetes.io/docs/concepts/services-networking/ingress/
    examples:
      fires:
        - text: My ingress returns 503.
      misses:
        - 'The ingress works.'
