source: https://github.com/kubernetes/kubernetes/issues/55271
repo: kubernetes/kubernetes
kind: feature
title: A single controller should not make kube-controller-manager exit
messages:
- role: reporter
  body: |
    In #55022 we saw a crashlooping controller break the cold boot of a cluster: controller-manager never stayed up long enough to run the deployment that would have cured the problem.

    We ought to audit all that runs inside kube-controller-manager, so that each piece fails gracefully enough to avoid crashloops, or restarts on its own and not with the whole process.

    Further out, we could class the controllers by run level or bootstrap order (#54522) and either split them into separate binaries or change the start-up order in kcm, so this can't happen again.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A maintainer's design proposal, though labelled kind/bug.
