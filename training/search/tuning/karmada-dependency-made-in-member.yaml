source: https://github.com/karmada-io/karmada/issues/1710
repo: karmada-io/karmada
kind: question
title: can `InterpretDependency` only propagate what was created on the host?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I may have to create or update a configmap in the member when a mesh sidecar is found. Its data varies and the sidecar has no configmap volume. InterpretDependency doesn't seem to cover this.

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
