source: https://github.com/karmada-io/karmada/issues/5206
repo: karmada-io/karmada
kind: question
title: Propagation once a failover is over
messages:
- role: reporter
  body: |
    I federate a local and a cloud cluster, one nginx replica each. I stopped the cloud cluster and after about 8 minutes its replica was ready in the local one, so fail over works. But after starting the cloud cluster again the replica never moves back, however long I wait. What should I do?
expect:
  outcome: silent
docs:
- userguide/scheduling/workload-rebalancer
- tutorials/workload-rebalancer
