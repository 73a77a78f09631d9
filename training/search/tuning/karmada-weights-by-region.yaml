source: https://github.com/karmada-io/karmada/issues/3727
repo: karmada-io/karmada
kind: question
title: dividing replicas in a more flexible way
messages:
- role: reporter
  body: |
    Can I divide first by the weight of regions, then by the weight of zones, and last by cluster? We need it for disaster recovery with resource pools of different size.
expect:
  outcome: silent
docs: []
