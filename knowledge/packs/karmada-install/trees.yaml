trees:
  - id: karmada-apiserver-start
    title: The Karmada API server does not start
    symptoms: [karmada-apiserver-not-answering, karmada-init-rollout-times-out, karmada-local-up-stalls, karmada-pods-stuck-initializing, karmada-operator-waits-for-etcd]
    nodes:
      - id: pods
        ask: karmada-pods
        branches:
          - result: empty
            means: There is no pod in that namespace.
            zh: 该命名空间里没有 Pod。
            next: deployments
          - when: [{signal: pod, where: {pod: 'etcd-\d+$', status: 'Pending|ContainerCreating|Image'}}]
            means: '{{pod}} has not started, and the rest of Karmada waits for etcd.'
            zh: '{{pod}} 还没有启动，Karmada 的其他组件都在等待 etcd。'
            next: etcd-events
          - when: [{signal: pod, where: {pod: 'etcd-\d+$', healthy: 'false'}}]
            means: '{{pod}} is not ready, and the rest of Karmada waits for etcd.'
            zh: '{{pod}} 没有就绪，Karmada 的其他组件都在等待 etcd。'
            next: etcd-log
          - when: [{signal: pod, where: {component: '^karmada-apiserver$', status: 'Pending|ContainerCreating|Image'}}]
            next: apiserver-events
          - when: [{signal: pod, where: {component: '^karmada-apiserver$', status: '^Init:'}}]
            means: karmada-apiserver's init container is still waiting for etcd, which it finds through the host cluster's DNS.
            zh: karmada-apiserver 的 init 容器还在等待 etcd，它通过 host 集群的 DNS 查找 etcd。
            next: lookup
          - when: [{signal: pod, where: {component: '^karmada-apiserver$', healthy: 'false'}}]
            next: apiserver-log
          - when: [{signal: pod, where: {component: '^karmada-', status: '^Init:\d'}}, {fact: {install: '^(?:helm)?$'}}]
            next: jobs
          - when: [{signal: pod, where: {component: '^karmada-', healthy: 'false'}}]
            next: other-log
          - when: [{signal: pod, where: {component: '^karmada-apiserver$', healthy: 'true'}}]
            means: karmada-apiserver is ready, so the way to it is in question.
            zh: karmada-apiserver 已就绪，需要检查访问它的路径。
            next: service
          - result: healthy
            means: karmada-apiserver has no pod in that list.
            zh: 列表中没有 karmada-apiserver 的 Pod。
            next: deployments
          - next: apiserver-log
      - id: deployments
        ask: karmada-deployments
        branches:
          - when: [{pattern: karmada-component-scaled-to-zero}]
            cause: karmada-component-scaled-to-zero
          - next: events
      - id: events
        ask: karmada-host-events
        branches:
          - hand_over: true
      - id: etcd-events
        ask: describe:karmada-etcd
        branches:
          - when: ['unbound (?:immediate )?PersistentVolumeClaims']
            cause: karmada-etcd-volume-unbound
          - hand_over: true
      - id: etcd-log
        ask: logs:karmada-etcd
        branches:
          - hand_over: true
      - id: jobs
        ask: karmada-helm-jobs
        branches:
          - hand_over: true
      - id: other-log
        ask: logs
        branches:
          - hand_over: true
      - id: service
        ask: karmada-apiserver-service
        branches:
          - when: [{signal: row, where: {name: 'karmada-apiserver$', type: LoadBalancer, external-ip: pending}}]
            cause: karmada-load-balancer-has-no-address
          - when: [{signal: row, where: {name: 'karmada-apiserver$', type: ClusterIP}}, {fact: {install: '^(?:helm|operator)$'}}]
            means: The Service is of type ClusterIP, so its address works only inside the host cluster.
            zh: Service 的类型是 ClusterIP，它的地址只能在 host 集群内部访问。
            cause: karmada-apiserver-not-exposed
          - when: [{signal: row, where: {name: 'karmada-apiserver$', type: NodePort}}, {fact: {install: '^init$'}}]
            cause: karmada-init-nodeport-unreachable
          - hand_over: true
      - id: apiserver-log
        ask: logs:karmada-apiserver
        branches:
          - when: ['createTransport failed to connect to .*:2379']
            cause: karmada-apiserver-cannot-reach-etcd
          - next: apiserver-events
      - id: apiserver-events
        ask: describe:karmada-apiserver
        branches:
          - when: [{signal: pod, where: {component: '^karmada-apiserver$', status: 'Pending|ContainerCreating|Image'}}]
            hand_over: true
          - next: lookup
      - id: lookup
        ask: pod-dns-lookup
        branches:
          - when: ['^Name: kubernetes\.default']
            means: The host cluster's DNS answers this pod.
            zh: host 集群的 DNS 能响应这个 Pod。
            hand_over: true
            rules_out: [karmada-etcd-name-unresolved]
          - when: ['no servers could be reached|nslookup: can.t resolve', {fact: {install: local-up}}]
            means: DNS does not work in the host cluster. With kind, that is most often kube-proxy running out of inotify instances.
            zh: host 集群的 DNS 不可用。在 kind 上，最常见的原因是 kube-proxy 耗尽了 inotify 实例。
            cause: karmada-local-up-inotify
          - when: ['no servers could be reached|nslookup: can.t resolve']
            means: DNS does not work in the host cluster, so karmada-apiserver cannot find etcd.
            zh: host 集群的 DNS 不可用，所以 karmada-apiserver 找不到 etcd。
            cause: dns-service-unreachable
          - hand_over: true

