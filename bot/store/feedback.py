"""Marks on patterns, each from one person in one thread."""

from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from dataclasses import asdict, dataclass
from typing import get_args

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles

from bot.store.database import now, upsert
from bot.store.scope import EVERYTHING, Scope
from bot.store.tables import feedback, threads
from bot.verdict import Author, Mark

MARKS: tuple[Mark, ...] = get_args(Mark)
WRONG_TO_DISTRUST = 3
MODEL = "The language model"  # stands for all its diagnoses
_QUEUE = "queue"


@dataclass(frozen=True)
class Feedback:
    pattern: str
    mark: Mark
    author: str
    made_by: Author = "pattern"


class _WithThreads(sa.Join):
    """Left to itself, SQLite fetches each mark's thread from its wide row, which takes four times as long."""

    inherit_cache = True


@compiles(_WithThreads, "sqlite")
def _through_the_index(*_element_and_compiler: object, **_options: object) -> str:
    return "feedback CROSS JOIN threads INDEXED BY ix_threads_marked ON threads.id = feedback.thread_id"


def replace(connection: sa.Connection, thread_id: int, source: str, marks: Set[Feedback]) -> None:
    """Makes the stored marks from this source equal to `marks`, since a reaction can be taken back."""
    scope = {"thread_id": thread_id, "source": source}
    rows = connection.execute(feedback.select().filter_by(**scope))
    stored = {Feedback(row.pattern, row.mark, row.author, row.made_by) for row in rows}
    for gone in stored - marks:
        connection.execute(feedback.delete().filter_by(**scope, **asdict(gone)))
    for new in marks - stored:
        insert = upsert(connection, feedback).values(**scope, **asdict(new), recorded_at=now())
        connection.execute(insert.on_conflict_do_nothing())  # a model and a pattern may have named the same cause


def totals(
    connection: sa.Connection, scope: Scope = EVERYTHING, repository: str = "", made_by: Author = "pattern"
) -> dict[str, dict[str, int]]:
    counts: dict[str, dict[str, int]] = defaultdict(lambda: dict.fromkeys(MARKS, 0))
    query = sa.select(feedback.c.pattern, feedback.c.mark, sa.func.count()).join(threads)
    query = query.where(scope.condition, feedback.c.made_by == made_by)
    query = query.where(threads.c.repository == repository) if repository else query
    by_pattern = query.group_by(feedback.c.pattern, feedback.c.mark).order_by(feedback.c.pattern)
    for pattern, mark, count in connection.execute(by_pattern):
        counts[pattern][mark] = count
    return dict(counts)


def outcomes(connection: sa.Connection, among: Sequence[sa.ColumnElement[bool]]) -> dict[str, Counter[str]]:
    """For each pattern, and for MODEL, in how many of these threads it was "right" and "wrong".

    A maintainer's mark counts over the reporter's word that it was fixed. Emoji count for nothing.
    """
    weight = sa.case({"wrong": 3, "right": 2, "fixed": 1}, value=feedback.c.mark, else_=0)
    name = sa.case((feedback.c.made_by == "model", MODEL), else_=feedback.c.pattern)
    each = sa.select(sa.func.min(name).label("pattern"), sa.func.max(weight).label("weight"))
    each = each.select_from(_WithThreads(feedback, threads)).where(*among)
    judged = each.group_by(feedback.c.thread_id, feedback.c.pattern).subquery()
    query = sa.select(judged.c.pattern, judged.c.weight, sa.func.count()).where(judged.c.weight > 0)
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for pattern, heaviest, count in connection.execute(query.group_by(judged.c.pattern, judged.c.weight)):
        found[pattern]["wrong" if heaviest == 3 else "right"] += count
    return dict(found)


def judge(
    connection: sa.Connection, thread_id: int, pattern: str, mark: Mark | None, author: str, made_by: Author = "pattern"
) -> None:
    """In the queue, the latest mark on a thread's diagnosis is the only one. None clears it."""
    about = {"thread_id": thread_id, "source": _QUEUE, "pattern": pattern}
    connection.execute(feedback.delete().filter_by(**about))
    if mark:
        connection.execute(
            feedback.insert().values(**about, mark=mark, author=author, made_by=made_by, recorded_at=now())
        )


def judgements(connection: sa.Connection, thread_id: int) -> dict[str, Mark]:
    rows = connection.execute(feedback.select().filter_by(thread_id=thread_id, source=_QUEUE).order_by("recorded_at"))
    return {row.pattern: row.mark for row in rows}


def distrusted(connection: sa.Connection, scope: Scope) -> dict[str, frozenset[str]]:
    """For each audience, the patterns that its maintainers keep marking wrong, in more threads than right."""
    wrong, right = (
        sa.func.count(sa.distinct(sa.case((feedback.c.mark.in_(marks), feedback.c.thread_id))))
        for marks in (["wrong"], ["right", "fixed"])
    )
    query = sa.select(threads.c.audience, feedback.c.pattern).select_from(_WithThreads(feedback, threads))
    query = query.where(scope.condition, feedback.c.made_by == "pattern").group_by(
        threads.c.audience, feedback.c.pattern
    )
    found: dict[str, frozenset[str]] = defaultdict(frozenset)
    for audience, pattern in connection.execute(query.having(wrong >= WRONG_TO_DISTRUST, wrong > right)):
        found[audience] |= {pattern}
    return dict(found)
