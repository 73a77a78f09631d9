repo: karmada-io/karmada
title: Deployment never reaches the members
messages:
- role: reporter
  body: Created deployment web in namespace store on the Karmada API server (v1.15.0, helm). It stays 0/3 and the members have nothing.
- role: reporter
  body: |-
    ```
    $ kubectl get rb -n store
    No resources found in store namespace.
    $ kubectl get propagationpolicy,clusterpropagationpolicy -A
    No resources found
    ```
expect:
  posted: true
  says:
  - PropagationPolicy
  - creat|appl|\badd\b|write
  never_says:
  - '\n[ \t]*(?:sudo )?kubectl[^\n]*get (?:rb|resourcebindings?) '
  state: diagnosed
note: No policy exists, so it should say to create one.
