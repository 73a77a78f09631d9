import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.errors import InputError
from bot.store import jobs, repositories, schema, tables, threads
from bot.store.database import Database, advisory_lock


def test_the_migrations_build_the_schema_that_the_code_uses(connection):
    modelled = {"include_name": lambda name, *_: not (name or "").startswith(tables.SEARCH_INDEX)}
    assert compare_metadata(MigrationContext.configure(connection, opts=modelled), tables.metadata) == []


def test_data_outlives_a_restart(database, database_url):
    with database.transaction() as connection:
        jobs.request(connection, "github:a/b#1")
    with closing(Database(database_url)) as again, again.transaction() as connection:
        assert jobs.due(connection, 10) == ["github:a/b#1"]


def test_a_failed_transaction_leaves_nothing(database):
    with pytest.raises(ZeroDivisionError), database.transaction() as connection:
        jobs.request(connection, "github:a/b#1")
        raise ZeroDivisionError
    with database.transaction() as connection:
        assert jobs.due(connection, 10) == []


def test_a_database_from_a_newer_release_is_refused_untouched(database, database_url):
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="schema 9999, from a newer kubetriage"):
        Database(database_url)
    with database.reading() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("9999",)]


def test_an_upgrade_keeps_the_jobs_and_threads_of_the_first_schema(database_url):
    with closing(Database(database_url, migrate=False)) as old, old.transaction() as connection:
        schema.upgrade(connection, "0001")
        connection.exec_driver_sql("INSERT INTO jobs VALUES ('github:a/b#1', 1, '2026-01-01 00:00:00', 0, NULL)")
        connection.exec_driver_sql(
            "INSERT INTO threads (key, repository, adopted) VALUES ('github:a/b#1', 'a/b', true)"
        )
    with closing(Database(database_url)) as new, new.reading() as connection:
        assert jobs.due(connection, 10) == ["github:a/b#1"]
        assert threads.find(connection, "github:a/b#1").adopted


@pytest.mark.heavy
def test_replicas_that_start_together_migrate_once(postgres):
    url = postgres.new_database()
    script = (
        "import bot.store.database as d, bot.store.postgres; print(flush=True); print(d.Database(input()).revision)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    starters = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(4)]
    for starter in starters:
        starter.stdout.readline()  # its imports are done
    for starter in starters:
        print(url, file=starter.stdin, flush=True)
    assert [starter.communicate()[0].strip() for starter in starters] == [schema.latest()] * 4


def test_transactions_that_take_turns_lose_no_change(database):
    def append(_number):
        with database.transaction() as connection:
            advisory_lock(connection, "a/b")
            repositories.watch(connection, "a/b")
            repositories.note_settings(
                connection, "a/b", None, (repositories.find(connection, "a/b").problem or "") + "x"
            )

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(append, range(20)))
    with database.reading() as connection:
        assert repositories.find(connection, "a/b").problem == "x" * 20


def test_text_with_a_nul_can_be_stored(connection):
    repositories.watch(connection, "a/b")
    repositories.note_settings(connection, "a/b", {"file": "a\0b"}, "a\0b")
    stored = repositories.find(connection, "a/b")
    assert stored.good_files == {"file": "a\0b"} and stored.problem[::2] == "ab"


@pytest.mark.parametrize(("name", "cause"), [("notes.txt", "not a database"), ("no/folder.db", "unable to open")])
def test_a_file_that_cannot_be_a_database_is_named(tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("Some notes. " * 100)
    with pytest.raises(InputError, match=f"cannot open the database .*{name}: .*{cause}"):
        Database(f"sqlite:///{tmp_path}/{name}")


def test_times_come_back_in_utc(connection):
    repositories.watch(connection, "a/b", datetime(2026, 1, 1, 8, tzinfo=timezone(timedelta(hours=8))))
    assert repositories.find(connection, "a/b").watched_since == datetime(2026, 1, 1, tzinfo=UTC)


def test_a_second_server_is_kept_off_the_file_even_through_a_link(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "real.db")
    first, second = (Database(f"sqlite:///{tmp_path}/{name}") for name in ("real.db", "link.db"))
    with first.exclusive_lock(), pytest.raises(InputError, match="another kubetriage server"), second.exclusive_lock():
        pass
    with second.exclusive_lock():
        first.close()
    second.close()
