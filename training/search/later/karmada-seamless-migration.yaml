source: https://github.com/karmada-io/karmada/issues/3824
repo: karmada-io/karmada
kind: question
title: Moving resources of existing clusters to Karmada seamlessly
messages:
- role: reporter
  body: |
    Can resources be brought under Karmada so that users notice nothing during the migration?
expect:
  outcome: silent
docs:
- administrator/migration/promote-legacy-workload
- administrator/migration/migrate-in-batch
- tutorials/resource-migration
- reference/karmadactl/karmadactl-commands/karmadactl_promote
