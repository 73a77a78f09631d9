"""Who did what to a thread in the queue, and when."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.store.database import now
from bot.store.tables import actions


@dataclass(frozen=True)
class Action:
    id: int
    verb: str
    detail: str
    author: str
    made_at: datetime
    before: dict[str, Any] | None  # what an undo puts back


def record(
    connection: sa.Connection,
    thread_id: int,
    verb: str,
    author: str,
    detail: str = "",
    before: dict[str, Any] | None = None,
) -> None:
    values = {"verb": verb, "detail": detail, "author": author, "made_at": now(), "before": before}
    connection.execute(actions.insert().values(thread_id=thread_id, **values))


def of_thread(connection: sa.Connection, thread_id: int) -> list[Action]:
    rows = connection.execute(actions.select().where(actions.c.thread_id == thread_id).order_by(actions.c.id))
    return [Action(row.id, row.verb, row.detail, row.author, row.made_at, row.before) for row in rows]
