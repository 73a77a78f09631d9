source: https://github.com/karmada-io/karmada/issues/7069
repo: karmada-io/karmada
kind: analysis
title: The QuotaExceeded reason is no longer used when FRQ limits are exceeded
messages:
- role: reporter
  body: |
    **What happened**:
    Low priority, but I'm filing it anyway. When FRQ limits are exceeded, the condition added to the RB now has the generic `SchedulerError` reason and not `QuotaExceeded`. That seems wrong, as an exceeded quota is no scheduler error.

    It changed when the RB validation webhook was refactored: https://github.com/karmada-io/karmada/pull/6611/files#diff-b8020421c760e9ea07cb49bd49e3604078f0351faaa7f60e3b13e7f372ea73adL326

    We could either make the validating webhook add this custom reason, or have the scheduler parse the error message in place of checking for the `QuotaExceeded` reason.

    **What you expected to happen**:

    The condition carries the right reason, for example:

    ```yaml
    status:
      conditions:
      - lastTransitionTime: "2026-01-02T19:35:30Z"
        message: 'admission webhook "resourcebinding.karmada.io" denied the request: FederatedResourceQuota(team-a/federated-quota)
          exceeded for resource cpu: requested sum 32500m, limit 30.'
        reason: QuotaExceeded
        status: "False"
        type: Scheduled
    ```

    **Environment**:
    - Karmada version: 1.16
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A contributor's code-level report that already names its cause and fixes; the quota error is the wanted output, not the problem (namespace replaced).
