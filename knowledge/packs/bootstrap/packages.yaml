patterns:
  - id: kubernetes-legacy-package-repository
    title: The old Google-hosted package repository has been shut down
    zh_title: Google 托管的旧软件源已经关闭
    category: config
    confidence: likely
    match:
      - 'kubernetes-xenial(?:/| )(?:In)?Release''? (?:does not have|no longer has) a Release file|^Err:\d+ \S+ kubernetes-xenial Release'
      - '404.*repos/kubernetes-el7|repos/kubernetes-el7\S+ .*(?:404|Not Found)'
      - 'dists/kubernetes-xenial/InRelease 403'
    explains: [kubernetes-package-not-found, kubernetes-package-key]
    cause: The legacy `kubernetes-xenial` and `kubernetes-el7` repositories were deprecated, and removed in March 2024. Packages now come from the community-owned repositories, one for each minor version, which have no `kubernetes-xenial` suite.
    zh: 旧的 kubernetes-xenial / kubernetes-el7 软件源已于 2024 年 3 月下线。请按官方文档改用社区维护的新软件源。
    fix:
      - text: Find the old entry and remove it.
        zh: 找到旧的软件源条目并删除。
        command: grep -rnE 'kubernetes-(xenial|el7)' /etc/apt/sources.list* /etc/yum.repos.d 2>/dev/null
        where: every-node
        risk: change
      - text: Add the new repository and its signing key for your minor version, as in https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/, and update the package lists.
        zh: 按照 https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/ 添加对应次版本的新软件源及其签名密钥，然后更新软件包列表。
        where: every-node
        risk: change
        confirm: '`apt-cache policy kubeadm` or `yum info kubeadm` shows a version.'
        zh_confirm: '`apt-cache policy kubeadm` 或 `yum info kubeadm` 能显示版本。'
    ask: [host-os]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/change-package-repository/
      - https://github.com/kubernetes/release/issues/3485
      - https://github.com/kubernetes/kubernetes/issues/123666
      - https://github.com/kubernetes/release/issues/3564
      - https://github.com/kubernetes/kubernetes/issues/124089
    examples:
      fires:
        - source: https://github.com/kubernetes/release/issues/3564
          text: 'E: The repository ''http://packages.example kubernetes-xenial Release'' does not have a Release file.'
      misses:
        - Get:3 http://packages.example kubernetes-xenial InRelease [8,993 B]

  - id: kubernetes-package-key
    title: The Kubernetes package repository's signing key is missing or has expired
    category: config
    confidence: likely
    match:
      - '(?:kubernetes-xenial|isv:/?kubernetes|core:/stable:/v1).*(?:NO_PUBKEY|EXPKEYSIG|KEYEXPIRED|is not signed)'
      - '(?:NO_PUBKEY|EXPKEYSIG) (?:234654DA9A296436|B53DC80D13EDEF05|FEEA9169307EA071|8B57C5C2836F4BEB|6A030B21BA07F4FB|3746C208A7317B0F)'
      - 'signature could not be verified for kubernetes|repo ''kubernetes'': repomd\.xml GPG signature verification error'
      - '/etc/apt/keyrings/kubernetes\S*:? No such file or directory'
    explains: [kubernetes-package-not-found]
    cause: The package manager cannot verify the repository. Its GPG key was rotated or has expired, or the keyring is not where `signed-by` points (`/etc/apt/keyrings` does not exist on older systems).
    zh: Kubernetes 软件源的 GPG 密钥缺失或已过期。请重新下载密钥，并确认 signed-by 路径一致；旧软件源需迁移到新源。
    fix:
      - text: Compare the keyring's path with the repository entry.
        command: grep -ri kubernetes /etc/apt/sources.list.d /etc/yum.repos.d 2>/dev/null
      - text: Download the key again as in https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/, with `gpg --dearmor`, after `sudo mkdir -p -m 755 /etc/apt/keyrings`. For an end-of-life version take `Release.key` from a current one, where the same key is renewed.
      - text: If the entry says `kubernetes-xenial` or `kubernetes-el7`, move to the community-owned repository. With yum, keep `gpgcheck=1` and set `repo_gpgcheck=0`, as the guide does.
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
      - https://github.com/kubernetes/release/issues/2862
      - https://github.com/kubernetes/release/issues/3818
      - https://github.com/kubernetes/kubernetes/issues/128609
      - https://github.com/kubernetes/kubernetes/issues/108732
      - https://github.com/kubernetes/kubernetes/issues/115237
      - https://github.com/kubernetes/website/issues/37445
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/115237
          text: 'The following signatures couldn''t be verified because the public key is not available: NO_PUBKEY B53DC80D13EDEF05'
        - source: https://github.com/kubernetes/website/issues/37445
          text: 'Error: Failed to download metadata for repo ''kubernetes'': repomd.xml GPG signature verification error: Bad GPG signature'
      misses:
        - 'The following signatures were invalid: EXPKEYSIG 23E07629B9E3C9E4 home:example OBS Project'

  - id: kubernetes-package-not-found
    title: The package manager does not offer that Kubernetes package or version
    category: config
    confidence: likely
    match:
      - 'Unable to locate package kube(?:adm|let|ctl)|Version ''\S+'' for ''kube(?:adm|let|ctl)'' was not found|Package ''kube(?:adm|let|ctl)'' has no installation candidate'
      - 'No package kube(?:adm|let|ctl)\S* available|No match for argument: kube(?:adm|let|ctl)|filtered out by exclude filtering for argument: kube'
    cause: The Kubernetes repository is not configured, serves another minor version (there is one repository for each), or is hidden by its own `exclude=` line.
    zh: 未配置 Kubernetes 软件源、软件源对应另一个小版本，或被 exclude 排除。请配置对应版本的源；yum 需加 `--disableexcludes=kubernetes`。
    fix:
      - text: List the versions on offer. Their suffix is like `-1.1`, no longer `-00`.
        command: apt-cache madison kubeadm || yum list --showduplicates kubeadm --disableexcludes=kubernetes
      - text: Add the repository for the minor version that you want, or change the version in its URL, then update the package lists. With yum, install with `--disableexcludes=kubernetes`.
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/change-package-repository/
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
      - https://github.com/kubernetes/website/issues/15107
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/15107
          text: No package kubeadm available.
      misses:
        - No package nginx available.

  - id: kubernetes-binary-bad-download
    title: The downloaded file is not a binary for this machine
    category: host
    confidence: likely
    match:
      - '\b(?P<program>kubectl|kubeadm|kubelet|kind|minikube|cfssl(?:json)?|etcd(?:ctl)?|kube-[a-z-]+): (?:line \d+: (?:syntax error|.?<\?xml|.?<!doctype|Not: command not found)|cannot execute binary file|\d+: Syntax error)'
      - 'exec format error: (?P<program>kubectl|kind|minikube|cfssl(?:json)?)\b'
      - 'No such object: kubernetes-release/'
    cause: '{{program|The file}} was built for another OS or CPU architecture, or is an error page that was saved because the download URL or version was wrong.'
    zh: 下载的文件属于其他系统或 CPU 架构，或者其实是错误页面。请按 `uname -m` 重新下载正确的版本。
    fix:
      - text: Compare the file with the machine.
        command: file "$(command -v {{program}})"; uname -sm
      - text: Download it again for that OS and architecture (`amd64` for x86_64, `arm64` for aarch64), with `curl -fLO` so that a bad URL fails.
    references:
      - https://github.com/kubernetes/kubernetes/issues/72990
      - https://github.com/CircleCI-Public/kubernetes-orb/issues/41
      - https://github.com/kubernetes/kubernetes/issues/53180
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/53180
          text: 'bash: /usr/local/bin/kubectl: cannot execute binary file: Exec format error'
      misses:
        - 'bash: /usr/local/bin/kubectl: Permission denied'

  - id: cluster-tool-not-on-path
    title: The program is not installed, or not on PATH
    category: host
    fallback: true
    match:
      - '(?:^|[: ] ?)(?P<tool>kind|kubeadm|minikube|cfssl|cfssljson|etcdctl): command not found|command not found: (?P<tool__2>kind|kubeadm|minikube|cfssl|cfssljson|etcdctl)$'
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      The shell cannot find {{tool}}. It was not installed on this machine, or its directory is not on `PATH`. `go
      install` writes to `~/go/bin`, and `sudo` uses a `PATH` of its own, which may lack `/usr/local/bin`.
    zh: 找不到 {{tool}}：没有安装，或所在目录不在 PATH 中（sudo 有自己的 PATH）。
    fix:
      - text: See whether you and root can find it.
        command: 'command -v {{tool}}; sudo which {{tool}}'
      - text: Install it, make it executable, and move it to a directory on `PATH` or add its directory.
    references:
      - https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/quick-start.md
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/quick-start.md
          text: 'kind: command not found'
      misses:
        - 'kind version 0.20.0'

  - id: kubernetes-package-dependencies
    title: The Kubernetes packages need other versions of each other
    category: version
    match:
      - '(?:Depends|Conflicts|Requires): (?P<package>kubernetes-cni|cri-tools)\b(?:.*(?:but|not installable)|(?: \(?[>=]+ [\d.]+\)?)?$)'
      - 'nothing provides (?P<package>kubernetes-cni|cri-tools)|kubeadm : Depends: kubelet .*not going to be installed'
    cause: >-
      The package manager picks the newest {{package|kubernetes-cni}}, while this kubelet or kubeadm wants another
      version, or the repository lacks the package.
    zh: kubelet、kubeadm 依赖的 kubernetes-cni 或 cri-tools 版本与软件源默认的不一致。请在同一条命令中指定版本。
    fix:
      - text: List the versions on offer.
        command: apt-cache madison kubernetes-cni cri-tools || yum list --showduplicates kubernetes-cni cri-tools
      - text: >-
          Install the version that the message asks for in the same command as kubelet and kubeadm, such as
          `kubernetes-cni=0.6.0-00`. If there is none, add the repository of the minor version before.
    references:
      - https://github.com/kubernetes/kubeadm/issues/611
      - https://github.com/kubernetes/kubernetes/issues/75681
      - https://github.com/kubernetes-sigs/cri-tools/issues/2057
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/611
          text: 'kubelet : Depends: kubernetes-cni (= 0.5.1) but 0.6.0-00 is to be installed'
      misses:
        - Setting up kubernetes-cni (0.6.0-00) ...

  - id: kubernetes-apt-source-broken
    title: apt cannot read the Kubernetes source list
    category: config
    match:
      - 'Conflicting values set for option Signed-By regarding source \S*(?:kubernetes|k8s)'
      - '(?:Malformed (?:entry|line) \d+|is not known on line \d+) in (?:list file|source list) /etc/apt/sources\.list\.d/kubernetes'
    explains: [kubernetes-package-key, kubernetes-package-not-found]
    cause: The repository is listed twice with different keys, or its line was broken when it was pasted.
    zh: Kubernetes 的 apt 源重复配置且密钥不同，或该行粘贴时被破坏。请只保留一行正确的配置。
    fix:
      - text: Keep one entry, on one line, as the install guide has it, and run `apt-get update`.
        command: grep -rniE 'kubernetes|k8s' /etc/apt/sources.list /etc/apt/sources.list.d
    references:
      - https://github.com/kairen/kubeadm-ansible/issues/89
    examples:
      fires:
        - source: https://github.com/kairen/kubeadm-ansible/issues/89
          text: 'E:Conflicting values set for option Signed-By regarding source https://kubernetes.example/ kubernetes-xenial: /usr/share/keyrings/kubernetes-archive-keyring.gpg != , E:The list of sources could not be read.'
      misses:
        - deb [signed-by=/etc/apt/keyrings/kubernetes-apt-keyring.gpg] https://packages.example/ /
