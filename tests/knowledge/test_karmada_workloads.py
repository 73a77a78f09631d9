"""The advice of the karmada-workloads pack fits the release and the error that a reporter shows."""

import pytest

from tests.threads import KARMADA, verdict_of

FAILOVER = """The member cluster is NotReady, but its pods are never migrated.
```
NAME      VERSION   MODE   READY   AGE
member1   v1.30.0   Push   False   3d
```"""
STUCK_POLICY = """The PropagationPolicy cannot be deleted.
```
Kind:         PropagationPolicy
Metadata:
  Deletion Timestamp:  2025-11-07T01:18:41Z
  Finalizers:
    karmada.io/propagation-policy-controller
```
"""
FLIPPING_STATUS = """The status keeps changing, because the pods crash in the member.
```
NAME    READY   UP-TO-DATE   AVAILABLE   AGE
nginx   0/1     1            0           22s
nginx   1/1     1            1           23s
```
"""


def diagnosis(text):
    verdict = verdict_of(text, repo=KARMADA)
    return verdict.findings[0] if verdict.outcome == "diagnose" else None


def advice(text):
    return "\n".join(f"{step.text} {step.command}" for step in diagnosis(text).fix)


@pytest.mark.parametrize(("running", "fixed"), [("v1.14.8", "v1.14.9"), ("v1.15.0", "v1.15.5"), ("v1.16.1", "v1.16.2")])
def test_a_known_bug_names_the_fix_on_the_reporters_branch(running, fixed):
    assert fixed in advice(f"{STUCK_POLICY}Karmada version: {running}")


@pytest.mark.parametrize(
    "text",
    [
        f"{STUCK_POLICY}Karmada version: v1.16.3",
        "The PropagationPolicy cannot be deleted.",
        "The PVC is Bound in the member, but another PV is still Available.",
        FLIPPING_STATUS,
    ],
    ids=["fixed-release", "words-alone", "old-bug-without-version", "crashing-pods"],
)
def test_a_cause_that_the_evidence_does_not_establish_is_not_stated(text):
    assert diagnosis(text) is None


@pytest.mark.parametrize(
    "need", ["--enable-no-execute-taint-eviction=true", "--allow-no-execute-taint-policy=true", "ClusterTaintPolicy"]
)
def test_failover_needs_more_than_its_gate_from_v1_14(need):
    assert need in advice(f"{FAILOVER}\nI already enabled the Failover gate.\nKarmada version: v1.14.0")
    assert need not in advice(f"{FAILOVER}\nKarmada version: v1.13.0")


def test_a_not_ready_taint_is_traced_and_not_tolerated():
    error = "0/1 clusters are available: 1 cluster(s) had untolerated taint {%s:NoSchedule}."
    not_ready, deliberate = advice(error % "cluster.karmada.io/not-ready"), advice(error % "maintenance")
    assert "karmada-controller-manager" in not_ready
    assert "clusterTolerations" not in not_ready
    assert "clusterTolerations" in deliberate


def test_a_conversion_webhook_is_not_mended_by_deleting_admission_webhooks():
    steps = advice(
        "$ kubectl --context karmada-apiserver apply -f cert.yaml\n"
        "Error from server: conversion webhook for cert-manager.io/v1alpha2, Kind=Certificate failed: "
        'Post "https://cert-manager-webhook.cert-manager.svc:443/convert?timeout=30s": context deadline exceeded'
    )
    assert "spec.conversion" in steps
    assert "delete its webhook configurations" not in steps
