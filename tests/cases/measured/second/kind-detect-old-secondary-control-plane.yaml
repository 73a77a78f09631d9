source: https://github.com/kubernetes-sigs/kind/issues/631
repo: kubernetes-sigs/kind
kind: feature
title: detect too-old nodes for a secondary control plane and fail gracefully
messages:
- role: reporter
  body: |
    **What would you like to be added**: `kubeadm join --control-plane` (so "HA") is only there in v1.12+. When a secondary control plane node (maybe the primary as well?) has a node image with an older kubernetes, we ought to notice that.

    **Why is this needed**: So the user gets an error they can understand, and not just a failing join.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature request (kind/feature) by a maintainer.
