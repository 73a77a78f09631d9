patterns:
  - id: karmada-image-tag-unpublished
    title: That Karmada image tag was never published
    zh_title: 这个 Karmada 镜像 tag 从未发布过
    category: image
    confidence: likely
    match:
      - '(?:pull|resolve|manifest for).*karmada/karmada-[a-z-]+:(?P<tag>v\d+\.\d+\.\d+\S*?-\d+-g[0-9a-f]{6,}(?:-dirty)?|v0\.0\.0(?:-master)?|v[\d.]+-dirty)'
      - 'karmada/karmada-[a-z-]+:(?P<tag>[\w.-]+)"?:? (?:not found|manifest unknown)'
    unless:
      - 'Successfully pulled image "\S*karmada/karmada-'
    explains:
      - karmada-image-not-pulled
      - karmada-old-registry
      - karmada-own-images-unreachable
      - karmada-init-rollout-times-out
      - karmada-local-up-stalls
    cause: >-
      The tag {{tag}} does not exist in the registry. Only released versions and `latest` are published, while a build
      from source names its images after `git describe`, or `v0.0.0` if it has no version.
    zh: 镜像仓库里没有这个 tag。官方只发布正式版本和 `latest`，源码构建产生的 tag 需要自己构建并推送。
    fix:
      - text: Use the tag of the release that you installed.
        command: '{{kubectl_host}} set image -n {{karmada_namespace}} deployment/<name> ''*=docker.io/karmada/<name>:<release>'''
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 使用你所安装版本的 tag。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
      - text: >-
          For your own code, build the images with that version, then push them to your registry or load them with `kind
          load docker-image`.
        command: make images VERSION=<tag> REGISTRY=<registry>
        where: workstation
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 如果是你自己的代码，请用该版本号构建镜像，再推送到你的镜像仓库，或用 `kind load docker-image` 加载。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [karmada-host-events, karmada-images]
    references:
      - https://github.com/karmada-io/karmada/blob/master/Makefile
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/621
          text: 'Failed to pull image "swr.ap-southeast-1.myhuaweicloud.com/karmada/karmada-controller-manager:v0.7.0-111-g8effddd": rpc error: code = NotFound'
      misses:
        - 'Successfully pulled image "docker.io/karmada/karmada-webhook:v1.10.0" in 3.2s'

  - id: karmada-old-registry
    title: Karmada's images are pulled from the former Huawei Cloud registry
    zh_title: Karmada 镜像仍从以前的华为云镜像仓库拉取
    category: image
    confidence: likely
    match:
      - '(?:Failed to pull|Back-off pulling) image "swr\.ap-southeast-1\.myhuaweicloud\.com/karmada/'
    explains: [karmada-image-not-pulled, karmada-init-rollout-times-out, karmada-local-up-stalls]
    cause: >-
      Installers up to v1.3 take Karmada's images from `swr.ap-southeast-1.myhuaweicloud.com`, and this pull from it
      fails. Later releases use Docker Hub.
    zh: 旧版安装器使用华为云 SWR 镜像仓库，拉取失败。请改用 `docker.io/karmada` 下的镜像或升级版本。
    fix:
      - text: Use `docker.io/karmada/<component>:<version>` in the image flags or values, or install a current release.
        where: host
        risk: change
        zh: 在镜像参数或 values 中使用 `docker.io/karmada/<component>:<version>`，或安装当前版本。
    references:
      - https://github.com/karmada-io/karmada/blob/v1.3.0/charts/karmada/values.yaml
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
    examples:
      fires:
        - source: the kubelet binary
          text: 'Back-off pulling image "swr.ap-southeast-1.myhuaweicloud.com/karmada/karmada-webhook:latest"'
      misses:
        - 'Successfully tagged swr.ap-southeast-1.myhuaweicloud.com/karmada/karmada-search:latest'

  - id: karmada-kubernetes-images-unreachable
    title: The nodes cannot pull etcd or kube-apiserver for Karmada
    zh_title: 节点拉取不到 Karmada 所需的 etcd 或 kube-apiserver 镜像
    category: image
    confidence: likely
    match:
      - '(?:Failed to pull|Back-off pulling|pull and unpack) image "(?P<image>(?:registry\.k8s\.io|k8s\.gcr\.io)/(?:etcd|kube-apiserver|kube-controller-manager)[^"]*)"'
    needs:
      - fact: {product: karmada}
    explains: [karmada-image-not-pulled, karmada-init-rollout-times-out, karmada-local-up-stalls, karmada-operator-waits-for-etcd, karmada-apiserver-cannot-reach-etcd, karmada-etcd-name-unresolved, image-registry-unreachable]
    cause: >-
      Karmada runs stock Kubernetes images, and the host cluster cannot pull {{image}}. That registry is unreachable
      from mainland China and from offline networks, and kind nodes do not share Docker's mirror settings.
    zh: host 集群访问不到 registry.k8s.io，拉取不了 etcd 或 kube-apiserver 镜像。能联网时可换用镜像源；离线环境请把镜像导入节点或私有仓库。
    fix:
      - text: List the images that the install needs.
        command: '{{kubectl_host}} get deployments,statefulsets -n {{karmada_namespace}} -o wide'
        where: host
        risk: none
        zh: 列出安装所需的镜像。
      - text: Run `deinit`, then install from a mirror.
        command: '{{karmadactl}} init --kube-image-registry registry.cn-hangzhou.aliyuncs.com/google_containers'
        warning: >-
          `deinit` removes the Karmada control plane in that namespace, with the keys in its Secrets. Use it only on an
          install that never worked.
        when:
          - fact: {install: '^(?:init)?$'}
          - none:
              - says: offline|air.?gap|no internet|离线|内网
        where: workstation
        risk: loss
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 先执行 `deinit`，再从镜像源安装。
        zh_warning: '`deinit` 会删除该命名空间中的 Karmada 控制面及其 Secret 里的密钥。只能用于从未成功运行过的安装。'
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
      - text: >-
          Offline, `docker save` the images on a connected machine and load them on each node with `ctr -n k8s.io images
          import`. Or push them to a private registry, and give `init` `--private-image-registry` and a local `--crds`
          file.
        where: every-node
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 离线环境下，在能联网的机器上用 `docker save` 导出镜像，再在每个节点上用 `ctr -n k8s.io images import` 导入。或者把镜像推送到私有仓库，并给 `init` 传入 `--private-image-registry` 和本地的 `--crds` 文件。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
      - text: >-
          With the `hack/` scripts, set `CHINA_MAINLAND=true` to use mirrors, or pull the image yourself and copy it in
          with `kind load docker-image --name karmada-host`.
        when:
          - {fact: {install: '^(?:local-up|remote-up)?$'}}
        where: workstation
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 使用 `hack/` 脚本时，设置 `CHINA_MAINLAND=true` 改用镜像源；或自行拉取镜像，再用 `kind load docker-image --name karmada-host` 导入。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
      - text: >-
          With Helm, set `global.imageRegistry` or each `image.registry`. With the operator, set
          `spec.privateRegistry.registry` or each `imageRepository`.
        when:
          - fact: {install: '^(?:helm|operator)?$'}
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 使用 Helm 时，设置 `global.imageRegistry` 或各个 `image.registry`。使用 operator 时，设置 `spec.privateRegistry.registry` 或各个 `imageRepository`。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
      - text: Or give the nodes' container runtime a proxy or registry mirror.
        when:
          - none:
              - says: offline|air.?gap|no internet|离线|内网
        where: every-node
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 或者给节点的容器运行时配置代理或镜像加速。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [karmada-host-events, karmada-pods]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/cmdinit.go
      - https://github.com/karmada-io/karmada/blob/master/hack/setup-dev-base.sh
    examples:
      fires:
        - source: the kubelet binary
          title: karmadactl init hangs
          text: 'Back-off pulling image "registry.k8s.io/etcd:3.5.9-0"'
      misses:
        - title: kubeadm init hangs
          text: 'Back-off pulling image "registry.k8s.io/etcd:3.5.9-0"'

  - id: karmada-own-images-unreachable
    title: The nodes cannot pull Karmada's images from Docker Hub
    zh_title: 节点无法从 Docker Hub 拉取 Karmada 的镜像
    category: image
    confidence: likely
    match:
      - '(?:Failed to pull|Back-off pulling) image "(?P<image>(?:docker\.io/)?(?:karmada/karmada-[a-z-]+|cfssl/cfssl|(?:library/)?alpine)(?::[^"]*)?)"'
    needs:
      - fact: {product: karmada}
    explains: [karmada-image-not-pulled, karmada-init-rollout-times-out, karmada-local-up-stalls, karmada-helm-hook-fails, karmada-apiserver-cannot-reach-etcd, image-registry-unreachable]
    cause: >-
      The host cluster cannot pull {{image}}: Docker Hub is blocked, slow or rate-limiting. `--kube-image-registry` and
      `--kube-image-mirror-country` cover only the Kubernetes images, not Karmada's own or its helper images.
    zh: 节点无法从 Docker Hub 拉取镜像。请配置镜像加速或代理，或把镜像同步到私有仓库后用 `--private-image-registry`（Helm 用 `global.imageRegistry`）安装。
    fix:
      - text: >-
          Give the nodes' runtime a registry mirror or proxy. Offline, `docker save` the image elsewhere and load it on
          each node with `ctr -n k8s.io images import`.
        where: every-node
        risk: change
        zh: 给节点的容器运行时配置镜像加速或代理。离线环境下，在别处用 `docker save` 导出镜像，再在每个节点上用 `ctr -n k8s.io images import` 导入。
      - text: >-
          Or copy the images to a private registry, and install with `--private-image-registry` (and
          `--image-pull-secrets`), or with `global.imageRegistry` in the chart.
        where: workstation
        risk: change
        zh: 或者把镜像复制到私有仓库，安装时使用 `--private-image-registry`（以及 `--image-pull-secrets`），chart 中则使用 `global.imageRegistry`。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/cmdinit.go
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
    examples:
      fires:
        - source: the kubelet binary
          text: 'Back-off pulling image "docker.io/karmada/karmada-aggregated-apiserver:v1.10.0"'
      misses:
        - 'Successfully pulled image "docker.io/karmada/karmada-webhook:v1.10.0" in 3.2s'

  - id: karmada-chart-kubectl-image
    title: The chart's Bitnami kubectl image cannot be pulled
    zh_title: 拉取不到 chart 使用的 Bitnami kubectl 镜像
    category: image
    confidence: likely
    match:
      - '(?:Failed to pull|Back-off pulling) image "\S*bitnami(?:secure)?/kubectl|bitnami(?:secure)?/kubectl\S* not found'
    needs:
      - fact: {product: karmada}
    explains: [karmada-image-not-pulled, karmada-helm-hook-fails, karmada-helm-waits-for-static-resources]
    cause: >-
      The chart's hook jobs and init containers run a Bitnami kubectl image from Docker Hub. Bitnami withdrew most of
      its free tags in 2025, and the chart moved to `bitnamisecure/kubectl` by v1.16; otherwise Docker Hub is
      unreachable from the nodes.
    zh: chart 的 Job 依赖 Bitnami 的 kubectl 镜像，该镜像已下架或无法访问。请用 `kubectl.image.*` 换成可拉取的镜像，或升级 chart。
    fix:
      - text: >-
          Upgrade the chart, or point `kubectl.image.registry`, `kubectl.image.repository` and `kubectl.image.tag` at an
          image that you can pull and that has both kubectl and bash, such as `bitnamisecure/kubectl:latest`.
        where: host
        risk: change
        zh: 升级 chart，或把 `kubectl.image.registry`、`kubectl.image.repository` 和 `kubectl.image.tag` 指向一个你能拉取、且同时带有 kubectl 和 bash 的镜像，例如 `bitnamisecure/kubectl:latest`。
    references:
      - https://github.com/karmada-io/karmada/pull/6802
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/pull/6802
          title: karmada chart
          text: 'Error response from daemon: manifest for bitnami/kubectl:latest not found: manifest unknown: manifest unknown'
      misses:
        - title: karmada chart
          text: 'Successfully pulled image "docker.io/bitnami/kubectl:latest" in 9s'

  - id: karmada-image-not-pulled
    title: An image of the Karmada control plane cannot be pulled
    zh_title: Karmada 控制面的某个镜像拉取失败
    category: image
    confidence: likely
    fallback: true
    match:
      - {signal: pod, where: {component: '^karmada-', status: 'ImagePull|ErrImage'}}
      - {signal: pod, where: {pod: '^etcd-\d$|^karmada-\S*(?:pre-install|post-install|static-resource)', status: 'ImagePull|ErrImage'}}
      - 'check\.go:\d+\] pod: \S+ not ready\. status: \S*(?:ImagePullBackOff|ErrImagePull)'
      - says: '(?:etcd|kube-apiserver|kube-controller-manager|cfssl|karmada-(?:apiserver|aggregated|controller|scheduler|webhook)|k8s\.gcr\.io|registry\.k8s\.io)\S* (?:(?:pods?|is|are|stays?|remains?|shows?|reports?|stuck|still|always|in|with|at|status|一直|状态|是|处于) ?){0,5}(?:ImagePullBackOff|ErrImagePull)|(?:can.?not|can.t|unable to|fail\w* to) pull (?:the )?(?:images? )?(?:from |of )?\S*(?:etcd|kube-apiserver|kube-controller-manager|cfssl|karmada-(?:apiserver|aggregated|controller|scheduler|webhook)|k8s\.gcr\.io|registry\.k8s\.io)'
      - says: '(?:etcd|kube-apiserver|kube-controller-manager|cfssl|karmada-(?:apiserver|aggregated|controller|scheduler|webhook)|k8s\.gcr\.io|registry\.k8s\.io).{0,12}镜像.{0,4}(?:拉不|拉取失败|下载失败|下载不|无法拉取)|(?:拉不到|无法拉取|拉取不到).{0,8}(?:etcd|kube-apiserver|kube-controller-manager|cfssl|karmada-(?:apiserver|aggregated|controller|scheduler|webhook)|k8s\.gcr\.io|registry\.k8s\.io)'
    needs:
      - fact: {product: karmada}
    explains:
      - karmada-init-rollout-times-out
      - karmada-local-up-stalls
      - karmada-helm-hook-fails
      - karmada-operator-waits-for-etcd
      - karmada-apiserver-cannot-reach-etcd
      - pod-crash-loop
    cause: >-
      The host cluster cannot pull a control-plane image, so the install waits until it times out. etcd and the
      Kubernetes components come from `registry.k8s.io` and the rest from Docker Hub; usually the network blocks one of
      them.
    zh: 控制面镜像拉取失败，通常是访问不了 registry.k8s.io 或 Docker Hub。请改用镜像源或私有仓库。
    fix:
      - text: Find the image and the registry's answer.
        command: '{{kubectl_host}} get events -n {{karmada_namespace}} | grep -i pull'
        where: host
        risk: none
        zh: 找出是哪个镜像，以及镜像仓库的返回信息。
      - text: >-
          Use a mirror or private registry: `--kube-image-mirror-country=cn`, `--kube-image-registry` or
          `--private-image-registry` for `init`, `global.imageRegistry` for Helm, `CHINA_MAINLAND=true` for the scripts.
          Or give the nodes' runtime a proxy.
        where: workstation
        risk: change
        zh: 使用镜像源或私有仓库：`init` 使用 `--kube-image-mirror-country=cn`、`--kube-image-registry` 或 `--private-image-registry`，Helm 使用 `global.imageRegistry`，脚本使用 `CHINA_MAINLAND=true`。或者给节点的容器运行时配置代理。
      - text: >-
          Offline, preload the image: `docker save` it on a connected machine, and load it on each node with `ctr -n
          k8s.io images import`.
        where: every-node
        risk: change
        zh: 离线环境请预先导入镜像：在能联网的机器上用 `docker save` 导出，再在每个节点上用 `ctr -n k8s.io images import` 导入。
    ask: [karmada-host-events, describe]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
      - https://github.com/karmada-io/website/blob/main/docs/installation/installation.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.2.0/pkg/karmadactl/cmdinit/kubernetes/check.go
          text: 'W0728 23:45:13.885467 1636176 check.go:52] pod: karmada-apiserver-76cc887d8b-f8wp9 not ready. status: ImagePullBackOff'
        - repo: karmada-io/karmada
          text: 'karmadactl init 的时候 etcd 镜像拉不下来'
        - repo: karmada-io/karmada
          text: 'init times out, and etcd-0 is in ImagePullBackOff.'
      misses:
        - 'check.go:52] pod: karmada-apiserver-76cc887d8b-f8wp9 not ready. status: Running'
        - repo: karmada-io/karmada
          text: 'karmada-scheduler is not in ImagePullBackOff any more, but it crashes.'

  - id: karmada-image-wrong-architecture
    title: A Karmada image is built for another CPU architecture
    zh_title: Karmada 镜像是为另一种 CPU 架构构建的
    category: image
    confidence: likely
    match:
      - 'exec (?:user process caused:? "?|/bin/karmada-[a-z-]+: )exec format error'
      - 'no match for platform in manifest|no matching manifest for linux/arm'
    needs:
      - fact: {product: karmada}
    explains:
      - pod-crash-loop
      - karmada-local-up-stalls
      - karmada-image-not-pulled
      - karmada-own-images-unreachable
      - karmada-init-rollout-times-out
    cause: >-
      The image's architecture is not the node's, typically an amd64 image on arm64 (Apple silicon, Graviton). Early
      Karmada releases were amd64 only, and a `docker pull` and `push` into a mirror keeps just one platform.
    zh: 镜像架构与节点不一致（如 arm64 节点运行 amd64 镜像）。请使用新版的多架构镜像，或自行构建对应架构的镜像。
    fix:
      - text: Check the nodes' architecture.
        command: '{{kubectl_host}} get nodes -L kubernetes.io/arch'
        where: host
        risk: none
        zh: 查看节点的架构。
      - text: Use the multi-arch images of a current release from `docker.io/karmada`, or build your own.
        command: make images GOOS=linux GOARCH=arm64
        where: workstation
        risk: change
        zh: 使用 `docker.io/karmada` 上当前版本的多架构镜像，或自行构建。
    references:
      - https://github.com/karmada-io/karmada/blob/master/Makefile
      - https://github.com/karmada-io/karmada/issues/1645
    examples:
      fires:
        - source: runc's message, with Karmada's binary path
          text: 'exec /bin/karmada-aggregated-apiserver: exec format error'
      misses:
        - 'exec /usr/bin/nginx: exec format error'
