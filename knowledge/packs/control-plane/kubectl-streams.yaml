patterns:
  - id: kubectl-cp-needs-tar
    title: kubectl cp needs tar in the container
    category: image
    confidence: certain
    match:
      - {all: ['"tar": executable file not found', {any: ['kubectl', {says: 'kubectl'}, {fact: {project: '^kubectl$'}}]}]}
    explains: [container-command-not-found, logs-and-exec-fail, oci-runtime-refuses-container]
    cause: '`kubectl cp` runs `tar` inside the container, and this image has none.'
    zh: kubectl cp 依赖容器内的 tar，而镜像里没有。
    fix:
      - text: >-
          Copy a single file with `kubectl exec POD -- cat PATH > FILE`, or add `tar` to the image or to a sidecar that
          shares the volume.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/cp/cp.go
    examples:
      fires:
        - 'kubectl cp fails with "tar": executable file not found in $PATH'
      misses:
        - 'exec: "bash": executable file not found in $PATH'

  - id: kubectl-cp-cut-short
    title: The stream of kubectl cp breaks off
    category: network
    match:
      - 'Dropping out copy after \d+ retries'
      - {all: ['kubectl (?:\S+ ){0,3}cp ', 'error: unexpected EOF']}
    explains: [kubectl-cp-leading-slash]
    cause: >-
      `kubectl cp` reads a tar archive over one exec stream, and that stream ended early. It is a known weakness with
      large files and slow or proxied connections, and by default kubectl does not resume.
    zh: kubectl cp 的数据流中途断开。请加上 --retries，或压缩、分片后再复制。
    fix:
      - text: >-
          Add `--retries=10` (kubectl 1.23 or later), which resumes where it stopped, and compare checksums afterwards.
      - text: Compress or split a large file first, and do not copy files that are being written.
    references:
      - https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/cp/cp.go
      - https://github.com/kubernetes/kubectl/issues/1425
    examples:
      fires:
        - source: https://github.com/kubernetes/kubectl/issues/1425
          text: 'Dropping out copy after 0 retries'
      misses:
        - 'error: unexpected EOF'

  - id: kubectl-cp-leading-slash
    title: tar's notice about the leading slash is harmless
    category: config
    fallback: true
    match:
      - {all: ['tar: Removing leading .?/.? from member names', {any: ['kubectl (?:\S+ ){0,3}cp\b', {says: 'kubectl cp'}]}]}
    unless:
      - 'tar: .*(?:Cannot|Permission denied|No such file|error exit)'
    cause: >-
      `kubectl cp` runs `tar` in the container, which prints this warning for an absolute path. The copy is still made.
    zh: 这只是 tar 对绝对路径的提示，文件已经复制成功。
    fix:
      - text: >-
          Ignore it, or give the path relative to the container's working directory, without the leading `/`. Name the
          destination file, not only its folder.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubernetes/issues/58692
      - https://github.com/kubernetes/kubernetes/issues/82169
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/82169
          text: |
            kubectl cp nginx:/etc/hosts /root/hosts
            tar: Removing leading `/' from member names
      misses:
        - 'tar: Removing leading `/'' from member names'

  - id: kubectl-git-bash-rewrites-paths
    title: Git Bash turns the path into a Windows path
    category: host
    confidence: certain
    match:
      - '(?:exec: "|stat )C:/Program Files/Git/'
    explains: [container-command-not-found, logs-and-exec-fail, kubectl-has-no-terminal, oci-runtime-refuses-container]
    cause: >-
      Git Bash (MSYS) rewrites arguments that begin with `/` before kubectl sees them, so the container is asked for a
      file under `C:/Program Files/Git`.
    zh: Git Bash 会把以 / 开头的参数转换成 Windows 路径。请设置 MSYS_NO_PATHCONV=1，或改用 PowerShell。
    fix:
      - text: Set `MSYS_NO_PATHCONV=1`, write `//bin/bash` or just `bash`, or use PowerShell.
    references:
      - https://github.com/docker/for-win/issues/1588
      - https://github.com/kubernetes-sigs/kind/issues/3728
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/issues/3728
          text: 'starting container process caused: exec: "C:/Program Files/Git/usr/bin/bash": stat C:/Program Files/Git/usr/bin/bash: no such file or directory: unknown'
      misses:
        - 'exec: "/bin/bash": stat /bin/bash: no such file or directory'

  - id: kubectl-has-no-terminal
    title: kubectl's input is not a terminal
    category: host
    fallback: true
    match:
      - 'Unable to use a TTY - input is not a terminal'
    unless:
      - 'executable file not found|error dialing backend|Error from server|command terminated with exit code'
    explains: [logs-and-exec-fail]
    cause: >-
      `-t` needs a real terminal on standard input. There is none in a pipe, `xargs` or a CI job, and a Windows kubectl
      does not recognise that of Git Bash, Cygwin or MobaXterm. The command still runs, without a prompt.
    zh: 标准输入不是终端。脚本中请去掉 -t；Git Bash 下请用 winpty 或 PowerShell。
    fix:
      - text: >-
          In a script, drop `-t`. On Windows, put `winpty` before the command or use PowerShell, and in WSL use the
          Linux kubectl.
    references:
      - https://github.com/kubernetes/website/issues/15720
      - https://github.com/microsoft/WSL/issues/2271
      - https://github.com/kubernetes/kubernetes/issues/37471
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/37471
          text: 'Unable to use a TTY - input is not a terminal or the right kind of file'
      misses:
        - 'kubectl exec -it web -- sh'

  - id: kubectl-stream-idle-timeout
    title: An idle timeout closes exec and log streams
    category: network
    match:
      - {all: [{any: [{says: 'kubectl (?:exec|logs|attach|port-forward)|logs (?:-f|--follow)'}, 'kubectl .*(?:exec|logs (?:-f|--follow))']}, {says: '(?:disconnect\w*|exits?|drop\w*|clos\w+|terminat\w+|times? out|los\w+ (?:the )?connection|EOF).{0,70}after (?:about |around |exactly |~)?(?:\d+(?:-\d+)?|one|a few|five) ?(?:s\b|sec|min|hours?)|(?:exec|logs).{0,30}(?:分钟|秒).{0,10}(?:断开|退出)'}]}
    unless:
      - {fact: {product: 'karmada'}}
      - 'CrashLoopBackOff|OOMKilled|error dialing backend|i/o timeout'
    explains: [logs-and-exec-fail]
    cause: >-
      A quiet `exec`, `logs -f` or `port-forward` sends nothing, so a load balancer or proxy in front of the API server
      closes it at its idle timeout. An end after four hours is the kubelet's or runtime's streaming idle timeout.
    zh: API server 前的负载均衡会在空闲超时后断开长连接。请调大 HAProxy、nginx 或 ELB 的空闲超时。
    fix:
      - text: >-
          Try it directly against one API server. If it stays open, raise the idle timeout: `timeout client` and
          `timeout server` in HAProxy, `proxy_timeout` in nginx, or that of the cloud load balancer.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubeadm/issues/1685
      - https://github.com/kubernetes/kubeadm/issues/2227
      - https://github.com/kubernetes/kubernetes/issues/66661
      - https://github.com/kubernetes/kubernetes/issues/59411
      - https://github.com/kz8s/tack/issues/80
    examples:
      fires:
        - 'kubectl exec -it drops the connection after 1 minute idle.'
      misses:
        - 'kubectl exec fails at once.'

  - id: port-forward-local-port-unusable
    title: The local port for port-forward cannot be opened
    category: host
    match:
      - 'unable to listen on any of the requested ports|Unable to listen on port \d+: '
      - {all: ['listen tcp4? 127\.0\.0\.1:\d+: bind: permission denied', {says: 'port.?forward'}]}
    explains: [port-already-taken, container-privileged-port]
    cause: >-
      The first number in `LOCAL:REMOTE` is a port on your own machine. It is below 1024, which needs root, or is in
      use, often by an earlier port-forward.
    zh: 本地端口小于 1024（需要 root）或已被占用，请换一个本地端口。
    fix:
      - text: Choose a free local port above 1023, as in `8080:80`, or write `:80` to let kubectl pick one.
    ask: [what-happened]
    references:
      - https://github.com/rinormaloku/k8s-mastery/issues/36
      - https://github.com/kyma-project/kyma/pull/11359
      - https://github.com/derailed/k9s/issues/860
    examples:
      fires:
        - source: https://github.com/derailed/k9s/issues/860
          title: 'Port Forwarding "bind: permission denied"'
          text: 'listen tcp 127.0.0.1:80: bind: permission denied'
      misses:
        - 'listen tcp :80: bind: permission denied'

  - id: port-forward-listens-on-localhost
    title: kubectl port-forward and proxy listen on localhost only
    zh_title: kubectl port-forward 和 proxy 只监听 localhost
    category: config
    fallback: true
    match:
      - {all: [{any: ['Forwarding from 127\.0\.0\.1|Starting to serve on 127\.0\.0\.1', {says: 'kubectl (?:port-forward|proxy)'}]}, {says: '(?:can.?t|can ?not|unable to|refused|not (?:accessible|reachable)).{0,60}(?:from (?:another|other|a remote|a different|outside|0\.0\.0\.0)|outside (?:of )?the (?:server|vm|host|machine)|remotely)|(?:just|only) (?:binds?|listens?).{0,12}(?:127\.0\.0\.1|localhost)'}]}
    unless:
      - '--address[= ]'
      - {fact: {product: 'karmada'}}
    cause: By default both bind 127.0.0.1 on the machine where kubectl runs, so other machines get "connection refused".
    zh: port-forward 和 proxy 默认只监听 127.0.0.1。请在自己的机器上运行 kubectl，或加上 --address。
    fix:
      - text: Run kubectl on the machine with the browser, or reach it through an SSH tunnel.
        zh: 在浏览器所在的机器上运行 kubectl，或者通过 SSH 隧道访问。
        where: workstation
        risk: none
      - text: >-
          Or add `--address 0.0.0.0` (for port-forward, from kubectl 1.13), and for `kubectl proxy` also
          `--accept-hosts`.
        zh: 或者加上 `--address 0.0.0.0`（port-forward 从 kubectl 1.13 起支持），`kubectl proxy` 还要加 `--accept-hosts`。
        where: workstation
        risk: change
        warning: Anyone who reaches the port gets in. Through `kubectl proxy`, they act with your credentials.
        zh_warning: 任何能访问该端口的人都能进入。通过 `kubectl proxy`，他们会以你的凭据操作。
        confirm: '`ss -ltn` shows the port on 0.0.0.0.'
        zh_confirm: '`ss -ltn` 显示该端口监听在 0.0.0.0。'
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubernetes/issues/40053
      - https://github.com/kubernetes/kubernetes/issues/57828
    examples:
      fires:
        - 'I ran kubectl port-forward on the server but cannot open the page from another machine.'
      misses:
        - 'I cannot open the page from another machine.'
