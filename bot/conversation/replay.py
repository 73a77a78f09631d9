"""Plays a thread message by message through the plan that a live thread gets, as if the bot had been listening."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from msgspec.structs import replace as replace_fields

from bot.conversation.commands import Command, parse_commands
from bot.conversation.consultation import consult_and_plan
from bot.conversation.history import Conversation, History, Reply
from bot.conversation.notices import SecretWarning
from bot.conversation.plan import Edit, Memory, Plan, Post, Refer, Retire
from bot.conversation.policy import Policy
from bot.reply.marker import Marker
from bot.thread import Role, Thread
from bot.triage import Advisor, analyze, no_advisor
from knowledge.base import Knowledge

POSITION_GAP = 10  # between the positions of two messages, as room for the bot's posts


@dataclass(frozen=True)
class Turn:
    number: int  # of the message, from 1
    role: Role
    plan: Plan

    @property
    def posted(self) -> bool:
        return self.plan.decision.action in ("post", "refer")


def replay_turns(
    thread: Thread, knowledge: Knowledge, policy: Policy | None = None, advisor: Advisor = no_advisor
) -> Iterator[Turn]:
    replies: list[Reply] = []
    commands: list[Command] = []
    for number, message in enumerate(thread.messages, 1):
        if message.role in ("bot", "self"):
            continue
        position, rights = number * POSITION_GAP, (message.role == "maintainer", message.role == "reporter")
        commands += [Command(verb, position, message.author or "", *rights) for verb in parse_commands(message.body)]
        so_far = replace(thread, messages=thread.messages[:number], state="open")
        conversation = Conversation(so_far, range(POSITION_GAP, position + 1, POSITION_GAP), replies, commands)
        planned = plan_for(conversation, knowledge, policy or Policy(), advisor)
        replies = replies_after(planned, replies, position)
        yield Turn(number, message.role, planned)


def plan_for(conversation: Conversation, knowledge: Knowledge, policy: Policy, advisor: Advisor = no_advisor) -> Plan:
    """The plan for a conversation that no store remembers."""
    history = History(conversation)
    trusted = knowledge.without(history.wrong_patterns) if history.wrong_patterns else knowledge
    analysis = analyze(conversation.thread, trusted, history.readable)
    return consult_and_plan(conversation, history, analysis, policy, advisor(analysis), Memory())


def replies_after(planned: Plan, replies: list[Reply], position: int) -> list[Reply]:
    """The bot's posts once the plan has been carried out. New ones follow the message at `position`."""
    markers: dict[int, Marker] = {reply.position: reply.marker for reply in replies}
    for change in planned.changes:
        free = max(position, *markers, 0) + 1
        match change:
            case Post():
                markers[free] = change.marker
            case Refer():
                markers[free] = Marker("unchanged")
            case SecretWarning():
                markers[free] = Marker("secret", ",".join(change.kinds))
            case Edit():
                markers[change.reply.position] = change.marker
            case Retire():
                markers[change.reply.position] = replace_fields(change.reply.marker, state=change.state)
    return [Reply(str(at), at, marker) for at, marker in markers.items()]
