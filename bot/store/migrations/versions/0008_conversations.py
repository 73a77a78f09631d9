"""Whole conversations, maintainers' own replies, what an action replaced, and indexes for claims and insights."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "transcripts",
        sa.Column("thread_id", sa.Integer, sa.ForeignKey("threads.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("content", sa.JSON, nullable=False),
    )
    op.create_table(
        "maintainer_replies",
        sa.Column("thread_id", sa.Integer, sa.ForeignKey("threads.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("body", sa.Text),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("problem", sa.Text),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.add_column("actions", sa.Column("before", sa.JSON(none_as_null=True)))
    op.create_index(
        "ix_threads_claimed_by", "threads", ["claimed_by", "lane", "active_at", "id", "audience", "repository"]
    )
    op.add_column("threads", sa.Column("first_reply_by", sa.Text))
    op.add_column("threads", sa.Column("first_reply_after", sa.Integer))
    _note_first_replies()
    counted = [
        "lane",
        "audience",
        "repository",
        "first_reply_by",
        "first_reply_after",
        "pattern",
        "category",
        "version",
    ]
    op.create_index("ix_threads_opened_at", "threads", ["opened_at", *counted])
    op.create_index("ix_threads_marked", "threads", ["id", "audience", "repository", "lane", "opened_at"])


def _note_first_replies() -> None:
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    wait = "strftime('%s', {}) - strftime('%s', opened_at)" if is_sqlite else "extract(epoch FROM {} - opened_at)"
    by_bot = "(SELECT min(posted_at) FROM replies WHERE thread_id = threads.id AND kind IN ('ask', 'diagnose'))"
    note = "UPDATE threads SET first_reply_by = '{}', first_reply_after = {} WHERE opened_at IS NOT NULL AND {}"
    op.execute(note.format("maintainer", wait.format("answered_at"), "answered_at IS NOT NULL"))
    op.execute(note.format("bot", wait.format(by_bot), f"{by_bot} <= coalesce(answered_at, {by_bot})"))
