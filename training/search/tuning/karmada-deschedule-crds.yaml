source: https://github.com/karmada-io/karmada/issues/4905
repo: karmada-io/karmada
kind: question
title: Descheduler for CRDs
messages:
- role: reporter
  body: |
    In our tests the descheduler skips everything that isn't a deployment. We want failover and descheduling for the FlinkDeployment CRD. Is that possible?
expect:
  outcome: silent
docs: []
