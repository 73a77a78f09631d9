source: https://github.com/karmada-io/karmada/issues/5375
repo: karmada-io/karmada
kind: question
title: failover feature-gate does not switch off properly
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I do not want a failover when a cluster is unreachable. I disabled the feature-gate in karmada-controller, and the cluster is still tainted and failover still happens.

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
