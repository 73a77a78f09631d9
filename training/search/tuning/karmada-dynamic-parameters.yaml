source: https://github.com/karmada-io/karmada/issues/3436
repo: karmada-io/karmada
kind: question
title: What to do with parameters that must be computed each time before works are generated for a member?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    Our release process uses a Rollout CRD based on openkruise, with canary steps. With several clusters we have to generate canary.steps for every member on each release. What is the recommended place for such logic?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
