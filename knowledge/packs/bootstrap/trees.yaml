trees:
  - id: kubeadm-init-timeout
    title: kubeadm init times out
    symptoms: [kubeadm-control-plane-timeout, kubeadm-kubelet-not-healthy]
    nodes:
      - id: kubelet-log
        ask: logs:kubelet
        branches:
          - result: empty
            means: The kubelet has logged nothing, so it has not been started.
            zh: kubelet 没有任何日志，说明它还没有被启动。
            next: services
          - when: ['Waiting for the kubelet to perform the TLS Bootstrap|error execution phase kubelet-(?:start|wait-bootstrap)', {none: ['wait-control-plane']}]
            next: services
          - next: containers
      - id: services
        ask: node-services
        branches:
          - when: [{signal: unit, where: {unit: '^(?:containerd|docker|crio)', healthy: 'false'}}]
            cause: container-runtime-not-running
          - when: [{signal: unit, where: {unit: '^kubelet', state: '^dead$'}}]
            cause: kubelet-stopped
          - next: cgroups
      - id: containers
        ask: control-plane-containers
        branches:
          - result: empty
            means: No container was ever created, so the kubelet is down or cannot start a pod sandbox.
            zh: 没有创建过任何容器，说明 kubelet 没有运行，或者无法创建 Pod sandbox。
            next: runtime-log
          - when: ['\bExited etcd \d', {none: ['\bRunning etcd \d']}]
            means: etcd exits, and the API server cannot run without it.
            zh: etcd 退出了，没有它 API server 无法运行。
            next: etcd-log
          - when: ['\bExited kube-apiserver \d']
            means: kube-apiserver has exited, and its log has the reason.
            zh: kube-apiserver 退出过，原因在它的日志里。
            next: apiserver-log
          - when: ['\bRunning kube-apiserver \d']
            means: kube-apiserver is running, so kubeadm may be calling an address that does not lead to it.
            zh: kube-apiserver 在运行，kubeadm 访问的地址可能到不了它。
            next: configuration
          - next: cgroups
      - id: runtime-log
        ask: runtime-logs
        branches:
          - hand_over: true
      - id: etcd-log
        ask: logs:etcd
        branches:
          - next: cgroups
      - id: apiserver-log
        ask: logs:kube-apiserver
        branches:
          - next: cgroups
      - id: configuration
        ask: kubeadm-configuration
        branches:
          - when: ['--control-plane-endpoint[= ]|^controlPlaneEndpoint: "?\w']
            cause: kubeadm-endpoint-does-not-forward
          - next: proxy
      - id: proxy
        ask: proxy-environment
        branches:
          - when: ['^https?_proxy=\S']
            means: A proxy is set, and kubeadm uses it for every address that `NO_PROXY` lacks.
            zh: 设置了代理，不在 `NO_PROXY` 里的地址 kubeadm 都会通过代理访问。
            cause: proxy-intercepts-cluster-traffic
          - hand_over: true
      - id: cgroups
        ask: runtime-cgroup-config
        branches:
          - when: ['cgroupDriver: systemd', 'Cgroup Driver: cgroupfs']
            cause: kubelet-docker-cgroup-driver-mismatch
          - when: ['cgroupDriver: systemd', {fact: {runtime: '^(?:containerd)?$'}}, {none: ['SystemdCgroup = true']}]
            means: The kubelet uses the systemd driver and containerd does not.
            zh: kubelet 使用 systemd 驱动，而 containerd 没有。
            cause: containerd-systemd-cgroup-off
          - hand_over: true

  - id: kubeadm-join-timeout
    title: kubeadm join times out
    symptoms: [kubeadm-join-discovery-stalls]
    nodes:
      - id: verbose
        ask: kubeadm-verbose
        branches:
          - when: ['\[kubelet-start\]|\[kubelet-check\]']
            means: Discovery has succeeded, and kubeadm is waiting for the kubelet.
            zh: discovery 已经成功，kubeadm 在等待 kubelet。
            next: kubelet-log
          - next: reach
      - id: reach
        ask: join-reachability
        branches:
          - when: ['^curl: \((?:6|7|28)\) ']
            means: The node gets no answer from that address, so the token is not the problem.
            zh: 节点访问该地址没有得到响应，所以问题不在 token。
            cause: kubeadm-join-cannot-reach-api-server
          - when: ['"gitVersion": ?"v1\.|"kind": ?"Status"']
            means: The API server answers this node, so the network is fine.
            zh: API server 能响应该节点，说明网络没有问题。
            next: token
            rules_out: [kubeadm-join-cannot-reach-api-server]
          - next: token
      - id: token
        ask: bootstrap-signer-state
        branches:
          - result: empty
            means: No token is signed, so none is valid now.
            zh: 没有任何已签名的 token，说明当前没有有效的 token。
            cause: kubeadm-join-token-expired
          - next: proxy
      - id: proxy
        ask: proxy-environment
        branches:
          - when: ['^https?_proxy=\S']
            means: A proxy is set, and kubeadm uses it for every address that `NO_PROXY` lacks.
            zh: 设置了代理，不在 `NO_PROXY` 里的地址 kubeadm 都会通过代理访问。
            cause: proxy-intercepts-cluster-traffic
          - hand_over: true
      - id: kubelet-log
        ask: logs:kubelet
        branches:
          - hand_over: true
