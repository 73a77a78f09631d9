repo: karmada-io/karmada
title: 调度失败 没有可用集群
messages:
- role: reporter
  body: |-
    ```
    0/2 clusters are available: 2 cluster(s) did not match the placement cluster affinity constraint.
    ```
    v1.12.2
- role: reporter
  body: 搞定了，是集群标签打错了，多谢
expect:
  posted: false
  state: resolved
note: It is solved.
