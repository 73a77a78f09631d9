patterns:
  - id: minikube-addon-pods-not-ready
    kind: symptom
    title: The pods of a minikube add-on do not become ready
    zh_title: minikube 插件的 Pod 没有就绪
    category: image
    match:
      - 'waiting for \S+=\S+ pods: (?:timed out|context deadline)'
      - says: 'waiting for \S+=\S+ pods: (?:timed out|context deadline)|verifying (?:proxy|dashboard) health.{0,30}(?:stuck|hang|forever)|(?:stuck|hangs?).{0,20}verifying (?:proxy|dashboard) health'
      - all: ['Verifying proxy health|dashboard\.go', 'unexpected response code: 503|SVC_URL_TIMEOUT']
    explains: [minikube-start-fails, wait-timed-out]
    cause: minikube only waited for the add-on's pods. Their status says why they are not ready, often an image that cannot be pulled.
    zh: minikube 只是在等待插件的 Pod，未就绪的原因要看 Pod 的状态，常见的是镜像拉取失败。
    ask: [minikube-addon-pods, minikube-logs]
    references:
      - https://github.com/kubernetes/minikube/issues/14896
      - https://github.com/kubernetes/minikube/issues/13164
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/11670
          text: '❌  Exiting due to MK_ENABLE: run callbacks: running callbacks: [waiting for app.kubernetes.io/name=ingress-nginx pods: timed out waiting for the condition]'
      misses:
        - Verifying ingress addon...

  - id: minikube-mount-cannot-connect
    title: minikube cannot reach the file server of `minikube mount` on the host
    category: network
    match:
      - 'GUEST_MOUNT_COULD_NOT_CONNECT'
      - all: ['mount -t 9p', 'Connection (?:timed out|refused)|No route to host']
    explains: [minikube-start-fails, connection-times-out, connection-refused, volume-mount-failing, volume-nfs-server-refuses]
    cause: >-
      The node mounts the folder over 9p from a random port on the host. The host's firewall or a VPN blocks that, or the
      address is wrong: `--ip` must be the host's as the node sees it, not that of `minikube ip`.
    zh: 节点需要连接宿主机上的 9p 端口，但被防火墙拦截或地址有误。请用 --port 固定端口并放行。
    fix:
      - text: Choose a port, allow it from minikube's network in the host's firewall, and keep the command running.
        command: minikube mount --port <port> <host-folder>:<node-folder>
    references:
      - https://github.com/kubernetes/minikube/issues/12729
      - https://github.com/kubernetes/minikube/issues/18128
      - https://github.com/kubernetes/minikube/issues/11510
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/17244
          text: '❌  Exiting due to GUEST_MOUNT_COULD_NOT_CONNECT: mount could not connect'
      misses:
        - 'Userspace file server: ufs starting'

  - id: minikube-mount-no-9p
    title: The host's kernel has no 9p file system
    category: host
    match:
      - 'The host does not support filesystem 9p|unknown filesystem type .9p'
    explains: [minikube-start-fails]
    cause: With the Docker or Podman driver the node shares the host's kernel, and cloud kernels often lack the 9p module that `minikube mount` uses.
    zh: 宿主机内核没有 9p 模块，minikube mount 无法使用。请在创建集群时用 --mount-string 挂载。
    fix:
      - text: Use a kernel with 9p, or give the folder when the cluster is created, which makes it a container volume.
        command: minikube start --mount --mount-string <host-folder>:<node-folder>
    references:
      - https://github.com/kubernetes/minikube/issues/18724
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/mount.go
          text: The host does not support filesystem 9p.
      misses:
        - 'Mount type:   9p'

  - id: minikube-none-driver-has-no-machine
    title: The none driver has no separate machine for this command
    category: config
    confidence: certain
    match:
      - '.none. driver does not support .minikube [\w-]+. command'
      - says: '.none. driver does not support .minikube [\w-]+. command'
    explains: [minikube-start-fails]
    cause: With the `none` driver the host is the node, so there is nothing to log in to, mount into or point Docker at.
    zh: none 驱动下宿主机就是节点，不需要 docker-env、ssh 或 mount。
    fix:
      - text: 'Leave the step out. Build with the host''s Docker, and set `imagePullPolicy: IfNotPresent` or `Never`.'
    ask: [what-happened, minikube-logs]
    references:
      - https://github.com/kubernetes/minikube/issues/2443
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/2443
          text: "'none' driver does not support 'minikube docker-env' command"
      misses:
        - Using the none driver based on user configuration

  - id: minikube-service-not-found
    title: '`minikube service` finds no such Service, or no node port on it'
    category: config
    fallback: true
    match:
      - 'Service ''(?P<service>[^'']+)'' was not found in ''[^'']+'' namespace|service \S+/(?P<service__2>\S+) has no node port'
    cause: The command looks in the `default` namespace unless told otherwise, and opens the node port of a NodePort or LoadBalancer Service.
    zh: minikube service 默认只查 default 命名空间，且 Service 需要是 NodePort 或 LoadBalancer 类型。
    fix:
      - text: Find {{service}}, and pass its namespace with `-n`.
        command: minikube service list
      - text: Create it with `kubectl expose --type=NodePort`, or reach a ClusterIP Service with `kubectl port-forward`.
    references:
      - https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/service.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/master/cmd/minikube/cmd/service.go
          text: "Service 'web' was not found in 'default' namespace."
      misses:
        - Opening service default/web in default browser...

  - id: minikube-docker-context-warning-alone
    title: minikube warns that it cannot read Docker's default context
    category: config
    fallback: true
    match:
      - says: 'Unable to resolve the current Docker CLI context|Docker (?:CLI )?context (?:error|warning)'
    unless:
      - pattern: minikube-start-fails
      - 'Unable to connect to the server'
    cause: minikube prints this at the start of every command, whatever the driver. It is only a warning, and the command goes on.
    zh: 这只是警告，不影响命令执行。执行 docker context use default 即可消除。
    fix:
      - text: Silence it. If minikube also fails, the reason is further down in its output.
        command: docker context use default
    ask: [what-happened, minikube-logs]
    references:
      - https://github.com/kubernetes/minikube/issues/18822
      - https://github.com/kubernetes/minikube/pull/19197
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/18822
          text: Minikube commands trigger Docker context error.
      misses:
        - I switched my Docker context to colima.

  - id: minikube-tunnel-stays-open
    title: minikube's tunnel runs until you stop it
    category: network
    fallback: true
    match:
      - says: 'minikube (?:tunnel|service)\W.{0,40}(?:hangs?|stuck|freezes|never (?:returns|finishes|ends)|no output|卡住)'
    needs:
      - any: ['Starting tunnel for service|terminal needs to be open|process must stay alive', {says: 'starting tunnel for service|docker driver|\bmac(?:os)?\b|windows'}]
    unless:
      - 'Exiting due to'
    cause: >-
      With the Docker driver the command is the tunnel, so it prints little and never returns. The Service is then on
      127.0.0.1, not at `minikube ip`. For ports below 1024 it first waits for your sudo password.
    zh: 使用 Docker 驱动时该命令本身就是隧道，不会退出。请保持终端打开，并通过 127.0.0.1 访问。
    fix:
      - text: Leave it running, and connect to 127.0.0.1 from another terminal. Point an Ingress's host name at 127.0.0.1 too.
      - text: If nothing answers there, check that the Service has endpoints.
        command: kubectl get service,endpoints
    ask: [what-happened, minikube-logs]
    references:
      - https://github.com/kubernetes/minikube/issues/12899
      - https://github.com/kubernetes/minikube/issues/10762
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/12899
          text: Minikube tunnel hangs on Mac
      misses:
        - minikube start hangs on Mac

  - id: minikube-ingress-refused-on-docker
    title: This minikube release has no ingress addon for the Docker driver on this OS
    category: version
    match:
      - 'Due to networking limitations of driver \w+.{0,30}addon is not (?:fully )?supported'
    explains: [minikube-start-fails, minikube-addon-pods-not-ready]
    cause: The host cannot route to a container node there, so older releases refuse the addon. Newer ones serve it through a tunnel.
    zh: 旧版 minikube 在该系统的 Docker 驱动下不支持 ingress 插件。请升级后配合 minikube tunnel 使用，或改用虚拟机驱动。
    fix:
      - text: Upgrade minikube, enable the addon, keep `minikube tunnel` running and connect to 127.0.0.1. Or create the cluster with a VM driver.
    references:
      - https://github.com/kubernetes/minikube/issues/7332
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/7332
          text: '❌  Exiting due to MK_USAGE: Due to networking limitations of driver docker on darwin, ingress addon is not supported.'
      misses:
        - The 'ingress' addon is enabled
