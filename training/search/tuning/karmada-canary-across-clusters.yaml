source: https://github.com/karmada-io/karmada/issues/3054
repo: karmada-io/karmada
kind: question
title: Are rollouts across clusters supported?
messages:
- role: reporter
  body: |
    Users should not notice how many clusters there are during a canary release. Say a workload has 2 replicas in member1 and 3 in member2, and I want to release the 5 in three batches of 1, 2 and 2. I hoped for canary steps in the PropagationPolicy. Does that make sense?
expect:
  outcome: silent
docs:
- tutorials/rollout/overview
- tutorials/rollout/canary
- tutorials/rollout/wave-rollout
- tutorials/rollout/rolling-upgrade
