source: https://github.com/karmada-io/karmada/issues/1347
repo: karmada-io/karmada
kind: question
title: Can an overridepolicy set the replicas
messages:
- role: reporter
  body: |
    I set replicas in the Plaintext of an overridepolicy for a deployment, but the ReviseReplica hook resets it. Which of them is meant to win?
expect:
  outcome: silent
docs: []
