patterns:
  - id: manifest-url-gone
    title: The manifest is no longer at that address
    category: config
    match:
      - 'unable to read URL "(?P<url>[^"]+)", server reported 404'
    cause: >-
      kubectl got 404 for {{url}}, so nothing reached the cluster. The file was moved or removed, or the version
      in the URL is wrong or empty.
    zh: 清单 URL 返回 404（文件已移动或版本号有误）。请使用项目最新文档中的地址。
    fix:
      - text: Take the URL from the project's current install guide, pinned to a release tag.
    references:
      - https://github.com/chris-short/rak8s/issues/26
    examples:
      fires:
        - source: https://github.com/chris-short/rak8s/issues/26
          text: 'error: unable to read URL "https://git.io/weave-kube-1.6", server reported 404 Not Found, status code=404'
      misses:
        - daemonset.extensions "weave-net" created

  - id: manifest-host-blocked
    title: kubectl cannot download the manifest from GitHub
    category: network
    match:
      - 'connection to the server (?P<host>raw\.githubusercontent\.com|github\.com) was refused'
    explains:
      - kubectl-cannot-connect
      - connection-refused
    cause: >-
      The refused server is {{host}}, not the cluster. This network blocks it, or its DNS answers with a false
      address.
    zh: 被拒绝的是 GitHub 而非集群：网络被拦截或 DNS 污染。请使用代理，或下载文件后本地 apply。
    fix:
      - text: Use an HTTP proxy or another DNS server, or download the file elsewhere and apply the local copy.
    references:
      - https://github.com/maguowei/gotok8s/issues/24
    examples:
      fires:
        - source: https://github.com/maguowei/gotok8s/issues/24
          text: The connection to the server raw.githubusercontent.com was refused - did you specify the right host or port?
      misses:
        - The connection to the server 10.0.0.5:6443 was refused - did you specify the right host or port?

  - id: manifest-url-is-web-page
    title: The URL is GitHub's web page for the file, not the file
    category: config
    confidence: certain
    match:
      - 'https://github\.com/\S+/blob/\S+ .{0,40}(?:error converting YAML|yaml: line)'
    explains:
      - manifest-yaml-syntax
    cause: A `/blob/` address returns an HTML page, which does not parse as YAML.
    zh: /blob/ 地址返回的是 HTML 页面。请改用 raw 地址。
    fix:
      - text: 'Use the raw URL: `https://raw.githubusercontent.com/OWNER/REPO/REF/PATH`.'
    references:
      - https://github.com/flannel-io/flannel/issues/1118
    examples:
      fires:
        - source: https://github.com/flannel-io/flannel/issues/1118
          text: 'error: error parsing https://github.com/coreos/flannel/blob/v0.11.0/Documentation/kube-flannel.yml: error converting YAML to JSON: yaml: line 526: mapping values are not allowed in this context'
      misses:
        - kubectl apply -f https://raw.githubusercontent.com/coreos/flannel/v0.11.0/Documentation/kube-flannel.yml

  - id: manifest-list-has-duplicates
    title: A list in the object has duplicate keys, so it cannot be patched
    category: config
    match:
      - 'The order in patch list|doesn''t match \$setElementOrder'
    cause: >-
      A strategic merge patch matches list items by a key: `env` by name, `ports` by number, `hostAliases` by
      IP. The old or the new manifest has the same key twice, most often an environment variable set by both the
      chart and your values.
    zh: 列表中存在重复键（多为重复的环境变量或端口），导致无法生成 patch。请去掉重复项。
    fix:
      - text: Find the repeated name in the message, and remove the duplicate from the values or the template.
      - text: If the live object already has it twice, remove one with `kubectl edit`, then upgrade again.
    references:
      - https://github.com/helm/helm/issues/10650
      - https://github.com/helm/helm/issues/6002
      - https://github.com/werf/werf/issues/704
      - https://github.com/helm/helm/issues/13161
    examples:
      fires:
        - source: https://github.com/helm/helm/issues/13161
          text: 'Error: UPGRADE FAILED: cannot patch "alpha-mychart" with kind Deployment: The order in patch list:'
      misses:
        - Patch Deployment "opencost" in namespace opencost

  - id: kustomize-file-outside-root
    title: Kustomize does not load files from outside its folder
    zh_title: Kustomize 不会加载其目录之外的文件
    category: config
    confidence: certain
    match:
      - 'security; file ''[^'']+'' is not in or below'
    cause: >-
      A kustomization may name single files only in or below its own folder, also through links. Another folder can be
      used only as a whole, with a kustomization of its own.
    zh: Kustomize 不允许引用所在目录之外的文件。请移动文件、改为引用目录，或放宽 load-restrictor。
    fix:
      - text: Move the file, or list its folder under `resources`.
        zh: 移动该文件，或者把它所在的目录列入 `resources`。
        where: workstation
        risk: change
      - text: Or lift the restriction.
        zh: 或者解除这项限制。
        command: kubectl kustomize --load-restrictor LoadRestrictionsNone <folder> | kubectl apply -f -
        where: workstation
        risk: change
        warning: The kustomization can then read any of your files.
        zh_warning: 之后该 kustomization 可以读取你的任何文件。
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
    references:
      - https://github.com/GoogleCloudPlatform/gke-managed-certificates-demo/issues/3
      - https://github.com/hawtio/hawtio-online/issues/458
      - https://github.com/dag-andersen/argocd-diff-preview/issues/391
    examples:
      fires:
        - source: https://github.com/GoogleCloudPlatform/gke-managed-certificates-demo/issues/3
          text: 'Error: rawResources failed to read Resources: Load from path ../base-manifests/demo-deployment.yaml failed: security; file ''../base-manifests/demo-deployment.yaml'' is not in or below ''/demo-app/kustomized'''
      misses:
        - 'kubectl apply -k overlays/prod'

  - id: kustomize-version-differs
    title: The kustomization is written for another version of Kustomize
    category: version
    match:
      - 'rawResources failed to read Resources.*must be a file'
      - all:
          - '(?:^error: |couldn.t make target for path .*|invalid Kustomization: )json: unknown field'
          - any:
              - 'kustomize|apply -k'
              - says: 'kustomize|apply -k'
    cause: >-
      Kustomize does not know a field or form that the kustomization uses. kubectl has its own copy built in, which
      stayed at 2.0.3 up to kubectl 1.20. Otherwise the field is misspelt or was removed.
    zh: kustomization 与 Kustomize 版本不匹配（kubectl 1.20 及以前内置 2.0.3）。请使用项目要求的版本。
    fix:
      - text: Build with the standalone Kustomize of the version that the project names, or upgrade kubectl.
        command: kustomize build <folder> | kubectl apply -f -
    ask: [what-happened, kubernetes-version]
    references:
      - https://github.com/kubernetes/kubectl/issues/955
      - https://github.com/kubeflow/website/issues/2131
      - https://github.com/kubernetes-sigs/kustomize/blob/master/README.md
    examples:
      fires:
        - source: https://github.com/kubernetes/kubectl/issues/955
          text: 'error: rawResources failed to read Resources: Load from path ../base failed: ''../base'' must be a file (got d=''/tmp/test/base'')'
      misses:
        - 'kustomize build k4'
