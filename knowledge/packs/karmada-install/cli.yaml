patterns:
  - id: karmada-cli-not-installed
    title: The Karmada CLI is not on the PATH
    zh_title: Karmada CLI 不在 PATH 中
    category: config
    confidence: likely
    match:
      - 'unknown command "karmada" for "kubectl"'
      - '(?:karmadactl|kubectl-karmada): (?:command )?not found|command not found: (?:karmadactl|kubectl-karmada)|karmadactl[:：] ?未找到命令'
      - all:
          - says: 'kubectl karmada.{0,50}(?:not functional|is not (?:found|recogni[sz]ed)|unknown command|不可用|不能用)'
          - says: 'karmadactl'
    cause: >-
      `karmadactl` and the kubectl plugin `kubectl-karmada` are separate binaries, which neither Helm nor the operator
      installs. `kubectl karmada` works only with the plugin on the PATH, and sudo has a PATH of its own.
    zh: 没有安装 karmadactl 或 kubectl-karmada 插件，或它不在（sudo 的）PATH 中。请安装到 `/usr/local/bin`。
    fix:
      - text: Check what is installed.
        command: command -v karmadactl kubectl-karmada; kubectl plugin list
        where: workstation
        risk: none
        zh: 查看已安装了什么。
      - text: >-
          Download `karmadactl` or `kubectl-karmada` from the release page into `/usr/local/bin`, or build it with `go
          install ./cmd/karmadactl` and add `$(go env GOPATH)/bin` to the PATH.
        where: workstation
        risk: change
        zh: 从 release 页面下载 `karmadactl` 或 `kubectl-karmada` 到 `/usr/local/bin`，或用 `go install ./cmd/karmadactl` 构建，并把 `$(go env GOPATH)/bin` 加入 PATH。
      - text: For a plugin from Krew under sudo, keep your PATH.
        command: sudo env "PATH=$PATH" kubectl karmada version
        where: workstation
        risk: none
        zh: 在 sudo 下使用 Krew 安装的插件时，保留你的 PATH。
    ask: [what-happened]
    references:
      - https://github.com/karmada-io/website/blob/main/docs/installation/install-cli-tools.md
      - https://github.com/karmada-io/website/issues/906
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/github.com/spf13/cobra/args.go
          text: 'error: unknown command "karmada" for "kubectl"'
      misses:
        - 'error: unknown command "karma" for "kubectl"'

  - id: karmada-krew-checksum
    title: Krew's index and Karmada's release archive have different checksums
    zh_title: Krew 索引与 Karmada 发布包的校验和不一致
    category: bug
    match:
      - 'failed to install (?:plugin "karmada"|some plugins: \[karmada\]).*checksum does not match'
    explains: [karmada-install-fails]
    cause: >-
      The archive is not the one that Krew's index recorded. It was replaced after the release, as happened to v1.1.2, or a
      proxy changed or cut the download.
    zh: 下载的压缩包与 Krew 索引记录的校验和不一致（发布后被替换，或下载不完整）。请更新索引重试，或从 release 页面手动安装。
    fix:
      - text: Update the index and try again, or download `kubectl-karmada` from the release page.
        command: kubectl krew update && kubectl krew install karmada
        where: workstation
        risk: change
        zh: 更新索引后重试，或从 release 页面下载 `kubectl-karmada`。
    references:
      - https://github.com/karmada-io/karmada/issues/1784
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1784
          text: 'failed to install some plugins: [karmada]: install failed: failed to unpack into staging dir: failed to unpack the plugin archive: checksum does not match'
      misses:
        - 'Installing plugin: karmada'

  - id: karmada-cli-archive-name
    title: The CLI's release archive ends in .tgz, not .tar.gz
    zh_title: CLI 发布包的后缀是.tgz，不是.tar.gz
    category: config
    match:
      - 'karmada/releases/download/v1[\d.]+/(?P<name>(?:kubectl-karmada|karmadactl)-[a-z]+-[a-z0-9]+)\.tar\.gz'
    needs:
      - any: ['\b404\b', {says: '404|not found|fail\w* to (?:wget|download)|(?:can.?not|can.t) download|下载失败|无法下载'}]
    cause: Older guides name `.tar.gz` archives. The releases since v0.10 publish `.tgz`.
    zh: 旧文档里的压缩包后缀是 `.tar.gz`，现在的发布文件是 `.tgz`。
    fix:
      - text: Download {{name}} with the suffix `.tgz`.
        where: workstation
        risk: change
        zh: 下载后缀为 `.tgz` 的 {{name}}。
    ask: [what-happened]
    references:
      - https://github.com/karmada-io/karmada/issues/2336
      - https://github.com/kubernetes-sigs/krew-index/pull/1776
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/2336
          text: |-
            I failed to download it.
            ```
            wget https://github.com/karmada-io/karmada/releases/download/v1.2.1/kubectl-karmada-linux-amd64.tar.gz
            ```
      misses:
        - 'wget https://github.com/karmada-io/karmada/releases/download/v1.2.1/kubectl-karmada-linux-amd64.tgz'
