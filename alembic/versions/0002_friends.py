"""What version 0.2 adds"""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _add_tables_and_groups()
    _note_solo_levels()
    op.add_column("players", sa.Column("last_plan", sa.Text(), nullable=True))
    op.add_column("pulse", sa.Column("first_bot_id", sa.BigInteger(), nullable=True))
    op.add_column("pulse", sa.Column("latest_bot_id", sa.BigInteger(), nullable=True))
    op.add_column("players", sa.Column("question", sa.Text(), nullable=True))
    op.add_column(
        "players", sa.Column("thread_id", sa.BigInteger(), nullable=False, server_default="0")
    )
    for name in ("sleep_from_minute", "sleep_to_minute"):
        op.add_column("players", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.add_column(
        "players",
        sa.Column("lesson_offered", sa.Boolean(), nullable=False, server_default=sa.false()),
    )


def _add_tables_and_groups() -> None:
    op.add_column("tables", sa.Column("slot", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("solo_level", sa.Text(), nullable=True))
    op.drop_index("one_open_table_in_a_place", "tables")
    op.create_index(
        "one_open_table_in_a_slot", "tables", ["chat_id", "open_thread_id", "slot"], unique=True
    )
    op.add_column("chat_groups", sa.Column("zone", sa.Text(), nullable=True))
    op.add_column("chat_groups", sa.Column("zone_question_id", sa.BigInteger(), nullable=True))
    op.add_column("chat_groups", sa.Column("pace", sa.Integer(), nullable=True))
    op.add_column("chat_groups", sa.Column("house_rules", sa.Text(), nullable=True))
    op.add_column("chat_groups", sa.Column("messages_seen", sa.BigInteger(), nullable=True))
    op.create_table(
        "bystanders",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("chat_id", "user_id"),
    )
    op.create_index("groups_of_a_bystander", "bystanders", ["user_id"])


def _note_solo_levels() -> None:
    connection = op.get_bind()
    finished = "SELECT id, document FROM tables WHERE chat_id > 0 AND phase = 'finished'"
    levels = []
    for key, document in connection.execute(sa.text(finished)):
        with suppress(ValueError, LookupError, TypeError):  # the bot sets a damaged game aside
            found = [seat["level"] for seat in json.loads(document)["seats"] if seat["level"]]
            levels.append({"key": key, "level": found[0]})
    if levels:
        connection.execute(sa.text("UPDATE tables SET solo_level = :level WHERE id = :key"), levels)
