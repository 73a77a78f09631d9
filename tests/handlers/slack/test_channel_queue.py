"""`/kubetriage queue` and the daily digest."""

from datetime import timedelta

import pytest

from bot.store import threads
from bot.store.database import now
from tests.standins.github.world import REPO, TOKEN
from tests.standins.reports import STALE_CRDS
from tests.standins.slack.block_kit import pings, shown
from tests.standins.slack.bot import said
from tests.standins.slack.workspace import MAINTAINER, SUPPORT


def store(bot, key, title):
    audience = REPO if key.startswith("github:") else ""
    thread = bot.query(lambda connection: threads.follow(connection, key, REPO, adopted=True, audience=audience))
    bot.query(
        threads.record, thread.id, threads.LastResult(title, "https://example.com", "draft", now(), "", None, "", "")
    )
    return thread.id


def ask(slack, bot, words, by=MAINTAINER):
    slack.command(words, by=by)
    bot.settle()
    return slack.told(by)[-1]


def test_only_a_maintainer_lists_reads_and_approves_a_draft(slack, start_bot):
    bot, root = start_bot(mode="draft"), slack.post("\n".join(STALE_CRDS))
    bot.settle()
    for words in ("queue", "queue show 1", "queue approve 1 1"):
        assert "for this channel's maintainers" in ask(slack, bot, words, by=root["user"])
    assert "/kubetriage queue show 1" in ask(slack, bot, "queue")
    assert "queue approve 1 1" in (draft := ask(slack, bot, "queue show 1")) and "CRD" in draft
    assert "read it first" in ask(slack, bot, "queue approve 1 2") and "Use " in ask(slack, bot, "queue approve x")
    assert said(slack, root) == []
    assert "Approved" in ask(slack, bot, "queue approve 1 1") and said(slack, root) == ["diagnose"]
    assert "Nothing needs a maintainer" in ask(slack, bot, "queue")


@pytest.mark.parametrize(
    ("private", "allowed", "is_shown"), [(False, [], True), (True, [], False), (True, [REPO], True)]
)
def test_a_channel_sees_no_other_channel_and_no_private_issue(slack, github, start_bot, private, allowed, is_shown):
    github.repo.private = private
    bot = start_bot({"GITHUB_API_URL": github.api_url, "GITHUB_TOKEN": TOKEN}, private_repositories=allowed)
    others = [store(bot, f"github:{REPO}#1", "An issue"), store(bot, "slack:C0OTHER/1.0", "Another channel's")]
    listed = ask(slack, bot, "queue")
    assert ("An issue" in listed) == is_shown and "Another channel" not in listed
    for thread_id in others:
        assert "has no thread" in ask(slack, bot, f"queue approve {thread_id} 1")


def test_the_digest_comes_once_a_day_whatever_restarts_and_pings_nobody(slack, start_bot, monkeypatch):
    def at(days, hour):
        moment = (now() + timedelta(days)).replace(hour=hour, minute=5)
        monkeypatch.setattr("handlers.slack.digest.now", lambda: moment)
        start_bot(digest_hour=9).later()
        return list(slack.messages[SUPPORT].values())

    store(start_bot(), f"slack:{SUPPORT}/1.0", "<!channel> it crashes")
    assert [len(at(*when)) for when in [(0, 8), (0, 9), (0, 9), (0, 10), (1, 9)]] == [0, 1, 1, 1, 2]
    digest = at(1, 10)[0]
    assert "Drafts to approve: 1" in shown(digest) and "it crashes" in shown(digest) and not pings(digest)
