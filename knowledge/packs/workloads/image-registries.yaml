patterns:
  - id: image-registry-plain-http
    title: The registry speaks plain HTTP, and the runtime expects HTTPS
    zh_title: 镜像仓库使用 HTTP，而运行时期望 HTTPS
    category: image
    confidence: likely
    match:
      - '(?:pull(?:ing)?(?: and unpack)?(?: the)?(?: sandbox)? image|ErrImagePull|ImagePull|resolve reference|response from daemon: (?:Get|Head|manifest|unauthorized|denied)|https?:/+[^/ ]+/v2/(?:[": ]|\S+/(?:manifests|blobs)/)).*server gave HTTP response to HTTPS client'
    explains: [image-pull-failing, image-local-but-pulled, tls-scheme-mismatch]
    cause: >-
      The runtime uses HTTPS unless a registry is configured as insecure. Docker's `insecure-registries` does not
      apply to containerd or CRI-O, and each node needs the setting.
    zh: 仓库只提供 HTTP，而运行时默认用 HTTPS。请在每个节点的运行时里把它配置为 insecure registry（containerd 用 `hosts.toml`），或给仓库启用 TLS。
    fix:
      - text: >-
          For containerd, set the registry `config_path` to `/etc/containerd/certs.d`, and add
          `[host."http://HOST:PORT"]` to `HOST:PORT/hosts.toml` there. For Docker, list it under `insecure-registries`
          in `/etc/docker/daemon.json`; for k3s, in `registries.yaml`; for minikube, pass `--insecure-registry` to a
          new cluster. Restart the runtime.
        zh: containerd：把 registry 的 `config_path` 设为 `/etc/containerd/certs.d`，并在其中的 `HOST:PORT/hosts.toml` 里加入 `[host."http://HOST:PORT"]`。Docker：写入 `/etc/docker/daemon.json` 的 `insecure-registries`；k3s：写入 `registries.yaml`；minikube：创建新集群时加上 `--insecure-registry`。然后重启运行时。
        where: every-node
        risk: change
        warning: >-
          Plain HTTP protects neither images nor credentials. Outside a test network, give the registry a certificate.
        zh_warning: HTTP 既不保护镜像也不保护凭据。在测试网络之外，请给仓库配置证书。
        confirm: '`sudo crictl pull <image>` succeeds on the node.'
        zh_confirm: 在节点上 `sudo crictl pull <image>` 能成功。
    references:
      - https://github.com/containerd/containerd/blob/main/docs/hosts.md
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Failed to pull image "10.0.0.9:5000/shop:1.0": Head "https://10.0.0.9:5000/v2/shop/manifests/1.0": http: server gave HTTP response to HTTPS client'
      misses:
        - 'Get "https://10.0.0.9:8080/api": http: server gave HTTP response to HTTPS client'

  - id: image-registry-untrusted
    title: The runtime does not trust the registry's certificate
    zh_title: 运行时不信任镜像仓库的证书
    category: certificate
    confidence: likely
    match:
      - '(?:pull(?:ing)?(?: and unpack)?(?: the)?(?: sandbox)? image|ErrImagePull|ImagePull|resolve reference|response from daemon: (?:Get|Head|manifest|unauthorized|denied)|https?:/+[^/ ]+/v2/(?:[": ]|\S+/(?:manifests|blobs)/)).*x509: '
    explains: [image-pull-failing, image-local-but-pulled]
    cause: >-
      The certificate that the node is shown does not verify. A private registry uses a CA that the node lacks, or a
      corporate proxy intercepts TLS with its own CA. Kubernetes plays no part: the container runtime checks it.
    zh: 节点的容器运行时不信任镜像仓库（或中间代理）的证书。请把 CA 加到每个节点的信任库并重启运行时。
    fix:
      - text: >-
          Add the registry's or proxy's CA certificate to the trust store of every node, or to
          `/etc/containerd/certs.d/HOST/` or `/etc/docker/certs.d/HOST/ca.crt`, and restart the runtime. kind and
          minikube nodes have trust stores of their own.
        zh: 把仓库或代理的 CA 证书加入每个节点的信任库，或放到 `/etc/containerd/certs.d/HOST/`、`/etc/docker/certs.d/HOST/ca.crt`，然后重启运行时。kind 和 minikube 的节点有各自的信任库。
        where: every-node
        risk: change
        confirm: '`sudo crictl pull <image>` succeeds on the node.'
        zh_confirm: 在节点上 `sudo crictl pull <image>` 能成功。
      - text: >-
          If the error says that it has expired, check the node's clock and renew the registry's certificate. If it
          is about names, the certificate must list the registry's host.
        zh: 如果报错说证书已过期，请检查节点的时钟并续期仓库的证书。如果是名称不匹配，证书中必须包含仓库的主机名。
        where: failing-node
        risk: change
    references:
      - https://github.com/kubernetes/kubernetes/issues/93556
      - https://github.com/containerd/containerd/blob/main/docs/hosts.md
      - https://github.com/kubernetes/kubernetes/issues/43924
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/43924
          text: 'Failed to pull image "10.78.0.228:5000/monitorms": Error response from daemon: {"message":"Get https://10.78.0.228:5000/v1/_ping: x509: certificate signed by unknown authority"}'
      misses:
        - 'Unable to connect to the server: x509: certificate signed by unknown authority'

  - id: image-no-platform
    title: The image is not published for the node's architecture
    category: image
    confidence: certain
    match:
      - 'no match for platform in manifest|no matching manifest for \w+/\w+|no image found in (?:manifest list|image index) for architecture|image operating system "\w+" cannot be used on this platform'
    explains: [image-pull-failing, image-tag-not-found]
    cause: >-
      The tag exists, but has no variant for this node's platform, such as `linux/arm64` on Apple silicon or a
      Raspberry Pi.
    zh: 该镜像没有适用于节点 CPU 架构（如 arm64）的版本。请换用多架构镜像或自行构建。
    fix:
      - text: List the platforms of the image.
        command: docker manifest inspect <image>
      - text: >-
          Use a multi-arch tag, build the image for that architecture, or keep the pod on matching nodes with a
          `kubernetes.io/arch` node selector.
    references:
      - https://github.com/containerd/containerd/blob/main/core/images/handlers.go
    examples:
      fires:
        - source: https://github.com/containerd/containerd/blob/main/core/images/handlers.go
          text: 'failed to pull and unpack image "docker.io/example/shop:1.0": no match for platform in manifest: not found'
      misses:
        - 'Successfully pulled image "example/shop:1.0"'

  - id: image-name-invalid
    title: The image reference is malformed
    category: image
    confidence: likely
    match:
      - 'InvalidImageName|couldn.t parse image (?:reference|name)|Failed to apply default image tag|invalid reference format'
    explains: [image-pull-failing]
    cause: >-
      The `image` field is not a valid `registry/name:tag`. Usually a variable or chart value is empty or was not
      substituted, or the name has capitals, a scheme or two tags.
    zh: '`image` 字段格式不合法，通常是变量或 chart 值为空、未替换，或含有大写字母。请检查渲染后的镜像名。'
    fix:
      - text: Look at the rendered name, and correct the repository or tag value that produces it. Quote numeric tags.
        command: '{{kubectl_host}} get pod {{pod}} -n {{namespace}} -o jsonpath=''{.spec.containers[*].image}'''
    references:
      - https://kubernetes.io/docs/concepts/containers/images/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Failed to apply default image tag "example/shop:": couldn''t parse image name "example/shop:": invalid reference format'
      misses:
        - 'Pulling image "example/shop:1.0"'

  - id: image-schema1-unsupported
    title: The image is in the old schema 1 format, which the runtime has dropped
    category: image
    confidence: likely
    match:
      - 'manifest\.v1\+\w+" is no longer supported|Pulling Schema 1 images have been deprecated|manifest version 2, schema 1 support (?:is disabled|has been removed)'
    explains: [image-pull-failing, image-tag-not-found]
    cause: containerd 2 and recent Docker releases no longer pull images with a Docker schema 1 manifest.
    zh: 该镜像是过时的 schema 1 格式，新版 containerd 和 Docker 不再支持。请换用新 tag 或重新构建。
    fix:
      - text: Use a newer tag of the image, or rebuild and push it with a current tool.
    references:
      - https://github.com/containerd/containerd/blob/main/client/pull.go
    examples:
      fires:
        - source: https://github.com/containerd/containerd/blob/main/client/pull.go
          text: media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.1, please rebuild the image
      misses:
        - 'mediaType: application/vnd.docker.distribution.manifest.v2+json'

  - id: image-pull-secret-missing
    title: The pod's image pull secret is not in its namespace
    category: image
    confidence: likely
    match:
      - 'Unable to retrieve some image pull secrets \((?P<secret>[^)]+)\)'
    needs:
      - {pattern: image-pull-failing}
    unless:
      - {pattern: image-tag-not-found}
      - {pattern: image-registry-unreachable}
    explains: [image-pull-failing, image-pull-denied]
    cause: >-
      `imagePullSecrets` names {{secret}}, which does not exist in the pod's namespace, so the image is pulled without
      credentials.
    zh: '`imagePullSecrets` 引用的 Secret 不在 Pod 所在的命名空间，导致匿名拉取失败。请在该命名空间创建它。'
    fix:
      - text: Create the Secret there, or correct its name.
        command: '{{kubectl_host}} create secret docker-registry {{secret}} -n {{namespace}} --docker-server=<registry> --docker-username=<user> --docker-password=<password>'
    ask: [describe]
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: |
            Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.
            Error: ErrImagePull
      misses:
        - 'Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.'

  - id: image-pull-too-slow
    title: The image pull is cancelled before it finishes
    category: image
    confidence: likely
    fallback: true
    match:
      - 'Failed to pull image.*(?:context canceled|context deadline exceeded|unexpected EOF)'
    explains: [image-pull-failing]
    cause: >-
      The download takes longer than the kubelet or runtime allows, or is cut off. The image is large, or the network
      to the registry is slow.
    zh: 镜像太大或网络太慢，拉取超时被取消。请提前在节点上拉取、使用更近的镜像源，或调大超时时间。
    fix:
      - text: Pull the image on the node beforehand, or use a nearer registry mirror.
        command: sudo crictl pull <image>
      - text: >-
          Raise `runtimeRequestTimeout` in the kubelet's configuration (with cri-dockerd), or containerd's
          `image_pull_progress_timeout`.
    references:
      - https://kubernetes.io/docs/concepts/containers/images/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Failed to pull image "example/shop:1.0": rpc error: code = Unknown desc = context deadline exceeded'
      misses:
        - 'Pulling image "example/shop:1.0"'

  - id: image-pull-failing
    kind: symptom
    title: An image cannot be pulled
    zh_title: 镜像无法拉取
    category: image
    match:
      - 'ImagePullBack-?Off|ErrImagePull|Back-off pulling image|Failed to pull image|trying and failing to pull image'
      - says: '(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) (?:pull|download) (?:the |an? )?(?:\S+ )?images?|images? (?:can ?not|can.t) be pulled|镜像.{0,6}(?:拉取|下载)(?:失败|不了|不下)|拉(?:取)?不(?:到|下来?|了).{0,6}镜像|拉取镜像失败'
    cause: >-
      The node cannot pull an image. The pod's events give the registry's answer, which tells a wrong tag from missing
      credentials or a blocked network.
    zh: 节点拉取镜像失败。Pod 事件里有具体原因，可以区分是 tag 不存在、缺少凭据还是网络不通。
    ask: [describe, namespace-events]
    references:
      - https://kubernetes.io/docs/concepts/containers/images/
      - https://github.com/kubernetes-retired/dashboard/issues/7551
    examples:
      fires:
        - source: https://github.com/kubernetes-retired/dashboard/issues/7551
          text: 'Warning Failed 25m (x6 over 28m) kubelet Error: ImagePullBackOff'
      misses:
        - 'Container image "nginx:1.27" already present on machine'
