patterns:
  - id: kubectl-plugin-not-found
    title: kubectl finds no such command or plugin
    category: config
    match:
      - 'unknown command \\?"(?P<name>krew|oidc-login|ctx|ns|tree|neat|convert|minio|cnpg|argo|kadalu|directpv|node-shell)\\?" for \\?"kubectl'
      - 'unable to find any kubectl plugins in your PATH'
      - {all: ['unknown command \\?"(?P<name>[\w-]+)\\?" for \\?"kubectl\\?"', {any: ['krew', {says: 'krew|plugin'}]}]}
    unless:
      - 'unknown command "karmada"'
    cause: >-
      kubectl runs a plugin by looking on `PATH` for an executable named `kubectl-NAME`. It is not installed, or its
      directory, such as `~/.krew/bin`, is not on this shell's `PATH`.
    zh: kubectl 在 `PATH` 中找不到 `kubectl-NAME` 插件。请安装插件，并把 `~/.krew/bin` 等目录加入 `PATH`。
    fix:
      - text: See which plugins it finds.
        command: kubectl plugin list
      - text: >-
          Install the plugin, make it executable, add its directory to `PATH`, and open a new shell. `sudo` uses another
          `PATH`.
    ask: [what-happened]
    references:
      - https://github.com/applejag/kubectl-klock/issues/16
      - https://github.com/ahmetb/kubectl-tree/issues/29
      - https://github.com/kubernetes-sigs/krew/issues/790
    examples:
      fires:
        - source: https://github.com/ahmetb/kubectl-tree/issues/29
          text: 'Error: unknown command "tree" for "kubectl"'
        - source: https://github.com/kubernetes-sigs/krew/issues/790
          text: 'error: unable to find any kubectl plugins in your PATH'
      misses:
        - 'error: unknown command "gett" for "kubectl"'

  - id: kubectl-verb-used-as-resource
    title: A kubectl command was given as a resource type
    category: config
    match:
      - 'the server doesn''t have a resource type ["“](?P<word>logs?|describe|exec|version|cluster-info|contexts?|top)["”]'
    explains: [kubectl-finds-no-built-in-types]
    cause: '`{{word}}` is not a resource, so `kubectl get` and `kubectl describe` cannot show it.'
    zh: '`{{word}}` 不是资源类型。例如查看日志应使用 `kubectl logs POD`。'
    fix:
      - text: Use the command itself, such as `kubectl logs POD`, `kubectl version` or `kubectl config get-contexts`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/93003
      - https://github.com/linode/docs/pull/4370
    examples:
      fires:
        - source: https://github.com/linode/docs/pull/4370
          text: 'error: the server doesn''t have a resource type "logs"'
      misses:
        - 'error: the server doesn''t have a resource type "pods"'

  - id: kubectl-gets-no-manifest
    title: kubectl was given no objects
    category: config
    fallback: true
    match:
      - 'error: (?:no objects passed to (?:apply|create|replace)|must specify one of -f and -k)'
    cause: >-
      The input is missing or empty: `-f` got no value, the file holds only comments, or the command before the pipe
      failed or printed nothing.
    zh: kubectl 没有收到任何对象：缺少 `-f`、文件为空，或管道前的命令没有输出。
    fix:
      - text: >-
          Run the command before the pipe alone, or print the file, and mend the first error that shows. In a script,
          check that the variable with the path is set.
    references:
      - https://github.com/istio/istio/issues/23751
      - https://github.com/Azure/k8s-deploy/issues/33
      - https://github.com/kubernetes/kubectl/blob/dee3483a3d6a64c07fdf746caf80af446dee99ac/pkg/cmd/apply/apply.go
    examples:
      fires:
        - source: https://github.com/Azure/k8s-deploy/issues/33
          text: 'error: must specify one of -f and -k'
        - source: https://github.com/kubernetes/kubectl/blob/dee3483a3d6a64c07fdf746caf80af446dee99ac/pkg/cmd/apply/apply.go
          text: 'error: no objects passed to apply'
      misses:
        - 'error: no matching resources found'

  - id: kubectl-apply-needs-a-name
    title: kubectl apply needs metadata.name
    category: config
    match:
      - 'cannot use generate name with apply|from server for: "[^"]*": resource name may not be empty'
    cause: >-
      `kubectl apply` looks the object up by name, and this one has none. It uses `generateName`, or `name` is missing
      or wrongly indented.
    zh: '`kubectl apply` 需要 `metadata.name`。使用 `generateName` 时请改用 `kubectl create`。'
    fix:
      - text: Use `kubectl create -f` for `generateName`. Otherwise set `metadata.name`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/44501
      - https://github.com/kubernetes/kubectl/blob/dee3483a3d6a64c07fdf746caf80af446dee99ac/pkg/cmd/apply/apply.go
      - https://github.com/kubernetes/kubectl/issues/835
    examples:
      fires:
        - source: https://github.com/kubernetes/kubectl/issues/835
          text: 'from server for: "taskrun.yaml": resource name may not be empty'
      misses:
        - 'error: resource name may not be empty'

  - id: kubectl-wait-finds-nothing
    title: kubectl wait ran before the objects existed
    category: config
    fallback: true
    match:
      - 'error: no matching resources found'
    cause: >-
      `kubectl wait` fails at once when nothing matches. A controller has not created the pods yet, or the selector or
      namespace is wrong.
    zh: 没有匹配对象时 `kubectl wait` 会立即失败。请先等待对象创建，并核对标签和命名空间。
    fix:
      - text: >-
          Check the selector and namespace with `kubectl get`. Then wait on the owner with `kubectl rollout status`, or
          retry until the objects exist.
      - text: From kubectl 1.31, `kubectl wait --for=create` waits for a named object to appear.
    references:
      - https://github.com/kubernetes/kubernetes/issues/65868
      - https://github.com/kubernetes/kubectl/blob/v0.31.0/pkg/cmd/wait/wait.go
      - https://github.com/kubernetes/kubernetes/issues/90741
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/90741
          text: 'error: no matching resources found'
      misses:
        - 'No resources found in default namespace.'

  - id: exec-into-finished-pod
    title: The pod has already finished
    category: config
    fallback: true
    match:
      - 'cannot (?:exec into|attach) a container in a completed pod'
    cause: '`kubectl exec` needs a running container, and this pod''s main process has exited.'
    zh: Pod 的主进程已退出，无法 exec。请查看日志，或让容器保持运行。
    fix:
      - text: >-
          Read its output with `kubectl logs`. For a shell, start a pod from the same image with a command that lasts,
          such as `sleep 3600`.
    references:
      - https://github.com/kubernetes/kubectl/blob/dee3483a3d6a64c07fdf746caf80af446dee99ac/pkg/cmd/exec/exec.go
      - https://github.com/kubernetes/website/issues/21383
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/21383
          text: 'cannot exec into a container in a completed pod; current phase is Succeeded'
      misses:
        - 'error: unable to upgrade connection: Unauthorized'

  - id: exec-container-not-running
    title: The container is not running
    category: config
    confidence: possible
    match:
      - 'unable to upgrade connection: container not found \("'
    cause: The pod exists, but this container has not started or has crashed, so there is nothing to exec into.
    zh: 容器尚未启动或已经崩溃，因此无法 exec。
    fix:
      - text: Find out from the pod's events and `kubectl logs --previous` why it is not running.
    ask: [describe, pods]
    references:
      - https://github.com/kubernetes/website/issues/14781
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/14781
          text: 'unable to upgrade connection: container not found ("task-pv-container")'
      misses:
        - 'error: unable to upgrade connection: Unauthorized'

  - id: kubectl-debug-not-supported
    title: The cluster does not offer ephemeral containers
    category: version
    match:
      - 'ephemeral containers are disabled for this cluster'
    cause: >-
      `kubectl debug` on a pod adds an ephemeral container. That feature is on by default only from Kubernetes 1.23.
    zh: 临时容器从 Kubernetes 1.23 起才默认开启。请升级、开启特性门控，或使用 `--copy-to`。
    fix:
      - text: Upgrade, or enable the `EphemeralContainers` feature gate on the control plane and the kubelets.
      - text: Meanwhile, `kubectl debug --copy-to` debugs a copy of the pod and needs no gate.
    references:
      - https://github.com/kubernetes/kubectl/blob/dee3483a3d6a64c07fdf746caf80af446dee99ac/pkg/cmd/debug/debug.go
      - https://github.com/kubernetes/kops/issues/9469
    examples:
      fires:
        - source: https://github.com/kubernetes/kops/issues/9469
          text: 'ephemeral containers are disabled for this cluster'
      misses:
        - 'The node was low on resource: ephemeral-storage.'

  - id: kubectl-proxy-filters-host
    title: kubectl proxy refuses the host name in the request
    zh_title: kubectl proxy 拒绝了请求中的主机名
    category: config
    match:
      - {all: [{any: ['kubectl .*proxy', {says: 'kubectl proxy'}]}, {any: ['<h3>Unauthorized</h3>|^Forbidden$', {says: '<h3>Unauthorized</h3>'}]}]}
    explains: [api-credentials-rejected, port-forward-listens-on-localhost]
    cause: >-
      `kubectl proxy` answers only requests addressed to localhost. `--accept-hosts` is matched against the host in the
      URL, not against the client's address.
    zh: '`kubectl proxy` 默认只接受发往 localhost 的请求；`--accept-hosts` 匹配的是 URL 中的主机名，而不是客户端地址。'
    fix:
      - text: Run the proxy on your own machine, or reach it through an SSH tunnel, and open `http://localhost:8001`.
        zh: 在自己的机器上运行代理，或者通过 SSH 隧道访问，然后打开 `http://localhost:8001`。
        where: workstation
        risk: none
      - text: Otherwise set `--address`, and put the host from your URL in `--accept-hosts`.
        zh: 否则请设置 `--address`，并把 URL 中的主机加入 `--accept-hosts`。
        where: workstation
        risk: change
        warning: Anyone who can reach that port then acts with your credentials.
        zh_warning: 之后任何能访问该端口的人都能以你的凭据操作。
        confirm: '`curl http://<host>:8001/version` answers.'
        zh_confirm: '`curl http://<host>:8001/version` 有响应。'
    ask: [what-happened]
    references:
      - https://github.com/kubernetes-retired/dashboard/issues/692
      - https://github.com/kubernetes/kubectl/issues/142
    examples:
      fires:
        - source: https://github.com/kubernetes/kubectl/issues/142
          text: |
            kubectl proxy --port=8080 --address=10.0.1.100 --accept-hosts='^10\.0\.2\.200$'
            <h3>Unauthorized</h3>
        - source: https://github.com/kubernetes/kubectl/blob/master/pkg/proxy/proxy_server.go
          text: |
            $ kubectl proxy --address=10.0.1.100 &
            $ curl http://10.0.1.100:8001/version
            Forbidden
      misses:
        - 'kubectl proxy fails to start.'
