"""`inspect` and `collect` with bad input, and with servers that misbehave."""

import json
import os

import pytest

from tests.standins.cluster.canned import canned_server, crashing_pod, pod_table, table
from tests.standins.cluster.control_plane import free_port, write_kubeconfig

PODS = "/api/v1/pods"
LOG = "/api/v1/namespaces/shop/pods/web/log"
FORBIDDEN = (403, {"message": "forbidden"}, {})


@pytest.fixture
def inspect(run, server):
    server.answers[PODS] = pod_table(crashing_pod("web"))
    return lambda *words: json.loads(run("inspect", "--kubeconfig", server.kubeconfig, "--json", *words).stdout)


def test_a_closed_port_is_an_error_that_names_the_server(run, tmp_path):
    url = f"https://127.0.0.1:{free_port()}"
    result = run("inspect", "--kubeconfig", write_kubeconfig(tmp_path / "config", url, "token"))
    assert result.exit_code == 1 and f"{url} (context test): Connection refused" in result.stderr


def test_a_server_that_never_answers_is_given_up_on(run, server, monkeypatch):
    monkeypatch.setattr("handlers.cluster.api.CONNECT_SECONDS", 0.2)
    server.answers["/version"] = lambda _: server.over.wait()
    result = run("inspect", "--kubeconfig", server.kubeconfig)
    assert result.exit_code == 1 and "no answer in time" in result.stderr


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (b"<html>Sign in</html>", "not from a Kubernetes API server"),
        ((502, b"<html>", {}), "HTTP status 502"),
        ((302, b"", {"Location": "/elsewhere"}), "HTTP status 302"),
    ],
)
def test_something_else_at_the_address_is_named(run, server, answer, reason):
    server.answers["/version"] = answer
    result = run("inspect", "--kubeconfig", server.kubeconfig)
    assert result.exit_code == 1 and reason in result.stderr and server.asked == ["/version"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "is empty"),
        ("users: [{token: hunter2", "config:1 is not a valid kubeconfig"),
        ("- hunter2", "not a valid kubeconfig"),
        ("contexts: [{name: a, context: {}}]", "no current context; its contexts are: a"),
        ("{current-context: a, contexts: [{name: a, token: hunter2}]}", "Expected key context"),
    ],
)
def test_a_bad_kubeconfig_is_refused_without_being_echoed(run, tmp_path, content, reason):
    (tmp_path / "config").write_text(content)
    result = run("inspect", "--kubeconfig", tmp_path / "config")
    assert result.exit_code == 2 and reason in result.stderr and "hunter2" not in result.stderr


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (("--context", "prod"), "no context 'prod'; its contexts are: test"),
        (("-n", "../secrets"), "not a namespace's name"),
        (("--karmada-version", "latest"), "write it as v1.14.0"),
        (("--karmada-context", "test"), "are both"),
    ],
)
def test_bad_usage_asks_nothing_of_the_server(run, server, words, reason):
    result = run("inspect", "--kubeconfig", server.kubeconfig, *words)
    assert result.exit_code == 2 and reason in result.stderr and not server.asked


def test_of_several_kubeconfigs_the_first_chooses_the_context(run, server, tmp_path):
    other = write_kubeconfig(tmp_path / "other", f"http://127.0.0.1:{free_port()}", "token", context="other")
    result = run("inspect", KUBECONFIG=f"{server.kubeconfig}{os.pathsep}{other}")
    assert result.exit_code == 0 and "Nothing unhealthy" in result.stdout
    assert "there is no kubeconfig" in run("inspect").stderr


def test_pages_are_followed_and_a_lost_page_keeps_the_earlier_ones(server, inspect):
    pages = {
        None: pod_table(crashing_pod("a"), token="2"),
        "2": pod_table(crashing_pod("b"), token="3"),
        "3": (410, {"message": "The provided continue parameter is too old"}, {}),
    }
    server.answers[PODS] = lambda query: pages[query.get("continue")]
    report = inspect()
    assert [each["name"] for each in report["subjects"]] == ["a", "b"] and "too old" in report["gaps"][0]["detail"]


