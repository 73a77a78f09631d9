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


def with_words(
    connection: sa.Connection, scope: Scope, beside: StoredThread, words: Iterable[str], *, resolved: bool
) -> dict[int, str]:
    """The URLs, by id, of the same repository's resolved threads, or of its open ones."""
    match = search.matching(connection, words, every=False)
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
    """Each request for support, with when the bot first replied (`replied_at`) and a maintainer (`answered_at`)."""
    replied_at = sa.select(sa.func.min(replies.c.posted_at)).where(
        replies.c.thread_id == threads.c.id, replies.c.kind.in_(["ask", "diagnose"])
    )
    query = sa.select(
        *threads.c["opened_at", "answered_at", "pattern", "category", "version"],
        replied_at.scalar_subquery().label("replied_at"),
    ).where(scope.condition, threads.c.opened_at.between(start, end), threads.c.lane != LANES.index("ignored"))
    return connection.execute(query.where(threads.c.repository == repository) if repository else query).all()


def _others(scope: Scope, beside: StoredThread, resolved: bool) -> sa.Select[int, str]:
    lane = threads.c.lane == RESOLVED if resolved else threads.c.lane < RESOLVED
    others = (threads.c.repository == beside.repository, lane, threads.c.id != beside.id)
    return sa.select(threads.c.id, threads.c.url).where(scope.condition, *others).limit(_CANDIDATES)
