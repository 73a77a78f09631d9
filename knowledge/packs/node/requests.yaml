requests:
  - id: node-describe
    text: Show the conditions and events of the affected node.
    why: The conditions say why a node is not ready or under pressure.
    command: '{{kubectl_host}} describe nodes'
    have:
      - 'LastHeartbeatTime|Kubelet (?:stopped posting|never posted) node status|\bKubelet(?:Not)?Ready\b'
    about: 'describe no'
    zh: 请贴出问题节点的状态和事件。
    zh_why: Conditions 会说明节点为何未就绪或存在资源压力。
    outcomes:
      - result: empty
        means: No node has registered. The kubelet's log says why.
        zh: 没有任何节点注册。kubelet 的日志会说明原因。
        ask: ['logs:kubelet']
      - when: ['Kubelet (?:stopped posting|never posted) node status']
        means: The kubelet no longer reports, so it is stopped, or the machine is down or cut off from the API server.
        zh: kubelet 不再上报状态，说明它已停止，或者机器宕机、与 API server 断开。
        ask: [node-services, 'logs:kubelet']
      - when: ['\bKubeletNotReady\b']
        means: The kubelet is running, and itself reports that the node is not ready.
        zh: kubelet 在运行，是它自己上报节点未就绪。
        ask: ['logs:kubelet']
      - when: ['kubelet is posting ready status']
        means: The nodes shown are Ready now.
        zh: 所列节点目前是 Ready。

  - id: runtime-cgroup-config
    text: Show the container runtime's cgroup setting and the kubelet's.
    why: If the two cgroup drivers differ, pods are killed and restarted for no visible reason.
    command:
      - when: [{fact: {runtime: docker}}]
        command: sudo docker info | grep -i cgroup; sudo grep cgroupDriver /var/lib/kubelet/config.yaml
      - when: [{fact: {runtime: cri-o}}]
        command: sudo crio config | grep cgroup_manager; sudo grep cgroupDriver /var/lib/kubelet/config.yaml
      - command: sudo grep -n SystemdCgroup /etc/containerd/config.toml; sudo grep cgroupDriver /var/lib/kubelet/config.yaml
    where: failing-node
    have:
      - 'SystemdCgroup"? ?[=:] ?(?:true|false)|Cgroup Driver: |cgroup_manager ='
      - '^cgroupDriver: \w'
    about: 'cgroup|config\.toml'
    zh: 请贴出容器运行时和 kubelet 的 cgroup 驱动配置。
    zh_why: 两者不一致时，Pod 会被无故反复重启。
    outcomes:
      - when: ['cgroupDriver: systemd', 'SystemdCgroup = false']
        means: The kubelet uses the systemd driver and containerd does not.
        zh: kubelet 使用 systemd 驱动，而 containerd 没有。
        cause: containerd-systemd-cgroup-off
      - when: ['cgroupDriver: systemd', 'config\.toml: No such file']
        means: The kubelet uses the systemd driver, and containerd runs on its defaults, which do not.
        zh: kubelet 使用 systemd 驱动，而 containerd 用的是默认配置，没有启用它。
        cause: containerd-systemd-cgroup-off
      - when: ['cgroupDriver: systemd', 'Cgroup Driver: cgroupfs']
        means: The kubelet uses the systemd driver and Docker uses cgroupfs.
        zh: kubelet 使用 systemd 驱动，而 Docker 使用 cgroupfs。
        cause: kubelet-docker-cgroup-driver-mismatch
      - when: ['cgroupDriver: systemd', 'SystemdCgroup = true|Cgroup Driver: systemd|cgroup_manager = "systemd"']
        means: Both are set to the systemd driver, so they agree if the runtime was restarted since.
        zh: 两者都配置为 systemd 驱动；只要运行时在修改后重启过，它们就是一致的。
        rules_out: [containerd-systemd-cgroup-off, kubelet-docker-cgroup-driver-mismatch]
        ask: ['logs:kubelet']
      - when: ['^cgroupDriver: systemd', {fact: {runtime: '^(?:containerd)?$'}}, {none: ['SystemdCgroup =']}]
        means: The kubelet uses the systemd driver. containerd's file does not set `SystemdCgroup`, which is off by default.
        zh: kubelet 使用 systemd 驱动。containerd 的配置文件没有设置 `SystemdCgroup`，而它默认是关闭的。
        cause: containerd-systemd-cgroup-off

  - id: runtime-logs
    text: Paste the container runtime's log from the node.
    why: It says why the runtime is down or slow, or why it cannot start a sandbox.
    command:
      - when: [{fact: {runtime: docker}}]
        command: sudo journalctl -u docker --no-pager -n 100
      - when: [{fact: {runtime: cri-o}}]
        command: sudo journalctl -u crio --no-pager -n 100
      - command: sudo journalctl -u containerd --no-pager -n 100
    where: failing-node
    have:
      - '\b(?:containerd|dockerd|crio)\[\d+\]: '
    about: '(?:containerd|docker|crio|runtime) logs?'
    zh: 请贴出该节点上容器运行时的日志。
    zh_why: 其中会说明运行时为何异常，或为何无法创建 sandbox。
    outcomes:
      - result: empty
        means: That runtime has logged nothing, so it was never started here, or the node uses another.
        zh: 该运行时没有任何日志，说明它从未在这里启动，或者节点使用的是别的运行时。
        ask: [node-services]
      - result: healthy
        means: This part of the runtime's log shows no error.
        zh: 运行时的这段日志里没有报错。
        ask: ['logs:kubelet']

  - id: kubelet-flags
    text: Show how the kubelet is started, with its version.
    why: Its flags come from several files, which an upgrade can change.
    command: kubelet --version; systemctl cat kubelet; sudo cat /var/lib/kubelet/kubeadm-flags.env
    where: failing-node
    have:
      - 'KUBELET_KUBEADM_ARGS=|^ExecStart=\S*kubelet'
    about: 'kubeadm-flags|10-kubeadm|kubelet (?:flags|unit|config)'
    zh: 请贴出 kubelet 的版本和启动参数。
    zh_why: 参数来自多个文件，升级时可能发生变化。
    outcomes:
      - when: ['kubeadm-flags\.env: No such file']
        means: '`kubeadm init` or `join` writes that file, so neither has got that far on this node.'
        zh: 该文件由 `kubeadm init` 或 `join` 生成，说明它们在这个节点上都没有执行到这一步。
        ask: ['logs:kubelet']

  - id: node-usage
    text: Show the node's free memory, disk and load, and the last kernel messages.
    why: A node that has run out of one of them stops answering.
    command: free -m; df -h; uptime; sudo dmesg | tail -30
    where: failing-node
    have:
      - 'Filesystem Size Used|total used free'
    about: '\bdf -|free -|dmesg'
    zh: 请贴出节点的内存、磁盘、负载情况以及最近的内核日志。
    zh_why: 资源耗尽的节点会失去响应。
    outcomes:
      - when: ['^/dev/\S+ \S+ \S+ \S+ (?:9[5-9]|100)% (?P<mount>/|/var|/var/lib(?:/(?:docker|containerd|kubelet))?)$']
        means: The file system at {{mount}} is all but full.
        zh: '{{mount}} 所在的文件系统几乎已满。'
        cause: node-disk-full
      - when: ['Out of memory: Kill', {none: ['Memory cgroup out of memory']}]
        means: The kernel has killed processes because the whole machine ran out of memory.
        zh: 整台机器内存耗尽，内核已经杀掉了进程。
        cause: node-memory-pressure
      - when: ['^/dev/\S+ \S+ \S+ \S+ [1-7]?\d% /$']
        means: The root file system has room.
        zh: 根文件系统还有空间。

  - id: node-services
    text: On that node, show whether the kubelet and the container runtime are running.
    why: A node reports its status only while both run.
    command:
      - when: [{fact: {distro: k3s}}]
        command: systemctl status k3s k3s-agent --no-pager -n 0
      - when: [{fact: {runtime: docker}}]
        command: systemctl status kubelet docker --no-pager -n 0
      - when: [{fact: {runtime: cri-o}}]
        command: systemctl status kubelet crio --no-pager -n 0
      - command: systemctl status kubelet containerd --no-pager -n 0
    where: failing-node
    have:
      - {signal: unit, where: {unit: '^(?:kubelet|k3s)'}}
    about: 'systemctl status'
    zh: 请在该节点上查看 kubelet 和容器运行时是否在运行。
    zh_why: 两者都在运行，节点才会上报状态。
    outcomes:
      - when: [{signal: unit, where: {unit: '^(?:containerd|docker|crio)', healthy: 'false'}}]
        means: '{{unit}} is not running, and the kubelet cannot work without it.'
        zh: '{{unit}} 没有运行，kubelet 离开它无法工作。'
        cause: container-runtime-not-running
      - when: [{signal: unit, where: {unit: '^kubelet', state: '^dead$'}}]
        means: systemd shows the kubelet as inactive.
        zh: systemd 显示 kubelet 处于 inactive 状态。
        cause: kubelet-stopped
      - when: [{signal: unit, where: {unit: '^(?:kubelet|k3s)', healthy: 'false'}}]
        means: '{{unit}} starts and exits. Its log has the reason.'
        zh: '{{unit}} 启动后又退出了，原因在它的日志里。'
        ask: ['logs:kubelet']
      - result: healthy
        means: The services are running. The kubelet's log says whether it reaches the API server.
        zh: 服务都在运行。kubelet 的日志会说明它能否连上 API server。
        rules_out: [container-runtime-not-running, kubelet-stopped]
        ask: ['logs:kubelet']

  - id: containerd-plugins
    text: Show containerd's version and the state of its CRI plugin.
    why: Kubernetes 1.26 and later need containerd 1.6 or later, and an enabled plugin can still fail to load.
    command: containerd --version; sudo ctr plugins ls | grep -e STATUS -e cri
    where: failing-node
    when:
      - fact: {runtime: '^(?:containerd)?$'}
    have:
      - '^TYPE ID PLATFORMS STATUS|^io\.containerd\.grpc\.v1 cri '
    about: 'ctr plugins?|containerd (?:--)?version'
    zh: 请贴出 containerd 的版本及其 CRI 插件的状态。
    zh_why: Kubernetes 1.26 起需要 containerd 1.6 及以上版本，而且插件即使启用也可能加载失败。
    outcomes:
      - when: ['^containerd \S+ v?(?P<release>1\.[0-5]\.\d+)']
        means: containerd {{release}} lacks the CRI v1 API that Kubernetes 1.26 and later need. Upgrade it to 1.6 or later.
        zh: containerd {{release}} 没有 Kubernetes 1.26 起所需的 CRI v1 API。请升级到 1.6 或更高版本。
      - when: ['^io\.containerd\.(?:grpc\.v1 cri|cri\.v1 \w+) \S+ (?:error|skip)']
        means: The CRI plugin is enabled and fails to load. containerd logs the reason when it starts, as `failed to load plugin`.
        zh: CRI 插件已启用但加载失败。containerd 启动时会以 `failed to load plugin` 记录原因。
        ask: [runtime-logs]
      - when: ['^io\.containerd\.grpc\.v1 cri \S+ ok']
        means: This containerd serves the CRI. If the error stays, kubeadm or the kubelet is using another socket.
        zh: 这个 containerd 已提供 CRI。如果仍然报错，说明 kubeadm 或 kubelet 用的是另一个 socket。
        rules_out: [containerd-cri-unavailable]
        ask: [kubeadm-configuration]
      - when: ['^TYPE ID PLATFORMS STATUS', {none: ['^io\.containerd\.grpc\.v1 cri ']}]
        means: 'The running containerd still has the CRI plugin disabled. It was not restarted, or it reads another file: see `systemctl cat containerd`.'
        zh: 正在运行的 containerd 仍然禁用着 CRI 插件。它没有重启，或者读取的是另一个配置文件，可用 `systemctl cat containerd` 查看。

  - id: open-file-limits
    text: Show the machine's limits on open files, and how many inotify instances are in use.
    why: '"Too many open files" comes from the inotify limits or from `nofile`, and each is raised in its own place.'
    command: |
      sysctl fs.inotify fs.file-nr
      systemctl show containerd docker -p Id -p LimitNOFILESoft
      sudo find /proc/[0-9]*/fd -lname anon_inode:inotify 2>/dev/null | wc -l
    where: failing-node
    have:
      - '^LimitNOFILE(?:Soft)?=\w|^fs\.file-nr = '
    about: 'ulimit|nofile|file-max'
    zh: 请贴出机器的打开文件数限制，以及已使用的 inotify 实例数。
    zh_why: “Too many open files” 可能来自 inotify 限制，也可能来自 `nofile`，两者的调整位置不同。
    outcomes:
      - when: ['max_user_instances = (?P<instances>\d{1,2}|[1-4]\d\d)$']
        means: Only {{instances}} inotify instances are allowed for each user, and all containers that run as root share them.
        zh: 每个用户只允许 {{instances}} 个 inotify 实例，而所有以 root 运行的容器共用这个额度。
        cause: inotify-limit-reached
      - when: ['^LimitNOFILESoft=(?P<files>\d{1,4})$']
        means: A runtime service may open only {{files}} files, and its containers inherit that unless they raise it.
        zh: 运行时服务最多只能打开 {{files}} 个文件，它的容器如果不自行调高也会继承这个限制。
        cause: node-open-files-limit
      - when: ['max_user_instances = \d{3}', '^LimitNOFILESoft=(?:\d{5}|infinity)']
        means: Both limits are high, so something may be leaking files or watches.
        zh: 两项限制都已足够高，可能有程序在泄漏文件描述符或 watch。
        rules_out: [inotify-limit-reached, node-open-files-limit]
        hand_over: true
