repo: kubernetes/kubeadm
title: 'join: bridge-nf-call-iptables'
messages:
- role: reporter
  body: |-
    ```
    [ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist
    ```
- role: reporter
  body: modprobe did the trick, no more errors and the node doesn't fail to join anymore
expect:
  posted: false
  state: resolved
note: Solved, although worded with negatives.
