"""Something to send to one person: an answer to a slash command, or a private note."""

import hashlib
from typing import Literal

import msgspec
import sqlalchemy as sa

from bot.store import outbox
from bot.store.chat import ChatFile
from bot.verdict import Language

OUTBOX_JOB = "slack-errand"


class OutboxItem(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: Literal["digest", "command", "paste", "share", "note", "warning"]
    user: str
    channel: str
    text: str  # redacted: what was typed, or for the last three the Markdown to send
    files: tuple[ChatFile, ...] = ()
    response_url: str | None = None
    thread_ts: str | None = None
    language: Language = "en"


def enqueue(connection: sa.Connection, occasion: str, item: OutboxItem, thread_id: int | None = None) -> None:
    """Once for each `occasion`, however often Slack delivers it or a job comes across it."""
    name = hashlib.sha256(ascii((item.channel, item.user, occasion)).encode()).hexdigest()[:32]
    outbox.add(connection, f"{OUTBOX_JOB}:{name}", msgspec.to_builtins(item), thread_id)
