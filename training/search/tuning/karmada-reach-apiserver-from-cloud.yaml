source: https://github.com/karmada-io/karmada/issues/361
repo: karmada-io/karmada
kind: question
title: How does a member reach the karmada-apiserver on the host
messages:
- role: reporter
  body: |
    My member cluster runs in a different public cloud. How should it access the karmada-apiserver in the host cluster? Ingress, LoadBalancer or NodePort?
expect:
  outcome: silent
docs: []
