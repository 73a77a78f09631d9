patterns:
  - id: minikube-docker-driver-as-root
    title: minikube's driver must not be run as root
    zh_title: minikube 的驱动不能以 root 运行
    category: host
    confidence: certain
    match:
      - 'DRV_AS_ROOT|driver should not be used with root privileges'
    cause: minikube refuses to use the docker, podman and VM drivers as root or with sudo.
    zh: minikube 的 docker 等驱动不能以 root 运行。请用加入 docker 组的普通用户启动，或加 `--force`。
    fix:
      - text: Start it as a normal user who is in the `docker` group, after logging in again.
        zh: 重新登录后，以属于 `docker` 组的普通用户启动。
        command: sudo usermod -aG docker $USER
        where: workstation
        risk: change
        warning: Members of that group can become root.
        zh_warning: 该组的成员可以获得 root 权限。
        confirm: '`docker ps` answers without `sudo`.'
        zh_confirm: 不加 `sudo` 时 `docker ps` 也能正常返回。
      - text: If it must be root, as in CI, add `--force`.
        zh: 如果必须使用 root（例如在 CI 中），请加上 `--force`。
        where: workstation
        risk: change
    references:
      - https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
          text: The "docker" driver should not be used with root privileges.
      misses:
        - Using the docker driver based on user configuration

  - id: minikube-no-usable-driver
    title: minikube finds no working driver
    category: host
    confidence: likely
    match:
      - 'Unable to pick a default driver|DRV_NOT_(?:DETECTED|HEALTHY|FOUND)|DRV_UNSUPPORTED_OS|PROVIDER_\w+_NOT_FOUND|The driver ''\w+'' is not supported on'
      - 'VBoxManage not found|Driver "(?:kvm2|hyperkit)" not found|vboxdrv kernel module is not loaded|libvirt group membership check failed'
      - 'error connecting to libvirt socket|Unable to connect to kvm driver|new host: dial tcp: missing address|NOT_FOUND_(?:SOCKET_VMNET|VMNET_HELPER)'
    unless:
      - pattern: runtime-socket-permission-denied
    cause: minikube needs a container engine or hypervisor as its driver. The one it tried is not installed, not running, not permitted for this user, or does not exist for this platform.
    zh: minikube 没有可用的驱动。请安装并启动 Docker 或虚拟化软件，再用 `--driver` 指定。
    fix:
      - text: Install and start Docker, or a hypervisor such as KVM or VirtualBox, and check that it works without sudo (the `docker` or `libvirt` group, and a running `libvirtd`).
      - text: Name the driver.
        command: minikube start --driver=docker
    references:
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
      - https://github.com/kubernetes/minikube/issues/3784
      - https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
      - https://github.com/kubernetes/minikube/issues/2169
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
          text: 'Unable to pick a default driver. Here is what was considered, in preference order:'
      misses:
        - Automatically selected the docker driver

  - id: minikube-no-virtualization
    title: Hardware virtualization is not available to minikube's VM
    category: host
    confidence: likely
    match:
      - 'doesn''t have VT-X/AMD-v enabled|VERR_VMX_(?:MSR_\w*DISABLED|NO_VMX)|VERR_SVM_DISABLED|VERR_NEM_VM_CREATE|HOST_VIRT_UNAVAILABLE'
      - 'won''t boot a 64bits VM when Hyper-V is activated|could not find capabilities for domaintype=kvm'
      - 'KVM_CREATE_VM.* failed:.* Device or resource busy'
    cause: A VM driver needs VT-x or AMD-V. It is disabled in the BIOS, not passed to this VM (nested virtualization), or held by another hypervisor, such as Hyper-V.
    zh: 虚拟机驱动需要 VT-x/AMD-V，但它在 BIOS 中被禁用、未开启嵌套虚拟化或被 Hyper-V 占用。可改用 docker 驱动。
    fix:
      - text: Enable virtualization in the BIOS, or nested virtualization if this is itself a VM.
      - text: 'Or use a driver that does not need VirtualBox: `--driver=docker`, or `--driver=hyperv` where Hyper-V is on.'
    references:
      - https://github.com/kubernetes/minikube/issues/3900
      - https://github.com/kubernetes/minikube/issues/4051
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
          text: This computer doesn't have VT-X/AMD-v enabled
      misses:
        - Creating virtualbox VM (CPUs=2, Memory=2048MB, Disk=20000MB) ...

  - id: minikube-too-few-resources
    title: minikube has too little CPU, memory or disk
    zh_title: minikube 的 CPU、内存或磁盘不足
    category: resources
    confidence: certain
    match:
      - 'RSRC_(?:INSUFFICIENT_\w+|DOCKER_(?:CORES|MEMORY|STORAGE))|Requested cpu count \d+ is (?:less|greater) than|has only \d+MB memory but you specified|only has \d+MiB available, less than the required|is out of disk space! \(/var'
    cause: minikube needs 2 CPUs, about 2 GB of memory and free disk space, and cannot take more than the machine or Docker Desktop has.
    zh: minikube 至少需要 2 个 CPU、约 2 GB 内存和足够的磁盘。请调大 Docker Desktop 或虚拟机的资源。
    fix:
      - text: Raise the limits of the VM or Docker Desktop (`.wslconfig` on WSL2), or ask for less with `--cpus` and `--memory`.
        zh: 调高虚拟机或 Docker Desktop 的上限（WSL2 上是 `.wslconfig`），或者用 `--cpus` 和 `--memory` 少申请一些。
        command: docker info | grep -E 'CPUs|Total Memory'
        where: workstation
        risk: change
      - text: See how much disk Docker uses.
        zh: 查看 Docker 占用了多少磁盘。
        command: docker system df
        where: workstation
        risk: none
      - text: If it is the disk, free space in Docker.
        zh: 如果是磁盘不足，请清理 Docker 的空间。
        command: docker system prune
        where: workstation
        risk: loss
        warning: This deletes stopped containers and unused networks and build cache.
        zh_warning: 这会删除已停止的容器、未使用的网络和构建缓存。
        confirm: '`docker system df` shows less in use.'
        zh_confirm: '`docker system df` 显示占用变少。'
    references:
      - https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
          text: Requested cpu count 1 is less than the minimum allowed of 2
      misses:
        - Creating docker container (CPUs=2, Memory=2200MB) ...

  - id: minikube-stale-profile
    title: An existing minikube cluster conflicts with this start
    zh_title: 已有的 minikube 集群与这次启动冲突
    category: config
    confidence: likely
    match:
      - 'GUEST_DRIVER_MISMATCH|driver, which is incompatible with requested|K8S_DOWNGRADE_UNSUPPORTED|Unable to safely downgrade existing Kubernetes'
      - 'Could not find a registered machine named|no domain with matching name ''minikube''|Machine does not exist for api\.Exists|\.minikube[\\/]+machines\S*config\.json: (?:no such file|The system cannot find)'
      - '\.minikube\S*id_rsa: no such file'
      - 'GUEST_PROVISION_ACQUIRE_LOCK|failed to acquire bootstrap client lock|GUEST_CONFIG_CORRUPT|GUEST_DOES_NOT_EXIST|registry: driver not found'
    cause: >-
      minikube reuses the saved profile. That one has another driver or a newer Kubernetes version, or its VM or
      files were removed behind minikube's back.
    zh: 已有的 minikube profile 与本次启动冲突或已损坏。请 `minikube delete` 后重新启动，或用 `-p` 新建。
    fix:
      - text: See which clusters exist, and whether one holds anything that you need.
        zh: 先查看有哪些集群，以及其中是否有需要保留的。
        command: minikube profile list
        where: workstation
        risk: none
      - text: Start a separate cluster with `minikube start -p NAME`, or delete the old one and start again.
        zh: 用 `minikube start -p NAME` 启动另一个集群，或者删除旧集群后重新启动。
        command: minikube delete
        where: workstation
        risk: loss
        warning: Everything in that cluster is lost.
        zh_warning: 该集群里的所有内容都会丢失。
        confirm: '`minikube status` shows `Running` after the next start.'
        zh_confirm: 再次启动后 `minikube status` 显示 `Running`。
    references:
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
      - https://github.com/kubernetes/minikube/issues/4694
      - https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
          text: The existing "minikube" cluster was created using the "virtualbox" driver, which is incompatible with requested "docker" driver.
      misses:
        - Using the docker driver based on existing profile
        - 'W0328 21:23:12.287255 1954403 root.go:293] Error reading config file at /root/.minikube/config/config.json: open /root/.minikube/config/config.json: no such file or directory'

  - id: minikube-files-owned-by-root
    title: minikube's files belong to root after a run with sudo
    zh_title: 用 sudo 运行之后，minikube 的文件归 root 所有
    category: host
    confidence: likely
    match:
      - 'HOST_(?:JUJU_LOCK|HOME)_PERMISSION|/tmp/juju\S* permission denied|/\.minikube/\S+ permission denied'
    cause: minikube was run both with and without sudo, so its lock files in `/tmp` or its files in `~/.minikube` belong to another user.
    zh: 混用了 sudo 和普通用户，minikube 的文件属主不对。请修正属主并删除 /tmp/juju-* 锁文件。
    fix:
      - text: See who owns minikube's files and locks.
        command: ls -ld $HOME/.minikube $HOME/.kube /tmp/juju-mk*
        risk: none
        zh: 查看 minikube 的文件和锁属于哪个用户。
      - text: Take the files back, and keep to one user from now on.
        zh: 把这些文件改回自己所有，今后始终使用同一个用户。
        command: sudo chown -R $USER $HOME/.minikube $HOME/.kube
        where: workstation
        risk: change
      - text: With minikube stopped, remove its stale locks.
        zh: 停止 minikube 后，删除它残留的锁文件。
        command: sudo rm -f /tmp/juju-mk*
        where: workstation
        risk: change
        warning: This deletes the locks of every user's minikube on the machine.
        zh_warning: 这会删除本机所有用户的 minikube 锁文件。
        confirm: '`minikube status` shows `Running` after the next start.'
        zh_confirm: 再次启动后 `minikube status` 显示 `Running`。
      - text: With the `none` driver, which must run as root, minikube also advises `sudo sysctl fs.protected_regular=0`.
        zh: 对于必须以 root 运行的 `none` 驱动，minikube 还建议执行 `sudo sysctl fs.protected_regular=0`。
        when: ['juju']
        where: workstation
        risk: change
        warning: That lifts a protection for files in shared directories.
        zh_warning: 这会取消对共享目录中文件的一项保护。
        confirm: '`sysctl fs.protected_regular` prints 0.'
        zh_confirm: '`sysctl fs.protected_regular` 输出 0。'
    references:
      - https://github.com/kubernetes/minikube/issues/6391
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
          text: 'unable to open /tmp/juju-mk0123: permission denied'
      misses:
        - 'open /etc/shadow: permission denied'

  - id: minikube-start-fails
    kind: symptom
    title: minikube does not start
    zh_title: minikube 无法启动
    category: host
    fallback: true
    match:
      - 'Exiting due to (?:[A-RT-Z]|S[^V])[A-Z0-9_]{4,}|Error getting ssh host name for driver|Error (?:starting|restarting|creating) (?:host|cluster)|apiserver process never appeared|controlPlane never updated to|apiserver healthz never reported healthy|Sorry that minikube crashed'
      - says: 'minikube.{0,30}(?:(?:not|n''t|fails? to|unable to) start|start.{0,30}(?:fail|hang|stuck|error|失败))|(?:unable to|cannot|can''?t) start minikube'
    cause: The driver, the runtime or kubeadm failed inside minikube, and its log says which.
    zh: minikube 的驱动、运行时或 kubeadm 出错，需要日志判断。
    ask: [minikube-logs, kubernetes-version, host-os]
    references:
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
    examples:
      fires:
        - minikube start hangs on my laptop.
      misses:
        - minikube start works and the dashboard opens.

  - id: minikube-hyperv-not-prepared
    title: Hyper-V is not set up for minikube
    category: host
    match:
      - 'Hyper-v commands have to be run as an Administrator|no External vswitch found|precreate: vswitch.*not found|Hyper-V PowerShell Module is not available'
    explains: [minikube-start-fails]
    cause: >-
      The Hyper-V driver needs an administrator's shell, the Hyper-V PowerShell module and a virtual switch. The message
      names the one that is missing.
    zh: Hyper-V 驱动需要管理员权限、Hyper-V PowerShell 模块和虚拟交换机。
    fix:
      - text: In PowerShell run as administrator, list the switches.
        command: 'Get-VMSwitch'
      - text: >-
          Create an external switch if there is none, and pass its name in `--hyperv-virtual-switch`. If the command is
          unknown, enable the Hyper-V management tools.
    references:
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
          text: 'no External vswitch found. A valid vswitch must be available for this command to run.'
      misses:
        - 'Using the hyperv driver based on user configuration'

  - id: minikube-virtualbox-network
    title: VirtualBox cannot set up minikube's host-only network
    zh_title: VirtualBox 无法建立 minikube 的 host-only 网络
    category: network
    match:
      - 'host-only adapter we just created is not visible|host-only cidr conflicts with the network address|multiple host-only adapters with the same IP|ERR_INTNET_FLT_IF_NOT_FOUND|Error setting up host only network on machine start'
    explains: [minikube-start-fails]
    cause: >-
      minikube reaches its VM through a host-only adapter. VirtualBox's network driver is not loaded, as after an
      install without a reboot, or another adapter or a VPN has the same range.
    zh: VirtualBox 的 host-only 网络创建失败：安装后没有重启，或网段冲突。请重启，或用 --host-only-cidr 换一个网段。
    fix:
      - text: Upgrade or reinstall VirtualBox, allow its system extension on macOS, and reboot.
        zh: 升级或重装 VirtualBox，在 macOS 上允许它的系统扩展，然后重启机器。
        where: workstation
        risk: outage
        warning: Every running VM is stopped.
        zh_warning: 所有正在运行的虚拟机都会停止。
        confirm: '`minikube status` shows `Running` after the next start.'
        zh_confirm: 再次启动后 `minikube status` 显示 `Running`。
      - text: Remove duplicate adapters, or pass another range in `--host-only-cidr`.
        zh: 删除重复的网卡，或者用 `--host-only-cidr` 指定另一个网段。
        command: 'VBoxManage list hostonlyifs'
        where: workstation
        risk: change
    references:
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
          text: 'Error starting host: The host-only adapter we just created is not visible'
      misses:
        - 'Using the virtualbox driver based on user configuration'

  - id: minikube-vm-unreachable
    title: minikube's VM gets no address or does not answer
    zh_title: minikube 的虚拟机没有获得地址或没有响应
    category: network
    confidence: possible
    match:
      - 'IP address never found in dhcp leases file|Machine didn''t return an IP after|create host timed out in \d|Too many retries waiting for SSH to be available'
      - 'dial tcp \S+:22: connectex: A connection attempt failed|ssh: handshake failed: ssh: unable to authenticate.*no supported methods remain'
    needs:
      - {any: [{fact: {distro: 'minikube'}}, {fact: {project: 'minikube'}}, 'Error (?:starting|creating) host|Exiting due to']}
    cause: >-
      minikube never reached its machine. A VPN or firewall may block DHCP or SSH to it, or the machine is left broken
      from an earlier start.
    zh: minikube 连不上它的虚拟机，可能是 VPN、防火墙拦截，或旧实例已损坏。
    fix:
      - text: See which clusters exist, and whether one holds anything that you need.
        zh: 先查看有哪些集群，以及其中是否有需要保留的。
        command: minikube profile list
        where: workstation
        risk: none
      - text: Disconnect any VPN, update the hypervisor, then delete the cluster and start again.
        zh: 断开 VPN，更新虚拟化软件，然后删除集群并重新启动。
        command: 'minikube delete'
        where: workstation
        risk: loss
        warning: Everything in that cluster is lost.
        zh_warning: 该集群里的所有内容都会丢失。
        confirm: '`minikube status` shows `Running` after the next start.'
        zh_confirm: 再次启动后 `minikube status` 显示 `Running`。
    ask: [minikube-logs, host-os]
    references:
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
          text: 'Error starting host: IP address never found in dhcp leases file Temporary Error: Could not find an IP address for 1:2:3'
      misses:
        - 'Creating hyperkit VM (CPUs=2, Memory=4000MB, Disk=20000MB) ...'

  - id: minikube-download-blocked
    title: minikube cannot download its images
    category: network
    fallback: true
    match:
      - '(?:Error attempting to cache minikube ISO|failed to cache ISO|iso: failed to download).*(?:timeout|timed out|reset|refused|no such host|failed to respond|EOF)|Exiting due to INET_(?:DOWNLOAD|RESET|GCR|PULL)'
      - {all: ['Failing to connect to https://\S+ from (?:both )?inside the minikube', {any: [{says: 'Failing to connect to|pull|拉取'}, 'ErrImagePull|ImagePullBackOff|failed to pull']}]}
    explains: [minikube-start-fails]
    cause: >-
      minikube downloads its ISO, binaries and images from the internet, and a firewall, a missing proxy setting or
      broken DNS is in the way.
    zh: minikube 无法下载 ISO 或镜像。请配置代理，或使用 --image-mirror-country=cn、--image-repository。
    fix:
      - text: >-
          Behind a proxy, export `HTTP_PROXY` and `HTTPS_PROXY`, put minikube's subnet in `NO_PROXY`, and start again.
      - text: >-
          Or use a mirror with `--image-repository` and `--iso-url`. In mainland China, pass
          `--image-mirror-country=cn`.
    ask: [minikube-logs]
    references:
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/known_issues.go
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/node/start.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/v0.25.0/pkg/minikube/cluster/cluster.go
          text: 'Error starting host: Error attempting to cache minikube ISO from URL: dial tcp: i/o timeout'
      misses:
        - 'Downloading VM boot image ...'

  - id: minikube-context-stale
    title: The kubeconfig has minikube's old address
    category: kubeconfig
    fallback: true
    match:
      - 'pointing to stale minikube-vm'
    unless:
      - 'Exiting due to|Error (?:re)?starting (?:host|cluster)'
    explains: [kubectl-cannot-connect, connection-times-out]
    cause: >-
      minikube's IP address or port changed at a restart, or its start did not finish, so the kubeconfig points
      elsewhere.
    zh: minikube 的地址变了，kubeconfig 仍是旧的。请执行 minikube update-context。
    fix:
      - text: Update it. If the API server is stopped, run `minikube start` instead.
        command: 'minikube update-context'
    references:
      - https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/status.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/status.go
          text: 'WARNING: Your kubectl is pointing to stale minikube-vm.'
      misses:
        - 'kubeconfig: Configured'

  - id: minikube-docker-context-warning
    title: minikube cannot read Docker's default context
    category: config
    kind: noise
    match:
      - 'Unable to resolve the current Docker CLI context "default"'
    cause: minikube prints this before commands that then succeed. `docker context use default` silences it.
    zh: 这条警告不影响 minikube 运行，执行 docker context use default 即可消除。
    references:
      - https://github.com/kubernetes/minikube/blob/master/cmd/minikube/main.go
      - https://github.com/kubernetes/minikube/issues/18822
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/16788
          text: 'W0628 13:39:29.689502 3873862 main.go:291] Unable to resolve the current Docker CLI context "default": context "default" does not exist'
      misses:
        - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock'
