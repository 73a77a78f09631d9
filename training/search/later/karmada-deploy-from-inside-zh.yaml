source: https://github.com/karmada-io/karmada/issues/1232
repo: karmada-io/karmada
kind: question
title: karmada怎么部署到k8s里面
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    启动脚本看下来都是从外部往一个给定的k8s集群部署karmada，有没有在k8s集群内部部署的方式？？

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- installation/installation
- installation/fromsource
- installation/install-with-cli
