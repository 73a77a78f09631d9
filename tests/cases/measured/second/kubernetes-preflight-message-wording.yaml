source: https://github.com/kubernetes/kubernetes/issues/34927
repo: kubernetes/kubernetes
kind: feature
title: wording of the kubeadm pre-flight output should be improved
messages:
- role: reporter
  body: |
    ```
    <cmd/init> Running pre-flight checks
    <preflight/checks> WARNING: kubelet service is not enabled, please run 'systemctl enable kubelet.service'

    kubeadm: I am an alpha version, my authors welcome your feedback and bug reports
    kubeadm: please create issue an using https://github.com/kubernetes/kubernetes/issues/new
    kubeadm: and make sure to mention @kubernetes/sig-cluster-lifecycle. Thank you!
    <cmd/init> preflight check error
      count: 2
      msg:
        ebtables not found in system path
        ethtool not found in system path
    ```

    For one, there are typos in it. It also never says how the checks can be skipped.

    I would prefer something like:

    ```
    <cmd/init> preflight check error - 2 check(s) failed:
        - ebtables not found in system path
        - ethtool not found in system path
    <cmd/init> if you know what you are doing, you can skip pre-flight checks with `--skip-preflight`
    ```
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A developer proposes new wording for a message; no request for support.
