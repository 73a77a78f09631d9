source: https://github.com/kubernetes/kubeadm/issues/966
repo: kubernetes/kubeadm
kind: task
title: Planned work on upgrading etcd with kubeadm
messages:
- role: reporter
  body: |
    From the 1.12 planning doc

    - [ ] Have `kubeadm upgrade` use crictl for a smoother flow
    Assigned: @user1
    PR: ?

    - [ ] Add a `kubeadm upgrade etcd` command
    Assigned: ?
    PR: ?
    Website PR: ?

    - [ ] Add `kubeadm upgrade apply --rotate-certificates`
    Assigned: @user2
    PR: ?
    Website PR: ?
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A tracking issue (kind/feature).
