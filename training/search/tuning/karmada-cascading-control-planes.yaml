source: https://github.com/karmada-io/karmada/issues/4680
repo: karmada-io/karmada
kind: question
title: Can several karmadas be cascaded?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    We would like one Karmada to manage two Karmada federations, for disaster recovery of applications between the two. Is such usage supported?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
