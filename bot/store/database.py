"""Opens the database and brings its schema up to date. The other modules take a connection from `transaction`."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path

import filelock
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from bot.errors import InputError
from bot.store import schema

# The database is away or too busy. Nothing is wrong with the request, so it can be made again.
UNAVAILABLE = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.InternalError, sa.exc.TimeoutError)


def now() -> datetime:
    return datetime.now(UTC)


def upsert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, which SQLAlchemy offers only for each dialect."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def advisory_lock(connection: sa.Connection, name: str) -> None:
    """Waits for every other transaction that has asked for `name`. On SQLite, all transactions take turns anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtextextended(name, 0))))


def cause_of(error: sa.exc.SQLAlchemyError) -> str:
    """One line. The lines after it may quote a row."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]


class Database:
    def __init__(self, url: str, *, create: bool = True, migrate: bool = True) -> None:
        self.url = sa.make_url(url)
        self.file = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        if self.file and not create and not self.file.exists():
            raise InputError(f"there is no database at {self.file}: set KUBETRIAGE_DATABASE_URL as for the server")
        self._turn: AbstractContextManager[object] = nullcontext()
        if self.file:
            with suppress(OSError):  # it exists, or SQLite is about to say what is wrong
                self.file.touch(0o600, exist_ok=False)
            self._engine = sa.create_engine(self.url, hide_parameters=True, connect_args={"timeout": 30})
            sa.event.listen(self._engine, "connect", _prepare_sqlite)
            sa.event.listen(self._engine, "begin", _begin_sqlite)
            # SQLite's waiters sleep and poll; a lock hands over at once, which keeps acknowledgements quick.
            self._turn = threading.Lock()
        else:
            from bot.store import postgres  # the driver is slow to import

            self._engine = postgres.create_engine(self.url)
        try:
            self.revision = self._open(migrate)
        except (InputError, sa.exc.DBAPIError) as error:
            self.close()
            if isinstance(error, InputError):
                raise
            raise InputError(f"cannot open the database {self}: {cause_of(error)}") from error

    def __str__(self) -> str:
        return self.url.set(query={}).render_as_string()  # a password can also be in the query

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        with self._turn, self._engine.begin() as connection:
            yield connection

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """For queries only. It takes no turn, so a long one delays no acknowledgement."""
        with self._engine.connect() as connection:
            yield connection.execution_options(only_reads=True)

    def exclusive_lock(self) -> AbstractContextManager[object]:
        """Keeps a second server off an SQLite file, by whatever name it knows it. PostgreSQL is there to be shared."""
        try:
            return filelock.FileLock(f"{self.file.resolve()}-lock").acquire(timeout=0) if self.file else nullcontext()
        except filelock.Timeout as error:
            raise InputError(f"another kubetriage server is using {self.file}") from error

    def flush_log(self) -> None:
        """Deleted text lingers in SQLite's write-ahead log until the log is emptied."""
        if self.file:
            with self._turn, self._engine.connect() as connection:
                cursor = connection.connection.cursor()
                cursor.execute("PRAGMA busy_timeout=200")  # behind a long reader, such as a backup, leave it for later
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                cursor.execute("PRAGMA busy_timeout=30000")

    def close(self) -> None:
        self._engine.dispose()

    def _open(self, migrate: bool) -> str | None:
        with self.reading() as connection:
            revision = schema.revision_of(connection)
        if revision == schema.latest() or not migrate:
            return revision
        with self.transaction() as connection:
            advisory_lock(connection, "migration")
            schema.revision_of(connection)  # a newer replica may have gone first
            schema.upgrade(connection)
        return schema.latest()


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves, so that migrations are atomic too
    for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: sa.Connection) -> None:
    connection.exec_driver_sql("BEGIN" if connection.get_execution_options().get("only_reads") else "BEGIN IMMEDIATE")
