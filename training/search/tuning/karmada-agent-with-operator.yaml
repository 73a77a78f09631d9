source: https://github.com/karmada-io/karmada/issues/7031
repo: karmada-io/karmada
kind: question
title: How the Karmada agent should be deployed
messages:
- role: reporter
  body: |
    My control plane was installed by Helm and the Karmada Operator, and `karmadactl register` runs into many permission problems. What is the recommended way to deploy the agent here? Is register only meant for control planes made by karmadactl init?
expect:
  outcome: silent
docs:
- userguide/clustermanager/cluster-registration
