source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/513
repo: kelseyhightower/kubernetes-the-hard-way
kind: task
title: Explain the RBAC defaults step better, or change it
messages:
- role: reporter
  body: |
    The control plane chapter has a part that sets up RBAC for Apiserver to Kubelet access.
    The text doesn't make clear what it is for, given that most RBAC defaults come built in. I had to dig to find out, and I think it could be improved.

    1. why the tutorial does it this way.

    Unlike a kubeadm install, the tutorial merges several normally separate certificates to keep the number of steps low.

    For kube-apiserver, one certificate serves as both client and server certificate for:
    tls-cert-file ( server )
    kubelet-client-certificate ( client )
    etcd-certfile ( client )
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A documentation proposal.
