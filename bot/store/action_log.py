"""Who did what to a thread in the queue, and when."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from bot.store.database import now
from bot.store.tables import actions


@dataclass(frozen=True)
class Action:
    verb: str
    detail: str
    author: str
    made_at: datetime


def record(connection: sa.Connection, thread_id: int, verb: str, author: str, detail: str = "") -> None:
    values = {"thread_id": thread_id, "verb": verb, "detail": detail, "author": author, "made_at": now()}
    connection.execute(actions.insert().values(values))


def of_thread(connection: sa.Connection, thread_id: int) -> list[Action]:
    rows = connection.execute(actions.select().where(actions.c.thread_id == thread_id).order_by(actions.c.id))
    return [Action(row.verb, row.detail, row.author, row.made_at) for row in rows]
