source: https://github.com/karmada-io/karmada/issues/3727
repo: karmada-io/karmada
kind: feature
title: more flexible ways to divide replicas
messages:
- role: reporter
  body: |
    **What would you like to be added**:

    Divide in layers, e.g. by region weight first, then by availability zone weight, and last by cluster

    Today there is a single replica strategy, and it can't be tuned for each spread strategy。

    **Why is this needed**:

    Application disaster recovery when the resource pools are not the same size。
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature request.
