source: https://github.com/karmada-io/karmada/issues/2380
repo: karmada-io/karmada
kind: question
title: Deleting a propagation policy leaves the propagated resources
messages:
- role: reporter
  body: |
    I removed a policy, and the deployment is still on the target cluster, and so is the resource binding. Shouldn't they be deleted?
expect:
  outcome: silent
docs: []
