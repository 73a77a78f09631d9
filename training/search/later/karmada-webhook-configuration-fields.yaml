source: https://github.com/karmada-io/karmada/issues/2446
repo: karmada-io/karmada
kind: question
title: Meaning of the properties of ResourceInterpreterWebhookConfiguration
messages:
- role: reporter
  body: |
    In the example's clientConfig, is the svc address a webhook that karmada installs by default? How does the path /interpreter-workload relate to the workload? And does the user generate the caBundle?
expect:
  outcome: silent
docs:
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
- reference/karmada-api/config-resources/resource-interpreter-webhook-configuration-v1alpha1
