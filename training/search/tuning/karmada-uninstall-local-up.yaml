source: https://github.com/karmada-io/karmada/issues/2306
repo: karmada-io/karmada
kind: question
title: Uninstalling a karmada made by local-up-karmada.sh
messages:
- role: reporter
  body: |
    How do I remove karmada if local-up-karmada.sh installed it
expect:
  outcome: silent
docs: []
