source: https://github.com/karmada-io/karmada/issues/3954
repo: karmada-io/karmada
kind: question
title: Fail over of the Karmada control plane
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    Hi, karmada beginner here. My workload runs in HA mode on two k8s clusters, and I know karmada helps with workload failover. What about the karmada control plane itself? Any advice on its failover?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- installation/ha-installation
- installation/ha-installation-with-cli
