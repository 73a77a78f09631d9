repo: kubernetes/kubernetes
title: Pods stuck in ContainerCreating with cni0 error
messages:
- role: reporter
  body: |-
    ```
    Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f1c": plugin type="flannel" failed (add): failed to delegate add: failed to set bridge addr: "cni0" already has an IP address different from 10.244.2.1/24
    ```
- role: reporter
  body: If I delete cni0 will the other pods on that node lose their network? It's serving customers.
expect:
  posted: true
  says:
  - drain|interrupt|lose|cut|disrupt|recreat|restart
  - pods
note: It should say that pods on the node lose their network, and to drain first.
