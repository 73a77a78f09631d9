source: https://github.com/coredns/coredns/issues/5646
repo: coredns/coredns
kind: feature
title: 'forward: allow a domain name as TO'
messages:
- role: reporter
  body: |
    **What would you like to be added**:

    The `forward` plugin should accept a domain name in TO

    **Why is this needed**:
    It would help with containers. Say a public CoreDNS container passes requests on to a second container (Unbound, a filter, another CoreDNS) whose IP I can't keep stable. I'd want to write:
    ```
    . {
        forward . nextdnshop
    }
    ```
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: Feature request.
