repo: karmada-io/karmada
title: join fails
messages:
- role: reporter
  body: |-
    karmadactl v1.12.0
    ```
    Error: failed to get the cluster ID: Get "https://10.3.0.8:6443/api/v1/namespaces/kube-system": x509: certificate is valid for 10.96.0.1, 172.16.0.8, not 10.3.0.8
    ```
- role: reporter
  body: 'Regenerated the cert with the extra SAN, that part is OK. Now: `Error: the same cluster has been registered with name staging`'
expect:
  posted: true
  says:
  - unjoin|already (?:registered|joined)|same (?:cluster )?ID|cluster ID
  never_says:
  - '(?:cause: |原因：)[^\n]*(?:\bSANs?\b|certificate)'
note: It should follow the duplicate registration.
