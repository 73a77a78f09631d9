source: https://github.com/kubernetes-sigs/kind/issues/575
repo: kubernetes-sigs/kind
kind: feature
title: clearer errors when docker can't log in
messages:
- role: reporter
  body: |
    **What would you like to be added**:
    Better error output when a cluster is created with something other than the plain `kind create cluster`.

    **Why is this needed**:
    I lost most of a week on the failure below. The real error only showed when I ran the default command: it uses my docker login, and I had changed my password without logging in again. Once I logged in, the cluster is created fine.

    ```
    ╰─○ kind create cluster --image=kindest/node:v1.14.0 --name kindly
    Creating cluster "kindly" ...
     ✓ Ensuring node image (kindest/node:v1.14.0) 🖼
     ✓ Preparing nodes 📦
     ✓ Creating kubeadm config 📜
     ✗ Starting control-plane 🕹️
    Error: failed to create cluster: failed to init node with kubeadm: exit status 1
    ```
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature request (kind/feature); the reporter already fixed their own problem.
