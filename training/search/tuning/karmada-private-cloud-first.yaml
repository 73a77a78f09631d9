source: https://github.com/karmada-io/karmada/issues/3284
repo: karmada-io/karmada
kind: question
title: how should the policy be written for private cloud plus public cloud?
messages:
- role: reporter
  body: |
    We want the replicas to fill the private cloud first, and only the rest to go to the public cloud.
expect:
  outcome: silent
docs:
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
