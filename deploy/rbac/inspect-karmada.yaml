# What `kubetriage inspect` and `collect` need in the Karmada API server.
# They grant nothing until they are bound: see docs/cluster.md.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubetriage-inspect-karmada
rules:
  - apiGroups: [""]
    resources: [events]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [list]
  - apiGroups: [apiregistration.k8s.io]
    resources: [apiservices]
    verbs: [list]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [list]
  - apiGroups: [cluster.karmada.io]
    resources: [clusters]
    verbs: [list]
  - apiGroups: [work.karmada.io]
    resources: [resourcebindings, clusterresourcebindings]
    verbs: [list]
---
# Optional, and apart, because a Work embeds the manifest that it propagates, even a Secret's. kubetriage asks only
# for Works' metadata and table columns, but whoever holds this role can ask for the rest.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubetriage-inspect-works
rules:
  - apiGroups: [work.karmada.io]
    resources: [works]
    verbs: [list]
