repo: kubernetes/kubeadm
title: kubelet not healthy during init
messages:
- role: reporter
  body: |-
    Debian 12, kubeadm 1.29, containerd 1.7
    ```
    [kubelet-check] It seems like the kubelet isn't running or healthy.
    [kubelet-check] The HTTP call equal to 'curl -sSL http://localhost:10248/healthz' failed with error: Get "http://localhost:10248/healthz": dial tcp 127.0.0.1:10248: connect: connection refused.
    ```
- role: reporter
  body: Swap's off and SystemdCgroup is true already, I checked both before opening this.
expect:
  posted: true
  says:
  - journalctl|kubelet.{0,20}log|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - \n[ \t]*(?:sudo )?swapoff
note: Both common causes are ruled out, so it needs the kubelet's log.
