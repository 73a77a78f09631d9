source: https://github.com/karmada-io/karmada/issues/6925
repo: karmada-io/karmada
kind: question
title: Is there automatic Cluster Failover?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I have two worker clusters and a deployment with 3 pods (2:1). I block the network of one, karmada shows READY=False, yet its 2 pods never redeploy to the other. I already set `--feature-gates=Failover=true`.

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/failover/cluster-failover
- userguide/failover/cluster-taint-management
- userguide/failover/failover-analysis
