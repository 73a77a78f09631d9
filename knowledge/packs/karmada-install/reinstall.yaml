patterns:
  - id: karmada-init-finds-old-objects
    title: Karmada's etcd still holds the objects of an earlier install
    zh_title: Karmada 的 etcd 里还有之前安装的对象
    category: etcd
    match:
      - all:
          - 'CRD \S+\.karmada\.io already exists, skipping'
          - says: '(?:^|[^-\w])crds?\b[^.]{0,30}(?:not|n.t|missing|already|没有|已存在|不存在)|(?:\bno|not|n.t|没有|找不到)[^.-]{0,20}crds?\b'
      - says: '(?:deinit|reinstall|re-?init).{0,60}(?:old|previous) (?:member )?(?:data|clusters|policies|resources)(?: and \w+)? (?:(?:is|are) still|still (?:exist|show|appear)|remain|c[oa]mes? back)'
      - says: '(?:deinit|重装|重新(?:安装|部署| ?init)).{0,30}(?:之前|旧|原来|以前)的.{0,4}(?:数据|集群|策略|资源).{0,4}(?:还在|仍然?(?:存在|在))'
      - says: '(?:undeploy|uninstall|redeploy).{0,200}(?:old|previous) (?:member )?(?:data|clusters|policies|resources) (?:(?:is|are) still|still (?:exist|show|appear)|(?:c[oa]mes?|are) back|reappear|(?:have been|are|were) (?:redeployed|restored))'
    needs:
      - fact: {product: karmada}
    explains: [karmada-cluster-api-unavailable, karmada-install-fails, name-does-not-resolve]
    cause: >-
      Karmada's CRDs and objects live in its own API server and etcd, not in the host cluster, so the host's kubeconfig
      never shows them. A new install has them already when etcd starts on the data of an earlier run, which `deinit` and
      `undeploy-karmada.sh` leave in `/var/lib/karmada-etcd` or the PVC. `init` skips what exists.
    zh: Karmada 的 CRD 和对象保存在它自己的 etcd 中，用 host 集群的 kubeconfig 看不到。deinit 不会删除 etcd 数据，重装后旧对象仍在；需要全新安装时请先删除 /var/lib/karmada-etcd 或 PVC。
    fix:
      - text: Look with Karmada's kubeconfig. The dates show which install made them.
        command: '{{kubectl_karmada}} get crds'
        where: karmada
        risk: none
        zh: 用 Karmada 的 kubeconfig 查看。创建时间能说明它们来自哪次安装。
      - text: For a clean start, uninstall, delete the data on the node where etcd ran (or its PVC), and install again.
        command: sudo rm -rf /var/lib/karmada-etcd
        warning: This deletes every cluster registration, policy and resource of the old control plane.
        where: failing-node
        risk: loss
        confirm: '`{{kubectl_karmada}} get clusters` lists none of the old members.'
        zh: 如果要从头开始，请卸载，删除 etcd 运行过的节点上的数据（或它的 PVC），然后重新安装。
        zh_warning: 这会删除旧控制面的所有集群注册信息、策略和资源。
        zh_confirm: '`{{kubectl_karmada}} get clusters` 不再列出原来的成员集群。'
    ask: [karmada-install, what-happened]
    references:
      - https://github.com/karmada-io/karmada/issues/4933
      - https://github.com/karmada-io/karmada/blob/v1.9.1/pkg/karmadactl/cmdinit/karmada/deploy.go
      - https://github.com/karmada-io/karmada/issues/1042
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/4933
          repo: karmada-io/karmada
          text: |-
            The CRDs are not deployed.
            I0512 16:11:12.946277   13024 deploy.go:246] CRD resourceinterpreterwebhookconfigurations.config.karmada.io already exists, skipping.
        - repo: karmada-io/karmada
          text: After deinit and a new init, the old clusters are still listed.
      misses:
        - repo: karmada-io/karmada
          text: I0512 16:11:12.946749   13024 deploy.go:240] Attempting to create CRD
        - repo: karmada-io/karmada
          text: 'After a reinstall I removed the old data, but the error still remains.'

  - id: karmada-deinit-other-installer
    title: deinit removes only what karmadactl init created
    zh_title: deinit 只会删除 karmadactl init 创建的对象
    category: config
    match:
      - says: 'deinit.{0,30}(?:(?:not|n.t) (?:remove|delete|clean|uninstall|work)|does nothing|no effect|没有?(?:删|清|效果)|删不掉|不生效)'
    needs:
      - fact: {product: karmada}
      - says: '(?:install|deploy)\w* (?:\w+ )?(?:by|with|using|via) (?:the )?(?:helm|operator|karmada-operator)|(?:helm|operator) ?(?:安装|部署)的'
    cause: >-
      `deinit` deletes the objects that carry the label `karmada.io/bootstrapping`, which `init` sets, and reports success
      even when it finds none. A Helm or operator install is removed with its own tool.
    zh: deinit 只删除带 karmada.io/bootstrapping 标签（由 init 创建）的对象。Helm 安装请用 helm uninstall，operator 安装请删除 Karmada 资源。
    fix:
      - text: See whether a Helm release owns the control plane.
        command: helm list -n {{karmada_namespace}}
        where: host
        risk: none
        zh: 查看该控制面是否属于某个 Helm release。
      - text: Uninstall the Helm release. With the operator, delete the `Karmada` resource instead.
        command: helm uninstall {{helm_release}} -n {{karmada_namespace}}
        warning: This removes the Karmada control plane.
        where: host
        risk: loss
        confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` lists no Karmada pod.'
        zh: 卸载该 Helm release。使用 operator 时，请改为删除 `Karmada` 资源。
        zh_warning: 这会删除 Karmada 控制面。
        zh_confirm: '`{{kubectl_host}} get pods -n {{karmada_namespace}}` 不再列出 Karmada 的 Pod。'
    ask: [karmada-install, karmada-pods]
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/deinit/deinit.go
    examples:
      fires:
        - repo: karmada-io/karmada
          text: I installed with helm, and karmadactl deinit does not remove the pods.
      misses:
        - repo: karmada-io/karmada
          text: I installed with helm, and the pods do not start.

  - id: karmada-script-context-exists
    title: The script will not overwrite a kubeconfig context of an earlier run
    zh_title: 脚本不会覆盖之前运行留下的 kubeconfig context
    category: kubeconfig
    confidence: certain
    match:
      - "failed to create new cluster for context '(?P<context>[^']+)' existed in"
      - "ERROR: context: '(?P<context>[^']+)' already exists in"
    explains: [karmada-local-up-stalls]
    cause: The script adds the context {{context}} to the kubeconfig, and stops because one of that name is there already.
    zh: kubeconfig 中已有同名 context（通常是上次运行留下的）。请换一个名字，或删除它后重试。
    fix:
      - text: See which cluster the context belongs to.
        command: kubectl --kubeconfig <kubeconfig> config get-contexts
        where: workstation
        risk: none
        zh: 查看该 context 属于哪个集群。
      - text: Pass another name, or delete the context if it is a leftover.
        command: kubectl --kubeconfig <kubeconfig> config delete-context {{context}}
        warning: Check first that it does not belong to a cluster that you still use.
        where: workstation
        risk: loss
        confirm: '`kubectl --kubeconfig <kubeconfig> config get-contexts` no longer lists it.'
        zh: 换一个名称；如果该 context 是残留的，就删除它。
        zh_warning: 请先确认它不属于你仍在使用的集群。
        zh_confirm: '`kubectl --kubeconfig <kubeconfig> config get-contexts` 不再列出它。'
    references:
      - https://github.com/karmada-io/karmada/blob/master/hack/create-cluster.sh
      - https://github.com/karmada-io/karmada/blob/master/hack/deploy-karmada-by-operator.sh
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/hack/deploy-karmada-by-operator.sh
          text: "ERROR: context: 'karmada-apiserver' already exists in /root/.kube/config."
      misses:
        - Switched to context "karmada-apiserver".

  - id: karmada-init-old-data-folder
    title: An older init stops at the files of its previous run
    zh_title: 旧版 init 因上一次运行留下的文件而中止
    category: config
    confidence: certain
    match:
      - 'prepare karmada failed\. ?mkdir (?P<folder>\S+?)/crds\S*: file exists'
    explains: [karmada-install-fails]
    cause: '{{folder}} still holds the CRDs and certificates of an earlier `init`. Early releases neither reuse nor clear that folder.'
    zh: 数据目录中残留了上次 init 的文件。请清理上次的安装并移走整个目录（不只是 crds）后重试，或升级 karmadactl。
    fix:
      - text: Check that the earlier install is not a control plane that you still use.
        command: '{{kubectl_host}} get pods -n {{karmada_namespace}}'
        where: host
        risk: none
        zh: 确认之前的安装不是你仍在使用的控制面。
      - text: >-
          Remove the earlier install, move its whole data folder away (`/etc/karmada` unless you set `--karmada-data`),
          and run `init` again. Deleting only `crds` keeps the old certificates.
        command: sudo mv /etc/karmada /etc/karmada.old
        warning: It holds the keys and kubeconfig of the earlier control plane.
        where: workstation
        risk: loss
        confirm: '`init` ends with "Karmada is installed successfully".'
        zh: 删除之前的安装，移走它的整个数据目录（未设置 `--karmada-data` 时为 `/etc/karmada`），然后重新执行 `init`。只删除 `crds` 仍会留下旧证书。
        zh_warning: 该目录保存着之前那个控制面的密钥和 kubeconfig。
        zh_confirm: '`init` 最后输出“Karmada is installed successfully”。'
    references:
      - https://github.com/karmada-io/karmada/issues/1454
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1454
          text: 'Error: prepare karmada failed.mkdir /etc/karmada/crds/: file exists'
      misses:
        - 'deploy.go:218] download crds file name: /etc/karmada/crds.tar.gz'
