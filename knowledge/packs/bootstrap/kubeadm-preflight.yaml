patterns:
  - id: kubeadm-leftovers-from-earlier-run
    title: An earlier kubeadm init or join left its files on this node
    zh_title: 之前的 kubeadm init 或 join 在这个节点上留下了文件
    category: host
    confidence: likely
    match:
      - 'ERROR (?:FileAvailable|DirAvailable)-'
      - '(?:/etc/kubernetes/(?:manifests/[\w-]+\.yaml|(?:bootstrap-)?kubelet\.conf|admin\.conf|pki/ca\.crt)) already exists'
      - '^(?:\[preflight\] Some fatal errors occurred: )?/(?:etc/kubernetes(?:/manifests|/pki)?|var/lib/(?:etcd|kubelet)) is not empty'
      - 'kubeconfig file \S+ exists (?:already )?but (?:has got the wrong|has an unexpected|does not contain a trusted)'
      - 'failed to create "/etc/kubernetes/\S+", it already exists'
    unless:
      - 'WARNING FileAvailable-'
    explains: [kubeadm-port-in-use, kubeadm-command-fails]
    cause: '`kubeadm init` or `kubeadm join` has already run on this machine, even if it failed half-way. Its manifests, certificates or etcd data are still there and its components hold the ports, so kubeadm refuses to run a second time.'
    zh: 这台机器上已经执行过 kubeadm init 或 join，残留的文件和进程占用了端口。请先执行 `kubeadm reset` 再重试；join 应在另一台机器上执行。
    fix:
      - text: Check that this is the right machine. `kubeadm join` belongs on the new node, not on the one where `kubeadm init` ran, and a working cluster needs no second init.
        zh: 先确认没有弄错机器。`kubeadm join` 应在新节点上执行，而不是执行过 `kubeadm init` 的节点；正常运行的集群也不需要再次 init。
        command: ls /etc/kubernetes /etc/kubernetes/manifests
        where: failing-node
        risk: none
        outcomes:
          - when: ['\bkube-apiserver\.yaml\b']
            means: This machine has a control plane. If that cluster is in use, do not reset it, and run `kubeadm join` on the new node instead.
            zh: 这台机器上有控制面。如果该集群还在使用，不要 reset，请改在新节点上执行 `kubeadm join`。
          - when: ['\bkubelet\.conf\b', {none: ['\badmin\.conf\b']}]
            means: This machine has only a worker's files, so a reset here does not touch the control plane.
            zh: 这台机器上只有 worker 的文件，在这里 reset 不会影响控制面。
      - text: To start again, clean up with `kubeadm reset`, then repeat the command. Do not ignore the preflight errors.
        zh: 如需重来，先用 `kubeadm reset` 清理，再重新执行命令。不要忽略 preflight 错误。
        command: sudo kubeadm reset
        where: failing-node
        risk: loss
        warning: This wipes the node's cluster state, and on a control-plane node its etcd data. Run `kubeadm reset` only on the node that printed the error, never on a control plane (master) that is in use.
        zh_warning: 这会清除该节点的集群状态；在控制面节点上还会删除 etcd 数据。只能在报错的节点上执行，绝不能在正在使用的控制面（master）上执行。
        confirm: '`ls /etc/kubernetes/kubelet.conf` finds no file.'
        zh_confirm: '`ls /etc/kubernetes/kubelet.conf` 找不到该文件。'
      - text: If `/var/lib/etcd` is still not empty afterwards, stop any etcd service on the host and move the directory away.
        zh: 如果之后 `/var/lib/etcd` 仍不为空，请停止主机上的 etcd 服务，并把该目录移走。
        when: ['DirAvailable|/var/lib/etcd|etcd\.yaml|Port-23[78]']
        where: failing-node
        risk: outage
        warning: Whatever uses that etcd stops working. Keep the directory.
        zh_warning: 使用这个 etcd 的程序都会停止工作。请保留该目录。
        confirm: '`sudo ls /var/lib/etcd` lists nothing.'
        zh_confirm: '`sudo ls /var/lib/etcd` 没有列出任何内容。'
    verify:
      text: Run the kubeadm command again. Its preflight checks should pass.
      zh: 重新执行 kubeadm 命令，preflight 检查应当通过。
      where: failing-node
      risk: none
    ask: [kubeadm-verbose, kubeadm-configuration]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubeadm/issues/3013
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/3013
          text: |-
            [ERROR Port-10259]: Port 10259 is in use
            [ERROR FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml]: /etc/kubernetes/manifests/kube-apiserver.yaml already exists
        - source: the kubeadm 1.34 binary
          text: a kubeconfig file "/etc/kubernetes/admin.conf" exists but does not contain a trusted CA in its current context's cluster.
      misses:
        - '[WARNING DirAvailable--etc-kubernetes-manifests]: /etc/kubernetes/manifests is not empty'

  - id: kubeadm-port-in-use
    title: A port that kubeadm needs is already in use
    zh_title: kubeadm 需要的端口已被占用
    category: host
    confidence: likely
    match:
      - 'ERROR Port-(?P<port>\d+)'
      - '(?:^|[^:] |occurred: )Port (?P<port>6443|8443|10250|1025[1279]|2379|2380) is (?:already )?in use'
      - 'GUEST_PORT_IN_USE'
    cause: Another process already listens on port {{port|6443 or 10250}}. Usually it is the kubelet or control plane of an earlier `kubeadm init` or `join`, or another Kubernetes on the machine (MicroK8s, k3s, minikube), a host etcd or a load balancer.
    zh: 端口已被占用，通常是上一次 kubeadm 的残留，或本机的 MicroK8s、k3s、etcd、负载均衡。请停止该进程或执行 `kubeadm reset` 后重试。
    fix:
      - text: See which process holds the port.
        zh: 查看是哪个进程占用了端口。
        command: sudo ss -ltnp | grep -E ':(6443|8443|2379|2380|1025[0-9])\b'
        where: failing-node
        risk: none
        outcomes:
          - result: empty
            means: Nothing holds those ports now, so run kubeadm again.
            zh: 现在没有进程占用这些端口，请重新执行 kubeadm。
          - when: ['users:\(\("(?P<holder>kubelite|k3s[\w-]*|haproxy|nginx|docker-proxy)"']
            means: '{{holder}} holds the port. It is not kubeadm''s, so a reset will not free it.'
            zh: 端口被 {{holder}} 占用。它不属于 kubeadm，reset 无法释放该端口。
          - when: ['users:\(\("(?:kubelet|kube-apiserver)"']
            means: Kubernetes is already running on this machine.
            zh: 这台机器上已经在运行 Kubernetes。
            cause: kubeadm-leftovers-from-earlier-run
      - text: If it belongs to something else, stop or remove that. If a load balancer on this host needs 6443, move the API server with `--apiserver-bind-port`.
        zh: 如果它属于其他软件，请停止或卸载该软件。如果本机的负载均衡器需要 6443，请用 `--apiserver-bind-port` 更换 API server 的端口。
        where: failing-node
        risk: outage
        warning: Whatever relies on that program stops too.
        zh_warning: 依赖该软件的服务都会中断。
        confirm: '`sudo ss -ltnp` no longer lists the port.'
        zh_confirm: '`sudo ss -ltnp` 不再列出该端口。'
      - text: If it is left from an earlier attempt, run `kubeadm reset` and try again.
        zh: 如果是之前的尝试留下的，请执行 `kubeadm reset` 后重试。
        command: sudo kubeadm reset
        where: failing-node
        risk: loss
        warning: This wipes the node's cluster state, and on a control-plane node its etcd data.
        zh_warning: 这会清除该节点的集群状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`sudo ss -ltnp` no longer lists the port.'
        zh_confirm: '`sudo ss -ltnp` 不再列出该端口。'
    verify:
      text: Run the kubeadm command again. Its preflight checks should pass.
      zh: 重新执行 kubeadm 命令，preflight 检查应当通过。
      where: failing-node
      risk: none
    ask: [kubeadm-verbose]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
      - https://github.com/kubernetes/kubeadm/issues/1958
      - https://github.com/kubernetes/minikube/issues/5484
      - https://github.com/kubernetes/kubeadm/issues/3013
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/3013
          text: '[ERROR Port-10250]: Port 10250 is in use'
      misses:
        - '[WARNING Port-10250]: Port 10250 is in use'

  - id: kubeadm-not-root
    title: kubeadm was run without root
    zh_title: 没有以 root 执行 kubeadm
    category: host
    confidence: certain
    match:
      - 'ERROR IsPrivilegedUser|(?:^|occurred: )user is not running as root'
    cause: kubeadm writes to `/etc/kubernetes` and controls the kubelet, so it must run as root.
    zh: kubeadm 必须以 root 身份运行，请加上 sudo。
    fix:
      - text: Run the same command with `sudo`. Use `sudo -E` if it needs your proxy variables.
        zh: 加上 `sudo` 执行同一条命令。如果它需要你的代理变量，请用 `sudo -E`。
        where: failing-node
        risk: change
        confirm: The preflight checks pass.
        zh_confirm: preflight 检查能通过。
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: '[ERROR IsPrivilegedUser]: user is not running as root'
      misses:
        - '[WARNING IsPrivilegedUser]: user is not running as root'

  - id: kubeadm-too-few-cpus-or-memory
    title: The machine is below kubeadm's minimum of 2 CPUs and 1700 MB of RAM
    zh_title: 机器低于 kubeadm 要求的 2 个 CPU 和 1700 MB 内存
    category: resources
    confidence: certain
    match:
      - 'ERROR (?:NumCPU|Mem)\]'
      - '(?:^|[^:] )the (?:number of available CPUs \d+ is less than the required|system RAM \(\d+ MB\) is less than the minimum)'
    cause: A control-plane node needs at least 2 CPUs and about 2 GB of memory, and kubeadm's preflight check found less.
    zh: 控制面节点至少需要 2 个 CPU 和约 2 GB 内存。请调大虚拟机规格，测试环境可用 `--ignore-preflight-errors=NumCPU,Mem`。
    fix:
      - text: Give the VM or instance at least 2 CPU cores and 2 GB of RAM, then run kubeadm again.
        zh: 给虚拟机或实例至少 2 个 CPU 核心和 2 GB 内存，然后重新执行 kubeadm。
        command: nproc; free -m
        where: failing-node
        risk: change
      - text: For a throw-away test, add `--ignore-preflight-errors=NumCPU,Mem`.
        zh: 如果只是临时测试，可加上 `--ignore-preflight-errors=NumCPU,Mem`。
        where: failing-node
        risk: change
        warning: The control plane may be slow or time out on so small a machine.
        zh_warning: 在这么小的机器上，控制面可能很慢或超时。
        confirm: kubeadm prints these as warnings and goes on.
        zh_confirm: kubeadm 只输出警告并继续执行。
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
      - https://github.com/kubernetes/minikube/issues/7905
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: '[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2'
        - source: the kubeadm 1.34 binary
          text: '[ERROR Mem]: the system RAM (966 MB) is less than the minimum 1700 MB'
      misses:
        - '[WARNING NumCPU]: the number of available CPUs 1 is less than the required 2'

  - id: kubeadm-missing-host-tool
    title: A program that kubeadm needs is not installed
    zh_title: kubeadm 需要的某个程序没有安装
    category: host
    confidence: certain
    match:
      - 'ERROR FileExisting-(?P<tool>\w[\w-]*)'
      - '(?:^|occurred: )(?P<tool>ebtables|ethtool|socat|conntrack|crictl|iptables|nsenter) not found in system path'
      - 'requires (?P<tool>conntrack|crictl) to be installed in root''s path'
    cause: '{{tool}} is not on root''s PATH. Recent kubeadm and kubelet packages no longer pull in every such program, and an install from binaries pulls in none.'
    zh: 缺少 kubeadm 依赖的程序（如 conntrack、socat、crictl）。请用包管理器安装后重试。
    fix:
      - text: Install it with the package manager and run the command again. `crictl` comes in `cri-tools`, and `conntrack` in `conntrack` (apt) or `conntrack-tools` (yum).
        zh: 用包管理器安装它，然后重新执行命令。`crictl` 在 `cri-tools` 包中，`conntrack` 在 `conntrack`（apt）或 `conntrack-tools`（yum）包中。
        where: failing-node
        risk: change
        confirm: '`sudo which {{tool}}` prints a path.'
        zh_confirm: '`sudo which {{tool}}` 能输出路径。'
      - text: If it is installed, check that sudo finds it.
        zh: 如果已经安装，请确认 sudo 能找到它。
        command: sudo which {{tool}}
        where: failing-node
        risk: none
        outcomes:
          - result: empty
            means: sudo does not find it, so put it in a folder of sudo's `secure_path`, such as `/usr/bin`.
            zh: sudo 找不到它，请把它放到 sudo 的 `secure_path` 所含的目录，例如 `/usr/bin`。
    verify:
      text: Run the kubeadm command again. Its preflight checks should pass.
      zh: 重新执行 kubeadm 命令，preflight 检查应当通过。
      where: failing-node
      risk: none
    ask: [kubeadm-verbose, host-os]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: '[ERROR FileExisting-conntrack]: conntrack not found in system path'
        - source: https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start.go
          text: Sorry, Kubernetes 1.18.0 requires conntrack to be installed in root's path
      misses:
        - '[WARNING FileExisting-crictl]: crictl not found in system path'

  - id: kubeadm-kernel-config-unreadable
    title: kubeadm cannot find the kernel's build configuration
    zh_title: kubeadm 找不到内核的编译配置
    category: host
    confidence: likely
    match:
      - 'ERROR SystemVerification\]:? failed to parse kernel config'
      - '(?:^|occurred: )failed to parse kernel config'
    cause: kubeadm reads the kernel config from `/proc/config.gz`, `/boot/config-*` or the `configs` module. None exists here, which is usual in LXC or OpenVZ containers, with custom kernels, and after a kernel update without a reboot.
    zh: kubeadm 找不到内核配置文件（常见于容器或自定义内核）。请补上 /boot/config-*，或用 `--ignore-preflight-errors=SystemVerification` 跳过。
    fix:
      - text: See whether the running kernel has its config file and modules. If not, reboot into the installed kernel or install its headers. In a container, copy the file from the host.
        zh: 查看当前内核是否有配置文件和模块。如果没有，请重启进入已安装的内核，或安装它的头文件。在容器里则从主机复制该文件。
        command: ls /boot/config-$(uname -r) /lib/modules/$(uname -r)
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`ls /boot/config-$(uname -r)` finds the file.'
        zh_confirm: '`ls /boot/config-$(uname -r)` 能找到该文件。'
      - text: If the kernel is known to support containers, skip the check with `--ignore-preflight-errors=SystemVerification`.
        zh: 如果确定内核支持容器，可用 `--ignore-preflight-errors=SystemVerification` 跳过该检查。
        where: failing-node
        risk: change
    references:
      - https://github.com/kubernetes/kubernetes/issues/41025
      - https://github.com/kubernetes/kubeadm/issues/501
      - https://github.com/kubernetes/kubeadm/issues/1351
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/1351
          text: '[ERROR SystemVerification]: failed to parse kernel config: unable to load kernel module: "configs", output: "modprobe: FATAL: Module configs not found.\n", err: exit status 1'
      misses:
        - 'CONFIG_AUFS_FS: not set - Required for aufs.'

  - id: kubeadm-kernel-unsupported
    title: kubeadm does not accept this kernel
    zh_title: kubeadm 不接受当前内核
    category: host
    confidence: likely
    match:
      - 'ERROR SystemVerification\]:? (?:kernel release \S+ is unsupported|unsupported kernel release|unexpected kernel config)'
      - '(?:^|occurred: )(?:unsupported kernel release|unexpected kernel config)'
    unless:
      - pattern: cgroup-controller-missing
    cause: The SystemVerification check found a kernel that is too old for this kubeadm release, or built without an option that containers need.
    zh: 内核版本过旧或缺少必需的编译选项。请升级到受支持的 LTS 内核。
    fix:
      - text: Compare the kernel with the version or `CONFIG_` option that the error names.
        zh: 将内核与报错中提到的版本或 `CONFIG_` 选项对比。
        command: uname -r
        where: failing-node
        risk: none
      - text: Upgrade to a supported LTS kernel or a newer OS release, and reboot.
        zh: 升级到受支持的 LTS 内核或更新的系统版本，然后重启。
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`uname -r` shows the new kernel.'
        zh_confirm: '`uname -r` 显示新的内核。'
      - text: If the vendor backports the features, as RHEL does, add `--ignore-preflight-errors=SystemVerification`.
        zh: 如果厂商回移了这些特性（如 RHEL），可加上 `--ignore-preflight-errors=SystemVerification`。
        where: failing-node
        risk: change
        warning: The kubelet can still fail later if a feature is really missing.
        zh_warning: 如果确实缺少某项特性，kubelet 之后仍可能失败。
        confirm: kubeadm prints this as a warning and goes on.
        zh_confirm: kubeadm 只输出警告并继续执行。
    references:
      - https://github.com/kubernetes/kubeadm/issues/3177
      - https://github.com/kubernetes/kubernetes/issues/131898
      - https://github.com/hypriot/image-builder-rpi/issues/264
    examples:
      fires:
        - source: https://github.com/hypriot/image-builder-rpi/issues/264
          text: '[ERROR SystemVerification]: unexpected kernel config: CONFIG_CPUSETS'
      misses:
        - 'KERNEL_VERSION: 5.14.0-585.el9.ppc64le'

  - id: kubeadm-docker-not-validated
    title: kubeadm rejects this Docker version or storage driver
    category: runtime
    confidence: likely
    match:
      - 'ERROR SystemVerification\]:? unsupported (?:docker version|graph driver)'
      - '(?:^|occurred: )unsupported (?:docker version|graph driver)'
    cause: Releases of kubeadm that used Docker directly check its version and storage (graph) driver against a fixed list, and this Docker is not on it.
    zh: 当前 Docker 版本或存储驱动不在该 kubeadm 版本的验证列表中。请安装受支持的 Docker 版本并使用 overlay2，或升级 Kubernetes。
    fix:
      - text: Look at the version and storage driver.
        command: sudo docker info
      - text: Install the Docker version that this Kubernetes release validated (downgrade if need be) with `overlay2`, or use a newer kubeadm.
      - text: To go on regardless, add `--ignore-preflight-errors=SystemVerification`.
    references:
      - https://github.com/kubernetes/kubeadm/issues/164
      - https://github.com/kubernetes/minikube/issues/6167
      - https://github.com/kubernetes/kubernetes/issues/41025
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/41025
          text: 'unsupported graph driver: btrfs'
      misses:
        - 'DOCKER_GRAPH_DRIVER: overlay2'

  - id: kubeadm-several-runtimes
    title: The node has several container runtimes, and kubeadm was not told which to use
    category: runtime
    confidence: certain
    match:
      - 'found multiple CRI (?:endpoints|sockets)'
    cause: kubeadm found more than one CRI socket, typically containerd's and cri-dockerd's or CRI-O's, and will not guess.
    zh: 节点上有多个容器运行时。请用 `--cri-socket` 或配置中的 `nodeRegistration.criSocket` 指定一个。
    fix:
      - text: Add `--cri-socket unix:///var/run/containerd/containerd.sock` (or `unix:///var/run/cri-dockerd.sock`, `unix:///var/run/crio/crio.sock`) to `kubeadm init`, `join`, `reset` and `config images pull`.
      - text: With `--config`, set `nodeRegistration.criSocket` in the InitConfiguration or JoinConfiguration instead. Or stop the runtime that you do not use.
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'found multiple CRI endpoints on the host. Please define which one do you wish to use by setting the ''criSocket'' field in the kubeadm configuration file: unix:///var/run/containerd/containerd.sock, unix:///var/run/cri-dockerd.sock'
      misses:
        - 'detected and using CRI socket: unix:///var/run/containerd/containerd.sock'

  - id: kubeadm-kubelet-version-skew
    title: The kubelet's version does not fit kubeadm or the control plane
    category: version
    confidence: certain
    match:
      - 'ERROR KubeletVersion\]:? (?:the kubelet version is higher|Kubelet version)'
      - '(?:^|[^:] )(?:the kubelet version is higher than the control plane|Kubelet version \S+ is lower than kubeadm can support)'
    cause: The kubelet may not be newer than the control plane, nor too old for kubeadm. An install without pinned versions takes the newest kubelet, which causes this skew.
    zh: kubelet 版本与 kubeadm 或控制面不匹配。请安装相同版本的 kubelet、kubeadm、kubectl。
    fix:
      - text: Compare the versions with each other and with `--kubernetes-version`.
        command: kubeadm version -o short; kubelet --version
      - text: Install the same version of kubelet, kubeadm and kubectl (downgrade the kubelet if need be), and hold the packages.
    references:
      - https://kubernetes.io/docs/setup/release/version-skew-policy/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: '[ERROR KubeletVersion]: the kubelet version is higher than the control plane version. This is not a supported version skew and may lead to a malfunctional cluster. Kubelet version: "1.34.3" Control plane version: "1.33.0"'
      misses:
        - '[init] Using Kubernetes version: v1.29.4'

  - id: kubeadm-kubelet-not-installed
    title: kubeadm cannot find the kubelet or its service
    category: host
    confidence: likely
    match:
      - 'ERROR KubeletVersion\]:? couldn''t get kubelet version|cannot execute ''kubelet --version'''
      - 'Unit kubelet\.service (?:not found|could not be found)|kubelet service does not exist'
      - 'Failed to \w+ kubelet\.service: Unit (?:file )?(?:not found|kubelet\.service does not exist)'
      - says: 'kubelet\.service:? (?:Unit )?(?:kubelet\.service )?(?:not found|could not be found)'
      - 'no supported init system detected, (?:skipping|won''t)'
    cause: kubeadm does not install the kubelet. It expects the binary on root's PATH and a systemd `kubelet.service` with the `10-kubeadm.conf` drop-in, and one of them, or systemd itself, is missing.
    zh: kubeadm 不会安装 kubelet。请安装 kubelet 软件包（含 systemd 服务和 10-kubeadm.conf），并确认系统使用 systemd。
    fix:
      - text: Check the binary and the unit.
        command: sudo which kubelet; systemctl cat kubelet
      - text: Install the `kubelet` and `kubeadm` packages, which bring both, then run `systemctl daemon-reload` and enable the service.
        command: sudo systemctl enable --now kubelet
      - text: Without systemd (a plain container, older WSL), enable it or use kind or a VM.
    ask: [kubeadm-verbose, node-services]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/57904
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'cannot execute ''kubelet --version'': executable file not found in $PATH'
      misses:
        - '[WARNING Service-Kubelet]: kubelet service is not enabled, please run ''systemctl enable kubelet.service'''

  - id: kubeadm-no-default-route
    title: There is no default route from which to pick the node's address
    category: network
    confidence: likely
    match:
      - 'no default routes found in|unable to select an IP from default routes'
      - 'cannot use "?(?:0\.0\.0\.0|127\.0\.0\.1|::)"? as the bind address for the API Server'
    unless:
      - 'Unable to find suitable network address'
    cause: Kubernetes components take their address from the interface with the default route. This host has no default gateway, or only a loopback or link-local address there.
    zh: 主机没有默认路由，无法自动选择地址。请添加默认路由，或用 `--apiserver-advertise-address` 指定本机的非回环地址。
    fix:
      - text: Look at the routes and addresses.
        command: ip route; ip -br addr
      - text: Add a default route (a dummy one will do offline), or name a real address of this host with `--apiserver-advertise-address` (`--advertise-address` on kube-apiserver) and the kubelet's `--node-ip`.
    references:
      - https://github.com/kubernetes/minikube/issues/6083
      - https://github.com/kubernetes/minikube/issues/5636
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"
      misses:
        - Default route transits interface "eth0"

  - id: kubeadm-cannot-fetch-version
    title: kubeadm cannot look up the latest Kubernetes version
    category: network
    confidence: likely
    fallback: true
    match:
      - '^(?:error: |could not initialize.*)?unable to get URL "?https://\S+/release/(?:stable|latest)'
    explains: [connection-times-out, name-does-not-resolve]
    cause: Without `--kubernetes-version`, kubeadm downloads the version label (`stable-1.txt`) from the internet, and this host cannot reach it.
    zh: kubeadm 无法联网获取最新版本号。请用 `--kubernetes-version` 指定版本，或配置代理。
    fix:
      - text: Give the version, so that no look-up is needed.
        command: sudo kubeadm init --kubernetes-version "$(kubeadm version -o short)"
      - text: If the host should have internet access, check its DNS, and export `https_proxy` and `no_proxy` for kubeadm. Offline, load the images beforehand.
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'unable to get URL "https://dl.k8s.io/release/stable-1.txt": context deadline exceeded'
      misses:
        - 'remote version is much newer: v1.27.1; falling back to: stable-1.24'
