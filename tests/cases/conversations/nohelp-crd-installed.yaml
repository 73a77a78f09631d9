repo: karmada-io/karmada
title: Rollout is not scheduled to any cluster
messages:
- role: reporter
  body: |-
    v1.14.0
    ```
    Warning  ScheduleBindingFailed  8s  default-scheduler  0/2 clusters are available: 2 cluster(s) did not have the API resource.
    ```
    It's an argoproj.io/v1alpha1 Rollout.
- role: reporter
  body: The CRD is already on both members, kubectl get rollouts works there.
expect:
  posted: true
  says:
  - apiEnablements|served|API ?version|get clusters?|describe clusters?|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - '(?:cause: |原因：)[^\n]*CRD is (?:missing|not installed)'
note: It should look at what Karmada has recorded of the members' APIs, or hand over.
