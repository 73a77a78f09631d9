patterns:
  - id: kubelet-systemd-too-old
    title: systemd is too old for the kubelet's cgroup settings
    zh_title: systemd 太旧，不支持 kubelet 的 cgroup 设置
    category: host
    confidence: likely
    match:
      - 'Cannot set property TasksAccounting, or unknown property'
    cause: From 1.14 the kubelet asks systemd for task (PID) accounting, which early CentOS and RHEL 7 builds of systemd do not have.
    zh: systemd 版本过旧，不支持 TasksAccounting。请升级 systemd。
    fix:
      - text: Update systemd, then reboot the node.
        zh: 更新 systemd，然后重启节点。
        command: sudo yum update systemd
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
    references:
      - https://github.com/kubernetes/kubernetes/issues/76820
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/76820
          text: Failed to start ContainerManager Cannot set property TasksAccounting, or unknown property.
      misses:
        - 'Failed to start ContainerManager failed to get rootfs info: unable to find data in memory cache'

  - id: kubelet-kubepods-cgroup-stale
    title: The kubelet cannot set up its kubepods cgroup
    zh_title: kubelet 无法建立 kubepods cgroup
    category: host
    confidence: likely
    match:
      - 'Unit kubepods\S*\.slice (?:already exists|was already loaded)'
    cause: A `kubepods` slice is left from an earlier kubelet, often one with another cgroup driver, and systemd will not create it again.
    zh: 之前的 kubelet 遗留了 kubepods slice。请停止该 slice 或重启节点。
    fix:
      - text: Reboot the node, or stop the slice and restart the kubelet.
        zh: 重启节点，或者停止该 slice 后重启 kubelet。
        command: sudo systemctl stop kubepods.slice && sudo systemctl restart kubelet
        where: failing-node
        risk: outage
        warning: Every pod on the node is stopped.
        zh_warning: 节点上的所有 Pod 都会被停止。
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
      - text: If it returns, check that the kubelet and the runtime have the same cgroup driver, and update both.
        zh: 如果再次出现，请确认 kubelet 和运行时使用相同的 cgroup 驱动，并更新两者。
        where: failing-node
        risk: change
    references:
      - https://github.com/kubernetes/minikube/issues/12232
      - https://github.com/k8sp/sextant/issues/569
    examples:
      fires:
        - source: https://github.com/k8sp/sextant/issues/569
          text: 'Failed to start ContainerManager failed to initialise top level QOS containers: failed to create top level Burstable QOS cgroup : Unit kubepods-burstable.slice already exists.'
      misses:
        - 'systemd[1]: Created slice libcontainer container kubepods.slice.'

  - id: kubelet-kubepods-cgroup-incomplete
    title: The kubepods cgroup lacks a controller, so the kubelet takes it for missing
    zh_title: kubepods cgroup 缺少某个控制器，kubelet 因此认为它不存在
    category: host
    match:
      - 'root container \[?/?kubepods\]? doesn''t exist|cgroup-root \S+ doesn''t exist'
    explains: [kubelet-exits, node-not-ready, microk8s-not-running, kubeadm-kubelet-not-healthy]
    cause: >-
      The kubelet counts a cgroup as existing only if it has every controller that it needs. On cgroup v2, systemd has
      often not enabled `cpuset` for it. Otherwise an earlier kubelet left the cgroup half made, or `--cgroup-root`
      names one that nobody created.
    zh: kubepods cgroup 缺少 controller（多为 cpuset 未委派）。请给 kubelet 服务加 Delegate=yes 后重启节点。
    fix:
      - text: See whether `cpuset` is in both lists.
        zh: 查看两个列表中是否都有 `cpuset`。
        command: cat /sys/fs/cgroup/cgroup.controllers /sys/fs/cgroup/cgroup.subtree_control
        where: failing-node
        risk: none
      - text: >-
          Add `Delegate=yes` under `[Service]` for the unit that runs the kubelet, and reboot. Current MicroK8s releases
          do that themselves.
        zh: 在运行 kubelet 的 unit 的 `[Service]` 下加入 `Delegate=yes`，然后重启机器。当前的 MicroK8s 版本会自行处理。
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
      - text: As a stopgap, start the kubelet with `--cgroups-per-qos=false --enforce-node-allocatable=""`.
        zh: 临时办法是用 `--cgroups-per-qos=false --enforce-node-allocatable=""` 启动 kubelet。
        where: failing-node
        risk: change
        warning: Pods as a whole are then no longer limited to the node's allocatable resources.
        zh_warning: 之后 Pod 的总用量不再受节点可分配资源的限制。
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
    references:
      - https://github.com/canonical/k8s-snap/issues/483
      - https://github.com/poseidon/typhoon/issues/712
      - https://github.com/canonical/microk8s/blob/master/microk8s-resources/wrappers/run-kubelite-with-args
    examples:
      fires:
        - source: https://github.com/canonical/k8s-snap/issues/483
          text: 'kubelet.go:1547] "Failed to start ContainerManager" err="failed to initialize top level QOS containers: root container [kubepods] doesn''t exist"'
      misses:
        - 'container manager verified user specified cgroup-root exists: []'

  - id: systemd-does-not-create-cgroups
    title: systemd does not answer requests to create cgroups
    zh_title: systemd 不响应创建 cgroup 的请求
    category: host
    match:
      - '(?:pod container exists|cgroup|container).*dbus: connection closed by user|Timeout waiting for systemd to create'
      - '(?:sandbox|container|cgroup|kubelet).*(?:Failed to activate service ''org\.freedesktop\.systemd1'': timed out|Activation of org\.freedesktop\.systemd1 timed out)'
    explains: [pod-container-creating, pod-sandbox-not-created, oci-runtime-refuses-container, container-config-error]
    cause: >-
      With the systemd cgroup driver, each pod's cgroup is requested over D-Bus. A closed connection means that D-Bus
      restarted and an older kubelet did not reconnect. A timeout means that systemd is overloaded, often by thousands
      of leaked units or mounts.
    zh: kubelet 通过 D-Bus 让 systemd 创建 cgroup 失败：连接断开时重启 kubelet；超时则检查 systemd 负载和泄漏的 unit。
    fix:
      - text: For a closed connection, restart the kubelet, and upgrade it.
        zh: 如果报错是连接已关闭，请重启并升级 kubelet。
        command: sudo systemctl restart kubelet
        where: failing-node
        risk: change
      - text: For a timeout, check systemd's CPU use and its number of units. Drain and reboot the node, and update systemd.
        zh: 如果报错是超时，请检查 systemd 的 CPU 占用和 unit 数量。drain 并重启节点，同时更新 systemd。
        command: ps -p 1 -o %cpu,rss; systemctl list-units --all | wc -l
        where: failing-node
        risk: outage
        warning: The pods of that node are stopped, and need room on other nodes.
        zh_warning: 该节点上的 Pod 会被停止，其他节点需要有足够的空间接收它们。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/kubernetes/kubernetes/issues/100328
      - https://github.com/kubernetes/kubernetes/issues/120103
      - https://github.com/cri-o/cri-o/issues/3808
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/100328
          text: 'unable to ensure pod container exists: failed to create container for [kubepods burstable pod3b7a3b5d-7685-43cb-a0ab-5b0646ba07d7] : dbus: connection closed by user'
      misses:
        - 'systemd[1]: Started D-Bus System Message Bus.'

  - id: runc-loses-terminal-devices
    title: runc 1.1.3 loses access to terminals when systemd reloads
    category: runtime
    confidence: certain
    match:
      - 'open /dev/pts/\d+: operation not permitted'
    explains: [logs-and-exec-fail]
    cause: runc 1.1.3 leaves out systemd's rule for pseudo-terminals, so after a `systemctl daemon-reload`, `exec -t` fails in running containers.
    zh: runc 1.1.3 的缺陷：systemd 重载后无法 exec -t。请升级到 1.1.4 以上并重建 Pod。
    fix:
      - text: Upgrade runc to 1.1.4 or later, and recreate the pod. Until then, exec without `-t`.
    references:
      - https://github.com/opencontainers/runc/blob/v1.1.4/CHANGELOG.md
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/blob/v1.1.4/CHANGELOG.md
          text: 'open /dev/pts/0: operation not permitted: unknown'
      misses:
        - 'open /dev/pts/0: no such file or directory'
