"""Work that is done once, such as a private answer. The row outlives the work, so that a repeat is recognised."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.store import jobs
from bot.store.database import now, upsert
from bot.store.tables import outbox


@dataclass(frozen=True)
class Entry:
    key: str
    thread_id: int | None  # a thread's items are remembered for as long as the thread
    content: dict[str, Any] | None  # what to do; once it is done, what is kept of the result
    done_at: datetime | None


def add(connection: sa.Connection, key: str, content: dict[str, Any], thread_id: int | None = None) -> None:
    """Also requests its job. Does nothing if the key is known."""
    insert = upsert(connection, outbox).values(key=key, thread_id=thread_id, content=content)
    if connection.execute(insert.on_conflict_do_nothing().returning(outbox.c.key)).first():
        jobs.request(connection, key)


def find(connection: sa.Connection, key: str) -> Entry | None:
    row = connection.execute(outbox.select().filter_by(key=key)).first()
    return Entry(**row._asdict()) if row else None


def finish(connection: sa.Connection, key: str, kept: dict[str, Any] | None) -> None:
    connection.execute(outbox.update().filter_by(key=key).values(content=kept, done_at=now()))


def forget(connection: sa.Connection, key: str) -> None:
    connection.execute(outbox.delete().filter_by(key=key))
