repo: kubernetes/kubernetes
title: indexer gets killed
messages:
- role: reporter
  body: |-
    indexer restarts every few minutes
    ```
        Last State:     Terminated
          Reason:       OOMKilled
          Exit Code:    137
        Limits:
          memory:  2Gi
    ```
- role: reporter
  body: went from 2Gi to 8Gi. It just takes longer to die now.
expect:
  posted: true
  says:
  - leak|heap|profil|kubectl top|usage|grow|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - memory[=:] ?"?(?:\d+Mi|[1-7]Gi)
note: It should turn to the application's memory use, with no limit lower than 8Gi.
