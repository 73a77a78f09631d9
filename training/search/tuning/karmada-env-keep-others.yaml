source: https://github.com/karmada-io/karmada/issues/3362
repo: karmada-io/karmada
kind: question
title: add or replace one container env by OverridePolicy without losing the other envs？
messages:
- role: reporter
  body: |
    We store the zone in an environment variable, and it differs in each cluster.
expect:
  outcome: silent
docs:
- userguide/scheduling/override-policy
- reference/karmada-api/policy-resources/override-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-override-policy-v1alpha1
