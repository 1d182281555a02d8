"""Erase and prune games in steps"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "cleanups",
        sa.Column("table_id", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("due_at", sa.Double(), nullable=False, index=True),
    )
    is_lobby = sa.text("phase = 'lobby'")
    op.create_index(
        "tables_in_lobby", "tables", ["phase"], sqlite_where=is_lobby, postgresql_where=is_lobby
    )
