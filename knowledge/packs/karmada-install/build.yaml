patterns:
  - id: karmada-script-go-too-old
    title: Go is too old for this Karmada checkout
    zh_title: Go 版本对这份 Karmada 代码来说太旧
    category: version
    confidence: likely
    match:
      - 'Karmada requires go[\d.]+ or greater|Please install go[\d.]+ or later'
      - 'invalid go version ''1\.\d+\.\d+'': must match format|go\.mod requires go >= |note: module requires Go 1\.|unknown directive: toolchain|package (?:slices|maps|cmp|iter|log/slog|io/fs|embed) is not in (?:GOROOT|std)'
      - 'can.t use path@version syntax|can only use path@version syntax|cannot use path@version syntax'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls]
    cause: >-
      The scripts build Karmada from source, and need at least the Go version in `go.mod`. The Go on the PATH, often the
      distribution's package, is older.
    zh: 脚本需要从源码编译，当前 Go 版本低于 `go.mod` 的要求。请升级 Go。
    fix:
      - text: Compare the two.
        command: go version; grep '^go ' go.mod
        where: workstation
        risk: none
        zh: 对比这两个版本。
      - text: Upgrade Go from https://go.dev/dl/, put it first on the PATH, also under sudo, and run the script again.
        where: workstation
        risk: change
        zh: 从 https://go.dev/dl/ 升级 Go，把它放在 PATH 最前面（sudo 下也一样），然后重新运行脚本。
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
      - https://github.com/karmada-io/website/blob/main/docs/installation/installation.md
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/hack/util.sh
          text: |
            Karmada requires go1.22.9 or greater.
            Please install go1.22.9 or later.
      misses:
        - title: karmada
          text: 'go version go1.23.4 linux/amd64'

  - id: karmada-script-go-proxy
    title: Go cannot download the tools that Karmada's scripts install
    zh_title: Go 无法下载 Karmada 脚本要安装的工具
    category: network
    confidence: likely
    match:
      - '(?:go: |go install|go get|cfssl|sigs\.k8s\.io/kind).*Get "?https://(?:proxy|sum)\.golang\.org\S+ .*(?:timeout|timed out|refused|reset|EOF|no such host|unreachable)'
      - says: '(?:proxy|sum)\.golang\.org.{0,12}(?:times? out|timed out|unreachable|is blocked|超时|访问不了|不通)|(?:can.?not|can.t|unable to) (?:reach|access) (?:proxy|sum)\.golang\.org'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls, karmada-script-kind-cluster-missing]
    cause: >-
      The script installs kind and cfssl with `go install`, and Go's default module proxy is unreachable from this
      network, as it is from mainland China.
    zh: 脚本通过 `go install` 安装 kind 和 cfssl，但访问不了默认的 Go 代理。请设置 `GOPROXY`，或 `export CHINA_MAINLAND=true`。
    fix:
      - text: >-
          Set `GOPROXY` to a module proxy that you can reach. In mainland China this does so, and takes the Kubernetes
          images from a mirror too.
        command: export CHINA_MAINLAND=true
        where: workstation
        risk: change
        zh: 把 `GOPROXY` 设为可访问的模块代理。在中国大陆，下面的设置会完成这一点，并且从镜像源获取 Kubernetes 镜像。
      - text: Or install kind, cfssl and cfssljson yourself, and the script will use them.
        where: workstation
        risk: change
        zh: 或者自行安装 kind、cfssl 和 cfssljson，脚本会直接使用它们。
    ask: [karmada-script-output, proxy-environment]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
      - https://github.com/karmada-io/karmada/issues/1376
      - https://github.com/karmada-io/karmada/blob/master/hack/setup-dev-base.sh
    examples:
      fires:
        - source: Go's download error, with the module that the script installs
          title: local-up-karmada.sh fails
          text: 'go: sigs.k8s.io/kind@v0.20.0: Get "https://proxy.golang.org/sigs.k8s.io/kind/@v/v0.20.0.info": dial tcp 203.0.113.7:443: i/o timeout'
        - repo: karmada-io/karmada
          text: '执行 local-up-karmada.sh 时访问 proxy.golang.org 超时'
      misses:
        - title: local-up-karmada.sh
          text: 'go install sigs.k8s.io/kind@v0.20.0'

  - id: karmada-script-base-image
    title: Building Karmada's images cannot reach Alpine's image or packages
    zh_title: 构建 Karmada 镜像时访问不到 Alpine 的镜像或软件包
    category: network
    confidence: likely
    match:
      - 'failed to (?:solve|resolve source metadata).*alpine|apk add --no-cache.*(?:returned a non-zero code|did not complete successfully)'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls]
    cause: >-
      Karmada's Dockerfile pulls `alpine` from Docker Hub and runs `apk add`. Docker's build cannot reach one of them:
      the network blocks it, or containers lack your DNS or proxy settings.
    zh: 构建镜像时拉不到 alpine 基础镜像或软件包。请为 Docker 配置镜像加速或代理，或 `export CHINA_MAINLAND=true`。
    fix:
      - text: Try both outside the script.
        command: docker run --rm alpine apk update
        where: workstation
        risk: none
        zh: 在脚本之外分别试一下。
      - text: >-
          Give Docker a registry mirror, proxy or working DNS. In mainland China, `CHINA_MAINLAND=true` makes the script
          use a mirror for Alpine's packages.
        where: workstation
        risk: change
        zh: 为 Docker 配置镜像加速、代理或可用的 DNS。在中国大陆，`CHINA_MAINLAND=true` 会让脚本从镜像源获取 Alpine 软件包。
    references:
      - https://github.com/karmada-io/karmada/blob/master/cluster/images/Dockerfile
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
    examples:
      fires:
        - source: Docker's build error, with the step of Karmada's Dockerfile
          title: local-up-karmada.sh fails
          text: 'The command ''/bin/sh -c apk add --no-cache ca-certificates'' returned a non-zero code: 1'
      misses:
        - title: local-up-karmada.sh
          text: 'Step 3/4 : RUN apk add --no-cache ca-certificates'

  - id: karmada-script-checkout-without-tags
    title: The Karmada checkout has no Git tags
    zh_title: Karmada 代码目录没有 Git tag
    category: config
    confidence: likely
    match:
      - 'fatal: No (?:names found, cannot describe anything|tags can describe)|fatal: not a git repository|fatal: 没有发现名称|fatal: 不是 git 仓库'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls]
    cause: >-
      The build takes its version from `git describe --tags`. A source archive, a shallow clone or a fork without tags
      gives it none.
    zh: 构建时用 `git describe --tags` 取版本号，而当前目录不是 git 仓库或没有 tag。请完整 clone 或拉取上游 tag。
    fix:
      - text: Use a full `git clone`, or fetch the upstream tags into yours.
        command: git fetch --tags https://github.com/karmada-io/karmada.git
        where: workstation
        risk: change
        zh: 使用完整的 `git clone`，或把上游的 tag 拉取到你的仓库。
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/util.sh
    examples:
      fires:
        - source: a run of git describe in a repository without tags
          title: local-up-karmada.sh fails
          text: 'fatal: No names found, cannot describe anything.'
      misses:
        - title: make fails in my project
          text: 'fatal: No names found, cannot describe anything.'

  - id: karmada-script-cfssl-crashes
    title: cfssl v1.5 crashes when built with Go 1.19
    zh_title: 用 Go 1.19 构建的 cfssl v1.5 会崩溃
    category: version
    confidence: likely
    match:
      - passage: 'cfssl/cmd/\.\.\.@v1\.5\.0.*(?:panic: |fatal error: |runtime error|SIGSEGV)'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls]
    cause: >-
      Older Karmada scripts install cfssl v1.5.0 to sign the certificates, and that version has a runtime error under Go
      1.19. The scripts have since moved to v1.6.2.
    zh: 旧脚本安装的 cfssl v1.5.0 在 Go 1.19 下会崩溃。请安装 cfssl v1.6.2 及以上版本，或更新 Karmada 代码。
    fix:
      - text: Update the checkout, and replace the cfssl that is already installed.
        command: go install github.com/cloudflare/cfssl/cmd/...@v1.6.2
        where: workstation
        risk: change
        zh: 更新代码，并替换已安装的 cfssl。
    references:
      - https://github.com/karmada-io/karmada/pull/2462
      - https://github.com/karmada-io/karmada/issues/2405
    examples:
      fires:
        - source: the script's install line and the start of a Go panic
          title: local-up-karmada.sh fails
          text: |
            go install github.com/cloudflare/cfssl/cmd/...@v1.5.0
            panic: runtime error: invalid memory address or nil pointer dereference
      misses:
        - title: local-up-karmada.sh
          text: 'go install github.com/cloudflare/cfssl/cmd/...@v1.5.0'

  - id: karmada-build-inherits-ldflags
    title: The shell's LDFLAGS for C are passed to Go's linker
    zh_title: shell 中供 C 使用的 LDFLAGS 被传给了 Go 链接器
    category: config
    match:
      - 'flag provided but not defined: -(?:L/|Wl,|l[a-z]+$)'
      - says: 'flag provided but not defined: -(?:L/|Wl,)'
    needs:
      - fact: {product: karmada}
    explains: [flag-not-known, karmada-local-up-stalls, karmada-build-fails]
    cause: >-
      `hack/build.sh` appends the environment variable `LDFLAGS` to `go build -ldflags`. Your shell profile sets it for a
      C compiler, and Go's linker does not know those flags.
    zh: 构建脚本会把环境变量 `LDFLAGS` 传给 Go 链接器，而其中是给 C 编译器用的参数。请先 `unset LDFLAGS`。
    fix:
      - text: Unset it, and build again in that shell.
        command: unset LDFLAGS
        where: workstation
        risk: change
        zh: 取消该变量，并在同一个 shell 中重新构建。
    ask: [karmada-build-state]
    references:
      - https://github.com/karmada-io/karmada/issues/3696
      - https://github.com/karmada-io/karmada/blob/master/hack/build.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3696
          repo: karmada-io/karmada
          text: 'flag provided but not defined: -L/usr/local/opt/sqlite/lib'
      misses:
        - repo: karmada-io/karmada
          text: 'flag provided but not defined: -listen-peer'

  - id: karmada-build-go-install-broken
    title: The Go installation is incomplete, or GOROOT points at another one
    zh_title: Go 安装不完整，或 GOROOT 指向了另一份 Go
    category: host
    match:
      - 'go(?: tool)?: no such tool "(?:compile|asm|link)"|go: cannot find GOROOT directory|compile: version "go[\d.]+" does not match go tool version'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls, karmada-build-fails]
    cause: >-
      The `go` command does not find its own compiler under `GOROOT`. The variable is left from another version, or the
      install is damaged or for another platform. Karmada's source is not at fault.
    zh: go 命令在 `GOROOT` 下找不到匹配的编译器，与 Karmada 代码无关。请取消或改正 `GOROOT`，必要时重装 Go。
    fix:
      - text: Compare where `go` is with where it looks.
        command: command -v go; go env GOROOT GOTOOLDIR
        where: workstation
        risk: none
        zh: 对比 `go` 所在的位置和它查找的位置。
      - text: Unset `GOROOT`, or remove that Go and install it afresh, then build again.
        where: workstation
        risk: change
        zh: 取消 `GOROOT`，或删除这份 Go 后重新安装，然后再构建。
    references:
      - https://github.com/karmada-io/karmada/issues/2438
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2438
          repo: karmada-io/karmada
          text: 'go: no such tool "compile"'
      misses:
        - repo: karmada-io/karmada
          text: '!!! Building kubectl-karmada for darwin/amd64:'

  - id: karmada-build-fails
    kind: symptom
    title: Karmada does not compile
    zh_title: Karmada 编译失败
    category: version
    match:
      - '\.go:\d+:\d+: (?:undefined: |cannot use |syntax error|too many arguments|not enough arguments)'
      - 'make(?:\[\d\])?: \*\*\* \[(?:Makefile:\d+: )?(?:image-)?(?:karmada|kubectl-karmada)[\w-]*\] (?:Error|错误)'
      - says: 'compil\w+ (?:error|fail)|make (?:karmada|kubectl-karmada|images?|all)\S*.{0,12}(?:error|fail|报错|失败)|编译.{0,6}(?:报错|失败)'
    needs:
      - fact: {product: karmada}
    explains: [karmada-local-up-stalls, karmada-install-fails]
    cause: The build stops before anything is installed. Usually Go is older than `go.mod` asks, or the checkout is changed or at a broken commit.
    zh: 编译阶段就失败了。通常是 Go 版本低于 `go.mod` 的要求，或代码有改动、恰好处于有问题的提交。
    ask: [karmada-build-state, what-happened, host-os]
    references:
      - https://github.com/karmada-io/karmada/issues/783
      - https://github.com/karmada-io/karmada/issues/2433
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/783
          repo: karmada-io/karmada
          text: 'pkg/controllers/hpa/hpa_controller.go:145:15: undefined: workv1alpha1'
      misses:
        - repo: karmada-io/karmada
          text: '!!! Building karmada-agent for linux/amd64:'

  - id: karmada-codegen-writes-to-gopath
    title: An older generator script writes its output under GOPATH
    zh_title: 旧的生成脚本把输出写到了 GOPATH 下
    category: config
    confidence: possible
    match:
      - says: '(?:update-codegen|update-estimator-protobuf|generate-proto)\.sh.{0,70}(?:did nothing|does nothing|no (?:files?|changes?)|not (?:generat|updat)|GOPATH|out of (?:the )?repo|没有生成|未生成)'
    needs:
      - fact: {product: karmada}
    settled_by:
      - says: GOPATH
    cause: >-
      The generators write to `$GOPATH/src/github.com/karmada-io/karmada`, so a clone anywhere else stays unchanged.
      `update-codegen.sh` handles that from v1.2, and the protobuf script from v1.9.
    zh: 旧版生成脚本把文件写到 `$GOPATH/src/github.com/karmada-io/karmada`。请把仓库放到该目录，或从那里拷回生成的文件，或更新代码。
    fix:
      - text: Look for the files there. Move the clone to that directory, or update the checkout.
        command: ls "$(go env GOPATH)/src/github.com/karmada-io/karmada/pkg"
        where: workstation
        risk: none
        zh: 到那里查找生成的文件。把代码移到该目录，或更新代码。
    ask: [karmada-build-state, what-happened]
    references:
      - https://github.com/karmada-io/karmada/issues/1730
      - https://github.com/karmada-io/karmada/issues/5160
      - https://github.com/karmada-io/karmada/pull/4530
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I ran hack/update-estimator-protobuf.sh, and it did nothing.
      misses:
        - repo: karmada-io/karmada
          text: I ran hack/update-estimator-protobuf.sh, and it works.

  - id: karmada-codegen-protoc
    title: The protobuf script finds no protoc that it accepts
    zh_title: protobuf 脚本找不到可用的 protoc
    category: version
    match:
      - 'Generating protobuf requires protoc 3\.0\.0-beta1 or newer'
    needs:
      - fact: {product: karmada}
    cause: '`protoc` is not on the PATH. Or it is too new: before v1.8 the script accepts only versions that begin with 3, and so refuses `libprotoc 25.0`.'
    zh: 没有安装 protoc，或版本号不是 3.x（v1.8 之前的脚本只认 3.x）。请安装 protoc 3.x 或更新代码。
    fix:
      - text: Check the version. Install protoc 3.x, or update the checkout.
        command: protoc --version
        where: workstation
        risk: none
        zh: 检查版本。安装 protoc 3.x，或更新代码。
    references:
      - https://github.com/karmada-io/karmada/issues/4213
      - https://github.com/karmada-io/karmada/blob/v1.7.0/hack/update-estimator-protobuf.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4213
          repo: karmada-io/karmada
          text: Generating protobuf requires protoc 3.0.0-beta1 or newer. Please download and
      misses:
        - repo: karmada-io/karmada
          text: Generating with controller-gen
