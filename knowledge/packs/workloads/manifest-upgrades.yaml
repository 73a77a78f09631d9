patterns:
  - id: manifest-old-field-left-by-patch
    title: A field of the live object conflicts with the new manifest
    category: config
    match:
      - 'may not be used when `?type`? is ''ClusterIP|rollingUpdate: Forbidden: may not be specified when|valueFrom: .{0,30}may not be specified when `?value`? is not empty|may not specify more than 1 (?:handler|volume) type|conversion\.webhookClientConfig: Forbidden: should not be set when strategy'
    unless:
      - 'karmada-es-|Failed to (?:sync|apply) work'  # there Karmada sends the update, not the reporter
    explains: [manifest-invalid]
    cause: >-
      Two fields exclude each other, such as `nodePort` and `type: ClusterIP`, `rollingUpdate` and `Recreate`, `value`
      and `valueFrom`, or two probe handlers. An update is merged into the live object, so the old or defaulted one
      stays. On a first install, the manifest or the chart's defaults set both.
    zh: 两个字段互斥，而更新会保留线上对象的旧字段。请先从线上对象（或 values）中删除旧字段再升级。
    fix:
      - text: >-
          Remove the old field from the live object and set the new one in the same edit, then run the upgrade again.
        command: kubectl edit <kind> <name> -n {{namespace}}
      - text: If the rendered manifest has both, set the unwanted one to `null` in your values.
    references:
      - https://github.com/karmada-io/karmada/issues/860
      - https://github.com/bitnami/charts/issues/7987
      - https://github.com/open-telemetry/opentelemetry-operator/issues/644
      - https://github.com/rancher/charts/issues/71
      - https://github.com/helm/helm/issues/5144
    examples:
      fires:
        - source: https://github.com/bitnami/charts/issues/7987
          text: 'cannot patch "jenkins" with kind Service: Service "jenkins" is invalid: spec.ports[2].nodePort: Forbidden: may not be used when `type` is ''ClusterIP'''
        - source: https://github.com/open-telemetry/opentelemetry-operator/issues/644
          text: 'CustomResourceDefinition.apiextensions.k8s.io "opentelemetrycollectors.opentelemetry.io" is invalid: [spec.conversion.strategy: Required value, spec.conversion.webhookClientConfig: Forbidden: should not be set when strategy is not set to Webhook]'
      misses:
        - 'type: ClusterIP'

  - id: crd-stored-version-dropped
    title: The new CRD drops a version that objects were stored in
    zh_title: 新的 CRD 去掉了已有对象存储时所用的版本
    category: crd
    match:
      - 'storedVersions\[\d+\]: Invalid value: "(?P<version>\w+)": (?:must appear in|missing from) spec\.versions|request to convert CR from an invalid group/version: (?P<version__2>[\w./-]+)'
    explains: [manifest-invalid, manifest-old-field-left-by-patch]
    cause: >-
      The cluster once stored these objects as {{version}}, and the new CRD no longer lists that version. A release
      with a storage migration was skipped, an old install left its CRDs, or this is a downgrade.
    zh: 新 CRD 去掉了曾用于存储的版本。请先在同时支持两个版本的发行版上迁移已有对象，再更新 storedVersions。
    fix:
      - text: See which versions objects have been stored in.
        zh: 先查看对象曾以哪些版本存储。
        command: kubectl get crd <name> -o jsonpath='{.status.storedVersions}'
        where: cluster
        risk: none
      - text: >-
          Go to a release whose CRD has both versions, and follow the project's migration guide. It rewrites each
          object in the new version.
        zh: 先切换到 CRD 同时包含两个版本的发行版，并按该项目的迁移指南操作。它会用新版本重写每个对象。
        where: cluster
        risk: change
      - text: Only then remove the old version from the CRD's `status.storedVersions`, and upgrade.
        zh: 之后才能从 CRD 的 `status.storedVersions` 中去掉旧版本，然后升级。
        command: kubectl edit crd <name> --subresource=status
        where: cluster
        risk: loss
        warning: Objects still stored in the old version become unreadable. Back them up first.
        zh_warning: 仍以旧版本存储的对象将无法读取。请先备份。
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
      - text: If none of its objects is needed, delete the CRD and install again.
        zh: 如果它的对象都不再需要，请删除 CRD 后重新安装。
        where: cluster
        risk: loss
        warning: That deletes all its custom resources.
        zh_warning: 这会删除它的所有自定义资源。
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
    references:
      - https://github.com/kubernetes-sigs/karpenter/issues/2157
      - https://github.com/hashicorp/hcp-terraform-operator/issues/411
      - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apiserver/conversion/converter.go
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/karpenter/issues/2157
          text: 'The CustomResourceDefinition "nodepools.karpenter.sh" is invalid: status.storedVersions[0]: Invalid value: "v1beta1": must appear in spec.versions'
      misses:
        - 'storedVersions: ["v1"]'

  - id: crd-preserves-unknown-fields
    title: The installed CRD dates from the v1beta1 API
    zh_title: 已安装的 CRD 来自 v1beta1 API
    category: crd
    match:
      - 'preserveUnknownFields: Invalid value: true: must be false'
    explains: [manifest-invalid]
    cause: >-
      The CRD was created through `apiextensions.k8s.io/v1beta1`, where `preserveUnknownFields` defaulted to true. The
      value outlives an apply, and a schema with defaults requires false.
    zh: 旧 CRD 残留 preserveUnknownFields=true。请改为 false 后重新 apply。
    fix:
      - text: Save its objects first.
        zh: 先保存它的对象。
        command: kubectl get <name> -A -o yaml > backup.yaml
        where: cluster
        risk: none
      - text: Set `preserveUnknownFields` to false, and apply again.
        zh: 把 `preserveUnknownFields` 设为 false，然后重新 apply。
        command: kubectl patch crd <name> --type=merge -p '{"spec":{"preserveUnknownFields":false}}'
        where: cluster
        risk: loss
        warning: Fields that the schema does not list are then dropped from its objects.
        zh_warning: 之后 schema 中没有列出的字段会从它的对象中被丢弃。
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
    references:
      - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apis/apiextensions/validation/validation.go
    examples:
      fires:
        - source: https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apis/apiextensions/validation/validation.go
          text: 'spec.preserveUnknownFields: Invalid value: true: must be false in order to use defaults in the schema'
      misses:
        - 'preserveUnknownFields: false'

  - id: manifest-ingress-has-beta-fields
    title: A v1 Ingress has the backend fields of v1beta1
    category: version
    match:
      - 'unknown field "spec\.rules\[\d+\]\.http\.paths\[\d+\]\.(?:backend\.)?service(?:Name|Port)"'
      - 'unknown field "service(?:Name|Port)" in io\.k8s\.api\.networking\.v1\.IngressBackend'
    explains: [manifest-unknown-field, manifest-invalid]
    cause: >-
      The Ingress says `networking.k8s.io/v1`, but names its backend in the older form. Changing the `apiVersion`
      alone is not enough.
    zh: Ingress 已改为 v1，但 backend 仍是旧写法。请改用 service.name、service.port.number，并加上 pathType。
    fix:
      - text: >-
          Under `backend`, replace `serviceName` with `service.name` and `servicePort` with `service.port.number` (or
          `.name`). Give each path a `pathType`, such as `Prefix`.
    references:
      - https://github.com/same7ammar/kube-composer/issues/46
      - https://github.com/vfarcic/k8s-specs/issues/18
    examples:
      fires:
        - source: https://github.com/same7ammar/kube-composer/issues/46
          text: 'strict decoding error: unknown field "spec.rules[0].http.paths[0].serviceName"'
      misses:
        - 'strict decoding error: unknown field "spec.containers"'
