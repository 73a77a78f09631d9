"""From the opening of an issue to its deletion."""

from datetime import timedelta

import pytest

from tests.standins.github import faults
from tests.standins.github.world import MAINTAINER, TOKEN_LOGIN, now
from tests.standins.inline_bot import said
from tests.standins.reports import FEATURE, JOURNAL, STALE_CRDS, SYMPTOMS, VULNERABILITY


def test_it_asks_then_diagnoses_and_folds_its_request(github, bot, asked):
    assert bot.followed(asked).reading.state == "waiting-for-reporter"
    github.comment(asked, JOURNAL)
    bot.settle()
    assert said(asked) == ["outdated ask", "diagnose"]
    assert bot.followed(asked).reading.state == "diagnosed"


def test_a_second_look_at_an_unchanged_issue_writes_nothing(github, bot, asked, diagnosed):
    github.exchanges.clear()
    bot.later()
    assert github.exchanges and not github.writes


@pytest.mark.parametrize(
    ("report", "details"),
    [
        (FEATURE, {}),
        (("Hello", None), {"by": None}),
        (SYMPTOMS, {"by": "renovate[bot]"}),
        (SYMPTOMS, {"is_pull": True}),
    ],
    ids=["feature", "empty and by a deleted account", "by a bot", "pull request"],
)
def test_it_keeps_out_of(github, bot, report, details):
    issue = github.open_issue(*report, **details)
    github.comment(issue, "/kind feature")
    bot.later()
    assert not github.writes and not bot.troubled()


def test_an_issue_from_before_the_bot_is_answered_only_when_summoned(github, bot):
    issue = github.open_issue(*SYMPTOMS, at=now() - timedelta(days=30))
    github.take_events()
    github.comment(issue, JOURNAL)
    bot.settle()
    assert said(issue) == [] and bot.followed(issue) is None
    github.comment(issue, "/kubetriage")
    bot.settle()
    assert said(issue) == ["diagnose"]


def test_evidence_edited_into_the_issue_is_read(github, bot, asked):
    github.change(asked, "edited", body=asked.body + JOURNAL)
    bot.settle()
    assert said(asked) == ["outdated ask", "diagnose"]


def test_evidence_edited_into_a_comment_is_read(github, bot, asked):
    comment = github.comment(asked, "/kind bug")
    bot.settle()
    github.edit_comment(comment, JOURNAL)
    bot.settle()
    assert said(asked) == ["outdated ask", "diagnose"]


def test_the_same_news_edits_the_comment_unless_a_person_has(github, bot, diagnosed):
    [reply] = diagnosed.bot_comments
    github.change(diagnosed, "edited", body=diagnosed.body.replace("v1.10.0", "v1.10.1"))
    bot.settle()
    assert said(diagnosed) == ["diagnose"] and "v1.10.1" in reply.body
    github.edit_comment(reply, reply.body + "\n\nA maintainer's note.")
    github.change(diagnosed, "edited", body=STALE_CRDS[1])
    bot.settle()
    assert reply.body.endswith("A maintainer's note.")


def test_a_reply_that_someone_deleted_is_not_said_again(github, bot, diagnosed):
    github.delete_comment(diagnosed.bot_comments[0])
    github.comment(diagnosed, "It still crashes.")
    bot.settle()
    assert said(diagnosed) == []


def test_it_steps_back_for_a_maintainer(github, bot, asked):
    github.comment(asked, "Please paste the journal.", by=MAINTAINER)
    github.comment(asked, JOURNAL)
    bot.settle()
    assert said(asked) == ["ask"]
    assert (bot.followed(asked).reading.state, bot.followed(asked).reading.reason) == (
        "needs-maintainer",
        "maintainer-present",
    )


def test_the_person_whose_token_it_uses_is_still_a_maintainer(github, bot):
    github.repo.roles[TOKEN_LOGIN] = "admin"
    issue = github.open_issue(*SYMPTOMS)
    github.comment(issue, "Please paste the journal.", by=TOKEN_LOGIN)
    github.comment(issue, JOURNAL)
    bot.settle()
    assert bot.followed(issue).reading.reason == "maintainer-present"


def test_a_copied_marker_does_not_pass_for_the_bot(github, bot, diagnosed):
    issue = github.open_issue(*STALE_CRDS)
    github.comment(issue, diagnosed.bot_comments[0].body.partition("\n")[0] + "\nIt crashes", by="stranger")
    bot.settle()
    assert said(issue) == ["diagnose"]


@pytest.mark.parametrize(
    ("shut", "opened"),
    [
        (("closed", {"state": "closed"}), ("reopened", {"state": "open"})),
        (("locked", {"locked": True}), ("unlocked", {"locked": False})),
    ],
    ids=["closed", "locked"],
)
def test_it_waits_while_the_issue_is(github, bot, shut, opened):
    issue = github.open_issue(*STALE_CRDS)
    github.change(issue, shut[0], **shut[1])
    bot.settle()
    assert not github.writes
    github.change(issue, opened[0], **opened[1])
    bot.settle()
    assert said(issue) == ["diagnose"]


