"""Counts of what is stored, for the operator."""

import sqlalchemy as sa

from bot.store.database import now
from bot.store.lanes import LANES
from bot.store.tables import jobs, threads


def jobs_by_state(connection: sa.Connection) -> dict[str, int]:
    states = {
        "due": jobs.c.due_at <= now(),
        "retrying": (jobs.c.due_at > now()) & jobs.c.error.is_not(None),
        "scheduled": (jobs.c.due_at > now()) & jobs.c.error.is_(None),
        "given_up": jobs.c.due_at.is_(None),
    }
    counts = connection.execute(sa.select(*(sa.func.count().filter(condition) for condition in states.values())))
    return dict(zip(states, counts.one(), strict=True))


def threads_by_state(connection: sa.Connection) -> dict[str, int]:
    counts: dict[str, int] = dict.fromkeys(LANES, 0)
    by_lane = sa.select(threads.c.lane, sa.func.count()).where(threads.c.lane.is_not(None)).group_by(threads.c.lane)
    for lane, count in connection.execute(by_lane):
        counts[LANES[lane]] += count
    return counts
