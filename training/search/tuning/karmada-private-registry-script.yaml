source: https://github.com/karmada-io/karmada/issues/1716
repo: karmada-io/karmada
kind: question
title: Can registry and version be set for deploy-karmada.sh
messages:
- role: reporter
  body: |
    My k8s cluster has no internet, so I pushed the karmada and k8s images to a private registry, and now have to edit the image in each deploy yml. Is there a more convenient way to install the control plane?
expect:
  outcome: silent
docs:
- installation/installation
- reference/karmadactl/karmadactl-commands/karmadactl_init
