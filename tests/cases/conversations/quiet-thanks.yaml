repo: kubernetes/kubernetes
title: PVC pending
messages:
- role: reporter
  body: |-
    ```
    Normal  FailedBinding  3s  persistentvolume-controller  no persistent volumes available for this claim and no storage class is set
    ```
- role: reporter
  body: Thanks for the quick pointer!
expect:
  posted: false
note: Thanks need no reply.
