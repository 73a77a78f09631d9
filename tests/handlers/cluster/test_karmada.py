"""`inspect` on Karmada's objects, shaped as its controllers leave them."""

import json

import pytest

from tests.standins.cluster.canned import canned_server, table

BINDINGS = "/apis/work.karmada.io/v1alpha2/resourcebindings"
WORKS = "/apis/work.karmada.io/v1alpha1/works"
DEPLOYMENTS = "/apis/apps/v1/deployments"
OLD = "2020-01-01T00:00:00Z"
EXISTS = (
    "resource(kind=ConfigMap, shop/web) already exists in the cluster member1 and Karmada will not manage this "
    "resource because the conflict resolution is Abort"
)
PLACED = {"placement": {}, "clusters": [{"name": "member1"}]}
REQUIRED = {"requiredBy": [{"name": "web-deployment", "clusters": [{"name": "member1"}]}]}
BOTH = {"placement": {}, "clusters": [{"name": "member1"}, {"name": "member2"}]}
SECOND_PAUSED = BOTH | {"suspension": {"dispatchingOnClusters": {"clusterNames": ["member2"]}}}


def thing(name, namespace="shop", **metadata):
    return {"metadata": {"name": name, "namespace": namespace, "uid": name, "creationTimestamp": OLD, **metadata}}


def binding(spec, applied=None, **conditions):
    status = {"conditions": [{"type": kind, "status": str(value)} for kind, value in conditions.items()]}
    if applied is not None:
        outcome = {"applied": True} if applied is True else {"appliedMessage": applied}
        status["aggregatedStatus"] = [{"clusterName": "member1", **outcome}]
    return thing("web-deployment") | {"kind": "ResourceBinding", "spec": spec, "status": status}


def event(reason, minute, message=""):
    about = {"kind": "ResourceBinding", "namespace": "shop", "name": "web-deployment", "uid": "web-deployment"}
    details = {"reason": reason, "message": message, "type": "Warning" if "Failed" in reason else "Normal"}
    return thing(reason) | details | {"involvedObject": about, "lastTimestamp": f"2020-01-01T00:0{minute}:00Z"}


@pytest.fixture
def karmada(tmp_path):
    with canned_server(tmp_path / "karmada") as world:
        world.answers["/apis/apiextensions.k8s.io/v1/customresourcedefinitions"] = (403, {}, {})
        yield world


@pytest.fixture
def inspect(run, server, karmada):
    words = ("inspect", "--json", "--kubeconfig", server.kubeconfig, "--karmada-kubeconfig", karmada.kubeconfig)
    return lambda: json.loads(run(*words).stdout)


def states(report):
    return [each["status"] for each in report["subjects"]]


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (binding({}, FullyApplied=False), []),
        (binding(REQUIRED, True, FullyApplied=True), []),
        (binding(REQUIRED, EXISTS, FullyApplied=False), ["Not applied"]),
        (binding(REQUIRED | {"placement": {}}, True, Scheduled=False), ["Not scheduled"]),
        (binding(PLACED | {"suspension": {"dispatching": True}}, "", Scheduled=True, FullyApplied=False), []),
        (binding(SECOND_PAUSED, True, Scheduled=True, FullyApplied=False), []),
        (binding(SECOND_PAUSED, EXISTS, Scheduled=True, FullyApplied=False), ["Not applied"]),
        (binding({"placement": {}, "suspension": {"scheduling": True}}), []),
        (binding({"placement": {}}), ["Not scheduled"]),
        (binding(PLACED, Scheduled=True), ["Not applied"]),
    ],
)
def test_dependencies_and_suspended_bindings_are_judged_as_karmada_treats_them(karmada, inspect, item, expected):
    karmada.answers[BINDINGS] = table(item)
    assert states(inspect()) == expected


def test_a_failure_that_only_an_event_tells_is_found_until_it_is_mended(karmada, inspect):
    events = [event("SyncWorkSucceed", 1), event("SyncWorkFailed", 2, "the override does not apply")]
    karmada.answers[BINDINGS] = table(binding(PLACED, True, Scheduled=True, FullyApplied=True))
    karmada.answers["/api/v1/events"] = table(events[1])
    karmada.answers["/api/v1/namespaces/shop/events"] = lambda _: table(*events)
    report = inspect()
    assert states(report) == ["Not synced"] and "the override does not apply" in report["reply"]
    events.append(event("SyncWorkSucceed", 3))
    assert states(inspect()) == []


def test_before_permanent_ids_a_failure_is_still_listed_once(karmada, inspect):
    owner = {"resourcebinding.karmada.io/namespace": "shop", "resourcebinding.karmada.io/name": "web-deployment"}
    karmada.answers[BINDINGS] = table(binding(PLACED, EXISTS, Scheduled=True, FullyApplied=False))
    works = thing("web-1", "karmada-es-member1", annotations=owner), thing("other", "karmada-es-member1")
    karmada.answers[WORKS] = table(*works, Applied="False")
    assert [each["name"] for each in inspect()["subjects"]] == ["web-deployment", "other"]


def test_a_component_that_is_scaled_to_zero_is_diagnosed_and_an_application_is_not(server, inspect):
    stopped = {"kind": "Deployment", "spec": {"replicas": 0}}
    items = thing("karmada-scheduler", "karmada-system") | stopped, thing("web") | stopped
    server.answers[DEPLOYMENTS] = table(*items, **{"Ready": "0/0", "Up-to-date": 0, "Available": 0, "Age": "9d"})
    report = inspect()
    assert states(report) == ["Scaled to zero"] and report["findings"][0]["id"] == "karmada-component-scaled-to-zero"


def test_a_ready_cluster_that_is_being_deleted_is_a_subject(karmada, inspect):
    member = thing("member1", "", deletionTimestamp=OLD) | {"kind": "Cluster", "spec": {"syncMode": "Push"}}
    member |= {"apiVersion": "cluster.karmada.io/v1alpha1", "status": binding({}, Ready=True)["status"]}
    karmada.answers["/apis/cluster.karmada.io/v1alpha1/clusters"] = table(member)
    report = inspect()
    assert states(report) == ["Being deleted"] and report["findings"][0]["id"] == "karmada-unjoin-stuck"


def test_a_template_without_a_binding_is_found_unless_bindings_cannot_be_listed(karmada, inspect):
    claimed = thing("till", labels={"propagationpolicy.karmada.io/permanent-id": "1"})
    karmada.answers[DEPLOYMENTS] = table(thing("web"), thing("cart"), claimed, thing("dns", "kube-system"))
    karmada.answers[BINDINGS] = table(binding(PLACED, True, Scheduled=True, FullyApplied=True))
    report = inspect()
    assert [(each["name"], each["status"]) for each in report["subjects"]] == [
        ("cart", "No policy"),
        ("till", "No binding"),
    ]
    assert report["findings"][0]["id"] == "karmada-no-policy-matches" and report["outcome"] == "diagnose"
    karmada.answers[BINDINGS] = (403, {}, {})
    assert states(inspect()) == []
