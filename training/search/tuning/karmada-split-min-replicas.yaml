source: https://github.com/karmada-io/karmada/issues/4258
repo: karmada-io/karmada
kind: question
title: Can hpa.spec.minReplicas be split when replicas are Divided
messages:
- role: reporter
  body: |
    We propagate a native HPA with minReplicas 2 and its deployment to 4 clusters, so with no traffic 8 replicas run. I want 2 in total.
expect:
  outcome: silent
docs:
- userguide/autoscaling/federatedhpa
- tutorials/autoscaling-with-resource-metrics
