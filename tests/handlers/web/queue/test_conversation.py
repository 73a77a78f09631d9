"""The conversation on a thread's page, and a maintainer's own reply to it."""

from html import unescape

import pytest

from bot.queue import transcript
from bot.store import tables
from handlers.web.pages import as_reply
from tests.standins.github.world import MAINTAINER, STRANGER
from tests.standins.inline_bot import said
from tests.standins.queue_server import typed_in, words_on
from tests.standins.reports import JOURNAL, STALE_CRDS, SYMPTOMS, VULNERABILITY

SECRET = "abcdef.0123456789abcdef"
PODS = "NAME   READY   STATUS\nkarmada-apiserver-6dd844fdfd-stzzg   0/1     CrashLoopBackOff"


@pytest.fixture
def bot(start_bot):
    return start_bot()


def test_the_page_shows_every_message_and_what_the_bot_posted(github, bot, maintainer):
    issue = github.open_issue(SYMPTOMS[0], f"{SYMPTOMS[1]}\n```\n{PODS}\n```\n--token {SECRET}")
    bot.settle(webhooks=True)
    for by, text in [
        ("reporter", JOURNAL),
        (MAINTAINER, "Which guide is it?"),
        (STRANGER, "Same here."),
        ("reporter", "The hard way."),
    ]:
        github.comment(issue, text, by=by)
        bot.settle()
    page = maintainer.get("/thread?id=1").text.partition(">Conversation<")[2]
    in_order = [PODS, "Outdated", "journal says", "To fix it", "Which guide is it?", "Same here.", "The hard way."]
    places = [page.index(text) for text in in_order]
    assert places == sorted(places) and SECRET not in page and SECRET.encode() not in bot.stored_bytes()
    assert as_reply(issue.bot_comments[-1].body.partition("-->")[2]) in page


def test_what_is_left_out_is_marked(github, bot, maintainer, monkeypatch):
    monkeypatch.setattr(transcript, "MAX_MESSAGES", 4)
    monkeypatch.setattr(transcript, "MAX_MESSAGE_LENGTH", 3000)
    issue = github.open_issue("It crashes", "\n".join(f"step {number} went well" for number in range(400)))
    for number in range(6):
        github.comment(issue, f"Remark {number}.", by=STRANGER)
    bot.settle()
    page = words_on(maintainer.get("/thread?id=1")).partition("Conversation")[2]
    assert "step 0 went" in page and "step 399 went" in page and "step 200 went" not in page
    assert "characters are left out" in page and "messages are left out" in page
    assert "Remark 5" in page and "Remark 0" not in page


@pytest.mark.parametrize("how", ["deleted", "edited", "deleted unseen"])
def test_removed_text_also_leaves_the_bots_stored_replies(github, bot, maintainer, how):
    issue = github.open_issue(*SYMPTOMS)
    journal = github.comment(issue, JOURNAL)
    bot.settle()
    assert "04:16:36" in issue.bot_comments[0].body
    github.edit_comment(journal, "It still fails.") if how == "edited" else github.delete_comment(journal)
    bot.later(webhooks=how != "deleted unseen")
    bot.later()
    assert "Its text is not kept" in maintainer.get("/thread?id=1").text and b"04:16:36" not in bot.stored_bytes()


def test_a_vulnerability_report_is_not_copied(github, bot, maintainer):
    github.open_issue(*VULNERABILITY)
    bot.settle()
    assert b"bypass authorization" not in bot.stored_bytes()


def test_a_summary_without_its_conversation_opens(github, bot, maintainer):
    github.open_issue(*STALE_CRDS)
    bot.settle()
    with bot.database.transaction() as connection:
        connection.execute(tables.transcripts.delete())
    assert "keeps crashing" in maintainer.get("/thread?id=1").text.partition("The start of the report")[2]


