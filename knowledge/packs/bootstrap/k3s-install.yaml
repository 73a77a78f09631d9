patterns:
  - id: k3s-installer-cannot-download
    title: The k3s install script cannot download the release
    category: network
    match:
      - '\[ERROR\] Download (?:failed|sha256 does not match)'
    needs:
      - any: ['k3s|rke2', {fact: {project: 'k3s|rke2'}}]
    cause: >-
      The script asks the channel server for a version and then fetches it from GitHub. A firewall or proxy blocks one of
      them, or the version does not exist. "Using stable as release" means that the channel look-up failed.
    zh: 安装脚本无法访问 GitHub 或版本通道，或版本号不存在。请配置代理、指定 INSTALL_K3S_VERSION，或离线安装。
    fix:
      - text: Fetch the URL after "Downloading hash" yourself, to see the reason.
        command: curl -vsL <url>
      - text: Set `INSTALL_K3S_VERSION` to a full tag, such as `v1.30.6+k3s1`, and export the proxy variables. Without access, install air-gapped.
    references:
      - https://github.com/k3s-io/k3s/issues/9585
      - https://github.com/k3s-io/k3s/issues/10728
      - https://github.com/k3s-io/k3s/issues/4371
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/9585
          repo: k3s-io/k3s
          text: '[ERROR]  Download failed'
      misses:
        - '[INFO]  Verifying binary download'

  - id: host-has-no-systemd
    title: systemd is not running on this machine
    category: host
    match:
      - 'System has not been booted with systemd|Can not find systemd or openrc to use as a process supervisor'
    explains: [k3s-fails, kubelet-exits, minikube-start-fails, kubeadm-command-fails]
    cause: The installer starts its service through systemd, and process 1 is something else here, as in a container or in WSL by default.
    zh: 本机没有运行 systemd（容器或 WSL）。请启用 systemd，或改用虚拟机、kind、k3d。
    fix:
      - text: On WSL 2, put `systemd=true` under `[boot]` in `/etc/wsl.conf`, and run `wsl --shutdown` in Windows.
      - text: In a container, use kind or k3d instead, or run `k3s server` in the foreground.
    references:
      - https://github.com/k3s-io/k3s/issues/5547
      - https://github.com/k3s-io/k3s/blob/master/install.sh
    examples:
      fires:
        - source: the systemctl 252 binary
          text: System has not been booted with systemd as init system (PID 1). Can't operate.
      misses:
        - '[INFO]  systemd: Starting k3s'

  - id: k3s-interface-unusable
    title: k3s cannot take an address from the interface
    category: network
    match:
      - 'unable to get global unicast ip from interface name|invalid node-ip: invalid ip format|flannel exited: failed to (?:get default interface|find (?:the )?interface)'
    explains: [k3s-fails, cni-wrong-interface]
    cause: >-
      The interface in `--flannel-iface` does not exist or has no address yet, as with a VPN that starts later, `--node-ip`
      is empty, or no single default route shows which one to use.
    zh: --flannel-iface 指定的网卡不存在或还没有地址，或没有明确的默认路由。请核对网卡名和 --node-ip。
    fix:
      - text: Look at the interfaces and routes.
        command: ip -br addr; ip route
      - text: Set `flannel-iface` and `node-ip` in `/etc/rancher/k3s/config.yaml` to ones that exist when k3s starts, and restart it.
    references:
      - https://github.com/k3s-io/k3s/issues/8425
      - https://github.com/k3s-io/k3s/issues/259
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/8425
          text: 'level=warning msg="unable to get global unicast ip from interface name: route ip+net: no such network interface"'
      misses:
        - Default route transits interface "eno1"

  - id: k3s-service-lb-port-taken
    title: Another LoadBalancer Service already has that port on every k3s node
    category: scheduling
    match:
      - '\bsvclb-\S+ 0/\d+ Pending'
      - all: [{any: ['svclb-', {says: 'svclb|servicelb|klipper'}]}, 'didn.t have free ports']
      - says: '(?:svclb|servicelb)\S* .{0,30}pending'
    unless:
      - 'untolerated taint|Insufficient (?:cpu|memory)|NotReady'
    explains: [scheduling-host-port-taken, pod-pending, load-balancer-pending]
    cause: >-
      k3s's ServiceLB runs an `svclb` pod with the Service's ports as host ports, so each port serves one Service. The
      bundled Traefik takes 80 and 443. It uses iptables, so `ss` shows no listener.
    zh: ServiceLB 通过 hostPort 暴露服务，80/443 已被自带的 Traefik 占用。请换端口、改用 Ingress，或禁用 traefik/servicelb。
    fix:
      - text: See which Service has the port.
        command: kubectl get services -A | grep LoadBalancer
      - text: >-
          Use another port or an Ingress. With your own ingress controller start every server with `--disable traefik`,
          and with MetalLB with `--disable servicelb`.
    ask: [describe]
    references:
      - https://github.com/k3s-io/k3s/issues/1969
      - https://github.com/k3s-io/k3s/issues/1107
      - https://github.com/carlosedp/kubernetes-arm/issues/5
    examples:
      fires:
        - source: https://github.com/arashkaffamanesh/k3d-k3s-metallb/issues/1
          text: default          svclb-whoareyou-service-jkt2z             0/1     Pending     0          121m
      misses:
        - kube-system   svclb-traefik-qk8kq   2/2   Running   0   30s

  - id: k3s-service-lb-has-no-listener
    title: k3s forwards ports 80 and 443 without listening on them
    category: network
    fallback: true
    match:
      - says: '(?:traefik|ingress|svclb).{0,40}(?:not|n.?t) listen\w* on (?:the )?(?:host )?ports? ?(?:80|443)|(?:netstat|\bss\b|lsof).{0,40}(?:not|n.t|nothing).{0,30}\b(?:80|443)\b'
    needs:
      - any: [{fact: {distro: k3s}}, {fact: {project: k3s}}]
    cause: ServiceLB passes these ports to Traefik with iptables rules, so `ss` and `netstat` show no listener although they work.
    zh: ServiceLB 通过 iptables 转发 80/443，ss 和 netstat 看不到监听是正常的。
    fix:
      - text: Test with a request instead. A 404 comes from Traefik, and means that no Ingress matches.
        command: curl -i http://<node-address>/
    ask: [service-and-endpoints]
    references:
      - https://github.com/k3s-io/k3s/issues/1414
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/1414
          repo: k3s-io/k3s
          text: Traefik ingress controller dosen't listen on ports 80, 443, and 8080 on the host, but ramdon nodeport
      misses:
        - Traefik listens on port 80 but answers 404.

  - id: k3s-peers-keep-old-etcd-after-reset
    title: The other k3s servers still have the etcd data from before the reset
    zh_title: 其他 k3s server 还保留着重置前的 etcd 数据
    category: etcd
    fallback: true
    match:
      - says: '(?:other|remaining|second|peer) (?:\w+ )?(?:nodes?|servers?|masters?).{0,40}(?:(?:not|n.t|fail\w*|unable) (?:to )?(?:re-?)?join)|(?:can.?t|cannot|unable to) get the (?:other?|remaining) (?:\w+ )?(?:nodes?|servers?|masters?) to re-?join'
    needs:
      - any: ['--cluster-reset', {says: 'cluster-reset'}]
    cause: '`--cluster-reset` makes a new etcd cluster of one member. The other servers keep the old membership on disk, and cannot join with it.'
    zh: cluster-reset 之后，其余 server 必须先删除 server/db 目录才能重新加入。
    fix:
      - text: >-
          Start the reset server without that flag. On each other server, stop k3s, move `/var/lib/rancher/k3s/server/db`
          away, and start it with `--server` pointing to the first.
        zh: 去掉该参数启动已重置的 server。在其他每个 server 上停止 k3s，移走 `/var/lib/rancher/k3s/server/db`，再用指向第一个 server 的 `--server` 启动。
        where: control-plane-node
        risk: outage
        warning: Do not move that directory on the server that you restored.
        zh_warning: 不要在已恢复的那个 server 上移动该目录。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
    ask: [k3s-journal, what-happened]
    references:
      - https://github.com/k3s-io/k3s/issues/2337
      - https://github.com/k3s-io/k3s/issues/7148
    examples:
      fires:
        - After k3s server --cluster-reset the other servers do not rejoin.
      misses:
        - After a reboot the other servers do not rejoin.

  - id: k3s-rewrites-packaged-manifests
    title: k3s writes its packaged manifests again at every start
    zh_title: k3s 每次启动都会重写自带的 manifest
    category: config
    fallback: true
    match:
      - says: '(?:traefik|coredns|local-storage|metrics-server)(?:\.yaml| config\w*| manifest).{0,80}(?:replaced|overwrit|\breset|revert|被覆盖|还原)'
      - says: '(?:can.?t|cannot|unable to) (?:disable|remove|uninstall) traefik|traefik.{0,40}(?:comes back|respawns|reappears|reinstalled)'
    needs:
      - any: [{fact: {distro: k3s}}, {fact: {project: k3s}}, {says: k3s}]
    cause: >-
      The files of Traefik, CoreDNS, local-storage and metrics-server in `/var/lib/rancher/k3s/server/manifests` belong to
      k3s. Each server restores and applies them when it starts, so edits and deletions do not last.
    zh: k3s 每次启动都会重写并应用内置组件的清单。请使用 HelmChartConfig，或在所有 server 上用 --disable 关闭后自行部署。
    fix:
      - text: For Traefik, put your values in `valuesContent` of a HelmChartConfig named `traefik` in `kube-system`, in a file of its own.
        zh: 对于 Traefik，请在单独的文件中创建 `kube-system` 下名为 `traefik` 的 HelmChartConfig，把配置写在 `valuesContent` 里。
        where: control-plane-node
        risk: change
      - text: To replace a component, pass `--disable NAME` to every server and restart them all. Deploy your own copy under another file name.
        zh: 要替换某个组件，请给每个 server 加上 `--disable NAME` 并全部重启。你自己的那份请使用别的文件名部署。
        where: control-plane-node
        risk: outage
        warning: Disabling removes the running component.
        zh_warning: 禁用会删除正在运行的该组件。
        confirm: '`kubectl get pods -n kube-system` no longer lists the packaged one.'
        zh_confirm: '`kubectl get pods -n kube-system` 不再列出自带的组件。'
    ask: [k3s-journal, what-happened]
    references:
      - https://docs.k3s.io/installation/packaged-components
      - https://github.com/k3s-io/k3s/issues/1254
      - https://github.com/k3s-io/k3s/issues/2598
      - https://github.com/k3s-io/k3s/issues/5733
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/2600
          repo: k3s-io/k3s
          text: traefik.yaml reset to origin after reboot
      misses:
        - repo: k3s-io/k3s
          text: I changed traefik.yaml.

  - id: k3s-generates-containerd-config
    title: k3s generates containerd's config, and edits to it do not last
    category: config
    fallback: true
    match:
      - says: 'config\.toml\.?[^.\w].{0,100}(?:overwrit|revert|\breset|regenerated|(?:are|is) (?:gone|lost)|(?:not|n.t) persist|被覆盖|还原)'
      - says: '/etc/containerd/config\.toml.{0,80}(?:ignored|no effect|[不没未]生效)'
    needs:
      - any: [{fact: {distro: 'k3s|rke2'}}, {fact: {project: 'k3s|rke2'}}, {says: 'k3s|rke2'}]
    cause: >-
      k3s and RKE2 run their own containerd, which does not read `/etc/containerd/config.toml`. They write its config in
      `agent/etc/containerd` under their data directory at every start.
    zh: k3s 使用内置 containerd，每次启动都会重新生成 config.toml。镜像仓库写入 registries.yaml，其他设置写入 config.toml.tmpl。
    fix:
      - text: Put mirrors and registry credentials in `/etc/rancher/k3s/registries.yaml` on every node, and restart k3s.
      - text: For other settings, write a `config.toml.tmpl` beside the generated file that extends the base template. A plain copy of the generated file makes k3s ignore later changes to `registries.yaml`.
    ask: [k3s-journal, what-happened]
    references:
      - https://github.com/rancher/k3os/issues/100
      - https://github.com/rancher/rke2/issues/5084
      - https://github.com/k3s-io/docs/pull/213
    examples:
      fires:
        - After I restart k3s, my changes to config.toml are gone.
      misses:
        - After I restart containerd, my changes to config.toml are gone.

  - id: k3s-agent-tunnel-cannot-connect
    title: The k3s agent cannot open its tunnel to a server's advertised address
    category: network
    confidence: possible
    match:
      - 'Failed to connect to proxy.*dial tcp (?P<server>[\d.]+):(?:6443|9345): (?:connect: |i/o timeout)'
    settled_by:
      - 'Failed to connect to proxy.*dial tcp 10\.0\.2\.15:'
    explains: [apiserver-refuses-connections, connection-refused, connection-times-out]
    unless:
      - 'Failed to connect to proxy.*dial tcp 127\.'
    cause: >-
      After joining, an agent dials each server at the address that the server advertises, here {{server}}, and not at
      `K3S_URL`. That server is down, or it advertises an address that agents cannot reach, such as one behind NAT.
    zh: agent 加入后会直连各 server 通告的地址。该 server 可能已停止，或通告了 NAT 等不可达的地址。
    fix:
      - text: See which addresses the servers advertise.
        command: kubectl get endpoints kubernetes
      - text: If one is wrong, set `--node-ip` or `--advertise-address` on that server to an address that the agents reach, and restart it.
    ask: [k3s-journal, nodes]
    references:
      - https://github.com/k3s-io/k3s/issues/9860
      - https://github.com/rancher/rke2/issues/7386
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/9860
          text: 'level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp 10.0.2.15:6443: connect: connection refused"'
      misses:
        - 'level=info msg="Connecting to proxy" url="wss://10.0.2.15:6443/v1-k3s/connect"'

  - id: k3s-flags-lost-or-overridden
    title: k3s runs with the flags that the last install wrote into its unit
    category: config
    fallback: true
    match:
      - says: '(?:flags|arguments|args|options|parameters).{0,40}(?:lost|gone|removed|reset|overwritten).{0,40}(?:upgrad|install script|installer)|(?:upgrad|install script|installer).{0,50}(?:lost|removed|dropped|overwr[io]te\w*) (?:\w+ ){0,2}(?:flags|arguments|args|options)'
      - says: 'ignor\w+ (?:my |the )?\S*config\.ya?ml|k3s/config\.yaml.{0,60}(?:ignored|no effect|[不没未]生效)'
    needs:
      - any: [{fact: {distro: k3s}}, {fact: {project: k3s}}, {says: k3s}]
    cause: >-
      Each run of the install script writes the service anew, with only the flags and variables given that time. Flags there
      win over `/etc/rancher/k3s/config.yaml`, which is read only when k3s starts.
    zh: 每次运行安装脚本都会重写 service，只保留本次传入的参数；这些参数优先于 config.yaml。
    fix:
      - text: See what the service passes. On an agent it is `k3s-agent`.
        command: systemctl cat k3s
      - text: Move the settings into `config.yaml`, take them out of the unit, run `systemctl daemon-reload` and restart k3s.
    ask: [k3s-journal, what-happened]
    references:
      - https://github.com/k3s-io/k3s/issues/7593
      - https://github.com/k3s-io/k3s/issues/5488
      - https://github.com/k3s-io/k3s/issues/11180
    examples:
      fires:
        - My k3s flags were lost after I upgraded with the install script.
      misses:
        - I upgraded k3s with the install script and the same flags.
