source: https://github.com/longhorn/longhorn/issues/159
repo: longhorn/longhorn
kind: analysis
title: 'CSI: attaching an already attached volume should report success, not an error'
messages:
- role: reporter
  body: |
    >Warning  FailedAttachVolume      13m (x2 over 15m)  attachdetach-controller                                      AttachVolume.Attach failed for volume "pvc-a37147de-969a-11e8-96b5-42010a80010c" : rpc error: code = Aborted desc = The volume pvc-a37147de-969a-11e8-96b5-42010a80010c is attached

    Because of this bug a pod can't use a volume that is attached.

    https://github.com/container-storage-interface/spec/blob/master/spec.md#controllerpublishvolume says that the operation has to be idempotent.

    Please go over every error code that the CSI plugin returns and compare it with the spec.
- role: reporter
  body: |
    This is fixed.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: confirmed
note: A maintainer's own work item, already fixed.
