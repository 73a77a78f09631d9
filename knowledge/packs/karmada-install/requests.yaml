requests:
  - id: karmada-host-events
    text: Show the events in Karmada's namespace on the host cluster.
    why: They name failed image pulls, volumes and scheduling.
    command: '{{kubectl_host}} get events -n {{karmada_namespace}} --sort-by=.lastTimestamp'
    have:
      - '\b(?:Normal|Warning) (?:Scheduled|Pulling|Pulled|Failed\w*|BackOff|Unhealthy)\b'
    about: 'get events'
    zh: 请贴出 host 集群上 Karmada 命名空间的事件。
    zh_why: 镜像拉取、存储和调度的失败都会记录在其中。
    outcomes:
      - result: empty
        means: There are no events. They are kept for only an hour, so the pods' state has to tell.
        zh: 没有事件。事件只保留一小时，需要通过 Pod 的状态来判断。
        ask: [karmada-pods]
      - result: healthy
        means: The events show no warning, so images, volumes and scheduling are not the problem.
        zh: 事件里没有告警，所以问题不在镜像、存储和调度。
        ask: [logs]

  - id: karmada-apiservices
    text: Show the state of the Cluster APIService in Karmada.
    why: Its condition says why karmada-aggregated-apiserver cannot be used.
    command: '{{kubectl_karmada}} describe apiservice v1alpha1.cluster.karmada.io'
    have:
      - 'FailedDiscoveryCheck|ServiceNotFound|MissingEndpoints|failing or missing response|error trying to reach service|all checks passed'
    about: 'apiservice'
    zh: 请贴出 Karmada 中 Cluster APIService 的状态。
    zh_why: 其中会写明 karmada-aggregated-apiserver 不可用的原因。
    outcomes:
      - result: not-found
        means: The Cluster APIService is not registered here. Either this is not the Karmada API server, or the install stopped before that step.
        zh: 这里没有注册 Cluster APIService。要么连接的不是 Karmada API server，要么安装没有执行到这一步。
        ask: [karmada-install]
      - when: ['all checks passed']
        means: The Cluster API is available now.
        zh: Cluster API 目前可用。
        rules_out: [karmada-cluster-api-unavailable]
      - when: ['FailedDiscoveryCheck|MissingEndpoints']
        means: karmada-apiserver gets no good answer from karmada-aggregated-apiserver.
        zh: karmada-apiserver 没有从 karmada-aggregated-apiserver 得到正常的响应。
        ask: ['logs:karmada-aggregated-apiserver']

  - id: karmada-apiserver-service
    text: Show karmada-apiserver's Service and endpoints, and say where you connect from.
    why: This shows whether the address that you use is the current one.
    command: '{{kubectl_host}} get svc,endpoints -n {{karmada_namespace}}'
    have:
      - {signal: row, where: {name: 'apiserver$', columns: 'cluster-ip|endpoints'}}
    about: 'get (?:svc|service|ep|endpoints)'
    zh: 请贴出 karmada-apiserver 的 Service 和 Endpoints，并说明从哪里访问。
    zh_why: 用于确认所用地址是否仍然正确。
    outcomes:
      - result: empty
        means: There is no Service in that namespace, so Karmada is elsewhere or its install stopped early.
        zh: 该命名空间里没有 Service，Karmada 可能在别处，或者安装很早就中断了。
        ask: [karmada-install]
      - when: [{signal: row, where: {name: 'karmada-apiserver$', endpoints: '<none>|^\d+[smhd]'}}]
        means: The Service has no ready pod behind it, so the address is not the problem.
        zh: Service 后面没有就绪的 Pod，所以问题不在地址。
        ask: ['logs:karmada-apiserver']
      - when: [{signal: row, where: {name: 'karmada-apiserver$', type: ClusterIP}}]
        means: The Service is of type ClusterIP, so its address works only inside the host cluster.
        zh: Service 的类型是 ClusterIP，它的地址只能在 host 集群内部访问。
      - when: [{signal: row, where: {name: 'karmada-apiserver$', endpoints: ':\d'}}]
        means: karmada-apiserver is ready, so compare the kubeconfig's address with this Service's.
        zh: karmada-apiserver 已就绪，请对比 kubeconfig 中的地址和这个 Service 的地址。
        ask: [kubectl-target]

  - id: karmada-images
    text: List the image versions that Karmada's components run, and say which version you came from.
    why: Images, flags and CRDs must belong to one release.
    command: '{{kubectl_host}} get deploy -n {{karmada_namespace}} -o wide'
    have:
      - 'karmada/karmada-[a-z-]+:\w'
    about: 'image (?:tag|version)|镜像版本'
    zh: 请列出 Karmada 各组件的镜像版本，并说明升级前的版本。
    zh_why: 镜像、参数和 CRD 必须属于同一版本。
    outcomes:
      - result: empty
        means: There is no Deployment in that namespace, so Karmada is in another namespace or cluster.
        zh: 该命名空间里没有 Deployment，Karmada 在别的命名空间或集群里。
        ask: [karmada-install]
      - when: ['karmada/karmada-[a-z-]+:latest']
        means: A component runs the `latest` tag, which follows the main branch and can be ahead of the installed CRDs and flags.
        zh: 有组件使用了 `latest` 标签，它跟随主干分支，可能比已安装的 CRD 和参数更新。

  - id: karmada-helm-jobs
    text: Paste the state and logs of the chart's jobs (pre-install, static-resource, post-install), without any keys.
    why: Helm reports only that one of them did not finish.
    command: |
      {{kubectl_host}} describe pods -n {{karmada_namespace}} -l job-name
      {{kubectl_host}} logs -n {{karmada_namespace}} -l job-name --tail=20
    when:
      - fact: {install: '^(?:helm)?$'}
    have:
      - '^\+ kubectl apply '
      - 'Controlled By: Job/'
    about: '(?:pre|post)-install|static-resource'
    zh: 请贴出 chart 各 Job（pre-install、static-resource、post-install）的状态和日志（去掉密钥）。
    zh_why: Helm 只会报告其中某个没有完成。
    outcomes:
      - result: empty
        means: No job has a pod. They have finished and been removed, or could not be created.
        zh: 没有任何 Job 的 Pod。它们已完成并被清理，或者根本没能创建。
        ask: [karmada-pods, karmada-host-events]

  - id: karmada-helm-values
    text: Give the Helm command, the chart version and the values that you changed, without certificates or keys.
    why: The namespace, certificate mode and components decide what the chart creates.
    when:
      - fact: {install: helm}
    have:
      - {signal: command, where: {program: helm, verb: 'install|upgrade'}}
    about: 'values'
    zh: 请给出 Helm 命令、chart 版本和修改过的 values（不要包含证书和私钥）。
    zh_why: 命名空间、证书模式和组件列表决定了 chart 创建的内容。
    outcomes:
      - when: ['installMode[=:] ?"?agent']
        means: This release installs only karmada-agent, so its log is the one that matters.
        zh: 这个 release 只安装 karmada-agent，所以要看的是它的日志。
        ask: ['logs:karmada-agent']

  - id: karmada-init-container-log
    text: Paste the log of the init container of a waiting pod.
    why: It prints what it waits for.
    command: '{{kubectl_host}} logs -n {{karmada_namespace}} {{pod}} -c wait --tail=20'
    when:
      - fact: {install: '^(?:helm)?$'}
    have:
      - 'wait for karmada-static-resource-job finished|failed to connect to \S*:2379'
    about: 'init ?container'
    zh: 请贴出等待中的 Pod 的 init 容器日志。
    zh_why: 其中会打印它在等待什么。
    outcomes:
      - when: ['failed to connect to \S*:2379']
        means: The pod waits for etcd, which is down or cannot be reached by its name.
        zh: 该 Pod 在等待 etcd，而 etcd 没有运行或无法通过域名访问。
        ask: [karmada-pods, pod-dns-lookup]
      - when: ['wait for karmada-static-resource-job finished']
        means: The pod waits for the chart's static-resource job.
        zh: 该 Pod 在等待 chart 的 static-resource Job。
        ask: [karmada-helm-jobs]
      - result: empty
        means: The init container has printed nothing. Its state shows whether it has started.
        zh: init 容器没有任何输出。从它的状态可以看出是否已经启动。
        ask: [describe]

  - id: karmada-operator-instance
    text: Show the Karmada resource, with its status.
    why: Its conditions name the step at which the operator stopped.
    command: '{{kubectl_host}} get karmadas.operator.karmada.io -A -o yaml'
    have:
      - {signal: object, where: {kind: '^Karmada$'}}
    about: 'karmada (?:CR|resource)|get karmada'
    zh: 请贴出 Karmada CR 及其 status。
    zh_why: 其中的 conditions 会指出 operator 停在哪一步。
    outcomes:
      - when: [{any: ['^items: \[\]', '^No resources found']}]
        means: There is no Karmada resource. The operator installs nothing until you create one on the host cluster.
        zh: 没有 Karmada CR。在 host 集群上创建它之前，operator 不会安装任何东西。
      - when: [{signal: object, where: {kind: '^Karmada$'}}, {passage: 'status: "?False"? type: Ready'}]
        means: The operator has begun and has not finished.
        zh: operator 已开始安装，但还没有完成。
        ask: ['logs:karmada-operator', karmada-pods]

  - id: karmada-kind-create-log
    text: Paste kind's logs from `/tmp/karmada`.
    why: The script sends kind's errors there instead of to the screen.
    command: tail -n 40 /tmp/karmada/*.log
    where: workstation
    have:
      - 'Ensuring node image|failed to create cluster'
    about: '/tmp/karmada'
    zh: 请贴出 `/tmp/karmada` 下 kind 的日志。
    zh_why: 脚本把 kind 的报错写到了那里，而不是屏幕上。
    outcomes:
      - when: ['cannot open .?/tmp/karmada']
        means: There is no such log, so the script stopped before it ran kind.
        zh: 没有这些日志，说明脚本在运行 kind 之前就停止了。
        ask: [karmada-script-output]
      - when: ['Set kubectl context to "kind-', {none: ['failed to create cluster']}]
        means: kind did create the clusters shown, so the script failed at a later step.
        zh: kind 已成功创建所列的集群，脚本是在之后的步骤失败的。
        ask: [karmada-script-output]

  - id: karmada-script-tools
    text: Give the versions of kind, Docker and Go.
    why: The script uses whichever kind is installed, even one too old for its node image.
    command: kind version; docker version; go version
    where: workstation
    have:
      - fact: {kind_version: '.'}
    about: 'kind version|go version|docker version'
    zh: 请提供 kind、Docker 和 Go 的版本。
    zh_why: 脚本会直接使用已安装的 kind，即使它的版本过旧。
    outcomes:
      - when: ['Cannot connect to the Docker daemon|permission denied while trying to connect to the Docker']
        means: This user cannot use Docker, and kind needs it.
        zh: 当前用户无法使用 Docker，而 kind 依赖它。
        cause: karmada-script-docker-unavailable

  - id: karmada-script-output
    text: Paste the full output of the script (`local-up-karmada.sh` or `remote-up-karmada.sh`), as text.
    why: Its first error is the one that matters.
    where: workstation
    when:
      - fact: {install: '-up$'}
    have:
      - 'wait --for=condition|wait the \S+ ready|existence check|Waiting for the host clusters|timed out waiting for the condition'
    about: '(?:output|log) of (?:the )?script|脚本.{0,4}(?:输出|日志)'
    zh: 请以文本形式贴出脚本的完整输出。
    zh_why: 第一个报错才是关键。
    outcomes:
      - when: ['timed out waiting for the condition on pods/(?P<waiting>\S+)']
        means: The script waits for {{waiting}}, so the reason is in the host cluster's pods.
        zh: 脚本在等待 {{waiting}}，原因要从 host 集群的 Pod 中找。
        ask: [karmada-pods]

  - id: karmada-build-state
    text: Give the Go version and the commit that you build.
    why: The build needs the Go version in `go.mod`, and a clean checkout.
    command: go version; grep '^go ' go.mod; git describe --tags --dirty
    where: workstation
    have:
      - 'go version go1\.\d+'
    zh: 请提供 Go 版本和所构建代码的提交。
    zh_why: 构建需要 `go.mod` 要求的 Go 版本和干净的代码。
    outcomes:
      - when: ['fatal: (?:No names found|No tags can describe|not a git repository)']
        means: This checkout has no tags, from which the build takes its version.
        zh: 这份代码没有 tag，而构建要从 tag 获取版本号。
        cause: karmada-script-checkout-without-tags
      - when: ['^v\d\S*-dirty$']
        means: The checkout has local changes, so try a clean one first.
        zh: 代码中有本地修改，请先用干净的代码试一下。

  - id: karmada-dashboard-log
    text: Paste the log of `karmada-dashboard-api`, without tokens.
    why: It shows whether the dashboard reaches the host cluster and Karmada.
    command: '{{kubectl_host}} logs -n {{karmada_namespace}} deployment/karmada-dashboard-api --tail=50'
    have:
      - 'Starting Karmada Dashboard API'
    zh: 请贴出 `karmada-dashboard-api` 的日志（去掉 token）。
    zh_why: 用于确认 dashboard 能否连上 host 集群和 Karmada。
    outcomes:
      - result: not-found
        means: The dashboard's API is not deployed under that name in this namespace.
        zh: 该命名空间里没有以这个名称部署的 dashboard API。
        ask: [karmada-dashboard-install]
      - result: healthy
        means: The dashboard's API logs no error, so the failing request's response has to tell.
        zh: dashboard API 的日志里没有报错，需要看失败请求的响应。
        ask: [karmada-dashboard-response]

  - id: karmada-dashboard-response
    text: In the browser's developer tools, copy the response of the failing `/api/v1` request, without your token.
    why: The page shows a general message, and the response has the real error.
    where: workstation
    have:
      - '"code": ?\d+, ?"message":'
    zh: 请在浏览器开发者工具中复制失败的 `/api/v1` 请求的响应（不要包含 token）。
    zh_why: 页面只显示笼统的提示，真正的报错在响应里。
    outcomes:
      - result: empty
        means: The response is empty, so the request may not have reached the dashboard's API.
        zh: 响应为空，请求可能没有到达 dashboard 的 API。
        ask: [karmada-dashboard-log]

  - id: karmada-dashboard-install
    text: Say how you installed the dashboard (manifests or Helm), its version, and which kubeconfig is in its Secret, without its keys.
    why: The manifests and the chart expect different Secrets.
    have:
      - {signal: command, where: {verb: 'install|upgrade|apply', text: 'dashboard'}}
    zh: 请说明 dashboard 的安装方式（清单或 Helm）、版本，以及 Secret 中放的是哪个 kubeconfig（不要贴密钥）。
    zh_why: 清单和 chart 使用的 Secret 不同。
    outcomes:
      - when: [{signal: command, where: {verb: 'install|upgrade|apply'}}]
        means: With the install method known, the API's log shows whether its kubeconfig works.
        zh: 知道安装方式后，可以从 API 的日志看出它的 kubeconfig 是否可用。
        ask: [karmada-dashboard-log]

  - id: karmada-script-healthz
    text: Make the script's health check by hand, and paste the output.
    why: The script hides its error.
    command: kubectl --kubeconfig ~/.kube/karmada.config --context karmada-host get --raw=/healthz -v=6
    where: workstation
    have:
      - {signal: command, where: {program: kubectl, text: '--raw[= ]/healthz'}}
    zh: 请手动执行脚本的健康检查，并贴出输出。
    zh_why: 脚本隐藏了它的报错。
    outcomes:
      - when: ['^ok$']
        means: The host cluster answers now, so it may only have been slow to start.
        zh: host 集群现在有响应，之前可能只是启动较慢。
        rules_out: [karmada-script-cluster-unreachable]

  - id: karmada-deployments
    text: List Karmada's Deployments on the host cluster.
    why: A component that has no pod shows here, and in no pod list or log.
    command: '{{kubectl_host}} get deployments -n {{karmada_namespace}}'
    when:
      - fact: {product: karmada}
    have:
      - {signal: row, where: {name: 'karmada-(?:apiserver|controller-manager|scheduler|webhook)$', columns: up-to-date}}
    about: 'get deploy'
    zh: 请列出 host 集群上 Karmada 的各个 Deployment。
    zh_why: 没有 Pod 的组件只能从这里看出，Pod 列表和日志里都看不到。
    outcomes:
      - result: empty
        means: There is no Deployment in that namespace, so Karmada is in another namespace or cluster.
        zh: 该命名空间里没有 Deployment，Karmada 在别的命名空间或集群里。
        ask: [karmada-install]
      - when: [{pattern: karmada-component-scaled-to-zero}]
        means: One component is scaled to 0.
        zh: 有一个组件的副本数为 0。
        cause: karmada-component-scaled-to-zero
      - when: [{signal: row, where: {name: 'karmada-', ready: '^0/[1-9]', up-to-date: '^0$'}}]
        means: '{{name}} has not been able to create a pod.'
        zh: '{{name}} 没能创建出 Pod。'
        ask: [karmada-host-events]
      - when: [{signal: row, where: {name: 'karmada-', ready: '^0/[1-9]', columns: up-to-date}}]
        means: '{{name}} has no ready pod.'
        zh: '{{name}} 没有就绪的 Pod。'
        ask: [karmada-pods]
      - result: healthy
        means: Every listed component has a ready pod.
        zh: 列出的每个组件都有就绪的 Pod。
        rules_out: [karmada-component-scaled-to-zero]
