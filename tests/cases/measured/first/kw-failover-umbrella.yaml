source: https://github.com/karmada-io/karmada/issues/6317
repo: karmada-io/karmada
kind: task
title: '[Umbrella] Improve Cluster Failover'
messages:
- role: reporter
  body: |
    **Background**

    My proposal for improving Cluster Failover is in #6274. Going by its design, the changes break down like this:

    - [ ] 0. Proposal #6274
    - [ ] 1. Deciding that a cluster has failed
      - [ ] Add the ClusterTaintPolicy API (1.14)
      - [ ] Add a controller that watches the cluster's status conditions and changes the Cluster's taints as the user's ClusterTaintPolicy says (1.14)
      - [ ] UT & E2E (1.14)
      - [ ] Describe it in the feature docs (1.14)
    - [ ] 2. Taint types and their behaviour
      - [ ] Change the controller so that Karmada no longer taints the Cluster on its own (1.14)
      - [ ] Reword the comments on the NoSchedule and NoExecute effects to say when they apply (1.14)
      - [ ] Add a new taint type: taint{effect: PreferNoExecute} (1.14)
    - [ ] 3. Per-application strategy for migrating off a failed cluster
      - [ ] Add the API for it to PropagationPolicy / Cluster Propagation Policy (1.14)
      - [ ] Have the controller pass the strategy on to ResourceBinding / ClusterResourceBinding (1.14)
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A maintainer's tracking issue, full of failure words.
