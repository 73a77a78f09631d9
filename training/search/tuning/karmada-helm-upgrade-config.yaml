source: https://github.com/karmada-io/karmada/issues/3233
repo: karmada-io/karmada
kind: question
title: Will a helm upgrade change the karmada config?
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
- administrator/upgrading/how-to-upgrade
