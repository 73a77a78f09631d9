patterns:
  - id: kind-cluster-already-exists
    title: A kind cluster of that name already exists
    zh_title: 同名的 kind 集群已经存在
    category: config
    confidence: certain
    match:
      - 'node\(s\) already exist for a cluster with the name "(?P<cluster>[^"]+)"|a cluster with the name "(?P<cluster__2>[^"]+)" already exists'
    cause: The node containers of {{cluster}} are still there, perhaps stopped or left by a failed run.
    zh: 同名的 kind 集群已存在。请先删除，或用 `--name` 换个名字。
    fix:
      - text: See which clusters exist.
        zh: 先查看已有的集群。
        command: kind get clusters
        where: workstation
        risk: none
      - text: Use it, choose another `--name`, or delete it first.
        zh: 直接使用它，或者换一个 `--name`，或者先删除它。
        command: kind delete cluster --name {{cluster}}
        where: workstation
        risk: loss
        warning: Everything in that cluster is lost.
        zh_warning: 该集群里的所有内容都会丢失。
        confirm: '`kind get clusters` no longer lists it.'
        zh_confirm: '`kind get clusters` 不再列出它。'
    references:
      - https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/create/create.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/create/create.go
          text: 'ERROR: failed to create cluster: node(s) already exist for a cluster with the name "kind"'
      misses:
        - Creating cluster "kind" ...

  - id: kind-rootless-needs-delegation
    title: Rootless containers need cgroup v2 with delegated controllers
    zh_title: rootless 容器需要 cgroup v2 并委派控制器
    category: host
    confidence: certain
    match:
      - 'rootless provider requires (?:cgroup v2|setting systemd property)|UserNS: \w+ controller needs to be delegated'
    cause: With rootless Docker or Podman, the nodes need cgroup v2, and systemd must delegate the cpu, memory and pids controllers to your user.
    zh: rootless 模式需要 cgroup v2，并由 systemd 设置 Delegate=yes。也可以改用 rootful 的 Docker/Podman。
    fix:
      - text: Check for `cgroup2fs`. If it is not, boot with `systemd.unified_cgroup_hierarchy=1`, or on WSL set `kernelCommandLine = cgroup_no_v1=all` in `.wslconfig`.
        zh: 确认输出是 `cgroup2fs`。如果不是，请用 `systemd.unified_cgroup_hierarchy=1` 启动；WSL 上请在 `.wslconfig` 中设置 `kernelCommandLine = cgroup_no_v1=all`。
        command: stat -fc %T /sys/fs/cgroup
        where: workstation
        risk: none
        outcomes:
          - when: ['^cgroup2fs$']
            means: The host has cgroup v2, so only the delegation is missing.
            zh: 主机已是 cgroup v2，只缺少委派。
          - when: ['^tmpfs$']
            means: The host has cgroup v1, so it must be switched to v2 first.
            zh: 主机是 cgroup v1，需要先切换到 v2。
      - text: 'Put `Delegate=yes` under `[Service]` in `/etc/systemd/system/user@.service.d/delegate.conf`, reload systemd and log in again. Or run in a delegated scope:'
        zh: 在 `/etc/systemd/system/user@.service.d/delegate.conf` 的 `[Service]` 下加入 `Delegate=yes`，重新加载 systemd 并重新登录。或者在委派的 scope 中运行：
        command: systemd-run --scope --user -p Delegate=yes kind create cluster
        where: workstation
        risk: change
        confirm: '`cat /sys/fs/cgroup/user.slice/user-$(id -u).slice/user@$(id -u).service/cgroup.controllers` includes `cpu`.'
        zh_confirm: '`cat /sys/fs/cgroup/user.slice/user-$(id -u).slice/user@$(id -u).service/cgroup.controllers` 中包含 `cpu`。'
    verify:
      text: The cluster should be created, and list its node.
      zh: 集群应当能创建成功并列出节点。
      command: kubectl get nodes
      where: workstation
      risk: none
    ask: [docker-info, kind-logs]
    references:
      - https://kind.sigs.k8s.io/docs/user/rootless/
      - https://github.com/kubernetes-sigs/kind/issues/3433
      - https://github.com/kubernetes/minikube/issues/14871
      - https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/create/create.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/create/create.go
          text: 'ERROR: failed to create cluster: running kind with rootless provider requires setting systemd property "Delegate=yes", see https://kind.sigs.k8s.io/docs/user/rootless/'
      misses:
        - enabling experimental podman provider

  - id: kind-host-cgroups-unsuitable
    title: The host's cgroup setup cannot run kind's nodes
    category: host
    confidence: likely
    match:
      - 'kernel does not support cgroup namespaces|error adding pid \d+ to cgroups|cannot find cgroup mount destination'
    needs:
      - any:
          - fact:
              distro: kind|minikube
          - failed to create cluster
    cause: kind runs systemd in a private cgroup namespace. Old kernels (RHEL and CentOS 7) have none, and WSL2 or hosts without systemd mount a cgroup v1 layout that does not work with it.
    zh: 宿主机的 cgroup 环境不满足 kind 的要求（CentOS 7 内核过旧，或 WSL2 使用 cgroup v1）。请升级系统或切换到 cgroup v2。
    fix:
      - text: Check the kernel and the cgroup version.
        command: uname -r; docker info | grep -i cgroup
      - text: Upgrade to an OS with a newer kernel and cgroup v2. On WSL2, set `kernelCommandLine = cgroup_no_v1=all` in `.wslconfig` and run `wsl --shutdown`.
    references:
      - https://github.com/kubernetes-sigs/kind/issues/3433
      - https://kind.sigs.k8s.io/docs/user/known-issues/
    examples:
      fires:
        - source: https://kind.sigs.k8s.io/docs/user/known-issues/
          text: |-
            kind create cluster stops with:
            Command Output: WARNING: Your kernel does not support cgroup namespaces.  Cgroup namespace setting discarded.
      misses:
        - 'WARNING: No swap limit support'

  - id: kind-host-port-taken
    title: A host port that the cluster publishes is already in use
    zh_title: 集群要发布的主机端口已被占用
    category: host
    confidence: likely
    match:
      - 'Bind for \S+:(?P<port>\d+) failed: port is already allocated|Ports are not available: |(?:userland proxy|failed to bind host port|rootlessport).*address already in use'
    needs:
      - any:
          - fact:
              distro: kind|minikube
          - failed to create cluster|k3d
    cause: Docker cannot publish port {{port|80, 443 or the API server's}} for the node, because another container, cluster or web server on the host uses it.
    zh: 节点要映射的宿主机端口已被占用。请停止占用者，或修改 extraPortMappings 的 hostPort。
    fix:
      - text: Find what holds the port.
        zh: 找出占用该端口的程序。
        command: docker ps; sudo ss -ltnp
        where: workstation
        risk: none
      - text: Stop it, or change `hostPort` in `extraPortMappings` (or `apiServerPort`) and create the cluster again.
        zh: 停止它，或者修改 `extraPortMappings` 中的 `hostPort`（或 `apiServerPort`）并重建集群。
        where: workstation
        risk: loss
        warning: Everything in the old cluster is lost.
        zh_warning: 旧集群里的所有内容都会丢失。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
    references:
      - https://kind.sigs.k8s.io/docs/user/configuration/#extra-port-mappings
      - https://github.com/big-data-europe/README/issues/7
    examples:
      fires:
        - source: https://github.com/big-data-europe/README/issues/7
          text: |-
            kind create cluster stops with:
            Bind for 0.0.0.0:8190 failed: port is already allocated.
      misses:
        - 'Bind for 0.0.0.0:8190 failed: port is already allocated.'

  - id: docker-iptables-chain-lost
    title: Docker's iptables chains are gone
    zh_title: Docker 的 iptables 链不见了
    category: runtime
    confidence: likely
    match:
      - '(?:-A|-I|-C) DOCKER\b.*No chain/target/match by that name|Chain ''DOCKER[\w-]*'' does not exist'
    cause: Docker creates its `DOCKER` chains when it starts. A firewall reload or `iptables -F` has removed them since, so it cannot publish the node's ports.
    zh: 防火墙重载清掉了 Docker 的 iptables 链。请重启 Docker。
    fix:
      - text: Restart Docker, so that it creates the chains again.
        zh: 重启 Docker，让它重新创建这些链。
        command: sudo systemctl restart docker
        where: failing-node
        risk: outage
        warning: Running containers are restarted.
        zh_warning: 运行中的容器会被重启。
        confirm: '`sudo iptables -t nat -L DOCKER` lists the chain.'
        zh_confirm: '`sudo iptables -t nat -L DOCKER` 能列出该链。'
    references:
      - https://github.com/kubernetes-sigs/kind/issues/712
      - https://github.com/kubernetes-sigs/kind/issues/1983
      - https://github.com/kubernetes-sigs/kind/issues/567
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/567
          text: '(iptables failed: iptables --wait -t nat -A DOCKER -p tcp -d 127.0.0.1 --dport 46796 -j DNAT --to-destination 172.17.0.2:6443 ! -i docker0: iptables: No chain/target/match by that name.'
      misses:
        - -A DOCKER -i docker0 -j RETURN

  - id: kind-config-invalid
    title: kind cannot read its config file
    category: config
    confidence: likely
    match:
      - 'unknown apiVersion: kind\.|unknown kind \S+ for apiVersion: kind|not found in type v1alpha\d\.(?:Cluster|Node|Networking|Mount|PortMapping)|is not a valid cluster name, cluster names must match'
      - 'must have at least one control-plane node|is not a valid node role|invalid (?:ipFamily|kubeProxyMode): |failed to create cluster: .*invalid (?:pod|service) subnet'
      - 'no kind "(?:Cluster|Config)" is registered for version "kind\.'
    cause: The config has an `apiVersion` that this kind release does not know, a misspelled or wrongly indented field, or an invalid name, role or subnet.
    zh: kind 配置文件的 apiVersion、字段或集群名不正确。请使用 kind.x-k8s.io/v1alpha4 并检查缩进。
    fix:
      - text: 'Start the file with `kind: Cluster` and `apiVersion: kind.x-k8s.io/v1alpha4`, and correct what the error names. Cluster names are lower case.'
      - text: If the file is right, upgrade kind.
        command: kind version
    references:
      - https://kind.sigs.k8s.io/docs/user/quick-start/
      - https://github.com/kubernetes-sigs/kind/blob/main/pkg/internal/apis/config/encoding/load.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/internal/apis/config/encoding/load.go
          text: 'ERROR: failed to create cluster: unknown apiVersion: kind.sigs.k8s.io/v1alpha3'
      misses:
        - 'apiVersion: kind.x-k8s.io/v1alpha4'

  - id: kind-load-multi-platform-image
    title: kind cannot load a multi-platform image from Docker's containerd store
    zh_title: kind 无法从 Docker 的 containerd 存储中加载多平台镜像
    category: image
    confidence: likely
    match:
      - 'ctr: (?:rpc error: .*)?content digest sha256:\S* not found'
    cause: With the containerd image store, the default since Docker 29, `docker save` exports an index that lists platforms which were never pulled. kind imports all platforms and fails on the missing ones.
    zh: Docker 的 containerd 镜像存储导出了未拉取的平台，导致 kind load 失败。请用 `docker save --platform` 导出后再 load image-archive。
    fix:
      - text: Save only your platform, and load the archive.
        zh: 只导出你所用的平台，然后加载该归档。
        command: docker save --platform "linux/$(docker version -f '{{ .Server.Arch }}')" -o image.tar <image> && kind load image-archive image.tar
        where: workstation
        risk: change
      - text: 'Or turn the containerd image store off (`containerd-snapshotter: false` under `features` in `daemon.json`).'
        zh: '或者关闭 containerd 镜像存储（在 `daemon.json` 的 `features` 下设置 `containerd-snapshotter: false`）。'
        where: workstation
        risk: outage
        warning: Docker has to be restarted, and images in the other store are hidden until you switch back.
        zh_warning: 需要重启 Docker；另一个存储中的镜像在切换回去之前不可见。
        confirm: '`docker info` no longer shows `io.containerd.snapshotter.v1`.'
        zh_confirm: '`docker info` 不再显示 `io.containerd.snapshotter.v1`。'
    references:
      - https://github.com/kubernetes-sigs/kind/issues/3795
      - https://github.com/kubernetes-sigs/kind/issues/4066
      - https://github.com/kubernetes-sigs/kind/issues/3845
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/3845
          text: 'Command Output: ctr: content digest sha256:82014a3cbf22d2e03382cd9b123f4151d956986e727340a466406a206408b7a2: not found'
      misses:
        - 'Image: "busybox:latest" with ID "sha256:d80cd694" not yet present on node "kind-control-plane", loading...'

  - id: kind-older-than-node-image
    title: kind is too old for this node image
    category: version
    confidence: likely
    match:
      - 'failed to detect containerd snapshotter|unknown containerd config version: \d'
      - all: ['failed to remove (?:control plane|master) taint', 'taint "node-role\S+ not found']
    explains:
      - kind-create-fails
      - taint-to-remove-not-found
    cause: Node images are tied to the kind release that built them. An older kind cannot read containerd 2's configuration, or tries to remove the `master` taint, which Kubernetes 1.25 no longer sets.
    zh: kind 版本过旧，不支持这个较新的节点镜像。请升级 kind。
    fix:
      - text: Upgrade kind (0.14 or later for Kubernetes 1.25, 0.27 for containerd 2), or use a node image listed in your kind version's release notes.
        command: kind version
    references:
      - https://kind.sigs.k8s.io/docs/user/quick-start/
      - https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/nodeutils/util.go
      - https://github.com/kubernetes-sigs/kind/issues/2931
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/nodeutils/util.go
          text: 'ERROR: failed to detect containerd snapshotter'
      misses:
        - ctr --namespace=k8s.io images import --all-platforms --digests --snapshotter=overlayfs -

  - id: kind-load-wrong-name
    title: kind load cannot find the cluster or the image
    zh_title: kind load 找不到集群或镜像
    category: config
    confidence: likely
    match:
      - 'no nodes found for cluster "|ERROR: image: "[^"]+" not present locally|^(?:ERROR|Error): unknown cluster "'
    cause: '`kind load` copies an image from the local Docker to the cluster called `kind`, unless `--name` says otherwise. It pulls nothing, and sees only the Docker or Podman of the user who runs it.'
    zh: kind load 默认使用名为 kind 的集群，且不会拉取镜像。请加 `--name`，并确认镜像在本地存在。
    fix:
      - text: List the clusters and images, as the user who created the cluster.
        zh: 以创建集群的用户身份列出集群和镜像。
        command: kind get clusters; docker images
        where: workstation
        risk: none
        outcomes:
          - when: ['No kind clusters found']
            means: This user's Docker has no kind cluster. It may have been created with `sudo`, or in another Docker context.
            zh: 当前用户的 Docker 里没有 kind 集群。它可能是用 `sudo` 或在另一个 Docker context 中创建的。
      - text: Pull or build the image first (`--load` with buildx), and pass `--name CLUSTER`. With Podman, use `podman save` and `kind load image-archive`.
        zh: 先拉取或构建镜像（buildx 需要加 `--load`），并传入 `--name CLUSTER`。使用 Podman 时，请用 `podman save` 和 `kind load image-archive`。
        where: workstation
        risk: change
        confirm: '`kind load` ends with no error.'
        zh_confirm: '`kind load` 正常结束，没有报错。'
    verify:
      text: The node should list the image.
      zh: 节点上应当能列出该镜像。
      command: docker exec <cluster>-control-plane crictl images
      where: workstation
      risk: none
    ask: [docker-info, what-happened]
    references:
      - https://kind.sigs.k8s.io/docs/user/known-issues/
      - https://github.com/kubernetes-sigs/kind/blob/main/pkg/cmd/kind/load/docker-image/docker-image.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cmd/kind/load/docker-image/docker-image.go
          text: 'ERROR: no nodes found for cluster "kind"'
      misses:
        - 'Image: "busybox:latest" with ID "sha256:d80cd694" not yet present on node "kind-control-plane", loading...'

  - id: kind-many-nodes-hit-inotify-limit
    title: The host's inotify limits may be too low for this many kind nodes
    zh_title: 对这么多 kind 节点来说，主机的 inotify 限制可能太低
    category: host
    confidence: possible
    match:
      - '✗ Joining (?:worker|more control-plane) nodes|failed to join node with kubeadm'
    cause: All kind nodes share the host's inotify limits, and the defaults run out after a few nodes or clusters. Too little memory, or firewalld blocking traffic between the nodes, looks the same.
    zh: 所有 kind 节点共用宿主机的 inotify 配额，节点较多时会耗尽；内存不足或 firewalld 也会有同样现象。
    fix:
      - text: Raise the limits on the host and try again.
        zh: 调高主机上的限制后重试。
        command: sudo sysctl fs.inotify.max_user_watches=524288 fs.inotify.max_user_instances=512
        where: workstation
        risk: change
        minimums: {fs.inotify.max_user_instances: 512, fs.inotify.max_user_watches: 524288}
        confirm: '`sysctl fs.inotify` shows the new values.'
        zh_confirm: '`sysctl fs.inotify` 显示新的值。'
    ask: [kind-logs, docker-info]
    references:
      - https://kind.sigs.k8s.io/docs/user/known-issues/
      - https://github.com/kubernetes-sigs/kind/issues/1652
      - https://github.com/kubernetes-sigs/kind/issues/2491
      - https://github.com/kubernetes-sigs/kind/issues/3910
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/3910
          text: ✗ Joining worker nodes 🚜
      misses:
        - ✓ Joining worker nodes 🚜

  - id: kind-create-fails
    kind: symptom
    title: kind cannot create the cluster
    zh_title: kind 无法创建集群
    category: host
    match:
      - 'failed to create cluster: |could not find a log line that matches "Reached target|✗ (?:Preparing nodes|Starting control-plane|Writing configuration)|failed to init node with kubeadm'
      - says: 'kind create cluster.{0,40}(?:fail|hang|stuck|error|time[sd]? ?out|失败)|(?:cannot|can''?t|unable to|fail\w* to) create (?:a )?kind cluster'
    unless:
      - fact:
          distro: k3s|eks|gke|aks
    cause: A node container did not boot, or kubeadm failed inside it. That has many causes on the host, such as cgroups, inotify limits, memory and the storage driver.
    zh: 节点容器没有启动，或其中的 kubeadm 失败。原因多在宿主机（cgroup、inotify、内存、存储驱动），需要日志判断。
    ask: [kind-logs, docker-info, host-os]
    references:
      - https://kind.sigs.k8s.io/docs/user/known-issues/
      - https://github.com/kubernetes-sigs/kind/issues/3554
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/3554
          text: 'ERROR: failed to create cluster: could not find a log line that matches "Reached target .*Multi-User System.*|detected cgroup v1"'
      misses:
        - ✓ Starting control-plane 🕹️
