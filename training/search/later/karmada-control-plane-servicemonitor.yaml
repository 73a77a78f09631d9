source: https://github.com/karmada-io/karmada/issues/4481
repo: karmada-io/karmada
kind: question
title: getting prometheus metrics of the karmada control panel with a servicemonitor or podmonitor
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I found no port for metrics in any service or pod of the control panel

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- administrator/monitoring/working-with-prometheus-in-control-plane
- administrator/monitoring/karmada-observability
