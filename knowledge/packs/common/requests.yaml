requests:
  - id: logs
    text: Paste the log of {{subject|the failing pod}}, as text.
    why: Its last lines usually name the cause.
    command: '{{logs}}'
    about: '\blogs?\b|journal|日志'
    zh: 请以文本形式贴出 {{subject|出错 Pod}} 的日志。
    zh_why: 最后几行通常会写明原因。
    outcomes:
      - result: empty
        means: The log is empty, so the program ended or was stopped before it wrote anything. Its state and events say which.
        zh: 日志为空，说明程序还没有输出就退出或被终止了。它的状态和事件会说明是哪一种。
        ask: [describe]
      - result: not-found
        when: [{fact: {component: '^karmada-'}}]
        means: There is no such pod, so the component may have no replicas or another name.
        zh: 没有这个 Pod，该组件可能没有副本，或者名称不同。
        ask: [karmada-deployments]
      - result: not-found
        means: There is no such pod now. It may have been replaced by one with a new name.
        zh: 这个 Pod 已不存在，可能已被名称不同的新 Pod 取代。
        ask: [pods]
      - when: [{fact: {component: '^karmada-'}}, '^error: timed out waiting for the condition$']
        means: kubectl waited in vain for a pod to read from, so that Deployment has none.
        zh: kubectl 没有等到可以读取日志的 Pod，说明该 Deployment 没有 Pod。
        ask: [karmada-deployments]
      - when: ['is waiting to start: (?P<waiting>ContainerCreating|PodInitializing|trying and failing to pull image|image can.t be pulled)']
        means: The container has not started ({{waiting}}), so it has no log yet. Its events say what it waits for.
        zh: 容器还没有启动（{{waiting}}），所以还没有日志。事件里会说明它在等什么。
        ask: [describe]
      - result: healthy
        means: This part of the log shows no error.
        zh: 这段日志里没有报错。

  - id: describe
    text: Show the state and events of {{subject|the failing pod}}.
    why: They say why it does not start, or why it was stopped.
    command: '{{describe}}'
    about: 'describe po|\bevents\b'
    zh: 请贴出 {{subject|出错 Pod}} 的状态和事件。
    zh_why: 其中会说明它为何没有启动或被终止。
    outcomes:
      - result: not-found
        when: [{fact: {component: '^karmada-'}}]
        means: There is no such pod, so the component may have no replicas or another name.
        zh: 没有这个 Pod，该组件可能没有副本，或者名称不同。
        ask: [karmada-deployments]
      - result: not-found
        means: There is no such pod now. It may have been replaced by one with a new name.
        zh: 这个 Pod 已不存在，可能已被名称不同的新 Pod 取代。
        ask: [pods]
      - result: empty
        means: No pod exists, so its controller has not created one. The namespace's events say why.
        zh: 没有任何 Pod，说明控制器没有创建出来。命名空间的事件会说明原因。
        ask: [namespace-events]
      - when: ['^Node: <none>', '^Events: <none>']
        means: The pod has neither a node nor an event, so no scheduler has looked at it lately.
        zh: Pod 既没有节点也没有事件，说明最近没有调度器处理过它。
        cause: scheduler-not-handling-pod
      - when: [{signal: container, where: {state: CrashLoopBackOff, reason: Completed}}]
        means: 'The container ends with exit code 0, so it does not crash: its command finishes.'
        zh: 容器的退出码是 0，说明它不是崩溃，而是命令执行完了。
        cause: container-exits-at-once
      - when: [{signal: container, where: {reason: '^Error$', exit_code: '^(?:[1-9]\d?|255)$'}}]
        means: The program itself exits, with code {{exit_code}}, so the reason is in its log.
        zh: 程序是自行退出的，退出码为 {{exit_code}}，原因在它的日志里。
        ask: [logs]
      - when: [{passage: 'Last State: Terminated Reason: Completed Exit Code: 0'}]
        means: 'The container ends with exit code 0, so it does not crash: its command finishes.'
        zh: 容器的退出码是 0，说明它不是崩溃，而是命令执行完了。
        cause: container-exits-at-once
      - result: healthy
        means: The state and events show no failure, so the next place to look is the log.
        zh: 状态和事件都没有异常，接下来需要看日志。
        ask: [logs]

  - id: as-text
    text: Paste the output in the screenshots as text.
    why: Text can be searched, and I could not read the images.
    when:
      - fact: {screenshots: '.', output: '^$'}
    zh: 请把截图里的输出以文本形式贴出来。
    zh_why: 文本可以检索，而且我没能读取这些图片。
    outcomes:
      - result: healthy
        means: That text shows no error.
        zh: 这段文本里没有报错。
        ask: [what-happened]

  - id: what-happened
    text: Give the exact command that you ran and its full output, with the error.
    why: The wording of the error is what identifies the cause.
    have:
      - fact: {output: '.'}
      - fact: {screenshots: '.'}
    zh: 请贴出执行的完整命令及其全部输出（含报错）。
    zh_why: 报错的原文是判断原因的依据。
    outcomes:
      - result: empty
        means: The command prints nothing, so there is no error to go by.
        zh: 命令没有任何输出，无法根据报错判断。
        ask: [steps]

  - id: steps
    text: List the steps to reproduce it, with the YAML manifests that you applied (no Secrets).
    why: A maintainer can then try the same.
    have:
      - all: [{signal: command}, {signal: object}]
    about: 'steps|reproduc|步骤|复现'
    zh: 请列出复现步骤，以及所用的 YAML（不要包含 Secret）。
    zh_why: 这样维护者可以照着复现。
    outcomes:
      - when: [{signal: object, where: {kind: 'PropagationPolicy$'}}]
        means: The steps include a policy, so its binding shows how far the resource got.
        zh: 步骤中包含分发策略，对应的 binding 会显示资源走到了哪一步。
        ask: [karmada-binding]

  - id: product-version
    text: Say which {{product_name}} version this is.
    why: Defaults and known bugs differ between releases.
    command: '{{version_command|}}'
    where: workstation
    when:
      - none: [{fact: {product: '^karmada$'}}, {fact: {project: '^etcd$'}}]
    have:
      - fact: {product_version: '.'}
    about: 'version|版本'
    zh: 请说明 {{product_name}} 的版本。
    zh_why: 不同版本的默认值和已知问题不同。

  - id: karmada-version
    instead: [karmada-images]
    text: Say which Karmada version this is.
    why: Fixes and flags differ between releases.
    command: '{{karmadactl}} version'
    where: workstation
    when:
      - fact: {product: karmada}
    have:
      - fact: {karmada_version: '.'}
    about: 'version|版本'
    zh: 请说明 Karmada 的版本。
    zh_why: 不同版本的参数和已修复的问题不同。
    outcomes:
      - when: ['GitVersion: ?"v0\.0\.0-master']
        means: That CLI was built without a version, so the images have to tell which release runs.
        zh: 这个 CLI 构建时没有写入版本号，需要通过镜像判断运行的版本。
        ask: [karmada-images]

  - id: karmada-install
    text: Say how Karmada was installed (`karmadactl init`, Helm, the operator or a script), with the command.
    why: Each installer sets the control plane up differently.
    when:
      - fact: {product: karmada}
    have:
      - fact: {install: '.'}
    zh: 请说明 Karmada 的安装方式（`karmadactl init`、Helm、operator 或脚本）及所用命令。
    zh_why: 不同安装方式部署出的控制面不同。
    outcomes:
      - when: [{fact: {install: '^operator$'}}]
        means: With the operator, the Karmada resource records how far the install got.
        zh: 使用 operator 时，Karmada CR 会记录安装进行到了哪一步。
        ask: [karmada-operator-instance]

  - id: karmada-pods
    text: List Karmada's pods on the host cluster.
    why: This shows which component fails first.
    command: '{{kubectl_host}} get pods -n {{karmada_namespace}} -o wide'
    when:
      - fact: {product: karmada}
    have:
      - {signal: pod, where: {component: '^karmada-'}}
    about: 'get po|pods? (?:status|state)|状态'
    zh: 请列出 host 集群上 Karmada 各 Pod 的状态。
    zh_why: 这样可以看出是哪个组件先出错。
    outcomes:
      - result: empty
        means: There is no pod in that namespace. Karmada is in another namespace or cluster, or its pods were never created.
        zh: 该命名空间里没有 Pod。Karmada 可能在别的命名空间或集群里，或者 Pod 从未被创建。
        ask: [karmada-deployments, karmada-install]
      - when: [{signal: pod, where: {pod: 'etcd-\d+$', status: 'Pending|ContainerCreating|Image'}}]
        means: '{{pod}} has not started, and the rest of Karmada waits for etcd.'
        zh: '{{pod}} 还没有启动，Karmada 的其他组件都在等待 etcd。'
        ask: ['describe:karmada-etcd']
      - when: [{signal: pod, where: {pod: 'etcd-\d+$', healthy: 'false'}}]
        means: '{{pod}} is not ready, and the rest of Karmada waits for etcd.'
        zh: '{{pod}} 没有就绪，Karmada 的其他组件都在等待 etcd。'
        ask: ['logs:karmada-etcd']
      - when: [{signal: pod, where: {component: '^karmada-apiserver$', healthy: 'false'}}]
        means: karmada-apiserver is not ready, and the other components depend on it.
        zh: karmada-apiserver 没有就绪，而其他组件都依赖它。
        ask: ['logs:karmada-apiserver']
      - when: [{signal: pod, where: {component: '^karmada-', healthy: 'false'}}]
        means: '{{pod}} is not ready.'
        zh: '{{pod}} 没有就绪。'
        ask: [logs, describe]
      - result: healthy
        means: The listed pods are all ready. A component that has no pod would not show among them.
        zh: 列出的 Pod 都已就绪。没有 Pod 的组件不会出现在这个列表里。
        ask: [karmada-deployments]

  - id: pods
    text: List the pods.
    why: This shows what else is failing, and on which node.
    command: '{{kubectl_host}} get pods -A -o wide'
    when:
      - none: [{pattern: apiserver-refuses-connections}, {pattern: apiserver-service-refuses-connections}]
    have:
      - signal: pod
    about: 'get po'
    zh: 请列出所有 Pod 的状态。
    zh_why: 这样可以看出还有哪些 Pod 异常、在哪个节点上。
    outcomes:
      - result: empty
        means: This cluster has no pods at all, so it has no working node or is not the cluster that you mean.
        zh: 这个集群里没有任何 Pod，可能没有可用的节点，或者并不是你要找的集群。
        ask: [nodes, kubectl-target]
      - when: [{signal: pod, where: {pod: '^(?:kube-proxy|calico-node|kube-flannel|cilium|weave-net)-', healthy: 'false'}}]
        means: '{{pod}} is not ready, and the other pods on its node depend on it for their network.'
        zh: '{{pod}} 没有就绪，同一节点上其他 Pod 的网络都依赖它。'
        ask: [logs, describe]
      - when: [{signal: pod, where: {healthy: 'false'}}]
        means: '{{pod}} is not ready.'
        zh: '{{pod}} 没有就绪。'
        ask: [describe, logs]
      - result: healthy
        means: The listed pods are all ready, so none of them is down.
        zh: 列出的 Pod 都已就绪，没有异常的 Pod。

  - id: nodes
    text: List the nodes.
    why: This shows their state, addresses, versions and runtime.
    command: '{{kubectl_host}} get nodes -o wide'
    when:
      - none: [{pattern: apiserver-refuses-connections}, {pattern: apiserver-service-refuses-connections}]
    have:
      - {signal: row, where: {columns: 'status roles'}}
    about: 'get no'
    zh: 请列出节点。
    zh_why: 其中有节点的状态、地址、版本和容器运行时。
    outcomes:
      - result: empty
        means: No node has registered, so nothing can run. The kubelet's log says why.
        zh: 没有任何节点注册，所以什么都无法运行。kubelet 的日志会说明原因。
        ask: ['logs:kubelet']
      - when: [{signal: row, where: {name: '.', status: '^NotReady'}}]
        means: The node {{name}} is not ready.
        zh: 节点 {{name}} 没有就绪。
        ask: [node-describe]
      - when: [{signal: row, where: {name: '.', status: SchedulingDisabled}}]
        means: The node {{name}} is cordoned, so it takes no new pods.
        zh: 节点 {{name}} 已被 cordon，不会接收新的 Pod。
      - result: healthy
        means: The listed nodes are all Ready.
        zh: 列出的节点都是 Ready。
        rules_out: [scheduling-nodes-cordoned]

  - id: kubernetes-version
    text: Say which Kubernetes version this is, and how the cluster was set up.
    why: Defaults and known bugs differ between releases.
    command:
      - when: [{fact: {distro: kubeadm}}]
        command: kubeadm version
      - when: [{fact: {distro: minikube}}]
        command: minikube version
      - command: kubectl version
    where: workstation
    when:
      - fact: {product: kubernetes}
      - none: [{fact: {project: '^etcd$'}}]
    have:
      - fact: {kubernetes_version: '.'}
      - '\b(?:Client|Server) Version: '
    about: 'version|版本'
    zh: 请说明 Kubernetes 的版本和集群的搭建方式。
    zh_why: 不同版本的默认值和已知问题不同。
    outcomes:
      - when: ['version difference between client \(\S+\) and server \(\S+\) exceeds']
        means: kubectl is more than one minor version away from the server, which is not supported and may be a fault of its own.
        zh: kubectl 与服务端相差不止一个次版本，这不受支持，本身也可能引起问题。

  - id: host-os
    text: Give the machine's OS, kernel and CPU architecture.
    why: Several failures belong to one distribution or architecture.
    command: cat /etc/os-release; uname -a
    where: failing-node
    have:
      - 'PRETTY_NAME=|\bLinux \S+ \d+\.\d+|\bDarwin Kernel Version '
    about: 'os-release|uname|\bOS\b|kernel|操作系统|内核'
    zh: 请提供机器的操作系统、内核版本和 CPU 架构。
    zh_why: 有些故障只出现在特定的发行版或架构上。
    outcomes:
      - when: ['\bLinux \S+ (?P<kernel>3\.\d+)\.']
        means: Kernel {{kernel}} is older than current Kubernetes releases and network plugins support.
        zh: 内核 {{kernel}} 低于当前 Kubernetes 版本和网络插件所支持的版本。

  - id: kind-logs
    text: Attach the logs of the kind cluster, as an archive of the folder that this prints.
    why: They hold the kubelet's and every container's log.
    command:
      - when: [{fact: {install: local-up}}]
        command: kind export logs --name karmada-host
      - when: ['failed to create cluster']
        command: kind create cluster --retain; kind export logs
      - command: kind export logs
    where: workstation
    have:
      - fact: {files: '\.(?:zip|gz|tgz|tar)\b'}
    about: 'export logs'
    zh: 请导出 kind 集群的日志，并把生成的目录打包上传。
    zh_why: 其中有 kubelet 和所有容器的日志。
    outcomes:
      - when: ['ERROR: unknown cluster "']
        means: kind has no such cluster. It deletes one that failed to start, unless `kind create cluster` is given `--retain`.
        zh: kind 中没有这个集群。启动失败的集群会被删除，除非给 `kind create cluster` 加上 `--retain`。
        ask: [docker-info]
