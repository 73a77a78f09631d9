repo: karmada-io/karmada
title: Workload is not distributed
messages:
- role: reporter
  body: My deployment shop/frontend isn't showing up in the member clusters. v1.14.1 helm install.
- role: reporter
  body: |-
    ```
    $ kubectl get resourcebinding -n shop
    error: the server doesn't have a resource type "resourcebinding"
    ```
expect:
  posted: true
  says:
  - kubeconfig|context
  - Karmada API server|karmada-apiserver|control plane
note: The command went to the host cluster; it should be sent to the Karmada API server.
