source: https://github.com/karmada-io/karmada/issues/603
repo: karmada-io/karmada
kind: question
title: All overrides of a workload in one CR
messages:
- role: reporter
  body: |
    Our workloads have different commands in each member, so 10 deployments on 10 clusters need 100 objects. Can one object describe several target clusters with their overriders?
expect:
  outcome: silent
docs:
- userguide/scheduling/override-policy
- reference/karmada-api/policy-resources/override-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-override-policy-v1alpha1
