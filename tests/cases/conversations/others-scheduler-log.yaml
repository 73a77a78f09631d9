repo: karmada-io/karmada
title: checkout deployment in namespace shop isn't scheduled
messages:
- role: reporter
  body: The binding shop/checkout-deployment stays SCHEDULED False. v1.14.0.
- role: reporter
  body: |-
    scheduler log:
    ```
    E0611 10:01:02.1 1 scheduler.go:560] "Failed scheduling ResourceBinding" err="0/3 clusters are available: 3 cluster(s) did not have the API resource." ResourceBinding="ml/trainer-pytorchjob"
    E0611 10:01:03.4 1 scheduler.go:560] "Failed scheduling ResourceBinding" err="0/3 clusters are available: 3 cluster(s) did not match the placement cluster affinity constraint." ResourceBinding="shop/checkout-deployment"
    E0611 10:01:04.7 1 scheduler.go:560] "Failed scheduling ResourceBinding" err="0/3 clusters are available: 3 cluster(s) did not have the API resource." ResourceBinding="ml/eval-pytorchjob"
    ```
expect:
  posted: true
  says:
  - affinity|clusterNames
  never_says:
  - '(?:cause: |原因：)[^\n]*(?:CRD|API resource)'
  state: diagnosed
note: It should stay with checkout's affinity error.
