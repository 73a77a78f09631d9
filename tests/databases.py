"""Opens a test's database. A new SQLite file starts as a copy, since migrating takes longer than most tests."""

from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import Database


def open_database(url):
    if url.startswith("sqlite:///") and not (path := Path(url.removeprefix("sqlite:///"))).exists():
        path.touch(0o600)
        path.write_bytes(_migrated())
    return Database(url)


@cache
def _migrated():
    with TemporaryDirectory() as folder, closing(Database(f"sqlite:///{folder}/empty.db")) as database:
        database.flush_log()
        return database.file.read_bytes()
