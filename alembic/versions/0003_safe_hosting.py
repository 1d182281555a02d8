"""Stop a running 0.2, and add what tells of a restore and who sends"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _stop_the_old_version()
    op.add_column("pulse", sa.Column("recall", sa.Text(), nullable=True))
    op.add_column(
        "pulse", sa.Column("edition", sa.BigInteger(), nullable=False, server_default="0")
    )
    op.add_column("pulse", sa.Column("table_oid", sa.BigInteger(), nullable=True))
    op.add_column("pulse", sa.Column("sender", sa.Text(), nullable=True))
    op.add_column("pulse", sa.Column("sender_backend", sa.Integer(), nullable=True))
    op.add_column("pulse", sa.Column("sender_seen_at", sa.Double(), nullable=True))
    op.add_column(
        "outbox", sa.Column("is_set_aside", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    set_aside = sa.text("phase = 'set_aside'")
    op.create_index(
        "tables_set_aside", "tables", ["phase"], sqlite_where=set_aside, postgresql_where=set_aside
    )


def _stop_the_old_version() -> None:
    """Version 0.2 never looks at the schema again, and would erase what it does not know.

    Without these columns it can serve no update, run no sweep and read no message. It takes that
    for an outage of the database, and waits without confirming anything until it is stopped.
    """
    op.execute("ALTER TABLE pulse RENAME COLUMN refresh_after_id TO revisit_after_id")
    op.execute("ALTER TABLE outbox RENAME COLUMN table_id TO about_table_id")
