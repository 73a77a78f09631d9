"""The error lines that no pattern knows, grouped by message."""

from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa

from bot.store.scope import Scope
from bot.store.tables import error_lines, threads

MAX_READ = 200_000
_SHOWN = 3


@dataclass(frozen=True)
class Occurrence:
    thread_id: int
    title: str
    url: str
    pattern: str | None  # the thread's diagnosis today
    line: str


@dataclass(frozen=True)
class ErrorGroup:
    signature: str
    threads: int
    undiagnosed: int
    latest: list[Occurrence]


def largest(connection: sa.Connection, scope: Scope, limit: int) -> list[ErrorGroup]:
    """By the number of threads, and then by how many of them have no diagnosis."""
    size, undiagnosed = sa.func.count(), sa.func.count() - sa.func.count(threads.c.pattern)
    query = sa.select(error_lines.c.signature, size, undiagnosed).join(threads).where(~error_lines.c.matched)
    query = query.where(scope.condition).group_by(error_lines.c.signature)
    rows = connection.execute(query.order_by(size.desc(), undiagnosed.desc(), error_lines.c.signature).limit(limit))
    return [ErrorGroup(name, count, open_, occurrences(connection, scope, name)) for name, count, open_ in rows.all()]


def occurrences(
    connection: sa.Connection, scope: Scope, signature: str, thread_id: int | None = None
) -> list[Occurrence]:
    query = _newest_first(scope).where(error_lines.c.signature == signature).limit(_SHOWN)
    return [
        Occurrence(*row) for row in connection.execute(query.where(threads.c.id == thread_id) if thread_id else query)
    ]


def every_line(connection: sa.Connection, scope: Scope) -> Iterator[Occurrence]:
    return (Occurrence(*row) for row in connection.execute(_newest_first(scope).limit(MAX_READ)))


def _newest_first(scope: Scope) -> sa.Select[int, str, str, str | None, str]:
    columns = (threads.c.id, threads.c.title, threads.c.url, threads.c.pattern, error_lines.c.text)
    return sa.select(*columns).join(error_lines).where(scope.condition).order_by(error_lines.c.thread_id.desc())
