source: https://github.com/karmada-io/karmada/issues/1857
repo: karmada-io/karmada
kind: feature
title: Reschedule a resourcebinding whose scheduling failed
messages:
- role: reporter
  body: |
    **What would you like to be added**:
    A `resourcebinding` that failed to schedule should be scheduled again.
    **Why is this needed**:
    Once scheduling of a `resourcebinding` has failed, karmada does not try again unless the user changes the `propagationpolicy` or the replicas, so the resource never reaches the state the user wants. Say clusters A and B are cordoned for maintenance and I submit some `deployment`s with affinity to A and B. Their `resourcebinding`s fail to schedule as no cluster fits. When maintenance is over and I uncordon the clusters, karmada still does not schedule those deployments to them.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature request that describes a scheduling failure.
