source: https://github.com/karmada-io/karmada/issues/1868
repo: karmada-io/karmada
kind: question
title: Istio with Karmada
messages:
- role: reporter
  body: |
    Our clusters are all on different networks, so pods cannot reach each other directly. How would Istio be used on Karmada then, without submariner?
expect:
  outcome: silent
docs:
- userguide/service/working-with-istio-on-non-flat-network
