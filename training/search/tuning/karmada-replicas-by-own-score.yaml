source: https://github.com/karmada-io/karmada/issues/6045
repo: karmada-io/karmada
kind: question
title: Assigning replicas in a custom scheduler
messages:
- role: reporter
  body: |
    The ReplicaScheduling step of the scheduling process can't be customised, so what should I do? I score clusters by custom metrics and want replicas assigned by these scores. Is it possible, or does it need custom controllers? What else are scores used for?
expect:
  outcome: silent
docs: []
