source: https://github.com/karmada-io/karmada/issues/1140
repo: karmada-io/karmada
kind: question
title: Two questions on binding
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    1. When a resource looks for its `propagationPolicy`, the policies are compared in lexicographical order. Is that sensible?
    2. So only the first one ever has an effect, and if it can't find its `overridePolicy` things stay pending forever?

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
