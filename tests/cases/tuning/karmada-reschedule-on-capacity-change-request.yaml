source: https://github.com/karmada-io/karmada/issues/4434
repo: karmada-io/karmada
kind: feature
title: karmada-scheduler should reschedule when member resources change
messages:
- role: reporter
  body: |
    **What would you like to be added**:

    A change in the resources of a member cluster should make karmada-scheduler schedule again.

    **Why is this needed**:
    ```
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: example
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: example
      template:
        metadata:
          labels:
            app: example
        spec:
          containers:
            - name: example
              image: busybox
              command: ["/bin/sh", "-ec", "while :; do echo '.'; sleep 5 ; done"]
              resources:
                limits:
                  cpu: 2500m
                  memory: 100Mi
                  nvidia.com/vgpu: '1'
    ```

    Propagating this failed since the member had no free `vgpu` right then. Some was released shortly afterwards.

    I can't know when that will happen, so I'd like the application to be rescheduled once the member's resources change.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature request.
