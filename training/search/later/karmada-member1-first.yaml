source: https://github.com/karmada-io/karmada/issues/2085
repo: karmada-io/karmada
kind: question
title: A weight for cluster affinity
messages:
- role: reporter
  body: |
    I want a workload on `member1` first, and only when `member1` is unhealthy should Failover move it to `member2`. My policy lists both with maxGroups 1, but does not prefer member1. How can I do it?
expect:
  outcome: silent
docs:
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
