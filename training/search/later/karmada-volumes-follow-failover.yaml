source: https://github.com/karmada-io/karmada/issues/4605
repo: karmada-io/karmada
kind: question
title: sts fails over to another cluster but its pvc and pv do not
messages:
- role: reporter
  body: |
    My three members all connect to one external ceph cluster. when the sts fails over, can the pvc and pv go along?
expect:
  outcome: silent
docs:
- userguide/scheduling/propagate-dependencies
- userguide/failover/application-failover
