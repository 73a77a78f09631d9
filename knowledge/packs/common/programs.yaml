# Failures that any program can have.
patterns:
  - id: go-runtime-panic
    title: The program crashes on a bug of its own
    zh_title: 程序因自身的 bug 而崩溃
    category: bug
    fallback: true
    match:
      - 'panic:? .{0,30}(?:invalid memory address or nil pointer dereference|index out of range|slice bounds out of range|assignment to entry in nil map|interface conversion|integer divide by zero)'
      - 'fatal error: concurrent map|invalid memory address or nil pointer|runtime error: (?:index|slice bounds) out of range|\[signal SIGSEGV'
    explains: [pod-crash-loop]
    cause: This panic, such as a nil pointer dereference, is a bug in {{component|the program}}. Some input or missing field sets it off, but no input should.
    zh: 这是程序自身的缺陷（如空指针）导致的 panic。请先升级到最新的补丁版本；如果仍然出现，请保留完整的堆栈。
    fix:
      - text: Upgrade to the newest patch release, where it may be fixed.
        zh: 升级到最新的补丁版本，问题可能已经修复。
        where: cluster
        risk: change
      - text: Until then, look at the log lines just before the panic. Correcting or removing the object that they name usually stops the crash.
        zh: 在此之前，请查看 panic 之前的几行日志。修正或移除其中提到的对象通常可以止住崩溃。
        where: cluster
        risk: change
      - text: If the newest release crashes too, a maintainer needs the whole stack trace and that object.
        zh: 如果最新版本也会崩溃，维护者需要完整的堆栈和那个对象。
        where: workstation
        risk: none
    verify:
      text: The program should keep running, with no new panic.
      zh: 程序应当持续运行，不再出现新的 panic。
      where: cluster
      risk: none
    ask: [karmada-version, logs, steps]
    references:
      - https://github.com/karmada-io/karmada/issues/1578
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1578
          text: 'panic: runtime error: invalid memory address or nil pointer dereference'
      misses:
        - 'panic: failed to new ca-cert watcher: too many open files'

  - id: flag-not-known
    title: This version of the program does not have the flag
    zh_title: 这个版本的程序没有该参数
    category: version
    fallback: true
    match:
      - 'unknown flag: (?P<flag>--[\w-]+)'
      - 'flag provided but not defined: (?P<flag>-[\w-]+)'
    reads:
      - '(?:See|Run) .(?P<component>[a-z][\w-]*)[\w -]* --help'
    explains: [pod-crash-loop]
    cause: '{{flag}} is not a flag of this version of {{component|the program}}. It was removed or renamed, it is newer than this version, or it is misspelt.'
    zh: 当前版本没有 {{flag}} 这个参数：它已被移除或改名、比当前版本新，或者拼错了。
    fix:
      - text: Compare it with the program's `--help`, and remove or correct it.
        zh: 对照程序的 `--help`，去掉或修正该参数。
        where: failing-node
        risk: change
        confirm: The program starts.
        zh_confirm: 程序能够启动。
      - text: If a manifest, chart or guide put it there, use the one of the same release as the image or binary. If a script passes it, upgrade the tool that the script calls.
        zh: 如果它来自 manifest、chart 或教程，请使用与镜像或二进制文件同一版本的那份。如果是脚本传入的，请升级脚本所调用的工具。
        where: failing-node
        risk: change
    references:
      - https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecating-a-flag-or-cli
    examples:
      fires:
        - source: a run of kube-scheduler 1.34
          text: 'Error: unknown flag: --nope'
      misses:
        - 'Flag --karmada-config has been deprecated, This flag is currently no-op and will be deleted.'

  - id: file-not-there
    title: A file that the program needs does not exist
    category: config
    fallback: true
    match:
      - '(?:\bF\d{4} |error:? |"command failed"|fatal|panic: ).*\b(?:open|stat) (?P<file>\S+): no such file or directory'
    unless:
      - '(?:open|stat) /(?:proc|sys|var/log|var/lib/(?:docker|containerd|kubelet/pods))/'
    explains: [pod-crash-loop]
    cause: The program is told to read {{file}}, and that file is missing. The path is wrong, the step that creates the file did not run, or it is not mounted into the container.
    zh: 程序要读取的文件 {{file}} 不存在：路径写错了、生成它的步骤没有执行，或者没有挂载进容器。
    fix:
      - text: Check for it where the program runs.
        command: ls -l {{file}}
      - text: Create or copy the file, or correct the flag or setting that names it. A container also needs a volume that mounts it at that path.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubernetes/issues/23726
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/23726
          text: 'F0421 14:28:55.140493       1 server.go:410] Invalid Authentication Config: open /srv/kubernetes/basic_auth.csv: no such file or directory'
      misses:
        - "mkdir: cannot create directory '/bitnami/postgresql/data': Permission denied"

  - id: port-already-taken
    title: Another process holds the port
    category: host
    fallback: true
    match:
      - '(?::(?P<port>\d+): )?bind: address already in use'
    explains: [pod-crash-loop]
    cause: Port {{port|number}} is already in use on this machine, often by an earlier instance of the same program or by a pod on the host network.
    zh: 端口已被其他进程占用，常见于同一程序的旧实例或使用 hostNetwork 的 Pod。
    fix:
      - text: Find the process.
        command: sudo ss -ltnp 'sport = :{{port}}'
      - text: Stop it, or give one of the two another port.
    references:
      - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
    examples:
      fires:
        - source: a run of etcd 3.4
          text: '2026-12-25 05:54:52.671215 C | etcdmain: listen tcp 127.0.0.1:18932: bind: address already in use'
      misses:
        - 'dial tcp 127.0.0.1:2379: connect: connection refused'

  - id: wait-timed-out
    kind: symptom
    title: Something did not become ready in time
    zh_title: 有组件没有按时就绪
    category: config
    fallback: true
    match:
      - 'timed out waiting for the condition'
    cause: The timeout only says that something did not become ready. The reason is in the state and log of what was awaited.
    zh: 超时只说明有组件没有就绪，原因要看被等待的那个组件的状态和日志。
    ask: [logs, describe, karmada-pods, pods]
    references:
      - https://github.com/karmada-io/karmada/issues/2020
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2020
          text: 'error: timed out waiting for the condition on pods/karmada-apiserver-85c99f5c57-4xqdz'
      misses:
        - 'pod/etcd-0 condition met'
