source: https://github.com/karmada-io/karmada/issues/1363
repo: karmada-io/karmada
kind: question
title: Register a member without copying its kubeconfig
messages:
- role: reporter
  body: |
    To register a member we have to copy its kubeconfig to the control plane host, which is risky. Can a cluster join with a token, as with kubeadm join?
expect:
  outcome: silent
docs:
- userguide/clustermanager/cluster-registration
- reference/karmadactl/karmadactl-commands/karmadactl_register
