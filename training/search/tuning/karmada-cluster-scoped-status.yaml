source: https://github.com/karmada-io/karmada/issues/2394
repo: karmada-io/karmada
kind: question
title: Is the status of cluster-scoped resources synced back
messages:
- role: reporter
  body: |
    To see the status of a PV, I have to go to the member cluster. Can I see it from karmada?
expect:
  outcome: silent
docs:
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
