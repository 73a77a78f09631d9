repo: karmada-io/karmada
title: Cluster not reachable
messages:
- role: reporter
  body: |-
    ```
    Message: cluster is not reachable
    Reason:  ClusterNotReachable
    ```
    member1, push mode, v1.14
- role: reporter
  body: |-
    That was it, security group.
    ```
    NAME      VERSION   MODE   READY   AGE
    member1   v1.30.2   Push   True    2h
    ```
expect:
  posted: false
  state: resolved
note: It is solved, with healthy output as proof.
