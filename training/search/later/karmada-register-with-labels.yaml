source: https://github.com/karmada-io/karmada/issues/6175
repo: karmada-io/karmada
kind: question
title: Can the agent register a cluster with labels and annotations
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I see no option for the agent to set a label or annotation when it registers the cluster.

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
