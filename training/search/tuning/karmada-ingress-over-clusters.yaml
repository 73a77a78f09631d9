source: https://github.com/karmada-io/karmada/issues/1079
repo: karmada-io/karmada
kind: question
title: Ingress for several clusters
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    K8s has an ingress controller that forwards traffic to services in a single cluster. Is there a multi-cluster counterpart in Karmada?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/service/multi-cluster-ingress
