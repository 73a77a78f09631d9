"""Each thread's conversation. It is apart from the summary, of which a page of the queue reads many."""

import msgspec
import sqlalchemy as sa

from bot.queue.transcript import Transcript
from bot.store.database import upsert
from bot.store.tables import transcripts


def of_thread(connection: sa.Connection, thread_id: int) -> Transcript:
    content = connection.scalar(sa.select(transcripts.c.content).filter_by(thread_id=thread_id))
    transcript: Transcript = msgspec.convert(content or (), Transcript)
    return transcript


def record(connection: sa.Connection, thread_id: int, transcript: Transcript) -> bool:
    """Returns whether it has changed."""
    if of_thread(connection, thread_id) == transcript:
        return False
    content = {"content": msgspec.to_builtins(transcript)}
    insert = upsert(connection, transcripts).values(thread_id=thread_id, **content)
    connection.execute(insert.on_conflict_do_update(index_elements=["thread_id"], set_=content))
    return True
