source: https://github.com/karmada-io/karmada/issues/540
repo: karmada-io/karmada
kind: question
title: Different container command and args in each cluster
messages:
- role: reporter
  body: |
    Is there a simpler way than Plaintext to declare that a container's command differs between clusters?
expect:
  outcome: silent
docs:
- userguide/scheduling/override-policy
- reference/karmada-api/policy-resources/override-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-override-policy-v1alpha1
