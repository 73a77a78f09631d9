source: https://github.com/karmada-io/karmada/issues/4592
repo: karmada-io/karmada
kind: question
title: Pod status on Karmada is out of sync once the member changes the Pod
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    A controller in the member mutates dispatched Pods, adding sidecars or volumes. After the Pod is Running there, its status on the Karmada side is not right. How do I get it synchronized properly?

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
