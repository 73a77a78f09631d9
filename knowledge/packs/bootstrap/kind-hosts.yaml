patterns:
  - id: kind-rootless-not-supported
    title: This kind release cannot run its nodes rootless
    category: runtime
    match:
      - 'podman provider (?:may|does) not work properly in rootless mode'
      - all: ['remounting /sys read-only', 'mount: /sys: permission denied']
    explains: [kind-create-fails, kind-node-container-exits]
    cause: >-
      Without real root the node's entrypoint may not remount `/sys`, and the container exits. kind supports rootless
      Podman and Docker only from 0.11, with its own node images and cgroup v2.
    zh: kind 0.11 之前不支持 rootless，节点容器会立即退出。请升级 kind 和节点镜像，或以 root 运行。
    fix:
      - text: Upgrade kind and the node image, and prepare the host as in https://kind.sigs.k8s.io/docs/user/rootless/.
      - text: Or run it rootful.
        command: sudo kind create cluster
    references:
      - https://github.com/kubernetes-sigs/kind/issues/1668
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/rootless.md
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/1668
          text: podman provider may not work properly in rootless mode
      misses:
        - 'INFO: remounting /sys read-only'

  - id: kind-node-container-exits
    kind: symptom
    title: A kind node's container exits as soon as it starts
    zh_title: kind 节点的容器一启动就退出
    category: host
    match:
      - 'cat /kind/version" failed|can only create exec sessions on running containers'
    needs:
      - 'failed to create cluster'
    explains: [kind-create-fails]
    cause: The node's entrypoint or systemd gave up, and the container's own log says why. Often it is cgroups or the inotify limits.
    zh: 节点容器启动后立即退出，原因在该容器自己的日志里，常与 cgroup 或 inotify 限制有关。
    ask: [kind-logs, docker-info, host-os]
    references:
      - https://github.com/kubernetes-sigs/kind/issues/1668
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/1668
          text: 'ERROR: failed to create cluster: failed to generate kubeadm config content: failed to get kubernetes version from node: failed to get file: command "podman exec --privileged kind-control-plane cat /kind/version" failed with error: exit status 255'
      misses:
        - ✓ Writing configuration 📜

  - id: kind-api-port-mapped-twice
    title: The API server's port is published twice
    category: config
    match:
      - '--publish=\S+:6443/TCP .*--publish=\S+:6443/TCP.*exit status 12[56]'
      - 'port mapping with same listen address, port and protocol already configured'
    explains: [kind-create-fails, kind-host-port-taken]
    cause: >-
      kind publishes the API server itself, at `apiServerAddress` and `apiServerPort`. An entry in `extraPortMappings`
      takes the same host port as that, or as another entry, and the two conflict.
    zh: 同一个宿主机端口被映射了两次。请删除 extraPortMappings 中重复的项，API server 端口只用 apiServerPort 设置。
    fix:
      - text: Remove the entry for 6443 from `extraPortMappings`, and give every other one its own `hostPort`.
    references:
      - https://github.com/kubernetes-sigs/kind/issues/2509
      - https://github.com/kubernetes-sigs/kind/blob/main/pkg/internal/apis/config/validate.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/2509
          text: '--publish=0.0.0.0:6444:6443/TCP --publish=0.0.0.0:9080:80/TCP --publish=0.0.0.0:9443:443/TCP --publish=127.0.0.1:6444:6443/TCP -e KUBECONFIG=/etc/kubernetes/admin.conf kindest/node:v1.21.1" failed with error: exit status 125'
      misses:
        - '--publish=127.0.0.1:41281:6443/TCP kindest/node:v1.21.1" failed with error: exit status 125'

  - id: kind-network-needs-ipv6
    title: Docker cannot set up IPv6 for kind's network
    category: network
    match:
      - 'Failed to Setup IP tables.*ip6tables|setting default policy to DROP in FORWARD chain failed.*ip6tables|Cannot read IPv6 setup for bridge'
    needs:
      - any: ['failed to ensure docker network', {fact: {distro: kind}}, {fact: {project: '^kind$'}}]
    explains: [kind-create-fails, iptables-modules-missing, kind-load-wrong-name]
    cause: >-
      kind creates its Docker network with IPv6, also for an IPv4 cluster. This kernel has IPv6 switched off or lacks the
      ip6tables modules, as in Codespaces and other Docker-in-Docker hosts.
    zh: kind 的 Docker 网络默认启用 IPv6，而内核禁用了 IPv6 或缺少 ip6tables 模块。请升级 kind，或先手动创建 IPv4 网络。
    fix:
      - text: Upgrade to kind 0.25 or later, which falls back to IPv4. Or create the network yourself first.
        command: docker network create -d=bridge kind
    references:
      - https://github.com/kubernetes-sigs/kind/issues/1544
      - https://github.com/kubernetes-sigs/kind/issues/3748
      - https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/providers/docker/network.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/3696
          repo: kubernetes-sigs/kind
          text: "Command Output: Error response from daemon: Failed to Setup IP tables: Unable to enable NAT rule:  (iptables failed: ip6tables --wait -t nat -I POSTROUTING -s fc00:f853:ccd:e793::/64 ! -o br-5d5f5e9ee3aa -j MASQUERADE: ip6tables v1.8.10 (legacy): can't initialize ip6tables table `nat': Table does not exist (do you need to insmod?)"
      misses:
        - docker network create -d=bridge --ipv6 --subnet fc00:f853:ccd:e793::/64 kind

  - id: kind-node-image-of-other-platform
    title: The node image is for another CPU architecture than the host
    category: image
    match:
      - 'requested image''s platform \(linux/\w+\) does not match|DOCKER_DEFAULT_PLATFORM=\W?linux/amd64'
      - says: DOCKER_DEFAULT_PLATFORM
    needs:
      - pattern: kind-create-fails
    explains: [kind-create-fails]
    cause: >-
      kind's nodes do not run under emulation. `DOCKER_DEFAULT_PLATFORM` makes Docker pull the amd64 image on an ARM
      machine, or the image exists only for amd64.
    zh: kind 节点不能在模拟架构下运行。请取消 DOCKER_DEFAULT_PLATFORM，删除已拉取的节点镜像后重试。
    fix:
      - text: Unset the variable, remove the `kindest/node` image that was pulled with it, and use a current kind.
        command: unset DOCKER_DEFAULT_PLATFORM; docker images kindest/node
    ask: [docker-info, kind-logs]
    references:
      - https://github.com/kubernetes-sigs/kind/issues/2718
    examples:
      fires:
        - kind create cluster fails on my M1, where DOCKER_DEFAULT_PLATFORM is set to linux/amd64.
      misses:
        - kind create cluster fails on my M1.

  - id: kind-on-zfs-or-btrfs
    title: Docker's storage is on ZFS or Btrfs
    category: storage
    confidence: possible
    match:
      - '(?:Storage Driver|Backing Filesystem|graphDriverName): (?:zfs|btrfs)'
      - says: '\b(?:zfs|btrfs)\b'
    needs:
      - pattern: kind-create-fails
    cause: >-
      The nodes use overlayfs, which older ZFS cannot carry, and on Btrfs the kubelet may not find the root device. Newer
      kind releases handle most such hosts.
    zh: Docker 的存储位于 ZFS 或 Btrfs 上，节点内的 overlayfs 或 kubelet 可能因此失败。请升级 kind 和节点镜像。
    fix:
      - text: >-
          Upgrade kind and the node image. If the kubelet logs "stat failed on /dev/…", add that device to `extraMounts`.
          Or move Docker's data to ext4.
    ask: [kind-logs, docker-info]
    references:
      - https://github.com/kubernetes-sigs/kind/issues/1719
      - https://github.com/kubernetes-sigs/kind/issues/1945
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/known-issues.md
    examples:
      fires:
        - kind create cluster fails on my laptop, which uses ZFS.
      misses:
        - How do I mount a ZFS dataset into a kind node?

  - id: kubeconfig-lock-not-taken
    title: The kubeconfig's lock file cannot be created
    category: kubeconfig
    match:
      - 'failed to lock config file: open (?P<lock>\S+\.lock): (?:file exists|permission denied|read-only)|open (?P<lock__2>\S*config\.lock): (?:file exists|The file exists)'
    explains: [kind-create-fails, kubeconfig-not-readable]
    cause: >-
      To change the kubeconfig, the tool creates {{lock}} beside it. "File exists" means that another command is running
      or was killed. "Permission denied" means that the directory belongs to another user, as after `sudo`, or that
      `KUBECONFIG` points to a system path.
    zh: 无法创建 kubeconfig 的 .lock 文件：有并发或被中断的命令，或目录属于其他用户。
    fix:
      - text: Check the variable and the directory's owner.
        command: echo $KUBECONFIG; ls -ld ~/.kube ~/.kube/*
      - text: Take the directory back with `chown`, or remove a lock that no running command holds. Give parallel runs their own `--kubeconfig`.
    references:
      - https://github.com/kubernetes-sigs/kind/issues/2008
      - https://github.com/kubernetes-sigs/kind/issues/1425
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/2008
          text: 'ERROR: failed to create cluster: failed to lock config file: open /var/run/kubernetes/admin.kubeconfig.lock: permission denied'
      misses:
        - Set kubectl context to "kind-kind"
