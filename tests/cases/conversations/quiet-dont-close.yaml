repo: karmada-io/karmada
title: Scheduler ignores weights sometimes
messages:
- role: reporter
  body: With staticWeightList 2:1 I sometimes get the wrong split. v1.13.2.
- role: reporter
  body: Please keep this open, I'm still collecting the data you asked for.
expect:
  posted: false
  state: waiting-for-reporter
note: The thread stays open and waiting.
