source: https://github.com/karmada-io/karmada/issues/3410
repo: karmada-io/karmada
kind: question
title: Changes by a webhook in the member get overwritten by the work
messages:
- role: reporter
  body: |
    A webhook of the member cluster injects a sidecar into the workload, and then work-status-controller overwrites the spec with the manifest in the Work. Is that expected?
expect:
  outcome: silent
docs:
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
