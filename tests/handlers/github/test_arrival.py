"""How the bot learns of issues: as an App, by polling, after downtime, and on an Enterprise server."""

from contextlib import closing
from datetime import timedelta

import pytest

from tests.standins.github import faults, standin_github
from tests.standins.github.world import APP_ID, APP_LOGIN, app_private_key, now
from tests.standins.inline_bot import InlineBot, said
from tests.standins.reports import FEATURE, JOURNAL, STALE_CRDS, SYMPTOMS


@pytest.fixture
def start_app(start_bot):
    app = {"GITHUB_APP_ID": APP_ID, "GITHUB_APP_PRIVATE_KEY": app_private_key()}
    return lambda: start_bot(**app, GITHUB_TOKEN="", KUBETRIAGE_REPOSITORIES="")


def test_an_app_serves_each_installation_with_one_token_of_its_own(github, start_app):
    bot, other = start_app(), github.add_repo("other/things", installation=2, private=True)
    issues = [github.open_issue(*SYMPTOMS, repo=repo) for repo in (github.repo, other, other)]
    bot.later()
    assert [[comment.author for comment in issue.comments] for issue in issues] == [[APP_LOGIN]] * 3
    assert sorted(github.installation_tokens.values()) == [1, 2]


def test_an_app_replaces_a_revoked_token(github, start_app):
    bot = start_app()
    bot.settle()
    github.installation_tokens.clear()
    issue = github.open_issue(*SYMPTOMS)
    bot.settle()
    bot.later()
    assert said(issue) == ["ask"]


def test_uninstalling_an_app_deletes_the_repositorys_threads(github, start_app):
    bot, issue = start_app(), github.open_issue(*STALE_CRDS)
    bot.settle()
    assert bot.followed(issue)
    github.repo.installation = None
    github.outbox.append(("installation", {"action": "deleted"}))
    bot.settle()
    assert b"restarts again" not in bot.stored_bytes()


def test_an_app_comes_back_by_itself_after_a_long_outage(github, start_app):
    bot = start_app()
    bot.settle()
    github.fault_for = faults.always(faults.BAD_GATEWAY)
    for _ in range(15):
        bot.later()
    (discovery,) = [job for job in bot.troubled() if "discover" in job.key]
    assert discovery.due_at
    github.fault_for = faults.never
    issue = github.open_issue(*SYMPTOMS)
    bot.later(webhooks=False)
    assert said(issue) == ["ask"]


def test_a_renamed_repository_is_followed(github, start_app):
    bot, issue = start_app(), github.open_issue(*SYMPTOMS)
    bot.settle()
    github.rename(github.repo, "acme/renamed")
    github.comment(issue, JOURNAL)
    bot.settle()
    bot.later()
    assert (said(issue), bot.troubled()) == (["outdated ask", "diagnose"], [])


def test_polling_holds_a_conversation_and_leaves_old_issues_alone(github, bot):
    old = github.open_issue(*STALE_CRDS, at=now() - timedelta(days=3))
    github.comment(old, "It still crashes.")
    issue = github.open_issue(*SYMPTOMS)
    bot.later(webhooks=False)
    github.comment(issue, JOURNAL)
    bot.later(webhooks=False)
    assert (said(old), said(issue)) == ([], ["outdated ask", "diagnose"])


def test_a_poll_that_finds_nothing_new_is_free(github, bot, asked):
    bot.later()
    bot.later()
    assert [each.status for each in github.exchanges if each.path.endswith("/issues")][-1] == 304


def test_it_catches_up_on_more_than_a_page_of_what_it_missed(github, bot, start_bot):
    bot.settle()
    missed = github.open_issue(*STALE_CRDS)
    for _ in range(110):
        github.open_issue(*FEATURE, is_pull=True)
    github.take_events()
    start_bot().settle()
    assert said(missed) == ["diagnose"]


def test_events_of_a_repository_that_is_not_listed_are_ignored(github, bot):
    issue = github.open_issue(*SYMPTOMS, repo=github.add_repo("other/things"))
    bot.later()
    assert said(issue) == [] and not any("other/things" in each.path for each in github.exchanges)


def test_an_enterprise_address_works_with_pages_and_redirects(github_environment):
    with standin_github("/api/v3") as server:
        bot = InlineBot(server, github_environment | {"GITHUB_API_URL": server.api_url, "KUBETRIAGE_REPOSITORIES": ""})
        with closing(bot.database):
            issue = server.open_issue(*SYMPTOMS)
            for _ in range(101):
                server.comment(issue, "/cc")
            bot.settle()
            assert said(issue) == ["ask"]
            server.transfer(issue, server.add_repo("other/things"))
            bot.later(webhooks=False)
            assert bot.followed(issue) is None and not bot.troubled()
