source: https://github.com/karmada-io/karmada/issues/3064
repo: karmada-io/karmada
kind: question
title: How does the pull mode agent talk to kubernetes?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    In pull mode, how does the agent talk to the kubernetes cluster to get its health status or to deploy applications? Does it call the K8s API server's endpoints?
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A how-does-it-work question; nothing is failing.
