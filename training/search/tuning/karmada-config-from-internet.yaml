source: https://github.com/karmada-io/karmada/issues/5220
repo: karmada-io/karmada
kind: question
title: Can karmada-apiserver.config be used over the internet?
messages:
- role: reporter
  body: |
    I want to control Karmada from another cluster, and the two have no internal network between them.
expect:
  outcome: silent
docs:
- installation/installation
- reference/karmadactl/karmadactl-commands/karmadactl_init
