import json

import pytest

from bot.errors import InputError
from handlers.github.live import fetch_issue
from handlers.repo_config.loader import RepoConfigLoader
from handlers.repo_config.settings import SETTINGS_PATH
from handlers.settings import load_settings
from tests.standins.github import faults
from tests.standins.github.world import MAINTAINER
from tests.standins.reports import JOURNAL, OWN_PACK, OWN_PROBLEM, SYMPTOMS


@pytest.fixture
def anonymous(github, monkeypatch):
    monkeypatch.setattr("handlers.github.live.load_settings", lambda: load_settings({"GITHUB_API_URL": github.api_url}))


def test_a_public_issue_is_read_without_a_token(github, anonymous):
    github.repo.roles[MAINTAINER] = "write"
    issue = github.open_issue(*SYMPTOMS)
    for login in (MAINTAINER, "karmada-bot", "stranger", "reporter"):
        github.comment(issue, "Words", by=login)
    thread, *_ = fetch_issue(issue.url, RepoConfigLoader(()))
    assert [message.role for message in thread.messages] == ["reporter", "maintainer", "bot", "other", "reporter"]
    assert (thread.title, thread.repo, github.writes) == (SYMPTOMS[0], "acme/widgets", [])


@pytest.mark.parametrize(("change", "cause"), [({"deleted": True}, "was deleted"), ({"is_pull": True}, "pull request")])
def test_what_is_no_issue_is_explained(github, anonymous, change, cause):
    issue = github.open_issue(*SYMPTOMS)
    vars(issue).update(change)
    with pytest.raises(InputError, match=cause):
        fetch_issue(issue.url, RepoConfigLoader(()))


def test_replay_shows_every_turn_of_a_live_issue_and_writes_nothing(github, kubetriage):
    issue = github.open_issue(*SYMPTOMS)
    github.comment(issue, JOURNAL)
    result = kubetriage("replay", issue.url, "--turns", "--json")
    assert [json.loads(line)["outcome"] for line in result.stdout.splitlines()] == ["ask", "diagnose"]
    assert not github.writes


def test_replay_tells_a_missing_issue_from_a_failing_github(github, kubetriage):
    url = "https://github.com/acme/widgets/issues/9"
    missing = kubetriage("replay", url)
    github.fault_for = faults.always(faults.BAD_GATEWAY)
    failing = kubetriage("replay", url)
    assert (missing.exit_code, failing.exit_code) == (2, 1)
    assert "GitHub has no acme/widgets#9" in missing.stderr and "502" in failing.stderr


def test_replay_goes_by_the_repositorys_own_patterns_and_cap(github, kubetriage):
    github.repo.files |= {".github/kubetriage/widgets.yaml": OWN_PACK, SETTINGS_PATH: "max_replies: 0"}
    turn = json.loads(kubetriage("replay", github.open_issue(*OWN_PROBLEM).url, "--turns", "--json").stdout)
    assert (turn["findings"][0]["id"], turn["posted"]) == ("widget-jammed", False)


def test_replay_says_when_the_repositorys_settings_are_broken(github, kubetriage):
    github.repo.files[SETTINGS_PATH] = "mood: auto"
    result = kubetriage("replay", github.open_issue(*SYMPTOMS).url, "--json")
    assert json.loads(result.stdout)["outcome"] == "ask" and "mood" in result.stderr
