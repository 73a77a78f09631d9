source: https://github.com/karmada-io/karmada/issues/2142
repo: karmada-io/karmada
kind: question
title: 'maintaining karmada in production: backup, upgrade, HA?'
messages:
- role: reporter
  body: |
    4 kubernetes clusters in 4 datacenters, karmada installed in one with remote-up-karmada.sh, the other 3 joined. Is this architecture right? karmada will need upgrades, and data needs backup and restore. What if karmada is down or its etcd data is lost?
expect:
  outcome: silent
docs:
- installation/ha-installation
- installation/ha-installation-with-cli
- administrator/upgrading/how-to-upgrade
