source: https://github.com/karmada-io/karmada/issues/1236
repo: karmada-io/karmada
kind: question
title: Is there a karmada docker image that I can start with docker run?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I want to start karmada in a single container. If no such image exists, any advice on building one? Maybe dind as base, with an entrypoint that installs k8s and then karmada?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
