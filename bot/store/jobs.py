"""The work that is still to do. A row here is the promise behind an acknowledgement; `bot.jobs` keeps it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from bot.store.database import now, upsert
from bot.store.tables import jobs
from bot.telemetry import tracing

MAX_ATTEMPTS = 13  # about 45 minutes of retries
MAX_BACKOFF_SECONDS = 900


@dataclass(frozen=True)
class Job:
    key: str
    generation: int
    due_at: datetime | None
    attempts: int
    error: str | None
    delivery: str | None


@dataclass(frozen=True)
class Backlog:
    due: int
    oldest_seconds: float  # how long the first in line has been due


def request(connection: sa.Connection, key: str, *, after: float = 0) -> None:
    """Has the job run soon, and once more if it is running now. A job that is backing off keeps its pause."""
    backing_off = jobs.c.error.is_not(None) & jobs.c.due_at.is_not(None)
    values = {"key": key, "generation": 1, "due_at": _after(after), "attempts": 0, "delivery": tracing.delivery.get()}
    insert = upsert(connection, jobs).values(values)
    again = {
        "delivery": sa.func.coalesce(insert.excluded.delivery, jobs.c.delivery),
        "generation": jobs.c.generation + 1,
        "due_at": sa.case(
            (backing_off | (jobs.c.due_at < insert.excluded.due_at), jobs.c.due_at), else_=insert.excluded.due_at
        ),
        "attempts": sa.case((jobs.c.due_at.is_(None), 0), else_=jobs.c.attempts),
    }
    connection.execute(insert.on_conflict_do_update(index_elements=["key"], set_=again))


def due(connection: sa.Connection, limit: int, *, without: Collection[str] = ()) -> list[str]:
    query = sa.select(jobs.c.key).where(jobs.c.due_at <= now(), jobs.c.key.not_in(without))
    return list(connection.scalars(query.order_by(jobs.c.due_at).limit(limit)))


def backlog(connection: sa.Connection) -> Backlog:
    query = sa.select(sa.func.count(), sa.func.min(jobs.c.due_at)).where(jobs.c.due_at <= now())
    count, oldest = connection.execute(query).one()
    return Backlog(count, (now() - oldest).total_seconds() if oldest else 0)


def count_by_state(connection: sa.Connection) -> dict[str, int]:
    states = {
        "due": jobs.c.due_at <= now(),
        "retrying": (jobs.c.due_at > now()) & jobs.c.error.is_not(None),
        "scheduled": (jobs.c.due_at > now()) & jobs.c.error.is_(None),
        "given_up": jobs.c.due_at.is_(None),
    }
    counts = connection.execute(sa.select(*(sa.func.count().filter(condition) for condition in states.values())))
    return dict(zip(states, counts.one(), strict=True))


def start(connection: sa.Connection, key: str) -> Job | None:
    """Counts the attempt before it is made, so that a job which kills the process also gives up in the end."""
    is_due = (jobs.c.key == key) & (jobs.c.due_at <= now())
    exhausted = is_due & (jobs.c.attempts >= MAX_ATTEMPTS)
    connection.execute(jobs.update().where(exhausted).values(due_at=None, error="the process stopped during this job"))
    row = connection.execute(jobs.update().where(is_due).values(attempts=jobs.c.attempts + 1).returning(jobs)).first()
    return Job(**row._asdict()) if row else None


def finish(connection: sa.Connection, job: Job, again_in: float | None) -> None:
    not_requested_since = (jobs.c.key == job.key) & (jobs.c.generation == job.generation)
    if again_in is None:
        connection.execute(jobs.delete().where(not_requested_since))
    else:
        connection.execute(jobs.update().where(not_requested_since).values(due_at=_after(again_in), delivery=None))
    connection.execute(jobs.update().where(jobs.c.key == job.key).values(attempts=0, error=None))


def postpone(connection: sa.Connection, job: Job, seconds: float, reason: str) -> None:
    """Waiting for a rate limit is no failure, so the attempt is given back."""
    waiting = {"due_at": _after(seconds), "attempts": job.attempts - 1, "error": reason}
    connection.execute(jobs.update().where(jobs.c.key == job.key).values(waiting))


def fail(connection: sa.Connection, job: Job, error: str) -> None:
    pause = min(2 ** (job.attempts - 1), MAX_BACKOFF_SECONDS)
    due_at = _after(pause) if job.attempts < MAX_ATTEMPTS else None
    connection.execute(jobs.update().where(jobs.c.key == job.key).values(due_at=due_at, error=error))


def troubled(connection: sa.Connection) -> list[Job]:
    """Jobs whose last run did not succeed."""
    return [Job(*row) for row in connection.execute(jobs.select().where(jobs.c.error.is_not(None)).order_by("key"))]


def is_due(connection: sa.Connection, key: str) -> bool:
    """Also while it runs."""
    return connection.scalar(sa.select(jobs.c.key).where(jobs.c.key == key, jobs.c.due_at <= now())) is not None


def error_of(connection: sa.Connection, key: str) -> str | None:
    error: str | None = connection.scalar(sa.select(jobs.c.error).where(jobs.c.key == key))
    return error


def retry(connection: sa.Connection, keys: Collection[str]) -> None:
    connection.execute(jobs.update().where(jobs.c.key.in_(keys)).values(due_at=now(), attempts=0))


def _after(seconds: float) -> datetime:
    return now() + timedelta(seconds=seconds)
