source: https://github.com/karmada-io/karmada/issues/4842
repo: karmada-io/karmada
kind: question
title: Can a ConfigMap be retained in the member cluster?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    Once Karmada has propagated a configmap, the members cannot change it, so settings that depend on the cluster can't be applied. I'd like to edit it in the member, is there a way?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