@pytest.mark.parametrize("webhooks", [True, False])
def test_a_transferred_issue_goes_on_where_it_was(github, start_bot, webhooks):
    other = github.add_repo("acme/gadgets")
    bot = start_bot(KUBETRIAGE_REPOSITORIES="acme/widgets acme/gadgets")
    issue = github.open_issue(*SYMPTOMS)
    bot.settle()
    moved = github.transfer(issue, other)
    bot.later(webhooks=webhooks)
    assert said(moved) == ["ask"] and bot.followed(issue) is None
    github.comment(moved, JOURNAL)
    bot.later(webhooks=webhooks)
    assert said(moved) == ["outdated ask", "diagnose"]


@pytest.mark.parametrize("webhooks", [True, False])
def test_a_deleted_issue_leaves_no_text_in_the_database(github, bot, diagnosed, webhooks):
    assert b"restarts again" in bot.stored_bytes() and b"01:28:11" in bot.stored_bytes()
    github.change(diagnosed, "deleted", deleted=True)
    bot.later(webhooks=webhooks)
    assert b"restarts again" not in bot.stored_bytes() and b"01:28:11" not in bot.stored_bytes()


def test_the_deletion_of_a_long_quiet_issue_is_noticed_without_a_webhook(github, bot, diagnosed):
    diagnosed.updated_at -= timedelta(days=100)
    bot.later()
    github.change(diagnosed, "deleted", deleted=True)
    bot.later(webhooks=False)
    assert bot.followed(diagnosed) is None


def test_a_deleted_comment_leaves_the_database_even_while_github_is_down(github, bot, asked):
    comment = github.comment(asked, JOURNAL)
    bot.settle()
    assert b"04:16:36" in bot.stored_bytes()
    github.fault_for = faults.always(faults.BAD_GATEWAY)
    github.delete_comment(comment)
    bot.settle()
    assert b"04:16:36" not in bot.stored_bytes()


def test_a_thread_longer_than_a_page_is_read_to_its_end(github, bot, asked):
    for _ in range(120):
        github.comment(asked, "/cc", by="stranger")
    github.comment(asked, JOURNAL)
    bot.settle()
    assert said(asked) == ["outdated ask", "diagnose"]


def test_a_vulnerability_report_is_pointed_to_the_security_policy(github, bot):
    issue = github.open_issue(VULNERABILITY[0], f"{VULNERABILITY[1]}\n{JOURNAL}")
    bot.settle()
    assert said(issue) == ["security"]
    assert "security" in issue.bot_comments[0].body.partition("\n")[2] and "base64" not in issue.bot_comments[0].body


def test_a_posted_secret_is_neither_stored_nor_repeated(github, bot):
    secret = "ghp_" + "a1B2" * 9
    issue = github.open_issue(f"{STALE_CRDS[0]} {secret}", STALE_CRDS[1].replace('" err=', f'" token={secret} err='))
    bot.settle()
    assert said(issue) == ["diagnose"]
    assert secret not in issue.bot_comments[0].body and secret.encode() not in bot.stored_bytes()


JOIN = "kubeadm join 10.0.0.1:6443 --token abcdef.0123456789abcdef"


@pytest.mark.parametrize("words", ["I joined with", "That fixed it, thanks. I then ran"])
def test_a_secret_after_the_reply_earns_one_comment_because_an_edit_notifies_nobody(github, bot, diagnosed, words):
    github.comment(diagnosed, f"{words}\n{JOIN}")
    bot.settle()
    assert said(diagnosed) == ["diagnose", "secret"]
    reply, note = diagnosed.bot_comments
    assert "(bootstrap token)" in note.body and "rotate it" not in reply.body
    github.delete_comment(note)
    github.comment(diagnosed, f"This is the command:\n{JOIN}")
    bot.settle()
    assert said(diagnosed) == ["diagnose"] and "rotate it" not in reply.body


@pytest.mark.parametrize("title", [STALE_CRDS[0], "控制器一直重启，请问这个问题应该怎么解决"])
def test_a_secret_that_the_reply_named_earns_no_second_warning(github, bot, title):
    issue = github.open_issue(title, f"{STALE_CRDS[1]}\n{JOIN}")
    bot.settle()
    github.comment(issue, f"This is the command:\n{JOIN}")
    bot.settle()
    assert said(issue) == ["diagnose"] and "bootstrap token" in issue.bot_comments[0].body


@pytest.mark.parametrize("words", ["/kubetriage mute", "Let me look into this."])
def test_a_late_secret_does_not_bring_back_a_bot_that_has_stepped_back(github, bot, diagnosed, words):
    github.comment(diagnosed, words, by=MAINTAINER)
    github.comment(diagnosed, f"That fixed it, thanks. I then ran\n{JOIN}")
    bot.settle()
    assert said(diagnosed) == ["diagnose"]
