repo: karmada-io/karmada
title: member2 is not Ready
messages:
- role: reporter
  body: After joining, member2 shows READY False. Karmada v1.13.0, push mode.
- role: reporter
  body: |-
    ```
    $ kubectl describe cluster <cluster-name>
    bash: syntax error near unexpected token `newline'
    ```
expect:
  posted: true
  says:
  - clusters? member2|replace|placeholder
  state: waiting-for-reporter
note: It should fill in the name or explain the placeholder.
