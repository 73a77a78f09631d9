source: https://github.com/karmada-io/karmada/issues/3322
repo: karmada-io/karmada
kind: question
title: how can i know which member cluster a pod is in
messages:
- role: reporter
  body: |
    I can't find out which member has a pod, any help ? I need it for our own development, but spec and status don't show it.
expect:
  outcome: silent
docs:
- reference/karmadactl/operation-scope
- reference/karmadactl/karmadactl-commands/karmadactl_get
- userguide/globalview/proxy-global-resource
- userguide/globalview/global-search-for-resources
- tutorials/karmada-search
