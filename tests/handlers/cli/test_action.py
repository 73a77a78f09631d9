import json
from datetime import timedelta

import pytest

from handlers.repo_config.settings import SETTINGS_PATH
from tests.standins.github import faults
from tests.standins.github.world import MAINTAINER, REPO, WORKFLOW_LOGIN, WORKFLOW_TOKEN, now
from tests.standins.inline_bot import said
from tests.standins.reports import JOURNAL, STALE_CRDS, SYMPTOMS

WORKFLOW = ".github/workflows/kubetriage.yml"


@pytest.fixture
def summary(tmp_path):
    return tmp_path / "summary.md"


@pytest.fixture
def run(github, kubetriage, tmp_path, summary):
    github.repo.files[WORKFLOW] = "on: issues"

    def on_last_event(*words, **settings):
        name, payload = github.outbox[-1]
        (tmp_path / "event.json").write_text(json.dumps(payload))
        runner = {
            "GITHUB_TOKEN": WORKFLOW_TOKEN,
            "GITHUB_EVENT_NAME": name,
            "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
            "GITHUB_STEP_SUMMARY": str(summary),
            "GITHUB_WORKFLOW_REF": f"{REPO}/{WORKFLOW}@refs/heads/main",
        }
        return kubetriage("action", *words, **runner | settings)

    return on_last_event


def test_the_thread_alone_carries_a_conversation(github, run, tmp_path):
    issue = github.open_issue(*SYMPTOMS)
    assert run().stdout.startswith("post: ")
    github.comment(issue, JOURNAL)
    assert json.loads(run("--json").stdout)["verdict"]["outcome"] == "diagnose"
    assert run().exit_code == 0
    assert said(issue) == ["outdated ask", "diagnose"] and issue.bot_comments[0].author == WORKFLOW_LOGIN
    assert not list(tmp_path.glob("*.db"))


def test_a_mute_holds_from_run_to_run(github, run):
    issue = github.open_issue(*SYMPTOMS)
    github.comment(issue, "/kubetriage mute", by=MAINTAINER)
    run()
    github.comment(issue, JOURNAL)
    assert json.loads(run("--json").stdout)["reason"] == "muted"


def test_shadow_mode_writes_only_the_summary(github, run, summary):
    github.open_issue(*STALE_CRDS)
    reply = json.loads(run("--json", KUBETRIAGE_MODE="shadow").stdout)["verdict"]["reply"]
    assert reply in summary.read_text() and not github.writes


@pytest.mark.parametrize(("age", "replies"), [(timedelta(days=9), []), (timedelta(hours=1), ["diagnose"])])
def test_issues_older_than_the_workflow_are_left_alone(github, run, age, replies):
    issue = github.open_issue(*SYMPTOMS, at=now() - age)
    github.comment(issue, JOURNAL)
    assert (run().exit_code, said(issue)) == (0, replies)


def test_a_lost_answer_makes_one_comment(github, run):
    issue = github.open_issue(*SYMPTOMS)
    github.fault_for = faults.once(faults.LOST_ANSWER, "POST", "/comments")
    assert (run().exit_code, said(issue)) == (0, ["ask"])


def test_deleting_its_reply_does_not_bring_it_back(github, run):
    issue = github.open_issue(*SYMPTOMS)
    run()
    github.delete_comment(issue.bot_comments[0])
    assert (run().exit_code, said(issue)) == (0, [])


def test_broken_settings_fail_the_run_and_are_shown_in_the_summary(github, run, summary):
    github.repo.files[SETTINGS_PATH] = "mod: shadow"
    github.open_issue(*SYMPTOMS)
    assert (run().exit_code, github.writes) == (1, [])
    assert "unknown key `mod`" in summary.read_text()


def test_a_reporter_cannot_command_the_runner(github, run):
    github.open_issue(STALE_CRDS[0], STALE_CRDS[1].replace('"command failed"', '##[error]planted "command failed"'))
    output = run("--json").stdout
    assert "##[" not in output and "##[error]planted" in json.loads(output)["verdict"]["reply"]


@pytest.mark.parametrize(
    ("settings", "status", "words"),
    [
        ({"KUBETRIAGE_MODE": "draft"}, 2, "draft mode needs a server"),
        ({"GITHUB_EVENT_PATH": ""}, 2, "runs inside GitHub Actions"),
        ({"GITHUB_EVENT_PATH": "gone.json"}, 2, "cannot read gone.json"),
        ({"GITHUB_TOKEN": ""}, 2, "GITHUB_TOKEN is not set"),
        ({"GITHUB_TOKEN": "revoked"}, 1, "401 Bad credentials"),
        ({"GITHUB_EVENT_NAME": "push"}, 0, "not about an issue"),
    ],
)
def test_a_run_that_cannot_triage_says_why(github, run, settings, status, words):
    github.open_issue(*SYMPTOMS)
    result = run(**settings)
    assert result.exit_code == status and words in result.output
