source: https://github.com/kubernetes/kubernetes/issues/20268
repo: kubernetes/kubernetes
kind: task
title: 'e2e failure: Kubectl client Simple pod should support port-forward'
messages:
- role: reporter
  body: |
    This flaked twice in a row lately (e2e-gce builds #10565 and #10562)
- role: maintainer
  body: |
    Same thing earlier today in e2e-gke-ci 10474.
- role: maintainer
  body: |
    Hmm, is it the ipv6 vs ipv4 business once more?
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: Maintainers tracking a CI flake (kind/flake).
