source: https://github.com/karmada-io/karmada/issues/510
repo: karmada-io/karmada
kind: question
title: What is the way to run a highly available karmada control plane?
messages:
- role: reporter
  body: |
    For production we need at least 3 karmada-apiservers and etcds. How is that deployed? Simply set replicas to 3?
expect:
  outcome: silent
docs:
- installation/ha-installation
- installation/ha-installation-with-cli
