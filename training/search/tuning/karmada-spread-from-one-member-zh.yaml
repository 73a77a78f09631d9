source: https://github.com/karmada-io/karmada/issues/629
repo: karmada-io/karmada
kind: question
title: 资源已经在成员集群里，没法分发
messages:
- role: reporter
  body: |
    有个资源现在在某个成员集群上，有什么办法把它分发到别的成员集群吗
expect:
  outcome: silent
docs:
- administrator/migration/promote-legacy-workload
- administrator/migration/migrate-in-batch
- tutorials/resource-migration
- reference/karmadactl/karmadactl-commands/karmadactl_promote
