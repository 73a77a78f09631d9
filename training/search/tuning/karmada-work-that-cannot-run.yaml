source: https://github.com/karmada-io/karmada/issues/1685
repo: karmada-io/karmada
kind: question
title: What Karmada does with Work that can't be scheduled
messages:
- role: reporter
  body: |
    What happens when Work is assigned to a cluster that cannot run it? Say a Deployment has anti-affinity, a cluster gets 3 replicas, but only 2 of its nodes fit. I think it stays at 2/3 forever. What keeps Karmada out of this situation?
expect:
  outcome: silent
docs:
- userguide/scheduling/descheduler
- userguide/scheduling/scheduler-estimator
