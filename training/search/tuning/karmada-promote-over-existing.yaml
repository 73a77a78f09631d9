source: https://github.com/karmada-io/karmada/issues/4372
repo: karmada-io/karmada
kind: question
title: an override option for karmadactl promote?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    A cluster that I want to join has resources that karmada also holds, and the cluster's version is the better one. `karmadactl promote` just aborts on the name conflict. Could there be an --override?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
