source: https://github.com/karmada-io/karmada/issues/3464
repo: karmada-io/karmada
kind: question
title: A config file for karmadactl
messages:
- role: reporter
  body: |
    kubeadm can read its settings from a config file. Is there something like it for karmadactl init?
expect:
  outcome: silent
docs:
- installation/install-with-cli
- reference/karmadactl/karmadactl-config.v1alpha1
