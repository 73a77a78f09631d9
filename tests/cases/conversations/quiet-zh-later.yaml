repo: kubernetes/kubernetes
title: 节点 NotReady
messages:
- role: reporter
  body: 有个 worker 突然 NotReady 了，v1.26，不知道从哪查起
- role: reporter
  body: 好的，我下午到机房再看下日志
expect:
  posted: false
  state: waiting-for-reporter
note: A promise needs no reply.
