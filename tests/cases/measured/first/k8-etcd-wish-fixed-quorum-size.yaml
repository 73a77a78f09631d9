source: https://github.com/etcd-io/etcd/issues/16848
repo: etcd-io/etcd
kind: feature
title: a quorum count, with automatic promotion from learner to member and back
messages:
- role: reporter
  body: |
    ### What would you like to be added?

    etcd's cluster size changes as members are added and removed, and since the quorum climbs with each new member it gets hard to keep requests fast.

    please add `--quorum-num=xx`, so that etcd knows the quorum size and makes later joiners learners rather than members. a learner should also promote itself to keep the quorum, so availability isn't lost.

    ### Why is this needed?

    etcd slows down as members are added. e.g. quorum is 3/5 with 5 members and 5/9 with 9, so performance drops by itself.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A feature request (type/feature).
