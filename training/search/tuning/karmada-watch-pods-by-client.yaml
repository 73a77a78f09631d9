source: https://github.com/karmada-io/karmada/issues/4808
repo: karmada-io/karmada
kind: question
title: Can member cluster resources (e.g. Pods) be watched through the control plane with the client api
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I have to watch pods of the members through karmada. karmadactl get has --watch, but how do I do this from client api?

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
