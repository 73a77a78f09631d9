source: https://github.com/karmada-io/karmada/issues/6067
repo: karmada-io/karmada
kind: question
title: Trouble with LabelsOverrider
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    When Deployments and StatefulSets are propagated I want each to get a label cluster: {memberCluster}. labelsOverrider only takes a fixed value. Could an expression like ${.memberCluster} be filled in by Karmada?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs: []
