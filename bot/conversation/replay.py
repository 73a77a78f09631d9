"""Replays a thread message by message, as if the bot had been listening."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.conversation.commands import Command, is_muted, obeyed, parse_commands
from bot.conversation.policy import Decision, Policy, Said, decide
from bot.thread import Role, Thread
from bot.triage import triage
from bot.verdict import Verdict
from knowledge.base import Knowledge


@dataclass(frozen=True)
class Turn:
    number: int  # of the message, from 1
    role: Role
    verdict: Verdict
    decision: Decision

    @property
    def posted(self) -> bool:
        return self.decision.action in ("post", "refer")


def replay_turns(thread: Thread, knowledge: Knowledge, policy: Policy | None = None) -> Iterator[Turn]:
    said: list[Said] = []
    commands: list[Command] = []
    for number, message in enumerate(thread.messages, 1):
        if message.role in ("bot", "self"):
            continue
        rights = (message.role == "maintainer", message.role == "reporter")
        commands += [Command(verb, number, message.author or "", *rights) for verb in parse_commands(message.body)]
        heeded = obeyed(commands)
        summoned = any(command.verb == "look" and command.position == number for command in heeded)
        so_far = replace(thread, messages=thread.messages[:number], state="open")
        verdict = triage(so_far, knowledge, summoned=summoned)
        decision = decide(
            verdict,
            so_far,
            said,
            policy or Policy(),
            summoned_by=message.role if summoned else None,
            muted=is_muted(heeded),
        )
        if decision.action == "post":
            said.append(Said.of(verdict))
        yield Turn(number, message.role, verdict, decision)
