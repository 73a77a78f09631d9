"""Retention, removal and backups, on what the real pipelines of both platforms have stored."""

import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from bot.evidence.words import words_of
from bot.queue import actions
from bot.store import backup, replicas, schema, search, tables, threads
from bot.store.database import Database, now
from tests.standins.github.world import MAINTAINER, REPORTER
from tests.standins.inline_bot import key_of, said
from tests.standins.reports import JOURNAL, STALE_CRDS, SYMPTOMS
from tests.standins.slack import standin_slack, workspace
from tests.standins.slack.bot import running_bot
from tests.stored import stored_rows, stored_text

REPORT, ADVICE = "WorkloadRebalancer", "Try turning the flux capacitor off."


@pytest.fixture
def github_environment(github_environment, either_database_url):
    return github_environment | {"KUBETRIAGE_DATABASE_URL": either_database_url}


@pytest.fixture
def data(kubetriage):
    def run(*words, **settings):
        result = kubetriage("data", *words, "--json", **settings)
        return json.loads(result.stdout) if result.exit_code == 0 else (result.exit_code, result.stderr)

    return run


@pytest.fixture
def issue(github, bot):
    issue = github.open_issue(*STALE_CRDS)
    bot.settle()
    github.comment(issue, ADVICE, by=MAINTAINER)
    bot.settle()
    return issue


@pytest.fixture
def slack():
    with standin_slack() as slack:
        yield slack


@pytest.fixture
def slack_bot(slack, github_environment):
    settings = {"SLACK_API_URL": f"{slack.url}/api", "SLACK_BOT_TOKEN": workspace.BOT_TOKEN}
    with running_bot(slack, github_environment | settings | {"SLACK_SIGNING_SECRET": workspace.SIGNING_SECRET}) as bot:
        yield bot


@pytest.fixture
def root(slack, slack_bot):
    root = slack.post(f"{workspace.MENTION} {STALE_CRDS[1]}")
    slack_bot.settle()
    slack.post(ADVICE, by=workspace.STRANGER, under=root)
    slack_bot.settle()
    return root


def age(database, *columns):
    with database.transaction() as connection:
        connection.execute(tables.threads.update().values(dict.fromkeys(columns, now() - timedelta(366))))


def test_a_purged_thread_leaves_no_text_and_hears_nothing_twice_when_it_wakes(data, github, bot, issue):
    age(bot.database, "active_at")
    assert data("purge") == {"purged": 0}  # as for an old issue that was imported today
    age(bot.database, "stored_at")
    assert data("purge", KUBETRIAGE_RETENTION_DAYS="0") == {"purged": 0}
    assert (data("purge"), data("purge")) == ({"purged": 1}, {"purged": 0})
    assert REPORT not in stored_text(bot.database) and MAINTAINER not in repr(stored_rows(bot.database)["threads"])
    assert key_of(issue) not in [job.key for job in stored_rows(bot.database)["jobs"]]
    github.comment(issue, "Any news?")
    bot.settle()
    assert said(issue) == ["diagnose"] and bot.followed(issue).reading


def test_a_purge_covers_slack(data, slack_bot, root):
    age(slack_bot.database, "active_at", "stored_at")
    assert data("purge") == {"purged": 1}
    assert not [text for text in (REPORT, ADVICE) if text in stored_text(slack_bot.database)]


def test_a_removed_issue_is_never_read_again(data, github, bot, issue):
    assert data("remove-thread", f"{issue.url}#issuecomment-1", "--yes") == {"removed": [key_of(issue)]}
    assert REPORT not in stored_text(bot.database)
    github.comment(issue, "/kubetriage")
    bot.later()
    assert REPORT not in stored_text(bot.database) and said(issue) == ["diagnose"]
    assert data("remove-thread", "acme/widgets#99", "--yes") == (
        2,
        "Error: nothing is stored for github:acme/widgets#99\n",
    )


def test_a_person_goes_from_the_threads_of_others_and_takes_their_own_along(data, github, bot, issue):
    github.comment(issue, f"{ADVICE}\n\n/kubetriage mute", by=MAINTAINER)
    bot.settle()
    assert ADVICE in stored_text(bot.database)
    assert data("remove-person", f"@{MAINTAINER.upper()}", "--yes") == {"removed": [], "reread": [key_of(issue)]}
    bot.later()
    assert ADVICE not in stored_text(bot.database) and REPORT in stored_text(bot.database)
    assert bot.followed(issue).reading.reason in ("muted", "silent") and said(issue) == ["diagnose"]
    assert data("remove-person", REPORTER, "--yes") == {"removed": [key_of(issue)], "reread": []}
    bot.later()
    assert REPORT not in stored_text(bot.database)


