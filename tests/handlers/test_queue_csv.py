import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from bot.store import threads
from bot.store.database import now
from bot.store.listing import Filter
from bot.store.scope import EVERYTHING
from handlers import queue_csv


@given(st.text("=+-@＝ \t\r\n\x1b\"',;a1", max_size=8))
def test_no_cell_starts_a_formula_or_drives_a_terminal(text):
    cell = queue_csv.inert_cell(text)
    assert cell.isprintable() and not cell.startswith(tuple("=+-@＝ "))


def test_every_page_is_exported(database, monkeypatch):
    monkeypatch.setattr(queue_csv, "_ROWS_AT_ONCE", 2)
    with database.transaction() as connection:
        for number in range(5):
            thread = threads.follow(connection, f"github:a/b#{number}", "a/b", adopted=True, audience="a/b")
            threads.record(
                connection, thread.id, threads.LastResult(f'"{number}",', "", "draft", now(), "", None, "", "")
            )
    rows = csv.DictReader(io.StringIO("".join(queue_csv.csv_chunks(database, EVERYTHING, Filter()))))
    assert [row["title"] for row in rows] == [f'"{number}",' for number in range(5)]
