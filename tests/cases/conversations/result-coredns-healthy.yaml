repo: kubernetes/kubernetes
title: Pods cannot resolve service names
messages:
- role: reporter
  body: |-
    From any pod on worker-2:
    ```
    ;; connection timed out; no servers could be reached
    ```
    that's nslookup kubernetes.default. v1.28 with flannel.
- role: reporter
  body: |-
    ```
    $ kubectl -n kube-system get pods -l k8s-app=kube-dns -o wide
    NAME                       READY   STATUS    RESTARTS   AGE   IP           NODE
    coredns-5dd5756b68-7xk2p   1/1     Running   0          3d    10.244.0.2   master
    coredns-5dd5756b68-m9vqn   1/1     Running   0          3d    10.244.0.3   master
    ```
expect:
  posted: true
  says:
  - kube-proxy|8472|VXLAN|CNI|NetworkPolic|endpoint|between (?:the )?nodes|pod network
  never_says:
  - \n[ \t]*(?:sudo )?kubectl[^\n]*get pods?[^\n]*k8s-app=kube-dns
note: CoreDNS is healthy, so it should turn to the path to it.
