source: https://github.com/karmada-io/karmada/issues/2065
repo: karmada-io/karmada
kind: question
title: Why is PVC missing from AggregateStatus of the Built-in Interpreter
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    My pod uses a PersistentVolumeClaim, and in karmada its status stays "Pending" forever.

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
