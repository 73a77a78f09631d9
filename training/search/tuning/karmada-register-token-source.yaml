source: https://github.com/karmada-io/karmada/issues/4001
repo: karmada-io/karmada
kind: question
title: need help with the karmadactl register docs
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    Where does the `token` come from? And what are the `CACertHashes` needed for?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- userguide/clustermanager/cluster-registration
- reference/karmadactl/karmadactl-commands/karmadactl_token_create
- reference/karmadactl/karmadactl-commands/karmadactl_token
