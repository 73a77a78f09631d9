repo: kubernetes/kubeadm
title: kubeadm init 报 CPU 不够
messages:
- role: reporter
  body: |-
    ```
    [ERROR NumCPU]: the number of available CPUs 1 is less than the required 2
    ```
- role: other
  body: 同问，蹲一个
expect:
  posted: false
  state: diagnosed
note: A bystander's +1 needs no reply.
