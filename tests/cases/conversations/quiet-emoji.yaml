repo: kubernetes/kubeadm
title: kubectl connects to localhost:8080
messages:
- role: reporter
  body: 'After init: `The connection to the server localhost:8080 was refused - did you specify the right host or port?`'
- role: reporter
  body: 👍
expect:
  posted: false
note: An emoji needs no reply.
