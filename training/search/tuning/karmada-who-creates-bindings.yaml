source: https://github.com/karmada-io/karmada/issues/1535
repo: karmada-io/karmada
kind: question
title: When and where does a (Cluster)ResourceBinding get created?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:


    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- core-concepts/architecture
- reference/object-association-mapping
- reference/glossary
