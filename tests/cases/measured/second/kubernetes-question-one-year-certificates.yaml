source: https://github.com/kubernetes/kubernetes/issues/68924
repo: kubernetes/kubernetes
kind: question
title: Certificates from kubeadm last just one year.
messages:
- role: reporter
  body: |
    Hi，
    kubeadm makes certificates valid for one year, and indeed the source code has one year written in it. When that time is up, the configmaps, secrets and all services need rebuilding. How do you deal with this?

    **Is this a BUG REPORT or FEATURE REQUEST?**:

    > Uncomment only one, leave it on its own line:
    >
    > /kind bug
    > /kind feature

    **What happened**:

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Kubernetes version (use `kubectl version`):
    - Cloud provider or hardware configuration:
    - OS (e.g. from /etc/os-release):
    - Kernel (e.g. `uname -a`):
    - Install tools:
    - Others:
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A how-does-it-work question; nothing has failed.
