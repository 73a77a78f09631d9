source: https://github.com/karmada-io/karmada/issues/1574
repo: karmada-io/karmada
kind: question
title: PVC 怎么跨集群迁移
messages:
- role: reporter
  body: |
    在控制面建了pod和pvc，已经跑在一个子集群上。集群故障后pod迁到别的集群，会绑定新的PV，原来的数据就没了。能不能让PV在多个集群间共享，pod怎么迁都不丢数据？
expect:
  outcome: silent
docs: []
