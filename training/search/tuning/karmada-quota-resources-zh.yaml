source: https://github.com/karmada-io/karmada/issues/3191
repo: karmada-io/karmada
kind: question
title: FederatedResourceQuota 可以管哪些资源，跟ResourceQuota相同吗
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:


    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/bestpractices/federated-resource-quota
- reference/karmada-api/policy-resources/federated-resource-quota-v1alpha1
