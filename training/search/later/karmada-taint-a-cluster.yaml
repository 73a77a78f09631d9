source: https://github.com/karmada-io/karmada/issues/882
repo: karmada-io/karmada
kind: question
title: Adding taints to a cluster with karmadactl
messages:
- role: reporter
  body: |
    karmadactl has cordon and uncordon. How would I put a taint like key1=value1:NoSchedule on member1, and take it off?
expect:
  outcome: silent
docs:
- reference/karmadactl/karmadactl-commands/karmadactl_taint
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
- userguide/failover/cluster-taint-management
