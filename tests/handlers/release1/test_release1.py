"""What release 1 stored opens whole, and the bot goes on from it.

Release 1 wrote `data/` against the stand-ins, so never regenerate it. The issues are: asked, diagnosed, marked wrong,
fixed, and drafted. The Slack threads are: asked, and diagnosed with a warning of a secret still in the outbox.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from bot.queue import review
from bot.store import replies, summaries, tables
from bot.store.database import Database
from tests.standins.github.world import MAINTAINER
from tests.standins.inline_bot import key_of, said
from tests.standins.reports import JOURNAL
from tests.standins.slack import bot as slack_bot
from tests.standins.slack import standin_slack, workspace

DATA = Path(__file__).parent / "data"
SAID = [["ask"], ["diagnose"], ["wrong diagnose"], ["diagnose"], []]


def unpacked(name, path):
    path.write_bytes(gzip.decompress((DATA / f"{name}.gz").read_bytes()))
    return path


def rows_of(path, like=None):
    """Of the tables and columns that `like` has, since a migration may add more."""
    with closing(sqlite3.connect(path)) as opened, closing(sqlite3.connect(like or path)) as old:
        rows = {}
        for name in tables.metadata.tables:
            if columns := ", ".join(f'"{column[1]}"' for column in old.execute(f"PRAGMA table_info({name})")):
                rows[name] = sorted(opened.execute(f"SELECT {columns} FROM {name}"), key=repr)
        return rows


@pytest.fixture
def stored(tmp_path):
    return unpacked("bot.db", tmp_path / "bot.db")


@pytest.fixture
def issues(github):
    for old in json.loads((DATA / "github.json").read_text()):
        issue = github.open_issue(old["title"], old["body"], at=datetime.fromisoformat(old["at"]))
        for each in old["comments"]:
            github.comment(issue, each["body"], by=each["by"], at=datetime.fromisoformat(each["at"])).id = each["id"]
    github.take_events()
    return list(github.repo.issues.values())


def test_the_database_opens_with_every_row(stored, tmp_path):
    before = unpacked("bot.db", tmp_path / "before.db")
    with closing(Database(f"sqlite:///{stored}")) as database, database.reading() as connection:
        items = [review.item(connection, review.find(connection, number)) for number in range(1, 8)]
        assert len(summaries.of_threads(connection, range(1, 8))) == 7
    assert [item["key"].partition(":")[0] for item in items] == ["github"] * 5 + ["slack"] * 2
    assert "CRD" in items[4]["draft"]["body"]
    assert rows_of(stored, like=before) == rows_of(before)


def test_the_insights_count_the_replies_that_were_made(stored):
    with closing(Database(f"sqlite:///{stored}")) as database, database.transaction() as connection:
        firsts = tables.threads.select().with_only_columns(*tables.threads.c["first_reply_by", "first_reply_after"])
        migrated = connection.execute(firsts.order_by("id")).all()
        for number in range(1, 8):
            replies.note_first(connection, number)
        noted = connection.execute(firsts.order_by("id")).all()
    assert [by for by, _ in migrated] == [by for by, _ in noted] and migrated[0][0] == "bot"
    assert all(abs(old - new) <= 1 for (by, old), (_, new) in zip(migrated, noted, strict=True) if by)


def test_a_backup_is_restored_with_every_row(kubetriage, tmp_path):
    backup = unpacked("backup.db", tmp_path / "backup.db")
    assert kubetriage("data", "restore", backup).exit_code == 0
    assert rows_of(tmp_path / "bot.db", like=backup) == rows_of(backup)


def test_a_bundle_is_diagnosed(kubetriage):
    report = json.loads(kubetriage("diagnose", DATA / "bundle.tar.gz", "--json").stdout)
    assert len(report["subjects"]) == 1 and report["findings"][0]["category"] == "resources"


def test_issues_go_on_without_a_repeated_comment(github, stored, issues, start_bot):
    bot = start_bot(KUBETRIAGE_MODE="draft")
    bot.later()
    assert [said(issue) for issue in issues] == SAID
    assert all(job.key.startswith("slack") for job in bot.troubled())  # this bot has no Slack credentials
    assert bot.marks() == [{"fixed": 1, "wrong": 1}]
    with bot.database.transaction() as connection:
        review.rule(connection, key_of(issues[4]), "approved", MAINTAINER)
    bot.settle()
    assert said(issues[4]) == ["diagnose"]

    bot = start_bot()
    bot.later()
    assert [said(issue) for issue in issues[:4]] == SAID[:4]
    github.comment(issues[0], JOURNAL)
    bot.settle()
    assert len(said(issues[0])) == 2 and said(issues[0])[-1] == "diagnose"


def test_the_markers_alone_keep_the_bot_from_repeating_itself(github, issues, bot):
    for issue in issues[:4]:
        github.change(issue, "edited")
    bot.settle()
    assert all(bot.followed(issue).reading for issue in issues[:4])
    assert [said(issue) for issue in issues[:4]] == SAID[:4]


def test_slack_threads_go_on_and_the_outbox_is_delivered_once(stored, tmp_path):
    (tmp_path / "channels.yaml").write_text(f"{workspace.SUPPORT}: {{repository: acme/widgets}}")
    with standin_slack() as slack:
        messages = slack.messages[workspace.SUPPORT] = json.loads((DATA / "slack.json").read_text())
        slack.clock = max(slack.clock, *map(float, messages))
        asked, diagnosed = (each for each in messages.values() if each.get("thread_ts", each["ts"]) == each["ts"])
        environment = {
            "KUBETRIAGE_DATABASE_URL": f"sqlite:///{stored}",
            "KUBETRIAGE_SLACK_CHANNELS": str(tmp_path / "channels.yaml"),
            "SLACK_API_URL": f"{slack.url}/api/",
            "SLACK_BOT_TOKEN": workspace.BOT_TOKEN,
            "SLACK_SIGNING_SECRET": workspace.SIGNING_SECRET,
            "GITHUB_API_URL": f"{slack.url}/no-github",
        }
        with slack_bot.running_bot(slack, environment) as bot:
            bot.query(
                lambda connection: connection.execute(tables.jobs.delete().where(~tables.jobs.c.key.like("slack%")))
            )
            bot.later()
            assert [slack_bot.said(slack, root) for root in (asked, diagnosed)] == SAID[:2]
            slack.post(JOURNAL, under=asked)
            bot.later()
        (warning,) = slack.told()
        assert "bootstrap token" in warning
        assert len(slack.replies(asked)) == 2 and slack_bot.said(slack, asked)[-1] == "diagnose"
