source: https://github.com/karmada-io/karmada/issues/288
repo: karmada-io/karmada
kind: question
title: Comparison with Rancher and Kubesphere
messages:
- role: reporter
  body: |
    Hello, how does karmada differ from Rancher and Kubesphere? Thanks.
expect:
  outcome: silent
docs: []
