"""What counts as unhealthy, which version runs, and what the roles grant."""

from datetime import UTC, datetime, timedelta

import pytest
import yaml

from handlers.cluster import resources as r
from handlers.cluster.karmada import running_version
from handlers.cluster.pod_health import current_events, health, troubled_containers
from handlers.cluster.resources import Row
from tests.standins.cluster.canned import crashing_pod
from tests.standins.cluster.failures import ROLES
from tests.standins.cluster.kubelet import RUNNING, crashing, waiting

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def ago(minutes):
    return (NOW - timedelta(minutes=minutes)).isoformat()


def pod(*states, age=60, phase="Running", **metadata):
    ready = {"type": "Ready", "status": str(all(state["ready"] for state in states))}
    return {
        "metadata": {"creationTimestamp": ago(age), "uid": "own", **metadata},
        "status": {"phase": phase, "conditions": [ready], "containerStatuses": list(states)},
    }


def restarted(minutes, code=1):
    return RUNNING | {"lastState": {"terminated": {"exitCode": code, "finishedAt": ago(minutes)}}}


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (pod(RUNNING), "healthy"),
        (pod(restarted(1)), "failing"),
        (pod(restarted(30)), "healthy"),
        (pod(restarted(1, code=0)), "healthy"),
        (pod(RUNNING | {"ready": False}), "failing"),
        (pod(waiting("ContainerCreating"), age=1), "starting"),
        (pod(waiting("ContainerCreating"), age=5), "failing"),
        (pod(waiting("ErrImagePull"), age=0), "failing"),
        (pod(phase="Succeeded"), "healthy"),
        (pod(phase="Failed"), "failing"),
        (pod(crashing(), deletionTimestamp=ago(0)), "healthy"),
        (pod(RUNNING, deletionTimestamp=ago(5)), "failing"),
    ],
)
def test_health(item, expected):
    assert health(item, NOW) == expected


def test_only_a_failing_container_that_ran_has_its_log_read():
    failing = crashing()
    finished = {"ready": False, "state": {"terminated": {"exitCode": 0}}}
    assert troubled_containers(pod(RUNNING, finished, failing, waiting("PodInitializing")), NOW) == [failing]


def test_events_are_this_pods_own_or_its_static_manifests():
    events = [{"involvedObject": {"uid": uid}} for uid in ("own", "hash", "namesake")]
    static = pod(crashing(), annotations={"kubernetes.io/config.mirror": "hash"})
    assert current_events(static, events) == events[:2]


@pytest.mark.parametrize(
    ("tags", "log", "expected"),
    [
        (["v1.14.2@sha256:0a1b", "v1.13.0"], "", "v1.13.0"),
        (["latest"], 'karmada-controller-manager version: version.Info{GitVersion:"v1.15.0-beta.0"', "v1.15.0-beta.0"),
        (["latest"], 'karmada-controller-manager version: version.Info{GitVersion:"v0.0.0-master"', None),
        (["latest"], "", None),
    ],
)
def test_the_running_version(tags, log, expected):
    pods = (crashing_pod("cm", image=f"karmada/karmada-controller-manager:{tag}") for tag in tags)
    assert running_version([(Row("cm", "", {}, each), log) for each in pods]) == expected


ON_HOST = (r.PODS, r.EVENTS, r.CLAIMS, r.NODES, *r.WORKLOADS, r.API_SERVICES)
ON_KARMADA = (r.EVENTS, r.API_SERVICES, r.CRDS, r.MEMBERS, *r.BINDINGS, *r.TEMPLATES, r.WORKS)


@pytest.mark.parametrize(
    ("file", "listed", "more"),
    [("inspect.yaml", ON_HOST, {("get", "", "pods/log")}), ("inspect-karmada.yaml", ON_KARMADA, set())],
)
def test_a_role_grants_what_is_read_and_no_more(file, listed, more):
    rules = [rule for role in yaml.safe_load_all((ROLES / file).read_text()) for rule in role["rules"]]
    granted = {(v, g, r) for rule in rules for v in rule["verbs"] for g in rule["apiGroups"] for r in rule["resources"]}
    assert granted == {("list", each.group, each.plural) for each in listed} | more
