source: https://github.com/karmada-io/karmada/issues/1694
repo: karmada-io/karmada
kind: feature
title: karmadactl promote 会支持一次接管多个资源吗？
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    我们有个业务集群，里面已经跑着很多工作负载。把它加成karmada的成员集群后，karmadactl promote 有没有计划支持批量接管？或者join的时候就把已有的工作负载都自动接管过来。
    **What do you think about this question?**:
    希望有更省事的接管办法，存量工作负载多的时候尤其需要。
    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature wish under the question template.
