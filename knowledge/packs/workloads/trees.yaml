trees:
  - id: pending-pod
    title: A pod stays Pending
    symptoms: [pod-pending]
    nodes:
      - id: events
        ask: describe
        branches:
          - when: ['^Node: <none>', '^Events: <none>']
            means: The pod has neither a node nor an event, so no scheduler has looked at it lately.
            zh: Pod 既没有节点也没有事件，说明最近没有调度器处理过它。
            cause: scheduler-not-handling-pod
          - when: ['PersistentVolumeClaim.{0,40}(?:not bound|unbound)|unbound \w* ?PersistentVolumeClaim']
            next: claims
          - when: ['Successfully assigned \S+ to |^Node: [a-z0-9]']
            means: The pod has a node, so scheduling has worked and that node's kubelet has not started it.
            zh: Pod 已分配到节点，说明调度成功，是该节点的 kubelet 没有启动它。
            next: kubelet-log
          - next: nodes
      - id: claims
        ask: describe-pvc
        branches:
          - result: empty
            means: That namespace has no claim.
            zh: 该命名空间里没有 PVC。
            cause: pvc-not-found
          - when: ['^StorageClass:$', '^Status: Pending$']
            means: The claim is Pending and has no StorageClass.
            zh: PVC 处于 Pending，且没有 StorageClass。
            cause: pvc-no-storage-class
          - hand_over: true
      - id: nodes
        ask: nodes
        branches:
          - result: empty
            means: No node has registered.
            zh: 没有任何节点注册。
            next: kubelet-log
          - when: [{signal: row, where: {status: SchedulingDisabled}}, {none: [{signal: row, where: {status: '^Ready$'}}]}]
            means: No node is both Ready and open to new pods.
            zh: 没有既是 Ready 又允许调度的节点。
            cause: scheduling-nodes-cordoned
          - when: [{signal: row, where: {status: '^NotReady'}}]
            next: node
          - next: scheduler-log
      - id: node
        ask: node-describe
        branches:
          - next: kubelet-log
      - id: scheduler-log
        ask: logs:kube-scheduler
        branches:
          - hand_over: true
      - id: kubelet-log
        ask: logs:kubelet
        branches:
          - hand_over: true

  - id: crashing-pod
    title: A container keeps exiting
    symptoms: [pod-crash-loop]
    nodes:
      - id: log
        ask: logs
        branches:
          - next: state
      - id: state
        ask: describe
        branches:
          - when: [{signal: container, where: {reason: OOMKilled}}]
            cause: container-oom-killed
          - when: ['failed (?:liveness|startup) probe, will be restarted']
            means: The kubelet stops the container because a probe fails.
            zh: kubelet 因探针失败而终止了容器。
            cause: probe-kills-slow-container
          - when: ['SandboxChanged|Pod sandbox changed']
            means: The pod's sandbox is being replaced, which the program in it does not cause.
            zh: Pod 的 sandbox 在被反复重建，这不是其中的程序造成的。
            next: cgroups
          - when: [{signal: container, where: {state: CrashLoopBackOff, reason: Completed}}]
            means: 'The container ends with exit code 0, so it does not crash: its command finishes.'
            zh: 容器的退出码是 0，说明它不是崩溃，而是命令执行完了。
            cause: container-exits-at-once
          - when: [{signal: container, where: {exit_code: '^137$'}}]
            means: Exit code 137 means that the container was killed from outside.
            zh: 退出码 137 表示容器是被外部强制终止的。
            next: node
          - when: [{signal: container, where: {exit_code: '^[1-9]\d?$'}}]
            means: The program itself exits, with code {{exit_code}}, for a reason that I do not know.
            zh: 程序是自行退出的，退出码为 {{exit_code}}，原因不在我已知的范围内。
            hand_over: true
          - hand_over: true
      - id: cgroups
        ask: runtime-cgroup-config
        branches:
          - when: ['cgroupDriver: systemd', {fact: {runtime: '^(?:containerd)?$'}}, {none: ['SystemdCgroup = true']}]
            means: The kubelet uses the systemd driver and containerd does not.
            zh: kubelet 使用 systemd 驱动，而 containerd 没有。
            cause: containerd-systemd-cgroup-off
          - hand_over: true
      - id: node
        ask: node-usage
        branches:
          - when: ['Memory cgroup out of memory']
            means: The kernel has killed a process at its container's memory limit.
            zh: 有进程因达到容器的内存限制而被内核杀掉。
            cause: container-oom-killed
          - when: ['Out of memory: Kill']
            means: The kernel has killed processes because the whole machine ran out of memory.
            zh: 整台机器内存耗尽，内核已经杀掉了进程。
            cause: node-memory-pressure
          - hand_over: true