def test_of_a_huge_log_the_newest_lines_are_read(server, inspect):
    server.answers[LOG] = (b"x" * 999 + b"\n") * 300 + b"exec /worker: exec format error\n"
    report = inspect()
    assert report["findings"][0]["id"] == "container-exec-format" and report["findings"][0]["evidence"][0]["line"] < 300


@pytest.mark.parametrize(
    ("answer", "gap"),
    [
        (FORBIDDEN, "Refused: get pods/log in namespace shop"),
        (b"unable to retrieve container logs for containerd://0a1b", "removed from its node"),
    ],
)
def test_without_the_log_the_status_is_still_diagnosed(server, inspect, answer, gap):
    server.answers |= {PODS: pod_table(crashing_pod("web", reason="OOMKilled")), LOG: answer}
    report = inspect()
    assert report["findings"][0]["id"] == "container-oom-killed" and gap in report["reply"]


def test_a_log_is_asked_for_only_if_it_could_not_be_read(server, inspect):
    server.answers[LOG] = b"the shop is closed\n"
    assert not any(" logs " in each["command"] for each in inspect()["requests"])
    server.answers[LOG] = FORBIDDEN
    assert " logs web -n shop --previous" in inspect()["requests"][0]["command"]


def test_at_the_time_limit_it_reports_what_it_has(server, inspect):
    server.answers["/apis/apps/v1/deployments"] = lambda _: server.over.wait()
    report = inspect("--timeout", 2)
    assert report["subjects"] and "the time limit was reached" in {gap["detail"] for gap in report["gaps"]}


def test_past_the_limit_the_rest_are_counted(server, inspect):
    server.answers[PODS] = pod_table(crashing_pod("a"), crashing_pod("b"), crashing_pod("etcd-cp", "kube-system"))
    report = inspect("--limit", 1)
    assert [each["name"] for each in report["subjects"]] == ["etcd-cp"] and "2 more unhealthy pods" in report["reply"]


def test_a_karmada_server_that_is_down_leaves_the_host_readable(inspect, tmp_path):
    report = inspect("--karmada-kubeconfig", write_kubeconfig(tmp_path / "k", f"http://127.0.0.1:{free_port()}", "t"))
    assert report["subjects"] and "the Karmada API server" in report["gaps"][0]["what"]


def test_crds_that_cannot_be_listed_are_not_called_missing(inspect, tmp_path):
    crds = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
    with canned_server(tmp_path / "karmada") as karmada:
        for answer, is_missing in ((FORBIDDEN, False), (table(), True)):
            karmada.answers[crds] = answer
            report = inspect("--karmada-kubeconfig", karmada.kubeconfig)
            assert any(each["kind"] == "CRDs" for each in report["subjects"]) == is_missing


def test_karmada_on_the_host_is_pointed_out(server, inspect):
    server.answers[PODS] = pod_table(crashing_pod("cm", image="karmada/karmada-controller-manager:latest"))
    assert "--karmada-kubeconfig" in inspect()["gaps"][0]["detail"]


def test_collect_lists_what_it_wrote_and_overwrites_nothing(run, server, inspect, tmp_path):
    server.answers[LOG] = b"password=Zq8vN2mKx7Lp4Rt9\nexec /worker: exec format error\n"
    path = tmp_path / "out.tar.gz"
    words = ("collect", "--kubeconfig", server.kubeconfig, "-o", path)
    listing = json.loads(run(*words, "--json").stdout)
    assert {"name": "shop/web/logs.previous.txt", "lines": 3} in listing["files"] and listing["redacted"] == [
        "password"
    ]
    assert json.loads(run("diagnose", path, "--json").stdout)["findings"] == inspect()["findings"]
    again = run(*words)
    assert again.exit_code == 2 and "exists already" in again.stderr and path.stat().st_size == listing["bytes"]
