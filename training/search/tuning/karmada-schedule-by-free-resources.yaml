source: https://github.com/karmada-io/karmada/issues/344
repo: karmada-io/karmada
kind: question
title: Scheduling by the resources that members have
messages:
- role: reporter
  body: |
    Can replicas be assigned according to how much room each member cluster has, and not by fixed weights?
expect:
  outcome: silent
docs:
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
- userguide/scheduling/cluster-resources
- userguide/scheduling/scheduler-estimator
