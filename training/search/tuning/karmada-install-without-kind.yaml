source: https://github.com/karmada-io/karmada/issues/303
repo: karmada-io/karmada
kind: question
title: install karmada and not use Kind
messages:
- role: reporter
  body: |
    Is it possible to install karmada with no Kind? A cluster of mine is running already, can karmada go directly in there？I did not find docs for it. With Kind I hit many network problems.
expect:
  outcome: silent
docs:
- installation/installation
- installation/fromsource
- installation/install-with-cli
