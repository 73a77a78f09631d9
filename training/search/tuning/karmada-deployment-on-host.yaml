source: https://github.com/karmada-io/karmada/issues/605
repo: karmada-io/karmada
kind: question
title: Keep workloads from being scheduled to the host cluster
messages:
- role: reporter
  body: |
    Any plan to avoid needless scheduling to the host cluster? I made a deployment for cluster1 and cluster2 and noticed one more deployment on the host.
expect:
  outcome: silent
docs:
- faq/faq
- core-concepts/components
- administrator/configuration/configure-controllers
