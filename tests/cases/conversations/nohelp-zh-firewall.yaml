repo: karmada-io/karmada
title: 成员集群 READY 一直是 False
messages:
- role: reporter
  body: |-
    push 模式，Karmada v1.11.3
    ```
    E0402 03:20:11.5 1 cluster_status_controller.go:394] Failed to do cluster health check for cluster bj-prod, err is : Get "https://192.168.30.11:6443/readyz": dial tcp 192.168.30.11:6443: i/o timeout
    ```
- role: reporter
  body: 防火墙和安全组早就全关了，不是这个原因
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - 路由|curl|nc -|[Pp]ull|代理|NetworkPolicy|apiEndpoint|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - (?:请)?(?:放通|开放|打开)[^\n]{0,12}6443
note: It should drop the firewall and go on to routing, a probe from the pod or pull mode.
