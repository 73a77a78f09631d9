patterns:
  - id: kubectl-patch-type-unsupported
    title: Custom resources do not take a strategic merge patch
    zh_title: 自定义资源不支持 strategic merge patch
    category: config
    confidence: certain
    match:
      - 'accepted media types include: application/json-patch\+json, application/merge-patch\+json(?:, application/apply-patch\+yaml)?(?:$|[^,])|strategic.merge.patch(?:\+json)? is not supported (?:for|by)|cannot apply strategic merge patch for'
    cause: >-
      The default patch type, strategic merge, needs the schema of a built-in type. A custom resource accepts only a
      JSON merge patch, a JSON patch or server-side apply.
    zh: 自定义资源不支持 strategic merge patch，请加上 --type=merge 或 --type=json。
    fix:
      - text: >-
          Add `--type=merge` or `--type=json`. In a client library, send `Content-Type: application/merge-patch+json`.
        zh: '加上 `--type=merge` 或 `--type=json`。在客户端库中请发送 `Content-Type: application/merge-patch+json`。'
        where: cluster
        risk: change
        warning: A merge patch replaces whole lists.
        zh_warning: merge patch 会替换整个列表。
        confirm: kubectl prints `patched`.
        zh_confirm: kubectl 输出 `patched`。
    references:
      - https://github.com/kubernetes/kubernetes/issues/97423
      - https://github.com/kubernetes/kubectl/issues/1280
      - https://github.com/kubernetes/kubernetes/issues/71024
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/71024
          text: 'Error from server (UnsupportedMediaType): the body of the request was in an unknown format - accepted media types include: application/json-patch+json, application/merge-patch+json'
      misses:
        - 'kubectl patch foo bar --type=merge'

  - id: kubectl-json-quotes-lost
    title: The shell removed the quotes from the JSON
    category: config
    match:
      - {all: ['invalid character ''\w'' looking for beginning of object key string|invalid character ''\\'''''' looking for beginning of value|unable to parse \"''\{|Invalid JSON Patch', 'kubectl .*(?:patch|--overrides)']}
    explains: [manifest-yaml-syntax]
    cause: >-
      The patch does not arrive as valid JSON. Windows PowerShell strips the inner double quotes from an argument, and
      cmd does not treat single quotes as quoting.
    zh: Windows 的 shell 去掉了 JSON 中的引号。请转义双引号，或使用 --patch-file。
    fix:
      - text: Put the patch in a file and pass `--patch-file`, or escape each inner quote as `\"`.
    references:
      - https://github.com/argoproj/argo-cd/issues/6418
    examples:
      fires:
        - source: https://github.com/argoproj/argo-cd/issues/6418
          text: |
            kubectl patch svc argocd-server -n argocd -p '{"spec": {"type": "LoadBalancer"}}'
            Error from server (BadRequest): invalid character 's' looking for beginning of object key string
      misses:
        - 'invalid character ''s'' looking for beginning of object key string'

  - id: kubectl-discovery-throttled
    title: kubectl repeats API discovery and throttles itself
    category: config
    fallback: true
    match:
      - 'failed to write cache to \S*\.kube/\S+ due to .*permission denied'
      - {all: ['(?:Throttling request took|due to client-side throttling).*GET:\S+/apis/\S+\?timeout=32s', {says: 'throttl|kubectl.{0,40}(?:slow|long|慢)'}, {any: ['kubectl', {says: 'kubectl'}, {fact: {project: '^kubectl$'}}]}]}
    cause: >-
      This is client-side throttling, not a busy server. kubectl asks for every API group when its discovery cache is
      missing or stale, which happens at each call if `~/.kube/cache` is not writable. Many CRDs make it slower, above
      all with an old kubectl.
    zh: 这是客户端限流：discovery 缓存不可写或 CRD 太多。请修正 ~/.kube/cache 的权限并升级 kubectl。
    fix:
      - text: Make the cache writable for your user. In a container, keep it between calls.
        command: sudo chown -R $(id -u):$(id -g) $HOME/.kube
      - text: >-
          Use the newest kubectl that the cluster supports. In the log of a controller, an occasional such line is
          harmless.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubernetes/issues/86462
      - https://github.com/kubernetes/kubectl/issues/1126
      - https://github.com/rancher/rancher/issues/35685
      - https://github.com/kubernetes/kubernetes/issues/101631
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/101631
          title: 'kubectl api returns Throttling request took message'
          text: '97555 request.go:655] Throttling request took 1.184984731s, request: GET:https://10.0.1.1:6443/apis/coordination.k8s.io/v1?timeout=32s'
      misses:
        - 'Throttling request took 1.184984731s, request: GET:https://10.0.1.1:6443/apis/coordination.k8s.io/v1?timeout=32s'

  - id: kubectl-completion-not-loaded
    title: The shell's completion system is not loaded
    category: host
    match:
      - {all: ['(?:_get_comp_words_by_ref|_init_completion|_filedir): (?:command not found|未找到命令)|command not found: (?:compdef|complete|compinit)', {any: [{any: ['kubectl', {says: 'kubectl'}, {fact: {project: '^kubectl$'}}]}, 'completion']}]}
    explains: [cluster-tool-not-on-path]
    cause: >-
      The script from `kubectl completion` builds on the `bash-completion` package in bash, and on `compinit` in zsh.
    zh: bash 需要安装并加载 bash-completion；zsh 需要先执行 compinit。
    fix:
      - text: >-
          For bash, install `bash-completion` and source `/usr/share/bash-completion/bash_completion`, or log in again.
      - text: For zsh, put `autoload -Uz compinit && compinit` in `~/.zshrc` before the completion line.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubectl/issues/125
      - https://github.com/kubernetes/website/issues/41615
      - https://github.com/labring/sealos/issues/692
    examples:
      fires:
        - source: https://github.com/labring/sealos/issues/692
          text: 'kubectl des-bash: _get_comp_words_by_ref: command not found'
      misses:
        - 'bash: kubectl: command not found'

  - id: kubectl-editor-unusable
    title: kubectl edit cannot run its editor
    category: host
    confidence: certain
    match:
      - 'unable to launch the editor|there was a problem with the editor'
    cause: >-
      `kubectl edit` starts `KUBE_EDITOR`, then `EDITOR`, then `vi`. That program is not installed (a shell alias does
      not count), or exits with an error status.
    zh: 编辑器未安装或异常退出，请设置 KUBE_EDITOR。
    fix:
      - text: Name an editor that is installed.
        command: export KUBE_EDITOR=vim
    references:
      - https://github.com/kubernetes/website/issues/674
      - https://github.com/jetstack/tarmak/issues/255
    examples:
      fires:
        - source: https://github.com/jetstack/tarmak/issues/255
          text: 'error: unable to launch the editor "vi"'
      misses:
        - 'Edit cancelled, no changes made.'

  - id: kubectl-edit-not-saved
    title: kubectl edit saw no valid change
    category: config
    fallback: true
    match:
      - 'Edit cancelled, no valid changes were saved'
      - {all: ['Edit cancelled, no changes made', {says: 'even (?:when|though|if|after)|immediately|instantly|before I'}]}
    cause: >-
      Either the edited object was invalid, through its YAML indentation or a field that cannot change, and was saved
      again without a correction, or the editor returned before the file was saved, as graphical editors do.
    zh: 修改后的对象不合法（缩进或不可变字段），或编辑器在保存前就返回了。
    fix:
      - text: >-
          Apply the copy that kubectl kept in `/tmp` with `kubectl apply -f` to read the reason. It is also in the
          comment at the top of the reopened file.
      - text: Make a graphical editor wait, as with `KUBE_EDITOR="code --wait"`.
    ask: [what-happened]
    references:
      - https://github.com/kubernetes/kubectl/issues/61
      - https://github.com/kubernetes/kubectl/issues/677
    examples:
      fires:
        - source: https://github.com/kubernetes/kubectl/issues/677
          text: 'A copy of your changes has been stored to "/tmp/kubectl-edit-4jyoa.yaml" error: Edit cancelled, no valid changes were saved.'
      misses:
        - 'Edit cancelled, no changes made.'

  - id: kubectl-expose-finds-no-port
    title: kubectl expose finds no port
    category: config
    confidence: certain
    match:
      - 'couldn''t find port via --port flag or introspection'
    cause: The pod template declares no `containerPort`, so kubectl cannot tell which port the Service should have.
    zh: Pod 没有声明 containerPort，请给 kubectl expose 加上 --port。
    fix:
      - text: Add `--port`, and `--target-port` if the container listens on another.
    references:
      - https://github.com/aws-samples/aws-workshop-for-kubernetes/issues/73
    examples:
      fires:
        - source: https://github.com/aws-samples/aws-workshop-for-kubernetes/issues/73
          text: 'error: couldn''t find port via --port flag or introspection'
      misses:
        - 'service/nginx exposed'

  - id: kubectl-jsonpath-not-parsed
    title: kubectl cannot parse the JSONPath template
    category: config
    match:
      - 'error parsing jsonpath'
    cause: >-
      Either the shell changed the quoting, as cmd and PowerShell do with examples written for bash, or the template
      uses something that kubectl's JSONPath lacks, such as regular expressions.
    zh: JSONPath 的引号被 shell 改变了（常见于 Windows），或使用了不支持的语法（如正则）。
    fix:
      - text: >-
          Compare the template in the message with what you typed. On Windows, put double quotes around it and single
          quotes around literals.
      - text: For regular expressions and other complex filters, use `-o json` with `jq`.
    references:
      - https://github.com/kubernetes/website/issues/9606
      - https://github.com/MicrosoftDocs/azure-docs/issues/95392
      - https://github.com/kubernetes/kubernetes/issues/61406
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/61406
          text: 'error: error parsing jsonpath {.items[?(@.metadata.name=~/^test$/)].metadata.name}, unrecognized character in action: U+007E ''~'''
      misses:
        - 'kubectl get pods -o jsonpath=''{.items[*].metadata.name}'''

  - id: field-selector-not-supported
    title: The field cannot be used in a field selector
    category: config
    match:
      - 'field label not supported: (?P<field>[\w.]+)|"(?P<field__2>[\w.]+)" is not a known field selector'
    cause: >-
      The API server can select on only a few fields of each type: `metadata.name`, `metadata.namespace`, and some
      others such as `spec.nodeName` and `status.phase` of pods. {{field}} is not one of them.
    zh: field selector 只支持少数字段，请改用 label selector 或在客户端过滤。
    fix:
      - text: Select by label, or filter the output of `-o json` with `jq`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/50234
      - https://github.com/kubernetes/minikube/blob/v0.28.0/vendor/k8s.io/kubernetes/pkg/apis/core/v1/conversion.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/v0.28.0/vendor/k8s.io/kubernetes/pkg/apis/core/v1/conversion.go
          text: 'field label not supported: status.qosClass'
      misses:
        - 'kubectl get pods --field-selector status.phase=Running'

  - id: kubelet-newer-than-api-server-selector
    title: The node is newer than the API server
    category: version
    match:
      - 'failed to list \*v1\.Service: (?:"spec\.clusterIP" is not a known field selector|field label not supported: spec\.clusterIP)'
    explains: [field-selector-not-supported, container-config-error]
    cause: >-
      This kubelet lists Services with a field selector that the older API server does not know, so it can start no
      pod. A kubelet must never be newer than the control plane.
    fix:
      - text: Compare the versions of the nodes and the server.
        command: kubectl get nodes; kubectl version
      - text: Upgrade the control plane first, or install the server's version on this node.
    references:
      - https://github.com/k3s-io/k3s/issues/11468
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/11468
          text: 'W1212 15:26:25.844789    7711 reflector.go:561] k8s.io/client-go@v1.31.3-k3s1/tools/cache/reflector.go:243: failed to list *v1.Service: "spec.clusterIP" is not a known field selector: only "metadata.name", "metadata.namespace"'
      misses:
        - Pods end up in CreateContainerConfigError.
