"""What people are told apart from the replies: warnings of secrets, and answers to commands."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.conversation.commands import Command
from bot.conversation.history import Conversation, History, Reply
from bot.conversation.policy import Decision
from bot.redaction import redacted_kinds
from bot.thread import Thread, takes_a_turn

NoticeKind = Literal["help", "explain", "muted", "unmuted", "not-allowed", "still-muted", "not-posted", "use-button"]


@dataclass(frozen=True)
class SecretWarning:
    kinds: tuple[str, ...]
    author: str | None = None  # of a private warning, with the message that it is about
    message: str | None = None


@dataclass(frozen=True)
class CommandNotice:
    kind: NoticeKind
    command: Command


@dataclass(frozen=True)
class RequestAnswered:
    """The reporter has written since the standing request."""

    request: Reply
    at: datetime | None


Notice = SecretWarning | CommandNotice | RequestAnswered


def private_warnings(redacted: Thread) -> Iterator[SecretWarning]:
    """One for each message that holds a secret. The platform sends each only once."""
    for position, message in enumerate(redacted.messages):
        texts = [redacted.title * (position == 0), message.body, *(file.text or "" for file in message.attachments)]
        if message.author and message.role not in ("bot", "self") and (kinds := redacted_kinds("\n".join(texts))):
            yield SecretWarning(kinds, message.author, message.id)


def noted_secrets(history: History) -> set[str]:
    """The kinds that have had a comment of their own."""
    return {kind for post in history.posts if post.marker.kind == "secret" for kind in post.marker.key.split(",")}


def unwarned(secrets: tuple[str, ...], history: History) -> tuple[str, ...]:
    warned = noted_secrets(history).union(*(reply.marker.secrets for reply in history.replies))
    return tuple(kind for kind in secrets if kind not in warned)


def command_notices(conversation: Conversation, history: History, decision: Decision) -> Iterator[CommandNotice]:
    if conversation.private_notices:
        kinds = ((_private_answer(each, conversation, history, decision), each) for each in conversation.commands)
        yield from (CommandNotice(kind, command) for kind, command in kinds if kind)
        return
    # In public, only those who had the right get an answer, and a burst of commands gets one.
    for command in history.commands:
        if command.verb in ("mute", "unmute"):
            yield CommandNotice("muted" if command.verb == "mute" else "unmuted", command)
    verbs: tuple[Literal["help", "explain"], ...] = ("help", "explain")
    for verb in verbs:
        answers = [post for post in history.posts if post.marker.kind == verb]
        yield from (CommandNotice(verb, command) for command in history.unanswered(verb, answers)[-1:])


def answered_request(conversation: Conversation, standing: Reply | None) -> Iterator[RequestAnswered]:
    if standing and standing.marker.kind == "ask":
        placed = zip(conversation.positions, conversation.thread.messages, strict=True)
        later = [message for position, message in placed if position > standing.position]
        answers = [message for message in later if message.role == "reporter" and takes_a_turn(message.body)]
        yield from (RequestAnswered(standing, message.at) for message in answers[-1:])


def _private_answer(
    command: Command, conversation: Conversation, history: History, decision: Decision
) -> NoticeKind | None:
    if command.verb == "help":
        return "help"
    if conversation.private and command.verb in ("explain", "wrong"):  # there is no maintainer to ask
        return "explain" if command.verb == "explain" else "use-button"
    if command not in history.commands:
        return "still-muted" if command.verb == "look" else "not-allowed"
    if command.verb == "look":
        unanswered = decision.action not in ("post", "refer") and decision.reason != "silent"
        return "not-posted" if unanswered and command in history.summonses else None
    return "explain" if command.verb == "explain" else "unmuted" if command.verb == "unmute" else "muted"