@pytest.mark.parametrize(("person", "text"), [(MAINTAINER, ADVICE), (REPORTER, REPORT)])
def test_a_removal_follows_a_transferred_issue(data, github, start_bot, issue, person, text):
    other = github.add_repo("acme/gadgets")
    bot = start_bot(KUBETRIAGE_REPOSITORIES=f"{github.repo.name} {other.name}")
    data("remove-person", person, "--yes")
    moved = github.transfer(issue, other)
    bot.settle()
    assert bot.followed(moved) and text not in stored_text(bot.database)


def test_slacks_history_does_not_bring_a_removed_person_back(data, slack, slack_bot, root):
    assert ADVICE in stored_text(slack_bot.database)
    assert len(data("remove-person", workspace.STRANGER, "--yes")["reread"]) == 1
    slack.post(f"{workspace.MENTION} look again", under=root)
    slack_bot.settle()
    assert ADVICE not in stored_text(slack_bot.database) and REPORT in stored_text(slack_bot.database)
    slack.command(f"{REPORT} fails")
    slack_bot.deliver(slack.take_deliveries())
    assert len(data("remove-person", workspace.REPORTER, "--yes")["removed"]) == 1
    slack.post(f"{workspace.MENTION} {REPORT} again", under=root)
    slack_bot.settle()
    assert REPORT not in stored_text(slack_bot.database)


def test_removal_asks_first(kubetriage, bot, issue):
    assert kubetriage("data", "remove-thread", 1).exit_code == 1 and bot.followed(issue).reading


def test_a_backup_restores_into_a_database_where_the_bot_goes_on(
    data, root, start_bot, github, another_database_url, tmp_path
):
    bot = start_bot()
    with bot.database.transaction() as connection:
        connection.execute(tables.jobs.delete().where(tables.jobs.c.key.startswith("slack")))
    issue, deleted = github.open_issue(*SYMPTOMS), github.open_issue(*STALE_CRDS)
    bot.settle()
    last_id = bot.followed(deleted).id
    github.change(deleted, "deleted", deleted=True)
    bot.settle()
    with bot.database.transaction() as connection:
        actions.apply(connection, threads.find(connection, key_of(issue)), "claim", MAINTAINER)

    elsewhere = {"KUBETRIAGE_DATABASE_URL": another_database_url}
    assert data("backup", "backup.db") == data("restore", "backup.db", **elsewhere)
    assert (tmp_path / "backup.db").stat().st_mode & 0o077 == 0
    with closing(Database(another_database_url)) as restored, restored.reading() as connection:
        exact = [table for table in backup.TABLES if table is not tables.search_terms]  # each database has its form
        assert stored_rows(restored, exact) == stored_rows(bot.database, exact)
        match = search.matching(connection, words_of("control plane chapter"), every=True)
        assert connection.scalars(tables.threads.select().select_from(match.source).where(match.condition)).all()
    moved = start_bot(**elsewhere)
    github.comment(issue, JOURNAL)
    new = github.open_issue(*STALE_CRDS)
    moved.settle()
    assert said(issue) == ["outdated ask", "diagnose"] and moved.followed(new).id > last_id


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.heavy)])
def another_database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/another.db"
    return request.getfixturevalue("postgres").new_database()


def test_a_restore_refuses_whatever_would_lose_data(data, bot, issue, tmp_path):
    def refusal(*words):
        status, error = data(*words)
        assert status == 2 and stored_rows(bot.database) == before
        return error

    before = stored_rows(bot.database)
    data("backup", "good.db"), data("backup", "newer.db")
    (tmp_path / "cut.db").write_bytes((tmp_path / "good.db").read_bytes()[:9000])
    (tmp_path / "empty.db").touch()
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "never overwrites" in refusal("backup", "good.db")
    assert "add --replace" in refusal("restore", "good.db")
    assert "malformed" in refusal("restore", "cut.db", "--replace")
    assert "no kubetriage data" in refusal("restore", "empty.db", "--replace")
    assert "newer kubetriage" in refusal("restore", "newer.db", "--replace")
    with bot.database.transaction() as connection:
        replicas.join(connection, "running", "1")
    with bot.database.exclusive_lock():
        assert " is using " in refusal("restore", "good.db", "--replace")


def test_an_older_backup_is_upgraded_on_its_way_in_and_left_as_it_was(data, bot, issue, tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/old.db", migrate=False)) as old, old.transaction() as connection:
        schema.upgrade(connection, "0001")
        connection.exec_driver_sql("INSERT INTO threads (key, repository, adopted) VALUES ('github:a/b#1', 'a/b', 1)")
    before = (tmp_path / "old.db").read_bytes()
    assert data("restore", "old.db", "--replace")["rows"]["threads"] == 1
    assert bot.followed(issue) is None and (tmp_path / "old.db").read_bytes() == before
