"""What version 0.2 adds"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("pulse", sa.Column("first_bot_id", sa.BigInteger(), nullable=True))
    op.add_column("pulse", sa.Column("latest_bot_id", sa.BigInteger(), nullable=True))
    op.add_column("players", sa.Column("question", sa.Text(), nullable=True))
    for name in ("sleep_from_minute", "sleep_to_minute"):
        op.add_column("players", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.add_column(
        "players",
        sa.Column("lesson_offered", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
