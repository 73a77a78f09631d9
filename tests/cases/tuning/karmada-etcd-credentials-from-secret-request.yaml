source: https://github.com/karmada-io/karmada/issues/5242
repo: karmada-io/karmada
kind: feature
title: Read external etcd client credentials from a Secret
messages:
- role: reporter
  body: |
    **What would you like to be added**:
    An operator-managed Karmada instance can use an external Etcd cluster, but today the client credentials, private key included, have to be written [inline](https://github.com/karmada-io/karmada/blob/master/operator/pkg/apis/operator/v1alpha1/type.go#L199) in the Karmada CR. Please allow loading them from a secret, much as the credentials of a push-mode member come from a [secret](https://github.com/karmada-io/karmada/blob/master/pkg/apis/cluster/types.go#L80).

    **Why is this needed**:
    Our company is building a managed Karmada platform on the operator. To keep tenant control planes in GitOps we need the CR to refer to a secret for these credentials.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A feature request.
