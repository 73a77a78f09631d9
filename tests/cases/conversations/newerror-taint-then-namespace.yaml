repo: karmada-io/karmada
title: Binding has no cluster
messages:
- role: reporter
  body: |-
    v1.13.1
    ```
    0/1 clusters are available: 1 cluster(s) had untolerated taint {maintenance:NoSchedule}.
    ```
- role: reporter
  body: |-
    Removed the taint and it got scheduled. Now the Work says
    ```
    Failed to apply all manifests (0/1): deployments.apps "web" is forbidden: User "system:serviceaccount:karmada-cluster:karmada-member1" cannot create resource "deployments" in API group "apps" in the namespace "web"
    ```
expect:
  posted: true
  says:
  - RBAC|ClusterRole|permission
  never_says:
  - '(?:cause: |原因：)[^\n]*taint'
  state: diagnosed
note: It should follow the permission error in the member.
