source: https://github.com/karmada-io/karmada/issues/2246
repo: karmada-io/karmada
kind: question
title: Setting up karmada over several Cloud Service Providers?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    Is there a guide for karmada across clouds? For example a kind cluster as apiserver in TencentCloud, and a three-node kubernetes cluster in Huawei Cloud as worker?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/clustermanager/cluster-registration
- installation/installation
