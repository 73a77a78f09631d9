source: https://github.com/cilium/cilium/issues/3934
repo: cilium/cilium
kind: feature
title: Make the cilium status error clearer while the agent is down
messages:
- role: reporter
  body: |
    kubelet runs readiness probes while cilium starts, and we keep the delay short so that readiness shows early. The message doesn't explain that and could be better.

    ```
    Warning  Unhealthy              2m (x3 over 2m)  kubelet, node-1  Readiness probe failed: Get http:///var/run/cilium/cilium.sock/v1/healthz: dial unix /var/run/cilium/cilium.sock: connect: no such file or directory
    Is the agent running?
    ```
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A maintainer's enhancement that quotes a probe failure.
