source: https://github.com/karmada-io/karmada/issues/1736
repo: karmada-io/karmada
kind: feature
title: Put `karmada-agent` in the `karmada-cluster` namespace
messages:
- role: reporter
  body: |
    **What would you like to be added**:
    Run `karmada-agent` in the `karmada-cluster` namespace, so that PUSH and PULL clusters are handled alike.

    **Why is this needed**:
    Today `karmada-agent` goes into `karmada-system` by default while `karmda-impersonator` always goes into `karmada-cluster`, which leaves a PULL mode cluster with two namespaces.

    The agent's namespace can already be customised, but we could settle on a default.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: Feature proposal.
