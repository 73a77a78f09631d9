source: https://github.com/karmada-io/karmada/issues/3458
repo: karmada-io/karmada
kind: question
title: Using HPA inside a member cluster
messages:
- role: reporter
  body: |2+

expect:
  outcome: silent
docs:
- userguide/autoscaling/federatedhpa
- tutorials/autoscaling-with-resource-metrics
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
