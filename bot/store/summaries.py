"""Each thread's summary, and what the queue, the search and the error groups take from it."""

from collections.abc import Collection

import msgspec
import sqlalchemy as sa

from bot.queue.summary import Summary
from bot.queue.transcript import Transcript, searchable
from bot.store import replies, search, transcripts
from bot.store.database import upsert
from bot.store.tables import error_lines, summaries, threads


def record(connection: sa.Connection, thread_id: int, summary: Summary, transcript: Transcript = ()) -> None:
    has_new_messages = transcripts.record(connection, thread_id, transcript)
    if of_threads(connection, [thread_id]).get(thread_id) == summary and not has_new_messages:
        return
    content = {"content": msgspec.to_builtins(summary)}
    insert = upsert(connection, summaries).values(thread_id=thread_id, **content)
    connection.execute(insert.on_conflict_do_update(index_elements=["thread_id"], set_=content))
    connection.execute(threads.update().where(threads.c.id == thread_id).values(columns_of(summary)))
    replies.note_first(connection, thread_id)
    connection.execute(error_lines.delete().where(error_lines.c.thread_id == thread_id))
    for error in summary.errors:
        line = {"signature": error.signature, "text": error.text, "matched": error.matched}
        connection.execute(error_lines.insert(), {"thread_id": thread_id, **line})
    search.index(connection, thread_id, f"{summary.text}\n{searchable(transcript)}")


def columns_of(summary: Summary) -> dict[str, object]:
    """What `threads` repeats, to filter and count by."""
    return {
        "pattern": summary.cause and summary.cause.id,
        "category": summary.cause and summary.cause.category,
        "version": summary.version,
        "opened_at": summary.opened_at,
        "answered_at": summary.answered_at,
    }


def of_threads(connection: sa.Connection, thread_ids: Collection[int]) -> dict[int, Summary]:
    rows = connection.execute(summaries.select().where(summaries.c.thread_id.in_(thread_ids)))
    return {row.thread_id: msgspec.convert(row.content, Summary) for row in rows}
