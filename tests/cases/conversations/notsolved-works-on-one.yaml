repo: kubernetes/kubernetes
title: kubectl top has no metrics
messages:
- role: reporter
  body: |-
    metrics-server log
    ```
    E0101 scraper.go:149] "Failed to scrape node" err="Get \"https://10.0.0.12:10250/metrics/resource\": tls: failed to verify certificate: x509: cannot validate certificate for 10.0.0.12 because it doesn't contain any IP SANs" node="w1"
    ```
- role: reporter
  body: |-
    With --kubelet-insecure-tls it works now for w1. w2 still has nothing:
    ```
    "Failed to scrape node" err="Get \"https://10.0.0.13:10250/metrics/resource\": dial tcp 10.0.0.13:10250: connect: no route to host" node="w2"
    ```
expect:
  posted: true
  says:
  - firewall|route|reach
  never_says:
  - '(?:cause: |原因：)[^\n]*SAN'
note: Only one node is fixed; it should follow the other's error.
