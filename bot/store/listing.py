"""Pages of the queue. Each is read from an index, so its cost does not grow with the number of threads."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from datetime import UTC, date, datetime, time, timedelta
from typing import get_args

import sqlalchemy as sa

from bot.errors import InputError
from bot.evidence.words import words_of
from bot.store import search
from bot.store.lanes import LANES, QUEUE_STATES, RESOLVED
from bot.store.scope import Scope
from bot.store.tables import threads
from bot.store.threads import StoredThread, from_row
from bot.thread import OPEN_STATES
from knowledge.schema import Category

MAX_COUNTED = 500
_MAX_VALUE_LENGTH = 500
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9])_([0-9]{1,17})_([0-9]{1,9})")
_NAMED = 9  # in a cursor, in place of a lane: among the threads that a search names
_ISSUE = re.compile(
    r"(?:https?://[^/ ]+/)?(?:([\w.-]+/[\w.-]+)(?:/issues/|#)|([\w.-]+)#|#?)([0-9]{1,10})/?(?:[?#]\S*)?"
)
_CHAT_LINK = re.compile(r"https?://\S+/archives/(\w+)/p([0-9]+)([0-9]{6})(?:\S*[?&]thread_ts=([0-9.]+))?\S*")
_VERSION = re.compile(r"(?:(\S+) )?v?([0-9]+\.[0-9]+)\S*")
NOBODY = "nobody"
_GROUPS = {"open": OPEN_STATES, "all": QUEUE_STATES}
STATE_CHOICES = (*QUEUE_STATES, *_GROUPS)


@dataclass(frozen=True)
class Filter:
    """The fields are named as in a URL. An empty one lets everything through, except that `state` defaults to open."""

    state: str = ""  # several are separated by commas
    q: str = ""
    repository: str = ""
    category: str = ""
    pattern: str = ""
    version: str = ""
    claimed: str = ""  # by this person, or by NOBODY
    since: str = ""  # opened on or after this date

    @classmethod
    def parse(cls, given: Mapping[str, str]) -> "Filter":
        values = {field.name: " ".join(given.get(field.name, "").split()) for field in fields(cls)}
        for name, value in values.items():
            if len(value) > _MAX_VALUE_LENGTH or not value.isprintable():
                raise InputError(f"`{name}` must be plain text of at most {_MAX_VALUE_LENGTH} characters")
        wanted = cls(**{name: value if name in ("q", "claimed") else value.lower() for name, value in values.items()})
        if wanted.state and not set(wanted.state.split(",")) <= set(STATE_CHOICES):
            raise InputError(f"`state` must be one of {', '.join(STATE_CHOICES)}")
        if wanted.category and wanted.category not in get_args(Category):
            raise InputError(f"`category` must be one of {', '.join(get_args(Category))}")
        try:
            date.fromisoformat(wanted.since or "2000-01-01")
        except ValueError:
            raise InputError("`since` must be a date, such as 2026-03-01") from None
        return wanted

    @property
    def group(self) -> str:
        """A search is mostly for something that is over."""
        return self.state or ("all" if self.q else "open")

    @property
    def lanes(self) -> list[int]:
        states = {state for name in self.group.split(",") for state in _GROUPS.get(name, (name,))}
        return [lane for lane, state in enumerate(LANES) if state in states]


@dataclass(frozen=True)
class Page:
    threads: list[StoredThread]
    next: str | None  # the `after` of the next page


def page(connection: sa.Connection, scope: Scope, wanted: Filter, limit: int, after: str | None = None) -> Page:
    """By lane, and then the longest wait first. What is over, and what a search finds, comes newest first."""
    start = _position(after) if after else None
    query = threads.select().where(*_conditions(connection, scope, wanted))
    named = _named_by(connection, wanted.q)
    parts = _searched(connection, query, wanted, named, start) if wanted.q else _by_lane(query, wanted, start)
    found: list[StoredThread] = []
    for part in parts:
        found += map(from_row, connection.execute(part.limit(limit + 1 - len(found))))
        if len(found) > limit:
            last = found[limit - 1]
            return Page(found[:limit], f"{_NAMED}_0_{last.id}" if last.id in named else cursor_at(last))
    return Page(found, None)


def counts(connection: sa.Connection, scope: Scope, wanted: Filter) -> dict[str, int]:
    """For each state, whatever `wanted` says of state and search. Counting stops at MAX_COUNTED."""
    query = sa.select(threads.c.id).where(*_conditions(connection, scope, wanted)).limit(MAX_COUNTED)
    lanes = (query.where(threads.c.lane == lane).subquery() for lane in range(len(LANES)))
    row = connection.execute(sa.select(*(sa.select(sa.func.count()).select_from(x).scalar_subquery() for x in lanes)))
    totals: dict[str, int] = dict.fromkeys(QUEUE_STATES, 0)
    for state, count in zip(LANES, row.one(), strict=True):
        totals[state] = min(MAX_COUNTED, totals[state] + count)
    return totals


def _conditions(connection: sa.Connection, scope: Scope, wanted: Filter) -> list[sa.ColumnElement[bool]]:
    equal = {name: getattr(wanted, name) for name in ("repository", "category", "pattern")}
    conditions = [scope.condition, *(threads.c[name] == value for name, value in equal.items() if value)]
    if wanted.version:
        conditions.append(threads.c.version.in_(_versions_like(connection, wanted.version)))
    if wanted.claimed:
        conditions.append(threads.c.claimed_by == (None if wanted.claimed == NOBODY else wanted.claimed))
    if wanted.since:
        conditions.append(threads.c.opened_at >= datetime.combine(date.fromisoformat(wanted.since), time(), UTC))
    return conditions


def _versions_like(connection: sa.Connection, typed: str) -> list[str]:
    """Versions are stored as "karmada v1.4". The product may be left out, and a patch number is ignored."""
    parts = _VERSION.fullmatch(typed)
    if not parts or parts[1]:
        return [f"{parts[1]} v{parts[2]}" if parts else typed]
    stored = connection.scalars(sa.select(threads.c.version).where(threads.c.version > "").distinct())
    return [version for version in stored if version.endswith(f" v{parts[2]}")]


def _named_by(connection: sa.Connection, typed: str) -> list[int]:
    """The threads that have this number or address."""
    if issue := _ISSUE.fullmatch(typed.lower()):
        ending = f"{':' + issue[1] if issue[1] else '/' + issue[2] if issue[2] else ''}#{issue[3]}"
    elif link := _CHAT_LINK.fullmatch(typed):
        ending = f":{link[1]}/{link[4] or link[2] + '.' + link[3]}"
    else:
        return []
    return list(connection.scalars(sa.select(threads.c.id).where(threads.c.key.endswith(ending, autoescape=True))))


_Position = tuple[int, datetime, int]


def _searched(
    connection: sa.Connection, query: search.Query, wanted: Filter, named: list[int], start: _Position | None
) -> Iterator[search.Query]:
    """The threads that the search names come before those that mention it."""
    query = query.where(threads.c.lane.in_(wanted.lanes))
    is_past_named = start and start[0] != _NAMED
    if named and not is_past_named:
        left = [each for each in named if not start or each < start[2]]
        yield query.where(threads.c.id.in_(left)).order_by(threads.c.id.desc())
    others = query.where(threads.c.id.not_in(named)) if named else query
    yield from search.newest_first(
        connection, others, words_of(wanted.q), start[2] if start and is_past_named else None
    )


def _by_lane(query: search.Query, wanted: Filter, start: _Position | None) -> Iterator[search.Query]:
    order = (threads.c.active_at, threads.c.id)
    for lane in (lane for lane in wanted.lanes if not start or lane >= start[0]):
        newest_first = lane >= RESOLVED
        part = query.where(threads.c.lane == lane).order_by(*(each.desc() if newest_first else each for each in order))
        if start and lane == start[0]:
            part = part.where(sa.tuple_(*order) < start[1:] if newest_first else sa.tuple_(*order) > start[1:])
        yield part


def cursor_at(thread: StoredThread) -> str:
    assert thread.reading
    return f"{thread.place.lane}_{(thread.reading.active_at - _EPOCH) // _MICROSECOND}_{thread.id}"


def _position(cursor: str) -> _Position:
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise InputError("`after` must be the `next` of an earlier page")
    return int(parts[1]), _EPOCH + int(parts[2]) * _MICROSECOND, int(parts[3])
