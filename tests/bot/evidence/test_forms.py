"""One failure gives one diagnosis, in whatever form it arrives."""

import json
import random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.evidence.json_objects import with_objects_as_yaml
from knowledge.loader import load_knowledge
from tests.files import quiet_log, read, tar_of, verdict_on
from tests.text_forms import FORMS, csv_export
from tests.threads import evidence_of, verdict_of

MESSAGES = {
    "etcd-initial-cluster-disagrees": '2026-12-25 05:57:06.511327 C | etcdmain: couldn\'t find local name "a" in the '
    "initial cluster configuration",
    "karmada-member-metrics-missing": "federatedhpa_controller.go:200] unable to get metrics for resource cpu: no "
    "metrics returned from resource metrics API",
    "controller-credentials-rejected": "E0522 21:53:26.598561       1 leaderelection.go:224] error retrieving resource "
    "lock kube-system/kube-controller-manager: Unauthorized",
    "etcd-discovery-size-missing": "2014/10/24 23:16:12 etcdserver: discovery: size key not found",
    "karmada-search-panics-in-old-release": "panic: runtime error: comparing uncomparable type "
    "cache.ResourceEventHandlerFuncs",
}
STATES = {
    "container-oom-killed": {
        "lastState": {"terminated": {"reason": "OOMKilled", "exitCode": 137}},
        "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container=a"}},
    },
    "pod-secret-or-configmap-missing": {
        "state": {"waiting": {"reason": "CreateContainerConfigError", "message": 'secret "db" not found'}}
    },
}
HEALTHY = {"ready": True, "state": {"running": {}}}


def pod(status, name="shop-7d9c6b5f4-x2x7k"):
    container = {"name": "shop", "image": "example.test/shop:1.2"}
    return {
        "kind": "Pod",
        "apiVersion": "v1",
        "metadata": {"name": name, "namespace": "prod"},
        "spec": {"containers": [container | {"resources": {"limits": {"memory": "128Mi"}}}], "nodeName": "worker-1"},
        "status": {"phase": "Running", "containerStatuses": [container | {"ready": False, "restartCount": 7} | status]},
    }


def listed(items, kind="PodList"):
    return {"kind": kind, "apiVersion": "v1", "metadata": {"resourceVersion": "1"}, "items": items}


def cause(verdict):
    return verdict.findings[0].id if verdict.outcome == "diagnose" else None


def cause_of(text, **about):
    return cause(verdict_of(text, summoned=True, **about))


@pytest.mark.parametrize("form", FORMS)
def test_a_message_is_diagnosed_in_every_form(form):
    repos = {name: "karmada-io/karmada" * name.startswith("karmada") for name in MESSAGES}
    assert [cause_of(FORMS[form](text), repo=repos[name]) for name, text in MESSAGES.items()] == list(MESSAGES)


@pytest.mark.parametrize("form", FORMS)
def test_the_patterns_own_examples_keep_their_diagnosis(form):
    examples = (each for pattern in load_knowledge().patterns.values() for each in pattern.examples.fires)
    lines = sorted(each for each in examples if isinstance(each, str) and "\n" not in each.strip())
    sample = random.Random(form).sample(lines, 25)
    assert sum(cause_of(FORMS[form](line)) == cause_of(line) for line in sample) >= 24


@pytest.mark.parametrize("expected", STATES)
@pytest.mark.parametrize(
    "printed",
    [
        yaml.dump,
        json.dumps,
        lambda value: json.dumps(value, indent=4, sort_keys=True),
        lambda value: json.dumps(listed([value]), indent="\t"),
        lambda value: f"It fails:\n```json\n{json.dumps(value, indent=2).rpartition('}')[0][:-12]}\n```\nPlease help",
    ],
    ids=["YAML", "compact", "kubectl", "list", "cut short"],
)
def test_an_object_in_json_reads_like_one_in_yaml(printed, expected):
    assert cause_of(printed(pod(STATES[expected]))) == expected


def test_a_word_longer_than_the_width_does_not_hide_the_wrapping():
    text = f'failed calling webhook "a.example.test": failed to call webhook: Post "https://{"a" * 90}": dial tcp: EOF'
    assert text in [line.text for line in evidence_of(FORMS["word-wrapped at 72"](text)).lines]


