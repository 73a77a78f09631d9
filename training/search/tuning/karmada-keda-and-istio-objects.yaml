source: https://github.com/karmada-io/karmada/issues/1849
repo: karmada-io/karmada
kind: question
title: way to send keda.sh cr, istio cr and our own cr to member clusters with karmada?
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    I run 4 kubernetes clusters in separate data centers. One http service of ours is made of deployment, service, ingress and configmap, plus keda objects, istio gateway and virtual service, plus some custom cr. All of it has to reach the member clusters. How is this done with karmada?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
expect:
  outcome: silent
docs:
- tutorials/crd-application
- faq/faq
- userguide/scheduling/propagation-policy
- reference/karmada-api/policy-resources/propagation-policy-v1alpha1
- reference/karmada-api/policy-resources/cluster-propagation-policy-v1alpha1
