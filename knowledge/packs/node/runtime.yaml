patterns:
  - id: containerd-cri-unavailable
    title: containerd is not serving the CRI API
    zh_title: containerd 没有提供 CRI API
    category: runtime
    confidence: likely
    match:
      - 'unknown service runtime\.v1(?:alpha2)?\.(?:Runtime|Image)Service|CRI v1 (?:runtime|image) API is not implemented'
    explains: [container-runtime-not-running, kubelet-waits-for-kubeadm]
    cause: 'containerd answers, but not with the CRI version asked for. Usually its CRI plugin is off, because the `containerd.io` package ships `disabled_plugins = ["cri"]`, or failed to load. Otherwise the versions do not fit: Kubernetes 1.26 and later need containerd 1.6 or later.'
    zh: containerd 的 CRI 插件被禁用（disabled_plugins）或版本过旧。请去掉 config.toml 中的 "cri" 并重启；1.26 起需要 containerd 1.6 以上。
    fix:
      - text: Check the version and the plugin's state.
        zh: 查看版本和插件的状态。
        command: containerd --version; sudo ctr plugins ls | grep -e STATUS -e cri
        where: failing-node
        risk: none
        outcomes:
          - when: ['^containerd \S+ v?(?P<release>1\.[0-5]\.\d+)']
            means: containerd {{release}} is too old for Kubernetes 1.26 and later, whatever its configuration.
            zh: 无论如何配置，containerd {{release}} 对 Kubernetes 1.26 及以上版本来说都太旧了。
          - when: ['^io\.containerd\.(?:grpc\.v1 cri|cri\.v1 \w+) \S+ (?:error|skip)']
            means: The CRI plugin is enabled and fails to load. containerd logs the reason when it starts, as `failed to load plugin`.
            zh: CRI 插件已启用但加载失败。containerd 启动时会以 `failed to load plugin` 记录原因。
            ask: [runtime-logs]
          - when: ['^io\.containerd\.grpc\.v1 cri \S+ ok']
            means: This containerd serves the CRI. If the error stays, kubeadm or the kubelet is using another socket.
            zh: 这个 containerd 已提供 CRI。如果仍然报错，说明 kubeadm 或 kubelet 用的是另一个 socket。
            rules_out: [containerd-cri-unavailable]
            ask: [kubeadm-configuration]
          - when: ['^TYPE ID PLATFORMS STATUS']
            means: No CRI plugin is listed, so the running containerd has it disabled.
            zh: 没有列出 CRI 插件，说明正在运行的 containerd 禁用了它。
      - text: Remove `cri` from `disabled_plugins` in `/etc/containerd/config.toml`, or regenerate the file with `containerd config default` and set `SystemdCgroup = true`. Then restart containerd.
        zh: 从 `/etc/containerd/config.toml` 的 `disabled_plugins` 中去掉 `cri`，或者用 `containerd config default` 重新生成该文件并设置 `SystemdCgroup = true`。然后重启 containerd。
        command: sudo systemctl restart containerd
        where: failing-node
        risk: change
        confirm: '`sudo ctr plugins ls | grep cri` shows `ok`.'
        zh_confirm: '`sudo ctr plugins ls | grep cri` 显示 `ok`。'
      - text: Upgrade containerd if it is older than 1.6. If the error names `v1alpha2` and containerd is 2.x, upgrade the kubelet or crictl instead.
        zh: 如果 containerd 低于 1.6，请升级。如果报错中是 `v1alpha2` 且 containerd 为 2.x，则应升级 kubelet 或 crictl。
        where: failing-node
        risk: change
        confirm: '`containerd --version` shows 1.6 or later.'
        zh_confirm: '`containerd --version` 显示 1.6 或更高版本。'
    verify:
      text: The runtime should answer over the CRI.
      zh: 运行时应当能响应 CRI 请求。
      command: sudo crictl --runtime-endpoint unix:///run/containerd/containerd.sock version
      where: failing-node
      risk: none
    ask: [containerd-plugins, runtime-logs]
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
      - https://github.com/containerd/containerd/issues/8139
      - https://github.com/kubernetes/website/issues/38385
      - https://github.com/containerd/containerd/issues/4581
    examples:
      fires:
        - source: https://github.com/containerd/containerd/issues/4581
          text: '[ERROR CRI]: container runtime is not running: output: time="2020-09-24T11:49:16Z" level=fatal msg="getting status of runtime failed: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService"'
      misses:
        - name=/runtime.v1.RuntimeService/CreateContainer

  - id: container-runtime-not-running
    title: The container runtime is not running, or its socket is elsewhere
    zh_title: 容器运行时没有运行，或者它的 socket 在别处
    category: runtime
    confidence: likely
    fallback: true
    match:
      - 'ERROR (?:CRI|Service-Docker)\]|(?:^|[^:] )container runtime is not running|failed to create new CRI runtime service'
      - 'dial unix:? /\S*(?:containerd|crio|cri-dockerd)\.sock: connect: (?:no such file|connection refused)'
      - 'failed to run Kubelet: (?:unable to determine runtime API version|validate service connection|failed to create kubelet: (?:get remote runtime typed version|failed to get docker version))'
    explains: [file-not-there, connection-refused]
    cause: Nothing answers on the CRI socket. containerd, CRI-O or Docker is stopped or not installed, has its CRI plugin disabled, or listens on another socket. From 1.24, Docker alone is not enough and needs cri-dockerd.
    zh: CRI socket 没有响应：运行时未启动、未安装、禁用了 CRI 插件或路径不对。1.24 起使用 Docker 还需要 cri-dockerd。
    fix:
      - text: See which runtime runs. If it has failed, its journal says why.
        zh: 查看哪个运行时在运行。如果它启动失败，原因在它的日志里。
        command: systemctl status containerd crio docker cri-docker --no-pager
        where: failing-node
        risk: none
        outcomes:
          - when: [{signal: unit, where: {state: 'exit-code|auto-restart|failed'}}]
            means: '{{unit}} fails when it starts.'
            zh: '{{unit}} 启动失败。'
            ask: [runtime-logs]
          - when: [{signal: unit, where: {unit: 'containerd|crio', healthy: 'true'}}]
            means: '{{unit}} is running, so its CRI is off or the client uses another socket.'
            zh: '{{unit}} 在运行，说明它的 CRI 没有开启，或者客户端用的是另一个 socket。'
            ask: [containerd-plugins]
          - when: ['Unit containerd\.service could not be found', 'Unit crio\.service could not be found']
            means: Neither containerd nor CRI-O is installed, and kubeadm does not install a runtime.
            zh: containerd 和 CRI-O 都没有安装，而 kubeadm 不会安装运行时。
      - text: Start it. For containerd, first remove `cri` from `disabled_plugins` in `/etc/containerd/config.toml`.
        zh: 启动它。如果是 containerd，请先从 `/etc/containerd/config.toml` 的 `disabled_plugins` 中去掉 `cri`。
        command: sudo systemctl enable containerd && sudo systemctl restart containerd
        where: failing-node
        risk: change
        confirm: '`systemctl is-active containerd` prints `active`.'
        zh_confirm: '`systemctl is-active containerd` 输出 `active`。'
      - text: Point kubeadm's `--cri-socket` and the kubelet's `--container-runtime-endpoint` at that runtime's socket.
        zh: 把 kubeadm 的 `--cri-socket` 和 kubelet 的 `--container-runtime-endpoint` 指向该运行时的 socket。
        where: failing-node
        risk: change
        confirm: '`sudo crictl --runtime-endpoint <socket> version` answers.'
        zh_confirm: '`sudo crictl --runtime-endpoint <socket> version` 有响应。'
    verify:
      text: The runtime should answer over the CRI.
      zh: 运行时应当能响应 CRI 请求。
      command: sudo crictl version
      where: failing-node
      risk: none
    ask: [runtime-logs, containerd-plugins]
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
      - https://github.com/kubernetes/kubeadm/issues/2794
      - https://github.com/canonical/microk8s/issues/3335
      - https://github.com/kubernetes/kubernetes/issues/116163
    examples:
      fires:
        - source: https://github.com/canonical/microk8s/issues/3335
          text: 'Error while dialing dial unix /var/snap/microk8s/common/run/containerd.sock: connect: no such file or directory'
        - source: https://github.com/kubernetes/kubernetes/issues/116163
          text: 'failed to run Kubelet: unable to determine runtime API version'
      misses:
        - 'detected and using CRI socket: unix:///var/run/containerd/containerd.sock'

  - id: dockershim-removed
    title: Kubernetes 1.24 and later cannot use Docker without cri-dockerd
    zh_title: Kubernetes 1.24 起，没有 cri-dockerd 就无法使用 Docker
    category: runtime
    confidence: likely
    match:
      - 'using dockershim is not supported|container runtime endpoint address was not specified|unsupported CRI runtime: "docker"'
      - 'cri-docker\.(?:socket|service) (?:does not exist|not found)|cannot stat ''/var/run/cri-dockerd\.sock''|NOT_FOUND_CRI_DOCKERD'
      - '(?:failed to run Kubelet|unable to determine runtime API version|addrConn|Err: connection error).*dial unix: missing address'
    explains: [container-runtime-not-running]
    cause: 'The kubelet''s built-in Docker support (dockershim) was removed in 1.24. It now needs a CRI endpoint: containerd, CRI-O, or cri-dockerd in front of Docker. "Missing address" means that `--container-runtime-endpoint` is empty.'
    zh: 1.24 移除了 dockershim。请改用 containerd，或安装 cri-dockerd 并设置 --container-runtime-endpoint。
    fix:
      - text: Switch the node to containerd, or install and start cri-dockerd.
        zh: 把节点切换到 containerd，或者安装并启动 cri-dockerd。
        where: failing-node
        risk: outage
        warning: Changing the runtime replaces the node's pods, so drain it first.
        zh_warning: 更换运行时会重建节点上的 Pod，请先 drain。
        confirm: '`sudo crictl --runtime-endpoint <socket> version` answers.'
        zh_confirm: '`sudo crictl --runtime-endpoint <socket> version` 有响应。'
      - text: Give the kubelet its socket, such as `--container-runtime-endpoint=unix:///run/containerd/containerd.sock` or `unix:///var/run/cri-dockerd.sock`, and kubeadm the same as `--cri-socket`.
        zh: 把它的 socket 告诉 kubelet，例如 `--container-runtime-endpoint=unix:///run/containerd/containerd.sock` 或 `unix:///var/run/cri-dockerd.sock`，kubeadm 则通过 `--cri-socket` 传入同一个值。
        where: failing-node
        risk: change
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
    ask: ['logs:kubelet', kubelet-flags]
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
      - https://github.com/kubernetes/minikube/issues/14410
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
      - https://github.com/kubernetes/kubeadm/issues/2945
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
          text: Unit file cri-docker.socket does not exist
        - source: https://github.com/kubernetes/kubeadm/issues/2945
          text: 'Error: failed to run Kubelet: unable to determine runtime API version: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing dial unix: missing address'
      misses:
        - Using the docker driver based on user configuration

  - id: crictl-endpoint-not-set
    title: crictl is trying the old dockershim socket
    category: config
    confidence: likely
    fallback: true
    match:
      - 'dial unix /(?:var/)?run/dockershim\.sock: connect: (?:no such file|connection refused)|connect endpoint ''unix:///var/run/dockershim\.sock'''
    explains: [container-runtime-not-running, file-not-there]
    cause: No runtime endpoint is configured, or the old one is, so the client dials `dockershim.sock`, which does not exist with containerd or CRI-O or after 1.24.
    zh: 未配置运行时 endpoint，客户端连接了已不存在的 dockershim.sock。请在 /etc/crictl.yaml 中设置 runtime-endpoint。
    fix:
      - text: Write your runtime's socket to `/etc/crictl.yaml`.
        command: sudo crictl config --set runtime-endpoint=unix:///run/containerd/containerd.sock
      - text: If kubeadm prints it, pass `--cri-socket`, and correct the node's `kubeadm.alpha.kubernetes.io/cri-socket` annotation.
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
      - https://github.com/containerd/containerd/blob/main/docs/cri/crictl.md
      - https://github.com/kubernetes-sigs/cri-tools/issues/845
      - https://github.com/kubernetes-sigs/cri-tools/issues/1089
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/cri-tools/issues/1089
          text: 'transport: Error while dialing dial unix /var/run/dockershim.sock: connect: no such file or directory'
      misses:
        - 'runtime-endpoint: unix:///run/containerd/containerd.sock'

  - id: docker-daemon-unreachable
    title: The Docker daemon is not running
    zh_title: Docker daemon 没有运行
    category: runtime
    confidence: likely
    fallback: true
    match:
      - 'Cannot connect to the Docker daemon|PROVIDER_DOCKER_NOT_RUNNING|DRV_DOCKER_NOT_RUNNING'
      - 'exec: "docker": executable file not found'
    explains: [container-runtime-not-running]
    cause: Nothing answers on Docker's socket. Docker is stopped or not installed, or `DOCKER_HOST` or the context points elsewhere. Inside a pod, a node that runs containerd has no Docker socket to mount.
    zh: Docker 守护进程没有运行或未安装，或 DOCKER_HOST/context 指向了别处。使用 containerd 的节点上没有 docker.sock。
    fix:
      - text: Check it as the same user.
        zh: 以同一用户进行检查。
        command: docker info; docker context ls
        where: workstation
        risk: none
        outcomes:
          - when: ['Server Version: ']
            means: Docker answers this user, so the command that failed ran as another user or with another `DOCKER_HOST`.
            zh: Docker 能响应当前用户，说明失败的命令是以其他用户或另一个 `DOCKER_HOST` 执行的。
            rules_out: [docker-daemon-unreachable]
      - text: Install and start Docker or Docker Desktop. If it fails, `journalctl -u docker` says why.
        zh: 安装并启动 Docker 或 Docker Desktop。如果启动失败，`journalctl -u docker` 会说明原因。
        command: sudo systemctl enable --now docker
        where: workstation
        risk: change
        confirm: '`docker ps` answers.'
        zh_confirm: '`docker ps` 能正常返回。'
    ask: ['logs:docker', host-os]
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
      - https://github.com/kubernetes/kubeadm/issues/2305
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2305
          text: 'ERROR: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
      misses:
        - Connecting to docker on unix:///var/run/docker.sock

  - id: runtime-socket-permission-denied
    title: The user may not open the container runtime's socket
    zh_title: 当前用户无权打开容器运行时的 socket
    category: host
    confidence: likely
    match:
      - 'permission denied while trying to connect to the Docker (?:daemon|API)|dial unix \S*(?:docker|containerd|crio)\.sock: connect: permission denied|PROVIDER_DOCKER_NEWGRP'
    explains: [docker-daemon-unreachable, container-runtime-not-running]
    cause: The socket belongs to root, or for Docker to the `docker` group, and this user is neither.
    zh: 当前用户无权访问运行时的 socket。请使用 sudo，或加入 docker 组后重新登录。
    fix:
      - text: Run `crictl`, `ctr` and `kubeadm` with sudo.
        zh: 用 sudo 执行 `crictl`、`ctr` 和 `kubeadm`。
        where: failing-node
        risk: none
      - text: For Docker, kind and minikube, join the `docker` group and log in again.
        zh: 对于 Docker、kind 和 minikube，请加入 `docker` 组并重新登录。
        command: sudo usermod -aG docker $USER
        where: failing-node
        risk: change
        warning: Members of that group can become root.
        zh_warning: 该组的成员可以获得 root 权限。
        confirm: '`docker ps` answers without `sudo`.'
        zh_confirm: 不加 `sudo` 时 `docker ps` 也能正常返回。
    references:
      - https://kind.sigs.k8s.io/docs/user/known-issues/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'transport: Error while dialing: dial unix /var/run/containerd/containerd.sock: connect: permission denied'
      misses:
        - 'open /etc/kubernetes/admin.conf: permission denied'

  - id: docker-daemon-json-invalid
    title: Docker rejects /etc/docker/daemon.json
    zh_title: Docker 不接受 /etc/docker/daemon.json
    category: runtime
    confidence: certain
    match:
      - 'unable to configure the Docker daemon with file'
    explains: [docker-daemon-unreachable, container-runtime-not-running]
    cause: '`daemon.json` is not valid JSON, has an unknown option, or sets one that the systemd unit also passes as a flag, such as the cgroup driver or `hosts`.'
    zh: daemon.json 不是合法 JSON、含未知选项，或与 unit 文件中的参数重复。请修正后重启 Docker。
    fix:
      - text: Check the syntax and compare with the unit's flags.
        zh: 检查语法，并与 unit 的参数对比。
        command: python3 -m json.tool /etc/docker/daemon.json; systemctl cat docker
        where: failing-node
        risk: none
      - text: Correct the file, keep each option in one place only, and restart.
        zh: 修正该文件，每个选项只在一处设置，然后重启。
        command: sudo systemctl daemon-reload && sudo systemctl restart docker
        where: failing-node
        risk: change
        confirm: '`docker ps` answers.'
        zh_confirm: '`docker ps` 能正常返回。'
    references:
      - https://github.com/kubernetes/website/issues/6928
      - https://github.com/ReSearchITEng/kubeadm-playbook/issues/98
    examples:
      fires:
        - source: https://github.com/ReSearchITEng/kubeadm-playbook/issues/98
          text: 'dockerd[41140]: unable to configure the Docker daemon with file /etc/docker/daemon.json: invalid character ''}'' looking for beginning of object key string'
      misses:
        - cat /etc/docker/daemon.json

  - id: docker-api-version-mismatch
    title: Docker and its client do not share an API version
    category: version
    confidence: likely
    match:
      - 'client version \S+ is too (?:old|new)\. M(?:in|ax)imum supported API version|client is newer than server \(client API|docker API version is older than'
    explains: [container-runtime-not-running]
    cause: The kubelet, cri-dockerd or another client speaks a Docker API version that the daemon does not accept. Docker 25 and 29 each raised the minimum.
    zh: 客户端（kubelet、cri-dockerd 等）与 Docker 的 API 版本不兼容。请升级较旧的一方。
    fix:
      - text: See the daemon's range.
        command: docker version
      - text: If the client is too old, upgrade it (cri-dockerd, minikube) or go back to the earlier Docker. If it is too new, upgrade Docker or set `DOCKER_API_VERSION`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/69996
      - https://github.com/docker/for-win/issues/14997
    examples:
      fires:
        - source: https://github.com/docker/for-win/issues/14997
          text: 'failed to get docker version from dockerd: Error response from daemon: client version 1.43 is too old. Minimum supported API version is 1.44, please upgrade your client to a newer version'
      misses:
        - 'API version: 1.39 (minimum version 1.12)'
