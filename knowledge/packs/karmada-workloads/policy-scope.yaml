patterns:
  - id: karmada-reserved-namespace
    title: Resources in this namespace are never propagated
    zh_title: 该命名空间中的资源不会被分发
    category: propagation
    match:
      - signal: object
        where:
          kind: '^(?:Propagation|Override)Policy$'
          namespace: '^(?P<ns>karmada-(?:system|cluster|es-\S+)|kube-\S+)$'
      - signal: object
        where:
          kind: 'PropagationPolicy$'
          spec.resourceSelectors.namespace: '^(?P<ns>karmada-(?:system|cluster|es-\S+)|kube-[\w-]+)'
      - signal: command
        where:
          resource: '^(?:pp|propagationpolic)'
          text: '(?:-n|--namespace)[ =]?(?P<ns>karmada-system|kube-system)\b'
      - 'Matched 0 resources by policy\((?P<ns>(?:kube-(?:system|public|node-lease)|karmada-(?:system|cluster)))/'
      - says: '(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:propagat|distribut)\w* [^.]{0,50}\b(?:in|under|from|to) (?:the )?(?:namespace )?`?(?P<ns>kube-system|kube-public)'
      - all:
          - says: '(?:resources?|config ?maps?|secrets?|daemonsets?|deployments?|workloads?|roles?|service ?accounts?|services?|polic\w+|\bpp)`? (?:\w+ ){0,2}(?:in|under|from) (?:the )?(?:namespace |ns )?[`"]?(?P<ns>(?:kube-(?:system|public|node-lease)|karmada-(?:system|cluster)))\b'
          - none:
              - says: '(?:karmada-[\w-]+|controller|scheduler|webhook|etcd) (?:deployment|secret|service|config ?map)s? (?:\w+ )?in|(?:kube|karmada)-(?:system|cluster)[^.]{0,30}\b(?:ready|running|healthy|fine|ok)\b|checked[^.]{0,40}(?:kube|karmada)-|\bjoin|\bregister|\binit\b'
      - says: '\b(?:in|under) (?:the )?(?:namespace )?`?(?P<ns>(?:kube-(?:system|public|node-lease)|karmada-(?:system|cluster)))`?(?: namespace)?,? (?:is|are|can) ?(?:not|n''t|never|no longer|cannot|cant|fail(?:s|ed)? to|unable to) (?:\w+ ){0,2}(?:propagat|distribut)'
      - says: '(?P<ns>(?:kube-(?:system|public|node-lease)|karmada-(?:system|cluster))).{0,20}(?:(?:不|没|未|无法).{0,4}(?:分发|下发)|(?:分发|下发)(?:不了|失败))|(?:(?:不|没|未|无法).{0,2}(?:分发|下发)).{0,3}(?P<ns__2>(?:kube-(?:system|public|node-lease)|karmada-(?:system|cluster)))|(?P<ns__3>kube-system)`? ?(?:命名空间|namespace)? ?[下中里]面?的 ?(?:资源|daemonset|configmap|secret|deployment)'
    needs:
      - {pattern: karmada-not-propagated}
    cause: >-
      Karmada ignores resources in its reserved namespaces (`karmada-system`, `karmada-cluster`, `karmada-es-*`) and, by
      default, skips those in `kube-*`. No ResourceBinding is made for anything in {{ns|such a namespace}}, whatever the
      policy says.
    zh: Karmada 会忽略保留命名空间（`karmada-system`、`karmada-cluster`、`karmada-es-*`）以及默认的 `kube-*` 中的资源。请换用普通命名空间，或调整 `--skipped-propagating-namespaces`。
    fix:
      - text: Create the workload and its PropagationPolicy in an ordinary namespace.
        zh: 在普通的命名空间中创建负载及其 PropagationPolicy。
        command: '{{kubectl_karmada}} create namespace <name>'
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -A` lists a binding for the resource.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -A` 能列出该资源的 binding。'
      - text: >-
          For `kube-*` only, replace the default `kube-.*` of `--skipped-propagating-namespaces` on karmada-controller-manager.
        zh: 仅对 `kube-*` 有效：替换 karmada-controller-manager 的 `--skipped-propagating-namespaces` 的默认值 `kube-.*`。
        command: '{{kubectl_host}} edit {{workload:karmada-controller-manager}} -n {{karmada_namespace}}'
        warning: A broad policy can then overwrite system objects in the members.
        zh_warning: 之后范围过宽的策略可能覆盖成员集群中的系统对象。
        risk: outage
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` lists a binding for the resource.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 能列出该资源的 binding。'
    verify:
      text: The resource's binding should be listed, with FULLYAPPLIED as True.
      zh: 应能列出该资源的 binding，且 FULLYAPPLIED 为 True。
      command: '{{kubectl_karmada}} get resourcebindings -A'
      risk: none
    ask:
      - karmada-binding
      - karmada-policy-yaml
      - karmada-controller-flags
    references:
      - https://karmada.io/docs/userguide/bestpractices/namespace-management
      - https://github.com/karmada-io/karmada/blob/master/pkg/detector/detector.go
      - https://github.com/karmada-io/karmada/issues/6352
      - https://github.com/karmada-io/karmada/issues/3369
    examples:
      fires:
        - text: |-
            The Deployment is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
              namespace: kube-system
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
            ```
          repo: karmada-io/karmada
          source: written for this pattern
        - text: My policy has no effect on a Secret in kube-system.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            The Deployment is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
              namespace: shop
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
            ```
          repo: karmada-io/karmada
        - text: karmada-controller-manager in karmada-system does not propagate my Deployment.
          repo: karmada-io/karmada
        - text: My nginx is not propagated. The Deployments in karmada-system are all ready.
          repo: karmada-io/karmada

  - id: karmada-cluster-scoped-needs-cluster-policy
    title: A cluster-scoped resource needs a ClusterPropagationPolicy
    zh_title: 集群级资源需要 ClusterPropagationPolicy
    category: propagation
    match:
      - signal: object
        where:
          kind: '^PropagationPolicy$'
          spec.resourceSelectors.kind: '(?:^|,)(?P<kind>CustomResourceDefinition|ClusterRole(?:Binding)?|Namespace|PersistentVolume|StorageClass|PriorityClass|IngressClass|RuntimeClass|(?:Mutating|Validating)WebhookConfiguration|APIService|ClusterIssuer|GatewayClass)(?:,|$)'
      - all:
          - says: '\b(?:PropagationPolicy|pp)`? (?:for|to (?:propagate|distribute|select)|that selects|selecting) (?:my |the |a )?`?(?P<kind>(?:cluster ?role(?: ?binding)?s?|\bcrds?|CustomResourceDefinitions?|\bpvs?|persistent ?volumes?|storage ?class(?:es)?|priority ?class(?:es)?))\b|(?:用|通过) ?(?:PropagationPolicy|pp) ?来?(?:分发|下发) ?(?P<kind__2>(?:cluster ?role(?: ?binding)?s?|\bcrds?|CustomResourceDefinitions?|\bpvs?|persistent ?volumes?|storage ?class(?:es)?|priority ?class(?:es)?))\b'
          - {pattern: karmada-not-propagated}
          - none:
              - 'ClusterPropagationPolic|\bcpp\b|\bcrs?\b|custom resource'
              - {signal: object, where: {kind: 'PropagationPolicy$'}}
    unless:
      - signal: object
        where:
          kind: '^ClusterPropagationPolicy$'
          spec.resourceSelectors.kind: 'CustomResourceDefinition|ClusterRole|Namespace|PersistentVolume(?:,|$)|Class|Webhook'
    settled_by:
      - {pattern: karmada-not-propagated}
    explains:
      - karmada-api-missing-in-member
    cause: >-
      A PropagationPolicy selects only namespaced resources in its own namespace. A {{kind}} is cluster-scoped, so the policy
      is accepted and never matches it.
    zh: PropagationPolicy 只能选中同一命名空间内的资源，{{kind}} 是集群级资源，需要使用 ClusterPropagationPolicy。
    fix:
      - text: >-
          Select it with a policy of `kind: ClusterPropagationPolicy`, with the same `spec` and no namespace. Namespaced
          custom resources can keep their PropagationPolicy.
        zh: '改用 `kind: ClusterPropagationPolicy` 的策略选中它，`spec` 不变，不写命名空间。命名空间级的自定义资源可以继续使用原来的 PropagationPolicy。'
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get clusterresourcebindings` lists a binding for it.'
        zh_confirm: '`{{kubectl_karmada}} get clusterresourcebindings` 能列出它的 binding。'
    verify:
      text: A binding should appear, with FULLYAPPLIED as True.
      zh: 应出现对应的 binding，且 FULLYAPPLIED 为 True。
      command: '{{kubectl_karmada}} get clusterresourcebindings'
      risk: none
      outcomes:
        - result: empty
          means: >-
            No ClusterPropagationPolicy has matched yet. Its selector needs the exact `apiVersion`, `kind` and
            `name`, and a CRD is named `<plural>.<group>`.
          zh: 还没有 ClusterPropagationPolicy 匹配上。选择器的 `apiVersion`、`kind`、`name` 必须完全一致，CRD 的名字是 `<plural>.<group>`。
          ask: [karmada-policy-yaml, logs:karmada-controller-manager]
    ask:
      - karmada-policy-yaml
      - logs:karmada-controller-manager
      - karmada-placement-clusters
    references:
      - https://karmada.io/docs/faq
      - https://karmada.io/docs/tutorials/crd-application
      - https://github.com/karmada-io/karmada/issues/612
      - https://github.com/karmada-io/karmada/issues/1196
      - https://github.com/karmada-io/karmada/issues/4039
    examples:
      fires:
        - text: |-
            Nothing happens.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                name: books.shop.example.com
            ```
          repo: karmada-io/karmada
          source: written for this pattern
        - text: I wrote a PropagationPolicy for my ClusterRole, but it is not propagated.
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            Nothing happens.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: v1
                kind: PersistentVolumeClaim
                name: data
            ```
          repo: karmada-io/karmada

  - id: karmada-policy-in-other-namespace
    title: A namespaced policy cannot select resources in another namespace
    zh_title: 命名空间级策略不能选中其他命名空间的资源
    category: propagation
    match:
      - 'namespace of resource selector must be the same as the namespace of the policy'
      - signal: selector-miss
        where:
          field: '^namespace$'
      - all:
          - says: '\b(?:PropagationPolicy|pp|policy) (?:is |was )?(?:created )?in [^.]{0,30}(?:and|but|while) [^.]{0,30}in (?:another|a different) namespace|\b(?:PropagationPolicy|pp|policy) and [^.]{0,24} are in different namespaces|(?:策略|pp|PropagationPolicy).{0,20}不在(?:同一个?|一个)(?:命名空间| ?namespace)'
          - {pattern: karmada-not-propagated}
          - none:
              - 'ClusterPropagationPolic|\bcpp\b'
    cause: >-
      A PropagationPolicy or OverridePolicy matches only resources in the policy's own namespace, whatever `resourceSelectors[].namespace`
      says. A policy without `metadata.namespace` lands in `default`.
    zh: PropagationPolicy 和 OverridePolicy 只能匹配与其同一命名空间的资源。请把策略建在资源所在的命名空间，或改用 ClusterPropagationPolicy。
    fix:
      - text: Create the policy in the same namespace as the resource, with `metadata.namespace` or `-n`.
        zh: 通过 `metadata.namespace` 或 `-n`，把策略创建在资源所在的命名空间。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get propagationpolicies,overridepolicies -A` lists it in the resource''s namespace.'
        zh_confirm: '`{{kubectl_karmada}} get propagationpolicies,overridepolicies -A` 显示它位于资源所在的命名空间。'
      - text: To cover several namespaces, use a ClusterPropagationPolicy or ClusterOverridePolicy.
        zh: 若要覆盖多个命名空间，请使用 ClusterPropagationPolicy 或 ClusterOverridePolicy。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED and FULLYAPPLIED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 和 FULLYAPPLIED 均为 True。'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-binding
      - karmada-policy-yaml
      - karmada-template-yaml
    references:
      - https://karmada.io/docs/faq
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
      - https://github.com/karmada-io/karmada/issues/3359
    examples:
      fires:
        - text: 'spec.resourceSelectors[0].namespace: Invalid value: "shop": namespace of resource selector must be the same as the namespace of the policy'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/validation/validation.go
        - text: |-
            It is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
              namespace: default
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
            ```
            and
            ```
            apiVersion: apps/v1
            kind: Deployment
            metadata:
              name: web
              namespace: shop
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            It is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
              namespace: shop
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
            ```
            and
            ```
            apiVersion: apps/v1
            kind: Deployment
            metadata:
              name: web
              namespace: shop
            ```
          repo: karmada-io/karmada
