source: https://github.com/karmada-io/karmada/issues/165
repo: karmada-io/karmada
kind: question
title: Same resource, but different in each cluster
messages:
- role: reporter
  body: |
    Most services differ a bit from cluster to cluster: other boot parameters, other volume mounts, other CPU or memory quota. Can I declare these differences somewhere and let karmada render them?
expect:
  outcome: silent
docs:
- userguide/scheduling/override-policy
- reference/karmada-api/policy-resources/override-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-override-policy-v1alpha1
