"""The queue as CSV, for the terminal and the web."""

import csv
import io
from collections.abc import Iterable, Iterator

from bot.store import listing
from bot.store.database import Database
from bot.store.scope import Scope
from bot.store.threads import StoredThread

COLUMNS = ("id", "state", "repository", "title", "url", "active_at", "category", "pattern", "version", "claimed_by")
_ROWS_AT_ONCE = 500


def csv_chunks(database: Database, scope: Scope, wanted: listing.Filter) -> Iterator[str]:
    """No connection is held between chunks, so a slow reader costs nothing."""
    yield _lines([COLUMNS])
    after = None
    while True:
        with database.reading() as connection:
            page = listing.page(connection, scope, wanted, _ROWS_AT_ONCE, after)
        yield _lines(map(_row, page.threads))
        if not (after := page.next):
            return


def inert_cell(value: object) -> str:
    """A spreadsheet runs a cell that starts like a formula; after an apostrophe it is text."""
    text = "".join(each if each.isprintable() else " " for each in ("" if value is None else str(value))).strip()
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text


def _row(thread: StoredThread) -> tuple[object, ...]:
    reading, place = thread.reading, thread.place
    assert reading
    about = (thread.id, place.state, thread.repository, reading.title, reading.url, reading.active_at.isoformat())
    return (*about, place.category, place.pattern, place.version, place.claimed_by)


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    # Quoting every cell keeps a semicolon, which some locales split on, from starting a new one.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(inert_cell, row) for row in rows)
    return text.getvalue()
