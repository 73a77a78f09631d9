patterns:
  - id: systemd-unit-lines-broken
    title: A continued line in the unit file is broken
    category: config
    match:
      - '(?:etcd|kube[a-z-]+|flanneld|containerd|docker|cri-docker|k3s[a-z-]*)\.service\S*:\d+\]?:? (?:Unknown (?:lvalue|key(?: name)?) .?-|Missing ''=''|Unbalanced quoting|Ignoring unknown escape sequences|Trailing garbage)'
      - 'Unknown (?:lvalue|key(?: name)?) ''--[\w-]+'' in section'
      - says: 'Unknown (?:lvalue|key(?: name)?) ''--[\w-]+'' in section|unknown command:? "?Restart='
      - 'unknown command:? "?Restart=|''Restart=[\w-]+'' is not a valid flag'
    explains: [systemd-unit-exits, systemd-unit-refused, kubelet-exits, etcd-service-fails, control-plane-service-fails, etcd-stray-argument,
      control-plane-stray-argument]
    cause: >-
      Every line of `ExecStart` but the last must end in exactly one `\`. Guides write `\\` for a shell heredoc, and that
      breaks when pasted into an editor. A space after the backslash, or one on the last line, does too. The program then
      runs without its flags, or with stray ones.
    zh: unit 文件的续行符有误：行尾应只有一个 \，其后不能有空格，最后一行不能有 \。修改后执行 daemon-reload。
    fix:
      - text: Show the line ends, and correct them.
        command: systemctl cat <unit> | cat -A
      - text: Run `sudo systemctl daemon-reload` and restart the service.
    ask: [unit-journal]
    references:
      - https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/645
      - https://github.com/kubernetes-retired/kube-aws/issues/1100
      - https://github.com/apprenda/kismatic/issues/1269
    examples:
      fires:
        - source: https://github.com/kubernetes-retired/kube-aws/issues/1100
          text: "/run/systemd/system/kubelet.service:23: Missing '='."
        - source: https://github.com/DataDog/pupernetes/pull/131
          text: 'F0502 13:53:05.893647    7807 server.go:154] unknown command: Restart=no'
      misses:
        - Restart=on-failure

  - id: systemd-unit-refused
    title: systemd refuses to load the unit file
    category: config
    match:
      - '(?:etcd|kube[a-z-]+|flanneld|containerd|docker|cri-docker|k3s[a-z-]*)\.service:? (?:Service (?:has more than one ExecStart|has no ExecStart|lacks both ExecStart)|has a bad unit file setting|is not loaded properly|Unit configuration has fatal error)'
      - '(?:etcd|kube[a-z-]+|flanneld|containerd|docker|cri-docker|k3s[a-z-]*)\.service\S*:\d+\]?:? (?:Neither a valid executable name|Executable path is not absolute|Assignment outside of section|Invalid section header)'
      - all: ['Loaded: (?:error \(Reason: (?:Invalid argument|Bad message)|bad-setting)', '(?:etcd|kube[a-z-]+|flanneld|containerd|docker|cri-docker|k3s[a-z-]*)\.service']
      - says: 'Service has more than one ExecStart|has a bad unit file setting|Loaded: error \(Reason: Invalid argument'
    explains: [systemd-unit-exits, kubelet-exits, etcd-service-fails, control-plane-service-fails]
    cause: >-
      The unit or a drop-in is invalid, so the program is never started. A service needs exactly one `ExecStart`, with an
      absolute path, under `[Service]`. A drop-in that replaces it must first clear it with an empty `ExecStart=` line.
    zh: unit 文件或 drop-in 不合法：[Service] 下必须恰好有一个 ExecStart，drop-in 覆盖时要先写一行空的 ExecStart=。
    fix:
      - text: See the unit with its drop-ins, and the line that systemd objects to.
        command: systemctl cat <unit>; systemd-analyze verify <unit>.service
      - text: Correct it, including any space after a line's closing `\`. Run `sudo systemctl daemon-reload` and restart the service.
    ask: [unit-journal]
    references:
      - https://github.com/kubernetes/kubeadm/issues/1202
      - https://github.com/kubermatic/kubeone/pull/909
      - https://github.com/rootsongjc/kubernetes-handbook/issues/492
    examples:
      fires:
        - source: https://github.com/kubermatic/kubeone/pull/909
          text: 'systemd[1]: kubelet.service: Service has more than one ExecStart= setting, which is only allowed for Type=oneshot services. Refusing.'
        - source: a run of systemd-analyze 252
          text: Unit kube-proxy.service has a bad unit file setting.
      misses:
        - 'Loaded: loaded (/lib/systemd/system/kubelet.service; enabled)'

  - id: systemd-environment-file-missing
    title: The unit's EnvironmentFile does not exist
    category: config
    match:
      - 'Failed to load environment files: No such file'
      - '(?:etcd|kube[a-z-]+|flanneld|containerd|docker|cri-docker|k3s[a-z-]*)\.service: Failed with result .resources'
    explains: [systemd-unit-exits, kubelet-exits, etcd-service-fails, control-plane-service-fails, file-not-there]
    cause: >-
      systemd could not prepare the service, so the program never ran. Usually an `EnvironmentFile=` names a file that is
      not on this node, or that another service, such as flanneld for Docker, has not written yet.
    zh: unit 中 EnvironmentFile 指向的文件不存在。请创建该文件，或在路径前加 - 使其可选。
    fix:
      - text: Find the file, and create it or correct the path. A `-` before the path makes it optional.
        command: systemctl cat <unit> | grep EnvironmentFile
    references:
      - https://github.com/kubernetes-retired/contrib/issues/763
    examples:
      fires:
        - source: https://github.com/kubernetes-retired/contrib/issues/763
          text: "systemd[1]: flanneld.service: Failed with result 'resources'."
      misses:
        - "kubelet.service: Failed with result 'exit-code'."

  - id: systemd-unit-masked
    title: The service is masked
    category: host
    match:
      - 'Unit (?:file \S*/)?(?P<unit>(?:etcd|kube[a-z-]+|flanneld|containerd|docker|cri-docker|k3s[a-z-]*))\.service is masked|Failed to \w+ (?P<unit__2>(?:etcd|kube[a-z-]+|flanneld|containerd|docker|cri-docker|k3s[a-z-]*))\.service: Unit is masked'
    explains: [kubelet-exits, systemd-unit-exits, kubespray-task-fails]
    cause: The unit file of {{unit}} is empty or a link to `/dev/null`. Removing its package leaves it so, as does `systemctl mask`.
    zh: 该服务被 mask（多因软件包被卸载）。请确认软件包已安装，再执行 systemctl unmask。
    fix:
      - text: Install the package again if it was removed, then unmask and start the service.
        command: sudo systemctl unmask {{unit}} && sudo systemctl enable --now {{unit}}
    references:
      - https://github.com/geerlingguy/ansible-role-kubernetes/issues/78
    examples:
      fires:
        - source: https://github.com/geerlingguy/ansible-role-kubernetes/issues/78
          text: 'Failed to start kubelet.service: Unit kubelet.service is masked.'
      misses:
        - Unit firewalld.service is masked.

  - id: systemd-dependency-failed
    title: A unit that this service requires has failed
    category: config
    fallback: true
    match:
      - 'Dependency failed for (?:Docker Application|Kubernetes|kubelet|Flannel|etcd|containerd)|A dependency job for (?:docker|kube[a-z-]+|flanneld|etcd)\.service failed'
    explains: [kubelet-exits, systemd-unit-exits, docker-daemon-unreachable, container-runtime-fails]
    cause: >-
      The service was never started, because a unit in its `Requires=` failed or is gone. In hand-made clusters the kubelet
      requires the runtime, Docker requires flanneld, and flanneld needs etcd.
    zh: 该服务依赖的 unit（如 flanneld、docker）启动失败或已不存在。请先修复被依赖的服务。
    fix:
      - text: Find that unit, and read its journal. Remove the dependency if it is left from an earlier install.
        command: systemctl --failed; systemctl list-dependencies <unit>
    references:
      - https://github.com/big-loser/kubernetes-ansible/issues/3
      - https://github.com/coreos/bugs/issues/351
    examples:
      fires:
        - source: https://github.com/big-loser/kubernetes-ansible/issues/3
          text: 'systemd[1]: Dependency failed for Docker Application Container Engine.'
      misses:
        - 'systemd[1]: Started Docker Application Container Engine.'
