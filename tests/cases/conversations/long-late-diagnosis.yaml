repo: kubernetes/kubeadm
title: kubeadm init times out
messages:
- role: reporter
  body: 'It sits at "Waiting for the kubelet to boot up the control plane" then fails with `error execution phase wait-control-plane: couldn''t initialize a Kubernetes cluster`.'
- role: reporter
  body: v1.23.6, CentOS 7, docker 20.10
- role: reporter
  body: its a VM with 4 cores if that matters
- role: reporter
  body: |-
    ```
    kubelet.service - kubelet: The Kubernetes Node Agent
       Active: activating (auto-restart) (Result: exit-code)
    ```
- role: reporter
  body: docker ps shows nothing at all
- role: reporter
  body: |-
    found this in the journal
    ```
    E0412 server.go:302] "Failed to run kubelet" err="failed to run Kubelet: misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\""
    ```
expect:
  posted: true
  says:
  - cgroupdriver=systemd|cgroup ?driver
  state: diagnosed
note: Earlier requests must not use up the diagnosis.
