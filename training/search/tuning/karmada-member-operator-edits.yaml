source: https://github.com/karmada-io/karmada/issues/4067
repo: karmada-io/karmada
kind: question
title: Let operators in a member change resources that Karmada propagated
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    An operator in my push mode member manages some custom resources. I installed the CRD on Karmada and propagate one such resource. The operator modifies it as it should, but the control plane sees that it differs from the resource template and reverts it. How can operators on members modify resources without Karmada reconciling them back?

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
