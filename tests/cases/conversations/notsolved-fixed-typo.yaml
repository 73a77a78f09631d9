repo: karmada-io/karmada
title: Policy does not match my deployment
messages:
- role: reporter
  body: |-
    v1.13, the binding says
    ```
    0/2 clusters are available: 2 cluster(s) did not match the placement cluster affinity constraint.
    ```
- role: reporter
  body: Good catch, there was a typo in clusterNames and I fixed it. Sadly the message hasn't changed.
expect:
  posted: true
  says:
  - get clusters?|labels?|exclude|propagationpolicy|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - glad|marked as (?:re)?solved
note: The thread is not solved; it should take the next step.
