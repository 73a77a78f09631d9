source: https://github.com/karmada-io/karmada/issues/4734
repo: karmada-io/karmada
kind: question
title: Karmada API for listing and creating deployments
messages:
- role: reporter
  body: |
    I called `GET /apis/apps/v1/deployments` and the POST for creating one, but these answer with data of the K8S cluster that hosts karmada. which API gives me the same from Karmada? I want a Rest API like `karmadactl get deploy`
expect:
  outcome: silent
docs:
- userguide/globalview/aggregated-api-endpoint
- userguide/globalview/proxy-global-resource
- userguide/globalview/global-search-for-resources
- tutorials/karmada-search
