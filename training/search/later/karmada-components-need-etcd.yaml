source: https://github.com/karmada-io/karmada/issues/4388
repo: karmada-io/karmada
kind: question
title: question on deploying karmada with a cloud k8s
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    karmada-aggregated-apiserver and karmada-search have etcd settings among their startup parameters. Do the two depend on etcd directly, or could they work with only the ApiServer?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
