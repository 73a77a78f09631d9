"""The id that outlasts a repository's name, and each replica's connection to Slack."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("repositories", sa.Column("platform_id", sa.BigInteger))
    op.add_column("replicas", sa.Column("socket_mode", sa.Text))
