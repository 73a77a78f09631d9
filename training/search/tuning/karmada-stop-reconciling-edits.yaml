source: https://github.com/karmada-io/karmada/issues/5756
repo: karmada-io/karmada
kind: question
title: Can karmada be stopped from reconciling resources in a cluster
messages:
- role: reporter
  body: |
    I create a deployment in karmada and it goes to cluster-a and cluster-b. If I edit its spec in cluster-a, karmada puts its own data back. Does some setting or feature keep karmada from undoing such changes?

    Thank you
expect:
  outcome: silent
docs:
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
