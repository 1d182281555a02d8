"""Remember where a bystander waits, and who wants no messages from friends"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_KEY = ("chat_id", "thread_id", "slot", "user_id")
# They asked on the board of a game that is most likely still on.
_WAITING = """
    SELECT DISTINCT b.chat_id, coalesce(t.open_thread_id, 0), -1, b.user_id FROM bystanders AS b
    LEFT JOIN tables AS t ON t.chat_id = b.chat_id AND t.open_thread_id IS NOT NULL
"""


def upgrade() -> None:
    rows = [dict(zip(_KEY, row, strict=True)) for row in op.get_bind().execute(sa.text(_WAITING))]
    op.drop_table("bystanders")
    columns = (
        sa.Column(name, sa.BigInteger(), autoincrement=False, primary_key=True) for name in _KEY
    )
    op.bulk_insert(op.create_table("bystanders", *columns), rows)
    op.create_index("groups_of_a_bystander", "bystanders", ["user_id"])
    op.add_column(
        "players",
        sa.Column("mutes_friends", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
