source: https://github.com/karmada-io/karmada/issues/2266
repo: karmada-io/karmada
kind: question
title: Any plan for metrics of the clusters joined in karmada?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    After joining several clusters, how do I get metrics of them all? It looks like I must set up metrics in each and fetch them there, NOT from karmada. Can I get them as if it were one cluster?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- administrator/monitoring/working-with-prometheus
- reference/karmadactl/karmadactl-commands/karmadactl_top
- reference/karmadactl/karmadactl-commands/karmadactl_top_pod
