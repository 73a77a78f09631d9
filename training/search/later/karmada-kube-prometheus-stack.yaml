source: https://github.com/karmada-io/karmada/issues/6074
repo: karmada-io/karmada
kind: question
title: Observability
messages:
- role: reporter
  body: |
    Should I follow the guides on monitoring the control plane and the member clusters with Prometheus, or is it fine to install kube-prometheus-stack on host and members?
expect:
  outcome: silent
docs: []
