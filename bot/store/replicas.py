"""The servers that are using the database. Each keeps its own row fresh."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from bot.store.database import now
from bot.store.tables import replicas

LEASE_TIMEOUT = timedelta(seconds=30)


@dataclass(frozen=True)
class Replica:
    id: str
    release: str
    seen_at: datetime  # by its own clock
    socket_mode: str | None = None


def join(connection: sa.Connection, replica_id: str, release: str) -> None:
    connection.execute(replicas.insert().values(id=replica_id, release=release, seen_at=now()))


def beat(connection: sa.Connection, replica_id: str, socket_mode: str | None = None) -> bool:
    """False if the others have given this replica up for dead."""
    update = replicas.update().filter_by(id=replica_id).values(seen_at=now(), socket_mode=socket_mode)
    return connection.execute(update).rowcount == 1


def every(connection: sa.Connection) -> list[Replica]:
    return [Replica(*row) for row in connection.execute(replicas.select().order_by("id"))]


def running(connection: sa.Connection) -> list[Replica]:
    """Good enough for a person. Replicas judge each other without comparing clocks: see bot.jobs.lease."""
    return [replica for replica in every(connection) if replica.seen_at > now() - LEASE_TIMEOUT]


def give_up_on(connection: sa.Connection, replica: Replica) -> bool:
    """False if it has shown a sign of life since `replica` was read."""
    return connection.execute(replicas.delete().filter_by(id=replica.id, seen_at=replica.seen_at)).rowcount == 1


def leave(connection: sa.Connection, replica_id: str) -> None:
    connection.execute(replicas.delete().filter_by(id=replica_id))
