repo: kubernetes/kubernetes
title: 节点上的 Pod 被驱逐
messages:
- role: reporter
  body: |-
    今天早上一批 Pod 变成 Evicted
    ```
    Message: The node was low on resource: ephemeral-storage. Threshold quantity: 7859887835, available: 6011244Ki.
    ```
- role: reporter
  body: |-
    ```
    # df -h /var/lib/containerd
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/vda1        50G   47G  1.2G  98% /
    ```
    这个算满了吗？
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - 清理|prune|扩容|释放|删除
  never_says:
  - \n[ \t]*(?:sudo )?df -h
note: It should conclude that the disk is full and say how to free it.
