"""The full-text index: FTS5 on SQLite, a GIN index of tsvectors on PostgreSQL."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import TSQUERY

from bot.evidence.words import words_of
from bot.store.database import upsert
from bot.store.tables import search_terms, threads

_FTS = sa.table("search_index", sa.column("rowid", sa.Integer), sa.column("terms"))
_RECENT = 4000
_MAX_RANKED = 3000  # occurrences of words
_UNSPACED = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]")

Query = sa.Select[*tuple[Any, ...]]


@dataclass(frozen=True)
class Match:
    """The parts of a query on `threads` that uses the index."""

    source: sa.FromClause
    condition: sa.ColumnElement[bool]
    best_first: sa.ColumnElement[Any]


def index(connection: sa.Connection, thread_id: int, text: str) -> None:
    values = {"terms": " ".join(dict.fromkeys(terms_of(indexed_words(text))))}
    insert = upsert(connection, search_terms).values(thread_id=thread_id, **values)
    connection.execute(insert.on_conflict_do_update(index_elements=["thread_id"], set_=values))


def indexed_words(text: str) -> list[str]:
    """Chinese is also indexed by single characters, many of which are words."""
    return [*words_of(text), *_UNSPACED.findall(text)]


def rarest(connection: sa.Connection, words: Iterable[str]) -> list[str]:
    """As many of the words as can be ranked quickly. Common ones cost the most and say the least."""
    chosen = list(dict.fromkeys(words))
    if not chosen:
        return []
    is_sqlite = connection.dialect.name == "sqlite"
    one = "search_index WHERE terms MATCH :t{}" if is_sqlite else "search_terms WHERE terms @@ CAST(:t{} AS tsquery)"
    counts = (
        f"(SELECT count(*) FROM (SELECT 1 FROM {one.format(at)} LIMIT {_MAX_RANKED}) AS c)" for at in range(len(chosen))
    )
    terms = {f"t{at}": term for at, term in enumerate(terms_of(chosen))}
    found = sorted(zip(connection.execute(sa.text(f"SELECT {', '.join(counts)}"), terms).one(), chosen, strict=True))
    totals = accumulate(count for count, _ in found)
    return [word for (_, word), total in zip(found, totals, strict=True) if total < _MAX_RANKED]


def matching(connection: sa.Connection, words: Iterable[str], *, every: bool) -> Match:
    """Threads with `every` word, or with any."""
    terms = list(dict.fromkeys(terms_of(words))) or ["none"]
    if connection.dialect.name == "sqlite":
        source = _FTS.join(threads, threads.c.id == _FTS.c.rowid)
        bm25 = sa.func.bm25(sa.literal_column(_FTS.name))  # unlike `rank`, computed only for rows that pass the filters
        return Match(source, _FTS.c.terms.match((" AND " if every else " OR ").join(terms)), bm25)
    query = sa.cast((" & " if every else " | ").join(terms), TSQUERY)
    rank = sa.func.ts_rank(search_terms.c.terms, query, 1)
    found = search_terms.c.terms.bool_op("@@")(query)
    return Match(search_terms.join(threads), found, rank.desc())


def newest_first(connection: sa.Connection, query: Query, words: Iterable[str], below: int | None) -> list[Query]:
    """Queries for the threads with every word and an id `below` this. Run them in turn until a page is full."""
    match = matching(connection, words, every=True)
    query = query.select_from(match.source).where(match.condition)
    if connection.dialect.name == "sqlite":  # FTS5 yields rows in this order, and stops at the limit
        return [(query.where(_FTS.c.rowid < below) if below else query).order_by(_FTS.c.rowid.desc())]
    # GIN knows no order. A common word fills the page from the recent threads, and a rare one has few matches to sort.
    # "+ 0" keeps the planner from walking all ids in the hope of meeting a rare word soon.
    thread_id = search_terms.c.thread_id
    below = below or connection.scalar(sa.select(sa.func.max(thread_id) + 1)) or 1
    recent = query.where(thread_id.between(below - _RECENT, below - 1)).order_by(thread_id.desc())
    return [recent, query.where(thread_id + 0 < below - _RECENT).order_by((thread_id + 0).desc())]


def terms_of(words: Iterable[str]) -> list[str]:
    """Hashed, because an index keeps deleted terms until it is merged, and so that no word is query syntax."""
    return ["t" + hashlib.blake2b(word.encode(), digest_size=5).hexdigest() for word in words]
