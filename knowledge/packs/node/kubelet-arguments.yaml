patterns:
  - id: kubelet-standalone-mode
    title: The kubelet has no kubeconfig, so it runs standalone and never registers
    category: config
    fallback: true
    match:
      - 'standalone mode, no API client|No api server defined - no (?:events|node status)|kubelet (?:is )?running in standalone mode|assuming standalone kubelet|No API client: no api servers specified'
    needs:
      - says: regist|no resources found|get nodes?|not (?:show|appear|join)|注册|kubeadm|\binit\b|\bjoin
    unless:
      - says: standalone kubelet|kubelet in standalone|external etcd|etcd (?:cluster|nodes?)
    explains: [kubelet-cannot-register, kubeadm-control-plane-timeout, kubeadm-kubelet-not-healthy, cni-not-installed]
    cause: >-
      Without `--kubeconfig` the kubelet runs standalone and contacts no API server. With kubeadm, that flag and
      `--config` come from the systemd drop-in `10-kubeadm.conf`, so the drop-in is missing or overridden, or the
      kubelet was started by hand.
    zh: kubelet 没有 --kubeconfig，以独立模式运行，不会注册节点。请恢复 10-kubeadm.conf 或补上该参数，并通过 systemd 启动。
    fix:
      - text: See whether the unit has the drop-in, and which `ExecStart` comes last.
        command: systemctl cat kubelet
      - text: >-
          Reinstall the kubeadm package, which ships the drop-in, or add `--kubeconfig` to your own unit. Remove a unit
          left by another installer, and restart.
        command: sudo systemctl daemon-reload && sudo systemctl restart kubelet
    ask: [kubelet-flags, 'logs:kubelet']
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
      - https://github.com/kubernetes/kubeadm/issues/639
      - https://github.com/kubernetes/kubeadm/issues/3038
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/639
          text: |-
            My node does not register.
            W0318 02:07:10.019239   29652 server.go:328] standalone mode, no API client
        - source: https://github.com/kubernetes/kubeadm/issues/3038
          title: kubeadm init fails
          text: 'W0327 07:43:05.413560    4352 csi_plugin.go:266] Skipping CSINode initialization, kubelet running in standalone mode'
      misses:
        - Attempting to register node worker-0

  - id: kubelet-webhook-auth-without-client
    title: The kubelet is to ask the API server about callers, but has no kubeconfig
    zh_title: kubelet 需要向 API server 核实调用方，却没有 kubeconfig
    category: config
    match:
      - 'no client provided, cannot use webhook auth|failed to run Kubelet: No authentication method configured'
    explains: [kubelet-exits, kubelet-standalone-mode, kubeadm-control-plane-timeout, kubeadm-kubelet-not-healthy, cni-not-installed]
    cause: >-
      Webhook authentication and authorization, the defaults with a config file, need an API client. The kubelet has
      none: `--kubeconfig` is missing or unusable, or a broken line continuation in the unit cut off the later flags.
    zh: kubelet 启用了 Webhook 认证/鉴权，却没有可用的 --kubeconfig。请检查 unit 文件的参数和续行符。
    fix:
      - text: Check that `--kubeconfig` reaches the process, and that each continued line ends in exactly one backslash.
        zh: 确认 `--kubeconfig` 传给了进程，且每个续行都恰好以一个反斜杠结尾。
        command: systemctl show kubelet -p ExecStart; systemctl cat kubelet
        where: failing-node
        risk: none
      - text: >-
          For a kubelet that is meant to be standalone, as on an etcd host, set `authentication.webhook.enabled: false`
          and `authorization.mode: AlwaysAllow`.
        zh: '如果 kubelet 本就应独立运行（例如在 etcd 主机上），请设置 `authentication.webhook.enabled: false` 和 `authorization.mode: AlwaysAllow`。'
        where: failing-node
        risk: change
        warning: Whoever is authenticated can then run commands in its containers, so bind it to `127.0.0.1`.
        zh_warning: 之后任何通过认证的人都能在它的容器里执行命令，所以请把它绑定到 `127.0.0.1`。
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
    references:
      - https://github.com/kubernetes/kubeadm/issues/368
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/310
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/368
          text: 'kubelet[3853]: error: failed to run Kubelet: no client provided, cannot use webhook authorization'
      misses:
        - 'Failed to make webhook authenticator request'

  - id: kubelet-rejects-command-line
    title: The kubelet does not accept one of its flags
    category: config
    confidence: possible
    fallback: true
    match:
      - 'kubelet(?:\[\d+\])?: --(?:vmodule moduleSpec|volume-plugin-dir string|volume-stats-agg-period duration) '
    explains: [kubelet-exits]
    cause: The kubelet prints its whole usage text when it cannot parse its command line. One line beside that text names the flag.
    zh: kubelet 无法解析启动参数时会打印全部帮助信息，出错的参数在其前后的一行里。
    fix:
      - text: Filter the usage text out, and remove or correct the flag that the remaining line names.
        command: "sudo journalctl -u kubelet --no-pager -n 500 | grep -E 'unknown (flag|command)|invalid argument'"
    ask: [kubelet-flags, 'logs:kubelet']
    references:
      - https://github.com/kubernetes/kubernetes/issues/54542
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/54542
          text: 'test-node1 kubelet[18607]: --vmodule moduleSpec                                       comma-separated list of pattern=N settings for file-filtered logging'
      misses:
        - 'FLAG: --vmodule=""'

  - id: kubelet-reserved-cgroup-missing
    title: The cgroup for the kubelet's reserved resources does not exist
    zh_title: kubelet 预留资源所用的 cgroup 不存在
    category: config
    match:
      - 'Failed to enforce (?:Kube|System) Reserved Cgroup Limits'
    explains: [kubelet-exits, node-not-ready, cgroup-controller-missing]
    cause: >-
      `enforceNodeAllocatable` lists `kube-reserved` or `system-reserved`, and the kubelet does not create the cgroup
      named in `kubeReservedCgroup` or `systemReservedCgroup`. On cgroup v1 it must exist under every controller, and
      systemd makes none for `cpuset` and `hugetlb`.
    zh: enforceNodeAllocatable 指定的 cgroup 不存在，kubelet 不会自动创建。请只保留 pods，或预先在各 controller 下建好。
    fix:
      - text: 'Set `enforceNodeAllocatable: [pods]`. `kubeReserved` and `systemReserved` are still kept from pods.'
        zh: '设置 `enforceNodeAllocatable: [pods]`。`kubeReserved` 和 `systemReserved` 仍然不会分给 Pod。'
        where: failing-node
        risk: change
      - text: >-
          To enforce them too, create the slice before the kubelet starts, such as with `ExecStartPre=/bin/mkdir -p
          /sys/fs/cgroup/cpuset/system.slice /sys/fs/cgroup/hugetlb/system.slice`.
        zh: 如果也要强制执行它们，请在 kubelet 启动前创建该 slice，例如使用 `ExecStartPre=/bin/mkdir -p /sys/fs/cgroup/cpuset/system.slice /sys/fs/cgroup/hugetlb/system.slice`。
        where: failing-node
        risk: change
        warning: System services are then killed when they exceed the reservation.
        zh_warning: 之后系统服务超出预留量时会被终止。
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
    references:
      - https://github.com/kubernetes/kubernetes/issues/96352
      - https://github.com/kubernetes/kubernetes/issues/125763
      - https://github.com/kubernetes/kubernetes/issues/51787
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/96352
          text: 'kubelet.go:1384] Failed to start ContainerManager Failed to enforce Kube Reserved Cgroup Limits on "/kubelet.slice": ["kubelet"] cgroup does not exist'
      misses:
        - '"Enforcing system reserved on cgroup" cgroupName="/system.slice"'

  - id: kubelet-not-run-as-root
    title: The kubelet was started without root
    category: host
    match:
      - 'Kubelet needs to run as uid .0.\. It is being run as [1-9]'
    explains: [kubelet-exits, kubelet-in-unprivileged-container]
    cause: The kubelet manages cgroups, mounts and kernel settings. Started by an ordinary user, it fails with errors that the service does not have.
    zh: kubelet 必须以 root 运行。请通过 systemd 启动，并查看服务日志。
    fix:
      - text: Start it as its service, and read that log.
        command: sudo systemctl restart kubelet && sudo journalctl -u kubelet -n 50
    references:
      - https://github.com/kubernetes/kubernetes/pull/43690
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/pull/43690
          text: 'Kubelet needs to run as uid `0`. It is being run as 1000'
      misses:
        - Started kubelet
