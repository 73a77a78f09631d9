source: https://github.com/karmada-io/karmada/issues/3078
repo: karmada-io/karmada
kind: question
title: where can i change image names for "kubectl karmada init" ??
messages:
- role: reporter
  body: |
    etcd-0 and karmada-apiserver can't pull their images. in which directory do i change the image address? i have the images on my machine
expect:
  outcome: silent
docs:
- installation/installation
- reference/karmadactl/karmadactl-commands/karmadactl_init
