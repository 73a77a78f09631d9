"""Drops what is stored about threads: when they have long been quiet, or on request.

A thread's row stays, emptied, with its mute and the record of what the bot has said, which holds no words. So a
thread that wakes hears nothing twice. Every other table with a `thread_id` is cleared, including any added later.
"""

from collections.abc import Collection
from datetime import datetime

import sqlalchemy as sa

from bot.errors import InputError
from bot.store import jobs, threads, writers
from bot.store import tables as t
from bot.store.database import now, upsert

_CLEARED = [
    table for table in t.metadata.sorted_tables if "thread_id" in table.c and table not in (t.replies, t.writers)
]
_EMPTIED = {column.name: None for column in t.threads.c if column.nullable and column.name != "audience"}


def purge(connection: sa.Connection, before: datetime, limit: int) -> int:
    """Empties up to `limit` threads that were stored, and last written in, `before`. Returns how many."""
    is_old = (t.threads.c.stored_at < before) | (t.threads.c.stored_at.is_(None) & t.threads.c.state.is_not(None))
    is_quiet = t.threads.c.active_at.is_(None) | (t.threads.c.active_at < before)
    has_work = sa.exists().where(t.jobs.c.key == t.threads.c.key, t.jobs.c.due_at <= now())
    ids = connection.scalars(sa.select(t.threads.c.id).where(is_old, is_quiet, ~has_work).limit(limit)).all()
    empty(connection, ids)
    return len(ids)


def purge_leftovers(connection: sa.Connection) -> None:
    """What belongs to no thread. An item clears itself up, unless its job has given up on a long overdue answer."""
    connection.execute(t.sign_ins.delete().where(t.sign_ins.c.expires_at <= now()))
    gave_up = sa.select(t.jobs.c.key).where(t.jobs.c.due_at.is_(None))
    stale = t.outbox.delete().where(t.outbox.c.thread_id.is_(None), t.outbox.c.key.in_(gave_up))
    keys = connection.scalars(stale.returning(t.outbox.c.key)).all()
    connection.execute(t.jobs.delete().where(t.jobs.c.key.in_(keys)))


def empty(connection: sa.Connection, thread_ids: Collection[int]) -> None:
    chosen = t.threads.c.id.in_(thread_ids)
    connection.execute(t.threads.update().where(chosen).values(_EMPTIED))
    for table in _CLEARED:
        connection.execute(table.delete().where(table.c.thread_id.in_(thread_ids)))
    connection.execute(t.writers.delete().where(t.writers.c.thread_id.in_(thread_ids), ~t.writers.c.removed))
    # A second look, due in a month, would bring it all back.
    not_due = t.jobs.c.due_at.is_(None) | (t.jobs.c.due_at > now())
    connection.execute(t.jobs.delete().where(t.jobs.c.key.in_(sa.select(t.threads.c.key).where(chosen)), not_due))


def find_thread(connection: sa.Connection, name: str | int) -> threads.StoredThread:
    """By id, key or URL, whether or not it is in the queue."""
    if isinstance(name, int):
        named = t.threads.c.id == min(name, 2**31 - 1)
    else:
        named = (t.threads.c.key == name) | (sa.func.lower(t.threads.c.url) == name.partition("#")[0].lower())
    row = connection.execute(t.threads.select().where(named)).first()
    if not row:
        raise InputError(f"nothing is stored for {name}")
    return threads.from_row(row)


def remove_thread(connection: sa.Connection, thread: threads.StoredThread) -> None:
    """The bot never reads it again. Its job runs once more, to empty what a run under way may still store."""
    connection.execute(t.threads.update().filter_by(id=thread.id).values(removed=True))
    empty(connection, [thread.id])
    jobs.request(connection, thread.key)


def carry_removals(connection: sa.Connection, old: threads.StoredThread, new: threads.StoredThread) -> None:
    """For a thread that has moved to another address."""
    for row in connection.execute(t.writers.select().filter_by(thread_id=old.id, removed=True)).all():
        insert = upsert(connection, t.writers).values(row._asdict() | {"thread_id": new.id})
        connection.execute(insert.on_conflict_do_update(index_elements=["thread_id", "person"], set_={"removed": True}))
    if old.removed:
        remove_thread(connection, new)


def remove_person(connection: sa.Connection, name: str) -> tuple[list[str], list[str]]:
    """Returns the keys of the threads they opened, which go whole, and of those that are read again without them."""
    theirs = t.writers.update().filter_by(person=writers.digest(name)).values(removed=True)
    opened, joined = [], []
    for row in connection.execute(theirs.returning(t.writers.c.thread_id, t.writers.c.opened)).all():
        thread = threads.find(connection, row.thread_id)
        if thread and row.opened:
            remove_thread(connection, thread)
            opened.append(thread.key)
        elif thread:
            threads.forget_quotes(connection, thread.key)
            jobs.request(connection, thread.key)
            joined.append(thread.key)
    wrote = sa.func.lower(t.chat_messages.c.author) == name.lower()
    blank = {"body": writers.REMOVED_TEXT, "length": 0, "files": []}
    connection.execute(t.chat_messages.update().where(wrote, ~t.chat_messages.c.deleted).values(blank))
    connection.execute(t.outbox.delete().where(sa.func.lower(t.outbox.c.content["user"].as_string()) == name.lower()))
    return sorted(opened), sorted(joined)
