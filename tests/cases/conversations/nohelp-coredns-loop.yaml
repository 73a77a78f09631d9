repo: kubernetes/kubernetes
title: coredns CrashLoopBackOff on Ubuntu
messages:
- role: reporter
  body: |-
    ```
    [FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting. Query: "HINFO 4547991504243258144.3688648895315093531."
    ```
- role: reporter
  body: set resolvConf to /run/systemd/resolve/resolv.conf, restarted kubelet, deleted the pods. they crash exactly like before
expect:
  posted: true
  says:
  - forward|Corefile|cat /run/systemd/resolve|nameserver|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - (?:set|point)[^\n]{0,40}resolvConf[^\n]{0,30}/run/systemd
note: It should turn to the upstream servers or the Corefile.