def test_an_approved_edit_is_shown_and_the_notice_names_its_thread(github, start_bot, maintainer):
    bot = start_bot(KUBETRIAGE_MODE="draft")
    for report in (STALE_CRDS, SYMPTOMS):
        github.open_issue(*report)
        bot.settle()
    following = maintainer.press(1, "approve", body="Apply the CRDs first.")
    assert "id=2" in following.url and f"The last thread, {STALE_CRDS[0]}: Approved" in words_on(following)
    for _ in ("while it waits", "once it is posted"):
        assert "<p>Apply the CRDs first.</p>" in maintainer.get("/thread?id=1").text
        bot.settle()


def test_a_maintainers_reply_is_posted_once_as_previewed_and_the_bot_steps_back(github, bot, maintainer):
    issue = github.open_issue(*SYMPTOMS)
    bot.settle()
    form = maintainer.form(1) | {"body": f"Show me **the journal**.\r\n\r\n    --token {SECRET}"}
    previewed = maintainer.post("/preview?id=1", data=form).text
    for _ in range(2):
        assert maintainer.press(1, "reply", form).ok
        bot.settle()
    assert said(issue) == ["ask", "maintainer"] and f"Written by {MAINTAINER}" in previewed and SECRET not in previewed
    assert as_reply(issue.bot_comments[1].body.partition("-->")[2]) == previewed
    assert previewed in maintainer.get("/thread?id=1").text and maintainer.form(1)["body"] == ""
    assert bot.followed(issue).place.state == "waiting-for-reporter"
    github.comment(issue, JOURNAL)
    bot.settle()
    assert len(said(issue)) == 2 and bot.followed(issue).place.state == "needs-maintainer"


def test_a_reply_is_not_posted_twice_after_a_crash(github, bot, maintainer, monkeypatch):
    issue = github.open_issue(*SYMPTOMS)
    bot.settle()
    maintainer.press(1, "reply", body="Which guide?")
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.maintainer_replies.settle", lambda *_: 1 / 0)
        bot.settle()
    bot.settle_through_faults()
    assert said(issue) == ["ask", "maintainer"]


@pytest.mark.parametrize(("posted", "afterwards"), [(False, []), (True, ["wrong maintainer"])])
def test_a_reply_can_be_taken_back_and_sent_again(github, bot, maintainer, posted, afterwards):
    issue = github.open_issue(*SYMPTOMS)
    bot.settle()
    sent = maintainer.press(1, "reply", body="Which guide?")
    if posted:
        bot.settle()
    maintainer.undo(sent)
    bot.settle()
    assert said(issue) == ["ask", *afterwards] and "Which guide?" in maintainer.get("/thread?id=1").text
    maintainer.press(1, "reply", body="Which guide?")
    bot.settle()
    assert said(issue) == ["ask", *afterwards, "maintainer"]


def test_a_reply_to_a_thread_that_has_moved_on_comes_back(github, bot, maintainer):
    issue = github.open_issue(*SYMPTOMS)
    bot.settle()
    form = maintainer.form(1)
    github.comment(issue, "Never mind the restart.")
    bot.settle()
    refused = maintainer.press(1, "reply", form, body="Which guide?")
    assert "has changed" in refused.text and "Never mind" in refused.text and typed_in(refused.text) == "Which guide?"


@pytest.mark.parametrize(("mode", "cause"), [("shadow", "shadow mode"), ("auto", "is locked")])
def test_a_reply_that_may_not_be_posted_says_why_and_keeps_its_words(github, start_bot, maintainer, mode, cause):
    bot, issue = start_bot(KUBETRIAGE_MODE=mode), github.open_issue(*SYMPTOMS)
    issue.locked = mode == "auto"
    bot.settle()
    maintainer.press(1, "reply", body="Which guide?")
    bot.settle()
    page = maintainer.get("/thread?id=1").text
    assert not github.writes and cause in unescape(page).partition("was not posted")[2][:100]
    assert typed_in(page).strip() == "Which guide?"
