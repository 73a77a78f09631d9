repo: kubernetes/kubernetes
title: Ingress gives 503
messages:
- role: reporter
  body: Every request through ingress-nginx gives 503 since the last deploy, v1.29.
- role: reporter
  body: Never mind, my colleague had renamed the service port. All good.
expect:
  posted: false
  state: resolved
note: It is solved.
