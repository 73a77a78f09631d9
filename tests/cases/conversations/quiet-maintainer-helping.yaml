repo: karmada-io/karmada
title: Work stuck applying
messages:
- role: reporter
  body: Works for member2 stay Applied False since the upgrade to v1.15.0.
- role: maintainer
  body: That looks like the regression we saw in the execution controller last week. Could you try v1.15.1 and tell me if the Work has a suspension field?
- role: reporter
  body: Sure. There's no suspension field. Upgrading now, is the CRD update needed as well?
expect:
  posted: false
note: A maintainer is helping and the question is theirs.
