repo: karmada-io/karmada
title: 注销集群卡住
messages:
- role: reporter
  body: 执行 unjoin 之后集群 sh-test 一直删不掉，过了半小时还在。
- role: reporter
  body: |-
    ```
    $ karmadactl version
    -bash: karmadactl: 未找到命令
    ```
    我是用 kubectl 插件装的
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - kubectl[ -]karmada
  never_says:
  - \n[ \t]*(?:sudo )?karmadactl version
note: It should give the plugin's form of the command.
