source: https://github.com/kubernetes-sigs/kind/issues/1702
repo: kubernetes-sigs/kind
kind: task
title: '[doc request] cluster did not start behind a proxy, x509: certificate signed by unknown authority'
messages:
- role: reporter
  body: |
    **What would you like to be documented**:
    My case resembled https://github.com/kubernetes-sigs/kind/issues/1407.

    My laptop is behind a proxy, and with the newest kind, docker and kubectl the control plane did not start. The `kindest/node` container ran, but `kubectl get pods -A` listed nothing.

    The proxy section of the docs says to put docker in `no_proxy`, which did not help. After giving docker desktop more resources and reading some issues I got better logs with

    ```
    $ kind create cluster --retain -v 1
    $ kind export logs
    ```

    They had the line below, which I know all too well. I put `kind-control-plane` into `no_proxy` and right away it worked.
    ```
    Jul 02 15:08:29 kind-control-plane kubelet[289]: E0702 15:08:29.682481     289 reflector.go:178] k8s.io/kubernetes/pkg/kubelet/config/apiserver.go:46: Failed to list *v1.Pod: Get https://kind-control-plane:6443/api/v1/pods?fieldSelector=spec.nodeName%3Dkind-control-plane&limit=500&resourceVersion=0: x509: certificate signed by unknown authority
    ```
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A documentation request about a problem that the reporter has solved.
