"""Files, long pastes, secrets and hostile text, through the whole handler."""

import base64
import gzip
import random

import pytest

from bot.store import tables
from handlers.slack.address import moment
from handlers.slack.markup import read_message
from handlers.slack.payloads import Message, parse
from tests.standins.reports import JOURNAL, STALE_CRDS, SYMPTOMS
from tests.standins.slack.block_kit import pings, shown
from tests.standins.slack.bot import said
from tests.standins.slack.composer import pasted_table
from tests.standins.slack.workspace import MENTION, STRANGER, SUPPORT

UNCLEAR = "\n".join(SYMPTOMS)
NOISE = "I1225 04:16:30.000000    2211 server.go:142] waiting for the thing to be ready\n"
SECRET = "abcdef.0123456789abcdef"


def test_an_archived_log_is_downloaded_once_and_forgotten_when_it_is_deleted(slack, bot):
    file = slack.upload("journal.log.gz", gzip.compress(JOURNAL.encode()))
    root = slack.post(UNCLEAR, files=[{"id": file["id"], "file_access": "check_file_info"}])
    bot.settle()
    assert "From journal.log" in shown(slack.replies(root)[0]) and slack.calls.count("download") == 1
    slack.change(root, files=[{"id": file["id"], "mode": "tombstone"}])
    bot.settle()
    assert said(slack, root) == ["outdated diagnose", "ask"] and b"aescbc" not in bot.stored_bytes()


def test_a_sign_in_page_a_huge_file_and_a_file_on_another_host_are_explained(slack, bot, github, monkeypatch):
    monkeypatch.setattr("handlers.downloads.MAX_BYTES", 1_000_000)
    monkeypatch.setattr("handlers.slack.files.can_read_images", lambda: False)
    slack.faults["download"] = ["no scope"]
    foreign = slack.upload("c.log", b"") | {"url_private": f"{github.api_url}/user"}
    files = [slack.upload("a.log", b"x"), slack.upload("b.log", b"x" * 1_000_001), foreign]
    root = slack.post(UNCLEAR, files=[*files, slack.upload("d.png", b"\x89PNG", "image/png")])
    bot.settle()
    told = shown(slack.replies(root)[0])
    assert all(cause in told for cause in ("files:read", "limit of 1 MB", "outside Slack")) and "d.png" not in told
    assert said(slack, root) == ["ask"] and not github.exchanges
    assert bot.followed(root).reading.verdict["facts"]["screenshots"] == "1"


@pytest.mark.parametrize("order", [1, -1])
def test_a_paste_that_slack_split_is_one_thread_in_whatever_order_it_arrives(slack, bot, order):
    root = slack.post(f"{UNCLEAR}```\n{NOISE * 120}```\n{JOURNAL}")
    pieces = slack.take_deliveries()
    bot.deliver(pieces[::order])
    bot.settle()
    assert len(pieces) == 3 and said(slack, root) == ["diagnose"]
    assert slack.calls.count("chat.postMessage") == len(bot.rows(tables.threads)) == 1


