patterns:
  - id: bridge-netfilter-missing
    title: The br_netfilter module or its sysctl is not set
    zh_title: 没有加载 br_netfilter 模块或没有设置它的 sysctl
    category: host
    confidence: likely
    match:
      - 'ERROR FileContent--proc-sys-net-bridge'
      - '(?:^|[^:] )/proc/sys/net/bridge/bridge-nf-call-ip6?tables (?:contents are not set to 1|does not exist)'
      - '(?:cannot stat|stat) /proc/sys/net/bridge/bridge-nf-call-ip6?tables: No such file'
    cause: Bridged pod traffic must pass through iptables. That needs the `br_netfilter` kernel module loaded and `net.bridge.bridge-nf-call-iptables=1`.
    zh: 未加载 br_netfilter 模块或未开启 bridge-nf-call-iptables。请 modprobe 并写入 sysctl 配置。
    fix:
      - text: Load the module and set the sysctls on every node.
        zh: 在每个节点上加载该模块并设置 sysctl。
        command: sudo modprobe br_netfilter && sudo sysctl -w net.bridge.bridge-nf-call-iptables=1 net.ipv4.ip_forward=1
        where: every-node
        risk: change
        minimums: {net.bridge.bridge-nf-call-iptables: 1, net.ipv4.ip_forward: 1}
        confirm: '`sysctl net.bridge.bridge-nf-call-iptables` prints 1.'
        zh_confirm: '`sysctl net.bridge.bridge-nf-call-iptables` 输出 1。'
      - text: Keep them across reboots, with `br_netfilter` in `/etc/modules-load.d/k8s.conf` and the settings in `/etc/sysctl.d/k8s.conf`.
        lasting: true
        zh: 为使重启后依然有效，请把 `br_netfilter` 写入 `/etc/modules-load.d/k8s.conf`，把这些设置写入 `/etc/sysctl.d/k8s.conf`。
        where: every-node
        risk: change
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: '[ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables contents are not set to 1'
      misses:
        - '[WARNING FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist'

  - id: ip-forwarding-off
    title: IP forwarding is off on the node
    zh_title: 节点没有开启 IP 转发
    category: host
    confidence: certain
    match:
      - 'ERROR FileContent--proc-sys-net-ipv[46]|(?:^|[^:] )/proc/sys/net/ipv(?:4/ip_forward|6/conf/\w+/forwarding) contents are not set to 1'
    cause: A node routes its pods' traffic, so it needs `net.ipv4.ip_forward=1`, and `net.ipv6.conf.default.forwarding=1` for IPv6.
    zh: 节点未开启 IP 转发。请设置 net.ipv4.ip_forward=1 并写入 sysctl.d。
    fix:
      - text: Set the sysctl for good, then run kubeadm again.
        zh: 永久设置该 sysctl，然后重新执行 kubeadm。
        command: echo 'net.ipv4.ip_forward = 1' | sudo tee -a /etc/sysctl.d/k8s.conf && sudo sysctl --system
        where: every-node
        risk: change
        confirm: '`sysctl net.ipv4.ip_forward` prints 1.'
        zh_confirm: '`sysctl net.ipv4.ip_forward` 输出 1。'
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1'
      misses:
        - net.ipv4.ip_forward = 1

  - id: kernel-module-not-found
    title: The running kernel lacks a module that Kubernetes needs
    zh_title: 当前内核缺少 Kubernetes 需要的模块
    category: host
    confidence: likely
    fallback: true
    match:
      - 'FATAL: Module (?P<module>br_netfilter|overlay|nf_conntrack(?:_ipv4)?|ip_tables|vxlan) not found'
    unless:
      - '\bW\d{4} .*modprobe|level=warn.*modprobe|WARNING.*modprobe|^\.\.\.ignoring'
    cause: '{{module}} is not in `/lib/modules` for the running kernel. The kernel was updated without a reboot, its extra modules are not installed, or the node is a container. `nf_conntrack_ipv4` became `nf_conntrack` in Linux 4.19.'
    zh: 当前内核缺少所需模块（更新内核后未重启、未装 extra 模块包，或节点是容器）。4.19 起 nf_conntrack_ipv4 改名为 nf_conntrack。
    fix:
      - text: Compare the running kernel with the installed modules, and reboot if they differ.
        zh: 对比正在运行的内核和已安装的模块，如果不一致请重启机器。
        command: uname -r; ls /lib/modules
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`ls /lib/modules` has the version that `uname -r` prints.'
        zh_confirm: '`ls /lib/modules` 中有 `uname -r` 输出的版本。'
      - text: Install the distribution's extra modules package, or in a container load the module on the host. Use `nf_conntrack` in place of `nf_conntrack_ipv4`.
        zh: 安装发行版的额外模块包；如果在容器里，请在主机上加载模块。请用 `nf_conntrack` 代替 `nf_conntrack_ipv4`。
        where: failing-node
        risk: change
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
      - https://github.com/kubernetes-sigs/kubespray/issues/6934
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/6934
          text: 'modprobe: FATAL: Module nf_conntrack_ipv4 not found in directory /lib/modules/4.18.0-240.1.1.el8_3.x86_64'
      misses:
        - 'modprobe: FATAL: Module configs not found.'

  - id: inotify-limit-reached
    title: The host has run out of inotify instances or watches
    zh_title: 主机的 inotify 实例或 watch 已耗尽
    category: host
    confidence: likely
    match:
      - 'inotify_init1?:? too many open files|inotify_add_watch.*no space left on device|Failed to (?:create (?:control group )?inotify object|allocate (?:directory watch|manager object)): (?:Too many open files|No space left)'
      - '(?:watcher|fsnotify|inotify)(?:[^.]|\.[^g]).{0,80}too many open files|(?:creat\w+|start\w*|initializ\w+) .{0,30}(?:watcher|inotify).*too many open files|failed complete: too many open files|inotify (?:instance|watch) limit reached|limit for number of file watchers reached'
      - 'Failed to start cAdvisor.*(?:no space left|too many open files)'
      - all:
          - too many open files
          - any:
              - fact:
                  distro: kind
              - fact:
                  install: local-up
    explains: [go-runtime-panic, node-open-files-limit, node-disk-full, pod-crash-loop]
    cause: Here "too many open files" or "no space left" means the kernel's inotify limits, not `ulimit` or the disk. They are per user and shared by all containers, so several kind nodes or many pods exhaust the default of 128 instances.
    zh: 宿主机的 inotify 配额耗尽（所有容器和 kind 节点共用）。请调大 fs.inotify.max_user_instances 和 max_user_watches。
    fix:
      - text: Raise both limits on the host, or in the VM that runs Docker. This lasts until the next reboot.
        zh: 在主机上（或运行 Docker 的虚拟机里）调高这两项限制。这只在下次重启机器之前有效。
        command: sudo sysctl fs.inotify.max_user_instances=512 fs.inotify.max_user_watches=524288
        where: failing-node
        risk: change
        minimums: {fs.inotify.max_user_instances: 512, fs.inotify.max_user_watches: 524288}
        confirm: '`sysctl fs.inotify` shows the new values.'
        zh_confirm: '`sysctl fs.inotify` 显示新的值。'
      - text: Put them in `/etc/sysctl.d/99-inotify.conf` to keep them, then restart what failed.
        lasting: true
        zh: 把它们写入 `/etc/sysctl.d/99-inotify.conf` 以便重启后依然有效，然后重启出错的程序。
        where: failing-node
        risk: change
        minimums: {fs.inotify.max_user_instances: 512, fs.inotify.max_user_watches: 524288}
        confirm: '`sudo sysctl --system` prints both.'
        zh_confirm: '`sudo sysctl --system` 的输出中包含这两项。'
    verify:
      text: What failed should keep running after its restart.
      zh: 出错的程序重启后应当持续运行。
      where: cluster
      risk: none
    ask: [open-file-limits, logs]
    references:
      - https://github.com/openkruise/kruise/issues/989
      - https://kind.sigs.k8s.io/docs/user/known-issues/
      - https://github.com/kubernetes-sigs/kind/issues/2491
      - https://github.com/kubernetes-sigs/kind/issues/904
      - https://github.com/kubernetes/minikube/issues/2381
    examples:
      fires:
        - source: https://github.com/NVIDIA/gpu-operator/issues/441
          text: 'Error: failed to create FS watcher: too many open files'
        - source: https://github.com/openkruise/kruise/issues/989
          text: 'failed to new ca-cert watcher: too many open files'
        - source: https://github.com/kubernetes-sigs/kind/issues/904
          text: 'F1002 09:37:45.214359       1 server.go:444] failed complete: too many open files'
        - source: https://github.com/kubernetes/minikube/issues/2381
          text: 'Unable to read manifest path "/etc/kubernetes/manifests": unable to create inotify: inotify_init: too many open files'
      misses:
        - fs.inotify.max_user_watches = 524288

  - id: node-open-files-limit
    title: A process has reached its limit of open files
    zh_title: 进程达到了打开文件数的上限
    category: host
    confidence: possible
    fallback: true
    match:
      - '(?:accept4?|socket|open \S+|pipe2?): too many open files'
    cause: The process has as many file descriptors as its `nofile` limit allows. Either the limit is low (`LimitNOFILE` of the service or of the container runtime), or connections are leaking.
    zh: 进程打开的文件数达到上限。可能是 LimitNOFILE 过低，也可能是连接泄漏。
    fix:
      - text: Compare the limit in `/proc/PID/limits` with the number of entries in `/proc/PID/fd`. If it is low, raise `LimitNOFILE` in the systemd unit. If the count only grows, look for the leak.
        zh: 对比 `/proc/PID/limits` 中的上限和 `/proc/PID/fd` 中的条目数。如果上限太低，请调高 systemd unit 中的 `LimitNOFILE`。如果数量只增不减，请排查泄漏。
        where: failing-node
        risk: change
        confirm: '`/proc/PID/limits` shows the new limit after a restart.'
        zh_confirm: 重启后 `/proc/PID/limits` 显示新的上限。
    ask: [logs, host-os]
    references:
      - https://github.com/kubernetes-sigs/kind/issues/904
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'http: Accept error: accept tcp [::]:10250: accept4: too many open files; retrying in 1s'
      misses:
        - Max open files 1048576 1048576 files

  - id: node-clock-wrong
    title: The node's clock is wrong, so a new certificate is not yet valid
    zh_title: 节点的时钟不准，新证书尚未生效
    category: host
    confidence: likely
    fallback: true
    match:
      - '(?:\[discovery\]|\[bootstrap\]|validate the identity of the API Server|cluster-info).*certificate has expired or is not yet valid'
      - 'not yet valid: current time \S+ is before |the certificate is not valid yet'
    unless:
      - 'current time \S+ is after '
    explains: [tls-outside-validity]
    cause: Certificates are valid from the moment they are made. This machine's clock is behind that of the one that made them, as on a resumed VM or a board without a real-time clock.
    zh: 本机时间与签发证书的机器不一致，证书被判为尚未生效。请在所有节点上用 NTP/chrony 同步时间。
    fix:
      - text: Compare the time on all the machines.
        zh: 对比所有机器的时间。
        command: date -u; timedatectl
        where: every-node
        risk: none
        outcomes:
          - when: ['synchronized: no']
            means: This clock is not synchronised.
            zh: 这台机器的时钟没有同步。
          - when: ['synchronized: yes']
            means: This clock is synchronised, so check the machine that made the certificate.
            zh: 这台机器的时钟已同步，请检查签发证书的那台机器。
      - text: Synchronise the clocks with NTP or chrony, and try again.
        zh: 用 NTP 或 chrony 同步时钟，然后重试。
        command: sudo timedatectl set-ntp true
        where: every-node
        risk: change
        confirm: '`timedatectl` shows `System clock synchronized: yes`.'
        zh_confirm: '`timedatectl` 显示 `System clock synchronized: yes`。'
      - text: If the clocks agree and the cluster is over a year old, the certificate has really expired. Check on the control plane.
        zh: 如果时钟一致且集群已运行一年以上，那么证书是真的过期了。请在控制面上检查。
        command: sudo kubeadm certs check-expiration
        where: control-plane-node
        risk: none
        outcomes:
          - when: ['\bUTC <invalid>']
            means: The certificates marked `<invalid>` have expired.
            zh: 标为 `<invalid>` 的证书已经过期。
            cause: cluster-certificates-expired
    verify:
      text: Repeat what failed. The x509 error should be gone.
      zh: 重做失败的操作，应当不再报 x509 错误。
      where: failing-node
      risk: none
    ask: [certificate-details]
    references:
      - https://github.com/kubernetes/kubernetes/issues/42791
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: 'the certificate is not valid yet: NotBefore: 2026-01-02 10:00:00 +0000 UTC, NotAfter: 2036-01-02 10:00:00 +0000 UTC'
      misses:
        - 'x509: certificate has expired or is not yet valid: current time 2024-05-01T10:00:00Z is after 2024-04-01T10:00:00Z'

  - id: selinux-denies-container
    title: SELinux blocks a container or the kubelet
    zh_title: SELinux 阻止了容器或 kubelet
    category: host
    confidence: likely
    match:
      - 'avc: denied \{[^}]*\} for .*scontext=\S*(?:container_t|svirt_lxc_net_t|init_t|container_runtime_t)'
      - 'open /dev/dma_heap: permission denied'
      - 'SELinux is preventing (?:/pause|\S*(?:containerd|runc|kubelet|dockerd|crio)\S*) from'
    unless:
      - 'permissive=1'
    cause: SELinux is enforcing, and the host path has a label that containers may not use. The process sees "permission denied" even as root.
    zh: SELinux 拒绝容器访问宿主机路径。请给目录打上 container_file_t 标签，或改为 permissive 模式。
    fix:
      - text: List the denials.
        zh: 列出被拒绝的记录。
        command: sudo ausearch -m avc -ts recent
        where: failing-node
        risk: none
      - text: Update `container-selinux`, and label the directory for containers.
        zh: 更新 `container-selinux`，并给目录打上容器使用的标签。
        command: sudo chcon -R -t container_file_t <directory>
        where: failing-node
        risk: change
      - text: If the runtime's data directory was moved, give it the type `container_var_lib_t` with `semanage fcontext` and `restorecon`.
        zh: 如果运行时的数据目录被迁移过，请用 `semanage fcontext` 和 `restorecon` 把它的类型设为 `container_var_lib_t`。
        where: failing-node
        risk: change
      - text: Or switch to permissive mode with `setenforce 0`, as the kubeadm guide does.
        zh: 或者像 kubeadm 文档那样，用 `setenforce 0` 切换到 permissive 模式。
        where: failing-node
        risk: change
        warning: This turns SELinux protection off for the whole host.
        zh_warning: 这会关闭整台主机的 SELinux 保护。
        confirm: '`getenforce` prints `Permissive`, until the next reboot.'
        zh_confirm: '`getenforce` 输出 `Permissive`，重启机器后失效。'
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
      - https://github.com/kubernetes/kubeadm/issues/215
      - https://github.com/kubernetes/kubeadm/issues/279
      - https://github.com/k3s-io/k3s/issues/2158
      - https://github.com/docker/for-linux/issues/511
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/279
          text: 'type=AVC msg=audit(1522929610.297:136): avc:  denied  { write } for  pid=2817 comm="etcd" name="etcd" dev="dm-0" ino=67228425 scontext=system_u:system_r:svirt_lxc_net_t:s0:c430,c632 tcontext=system_u:object_r:var_lib_t:s0 tclass=dir'
      misses:
        - 'SELinux status: enabled'

  - id: apparmor-blocks-container-kill
    title: AppArmor stops runc from signalling containers
    zh_title: AppArmor 阻止 runc 向容器发送信号
    category: host
    confidence: likely
    match:
      - 'unable to signal init: permission denied|signaling init process caused "permission denied|apparmor="DENIED" operation="signal"'
    cause: The containers' AppArmor profile does not accept signals from a confined runc, as on Ubuntu 23.10 and 24.04 or with a snap. Containers cannot be stopped, and pods stay Terminating.
    zh: AppArmor 不允许 runc 向容器发送信号，Pod 一直处于 Terminating。请升级 containerd 并重启节点。
    fix:
      - text: Confirm the denial.
        zh: 确认是否有拒绝记录。
        command: sudo journalctl -k | grep 'operation="signal"' | tail -3
        where: failing-node
        risk: none
      - text: Upgrade containerd or Docker to a build with the corrected profile, and reboot the node so that it is loaded. Remove a second Docker installed as a snap.
        zh: 把 containerd 或 Docker 升级到已修正该配置的版本，并重启节点使其生效。如果还通过 snap 装了另一份 Docker，请卸载。
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: A deleted pod no longer stays in Terminating.
        zh_confirm: 删除的 Pod 不再卡在 Terminating。
    references:
      - https://github.com/containerd/containerd/issues/10542
      - https://github.com/canonical/microk8s/issues/1773
      - https://github.com/opencontainers/runc/issues/4281
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/issues/4281
          text: 'unknown error after kill: runc did not terminate successfully: exit status 1: unable to signal init: permission denied'
      misses:
        - kubelet is posting ready status. AppArmor enabled

  - id: apparmor-not-available
    title: AppArmor, its parser or the profile is missing on the node
    category: host
    confidence: likely
    match:
      - 'apparmor_parser"?: executable file not found|get apparmor_parser version|Cannot enforce AppArmor|apparmor profile not found'
    cause: The kernel or the pod asks for AppArmor, but this node lacks `apparmor_parser`, has AppArmor turned off, or has not loaded the named profile.
    zh: 节点缺少 apparmor_parser、未启用 AppArmor 或未加载指定的 profile。请安装并加载，或去掉 Pod 的相关设置。
    fix:
      - text: Check the state.
        command: cat /sys/module/apparmor/parameters/enabled; sudo aa-status
      - text: Install the `apparmor` package (`apparmor-parser` on SUSE), load the profile on every node, and restart the runtime. Where AppArmor is not wanted, remove the pod's profile setting.
    references:
      - https://kind.sigs.k8s.io/docs/user/known-issues/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Cannot enforce AppArmor: AppArmor is not enabled on the host'
      misses:
        - kubelet is posting ready status. AppArmor enabled
