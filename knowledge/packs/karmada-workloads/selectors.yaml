patterns:
  - id: karmada-selector-misses-resource
    title: The policy's resourceSelectors do not match the resource
    zh_title: 策略的 resourceSelectors 与资源不匹配
    category: propagation
    match:
      - signal: selector-miss
        where:
          field: '^(?:kind|apiVersion|name|labelSelector)$'
    cause: >-
      The policy {{policy}} asks for {{field}} {{wanted}}, and the resource {{resource}} has {{actual}}. `apiVersion`, `kind`
      and `name` must match exactly, and `labelSelector` reads the resource's own `metadata.labels`, not the pod template's.
      A mismatch raises no error.
    zh: 策略 {{policy}} 的 resourceSelectors 要求 {{field}} 为 {{wanted}}，而资源实际是 {{actual}}，因此没有匹配，且不会报错。
    fix:
      - text: Correct the entry in `resourceSelectors` so that it matches the resource, and apply the policy again.
        zh: 修正 `resourceSelectors` 中的条目使其与资源匹配，然后重新应用策略。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` lists a binding for the resource.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 能列出该资源的 binding。'
      - text: Check the binding and its events.
        zh: 查看 binding 及其事件。
        command: '{{kubectl_karmada}} describe resourcebindings -n {{namespace}}'
        risk: none
        outcomes:
          - result: empty
            means: >-
              There is still no binding, so the selector still differs from the resource, or
              karmada-controller-manager is not running.
            zh: 仍然没有 binding，说明选择器与资源仍不一致，或者 karmada-controller-manager 没有在运行。
            ask: [karmada-policy-yaml, karmada-template-yaml, logs:karmada-controller-manager]
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-pods
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/selector.go
    examples:
      fires:
        - text: |-
            It is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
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
              name: web-app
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
            ```
          repo: karmada-io/karmada

  - id: karmada-selector-impossible-type
    title: The policy selects an API version or kind that does not exist
    zh_title: 策略选择了不存在的 API 版本或类型
    category: propagation
    match:
      - signal: object
        where:
          kind: '(?:Propagation|Override)Policy$'
          spec.resourceSelectors.apiVersion: '^(?:v1|batch/v1|apps?|app/v1)$'
          spec.resourceSelectors.kind: '^(?:Deployment|StatefulSet|DaemonSet)$'
      - signal: object
        where:
          kind: '(?:Propagation|Override)Policy$'
          spec.resourceSelectors.apiVersion: '^apps/v1(?:,apps/v1)*$'
          spec.resourceSelectors.kind: '(?:^|,)(?:Service|ConfigMap|Secret|Pod|Job|CronJob|ServiceAccount|PersistentVolumeClaim|Namespace)(?:,|$)'
      - signal: object
        where:
          kind: '(?:Propagation|Override)Policy$'
          spec.resourceSelectors.kind: '(?:^|,)(?:(?-i:[a-z]+)|\*|Deployments|Services|ConfigMaps|Secrets)(?:,|$)'
    cause: >-
      Each entry of `resourceSelectors` needs the resource's exact `apiVersion` and `kind`: case-sensitive, singular and
      without wildcards. This pair is not served, so the policy is accepted and selects nothing.
    zh: '`resourceSelectors` 的 `apiVersion` 和 `kind` 必须与资源完全一致（区分大小写、不支持通配符），否则策略不会匹配任何资源。'
    fix:
      - text: Look up the right pair, such as `apps/v1` Deployment or `v1` Service.
        zh: 查找正确的组合，例如 `apps/v1` 的 Deployment 或 `v1` 的 Service。
        command: '{{kubectl_karmada}} api-resources'
        risk: none
      - text: Write one selector for each kind, and apply the policy again.
        zh: 为每种类型各写一个选择器，然后重新应用策略。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` lists a binding for the resource.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 能列出该资源的 binding。'
    ask:
      - karmada-binding
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/selector.go
    examples:
      fires:
        - text: |-
            It is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Service
                name: web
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
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
              - apiVersion: v1
                kind: Service
            ```
          repo: karmada-io/karmada

  - id: karmada-selector-not-preferred-version
    title: The policy selects a version that karmada-apiserver does not prefer
    zh_title: 策略选择的不是 karmada-apiserver 的首选版本
    category: propagation
    match:
      - signal: object
        where:
          kind: 'PropagationPolicy$'
          spec.resourceSelectors.apiVersion: 'autoscaling/v(?:1|2beta\d)|batch/v1beta1|networking\.k8s\.io/v1beta1|policy/v1beta1|extensions/v1beta1|apiextensions\.k8s\.io/v1beta1'
      - all:
          - says: 'select\w*[^.]{0,30}(?:autoscaling/v(?:1|2beta\d)|batch/v1beta1)\b'
          - {fact: {product: karmada}}
      - signal: object
        where:
          kind: 'PropagationPolicy$'
          spec.resourceSelectors.apiVersion: 'networking\.istio\.io/v1alpha3|toolkit\.fluxcd\.io/v\dbeta\d'
      - says: 'CRD (?:has|with) (?:two|multiple|several|multi)[ -]versions'
    needs:
      - {pattern: karmada-not-propagated}
    cause: >-
      Karmada watches each resource only in the preferred version of karmada-apiserver, such as `autoscaling/v2`. For
      a CRD with several versions, as in Istio and Flux, that is the most stable one. A selector with another
      `apiVersion` never matches, even if the manifest was written in that version.
    zh: Karmada 只监听 karmada-apiserver 的首选 API 版本，`resourceSelectors` 必须写首选版本，成员集群也要支持该版本。
    fix:
      - text: Look up the preferred version.
        zh: 查找首选版本。
        command: '{{kubectl_karmada}} api-resources'
        risk: none
      - text: Use it in `resourceSelectors`. The members must serve that version too.
        zh: 在 `resourceSelectors` 中使用该版本。成员集群也必须支持它。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` lists a binding for the resource.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 能列出该资源的 binding。'
    ask:
      - karmada-binding
      - karmada-policy-yaml
    references:
      - https://karmada.io/docs/troubleshooting/trouble-shooting
      - https://github.com/karmada-io/karmada/pull/1788
      - https://github.com/karmada-io/karmada/issues/5928
    examples:
      fires:
        - text: |-
            The HPA is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: autoscaling/v1
                kind: HorizontalPodAutoscaler
            ```
          repo: karmada-io/karmada
          source: written for this pattern
      misses:
        - text: |-
            The HPA is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: autoscaling/v2
                kind: HorizontalPodAutoscaler
            ```
          repo: karmada-io/karmada

  - id: karmada-skipped-api
    title: Karmada does not propagate this API
    zh_title: Karmada 不分发该 API
    category: propagation
    match:
      - signal: object
        where:
          kind: 'PropagationPolicy$'
          spec.resourceSelectors.apiVersion: '(?P<api>(?:cluster|policy|work|config|networking|autoscaling|remedy|apps)\.karmada\.io|coordination\.k8s\.io|events\.k8s\.io)'
    needs:
      - {pattern: karmada-not-propagated}
    cause: >-
      The detector skips Karmada's own API groups, Events and Leases, and whatever `--skipped-propagating-apis` lists. A
      policy for {{api}} has no effect.
    zh: Karmada 自身的 API、Event、Lease 以及 `--skipped-propagating-apis` 列出的资源不会被分发。
    fix:
      - text: >-
          Remove that selector. Karmada's own objects act on the control plane, so select the workload that they refer to.
        zh: 去掉这个选择器。Karmada 自身的对象在控制面上生效，请改为选中它们所引用的负载。
        where: karmada
        risk: change
    ask:
      - karmada-binding
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/apigroup.go
    examples:
      fires:
        - text: |-
            It is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: autoscaling.karmada.io/v1alpha1
                kind: FederatedHPA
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
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
            ```
          repo: karmada-io/karmada

  - id: karmada-placement-names-unknown-cluster
    title: The policy names clusters that are not registered
    zh_title: 策略中写的集群没有注册
    category: propagation
    match:
      - signal: unknown-cluster
    explains:
      - karmada-affinity-matches-no-cluster
    cause: >-
      `clusterNames` in {{policy}} lists {{wanted}}, and the registered clusters are {{actual}}. The names must be those
      of the Cluster objects, so the scheduler finds no cluster that fits.
    zh: 策略的 `clusterNames` 写的是 {{wanted}}，而已注册的集群是 {{actual}}。请改成实际的集群名。
    fix:
      - text: Put the registered names in `clusterAffinity.clusterNames`, and in `staticWeightList` if there is one.
        zh: 在 `clusterAffinity.clusterNames` 中填写已注册的集群名；如果有 `staticWeightList`，也要一并修改。
        command: '{{kubectl_karmada}} get clusters'
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` shows SCHEDULED as True.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 的 SCHEDULED 为 True。'
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-binding
      - logs:karmada-scheduler
    references:
      - https://karmada.io/docs/userguide/scheduling/propagation-policy
    examples:
      fires:
        - text: |-
            It is not propagated.
            ```
            apiVersion: policy.karmada.io/v1alpha1
            kind: PropagationPolicy
            metadata:
              name: web
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
              placement:
                clusterAffinity:
                  clusterNames:
                  - member1
            ```

            ```
            NAME   VERSION   MODE   READY   AGE
            east   v1.27.3   Push   True    22m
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
            spec:
              resourceSelectors:
              - apiVersion: apps/v1
                kind: Deployment
                name: web
              placement:
                clusterAffinity:
                  clusterNames:
                  - east
            ```

            ```
            NAME   VERSION   MODE   READY   AGE
            east   v1.27.3   Push   True    22m
            ```
          repo: karmada-io/karmada
