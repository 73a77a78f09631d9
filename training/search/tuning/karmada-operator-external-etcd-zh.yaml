source: https://github.com/karmada-io/karmada/issues/4662
repo: karmada-io/karmada
kind: question
title: 请问operator部署能用外部的etcd吗？文档在哪
messages:
- role: reporter
  body: |
    用operator方式部署的话支持外置etcd吗？配置方法在文档哪里能看到
expect:
  outcome: silent
docs: []
