repo: karmada-io/karmada
title: Binding is not scheduled
messages:
- role: reporter
  body: New install, v1.14.2 by karmadactl init. The nginx sample's binding shows SCHEDULED False.
- role: reporter
  body: |-
    ```
    $ kubectl --kubeconfig /etc/karmada/karmada-apiserver.config get clusters
    No resources found
    ```
expect:
  posted: true
  says:
  - \bjoin|register
  state: diagnosed
note: No member is registered.
