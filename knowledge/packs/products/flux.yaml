products:
  - id: flux
    title: Flux
    names: '\bflux(?:cd|2)?\b'
    repos: '/flux2$|^fluxcd/[\w-]+-controller$'
    version_command: flux version
    versions: ['distribution: flux-{{version}}']
    namespace: flux-system
    installs:
      - {id: bootstrap, names: 'flux bootstrap|gotk-components'}
      - {id: operator, names: 'flux[ -]operator|FluxInstance'}
    ask: [product-version, flux-not-ready, flux-check]

components:
  - id: source-controller
    runs: flux
    names: 'source[ -]controller'
    pods: '^source-controller-'
    prints: '"controllerGroup":"source\.toolkit\.fluxcd\.io"'
    start_order: 10
  - id: kustomize-controller
    runs: flux
    names: 'kustomize[ -]controller'
    pods: '^kustomize-controller-'
    prints: '"controllerGroup":"kustomize\.toolkit\.fluxcd\.io"'
  - id: helm-controller
    runs: flux
    names: 'helm[ -]controller'
    pods: '^helm-controller-'
    prints: '"controllerGroup":"helm\.toolkit\.fluxcd\.io"'
  - id: notification-controller
    runs: flux
    names: 'notification[ -]controller'
    pods: '^notification-controller-'
  - id: image-reflector-controller
    runs: flux
    names: 'image[ -]reflector(?:[ -]controller)?'
    pods: '^image-reflector-controller-'
  - id: image-automation-controller
    runs: flux
    names: 'image[ -]automation(?:[ -]controller)?'
    pods: '^image-automation-controller-'

requests:
  - id: flux-not-ready
    text: List the Flux objects that are not ready.
    why: Each one's message says where reconciliation stops.
    command: flux get all -A --status-selector ready=false
    where: workstation
    when: [fact: {product: ^flux$}]
    have: ['\bSUSPENDED READY MESSAGE\b|\bREADY MESSAGE REVISION SUSPENDED\b']
    about: 'flux get'
    zh: 请列出未就绪的 Flux 对象。
    zh_why: 每个对象的 message 会说明协调停在了哪一步。
    outcomes:
      - result: empty
        means: No object reports a failure. A controller may be down, or the object may be suspended.
        zh: 没有对象报告失败。可能是某个控制器没有运行，或者对象被暂停了。
        ask: [flux-check, flux-errors]
      - when: ['Source artifact not found|Source is not ready']
        means: The source has produced nothing to apply, so the fault lies in fetching it.
        zh: 源还没有产出可应用的内容，问题出在拉取阶段。
        ask: ['logs:source-controller']

  - id: flux-check
    text: Run Flux's own check.
    why: It shows each controller's version and whether it is ready.
    command: flux check
    where: workstation
    when: [fact: {product: ^flux$}]
    have: ['checking (?:prerequisites|controllers)|all checks passed']
    about: 'flux check'
    zh: 请运行 Flux 自带的检查。
    zh_why: 其中有各控制器的版本及是否就绪。
    outcomes:
      - when: ['all checks passed']
        means: The controllers run, so their errors come next.
        zh: 控制器都在运行，接下来需要看它们的报错。
        ask: [flux-errors]
      - when: ['check failed']
        means: Flux itself is not healthy.
        zh: Flux 自身不健康。
        ask: [pods]

  - id: flux-errors
    text: Paste the controllers' errors.
    why: They have the whole error, which a status may cut short.
    command: flux logs --all-namespaces --level=error
    where: workstation
    when: [fact: {product: ^flux$}]
    have: ['Z error \w+/\S+ - ']
    about: 'flux logs'
    zh: 请贴出各控制器的错误日志。
    zh_why: 其中有完整的报错，status 中的可能被截断。
    outcomes:
      - result: empty
        means: The controllers report no error, so Flux may be applying something other than you expect.
        zh: 控制器没有报错，Flux 应用的内容可能与你预期的不同。
        ask: [steps]

