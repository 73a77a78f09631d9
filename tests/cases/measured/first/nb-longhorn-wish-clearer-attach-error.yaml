source: https://github.com/longhorn/longhorn/issues/1700
repo: longhorn/longhorn
kind: feature
title: '[BUG] Clearer error message when scheduling fails'
messages:
- role: reporter
  body: |
    If a volume cannot be scheduled and attached, csi-attacher logs

    Status [500 Internal Server Error]. Body: [detail=, message=unable to attach volume pvc-a9ca3dde-dbb1-4ea7-9f1e-bb3769721e3d to node1: volume pvc-a9ca3dde-dbb1-4ea7-9f1e-bb3769721e3d not scheduled, code=Server Error] from [http://longhorn-backend:9500/v1/volumes/pvc-a9ca3dde-dbb1-4ea7-9f1e-bb3769721e3d?action=attach]

    Users may find this confusing, as the root cause is hard to tell from it.

    When the reason is a lack of space, could the log say so?
    That would speed up debugging of problems such as too little free space.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A request for a better message, labelled enhancement; the maintainer proposed new wording.
