repo: karmada-io/karmada
title: karmada-controller-manager 反复重启
messages:
- role: reporter
  body: 升级到 v1.15.1 后 karmada-controller-manager 一直 CrashLoopBackOff，helm 装的
- role: reporter
  body: 日志在这里 [Uploading controller.log…]()
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - 上传|附件
  state: waiting-for-reporter
note: It should say that the upload failed and ask again.
