repo: karmada-io/karmada
title: 成员集群里看不到 Pod
messages:
- role: reporter
  body: Karmada v1.12，分发了一个 deployment（名字 api，命名空间 demo），控制面显示 0/2，不知道哪里出问题
- role: reporter
  body: |-
    ```
    $ kubectl get rb -n demo
    NAME             SCHEDULED   FULLYAPPLIED   AGE
    api-deployment   True        True           9m
    ```
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - 成员集群|member
  - get pods?|describe|events|Pod
  never_says:
  - '\n[ \t]*(?:sudo )?kubectl[^\n]*get (?:rb|resourcebindings?)(?: -n demo| -A)?[ \t]*\n'
note: Propagation succeeded, so it should look at the workload in the member.
