"""The docs that a repository's settings name, as they were last fetched. Each replica indexes them from here."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from bot.store.database import now, upsert
from bot.store.tables import fetched_docs


@dataclass(frozen=True)
class FetchedDocs:
    repository: str
    name: str
    revision: str | None  # None until a fetch has succeeded
    private: bool
    problem: str | None
    checked_at: datetime


def of_repository(connection: sa.Connection, repository: str) -> list[FetchedDocs]:
    return _rows(connection, fetched_docs.c.repository == repository)


def every(connection: sa.Connection) -> list[FetchedDocs]:
    return _rows(connection, sa.true())


def content_of(connection: sa.Connection, repository: str, name: str) -> bytes | None:
    content: bytes | None = connection.scalar(
        sa.select(fetched_docs.c.content).filter_by(repository=repository, name=name)
    )
    return content


def keep_only(connection: sa.Connection, repository: str, names: Collection[str]) -> None:
    """Adds an empty row for each name that is new."""
    others = fetched_docs.c.repository == repository, fetched_docs.c.name.not_in(names)
    connection.execute(fetched_docs.delete().where(*others))
    for name in names:
        empty = {"repository": repository, "name": name, "private": True, "checked_at": now()}
        connection.execute(upsert(connection, fetched_docs).values(empty).on_conflict_do_nothing())


def record(connection: sa.Connection, repository: str, name: str, **values: object) -> None:
    update = fetched_docs.update().filter_by(repository=repository, name=name)
    connection.execute(update.values(**values, checked_at=now()))


def _rows(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> list[FetchedDocs]:
    query = sa.select(*(column for column in fetched_docs.c if column.name != "content")).where(condition)
    return [FetchedDocs(**row) for row in connection.execute(query.order_by("repository", "name")).mappings()]
