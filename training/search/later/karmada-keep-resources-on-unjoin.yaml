source: https://github.com/karmada-io/karmada/issues/4326
repo: karmada-io/karmada
kind: question
title: '`karmadactl unjoin cluster_name` deletes the propagated resources'
messages:
- role: reporter
  body: |
    I would like everything that was propagated to stay on a cluster after it is detached from Karmada. Is there an option for that?
expect:
  outcome: silent
docs:
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
- administrator/migration/migrate-in-batch
