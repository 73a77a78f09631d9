"""A backup is an SQLite database, whichever database it was made of. So restoring one is also how to move."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from bot.errors import InputError
from bot.store import replicas, schema, tables
from bot.store.database import Database

# Servers are not data, and a restore must not revive a sign-in that has ended.
TABLES = [table for table in tables.metadata.sorted_tables if table not in (tables.replicas, tables.sign_ins)]
_BATCH = 500


def back_up(database: Database, path: Path) -> dict[str, int]:
    """Of one moment, while servers run. `path` must not exist. Returns the rows of each table."""
    if database.revision is None:
        raise InputError(f"{database} holds no kubetriage data")
    if database.file:
        _snapshot(database.file, path)
    elif database.revision != schema.latest():
        raise InputError(f"the database has the older schema {database.revision}: back it up with that release")
    with closing(Database(f"sqlite:///{path}", migrate=not database.file)) as backup, backup.transaction() as target:
        if not database.file:
            _copy(database, target)
        present = sa.inspect(target).get_table_names()  # an older schema has fewer
        return {table.name: _count(target, table) for table in TABLES if table.name in present}


def restore(database: Database, path: Path, *, replace: bool) -> dict[str, int]:
    """All or nothing. `path` is a backup or a server's SQLite file, of this or an older release. It is only read."""
    if database.file and database.file.resolve() == path.resolve():
        raise InputError(f"{path} is the database itself: set KUBETRIAGE_DATABASE_URL to the one to fill")
    with TemporaryDirectory() as folder, database.exclusive_lock():
        _snapshot(path, Path(folder, "upgraded.db"))
        with closing(Database(f"sqlite:///{folder}/upgraded.db", migrate=False)) as unread:
            if unread.revision is None:
                raise InputError(f"{path} holds no kubetriage data")
        with closing(Database(f"sqlite:///{folder}/upgraded.db")) as backup, database.transaction() as target:
            _make_room(database, target, replace)
            _copy(backup, target)
            counts = {table.name: _count(target, table) for table in TABLES}
    database.flush_log()
    return counts


def _snapshot(source: Path, target: Path) -> None:
    """SQLite's own way, which includes what is still in the write-ahead log and leaves deleted text out."""
    try:
        target.touch(0o600, exist_ok=False)
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True, timeout=30)) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the file is malformed")
            connection.execute("VACUUM INTO ?", (str(target),))
    except sqlite3.DatabaseError as error:
        raise InputError(f"cannot copy {source}: {error}") from error


def _make_room(database: Database, target: sa.Connection, replace: bool) -> None:
    if not database.file and (running := replicas.running(target)):
        raise InputError(f"the server {running[0].id} is using the database: stop every server first")
    if not replace and (threads := _count(target, tables.threads)):
        raise InputError(f"the database already has {threads} threads: add --replace to lose them")
    for table in reversed(tables.metadata.sorted_tables):
        target.execute(table.delete())


def _copy(database: Database, target: sa.Connection) -> None:
    with database.reading() as source:
        if not database.file:
            source.execution_options(isolation_level="REPEATABLE READ")
        for table in TABLES:
            for rows in source.execute(table.select().execution_options(yield_per=_BATCH)).mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in rows])
            if (column := table.autoincrement_column) is not None:
                _set_last_id(target, column, _last_id(source, column))


def _last_id(connection: sa.Connection, column: sa.Column[int]) -> int:
    """It can be above every id in use. People type these ids, so one is never given out twice."""
    if connection.dialect.name == "sqlite":
        counter = "SELECT seq FROM sqlite_sequence WHERE name = :table"
    else:
        counter = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, :column))"
    counted = connection.scalar(sa.text(counter), {"table": column.table.name, "column": column.name})
    return max(counted or 0, connection.scalar(sa.select(sa.func.max(column))) or 0)


def _set_last_id(connection: sa.Connection, column: sa.Column[int], last: int) -> None:
    values = {"table": column.table.name, "column": column.name, "last": last}
    if connection.dialect.name == "sqlite":
        connection.execute(sa.text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        connection.execute(sa.text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
    else:
        setval = "SELECT setval(pg_get_serial_sequence(:table, :column), greatest(:last, 1), :last > 0)"
        connection.execute(sa.text(setval), values)


def _count(connection: sa.Connection, table: sa.Table) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()
