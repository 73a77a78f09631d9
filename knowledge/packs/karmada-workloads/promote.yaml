patterns:
  - id: karmada-promote-already-exists
    title: The resource or its policy already exists on the control plane
    zh_title: 控制面上已有该资源或其策略
    category: propagation
    match:
      - 'already exist in karmada control plane|PropagationPolicy\(\S+\) already exist, please edit it'
    cause: >-
      `karmadactl promote` adopts a resource once, and never overwrites a template or policy of the same name on the control
      plane.
    zh: 控制面上已有同名资源或策略，`karmadactl promote` 不会覆盖。请编辑现有策略，把该集群加入其中。
    fix:
      - text: Save the member's object, and compare it with the template.
        zh: 先保存成员集群中的对象，并与模板对比。
        command: kubectl --kubeconfig <member-kubeconfig> get <kind> <name> -n {{namespace}} -o yaml
        where: member
        risk: none
      - text: >-
          Add the cluster to the existing PropagationPolicy, with `conflictResolution: Overwrite` to take over its copy
          and an OverridePolicy for what differs.
        zh: '把该集群加入已有的 PropagationPolicy，设置 `conflictResolution: Overwrite` 接管其中的对象，差异部分用 OverridePolicy 处理。'
        warning: The member's object is replaced by the template.
        zh_warning: 成员集群中的对象会被模板替换。
        where: karmada
        risk: outage
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 FULLYAPPLIED 为 True。'
      - text: If only the policy's name collides, pass `--policy-name` or `--auto-create-policy=false`.
        zh: 如果只是策略重名，请使用 `--policy-name` 或 `--auto-create-policy=false`。
        where: workstation
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/promote/promote.go
      - https://github.com/karmada-io/karmada/issues/4372
      - https://github.com/karmada-io/karmada/issues/1821
    examples:
      fires:
        - text: the PropagationPolicy(default/web-propagation) already exist, please edit it to propagate resource
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/promote/promote.go
      misses:
        - text: Resource "apps/v1, Resource=deployments"(default/web) is promoted successfully
          repo: karmada-io/karmada

  - id: karmada-promote-unknown-api
    title: The control plane does not serve the API of the resource to promote
    zh_title: 控制面不提供待接管资源的 API
    category: crd
    match:
      - 'failed to get (?:dependency )?gvr from "[^"]+"'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      `karmadactl promote` reads the resource in the member's preferred version, and karmada-apiserver has no such kind
      or version.
    zh: karmada-apiserver 上没有该资源的 CRD 或 API 版本。请先安装 CRD，或指定两边都支持的版本。
    fix:
      - text: >-
          For a custom resource, apply or promote its CRD first. For a built-in kind, name a version that both serve, as
          in `deployment.v1.apps`.
        zh: 自定义资源请先应用或 promote 它的 CRD。内置类型请指定两边都支持的版本，例如 `deployment.v1.apps`。
        command: '{{kubectl_karmada}} api-resources'
        risk: change
    references:
      - https://karmada.io/docs/administrator/migration/promote-legacy-workload
    examples:
      fires:
        - text: 'failed to get gvr from "shop.example.com/v1, Kind=Book": no matches for kind "Book" in version "shop.example.com/v1"'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/promote/promote.go
      misses:
        - text: failed to get resource in cluster(member1)
          repo: karmada-io/karmada

  - id: karmada-promote-namespace-missing
    title: The namespace must exist on the control plane before promoting
    zh_title: promote 之前，控制面上必须已有该命名空间
    category: config
    match:
      - 'failed to create (?:dependency )?resource .{0,160} in control plane: namespaces "(?P<ns>[^"]+)" not found'
      - says: 'promot\w+.{0,100}fail\w*.{0,40}(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) creat\w* (?:a |the )?namespace'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-namespace-missing-in-member
    cause: >-
      `karmadactl promote` creates only the one resource on karmada-apiserver, and its namespace {{ns|in the member}}
      does not exist there.
    zh: '`karmadactl promote` 不会创建命名空间。请先在控制面创建或 promote 该命名空间。'
    fix:
      - text: Create the namespace on the control plane, then promote again.
        zh: 在控制面创建该命名空间，然后重新执行 promote。
        command: '{{kubectl_karmada}} create namespace {{ns}}'
        risk: change
    ask:
      - what-happened
    references:
      - https://github.com/karmada-io/karmada/issues/1776
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/promote/promote.go
    examples:
      fires:
        - text: 'Error: failed to create resource "apps/v1, Resource=deployments"(shop/web) in control plane: namespaces "shop" not found'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/promote/promote.go
      misses:
        - text: 'Error from server (NotFound): namespaces "shop" not found'
          repo: karmada-io/karmada

  - id: karmada-promote-not-found
    title: '`karmadactl promote` does not find the resource in the member'
    zh_title: '`karmadactl promote` 在成员集群中找不到该资源'
    category: config
    match:
      - 'the (?P<kind>\S+) or (?P<name>\S+) (?:don''t|does not) exist in (?:the )?cluster'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The member has no {{kind}} named {{name}} in the namespace that was searched. `promote` takes a type and the
      exact name of one object, and a CRD is named `<plural>.<group>`, not by its kind.
    zh: 成员集群中找不到该资源。请核对命名空间（-n）、集群（-C）和对象名；CRD 的名字是 `<复数名>.<组>`。
    fix:
      - text: With the member's kubeconfig, look up the name and namespace.
        zh: 使用成员集群的 kubeconfig，查找它的名称和命名空间。
        command: kubectl --kubeconfig <member-kubeconfig> get {{kind}} -A
        where: member
        risk: none
      - text: >-
          Pass them with `-n` and `-C`. If Karmada cannot reach the member, as is common in Pull mode, add
          `--cluster-kubeconfig`.
        zh: 通过 `-n` 和 `-C` 传入。如果 Karmada 无法访问该成员集群（Pull 模式下很常见），请加上 `--cluster-kubeconfig`。
        where: workstation
        risk: change
    references:
      - https://github.com/karmada-io/karmada/issues/4606
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/promote/promote.go
    examples:
      fires:
        - text: 'Error: the deployment or web don''t exist in cluster(member1)'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/promote/promote.go
      misses:
        - text: Resource "apps/v1, Resource=deployments"(default/web) is promoted successfully
          repo: karmada-io/karmada

  - id: karmada-apply-needs-clusters
    title: '`karmadactl apply` was not told which clusters to use'
    zh_title: 没有告诉 `karmadactl apply` 要分发到哪些集群
    category: config
    match:
      - '--all-clusters and --cluster cannot be used together'
      - all:
          - signal: command
            where:
              program: 'karmada'
              verb: '^apply$'
              text: 'apply -f \S+(?: --kubeconfig[ =]\S+)?$'
          - {pattern: karmada-not-propagated}
          - none:
              - 'PropagationPolic|\bc?pp\b'
    cause: >-
      `karmadactl apply` creates a PropagationPolicy only when it is given either `--cluster` or `--all-clusters`. With
      neither it just stores the template.
    zh: '`karmadactl apply` 需要 `--cluster` 或 `--all-clusters`（二选一）才会生成分发策略。'
    fix:
      - text: Pass exactly one of the two.
        zh: 两个参数必须且只能指定一个。
        command: '{{karmadactl}} apply -f <file> --all-clusters --kubeconfig {{karmada_kubeconfig}}'
        risk: change
    ask:
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/apply/apply.go
    examples:
      fires:
        - text: 'error: --all-clusters and --cluster cannot be used together'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/karmadactl/apply/apply.go
      misses:
        - text: $ karmadactl apply -f web.yaml --all-clusters
          repo: karmada-io/karmada
