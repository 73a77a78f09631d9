source: https://github.com/karmada-io/karmada/issues/1362
repo: karmada-io/karmada
kind: question
title: Why do executioncontroller and workstatuscontroller both write objects in the member
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    It confuses me that both can create or update the k8s object of a work. I'd think one controller could do everything about a work.

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
