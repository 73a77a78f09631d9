source: https://github.com/karmada-io/karmada/issues/3146
repo: karmada-io/karmada
kind: question
title: karmada能管理第三方的k8s控制器吗？
messages:
- role: reporter
  body: |
    比如阿里的kruise这种第三方控制器，karmada能管吗？能的话要怎么操作？
expect:
  outcome: silent
docs:
- userguide/globalview/customizing-resource-interpreter
- reference/karmada-api/config-resources/resource-interpreter-customization-v1alpha1
- tutorials/crd-application
