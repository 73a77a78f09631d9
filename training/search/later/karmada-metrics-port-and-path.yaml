source: https://github.com/karmada-io/karmada/issues/5955
repo: karmada-io/karmada
kind: question
title: Which port and path do Karmada components use for metrics, for a ServiceMonitor or PodMonitor?
messages:
- role: reporter
  body: |
    The metrics reference lists many useful metrics. I want to scrape karmada-controller-manager and karmada-scheduler, but do not know the right port and path for podMetricsEndpoints. Could you confirm them?
expect:
  outcome: silent
docs:
- administrator/monitoring/working-with-prometheus-in-control-plane
- administrator/monitoring/karmada-observability
