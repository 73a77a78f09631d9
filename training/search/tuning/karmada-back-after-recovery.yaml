source: https://github.com/karmada-io/karmada/issues/1189
repo: karmada-io/karmada
kind: question
title: Replicas do not go back after a cluster recovers
messages:
- role: reporter
  body: |
    Two clusters with equal weights and 4 replicas. When member1 failed, member2 went from 2 to 4 pods, fine. After member1 came back it stays at 0. How can I get the even distribution again?
expect:
  outcome: silent
docs:
- userguide/scheduling/workload-rebalancer
- tutorials/workload-rebalancer
