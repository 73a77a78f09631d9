source: https://github.com/karmada-io/karmada/issues/3007
repo: karmada-io/karmada
kind: question
title: Does the built-in interpreter handle statefulset
messages:
- role: reporter
  body: |
    We have statefulset workloads that karmada should manage too, with their replicas divided over three members.
expect:
  outcome: silent
docs:
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
