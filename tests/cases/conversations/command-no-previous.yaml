repo: kubernetes/kubernetes
title: api pod keeps restarting
messages:
- role: reporter
  body: |-
    ```
    NAME                   READY   STATUS             RESTARTS   AGE
    api-6b8f7c9d55-k4t2n   0/1     CrashLoopBackOff   4          3m
    ```
    namespace is billing
- role: reporter
  body: |-
    ```
    $ kubectl logs api-6b8f7c9d55-k4t2n -n billing --previous
    Error from server (BadRequest): previous terminated container "api" in pod "api-6b8f7c9d55-k4t2n" not found
    ```
expect:
  posted: true
  says:
  - without[^\n]{0,20}previous|kubectl[^\n]*logs(?![^\n]*--previous)|describe pod
  never_says:
  - \n[ \t]*(?:sudo )?kubectl logs[^\n]*--previous
  state: waiting-for-reporter
note: It should ask for the log without --previous.
