source: https://github.com/karmada-io/karmada/issues/3678
repo: karmada-io/karmada
kind: question
title: Can a push mode member join two karmada hosts at once
messages:
- role: reporter
  body: |
    I have two host clusters and one member. The member could join both, but when I unjoin it from one, its status in the other turns false. Should a cluster be in only one?
expect:
  outcome: silent
docs: []
