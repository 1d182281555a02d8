"""Ask each player for a named time zone, and explain Auto once"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    explained = sa.Column(
        "plans_explained", sa.Boolean(), nullable=False, server_default=sa.false()
    )
    op.add_column("players", explained)
    op.execute("UPDATE players SET sleep_offered = false")
