requests:
  - id: kubeadm-verbose
    text: Run the kubeadm command again with `--v=5` and paste the full output, with the token masked.
    why: The verbose log shows which step fails and what it was waiting for.
    where: failing-node
    have:
      - 'kubeadm .*-v[= ]?(?:[4-9]|10)\b'
      - '\] (?:GET|POST) https://|round_trippers\.go|cmd/kubeadm/app/'
    about: '-v[= ]?\d|verbos'
    zh: 请加上 `--v=5` 重新执行 kubeadm 命令，并贴出完整输出（隐去 token）。
    zh_why: 详细日志会显示失败的步骤以及它在等待什么。
    outcomes:
      - when: ['Failed to request cluster.?info']
        means: kubeadm is still trying to fetch `cluster-info`, so the token has not been checked yet.
        zh: kubeadm 还在尝试获取 `cluster-info`，token 尚未被校验。
        ask: [join-reachability]
      - when: ['\[wait-control-plane\]|\[kubelet-check\]|\[api-check\]']
        means: kubeadm has written its files and is only waiting, so the fault is in the kubelet or in what it starts.
        zh: kubeadm 已写好文件，只是在等待，所以问题出在 kubelet 或它启动的容器上。
        ask: ['logs:kubelet', control-plane-containers]

  - id: kubeadm-configuration
    text: Give the kubeadm command with its flags, and the config file if you use one (mask tokens and keys).
    why: The addresses and endpoints in it decide what kubeadm waits for.
    have:
      - 'kind: (?:Cluster|Init|Join|Master)Configuration'
      - {signal: command, where: {program: kubeadm, verb: 'init|join', text: '^(?:[^-]|-[^-]|--[^c]|--c[^o]|--co[^n]|--con[^f])*$'}}
    about: 'kubeadm.?config|config(?:uration)? file|配置文件'
    zh: 请贴出 kubeadm 命令及参数，如使用配置文件请一并贴出（隐去 token 和密钥）。
    zh_why: 其中的地址和 endpoint 决定了 kubeadm 在等待什么。
    outcomes:
      - when: [{pattern: kubeadm-control-plane-timeout}, '--control-plane-endpoint[= ]|^controlPlaneEndpoint: "?\w']
        means: A control-plane endpoint is set, so it must already lead to this node while init runs.
        zh: 配置了 control-plane endpoint，因此 init 执行期间它就必须能转发到本节点。
        cause: kubeadm-endpoint-does-not-forward

  - id: join-reachability
    text: From the joining node, test the address in the join command.
    why: This tells a network problem from a token problem.
    command: curl -k -m 10 https://<control-plane-address>:6443/version
    where: failing-node
    have:
      - {signal: command, where: {text: '(?:curl|telnet|\bnc) .*6443'}}
      - '^curl: \((?:7|28)\) .*port 6443|"gitVersion": ?"v1\.'
    about: 'curl|telnet|connectivity|连通'
    zh: 请在待加入的节点上测试 join 命令中的地址。
    zh_why: 这样可以区分网络问题和 token 问题。
    outcomes:
      - when: ['^curl: \((?:6|7|28)\) ']
        means: The node gets no answer from that address, so the token is not the problem.
        zh: 节点访问该地址没有得到响应，所以问题不在 token。
        cause: kubeadm-join-cannot-reach-api-server
      - when: ['"gitVersion": ?"v1\.|"kind": ?"Status"']
        means: The API server answers this node, so the network is fine.
        zh: API server 能响应该节点，说明网络没有问题。
        rules_out: [kubeadm-join-cannot-reach-api-server]
        ask: [bootstrap-signer-state]

  - id: bootstrap-signer-state
    text: Show whether the tokens in the cluster-info ConfigMap are signed (this prints their public ids only).
    why: kube-controller-manager must sign each token there before a node can use it.
    command: kubectl -n kube-public describe configmap cluster-info | grep jws-kubeconfig
    where: control-plane-node
    have:
      - 'jws-kubeconfig-[a-z0-9]{6}'
    about: 'cluster-info'
    zh: 请查看 cluster-info ConfigMap 中的 token 是否已签名（只会输出公开的 id）。
    zh_why: 节点使用 token 之前，kube-controller-manager 必须先在其中签名。
    outcomes:
      - result: empty
        means: No token is signed, so none is valid now. If a new one is not signed either, kube-controller-manager is not running.
        zh: 没有任何已签名的 token，说明当前没有有效的 token。如果新建的 token 也没有签名，则是 kube-controller-manager 没有运行。
        cause: kubeadm-join-token-expired
      - when: ['jws-kubeconfig-[a-z0-9]{6}']
        means: Your token is valid only if its first six characters are among these ids.
        zh: 只有 token 的前六个字符出现在这些 id 中，它才有效。
        ask: [kubeadm-verbose]

  - id: docker-info
    text: Paste the details of the container engine and the kind version.
    why: The cgroup version, storage driver, memory and rootless mode explain most failures.
    command:
      - when: [{fact: {runtime: podman}}]
        command: podman info; kind version
      - command: docker info; kind version
    where: workstation
    have:
      - 'Cgroup Driver: |Storage Driver: |cgroupManager: '
    about: '(?:docker|podman) info'
    zh: 请贴出容器引擎的信息和 kind 版本。
    zh_why: cgroup 版本、存储驱动、内存和 rootless 模式能解释大多数失败。
    outcomes:
      - when: ['^Total Memory: (?P<memory>[01]\.\d+GiB|[\d.]+MiB)']
        means: The engine has only {{memory}} of memory, and a control-plane node needs about 2 GiB.
        zh: 容器引擎只有 {{memory}} 内存，而一个控制面节点大约需要 2 GiB。
      - when: ['^rootless(?:: true)?$']
        means: The engine is rootless, so kind needs cgroup v2 with delegated controllers.
        zh: 容器引擎是 rootless 模式，kind 需要 cgroup v2 并委派控制器。
        ask: [kind-logs]

  - id: minikube-logs
    text: Attach minikube's log file, and the output of `minikube start --alsologtostderr`.
    why: They hold the driver's, the kubelet's and the runtime's errors.
    command: minikube logs --file=logs.txt
    where: workstation
    have:
      - fact: {files: 'logs?[^ ]*\.txt'}
      - '==> (?:kubelet|Last Start|Audit) <=='
    about: 'minikube logs|alsologtostderr'
    zh: 请上传 minikube 的日志文件，以及 `minikube start --alsologtostderr` 的输出。
    zh_why: 其中有驱动、kubelet 和容器运行时的报错。
    outcomes:
      - when: ['Profile "[^"]+" not found']
        means: minikube has no such cluster, so only the output of `minikube start` can tell what failed.
        zh: minikube 中没有这个集群，只能通过 `minikube start` 的输出判断哪里失败。
        ask: [what-happened]

  - id: microk8s-journal
    text: Paste the journal of the service that the inspection marks with FAIL.
    why: The inspection only says that it is down. Its last lines say why.
    command:
      - when: ['FAIL: Service snap\.microk8s\.daemon-containerd ']
        command: sudo journalctl -u snap.microk8s.daemon-containerd --no-pager -n 200
      - when: ['FAIL: Service snap\.microk8s\.daemon-etcd ']
        command: sudo journalctl -u snap.microk8s.daemon-etcd --no-pager -n 200
      - when: ['FAIL: Service snap\.microk8s\.daemon-k8s-dqlite ']
        command: sudo journalctl -u snap.microk8s.daemon-k8s-dqlite --no-pager -n 200
      - when: ['FAIL: Service snap\.microk8s\.daemon-apiserver ']
        command: sudo journalctl -u snap.microk8s.daemon-apiserver --no-pager -n 200
      - when: ['FAIL: Service snap\.microk8s\.daemon-kubelite ']
        command: sudo journalctl -u snap.microk8s.daemon-kubelite --no-pager -n 200
      - when: ['FAIL: Service snap\.microk8s\.daemon-kubelet ']
        command: sudo journalctl -u snap.microk8s.daemon-kubelet --no-pager -n 200
      - command: sudo journalctl -u 'snap.microk8s.daemon-*' --no-pager -n 200
    where: failing-node
    when:
      - 'FAIL: Service snap\.microk8s'
    have:
      - 'microk8s\.daemon-[\w-]+\[\d+\]: '
    about: 'journalctl'
    zh: 请贴出检查结果中标为 FAIL 的服务的日志。
    zh_why: 检查结果只说明服务没有运行，原因在日志的最后几行。
    outcomes:
      - result: empty
        means: The service has logged nothing, so it may never have been started.
        zh: 该服务没有任何日志，可能从未启动过。
        ask: [microk8s-inspect]

  - id: microk8s-inspect
    text: Attach the report that MicroK8s makes, after checking it for private data.
    why: It holds the logs and arguments of every service.
    command: sudo microk8s inspect
    where: failing-node
    have:
      - fact: {files: 'inspection-report'}
      - 'inspection-report-\d|FAIL: Service snap\.microk8s'
    about: 'microk8s.inspect'
    zh: 请上传 MicroK8s 生成的检查报告（先确认其中没有隐私数据）。
    zh_why: 其中有各服务的日志和参数。
    outcomes:
      - when: ['FAIL: Service (?P<service>snap\.microk8s\S+)']
        means: The inspection finds {{service}} down.
        zh: 检查发现 {{service}} 没有运行。
        ask: [microk8s-journal]

  - id: k3s-journal
    text: Paste the k3s log from the node that fails.
    why: Its last fatal or error line names the cause.
    command: sudo journalctl -u k3s -u k3s-agent --no-pager -n 200
    where: failing-node
    have:
      - 'k3s\[\d+\]: .*level=(?:fatal|error)'
    about: 'journalctl|logs?\b'
    zh: 请贴出故障节点上 k3s 的日志。
    zh_why: 最后的 fatal 或 error 行会写明原因。
    outcomes:
      - result: empty
        means: k3s has logged nothing on this machine, so its service was not installed or never started. The installer's output says which.
        zh: k3s 在这台机器上没有任何日志，说明服务没有安装或从未启动。安装脚本的输出会说明是哪一种。
        ask: [what-happened]
      - result: healthy
        means: This part of the log shows no error.
        zh: 这段日志里没有报错。
        ask: [nodes]

  - id: unit-journal
    text: Paste the service's log and its unit file.
    why: systemctl only says that it exited, and cuts long lines. The log has the reason.
    command:
      - when: ['etcd\.service.*(?:fail|exited)']
        command: sudo journalctl -u etcd --no-pager -n 100; systemctl cat etcd
      - when: [{any: ['kube-apiserver\.service.*(?:fail|exited)', {pattern: hard-way-health-proxy-502}]}]
        command: sudo journalctl -u kube-apiserver --no-pager -n 100; systemctl cat kube-apiserver
      - when: ['kube-controller-manager\.service.*(?:fail|exited)']
        command: sudo journalctl -u kube-controller-manager --no-pager -n 100; systemctl cat kube-controller-manager
      - when: ['kube-scheduler\.service.*(?:fail|exited)']
        command: sudo journalctl -u kube-scheduler --no-pager -n 100; systemctl cat kube-scheduler
      - command: sudo journalctl -u 'kube-*' --no-pager -n 100; systemctl cat 'kube-*'
    where: failing-node
    have:
      - {all: ['^ExecStart=/', '\b(?:etcd|kube-[a-z-]+)\[\d+\]: ']}
    about: 'journalctl|unit file|\.service'
    zh: 请贴出该服务的日志和 unit 文件。
    zh_why: systemctl 只显示进程已退出且会截断长行，原因在日志里。
    outcomes:
      - when: ['No files found for (?P<unit>\S+\.service)']
        means: systemd has no unit {{unit}} here. Write the unit file on this machine, and run `sudo systemctl daemon-reload`.
        zh: 这台机器上没有 {{unit}} 这个 unit。请在本机写入 unit 文件，并执行 `sudo systemctl daemon-reload`。
      - result: empty
        means: The service has logged nothing, so it was never started on this machine.
        zh: 该服务没有任何日志，说明它从未在这台机器上启动过。

  - id: kubespray-run
    text: Give the Kubespray commit, the inventory (without secrets) and the failed task's output with `-vvv`.
    why: The task and its variables show what failed on which host.
    command: git rev-parse --short HEAD; ansible --version
    where: workstation
    have:
      - '\[kube[-_](?:master|control_plane|node)\]'
    about: 'inventory|-vvv'
    zh: 请提供 Kubespray 的 commit、inventory（不含密码）以及失败任务加 `-vvv` 的输出。
    zh_why: 由任务及其变量可以看出哪台主机上的哪一步失败。
    outcomes:
      - when: ['fatal: not a git repository']
        means: This copy of Kubespray is no Git checkout, so name the release that you downloaded.
        zh: 这份 Kubespray 不是 Git 仓库，请说明下载的是哪个版本。

  - id: minikube-addon-pods
    text: Show the status of the add-on's pods, and the latest warnings.
    why: They tell a failed image pull from a pod that crashes or is not scheduled.
    command: kubectl get pods -A; kubectl get events -A --field-selector type=Warning
    where: cluster
    have:
      - {signal: pod, where: {namespace: 'ingress-nginx|kubernetes-dashboard'}}
    about: 'get pods?|describe pod'
    zh: 请贴出插件 Pod 的状态和最近的告警事件。
    zh_why: 由此可以区分镜像拉取失败、容器崩溃和无法调度。
    outcomes:
      - when: [{signal: pod, where: {healthy: 'false'}}]
        means: '{{pod}} is not ready.'
        zh: '{{pod}} 没有就绪。'
        ask: [describe]
      - result: healthy
        means: The pods are ready now, so they may only have been slow to start. Enable the add-on again.
        zh: Pod 现在都已就绪，可能只是启动较慢。请重新启用该插件。

  - id: windows-kubelet-log
    text: On the Windows node, paste the end of the kubelet's log, and `C:\k\StartKubelet.ps1`.
    why: The log says why the kubelet exits, and the script holds its flags.
    command: Get-Content C:\var\log\kubelet\kubelet.err.log -Tail 50
    where: failing-node
    have:
      - 'kubelet\.err\.log'
    about: 'kubelet.{0,12}log'
    zh: 请在 Windows 节点上贴出 kubelet 日志的末尾和 StartKubelet.ps1。
    zh_why: 日志会说明 kubelet 退出的原因，脚本中是它的启动参数。
    outcomes:
      - when: ['Cannot find path .*kubelet']
        means: There is no log at that path, so the kubelet has not run or logs elsewhere.
        zh: 该路径下没有日志，kubelet 可能没有运行过，或者日志在别处。
        ask: [what-happened]
