source: https://github.com/karmada-io/karmada/issues/3248
repo: karmada-io/karmada
kind: question
title: How are update conflicts with a controller in the member cluster resolved
messages:
- role: reporter
  body: |
    Controllers in the members modify what karmada delivered, then karmada changes it back to what the work says, and those controllers stop working.
expect:
  outcome: silent
docs:
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
