source: https://github.com/karmada-io/karmada/issues/5115
repo: karmada-io/karmada
kind: question
title: Scheduling workloads made of several components
messages:
- role: reporter
  body: |
    A TFJob has PS, Worker and Chief, and a PyTorchJob has Master and Worker, each with other resource needs. Can Karmada schedule such workloads accurately?
expect:
  outcome: silent
docs:
- userguide/scheduling/multi-component-scheduling
