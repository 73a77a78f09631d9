repo: karmada-io/karmada
title: member1 not ready
messages:
- role: reporter
  body: member1 went READY False an hour ago, Karmada v1.12.3 push mode.
- role: reporter
  body: I'm off the VPN till Monday, will grab the output then.
expect:
  posted: false
  state: waiting-for-reporter
note: A promise needs no reply, and the request stays open.
