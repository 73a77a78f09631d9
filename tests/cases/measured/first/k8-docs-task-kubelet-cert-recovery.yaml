source: https://github.com/kubernetes/kubeadm/issues/2502
repo: kubernetes/kubeadm
kind: task
title: write up how to recover kubelet client certs
messages:
- role: reporter
  body: |
    write up how to recover kubelet client certs

    kubelet.conf and the symlinked, rotating client certificates that the kubelet uses with the apiserver are not managed by kubeadm.
    kubeadm turns on automatic client cert rotation by default, yet some setups still end up with an expired cert, which leaves the node "not ready".

    steps for getting out of that could go on this page:
    https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/

    some usable commands are in:
    https://github.com/kubernetes/kubernetes/issues/102556
    https://github.com/kubernetes/kubeadm/issues/581#issuecomment-853808359
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A maintainer's documentation task (kind/documentation).
