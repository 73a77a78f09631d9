"""The repositories that the bot watches: since when, how far polling has come, and their last good settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from bot.store.database import now, upsert
from bot.store.tables import fetched_docs, jobs, repositories, threads


@dataclass(frozen=True)
class StoredRepository:
    name: str
    watched_since: datetime
    cursor: datetime
    etag: str | None
    good_files: dict[str, str] | None
    problem: str | None
    platform_id: int | None = None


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


def identify(connection: sa.Connection, name: str, platform_id: int) -> list[str]:
    """Notes the id of a watched repository. Returns the other names under which it is stored."""
    connection.execute(repositories.update().filter_by(name=name, platform_id=None).values(platform_id=platform_id))
    same = sa.select(repositories.c.name).filter_by(platform_id=platform_id)
    return list(connection.scalars(same.where(repositories.c.name != name)))


def rename(connection: sa.Connection, old: str, new: str, key_format: str) -> None:
    """Its threads keep their ids, and so all that hangs on them. `key_format` gives the start of their keys."""
    row = connection.execute(repositories.select().filter_by(name=old).with_for_update()).first()
    if row is None:
        return
    kept = {name: value for name, value in row._asdict().items() if value is not None} | {"name": new, "etag": None}
    insert = upsert(connection, repositories).values(kept)
    connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=kept))
    connection.execute(fetched_docs.delete().filter_by(repository=new))
    connection.execute(fetched_docs.update().filter_by(repository=old).values(repository=new))
    before, after = key_format.format(old), key_format.format(new)
    moving = {threads: {"repository": new, "audience": new}, jobs: {}}
    for table, values in moving.items():
        is_old = sa.func.substr(table.c.key, 1, len(before)) == before
        new_key = sa.literal(after).concat(sa.func.substr(table.c.key, len(before) + 1))
        # What was stored under the new name before the rename was noticed knows less.
        connection.execute(table.delete().where(table.c.key.in_(sa.select(new_key).where(is_old).correlate(None))))
        connection.execute(table.update().where(is_old).values(key=new_key, **values))
    connection.execute(repositories.delete().filter_by(name=old))


def forget(connection: sa.Connection, name: str) -> None:
    connection.execute(threads.delete().where(threads.c.repository == name))
    connection.execute(repositories.delete().where(repositories.c.name == name))
