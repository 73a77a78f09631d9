source: https://github.com/karmada-io/karmada/issues/4840
repo: karmada-io/karmada
kind: question
title: A way to trigger rescheduling by hand
messages:
- role: reporter
  body: |
    Replicas were moved by a failover and the cluster is healthy again, or one cluster now has room for all of them. Can a user ask for a fresh distribution?
expect:
  outcome: silent
docs:
- userguide/scheduling/workload-rebalancer
- tutorials/workload-rebalancer
