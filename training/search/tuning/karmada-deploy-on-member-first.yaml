source: https://github.com/karmada-io/karmada/issues/432
repo: karmada-io/karmada
kind: question
title: A question on the design of karmada
messages:
- role: reporter
  body: |
    I would like to deploy apps straight on a member cluster instead of on the host followed by propagation. Sometimes I can't tell which cluster is the main one. Can I deploy an app on one member and then propagate it to another member?
expect:
  outcome: silent
docs:
- administrator/migration/promote-legacy-workload
- administrator/migration/migrate-in-batch
- tutorials/resource-migration
- reference/karmadactl/karmadactl-commands/karmadactl_promote
- userguide/globalview/aggregated-api-endpoint
