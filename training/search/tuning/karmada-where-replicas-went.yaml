source: https://github.com/karmada-io/karmada/issues/2440
repo: karmada-io/karmada
kind: question
title: How do I see on the Karmada API Server how an application is spread over the subclusters?
messages:
- role: reporter
  body: |
    Say I submit an nginx Deployment with 6 replicas and a policy that gives 3 pods to each of two clusters. Afterwards, without going to these clusters, how can I view how many pods went to which cluster?
expect:
  outcome: silent
docs:
- reference/karmadactl/operation-scope
- reference/karmadactl/karmadactl-commands/karmadactl_get
- userguide/globalview/proxy-global-resource
- userguide/globalview/global-search-for-resources
- tutorials/karmada-search
- userguide/globalview/aggregated-api-endpoint
