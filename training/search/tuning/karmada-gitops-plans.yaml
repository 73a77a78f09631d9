source: https://github.com/karmada-io/karmada/issues/2068
repo: karmada-io/karmada
kind: question
title: What is planned for GitOps
messages:
- role: reporter
  body: |
    The roadmap lists GitOps support. What will that be exactly? There are samples for Flux and for ArgoCD, but will Karmada itself implement anything more?
expect:
  outcome: silent
docs: []
