source: https://github.com/karmada-io/karmada/issues/1091
repo: karmada-io/karmada
kind: question
title: Can `karmadactl get` work with pull mode clusters
messages:
- role: reporter
  body: |2+

expect:
  outcome: silent
docs:
- userguide/globalview/aggregated-api-endpoint
- userguide/clustermanager/cluster-registration
- userguide/clustermanager/working-with-anp
