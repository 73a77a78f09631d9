"""`/kubetriage`, its dialog and its share button."""

import pytest

from bot.store import repositories, tables
from tests.standins.github.world import TOKEN
from tests.standins.reports import JOURNAL, OWN_PACK, OWN_PROBLEM, STALE_CRDS, SYMPTOMS
from tests.standins.slack.block_kit import pings, shown
from tests.standins.slack.bot import config_loader
from tests.standins.slack.workspace import ELSEWHERE, LOUNGE, REPORTER, STRANGER, SUPPORT

SECRET = "abcdef.0123456789abcdef"


def test_the_answer_is_private_until_it_is_shared_once_without_the_secret(slack, bot):
    slack.command(f"kubeadm join --token {SECRET}\n{STALE_CRDS[1]}", channel=LOUNGE)
    bot.deliver(slack.take_deliveries() * 2)
    assert SECRET.encode() not in bot.stored_bytes()
    bot.settle()
    (answer,) = slack.ephemerals
    assert "CRD" in shown(answer) and "rotate it" in shown(answer) and not slack.messages[LOUNGE]
    slack.press(answer, "Share in channel")
    slack.press(answer, "Share in channel")
    bot.settle()
    (shared,) = slack.messages[LOUNGE].values()
    assert "CRD" in shown(shared) and "rotate it" not in shown(shared) and SECRET not in str(shared)
    assert pings(shared) == [f"<@{REPORTER}>"] and slack.dismissed == [REPORTER]


def test_an_answer_cannot_be_shared_by_another_person_or_after_it_expired(slack, bot, monkeypatch):
    slack.command(STALE_CRDS[1])
    bot.settle()
    slack.press(slack.ephemerals[0], "Share in channel", by=STRANGER)
    bot.settle()
    monkeypatch.setattr("handlers.slack.outbox_worker.KEEP_SECONDS", 0)
    bot.later()
    assert not bot.rows(tables.outbox)
    slack.press(slack.ephemerals[0], "Share in channel")
    bot.settle()
    assert "expired" in slack.told(STRANGER)[0] and "expired" in slack.told()[1] and not slack.messages[SUPPORT]


def test_where_replies_need_approval_there_is_no_share_button(slack, start_bot):
    slack.command(STALE_CRDS[1])
    start_bot(mode="draft").settle()
    assert "CRD" in slack.told()[0] and "Share in channel" not in slack.told()[0]


def test_the_dialog_takes_long_text_and_files(slack, bot):
    slack.command("", channel=ELSEWHERE)
    bot.settle()
    (view,) = slack.views
    slack.submit(view)
    assert bot.deliver(slack.take_deliveries())[0].json()["response_action"] == "errors"
    files = [slack.upload("journal.log", JOURNAL.encode("utf-16")), slack.upload("slides.pdf", b"%PDF-1.7")]
    slack.submit(view, SYMPTOMS[1] * 20, files)
    bot.settle()
    (answer,) = slack.told()
    assert "From journal.log, line 3" in answer and "slides.pdf" in answer and "PDF" in answer


def test_a_dialog_left_open_too_long_is_answered_by_direct_message(slack, bot):
    slack.command("")
    bot.settle()
    slack.response_urls.clear()
    slack.submit(slack.views[0], STALE_CRDS[1])
    bot.settle()
    assert not slack.ephemerals and "CRD" in slack.told()[0]


def test_a_dialog_that_does_not_open_is_explained(slack, bot):
    slack.faults["views.open"] = ["expired_trigger_id"]
    slack.command("")
    assert "did not open the dialog" in bot.deliver(slack.take_deliveries())[0].text


def test_help_and_explain(slack, bot):
    name, pattern = next(iter(config_loader().shared.current().patterns.items()))
    for typed in ("help", f"explain {name}", f"explain {name}x", "explain", f"help me with this\n{JOURNAL}"):
        slack.command(typed)
        bot.settle()
    helped, explained, misspelt, bare, triaged = slack.told()
    assert "/kubetriage ISSUE_URL" in helped and pattern.title.replace("`", "") in explained
    assert f"Did you mean {name}" in misspelt and "Name a pattern" in bare and "base64" in triaged


@pytest.mark.parametrize("typed", ["mute", "unmute", "wrong"])
def test_a_command_for_threads_is_not_triaged_as_a_log(slack, bot, typed):
    slack.command(typed)
    bot.settle()
    assert "In a thread, mention me" in slack.told()[0]


@pytest.fixture
def ask_about(slack, github, start_bot):
    bot = start_bot({"GITHUB_API_URL": github.api_url, "GITHUB_TOKEN": TOKEN}, private_repositories=["Acme/Vault"])

    def ask(url, channel):
        slack.command(url, channel=channel)
        bot.settle()
        assert not github.writes
        return slack.told()[-1]

    return ask


def test_a_private_issue_is_shown_only_in_the_channel_that_may_see_it(github, ask_about):
    public = github.open_issue(*STALE_CRDS)
    private = github.open_issue(*STALE_CRDS, repo=github.add_repo("acme/vault", private=True))
    assert "CRD" in ask_about(public.url, LOUNGE) and "CRD" in ask_about(private.url, SUPPORT)
    refused, missing = ask_about(private.url, LOUNGE), ask_about(private.url.replace("vault", "void"), LOUNGE)
    assert "cannot show" in refused and refused.replace("vault", "void") == missing
    github.transfer(public, private.repo)
    assert "cannot show acme/widgets#1" in ask_about(public.url, LOUNGE)


def test_an_address_that_is_no_issue_is_named(ask_about):
    assert "is a pull request" in ask_about("https://github.com/acme/widgets/pull/1", SUPPORT)
    assert "is not the GitHub at" in ask_about("https://example.com/acme/widgets/issues/1", SUPPORT)


def test_an_issue_is_triaged_with_its_own_repositorys_patterns_in_any_channel(github, bot, ask_about):
    bot.query(repositories.watch, "acme/widgets")
    bot.query(repositories.note_settings, "acme/widgets", {".github/kubetriage/own.yaml": OWN_PACK}, None)
    assert "A widget is jammed" in ask_about(github.open_issue(*OWN_PROBLEM).url, LOUNGE)


def test_an_issues_uploads_are_read(github, ask_about, monkeypatch):
    monkeypatch.setattr("handlers.github.uploads.download", lambda _url, _allows: JOURNAL.encode())
    issue = github.open_issue(SYMPTOMS[0], f"See {github.api_url}/user-attachments/files/1/journal.log")
    assert "From journal.log, line 3" in ask_about(issue.url, LOUNGE)
