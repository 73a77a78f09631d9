patterns:
  - id: kubeadm-kubelet-not-healthy
    kind: symptom
    title: kubeadm cannot reach the kubelet
    zh_title: kubeadm 无法访问 kubelet
    category: host
    match:
      - 'It seems like the kubelet isn''t running or healthy|The kubelet is not healthy after'
      - '(?:localhost|127\.0\.0\.1):102(?:48|55)/healthz.*(?:refused|deadline)'
      - 'error (?:uploading|writing) crisocket|error execution phase (?:kubelet-start|kubelet-wait-bootstrap|upload-config/kubelet|mark-control-plane)'
      - 'The kubelet is unhealthy due to a misconfiguration'
    cause: kubeadm only sees that the kubelet is down or has not registered. Its hints are the same for every cause, and the kubelet's journal has the real one.
    zh: kubeadm 只知道 kubelet 没有运行，给出的提示是通用的，真正的原因在 kubelet 的日志里。
    ask: ['logs:kubelet', runtime-cgroup-config, control-plane-containers]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/107946
      - https://github.com/kubernetes/kubeadm/issues/1908
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/1908
          text: '[kubelet-check] It seems like the kubelet isn''t running or healthy.'
      misses:
        - '[kubelet-check] Waiting for a healthy kubelet at http://127.0.0.1:10248/healthz. This can take up to 4m0s'

  - id: kubeadm-control-plane-timeout
    kind: symptom
    title: kubeadm init waits in vain for the control plane
    zh_title: kubeadm init 等待控制面超时
    category: host
    match:
      - 'error execution phase wait-control-plane|couldn''t initialize a Kubernetes cluster|could not initialize a Kubernetes cluster|Initial timeout of 40s passed'
      - '(?:API server|kube-apiserver|kube-scheduler|kube-controller-manager) is not healthy after'
      - 'waiting for the control plane to become ready|has registered, but is not ready yet'
      - says: '(?:hang|stuck|block|wait|卡).{0,80}(?:control.?plane to (?:become|be) ready|This might take a minute|boot up the control plane)'
      - 'could not bootstrap the admin user in file'
    unless:
      - 'initialized successfully'
    cause: The API server never answered. The kubelet may be failing, the pause or control-plane images may not pull, or etcd or the API server may be exiting.
    zh: API server 一直没有响应。可能是 kubelet 异常、镜像拉取失败，或 etcd、API server 退出，需要日志判断。
    ask: ['logs:kubelet', control-plane-containers, kubeadm-configuration, runtime-cgroup-config]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/58214
      - https://github.com/kubernetes/kubeadm/issues/228
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/228
          text: '[apiclient] Created API client, waiting for the control plane to become ready'
      misses:
        - '[control-plane-check] kube-apiserver is healthy after 2.5s'

  - id: kubeadm-command-fails
    kind: symptom
    title: kubeadm init or join fails
    zh_title: kubeadm init 或 join 失败
    category: config
    fallback: true
    match:
      - says: 'kubeadm"? (?:init|join)\b.{0,60}(?:fail|error|hang|stuck|block|time[sd]? ?out|not work|n''t work|失败|报错|卡住|超时)'
      - says: '(?:unable to|cannot|can''?t|not able to|failed to|could ?n[o'']t) (?:join|add) (?:\w+ ){0,3}(?:workers?|nodes?|masters?|cluster)|(?:workers?|nodes?) (?:\w+ ){0,2}(?:cannot|can''?t|not able to|unable to|fails? to|won''t) join|节点.{0,6}(?:无法加入|加入.{0,6}失败)'
      - 'error execution phase \S+'
    needs:
      - fact:
          product: kubernetes
    unless:
      - fact:
          distro: kind|minikube|k3s|rke2|microk8s|eks|gke|aks
    cause: The failing phase, and the kubelet's log from that moment, are needed to tell why.
    zh: 需要失败阶段的详细输出和当时的 kubelet 日志才能判断原因。
    ask: ['logs:kubelet', kubeadm-verbose, kubeadm-configuration]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
    examples:
      fires:
        - kubeadm init fails on my new server.
      misses:
        - kubeadm init finished and printed the join command.

  - id: apiserver-killed-by-liveness-probe
    title: The liveness probe kills the API server before it has started
    zh_title: API server 还没启动完就被存活探针终止
    category: probe
    confidence: possible
    match:
      - says: 'api-?server.{0,60}(?:killed|restart|liveness ?probe is too)|(?:kills|restart-loop\w*) (?:the )?(?:kube-)?api-?server'
      - 'kube-apiserver.*failed (?:liveness|startup) probe'
    settled_by:
      - 'kube-apiserver.*failed (?:liveness|startup) probe'
      - {pattern: kubeadm-control-plane-timeout}
      - Unfortunately, an error has occurred  # how kubeadm gives up on the control plane
    needs:
      - any:
          - fact:
              arch: ^arm$
          - says: slow (?:machine|board|hardware|disk|cpu|vm)|sd.?card
    unless:
      - line: '\bF\d{4} |"command failed"|^Error: '
        from: kube-apiserver
    explains: [pod-crash-loop, probe-failing, kubeadm-control-plane-timeout]
    cause: On slow hardware the API server needs longer to start than its liveness probe allows, so the kubelet kills it and it leaves no error of its own.
    zh: 机器较慢，API server 的启动时间超过了存活探针允许的时间，因此被 kubelet 反复终止。请调大探针的等待时间。
    fix:
      - text: Confirm that the kubelet kills it for failed probes.
        zh: 确认 kubelet 是因为探针失败而终止它的。
        command: sudo journalctl -u kubelet --no-pager | grep -i probe | tail
        where: control-plane-node
        risk: none
        outcomes:
          - result: empty
            means: The kubelet logs no failed probe, so the API server may be exiting by itself.
            zh: kubelet 没有记录探针失败，API server 可能是自行退出的。
            ask: ['logs:kube-apiserver']
      - text: In `/etc/kubernetes/manifests/kube-apiserver.yaml`, raise `failureThreshold` of the `startupProbe`, or `initialDelaySeconds` of the `livenessProbe` if there is none, to allow five minutes. The kubelet picks the change up.
        zh: 在 `/etc/kubernetes/manifests/kube-apiserver.yaml` 中调高 `startupProbe` 的 `failureThreshold`（没有时则调高 `livenessProbe` 的 `initialDelaySeconds`），留出五分钟。kubelet 会自动应用修改。
        where: control-plane-node
        risk: outage
        warning: Saving that file restarts the API server on that node.
        zh_warning: 保存该文件会重启这个节点上的 API server。
        confirm: '`sudo crictl ps --name kube-apiserver` shows one that is over five minutes old.'
        zh_confirm: '`sudo crictl ps --name kube-apiserver` 显示容器已运行超过五分钟。'
      - text: Then let kubeadm finish without writing the manifests again. Add the flags of your first run.
        zh: 然后让 kubeadm 完成剩余步骤，且不重新生成 manifest。请加上第一次执行时的参数。
        command: sudo kubeadm init --skip-phases=preflight,certs,kubeconfig,control-plane,etcd
        where: control-plane-node
        risk: change
        confirm: kubeadm ends by printing a `kubeadm join` command.
        zh_confirm: kubeadm 最后会输出一条 `kubeadm join` 命令。
    verify:
      text: The API server should answer `ok`.
      zh: API server 应当返回 `ok`。
      command: curl -k https://127.0.0.1:6443/livez
      where: control-plane-node
      risk: none
    ask: ['logs:kube-apiserver', 'logs:etcd', node-usage]
    references:
      - https://github.com/kubernetes/kubeadm/issues/413
    examples:
      fires:
        - On my slow board the apiserver container keeps getting killed while it starts.
      misses:
        - On my Raspberry Pi the kubelet does not start.

  - id: kubeadm-routine-warnings
    kind: noise
    title: kubeadm warnings that do not stop it
    category: host
    match:
      - '^\[WARNING SystemVerification\]: (?:this Docker version is not on the list|docker version is greater than|missing optional cgroups)[^\[]*$'
      - '^\[WARNING (?:FileExisting-\w+|Service-Kubelet|RequiredIPVSKernelModulesAvailable)\]: [^\[]*$'
      - 'remote version is much newer: \S+ falling back|kubeadm cannot validate component configs for API groups|JoinControlPane\.controlPlane settings will be ignored|kubeadm is in (?:alpha|beta), please do not use'
      - 'could not fetch a Kubernetes version from the internet|falling back to the local client version'
    cause: These warnings also appear in runs that succeed.
    zh: 这些警告在成功的运行中也会出现，不是失败的原因。
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubeadm/issues/668
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/668
          text: '[WARNING FileExisting-crictl]: crictl not found in system path'
      misses:
        - '[ERROR FileExisting-conntrack]: conntrack not found in system path'

  - id: kubeadm-endpoint-does-not-forward
    title: The control-plane endpoint may not lead to this node
    zh_title: control-plane endpoint 可能没有转发到这个节点
    category: network
    confidence: possible
    match:
      - '--control-plane-endpoint[= ]|^controlPlaneEndpoint: "?[\w]'
    needs:
      - pattern: kubeadm-control-plane-timeout
    unless:
      - 'kubelet isn''t running or healthy|kubelet is not healthy after'
    cause: With a `controlPlaneEndpoint`, kubeadm and the kubelet reach the API server through that address. Init times out if the name does not resolve, the virtual IP is not up, or the load balancer does not pass TCP back to this node.
    zh: 设置 controlPlaneEndpoint 后，kubeadm 通过该地址访问 API server。域名无法解析、VIP 未就绪或负载均衡未转发都会导致超时。
    fix:
      - text: While init waits, compare `curl -k https://localhost:6443/healthz` with the same request to the endpoint. If only the first answers, fix the DNS name or the load balancer (TCP mode, with this node as a backend).
        zh: 在 init 等待期间，对比 `curl -k https://localhost:6443/healthz` 和对 endpoint 发起的同一请求。如果只有前者有响应，请修正域名或负载均衡器（TCP 模式，并把本节点加为后端）。
        where: control-plane-node
        risk: change
        confirm: Both requests print `ok`.
        zh_confirm: 两个请求都输出 `ok`。
    ask: ['logs:kubelet', control-plane-containers]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
      - https://github.com/kubernetes/kubeadm/issues/1685
    examples:
      fires:
        - |-
          kubeadm init --control-plane-endpoint=lb.example:6443
          [kubelet-check] Initial timeout of 40s passed.
      misses:
        - kubeadm init --control-plane-endpoint=lb.example:6443

  - id: kubeadm-joined-node-not-listed
    kind: symptom
    title: kubeadm join succeeds, and the node does not appear
    zh_title: kubeadm join 成功，但节点没有出现
    category: host
    match:
      - says: 'join.{0,60}(?:but|however).{0,50}(?:can.?t see|cannot see|not (?:see|show|appear|listed|visible|joined|added)|n.t (?:see|show|appear))|only (?:see|shows?) (?:my |the )?(?:master|control.?plane)|join\W+(?:does not|doesn.t) (?:add|join)|加入.{0,10}成功.{0,20}(?:看不到|没有|不显示)'
    needs:
      - any: ['This node has joined the cluster|Node join complete', {says: 'kubeadm\W+join'}]
    unless:
      - fact: {product: karmada}
    explains: [kubeadm-command-fails]
    cause: >-
      Older releases report success before the kubelet has registered. It may be failing on swap or the cgroup driver, or
      the machine has the hostname of another node and took over its Node.
    zh: join 显示成功不代表 kubelet 已注册。可能是 kubelet 启动失败，或主机名与其他节点重复。
    ask: ['logs:kubelet', nodes, runtime-cgroup-config]
    references:
      - https://github.com/kubernetes/kubeadm/issues/747
      - https://github.com/kubernetes/kubeadm/issues/344
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/747
          text: Use kubeadm join a worker, received a success response, but cant see the worker
      misses:
        - kubeadm join worked and the node is Ready.

  - id: kubeadm-waits-for-node-object
    title: kubeadm waits for a Node that the kubelet has not registered under that name
    category: config
    confidence: possible
    match:
      - 'GET https://\S+/api/v1/nodes/(?P<node>[\w.-]+)\S* 404 Not Found'
      - 'error (?:uploading|writing) crisocket.*nodes "(?P<node>[^"]+)" not found'
    needs:
      - any: ['crisocket|\[patchnode\]|mark-control-plane', {says: crisocket}]
    cause: >-
      The API server answers and has no Node {{node}}. Either the kubelet is not running, or it uses another name, from
      `--hostname-override` or a cloud provider.
    zh: API server 上没有该名称的 Node：kubelet 没有运行，或注册的名称与 kubeadm 使用的不同。
    fix:
      - text: Compare with `kubectl get nodes`, and give kubeadm the kubelet's name as `--node-name` (`nodeRegistration.name`).
    ask: ['logs:kubelet', nodes]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2485
      - https://github.com/kubernetes/kubernetes/pull/64706
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/2485
          text: |-
            I0522 13:19:31.450871   21725 patchnode.go:30] [patchnode] Uploading the CRI Socket information "/var/run/dockershim.sock" to the Node API object "10-67-2-3" as an annotation
            I0522 13:19:31.954130   21725 round_trippers.go:445] GET https://172.63.2.1:6443/api/v1/nodes/172-63-2-1?timeout=10s 404 Not Found in 2 milliseconds
      misses:
        - 'GET https://10.0.0.1:6443/api/v1/nodes/cp-1?timeout=10s 200 OK in 2 milliseconds'

  - id: localhost-is-not-loopback
    title: The name localhost does not resolve to the loopback address
    category: dns
    match:
      - 'lookup localhost(?: on \S+)?:? (?:no such host|server misbehaving|read udp)'
      - '//localhost:\d+\S* dial tcp (?:[2-9]\d*|1[013-9]\d?|12[0-689])\.\d+\.\d+\.\d+:'
      - says: 'localhost\W{0,2} .{0,20}resolv\w+ to (?:a |an |the )?(?:wrong|different|another|public|non-loopback)'
    explains: [name-does-not-resolve, resolver-does-not-answer, kubeadm-kubelet-not-healthy, kubeadm-control-plane-timeout,
      kubeadm-command-fails, connection-refused, connection-times-out]
    cause: >-
      Health checks and local clients dial `localhost`. It is missing from `/etc/hosts`, or the program asks DNS first,
      where a search domain turns it into another machine's name.
    zh: localhost 没有解析到 127.0.0.1。请检查 /etc/hosts、nsswitch.conf 和 resolv.conf 的 search 域。
    fix:
      - text: Compare the two answers.
        command: getent hosts localhost; nslookup localhost
      - text: 'Put `127.0.0.1 localhost` in `/etc/hosts` and `files` first under `hosts:` in `/etc/nsswitch.conf`, and remove a search domain that has a `localhost` record.'
    ask: [kubeadm-verbose, 'logs:kubelet']
    references:
      - https://github.com/kubernetes/kubeadm/issues/302
      - https://github.com/kubernetes/kubeadm/issues/226
    examples:
      fires:
        - kubeadm init hangs, and I see that localhost resolves to a different address.
      misses:
        - 'Get http://localhost:10248/healthz: dial tcp 127.0.0.1:10248: connect: connection refused'