def test_a_line_of_json_is_cited_where_it_stood():
    text = json.dumps(pod(STATES["container-oom-killed"]), indent=2)
    (line,) = (line for line in evidence_of(text).lines if line.text == "reason: OOMKilled")
    assert "OOMKilled" in text.split("\n")[line.number - 1]


def test_other_json_stays_as_it_is():
    lines = list(enumerate(['{"kind":"Status","metadata":{},"status":"Failure"}', "{", '"exec-opts": ["a"]', "}"], 1))
    assert list(with_objects_as_yaml(lines)) == lines


@pytest.mark.parametrize("expected", STATES)
@pytest.mark.parametrize("healthy", [0, 600], ids=["short", "too long to keep"])
@pytest.mark.parametrize(
    ("path", "printed"),
    [
        ("support-bundle/cluster-resources/pods/prod.json", lambda items: json.dumps(listed(items), indent=2)),
        ("support-bundle/cluster-resources/pods/old.json", lambda items: json.dumps(items, indent=2)),
        (
            "must-gather/a/namespaces/prod/core/pods.yaml",
            lambda items: "---\n" + yaml.dump(listed(items), Dumper=yaml.CDumper),
        ),
    ],
    ids=["troubleshoot.sh", "bare array", "must-gather"],
)
def test_a_bundles_list_of_pods_is_diagnosed(path, printed, healthy, expected):
    others = json.loads(json.dumps([pod(HEALTHY, f"web-{number}") for number in range(healthy)]))
    items = [*others[::2], pod(STATES[expected]), *others[1::2]]
    verdict = verdict_on(read(tar_of({path: printed(items), "version.yaml": "kind: SupportBundle"})))
    assert cause(verdict) == expected and verdict.findings[0].evidence[0].file.endswith(path)


def test_of_a_long_list_of_other_objects_those_with_an_unmet_condition_are_kept():
    def binding(name, status):
        conditions = [{"type": "Scheduled", "status": status, "message": "x" * 300}]
        return {"kind": "ResourceBinding", "metadata": {"name": name}, "status": {"conditions": conditions}}

    items = [binding(f"web-{number}", str(number != 400)) for number in range(800)]
    (file,) = read(json.dumps(listed(items, "List"), indent=4))
    assert "web-400" in file.text and file.text.count("web-") == 1


@pytest.mark.parametrize(
    "path",
    ["a/cluster-resources/pods/logs/prod/db-0/db-previous.log", "a/namespaces/prod/pods/db-0/db/db/logs/current.log"],
)
def test_a_bundles_log_belongs_to_its_pod(path):
    assert [file.source for file in read(tar_of({path: quiet_log(3)}))] == ["prod/db-0"]


@pytest.mark.parametrize(
    ("header", "row"),
    [("time,message,", "1,{},"), (",Time,Line", "0,1,{}"), ("message;pod", "{};web"), ("", "2025-06-24 01:28:11,{}")],
)
def test_the_column_of_messages_is_found_in_any_export(header, row):
    text = "\n".join([header, row.format('"say ""no"", twice"')])
    assert [line.text for line in evidence_of(text).lines] == ['say "no", twice']


def test_a_long_csv_export_is_read_by_its_messages():
    log = f"{quiet_log(4000)}{MESSAGES['etcd-initial-cluster-disagrees']}\n{quiet_log(4000)}"
    verdict = verdict_on(read(csv_export(log)))
    assert (cause(verdict), verdict.findings[0].evidence[0].line) == ("etcd-initial-cluster-disagrees", 4002)


texts = st.text("ab: #'\"-\\é", max_size=6).filter(lambda text: text == text.strip())
values = st.recursive(
    texts | st.integers(0, 9) | st.booleans(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "b.c/d", "e"]), inner, max_size=3)
    ),
    max_leaves=8,
)


@given(values, st.sampled_from([None, 2]))
def test_the_yaml_says_what_the_json_said(value, indent):
    item = {"kind": "A", "spec": {"a": value}}
    lines = with_objects_as_yaml(list(enumerate(json.dumps(item, indent=indent).split("\n"), 1)))
    assert yaml.safe_load("\n".join(text for _, text in lines)) == item
