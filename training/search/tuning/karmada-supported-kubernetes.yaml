source: https://github.com/karmada-io/karmada/issues/466
repo: karmada-io/karmada
kind: question
title: Which kubernetes versions can be used
messages:
- role: reporter
  body: |
    The kube-apiserver and kube-controller-manager in karmada are v1.19.1. Can newer ones be used, and is there a compatibility table?
expect:
  outcome: silent
docs:
- administrator/compatibility/compatibility
