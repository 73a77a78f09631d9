source: https://github.com/karmada-io/karmada/issues/5143
repo: karmada-io/karmada
kind: question
title: Cant get the members in
messages:
- role: reporter
  body: |
    Hi ,
    I have one on-prem and one cloud cluster. If i init on the on-prem one and run the register command from create token on the cloud cluster , it can't register because the ip adresse is in a local network , what should i do ? Must I init in the cloud and join the local one ? and then do i move the karmada config file there by hand ?
expect:
  outcome: silent
docs:
- userguide/clustermanager/cluster-registration
