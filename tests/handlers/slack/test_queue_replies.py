"""What maintainers do in the queue's pages, as it reaches a Slack thread."""

import pytest

from bot.queue import actions, review
from bot.store import listing, maintainer_replies, sign_ins, transcripts
from bot.store.scope import EVERYTHING
from handlers.slack.wording import WORDING
from tests.standins.queue_server import Visitor, queue_site, typed_in
from tests.standins.reports import STALE_CRDS
from tests.standins.slack.bot import said
from tests.standins.slack.workspace import MAINTAINER

REPORT = "\n".join(STALE_CRDS)


@pytest.fixture
def root(slack, bot):
    root = slack.post(REPORT)
    bot.settle()
    return root


def test_taking_wrong_back_restores_the_message(slack, bot, root):
    blocks = slack.replies(root)[0]["blocks"]
    for verb, expected in [("wrong", ["wrong diagnose"]), ("unmark", ["diagnose"])]:
        bot.query(actions.apply, bot.followed(root), verb, "ada")
        bot.settle()
        assert said(slack, root) == expected
    assert slack.replies(root)[0]["blocks"] == blocks and bot.followed(root).place.state == "diagnosed"


def test_a_maintainers_reply_answers_a_call_for_one(slack, bot, root):
    slack.press(slack.replies(root)[0], WORDING["en"].escalate)
    bot.settle()
    assert bot.followed(root).place.lane == 0
    bot.query(review.reply, bot.followed(root), "Which chart is it, <!channel>?", "ada")
    bot.settle()
    bot.later()
    reply = slack.replies(root)[-1]
    assert said(slack, root) == ["diagnose", "maintainer"] and "Written by ada" in str(reply["blocks"])
    assert "<!channel>" not in reply["text"] and bot.followed(root).place.state == "waiting-for-reporter"
    report, diagnosis, own = bot.query(transcripts.of_thread, bot.followed(root).id)
    assert "keeps crashing" in report.text and "CRD" in diagnosis.text
    assert (own.role, own.author, own.text.partition(",")[0]) == ("maintainer", "ada", "Which chart is it")


def test_a_reply_that_slack_would_cut_is_refused(bot, root):
    with queue_site(bot.database, {}) as (url, _), Visitor(url) as visitor:
        visitor.get(bot.query(sign_ins.link, "", "ada"))
        refused = visitor.press(1, "reply", body="word " * 1000)
    assert "Slack would cut" in refused.text and typed_in(refused.text) == "word " * 1000
    assert not bot.query(maintainer_replies.of_thread, 1)


def test_a_threads_link_finds_it(slack, bot, root):
    slack.post("Something else fails with an error", by=MAINTAINER)
    bot.settle()
    thread = bot.followed(root)
    assert bot.query(listing.page, EVERYTHING, listing.Filter(q=thread.reading.url), 9).threads == [thread]
