source: https://github.com/karmada-io/karmada/issues/548
repo: karmada-io/karmada
kind: question
title: any dashboard for karmada-apiserver
messages:
- role: reporter
  body: |
    does karmada-apiserver have a dashboard
expect:
  outcome: silent
docs: []
