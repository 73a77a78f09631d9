patterns:
  - id: container-exec-format
    title: The image or binary is built for another CPU architecture
    zh_title: 镜像或二进制文件是为其他 CPU 架构构建的
    category: image
    confidence: likely
    match:
      - 'exec format error|cannot execute binary file'
    unless:
      - 'modprobe|insmod'
      - {pattern: kubernetes-binary-bad-download}
      - 'exec format error.*(?:kubeconfig|credentials)|getting credentials.*exec format error'
      - {pattern: karmada-image-wrong-architecture}
    explains: [pod-crash-loop, probe-failing]
    cause: >-
      The kernel cannot run the program, nearly always because its platform is not the machine's: an amd64-only image
      on arm64 (aarch64) nodes such as a Raspberry Pi or Apple silicon, or an image built on an ARM Mac for amd64
      nodes.
    zh: 镜像或二进制的 CPU 架构与节点不一致（例如在 arm64 上运行 amd64 镜像）。请换用多架构镜像，或按节点架构重新构建。
    fix:
      - text: Compare the nodes' architecture with the platforms of the image.
        zh: 对比节点的架构和镜像支持的平台。
        command: |
          {{kubectl_host}} get nodes -L kubernetes.io/arch
          docker manifest inspect <image>
        risk: none
        outcomes:
          - when: [{signal: row, where: {arch: '^arm64$'}}, '"architecture": "amd64"', {none: ['"architecture": "arm64"']}]
            means: A node is arm64, and the image has no arm64 build.
            zh: 有节点是 arm64，而镜像没有 arm64 版本。
          - when: [{signal: row, where: {arch: '^amd64$'}}, '"architecture": "arm64"', {none: ['"architecture": "amd64"']}]
            means: A node is amd64, and the image has no amd64 build.
            zh: 有节点是 amd64，而镜像没有 amd64 版本。
      - text: >-
          Use a multi-arch release or the download for your architecture, or rebuild with `docker buildx build
          --platform linux/amd64,linux/arm64`.
        zh: 使用多架构的版本或对应架构的下载包，或者用 `docker buildx build --platform linux/amd64,linux/arm64` 重新构建。
        where: workstation
        risk: change
        confirm: '`docker manifest inspect <image>` lists the node''s architecture.'
        zh_confirm: '`docker manifest inspect <image>` 中包含节点的架构。'
      - text: >-
          If the architectures match, check that an entrypoint script begins with `#!`, and pull the image again in
          case it is corrupt.
        zh: 如果架构一致，请确认入口脚本以 `#!` 开头，并重新拉取镜像以排除损坏。
        where: workstation
        risk: change
    verify:
      text: The container should start, with no "exec format error" in its log.
      zh: 容器应当能够启动，日志中不再有 exec format error。
      where: cluster
      risk: none
    ask: [nodes, describe, host-os]
    references:
      - https://github.com/aquasecurity/tracee/issues/2757
    examples:
      fires:
        - source: https://github.com/aquasecurity/tracee/issues/2757
          text: 'exec /tracee/entrypoint.sh: exec format error'
      misses:
        - 'modprobe: ERROR: could not insert ''ip_vs'': Exec format error'

  - id: container-command-not-found
    title: The container's command is not in the image
    zh_title: 镜像中没有容器要执行的命令
    category: image
    confidence: likely
    match:
      - '(?:start(?:ing)? container process|runtime (?:create|exec) failed|oci runtime error|container init).*exec: \\*"(?P<program>[^"\\]+)\\*": (?:executable file not found|stat \S+: no such file)'
      - 'executable file `(?P<program>[^`]+)` not found in \$PATH|failed to generate spec: no command specified'
    explains: [pod-crash-loop, probe-failing]
    cause: >-
      The runtime finds no {{program|command}} in the image. The manifest's `command` does not fit this image, often
      because manifest and image tag come from different versions, or the image is distroless and has no shell.
    zh: 镜像里没有要执行的命令，常见于清单与镜像版本不匹配，或镜像不含 shell。请修正 `command`/`args`，或使用配套的镜像版本。
    fix:
      - text: >-
          Compare `command` and `args` with the image's entrypoint, and use the image version that the manifest was
          written for. Each argument is a list item of its own, and a volume must not hide the binary's directory.
        zh: 将 `command` 和 `args` 与镜像的 entrypoint 对比，并使用 manifest 对应的镜像版本。每个参数都应是单独的列表项，卷也不能遮住二进制文件所在的目录。
        where: cluster
        risk: change
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: To get a shell in a pod whose image has none, use a debug container.
        zh: 如果镜像里没有 shell，可以用调试容器进入 Pod。
        command: '{{kubectl_host}} debug -it {{pod}} -n {{namespace}} --image=busybox'
        risk: change
    references:
      - https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
      - https://github.com/delimitrou/DeathStarBench/issues/358
    examples:
      fires:
        - source: https://github.com/delimitrou/DeathStarBench/issues/358
          text: 'OCI runtime create failed: runc create failed: unable to start container process: error during container init: exec: "./user": stat ./user: no such file or directory: unknown'
      misses:
        - 'exec: "docker": executable file not found in $PATH'

  - id: container-interpreter-missing
    title: The entrypoint's interpreter or libraries are not in the image
    category: image
    confidence: likely
    match:
      - 'exec user process caused:? "?no such file or directory|(?:^|[ "])exec \.?/\S+: no such file or directory|/bin/(?:ba)?sh\^M: bad interpreter'
      - 'version `GLIBC_[\d.]+. not found'
      - all:
          - 'error while loading shared libraries: \S+ cannot open|Error loading shared library \S+ No such file'
          - 'kubectl logs|CrashLoop|\bpod logs?\b'
          - {none: ['libseccomp|libnvidia|libcuda']}
    explains: [pod-crash-loop]
    cause: >-
      The entrypoint exists but what it needs to run does not. Either a script has Windows (CRLF) line endings or
      names a shell that the image lacks, or a binary is dynamically linked against a libc (glibc) or library that the base image
      does not have.
    zh: 入口程序依赖的解释器或动态库不在镜像里：脚本是 CRLF 换行，或二进制动态链接了基础镜像没有的 glibc。请改为 LF 或静态编译后重建镜像。
    fix:
      - text: For a script, convert it to LF line endings, check its `#!` line, and rebuild.
      - text: >-
          For a binary, build it statically (`CGO_ENABLED=0`) or on the same base image that runs it. For someone
          else's image, try another release.
    references:
      - https://github.com/denverdino/lxcfs-admission-webhook/issues/22
    examples:
      fires:
        - source: https://github.com/denverdino/lxcfs-admission-webhook/issues/22
          text: 'standard_init_linux.go:211: exec user process caused "no such file or directory"'
      misses:
        - 'open /etc/shop/config.yaml: no such file or directory'

  - id: container-entrypoint-not-executable
    title: The container's user may not execute the entrypoint
    category: image
    confidence: likely
    match:
      - '(?:start(?:ing)? container process|container init).*exec: \\*"[^"]+": (?:(?:stat \S+ )?permission denied|is a directory)|exec user process caused:? "?permission denied|(?:^|[ "])exec /\S+: permission denied'
      - 'line \d+: exec: /\S+ cannot execute: Permission denied'
    explains: [pod-crash-loop, container-permission-denied]
    cause: >-
      The entrypoint lacks its execute bit, or sits in a directory that the container's non-root user may not enter.
      It may also be a directory itself, when `command` names one or a volume is mounted over it.
    zh: '入口文件没有执行权限，或容器用户无权访问它。请在镜像里 `chmod +x`，或为 ConfigMap 挂载的脚本设置 `defaultMode: 0755`。'
    fix:
      - text: >-
          Run `chmod 755` on it in the image and rebuild. For a script from a ConfigMap, set the volume's
          `defaultMode: 0755`.
      - text: Check that `runAsUser` is the user that the image was built for.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
      - https://github.com/opencontainers/runc/blob/main/libcontainer/container_linux.go
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/blob/main/libcontainer/container_linux.go
          text: 'unable to start container process: exec: "/entrypoint.sh": permission denied'
        - source: https://github.com/apache/polaris/issues/1071
          text: '/usr/local/s2i/run: line 21: exec: /opt/jboss/container/java/run/run-java.sh: cannot execute: Permission denied'
      misses:
        - 'bash: ./install.sh: Permission denied'

  - id: container-oom-killed
    title: The container is killed for exceeding its memory limit
    zh_title: 容器因超出内存限制而被终止
    category: resources
    confidence: likely
    match:
      - '\bOOM-?Killed\b(?:[^"'':=]|$)|Memory cgroup out of memory|memory limit too low'
    unless:
      - 'OOMKilled"?[:=] ?false'
    reads:
      - {signal: container, where: {memory_limit: '.'}}
    explains: [pod-crash-loop, probe-failing, container-killed-137]
    cause: >-
      The kernel killed the container (OOMKilled, exit code 137) because it used more memory than {{memory_limit|its
      limit}}. The limit counts, however much the node has free. Without a limit, the node itself ran out.
    zh: 容器内存超过 limit 被内核杀掉（OOMKilled）。请调大 `resources.limits.memory`；若内存持续增长，则可能是泄漏。
    fix:
      - text: See what it uses.
        zh: 查看它的内存用量。
        command: '{{kubectl_host}} top pod -n {{namespace}} --containers'
        risk: none
        outcomes:
          - when: ['^POD NAME CPU\(cores\) MEMORY']
            means: That is the use at this moment. The peak that gets the container killed can be far higher.
            zh: 这只是当前时刻的用量。导致容器被终止的峰值可能高得多。
          - when: ['Metrics API not available']
            means: The cluster has no metrics-server, so skip this check.
            zh: 集群里没有 metrics-server，可以跳过这项检查。
      - text: >-
          Raise `resources.limits.memory`, and the request with it, in the workload or the chart's values. Keep a
          JVM's heap below the limit.
        zh: 在工作负载或 chart 的 values 中调高 `resources.limits.memory`，并同时调高 request。JVM 的堆要低于该限制。
        where: cluster
        risk: change
        confirm: '`kubectl describe pod <pod>` shows the new limit, and no `OOMKilled`.'
        zh_confirm: '`kubectl describe pod <pod>` 显示新的限制，且不再出现 `OOMKilled`。'
      - text: >-
          If usage grows without end at any limit, it is a leak: try the latest release, and report it with a heap
          profile.
        zh: 如果无论限制多大用量都持续增长，那就是内存泄漏：请尝试最新版本，并附上 heap profile 报告问题。
        where: cluster
        risk: change
      - text: >-
          If it dies at once whatever the limit, check `ulimit -n` in a container. At about a billion, lower
          `LimitNOFILE` in containerd's unit.
        zh: 如果无论限制多大都立刻被终止，请在容器里查看 `ulimit -n`。如果约为十亿，请调低 containerd unit 中的 `LimitNOFILE`。
        when:
          - says: 'haproxy|mysql'
        where: failing-node
        risk: outage
        warning: containerd has to be restarted, and the pod created again.
        zh_warning: 需要重启 containerd 并重建 Pod。
        confirm: '`ulimit -n` in a new container shows the lower value.'
        zh_confirm: 新容器中的 `ulimit -n` 显示调低后的值。
    verify:
      text: The restart count should stop rising.
      zh: 重启次数应当不再增加。
      command: '{{kubectl_host}} get pods -n {{namespace}}'
      risk: none
    ask: [logs, describe, node-usage]
    references:
      - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
      - https://github.com/operator-framework/operator-sdk-samples/issues/156
    examples:
      fires:
        - source: https://github.com/operator-framework/operator-sdk-samples/issues/156
          text: |
            Last State: Terminated
              Reason: OOMKilled
              Exit Code: 137
      misses:
        - '"OOMKilled": false,'

  - id: container-killed-137
    kind: symptom
    title: A container was killed
    zh_title: 容器被强制终止
    category: resources
    match:
      - 'Exit Code: 137|exit(?:ed with)? code:? 137'
    cause: >-
      Exit code 137 is SIGKILL. It comes from the out-of-memory killer, or from the kubelet after a failed liveness
      probe.
    zh: 退出码 137 表示被 SIGKILL，可能是内存不足，也可能是存活探针失败。
    ask: [logs, describe, namespace-events]
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
      - https://github.com/operator-framework/operator-sdk-samples/issues/156
    examples:
      fires:
        - source: https://github.com/operator-framework/operator-sdk-samples/issues/156
          text: 'Exit Code: 137'
      misses:
        - 'Exit Code: 1'

  - id: container-exits-at-once
    title: The container's command finishes, and Kubernetes restarts it
    zh_title: 容器的命令执行完毕，Kubernetes 又将它重启
    category: config
    confidence: possible
    match:
      - passage: 'Reason: CrashLoopBackOff Last State: Terminated Reason: Completed Exit Code: 0'
      - says: 'crash ?(?:loop|back).{0,50}(?:clean exit|exit(?:s|ed)? (?:with )?(?:code |status )?(?:0|zero)\b)'
    unless:
      - 'probe failed|SandboxChanged|kube-system'
    settled_by:
      - 'Image: (?:docker\.io/)?(?:library/)?(?:ubuntu|busybox|alpine|centos|debian|fedora)(?::\S+)?$'
      - says: 'clean exit|finish\w* successfully|exits? (?:successfully|normally)'
      - passage: 'Command: (?:echo|ls|date|printenv) '
    explains: [pod-crash-loop]
    cause: >-
      The main process ends with exit code 0. A Deployment's pod must keep running, so the kubelet restarts it and
      reports CrashLoopBackOff.
    zh: 容器主进程正常退出（退出码 0），于是被不断重启。请让它在前台长期运行，或改用 Job。
    fix:
      - text: >-
          Give the container a long-running command in the foreground. A bare OS image needs one, such as `sleep
          infinity`.
        zh: 给容器一个在前台长期运行的命令。纯操作系统镜像也需要，例如 `sleep infinity`。
        where: cluster
        risk: change
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: 'For a task that should end, use a Job, or `restartPolicy: OnFailure`.'
        zh: '对于应当结束的任务，请使用 Job 或 `restartPolicy: OnFailure`。'
        where: cluster
        risk: change
        confirm: '`kubectl get pods` shows it as `Completed`.'
        zh_confirm: '`kubectl get pods` 显示它为 `Completed`。'
    ask: [logs]
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
      - https://github.com/kubernetes/kubernetes/issues/53125
      - https://github.com/kubernetes/kubernetes/issues/21008
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: |
            State: Waiting
              Reason: CrashLoopBackOff
            Last State: Terminated
              Reason: Completed
              Exit Code: 0
      misses:
        - text: |
            State: Terminated
              Reason: Completed
              Exit Code: 0

  - id: container-must-not-be-root
    title: runAsNonRoot is set, and the image does not name a numeric non-root user
    zh_title: 设置了 runAsNonRoot，但镜像没有指定数字形式的非 root 用户
    category: config
    confidence: certain
    match:
      - 'container has runAsNonRoot and image|runAsUser breaks non-root policy'
    explains: [container-config-error]
    cause: >-
      The pod's `securityContext`, or a policy, sets `runAsNonRoot`. The image runs as root or names its user by a
      word, so the kubelet cannot verify it and does not start the container.
    zh: 设置了 `runAsNonRoot`，但镜像以 root 或非数字用户运行。请在 `securityContext` 中指定数字 `runAsUser`。
    fix:
      - text: >-
          Set a numeric, non-zero `securityContext.runAsUser` that the image supports, or build the image with a
          numeric `USER`.
        zh: 设置镜像支持的、非零的数字 `securityContext.runAsUser`，或者构建镜像时使用数字形式的 `USER`。
        where: cluster
        risk: change
      - text: If the container needs root, remove `runAsNonRoot` for it.
        zh: 如果容器需要 root，请去掉它的 `runAsNonRoot`。
        where: cluster
        risk: change
        warning: It then runs with root's privileges.
        zh_warning: 之后它会以 root 权限运行。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Error: container has runAsNonRoot and image has non-numeric user (nonroot), cannot verify user is non-root'
      misses:
        - 'runAsNonRoot: true'

  - id: container-cpu-too-old
    title: The node's CPU lacks instructions that the image needs
    category: host
    confidence: likely
    match:
      - 'CPU does not support x86-64-v\d|requires a CPU with AVX|\d+ Illegal instruction|Illegal instruction \(core dumped\)|can only be run on AMD64 processors with v\d'
    explains: [pod-crash-loop]
    cause: >-
      The image is compiled for a newer CPU (x86-64-v2, v3 or AVX) than the node offers. A VM's default CPU model,
      such as `kvm64`, hides these instructions.
    zh: 镜像需要的 CPU 指令集（如 AVX、x86-64-v2）节点不支持。虚拟机请把 CPU 类型设为 host，或改用旧版镜像。
    fix:
      - text: Check the node's CPU flags.
        command: grep -o -w -E 'sse4_2|avx|avx2' /proc/cpuinfo | sort -u
      - text: Set the VM's CPU type to `host`, move to newer hardware, or use an older image that does not need them.
    references:
      - https://github.com/bitnami/charts/issues/10839
      - https://github.com/percona/percona-server-mongodb-operator/issues/2495
    examples:
      fires:
        - source: https://github.com/percona/percona-server-mongodb-operator/issues/2495
          text: 'Fatal glibc error: CPU does not support x86-64-v3'
      misses:
        - 'Architecture: x86_64'

  - id: container-service-link-variable
    title: A Service's environment variable overrides the application's port setting
    category: config
    confidence: likely
    match:
      - '(?:parsing|invalid|for input string|not a valid|int\(\)).{0,60}tcp://\d+\.\d+\.\d+\.\d+:\d+|address tcp://[\d.:]+ too many colons'
    needs:
      - 'port|int\b|integer|NumberFormat|Atoi'
    unless:
      - 'DOCKER_HOST|docker daemon|:237[569]|unsupported scheme'
    explains: [pod-crash-loop]
    cause: >-
      For each Service in the namespace, Kubernetes injects `NAME_PORT=tcp://IP:PORT`. The application reads a
      variable of the same name and expects a number.
    zh: 'Kubernetes 为每个 Service 注入的 `NAME_PORT=tcp://…` 环境变量与应用配置同名。请设置 `enableServiceLinks: false` 或给 Service 改名。'
    fix:
      - text: 'Set `enableServiceLinks: false` in the pod''s spec, set the variable explicitly, or rename the Service.'
    references:
      - https://github.com/google/cloudprober/issues/252
      - https://github.com/mikescandy/krakend-helm/issues/8
    examples:
      fires:
        - source: https://github.com/mikescandy/krakend-helm/issues/8
          text: '* cannot parse ''port'' as int: strconv.ParseInt: parsing "tcp://10.43.126.100:80": invalid syntax'
      misses:
        - 'KUBERNETES_PORT=tcp://10.96.0.1:443'

  - id: container-config-error
    kind: symptom
    title: A container cannot be created
    zh_title: 容器无法创建
    category: config
    match:
      - 'CreateContainerConfigError|CreateContainerError|RunContainerError|\bStartError\b|ContainerCannotRun|PostStartHookError'
    cause: >-
      The container fails before its program runs, so it has no log. The pod's events name what is missing, often a
      Secret or ConfigMap.
    zh: 容器在程序运行前就失败了，所以没有日志。Pod 事件里会写明原因。
    ask: [describe, namespace-events]
    references:
      - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: shop-0   0/1   CreateContainerConfigError   0   2m
      misses:
        - 'shop-0   1/1   Running   0   2m'
