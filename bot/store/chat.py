"""The messages and button presses of chat threads, whose history a platform may refuse to give again.

A `ts` is a time in seconds, as text of a fixed width, so that it sorts. In a channel it also identifies a message.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal

import msgspec
import sqlalchemy as sa

from bot.conversation.commands import Verb
from bot.store import writers
from bot.store.database import advisory_lock, upsert
from bot.store.tables import chat_actions, chat_messages, threads, transcripts
from bot.thread import Attachment

Sender = Literal["person", "bot", "self"]
ActionKind = Literal["look", "fixed", "wrong", "escalate"]

UNSEEN = "0"  # the version of a thread's first message, while only its author is known


@dataclass(frozen=True)
class ChatFile:
    id: str
    name: str
    url: str | None = None
    is_image: bool = False
    contents: tuple[Attachment, ...] | None = None  # None until it is read, and empty once it is deleted


@dataclass(frozen=True)
class ChatMessage:
    channel: str
    ts: str
    parent: str | None = None  # the ts that it was posted under
    version: str = UNSEEN  # the ts of its last edit
    author: str = ""
    sender: Sender = "person"
    body: str = ""
    length: int = 0  # as it was posted, before redaction
    files: tuple[ChatFile, ...] = ()
    verb: Verb | None = None  # what it tells the bot to do
    commanded_at: str | None = None  # the version that first had the verb
    deleted: bool = False  # the row stays, so that a late delivery cannot bring the message back


@dataclass(frozen=True)
class ChatAction:
    ts: str
    author: str
    kind: ActionKind
    target: str  # the ts of the message that it was made on
    response_url: str | None = None


def find(connection: sa.Connection, channel: str, ts: str) -> tuple[int, ChatMessage] | None:
    """The message, after the id of its thread."""
    row = connection.execute(chat_messages.select().filter_by(channel=channel, ts=ts)).first()
    return (row.thread_id, _message(row)) if row else None


def between(connection: sa.Connection, channel: str, first: str, last: str) -> list[tuple[int, ChatMessage]]:
    query = chat_messages.select().where(chat_messages.c.channel == channel, chat_messages.c.ts.between(first, last))
    return [(row.thread_id, _message(row)) for row in connection.execute(query.order_by("ts"))]


def messages_of(connection: sa.Connection, thread_id: int) -> list[ChatMessage]:
    return list(map(_message, connection.execute(chat_messages.select().filter_by(thread_id=thread_id).order_by("ts"))))


def hold(connection: sa.Connection, channel: str) -> None:
    """Before reading messages in order to change them: another delivery for the channel may be doing the same."""
    advisory_lock(connection, f"channel {channel}")


def save(connection: sa.Connection, thread_id: int, message: ChatMessage) -> None:
    """Keeps out what was removed on request, which events and history would bring back."""
    if connection.scalar(sa.select(threads.c.removed).filter_by(id=thread_id)):
        return
    if message.author and message.sender == "person":
        is_opening = message.parent is None
        if writers.note(connection, thread_id, [message.author], opener=message.author if is_opening else None):
            message = replace(message, body=writers.REMOVED_TEXT, length=0, files=())
    values = msgspec.to_builtins(message) | {"thread_id": thread_id}
    insert = upsert(connection, chat_messages).values(values)
    connection.execute(insert.on_conflict_do_update(index_elements=["channel", "ts"], set_=values))


def forget_messages(connection: sa.Connection, thread_id: int) -> None:
    for table in (chat_messages, transcripts):
        connection.execute(table.delete().filter_by(thread_id=thread_id))


def add_action(connection: sa.Connection, thread_id: int, action: ChatAction) -> None:
    insert = upsert(connection, chat_actions).values(thread_id=thread_id, **msgspec.to_builtins(action))
    connection.execute(insert.on_conflict_do_nothing())


def actions_of(connection: sa.Connection, thread_id: int) -> list[ChatAction]:
    rows = connection.execute(chat_actions.select().filter_by(thread_id=thread_id).order_by("ts"))
    return [msgspec.convert(row, ChatAction, from_attributes=True) for row in rows]


def _message(row: sa.Row[*tuple[Any, ...]]) -> ChatMessage:
    return msgspec.convert(row, ChatMessage, from_attributes=True)
