source: https://github.com/karmada-io/karmada/issues/688
repo: karmada-io/karmada
kind: question
title: 和kubefed v2最大的区别是什么
messages:
- role: reporter
  body: |
    想问下karmada跟kubefed v2有哪些不同？看roadmap是调度上多了些策略？另外kubefed v2已经不用apiserver组件了。
expect:
  outcome: silent
docs:
- administrator/migration/migration-from-kubefed
- core-concepts/introduction