def test_a_line_that_was_cut_in_two_is_whole_again(slack, bot):
    line = JOURNAL.splitlines()[2]
    root = slack.post("kube-apiserver fails\n" + "x " * ((4000 - 21 - line.index("base64") - 2) // 2) + line)
    bot.settle()
    assert len(slack.messages[SUPPORT]) == 3 and said(slack, root) == ["diagnose"]


def test_it_waits_for_the_rest_of_a_fresh_long_message(slack, bot, monkeypatch):
    root = slack.post(f"{UNCLEAR}{NOISE * 40}")
    monkeypatch.setattr("handlers.slack.reconcile.now", lambda: moment(root["ts"]))
    bot.settle()
    assert not slack.replies(root)
    monkeypatch.undo()
    bot.later()
    assert said(slack, root) == ["ask"]


def test_a_secret_earns_one_private_warning_and_is_never_stored_or_pointed_to(slack, bot):
    root = slack.post(f"{UNCLEAR}kubeadm join --token {SECRET}")
    slack.post(f"mine is --token {SECRET}", by=STRANGER, under=root)
    bot.settle()
    slack.post("", under=root, files=[slack.upload("env.txt", b"password: hunter2hunter2")])
    bot.settle()
    assert ["rotate it" in text for text in slack.told()] == [True, True]
    assert ["bootstrap token" in text for text in slack.told(STRANGER)] == [True]
    assert "secret" not in shown(slack.replies(root)[0]).lower()
    assert not any(secret in bot.stored_bytes() for secret in (SECRET.encode(), b"hunter2"))


def test_someone_who_cannot_get_direct_messages_is_warned_in_the_channel(slack, bot):
    slack.faults["chat.postMessage"] = ["cannot_dm_bot"]
    slack.post(f"Good morning! Use --token {SECRET}")
    bot.settle()
    assert "rotate it" in shown(slack.ephemerals[0])


@pytest.mark.parametrize("order", [1, -1])
def test_a_secret_that_the_cut_went_through_is_redacted_in_every_piece(slack, bot, order):
    key = base64.b64encode(random.Random(1).randbytes(7000)).decode()
    slack.post(f"kubectl fails\nclient-key-data: {key}")
    bot.deliver(slack.take_deliveries()[::order])
    bot.settle()
    assert not any(key[start : start + 40].encode() in bot.stored_bytes() for start in range(0, 9000, 500))
    assert len(slack.told()) == 1


def test_echoed_text_pings_nobody(slack, bot):
    hostile = "<!channel> <!here|here> @everyone <!subteam^S1> [a](https://example.com) ``` *b*"
    root = slack.post("\n".join(STALE_CRDS).replace('err="', f'err="{hostile} '))
    slack.command("explain <!channel>")
    bot.settle()
    (reply,) = slack.replies(root)
    assert "<!channel>" in shown(reply) and "<!channel>" in slack.told()[0]
    assert not pings(reply) and not pings(slack.ephemerals[0])


def test_a_mention_inside_code_summons_nobody(slack, bot):
    slack.post(f"Type `{MENTION} help` or\n```\n{MENTION}\n```")
    slack.post(f"Type `{MENTION} help`", rich=False)
    bot.settle()
    assert "chat.postMessage" not in slack.calls and not slack.told()


def test_a_file_behind_a_redirect_is_read_and_the_token_stays_with_slack(slack, bot, github):
    slack.files_redirect = "/files-origin"
    root = slack.post(UNCLEAR, files=[slack.upload("journal.log", JOURNAL.encode())])
    bot.settle()
    assert said(slack, root) == ["diagnose"]
    slack.files_redirect = f"{github.api_url}/repos"
    root = slack.post(UNCLEAR, files=[slack.upload("journal.log", JOURNAL.encode())])
    bot.settle()
    assert "is kept on 127.0.0.1" in shown(slack.replies(root)[0]) and not github.exchanges


def test_of_two_addresses_of_a_file_the_one_for_downloads_is_used(slack, bot):
    file = slack.upload("journal.log", JOURNAL.encode())
    file |= {"url_private_download": file["url_private"], "url_private": f"{slack.url}/viewer"}
    root = slack.post(UNCLEAR, files=[file])
    bot.settle()
    assert said(slack, root) == ["diagnose"]


def test_a_pasted_table_is_evidence(slack, bot):
    rows = [("Count", "Node", "Message"), (3, "", JOURNAL.splitlines()[2])]
    root = slack.post(UNCLEAR, attachments=pasted_table(*rows))
    bot.settle()
    assert said(slack, root) == ["diagnose"]


def test_a_table_is_laid_out_as_kubectl_prints_one():
    attachments = pasted_table(("NAME", "STATUS", "RESTARTS"), ("web-0", "CrashLoopBackOff", 12))
    message = parse({"ts": "1700000000.1", "text": "", "attachments": attachments}, Message)
    assert read_message(message, "UBOT").text.splitlines()[1:3] == [
        "NAME    STATUS             RESTARTS",
        "web-0   CrashLoopBackOff   12",
    ]
