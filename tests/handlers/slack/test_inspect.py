"""`/kubetriage inspect`"""

import pytest
import yaml

from bot.errors import InputError
from handlers.slack.inspection import load_grants
from tests.standins.cluster.canned import canned_server, crashing_pod, pod_table
from tests.standins.slack.workspace import MAINTAINER, REPORTER, SUPPORT


@pytest.fixture
def cluster(tmp_path):
    with canned_server(tmp_path / "config") as server:
        server.answers["/api/v1/namespaces/shop/pods"] = pod_table(crashing_pod("web", reason="OOMKilled"))
        yield server


@pytest.fixture
def grants(cluster, tmp_path):
    def write(**changes):
        grant = {"kubeconfig": "config", "users": [MAINTAINER], "namespaces": ["shop"]} | changes
        (tmp_path / "inspect.yaml").write_text(yaml.safe_dump({"test": grant}))
        return tmp_path / "inspect.yaml"

    return write


@pytest.fixture
def ask(slack, start_bot, grants):
    def answer(typed, by=MAINTAINER, **changes):
        slack.command(typed, by=by)
        start_bot({"KUBETRIAGE_SLACK_INSPECT": str(grants(**changes))}).settle()
        return slack.told(by)[0]

    return answer


def test_it_is_off_by_default(slack, bot):
    slack.command("inspect test")
    bot.settle()
    assert "switched off" in slack.told()[0]


def test_a_listed_person_privately_gets_the_listed_namespaces_and_nothing_else(slack, cluster, ask):
    answer = ask("inspect")
    assert "memory limit" in answer and "kubectl --context test " in answer and str(cluster.kubeconfig) not in answer
    assert "Share in channel" not in str(slack.ephemerals) and not slack.messages[SUPPORT]
    assert {path for path in cluster.asked if "/namespaces/shop/" not in path} == {"/version", "/apis"}


def test_a_grant_for_all_namespaces_covers_the_nodes(cluster, ask):
    assert "Nothing unhealthy" in ask("inspect test", namespaces=["*"]) and "/api/v1/nodes" in cluster.asked


@pytest.mark.parametrize(
    ("typed", "by", "reason"),
    [
        ("inspect test shop", REPORTER, "not listed"),
        ("inspect prod", MAINTAINER, "Your contexts"),
        ("inspect test kube-system", MAINTAINER, "Your namespaces"),
    ],
)
def test_what_is_not_listed_never_reaches_the_cluster(cluster, ask, typed, by, reason):
    assert reason in ask(typed, by) and not cluster.asked


def test_a_failure_is_answered_at_once(cluster, ask):
    cluster.answers["/version"] = (401, b"", {})
    assert "rejects the credentials" in ask("inspect")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"users": ["alice"]}, "not a member ID"),
        ({"namespaces": []}, "length >= 1"),
        ({"namespaces": ["shop-*"]}, "neither a namespace"),
        ({"kubeconfig": "absent"}, "no kubeconfig"),
        ({"namespace": "shop"}, "unknown key"),
    ],
)
def test_a_bad_list_is_refused_at_start(grants, change, reason):
    with pytest.raises(InputError, match=reason):
        load_grants(grants(**change))
