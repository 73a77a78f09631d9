source: https://github.com/karmada-io/karmada/issues/5752
repo: karmada-io/karmada
kind: question
title: What does Karmada do when deleting a resource fails?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:

    As I understand it, Karmada copes with dangling works when it loses contact with a member: they are cleaned up after the connection is back.

    What about a resource that doesn't get deleted on the member? Suppose a custom operator owns it there, and that operator is in a bad state and unable to handle the delete request. Does Karmada hold on to the work until a delete succeeds, or is the work removed with the resource left dangling?

    **Environment**:
    - Karmada version: v1.11
    - Kubernetes version: v1.29
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A hypothetical how-does-it-work question.
