patterns:
  - id: karmada-script-kind-too-old
    title: The installed kind is too old for Karmada's scripts
    zh_title: 已安装的 kind 对 Karmada 脚本来说太旧
    category: version
    match:
      - 'unknown flag: (?P<flag>--kubeconfig)\b'
      - 'unknown apiVersion: kind\.x-k8s\.io/v1alpha4'
    needs:
      - fact: {install: 'local-up'}
    explains: [flag-not-known, karmada-local-up-stalls]
    cause: >-
      The script uses whichever kind is already on the PATH, and this one is too old for the flags and the cluster
      configuration that it is given.
    zh: PATH 中的 kind 版本太旧，不支持脚本使用的参数。请升级 kind 后重新运行。
    fix:
      - text: See which kind is used.
        command: command -v kind && kind version
        where: workstation
        risk: none
        zh: 查看使用的是哪个 kind。
      - text: Upgrade kind, or remove the old binary so that the script installs its own, and run the script again.
        where: workstation
        risk: change
        zh: 升级 kind，或删除旧的可执行文件让脚本自行安装，然后重新运行脚本。
    references:
      - https://github.com/karmada-io/karmada/issues/287
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/287
          text: |-
            $ hack/local-up-karmada.sh
            Error: unknown flag: --kubeconfig
      misses:
        - 'Error: unknown flag: --kubeconfig'

  - id: karmada-script-needs-gnu-tools
    title: An older Karmada script relies on GNU tools that macOS lacks
    zh_title: 旧版 Karmada 脚本依赖 macOS 上没有的 GNU 工具
    category: host
    match:
      - '\.sh: line \d+: \d+N: value too great for base|mktemp: (?:unrecognized|illegal) option'
      - 'sed: \d+: ".*": (?:invalid command code|extra characters at the end of|undefined label|command \w expects)|base64: invalid (?:argument|option)|envsubst: command not found'
      - all:
          - says: '\bmac(?:os|book)?\b|darwin|\bm[1-4]\b'
          - says: '\b(?:sed|base64|envsubst)\b.{0,20}(?:error|fail|invalid|not found|报错|不兼容)|(?:fail|error)\w*.{0,40}because of (?:the )?(?:sed|base64)\b'
          - any: [{fact: {install: '-up$'}}, {says: '\.sh\b|script|脚本'}]
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls, karmada-install-fails]
    cause: >-
      macOS has the BSD tools, and older `hack/` scripts assume the GNU ones: `sed -i` (before v0.8), `base64 FILE` (before
      v1.6), gettext's `envsubst` (v1.12), and `date +%N` and `mktemp --suffix` in `create-cluster.sh`.
    zh: 旧版脚本依赖 GNU 的 sed、base64、date、mktemp 或 envsubst，macOS 不兼容。请更新代码，或用 brew 安装 coreutils、gnu-sed 和 gettext。
    fix:
      - text: Update the checkout, or install the GNU tools and put them first on the PATH.
        command: |
          brew install coreutils gnu-sed gettext
          export PATH="$(brew --prefix coreutils)/libexec/gnubin:$(brew --prefix gnu-sed)/libexec/gnubin:$PATH"
        where: workstation
        risk: change
        zh: 更新代码，或安装 GNU 工具并把它们放在 PATH 最前面。
    ask: [karmada-script-output, karmada-build-state]
    references:
      - https://github.com/karmada-io/karmada/issues/4294
      - https://github.com/karmada-io/karmada/issues/486
      - https://github.com/karmada-io/karmada/issues/539
      - https://github.com/karmada-io/karmada/issues/3560
      - https://github.com/karmada-io/karmada/issues/5934
      - https://github.com/circleci/circleci-docs/pull/8888
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4294
          repo: karmada-io/karmada
          text: 'hack/create-cluster.sh: line 57: 1700561706N: value too great for base (error token is "1700561706N")'
        - source: https://github.com/karmada-io/karmada/issues/539
          repo: karmada-io/karmada
          text: 'sed: 1: "/var/folders/3q/7klqgj0 ...": invalid command code f'
        - source: https://github.com/karmada-io/karmada/issues/5934
          text: 'hack/../hack/deploy-karmada.sh: line 141: envsubst: command not found'
      misses:
        - repo: karmada-io/karmada
          text: 'hack/create-cluster.sh: line 57: kind: command not found'

  - id: karmada-script-platform-unsupported
    title: Karmada's scripts do not run on this platform
    zh_title: Karmada 的脚本不支持这个平台
    category: host
    confidence: certain
    match:
      - 'Karmada installation does not support (?P<platform>\S+) at the moment'
      - says: 'Karmada installation does not support (?P<platform>\S+) at the moment'
    explains: [karmada-local-up-stalls]
    cause: The scripts accept only Linux and macOS on amd64 or arm64, and found {{platform}}.
    zh: 脚本只支持 amd64 / arm64 上的 Linux 和 macOS。Windows 请在 WSL2 中运行，或改用 Helm 安装到已有集群。
    fix:
      - text: On Windows, run the script inside WSL2. Or install Karmada into an existing cluster with Helm.
        where: workstation
        risk: change
        zh: 在 Windows 上请在 WSL2 里运行脚本。或者用 Helm 把 Karmada 安装到已有集群。
    ask: [host-os]
    references:
      - https://github.com/karmada-io/karmada/blob/v1.2.0/hack/util.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.2.0/hack/util.sh
          text: Sorry, Karmada installation does not support amd64/windows at the moment
      misses:
        - Karmada is installed successfully.

  - id: karmada-script-docker-unavailable
    title: The local-up script cannot use Docker
    zh_title: local-up 脚本无法使用 Docker
    category: runtime
    confidence: likely
    match:
      - 'Docker is not available, Please verify docker is installed|ERROR: Cannot connect to Docker \(docker info failed\)'
      - {all: ['Cannot connect to the Docker daemon|permission denied while trying to connect to the Docker', {fact: {install: local-up}}]}
      - all:
          - any: [{fact: {install: local-up}}, {says: '\bkind\b v?\d|quick.?start'}]
          - fact: {product: karmada}
          - says: '\b(?:no|without) docker(?: (?:desktop|engine))?(?: is)? (?:installed|running|on (?:my|this|the))|\bdocker(?: (?:desktop|daemon|engine))?(?::| is| was)? ?(?:not|n.t) (?:installed|running|started)|(?:(?:do|did|have)(?: not|n.t)|never) (?:have|install(?:ed)?|got) docker(?:[,.]| installed| yet| on |$)|(?:没有?|未)(?:安装|装|启动) ?docker|docker ?(?:没有?|未)(?:安装|装|启动)'
          - none: ['Ensuring node image|Successfully (?:built|tagged)|not yet present on node', {says: 'docker (?:is )?(?:now )?(?:installed|running) now|(?:then|now|after) (?:I )?(?:have )?(?:install|start)\w* docker'}]
    explains: [karmada-local-up-stalls, karmada-script-kind-cluster-missing]
    cause: >-
      The script needs Docker, both for its kind clusters and to build the images. Docker is not installed, the daemon
      is not running, or your user has no permission on its socket.
    zh: 脚本需要 Docker：没有安装、守护进程没有启动，或当前用户不在 docker 组。
    fix:
      - text: Install or start Docker (Docker Desktop on macOS and Windows), check it, and run the script again.
        command: docker info
        where: workstation
        risk: change
        confirm: '`docker info` prints a Server section without an error.'
        zh: 安装或启动 Docker（macOS 和 Windows 上为 Docker Desktop），确认可用后重新运行脚本。
        zh_confirm: '`docker info` 输出 Server 部分且没有报错。'
      - text: For "permission denied", join the `docker` group and log in again.
        command: sudo usermod -aG docker "$USER"
        warning: Members of that group have root's power on the machine.
        where: workstation
        risk: change
        confirm: '`docker info` works without sudo.'
        zh: 如果是“permission denied”，请加入 `docker` 用户组并重新登录。
        zh_warning: 该用户组的成员在这台机器上拥有等同于 root 的权限。
        zh_confirm: 不用 sudo 也能执行 `docker info`。
      - text: Without Docker, install Karmada into an existing cluster with `karmadactl init` or Helm.
        where: workstation
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 没有 Docker 时，可以用 `karmadactl init` 或 Helm 把 Karmada 安装到已有集群。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that Docker answers, in the shell that runs the script.
      command: docker info
      where: workstation
      risk: none
      zh: 在运行脚本的 shell 里确认 Docker 有响应。
    ask: [karmada-script-tools, karmada-script-output, host-os]
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/setup-dev-base.sh
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
      - https://github.com/karmada-io/karmada/issues/1719
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/hack/util.sh
          text: 'Docker is not available, Please verify docker is installed and available'
        - repo: karmada-io/karmada
          text: local-up-karmada.sh never ends. Docker is not installed on this laptop.
      misses:
        - 'Preparing: ''kubectl'' existence check - passed'
        - repo: karmada-io/karmada
          text: local-up-karmada.sh never ends, although Docker is installed and running.

  - id: karmada-script-tool-missing
    title: A tool that Karmada's scripts need is not on the PATH
    zh_title: Karmada 脚本需要的工具不在 PATH 中
    category: host
    confidence: likely
    match:
      - 'Please install (?P<tool>\w+) and verify they are in \$PATH'
      - '(?:hack/|\./)[\w./-]+\.sh: (?:line \d+|行 ?\d+): (?P<tool>go|make|kind|kubectl|docker|openssl|git|cfssl|cfssljson|curl|wget|jq|helm|ifconfig|ip): (?:command not found|未找到命令)'
      - 'Failed to download ''(?P<tool>cfssl)'''
      - '(?:make(?:\[\d\])?|/bin/(?:ba)?sh(?:: (?:line )?\d+)?): (?P<tool>go|git|docker): (?:command not found|not found|No such file or directory|命令未找到|未找到命令)'
      - all:
          - fact: {install: '-up$'}
          - says: '\b(?:no|without) (?P<tool>go|golang) installed|\b(?P<tool__2>go|golang)(?::| is) ?(?:not|n.t) installed|(?:没有?|未)安装 ?(?P<tool__3>golang|go)(?:[^a-z]|$)'
    needs:
      - fact: {product: karmada}
    unless:
      - {pattern: karmada-script-go-proxy}
    explains: [karmada-local-up-stalls, karmada-script-kind-cluster-missing]
    cause: >-
      The scripts need Go, Docker, make, git and openssl, and install kind and cfssl with `go install`. {{tool}} is not
      installed or not on the PATH; under sudo, the PATH usually lacks Go.
    zh: 脚本依赖的工具没有安装或不在 PATH 中（sudo 会重置 PATH）。请安装并把 Go 及 `$GOPATH/bin` 加入 PATH。
    fix:
      - text: Install {{tool}}, add Go's folders to the PATH, and run the script again in that shell.
        command: export PATH="$PATH:/usr/local/go/bin:$HOME/go/bin"
        where: workstation
        risk: change
        zh: 安装 {{tool}}，把 Go 的目录加入 PATH，然后在同一个 shell 中重新运行脚本。
    ask: [karmada-script-tools, karmada-script-output]
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
      - https://github.com/karmada-io/karmada/pull/1856
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/hack/util.sh
          title: local-up-karmada.sh stops
          text: 'Please install go and verify they are in $PATH.'
      misses:
        - title: local-up-karmada.sh stops
          text: 'Preparing: ''kind'' existence check - passed'

  - id: karmada-script-wrong-folder
    title: The script or make was not started from the root of the Karmada repository
    zh_title: 脚本或 make 不是在 Karmada 仓库根目录下执行的
    category: config
    match:
      - 'No rule to make target .(?:images|image-karmada[\w-]*|karmada[\w-]*|kubectl-karmada).|没有规则可(?:以创建|制作)目标.(?:images|karmada)|No targets specified and no makefile found'
      - 'go: (?:go\.mod file not found in current directory|cannot find main module)'
      - '(?:^|: )(?:\./)?hack/[\w-]+\.sh: (?:No such file or directory|没有那个文件或目录)|no such file or directory: (?:\./)?hack/[\w-]+\.sh'
      - 'the path "(?:\./)?(?:artifacts|samples|operator/config)/\S*" does not exist'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls, karmada-install-fails, file-not-there]
    cause: >-
      The Makefile, `go.mod` and the paths in the guides are relative to the repository's root directory. From `hack/` or
      anywhere else they are not found. If you are in the root, this checkout is of a release that lacks that target or file.
    zh: Makefile、go.mod 和文档中的路径都相对于仓库根目录。请回到根目录，以 `hack/local-up-karmada.sh` 的形式执行；若已在根目录，请确认代码版本与文档一致。
    fix:
      - text: Change to the root of the clone, and run it from there, as in `hack/local-up-karmada.sh`.
        command: cd "$(git rev-parse --show-toplevel)"
        where: workstation
        risk: none
        zh: 切换到仓库根目录再执行，例如 `hack/local-up-karmada.sh`。
    verify:
      text: Check that you are in the repository's root.
      command: ls Makefile go.mod hack
      where: workstation
      risk: none
      zh: 确认当前位于仓库根目录。
    ask: [karmada-build-state, karmada-script-output]
    references:
      - https://github.com/karmada-io/karmada/issues/394
      - https://github.com/karmada-io/karmada/issues/678
      - https://github.com/karmada-io/karmada/blob/v0.6.0/hack/local-up-karmada.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/394
          repo: karmada-io/karmada
          text: "make: *** No rule to make target 'images'.  Stop."
      misses:
        - repo: karmada-io/karmada
          text: "make: Entering directory '/home/user/karmada'"

  - id: karmada-script-run-with-sh
    title: The script was run with sh, and needs bash
    zh_title: 脚本是用 sh 运行的，但它需要 bash
    category: config
    match:
      - '.util::\w+.: (?:not a valid identifier|不是有效的标识符)'
      - '\.sh: \d+: (?:\S+: )?(?:set: Illegal option -o pipefail|Syntax error: "\(" unexpected|Bad substitution|source: not found)'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls, karmada-install-fails]
    cause: >-
      `sh SCRIPT` ignores the script's first line and runs it in a POSIX shell. That shell rejects bash's syntax, such as
      the `util::` function names and `pipefail`.
    zh: 用 `sh` 执行时不支持脚本里的 bash 语法（如 `util::` 函数名）。请在仓库根目录直接执行，或用 `bash` 执行。
    fix:
      - text: See which kind clusters exist, as `local-up-karmada.sh` replaces its own.
        command: kind get clusters
        where: workstation
        risk: none
        zh: 查看现有的 kind 集群，因为 `local-up-karmada.sh` 会重建它自己的集群。
      - text: From the repository's root directory, run the script directly or with bash, as for this one.
        command: bash hack/local-up-karmada.sh
        warning: >-
          The script first deletes the kind clusters karmada-host and member1 to member3, with all that is in them, and
          their kubeconfigs.
        where: workstation
        risk: loss
        confirm: The script ends with "Local Karmada is running".
        zh: 在仓库根目录直接运行脚本，或用 bash 运行，例如：
        zh_warning: 脚本会先删除 karmada-host 和 member1 至 member3 这几个 kind 集群（连同其中的全部内容）及其 kubeconfig。
        zh_confirm: 脚本最后输出“Local Karmada is running”。
    references:
      - https://github.com/karmada-io/karmada/issues/3294
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3294
          repo: karmada-io/karmada
          text: "./../hack/util.sh: line 64: `util::get_target_source': not a valid identifier"
        - source: a run of dash on the script's `set` line
          text: 'hack/local-up-karmada.sh: 2: set: Illegal option -o pipefail'
      misses:
        - 'deploy.sh: 2: set: Illegal option -o pipefail'

  - id: karmada-script-windows-line-endings
    title: The scripts were checked out with Windows line endings
    zh_title: 检出的脚本带有 Windows 换行符
    category: host
    match:
      - 'env: .?bash\\r.?: No such file or directory|bash\^M: bad interpreter|\.sh: line \d+: \$.\\r.: command not found'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls, karmada-script-wsl-address, file-not-there]
    cause: Git converted the files to CRLF, as Git for Windows does with `core.autocrlf`. The carriage return becomes part of each command.
    zh: 脚本被转换成了 CRLF 换行。请在 WSL 或 Linux 中关闭 `core.autocrlf` 后重新 clone。
    fix:
      - text: Clone again inside WSL or Linux, without the conversion.
        command: git clone -c core.autocrlf=false https://github.com/karmada-io/karmada.git
        where: workstation
        risk: change
        zh: 在 WSL 或 Linux 中重新克隆，并关闭换行符转换。
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/local-up-karmada.sh
    examples:
      fires:
        - source: a run of a bash script with CRLF line endings
          repo: karmada-io/karmada
          text: '/usr/bin/env: ‘bash\r’: No such file or directory'
      misses:
        - repo: karmada-io/karmada
          text: '#!/usr/bin/env bash'

  - id: karmada-script-wsl-address
    title: Before v1.15, the local-up script cannot reach its kind clusters from WSL2
    zh_title: v1.15 之前的 local-up 脚本在 WSL2 中访问不到它的 kind 集群
    category: network
    bug: {fixed: [v1.15.0]}
    match:
      - 'Waiting for ok\.|Timeout waiting for condition ok|dial tcp 172\.\d+\.\d+\.\d+:[56]443: (?:i/o timeout|connect: (?:no route|connection timed))'
      - says: 'connection time[sd]? ?out|Waiting for ok|连接超时'
    needs:
      - fact: {install: local-up}
      - any: [{fact: {os: wsl}}, {says: '\bwsl'}]
    explains: [karmada-local-up-stalls, karmada-script-kind-cluster-missing, karmada-script-cluster-unreachable, karmada-script-apiserver-unroutable, karmada-apiserver-not-answering, connection-times-out]
    cause: >-
      The script takes WSL2 for plain Linux, and writes each kind container's own IP into the kubeconfig. Docker Desktop
      does not route from WSL2 to those addresses, so the health check times out. The script supports WSL2 from v1.15.
    zh: 旧脚本把 WSL2 当作普通 Linux，使用 kind 容器的 IP，而 Docker Desktop 下该地址不可达。请使用 v1.15 及以上的脚本。
    fix:
      - text: Update the checkout to {{fixed_release}} or later, and run the script again.
        where: workstation
        risk: change
        zh: 把代码更新到 {{fixed_release}} 及以上，然后重新运行脚本。
      - text: >-
          On an older one, use the published port as on macOS: in `util::check_clusters_ready` of `hack/util.sh`, call
          `util::get_docker_host_ip_port` for `linux` too.
        where: workstation
        risk: change
        zh: 使用更旧的代码时，像 macOS 那样使用发布的端口：在 `hack/util.sh` 的 `util::check_clusters_ready` 中，对 `linux` 也调用 `util::get_docker_host_ip_port`。
    ask: [karmada-script-healthz, karmada-build-state]
    references:
      - https://github.com/karmada-io/karmada/issues/3140
      - https://github.com/karmada-io/karmada/issues/6572
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/6572
          title: hack/local-up-karmada.sh does not work on WSL2
          text: |
            ```
            Waiting for ok..
            ```
      misses:
        - title: hack/local-up-karmada.sh does not work on WSL2
          text: 'Please install go and verify they are in $PATH.'

  - id: karmada-script-podman
    title: The local-up script is written for Docker, and docker here is Podman
    zh_title: local-up 脚本是为 Docker 编写的，而这里的 docker 是 Podman
    category: runtime
    match:
      - 'can.t evaluate field HostIp in type \S*InspectHostPort'
      - says: 'podman.{0,12}instead of.{0,3}docker|docker.{0,25}(?:alias\w*|redirected|linked) to.{0,3}podman|with podman installed'
    needs:
      - fact: {install: local-up}
    explains: [karmada-local-up-stalls, karmada-script-kind-cluster-missing]
    cause: >-
      The script calls `docker inspect` with templates for Docker's fields to find each kind cluster's address. Podman
      spells `HostIp` as `HostIP` in templates, so that step fails.
    zh: 脚本用 `docker inspect` 的模板获取 kind 集群地址，而 Podman 的字段名不同（`HostIP`）。请改用 Docker，或修改 `hack/util.sh`。
    fix:
      - text: Use Docker, or change `HostIp` to `HostIP` in `util::get_docker_host_ip_port` of `hack/util.sh`.
        where: workstation
        risk: change
        zh: 改用 Docker，或在 `hack/util.sh` 的 `util::get_docker_host_ip_port` 中把 `HostIp` 改成 `HostIP`。
    ask: [karmada-script-tools, karmada-script-output]
    references:
      - https://github.com/karmada-io/karmada/issues/4624
      - https://github.com/podman-container-tools/podman/pull/29168
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
    examples:
      fires:
        - source: https://github.com/podman-container-tools/podman/issues/29164
          title: local-up-karmada.sh fails
          text: 'Error: template: inspect:1:63: executing "inspect" at <0>: can''t evaluate field HostIp in type define.InspectHostPort'
      misses:
        - local-up-karmada.sh fails, and I have Docker instead of Podman.
