repo: karmada-io/karmada
title: local-up 时 Pod 报 too many open files
messages:
- role: reporter
  body: |-
    在 Ubuntu 上跑 hack/local-up-karmada.sh，member3 的 kube-proxy 起不来
    ```
    E0510 02:14:55.3 1 run.go:74] "command failed" err="failed complete: too many open files"
    ```
- role: reporter
  body: sysctl 是在宿主机上改还是进 kind 容器里改？
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - 宿主机|主机
  never_says:
  - '(?:cause: |原因：)[^\n]*inotify'
note: 'It should answer: on the host.'
