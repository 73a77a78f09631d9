source: https://github.com/karmada-io/karmada/issues/818
repo: karmada-io/karmada
kind: question
title: On networking
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    1.How is load balancing over multiple clusters done?
    2.How to control traffic over clusters with overridepolicy, say for a grayscale release?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/service/multi-cluster-ingress
- tutorials/rollout/overview
- tutorials/rollout/canary
- tutorials/rollout/wave-rollout
- tutorials/rollout/rolling-upgrade
