"""Ask each player for a named time zone, and explain Auto once"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column(
        "players",
        sa.Column("plans_explained", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.execute("UPDATE players SET sleep_offered = false")
    op.drop_column("players", "last_plan")
    # Unsent messages about a time zone become the pages of settings that replace them.
    op.execute("UPDATE outbox SET kind = 'settings' WHERE kind = 'group_zone'")
    op.execute(
        """UPDATE outbox SET kind = 'settings', data = '{"page": "zone"}'
        WHERE kind = 'notice' AND data LIKE '%"sleep_offer"%'"""
    )
