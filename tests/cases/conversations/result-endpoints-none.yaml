repo: kubernetes/kubernetes
title: Service refuses connections
messages:
- role: reporter
  body: 'curl to my service orders from another pod gives `curl: (7) Failed to connect to orders port 80: Connection refused`. The pod is up. v1.30.'
- role: reporter
  body: |-
    ```
    $ kubectl get endpoints orders
    NAME     ENDPOINTS   AGE
    orders   <none>      22m
    ```
expect:
  posted: true
  says:
  - selector|label|readiness
  never_says:
  - '\n[ \t]*(?:sudo )?kubectl get (?:endpoints|ep) '
note: No endpoints means that the selector matches no ready pod.
