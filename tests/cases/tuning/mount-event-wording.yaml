source: https://github.com/kubernetes/kubernetes/issues/40905
repo: kubernetes/kubernetes
kind: feature
title: 'Usability: failed mount events are too hard for people to read'
messages:
- role: reporter
  body: |
    Users see this message all the time and need to understand it, yet we've buried the point under UIDs and spec names.

    ```
      1h  1h  9  {kubelet 10.1.2.2}  Warning  FailedMount  MountVolume.SetUp failed for volume "kubernetes.io/configmap/39e819a4-e9ad-11e6-addf-080027893417-config-volume" (spec.Name: "config-volume") pod "39e819a4-e9ad-11e6-addf-080027893417" (UID: "39e819a4-e9ad-11e6-addf-080027893417") with: configmaps "prometheus" not found
    ```

    I'm pretty sure it ought to read: `Unable to start pod - the referenced configmap "prometheus" does not exist`
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A developer proposes better wording; a maintainer took it on.
