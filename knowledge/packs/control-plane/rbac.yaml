patterns:
  - id: rbac-service-account-forbidden
    title: A service account lacks an RBAC permission
    zh_title: ServiceAccount 缺少 RBAC 权限
    category: auth
    fallback: true
    match:
      - 'User "(?P<user>system:serviceaccount:[^"]+)" cannot (?P<verb>\w+) (?:resource "(?P<resource>[^"]+)"|(?P<resource__2>[\w./-]+) (?:in the namespace|at the cluster scope|in project))'
      - 'User "(?P<user>system:serviceaccount:[^"]+)"(?: groups \[[^\]]*\])? cannot "?(?P<verb>\w+)"? (?:resource|path|nonResourceURL) "(?P<resource>[^"]+)"'
    explains: [pod-crash-loop]
    cause: >-
      No RBAC role bound to {{user}} allows it to {{verb}} {{resource}}. The rule or the binding is missing, the binding
      names another namespace or ServiceAccount, or the manifests are older than the image.
    zh: '{{user}} 没有 {{verb}} {{resource}} 的 RBAC 权限。请补充 Role/ClusterRole 及其绑定，并核对绑定中的命名空间。'
    fix:
      - text: See what it may do, adding `-n` for the namespace in the message.
        zh: 查看它有哪些权限，并用 `-n` 指定报错中的命名空间。
        command: kubectl auth can-i --list --as={{user}}
        where: cluster
        risk: none
        outcomes:
          - when: ['^Resources Non-Resource URLs']
            means: The verb and resource in the error have to be in this list, with the same API group.
            zh: 报错中的动作和资源必须出现在这个列表里，而且 API group 要一致。
      - text: >-
          Add the verb, resource and API group to a Role or ClusterRole and bind it. Access at the cluster scope needs a
          ClusterRoleBinding, whose subject must have the namespace that the pod runs in.
        zh: 把对应的 verb、资源和 API group 加入 Role 或 ClusterRole 并绑定。集群范围的访问需要 ClusterRoleBinding，其 subject 的命名空间必须是 Pod 所在的命名空间。
        where: cluster
        risk: change
        confirm: '`kubectl auth can-i --list --as={{user}}` shows the rule.'
        zh_confirm: '`kubectl auth can-i --list --as={{user}}` 中能看到该规则。'
      - text: >-
          If a chart or manifest ships the RBAC, apply the one that matches the image's version, and check the pod's
          `serviceAccountName`.
        zh: 如果 RBAC 由 chart 或 manifest 提供，请应用与镜像版本匹配的那一份，并检查 Pod 的 `serviceAccountName`。
        where: cluster
        risk: change
        confirm: '`kubectl auth can-i --list --as={{user}}` shows the rule.'
        zh_confirm: '`kubectl auth can-i --list --as={{user}}` 中能看到该规则。'
      - text: >-
          A subresource, such as `pods/exec` or `pods/log`, needs its own entry in `resources`. Test it with `kubectl
          auth can-i --subresource`, as `pods/exec` there means a pod named exec.
        zh: '`pods/exec`、`pods/log` 等子资源需要在 `resources` 中单独列出。测试时请用 `kubectl auth can-i --subresource`，因为在该命令中 `pods/exec` 表示名为 exec 的 Pod。'
        when: ['cannot \w+ (?:resource ")?\w+/\w+']
        where: cluster
        risk: change
      - text: >-
          A rule with `resourceNames` does not allow `create`, nor an unfiltered `list` or `watch`. Grant those in a
          rule without names.
        zh: 带 `resourceNames` 的规则不允许 `create`，也不允许不带过滤条件的 `list` 或 `watch`。请在不带名称的规则中授予这些权限。
        when: [{any: ['resourceNames', {says: 'resourceNames?'}]}]
        where: cluster
        risk: change
    verify:
      text: The program's log should show no new "forbidden" line.
      zh: 程序的日志中不应再出现新的 forbidden 报错。
      where: cluster
      risk: none
    ask: [logs, steps]
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
      - https://github.com/kubernetes/kubernetes/issues/70920
      - https://github.com/kubernetes/kubectl/issues/779
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Error from server (Forbidden): deployments.apps is forbidden: User "system:serviceaccount:default:app" cannot list resource "deployments" in API group "apps" in the namespace "default"'
      misses:
        - 'pods "web" is forbidden: exceeded quota: compute'

  - id: rbac-user-forbidden
    title: The user lacks an RBAC permission
    zh_title: 用户缺少 RBAC 权限
    category: auth
    fallback: true
    match:
      - 'User "(?P<user>[^"]+)" cannot (?P<verb>\w+) (?:resource "(?P<resource>[^"]+)"|(?P<resource__2>[\w./-]+) (?:in the namespace|at the cluster scope))'
      - 'User "(?P<user>[^"]+)"(?: groups \[[^\]]*\])? cannot "?(?P<verb>\w+)"? (?:resource|path|nonResourceURL) "(?P<resource>[^"]+)"'
    unless:
      - 'User "system:(?:serviceaccount:|anonymous|node:|bootstrap:)'
      - 'RBAC DENY: user "system:(?:kube-|apiserver)'
      - {all: ['User "system:kube-(?:controller-manager|scheduler)" cannot', 'successfully acquired lease kube-system/']}
    cause: >-
      The API server knows the client as {{user}}, and no RBAC role bound to that user or its groups allows it to
      {{verb}} {{resource}}. Either a binding is missing, or the kubeconfig holds another identity than you meant.
    zh: 用户 {{user}} 没有 {{verb}} {{resource}} 的 RBAC 权限。请确认所用身份，并由管理员添加绑定。
    fix:
      - text: Check the identity. In a client certificate, CN is the user and O the group, and both are case-sensitive.
        zh: 确认当前的身份。在客户端证书中，CN 是用户，O 是组，两者都区分大小写。
        command: kubectl auth whoami
        where: workstation
        risk: none
        outcomes:
          - when: ['^Username (?P<identity>\S+)']
            means: The API server knows you as {{identity}}, so a binding must name that user or one of its groups.
            zh: API server 识别到的身份是 {{identity}}，binding 必须指向该用户或它所属的组。
      - text: >-
          Switch to the right kubeconfig, or have an administrator bind a role with a RoleBinding, or a
          ClusterRoleBinding for the cluster scope.
        zh: 切换到正确的 kubeconfig，或者请管理员用 RoleBinding 绑定角色；集群范围则用 ClusterRoleBinding。
        where: cluster
        risk: change
        confirm: '`kubectl auth can-i --list` shows the rule.'
        zh_confirm: '`kubectl auth can-i --list` 中能看到该规则。'
      - text: >-
          From kubeadm 1.29, `admin.conf` gets its rights from the ClusterRoleBinding `kubeadm:cluster-admins`, which is
          missing if init did not finish. Until it exists only `/etc/kubernetes/super-admin.conf` works.
        zh: 从 kubeadm 1.29 起，`admin.conf` 的权限来自 ClusterRoleBinding `kubeadm:cluster-admins`，init 没有完成时它不存在。在此之前只有 `/etc/kubernetes/super-admin.conf` 可用。
        when: ['User "kubernetes-admin"']
        where: control-plane-node
        risk: none
      - text: >-
          A subresource, such as `pods/exec` or `pods/log`, needs its own entry in `resources`. Test it with `kubectl
          auth can-i --subresource`, as `pods/exec` there means a pod named exec.
        zh: '`pods/exec`、`pods/log` 等子资源需要在 `resources` 中单独列出。测试时请用 `kubectl auth can-i --subresource`，因为在该命令中 `pods/exec` 表示名为 exec 的 Pod。'
        when: ['cannot \w+ (?:resource ")?\w+/\w+']
        where: cluster
        risk: change
      - text: >-
          A rule with `resourceNames` does not allow `create`, nor an unfiltered `list` or `watch`. Grant those in a
          rule without names.
        zh: 带 `resourceNames` 的规则不允许 `create`，也不允许不带过滤条件的 `list` 或 `watch`。请在不带名称的规则中授予这些权限。
        when: [{any: ['resourceNames', {says: 'resourceNames?'}]}]
        where: cluster
        risk: change
    ask: [what-happened]
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
      - https://github.com/kubernetes/kubernetes/issues/70920
      - https://github.com/kubernetes/kubectl/issues/779
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Error from server (Forbidden): pods is forbidden: User "jane" cannot list resource "pods" in API group "" in the namespace "default"'
        - source: https://github.com/kubernetes/minikube/blob/v0.25.0/vendor/k8s.io/kubernetes/plugin/pkg/auth/authorizer/rbac/rbac.go
          text: 'RBAC DENY: user "jane" groups ["system:authenticated"] cannot "list" resource "pods" cluster-wide'
      misses:
        - 'deployments.apps is forbidden: User "system:serviceaccount:default:app" cannot list resource "deployments" in API group "apps" in the namespace "default"'

  - id: api-request-anonymous
    title: The request reached the API server without credentials
    category: auth
    fallback: true
    match:
      - 'User "system:anonymous"(?: groups \[[^\]]*\])? cannot '
    unless:
      - 'cluster-info'
    cause: >-
      The request carried no client certificate or token, so it ran as `system:anonymous`, which RBAC allows almost
      nothing. That is normal for a browser or plain curl, and also happens when a load balancer terminates TLS and
      drops the client certificate.
    zh: 请求没有携带凭据，被当作 `system:anonymous` 拒绝。请带上客户端证书或 token，或使用 `kubectl proxy`。
    fix:
      - text: >-
          Send credentials: a kubeconfig with a user, `curl --cert --key`, or a bearer token. For a browser, go through
          `kubectl proxy` or `kubectl port-forward`.
      - text: >-
          Let any load balancer pass TCP through, and check the API server's `--client-ca-file`. Do not bind roles to
          `system:anonymous`.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/authentication/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Error from server (Forbidden): forbidden: User "system:anonymous" cannot get path "/"'
      misses:
        - 'forbidden: User "jane" cannot get path "/"'

  - id: kubectl-uses-node-credentials
    title: kubectl is using a kubelet's credentials
    category: kubeconfig
    match:
      - 'Error from server \(Forbidden\).*User "system:node:[^"]+" cannot'
    cause: The kubeconfig in use is the kubelet's (`kubelet.conf`). A node may read only itself and the objects of its own pods.
    zh: kubectl 使用的是 kubelet 的 kubeconfig，权限仅限本节点。请改用 admin.conf。
    fix:
      - text: >-
          Point `KUBECONFIG` at an administrator's or user's kubeconfig, such as `/etc/kubernetes/admin.conf` from a
          control plane node.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/node/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Error from server (Forbidden): nodes "node1" is forbidden: User "system:node:n2" cannot get resource "nodes" in API group "" at the cluster scope: node ''n2'' cannot read ''node1'', only its own Node object'
      misses:
        - 'Error from server (Forbidden): pods is forbidden: User "jane" cannot list resource "pods" in API group "" in the namespace "default"'

  - id: rbac-escalation-refused
    title: A role may grant only what its creator holds
    category: auth
    match:
      - 'attempting to grant RBAC permissions not currently held|attempt to grant extra privileges'
    cause: >-
      RBAC prevents privilege escalation: to create or bind a role you must hold all its permissions yourself, or the
      `escalate` or `bind` verb. The user or service account that applies this one does not.
    zh: 创建或绑定角色的用户自己没有这些权限，RBAC 拒绝提权。请用 cluster-admin 执行，或先授予相应权限。
    fix:
      - text: >-
          Apply it as a cluster-admin, or first grant the installing user or operator the permissions that the message
          lists. On GKE, bind `cluster-admin` to your account with a ClusterRoleBinding.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Error from server (Forbidden): roles.rbac.authorization.k8s.io "z" is forbidden: user "jane" (groups=["dev" "system:authenticated"]) is attempting to grant RBAC permissions not currently held:'
      misses:
        - 'role.rbac.authorization.k8s.io/z created'

  - id: rbac-bound-role-missing
    title: A binding refers to a role that does not exist
    category: auth
    match:
      - 'RBAC: \[?(?:cluster)?role\.rbac\.authorization\.k8s\.io "(?P<role>[^"]+)" not found'
    unless:
      - 'RBAC: \[?clusterrole\.rbac\.authorization\.k8s\.io "system:'
    explains: [rbac-service-account-forbidden, rbac-user-forbidden]
    cause: >-
      The user is bound to the RBAC role {{role}}, which does not exist, so the binding grants no permission. It was not
      applied, is in another namespace, or `roleRef` has the wrong name or kind.
    zh: 绑定引用的角色 {{role}} 不存在。请创建它，或修正 `roleRef`。
    fix:
      - text: Look for it.
        command: kubectl get clusterroles,roles -A | grep {{role}}
      - text: Create the role, or recreate the binding with the right `roleRef`.
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'Error from server (Forbidden): pods is forbidden: User "jane" cannot list resource "pods" in API group "" in the namespace "default": RBAC: role.rbac.authorization.k8s.io "reader" not found'
      misses:
        - 'Error from server (NotFound): roles.rbac.authorization.k8s.io "reader" not found'

  - id: rbac-role-ref-immutable
    title: A binding's roleRef cannot be changed
    zh_title: binding 的 roleRef 不能修改
    category: config
    confidence: certain
    match:
      - 'cannot change roleRef'
    cause: >-
      A RoleBinding or ClusterRoleBinding of this name exists, often from an older install, and refers to another role.
      `roleRef` is immutable.
    zh: 同名绑定已存在且 `roleRef` 不可修改，请删除后重新创建。
    fix:
      - text: Delete the old binding and apply again, or let `kubectl auth reconcile -f FILE` do both.
        zh: 删除旧的 binding 后重新 apply，或者用 `kubectl auth reconcile -f FILE` 一步完成。
        where: cluster
        risk: outage
        warning: Its subjects lose that access until it is recreated.
        zh_warning: 在重建之前，它的 subject 会失去相应权限。
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
    references:
      - https://kubernetes.io/docs/reference/access-authn-authz/rbac/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'The RoleBinding "r" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"Role","Name":"other"}: cannot change roleRef'
      misses:
        - 'rolebinding.rbac.authorization.k8s.io/r configured'

  - id: bootstrap-user-denied
    title: The kubelet is still acting as its bootstrap user
    category: auth
    match:
      - 'User "(?P<user>kubelet-bootstrap)"(?: groups \[[^\]]*\])? cannot '
    unless:
      - {pattern: 'kubelet-bootstrap-not-authorized'}
      - {pattern: 'kubelet-credentials-rejected'}
    explains: [rbac-user-forbidden]
    cause: >-
      {{user}} is only meant to request a certificate, and the kubelet has not got one. Either the user is not bound to
      the `system:node-bootstrapper` ClusterRole, its request is not approved yet, or the bootstrap file was passed as
      `--kubeconfig`.
    zh: kubelet 仍在使用 bootstrap 用户。请把它绑定到 system:node-bootstrapper，批准 CSR，并检查 --bootstrap-kubeconfig 参数。
    fix:
      - text: Create the ClusterRoleBinding, and restart the kubelet.
        command: 'kubectl create clusterrolebinding kubelet-bootstrap --clusterrole=system:node-bootstrapper --user={{user}}'
      - text: Approve the node's request with `kubectl certificate approve NAME`.
        command: 'kubectl get csr'
      - text: >-
          Pass the token file as `--bootstrap-kubeconfig`, and another path as `--kubeconfig`, which the kubelet writes
          itself.
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/148
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/148
          text: 'RBAC DENY: user "kubelet-bootstrap" groups [system:kubelet-bootstrap system:authenticated] cannot "create" resource "events" in namespace "default"'
      misses:
        - 'clusterrolebinding "kubelet-bootstrap" created'

  - id: service-account-refused-by-kubelet
    title: A service account may not call the kubelet
    zh_title: ServiceAccount 无权调用 kubelet
    category: auth
    fallback: true
    match:
      - 'Forbidden \(user=(?P<user>system:serviceaccount:[^,]+), verb=\w+, resource=nodes, ?subresource'
    unless:
      - 'metrics-server'
    cause: >-
      The kubelet authorizes each request as a subresource of its Node, such as `nodes/proxy`, `nodes/stats` or
      `nodes/metrics`. Nodes are cluster-scoped, so a RoleBinding cannot give {{user}} that right.
    zh: kubelet 按 Node 的子资源鉴权。请用 ClusterRole 和 ClusterRoleBinding 授予报错中的子资源。
    fix:
      - text: Put the subresource from the message into a ClusterRole, and bind it with a ClusterRoleBinding.
        zh: 把报错中的子资源加入 ClusterRole，并用 ClusterRoleBinding 绑定。
        where: cluster
        risk: change
        warning: '`nodes/proxy` allows running commands in every pod. Prefer the narrower subresources.'
        zh_warning: '`nodes/proxy` 允许在所有 Pod 中执行命令。请优先使用范围更小的子资源。'
        confirm: '`kubectl auth can-i --list --as=<user>` shows the subresource.'
        zh_confirm: '`kubectl auth can-i --list --as=<user>` 中能看到该子资源。'
    references:
      - https://github.com/kubernetes/kubernetes/issues/74188
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/74188
          text: 'Forbidden (user=system:serviceaccount:test-namespace:default, verb=get, resource=nodes, subresource=proxy)'
      misses:
        - 'error: unable to upgrade connection: Unauthorized'
