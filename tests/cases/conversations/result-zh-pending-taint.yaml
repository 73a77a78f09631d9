repo: kubernetes/kubernetes
title: Pod 一直 Pending
messages:
- role: reporter
  body: |-
    单节点集群，v1.28，部署的应用一直是 Pending
    ```
    NAME                   READY   STATUS    RESTARTS   AGE
    blog-7d9c6b5f4-x2lqp   0/1     Pending   0          18m
    ```
- role: reporter
  body: |-
    ```
    Warning  FailedScheduling  2m  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.
    ```
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - 污点
  - taint nodes?|toleration|容忍
  state: diagnosed
note: It should diagnose the control-plane taint in Chinese.
