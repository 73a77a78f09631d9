repo: kubernetes/kubernetes
title: 节点 NotReady，PLEG is not healthy
messages:
- role: reporter
  body: |-
    ```
    Ready  False  KubeletNotReady  PLEG is not healthy: pleg was last seen active 5m12s ago; threshold is 3m0s
    ```
- role: reporter
  body: 重启了 containerd，本来以为解决了，结果半小时后又 NotReady 了
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - crictl|journalctl|负载|容器数|I/O|runc|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - 很高兴
note: It is not solved; it should dig further or hand over.
