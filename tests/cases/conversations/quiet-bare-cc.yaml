repo: kubernetes/kubernetes
title: Pod evicted
messages:
- role: reporter
  body: |-
    ```
    Warning  Evicted  kubelet  The node was low on resource: memory. Threshold quantity: 100Mi, available: 61204Ki.
    ```
- role: maintainer
  body: cc @example-org/node-reviewers
expect:
  posted: false
  state: diagnosed
note: A cc needs no reply.
