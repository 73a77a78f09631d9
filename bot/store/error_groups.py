"""The error lines that no pattern knows, grouped by message, and what a new expression would match."""

from dataclasses import dataclass
from difflib import get_close_matches

import sqlalchemy as sa

from bot.diagnosis.error_lines import message_of
from bot.errors import InputError
from bot.store.scope import Scope
from bot.store.tables import error_lines, threads
from knowledge.expressions import Expression

MAX_PREVIEWED = 200_000
_SHOWN = 3
_NEAR_MISS_POOL = 500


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


@dataclass(frozen=True)
class Preview:
    matches: list[Occurrence]  # one for each thread, newest first
    others: list[str]  # some lines that do not match

    def near_miss(self, line: str) -> str:
        by_message = {message_of(other)[:120]: other for other in self.others}
        return next((by_message[m] for m in get_close_matches(message_of(line)[:120], by_message, 1, 0)), "")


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


def preview(connection: sa.Connection, scope: Scope, source: str) -> Preview:
    """Tries the expression on the error lines that are stored; the rest of a thread is not."""
    expression = Expression(source)
    if problem := expression.problem():
        raise InputError(f"bad expression: {problem}")
    matches: dict[int, Occurrence] = {}
    others: set[str] = set()
    for row in connection.execute(_newest_first(scope).limit(MAX_PREVIEWED)):
        if expression.search(row.text):
            matches.setdefault(row.id, Occurrence(*row))
        elif len(others) < _NEAR_MISS_POOL:
            others.add(row.text)
    return Preview(list(matches.values()), sorted(others))


def _newest_first(scope: Scope) -> sa.Select[int, str, str, str | None, str]:
    columns = (threads.c.id, threads.c.title, threads.c.url, threads.c.pattern, error_lines.c.text)
    return sa.select(*columns).join(error_lines).where(scope.condition).order_by(error_lines.c.thread_id.desc())
