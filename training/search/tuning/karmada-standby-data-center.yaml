source: https://github.com/karmada-io/karmada/issues/6706
repo: karmada-io/karmada
kind: question
title: High availability of the Karmada control plane
messages:
- role: reporter
  body: |
    How is the control plane made highly available, so that if the k8s cluster of one data center is gone, a control plane in the backup data center takes over the member clusters?
expect:
  outcome: silent
docs:
- installation/ha-installation
- installation/ha-installation-with-cli
