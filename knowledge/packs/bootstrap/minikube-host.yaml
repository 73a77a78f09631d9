patterns:
  - id: kubeconfig-variable-names-directory
    title: The kubeconfig path is a directory
    category: kubeconfig
    match:
      - '(?:read kubeconfig from|Error reading file|(?:update|setup|setting up|reading) kubeconfig|Failed kubeconfig update|error loading config file).*(?:is a directory|Incorrect function|The handle is invalid)'
    explains: [minikube-start-fails, kind-create-fails, kubeconfig-malformed]
    cause: >-
      `KUBECONFIG` must name the file, such as `~/.kube/config`. It names the folder, or `config` itself was created as a
      directory. Windows reports reading a directory as "Incorrect function".
    zh: KUBECONFIG 指向了目录而不是文件。请改为 .kube 目录下的 config 文件，或取消该变量。
    fix:
      - text: Unset `KUBECONFIG`, or end it with `/config` (`\config` on Windows), and open a new terminal.
      - text: If `.kube/config` is a directory, move it away.
    references:
      - https://github.com/kubernetes/minikube/issues/21827
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/kubeconfig/kubeconfig.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/21827
          text: 'X Exiting due to GUEST_START: failed to start node: Failed kubeconfig update: read kubeconfig from "C:\\Users\\user1\\.kube": read C:\Users\user1\.kube: Incorrect function.'
      misses:
        - 'kubeconfig: Configured'

  - id: minikube-log-chatter
    kind: noise
    title: Lines that minikube logs in every run
    category: config
    match:
      - 'Error reading config file at \S+\.minikube[\\/]+config[\\/]+config\.json'
      - '^(?:ls: cannot access|stat: cannot statx?) ''/(?:etc/kubernetes/(?:kubelet|controller-manager|scheduler)\.conf|var/lib/minikube/\S+)'': No such file'
    cause: minikube looks for optional settings and for the files of an earlier cluster, and logs that there are none.
    zh: minikube 查找可选配置和旧集群文件时的常规日志，不是故障原因。
    references:
      - https://github.com/kubernetes/minikube/issues/13872
      - https://github.com/kubernetes/minikube/issues/11669
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/13872
          text: 'W0328 21:23:12.287255 1954403 root.go:293] Error reading config file at /root/.minikube/config/config.json: open /root/.minikube/config/config.json: no such file or directory'
      misses:
        - 'open /root/.minikube/machines/minikube/config.json: no such file or directory'

  - id: minikube-container-gone
    title: minikube's container is not there
    zh_title: minikube 的容器不存在
    category: runtime
    match:
      - all:
          - any: ['Exiting due to GUEST_STATUS.*unknown state', {says: 'GUEST_STATUS.*unknown state'}]
          - any: ['No such container', {says: 'No such container'}]
    unless:
      - pattern: docker-daemon-unreachable
      - pattern: runtime-socket-permission-denied
    explains: [minikube-start-fails]
    cause: >-
      The profile says that the cluster is a container, and the engine has none of that name. It was removed by hand or
      by a prune, the start never finished, or this shell talks to another Docker context.
    zh: profile 还在，但 minikube 容器已被删除，或当前 Docker context 不对。请重新 minikube start。
    fix:
      - text: Check the context, then run `minikube start`, which creates the container again.
        zh: 检查 context，然后执行 `minikube start`，它会重新创建容器。
        command: docker context ls; docker ps -a
        where: workstation
        risk: none
      - text: If that fails, run `minikube delete` first.
        zh: 如果失败，请先执行 `minikube delete`。
        where: workstation
        risk: loss
        warning: Everything in that cluster is lost.
        zh_warning: 该集群里的所有内容都会丢失。
        confirm: '`minikube status` shows `Running` after the next start.'
        zh_confirm: 再次启动后 `minikube status` 显示 `Running`。
    ask: [minikube-logs]
    references:
      - https://github.com/kubernetes/minikube/issues/17294
      - https://github.com/kubernetes/minikube/issues/13330
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/17294
          text: |-
            X Exiting due to GUEST_STATUS: Unable to get machine status: state: unknown state "minikube": docker container inspect minikube --format=<no value>: exit status 1
            Error response from daemon: No such container: minikube
      misses:
        - 'Error: No such container: minikube'

  - id: minikube-kvm-network-down
    title: libvirt's network for minikube is missing or not started
    category: network
    match:
      - 'Network not found: no network with matching name|network ''(?:default|minikube-net|mk-[\w-]+)'' is not active|PR_KVM_MISSING_NETWORK'
      - says: 'network ''(?:default|minikube-net|mk-[\w-]+)'' is not active'
    explains: [minikube-start-fails]
    cause: >-
      The KVM driver attaches its VM to libvirt's `default` network and to one of its own. One is stopped or undefined. A
      `qemu:///session` connection does not see the system's networks.
    zh: libvirt 的 default 网络（或 minikube 自己的网络）不存在或未启动。请用 virsh 启动它。
    fix:
      - text: List the networks.
        command: sudo virsh net-list --all
      - text: Start the inactive one with `virsh net-start NAME` and `virsh net-autostart NAME`, or name another in `--kvm-network`.
    ask: [minikube-logs]
    references:
      - https://github.com/kubernetes/minikube/issues/17607
      - https://github.com/kubernetes/minikube/issues/9190
      - https://github.com/kubernetes/minikube/issues/1767
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/1767
          text: "Error creating host: Error creating machine: Error in driver during machine creation: [Code-55] [Domain-19] Requested operation is not valid: network 'default' is not active."
      misses:
        - Ensuring network default is active

  - id: minikube-podman-needs-sudo
    title: minikube's Podman driver runs Podman through sudo
    zh_title: minikube 的 Podman 驱动通过 sudo 运行 Podman
    category: host
    match:
      - 'Add your user to the .sudoers. file'
      - all: ['sudo -n (?:-k )?podman', 'sudo: a password is required']
    explains: [minikube-start-fails, minikube-no-usable-driver]
    cause: Unless it is set to rootless, minikube calls `sudo -n podman`, which fails when sudo wants a password.
    zh: podman 驱动默认通过免密 sudo 调用 podman。请配置 sudoers，或改用 rootless 模式。
    fix:
      - text: Use rootless Podman.
        zh: 使用 rootless Podman。
        command: minikube config set rootless true
        where: workstation
        risk: change
      - text: 'Or add `USER ALL=(ALL) NOPASSWD: /usr/bin/podman` at the end of sudoers, with `visudo`.'
        zh: '或者用 `visudo` 在 sudoers 末尾加上 `USER ALL=(ALL) NOPASSWD: /usr/bin/podman`。'
        where: workstation
        risk: change
        warning: That lets the user become root.
        zh_warning: 这会让该用户能够获得 root 权限。
        confirm: '`sudo -n podman version` asks for no password.'
        zh_confirm: '`sudo -n podman version` 不再要求密码。'
    references:
      - https://github.com/kubernetes/minikube/blob/master/site/content/en/docs/drivers/podman.md
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/pkg/minikube/registry/drvs/podman/podman.go
          text: "Suggestion: Add your user to the 'sudoers' file: 'user1 ALL=(ALL) NOPASSWD: /usr/bin/podman' , or run 'minikube config set rootless true'"
      misses:
        - 'Run: sudo -n podman version --format {{ .Version }}'

  - id: minikube-none-driver-needs-host-parts
    title: The none driver needs a runtime, crictl and CNI plugins on the host
    category: runtime
    match:
      - 'NOT_FOUND_(?:CNI_PLUGINS|DOCKERD)|none driver with Kubernetes v1\.24\+.* requires (?:containernetworking|dockerd)'
      - 'RUNTIME_ENABLE: which crictl'
      - all: ['RUNTIME_ENABLE: .*crictl version', 'cri-dockerd\.sock: connect: ']
    explains: [minikube-start-fails, container-runtime-not-running]
    cause: >-
      With `--driver=none` minikube installs no runtime. From Kubernetes 1.24 the host needs `crictl`, the CNI plugins in
      `/opt/cni/bin` and, with Docker, a running cri-dockerd. The message names the one that is missing.
    zh: none 驱动要求宿主机自行安装 crictl、CNI 插件和 cri-dockerd。也可以改用 docker 驱动。
    fix:
      - text: Install it, until this works.
        command: sudo crictl version; ls /opt/cni/bin
      - text: Or use `--driver=docker`, which brings them all.
    references:
      - https://github.com/kubernetes/minikube/issues/16189
      - https://github.com/kubernetes/minikube/issues/16378
      - https://github.com/kubernetes/minikube/blob/master/pkg/minikube/reason/reason.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/15780
          text: '❌  Exiting due to RUNTIME_ENABLE: which crictl: exit status 1'
      misses:
        - Using the none driver based on existing profile

  - id: minikube-certificates-expired
    title: The certificates of an old minikube cluster have expired
    zh_title: 旧 minikube 集群的证书已过期
    category: certificate
    match:
      - 'error execution phase certs/.*certificate has expired'
    needs:
      - any: [{fact: {distro: minikube}}, {fact: {project: minikube}}, '/var/lib/minikube']
    explains: [minikube-start-fails, kubeadm-existing-certificate-does-not-fit, tls-outside-validity, cluster-certificates-expired]
    cause: >-
      kubeadm's certificates inside minikube last a year, and older minikube releases do not renew them. They can outlive
      the profile, in a left-over `minikube` volume or in `/var/lib/minikube`.
    zh: minikube 集群内的证书一年后过期，旧版本不会自动续期。请升级 minikube，或删除集群后重建。
    fix:
      - text: Upgrade minikube and start again. Newer releases make new certificates.
        zh: 升级 minikube 后重新启动。较新的版本会生成新证书。
        where: workstation
        risk: change
      - text: See which clusters exist, and whether one holds anything that you need.
        zh: 先查看有哪些集群，以及其中是否有需要保留的。
        command: minikube profile list
        where: workstation
        risk: none
      - text: Or delete the cluster, and any `minikube` volume that remains.
        zh: 或者删除集群，以及残留的 `minikube` 卷。
        command: minikube delete; docker volume ls
        where: workstation
        risk: loss
        warning: Everything in that cluster is lost.
        zh_warning: 该集群里的所有内容都会丢失。
        confirm: '`minikube status` shows `Running` after the next start.'
        zh_confirm: 再次启动后 `minikube status` 显示 `Running`。
    references:
      - https://github.com/kubernetes/minikube/issues/10122
      - https://github.com/kubernetes/minikube/issues/13621
      - https://github.com/kubernetes/minikube/issues/19134
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/10122
          repo: kubernetes/minikube
          text: 'error execution phase certs/apiserver-kubelet-client: failed to write or validate certificate "apiserver-kubelet-client": failure loading apiserver-kubelet-client certificate: failed to load certificate: the certificate has expired'
      misses:
        - kubeadm certificates have expired. Generating new ones...

  - id: minikube-setting-fixed-at-creation
    title: That setting applies only when the minikube cluster is created
    zh_title: 该设置只在创建 minikube 集群时生效
    category: config
    fallback: true
    match:
      - 'You cannot change the (?:memory size|CPUs|disk size|number of nodes|static IP) (?:for|of) an existing minikube cluster'
      - all:
          - any: [{fact: {distro: minikube}}, {fact: {project: minikube}}]
          - says: '(?:--insecure-registry|--memory|--cpus|--disk-size)\b.{0,40}(?:ignored|no effect|not (?:work|appl|honou?r|respect|tak)|n.t (?:work|appl|tak))'
    unless:
      - pattern: minikube-start-fails
    cause: Memory, CPUs, disk size and `--insecure-registry` are fixed by the first `minikube start`. A later start keeps the profile's values.
    zh: 内存、CPU、磁盘和 --insecure-registry 只在首次创建时生效。请删除集群后重新创建。
    fix:
      - text: See which clusters exist, and whether one holds anything that you need.
        zh: 先查看有哪些集群，以及其中是否有需要保留的。
        command: minikube profile list
        where: workstation
        risk: none
      - text: Start a new profile with `-p NAME` and the flag, or delete the cluster and start it again.
        zh: 用 `-p NAME` 和该参数启动一个新的 profile，或者删除集群后重新启动。
        command: minikube delete
        where: workstation
        risk: loss
        warning: Everything in that cluster is lost.
        zh_warning: 该集群里的所有内容都会丢失。
        confirm: '`minikube status` shows `Running` after the next start.'
        zh_confirm: 再次启动后 `minikube status` 显示 `Running`。
    ask: [minikube-logs]
    references:
      - https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start_flags.go
      - https://github.com/kubernetes/minikube/blob/master/site/content/en/docs/handbook/registry.md
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/start_flags.go
          text: You cannot change the memory size for an existing minikube cluster. Please first delete the cluster.
      misses:
        - minikube start --memory 8192
