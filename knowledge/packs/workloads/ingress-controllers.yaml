patterns:
  - id: ingress-controller-port-unavailable
    title: ingress-nginx cannot open its port
    category: config
    match:
      - 'port (?P<port>\d+) is already in use\. Please check the flag --'
    explains: [pod-crash-loop]
    cause: >-
      The controller says this whenever it cannot listen on {{port}}. With `hostNetwork`, another process on the node
      holds the port. Otherwise it is usually a missing permission: the non-root binary needs `NET_BIND_SERVICE`,
      which a changed `securityContext`, a policy or Docker's `aufs` storage driver takes away.
    zh: 控制器无法监听端口：hostNetwork 下端口被占用，或缺少 NET_BIND_SERVICE 权限（securityContext 被改、aufs 驱动）。
    fix:
      - text: With `hostNetwork`, find the listener on the node.
        command: sudo ss -ltnp 'sport = :{{port}}'
      - text: >-
          Otherwise restore the `securityContext` of this release's manifest and pull the image again, or listen on
          high ports with `--http-port` and `--https-port`.
    references:
      - https://github.com/kubernetes/ingress-nginx/issues/2781
      - https://github.com/kubernetes/ingress-nginx/blob/main/internal/net/net.go
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/issues/2781
          text: 'F0809 07:07:36.049759       8 main.go:72] Port 80 is already in use. Please check the flag --http-port'
      misses:
        - '--http-port=8080'

  - id: ingress-controller-wrong-user
    title: ingress-nginx runs as another user than its image expects
    category: config
    match:
      - 'could not create PEM certificate file /etc/ingress-controller/\S+ .*permission denied'
    explains: [pod-crash-loop, container-permission-denied]
    cause: >-
      The controller's directories belong to the image's own user, and the pod's `runAsUser` is another. The manifest
      is of another release than the image, or a policy assigns the user.
    zh: runAsUser 与镜像用户不一致。请使用与镜像同版本的清单或 chart。
    fix:
      - text: >-
          Use the manifest or chart of the same release as the image, with its `securityContext` unchanged. On
          OpenShift, grant an SCC that allows that user.
    references:
      - https://github.com/kubernetes/ingress-nginx/issues/4057
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/issues/4057
          text: 'unexpected error storing fake SSL Cert: could not create PEM certificate file /etc/ingress-controller/ssl/default-fake-certificate.pem: open /etc/ingress-controller/ssl/default-fake-certificate.pem: permission denied'
      misses:
        - '"SSL fake certificate created" file="/etc/ingress-controller/ssl/default-fake-certificate.pem"'

  - id: ingress-aws-subnets-not-found
    title: The AWS Load Balancer Controller finds no suitable subnets
    category: config
    match:
      - 'couldn.t auto-discover subnets|unable to (?:discover|resolve) at least one subnet|cannot find at least two subnets from different Availability Zones'
    unless:
      - 'UnauthorizedOperation|AccessDenied|WebIdentityErr|NoCredentialProviders'
    explains: [ingress-not-routing, load-balancer-pending]
    cause: >-
      The controller picks subnets by their tags. The load balancer's scheme decides which tag counts, and is internal
      unless annotated. An ALB needs subnets in two zones.
    zh: 控制器按标签查找子网，没有找到。请检查子网标签、scheme 注解和 --cluster-name。
    fix:
      - text: >-
          Tag public subnets `kubernetes.io/role/elb=1` and private ones `kubernetes.io/role/internal-elb=1`. For a
          public ALB, set `alb.ingress.kubernetes.io/scheme: internet-facing`.
      - text: >-
          Check that the controller's `--cluster-name` is the name in the subnets' `kubernetes.io/cluster/` tag, or
          list them in the `alb.ingress.kubernetes.io/subnets` annotation.
    references:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/3051
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/1693
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/deploy/subnet_discovery.md
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/3051
          text: 'Warning   FailedBuildModel         ingress/appname   Failed build model due to couldn''t auto-discover subnets: unable to discover at least one subnet.'
      misses:
        - 'Normal SuccessfullyReconciled ingress/web Successfully reconciled'

  - id: ingress-gke-health-check-fails
    title: Google's load balancer finds the backend unhealthy
    category: probe
    match:
      - '"k8s[\w-]+": ?"UNHEALTHY"'
      - all:
          - says: '(?:backends?|instances?|gateway)\b.{0,40}unhealthy|unhealthy.{0,20}backends?'
          - says: 'ingress'
          - any:
              - says: '\bGKE\b|\bGC[EP]\b|google cloud'
              - {fact: {distro: gke}}
    explains: [ingress-not-routing]
    cause: >-
      A GKE Ingress runs a health check of its own, by default on `/`, and takes only status 200. An application that
      redirects, needs a login or answers 404 there gets no traffic, and clients get 502.
    zh: GKE Ingress 的健康检查默认请求 /，且只接受 200。请用 BackendConfig 指定健康检查路径。
    fix:
      - text: >-
          Point the check at a path that answers 200, with `healthCheck.requestPath` in a BackendConfig for the
          Service.
      - text: Check that the firewall lets Google's health checks reach that port.
    ask: [describe-ingress]
    references:
      - https://github.com/kubernetes/ingress-gce/issues/762
      - https://github.com/kubernetes/kubernetes/issues/45438
      - https://github.com/kubernetes/kubernetes/issues/20555
      - https://github.com/kubernetes/ingress-gce/blob/master/pkg/apis/backendconfig/v1/types.go
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-gce/issues/762
          text: 'ingress.kubernetes.io/backends:               {"k8s-be-30167--01177f64ec764488":"HEALTHY","k8s-be-32416--01177f64ec764488":"UNHEALTHY"}'
      misses:
        - 'ingress.kubernetes.io/backends: {"k8s-be-30167--01177f64ec764488":"HEALTHY"}'

  - id: ingress-nginx-configuration-invalid
    title: An Ingress makes NGINX's configuration invalid
    category: config
    match:
      - '\[emerg\] .* in /tmp/(?:nginx/)?nginx-cfg'
    explains: [webhook-denied, ingress-not-routing]
    cause: >-
      ingress-nginx builds one configuration from all Ingresses, and NGINX rejects it. Usually a snippet annotation,
      or a snippet in the ConfigMap, has a syntax error or repeats a directive. It may be in another Ingress than
      yours, and blocks every change until it is corrected.
    zh: 某个 Ingress 或 ConfigMap 的 snippet 使 NGINX 配置无效，会阻塞所有变更。请按 emerg 提示修正。
    fix:
      - text: >-
          Search the Ingresses and the controller's ConfigMap for the word that the `[emerg]` line quotes, and correct
          or remove that snippet.
        command: kubectl get ingress -A -o yaml | grep -A8 snippet
    references:
      - https://github.com/kubernetes/ingress-nginx/issues/13351
      - https://github.com/GluuFederation/cloud-native-edition/issues/228
    examples:
      fires:
        - source: https://github.com/kubernetes/ingress-nginx/issues/13351
          text: 'nginx: [emerg] unexpected "1" in /tmp/nginx/nginx-cfg804124351:659'
      misses:
        - 'NGINX reload triggered due to a change in configuration'

  - id: ingress-azure-health-probe-path
    title: Azure's load balancer probes the ingress at a path that answers 404
    category: probe
    fallback: true
    match:
      - all:
          - any:
              - says: '\bAKS\b|azure'
              - {fact: {distro: aks}}
              - {fact: {project: ^aks$}}
          - says: 'ingress.nginx|nginx.ingress'
          - says: '(?:load ?balancer|\bLB|ingress).{0,12} health ?(?:probe|check)|(?:external|public) ip.{0,40}(?:time[sd]? ?out|not (?:work|reach|respond|access)|unreachable)'
    unless:
      - 'health-probe-request-path'
    explains: [ingress-not-routing, connection-times-out]
    cause: >-
      On AKS, from about 1.24, the load balancer's health probe uses HTTP on `/`. ingress-nginx answers 404 there, so
      every node counts as down and connections time out.
    zh: AKS 负载均衡用 HTTP 探测 /，得到 404 后不再转发。请把探测路径注解设为 /healthz。
    fix:
      - text: Set the probe's path on the controller's Service, also in the chart's values.
        command: kubectl annotate service <controller-service> -n {{namespace}} service.beta.kubernetes.io/azure-load-balancer-health-probe-request-path=/healthz --overwrite
    ask: [describe-ingress]
    references:
      - https://github.com/Azure/AKS/issues/3210
      - https://github.com/kubernetes/ingress-nginx/issues/9601
      - https://github.com/kubernetes/ingress-nginx/issues/10869
    examples:
      fires:
        - text: 'After upgrading AKS, the public IP of ingress-nginx is not working.'
      misses:
        - 'On AKS, ingress-nginx returns 404.'

  - id: ingress-minikube-needs-tunnel
    title: minikube's ingress is not reachable from macOS or Windows without a tunnel
    category: network
    fallback: true
    match:
      - says: 'ingress.{0,40}(?:not (?:work|reachable|accessible)|n.t work|times? out|hangs)|(?:can ?not|can.?t|unable to) (?:access|reach|curl) .{0,20}ingress'
    needs:
      - any:
          - {fact: {distro: ^minikube$}}
          - {fact: {project: ^minikube$}}
          - says: 'minikube'
      - any:
          - {fact: {os: macos|windows}}
          - says: '\bmac(?:os|book)?\b|docker desktop'
    unless:
      - any:
          - 'virtualbox|hyperkit|hyper-?v|minikube tunnel|MK_ADDON_ENABLE'
          - says: 'virtualbox|hyperkit|hyper-?v|minikube tunnel|MK_ADDON_ENABLE'
      - says: '\b(?:404|50[234])\b'
      - any:
          - 'ImagePull|ErrImage|Failed to pull|CrashLoop|calling webhook'
          - says: 'ImagePull|ErrImage|Failed to pull|CrashLoop|calling webhook'
    explains: [ingress-not-routing]
    cause: >-
      With the Docker driver on macOS and Windows, the address from `minikube ip` is inside Docker's VM, and the host
      has no route to it.
    zh: macOS 和 Windows 上使用 Docker 驱动时，宿主机访问不到 minikube ip。请运行 minikube tunnel 并访问 127.0.0.1。
    fix:
      - text: Keep the tunnel running, and point the Ingress's host name at `127.0.0.1`, not at `minikube ip`.
        command: minikube tunnel
    ask: [describe-ingress]
    references:
      - https://github.com/kubernetes/minikube/issues/13510
      - https://github.com/kubernetes/website/issues/44651
    examples:
      fires:
        - text: 'With minikube and the Docker driver on my Mac, the ingress does not work.'
      misses:
        - 'With minikube on Ubuntu, the ingress does not work.'
