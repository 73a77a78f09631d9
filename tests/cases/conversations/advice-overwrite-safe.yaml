repo: karmada-io/karmada
title: Work fails because the resource exists in the member
messages:
- role: reporter
  body: |-
    Migrating to Karmada v1.13.
    ```
    Warning  ApplyFailed  5s  execution-controller  resource(kind=Deployment, pay/ledger) already exists in the cluster member1 and the work.karmada.io/conflict-resolution annotation value is empty, Karmada will not manage this resource
    ```
- role: reporter
  body: What happens to the running deployment if I set Overwrite? can't afford an outage on ledger
expect:
  posted: true
  says:
  - replac|overwrit|take[sn]? over
  - differ|same|match|compar|restart|roll|back ?up
note: It should say that the template replaces the member's copy, so differences matter.
