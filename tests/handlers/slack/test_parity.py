"""Every labelled thread gets the same verdict when it is typed into Slack."""

from dataclasses import replace
from pathlib import Path

import pytest

from bot.files.thread_file import load_thread
from bot.store import chat, threads
from bot.triage import triage
from handlers.slack.address import ThreadAddress
from handlers.slack.blocks import message as as_post
from handlers.slack.channels import Channel, Channels
from handlers.slack.intake import Intake
from handlers.slack.payloads import Identity
from handlers.slack.replies import public_text, thread_reply
from handlers.slack.stored_thread import SlackThread
from tests.standins.slack.block_kit import message_faults, shown
from tests.standins.slack.bot import config_loader
from tests.standins.slack.workspace import BOT_USER, MAINTAINER, REPORTER, STRANGER, SUPPORT, Workspace

CASES = sorted(path for kind in ("core", "field") for path in Path(__file__).parents[2].glob(f"cases/{kind}/*.yaml"))
AUTHORS = {"reporter": REPORTER, "maintainer": MAINTAINER, "other": STRANGER}


def typed_into(slack, clean, **options):
    opening, *later = clean.messages
    root = slack.post(f"{clean.title}\n{opening.body}", **options)
    for message in later:
        slack.post(message.body, by=AUTHORS[message.role], under=root, **options)
    return root


def gist(outcome, finding_ids):
    return outcome, next(iter(finding_ids), None)


def clean_gist(clean):
    verdict = triage(replace(clean, labels=()), config_loader().shared.current())
    return gist(verdict.outcome, (finding.id for finding in verdict.findings))


def test_from_slacks_events_to_blocks(database):
    assert len(CASES) > 100
    differences = {}
    for path in CASES:
        slack, clean = Workspace(), load_thread(path)
        channel = Channel(clean.repo.lower(), (MAINTAINER,))
        address = ThreadAddress(SUPPORT, typed_into(slack, clean)["ts"])
        with database.transaction() as connection:
            intake = Intake(connection, Channels({SUPPORT: channel}, "auto"), Identity(BOT_USER, ""))
            for _, payload in slack.take_deliveries():
                intake.message(payload["event"])
            stored = chat.messages_of(connection, threads.find(connection, address.key).id)
            connection.rollback()
        verdict = triage(SlackThread(address, channel, stored, ()).thread, config_loader().shared.current())
        if (found := gist(verdict.outcome, (finding.id for finding in verdict.findings))) != clean_gist(clean):
            differences[path.stem] = (found, clean_gist(clean))
        if verdict.outcome != "silent":
            post = as_post(thread_reply(public_text(verdict), verdict, direct=False))
            fix = verdict.findings[0].fix if verdict.outcome == "diagnose" else ()
            commands = [step.command.strip("\n") for step in (*fix, *verdict.requests) if step.command]
            assert not message_faults(post) and all(f"```\n{each}\n```" in shown(post) for each in commands), path.stem
    assert not differences


@pytest.mark.heavy
@pytest.mark.parametrize("rich", [True, False])
def test_through_signed_deliveries(slack, start_bot, rich):
    cases = {f"C{number:04d}": load_thread(path) for number, path in enumerate(CASES)}
    bot = start_bot(channels={name: {"repository": c.repo, "maintainers": [MAINTAINER]} for name, c in cases.items()})
    found = {}
    for channel, clean in cases.items():
        root = typed_into(slack, clean, channel=channel, rich=rich)
        bot.settle()
        verdict = bot.followed(root).reading.verdict
        found[clean.name] = gist(verdict["outcome"], (finding["id"] for finding in verdict["findings"]))
    assert found == {clean.name: clean_gist(clean) for clean in cases.values()}
