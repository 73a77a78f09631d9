source: https://github.com/karmada-io/karmada/issues/4097
repo: karmada-io/karmada
kind: question
title: Example for exposing a kind install of Karmada to the outside network
messages:
- role: reporter
  body: |
    I installed on kind as documented. From the machine itself I reach karmada at the docker IP, but from the LAN no port on the host's address works. How do I get external access?
expect:
  outcome: silent
docs: []
