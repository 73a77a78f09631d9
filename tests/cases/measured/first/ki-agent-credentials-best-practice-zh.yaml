source: https://github.com/karmada-io/karmada/issues/4485
repo: karmada-io/karmada
kind: question
title: Pull模式下agent默认保存着karmada-apiserver的高权限凭据，能否提供一份权限收敛的最佳实践
messages:
- role: reporter
  body: |
    **What happened**:
    按默认方式装agent，karmada-apiserver的高权限凭据会被放进member集群。

    **What you expected to happen**:
    希望有一份最佳实践，指导用户让agent用低权限凭据和karmada-apiserver通信
    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A request for a best-practice guide on the bug template; a maintainer said it is not a bug.
