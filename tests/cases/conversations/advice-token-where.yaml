repo: kubernetes/kubeadm
title: Worker can't join
messages:
- role: reporter
  body: |-
    ```
    error execution phase preflight: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "k3x9aa"
    ```
- role: reporter
  body: sorry, newbie. do i run the token create thing on the worker or on the master
expect:
  posted: true
  says:
  - control.plane|master
  never_says:
  - '(?:cause: |原因：)[^\n]*token'
note: 'It should answer: on a control-plane node.'