patterns:
  - id: karmada-component-scaled-to-zero
    title: A Karmada component is scaled to zero
    zh_title: Karmada 的某个组件被缩容到了 0
    category: config
    match:
      - signal: row
        where:
          name: '^(?:deployment\.apps/)?(?P<deployment>[a-z0-9-]*karmada-(?:(?:aggregated-)?apiserver|controller-manager|scheduler|webhook|agent))$'
          ready: '^0/0$'
    explains: [karmada-scheduler-not-running, karmada-webhook-not-running, karmada-member-status-not-posted]
    cause: The Deployment {{deployment|of one component}} has 0 replicas. With no pod there is no log and no error, and its work is simply not done.
    zh: Deployment {{deployment|（某个组件）}} 的副本数为 0。没有 Pod 就没有日志和报错，它负责的工作也就无人处理。
    fix:
      - text: Unless it was stopped on purpose, scale it up on the host cluster.
        zh: 如果不是有意停止的，请在 host 集群上将它扩容。
        command: '{{kubectl_host}} scale deployment {{deployment}} -n {{karmada_namespace}} --replicas=1'
        when: [{none: [{signal: row, where: {name: 'karmada-agent$', ready: '^0/0$'}}]}]
        risk: change
        confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}}` shows it as 1/1.'
        zh_confirm: '`{{kubectl_host}} get deployments -n {{karmada_namespace}}` 中它显示为 1/1。'
      - text: Unless it was stopped on purpose, scale the agent up in the member cluster.
        zh: 如果不是有意停止的，请在成员集群中将 agent 扩容。
        command: kubectl --kubeconfig <member-kubeconfig> scale deployment karmada-agent -n karmada-system --replicas=1
        when: [{signal: row, where: {name: 'karmada-agent$', ready: '^0/0$'}}]
        where: member
        risk: change
        confirm: '`{{kubectl_karmada}} get clusters` shows the member as Ready.'
        zh_confirm: '`{{kubectl_karmada}} get clusters` 中该成员显示为 Ready。'
      - text: If Helm or the operator manages it, set the replicas in the values or the Karmada resource too, or they will be set back.
        zh: 如果它由 Helm 或 operator 管理，还要修改 values 或 Karmada CR 中的副本数，否则会被改回去。
        when: [{fact: {install: '^(?:helm|operator|)$'}}]
        where: host
        risk: change
    ask: [karmada-pods, karmada-host-events]
    references:
      - https://karmada.io/docs/core-concepts/components
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/blob/master/pkg/printers/internalversion/printers.go
          repo: karmada-io/karmada
          text: |
            NAME                         READY   UP-TO-DATE   AVAILABLE   AGE
            karmada-controller-manager   1/1     1            1           3d
            karmada-scheduler            0/0     0            0           3d
      misses:
        - |
          NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
          karmada-scheduler     1/1     1            1           3d
          karmada-descheduler   0/0     0            0           3d
