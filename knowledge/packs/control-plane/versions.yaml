patterns:
  - id: api-version-removed
    title: The manifest uses an API version that was removed
    zh_title: manifest 使用了已被移除的 API 版本
    category: version
    confidence: certain
    match:
      - 'no matches for kind "(?P<kind>\w+)" in version "(?P<api>extensions/v1beta1|apps/v1beta[12]|(?:batch|policy|networking\.k8s\.io|rbac\.authorization\.k8s\.io|apiextensions\.k8s\.io|admissionregistration\.k8s\.io|apiregistration\.k8s\.io|certificates\.k8s\.io|scheduling\.k8s\.io|coordination\.k8s\.io|discovery\.k8s\.io|storage\.k8s\.io|node\.k8s\.io|events\.k8s\.io)/v1beta1|autoscaling/v2beta[12]|batch/v2alpha1|rbac\.authorization\.k8s\.io/v1alpha1|flowcontrol\.apiserver\.k8s\.io/v1beta\d)"'
    unless:
      - 'kind "(?:PodSecurityPolicy|ValidatingAdmissionPolicy\w*|MutatingAdmissionPolicy\w*|VolumeAttributesClass|ServiceCIDR)"'
    cause: >-
      This cluster no longer serves {{kind}} in {{api}}. That deprecated API version was removed, and the manifest,
      chart or tool is older than the cluster. No CRD is missing.
    zh: 集群已移除 {{api}} 中的 {{kind}}。请升级 chart/manifest，或改用当前的 apiVersion。
    fix:
      - text: Use a newer release of the chart, manifest or tool.
        zh: 使用更新版本的 chart、manifest 或工具。
        where: workstation
        risk: change
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
      - text: >-
          Or change `apiVersion`: `apps/v1` for Deployment, DaemonSet and StatefulSet (1.16, with a `selector`);
          `networking.k8s.io/v1` for Ingress and `v1` of their groups for CRDs, RBAC and webhooks (1.22); `batch/v1`,
          `policy/v1` and `autoscaling/v2` (1.25, 1.26). Some fields changed too.
        zh: 或者修改 `apiVersion`：Deployment、DaemonSet 和 StatefulSet 用 `apps/v1`（1.16 起，需要 `selector`）；Ingress 用 `networking.k8s.io/v1`，CRD、RBAC 和 webhook 用各自 group 的 `v1`（1.22）；还有 `batch/v1`、`policy/v1` 和 `autoscaling/v2`（1.25、1.26）。部分字段也有变化。
        where: workstation
        risk: change
        confirm: '`kubectl apply` ends with no error.'
        zh_confirm: '`kubectl apply` 正常结束，没有报错。'
      - text: See what the cluster serves.
        zh: 查看集群提供哪些版本。
        command: kubectl api-resources | grep -i {{kind}}
        where: cluster
        risk: none
        outcomes:
          - when: ['^[a-z]+ (?:\S+ )?(?P<served>[\w.-]+/v\w+) (?:true|false) \w+$']
            means: The cluster serves that kind as {{served}}.
            zh: 集群以 {{served}} 提供该类型。
    references:
      - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
    examples:
      fires:
        - source: a run of kubectl 1.34
          text: 'error: resource mapping not found for name: "web" namespace: "" from "d.json": no matches for kind "Deployment" in version "extensions/v1beta1"'
      misses:
        - 'no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"'

  - id: pod-security-policy-removed
    title: PodSecurityPolicy was removed in Kubernetes 1.25
    zh_title: PodSecurityPolicy 已在 Kubernetes 1.25 中移除
    category: version
    confidence: certain
    match:
      - 'no matches for kind "PodSecurityPolicy"|doesn''t have a resource type "(?:psp|podsecuritypolic\w+)"'
    cause: >-
      PodSecurityPolicy (`policy/v1beta1`) was removed in 1.25, and the chart or manifest still creates one. It is not a
      CRD, so there is nothing to install.
    zh: PodSecurityPolicy 已在 1.25 中移除。请在 chart 中关闭 PSP 或升级 chart。
    fix:
      - text: >-
          Turn the PSP off in the chart's values (often `podSecurityPolicy.enabled` or `rbac.pspEnabled`), or use a
          newer release. Pod Security Admission replaces it.
        zh: 在 chart 的 values 中关闭 PSP（通常是 `podSecurityPolicy.enabled` 或 `rbac.pspEnabled`），或者使用更新的版本。它已由 Pod Security Admission 取代。
        where: workstation
        risk: change
        confirm: '`helm template` with your values prints no PodSecurityPolicy.'
        zh_confirm: 使用你的 values 执行 `helm template`，输出中不再有 PodSecurityPolicy。
      - text: If an installed Helm release still records one, clean it with the `helm mapkubeapis` plugin before upgrading.
        zh: 如果已安装的 Helm release 中还记录着它，请在升级前用 `helm mapkubeapis` 插件清理。
        where: workstation
        risk: change
        confirm: '`helm get manifest <release>` shows no PodSecurityPolicy.'
        zh_confirm: '`helm get manifest <release>` 中不再有 PodSecurityPolicy。'
    verify:
      text: Install or upgrade again. It should pass.
      zh: 重新安装或升级，应当能够通过。
      where: workstation
      risk: none
    ask: [helm-command-and-values, kubernetes-version]
    references:
      - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
      misses:
        - 'no matches for kind "PodDisruptionBudget" in version "policy/v1"'

  - id: api-version-too-new
    title: The cluster is too old for this API version
    category: version
    match:
      - 'no matches for kind "(?P<kind>CronJob|PodDisruptionBudget|HorizontalPodAutoscaler|Ingress|IngressClass|EndpointSlice|CustomResourceDefinition|CSIDriver|CSIStorageCapacity|ValidatingAdmissionPolicy\w*|(?:Validating|Mutating)WebhookConfiguration|Lease|PriorityClass|CertificateSigningRequest)" in version "(?P<api>(?:batch|policy|(?:networking|discovery|apiextensions|storage|admissionregistration|coordination|scheduling|certificates)\.k8s\.io)/v1|autoscaling/v2)"'
    cause: >-
      The cluster is older than the release that introduced {{kind}} in {{api}}. For example, `v1` came in 1.16 for
      CRDs, 1.19 for Ingress, and 1.21 for CronJob, PodDisruptionBudget and EndpointSlice.
    zh: 集群版本过旧，还不支持 {{api}} 的 {{kind}}。请升级 Kubernetes，或使用支持该版本的旧版软件。
    fix:
      - text: Compare the server's version with the software's requirements.
        command: kubectl version
      - text: Upgrade Kubernetes, or install an older release that supports this version.
    references:
      - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'no matches for kind "CronJob" in version "batch/v1"'
      misses:
        - 'no matches for kind "CronJob" in version "batch/v1beta1"'

  - id: controller-watches-unserved-api
    title: A program watches an API version that the cluster does not serve
    category: version
    fallback: true
    match:
      - 'Failed to (?:list|watch) \*(?P<type>v(?:1beta\d|2beta\d|1|2)\.(?:Ingress|IngressClass|CronJob|PodDisruptionBudget|EndpointSlice|CustomResourceDefinition|HorizontalPodAutoscaler|CSINode|CSIDriver|CSIStorageCapacity|PodSecurityPolicy|Deployment|DaemonSet|ReplicaSet|StatefulSet|CertificateSigningRequest|VolumeAttachment|FlowSchema|PriorityLevelConfiguration|\w+WebhookConfiguration)):.*the server could not find the requested resource'
    explains: [pod-crash-loop]
    cause: >-
      The program was built for another Kubernetes version. It lists {{type}}, which this cluster has removed (a beta
      version) or does not have yet (a stable one).
    zh: 该程序与集群版本不兼容：它使用的 {{type}} 已被移除或尚未提供。请换用兼容的版本。
    fix:
      - text: Compare the cluster's version with the program's compatibility table.
        command: kubectl version
      - text: For a beta API, upgrade the program. For a stable one, upgrade the cluster or use an older release of the program.
    references:
      - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
    examples:
      fires:
        - source: the kube-controller-manager 1.34 binary
          text: 'failed to list *v1beta1.Ingress: the server could not find the requested resource'
      misses:
        - 'failed to list *v1alpha1.Widget: the server could not find the requested resource'

  - id: kubectl-version-skew
    title: kubectl's version is too far from the cluster's
    category: version
    match:
      - 'SchemaError\(io\.k8s\..*invalid object doesn''t have additional properties'
      - all:
          - 'Error from server \((?:NotAcceptable|MethodNotAllowed|UnsupportedMediaType)\)|could not find the requested resource$|proto: (?:wrong wireType|cannot parse)|unable to decode|no kind "\w+" is registered|scheme\.go|does not allow this method'
          - fact: {kubectl_skew: '^(?:[2-9]|\d\d)'}
      - 'Error from server \(NotAcceptable\): unknown \(get \w+'
    cause: >-
      kubectl is supported within one minor version of the API server. This one is much older or newer, so the two do
      not understand each other. Often an old copy, such as Docker Desktop's, comes first on `PATH`.
    zh: kubectl 版本过旧，与集群相差超过一个 minor 版本。请安装匹配的 kubectl。
    fix:
      - text: Compare the versions, and see which binary runs.
        command: kubectl version; which -a kubectl
      - text: Install or upgrade to a kubectl that matches the server.
    references:
      - https://kubernetes.io/releases/version-skew-policy/
      - https://github.com/kubernetes/minikube/issues/6251
      - https://github.com/k3s-io/k3s/issues/409
      - https://github.com/kubernetes/kubernetes/issues/65575
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/409
          text: 'error: SchemaError(io.k8s.api.core.v1.CinderVolumeSource): invalid object doesn''t have additional properties'
        - source: https://github.com/kubernetes/kubernetes/issues/65575
          text: 'Error from server (NotAcceptable): unknown (get nodes)'
      misses:
        - 'error validating data: ValidationError(Deployment.spec): missing required field "selector"'

  - id: kubectl-option-removed
    title: The kubectl option was removed
    category: version
    match:
      - {all: ['unknown flag: (?P<flag>--(?:short|export|generator|replicas|show-all|serviceaccount|requests|limits|delete-local-data))\b', 'kubectl']}
      - 'exec \[POD\] \[COMMAND\] is not supported anymore'
    cause: The guide or script was written for an older kubectl, and {{flag|this form}} has since been removed.
    zh: 该用法已从新版 kubectl 中移除，请按新的写法修改命令或脚本。
    fix:
      - text: >-
          Drop `--short`, `--export` and `--show-all`. Use `kubectl create deployment` for `kubectl run --replicas` or
          `--generator`, `--delete-emptydir-data` for `--delete-local-data`, and `kubectl exec POD -- COMMAND`.
    references:
      - https://kubernetes.io/docs/reference/kubectl/
    examples:
      fires:
        - source: the kubectl 1.34 binary
          text: 'error: exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead'
      misses:
        - 'kubectl exec web -- ls'

  - id: controller-lists-missing-crd
    title: A controller watches a custom resource that the cluster does not serve
    category: crd
    fallback: true
    match:
      - 'Failed to (?:list|watch) .*could not find the requested resource \((?:get|list) (?P<crd>\w+\.[\w-]+(?:\.[\w-]+)+)\)'
      - 'Failed to (?:list|watch) \*v\d+(?:alpha\d|beta\d)?\.(?P<kind>\w+): the server could not find the requested resource'
    unless:
      - {fact: {product: 'karmada'}}
      - {pattern: controller-watches-unserved-api}
      - 'requested resource \(\w+ \w+\.(?:(?:custom\.|external\.)?metrics|networking|storage|rbac\.authorization|discovery|coordination|certificates|apiextensions|admissionregistration|resource|node|scheduling|events)\.k8s\.io\)|\.karmada\.io\)'
      - 'Failed to (?:list|watch) \*v\w+\.(?:PartialObjectMetadata|Pod|Node|Service|Endpoints|Secret|ConfigMap|Namespace|Event|Lease|RuntimeClass|StorageClass|NetworkPolicy|Job|ReplicationController|PersistentVolume\w*|VolumeAttributesClass|Resource\w+|DeviceClass|ServiceCIDR|IPAddress|ValidatingAdmission\w+):'
    explains: [pod-crash-loop, certificate-not-issued, crd-not-installed]
    cause: >-
      The controller cannot list {{crd|one of its custom resources}}, so its cache never syncs and it processes nothing.
      The CustomResourceDefinition (CRD) is not installed, was deleted, or is from another release and does not serve
      the version that the controller asks for.
    zh: 控制器需要的 CRD 未安装、已被删除，或版本与控制器不符。请安装与控制器版本一致的 CRD，再重启控制器。
    fix:
      - text: See whether the CRD exists, and which versions it serves.
        command: kubectl get crd {{crd}} -o jsonpath='{.spec.versions[*].name}'
      - text: >-
          Apply the CRDs of exactly the controller's release, check that the apply reports no error, and restart the
          controller. Helm does not upgrade the CRDs in a chart's `crds/` folder.
    references:
      - https://github.com/cert-manager/cert-manager/issues/2408
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/issues/2408
          text: 'E1128 04:18:53.588226       1 reflector.go:123] external/io_k8s_client_go/tools/cache/reflector.go:96: Failed to list *v1alpha2.Challenge: the server could not find the requested resource (get challenges.acme.cert-manager.io)'
      misses:
        - 'failed to list *v1beta1.Ingress: the server could not find the requested resource'

  - id: kubectl-run-makes-only-a-pod
    title: kubectl run no longer creates a Deployment
    category: version
    match:
      - {all: ['kubectl run \S+', 'deployments?\.(?:apps|extensions) "[\w-]+" not found']}
      - {all: ['kubectl run \S+', 'Flag --(?:replicas|generator) has been deprecated']}
      - {says: 'kubectl run.{0,50}(?:pod (?:instead of|(?:and |but )?not|rather than) (?:a )?deployment|(?:not|n.t|no longer) creat\w+ (?:a |the |any )?deployment)'}
    unless:
      - 'deployment(?:\.apps)?[/ ]\S+ created'
    cause: >-
      Since kubectl 1.18, `kubectl run` creates only a Pod. The guide was written for an older version, where it made a
      Deployment.
    zh: 从 1.18 起 kubectl run 只创建 Pod。请改用 kubectl create deployment。
    fix:
      - text: Create the Deployment explicitly. Its label is `app=NAME`, where `run` gave `run=NAME`.
        command: kubectl create deployment <name> --image=<image>
    ask: [kubernetes-version]
    references:
      - https://github.com/IBM/container-service-getting-started-wt/issues/120
      - https://github.com/kubernetes/website/pull/21536
      - https://github.com/voyagermesh/voyager/issues/1523
    examples:
      fires:
        - source: https://github.com/voyagermesh/voyager/issues/1523
          text: |
            $ kubectl run nginx --image=nginx
            pod/nginx created
            $ kubectl expose deployment nginx --name=web --port=80 --target-port=80
            Error from server (NotFound): deployments.apps "nginx" not found
      misses:
        - 'Error from server (NotFound): deployments.apps "nginx" not found'
