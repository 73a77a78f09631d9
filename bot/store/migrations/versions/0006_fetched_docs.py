"""The docs that repositories name in their settings."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "fetched_docs",
        sa.Column("repository", sa.Text, sa.ForeignKey("repositories.name", ondelete="CASCADE"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("revision", sa.Text),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("content", sa.LargeBinary),
        sa.Column("problem", sa.Text),
        sa.Column("checked_at", sa.DateTime, nullable=False),
    )
