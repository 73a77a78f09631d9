repo: kubernetes/kubeadm
title: certificate expired error from kubectl
messages:
- role: reporter
  body: |-
    ```
    Unable to connect to the server: tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-02-11T09:00:12Z is after 2025-02-09T14:21:40Z
    ```
    kubeadm 1.27
- role: reporter
  body: |-
    renewed, and now check-expiration looks fine but kubectl still gives that error
    ```
    CERTIFICATE   EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
    admin.conf    Feb 11, 2026 09:10 UTC   364d            ca                      no
    apiserver     Feb 11, 2026 09:10 UTC   364d            ca                      no
    ```
expect:
  posted: true
  says:
  - restart|manifests
  never_says:
  - \n[ \t]*(?:sudo )?kubeadm certs renew
note: The files are valid, so the API server still serves the old certificate and needs a restart.
