source: https://github.com/karmada-io/karmada/issues/3064
repo: karmada-io/karmada
kind: question
title: How does the pull mode agent talk to kubernetes?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    How does the agent communicate with its cluster to get the health status or deploy applications? Through the K8s API server endpoints?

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
- core-concepts/components
