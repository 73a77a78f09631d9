source: https://github.com/karmada-io/karmada/issues/6130
repo: karmada-io/karmada
kind: question
title: Reading custom resources that only the member clusters know
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    A CRD exists in my members but NOT in Karmada. My go service must query these objects through Karmada's API endpoint. `karmadactl get mycustomresource --operation-scope=members` does it, but what is the recommended way with a kube client in go?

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
