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
    # The private question replaces the group's, and the offer to set a zone.
    op.execute("DELETE FROM outbox WHERE kind = 'group_zone'")
    op.execute("""DELETE FROM outbox WHERE kind = 'notice' AND data LIKE '%"sleep_offer"%'""")
    op.execute("""DELETE FROM questions WHERE user_id IS NULL AND document LIKE '%"zone"%'""")
