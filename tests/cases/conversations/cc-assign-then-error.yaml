repo: karmada-io/karmada
title: karmada-agent keeps crashing
messages:
- role: reporter
  body: Pull mode, v1.13.0. The agent pod in edge-3 restarts all the time.
- role: maintainer
  body: /cc @example-dev
- role: reporter
  body: |-
    here's the last line before it exits
    ```
    E0219 07:40:01.9 1 run.go:74] "command failed" err="Get \"https://karmada-apiserver.karmada-system.svc.cluster.local:5443/api\": dial tcp: lookup karmada-apiserver.karmada-system.svc.cluster.local on 10.96.0.10:53: no such host"
    ```
expect:
  posted: true
  says:
  - address|endpoint|server
  - reach|resolv|external|outside|only
  state: diagnosed
note: A bare cc does not silence the bot.
