source: https://github.com/karmada-io/karmada/issues/5161
repo: karmada-io/karmada
kind: question
title: How to schedule job resources between clusters based on the cluster resource model? How is this tool used?
messages:
- role: reporter
  body: |
    How do I use scheduling based on the cluster resource model for jobs?
expect:
  outcome: silent
docs:
- userguide/scheduling/cluster-resources
