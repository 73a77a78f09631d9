source: https://github.com/karmada-io/karmada/issues/4037
repo: karmada-io/karmada
kind: question
title: 咨询一个karmada的特性
messages:
- role: reporter
  body: |
    karmada能把主控实例上的pv、pvc、storageclass传播到member集群吗？
expect:
  outcome: silent
docs:
- faq/faq
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
