patterns:
  - id: karmada-mci-backends-unreachable
    title: The ingress controller cannot reach the members' pods
    zh_title: ingress 控制器访问不到成员集群的 Pod
    category: network
    match:
      - 'upstream timed out .*while connecting to upstream|\(113: (?:No route to host|Host is unreachable)\)'
    needs:
      - fact: {product: karmada}
      - any:
          - fact: {project: multi-cluster-ingress}
          - 'Multi-? ?Cluster[ -]?Ingress|\bmci\b|多集群 ?ingress'
          - says: 'Multi-? ?Cluster[ -]?Ingress|\bmci\b|多集群 ?ingress'
    explains: [karmada-mci-request-fails, karmada-mcs-not-reachable]
    cause: >-
      The multi-cluster ingress controller runs on the host cluster and proxies straight to pod IPs in the members. The host
      cluster's container network must be connected to theirs too, with no overlapping CIDRs.
    zh: 多集群 ingress 控制器在 host 集群上直连成员集群的 Pod IP，host 集群的容器网络也必须与成员集群打通（如加入 Submariner）。
    fix:
      - text: Try the `upstream` pod IP from the controller's log, from inside the controller's pod.
        where: host
        risk: none
        zh: 在控制器的 Pod 里，试着访问其日志中 `upstream` 的 Pod IP。
      - text: Add the host cluster to the Submariner mesh, or add routes between its pod network and the members.
        where: host
        risk: change
        zh: 把 host 集群加入 Submariner 网络，或在它的 Pod 网络与成员集群之间添加路由。
    ask: [karmada-mci-objects, karmada-mcs-network]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-ingress.md
      - https://github.com/karmada-io/karmada/issues/2479
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2479
          repo: karmada-io/karmada
          title: MultiClusterIngress gives 504
          text: '[error] 289#289: *58621 upstream timed out (110: Operation timed out) while connecting to upstream, client: 10.42.0.1, server: demo.localdev.me'
      misses:
        - repo: karmada-io/karmada
          title: Ingress is slow
          text: 'upstream timed out (110: Operation timed out) while connecting to upstream'

  - id: karmada-mci-no-controller
    title: No controller is serving the MultiClusterIngress
    zh_title: 没有控制器在处理 MultiClusterIngress
    category: config
    confidence: possible
    match:
      - says: '(?:Multi-? ?Cluster[ -]?Ingress|\bmci\b|多集群 ?ingress).{0,80}(?:no (?:address|effect)|address.{0,12}empty|nothing happens|\b404\b|不生效|没有.{0,4}地址)'
    needs:
      - fact: {product: karmada}
    cause: >-
      Karmada stores a MultiClusterIngress but does not act on it, and the stock ingress-nginx ignores it. It takes
      multi-cluster-ingress-nginx, given a kubeconfig for karmada-apiserver, and backends that are exported and imported.
    zh: Karmada 自身不处理 MultiClusterIngress。需要部署 multi-cluster-ingress-nginx 并连接 karmada-apiserver，后端服务还要导出和导入。
    fix:
      - text: Deploy multi-cluster-ingress-nginx on the host cluster with `--karmada-kubeconfig`, and use its `ingressClassName`.
        where: host
        risk: change
        zh: 在 host 集群上部署带 `--karmada-kubeconfig` 参数的 multi-cluster-ingress-nginx，并使用它的 `ingressClassName`。
      - text: Check that each backend has a ServiceExport, a ServiceImport and collected endpoints.
        command: '{{kubectl_karmada}} get serviceexports,serviceimports,endpointslices -A'
        where: karmada
        risk: none
        zh: 确认每个后端都有 ServiceExport、ServiceImport 和已收集的 endpoints。
    ask: [karmada-mcs-objects, steps, karmada-mci-log]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-ingress.md
    examples:
      fires:
        - repo: karmada-io/karmada
          text: My MultiClusterIngress has no effect.
      misses:
        - repo: karmada-io/karmada
          text: My MultiClusterIngress routes to both members.

  - id: karmada-mci-request-fails
    kind: symptom
    title: Requests through a MultiClusterIngress fail
    zh_title: 经过 MultiClusterIngress 的请求失败
    category: network
    match:
      - '\b50[234] (?:Bad Gateway|Service|Gateway)|HTTP/\S+ 50[234]\b'
      - says: '(?:^|\D)50[234](?:\D|$)|time[sd]? ?out|not (?:work|reach|access)|(?:can.?not|can.t|unable to) (?:be )?(?:reach|access)|不通|访问不[了到]|无法(?:访问|通信)|超时'
    needs:
      - fact: {product: karmada}
      - any:
          - fact: {project: multi-cluster-ingress}
          - 'kind: MultiClusterIngress'
          - says: 'Mu(?:lt|tl)i-? ?Cluster[ -]?Ingress|(?:^|[^a-z])mci(?:[^a-z]|$)|多集群 ?ingress'
    explains: [karmada-mcs-not-reachable, ingress-not-routing]
    cause: >-
      The controller on the host cluster proxies to the pod IPs of the derived Service. Its log shows whether it has no
      backends or cannot reach them.
    zh: 控制器在 host 集群上直连 derived Service 的 Pod IP。它的日志能说明是没有后端，还是后端不可达。
    ask: [karmada-mci-log, karmada-mci-objects, karmada-mcs-network]
    references:
      - https://github.com/karmada-io/multi-cluster-ingress-nginx/issues/16
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-ingress.md
    examples:
      fires:
        - repo: karmada-io/karmada
          text: My MultiClusterIngress answers with 504.
      misses:
        - repo: karmada-io/karmada
          text: My MultiClusterIngress answers with 200.

  - id: karmada-mci-backend-not-imported
    title: The ingress backend has no derived Service
    zh_title: ingress 的后端没有派生 Service
    category: config
    match:
      - 'Error obtaining (?:Endpoints for )?Service "(?P<ns>[\w-]+)/derived-(?P<service>[\w-]+)": no object matching key'
    explains: [karmada-mci-request-fails, karmada-mci-no-controller, karmada-mcs-not-reachable]
    cause: >-
      multi-cluster-ingress-nginx puts `derived-` before each backend's name and looks for that Service on the Karmada API
      server. It exists only once {{service|the Service}} has a ServiceImport there.
    zh: 控制器会在后端名前加上 derived- 再到 Karmada 控制面查找。请为该服务创建 ServiceExport 和 ServiceImport，后端名写原服务名。
    fix:
      - text: Check the export, the import and the derived Service.
        command: '{{kubectl_karmada}} -n {{ns}} get serviceexports,serviceimports,services,endpointslices'
        where: karmada
        risk: none
        zh: 检查 ServiceExport、ServiceImport 和派生 Service。
      - text: Create a ServiceExport and a ServiceImport with the Service's name, and propagate the export to the members that run it. Name the backend without `derived-`.
        where: karmada
        risk: change
        zh: 创建与该 Service 同名的 ServiceExport 和 ServiceImport，并把 ServiceExport 分发到运行它的成员集群。后端名称不要带 `derived-`。
    references:
      - https://github.com/karmada-io/multi-cluster-ingress-nginx/pull/5
      - https://github.com/karmada-io/multi-cluster-ingress-nginx/blob/main/internal/ingress/controller/controller_mci.go
    examples:
      fires:
        - source: https://github.com/karmada-io/multi-cluster-ingress-nginx/blob/main/internal/ingress/controller/controller_mci.go
          text: 'Error obtaining Endpoints for Service "default/derived-web": no object matching key "default/derived-web" in local store'
      misses:
        - 'Error obtaining Endpoints for Service "default/web": no object matching key "default/web" in local store'

  - id: karmada-mci-class-not-accepted
    title: The controller skips the MultiClusterIngress because of its class
    zh_title: 控制器因为 class 不符而跳过了 MultiClusterIngress
    category: config
    match:
      - 'Ignoring multiclusteringress because of error while validating ingress ?class'
    explains: [karmada-mci-request-fails, karmada-mci-no-controller]
    cause: >-
      The MultiClusterIngress has no `ingressClassName`, or names an IngressClass that the controller does not find or
      that belongs to another controller.
    zh: MultiClusterIngress 没有 ingressClassName，或控制器找不到对应的 IngressClass（它要建在控制器所在的 host 集群上）。
    fix:
      - text: Look for the class on the host cluster, where the controller reads it.
        command: '{{kubectl_host}} get ingressclasses'
        where: host
        risk: none
        zh: 在 host 集群上查找该 class，控制器是从那里读取的。
      - text: Name the controller's class, by default `nginx`, in `spec.ingressClassName`.
        where: karmada
        risk: change
        zh: 在 `spec.ingressClassName` 中填写控制器的 class，默认为 `nginx`。
    references:
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-ingress.md
      - https://github.com/karmada-io/multi-cluster-ingress-nginx/blob/main/internal/ingress/controller/store/store.go
    examples:
      fires:
        - source: https://github.com/karmada-io/multi-cluster-ingress-nginx/blob/main/internal/ingress/controller/store/store.go
          text: '"Ignoring multiclusteringress because of error while validating ingressClass" multiclusteringress="default/demo-localhost"'
      misses:
        - '"Ignoring ingress because of error while validating ingress class" ingress="default/demo"'

  - id: karmada-mci-ignores-plain-ingress
    title: multi-cluster-ingress-nginx does not serve ordinary Ingresses
    zh_title: multi-cluster-ingress-nginx 不处理普通 Ingress
    category: config
    match:
      - all:
          - says: 'multi-?cluster-ingress-nginx'
          - says: '(?:ordinary|normal|plain|regular|native|普通|原生)的? ?ingress.{0,50}(?:\b404\b|not work|ignored|不生效|无法访问)'
    explains: [karmada-mci-no-controller, karmada-mci-request-fails, ingress-not-routing]
    cause: >-
      The fork builds its nginx configuration from MultiClusterIngress objects alone, so the hosts of an ordinary Ingress
      get the default 404.
    zh: multi-cluster-ingress-nginx 只处理 MultiClusterIngress，普通 Ingress 需要另一个控制器和另一个 IngressClass。
    fix:
      - text: Run a second ingress controller for ordinary Ingresses, with its own IngressClass.
        where: host
        risk: change
        zh: 为普通 Ingress 另外部署一个 ingress 控制器，并使用单独的 IngressClass。
    ask: [karmada-mci-log]
    references:
      - https://github.com/karmada-io/multi-cluster-ingress-nginx/blob/main/internal/ingress/controller/controller.go
    examples:
      fires:
        - repo: karmada-io/karmada
          text: Since I installed multi-cluster-ingress-nginx, my ordinary Ingress returns 404.
      misses:
        - repo: karmada-io/karmada
          text: With multi-cluster-ingress-nginx my MultiClusterIngress returns 404.

  - id: karmada-mci-image-must-be-built
    title: The multi-cluster ingress controller is built from source
    zh_title: 多集群 ingress 控制器需要从源码构建
    category: config
    match:
      - 'unknown flag: --karmada-kubeconfig'
      - says: '(?:where|can ?not|can.t).{0,30}image.{0,20}multi-?cluster-ingress-nginx|multi-?cluster-ingress-nginx.{0,12}镜像.{0,8}(?:哪|找不到|拉不)'
    needs:
      - any: ['ingress-nginx|nginx-ingress-controller', {says: 'ingress-nginx'}]
    explains: [karmada-ctl-unknown-flag-or-command, karmada-mcs-not-reachable, pod-crash-loop]
    cause: >-
      Only the multi-cluster-ingress-nginx fork has `--karmada-kubeconfig`, and its guide builds the image from source. The
      stock ingress-nginx image cannot stand in for it.
    zh: 只有 multi-cluster-ingress-nginx 支持 --karmada-kubeconfig，镜像需要从源码构建，官方 ingress-nginx 镜像不能代替。
    fix:
      - text: In a clone of the fork, build the image, then push it to your registry and use it in the Deployment. The build pulls helper images from k8s.gcr.io.
        command: make build image
        where: workstation
        risk: change
        zh: 在该 fork 的代码目录中构建镜像，推送到你的镜像仓库，并在 Deployment 中使用。构建过程会从 k8s.gcr.io 拉取辅助镜像。
    ask: [karmada-mci-log]
    references:
      - https://github.com/karmada-io/multi-cluster-ingress-nginx/issues/9
      - https://github.com/karmada-io/website/blob/main/docs/userguide/service/multi-cluster-ingress.md
    examples:
      fires:
        - repo: karmada-io/karmada
          text: Where can I pull the image of multi-cluster-ingress-nginx?
      misses:
        - repo: karmada-io/karmada
          text: I built the image of multi-cluster-ingress-nginx.
