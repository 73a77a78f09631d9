repo: kubernetes/kubeadm
title: init fails preflight on ports
messages:
- role: reporter
  body: |-
    kubeadm 1.30.2
    ```
    [ERROR Port-6443]: Port 6443 is in use
    [ERROR Port-10259]: Port 10259 is in use
    [ERROR Port-10257]: Port 10257 is in use
    ```
- role: reporter
  body: Ran kubeadm reset -f twice and rebooted. Same three lines.
expect:
  posted: true
  says:
  - \bss -|lsof|netstat|k3s|microk8s|rke2|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - \n[ \t]*(?:sudo )?kubeadm reset
note: After a reset the ports belong to something else; it should find the listener.
