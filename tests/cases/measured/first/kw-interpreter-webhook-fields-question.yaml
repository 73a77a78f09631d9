source: https://github.com/karmada-io/karmada/issues/2446
repo: karmada-io/karmada
kind: question
title: Meaning of the properties in ResourceInterpreterWebhookConfiguration
messages:
- role: reporter
  body: |
    Given this configuration:

    ```
    apiVersion: config.karmada.io/v1alpha1
    kind: ResourceInterpreterWebhookConfiguration
    metadata:
      name: examples
    webhooks:
      - name: workloads.example.com
        rules:
          - operations: [ "InterpretReplica","ReviseReplica","Retain","AggregateStatus", "InterpretHealth", "InterpretStatus" ]
            apiGroups: [ "workload.example.io" ]
            apiVersions: [ "v1alpha1" ]
            kinds: [ "Workload" ]
        clientConfig:
          url: https://{{karmada-interpreter-webhook-example-svc-address}}:443/interpreter-workload
          caBundle: {{caBundle}}
        interpreterContextVersions: [ "v1alpha1" ]
        timeoutSeconds: 3

    ```

    ‘{{karmada-interpreter-webhook-example-svc-address}} ’   Is this a webhook that a karmada cluster comes with by default?

    ‘/interpreter-workload ’   How does this path relate to the workload?

    ‘ {{caBundle}}’   Does the user generate this in the Karmada ApiServer?
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A how-does-it-work question whose manifest holds unfilled placeholders; nothing is failing.
