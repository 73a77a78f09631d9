source: https://github.com/karmada-io/karmada/issues/2689
repo: karmada-io/karmada
kind: question
title: Deployment lands in every member
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    With 2 clusters, my nginx deployment of 1 replica is deployed in both. I use the sample policy without replicaScheduling. I'd like it in just one cluster, chosen at random or by load. Can that be done? Which options does the scheduler have?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
