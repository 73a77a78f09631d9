source: https://github.com/karmada-io/karmada/issues/1088
repo: karmada-io/karmada
kind: question
title: Why are there two sync modes, pull and push?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    `kubectl get cluster` shows that a cluster is pull or push. By what criterion should I choose, and how do they differ in practice?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/clustermanager/cluster-registration
- faq/faq
