source: https://github.com/karmada-io/karmada/issues/883
repo: karmada-io/karmada
kind: question
title: Some questions
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    Yesterday I deployed Karmada offline and wonder:
    1. On an existing K8s cluster, could Karmada share the etcd of K8s, why does it bring its own?
    2. After joining the cluster itself as a member, the policy does not deploy to it

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
