source: https://github.com/karmada-io/karmada/issues/5237
repo: karmada-io/karmada
kind: question
title: Exposing a service from the karmada controlplane
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    The deployment is propagated to 2 members. I would like one entry point on the control plane that points at the services in the members, like a loadbalancer ip in a single cluster, so users are not affected if one cluster goes down. The docs on multi-cluster service seem to be only about one member reaching another.

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/service/multi-cluster-ingress
