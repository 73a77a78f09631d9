source: https://github.com/karmada-io/karmada/issues/5570
repo: karmada-io/karmada
kind: question
title: Is Karmada the right tool to make clusters look like one
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I have two RKE2 clusters and an application that submits Pods through the official Python client and can only handle one cluster. Could Karmada unify them so that the application can put pods on a given node of a member, list the pods of both clusters, watch their status, delete them and copy data in and out?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/globalview/proxy-global-resource
- userguide/globalview/global-search-for-resources
- tutorials/karmada-search
- userguide/globalview/aggregated-api-endpoint
