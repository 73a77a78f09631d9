repo: kubernetes/kubernetes
title: redis-0 in cache is Pending
messages:
- role: reporter
  body: |-
    ```
    NAME      READY   STATUS    RESTARTS   AGE
    redis-0   0/1     Pending   0          12m
    ```
    namespace cache
- role: reporter
  body: |-
    all warnings in the cluster:
    ```
    NAMESPACE   LAST SEEN   TYPE      REASON             OBJECT                    MESSAGE
    ci          20s         Warning   Failed             pod/runner-7c9f8d-abcde   Failed to pull image "ci/runner:nope": manifest unknown
    cache       31s         Warning   FailedScheduling   pod/redis-0               0/4 nodes are available: 4 Insufficient memory.
    ci          50s         Warning   FailedMount        pod/cache-warm-x7k2p      MountVolume.SetUp failed for volume "cfg" : configmap "warm" not found
    ```
expect:
  posted: true
  says:
  - memory
  never_says:
  - '(?:cause: |原因：)[^\n]*(?:image|\btag\b|ConfigMap)'
  state: diagnosed
note: It should stay with redis-0.
