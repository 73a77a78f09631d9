source: https://github.com/karmada-io/karmada/issues/4614
repo: karmada-io/karmada
kind: question
title: 能不能在karmada里再部署karmada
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
docs: []
