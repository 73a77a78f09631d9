source: https://github.com/karmada-io/karmada/issues/3897
repo: karmada-io/karmada
kind: question
title: Can karmadactl init use an external etcd
messages:
- role: reporter
  body: |
    We have an etcd cluster that a team already maintains well, and would rather use it than set up a new one.
expect:
  outcome: silent
docs:
- installation/ha-installation
- installation/ha-installation-with-cli
- reference/karmadactl/karmadactl-commands/karmadactl_init
- reference/karmadactl/karmadactl-config.v1alpha1
