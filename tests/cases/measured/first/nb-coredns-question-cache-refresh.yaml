source: https://github.com/coredns/coredns/issues/4885
repo: coredns/coredns
kind: question
title: Does coredns refresh its cache by itself when an endpoint IP changes?
messages:
- role: reporter
  body: |
    I know that coredns watches the apiserver for changes to endpoints, services and so on.
    The cache ttl is 30s, so after a pod's ip changes coredns might return the old address. Can coredns refresh the cache actively?

    My project uses coredns for service discovery through a headless service. How do I keep the data consistent when a pod is updated?
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A question about how caching works; nothing is failing.
