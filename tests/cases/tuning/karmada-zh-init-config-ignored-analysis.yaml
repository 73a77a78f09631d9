source: https://github.com/karmada-io/karmada/issues/7883
repo: karmada-io/karmada
kind: analysis
title: karmadactl init --config has no effect for resources / affinity / nodeSelector / tolerations (v1.18.3, master)
messages:
- role: reporter
  body: |
    ## What happened:

    `KarmadaInitConfig` (`pkg/karmadactl/cmdinit/config/types.go`) 的 `CommonSettings` 里是有 `Resources` / `NodeSelector` / `Tolerations` / `Affinity` 的，各个 component 也都内嵌了它，yaml 解析和校验都没问题。

    **可是 `karmadactl init --config` 部署的时候根本不用这些字段。** 写了也白写，只有 `karmada-aggregated-apiserver` 写死的 100m CPU request 生效（`pkg/karmadactl/cmdinit/kubernetes/deployments.go:820`）。

    ## 根因

    `pkg/karmadactl/cmdinit/kubernetes/deploy.go` 里的 `CommandInitOption` **不包含**这四个字段（只有 `Image` / `Replicas` / `PriorityClass` / `ExtraArgs` / `ContainerCmd`），解析完就被扔掉了。

    各 `parseXxxConfig`（比如 `parseKarmadaAPIServerConfig`）只做了 `setIfNotEmpty(&i.XxxImage, ...)` + `setIfNotZeroInt32(&i.XxxReplicas, ...)` + `setComponentArgs(...)`，并不读取 `CommonSettings` 里的这几项。

    所以 `makeXxxDeployment` 生成的 `Container.Resources`，除了 `karmada-aggregated-apiserver` 都是空的。
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A developer's own root-cause analysis.
