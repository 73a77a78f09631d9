"""A language model's cached answers, its diagnoses, its daily calls, and whose diagnosis a mark is on."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _thread_id() -> sa.Column[int]:
    return sa.Column("thread_id", sa.Integer, sa.ForeignKey("threads.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "model_answers",
        _thread_id(),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("request", sa.Text),
        sa.Column("answer", sa.Text),
    )
    op.create_table(
        "model_diagnoses",
        _thread_id(),
        sa.Column("finding", sa.Text, primary_key=True),
        sa.Column("reply_key", sa.Text, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
    )
    op.create_table(
        "model_usage", sa.Column("day", sa.Text, primary_key=True), sa.Column("calls", sa.Integer, nullable=False)
    )
    op.add_column("feedback", sa.Column("made_by", sa.Text, nullable=False, server_default="pattern"))
