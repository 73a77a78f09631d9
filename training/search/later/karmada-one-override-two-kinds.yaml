source: https://github.com/karmada-io/karmada/issues/6103
repo: karmada-io/karmada
kind: question
title: Using OverridePolicy correctly
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I customize fields of a deployment and of a configmap in one `OverridePolicy`, and the overrider for the configmap is applied to the deployment too. Does that mean I need two policies?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/scheduling/override-policy
- reference/karmada-api/policy-resources/override-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-override-policy-v1alpha1
