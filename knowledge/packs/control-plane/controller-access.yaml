patterns:
  - id: controller-credentials-rejected
    title: The API server refuses the controller manager's or scheduler's certificate
    category: certificate
    match:
      - 'error retrieving resource lock kube-system/(?P<lock>kube-(?:controller-manager|scheduler)): Unauthorized'
    unless:
      - {fact: {product: 'karmada'}}
    explains: [token-not-accepted, controller-manager-or-scheduler-down, controllers-not-acting, pod-pending]
    cause: >-
      {{lock}} gets 401 Unauthorized, so it does nothing. The client certificate in its kubeconfig has expired, was
      renewed without a restart of the process, is from another CA, or the kubeconfig's context has no user.
    zh: '{{lock}} 的 kubeconfig 证书已过期、续期后未重启，或缺少用户。请续期或重新生成，并重启该组件。'
    fix:
      - text: >-
          Check the user and certificate in its kubeconfig, and renew or regenerate it (`kubeadm certs renew all` with
          kubeadm).
      - text: >-
          Restart it on every control plane node. For a static pod, move its manifest out of `/etc/kubernetes/manifests`
          and back, as `kubectl delete pod` restarts nothing.
    references:
      - https://github.com/kubernetes/kubernetes/issues/20381
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/462
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/354
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/354
          text: 'E0522 21:53:26.598561       1 leaderelection.go:224] error retrieving resource lock kube-system/kube-controller-manager: Unauthorized'
      misses:
        - 'error retrieving resource lock shop/operator: Unauthorized'

  - id: controllers-not-acting
    kind: symptom
    title: Nothing acts on new objects
    zh_title: 新建的对象没有被处理
    category: config
    match:
      - {signal: row, where: {desired: '^[1-9]', current: '^0$', up-to-date: '^0$'}}
      - {signal: row, where: {ready: '^0/[1-9]', up-to-date: '^0$'}}
      - {says: 'deployment.{0,50}(?:(?:not|n.t) (?:creat|start)\w* (?:any )?(?:pods?|replica ?sets?)|no (?:pods?|replica ?sets?) (?:is |are |gets? )?created|pods? (?:is|are) not (?:being |getting )?created)|pending.{0,40}(?:no|without(?: any)?) events'}
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      Pods are created by kube-controller-manager and placed by kube-scheduler. Either one of them is not working, or
      the pods are refused, which the events then show.
    zh: Pod 由 controller-manager 创建、由 scheduler 调度。可能是它们没有工作，也可能是创建被拒绝。
    ask: [namespace-events, 'logs:kube-controller-manager', 'logs:kube-scheduler']
    references:
      - https://github.com/kubernetes/kubernetes/issues/76070
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/462
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/585
      - https://github.com/kubernetes/kubernetes/issues/49804
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/49804
          text: |
            NAME       DESIRED   CURRENT   UP-TO-DATE   AVAILABLE   AGE
            my-nginx   2         0         0            0           22s
      misses:
        - text: |
            NAME       DESIRED   CURRENT   UP-TO-DATE   AVAILABLE   AGE
            my-nginx   2         2         2            0           22s

  - id: component-has-no-kubeconfig
    title: A Kubernetes component is started without a usable kubeconfig
    category: kubeconfig
    match:
      - '(?P<program>kube-(?:proxy|scheduler|controller-manager)|kubelet)(?:\[\d+\])?: .*no configuration has been provided'
      - {line: 'no configuration has been provided', from: '^kube-(?:proxy|scheduler|controller-manager)$'}
    explains: [kubeconfig-not-found, in-cluster-config-unavailable, controller-manager-or-scheduler-down, systemd-unit-exits, kubelet-exits]
    cause: >-
      {{program|The component}} finds no API server in its kubeconfig. The file is not passed, is empty, or has no
      `current-context`, as when `kubectl config use-context` was skipped while making it.
    zh: 组件的 kubeconfig 未指定、为空或没有 current-context。请重新生成并执行 use-context。
    fix:
      - text: >-
          Check that the file in `--kubeconfig` or `clientConnection.kubeconfig` has a server, a user and a current
          context.
        command: sudo kubectl config view --kubeconfig <file>
      - text: >-
          Generate it again, ending with `kubectl config use-context default --kubeconfig FILE`, copy it to the node,
          and restart the component.
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/339
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/391
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/391
          text: 'worker-0 kube-proxy[7625]: F1001 13:49:00.317416    7625 server.go:360] invalid configuration: no configuration has been provided'
      misses:
        - 'error: invalid configuration: no configuration has been provided'

  - id: custom-scheduler-takes-no-pods
    title: No running scheduler answers to the schedulerName
    category: scheduling
    match:
      - {all: [{says: '(?:custom|second(?:ary)?|my|multiple|自定义)[ -]?(?:schedulers?|profiles|调度器)'}, {says: 'pending'}, {any: ['schedulerName|my-scheduler', {says: 'scheduler'}]}]}
    unless:
      - 'FailedScheduling|nodes are available'
      - {fact: {product: 'karmada'}}
      - {pattern: rbac-service-account-forbidden}
    explains: [pod-pending, controllers-not-acting]
    cause: >-
      A pod stays Pending without events when no scheduler takes it. Its `schedulerName` matches no loaded profile, the
      second scheduler waits for the default one's leader lock, or RBAC keeps it from listing what it needs.
    zh: 没有调度器处理该 Pod：schedulerName 与 profile 不一致、与默认调度器争用同一把 leader 锁，或缺少 RBAC 权限。
    fix:
      - text: Check that the scheduler runs with `--config`, and that a profile there has exactly that `schedulerName`.
      - text: >-
          If its log stops at `attempting to acquire leader lease`, give it its own `leaderElection.resourceName`, or
          turn leader election off for a single replica.
      - text: >-
          If its log shows `forbidden`, bind `system:kube-scheduler` and `system:volume-scheduler` to its service
          account.
    ask: ['logs:kube-scheduler']
    references:
      - https://github.com/kubernetes/kubernetes/issues/77131
      - https://github.com/kubernetes/kubernetes/issues/57263
      - https://github.com/kubernetes-sigs/scheduler-plugins/issues/801
      - https://github.com/kubernetes/website/issues/14056
    examples:
      fires:
        - 'Pods that name my custom scheduler stay in Pending state.'
      misses:
        - 'My pods stay in Pending state.'

  - id: rbac-not-enforced
    title: Something grants more than the Role does
    category: auth
    fallback: true
    match:
      - {says: 'rbac(?: rules| roles| polic\w+)?(?: \(still\))? (?:is |are )?(?:not |n.t )(?:being )?enforced|rbac isn.t enforced|(?:service ?account|user).{0,40}(?:can (?:still )?(?:do|access|list|see) (?:everything|all)|still (?:has|have|gets?|obtain) (?:full|admin|cluster-admin))|can still obtain admin'}
    unless:
      - 'is forbidden'
      - {fact: {product: 'karmada'}}
    cause: >-
      RBAC only adds permissions, so the access comes from elsewhere: the `AlwaysAllow` authorizer (the default without
      `--authorization-mode`), the group `system:masters`, which bypasses RBAC, another binding, or an admin client
      certificate that is sent along with the token.
    zh: RBAC 只做加法。请检查 --authorization-mode、system:masters 组、其他绑定，以及是否同时带上了管理员证书。
    fix:
      - text: Check who you are, with a kubeconfig that holds only that credential.
        command: kubectl auth whoami
      - text: Check that kube-apiserver has `--authorization-mode=Node,RBAC`.
      - text: >-
          Look for broad bindings, such as Docker Desktop's old `docker-for-desktop-binding`, which made every service
          account an admin.
        command: kubectl get clusterrolebindings -o wide
    ask: [control-plane-flags]
    references:
      - https://github.com/docker/for-mac/issues/3694
      - https://github.com/kubernetes/kubernetes/issues/119036
      - https://github.com/programming-kubernetes/suggestions/issues/5
    examples:
      fires:
        - 'kubernetes rbac rules not enforced'
      misses:
        - 'RBAC is enforced and my user is refused.'
