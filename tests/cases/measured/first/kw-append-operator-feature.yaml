source: https://github.com/karmada-io/karmada/issues/5326
repo: karmada-io/karmada
kind: feature
title: An append operator for the annotation overrider
messages:
- role: reporter
  body: |
    **What would you like to be added**:
    Label and annotation overrides should have an append operator.

    **Why is this needed**:
    We run karmada on GCP, where the `gke-neg` controller registers pod IPs behind a network endpoint group.
    An annotation on the `Service` gives the name of the NEG to create, and that name must differ in every cluster. So when the `Service` is propagated to the members we'd like to override the annotation by adding a cluster identifier to the end of its current value.

    I'm happy to work on this
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature request.
