source: https://github.com/external-secrets/external-secrets/issues/3676
repo: external-secrets/external-secrets
kind: feature
title: caProvider for BitwardenSecretsManager
messages:
- role: reporter
  body: |
    **Is your feature request related to a problem? Please describe.**
    The BitwardenSecretsManager provider needs a certificate for HTTPS, and cert-manager can issue it. But the caBundle can't then be injected into the ClusterSecretStore, so rotation and re-issuing aren't automatic.

    **Describe the solution you'd like**
    Support `caProvider` here as the Kubernetes provider does, so the CA is read from the Secret that cert-manager maintains.

    **Describe alternatives you've considered**
    A CronJob that checks and updates the CA, or updating it by hand now and then.
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A feature request, which the maintainer took up.
