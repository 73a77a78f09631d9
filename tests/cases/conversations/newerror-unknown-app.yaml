repo: kubernetes/kubernetes
title: reports pod doesn't start
messages:
- role: reporter
  body: |-
    ```
    Warning  Failed  4s  kubelet  Error: secret "reports-db" not found
    ```
- role: reporter
  body: |-
    Created the secret, the container starts now. But it quits right away with
    ```
    FATAL ledgerkit: schema epoch 41 is ahead of binary epoch 38, refusing to open journal
    ```
expect:
  posted: true
  says:
  - epoch|ledgerkit|application|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - \n[ \t]*(?:sudo )?kubectl create secret
  - '(?:cause: |原因：)[^\n]*secret'
note: It should follow the unknown error and leave the secret behind.
