source: https://github.com/karmada-io/karmada/issues/2069
repo: karmada-io/karmada
kind: question
title: override a custom env, is PlaintextOverrider the way?
messages:
- role: reporter
  body: |
    e.g. one deployment goes to two clusters, A and B. In A it needs env idc: xxxA, in B idc: xxxB. any easier way for this?
expect:
  outcome: silent
docs:
- userguide/scheduling/override-policy
- reference/karmada-api/policy-resources/override-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-override-policy-v1alpha1
