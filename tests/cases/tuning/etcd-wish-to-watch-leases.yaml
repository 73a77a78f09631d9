source: https://github.com/etcd-io/etcd/issues/14654
repo: etcd-io/etcd
kind: feature
title: Watching the events of a lease
messages:
- role: reporter
  body: |
    ### What would you like to be added?

    A command along the lines of `etcdctl watch --lease <name>`

    ### Why is this needed?

    It would make the CLI more consistent. A `lease` changes over time, so I find it odd that `watch` does not cover it.

    With a little guidance from the maintainers I would gladly implement it.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature request.
