"""Who wrote in which thread, so that one person's text can be found and kept out. Names are stored as digests."""

import hashlib
from collections.abc import Iterable

import sqlalchemy as sa

from bot.store.database import upsert
from bot.store.tables import writers

REMOVED_TEXT = "(removed on request)"


def digest(name: str) -> str:
    """Of a person's login or id on their platform."""
    return hashlib.sha256(ascii(name.lower()).encode()).hexdigest()[:32]


def note(connection: sa.Connection, thread_id: int, names: Iterable[str], *, opener: str | None) -> set[str]:
    """Records the writers of a thread. Returns those of them whose text in it has been removed."""
    known = {row.person: row.removed for row in connection.execute(writers.select().filter_by(thread_id=thread_id))}
    people = {name: digest(name) for name in names}
    for name, person in people.items():
        if person not in known:
            values = {"thread_id": thread_id, "person": person, "opened": name == opener, "removed": False}
            connection.execute(upsert(connection, writers).values(values).on_conflict_do_nothing())
    return {name for name, person in people.items() if known.get(person)}
