"""Connections to PostgreSQL that give up on a dead server, and take the same text as SQLite."""

from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown

# Without these, a server that vanishes holds a caller for a quarter of an hour. The URL can override each.
_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "5", "tcp_user_timeout": "20000"}


class _WithoutNul(StrDumperUnknown):
    """Pasted output can hold NUL, which PostgreSQL refuses: the thread's job would fail for ever."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\ufffd"))


def with_timeouts(url: sa.URL) -> sa.URL:
    return url.set(query={**_TIMEOUTS, **url.query})


def create_engine(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(
        with_timeouts(url).set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        pool_pre_ping=True,
        pool_size=10,
        max_overflow=5,
        pool_timeout=10,
    )
    sa.event.listen(engine, "connect", _prepare)
    return engine


def _prepare(connection: psycopg.Connection[Any], _record: object) -> None:
    connection.adapters.register_dumper(str, _WithoutNul)
    # A replica that freezes inside a transaction must not keep its locks from the others.
    connection.execute("SET idle_in_transaction_session_timeout = '20s'")
    connection.commit()
