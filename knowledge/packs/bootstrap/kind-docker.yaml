patterns:
  - id: kind-cannot-use-docker
    title: kind cannot run docker commands
    zh_title: kind 无法执行 docker 命令
    category: runtime
    fallback: true
    match:
      - 'failed to list (?:clusters|nodes): (?:command "(?:docker|podman) ps .*)?exit status 1\b'
    unless:
      - pattern: docker-daemon-unreachable
      - pattern: runtime-socket-permission-denied
    explains:
      - kind-create-fails
    cause: >-
      kind first runs `docker ps`, and that failed. The Docker daemon is not running, or this user has no permission
      on its socket.
    zh: kind 执行 docker ps 失败：Docker 未运行，或当前用户无权访问其 socket。
    fix:
      - text: Run it yourself as the same user, to see the reason.
        zh: 以同一用户手动执行，查看原因。
        command: docker ps
        where: workstation
        risk: none
      - text: Start Docker, or add the user to the `docker` group and log in again.
        zh: 启动 Docker，或者把用户加入 `docker` 组后重新登录。
        where: workstation
        risk: change
        warning: That group has root access to the host.
        zh_warning: 该组拥有主机的 root 权限。
        confirm: '`docker ps` answers.'
        zh_confirm: '`docker ps` 能正常返回。'
    references:
      - https://github.com/kubernetes-sigs/kind/issues/2247
      - https://github.com/kubernetes-sigs/kind/issues/282
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/282
          text: 'Error: could not list clusters: failed to list nodes: exit status 1'
      misses:
        - No kind clusters found.

  - id: kind-docker-too-old
    title: Docker is too old for this kind
    category: version
    match:
      - 'unknown flag: --cgroupns'
    explains:
      - flag-not-known
      - kind-create-fails
    cause: >-
      kind starts its nodes with `--cgroupns=private`, which Docker has from 20.10. The kernel must have cgroup
      namespaces too, and that of RHEL or CentOS 7 does not.
    zh: kind 使用 --cgroupns=private，需要 Docker 20.10+ 及支持 cgroup namespace 的内核。请升级。
    fix:
      - text: Upgrade Docker to 20.10 or later, on a distribution newer than RHEL 7.
        command: docker version; uname -r
    references:
      - https://kind.sigs.k8s.io/docs/user/known-issues/
      - https://github.com/shikanon/kubeflow-manifests/issues/116
    examples:
      fires:
        - source: https://github.com/shikanon/kubeflow-manifests/issues/116
          text: 'Command Output: unknown flag: --cgroupns'
      misses:
        - 'Error: unknown flag: --log-level'

  - id: kind-node-image-not-pulled
    title: kind cannot pull its node image
    category: image
    fallback: true
    match:
      - 'failed to pull image "(?P<image>\S*kindest/node[^"]*)"'
    unless:
      - {pattern: 'docker-daemon-unreachable'}
      - {pattern: 'runtime-socket-permission-denied'}
    explains: [kind-create-fails, image-pull-failing]
    cause: >-
      Docker could not pull {{image}}. The tag does not exist, as only some patch versions are published, or the daemon
      cannot reach Docker Hub: it needs its own proxy or mirror settings, or has hit the rate limit.
    zh: 无法拉取 kind 节点镜像：该 tag 不存在，或 Docker 访问不了 Docker Hub（需要配置代理或镜像加速）。
    fix:
      - text: Pull it yourself to see the reason.
        command: 'docker pull {{image}}'
      - text: >-
          Use an image from your kind version's release notes. Offline, load it with `docker load` and pass `--image`
          without the digest.
    references:
      - https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/providers/docker/images.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/providers/docker/images.go
          text: 'ERROR: failed to create cluster: failed to pull image "kindest/node:v1.27.3": command "docker pull kindest/node:v1.27.3" failed with error: exit status 1'
      misses:
        - '✓ Ensuring node image (kindest/node:v1.27.3)'

  - id: docker-address-pools-used-up
    title: Docker has no free subnet for a new network
    category: network
    match:
      - 'could not find an available, non-overlapping IPv4 address pool|all predefined address pools have been fully subnetted'
    explains: [kind-create-fails, minikube-start-fails]
    cause: >-
      Every range in Docker's default pools is taken by another Docker network, or overlaps a route of the host,
      typically a VPN's.
    zh: Docker 默认地址池已用完，或与 VPN 路由冲突。请清理无用的网络，或设置 default-address-pools。
    fix:
      - text: Look for unused networks and wide routes.
        command: 'docker network ls; ip route'
      - text: >-
          Remove networks that you do not need, disconnect the VPN while creating the cluster, or set
          `default-address-pools` in `daemon.json`.
    references:
      - https://github.com/kubernetes-sigs/kind/issues/2488
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/2488
          text: 'Error response from daemon: could not find an available, non-overlapping IPv4 address pool among the defaults to assign to the network'
      misses:
        - 'docker network create kind'

  - id: kind-docker-init-enabled
    title: Docker's own init takes the place of the node's systemd
    zh_title: Docker 自带的 init 取代了节点的 systemd
    category: runtime
    match:
      - 'Couldn''t find an alternative telinit implementation'
    explains: [kind-create-fails]
    cause: >-
      With `"init": true` in Docker's `daemon.json`, systemd is not process 1 in the node container and refuses to boot.
    zh: 'daemon.json 中的 "init": true 使节点内的 systemd 不是 1 号进程。请删除该项。'
    fix:
      - text: Remove that setting from `/etc/docker/daemon.json`, and restart Docker.
        zh: 从 `/etc/docker/daemon.json` 中去掉该配置，并重启 Docker。
        where: workstation
        risk: outage
        warning: Running containers are restarted.
        zh_warning: 运行中的容器会被重启。
        confirm: '`kind create cluster` succeeds.'
        zh_confirm: '`kind create cluster` 能成功。'
    references:
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/known-issues.md
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/known-issues.md
          text: 'Couldn''t find an alternative telinit implementation to spawn.'
      misses:
        - 'Welcome to Ubuntu 22.04!'

  - id: kind-snap-docker-cannot-see-tmp
    title: Docker from snap cannot see kind's temporary directory
    category: runtime
    match:
      - '(?:invalid output path|no such file or directory).*/tmp/images?-tar|/tmp/images?-tar\S*: no such file'
    cause: kind saves the image under `$TMPDIR`, and Docker installed as a snap has a private `/tmp`.
    zh: snap 安装的 Docker 访问不了 /tmp。请把 TMPDIR 设为家目录下的目录。
    fix:
      - text: Set `TMPDIR` to a directory in your home, or install Docker from its packages.
        command: 'mkdir -p $HOME/tmp && export TMPDIR=$HOME/tmp'
    references:
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/known-issues.md
      - https://github.com/kubernetes-sigs/kind/issues/2535
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/3377
          text: 'Command Output: failed to save image: invalid output path: directory "/tmp/images-tar2327081908" does not exist'
      misses:
        - 'docker save -o /tmp/images-tar123/images.tar app'

  - id: kind-build-has-no-source
    title: kind build node-image has no usable Kubernetes source
    category: config
    match:
      - 'error finding kuberoot|could not find Kubernetes source under|failed to parse source version: could not parse|hack/print-workspace-status\.sh\W+ failed with error'
    cause: >-
      By default the command compiles Kubernetes from a Git checkout, which installing kind does not provide. The checkout
      is not where kind looks, or its build scripts fail, for example under an old bash.
    zh: kind build node-image 默认从 Kubernetes 源码构建，但没有找到可用的源码。请传入绝对路径，或直接指定发布版本。
    fix:
      - text: For a released version, use a published `kindest/node` image, or build from the release (kind 0.24 and later).
        command: kind build node-image --type release <version>
      - text: Otherwise pass the absolute path of a clone, and check that `hack/print-workspace-status.sh` prints a version there.
    references:
      - https://github.com/kubernetes-sigs/kind/issues/2529
      - https://github.com/kubernetes-sigs/kind/issues/3949
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/quick-start.md
    examples:
      fires:
        - source: https://github.com/kubernetes/test-infra/issues/33591
          text: 'ERROR: error building node image: error finding kuberoot: could not find Kubernetes source under current working directory or GOPATH=/home/prow/go'
      misses:
        - Starting to build Kubernetes
