source: https://github.com/karmada-io/karmada/issues/4159
repo: karmada-io/karmada
kind: question
title: Need a Client-go example for Karmada
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    Hi all ! karmada controls my clusters, and I want to call its api from golang the way I call the kubernetes API. Do you have example code or a document for that ?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
