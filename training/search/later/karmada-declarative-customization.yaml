source: https://github.com/karmada-io/karmada/issues/5238
repo: karmada-io/karmada
kind: question
title: Getting a declarative ResourceInterpreterCustomization to work
messages:
- role: reporter
  body: |
    We installed v1.10.3 with the operator chart. For Gloo's VirtualService our retention works as intended, but changing the aggregated status has no effect, and healthInterpretation only works when the binding is first created. What are we doing wrong?
expect:
  outcome: silent
docs:
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
