patterns:
  - id: kubelet-docker-cgroup-driver-mismatch
    title: The kubelet and Docker use different cgroup drivers
    zh_title: kubelet 和 Docker 使用了不同的 cgroup 驱动
    category: runtime
    confidence: certain
    match:
      - 'is different from docker cgroup driver|misconfiguration: kubelet cgroup driver|failed to run Kubelet: misconfigurati\S*\.\.\.'
    explains: [kubelet-waits-for-kubeadm, kubelet-down-after-cgroupfs-warning]
    cause: The kubelet and Docker must use the same cgroup driver, but one has `systemd` and the other `cgroupfs`, so the kubelet exits. Docker defaults to `cgroupfs` on cgroup v1, and kubeadm to `systemd` since 1.22.
    zh: kubelet 与 Docker 的 cgroup 驱动不一致。请在 daemon.json 中设置 native.cgroupdriver=systemd，并让 kubelet 也使用 systemd。
    fix:
      - text: Compare the two.
        zh: 对比两者的配置。
        command: sudo docker info | grep -i 'cgroup driver'; sudo grep cgroupDriver /var/lib/kubelet/config.yaml
        where: failing-node
        risk: none
        outcomes:
          - when: ['Cgroup Driver: systemd', 'cgroupDriver: systemd']
            means: Both say systemd. If the error stays, a `--cgroup-driver` flag overrides the kubelet's file.
            zh: 两者都是 systemd。如果仍然报错，说明有 `--cgroup-driver` 参数覆盖了 kubelet 的配置文件。
            ask: [kubelet-flags]
          - when: ['Cgroup Driver: cgroupfs', 'cgroupDriver: systemd']
            means: They differ, and Docker is the one to change.
            zh: 两者不一致，需要修改的是 Docker。
      - text: 'Use systemd for both: `"exec-opts": ["native.cgroupdriver=systemd"]` in `/etc/docker/daemon.json`, and `cgroupDriver: systemd` (or `--cgroup-driver=systemd`) for the kubelet.'
        zh: '两者都使用 systemd：在 `/etc/docker/daemon.json` 中设置 `"exec-opts": ["native.cgroupdriver=systemd"]`，kubelet 设置 `cgroupDriver: systemd`（或 `--cgroup-driver=systemd`）。'
        where: failing-node
        risk: change
      - text: Restart both. If `kubeadm init` or `join` had failed, reset and run it again.
        zh: 重启两者。如果之前 `kubeadm init` 或 `join` 失败了，请 reset 后重新执行。
        command: sudo systemctl daemon-reload && sudo systemctl restart docker kubelet
        where: failing-node
        risk: outage
        warning: The node's containers are restarted. A reset wipes the node's cluster state.
        zh_warning: 节点上的容器会被重启。reset 会清除该节点的集群状态。
        confirm: '`sudo docker info | grep -i ''cgroup driver''` shows `systemd`.'
        zh_confirm: '`sudo docker info | grep -i ''cgroup driver''` 显示 `systemd`。'
    verify:
      text: The kubelet should stay active.
      zh: kubelet 应当保持 active。
      command: systemctl is-active kubelet
      where: failing-node
      risk: none
    ask: ['logs:kubelet', kubelet-flags]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/
      - https://github.com/kubernetes/kubernetes/issues/43805
      - https://github.com/kubernetes/kubelet/issues/9
    examples:
      fires:
        - source: https://github.com/kubernetes/kubelet/issues/9
          text: 'server.go:274] failed to run Kubelet: misconfiguration: kubelet cgroup driver: "cgroupfs" is different from docker cgroup driver: "systemd"'
      misses:
        - Setting cgroupDriver to cgroupfs

  - id: kubelet-down-after-cgroupfs-warning
    title: The kubelet is down, and Docker's cgroup driver is not kubeadm's default
    zh_title: kubelet 没有运行，且 Docker 的 cgroup 驱动不是 kubeadm 的默认值
    category: runtime
    confidence: likely
    fallback: true
    match:
      - 'kubelet isn''t running or healthy|10248/healthz.*refused'
    needs:
      - any:
          - version:
              kubernetes: '>=1.22 <1.24'
          - 'Using Kubernetes version: v1\.2[23]\.'
      - any:
          - 'Cgroup Driver: cgroupfs'
          - detected "cgroupfs" as the Docker cgroup driver
          - docker ps -a \| grep kube
          - fact:
              runtime: docker
    unless:
      - 'Cgroup Driver: systemd|native\.cgroupdriver=systemd|failed to run Kubelet|minikube'
    explains: [connection-refused]
    cause: From 1.22 kubeadm sets the kubelet's cgroup driver to `systemd`, while Docker defaults to `cgroupfs`. With that mismatch the kubelet exits at once, which is the usual reason for this failure on 1.22 and 1.23.
    zh: 1.22 起 kubeadm 默认使用 systemd 驱动，而 Docker 默认是 cgroupfs，kubelet 因此退出。请把 Docker 改为 systemd。
    fix:
      - text: Confirm it in the kubelet's log.
        zh: 在 kubelet 的日志中确认。
        command: sudo journalctl -u kubelet --no-pager | grep -i 'failed to run' | tail -3
        where: failing-node
        risk: none
      - text: 'Add `"exec-opts": ["native.cgroupdriver=systemd"]` to `/etc/docker/daemon.json` and restart Docker. Then run `kubeadm reset` and try again.'
        zh: '在 `/etc/docker/daemon.json` 中加上 `"exec-opts": ["native.cgroupdriver=systemd"]` 并重启 Docker。然后执行 `kubeadm reset` 并重试。'
        where: failing-node
        risk: loss
        warning: This wipes the node's cluster state, and on a control-plane node its etcd data.
        zh_warning: 这会清除该节点的集群状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/
      - https://github.com/kubernetes/kubernetes/issues/104230
      - https://github.com/kubernetes/kubernetes/issues/104492
      - https://github.com/kubernetes/kubeadm/issues/2574
      - https://github.com/kubernetes/kubeadm/issues/2541
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2541
          text: |-
            [init] Using Kubernetes version: v1.22.0
            - 'docker ps -a | grep kube | grep -v pause'
            [kubelet-check] It seems like the kubelet isn't running or healthy.
      misses:
        - |-
          [init] Using Kubernetes version: v1.29.4
          [kubelet-check] It seems like the kubelet isn't running or healthy.

  - id: runtime-cgroup-driver-mismatch
    title: The kubelet and the container runtime use different cgroup drivers
    zh_title: kubelet 和容器运行时使用了不同的 cgroup 驱动
    category: runtime
    confidence: certain
    match:
      - 'expected cgroupsPath to be of format "?slice:prefix:name|did not receive slice as parent|but received systemd slice as parent|cgroup-parent for systemd cgroup should be a valid slice|conmon cgroup \S+ invalid for cgroupfs'
    cause: One of the kubelet and the runtime uses the `systemd` cgroup driver and the other `cgroupfs`, so the runtime rejects each pod's cgroup path.
    zh: kubelet 与容器运行时的 cgroup 驱动不一致。请都设为 systemd。
    fix:
      - text: 'Set `cgroupDriver: systemd` in the kubelet''s config, and `SystemdCgroup = true` in containerd''s `config.toml` or `cgroup_manager = "systemd"` for CRI-O.'
        zh: '在 kubelet 的配置中设置 `cgroupDriver: systemd`，并在 containerd 的 `config.toml` 中设置 `SystemdCgroup = true`，CRI-O 则设置 `cgroup_manager = "systemd"`。'
        where: failing-node
        risk: change
      - text: Restart the runtime and the kubelet, or drain and reboot the node.
        zh: 重启运行时和 kubelet，或者 drain 后重启节点。
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`kubectl get pods -A` shows the pods Running and ready.'
        zh_confirm: '`kubectl get pods -A` 显示 Pod 都是 Running 且已就绪。'
    ask: [runtime-cgroup-config, 'logs:kubelet']
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/configure-cgroup-driver/
      - https://github.com/cri-o/cri-o/issues/896
      - https://github.com/cri-o/cri-o/issues/1284
      - https://github.com/opencontainers/runc/blob/main/libcontainer/specconv/spec_linux.go
      - https://github.com/cri-o/cri-o/blob/main/internal/config/cgmgr/cgroupfs_linux.go
    examples:
      fires:
        - source: https://github.com/cri-o/cri-o/issues/1284
          text: 'RunPodSandbox from runtime service failed: rpc error: code = Unknown desc = cri-o configured with systemd cgroup manager, but did not receive slice as parent: /kubepods/burstable/podbc646bf4'
        - source: https://github.com/opencontainers/runc/blob/main/libcontainer/specconv/spec_linux.go
          text: 'runc create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/kubepods/burstable/pod1/abc" instead'
      misses:
        - 'cgroupDriver: systemd'

  - id: containerd-systemd-cgroup-off
    title: containerd does not use the systemd cgroup driver, so pods are killed every few minutes
    zh_title: containerd 没有使用 systemd cgroup 驱动，Pod 每隔几分钟就被终止
    category: runtime
    confidence: likely
    match:
      - pattern: control-plane-pods-keep-restarting
      - all:
          - SandboxChanged|Pod sandbox changed
          - says: etcd|api-?server|kube-system|control.?plane|kube-proxy
          - says: restart|crash|重启
      - all:
          - 'SandboxChanged \S+ \(x\d+'
          - 'Killing \S+ \(x\d+.*Stopping container (?:kube-(?:proxy|apiserver|scheduler|controller-manager|flannel)|etcd|calico-node)'
      - all:
          - received signal; shutting down|received terminated signal
          - says: (?:keeps?|random|constant|every few).{0,40}(?:restart|shut|crash|terminat)|(?:restart|shut|crash|terminat).{0,30}(?:random|constant|every few)
          - fact:
              distro: kubeadm
    needs:
      - any:
          - SystemdCgroup"? ?[=:] ?false
          - Ubuntu (?:21\.10|2[2-9]\.)|\b(?:jammy|noble|bullseye|bookworm|trixie)\b|Debian (?:GNU/Linux )?1[1-9]|(?:Rocky|Alma|CentOS|RHEL)[A-Za-z ]{0,16}9\b|cgroup2fs
          - says: Ubuntu ?(?:21\.10|2[2-9]\.)|jammy|bullseye|bookworm|Debian ?1[1-9]|cgroups? ?v2
          - all:
              - fact:
                  runtime: containerd
              - SandboxChanged|Pod sandbox changed|received signal; shutting down
          - all:
              - 'Stopping container (?:kube-\w+|etcd)'
              - 'kube-\w+:v1\.(?:2[4-9]|[3-9]\d)\.'
    unless:
      - any:
          - SystemdCgroup"? ?[=:] ?true
          - fact:
              distro: kind|minikube|k3s|rke2|microk8s|eks|gke|aks|openshift
          - fact:
              product: karmada
          - fact:
              runtime: cri-o
          - failed to setup network for sandbox
    settled_by:
      - 'SystemdCgroup"? ?[=:] ?false'
    explains: [control-plane-pods-keep-restarting, pod-crash-loop, probe-failing]
    cause: kubeadm gives the kubelet the `systemd` cgroup driver, but containerd's default is `SystemdCgroup = false`. On cgroup v2 hosts (Debian 11, Ubuntu 22.04, RHEL 9 and later) that mismatch makes the kubelet recreate sandboxes, so etcd and the API server get SIGTERM with no error of their own.
    zh: kubelet 使用 systemd 驱动而 containerd 默认不是，在 cgroup v2 主机上 Pod 会被反复杀掉。请设置 SystemdCgroup = true 并重启 containerd。
    fix:
      - text: Check the setting that is in effect.
        zh: 查看实际生效的配置。
        command: sudo containerd config dump | grep SystemdCgroup
        where: failing-node
        risk: none
        outcomes:
          - when: ['SystemdCgroup = true']
            means: The setting is on. If containerd has been restarted since it was set, the cause is elsewhere.
            zh: 该配置已经开启。如果修改后重启过 containerd，那么原因在别处。
            rules_out: [containerd-systemd-cgroup-off]
            ask: ['logs:kubelet']
          - when: ['SystemdCgroup = false']
            means: The setting is off, which confirms it.
            zh: 该配置是关闭的，可以确认是这个原因。
          - result: empty
            means: The setting is absent, so it is off.
            zh: 没有这项配置，即处于关闭状态。
      - text: On every node, set `SystemdCgroup = true` in the runc options of `/etc/containerd/config.toml`. If the file is missing or nearly empty, start from the output of `containerd config default`.
        zh: 在每个节点上，于 `/etc/containerd/config.toml` 的 runc options 中设置 `SystemdCgroup = true`。如果该文件不存在或几乎为空，请以 `containerd config default` 的输出为基础。
        where: every-node
        risk: change
        confirm: '`sudo containerd config dump | grep SystemdCgroup` shows `true`.'
        zh_confirm: '`sudo containerd config dump | grep SystemdCgroup` 显示 `true`。'
      - text: Restart both services.
        zh: 重启这两个服务。
        command: sudo systemctl restart containerd kubelet
        where: every-node
        risk: outage
        warning: The node's pods may restart once more. Do one node at a time.
        zh_warning: 节点上的 Pod 可能会再重启一次。请逐个节点操作。
        confirm: '`systemctl is-active containerd kubelet` prints `active` twice.'
        zh_confirm: '`systemctl is-active containerd kubelet` 输出两个 `active`。'
    verify:
      text: The restart counts should not rise for ten minutes.
      zh: 十分钟内重启次数应当不再增加。
      command: kubectl get pods -n kube-system
      where: cluster
      risk: none
    ask: ['logs:kubelet', 'logs:etcd', runtime-logs]
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
      - https://github.com/kubernetes/kubernetes/issues/112622
      - https://github.com/kubernetes/kubernetes/issues/110177
      - https://github.com/kubernetes/kubernetes/issues/107892
      - https://github.com/etcd-io/etcd/issues/13670
      - https://github.com/kubernetes/kube-proxy/issues/14
    examples:
      fires:
        - On Debian 12 kubeadm init succeeds, but a few minutes later the kube-system pods crash one by one.
      misses:
        - On Debian 12 the kube-system pods restart over and over, with SystemdCgroup = true set.

  - id: control-plane-pods-keep-restarting
    kind: symptom
    title: The control-plane pods keep restarting
    zh_title: 控制面的 Pod 反复重启
    category: runtime
    match:
      - says: '(?:kube-system|control.?plane|static|system) (?:pods?|components?|containers?|services)`? .{0,40}(?:restart|crash|\bdie\b|dying|killed)|kube-system`? pods? .{0,30}(?:restart|crash|die)|(?:restart|crash) ?loop\w* (?:of|for) (?:all |the |static )*(?:kube-system|control.?plane)'
      - says: '(?:api-?server|kubectl|6443|cluster).{0,60}(?:works?|up|fine|responds?) (?:only )?for (?:a few|a couple of|some|\d+) (?:minutes|seconds)|(?:控制面|kube-system).{0,12}(?:反复|不断|一直|频繁)重启'
      - all:
          - signal: pod
            where:
              pod: ^etcd-[a-z]
              restarts: ^(?:[5-9]|\d\d+)\b
              age: ^\d+m
          - signal: pod
            where:
              pod: ^kube-(?:scheduler|apiserver|proxy)-
              restarts: ^(?:[5-9]|\d\d+)\b
    unless:
      - fact:
          product: karmada
    cause: When etcd, the API server and the rest all restart, the cause is usually on the node, most often a cgroup driver mismatch between the kubelet and the runtime.
    zh: 控制面 Pod 全部反复重启时，原因通常在节点上，最常见的是 kubelet 与运行时的 cgroup 驱动不一致。
    ask: [runtime-cgroup-config, 'logs:kubelet', control-plane-containers]
    references:
      - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
      - https://github.com/kubernetes/kubernetes/issues/117293
    examples:
      fires:
        - The control plane pods restart again and again on a new cluster.
      misses:
        - The control plane pods are healthy.

  - id: cgroup-controller-missing
    title: A cgroup controller that the kubelet needs is not enabled
    zh_title: kubelet 需要的某个 cgroup 控制器没有启用
    category: host
    confidence: likely
    match:
      - 'failed to find (?:memory|cpu|cpuset|pids) cgroup|Following Cgroup subsystem not mounted|missing (?:required )?cgroups: |CGROUPS_MEMORY: missing|The memory cgroup is not enabled'
      - 'Failed to find subsystem mount for required subsystem'
      - '(?:invalid configuration|Failed to start ContainerManager|top level QOS).*has some missing controllers: '
      - 'Devices cgroup isn.t mounted'
    cause: The kernel was booted without a required cgroup controller. Raspberry Pi kernels turn the memory cgroup off by default, and some vendor or old kernels are built without `cpuset` or `pids`. On cgroup v2 in WSL or a container, the controller may exist but not be delegated.
    zh: 内核未启用所需的 cgroup（树莓派默认关闭 memory）。请在内核启动参数中加入 cgroup_enable=memory cgroup_memory=1 后重启。
    fix:
      - text: See what is enabled.
        zh: 查看已启用的控制器。
        command: cat /proc/cmdline /proc/cgroups /sys/fs/cgroup/cgroup.controllers
        where: failing-node
        risk: none
      - text: Append `cgroup_enable=cpuset cgroup_enable=memory cgroup_memory=1` to the single line in `/boot/firmware/cmdline.txt` (`/boot/cmdline.txt` on older images, GRUB elsewhere), and reboot.
        zh: 在 `/boot/firmware/cmdline.txt`（旧镜像是 `/boot/cmdline.txt`，其他系统是 GRUB）唯一的那一行末尾追加 `cgroup_enable=cpuset cgroup_enable=memory cgroup_memory=1`，然后重启机器。
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`cat /proc/cmdline` shows them.'
        zh_confirm: '`cat /proc/cmdline` 中能看到它们。'
      - text: If the controller is not listed at all, install a kernel that has it. If it is listed, delegate it with `Delegate=yes` on the service.
        zh: 如果根本没有列出该控制器，请安装包含它的内核。如果已列出，请在服务上用 `Delegate=yes` 委派。
        where: failing-node
        risk: change
    references:
      - https://github.com/k3s-io/k3s/issues/8890
      - https://github.com/k3s-io/k3s/issues/6241
      - https://github.com/kubernetes/kubernetes/issues/26038
      - https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/533
      - https://github.com/k3d-io/k3d/issues/853
      - https://github.com/docker/for-win/issues/13822
      - https://github.com/canonical/microk8s/blob/master/microk8s-resources/wrappers/run-kubelite-with-args
      - https://github.com/moby/moby/blob/v20.10.0/daemon/daemon.go
    examples:
      fires:
        - source: https://github.com/k3d-io/k3d/issues/853
          text: level=fatal msg="failed to find memory cgroup (v2)"
        - source: the kubeadm 1.34 binary
          text: '[ERROR SystemVerification]: missing required cgroups: memory'
        - source: https://github.com/docker/for-win/issues/13822
          text: 'failed to run Kubelet: invalid configuration: cgroup [\"kubepods\"] has some missing controllers: cpu'
      misses:
        - '[WARNING SystemVerification]: missing optional cgroups: blkio'

  - id: kubelet-refuses-cgroup-v1
    title: This Kubernetes version refuses to run on a cgroup v1 host
    category: host
    confidence: certain
    match:
      - 'configured to not run on a host using cgroup v1|ERROR SystemVerification\]:? cgroups? v1 support is'
    cause: From 1.35, `failCgroupV1` is true by default, so the kubelet exits on hosts that still use cgroup v1, such as RHEL 8, Ubuntu 20.04 and older WSL2.
    zh: '1.35 起 kubelet 默认拒绝在 cgroup v1 主机上运行。请切换到 cgroup v2，或暂时设置 failCgroupV1: false。'
    fix:
      - text: 'Move the host to cgroup v2: upgrade the OS, or boot with `systemd.unified_cgroup_hierarchy=1`. This should then print `cgroup2fs`.'
        command: stat -fc %T /sys/fs/cgroup
      - text: 'As a stopgap, set `failCgroupV1: false` in the KubeletConfiguration, and give kubeadm `--ignore-preflight-errors=SystemVerification`.'
    references:
      - https://kubernetes.io/docs/concepts/architecture/cgroups/
      - https://github.com/kubernetes/minikube/issues/22315
      - https://github.com/kubernetes/node-problem-detector/pull/1169
    examples:
      fires:
        - source: https://github.com/kubernetes/node-problem-detector/pull/1169
          text: '"command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1. cgroup v1 support is unsupported and will be removed in a future release"'
      misses:
        - '[WARNING SystemVerification]: cgroups v1 support is in maintenance mode, please migrate to cgroups v2'

  - id: kubelet-too-old-for-cgroup-v2
    title: The kubelet or runtime is too old for this cgroup v2 host
    category: host
    confidence: likely
    match:
      - 'mountpoint for (?:cpu|devices|memory) not found|cgroup mountpoint does not exist'
      - 'cannot find cgroup mount destination'
    cause: The host has only the unified cgroup v2 hierarchy (or no cgroups mounted), and this software looks for cgroup v1 mounts. The kubelet needs 1.19 or later for v2, and Docker 20.10.
    zh: 主机使用 cgroup v2，而 kubelet 或运行时版本过旧。请升级，或用 systemd.unified_cgroup_hierarchy=0 回到 v1。
    fix:
      - text: Check the hierarchy. `cgroup2fs` is v2.
        command: stat -fc %T /sys/fs/cgroup
      - text: Upgrade Kubernetes (or the node image) and the runtime, or boot with `systemd.unified_cgroup_hierarchy=0`.
    references:
      - https://kubernetes.io/docs/concepts/architecture/cgroups/
      - https://github.com/kubernetes-sigs/kind/issues/2082
      - https://github.com/kubernetes/kubernetes/issues/88211
      - https://github.com/containerd/containerd/blob/v1.5.0/vendor/github.com/containerd/cgroups/errors.go
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/88211
          text: 'server.go:610] failed to get the kubelet''s cgroup: mountpoint for cpu not found.'
      misses:
        - --cgroups-per-qos enabled, but --cgroup-root was not specified.  defaulting to /

  - id: kernel-memory-cgroup-leak
    title: The kernel has run out of memory cgroups
    zh_title: 内核的 memory cgroup 已耗尽
    category: host
    confidence: likely
    match:
      - 'mkdir /sys/fs/cgroup/memory/\S+ (?:cannot allocate memory|no space left on device)'
    explains: [node-disk-full]
    cause: The 3.10 kernel of CentOS and RHEL 7 leaks a memory cgroup for each container when kernel memory (kmem) accounting is on. Once they are used up no pod starts, although memory and disk are free.
    zh: 3.10 内核的 kmem 泄漏耗尽了 memory cgroup。重启可暂时恢复，根治需升级内核或加 cgroup.memory=nokmem。
    fix:
      - text: Drain and reboot the node to recover.
        zh: drain 并重启节点即可恢复。
        where: failing-node
        risk: outage
        warning: The pods of that node are stopped, and need room on other nodes.
        zh_warning: 该节点上的 Pod 会被停止，其他节点需要有足够的空间接收它们。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: Upgrade the kernel, or boot with `cgroup.memory=nokmem`, so that it does not return.
        zh: 升级内核，或者用 `cgroup.memory=nokmem` 启动，以免再次发生。
        where: failing-node
        risk: change
    references:
      - https://github.com/rancher/rancher/issues/35494
      - https://github.com/rootsongjc/kubernetes-handbook/issues/313
    examples:
      fires:
        - source: https://github.com/rootsongjc/kubernetes-handbook/issues/313
          text: 'unable to ensure pod container exists: failed to create container for [kubepods besteffort podc6eeec88] : mkdir /sys/fs/cgroup/memory/kubepods/besteffort/podc6eeec88: no space left on device'
      misses:
        - 'mkdir /data/cache: no space left on device'
