source: https://github.com/karmada-io/karmada/issues/3131
repo: karmada-io/karmada
kind: question
title: Where to read the available resources of a member cluster ?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    How can I get the free (not the allocatable) cpu and memory of every member? I suppose it is in clusterv1alpha1, but can karmada be made to log it?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/scheduling/cluster-resources
- reference/karmada-api/cluster-resources/cluster-v1alpha1
