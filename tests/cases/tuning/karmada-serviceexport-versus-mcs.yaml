source: https://github.com/karmada-io/karmada/issues/6032
repo: karmada-io/karmada
kind: question
title: 'ServiceExport/ServiceImport or MultiClusterService: how do they differ?'
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    They seem to do much the same thing and I can't tell which to pick.

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.12.2
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A how-does-it-work question; nothing is failing.
