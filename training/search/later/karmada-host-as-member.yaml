source: https://github.com/karmada-io/karmada/issues/4979
repo: karmada-io/karmada
kind: question
title: May the karmada host cluster also be a member ?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    If one cluster is both karmada host and member, are there problems or risks ? Please tell me.

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
