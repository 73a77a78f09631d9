"""Renames, switches, hidden comments and a quota that runs low."""

from contextlib import closing
from datetime import timedelta

import pytest

from bot.store import jobs, repositories, tables, threads
from handlers.github.access import access_for
from handlers.github.importing import request_import
from tests.databases import open_database
from tests.standins.github.world import APP_ID, MAINTAINER, REPO, app_private_key, now
from tests.standins.inline_bot import said
from tests.standins.reports import JOURNAL, STALE_CRDS, SYMPTOMS

NEW_NAME = "acme/renamed"


def change_rows(bot, table, **values):
    with bot.database.transaction() as connection:
        connection.execute(table.update().values(values))


@pytest.mark.parametrize("id_is_known", [True, False])
@pytest.mark.parametrize("first_news", ["webhook", "discovery", "poll"])
def test_a_renamed_repository_keeps_its_queue_and_its_mutes(github, start_bot, first_news, id_is_known):
    app = {"GITHUB_APP_ID": APP_ID, "GITHUB_APP_PRIVATE_KEY": app_private_key(), "GITHUB_TOKEN": ""}
    bot = start_bot(KUBETRIAGE_REPOSITORIES="", **(app if first_news == "discovery" else {}))
    issues = [github.open_issue(*SYMPTOMS) for _ in range(2)]
    bot.settle()
    ids = [bot.followed(issue).id for issue in issues]
    change_rows(bot, tables.threads, muted=True)
    if not id_is_known:  # as in a database of an earlier release, until its first poll
        change_rows(bot, tables.repositories, platform_id=None)
    github.rename(github.repo, NEW_NAME)
    if first_news == "discovery":
        github.outbox.append(("installation_repositories", {}))
        bot.settle()
    if first_news == "webhook" and not id_is_known:
        bot.later()
    github.comment(issues[0], JOURNAL)
    bot.settle(webhooks=first_news != "poll")
    bot.later()
    kept = [bot.followed(issue) for issue in issues]
    assert [(each.id, each.muted, each.place.audience) for each in kept] == [(each, True, NEW_NAME) for each in ids]
    assert said(issues[0]) == ["ask"] and not bot.troubled()


def test_until_the_new_name_is_listed_the_threads_wait(github, bot, start_bot, asked):
    known = bot.followed(asked).id
    github.rename(github.repo, NEW_NAME)
    github.comment(asked, JOURNAL)
    bot.later()
    assert all("change KUBETRIAGE_REPOSITORIES" in job.error for job in bot.troubled()) and bot.troubled()
    bot = start_bot(KUBETRIAGE_REPOSITORIES=NEW_NAME)
    bot.later()
    bot.later()
    assert (bot.followed(asked).id, said(asked), bot.troubled()) == (known, ["outdated ask", "diagnose"], [])


def test_a_write_to_a_former_name_is_sent_on_once(github, bot):
    issue = github.open_issue(*SYMPTOMS)
    github.rename(github.repo, NEW_NAME)
    access_for(bot.settings.github).repository(REPO).post_comment(issue.number, "Hello")
    assert [comment.body for comment in issue.comments] == ["Hello"]


def test_switching_issues_off_deletes_no_thread(github, bot, diagnosed):
    github.repo.has_issues = False
    bot.later()
    assert bot.followed(diagnosed).reading.verdict


def test_a_hidden_comment_is_no_evidence_but_its_command_counts(github, bot, asked):
    github.comment(asked, JOURNAL).hidden = True
    bot.settle()
    assert said(asked) == ["ask"]
    github.comment(asked, "/kubetriage mute", by=MAINTAINER).hidden = True
    github.comment(asked, JOURNAL)
    bot.settle()
    assert said(asked) == ["ask"]


def test_a_summons_is_not_referred_to_a_hidden_reply(github, bot, diagnosed):
    diagnosed.bot_comments[0].hidden = True
    bot.later()
    assert said(diagnosed) == ["diagnose"]
    github.comment(diagnosed, "/kubetriage", by=MAINTAINER)
    bot.settle()
    bot.later()
    assert [each.hidden for each in diagnosed.bot_comments] == [True, False] and said(diagnosed)[-1] == "diagnose"


def test_an_import_leaves_rate_limit_for_new_issues_and_goes_on_later(github, bot):
    old = [github.open_issue(*SYMPTOMS, at=now() - timedelta(9)) for _ in range(15)]
    github.take_events()
    github.quota = 50
    with bot.database.transaction() as connection:
        request_import(connection, REPO, 0)
    bot.settle()
    new = github.open_issue(*STALE_CRDS)
    bot.settle()
    assert said(new) == ["diagnose"] and 0 < sum(bool(bot.followed(each).reading) for each in old) < len(old)
    github.quota = 5000
    bot.later()
    bot.later()
    assert all(bot.followed(each).reading for each in old)


def test_a_version_of_thousands_of_digits_is_not_filed(github, bot):
    issue = github.open_issue(SYMPTOMS[0], f"{SYMPTOMS[1]}\nKarmada version: v1.{'7' * 4000}.0")
    bot.settle()
    assert len(bot.followed(issue).place.version or "") < 100


def test_a_rename_moves_only_its_own_rows_on_either_database(either_database_url):
    with closing(open_database(either_database_url)) as database, database.transaction() as connection:
        for name in ("a/old", "a/older", "a/new"):
            repositories.watch(connection, name)
        made = {
            key: threads.follow(connection, f"github:{key}", key.partition("#")[0], adopted=True).id
            for key in ("a/old#1", "a/older#1", "a/new#1", "a/new#2")
        }
        jobs.request(connection, "github:a/old#1")
        repositories.rename(connection, "a/old", "a/new", "github:{}#")
        kept = {row.key.removeprefix("github:"): row.id for row in connection.execute(tables.threads.select())}
        assert kept == {"a/new#1": made["a/old#1"], "a/older#1": made["a/older#1"], "a/new#2": made["a/new#2"]}
        assert jobs.due(connection, 9) == ["github:a/new#1"]
