source: https://github.com/karmada-io/karmada/issues/559
repo: karmada-io/karmada
kind: question
title: Running `karmada-agent` in `karmada-host`
messages:
- role: reporter
  body: |
    Today the agent is deployed in the member cluster. That makes it hard to upgrade and monitor centrally, and it may be evicted when the member is busy. Could it run in karmada-host instead?
expect:
  outcome: silent
docs: []
