"""A thread's life, from signed deliveries to what people see."""

from datetime import timedelta

import pytest

from bot.queue import actions, review
from bot.store import listing, repositories, tables
from bot.store.scope import EVERYTHING
from tests.docs_site import BACKUP_QUESTION, BACKUP_URL, write_site
from tests.standins.reports import FEATURE, JOURNAL, OWN_PACK, OWN_PROBLEM, STALE_CRDS, SYMPTOMS, VULNERABILITY
from tests.standins.slack.block_kit import shown
from tests.standins.slack.bot import said
from tests.standins.slack.workspace import DIRECT, ELSEWHERE, LOUNGE, MAINTAINER, MENTION, STRANGER, SUPPORT

UNCLEAR, CLEAR = "\n".join(SYMPTOMS), "\n".join(STALE_CRDS)


def test_a_question_is_answered_from_the_docs(slack, start_bot, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    bot = start_bot({"KUBETRIAGE_DOCS": str(write_site(tmp_path / "site"))})
    root = slack.post("\n".join(BACKUP_QUESTION))
    bot.settle()
    [reply] = slack.replies(root)
    assert "cron expression" in shown(reply) and BACKUP_URL in str(reply)


def test_it_asks_reads_the_answer_and_diagnoses(slack, bot):
    root = slack.post(UNCLEAR)
    bot.settle()
    assert said(slack, root) == ["ask"] and bot.followed(root).reading.state == "waiting-for-reporter"
    assert "journalctl" in shown(slack.replies(root)[0])
    slack.post(JOURNAL, under=root)
    bot.settle()
    assert said(slack, root) == ["outdated ask", "diagnose"] and bot.followed(root).reading.state == "diagnosed"
    diagnosis = shown(slack.replies(root)[1])
    assert "base64" in diagnosis and "[That fixed it] [Wrong] [Ask a maintainer]" in diagnosis
    slack.post("Thanks, that fixed it!", under=root)
    bot.settle()
    assert len(slack.replies(root)) == 2 and bot.followed(root).reading.state == "resolved"
    assert bot.marks() == {"fixed": 1} and not slack.told()


def test_it_keeps_out_of_chat_features_bots_old_threads_and_unlisted_channels(slack, bot):
    old = slack.post(CLEAR)
    slack.take_deliveries()
    slack.post("still broken", under=old)
    slack.edit(old, CLEAR + "\nand so on")
    slack.post("Good morning! The community meeting starts in ten minutes.")
    slack.post("\n".join(FEATURE))
    slack.post(CLEAR, by="UALERTS", bot_id="BALERTS")
    slack.post("has joined the channel", subtype="channel_join")
    slack.post("my secret plan\n" + CLEAR, channel=LOUNGE)
    bot.settle()
    assert "chat.postMessage" not in slack.calls and b"secret plan" not in bot.stored_bytes()


def test_it_steps_back_for_a_maintainer_until_they_call_it(slack, bot):
    root = slack.post(UNCLEAR)
    bot.settle()
    slack.post("Which key did you put in the file?", by=MAINTAINER, under=root)
    slack.post(JOURNAL, under=root)
    bot.settle()
    assert said(slack, root) == ["ask"] and bot.followed(root).reading.reason == "maintainer-present"
    slack.post(f"{MENTION} what do you make of it?", by=MAINTAINER, under=root)
    bot.settle()
    assert said(slack, root) == ["outdated ask", "diagnose"]


def test_a_mention_in_an_old_thread_reads_every_page_of_it_and_follows_it(slack, bot):
    root = slack.post(UNCLEAR, channel=LOUNGE)
    for _ in range(16):
        slack.post("same here", by=STRANGER, under=root)
    slack.post(JOURNAL, under=root)
    slack.take_deliveries()
    slack.post(MENTION, by=STRANGER, under=root)
    bot.settle()
    assert said(slack, root) == ["diagnose"]
    slack.post(f"{MENTION} once more?", under=root)
    bot.settle()
    assert said(slack, root) == ["diagnose", "unchanged"]


def test_the_shortcut_answers_in_the_thread_or_privately_where_the_bot_is_no_member(slack, bot):
    inside, outside = slack.post(CLEAR, channel=LOUNGE), slack.post(CLEAR, channel=ELSEWHERE)
    slack.shortcut(inside)
    slack.shortcut(outside)
    bot.settle()
    assert said(slack, inside) == ["diagnose"] and not slack.replies(outside) and not bot.followed(outside)
    (private,) = slack.told(STRANGER)
    assert "only you see this" in private and "CRD" in private


def test_a_direct_message_is_answered_in_any_mode_and_kept_from_the_queue(slack, start_bot):
    bot = start_bot({"KUBETRIAGE_MODE": "shadow"})
    root = slack.post(UNCLEAR, channel=DIRECT)
    bot.settle()
    slack.post(JOURNAL, under=root)
    bot.settle()
    slack.post("Thanks, that fixed it!", under=root)
    bot.settle()
    assert said(slack, root) == ["outdated ask", "diagnose"]
    assert "Ask a maintainer" not in shown(slack.replies(root)[1])
    reading = bot.followed(root).reading
    assert (reading.state, reading.title, reading.verdict) == ("ignored", "Direct message", None)


def test_a_direct_message_does_not_send_its_author_to_a_maintainer(slack, bot):
    root = slack.post(CLEAR, channel=DIRECT)
    for typed in (None, "explain", "wrong"):
        if typed:
            slack.post(typed, under=root)
        bot.settle()
    diagnosis, explained, doubted = map(shown, slack.replies(root))
    assert "CRD" in diagnosis and "Verdict: diagnose" in explained and "press Wrong under it" in doubted
    assert not bot.marks()


@pytest.mark.parametrize("opening", ["", JOURNAL.partition("\n")[2]], ids=["prose", "code block"])
def test_a_vulnerability_report_is_pointed_to_a_policy_that_can_be_found_from_slack(slack, bot, opening):
    root = slack.post(opening + "\n".join([*VULNERABILITY, MENTION]))
    bot.settle()
    assert said(slack, root) == ["security"]
    assert "SECURITY.md in its repository" in shown(slack.replies(root)[0])


@pytest.mark.parametrize("typed", ["mute please", "Please mute."])
def test_a_polite_command_is_no_summons(slack, bot, typed):
    root = slack.post(UNCLEAR)
    bot.settle()
    slack.post(f"{MENTION} {typed}", under=root)
    bot.settle()
    assert said(slack, root) == ["ask"] and slack.told() == ["I will stay out of this thread."]


@pytest.mark.parametrize(
    ("typed", "channel"),
    [
        ("help", DIRECT),
        ("Hi!", DIRECT),
        ("Thanks!", DIRECT),
        ("explain pod-crash-loop", DIRECT),
        (MENTION, SUPPORT),
        (f"{MENTION} queue", SUPPORT),
        (f"{MENTION} inspect staging", LOUNGE),
        (f"{MENTION} https://github.com/acme/widgets/issues/1", LOUNGE),
    ],
)
def test_a_greeting_or_a_misplaced_command_gets_only_help(slack, bot, typed, channel):
    root = slack.post(typed, channel=channel)
    bot.settle()
    assert not slack.replies(root) and ["/kubetriage explain" in text for text in slack.told()] == [True]


def test_an_edit_changes_the_reply_and_a_deletion_takes_the_quote_back(slack, bot):
    root = slack.post(UNCLEAR)
    bot.settle()
    answer = slack.post("one moment", under=root)
    bot.settle()
    slack.edit(answer, JOURNAL)
    bot.settle()
    assert said(slack, root) == ["outdated ask", "diagnose"]
    slack.delete(answer)
    bot.settle()
    assert said(slack, root) == ["ask", "outdated diagnose"]
    assert "aescbc" not in str(slack.replies(root)) and b"aescbc" not in bot.stored_bytes()


def test_deleting_the_report_deletes_the_replies_and_a_late_retry_brings_nothing_back(slack, bot):
    root = slack.post(CLEAR)
    bot.deliver(posted := slack.take_deliveries())
    bot.settle()
    assert said(slack, root) == ["diagnose"]
    slack.delete(root)
    bot.settle()
    bot.deliver(posted)
    bot.settle()
    assert not slack.replies(root) and b"workload-rebalancer" not in bot.stored_bytes()


def test_a_reply_that_someone_deleted_is_not_said_again(slack, bot):
    root = slack.post(CLEAR)
    bot.settle()
    slack.delete(slack.replies(root)[0])
    slack.post("Any idea?", under=root)
    bot.settle()
    assert not slack.replies(root)


def test_commands_take_the_right_to_give_them(slack, bot):
    root = slack.post(UNCLEAR)
    slack.post(f"{MENTION} mute", by=STRANGER, under=root)
    bot.settle()
    assert said(slack, root) == ["ask"] and "maintainers" in slack.told(STRANGER)[0]
    slack.post(f"{MENTION} mute", under=root)
    slack.post(JOURNAL, under=root)
    slack.post(f"{MENTION} explain", by=MAINTAINER, under=root)
    bot.settle()
    assert said(slack, root) == ["ask"] and "muted" in slack.told(MAINTAINER)[0]
    slack.post(f"{MENTION} unmute", under=root)
    bot.settle()
    assert said(slack, root) == ["outdated ask", "diagnose"] and len(slack.told()) == 2


def test_a_draft_waits_for_approval_in_the_queue(slack, start_bot):
    bot = start_bot(mode="draft")
    root = slack.post(f"{MENTION} {CLEAR}")
    bot.settle()
    assert not slack.replies(root) and "waits for a maintainer's approval" in slack.told()[0]
    bot.query(review.rule, bot.followed(root).id, "approved", "terminal")
    bot.settle()
    assert said(slack, root) == ["diagnose"] and [draft.state for draft in bot.rows(tables.drafts)] == ["posted"]


@pytest.mark.parametrize(
    ("settings", "reason"), [({"mode": "shadow"}, "shadow-mode"), ({"max_replies": 0}, "reply-cap")]
)
def test_the_channels_policy_holds_a_reply_back_and_lifting_it_wakes_nothing(slack, start_bot, settings, reason):
    bot = start_bot(**settings)
    root = slack.post(CLEAR)
    bot.settle()
    assert bot.followed(root).reading.reason == reason
    start_bot().later()
    assert not slack.replies(root)


def test_the_queue_finds_a_thread_and_its_wrong_mark_withdraws_the_reply(slack, bot):
    root = slack.post(CLEAR)
    slack.post(CLEAR, channel=DIRECT)
    bot.settle()
    (found,) = bot.query(listing.page, EVERYTHING, listing.Filter(q="restarts", state="diagnosed,ignored"), 9).threads
    bot.query(actions.apply, found, "wrong", "terminal")
    slack.post(JOURNAL, under=root)
    bot.settle()
    assert said(slack, root) == ["wrong diagnose"] and bot.followed(root).reading.reason == "muted"


def test_a_channel_uses_its_repositorys_own_patterns(slack, bot):
    bot.query(repositories.watch, "acme/widgets")
    bot.query(repositories.note_settings, "acme/widgets", {".github/kubetriage/own.yaml": OWN_PACK}, None)
    here, there = (slack.post(f"{MENTION} " + "\n".join(OWN_PROBLEM), **place) for place in ({}, {"channel": LOUNGE}))
    bot.settle()
    assert "Oil the widget" in shown(slack.replies(here)[0]) and "Oil" not in shown(slack.replies(there)[0])


def test_a_chinese_thread_gets_chinese_buttons(slack, bot):
    root = slack.post(f"控制器一直重启，请问这是什么原因，应该怎么解决？\n{STALE_CRDS[1]}")
    bot.settle()
    assert "[已解决] [判断有误] [请维护者帮忙]" in shown(slack.replies(root)[0])


def test_an_idle_threads_messages_are_dropped_and_it_can_still_wake(slack, bot, monkeypatch):
    root, chat = slack.post(UNCLEAR), slack.post("Good morning!")
    bot.settle()
    with monkeypatch.context() as patch:
        patch.setattr("handlers.slack.reconcile.KEEP_MESSAGES_FOR", timedelta(0))
        bot.later()
    assert not bot.rows(tables.chat_messages) and not bot.rows(tables.jobs) and not bot.followed(chat)
    slack.post(JOURNAL, under=root)
    bot.settle()
    assert said(slack, root) == ["outdated ask", "diagnose"]
