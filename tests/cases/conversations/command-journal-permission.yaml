repo: kubernetes/kubeadm
title: join hangs at TLS bootstrap
messages:
- role: reporter
  body: |-
    kubeadm join on a new worker, 1.30.
    ```
    [kubelet-start] Waiting for the kubelet to perform the TLS Bootstrap...
    [kubelet-check] Initial timeout of 40s passed.
    ```
- role: reporter
  body: |-
    ```
    $ journalctl -u kubelet -n 100
    Hint: You are currently not seeing messages from other users and the system.
          Users in groups 'adm', 'systemd-journal' can see all messages.
    -- No entries --
    ```
expect:
  posted: true
  says:
  - sudo|as root
  state: waiting-for-reporter
note: It should repeat the command with root's rights.
