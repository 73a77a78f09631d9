"""Replies that maintainers write in the queue. The thread's job posts them, and the row then keeps no text."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from bot.store.database import upsert
from bot.store.tables import maintainer_replies

State = Literal["waiting", "posted", "refused", "withdrawn"]


@dataclass(frozen=True)
class MaintainerReply:
    thread_id: int
    key: str  # also in the marker of its post, so that it is posted once
    author: str
    body: str | None
    state: State
    problem: str | None  # why it was refused
    created_at: datetime


def save(connection: sa.Connection, reply: MaintainerReply) -> None:
    insert = upsert(connection, maintainer_replies).values(asdict(reply))
    connection.execute(insert.on_conflict_do_update(index_elements=["thread_id", "key"], set_=asdict(reply)))


def of_thread(connection: sa.Connection, thread_id: int) -> list[MaintainerReply]:
    rows = connection.execute(maintainer_replies.select().filter_by(thread_id=thread_id).order_by("created_at"))
    return [MaintainerReply(*row) for row in rows]


def settle(connection: sa.Connection, reply: MaintainerReply, problem: str | None = None) -> None:
    """Posted, or else refused. One that was withdrawn meanwhile stays so."""
    update = maintainer_replies.update().filter_by(thread_id=reply.thread_id, key=reply.key, state="waiting")
    connection.execute(
        update.values({"state": "refused", "problem": problem} if problem else {"state": "posted", "body": None})
    )


def drop_unsent_words(connection: sa.Connection, thread_id: int, author: str) -> None:
    theirs = maintainer_replies.update().filter_by(thread_id=thread_id, author=author)
    connection.execute(theirs.where(maintainer_replies.c.state != "waiting").values(body=None))
