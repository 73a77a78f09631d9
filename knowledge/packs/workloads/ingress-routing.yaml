patterns:
  - id: ingress-sub-path-assets
    title: The application does not know that it is served under a sub-path
    category: config
    match:
      - says: '\b(?:css|js|javascript|assets|static (?:files?|resources?|content)|stylesheets?)\b.{0,60}(?:\b404\b|not (?:be )?(?:load|render|found|served)|n.t load|fail\w* to load)|(?:\b404\b|(?:not|n.t|unable to|fails? to) load(?:ing)?).{0,30}\b(?:css|js|assets|static (?:files?|resources?))\b|静态(?:资源|文件).{0,15}(?:404|加载不|无法加载)'
    needs:
      - any:
          - 'ingress'
          - says: 'ingress'
          - {fact: {project: ingress}}
      - any:
          - 'rewrite|path: /\w'
          - says: 'rewrit|sub.?path|path.based|prefix|子路径'
    explains: [ingress-not-routing]
    cause: >-
      `rewrite-target` changes the request's path, not the links in the response. The page asks for its scripts and
      styles from `/`, which the sub-path's rule does not match. Also, since ingress-nginx 0.22, `rewrite-target: /`
      without a capture group sends every request to `/`.
    zh: rewrite-target 只改写请求路径，不改写页面里的链接。请给应用设置 base path，或使用独立域名。
    fix:
      - text: Set the application's base URL or context path to the sub-path, or give it a host name of its own.
      - text: >-
          If its links are relative, keep the rest of the path: `path: /app(/|$)(.*)` with `rewrite-target: /$2`, and
          open it with the trailing slash.
    ask: [describe-ingress]
    references:
      - https://github.com/kubernetes/ingress-nginx/issues/4149
      - https://github.com/kubernetes/ingress-nginx/issues/9241
      - https://github.com/kubernetes/ingress-nginx/issues/10108
    examples:
      fires:
        - text: 'With path based routing on the ingress, the CSS & js contents are 404 but index.html works.'
      misses:
        - 'My ingress with rewrite-target gives 404.'

  - id: ingress-plain-http-to-tls-port
    title: A proxy sends plain HTTP to a TLS port
    category: config
    match:
      - 'plain HTTP request was sent to HTTPS port|Client sent an HTTP request to an HTTPS server|speaking plain HTTP to an SSL-enabled server'
      - says: 'plain HTTP request was sent to HTTPS port'
    needs:
      - any:
          - 'ingress'
          - says: 'ingress'
          - {fact: {project: ingress}}
    explains: [ingress-not-routing, tls-scheme-mismatch]
    cause: >-
      One hop has ended TLS and forwards plain HTTP to a port that expects HTTPS. Either a load balancer with its own
      certificate targets the controller's HTTPS port, or the ingress speaks HTTP to a backend that serves TLS.
    zh: 某一层终止 TLS 后把明文转发到了 HTTPS 端口。请让负载均衡指向控制器的 http 端口，或为后端设置 backend-protocol。
    fix:
      - text: >-
          If the load balancer ends TLS, point its port 443 at the controller's HTTP port:
          `controller.service.targetPorts.https=http` in the chart.
      - text: 'If the backend serves TLS, annotate the Ingress `nginx.ingress.kubernetes.io/backend-protocol: HTTPS`.'
    ask: [describe-ingress]
    references:
      - https://github.com/digitalocean/digitalocean-cloud-controller-manager/issues/368
      - https://github.com/kubernetes/ingress-nginx/issues/6822
      - https://github.com/bitnami/charts/issues/6411
    examples:
      fires:
        - source: https://github.com/digitalocean/digitalocean-cloud-controller-manager/issues/368
          text: 'ingress-nginx: 400 Bad Request The plain HTTP request was sent to HTTPS port'
      misses:
        - 'The ingress answers 400 Bad Request.'

  - id: ingress-annotations-of-other-controller
    title: The annotations belong to the other NGINX controller
    category: config
    match:
      - all:
          - 'nginx\.ingress\.kubernetes\.io/'
          - any:
              - {fact: {project: ^kubernetes-ingress$}}
              - 'nginx/nginx-ingress:|nginx\.org/ingress-controller'
          - says: 'annotation.{0,80}(?:not work|n.t work|ignored|no effect|not appl)|(?:rewrite|backend-protocol|body-size).{0,30}(?:not work|n.t work|ignored)'
    explains: [ingress-not-routing]
    cause: >-
      There are two NGINX ingress controllers. `nginx.ingress.kubernetes.io/` annotations are for the community's
      ingress-nginx, and the controller of F5 NGINX reads `nginx.org/` ones instead.
    zh: 注解属于社区版 ingress-nginx，而运行的是 F5 NGINX 的控制器。请改用 nginx.org/ 注解。
    fix:
      - text: >-
          Check the controller's image, and use its own annotations, such as `nginx.org/ssl-services` for an HTTPS
          backend. Or install the controller that the manifest was written for.
    ask: [describe-ingress]
    references:
      - https://github.com/nginx/kubernetes-ingress/issues/1724
      - https://github.com/nginx/kubernetes-ingress/issues/925
    examples:
      fires:
        - text: |
            The annotation has no effect on our nginx/nginx-ingress:1.12 controller.
            nginx.ingress.kubernetes.io/backend-protocol: "HTTPS"

      misses:
        - 'nginx.ingress.kubernetes.io/backend-protocol: "HTTPS"'

  - id: ingress-proxy-protocol-mismatch
    title: Connections reach the ingress without a PROXY protocol header
    category: config
    match:
      - 'broken header: .*while reading PROXY protocol'
    explains: [ingress-not-routing, acme-http01-self-check]
    cause: >-
      The controller has `use-proxy-protocol` on, and some client sends no such header. If every request fails, the
      load balancer does not send it. If only calls from pods fail, such as cert-manager's self check, they bypass the
      load balancer. An empty header is just a health check.
    zh: 控制器开启了 use-proxy-protocol，而连接没有带 PROXY 头。请让负载均衡与控制器的设置一致；集群内访问会绕过负载均衡。
    fix:
      - text: Turn the PROXY protocol on at both the load balancer and the controller, or off at both.
      - text: >-
          From inside the cluster, call the application's Service directly, or have the load balancer publish a host
          name in place of its IP address, so that kube-proxy does not short-cut it.
    references:
      - https://github.com/kubernetes/ingress-nginx/issues/13139
      - https://github.com/kubernetes/ingress-nginx/issues/10821
      - https://github.com/kubernetes/ingress-nginx/issues/9643
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/issues/13139
          text: '[error] 32#32: *10068 broken header: "" while reading PROXY protocol, client: 10.19.1.128, server: 0.0.0.0:443'
      misses:
        - 'use-proxy-protocol: "true"'

  - id: ingress-read-timeout
    title: The ingress closes a connection after 60 seconds of silence
    category: config
    fallback: true
    match:
      - 'upstream timed out .{0,40}while (?:reading (?:response header from )?upstream|proxying upgraded connection)'
      - says: '(?:\b504\b|web ?sockets?|connections?|requests?).{0,50}(?:after|at) (?:about |exactly |around )?(?:60 ?s|(?:1|one|a) min)'
    needs:
      - any:
          - 'ingress'
          - says: 'ingress'
          - {fact: {project: ingress}}
    unless:
      - {fact: {product: karmada}}
    explains: [ingress-not-routing]
    cause: >-
      NGINX waits `proxy-read-timeout`, 60 seconds by default, for the backend to send something. A slower request
      gets 504, and an idle WebSocket is closed.
    zh: NGINX 默认 60 秒读超时：慢请求返回 504，空闲的 WebSocket 被断开。请调大 proxy-read-timeout。
    fix:
      - text: Raise the timeouts, in plain seconds.
        command: kubectl annotate ingress <name> -n {{namespace}} nginx.ingress.kubernetes.io/proxy-read-timeout=3600 nginx.ingress.kubernetes.io/proxy-send-timeout=3600 --overwrite
      - text: >-
          If that changes nothing, raise the idle timeout of the load balancer in front. If the request should be
          quick, look at why the backend hangs.
    ask: [describe-ingress]
    references:
      - https://github.com/nginx/kubernetes-ingress/issues/715
      - https://github.com/kubernetes/ingress-nginx/issues/2917
    examples:
      fires:
        - source: https://github.com/nginx/kubernetes-ingress/issues/715
          text: '[nginx-ingress-2zbxs] 2019/10/01 02:33:15 [info] 27#27: *519 upstream timed out (110: Connection timed out) while proxying upgraded connection'
      misses:
        - 'ingress: upstream timed out (110: Connection timed out) while connecting to upstream'

  - id: ingress-underscore-headers-dropped
    title: NGINX drops request headers with an underscore
    category: config
    fallback: true
    match:
      - says: 'headers?\b.{0,30}underscores?.{0,40}(?:dropped|removed|stripped|missing|lost|not (?:being )?(?:pass|forward))|(?:drops|removes|strips|dropping|stripping) .{0,20}headers? with (?:an )?underscore|下划线.{0,20}(?:header|请求头).{0,10}(?:丢|过滤)'
    needs:
      - any:
          - 'ingress'
          - says: 'ingress'
          - {fact: {project: ingress}}
    cause: NGINX treats a header name with an underscore as invalid by default, and does not pass it to the backend.
    zh: NGINX 默认丢弃名称含下划线的请求头。请改用连字符，或在控制器的 ConfigMap 中开启 enable-underscores-in-headers。
    fix:
      - text: >-
          Use hyphens in the name, or set `enable-underscores-in-headers: "true"` in the ingress-nginx ConfigMap. It
          is not an annotation.
    ask: [describe-ingress]
    references:
      - https://github.com/kubernetes/ingress-nginx/issues/2974
      - https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/configmap.md
    examples:
      fires:
        - text: 'Headers with an underscore are dropped by the ingress.'
      misses:
        - 'The ingress passes headers with an underscore.'

  - id: ingress-passthrough-not-enabled
    title: TLS passthrough is not in effect
    category: config
    confidence: possible
    fallback: true
    match:
      - says: '(?:ssl|tls)[- ]?pass-?through\W.{0,40}(?:not work|n.t work|ignored|no effect|不生效)'
    needs:
      - any:
          - 'ingress'
          - says: 'ingress'
          - {fact: {project: ingress}}
      - any:
          - 'nginx'
          - says: 'nginx'
          - {fact: {project: nginx}}
    unless:
      - any:
          - 'enable-ssl-passthrough'
          - says: 'enable-ssl-passthrough'
    explains: [ingress-not-routing]
    cause: >-
      ingress-nginx ignores the `ssl-passthrough` annotation unless the controller runs with
      `--enable-ssl-passthrough`. With the flag, it routes by the TLS server name alone, so paths and the Ingress's
      other annotations do not apply.
    zh: ssl-passthrough 注解需要控制器加上 --enable-ssl-passthrough；透传只按 SNI 路由，路径和其他注解不生效。
    fix:
      - text: Add `--enable-ssl-passthrough` to the controller's arguments, and connect with the rule's host name.
      - text: >-
          To route by path to a backend that speaks TLS, use `nginx.ingress.kubernetes.io/backend-protocol: HTTPS`
          instead.
    ask: [describe-ingress]
    references:
      - https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/tls.md
      - https://github.com/kubernetes/ingress-nginx/blob/main/docs/user-guide/nginx-configuration/annotations.md
    examples:
      fires:
        - text: 'The ssl-passthrough annotation of my nginx ingress does not work.'
      misses:
        - 'The ssl-passthrough annotation of my nginx ingress works.'

  - id: ingress-service-not-found
    title: The Ingress names a Service that is not in its namespace
    category: config
    fallback: true
    match:
      - 'Error obtaining Endpoints for Service "(?P<service>[^"]+)": no object matching key'
    unless:
      - {fact: {product: karmada}}
      - 'Service "[^"]*/derived-'
    explains: [ingress-not-routing]
    cause: >-
      The controller finds no Service {{service}}, and answers 503 for that path. The backend's name is wrong, or the
      Service is in another namespace, which an Ingress cannot refer to. A single such line during an install is
      harmless.
    zh: Ingress 引用的 Service 不在同一命名空间，或名称有误。
    fix:
      - text: Correct the backend's name, or create the Ingress in the Service's namespace.
        command: kubectl get ingress,service -A
    references:
      - https://github.com/bitnami/charts/issues/13644
      - https://github.com/kubernetes/ingress-nginx/issues/4238
    examples:
      fires:
        - source: https://github.com/bitnami/charts/issues/13644
          text: 'Error obtaining Endpoints for Service "namespace/svcname": no object matching key "namespace/svcname" in local store'
      misses:
        - 'Service "default/shop" does not have any active Endpoint.'
