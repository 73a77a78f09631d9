repo: kubernetes/kubeadm
title: preflight errors on Rocky 9
messages:
- role: reporter
  body: |-
    ```
    [ERROR Swap]: running with swap on is not supported. Please disable swap
    ```
- role: reporter
  body: |-
    thanks, swap is gone. next one:
    ```
    [ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1
    ```
expect:
  posted: true
  says:
  - ip_forward ?= ?1
  never_says:
  - \n[ \t]*(?:sudo )?swapoff
  state: diagnosed
note: It should follow the new error despite the thanks.
