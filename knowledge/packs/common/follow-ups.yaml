# Requests that the bot makes only in answer to a follow-up.
requests:
  - id: current-error
    text: Run what failed once more, and paste the command with its whole output.
    why: The error may differ in a detail now, and that detail is the next clue.
    zh: 请再执行一次出错的操作，并贴出命令和完整输出。
    zh_why: 报错的细节可能已经变了，那就是下一条线索。

  - id: find-pods
    text: List the pods of all namespaces.
    why: This shows the real name and namespace.
    command: '{{kubectl_host}} get pods -A'
    have:
      - {signal: pod, where: {namespace: '.'}}
    zh: 请列出所有命名空间的 Pod。
    zh_why: 这样可以看到实际的名称和命名空间。

  # https://github.com/karmada-io/karmada/blob/master/operator/pkg/tasks/init/upload.go
  - id: kubeconfig-of-operator
    text: The operator keeps Karmada's kubeconfig in the Secret `<name>-admin-config`, in the namespace of your Karmada object. This saves it as `karmada.config`.
    why: Keep the file to yourself, as it holds an administrator's key.
    command: |-
      {{kubectl_host}} get -n {{karmada_namespace}} "$({{kubectl_host}} get secret -n {{karmada_namespace}} -o name | grep admin-config)" -o jsonpath='{.data.karmada\.config}{.data.kubeconfig}' | base64 -d > karmada.config
    when:
      - fact: {product: karmada, install: '^operator$'}
    zh: operator 把 Karmada 的 kubeconfig 存放在 Karmada 对象所在命名空间的 Secret `<name>-admin-config` 中。下面的命令把它保存为 `karmada.config`。
    zh_why: 文件里有管理员的私钥，请不要贴出来。

  # https://github.com/karmada-io/karmada/blob/master/charts/karmada/README.md
  - id: kubeconfig-of-helm
    text: The chart keeps Karmada's kubeconfig in a Secret. This saves it as `karmada.config`. Its server address is a Service name, so outside the host cluster change that to an address that you can reach.
    why: Keep the file to yourself, as it holds an administrator's key.
    command: "{{kubectl_host}} get secret -n {{karmada_namespace}} {{helm_release}}-kubeconfig -o jsonpath='{.data.kubeconfig}' | base64 -d > karmada.config"
    when:
      - fact: {product: karmada, install: '^helm$'}
    zh: chart 把 Karmada 的 kubeconfig 存放在 Secret 中，下面的命令把它保存为 `karmada.config`。其中的 server 是 Service 域名，在 host 集群之外使用时请改成可以访问的地址。
    zh_why: 文件里有管理员的私钥，请不要贴出来。

  - id: kubeconfig-of-installer
    text: The installer wrote Karmada's kubeconfig to `{{karmada_kubeconfig}}`, on the machine where you ran it. This shows that it works.
    why: Keep the file to yourself, as it holds an administrator's key.
    command: '{{kubectl_karmada}} get clusters'
    when:
      - fact: {product: karmada, install: '^(?:init|local-up|remote-up)$'}
    zh: 安装程序把 Karmada 的 kubeconfig 写在执行安装的那台机器的 `{{karmada_kubeconfig}}`。下面的命令可以验证它是否可用。
    zh_why: 文件里有管理员的私钥，请不要贴出来。

  - id: kubeconfig-of-karmada
    text: Where Karmada's kubeconfig is depends on the installer. `karmadactl init` writes `/etc/karmada/karmada-apiserver.config`, and the scripts in `hack/` write `~/.kube/karmada.config`. Helm keeps it in the Secret `<release>-kubeconfig` and the operator in `<name>-admin-config`, encoded in base64.
    why: Keep the file to yourself, as it holds an administrator's key.
    command: "{{kubectl_host}} get secrets -A | grep -E 'kubeconfig|admin-config'"
    when:
      - fact: {product: karmada, install: '^(?:binary|)$'}
    zh: Karmada 的 kubeconfig 在哪里取决于安装方式。`karmadactl init` 写在 `/etc/karmada/karmada-apiserver.config`，`hack/` 下的脚本写在 `~/.kube/karmada.config`；Helm 存放在 Secret `<release>-kubeconfig`，operator 存放在 `<name>-admin-config`，都经过 base64 编码。
    zh_why: 文件里有管理员的私钥，请不要贴出来。

  # https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
  - id: kubeconfig-of-cluster
    text: kubectl reads the file that `KUBECONFIG` names, or else `~/.kube/config`. kubeadm writes the administrator's to `/etc/kubernetes/admin.conf` on each control-plane node, and k3s to `/etc/rancher/k3s/k3s.yaml`. This lists the clusters that your shell knows.
    why: Keep the file to yourself, as it holds an administrator's key.
    command: kubectl config get-contexts
    when:
      - none: [{fact: {product: karmada}}]
    zh: kubectl 读取 `KUBECONFIG` 指定的文件，否则读取 `~/.kube/config`。kubeadm 把管理员的 kubeconfig 写在每个控制面节点的 `/etc/kubernetes/admin.conf`，k3s 写在 `/etc/rancher/k3s/k3s.yaml`。下面的命令列出当前 shell 可用的集群。
    zh_why: 文件里有管理员的私钥，请不要贴出来。
