repo: kubernetes/kubernetes
title: gateway crashloops
messages:
- role: reporter
  body: |-
    ```
    NAME                       READY   STATUS                  RESTARTS      AGE
    gateway-58d4c7b6f9-9wz8r   0/2     Init:CrashLoopBackOff   5 (40s ago)   4m
    ```
- role: reporter
  body: |-
    ```
    $ kubectl logs gateway-58d4c7b6f9-9wz8r
    Defaulted container "gateway" out of: gateway, envoy, migrate (init)
    Error from server (BadRequest): container "gateway" in pod "gateway-58d4c7b6f9-9wz8r" is waiting to start: PodInitializing
    ```
expect:
  posted: true
  says:
  - (?:-c|--container)[ =](?:migrate|<)|--all-containers
  state: waiting-for-reporter
note: It should ask for the init container's log.
