repo: karmada-io/karmada
title: Propagation does nothing
messages:
- role: reporter
  body: Installed Karmada 1.14 with the helm chart. I created a Deployment and a policy and nothing arrives in the member.
- role: reporter
  body: Where do I get this "Karmada API server kubeconfig" from? I have only my normal ~/.kube/config
expect:
  posted: true
  says:
  - karmada-kubeconfig|get secret
note: It should name the secret that the chart creates.
