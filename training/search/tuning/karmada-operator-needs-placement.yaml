source: https://github.com/karmada-io/karmada/issues/4077
repo: karmada-io/karmada
kind: question
title: '[Question] Workloads whose nodes must talk across clusters'
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    We manage a distributed key-value store, like etcd, with an operator, and want its nodes spread over the members. With submariner the operator has to work out the dns names of pods in the other clusters, so it needs each cluster's id and replica count. That lives only on the control plane. I tried to propagate the ResourceBinding, but SkippedResourceConfig forbids it. Is there a standard way to hand such information to members?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
