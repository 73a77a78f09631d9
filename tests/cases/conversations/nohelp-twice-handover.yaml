repo: karmada-io/karmada
title: karmadactl register fails with unknown authority
messages:
- role: reporter
  body: |-
    Karmada v1.13.2, installed with helm. karmada-agent log:
    ```
    E0312 08:11:02.114 1 agent.go:161] Get "https://10.20.0.5:32443/apis/cluster.karmada.io/v1alpha1/clusters/edge1": tls: failed to verify certificate: x509: certificate signed by unknown authority
    ```
- role: reporter
  body: Replaced the CA in the agent's kubeconfig with the one from the karmada-cert secret. No change.
- role: reporter
  body: Did that as well, no difference. There's no proxy or load balancer in between either.
- role: reporter
  body: /kubetriage none of this works and I'm out of ideas
expect:
  posted: true
  says:
  - maintainer(?! can then try)|维护者(?!可以照着)
  state: needs-maintainer
note: With the advice exhausted, a summons gets a hand-over and the thread stays with the maintainers.
