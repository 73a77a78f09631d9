patterns:
  - id: karmada-apiserver-cannot-reach-etcd
    title: karmada-apiserver cannot reach its etcd
    zh_title: karmada-apiserver 连不上它的 etcd
    category: etcd
    confidence: likely
    match:
      - {line: '(?:"command failed" err="|^Error: |Error creating leases: .*|Unable to create storage backend.*)context deadline exceeded', from: '^karmada-(?:aggregated-)?apiserver'}
      - {all: ['(?:"command failed" err="|^Error: |error creating storage factory: )context deadline exceeded', {fact: {component: '^karmada-(?:aggregated-)?apiserver'}}]}
      - {all: ['Error while dialing:? dial tcp \S+:2379: (?:connect: (?:connection refused|no route to host|connection timed out)|i/o timeout)', {fact: {product: karmada}}]}
      - {all: [{says: 'Error while dialing:? dial tcp \S+:2379: '}, {fact: {product: karmada}}]}
      - {all: [{says: 'api ?server.{0,20}(?:can.?not|can.t|could not|couldn.t|unable to|fail\w* to) (?:connect to|reach|access) (?:the )?etcd|apiserver.{0,8}(?:连不上|无法连接|连接不上|连接不到) ?etcd'}, {fact: {product: karmada, output: '.'}}]}
      - all:
          - 'createTransport failed to connect to .*etcd[\w.-]*\.svc[\w.-]*:2379.*Error while dialing.*(?:i/o timeout|deadline exceeded)'
          - fact: {product: karmada}
    reads:
      - '--etcd-servers=https?://(?P<etcd_host>[^\s:,]+)'
    explains:
      - pod-crash-loop
      - probe-failing
      - karmada-init-rollout-times-out
      - karmada-local-up-stalls
      - karmada-apiserver-not-answering
    cause: >-
      An API server that cannot connect to etcd gives up after 20 seconds. It reaches etcd by {{etcd_host|a Service
      name}}, so etcd is down, or the host cluster's DNS or pod network does not get it there.
    zh: karmada-apiserver 连不上 etcd，20 秒后超时退出。请先确认 etcd 正常，再确认 host 集群的 DNS 能解析 etcd 的 Service 名称、跨节点 Pod 网络互通。
    fix:
      - text: Check that etcd is running and has endpoints.
        command: '{{kubectl_host}} get pods,endpoints -n {{karmada_namespace}} -o wide | grep etcd'
        where: host
        risk: none
        zh: 确认 etcd 正在运行且有 endpoints。
        outcomes:
          - result: empty
            means: There is no etcd in this namespace, so it was never created or Karmada uses an external one.
            zh: 这个命名空间里没有 etcd：要么从未创建，要么 Karmada 使用的是外部 etcd。
            ask: [karmada-host-events, karmada-install]
          - when:
              - signal: pod
                where: {pod: 'etcd-\d$', status: Pending}
            means: etcd has not started, and its events say what it waits for.
            zh: etcd 还没有启动，它的事件会说明在等待什么。
            ask: ['describe:karmada-etcd']
          - when:
              - signal: pod
                where: {pod: 'etcd-\d$', status: 'CrashLoop|Error|OOM'}
            means: etcd itself is failing, and the API server only follows it.
            zh: etcd 本身出了故障，API server 只是受其影响。
            ask: ['logs:karmada-etcd']
          - result: healthy
            means: etcd is running, so the fault is in the DNS or network between the two.
            zh: etcd 在正常运行，问题出在两者之间的 DNS 或网络。
      - text: Check that a pod can resolve etcd's name.
        command: '{{kubectl_host}} run dns-test --rm -it --restart=Never --image=busybox:1.28 -- nslookup {{etcd_host|<host-in---etcd-servers>}}'
        where: host
        risk: none
        zh: 确认 Pod 能解析 etcd 的域名。
        outcomes:
          - when:
              - can.t (?:resolve|find)|no servers could be reached|NXDOMAIN
            means: The host cluster's DNS does not resolve etcd's name.
            zh: host 集群的 DNS 解析不了 etcd 的域名。
          - when:
              - '^Name: \S*etcd'
            means: The name resolves, which leaves the pod network or a firewall between the nodes.
            zh: 域名可以解析，剩下的可能是 Pod 网络或节点间的防火墙。
            rules_out: [karmada-etcd-name-unresolved]
      - text: >-
          If the lookup fails, or pods on different nodes cannot reach each other, the fault is in the host cluster.
          Repair CoreDNS, kube-proxy, the CNI plugin or the firewall between nodes, and the API server will start by
          itself.
        command: '{{kubectl_host}} get pods -n kube-system -o wide'
        where: host
        risk: none
        zh: 如果解析失败，或不同节点上的 Pod 互不相通，问题就在 host 集群。修复 CoreDNS、kube-proxy、CNI 插件或节点间的防火墙后，API server 会自行启动。
      - text: In kind, kube-proxy and CoreDNS often fail because the machine's inotify limits are too low for four clusters.
        command: sudo sysctl fs.inotify.max_user_watches=524288 fs.inotify.max_user_instances=512
        when:
          - fact: {install: 'local-up'}
        where: failing-node
        risk: change
        confirm: '`sysctl fs.inotify` prints the new values.'
        minimums: {fs.inotify.max_user_watches: 524288, fs.inotify.max_user_instances: 512}
        zh: 在 kind 中，机器的 inotify 上限不够四个集群使用，常导致 kube-proxy 和 CoreDNS 故障。
        zh_confirm: '`sysctl fs.inotify` 输出新的值。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: ['describe:karmada-apiserver', 'logs:karmada-etcd', 'logs:kube-proxy']
    references:
      - https://github.com/karmada-io/karmada/issues/5105
      - https://github.com/karmada-io/karmada/issues/3082
      - https://github.com/karmada-io/karmada/issues/6226
      - https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5105
          title: karmada-apiserver does not start
          text: 'run.go:74] "command failed" err="context deadline exceeded"'
        - source: https://github.com/karmada-io/karmada/issues/3082
          title: karmada-apiserver does not start
          text: 'Err: connection error: desc = "transport: Error while dialing dial tcp 172.17.0.3:2379: connect: connection refused"'
      misses:
        - title: karmada-agent does not start
          text: 'run.go:74] "command failed" err="context deadline exceeded"'

  - id: karmada-etcd-name-unresolved
    title: The host cluster's DNS does not resolve Karmada's etcd
    zh_title: host 集群的 DNS 解析不了 Karmada 的 etcd
    category: dns
    confidence: likely
    match:
      - 'lookup (?P<etcd_host>[\w.-]*etcd[\w.-]*\.svc[\w.-]*)(?: on \S+)?: .*(?:no such host|i/o timeout|server misbehaving|connection refused|no route to host|Temporary failure|Try again)'
    needs:
      - fact: {product: karmada}
    explains:
      - karmada-apiserver-cannot-reach-etcd
      - pod-crash-loop
      - probe-failing
      - karmada-init-rollout-times-out
      - karmada-local-up-stalls
      - karmada-apiserver-not-answering
    cause: >-
      karmada-apiserver finds etcd through the host cluster's DNS, and the lookup of {{etcd_host}} fails. A timeout or
      refusal means that CoreDNS is down or the pod network does not reach it. "No such host" means that the etcd pod is
      not up, or the cluster domain is not `cluster.local`.
    zh: host 集群的 DNS 解析不了 etcd 的域名。请检查 etcd Pod、CoreDNS 和 CNI；集群域名不是 cluster.local 时需指定 `--host-cluster-domain`。
    fix:
      - text: Check etcd, then CoreDNS, kube-proxy and the CNI pods.
        command: '{{kubectl_host}} get pods -n {{karmada_namespace}} -o wide; {{kubectl_host}} get pods -n kube-system -o wide'
        where: host
        risk: none
        zh: 先检查 etcd，再检查 CoreDNS、kube-proxy 和 CNI 的 Pod。
        outcomes:
          - when:
              - signal: pod
                where: {pod: '^coredns-', status: 'CrashLoop|Error|Pending|Creating'}
            means: CoreDNS is down, so no name resolves in the host cluster.
            zh: CoreDNS 没有运行，host 集群里任何域名都无法解析。
            ask: ['logs:coredns']
          - when:
              - signal: pod
                where: {pod: '^kube-proxy-', status: 'CrashLoop|Error'}
            means: kube-proxy is down, so pods cannot reach the DNS Service.
            zh: kube-proxy 没有运行，Pod 访问不到 DNS Service。
            ask: ['logs:kube-proxy']
          - when:
              - signal: pod
                where: {pod: 'etcd-\d$', status: 'Pending|CrashLoop|Error|Init'}
            means: etcd is not up, and its name resolves only once it is.
            zh: etcd 没有启动，只有它启动后域名才能解析。
            ask: ['describe:karmada-etcd', 'logs:karmada-etcd']
          - when:
              - signal: pod
                where: {pod: '^coredns-', healthy: 'true'}
            means: CoreDNS is running.
            zh: CoreDNS 在正常运行。
          - when:
              - signal: pod
                where: {component: '^coredns$', healthy: 'true'}
            means: CoreDNS is running.
            zh: CoreDNS 运行正常。
      - text: Try the name from a pod. If it times out, repair the host cluster's DNS or the network between its nodes.
        command: '{{kubectl_host}} run dns-test --rm -it --restart=Never --image=busybox:1.28 -- nslookup {{etcd_host}}'
        where: host
        risk: none
        zh: 在 Pod 里试着解析该域名。如果超时，请修复 host 集群的 DNS 或节点间的网络。
        outcomes:
          - when:
              - no servers could be reached|connection timed out
            means: The pod gets no answer from CoreDNS, so the host cluster's pod network or kube-proxy is at fault.
            zh: Pod 得不到 CoreDNS 的响应，问题在 host 集群的 Pod 网络或 kube-proxy。
            ask: ['logs:coredns', 'logs:kube-proxy']
          - when:
              - '^Name: \S*etcd'
            means: The name resolves from this pod. The API server's pod may be on another node, or use the node's DNS.
            zh: 这个 Pod 可以解析该域名。API server 的 Pod 可能在另一个节点上，或者用的是节点的 DNS。
            ask: ['describe:karmada-apiserver']
      - text: For another cluster domain, reinstall with `--host-cluster-domain` (`clusterDomain` in the chart).
        warning: Installing again makes a new CA and can lose all that Karmada stores. Do not do it to a control plane that is in use.
        where: host
        risk: loss
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 如果集群域名不同，请用 `--host-cluster-domain`（chart 中为 `clusterDomain`）重新安装。
        zh_warning: 重新安装会生成新的 CA，并可能丢失 Karmada 中的全部数据。不要对正在使用的控制面这样做。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: ['logs:coredns', 'describe:karmada-apiserver', karmada-pods]
    references:
      - https://github.com/karmada-io/karmada/issues/5105
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/cmdinit.go
      - https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
    examples:
      fires:
        - source: Go's resolver error, with the etcd name that karmadactl init sets
          text: 'dial tcp: lookup etcd-0.etcd.karmada-system.svc.cluster.local on 10.96.0.10:53: no such host'
      misses:
        - 'dial tcp: lookup etcd-0.etcd.karmada-system.svc.cluster.local: operation was canceled'

  - id: karmada-apiserver-host-port-taken
    title: Port 5443 is taken on the nodes
    zh_title: 节点上的 5443 端口已被占用
    category: scheduling
    confidence: likely
    match:
      - 'listen tcp \S*:5443: bind: address already in use'
      - {all: ['didn.t have free ports for the requested pod ports', {fact: {component: '^karmada-apiserver'}}]}
    needs:
      - fact: {product: karmada}
    explains: [pod-crash-loop, karmada-pod-pending, karmada-local-up-stalls]
    cause: >-
      This karmada-apiserver runs on the host network, so each node fits one. Another replica, the old pod of a rolling
      update, a second Karmada or another program, such as Calico's API server, holds port 5443.
    zh: karmada-apiserver 使用 hostNetwork，节点上的 5443 端口已被占用。请删除旧 Pod、减少副本，或关闭 hostNetwork。
    fix:
      - text: On the node, see what listens.
        command: sudo ss -ltnp 'sport = :5443'
        where: failing-node
        risk: none
        zh: 在该节点上查看是谁在监听。
      - text: >-
          Delete the old pod, lower the replicas, or leave the host network (`apiServer.hostNetwork=false` with a
          NodePort Service).
        warning: >-
          karmada-apiserver restarts, and with one replica Karmada's API is down until it is back. Workloads in the
          members keep running.
        where: host
        risk: outage
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 删除旧 Pod、减少副本数，或不再使用主机网络（`apiServer.hostNetwork=false` 并配合 NodePort Service）。
        zh_warning: karmada-apiserver 会重启；只有一个副本时，Karmada API 在此期间不可用。成员集群中的工作负载不受影响。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    references:
      - https://github.com/karmada-io/karmada/blob/master/artifacts/deploy/karmada-apiserver.yaml
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/k8s.io/apiserver/pkg/server/options/serving.go
          title: karmada-apiserver exits
          text: 'Error: failed to create listener: failed to listen on 0.0.0.0:5443: listen tcp 0.0.0.0:5443: bind: address already in use'
      misses:
        - title: karmada
          text: 'listen tcp 0.0.0.0:6443: bind: address already in use'

  - id: karmada-kubernetes-image-drops-flag
    title: The Kubernetes image is newer than the Karmada installer's flags
    zh_title: Kubernetes 镜像比 Karmada 安装工具使用的参数新
    category: version
    confidence: likely
    match:
      - 'unknown flag: (?P<flag>--(?:insecure-port|port|insecure-bind-address|kubelet-https))\b'
    needs:
      - fact: {product: karmada}
      - {any: [{fact: {component: 'apiserver|kube-controller-manager'}}, 'insecure-port']}
    explains: [pod-crash-loop, karmada-init-rollout-times-out, karmada-local-up-stalls]
    cause: >-
      karmada-apiserver and its kube-controller-manager are stock Kubernetes images. Kubernetes removed {{flag}} (the
      insecure port flags went in v1.24), and manifests from Karmada v1.2 and earlier still pass it.
    zh: 旧版 Karmada 的启动参数里带有新版 Kubernetes 已移除的参数。请删除该参数、使用默认的镜像版本，或升级 Karmada。
    fix:
      - text: Remove {{flag}} from the Deployment's command.
        command: '{{kubectl_host}} edit -n {{karmada_namespace}} {{workload:karmada-apiserver}}'
        where: host
        risk: change
        zh: 从 Deployment 的启动命令中去掉 {{flag}}。
      - text: >-
          Or keep the installer's default image version, or upgrade Karmada. The image need not match the host cluster's
          version.
        where: host
        risk: change
        zh: 或者保留安装工具默认的镜像版本，或升级 Karmada。该镜像不必与 host 集群的版本一致。
    references:
      - https://github.com/karmada-io/karmada/blob/v1.2.0/pkg/karmadactl/cmdinit/kubernetes/deployments.go
    examples:
      fires:
        - source: a run of kube-apiserver
          title: karmada-apiserver exits
          text: 'Error: unknown flag: --insecure-port'
      misses:
        - title: karmada-apiserver exits
          text: 'Flag --insecure-port has been deprecated, This flag will be removed in a future version.'

  - id: karmada-component-flag-skew
    title: A Karmada image and its manifest are from different releases
    zh_title: Karmada 的镜像与清单来自不同版本
    category: version
    confidence: likely
    match:
      - 'unknown flag: (?P<flag>--(?:bind-address|secure-port|metrics-bind-address|health-probe-bind-address|karmada-config|failover-eviction-timeout|default-(?:not-ready|unreachable)-toleration-seconds|cluster-lease-[a-z-]+|grpc-[a-z-]+|scheduler-estimator-[a-z-]+|logging-format|tls-min-version|enable-no-execute-taint-eviction))\b'
      - {all: ['unknown flag: (?P<flag>--[\w-]+)', {signal: pod, where: {component: '^karmada-', status: 'CrashLoop|Error'}}, {none: [{pattern: karmada-kubernetes-image-drops-flag}]}]}
      - {all: ['unrecognized feature gate: (?P<flag>\w+)', {fact: {component: '^karmada-'}}]}
    needs:
      - fact: {product: karmada}
    explains: [pod-crash-loop, karmada-init-rollout-times-out, karmada-local-up-stalls, karmada-addon-not-ready]
    cause: >-
      The component is started with a flag that its image's version does not know, {{flag}}. The chart and scripts
      default to the `latest` tag, which is master, so a released manifest drifts from its image. For example, `--bind-address` and
      `--secure-port` were removed in v1.12 in favour of `--metrics-bind-address` and `--health-probe-bind-address`.
    zh: 镜像版本与部署清单不一致，组件不认识这个参数（chart 和脚本默认使用 `latest`）。请把镜像固定到与清单相同的版本，或删除已移除的参数。
    fix:
      - text: See which tags are running.
        command: '{{kubectl_host}} get deploy -n {{karmada_namespace}} -o wide'
        where: host
        risk: none
        zh: 查看正在运行的镜像 tag。
        outcomes:
          - when:
              - karmada/karmada-[a-z-]+:latest
            means: The images are `latest`, which is master and no release.
            zh: 镜像 tag 是 `latest`，也就是 master，而不是某个发布版本。
      - text: >-
          Pin every image tag to the release of the chart, CLI or manifests. In the chart set each component's
          `image.tag`, since `--set karmadaImageVersion` does not reach them.
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 把所有镜像 tag 固定为 chart、CLI 或清单对应的版本。chart 中要逐个设置各组件的 `image.tag`，因为 `--set karmadaImageVersion` 对它们不起作用。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
      - text: >-
          If the upgrade was intended, remove or replace {{flag}} as that release's upgrade notes say. For the estimator
          addon of karmadactl v1.11.0, use v1.11.1 or later.
        where: host
        risk: change
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 如果本来就要升级，请按该版本的升级说明删除或替换 {{flag}}。若是 karmadactl v1.11.0 的 estimator 插件，请改用 v1.11.1 及以上。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
    verify:
      text: Check that every Karmada pod is Running and ready, and has stopped restarting.
      command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
      where: host
      risk: none
      zh: 确认 Karmada 的所有 Pod 都已 Running 且就绪，并且不再重启。
    ask: [karmada-images, karmada-install]
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.12.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.15.md
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.18.md
      - https://github.com/karmada-io/website/blob/main/docs/administrator/upgrading/how-to-upgrade.md
      - https://github.com/karmada-io/karmada/blob/master/charts/karmada/values.yaml
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/github.com/spf13/pflag/errors.go
          title: karmada-controller-manager crashes
          text: 'Error: unknown flag: --bind-address'
      misses:
        - title: karmada-controller-manager crashes
          text: 'Flag --bind-address has been deprecated'

  - id: karmada-leader-lease-lost
    title: Karmada's controllers restart because karmada-apiserver answers too slowly
    zh_title: karmada-apiserver 响应太慢，导致 Karmada 的控制器重启
    category: etcd
    confidence: likely
    match:
      - 'leader ?election lost'
      - 'failed to renew lease (?:karmada-system|kube-system)/\S+'
    needs:
      - fact: {product: karmada}
      - {any: [{fact: {component: '^karmada-(?:controller-manager|scheduler|kube-controller-manager|descheduler)'}}, 'lease karmada-system/karmada-(?:controller-manager|scheduler)']}
    unless:
      - {any: [{pattern: karmada-apiserver-cannot-reach-etcd}, {pattern: karmada-crds-older-than-controller}, {pattern: karmada-crds-not-installed}]}
    explains: [pod-crash-loop, probe-failing]
    cause: >-
      A controller exits on purpose when it cannot renew its leader election lease within 10 seconds. karmada-apiserver
      was slow or down for that long, usually because Karmada's etcd has a slow disk, or the node is short of CPU or
      memory.
    zh: 组件因续约 leader 租约超时而主动退出，根因多是 etcd 磁盘慢或节点资源不足导致 karmada-apiserver 响应慢。请查看 etcd 日志。
    fix:
      - text: >-
          Look for slow requests ("took too long", "slow fdatasync") or restarts of etcd and karmada-apiserver at that
          time.
        command: '{{logs:karmada-etcd}}'
        where: host
        risk: none
        zh: 查看当时是否有慢请求（“took too long”“slow fdatasync”），或 etcd、karmada-apiserver 是否重启过。
      - text: Put etcd on a fast local disk rather than NFS, and give it and karmada-apiserver CPU and memory requests.
        warning: etcd and karmada-apiserver restart, and etcd starts empty on a new or `emptyDir` volume. Take a snapshot first.
        where: host
        risk: outage
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 把 etcd 放在快速的本地磁盘而不是 NFS 上，并为它和 karmada-apiserver 设置 CPU 和内存 requests。
        zh_warning: etcd 和 karmada-apiserver 会重启；换用新卷或使用 `emptyDir` 时，etcd 启动后没有数据。请先做快照。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
      - text: To ride out short stalls, raise `--leader-elect-lease-duration` and `--leader-elect-renew-deadline`.
        where: host
        risk: change
        zh: 要容忍短暂的卡顿，可调大 `--leader-elect-lease-duration` 和 `--leader-elect-renew-deadline`。
    references:
      - https://github.com/karmada-io/karmada/issues/5157
      - https://github.com/karmada-io/karmada/issues/7813
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/vendor/sigs.k8s.io/controller-runtime/pkg/manager/internal.go
          text: |
            controllermanager.go:199] controller manager exits unexpectedly: leader election lost
            The pod is karmada-controller-manager.
      misses:
        - 'leaderelection.go:260] successfully acquired lease karmada-system/karmada-controller-manager'

  - id: karmada-components-cannot-resolve-apiserver
    title: Karmada's components cannot resolve karmada-apiserver's Service name
    zh_title: Karmada 的组件解析不了 karmada-apiserver 的 Service 域名
    category: dns
    confidence: likely
    match:
      - 'lookup (?P<server>[\w-]*karmada[\w-]*-apiserver\.[\w-]+\.svc[\w.-]*)(?: on \S+)?: .*(?:no such host|i/o timeout|server misbehaving|connection refused|no route to host|Temporary failure)'
    unless:
      - 'lookup \S*aggregated-apiserver'
      - {pattern: karmada-apiserver-service-name-outside-host}
    explains: [pod-crash-loop, karmada-apiserver-not-answering, karmada-init-rollout-times-out, karmada-local-up-stalls]
    cause: >-
      The components' kubeconfig names {{server}}, which only the host cluster's DNS knows. CoreDNS is down or
      unreachable from that pod, the cluster domain is not the one in the name, or the client runs outside the host
      cluster.
    zh: 解析不了 karmada-apiserver 的 Service 域名。请检查 host 集群的 CoreDNS、CNI 和集群域名；在集群外访问时需改用 NodePort 或 LoadBalancer 地址。
    fix:
      - text: Try the name from a pod, and check CoreDNS and the CNI pods if it fails.
        command: '{{kubectl_host}} run dns-test --rm -it --restart=Never --image=busybox:1.28 -- nslookup {{server}}'
        where: host
        risk: none
        zh: 在 Pod 里试着解析该域名；如果失败，检查 CoreDNS 和 CNI 的 Pod。
      - text: For a domain other than `cluster.local`, reinstall with `--host-cluster-domain` (`clusterDomain` in the chart).
        warning: Installing again makes a new CA and can lose all that Karmada stores. Do not do it to a control plane that is in use.
        where: host
        risk: loss
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` shows every pod Running and ready.'
        zh: 如果集群域名不是 `cluster.local`，请用 `--host-cluster-domain`（chart 中为 `clusterDomain`）重新安装。
        zh_warning: 重新安装会生成新的 CA，并可能丢失 Karmada 中的全部数据。不要对正在使用的控制面这样做。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 显示所有 Pod 都已 Running 且就绪。'
      - text: >-
          From outside the host cluster, put a NodePort or LoadBalancer address that the certificate covers in the
          kubeconfig's `server`.
        where: workstation
        risk: change
        zh: 从 host 集群之外访问时，把 kubeconfig 的 `server` 改为证书覆盖的 NodePort 或 LoadBalancer 地址。
    references:
      - https://github.com/karmada-io/karmada/issues/4013
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/cmdinit/kubernetes/deploy.go
    examples:
      fires:
        - source: Go's resolver error, with the server that karmadactl init sets
          text: 'dial tcp: lookup karmada-apiserver.karmada-system.svc.cluster.local on 10.96.0.10:53: read udp 10.244.1.5:41522->10.96.0.10:53: i/o timeout'
      misses:
        - 'server: https://karmada-apiserver.karmada-system.svc.cluster.local:5443'

  - id: karmada-lease-namespace-missing
    title: The namespace for the leader election lease does not exist inside Karmada
    zh_title: Karmada 中不存在选主 Lease 所用的命名空间
    category: config
    confidence: likely
    match:
      - 'error initially creating (?:leader election|lease) (?:record|lock).*namespaces "(?P<missing>[\w-]+)" not found'
    needs:
      - any: [{fact: {component: '^karmada-(?:controller-manager|scheduler|descheduler|agent)'}}, 'logs .*karmada\S*-(?:controller-manager|scheduler)-']
    explains: [pod-crash-loop]
    cause: >-
      The component keeps its lease in the namespace {{missing}} of the Karmada API server, not of the host cluster. It
      was never created there, so the component cannot become leader and does nothing.
    zh: Karmada 控制面中缺少存放 leader 租约的命名空间，组件无法选主。请在 karmada-apiserver 中创建它。
    fix:
      - text: Create it in Karmada, or point `--leader-elect-resource-namespace` at one that exists.
        command: '{{kubectl_karmada}} create namespace {{missing}}'
        where: karmada
        risk: change
        zh: 在 Karmada 中创建它，或把 `--leader-elect-resource-namespace` 指向已有的命名空间。
    references:
      - https://github.com/karmada-io/website/blob/main/docs/installation/install-binary.md
      - https://github.com/karmada-io/karmada/blob/master/cmd/controller-manager/app/options/options.go
      - https://github.com/karmada-io/karmada/pull/3264
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/v1.10.0/vendor/k8s.io/client-go/tools/leaderelection/leaderelection.go
          title: karmada-scheduler does nothing
          text: 'error initially creating leader election record: namespaces "karmada-system" not found'
      misses:
        - title: karmada-scheduler does nothing
          text: 'successfully acquired lease karmada-system/karmada-scheduler'
