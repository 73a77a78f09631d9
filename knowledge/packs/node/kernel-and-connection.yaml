patterns:
  - id: kubelet-keeps-dead-connection
    title: The kubelet keeps using a dead connection to the API server
    category: bug
    match:
      - '(?:Error updating node status|node lease|Unable to update node status|kubelet(?:\[\d+\])?: .*(?:Get|Put|Patch) "?https://).*use of closed network connection'
    explains: [node-not-ready, kubelet-cannot-register, server-too-slow]
    cause: >-
      After a network break or a restart of the API server or its load balancer, Go's HTTP/2 client in older kubelets
      (reported for 1.16 to 1.18) never drops the closed connection. The node stays NotReady although the network is back.
    zh: 旧版 kubelet 的 HTTP/2 缺陷：网络中断后一直复用已关闭的连接。重启 kubelet 可恢复，根治需升级。
    fix:
      - text: Restart the kubelet on that node. Upgrade Kubernetes so that it does not return.
        command: sudo systemctl restart kubelet
    references:
      - https://github.com/kubernetes/kubernetes/issues/87615
      - https://github.com/kubernetes/kubernetes/issues/92164
      - https://github.com/kubernetes/kubernetes/issues/93268
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/92164
          text: 'Error updating node status, will retry: error getting node "slave1": Get https://api.example.com:8443/api/v1/nodes/slave1?timeout=10s: write tcp 10.200.0.12:53614->10.200.0.11:8443: use of closed network connection'
      misses:
        - 'kubelet[2129392]: E0719 18:02:42.287195 2129392 conn.go:254] Error on socket receive: read tcp 127.0.0.1:14905->127.0.0.1:9946: use of closed network connection'

  - id: kernel-leaks-network-device
    title: The kernel cannot free a deleted container's network device
    zh_title: 内核无法释放已删除容器的网络设备
    category: host
    fallback: true
    match:
      - 'unregister_netdevice: waiting for \S+ to become free'
    explains: [node-not-ready, kubelet-pleg-unhealthy, runtime-does-not-answer, object-stuck-terminating, pod-container-creating, node-kernel-stalls]
    cause: >-
      A kernel bug leaks a reference to the interface when its network namespace is removed. A single message is
      harmless. While it repeats, containers cannot be started or stopped on the node.
    zh: 内核网卡引用计数泄漏。偶发时无害；持续出现时容器无法启停，只能重启节点并升级内核。
    fix:
      - text: If it keeps repeating, drain and reboot the node, and upgrade its kernel.
        zh: 如果反复出现，请 drain 并重启节点，同时升级内核。
        where: failing-node
        risk: outage
        warning: The pods of that node are stopped, and need room on other nodes.
        zh_warning: 该节点上的 Pod 会被停止，其他节点需要有足够的空间接收它们。
        confirm: '`sudo dmesg` no longer shows the message.'
        zh_confirm: '`sudo dmesg` 中不再出现该消息。'
    references:
      - https://github.com/moby/moby/issues/5618
      - https://github.com/kubernetes/kubernetes/issues/64743
      - https://github.com/kubernetes/node-problem-detector/issues/47
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/64743
          text: 'kernel: unregister_netdevice: waiting for eth0 to become free. Usage count = 1'
      misses:
        - 'kernel: vethafecb94: renamed from eth0'

  - id: node-kernel-stalls
    kind: symptom
    title: The node's kernel stalls
    zh_title: 节点的内核卡住
    category: host
    match:
      - 'BUG: soft lockup|task \S+ blocked for more than \d+ seconds'
    cause: A CPU or a process was stuck in the kernel. That comes from stalled storage, an overcommitted hypervisor or a kernel bug, and the call trace says which.
    zh: CPU 或进程卡在内核里，可能是存储卡顿、宿主机超卖或内核缺陷，需要看调用栈。
    ask: [node-usage, host-os]
    references:
      - https://github.com/kubernetes/kubernetes/issues/21866
      - https://github.com/kubernetes/kubernetes/issues/37853
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/21866
          text: 'kernel: [ 2400.092043] INFO: task kworker/u4:1:40 blocked for more than 120 seconds.'
      misses:
        - kernel.hung_task_timeout_secs = 120

  - id: kernel-lacks-cgroup-bpf
    title: runc cannot load the BPF device filter that cgroup v2 needs
    category: host
    match:
      - 'bpf_prog_query\(BPF_CGROUP_DEVICE\) failed|setting cgroup config for procHooks process.*load program: (?:invalid argument|operation not permitted|function not implemented)'
    explains: [oci-runtime-refuses-container, container-config-error, pod-crash-loop, pod-sandbox-not-created, pod-container-creating, container-permission-denied]
    cause: >-
      On cgroup v2, access to devices is controlled by a BPF program. The kernel is built without BPF support for
      cgroups, as on some ARM boards. With "operation not permitted", the node is an unprivileged LXC container.
    zh: cgroup v2 需要 BPF 设备过滤：内核未开启 CONFIG_BPF_SYSCALL/CONFIG_CGROUP_BPF，或节点是非特权 LXC 容器。
    fix:
      - text: Check that both options are `y`. If not, use another kernel, or boot with `systemd.unified_cgroup_hierarchy=0`.
        command: zgrep -E 'CONFIG_(BPF_SYSCALL|CGROUP_BPF)' /proc/config.gz /boot/config-$(uname -r)
      - text: In LXC, upgrade runc, or use a VM.
    references:
      - https://github.com/opencontainers/runc/issues/2959
      - https://github.com/opencontainers/runc/issues/2792
      - https://github.com/NVIDIA/libnvidia-container/issues/154
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/issues/2959
          text: 'OCI runtime create failed: setting cgroup config for procHooks process caused: load program: invalid argument'
      misses:
        - CONFIG_CGROUP_BPF=y

  - id: docker-cannot-set-up-bridge
    title: Docker cannot set up its bridge network, and does not start
    zh_title: Docker 无法建立网桥网络，因而无法启动
    category: runtime
    match:
      - 'Error initializing network controller'
    unless:
      - pattern: iptables-modules-missing
      - pattern: docker-address-pools-used-up
    explains: [container-runtime-fails, docker-daemon-unreachable, container-runtime-not-running]
    cause: >-
      dockerd exits if it cannot create `docker0` and its NAT rules. The end of the line says why: firewalld has the
      interface in another zone, iptables is missing or does not fit the kernel, or Docker's saved network state is stale.
    zh: Docker 无法创建 docker0 及其 NAT 规则：firewalld zone 冲突、缺少 iptables，或网络状态残留。
    fix:
      - text: Remove `docker0` from the zone that this shows, with `firewall-cmd --permanent --zone=ZONE --remove-interface=docker0`, and reload.
        zh: 用 `firewall-cmd --permanent --zone=ZONE --remove-interface=docker0` 把 `docker0` 从此命令显示的 zone 中移除，然后 reload。
        command: sudo firewall-cmd --get-zone-of-interface=docker0
        when: [ZONE_CONFLICT]
        where: failing-node
        risk: change
      - text: Check that `iptables -t nat -L` works as root. Install iptables if it is missing, and reboot after a kernel update.
        zh: 确认以 root 执行 `iptables -t nat -L` 能成功。缺少 iptables 时请安装；内核更新后请重启机器。
        where: failing-node
        risk: none
      - text: For `networks have same bridge name`, stop Docker, move `/var/lib/docker/network` away, and start it.
        zh: 如果报 `networks have same bridge name`，请停止 Docker，移走 `/var/lib/docker/network` 后再启动。
        where: failing-node
        risk: loss
        warning: Docker's own networks must be created again.
        zh_warning: Docker 自己的网络需要重新创建。
        confirm: '`docker ps` answers.'
        zh_confirm: '`docker ps` 能正常返回。'
    references:
      - https://github.com/docker/for-linux/issues/1163
      - https://github.com/moby/moby/issues/47998
      - https://github.com/dyrnq/install-docker/issues/10
    examples:
      fires:
        - source: https://github.com/docker/for-linux/issues/1163
          text: 'failed to start daemon: Error initializing network controller: Error creating default "bridge" network: Failed to program NAT chain: ZONE_CONFLICT: ''docker0'' already bound to a zone'
      misses:
        - 'level=info msg="Default bridge (docker0) is assigned with an IP address 172.17.0.0/16."'
