"""One fault at a time. test_storm.py has them all at once."""

import itertools

import pytest

from handlers.repo_config.settings import SETTINGS_PATH
from tests.standins.github import faults
from tests.standins.github.world import TOKEN, TOKEN_LOGIN
from tests.standins.inline_bot import key_of, said
from tests.standins.reports import JOURNAL, SYMPTOMS


@pytest.mark.parametrize(
    "fault",
    [pytest.param(faults.BAD_GATEWAY, marks=pytest.mark.heavy), faults.LOST_ANSWER],
    ids=["refused", "answer lost"],
)
def test_whichever_request_fails_the_end_is_the_same(github, bot, fault):
    github.repo.labels = ["needs-information", "config"]
    github.repo.files[SETTINGS_PATH] = "labels: {needs_information: needs-information, categories: {config: config}}"
    bot.settle()
    for doomed in itertools.count():
        requests = itertools.count()
        github.fault_for = lambda *_, doomed=doomed, requests=requests: fault if next(requests) == doomed else None
        issue = github.open_issue(*SYMPTOMS)
        bot.settle_through_faults()
        github.comment(issue, JOURNAL)
        bot.settle_through_faults()
        assert (said(issue), issue.labels) == (["outdated ask", "diagnose"], ["config"]), doomed
        if next(requests) <= doomed:
            break
    assert doomed > 10


def test_a_post_is_never_repeated_blindly(github, bot):
    github.fault_for = faults.once(faults.LATE_BAD_GATEWAY, "POST", "/comments")
    issue = github.open_issue(*SYMPTOMS)
    bot.settle_through_faults()
    assert said(issue) == ["ask"] and len(github.writes) == 1


def test_a_comment_that_github_stored_too_late_to_be_seen_is_removed(github, bot, asked):
    github.comment(asked, asked.bot_comments[0].body, by=TOKEN_LOGIN)
    bot.settle()
    assert said(asked) == ["ask"]


@pytest.mark.parametrize("status", [403, 429])
def test_nothing_is_sent_during_a_rate_limit(github, bot, status):
    bot.settle()
    github.exchanges.clear()
    github.fault_for = faults.once(faults.secondary_limit(600, status), "GET", "/issues/1")
    issues = [github.open_issue(*SYMPTOMS) for _ in range(2)]
    bot.settle()
    assert github.exchanges == []
    assert [(job.key, job.attempts) for job in bot.troubled()] == [(key_of(issue), 0) for issue in issues]


def test_a_failing_repository_blocks_no_other(github, start_bot):
    bot, broken = start_bot(KUBETRIAGE_REPOSITORIES=""), github.add_repo("acme/broken")
    github.fault_for = faults.always(faults.BAD_GATEWAY, "/acme/broken")
    stuck, served = github.open_issue(*SYMPTOMS, repo=broken), github.open_issue(*SYMPTOMS)
    bot.settle()
    assert (said(stuck), said(served)) == ([], ["ask"])
    assert key_of(stuck) in [job.key for job in bot.troubled()]


def test_a_bad_token_is_reported_without_the_token(github, start_bot, caplog):
    bot = start_bot(GITHUB_TOKEN=f"{TOKEN}-revoked")
    bot.settle()
    assert "401 Bad credentials" in bot.troubled()[0].error and "401 Bad credentials" in caplog.text
    assert TOKEN not in caplog.text and TOKEN.encode() not in bot.stored_bytes()


def test_a_wrong_login_setting_does_not_start_a_loop(github, start_bot, caplog):
    bot, issue = start_bot(KUBETRIAGE_GITHUB_LOGIN="someone-else"), github.open_issue(*SYMPTOMS)
    bot.settle_through_faults()
    assert said(issue) == ["ask"] and f"set KUBETRIAGE_GITHUB_LOGIN to {TOKEN_LOGIN}" in caplog.text
