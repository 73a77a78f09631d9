source: https://github.com/karmada-io/karmada/issues/4050
repo: karmada-io/karmada
kind: question
title: extended resources in resourceModels
messages:
- role: reporter
  body: |
    Our nodes have GPUs. Can the resource model take them into account, so that scheduling is accurate?
expect:
  outcome: silent
docs:
- userguide/scheduling/cluster-resources
- userguide/scheduling/scheduler-estimator
