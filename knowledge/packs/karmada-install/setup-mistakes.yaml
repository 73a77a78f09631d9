patterns:
  - id: karmada-init-apiservice-not-found
    title: karmadactl v1.0.0 updates an APIService that it never created
    zh_title: karmadactl v1.0.0 去更新一个它从未创建的 APIService
    category: bug
    bug: {introduced: v1.0.0, fixed: [v1.0.1]}
    match:
      - 'deploy\.go:\d+\] \W*apiservices\.apiregistration\.k8s\.io "v1alpha1\.cluster\.karmada\.io" not found'
    cause: '`init` of v1.0.0 tries to update the APIService `v1alpha1.cluster.karmada.io` on a new control plane, where it does not exist yet.'
    zh: 这是 v1.0.0 的 init 的缺陷，请升级 karmadactl 后重新安装。
    fix:
      - text: >-
          Upgrade karmadactl or kubectl-karmada to {{fixed_release}} or later, remove the half-made install, and run
          `init` again.
        where: workstation
        risk: change
        zh: 把 karmadactl 或 kubectl-karmada 升级到 {{fixed_release}} 及以上，删除未完成的安装，然后重新执行 `init`。
    references:
      - https://github.com/karmada-io/karmada/issues/1232
      - https://github.com/karmada-io/karmada/pull/1207
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/1232
          text: 'F0111 13:59:09.149806  477525 deploy.go:95] apiservices.apiregistration.k8s.io "v1alpha1.cluster.karmada.io" not found'
      misses:
        - "I0103 01:12:23.844421  951612 deploy.go:235] Create APIService 'v1alpha1.cluster.karmada.io'"

  - id: karmada-cli-built-without-version
    title: A self-built karmadactl does not know its release
    zh_title: 自行构建的 karmadactl 不知道自己的版本
    category: version
    match:
      - 'karmada-[a-z-]+:<nil>|/download/<nil>/crds'
      - says: '(?:image|镜像).{0,60}:<nil>'
    needs:
      - fact: {product: karmada}
    explains: [karmada-crds-release-not-found, karmada-image-not-pulled, karmada-own-images-unreachable]
    cause: >-
      karmadactl takes the default image tags and the CRD URL from the version stamped into it. This one's stamp is no
      semantic version, as when `git describe` finds no tag in the checkout, so the tag comes out as `<nil>`.
    zh: 这个 karmadactl 构建时写入的版本号无法解析（例如代码目录没有 Git tag），默认镜像 tag 因此变成了 `<nil>`。请使用正式发布的 karmadactl，或在发布 tag 上重新构建。
    fix:
      - text: Use a released karmadactl, or run `make karmadactl` on a release tag.
        where: workstation
        risk: change
        zh: 使用正式发布的 karmadactl，或在发布 tag 上执行 `make karmadactl`。
      - text: Or pass `--crds` and each component's image, such as `--karmada-controller-manager-image`.
        where: workstation
        risk: change
        zh: 或者传入 `--crds` 和各组件的镜像，例如 `--karmada-controller-manager-image`。
    ask: [karmada-version]
    references:
      - https://github.com/karmada-io/karmada/issues/4073
    examples:
      fires:
        - repo: karmada-io/karmada
          text: Unless I set it, the image is karmada-scheduler:<nil>
      misses:
        - repo: karmada-io/karmada
          text: Unless I set it, the image is karmada-scheduler:v1.7.0

  - id: karmada-shares-host-control-plane
    title: Kubernetes' own controllers may be acting on Karmada's resource templates
    zh_title: Kubernetes 自身的控制器可能在处理 Karmada 的资源模板
    category: config
    confidence: possible
    match:
      - says: '(?:us(?:e|ed|ing)|reus\w+) .{0,25}kube-apiserver as (?:the )?karmada.?apiserver|复用.{0,15}apiserver'
    settled_by:
      - says: 'status.{0,40}(?:chang|flip|flap)|状态.{0,10}(?:跳|变)|pods?.{0,30}pending'
    needs:
      - fact: {product: karmada}
    cause: >-
      An ordinary kube-controller-manager runs the Deployment and ReplicaSet controllers against that API server. They
      create pods for the resource templates and overwrite the status that Karmada collects from the members.
    zh: 普通的 kube-controller-manager 会为资源模板创建 Pod 并覆盖状态。请使用独立的 karmada-apiserver，并用 `--controllers` 只启用必要的控制器。
    fix:
      - text: >-
          Give Karmada its own karmada-apiserver, with a kube-controller-manager whose `--controllers` lists only those in
          `artifacts/deploy/kube-controller-manager.yaml`.
        where: host
        risk: change
        zh: 为 Karmada 部署独立的 karmada-apiserver，其 kube-controller-manager 的 `--controllers` 只包含 `artifacts/deploy/kube-controller-manager.yaml` 中列出的控制器。
    ask: [karmada-install, karmada-pods]
    references:
      - https://github.com/karmada-io/karmada/issues/397
      - https://github.com/karmada-io/website/blob/main/docs/faq/faq.md
    examples:
      fires:
        - repo: karmada-io/karmada
          text: We reuse our kube-apiserver as the karmada-apiserver, and the Deployment's status keeps changing.
      misses:
        - repo: karmada-io/karmada
          text: The Deployment's status keeps changing.

  - id: karmada-scheduler-newer-than-controller
    title: karmada-scheduler is newer than the controller manager or the CRDs
    zh_title: karmada-scheduler 比 controller manager 或 CRD 新
    category: version
    match:
      - 'failed to get placement from (?:cluster)?resourceBinding\('
    explains: [karmada-not-propagated, karmada-binding-not-scheduled]
    cause: >-
      From v1.5 the scheduler reads the placement from the binding's `spec.placement`. It is empty here: an older
      karmada-controller-manager does not write it, and an older ResourceBinding CRD drops it.
    zh: v1.5 起调度器从 ResourceBinding 的 `spec.placement` 读取策略，旧的 controller-manager 或旧的 CRD 没有该字段。请统一各组件和 CRD 的版本。
    fix:
      - text: Compare the images. A `latest` tag can hide a difference.
        command: '{{kubectl_host}} get deployments -n {{karmada_namespace}} -o wide'
        where: host
        risk: none
        zh: 对比各镜像。`latest` tag 可能掩盖版本差异。
      - text: Check that the CRD has the field.
        command: '{{kubectl_karmada}} explain resourcebinding.spec.placement'
        where: karmada
        risk: none
        zh: 确认 CRD 中有该字段。
      - text: Upgrade the CRDs and all components to the same version.
        where: host
        risk: change
        zh: 把 CRD 和所有组件升级到同一版本。
    references:
      - https://github.com/karmada-io/karmada/issues/3569
      - https://github.com/karmada-io/karmada/blob/master/pkg/scheduler/scheduler.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/3569
          text: 'E0523 02:51:32.569196       1 scheduler.go:306] failed to get placement from resourceBinding(default/nginx-deployment)'
      misses:
        - 'ResourceBinding(default/nginx-deployment) has no placement change'

  - id: karmada-webhook-out-of-inotify
    title: karmada-webhook cannot watch its certificate, as the node is out of inotify instances
    zh_title: 节点的 inotify 实例已用完，karmada-webhook 无法监视证书
    category: host
    match:
      - 'webhook server exits unexpectedly: too many open files'
    explains: [pod-crash-loop, karmada-local-up-stalls, inotify-limit-reached]
    cause: The node's inotify limits are used up. kind clusters all share the limits of the machine that runs them.
    zh: 节点的 inotify 配额耗尽（多个 kind 集群共用宿主机配额）。请调大 fs.inotify.max_user_instances 和 max_user_watches。
    fix:
      - text: Raise the limits on the node, or on the machine that runs kind. Put them in `/etc/sysctl.conf` to keep them.
        command: sudo sysctl fs.inotify.max_user_watches=524288 fs.inotify.max_user_instances=512
        where: failing-node
        risk: change
        confirm: '`sysctl fs.inotify` prints the new values.'
        minimums: {fs.inotify.max_user_watches: 524288, fs.inotify.max_user_instances: 512}
        zh: 在该节点或运行 kind 的机器上调高上限。写入 `/etc/sysctl.conf` 可以永久生效。
        zh_confirm: '`sysctl fs.inotify` 输出新的值。'
    references:
      - https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
    examples:
      fires:
        - source: https://github.com/karmada-io/website/blob/main/docs/troubleshooting/trouble-shooting.md
          text: 'E1121 06:33:46.169909       1 webhook.go:132] webhook server exits unexpectedly: too many open files'
      misses:
        - 'I1121 06:33:46.167045       1 webhook.go:113] registering webhooks to the webhook server'
