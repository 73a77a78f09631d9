import pytest

from bot.diagnosis.basics import varied
from tests.threads import KARMADA, only, verdict_of

PROJECT = "example/widgets"
WIDGET = "```yaml\napiVersion: widgets.example.com/v1\nkind: Widget\nmetadata:\n  name: blue\nspec:\n  size: 2\n```"


def requests_for(body, title="It goes wrong", repo=PROJECT):
    verdict = verdict_of(body, title=title, repo=repo, knowledge=only("patterns: []"), summoned=True)
    return {request.id: request for request in verdict.requests}


@pytest.mark.parametrize(
    ("repo", "title", "first"),
    [
        (KARMADA, "The OverridePolicy changes nothing", "karmada-override-yaml"),
        (KARMADA, "My Job runs in one cluster only", "karmada-binding"),
        (KARMADA, "成员集群状态反复变化", "karmada-member-describe"),
        (KARMADA, "karmada-descheduler moves nothing", "logs:karmada-descheduler"),
        (KARMADA, "Two Works have the same name", "karmada-work"),
        (KARMADA, "Nothing works after the Helm install", "karmada-pods"),
        ("kubernetes/kubernetes", "My PVC is odd", "describe-pvc"),
        ("kubernetes-sigs/kind", "It goes wrong", "kind-logs"),
    ],
)
def test_the_first_request_is_about_what_the_report_names(repo, title, first):
    assert next(iter(requests_for("No idea why.", title, repo))) == first


def test_another_project_is_asked_for_its_own_log_object_and_version():
    requests = requests_for(WIDGET)
    assert list(requests) == ["project-logs", "resource-status", "project-version"]
    assert requests["resource-status"].command == "kubectl describe Widget -A"
    assert "widgets" in requests["project-version"].text


def test_a_kind_may_be_named_in_words():
    assert "HelmRelease" in requests_for("My HelmRelease stays as it was.")["resource-status"].command


@pytest.mark.parametrize(
    ("body", "given"),
    [
        ("I run widgets v2.3.1.", "project-version"),
        ("### Version\n\n2.3.1", "project-version"),
        ("E0312 10:01:02.123456 1 run.go:74] it went wrong", "project-logs"),
        (WIDGET.replace("spec:", "status:"), "resource-status"),
    ],
)
def test_what_the_thread_gives_is_not_asked_for(body, given):
    assert given not in requests_for(body)


def test_a_version_of_something_else_is_not_the_projects():
    assert "project-version" in requests_for("- Kubernetes version: v1.30.1\n- Widgets version:")


def test_the_template_is_asked_for_only_where_it_is_blank():
    def asked(steps, system):
        body = f"```\nError: odd\n```\n### Steps to reproduce\n{steps}\n### Environment\n- OS: {system}\n- Others:"
        return set(requests_for(body, repo="kubernetes/kubernetes"))

    assert {"steps", "host-os"} <= asked("", "")
    assert not {"steps", "host-os"} & asked("1. Start it.\n2. Stop it.", "Debian 12")


@pytest.mark.parametrize(
    ("names", "first_three"),
    [
        ("logs:etcd unit-journal kind-logs pods", "logs:etcd unit-journal pods"),
        ("pods describe:etcd nodes logs:etcd", "pods describe:etcd logs:etcd"),
        ("logs:etcd pods logs:kubelet host-os", "logs:etcd pods logs:kubelet"),
        ("logs:etcd logs:kubelet kind-logs", "logs:etcd logs:kubelet kind-logs"),
        ("pods logs:etcd host-os as-text", "pods as-text logs:etcd"),
    ],
)
def test_three_requests_are_of_one_sort_only_if_there_is_no_other(names, first_three):
    assert varied(names.split())[:3] == first_three.split()
