source: https://github.com/karmada-io/karmada/issues/6205
repo: karmada-io/karmada
kind: question
title: Propagating a Service as a dependency in application failover
messages:
- role: reporter
  body: |
    Is there something to put in the propagation policy, or another Karmada resource, so that a Service moves together with its Deployment?
expect:
  outcome: silent
docs: []
