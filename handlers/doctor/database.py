"""Whether the database can be used, and whether its jobs are getting done."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from bot.errors import InputError
from bot.store import counts, jobs, replicas, repositories, schema, tables
from bot.store.database import Database, cause_of
from handlers.doctor.check import Check
from handlers.settings import Settings

MIN_FREE_BYTES = 100 * 1024 * 1024
LATE_SECONDS = 300
_REMEDIES = {  # by a part of the error
    "from a newer kubetriage": "Run the newer release, or restore a backup from before the upgrade.",
    "authentication failed": "Correct the user and password in KUBETRIAGE_DATABASE_URL; percent-encode @, / and :.",
    "does not exist": "Create the role, and the database with that role as its owner.",
    "not a database": "Point KUBETRIAGE_DATABASE_URL at another file, and restore a backup into that.",
}


def check_database(settings: Settings) -> Iterator[Check]:
    url = sa.make_url(settings.database_url)
    if url.get_backend_name() == "sqlite":
        file = Path(url.database or "")
        yield from _check_folder(file.absolute().parent)
        if not file.exists():
            return
    try:
        with closing(Database(settings.database_url, migrate=False)) as database:
            yield from _check_contents(database)
    except InputError as error:
        otherwise = "Check KUBETRIAGE_DATABASE_URL, and that the database is running and can be reached from here."
        remedy = next((remedy for part, remedy in _REMEDIES.items() if part in str(error)), otherwise)
        yield Check("database", "failed", str(error), remedy)
    except sa.exc.SQLAlchemyError as error:
        yield Check("database", "failed", cause_of(error), "Connect to the primary, as the database's owner.")


def _check_folder(folder: Path) -> Iterator[Check]:
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        remedy = "Create it for this user, or change KUBETRIAGE_DATABASE_URL. An absolute path needs four slashes."
        yield Check("database", "failed", f"{folder} is not a folder that can be written", remedy)
    elif (free := shutil.disk_usage(folder).free) < MIN_FREE_BYTES:
        remedy = "Grow the volume, or lower KUBETRIAGE_RETENTION_DAYS."
        yield Check("database", "warning", f"{folder} has {free >> 20} MB free", remedy)
    else:
        yield Check("database", "ok", f"SQLite can write in {folder}")


def _check_contents(database: Database) -> Iterator[Check]:
    with database.transaction() as connection:
        if not database.file and not connection.scalar(
            sa.text("SELECT has_database_privilege(current_database(), 'CREATE')")
        ):
            yield Check("database", "failed", "the role may not create schemas", "Make it the database's owner.")
            return
        if database.revision != schema.latest():
            found = f"has schema {database.revision}" if database.revision else "is empty"
            yield Check("database", "ok", f"{database} {found}; the server will migrate it to {schema.latest()}")
            return
        connection.execute(tables.replicas.delete().where(sa.false()))  # refused by a read-only database
        running, backlog = replicas.running(connection), jobs.backlog(connection)
        by_state, watched = counts.jobs_by_state(connection), repositories.every(connection)
    yield Check("database", "ok", f"{database} has the current schema, {database.revision}")
    if running:
        yield Check("servers", "ok", ", ".join(f"{replica.id} ({replica.release})" for replica in running))
    else:
        yield Check("servers", "warning", "none is running on this database", "Start `kubetriage serve`.")
    yield Check("jobs", "ok", f"{by_state['due']} due, {by_state['scheduled']} scheduled")
    if running and backlog.oldest_seconds > LATE_SECONDS:
        found = f"the oldest has waited {backlog.oldest_seconds / 60:.0f} minutes"
        yield Check("jobs", "warning", found, "If it does not shrink, add replicas on PostgreSQL.")
    if by_state["retrying"] or by_state["given_up"]:
        found = f"{by_state['retrying']} will be retried, {by_state['given_up']} have given up"
        remedy = "`kubetriage queue jobs` says why; `kubetriage queue retry` runs them again."
        yield Check("jobs", "failed" if by_state["given_up"] else "warning", found, remedy)
    for repository in watched:
        if repository.problem:
            yield Check(repository.name, "warning", repository.problem, "Mend that file on the default branch.")
