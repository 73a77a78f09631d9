"""What the bot has said, without the words. It outlives a reply that someone deletes, which is then not said again."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from bot.reply.marker import Marker
from bot.store.database import upsert
from bot.store.tables import replies


@dataclass(frozen=True)
class Stored:
    message_id: str
    marker: Marker
    posted_at: datetime


def remember(connection: sa.Connection, thread_id: int, message_id: str, marker: Marker, posted_at: datetime) -> None:
    values = {"kind": marker.kind, "news": marker.key, "pattern": marker.pattern, "posted_at": posted_at}
    insert = upsert(connection, replies).values(thread_id=thread_id, message_id=message_id, **values)
    connection.execute(insert.on_conflict_do_update(index_elements=["thread_id", "message_id"], set_=values))


def forget(connection: sa.Connection, thread_id: int, message_id: str) -> None:
    connection.execute(replies.delete().where(replies.c.thread_id == thread_id, replies.c.message_id == message_id))


def of_thread(connection: sa.Connection, thread_id: int) -> list[Stored]:
    rows = connection.execute(replies.select().where(replies.c.thread_id == thread_id).order_by("posted_at"))
    return [Stored(row.message_id, Marker(row.kind, row.news, row.pattern), row.posted_at) for row in rows]
