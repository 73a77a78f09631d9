"""Follows an issue that was transferred, or whose repository was renamed."""

import sqlalchemy as sa

from bot.store import jobs, replies, retention, threads
from handlers.github.address import IssueAddress


def relocate(connection: sa.Connection, old: IssueAddress, new: IssueAddress | None) -> None:
    """`new` is None if the issue went where the bot does not work."""
    known = threads.find(connection, old.key)
    if new:
        if known:
            moved = threads.follow(connection, new.key, new.repository, adopted=known.adopted, audience=new.repository)
            for reply in replies.of_thread(connection, known.id):
                replies.remember(connection, moved.id, reply.message_id, reply.marker, reply.posted_at)
            retention.carry_removals(connection, known, moved)
        jobs.request(connection, new.key)
    threads.forget(connection, old.key)
