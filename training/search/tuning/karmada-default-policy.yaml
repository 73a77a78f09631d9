source: https://github.com/karmada-io/karmada/issues/1185
repo: karmada-io/karmada
kind: question
title: A default PropagationPolicy
messages:
- role: reporter
  body: |
    Often all my resources go to all clusters, and writing a PropagationPolicy each time is tedious. Can one policy match everything and apply when a resource has none of its own?
expect:
  outcome: silent
docs:
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
