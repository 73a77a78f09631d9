trees:
  - id: node-readiness
    title: A node is NotReady
    symptoms: [node-not-ready, scheduling-nodes-not-ready]
    nodes:
      - id: conditions
        ask: node-describe
        branches:
          - when: ['Kubelet (?:stopped posting|never posted) node status']
            means: The kubelet no longer reports, so it is stopped, or the machine is down or cut off from the API server.
            zh: kubelet 不再上报状态，说明它已停止，或者机器宕机、与 API server 断开。
            next: services
          - when: ['NetworkPluginNotReady']
            next: network
          - when: ['container runtime is down|PLEG is not healthy']
            next: services
          - next: kubelet-log
      - id: services
        ask: node-services
        branches:
          - when: [{signal: unit, where: {unit: '^(?:containerd|docker|crio)', healthy: 'false'}}]
            means: '{{unit}} is not running, and the kubelet cannot work without it.'
            zh: '{{unit}} 没有运行，kubelet 离开它无法工作。'
            cause: container-runtime-not-running
          - when: [{signal: unit, where: {unit: '^kubelet', state: '^dead$'}}]
            cause: kubelet-stopped
          - next: kubelet-log
      - id: network
        ask: pods
        branches:
          - when: [{signal: pod, where: {pod: '^(?:calico-node|kube-flannel|cilium|weave-net|antrea-agent)-', healthy: 'false'}}]
            means: The network plugin is installed, and its pod {{pod}} is not ready.
            zh: 网络插件已安装，但它的 Pod {{pod}} 没有就绪。
            next: plugin
          - next: kubelet-log
      - id: plugin
        ask: describe
        branches:
          - hand_over: true
      - id: kubelet-log
        ask: logs:kubelet
        branches:
          - next: usage
      - id: usage
        ask: node-usage
        branches:
          - when: ['^/dev/\S+ \S+ \S+ \S+ (?:9[5-9]|100)% (?P<mount>/|/var|/var/lib(?:/(?:docker|containerd|kubelet))?)$']
            means: The file system at {{mount}} is all but full.
            zh: '{{mount}} 所在的文件系统几乎已满。'
            cause: node-disk-full
          - when: ['Out of memory: Kill', {none: ['Memory cgroup out of memory']}]
            means: The kernel has killed processes because the whole machine ran out of memory.
            zh: 整台机器内存耗尽，内核已经杀掉了进程。
            cause: node-memory-pressure
          - hand_over: true

patterns:
  - id: kubelet-stopped
    title: The kubelet is stopped
    zh_title: kubelet 处于停止状态
    category: host
    fallback: true
    match:
      - {signal: unit, where: {unit: '^kubelet$', state: '^dead$'}}
    needs:
      - pattern: node-not-ready
    cause: systemd is not running the kubelet or trying to. It was stopped, or it is not enabled and the machine has restarted.
    zh: systemd 没有运行 kubelet，也没有尝试重启它。它被手动停止了，或者没有设为开机启动而机器重启过。
    fix:
      - text: Start the kubelet, and have it start at boot.
        zh: 启动 kubelet，并设为开机启动。
        command: sudo systemctl enable --now kubelet
        where: failing-node
        risk: change
        confirm: '`systemctl is-active kubelet` still prints `active` a minute later.'
        zh_confirm: 一分钟后 `systemctl is-active kubelet` 仍然输出 `active`。
    ask: ['logs:kubelet', runtime-logs]
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/
    examples:
      fires:
        - source: https://github.com/systemd/systemd/blob/main/src/systemctl/systemctl-show.c
          text: |
            The worker is NotReady.
            ```
            ○ kubelet.service - kubelet: The Kubernetes Node Agent
                 Active: inactive (dead)
            ```
      misses:
        - |
          The worker is NotReady.
          ```
          ● kubelet.service - kubelet: The Kubernetes Node Agent
               Active: activating (auto-restart) (Result: exit-code)
          ```