patterns:
  - id: flux-not-reconciling
    kind: symptom
    title: Flux does not apply a change
    zh_title: Flux 没有应用变更
    category: config
    fallback: true
    match:
      - says: 'reconcil|kustomization|helm ?release|(?:git|helm|oci)repository|\bsync|同步|协调'
    needs: [fact: {product: ^flux$}]
    explains: [topic-pods]
    cause: A change passes from a source to a Kustomization or HelmRelease. The first of these that is not ready shows where it stops.
    zh: 变更会从源传到 Kustomization 或 HelmRelease，第一个未就绪的对象就是停住的位置。
    ask: [flux-not-ready, product-version]
    references:
      - https://fluxcd.io/flux/cheatsheets/troubleshooting/
    examples:
      fires:
        - {repo: fluxcd/flux2, text: My HelmRelease is never updated., source: written for this pattern}
      misses:
        - {repo: helm/helm, text: My Helm release is never updated.}

  - id: flux-path-missing
    title: The Kustomization's path is not in its source
    zh_title: 源中不存在 Kustomization 的路径
    category: config
    confidence: certain
    match:
      - 'kustomization path not found: '
    explains: [flux-dependency-not-ready]
    cause: '`spec.path` names a folder that is not in the fetched source. Git keeps no empty folders, and ignore rules can leave one out.'
    zh: '`spec.path` 指向的目录不在拉取到的源中。Git 不保存空目录，忽略规则也可能把目录排除掉。'
    fix:
      - text: See which branch and commit Flux has fetched.
        zh: 查看 Flux 拉取的是哪个分支和提交。
        command: flux get sources all -A
        where: workstation
        risk: none
      - text: Set `spec.path` to a folder of that commit, relative to its root. Check that neither `.sourceignore` nor the source's `spec.ignore` leaves it out.
        zh: 将 `spec.path` 设为该提交中的目录（相对于根目录），并确认 `.sourceignore` 和源的 `spec.ignore` 没有排除它。
        where: workstation
        risk: change
    references:
      - https://fluxcd.io/flux/components/kustomize/kustomizations/#path
    examples:
      fires:
        - text: 'kustomization path not found: stat /tmp/kustomization-1234/apps/prod: no such file or directory'
          source: https://github.com/fluxcd/kustomize-controller/blob/main/internal/controller/kustomization_controller.go
      misses:
        - 'error: unable to find one of ''kustomization.yaml'' in directory'

  - id: flux-dependency-not-ready
    title: A Flux object waits for another that is not ready
    zh_title: Flux 对象在等待另一个未就绪的对象
    category: config
    fallback: true
    match:
      - 'dependency ''(?P<dependency>[\w.-]+/[\w.-]+)'' is not ready'
    cause: It lists {{dependency}} under `dependsOn`, so Flux leaves it alone until that is ready. The fault is in the dependency.
    zh: 它在 `dependsOn` 中列出了 {{dependency}}，在后者就绪之前 Flux 不会处理它。问题出在该依赖上。
    fix:
      - text: Follow the dependencies to the first object with another message, and fix that. If they lead in a circle, remove one.
        zh: 沿着依赖找到第一个报其他信息的对象并修复它。如果依赖成环，请去掉其中一个。
        command: flux get all -A --status-selector ready=false
        where: workstation
        risk: none
    references:
      - https://fluxcd.io/flux/components/kustomize/kustomizations/#dependencies
    examples:
      fires:
        - text: "flux-system apps False False dependency 'flux-system/infra' is not ready"
          source: https://github.com/fluxcd/kustomize-controller/blob/main/internal/controller/kustomization_controller.go
      misses:
        - 'Error: found in Chart.yaml, but missing in charts/ directory: redis'

  - id: flux-release-retries-exhausted
    title: Flux has given up on a failed Helm release
    zh_title: Flux 已放弃重试失败的 Helm release
    category: config
    fallback: true
    match:
      - 'exceeded maximum retries: cannot remediate failed release'
      - 'Failed to (?:install|upgrade) after \d+ attempt\(s\)'
    explains: [flux-dependency-not-ready]
    cause: The install or upgrade failed as often as `remediation.retries` allows. Flux tries again only when the release changes or its count is reset.
    zh: 安装或升级的失败次数已达到 `remediation.retries` 的上限。只有 release 发生变化或计数被重置后，Flux 才会重试。
    fix:
      - text: Find the first failure in the conditions and events, and fix it.
        zh: 从 conditions 和事件中找到最初的失败原因并修复。
        command: kubectl describe helmreleases.helm.toolkit.fluxcd.io <name> -n <namespace>
        where: cluster
        risk: none
      - text: Reset the count, so that Flux tries again.
        zh: 重置计数，让 Flux 重试。
        command: flux reconcile helmrelease <name> -n <namespace> --reset
        where: workstation
        risk: change
    ask: ['logs:helm-controller']
    references:
      - https://fluxcd.io/flux/components/helm/helmreleases/#resetting-remediation-retries
    examples:
      fires:
        - text: 'terminal error: exceeded maximum retries: cannot remediate failed release'
          source: https://github.com/fluxcd/helm-controller/blob/main/internal/reconcile/atomic_release.go
      misses:
        - 'Error: exceeded maximum retries while downloading'

  - id: flux-sops-not-configured
    title: The Kustomization is not set up to decrypt a SOPS Secret
    zh_title: Kustomization 没有配置 SOPS 解密
    category: config
    confidence: certain
    match:
      - 'is SOPS encrypted, configuring decryption is required'
    explains: [flux-dependency-not-ready]
    cause: The Kustomization that applies this Secret has no `spec.decryption`. Each Kustomization needs its own, as it is not inherited.
    zh: 应用该 Secret 的 Kustomization 没有 `spec.decryption`。该配置不会继承，每个 Kustomization 都需要单独设置。
    fix:
      - text: In Git, set its `spec.decryption.provider` to `sops`. Unless the key is in a cloud KMS, set `spec.decryption.secretRef.name` to the Secret in the same namespace that holds it.
        zh: 在 Git 中将它的 `spec.decryption.provider` 设为 `sops`。如果密钥不在云 KMS 中，再把 `spec.decryption.secretRef.name` 设为同一命名空间里保存密钥的 Secret。
        where: workstation
        risk: change
    references:
      - https://fluxcd.io/flux/components/kustomize/kustomizations/#decryption
    examples:
      fires:
        - text: 'Secret/shop/db is SOPS encrypted, configuring decryption is required for this secret to be reconciled'
          source: https://github.com/fluxcd/kustomize-controller/blob/main/internal/controller/kustomization_controller.go
      misses:
        - The Secret is SOPS encrypted.

  - id: flux-chart-version-missing
    title: The Helm repository has no such chart version
    zh_title: Helm 仓库中没有这个 chart 版本
    category: version
    confidence: certain
    match:
      - 'no ''(?P<chart>[^'']+)'' chart with version matching ''(?P<wanted>[^'']*)'' found'
    explains: [flux-dependency-not-ready]
    cause: The index that Flux last fetched has no version of {{chart}} that fits {{wanted|the range}}. A chart's version often differs from its application's.
    zh: Flux 最近拉取的索引中，{{chart}} 没有符合 {{wanted|该范围}} 的版本。chart 的版本通常与应用的版本不同。
    fix:
      - text: If the version is new, fetch the index again.
        zh: 如果该版本是新发布的，请重新拉取索引。
        command: flux reconcile source helm <repository> -n <namespace>
        where: workstation
        risk: change
      - text: Otherwise set `spec.chart.spec.version` to one that the repository lists. A range takes prereleases only if it names one, as `>=1.0.0-0` does.
        zh: 否则请把 `spec.chart.spec.version` 设为仓库中存在的版本。版本范围只有写明预发布版本（如 `>=1.0.0-0`）时才会匹配预发布版本。
        where: workstation
        risk: change
    references:
      - https://fluxcd.io/flux/cheatsheets/troubleshooting/#how-to-debug-not-ready-errors
    examples:
      fires:
        - text: "invalid chart reference: no 'podinfo' chart with version matching '9.*' found"
          source: https://github.com/fluxcd/source-controller/blob/main/internal/helm/repository/chart_repository.go
      misses:
        - "pulled 'podinfo' chart with version '6.5.0'"
