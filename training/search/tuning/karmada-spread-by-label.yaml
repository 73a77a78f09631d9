source: https://github.com/karmada-io/karmada/issues/5355
repo: karmada-io/karmada
kind: question
title: More complex strategies for SpreadConstraint
messages:
- role: reporter
  body: |
    SpreadConstraint has SpreadByField and SpreadByLabel. Only cluster, or region with cluster, seems to work. Is SpreadByLabel implemented?
expect:
  outcome: silent
docs:
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
