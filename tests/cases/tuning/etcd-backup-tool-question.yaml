source: https://github.com/etcd-io/etcd/issues/10213
repo: etcd-io/etcd
kind: question
title: Backing up and restoring a cluster
messages:
- role: reporter
  body: |
    Can you recommend a dependable tool to back up and restore an etcd cluster ?
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A how-to question (area/question).
