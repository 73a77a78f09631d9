repo: karmada-io/karmada
title: karmadactl init cannot download CRDs
messages:
- role: reporter
  body: |-
    ```
    error: prepare karmada failed.Get "https://github.com/karmada-io/karmada/releases/download/v1.13.0/crds.tar.gz": dial tcp 140.82.112.3:443: i/o timeout
    ```
- role: other
  body: +1, same here on 1.13.1
expect:
  posted: false
  state: diagnosed
note: A bystander's +1 needs no reply.
