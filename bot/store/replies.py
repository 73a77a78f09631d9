"""What the bot has said, without the words. It outlives a reply that someone deletes, which is then not said again."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from bot.reply.marker import Marker
from bot.store.database import upsert
from bot.store.tables import replies, threads

_ANSWERS = ("ask", "diagnose", "answer")


@dataclass(frozen=True)
class Stored:
    message_id: str
    marker: Marker
    posted_at: datetime


def remember(connection: sa.Connection, thread_id: int, message_id: str, marker: Marker, posted_at: datetime) -> None:
    values = {"kind": marker.kind, "news": marker.key, "pattern": marker.pattern, "posted_at": posted_at}
    insert = upsert(connection, replies).values(thread_id=thread_id, message_id=message_id, **values)
    connection.execute(insert.on_conflict_do_update(index_elements=["thread_id", "message_id"], set_=values))
    note_first(connection, thread_id)


def note_first(connection: sa.Connection, thread_id: int) -> None:
    """Keeps who answered first, and how soon, on the thread's row, where the insights count it from an index."""
    by_bot = sa.select(sa.func.min(replies.c.posted_at)).where(
        replies.c.thread_id == thread_id, replies.c.kind.in_(_ANSWERS)
    )
    columns = threads.c["opened_at", "answered_at", "first_reply_by", "first_reply_after"]
    row = connection.execute(sa.select(by_bot.scalar_subquery(), *columns).where(threads.c.id == thread_id)).first()
    if not (row and row.opened_at):
        return
    answers = [(at, by) for at, by in ((row[0], "bot"), (row.answered_at, "maintainer")) if at]
    at, by = min(answers, default=(None, None))
    first = {"first_reply_by": by, "first_reply_after": at and round((at - row.opened_at).total_seconds())}
    if tuple(first.values()) != row[-2:]:
        connection.execute(threads.update().where(threads.c.id == thread_id).values(first))


def forget(connection: sa.Connection, thread_id: int, message_id: str) -> None:
    connection.execute(replies.delete().where(replies.c.thread_id == thread_id, replies.c.message_id == message_id))


def of_thread(connection: sa.Connection, thread_id: int) -> list[Stored]:
    rows = connection.execute(replies.select().where(replies.c.thread_id == thread_id).order_by("posted_at"))
    return [Stored(row.message_id, Marker(row.kind, row.news, row.pattern), row.posted_at) for row in rows]
