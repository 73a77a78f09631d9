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
    counted = ["opened_at", "lane", "audience", "repository", "pattern", "category", "version", "answered_at"]
    op.create_index("ix_threads_opened_at", "threads", counted)
    op.create_index("ix_replies_first", "replies", ["thread_id", "posted_at", "kind"])
