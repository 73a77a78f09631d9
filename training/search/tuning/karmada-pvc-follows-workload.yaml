source: https://github.com/karmada-io/karmada/issues/1887
repo: karmada-io/karmada
kind: question
title: Can dependency propagation take a pvc along
messages:
- role: reporter
  body: |
    Dependencies such as configmap and secret are propagated. What about the pvc of a workload, and can I configure which resources count?
expect:
  outcome: silent
docs:
- userguide/scheduling/propagate-dependencies
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
