source: https://github.com/karmada-io/karmada/issues/1088
repo: karmada-io/karmada
kind: question
title: Why are there two sync modes, pull and push?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:

    `kubectl get cluster` shows that a cluster is in one of two modes, pull or push, and `pkg/apis/cluster/v1alpha1/types.go` explains how they differ. What I still wonder is by which criteria I should pick a sync mode, and what the difference amounts to in practice?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: master
    - Kubernetes version: 1.21
    - Others:
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A how-does-it-work question; nothing is broken.
