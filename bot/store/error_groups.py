"""The error lines that no pattern knows, grouped by message."""

from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa

from bot.store.scope import Scope
from bot.store.tables import error_lines, threads

MAX_READ = 200_000
_MAX_GROUPS = 2000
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


def first_of_newest(connection: sa.Connection, scope: Scope, count: int) -> int:
    """The id from which on the scope has `count` threads, or 0 if it has fewer."""
    query = sa.select(threads.c.id).where(scope.condition).order_by(threads.c.id.desc())
    return connection.scalar(query.offset(count - 1).limit(1)) or 0


def largest(connection: sa.Connection, scope: Scope, first: int = 0) -> Iterator[ErrorGroup]:
    """By the number of threads from the id `first` on, and then by how many of them have no diagnosis."""
    size, undiagnosed = sa.func.count(), sa.func.count() - sa.func.count(threads.c.pattern)
    signature = error_lines.c.signature.concat(sa.literal_column("''"))  # or its index leads through every line
    query = sa.select(signature, size, undiagnosed).join(threads).where(~error_lines.c.matched)
    query = query.where(scope.condition, threads.c.id >= first).group_by(signature)
    rows = connection.execute(query.order_by(size.desc(), undiagnosed.desc(), signature).limit(_MAX_GROUPS))
    return (ErrorGroup(name, count, open_, occurrences(connection, scope, name)) for name, count, open_ in rows.all())


def occurrences(
    connection: sa.Connection, scope: Scope, signature: str, thread_id: int | None = None
) -> list[Occurrence]:
    query = _newest_first(scope).where(error_lines.c.signature == signature, ~error_lines.c.matched).limit(_SHOWN)
    return [
        Occurrence(*row) for row in connection.execute(query.where(threads.c.id == thread_id) if thread_id else query)
    ]


def every_line(connection: sa.Connection, scope: Scope, first: int = 0) -> Iterator[Occurrence]:
    query = _newest_first(scope).where(error_lines.c.thread_id >= first).limit(MAX_READ)
    return (Occurrence(*row) for row in connection.execute(query))


def _newest_first(scope: Scope) -> sa.Select[int, str, str, str | None, str]:
    columns = (threads.c.id, threads.c.title, threads.c.url, threads.c.pattern, error_lines.c.text)
    return (
        sa.select(*columns).join(error_lines).where(scope.unindexed_condition).order_by(error_lines.c.thread_id.desc())
    )
