"""The threads that the bot follows, each with what it made of it last."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.store import drafts, lanes, search
from bot.store.database import upsert
from bot.store.tables import error_lines, model_answers, model_diagnoses, summaries, threads, transcripts
from bot.thread import State


@dataclass(frozen=True)
class LastResult:
    title: str
    url: str
    state: State
    active_at: datetime
    fingerprint: str
    verdict: dict[str, Any] | None  # the public JSON
    action: str
    reason: str
    escalated_at: datetime | None = None  # since when someone has been asking for a maintainer


@dataclass(frozen=True)
class QueuePosition:
    """How the queue files a thread."""

    audience: str
    lane: int | None  # None until it has been read
    category: str | None
    pattern: str | None
    version: str | None
    claimed_by: str | None
    shelf: str | None  # the stored name of a hold: "snoozed" or "resolved"
    snoozed_until: datetime | None

    @property
    def state(self) -> lanes.QueueState | None:
        return None if self.lane is None else lanes.LANES[self.lane]


@dataclass(frozen=True)
class StoredThread:
    id: int
    key: str
    repository: str
    adopted: bool
    reading: LastResult | None
    place: QueuePosition
    imported: bool
    muted: bool  # from the queue; a thread's own commands are read from the thread
    removed: bool  # on request: bot.store.retention


def follow(connection: sa.Connection, key: str, repository: str, *, adopted: bool, audience: str = "") -> StoredThread:
    """Adoption is never taken back, so the order of events does not matter.

    Unless the platform names an `audience`, the thread is only for viewers of that platform, which begins its key.
    """
    either = {"adopted": threads.c.adopted | adopted}
    # UPDATE comes first because an INSERT that conflicts still uses up an id.
    row = connection.execute(threads.update().where(threads.c.key == key).values(either).returning(threads)).first()
    if row is None:
        insert = upsert(connection, threads).values(
            key=key, repository=repository, adopted=adopted, audience=audience or key.partition(":")[0]
        )
        row = connection.execute(
            insert.on_conflict_do_update(index_elements=["key"], set_=either).returning(threads)
        ).one()
    return from_row(row)


def find(connection: sa.Connection, key_or_id: str | int) -> StoredThread | None:
    column = threads.c.id if isinstance(key_or_id, int) else threads.c.key
    row = connection.execute(threads.select().where(column == key_or_id)).first()
    return from_row(row) if row else None


def record(connection: sa.Connection, thread_id: int, reading: LastResult) -> None:
    """A new message ends a snooze or a resolution. So does the thread's end, and a new call for a maintainer."""
    has_ended = (threads.c.state != "resolved") & (reading.state == "resolved")
    moved_on = (threads.c.active_at < reading.active_at) | has_ended
    if reading.escalated_at:
        moved_on |= threads.c.escalated_at.is_distinct_from(reading.escalated_at)
    cleared = {name: sa.case((moved_on, None), else_=threads.c[name]) for name in lanes.NOT_ON_HOLD}
    lanes.change(connection, thread_id, **asdict(reading), **cleared)


def mark_imported(connection: sa.Connection, thread_id: int) -> None:
    connection.execute(threads.update().where(threads.c.id == thread_id).values(imported=True))


def forget_quotes(connection: sa.Connection, key: str) -> None:
    """Drops all that may quote the thread's messages. The next reading restores what still stands."""
    update = threads.update().where(threads.c.key == key).values(verdict=None)
    for thread_id, title in connection.execute(update.returning(threads.c.id, threads.c.title)).all():
        drafts.supersede(connection, thread_id)
        drafts.drop_wordings(connection, thread_id)
        for table in (summaries, transcripts, error_lines, model_answers, model_diagnoses):
            connection.execute(table.delete().where(table.c.thread_id == thread_id))
        search.index(connection, thread_id, title or "")


def forget(connection: sa.Connection, key: str) -> None:
    connection.execute(threads.delete().where(threads.c.key == key))


def from_row(row: sa.Row[*tuple[Any, ...]]) -> StoredThread:
    reading = (
        LastResult(**{field.name: getattr(row, field.name) for field in fields(LastResult)}) if row.state else None
    )
    place = QueuePosition(*(getattr(row, field.name) for field in fields(QueuePosition)))
    return StoredThread(
        row.id, row.key, row.repository, row.adopted, reading, place, row.imported, row.muted, row.removed
    )
