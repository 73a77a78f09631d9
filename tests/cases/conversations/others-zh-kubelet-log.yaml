repo: kubernetes/kubernetes
title: order 命名空间的 order-api 起不来
messages:
- role: reporter
  body: order 命名空间下 order-api-5f7d8c6b9-p2m4x 一直 ContainerCreating，v1.27
- role: reporter
  body: |-
    kubelet 日志：
    ```
    E0703 11:02:10.1 912 pod_workers.go:1294] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"demo\" with ErrImagePull: \"manifest unknown\"" pod="test/demo-6c8d7f5b4-zzq9w"
    E0703 11:02:11.6 912 pod_workers.go:1294] "Error syncing pod, skipping" err="MountVolume.SetUp failed for volume \"conf\" : configmap \"order-conf\" not found" pod="order/order-api-5f7d8c6b9-p2m4x"
    ```
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - ConfigMap
  never_says:
  - '(?:cause: |原因：)[^\n]*镜像'
  state: diagnosed
note: It should stay with order-api's missing ConfigMap.
