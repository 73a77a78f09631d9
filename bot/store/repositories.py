"""The repositories that the bot watches: since when, how far polling has come, and their last good settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from bot.store.database import now, upsert
from bot.store.tables import repositories, threads


@dataclass(frozen=True)
class StoredRepository:
    name: str
    watched_since: datetime
    cursor: datetime
    etag: str | None
    good_files: dict[str, str] | None
    problem: str | None


def watch(connection: sa.Connection, name: str, since: datetime | None = None) -> bool:
    """True if the repository is new to the bot."""
    since = (since or now()).replace(microsecond=0)  # platforms count whole seconds
    insert = upsert(connection, repositories).values(name=name, watched_since=since, cursor=since)
    return connection.execute(insert.on_conflict_do_nothing().returning(repositories.c.name)).first() is not None


def find(connection: sa.Connection, name: str) -> StoredRepository | None:
    row = connection.execute(repositories.select().where(repositories.c.name == name)).first()
    return StoredRepository(*row) if row else None


def every(connection: sa.Connection) -> list[StoredRepository]:
    return [StoredRepository(*row) for row in connection.execute(repositories.select().order_by("name"))]


def advance(connection: sa.Connection, name: str, cursor: datetime, etag: str | None) -> None:
    connection.execute(repositories.update().where(repositories.c.name == name).values(cursor=cursor, etag=etag))


def note_settings(
    connection: sa.Connection, name: str, good_files: Mapping[str, str] | None, problem: str | None
) -> None:
    update = repositories.update().where(repositories.c.name == name)
    connection.execute(update.values(good_files=good_files, problem=problem))


def forget(connection: sa.Connection, name: str) -> None:
    connection.execute(threads.delete().where(threads.c.repository == name))
    connection.execute(repositories.delete().where(repositories.c.name == name))
