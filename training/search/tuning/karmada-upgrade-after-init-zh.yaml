source: https://github.com/karmada-io/karmada/issues/4487
repo: karmada-io/karmada
kind: question
title: 用karmadactl装的集群要怎么升级
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    用karmadactl命令装的，升级怎么做

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- administrator/upgrading/how-to-upgrade
