source: https://github.com/kubernetes-sigs/kind/issues/3033
repo: kubernetes-sigs/kind
kind: task
title: systemd-run command in the docs should have --property=Delegate=yes
messages:
- role: reporter
  body: |
    The docs from #2981 show how to start kind through systemd-run, but leave out `--property=Delegate=yes`. Please add it.

    As I understand it, `Delegate=yes` is the right setting whenever a process manages its own subtree of cgroups. It may work without, perhaps because users own their cgroup hierarchy anyway (I did not investigate), but the docs ought to show the correct form.

    I believe this is the `i-like-islands` scenario of https://systemd.io/CGROUP_DELEGATION/#three-scenarios
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A documentation chore.
