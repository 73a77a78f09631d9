source: https://github.com/karmada-io/karmada/issues/3897
repo: karmada-io/karmada
kind: feature
title: Let karmadactl init use an external etcd
messages:
- role: reporter
  body: |
    **What would you like to be added**:

    Support for an external etcd in the `init` command of `karmadactl`.

    **Why is this needed**:

    Some users already have an etcd cluster that a team looks after well. Using that beats setting up a new (and perhaps worse) one.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature request.
