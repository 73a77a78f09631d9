"""What a language model last answered about each thread, and how many calls each day has had."""

from datetime import date

import sqlalchemy as sa

from bot.store.database import Database, upsert
from bot.store.tables import model_answers, model_usage


class StoredAnswer:
    """One thread's cache. Each method is its own transaction, so that none is open while the model thinks."""

    def __init__(self, database: Database, thread_id: int, fingerprint: str) -> None:
        self._database, self._thread_id, self._fingerprint = database, thread_id, fingerprint

    def standing(self) -> str | None:
        return self._answer(fingerprint=self._fingerprint)

    def get(self, request: str) -> str | None:
        return self._answer(request=request)

    def put(self, request: str, answer: str) -> None:
        self._write(request=request, answer=answer)

    def defer(self) -> None:
        self._write(request=None, answer=None)

    def is_deferred(self) -> bool:
        query = sa.select(model_answers.c.thread_id).filter_by(thread_id=self._thread_id, answer=None)
        with self._database.reading() as connection:
            return connection.scalar(query) is not None

    def stop_deferring(self) -> None:
        with self._database.transaction() as connection:
            connection.execute(model_answers.delete().filter_by(thread_id=self._thread_id, answer=None))

    def _answer(self, **wanted: str) -> str | None:
        query = sa.select(model_answers.c.answer).filter_by(thread_id=self._thread_id, **wanted)
        with self._database.reading() as connection:
            answer: str | None = connection.scalar(query)
        return answer

    def _write(self, **values: str | None) -> None:
        values["fingerprint"] = self._fingerprint
        with self._database.transaction() as connection:
            insert = upsert(connection, model_answers).values(thread_id=self._thread_id, **values)
            connection.execute(insert.on_conflict_do_update(index_elements=["thread_id"], set_=values))


def spend(database: Database, day: date, most: int) -> bool:
    """Counts one call for all replicas, unless the day has had `most`."""
    with database.transaction() as connection:
        connection.execute(model_usage.delete().where(model_usage.c.day < day.isoformat()))
        connection.execute(
            upsert(connection, model_usage).values(day=day.isoformat(), calls=0).on_conflict_do_nothing()
        )
        update = model_usage.update().where(model_usage.c.day == day.isoformat(), model_usage.c.calls < most)
        return connection.execute(update.values(calls=model_usage.c.calls + 1)).rowcount == 1
