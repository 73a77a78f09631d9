source: https://github.com/karmada-io/karmada/issues/3108
repo: karmada-io/karmada
kind: question
title: Propagation is slow when 1000+ objects are submitted at once
messages:
- role: reporter
  body: |
    With 1000+ Argo Workflows submitted together it takes almost 15 minutes until all are in the member. The queues of the execution and work-status controllers are crowded. Which parameters should be tuned?
expect:
  outcome: silent
docs:
- reference/components/karmada-controller-manager
- administrator/reliability/runbooks/SLO/work-sync-workload-latency
- administrator/monitoring/karmada-observability
