source: https://github.com/karmada-io/karmada/issues/1601
repo: karmada-io/karmada
kind: question
title: How is a ConfigMap rescheduled when clusters are added
messages:
- role: reporter
  body: |
    A ConfigMap and a deployment share one PP and go to clusters A and B by label. We add cluster C with that label and scale up. The deployment may go to C but the ConfigMap doesn't, so the pods there can't work.
expect:
  outcome: silent
docs:
- userguide/scheduling/propagate-dependencies
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
