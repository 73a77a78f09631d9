patterns:
  - id: container-user-not-in-image
    title: The container's user is not in the image's /etc/passwd
    category: image
    match:
      - unable to find (?:user|group) \S+ no matching entries in|(?:mount callback failed|failed to create containerd container).*no (?:users|groups) found
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container]
    cause: >-
      The image's `USER` is a name, and the runtime finds no such entry in the image's `/etc/passwd` or `/etc/group`.
      The user was never created in the final build stage. If the image works on other nodes, this node's copy is
      damaged.
    zh: 镜像的 USER 在其 /etc/passwd 中不存在。请使用数字 UID 或在镜像中创建该用户；若仅个别节点出错，请重新拉取镜像。
    fix:
      - text: >-
          Set a numeric `securityContext.runAsUser`, or rebuild with a numeric `USER` or with the user created.
      - text: If only one node fails, remove the image there and pull it again.
    references:
      - https://github.com/moby/moby/blob/master/vendor/github.com/moby/sys/user/user.go
      - https://github.com/containerd/containerd/blob/main/pkg/oci/spec_opts.go
    examples:
      fires:
        - source: https://github.com/moby/moby/blob/master/vendor/github.com/moby/sys/user/user.go
          text: 'unable to find user app: no matching entries in passwd file'
      misses:
        - 'runAsUser: 1000'

  - id: container-working-directory-unusable
    title: The container cannot enter its working directory
    category: config
    match:
      - chdir to cwd \(\\*"(?P<directory>[^"\\]+)\\*"\) set in config\.json failed
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, container-permission-denied]
    cause: >-
      The container's user may not enter {{directory}}, or it does not exist. Typically `runAsUser` is not the user
      that the image was built for: distroless `nonroot` images keep `/home/nonroot` for UID 65532.
    zh: 容器用户无权进入工作目录。请让 runAsUser 与镜像用户一致，或修改 workingDir。
    fix:
      - text: >-
          Set `runAsUser` to the image's user, or `workingDir: /`. In the image, make the `WORKDIR` readable by all.
    references:
      - https://github.com/opencontainers/runc/blob/main/libcontainer/init_linux.go
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/blob/main/libcontainer/init_linux.go
          text: 'chdir to cwd ("/home/nonroot") set in config.json failed: permission denied'
      misses:
        - 'workingDir: /home/nonroot'

  - id: container-exec-not-permitted
    title: The container's security settings forbid running its program
    zh_title: 容器的安全设置禁止运行它的程序
    category: config
    match:
      - 'exec user process caused:? "?operation not permitted|(?:^|[ "])exec /\S+: operation not permitted'
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container]
    cause: >-
      The kernel refuses the program. Usually the binary carries a file capability, such as `NET_BIND_SERVICE` or
      `IPC_LOCK`, that the `securityContext` drops. Otherwise `allowPrivilegeEscalation: false` (no-new-privileges)
      conflicts with SELinux or AppArmor on an old or snap-packaged Docker.
    zh: 二进制带有被 securityContext 丢弃的 capability，或 no-new-privileges 与 SELinux/AppArmor 冲突。请加回所需的 capability。
    fix:
      - text: >-
          List the capabilities with `getcap` on the binary in the image, and add them under
          `securityContext.capabilities.add`.
        zh: 用 `getcap` 查看镜像中该二进制文件的 capabilities，并加入 `securityContext.capabilities.add`。
        where: cluster
        risk: change
      - text: 'If it has none, upgrade the runtime, or try `allowPrivilegeEscalation: true`.'
        zh: '如果它没有任何 capability，请升级运行时，或尝试 `allowPrivilegeEscalation: true`。'
        where: cluster
        risk: change
        warning: That lets the process gain privileges through setuid programs.
        zh_warning: 这会让进程能够通过 setuid 程序提升权限。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/actiontech/dtle/issues/454
    examples:
      fires:
        - source: https://github.com/actiontech/dtle/issues/454
          text: 'standard_init_linux.go:190: exec user process caused "operation not permitted"'
      misses:
        - 'chown /data: operation not permitted'

  - id: container-environment-unusable
    title: The container's environment is too large or holds binary data
    category: config
    match:
      - '(?:exec user process caused:? "?|(?:^|[ "])exec /\S+: )argument list too long'
      - 'invalid environment variable .*contains nul+ byte|container init.*setenv: invalid argument'
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container]
    cause: >-
      The kernel limits one variable to 128 KiB and their total size, and none may hold a NUL byte. "Argument list too
      long" comes from a large value or from the variables of thousands of Services. A NUL byte comes from a binary or
      wrongly encoded Secret used as a variable.
    zh: 环境变量过大（含大量 Service 注入的变量）或含 NUL 字节。请改为挂载文件，或设置 enableServiceLinks 为 false。
    fix:
      - text: Mount large or binary values as files, and check that the Secret's `data` is base64 of plain text.
      - text: 'In a namespace with many Services, set `enableServiceLinks: false` in the pod''s spec.'
    references:
      - https://github.com/opencontainers/runc/blob/main/libcontainer/env.go
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/blob/main/libcontainer/env.go
          text: 'invalid environment variable "KEY": contains nul byte (\x00)'
      misses:
        - 'bash: /bin/rm: Argument list too long'

  - id: container-post-start-hook-fails
    title: The container's postStart hook fails
    category: config
    fallback: true
    match:
      - 'FailedPostStartHook|PostStartHookError|PostStart handler: Error'
    explains: [container-config-error, pod-crash-loop]
    cause: >-
      The kubelet kills a container whose `postStart` hook fails. The hook runs alongside the entrypoint, so it fails
      if its command is wrong, if it needs the application before that is up, or if the main process has already
      exited.
    zh: postStart 钩子失败导致容器被杀：命令有误、应用尚未就绪，或主进程已退出。
    fix:
      - text: Read the container's log, in case the main process died first.
        command: '{{kubectl_host}} logs {{pod}} -n {{namespace}} --previous'
      - text: >-
          Correct `lifecycle.postStart`, have it wait for the application, or move the work to an init container.
    references:
      - https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/
    examples:
      fires:
        - source: https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/
          text: Warning  FailedPostStartHook  4s (x2 over 5s)  kubelet  Exec lifecycle hook ([badcommand]) for Container "lifecycle-demo-container"
      misses:
        - '[+]poststarthook/start-informers ok'

  - id: container-seccomp-blocks-threads
    title: An old seccomp profile stops the image's libc from starting threads
    zh_title: 旧的 seccomp 配置使镜像中的 libc 无法创建线程
    category: runtime
    match:
      - 'pthread_create failed: Operation not permitted'
    explains: [pod-crash-loop, go-runtime-panic]
    cause: >-
      The glibc of newer base images starts threads with `clone3`, which the seccomp profile of Docker before
      20.10.10, and of other runtimes of that age, refuses.
    zh: 旧版运行时的 seccomp 配置拦截了新 glibc 使用的 clone3。请升级 Docker/containerd 和 runc。
    fix:
      - text: >-
          Upgrade Docker or containerd, runc and libseccomp on the node, or the program if it has a filter of its own.
        zh: 升级节点上的 Docker 或 containerd、runc 和 libseccomp；如果程序有自己的过滤器，则升级该程序。
        where: failing-node
        risk: change
      - text: To confirm it, run the container with the seccomp profile `Unconfined`.
        zh: 要确认这一点，可以用 seccomp 配置 `Unconfined` 运行容器。
        where: cluster
        risk: change
        warning: That removes its system call filter.
        zh_warning: 这会去掉它的系统调用过滤。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/nhost/hasura-storage/issues/93
      - https://github.com/buildpacks-community/kpack/issues/1500
    examples:
      fires:
        - source: https://github.com/buildpacks-community/kpack/issues/1500
          text: 'runtime/cgo: pthread_create failed: Operation not permitted'
      misses:
        - 'pthread_create failed: Resource temporarily unavailable'

  - id: container-memory-limit-tiny
    title: The container's memory limit is too small to start it
    category: resources
    match:
      - Minimum memory limit allowed is \d+ ?MB
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, pod-container-creating]
    cause: >-
      The limit is below what the runtime accepts, nearly always through its unit: `512m` is half a byte and `512` is
      bytes, where `512Mi` was meant.
    zh: 内存 limit 过小，通常是单位写错（m 应为 Mi）。
    fix:
      - text: Write `resources.limits.memory` with `Mi` or `Gi`, also in a LimitRange that supplies it.
    references:
      - https://github.com/moby/moby/blob/master/daemon/daemon_unix.go
    examples:
      fires:
        - source: https://github.com/moby/moby/blob/master/daemon/daemon_unix.go
          text: 'Error response from daemon: Minimum memory limit allowed is 6MB'
      misses:
        - 'memory: 512Mi'

  - id: container-page-size-unsupported
    title: The image's allocator does not support the node's page size
    category: image
    match:
      - '<jemalloc>: Unsupported system page size'
    explains: [pod-crash-loop]
    cause: >-
      The binary's jemalloc was built for 4 KiB memory pages, and this arm64 kernel uses 16 or 64 KiB, as on a
      Raspberry Pi 5.
    zh: 镜像里的 jemalloc 按 4K 页编译，而节点内核使用 16K/64K 页。请换镜像版本或使用 4K 页内核。
    fix:
      - text: Check the node's page size.
        command: getconf PAGESIZE
      - text: Use a release or variant of the image that supports it, or boot a kernel with 4 KiB pages.
    references:
      - https://github.com/static-web-server/static-web-server/issues/440
      - https://github.com/pgdogdev/pgdog/issues/1591
    examples:
      fires:
        - source: https://github.com/static-web-server/static-web-server/issues/440
          text: '<jemalloc>: Unsupported system page size'
      misses:
        - 'Hugepagesize: 2048 kB'

  - id: container-java-misses-memory-limit
    title: An old Java does not see the container's memory limit
    category: version
    fallback: true
    match:
      - 'Unable to open cgroup memory limit file /sys/fs/cgroup/memory/memory\.limit_in_bytes'
    explains: [container-oom-killed, container-killed-137, pod-crash-loop, file-not-there]
    cause: >-
      The node uses cgroup v2, and this Java reads only the files of v1. It sizes its heap by the node's memory, and
      is killed when it passes the container's limit.
    zh: 旧版 Java 不支持 cgroup v2，按节点内存设置堆大小而被 OOM。请升级 JDK 或显式设置堆上限。
    fix:
      - text: >-
          Use an image with a Java that knows cgroup v2, such as 11.0.16 or 15 and later. Until then, set `-Xmx` well
          below the limit.
    references:
      - https://github.com/bitnami/charts/issues/13071
      - https://github.com/bottlerocket-os/bottlerocket/issues/4549
    examples:
      fires:
        - source: https://github.com/bitnami/charts/issues/13071
          text: 'OpenJDK 64-Bit Server VM warning: Unable to open cgroup memory limit file /sys/fs/cgroup/memory/memory.limit_in_bytes (No such file or directory)'
      misses:
        - 'OpenJDK 64-Bit Server VM warning: Options -Xverify:none and -noverify were deprecated'
