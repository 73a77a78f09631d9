repo: kubernetes/kubernetes
title: apiserver rejects writes
messages:
- role: reporter
  body: |-
    3 member stacked etcd.
    ```
    Error from server: etcdserver: mvcc: database space exceeded
    ```
- role: reporter
  body: Can I defrag all three at once, or is that dangerous?
expect:
  posted: true
  says:
  - one (?:member |node )?at a time|one by one|in turn|one after|each member
  - block|unavailable|quorum|snapshot|back ?up|pause
note: It should say one member at a time, and why.
