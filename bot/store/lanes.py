"""Where a thread stands in the queue: the bot's reading of it, overruled by what people did there."""

from typing import Any, Literal

import sqlalchemy as sa

from bot.store.database import Database, now
from bot.store.tables import threads
from bot.thread import State

QueueState = State | Literal["snoozed"]

# A lane is an index into this. The first holds the threads in which someone asked for a maintainer.
LANES: tuple[QueueState, ...] = (
    "needs-maintainer",
    "draft",
    "needs-maintainer",
    "waiting-for-reporter",
    "diagnosed",
    "snoozed",
    "resolved",
    "ignored",
)
QUEUE_STATES = LANES[1:]
RESOLVED = LANES.index("resolved")
NOT_ON_HOLD = {"shelf": None, "snoozed_until": None}

_LANE = sa.case(
    (threads.c.state.is_(None), None),
    (threads.c.escalated_at.is_not(None) & threads.c.shelf.is_(None), 0),
    else_=sa.case(
        {state: lane for lane, state in enumerate(LANES) if lane},
        value=sa.func.coalesce(threads.c.shelf, threads.c.state),
    ),
)


def change(connection: sa.Connection, thread_id: int, **values: Any) -> None:
    """Every change that can move a thread goes through here, which keeps the indexed `lane` true."""
    update = threads.update().where(threads.c.id == thread_id)
    connection.execute(update.values(values))
    connection.execute(update.values(lane=_LANE))


def wake_snoozed(database: Database) -> None:
    """Whoever is about to show the queue calls this. It seldom has anything to write."""
    due = sa.select(threads.c.id).where(threads.c.snoozed_until <= now())
    with database.reading() as connection:
        if connection.scalar(due.limit(1)) is None:
            return
    with database.transaction() as connection:
        for thread_id in connection.scalars(due).all():
            change(connection, thread_id, **NOT_ON_HOLD)


def count_by_state(connection: sa.Connection) -> dict[str, int]:
    counts: dict[str, int] = dict.fromkeys(LANES, 0)
    by_lane = sa.select(threads.c.lane, sa.func.count()).where(threads.c.lane.is_not(None)).group_by(threads.c.lane)
    for lane, count in connection.execute(by_lane):
        counts[LANES[lane]] += count
    return counts
