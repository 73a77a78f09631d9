"""Queries over past threads, for finding similar ones and for the insights."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.store import search
from bot.store.lanes import LANES, RESOLVED
from bot.store.scope import Scope
from bot.store.tables import error_lines, replies, threads
from bot.store.threads import StoredThread

_CANDIDATES = 20
_ANSWERS = ("ask", "diagnose", "answer")
_JULIAN_EPOCH = 2_440_587.5 * 86_400  # 1970, in seconds


def with_words(
    connection: sa.Connection, scope: Scope, beside: StoredThread, words: Iterable[str], *, resolved: bool
) -> dict[int, str]:
    """The URLs, by id, of the same repository's resolved threads, or of its open ones."""
    match = search.matching(connection, search.rarest(connection, words), every=False)
    query = _others(scope, beside, resolved).select_from(match.source).where(match.condition).order_by(match.best_first)
    return {row.id: row.url for row in connection.execute(query)}


def with_errors(
    connection: sa.Connection,
    scope: Scope,
    beside: StoredThread,
    signatures: Collection[str],
    pattern: str | None,
    *,
    resolved: bool,
) -> dict[int, str]:
    """Those with the same diagnosis come first, then those that share the most errors."""
    query = _others(scope, beside, resolved).join(error_lines).where(error_lines.c.signature.in_(signatures))
    order = (threads.c.pattern.is_distinct_from(pattern), sa.func.count().desc(), threads.c.id)
    return {row.id: row.url for row in connection.execute(query.group_by(threads.c.id).order_by(*order))}


def opened_between(
    connection: sa.Connection, scope: Scope, repository: str, start: datetime, end: datetime
) -> Sequence[sa.Row[*tuple[Any, ...]]]:
    """Each request for support: its pattern, category and version, and three times in seconds after `start`.

    They are when it was opened, when the bot first replied, and when a maintainer did. Numbers are much quicker
    to fetch than dates, and all of it comes from indexes.
    """

    def seconds(moment: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
        if connection.dialect.name == "sqlite":
            return sa.func.julianday(moment) * 86_400 - (start.timestamp() + _JULIAN_EPOCH)
        return sa.cast(sa.extract("epoch", moment), sa.Double) - start.timestamp()

    first_reply = sa.select(replies.c.posted_at).where(
        replies.c.thread_id == threads.c.id, replies.c.kind.in_(_ANSWERS)
    )
    times = (
        threads.c.opened_at,
        first_reply.order_by(replies.c.posted_at).limit(1).scalar_subquery(),
        threads.c.answered_at,
    )
    query = sa.select(*threads.c["pattern", "category", "version"], *map(seconds, times))
    return connection.execute(query.where(*in_period(scope, repository, start, end))).all()


def in_period(scope: Scope, repository: str, start: datetime, end: datetime) -> list[sa.ColumnElement[bool]]:
    """The concatenations keep the planner on the one index that has every column."""
    conditions = [threads.c.opened_at.between(start, end), threads.c.lane != LANES.index("ignored")]
    conditions += [scope.unindexed_condition]
    return [*conditions, threads.c.repository + "" == repository] if repository else conditions


def _others(scope: Scope, beside: StoredThread, resolved: bool) -> sa.Select[int, str]:
    lane = threads.c.lane == RESOLVED if resolved else threads.c.lane < RESOLVED
    others = (threads.c.repository == beside.repository, lane, threads.c.id != beside.id)
    return sa.select(threads.c.id, threads.c.url).where(scope.condition, *others).limit(_CANDIDATES)
