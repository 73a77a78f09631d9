repo: kubernetes/kubernetes
title: exec format error
messages:
- role: reporter
  body: 'pod logs only show `exec /app/server: exec format error`. built on my M2 laptop'
- role: reporter
  body: ah makes sense. rebuilding with buildx now, CI takes a while
expect:
  posted: false
  state: diagnosed
note: Work in progress needs no reply and is not solved.
