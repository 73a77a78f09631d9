patterns:
  - id: image-tag-not-found
    title: The image tag does not exist in the registry
    zh_title: 仓库中不存在该镜像 tag
    category: image
    confidence: likely
    match:
      - '(?:pull(?:ing)?(?: and unpack)?(?: the)?(?: sandbox)? image|ErrImagePull|ImagePull|resolve reference|response from daemon: (?:Get|Head|manifest|unauthorized|denied)|https?:/+[^/ ]+/v2/(?:[": ]|\S+/(?:manifests|blobs)/)).*(?:: not found|manifest unknown|manifest for \S+ not found|code = NotFound|404 Not Found)'
      - 'manifest for \S+ not found|manifest unknown: |reading manifest \S+ in \S+: manifest unknown|Tag \S+ not found in repository|Error: image \S+ not found'
    unless:
      - 'no match for platform|no matching manifest'
      - {pattern: karmada-image-tag-unpublished}
      - {pattern: karmada-chart-kubectl-image}
    reads:
      - '(?:failed to pull (?:and unpack )?image|manifest for) "?(?P<image>\w[\w./:@-]*\w)'
    explains: [image-pull-failing]
    cause: >-
      The registry answered that {{image|the image}} is not found: that tag was never published there, was removed, or
      the name is wrong. Development builds and manifests from a main branch often name an unpublished tag, and a
      mirror may lack a tag or use another path.
    zh: 镜像仓库里没有这个 tag（未发布、已删除或名字写错，镜像源也可能没同步）。请改用已发布的版本，或自行构建并推送。
    fix:
      - text: Check the repository and tag against what the registry has.
        zh: 对照仓库中实际存在的内容，检查镜像名和 tag。
        command: docker manifest inspect {{image}}
        where: workstation
        risk: none
        outcomes:
          - when: ['"schemaVersion": ?2']
            means: The registry has that tag, so the node may be pulling through a mirror that lacks it.
            zh: 仓库中有这个 tag，节点可能是通过缺少它的镜像源拉取的。
            rules_out: [image-tag-not-found]
            ask: [runtime-logs]
          - when: ['no such manifest|manifest unknown']
            means: The registry has no such tag, which confirms it.
            zh: 仓库中没有这个 tag，可以确认是这个原因。
      - text: >-
          Use a released tag, by installing the manifests or chart of a release, or by overriding the image's
          repository and tag.
        zh: 使用已发布的 tag：安装某个正式版本的 manifest 或 chart，或者覆盖镜像的仓库和 tag。
        where: cluster
        risk: change
        confirm: '`docker manifest inspect <image>` finds the new one.'
        zh_confirm: '`docker manifest inspect <image>` 能找到新的镜像。'
      - text: >-
          For an image of your own, build and push it, or load it into the nodes and set `imagePullPolicy:
          IfNotPresent`.
        zh: '如果是你自己的镜像，请构建并推送，或者加载到节点上并设置 `imagePullPolicy: IfNotPresent`。'
        where: workstation
        risk: change
    verify:
      text: The pod should leave ImagePullBackOff.
      zh: Pod 应当不再处于 ImagePullBackOff。
      command: '{{kubectl_host}} get pods -n {{namespace}}'
      risk: none
    ask: [describe]
    references:
      - https://kubernetes.io/docs/concepts/containers/images/
      - https://github.com/bitwarden/self-host/issues/256
    examples:
      fires:
        - source: https://github.com/bitwarden/self-host/issues/256
          text: 'Error response from daemon: manifest for bitwarden/self-host:latest not found: manifest unknown: manifest unknown'
      misses:
        - 'Normal Pulled 5s kubelet Successfully pulled image "nginx:1.27" in 2.1s'

  - id: image-bitnami-moved
    title: Bitnami removed this image from its public catalogue
    zh_title: Bitnami 已从公开目录中移除了该镜像
    category: image
    confidence: likely
    match:
      - 'bitnami/[\w-]+:\S+.*(?:: not found|manifest unknown|manifest for \S+ not found|code = NotFound|404 Not Found)'
      - 'manifest for \S*bitnami/\S+ not found'
    unless:
      - {pattern: karmada-chart-kubectl-image}
    explains: [image-tag-not-found]
    cause: >-
      In 2025 Bitnami moved its versioned tags from `docker.io/bitnami` to `docker.io/bitnamilegacy`, so the tags that
      older charts name are not found any more.
    zh: Bitnami 在 2025 年把带版本的镜像移到了 `bitnamilegacy`，旧 chart 引用的 tag 已不存在。可临时改用 `bitnamilegacy`，长期应换用仍在维护的镜像。
    fix:
      - text: >-
          Upgrade to a release of the chart that no longer uses these images, or override the image with a maintained
          one.
        zh: 升级到不再使用这些镜像的 chart 版本，或者换成仍在维护的镜像。
        where: workstation
        risk: change
      - text: >-
          As a stopgap, set each `image.repository` to `bitnamilegacy/<name>`, including init containers and
          subcharts. Recent charts also need `global.security.allowInsecureImages=true`.
        zh: 临时办法是把每个 `image.repository` 设为 `bitnamilegacy/<name>`，包括 init 容器和子 chart。较新的 chart 还需要 `global.security.allowInsecureImages=true`。
        where: workstation
        risk: change
        warning: The legacy images get no security updates.
        zh_warning: legacy 镜像没有安全更新。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/litmuschaos/litmus/issues/5210
      - https://github.com/bitnami/charts/issues/36530
    examples:
      fires:
        - source: https://github.com/bitnami/charts/issues/36530
          text: 'Failed to pull image "docker.io/bitnami/mysql:8.4.5-debian-12-r0": Error response from daemon: manifest for bitnami/mysql:8.4.5-debian-12-r0 not found: manifest unknown: manifest unknown'
      misses:
        - 'Pulling image "docker.io/bitnami/mysql:8.4.5-debian-12-r0"'

  - id: image-registry-retired
    title: The image's registry has been retired
    category: image
    confidence: likely
    match:
      - '(?:gcr\.io/kubebuilder/kube-rbac-proxy|k8s\.gcr\.io/[\w/-]+:v1\.(?:2[7-9]|3\d)\.).*(?:: not found|manifest unknown|manifest for \S+ not found|code = NotFound|404 Not Found)'
      - 'manifest for gcr\.io/kubebuilder/\S+ not found'
    explains: [image-tag-not-found]
    cause: >-
      The tag is not found because the images moved. `gcr.io/kubebuilder` was shut down, and `k8s.gcr.io` is frozen
      and gets no new tags.
    zh: '`gcr.io/kubebuilder` 已下线，`k8s.gcr.io` 已冻结。请改用 `registry.k8s.io`，或升级到不再引用旧仓库的版本。'
    fix:
      - text: Upgrade to a release whose manifests name the new registry.
      - text: >-
          Or change the image to `registry.k8s.io` with the same path and tag. kube-rbac-proxy is also published as
          `quay.io/brancz/kube-rbac-proxy`.
    references:
      - https://github.com/kubero-dev/kubero/issues/744
      - https://github.com/kubeslice/kubeslice-controller/issues/289
    examples:
      fires:
        - source: https://github.com/kubeslice/kubeslice-controller/issues/289
          text: 'Error response from daemon: manifest for gcr.io/kubebuilder/kube-rbac-proxy:v0.16.0 not found: manifest unknown: Failed to fetch "v0.16.0"'
      misses:
        - 'Pulling image "gcr.io/kubebuilder/kube-rbac-proxy:v0.16.0"'

  - id: image-pull-denied
    title: The registry denies access to the image
    zh_title: 镜像仓库拒绝访问该镜像
    category: image
    confidence: likely
    match:
      - 'pull access denied|requested access to the resource is denied|no basic auth credentials|insufficient_scope: authorization failed|does not exist or no pull access'
      - '(?:pull(?:ing)?(?: and unpack)?(?: the)?(?: sandbox)? image|ErrImagePull|ImagePull|resolve reference|response from daemon: (?:Get|Head|manifest|unauthorized|denied)|https?:/+[^/ ]+/v2/(?:[": ]|\S+/(?:manifests|blobs)/)).*(?:401 Unauthorized|403 Forbidden|unauthorized: |denied: |failed to authorize: .*status|authentication required)'
      - 'no credentials on this request.*(?:Authentication is required|Status 40[13]|unauthorized|denied)'
    unless:
      - '\bdocker push\b|The push refers to'
    reads:
      - '(?:failed to pull (?:and unpack )?image|access denied for) "?(?P<image>\w[\w./:@-]*\w)'
    explains: [image-pull-failing, image-tag-not-found]
    cause: >-
      The registry refuses the pull of {{image|the image}}. Either the repository is private and the node has no valid
      credentials for it, or it does not exist under that name: registries answer both alike. A name without a
      registry host means Docker Hub.
    zh: 镜像仓库拒绝了拉取：要么是私有仓库而 Pod 没有有效的 `imagePullSecrets`，要么镜像名不存在（例如只在本地构建过）。
    fix:
      - text: >-
          Check the image's registry, name and tag. An image that was only built locally must be pushed or loaded into
          the nodes, with `imagePullPolicy: IfNotPresent`.
        zh: '检查镜像的仓库、名称和 tag。只在本地构建的镜像必须推送或加载到节点上，并设置 `imagePullPolicy: IfNotPresent`。'
        where: cluster
        risk: none
      - text: >-
          For a private registry, create a pull secret in the pod's namespace and list it under `imagePullSecrets` of
          the pod or its ServiceAccount. A `docker login` on your machine does not reach the kubelet.
        zh: 对于私有仓库，请在 Pod 所在的命名空间创建 pull secret，并在 Pod 或其 ServiceAccount 的 `imagePullSecrets` 中引用。本机的 `docker login` 对 kubelet 无效。
        command: '{{kubectl_host}} create secret docker-registry regcred -n {{namespace}} --docker-server=<registry> --docker-username=<user> --docker-password=<password>'
        risk: change
        confirm: '`kubectl get pod <pod> -o jsonpath=''{.spec.imagePullSecrets}''` names it, on a new pod.'
        zh_confirm: 对新建的 Pod 执行 `kubectl get pod <pod> -o jsonpath='{.spec.imagePullSecrets}'` 能看到它。
      - text: >-
          If the image should be public, remove expired credentials for that registry, or ask its publisher to make it
          public.
        zh: 如果镜像本应是公开的，请删除该仓库已过期的凭据，或请发布者将其公开。
        where: cluster
        risk: change
    verify:
      text: The pod should leave ImagePullBackOff.
      zh: Pod 应当不再处于 ImagePullBackOff。
      command: '{{kubectl_host}} get pods -n {{namespace}}'
      risk: none
    ask: [describe, namespace-events]
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
      - https://github.com/containerd/containerd/blob/main/core/remotes/docker/resolver.go
    examples:
      fires:
        - source: https://github.com/containerd/containerd/blob/main/core/remotes/docker/resolver.go
          text: 'failed to resolve reference "docker.io/example/shop:1.0": pull access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed'
        - source: https://github.com/kubernetes/kubernetes/issues/21452
          text: 'image pull failed for xxxxxx/app/ctcrawler:latest, this may be because there are no credentials on this request.  details: (Authentication is required.)'
      misses:
        - 'Error from server (Forbidden): pods is forbidden'

  - id: image-local-but-pulled
    title: The kubelet pulls an image that was only built or loaded locally
    zh_title: kubelet 试图拉取只在本地构建或加载的镜像
    category: image
    confidence: likely
    match:
      - {pattern: image-pull-denied}
      - {pattern: image-tag-not-found}
      - {pattern: image-pull-failing}
    needs:
      - {any: ['kind load (?:docker-image|image-archive)|minikube (?:image (?:load|build)|cache add|docker-env)|k3d image import|ctr .{0,30}images? import', {says: 'local(?:ly)?[ -](?:built |docker )?images?|(?:built|build|loaded) .{0,30}locally|image .{0,20}(?:exists|present|available) locally|本地(?:已有|有|构建的?|的)?镜像'}]}
    unless:
      - {fact: {install: 'local-up'}}
    explains: [image-pull-denied, image-tag-not-found, image-pull-failing]
    cause: >-
      The image is on your machine or on the node, but the kubelet asks a registry for it. With the tag `latest`, or
      no tag, `imagePullPolicy` defaults to `Always`. The nodes also do not see your local Docker's images until these
      are loaded.
    zh: 镜像只在本地，但 kubelet 仍去仓库拉取：tag 为 `latest` 时 `imagePullPolicy` 默认是 `Always`。请把镜像导入节点，并改用固定 tag 或 `IfNotPresent`。
    fix:
      - text: 'Set `imagePullPolicy: IfNotPresent` (or `Never`) on the container, or use a tag other than `latest`.'
        zh: '给容器设置 `imagePullPolicy: IfNotPresent`（或 `Never`），或者使用 `latest` 以外的 tag。'
        where: cluster
        risk: change
        confirm: '`kubectl describe pod <pod>` says that the image is already present on the machine.'
        zh_confirm: '`kubectl describe pod <pod>` 显示镜像已存在于节点上。'
      - text: >-
          Load the image under exactly the name in the manifest, into the right cluster and every node: `kind load
          docker-image IMAGE --name CLUSTER`, `minikube image load IMAGE`, or `ctr -n k8s.io images import FILE` for
          containerd. Then check on the node.
        zh: 用与 manifest 完全一致的名称，把镜像加载到正确的集群和每个节点：`kind load docker-image IMAGE --name CLUSTER`、`minikube image load IMAGE`，containerd 则用 `ctr -n k8s.io images import FILE`。然后在节点上检查。
        command: crictl images
        where: every-node
        risk: change
        confirm: '`crictl images` lists the same name and tag.'
        zh_confirm: '`crictl images` 能列出相同的名称和 tag。'
    verify:
      text: The pod should leave ImagePullBackOff.
      zh: Pod 应当不再处于 ImagePullBackOff。
      command: kubectl get pods -n {{namespace}}
      where: cluster
      risk: none
    ask: [describe, nodes]
    references:
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/quick-start.md
      - https://github.com/kubernetes-sigs/kind/issues/2474
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/2474
          text: |
            kind load docker-image sample --name my-cluster
            Failed to pull image "sample": pull access denied, repository does not exist or may require authorization
      misses:
        - 'kind load docker-image sample:1.0'

  - id: image-never-pull
    title: The image is not on the node, and the pull policy is Never
    category: image
    confidence: likely
    match:
      - 'ErrImageNeverPull|is not present with pull policy of Never'
    reads:
      - 'image "(?P<image>[^"]+)" is not present'
    explains: [image-pull-failing, image-local-but-pulled]
    cause: >-
      With `imagePullPolicy: Never` the kubelet uses only images that its own runtime has, and {{image|this one}} is
      not there. Docker's local images are not visible to containerd, kind or minikube.
    zh: '`imagePullPolicy: Never` 时只使用节点运行时里已有的镜像，而节点上没有。请把镜像导入每个节点，或推送到仓库并改用 `IfNotPresent`。'
    fix:
      - text: >-
          Load the image into each node under the same name and tag: `kind load docker-image`, `minikube image load`,
          or `ctr -n k8s.io images import`.
      - text: 'Or push it to a registry and use `imagePullPolicy: IfNotPresent`.'
    references:
      - https://kubernetes.io/docs/concepts/containers/images/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: Container image "shop:dev" is not present with pull policy of Never
      misses:
        - 'Container image "shop:dev" already present on machine'

  - id: image-rate-limited
    title: The registry's pull rate limit is used up
    zh_title: 镜像仓库的拉取次数已达上限
    category: image
    confidence: certain
    match:
      - 'toomanyrequests: |reached your (?:unauthenticated )?pull rate limit'
      - '(?:pull(?:ing)?(?: and unpack)?(?: the)?(?: sandbox)? image|ErrImagePull|ImagePull|resolve reference|response from daemon: (?:Get|Head|manifest|unauthorized|denied)|https?:/+[^/ ]+/v2/(?:[": ]|\S+/(?:manifests|blobs)/)).*(?:429 Too Many Requests|Status 429)'
    explains: [image-pull-failing, image-pull-denied]
    cause: >-
      The registry answers 429: Docker Hub and others limit anonymous pulls by IP address, which all nodes behind one
      NAT, or all CI runners, share.
    zh: 触发了镜像仓库（通常是 Docker Hub）的拉取限流。请使用账号认证拉取、配置镜像加速，或等待限额恢复。
    fix:
      - text: Authenticate the pulls with an `imagePullSecrets` entry, or wait until the limit resets.
        zh: 通过 `imagePullSecrets` 以登录身份拉取，或者等待限额重置。
        where: cluster
        risk: change
        confirm: '`kubectl describe pod <pod>` shows a `Pulled` event.'
        zh_confirm: '`kubectl describe pod <pod>` 中出现 `Pulled` 事件。'
      - text: >-
          Pull less: use a registry mirror or a copy in another registry, preload the images, and set
          `imagePullPolicy: IfNotPresent`.
        zh: '减少拉取：使用镜像加速或其他仓库中的副本，预先加载镜像，并设置 `imagePullPolicy: IfNotPresent`。'
        where: every-node
        risk: change
        confirm: '`sudo crictl images` lists the image on the node.'
        zh_confirm: 节点上 `sudo crictl images` 能列出该镜像。
    verify:
      text: The pod should leave ImagePullBackOff.
      zh: Pod 应当不再处于 ImagePullBackOff。
      command: '{{kubectl_host}} get pods -n {{namespace}}'
      risk: none
    ask: [describe]
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
      - https://github.com/ceph/ceph-csi/issues/2029
    examples:
      fires:
        - source: https://github.com/ceph/ceph-csi/issues/2029
          text: 'Failed to pull image "docker.io/library/busybox:1.29": rpc error: code = Unknown desc = Error response from daemon: toomanyrequests: You have reached your pull rate limit.'
      misses:
        - 'Error from server (TooManyRequests): the server has received too many requests'

  - id: image-registry-dns
    title: The node cannot resolve the registry's name
    zh_title: 节点无法解析镜像仓库的域名
    category: dns
    confidence: likely
    match:
      - '(?:pull(?:ing)?(?: and unpack)?(?: the)?(?: sandbox)? image|ErrImagePull|ImagePull|resolve reference|response from daemon: (?:Get|Head|manifest|unauthorized|denied)|https?:/+[^/ ]+/v2/(?:[": ]|\S+/(?:manifests|blobs)/)).*lookup (?P<registry>[\w.-]+)(?: on \S+)?: '
    explains: [resolver-does-not-answer, name-does-not-resolve, image-pull-failing, image-registry-unreachable, image-local-but-pulled]
    cause: >-
      The container runtime's DNS lookup of {{registry}} fails, so the pull never reaches the registry. Pulls use the
      node's own resolver in `/etc/resolv.conf`, not the cluster's DNS.
    zh: 节点无法解析镜像仓库的域名。拉镜像用的是节点自己的 `/etc/resolv.conf`，请修复节点的 DNS，或为容器运行时配置代理。
    fix:
      - text: Test the lookup on the node itself (for kind or minikube, inside the node).
        zh: 在节点本机上测试域名解析（kind 或 minikube 需要进入节点内部）。
        command: cat /etc/resolv.conf; nslookup {{registry}}
        where: failing-node
        risk: none
        outcomes:
          - when: ['no servers could be reached|communications error']
            means: The node's nameserver does not answer.
            zh: 节点的 DNS 服务器没有响应。
          - when: ['NXDOMAIN']
            means: The nameserver answers and does not know that name, so check its spelling, or use a server that knows it.
            zh: DNS 服务器有响应，但不认识这个域名，请检查拼写，或换用能解析它的服务器。
          - when: ['^Name: \S+\.\S+']
            means: The node resolves the name now. Restart the runtime if it was started with an older `resolv.conf`.
            zh: 节点现在能解析该域名。如果运行时启动时用的是旧的 `resolv.conf`，请重启它。
      - text: >-
          Give the node a nameserver that it can reach, and restart the runtime. A VPN or firewall often blocks the
          present one. Behind a proxy, set `HTTPS_PROXY` for the runtime's service.
        zh: 给节点配置一个能访问到的 DNS 服务器，并重启容器运行时。当前的服务器常被 VPN 或防火墙阻断。如果需要代理，请为运行时的服务设置 `HTTPS_PROXY`。
        where: failing-node
        risk: outage
        warning: Restarting Docker restarts its containers. Restarting containerd does not.
        zh_warning: 重启 Docker 会重启它的容器；重启 containerd 不会。
        confirm: '`nslookup {{registry}}` gives an address.'
        zh_confirm: '`nslookup {{registry}}` 能返回地址。'
      - text: Check the registry's name. A Service name such as `registry.default.svc` does not resolve on nodes.
        zh: 检查仓库的域名。`registry.default.svc` 这类 Service 名称在节点上无法解析。
        where: cluster
        risk: none
    verify:
      text: A pull on the node should succeed.
      zh: 在节点上拉取镜像应当成功。
      command: sudo crictl pull <image>
      where: failing-node
      risk: none
    ask: [runtime-logs, proxy-environment]
    references:
      - https://github.com/kubernetes-retired/dashboard/issues/7551
    examples:
      fires:
        - source: https://github.com/kubernetes-retired/dashboard/issues/7551
          text: 'failed to do request: Head "https://registry-1.docker.io/v2/kubernetesui/dashboard/manifests/v2.7.0": dial tcp: lookup registry-1.docker.io: Temporary failure in name resolution'
      misses:
        - 'dial tcp: lookup db on 10.96.0.10:53: no such host'

  - id: image-registry-unreachable
    title: The node cannot reach the image registry
    zh_title: 节点无法访问镜像仓库
    category: network
    confidence: likely
    match:
      - '(?:pull(?:ing)?(?: and unpack)?(?: the)?(?: sandbox)? image|ErrImagePull|ImagePull|resolve reference|response from daemon: (?:Get|Head|manifest|unauthorized|denied)|https?:/+[^/ ]+/v2/(?:[": ]|\S+/(?:manifests|blobs)/)).*(?:i/o timeout|connection timed out|connection refused|connection reset|no route to host|network is unreachable|TLS handshake timeout|request canceled while waiting|Client\.Timeout exceeded)'
      - 'https?://(?:[\w.-]*gcr\.io|[\w.-]*pkg\.dev|registry\.k8s\.io|[\w.-]*docker\.(?:io|com)|quay\.io)/.*(?:i/o timeout|connection timed out|connection refused|connection reset|no route to host|network is unreachable|TLS handshake timeout|request canceled while waiting|Client\.Timeout exceeded)'
      - 'failed to do request: (?:Head|Get) "?https://\S+/v2/\S+ EOF'
      - says: '(?:国内|墙|in China|mainland).{0,40}(?:镜像.{0,12}(?:拉不|下不|无法|失败|超时)|(?:无法|不能|没法)(?:拉取|下载|访问).{0,20}(?:镜像|gcr|k8s\.io)|(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) (?:pull|access|download))|(?:can ?not|can.?t|unable to|could ?n.?t|could not|fail(?:s|ed)? to|not able to) (?:pull|access).{0,50}(?:in|from) China'
    unless:
      - '(?:pull(?:ing)?(?: and unpack)?(?: the)?(?: sandbox)? image|ErrImagePull|ImagePull|resolve reference|response from daemon: (?:Get|Head|manifest|unauthorized|denied)|https?:/+[^/ ]+/v2/(?:[": ]|\S+/(?:manifests|blobs)/)).*proxyconnect'
      - 'https?://(?:localhost|127\.0\.0\.1)(?::\d+)?/v2/'
    reads:
      - 'failed to pull (?:and unpack )?image "?(?P<image>\w[\w./:@-]*\w)'
    explains: [image-pull-failing, image-local-but-pulled]
    cause: >-
      The connection to the registry times out or is cut, so {{image|the image}} cannot be pulled. A firewall or a
      missing proxy setting blocks it. From mainland China, `registry.k8s.io`, `k8s.gcr.io`, `gcr.io` and often Docker
      Hub are unreachable.
    zh: 节点连不上镜像仓库（国内网络通常无法访问 `registry.k8s.io`、`gcr.io` 和 Docker Hub）。请改用国内镜像源、为容器运行时配置代理，或提前导入镜像。
    fix:
      - text: >-
          Use a mirror that the node can reach: change the image's registry in the manifest or chart values, or
          configure a registry mirror in the runtime. Kubernetes' own images are mirrored at
          `registry.aliyuncs.com/google_containers`, for `--image-repository` of kubeadm and minikube.
        zh: 使用节点能访问的镜像源：修改 manifest 或 chart values 中镜像的仓库地址，或者在运行时中配置镜像加速。Kubernetes 自身的镜像在 `registry.aliyuncs.com/google_containers` 有同步，可用于 kubeadm 和 minikube 的 `--image-repository`。
        tried: offline|air.?gap|no internet|离线|(?:不能|无法)访问(?:任何)?外网
        where: every-node
        risk: change
        confirm: '`sudo crictl pull <image>` succeeds on the node.'
        zh_confirm: 在节点上 `sudo crictl pull <image>` 能成功。
      - text: >-
          For `karmadactl init`, pass `--kube-image-mirror-country=cn` or `--private-image-registry`. For the scripts
          in `hack/`, export `CHINA_MAINLAND=true`.
        zh: '`karmadactl init` 可加上 `--kube-image-mirror-country=cn` 或 `--private-image-registry`。`hack/` 下的脚本请先 export `CHINA_MAINLAND=true`。'
        when:
          - {fact: {product: 'karmada'}}
        tried: offline|air.?gap|no internet|离线|(?:不能|无法)访问(?:任何)?外网
        where: workstation
        risk: change
      - text: >-
          Behind a proxy, set `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY` in a systemd drop-in for containerd or
          Docker, and restart it. The shell's variables do not reach the runtime.
        zh: 如果需要代理，请在 containerd 或 Docker 的 systemd drop-in 中设置 `HTTP_PROXY`、`HTTPS_PROXY` 和 `NO_PROXY` 并重启。shell 里的变量对运行时无效。
        tried: offline|air.?gap|no internet|离线|(?:不能|无法)访问(?:任何)?外网
        where: every-node
        risk: outage
        warning: Restarting Docker restarts its containers. Restarting containerd does not.
        zh_warning: 重启 Docker 会重启它的容器；重启 containerd 不会。
        confirm: '`systemctl show containerd -p Environment` shows them.'
        zh_confirm: '`systemctl show containerd -p Environment` 中能看到它们。'
      - text: Offline, pull the image elsewhere. Push it to a private registry, or import it on every node with `ctr -n k8s.io images import FILE`, under its original tag.
        zh: 离线环境：在别处拉取镜像，推送到内网的私有仓库，或者用 `ctr -n k8s.io images import FILE` 导入每个节点，保持原来的 tag。
        where: every-node
        risk: change
        confirm: '`sudo crictl images` lists it on every node.'
        zh_confirm: 每个节点上 `sudo crictl images` 都能列出它。
    verify:
      text: The pod should leave ImagePullBackOff.
      zh: Pod 应当不再处于 ImagePullBackOff。
      command: '{{kubectl_host}} get pods -n {{namespace}}'
      risk: none
    ask: [describe, runtime-logs]
    references:
      - https://github.com/kubernetes/ingress-nginx/issues/6335
      - https://github.com/k3s-io/k3s/issues/13086
      - https://github.com/kubernetes/registry.k8s.io/issues/137
    examples:
      fires:
        - source: https://github.com/kubernetes/registry.k8s.io/issues/137
          text: 'Error response from daemon: Head "https://asia-east1-docker.pkg.dev/v2/k8s-artifacts-prod/images/pause/manifests/3.8": dial tcp 203.0.113.82:443: i/o timeout'
      misses:
        - 'Get "https://10.0.0.5:6443/version": dial tcp 10.0.0.5:6443: i/o timeout'

  - id: image-registry-localhost
    title: The image names a registry on localhost, which on a node is the node itself
    category: image
    confidence: likely
    match:
      - 'https?://(?:localhost|127\.0\.0\.1)(?::\d+)?/v2/.*connection refused'
    needs:
      - 'pull|image'
    explains: [image-pull-failing, image-registry-unreachable, image-local-but-pulled]
    cause: >-
      The runtime pulls from the node's own network namespace, where no registry listens on `localhost`. A registry on
      your machine is another host for a kind or minikube node.
    zh: 镜像地址里的 `localhost` 指的是节点自己，那里没有 registry。请使用节点可达的地址，或在 containerd 里把它映射到本地仓库。
    fix:
      - text: Check that the registry runs, and name it by an address that the nodes can reach.
      - text: >-
          For kind, connect the registry's container to the `kind` network and map the name in
          `/etc/containerd/certs.d/localhost:PORT/hosts.toml`, as its local registry guide does. Or use `kind load
          docker-image`.
    references:
      - https://github.com/kubernetes-sigs/kind/issues/3857
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/local-registry.md
      - https://github.com/kubernetes/kubernetes/issues/72611
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/72611
          text: 'Failed to pull image "localhost:5000/k8sros/mqtt-kube-operator:0.1.0": rpc error: code = Unknown desc = Error response from daemon: Get http://localhost:5000/v2/: dial tcp 127.0.0.1:5000: getsockopt: connection refused'
      misses:
        - 'Pulling image "localhost:5001/hello-app:1.0"'
