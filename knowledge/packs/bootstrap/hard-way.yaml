patterns:
  - id: vagrant-nat-address
    title: The cluster uses 10.0.2.15, the NAT address that every VirtualBox VM has
    zh_title: 集群使用了 10.0.2.15，这是每台 VirtualBox 虚拟机都相同的 NAT 地址
    category: network
    confidence: likely
    match:
      - 'kubeadm join.* 10\.0\.2\.15:6443|10\.0\.2\.15:6443/api/v1/namespaces/kube-public|API Server "10\.0\.2\.15:6443"'
      - 'check-etcd.*10\.0\.2\.15:2379'
    needs:
      - any:
          - says: join|worker|second|other node|加入
          - discovery|validate the identity|check-etcd
    explains: [kubeadm-join-cannot-reach-api-server, kubeadm-join-discovery-stalls, kubeadm-join-etcd-unhealthy]
    cause: kubeadm advertises the address of the default-route interface. Under Vagrant and VirtualBox that is the NAT adapter, 10.0.2.15 in every VM, so a joining node ends up dialling itself.
    zh: kubeadm 使用了 VirtualBox NAT 网卡的 10.0.2.15，各虚拟机该地址相同。请用 host-only 网卡地址作为 `--apiserver-advertise-address` 重新初始化。
    fix:
      - text: Confirm the address that the API server advertises.
        zh: 确认 API server 通告的地址。
        command: sudo grep -e --advertise-address /etc/kubernetes/manifests/kube-apiserver.yaml
        where: control-plane-node
        risk: none
        outcomes:
          - when: ['--advertise-address=10\.0\.2\.15\b']
            means: It is the NAT address, which confirms it.
            zh: 它正是 NAT 地址，可以确认是这个原因。
          - when: ['--advertise-address=\d']
            means: The control plane's address is right, so it needs no reset. Use that address in the join command.
            zh: 控制面的地址是正确的，不需要 reset。请在 join 命令中使用该地址。
      - text: Give each VM a host-only (`private_network`) or bridged adapter, and note its address.
        zh: 给每台虚拟机添加 host-only（`private_network`）或桥接网卡，并记下它的地址。
        command: ip -br addr
        where: every-node
        risk: change
        confirm: '`ip -br addr` shows an address that differs on each VM.'
        zh_confirm: '`ip -br addr` 显示每台虚拟机都有不同的地址。'
      - text: Reset the control-plane node, and init with `--apiserver-advertise-address` set to that address.
        zh: 重置控制面节点，并在 init 时把 `--apiserver-advertise-address` 设为该地址。
        command: sudo kubeadm reset
        where: control-plane-node
        risk: loss
        warning: This wipes the node's cluster state, and on a control-plane node its etcd data.
        zh_warning: 这会清除该节点的集群状态；在控制面节点上还会删除 etcd 数据。
        confirm: '`kubectl cluster-info` shows the new address.'
        zh_confirm: '`kubectl cluster-info` 显示新的地址。'
      - text: On every node, set the kubelet's `--node-ip` to its own host-only address, then join with the new command.
        zh: 在每个节点上把 kubelet 的 `--node-ip` 设为它自己的 host-only 地址，然后用新的命令 join。
        where: every-node
        risk: change
        confirm: '`kubectl get nodes -o wide` shows a different `INTERNAL-IP` for each.'
        zh_confirm: '`kubectl get nodes -o wide` 中每个节点的 `INTERNAL-IP` 都不同。'
    verify:
      text: Every node should be listed, and none with 10.0.2.15.
      zh: 所有节点都应当列出，且没有一个使用 10.0.2.15。
      command: kubectl get nodes -o wide
      where: cluster
      risk: none
    ask: [join-reachability, node-routes-and-firewall]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/90345
      - https://github.com/kubernetes/kubeadm/issues/1359
    examples:
      fires:
        - source: https://github.com/kubernetes/kubeadm/issues/1359
          text: 'error execution phase check-etcd: error syncing endpoints with etc: dial tcp 10.0.2.15:2379: connect: connection refused'
      misses:
        - inet 10.0.2.15/24 brd 10.0.2.255 scope global dynamic noprefixroute enp0s3

  - id: kubelet-wrong-node-ip
    title: The nodes report the wrong IP, so logs and exec reach another kubelet
    category: network
    confidence: likely
    fallback: true
    match:
      - 'unable to upgrade connection: pod does not exist'
      - 'could not find the requested resource \( ?pods/log'
      - all:
          - signal: row
            where:
              internal-ip: ^10\.0\.2\.15$
              roles: none|worker
          - says: exec|logs|port-forward|same (?:internal.?)?IP
    unless:
      - fact:
          product: karmada
      - fact:
          distro: kind|minikube
    cause: The API server sends `logs`, `exec` and `port-forward` to the node's InternalIP. On machines with two interfaces the kubelet often picks the wrong one, such as Vagrant's NAT address 10.0.2.15, so the request reaches a kubelet that does not have the pod.
    zh: 节点上报了错误的 InternalIP（如 Vagrant 的 10.0.2.15），logs/exec 被发到了别的 kubelet。请为 kubelet 设置 `--node-ip`。
    fix:
      - text: Check that each node has its own, reachable INTERNAL-IP.
        command: kubectl get nodes -o wide
      - text: On each node put `KUBELET_EXTRA_ARGS=--node-ip=ADDRESS` in `/etc/default/kubelet` (`/etc/sysconfig/kubelet` on RPM systems), and restart the kubelet.
        command: sudo systemctl restart kubelet
    ask: [nodes, kubelet-flags]
    references:
      - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
      - https://github.com/kubernetes/kubernetes/issues/60835
      - https://github.com/kubernetes/kubernetes/issues/63702
    examples:
      fires:
        - |-
          Every node has the same internal IP.
          NAME     STATUS   ROLES    AGE   VERSION   INTERNAL-IP
          worker   Ready    <none>   29m   v1.18.2   10.0.2.15
      misses:
        - 'error: unable to upgrade connection: container not found ("nginx")'

  - id: vagrant-host-only-range
    title: VirtualBox does not allow this host-only address range
    category: network
    confidence: certain
    match:
      - 'host-only network is not within the'
    cause: Since 6.1.28, VirtualBox allows host-only addresses only in 192.168.56.0/21 unless told otherwise.
    zh: VirtualBox 6.1.28 起 host-only 网络默认只允许 192.168.56.0/21。请修改 Vagrantfile 的地址，或在 /etc/vbox/networks.conf 中放开。
    fix:
      - text: Use addresses in 192.168.56.0/21 in the Vagrantfile, or allow your range with a line such as `* 10.0.0.0/8 192.168.0.0/16` in `/etc/vbox/networks.conf`.
    references:
      - https://github.com/geerlingguy/ansible-for-kubernetes/issues/111
      - https://github.com/mmumshad/kubernetes-the-hard-way/issues/282
    examples:
      fires:
        - source: https://github.com/mmumshad/kubernetes-the-hard-way/issues/282
          text: The IP address configured for the host-only network is not within the
      misses:
        - '==> master-1: Clearing any previously set network interfaces...'

  - id: systemd-cannot-run-binary
    title: systemd cannot execute the service's binary
    category: host
    confidence: likely
    fallback: true
    match:
      - 'status=203/EXEC|Failed at step EXEC spawning|Failed to locate executable /'
    reads:
      - '(?:spawning|executable|ExecStart=) ?(?P<binary>/[\w/.-]+\w)'
    explains: [file-not-there]
    cause: Status 203/EXEC means that the program never started. {{binary|The file in ExecStart}} is missing, not executable, or built for another CPU architecture (arm64 against amd64), which the log shows as "Exec format error".
    zh: 203/EXEC 表示程序根本没有启动：ExecStart 的文件不存在、没有执行权限或 CPU 架构不符。
    fix:
      - text: Compare the file with the machine.
        command: ls -lZ {{binary}}; file {{binary}}; uname -m
      - text: Download the binary for that architecture, put it at the path in `ExecStart`, and `chmod +x` it. Under SELinux, also run `restorecon` on it.
      - text: Run `sudo systemctl daemon-reload` and restart the service.
    references:
      - https://github.com/kubernetes/kubernetes/issues/50415
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/833
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/833
          text: 'Main PID: 2585 (code=exited, status=203/EXEC)'
      misses:
        - 'Main PID: 4759 (code=exited, status=255)'

  - id: systemd-working-directory-missing
    title: The service's WorkingDirectory does not exist
    category: config
    confidence: likely
    match:
      - 'status=200/CHDIR|Failed at step CHDIR'
    cause: systemd cannot change into the unit's `WorkingDirectory`, such as `/var/lib/kubelet` or `/var/lib/etcd`, so the program never starts.
    zh: unit 文件中的 WorkingDirectory 不存在。请先创建该目录再启动服务。
    fix:
      - text: Find the directory, create it with `mkdir -p`, and restart the service.
        command: grep -r WorkingDirectory /etc/systemd/system /usr/lib/systemd/system | grep -E 'kube|etcd'
    references:
      - https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/13
      - https://github.com/rootsongjc/kubernetes-handbook/issues/80
      - https://github.com/rootsongjc/kubernetes-handbook/issues/31
    examples:
      fires:
        - source: https://github.com/rootsongjc/kubernetes-handbook/issues/31
          text: 'systemd: kubelet.service: main process exited, code=exited, status=200/CHDIR'
      misses:
        - WorkingDirectory=/var/lib/kubelet

  - id: hard-way-empty-variable
    title: A shell variable was empty when a config file was generated
    category: config
    confidence: likely
    match:
      - 'https://:(?:6443|2379|2380)\b.*(?:refused|dial tcp|invalid|error|no Host)|dial tcp :6443'
      - '^server: https://:6443|--(?:initial-advertise-peer|listen-peer|advertise-client)-urls[= ]https://:23'
      - 'User "system:node:" cannot|unknown node for user "system:node:"|could not determine node from user'
      - 'lookup \$\{?[A-Z_]+\}?|invalid character "\{" in host name'
    unless:
      - fact:
          product: karmada
    cause: The guide builds kubeconfigs, certificates and unit files from variables such as `KUBERNETES_PUBLIC_ADDRESS`, `INTERNAL_IP` or the instance name. One was not set in that shell, so the file has no address or node name.
    zh: 生成配置时某个 shell 变量为空（如 KUBERNETES_PUBLIC_ADDRESS、INTERNAL_IP），文件里缺少地址或节点名。请设置变量后重新生成并分发。
    fix:
      - text: Look for the empty value.
        command: sudo grep -rnE 'https://:|system:node:$' /var/lib/kubelet/kubeconfig /var/lib/kube-proxy /etc/systemd/system
      - text: Set the variable and check it with `echo`. In the same shell, regenerate the kubeconfig, certificate or unit file, copy it to the node, and restart the service.
      - text: A kubelet's certificate must have the subject `CN=system:node:NAME, O=system:nodes`, with the node's own name.
        when: ['system:node:|could not determine node from user']
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/228
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/353
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/247
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/247
          text: 'kubelet_node_status.go:107] Unable to register node "worker-0" with API server: Post https://:6443/api/v1/nodes: dial tcp :6443: getsockopt: connection refused'
      misses:
        - 'Liveness: http-get https://:6443/livez delay=15s timeout=5s period=30s'

  - id: hard-way-cloud-quota
    title: The Google Cloud project's quota is too small for the cluster
    category: resources
    confidence: likely
    match:
      - 'Quota ''(?P<quota>[A-Z_]+)'' exceeded|insufficient regional quota to satisfy request'
    cause: The project has reached its {{quota|regional}} quota. Free-trial accounts have few CPUs and external addresses in each region, fewer than three controllers and three workers need.
    zh: GCP 项目配额不足（免费试用账号的 CPU 和外部 IP 很少）。请申请提高配额或减少节点数量。
    fix:
      - text: See the limits and their use.
        command: gcloud compute regions describe "$(gcloud config get-value compute/region)"
      - text: Request a quota increase (this needs a paid account), delete unused resources, or create fewer or smaller instances.
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/pull/670
      - https://github.com/kubernetes/kubernetes/issues/26271
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/26271
          text: '- Quota ''ROUTES'' exceeded.  Limit: 170.0'
      misses:
        - 'pods "web" is forbidden: exceeded quota: compute-resources'

  - id: systemd-unit-exits
    kind: symptom
    title: A Kubernetes service exits under systemd
    zh_title: Kubernetes 的服务在 systemd 下退出
    category: config
    fallback: true
    match:
      - 'Job for (?P<unit>etcd|kube-[a-z-]+)\.service failed'
      - '(?P<unit>etcd|kube-[a-z-]+)\.service(?::? (?:main process exited|Failed with result|entered failed state|failed)|: Start request repeated)'
    cause: systemd only reports that {{unit}} exited. The reason is in the service's own log, and often in a flag or path in its unit file.
    zh: systemd 只报告服务已退出，原因在服务自己的日志里，通常与 unit 文件中的参数或路径有关。
    ask: [unit-journal, kubernetes-version, host-os]
    references:
      - https://github.com/kubernetes/kubernetes/issues/15846
      - https://github.com/kubernetes/kubernetes/issues/50415
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/50415
          text: 'systemd[1]: Unit kube-apiserver.service entered failed state.'
      misses:
        - 'systemd[1]: Started Kubernetes API Server.'
