patterns:
  - id: kubelet-swap-on
    title: Swap is on, and the kubelet refuses to run with it
    zh_title: swap 处于开启状态，kubelet 拒绝运行
    category: host
    confidence: certain
    match:
      - 'ERROR Swap\]'
      - 'failed to run Kubelet.*running with swap on|running with swap on is not supported, please disable swap'
      - '(?:^|occurred: )running with swap on is not supported'
    explains: [kubelet-waits-for-kubeadm]
    cause: Since Kubernetes 1.8 the kubelet exits by default if swap is enabled. `swapoff` lasts only until the next reboot, so this often returns after one.
    zh: '节点开启了 swap，kubelet 默认拒绝启动。请执行 `swapoff -a` 并注释 /etc/fstab 中的 swap，或设置 failSwapOn: false。'
    fix:
      - text: Turn swap off and restart the kubelet. This lasts until the next reboot.
        zh: 关闭 swap 并重启 kubelet。这只在下次重启机器之前有效。
        command: sudo swapoff -a && sudo systemctl restart kubelet
        where: failing-node
        risk: change
        confirm: '`swapon --show` prints nothing.'
        zh_confirm: '`swapon --show` 没有任何输出。'
      - text: 'Keep it off after a reboot: comment out the swap line in `/etc/fstab`, and disable zram or `dphys-swapfile` if they are in use.'
        lasting: true
        zh: 永久关闭，使重启后依然有效：注释掉 `/etc/fstab` 中的 swap 行；如果用了 zram 或 `dphys-swapfile`，也要禁用。
        where: failing-node
        risk: change
        confirm: '`swapon --show` still prints nothing after a reboot.'
        zh_confirm: 重启机器后 `swapon --show` 仍然没有输出。
      - text: 'To keep swap, set `failSwapOn: false` in the kubelet''s config (`--fail-swap-on=false`).'
        zh: '如果要保留 swap，请在 kubelet 的配置中设置 `failSwapOn: false`（`--fail-swap-on=false`）。'
        where: failing-node
        risk: change
        confirm: '`systemctl is-active kubelet` prints `active` after a restart of the kubelet.'
        zh_confirm: 重启 kubelet 后 `systemctl is-active kubelet` 输出 `active`。
    verify:
      text: The kubelet should stay active.
      zh: kubelet 应当保持 active。
      command: systemctl is-active kubelet
      where: failing-node
      risk: none
      outcomes:
        - when: ['^Swap: 0B? 0B? 0B?$']
          means: Swap is off, so if the kubelet still exits it has another reason.
          zh: swap 已经关闭，如果 kubelet 仍然退出，那是别的原因。
          rules_out: [kubelet-swap-on]
          ask: ['logs:kubelet']
    ask: ['logs:kubelet']
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/50373
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/50373
          text: 'Error: failed to run Kubelet: Running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false.'
      misses:
        - Flag --fail-swap-on has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag.

  - id: kubelet-down-after-swap-warning
    title: The kubelet is down, and kubeadm warned that swap is on
    zh_title: kubelet 没有运行，且 kubeadm 警告过 swap 处于开启状态
    category: host
    confidence: likely
    fallback: true
    match:
      - 'WARNING Swap\]|WARNING: Running with swap on is not supported'
    needs:
      - pattern: kubeadm-kubelet-not-healthy
      - 'kubelet isn''t running or healthy|kubelet is not healthy after'
    unless:
      - fact:
          distro: kind|minikube
      - any:
          - fail-?swap-?on"?[=:] ?"?false
          - minikube
          - failed to run Kubelet
    explains: [connection-refused]
    cause: kubeadm only warns about swap, but the kubelet exits by default when swap is enabled, so the health check never passes.
    zh: kubeadm 对 swap 只给出警告，但 kubelet 默认会因此退出。请关闭 swap 后重试。
    fix:
      - text: Confirm it in the kubelet's log.
        zh: 在 kubelet 的日志中确认。
        command: sudo journalctl -u kubelet --no-pager | grep -i swap | tail -3
        where: failing-node
        risk: none
        outcomes:
          - result: empty
            means: The kubelet does not complain of swap, so it is down for another reason.
            zh: kubelet 没有关于 swap 的报错，它没有运行是别的原因。
            rules_out: [kubelet-down-after-swap-warning]
            ask: ['logs:kubelet']
      - text: 'Turn swap off, or set `failSwapOn: false`. `swapoff` lasts until the next reboot.'
        zh: '关闭 swap，或者设置 `failSwapOn: false`。`swapoff` 只在下次重启机器之前有效。'
        command: sudo swapoff -a
        where: failing-node
        risk: change
        confirm: '`swapon --show` prints nothing.'
        zh_confirm: '`swapon --show` 没有任何输出。'
      - text: 'Keep it off after a reboot: comment out the swap line in `/etc/fstab`.'
        lasting: true
        zh: 永久关闭：注释掉 `/etc/fstab` 中的 swap 行。
        where: failing-node
        risk: change
        confirm: '`swapon --show` still prints nothing after a reboot.'
        zh_confirm: 重启机器后 `swapon --show` 仍然没有输出。
      - text: Then run `kubeadm reset` on this node and try again.
        zh: 然后在这个节点上执行 `kubeadm reset` 并重试。
        where: failing-node
        risk: loss
        warning: This wipes the node's cluster state, and on a control-plane node its etcd data.
        zh_warning: 这会清除该节点的集群状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`systemctl is-active kubelet` prints `active` after the new attempt.'
        zh_confirm: 重试之后 `systemctl is-active kubelet` 输出 `active`。
    ask: ['logs:kubelet', runtime-cgroup-config]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
    examples:
      fires:
        - source: the kubeadm 1.34 binary
          text: |-
            [WARNING Swap]: swap is supported for cgroup v2 only. The kubelet must be properly configured to use swap.
            [kubelet-check] The kubelet is not healthy after 4m0s
      misses:
        - '[WARNING Swap]: swap is supported for cgroup v2 only. The kubelet must be properly configured to use swap.'

  - id: kubelet-waits-for-kubeadm
    title: The kubelet has no configuration yet, because kubeadm init or join has not completed
    zh_title: kubeadm init 或 join 尚未完成，kubelet 还没有配置
    category: config
    confidence: likely
    fallback: true
    match:
      - '/var/lib/kubelet/config\.yaml"?: no such file|failed to load kubelet config file,? (?:path: )?/var/lib/kubelet/config\.yaml.{0,120}(?:no such file|\.\.\.|>$)'
      - 'unable to load client CA file /etc/kubernetes/pki/ca\.crt(?:.*no such file|: open \S*$)'
      - '(?:invalid kubeconfig|RequireKubeConfig).*/etc/kubernetes/kubelet\.conf: no such file'
    unless:
      - 'Writing kubelet configuration to file|Waiting for the kubelet to boot up|waiting for the control plane to become ready|is different from docker cgroup driver'
    explains: [file-not-there]
    cause: '`kubeadm init` or `kubeadm join` writes `/var/lib/kubelet/config.yaml` and the CA certificate. Until one has run, and again after `kubeadm reset`, the kubelet restarts every few seconds. That is expected.'
    zh: 这些文件由 kubeadm init 或 join 生成，在此之前 kubelet 反复重启是正常的。请继续执行 init 或 join。
    fix:
      - text: Go on with `kubeadm init` on the control-plane node, or `kubeadm join` on a worker. If that fails, its own error is the one to fix.
        zh: 在控制面节点上继续执行 `kubeadm init`，或在 worker 上执行 `kubeadm join`。如果失败，需要解决的是它自己的报错。
        where: failing-node
        risk: change
        confirm: '`ls /var/lib/kubelet/config.yaml` finds the file.'
        zh_confirm: '`ls /var/lib/kubelet/config.yaml` 能找到该文件。'
      - text: If the node was working and only the config file was lost, write it again.
        zh: 如果节点之前正常，只是配置文件丢失，请重新生成它。
        command: sudo kubeadm upgrade node phase kubelet-config
        where: failing-node
        risk: change
        confirm: '`ls /var/lib/kubelet/config.yaml` finds the file.'
        zh_confirm: '`ls /var/lib/kubelet/config.yaml` 能找到该文件。'
    verify:
      text: The kubelet should stay active.
      zh: kubelet 应当保持 active。
      command: systemctl is-active kubelet
      where: failing-node
      risk: none
    ask: [kubeadm-verbose, 'logs:kubelet']
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/93616
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/93616
          text: 'F0731 16:39:07.275508   14855 server.go:199] failed to load Kubelet config file /var/lib/kubelet/config.yaml, error failed to read kubelet config file "/var/lib/kubelet/config.yaml", error: open /var/lib/kubelet/config.yaml: no such file or directory'
      misses:
        - '[kubelet-start] Writing kubelet configuration to file "/var/lib/kubelet/config.yaml"'

  - id: kubelet-bootstrap-kubeconfig-missing
    title: The kubelet has no valid client certificate, and no bootstrap kubeconfig to get one
    zh_title: kubelet 没有有效的客户端证书，也没有用于申请的 bootstrap kubeconfig
    category: certificate
    confidence: likely
    fallback: true
    match:
      - 'unable to load bootstrap kubeconfig.*no such file|bootstrap-kubelet\.conf: no such file'
      - 'part of the existing bootstrap client certificate (?:in \S+ )?is expired'
      - 'currently active client certificate has expired'
    explains: [file-not-there]
    cause: The kubelet falls back to `bootstrap-kubelet.conf` only when `kubelet.conf` is missing or its client certificate has expired, and kubeadm deletes that file after the join. On a cluster about a year old, the certificate has expired.
    zh: kubelet.conf 缺失或其客户端证书已过期，kubelet 才会去找 bootstrap-kubelet.conf。请续期证书并重新生成 kubelet.conf，或重新 join。
    fix:
      - text: Check the dates.
        zh: 检查证书的有效期。
        command: sudo openssl x509 -noout -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem
        where: failing-node
        risk: none
      - text: On a control-plane node, renew with `kubeadm certs renew all`, move `kubelet.conf` and `/var/lib/kubelet/pki/kubelet-client*` away, and regenerate it with your init flags or config. Then restart the kubelet.
        zh: 在控制面节点上，用 `kubeadm certs renew all` 续期，移走 `kubelet.conf` 和 `/var/lib/kubelet/pki/kubelet-client*`，再带上 init 时的参数或配置重新生成。然后重启 kubelet。
        command: sudo kubeadm init phase kubeconfig kubelet
        where: control-plane-node
        risk: change
      - text: On a worker, or a node that never joined, run `kubeadm reset` and `kubeadm join` with a new token.
        zh: 在 worker 或从未加入过的节点上，执行 `kubeadm reset`，再用新 token 执行 `kubeadm join`。
        where: failing-node
        risk: loss
        warning: This wipes the node's cluster state, and on a control-plane node its etcd data.
        zh_warning: 这会清除该节点的集群状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/107489
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory'
      misses:
        - /usr/bin/kubelet --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf

  - id: kubelet-removed-flag
    title: The kubelet is started with a flag that its version has removed
    zh_title: kubelet 使用了当前版本已移除的参数
    category: config
    confidence: likely
    match:
      - 'failed to parse kubelet flag.*unknown flag: (?P<flag>--[\w-]+)'
      - 'kubelet(?:\.daemon|\.exe)?(?:\[\d+\])?: .*unknown flag: (?P<flag>--[\w-]+)'
      - 'unknown flag: (?P<flag>--(?:network-plugin|cni-(?:bin|conf)-dir|image-pull-progress-deadline|container-runtime|require-kubeconfig|api-servers|cadvisor-port|dynamic-config-dir|pod-infra-container-image|docker-endpoint|experimental-bootstrap-kubeconfig|keep-terminated-pod-volumes|allow-privileged))(?:[^\w-]|$)'
    explains: [kubelet-waits-for-kubeadm]
    cause: 'This kubelet version no longer has {{flag}}, so it exits. The flag is left from an older release or guide: `--allow-privileged` was removed in 1.15, `--network-plugin` and the other dockershim flags in 1.24, and `--container-runtime` in 1.27.'
    zh: kubelet 的启动参数在当前版本中已被移除。请从 kubeadm-flags.env 或 unit 文件中删除，并确认 kubelet 与集群版本一致。
    fix:
      - text: Find where it is set.
        zh: 查找该参数是在哪里设置的。
        command: sudo grep -rn -e {{flag}} /var/lib/kubelet/kubeadm-flags.env /etc/default/kubelet /etc/sysconfig/kubelet /etc/systemd/system/kubelet.service* /usr/lib/systemd/system/kubelet.service*
        where: failing-node
        risk: none
        outcomes:
          - result: empty
            means: The flag is in none of the usual files, so the unit's other sources have to tell.
            zh: 常见的文件里都没有该参数，需要查看 unit 的其他来源。
            ask: [kubelet-flags]
      - text: Remove the flag and restart. From 1.24, Docker also needs cri-dockerd or a move to containerd.
        zh: 去掉该参数并重启。从 1.24 起，使用 Docker 还需要 cri-dockerd，或者改用 containerd。
        command: sudo systemctl daemon-reload && sudo systemctl restart kubelet
        where: failing-node
        risk: change
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
      - text: If a package update moved the kubelet ahead of the cluster, install the cluster's version again and hold it.
        zh: 如果是软件包更新使 kubelet 比集群更新，请重新安装集群的版本并锁定。
        where: failing-node
        risk: change
        confirm: '`kubelet --version` shows the cluster''s version.'
        zh_confirm: '`kubelet --version` 显示集群的版本。'
    ask: ['logs:kubelet', kubelet-flags]
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
      - https://github.com/kubernetes/kubeadm/issues/1629
      - https://github.com/Azure/aks-engine/issues/1368
    examples:
      fires:
        - source: a run of kubelet 1.34
          text: 'E1225 05:56:19.276462   23103 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"'
        - source: https://github.com/Azure/aks-engine/issues/1368
          text: 'kubelet[19473]: F0527 16:22:16.967094   19473 server.go:156] unknown flag: --allow-privileged'
      misses:
        - Flag --pod-manifest-path has been deprecated, This parameter should be set via the config file

  - id: kubelet-config-invalid
    title: The kubelet rejects its configuration file
    category: config
    confidence: likely
    match:
      - 'failed to load kubelet config file.*(?:failed to decode|[ (]yaml: |cannot unmarshal|no kind "|was empty)'
      - 'failed to validate kubelet configuration.*invalid configuration|failed to set feature gates from initial flags-based config'
      - 'kubelet(?:\[\d+\])?: .*unrecognized feature gate|invalid Node Allocatable configuration'
      - 'failed to run Kubelet: Unknown authorization mode|kubelet(?:\[\d+\])?: .*invalid argument "[^"]*" for "--'
    cause: The KubeletConfiguration has a YAML error, an invalid value, or a feature gate that this version has removed. The end of the log line names it.
    zh: kubelet 配置文件有语法错误、非法取值或已移除的 feature gate。请按日志提示修改后重启。
    fix:
      - text: Correct or remove that setting in the file given by `--config` (`/var/lib/kubelet/config.yaml` with kubeadm) or in the flags, then restart.
        command: sudo systemctl restart kubelet
      - text: With kubeadm, change the `kubelet-config` ConfigMap too, or the next upgrade brings it back.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/
      - https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/231
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'failed to run Kubelet: invalid Node Allocatable configuration. Resource "memory" has a reservation of 4Gi but capacity of 2Gi.'
        - source: https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/231
          text: 'failed to run Kubelet: Unknown authorization mode webhook'
      misses:
        - Flag --cgroup-root has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag.

  - id: kubelet-reserved-node-label
    title: The kubelet may not give its node a kubernetes.io label
    category: config
    confidence: certain
    match:
      - 'unknown ''kubernetes\.io'' or ''k8s\.io'' labels specified with --node-labels'
    cause: Since 1.16 the kubelet refuses labels such as `node-role.kubernetes.io/*` in `--node-labels`, so that a node cannot assign itself a role.
    zh: kubelet 不允许通过 --node-labels 设置 node-role.kubernetes.io 等标签。请删除后改用 kubectl label。
    fix:
      - text: Remove the label from `--node-labels`, or use the `node.kubernetes.io/` prefix, and restart the kubelet.
      - text: Set roles afterwards.
        command: kubectl label node <node> node-role.kubernetes.io/worker=
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'unknown ''kubernetes.io'' or ''k8s.io'' labels specified with --node-labels: [node-role.kubernetes.io/worker]'
      misses:
        - 'FLAG: --node-labels=""'
