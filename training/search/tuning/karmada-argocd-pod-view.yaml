source: https://github.com/karmada-io/karmada/issues/5912
repo: karmada-io/karmada
kind: question
title: See pod status and logs and exec into pods from ArgoCD
messages:
- role: reporter
  body: |
    In ArgoCD a user normally sees the pods under a deployment, reads their logs and can exec. With Karmada only resource bindings show up there. Is there a way to get pod level information into ArgoCD?
expect:
  outcome: silent
docs: []
