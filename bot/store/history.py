"""Queries over past threads, for finding similar ones and for the insights."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

import sqlalchemy as sa

from bot.store import search
from bot.store.lanes import LANES, RESOLVED
from bot.store.scope import Scope
from bot.store.tables import error_lines, threads
from bot.store.threads import StoredThread

_CANDIDATES = 20
_Moment = datetime | sa.BindParameter[datetime]


@dataclass(frozen=True)
class Stretch:
    threads: int
    categories: list[str]  # of the diagnosed ones
    diagnoses: list[str]  # as PATTERN|CATEGORY|VERSION
    waits: dict[str, list[int]]  # seconds to the first reply, if that was by the "bot" or by a "maintainer"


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


def by_stretch(
    connection: sa.Connection, scope: Scope, repository: str, edges: Sequence[datetime]
) -> Iterator[Stretch]:
    """The requests for support that were opened between each two edges.

    Each list comes from the database as one text, which is many times quicker than a row for each thread.
    """
    start, end = (sa.bindparam(name, type_=threads.c.opened_at.type) for name in ("start", "end"))
    wait = sa.cast(threads.c.first_reply_after, sa.Text)
    diagnosis = threads.c.pattern + "|" + threads.c.category + "|" + sa.func.coalesce(threads.c.version, "")
    listed = (
        threads.c.category,
        diagnosis,
        *(sa.case((threads.c.first_reply_by == by, wait)) for by in ("bot", "maintainer")),
    )
    query = sa.select(sa.func.count(), *(sa.func.aggregate_strings(each, ";") for each in listed))
    query = query.where(*in_period(scope, repository, start, end))
    for first, last in pairwise(edges):
        count, *texts = connection.execute(query, {"start": first, "end": last}).one()
        categories, diagnoses, *waits = (text.split(";") if text else [] for text in texts)
        by_bot, by_maintainer = (list(map(int, each)) for each in waits)
        yield Stretch(count, categories, diagnoses, {"bot": by_bot, "maintainer": by_maintainer})


def in_period(scope: Scope, repository: str, start: _Moment, end: _Moment) -> list[sa.ColumnElement[bool]]:
    """The concatenations keep the planner on the one index that has every column."""
    conditions = [threads.c.opened_at >= start, threads.c.opened_at < end, threads.c.lane != LANES.index("ignored")]
    conditions += [scope.unindexed_condition]
    return [*conditions, threads.c.repository + "" == repository] if repository else conditions


def _others(scope: Scope, beside: StoredThread, resolved: bool) -> sa.Select[int, str]:
    lane = threads.c.lane == RESOLVED if resolved else threads.c.lane < RESOLVED
    others = (threads.c.repository == beside.repository, lane, threads.c.id != beside.id)
    return sa.select(threads.c.id, threads.c.url).where(scope.condition, *others).limit(_CANDIDATES)
